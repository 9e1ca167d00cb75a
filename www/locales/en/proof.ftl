## The proof that one unit can, or cannot, get every sample right

proof-title = Proof
proof-open = Show the proof
proof-output = Output to prove
proof-working = Looking for a proof…
proof-needs-targets = The samples have no targets, so there is nothing to separate.
proof-needs-classes = The targets take more than two values, so they are not two classes to separate.
proof-too-many-inputs = Separability is decided for at most { $limit } inputs.

proof-separable = Linearly separable.
proof-inseparable = Not linearly separable.
proof-possible = This unit can do it.
proof-impossible = Impossible for this unit.
proof-weights-work = Here are weights that work.
proof-hulls-meet = The convex hulls meet.

obstacle-classes = The classes are not linearly separable.
obstacle-classes-with-features = Even with these basis functions, the classes are not linearly separable.
obstacle-origin = The classes are separable, but without a threshold the boundary must pass through the origin.
obstacle-frozen = The classes are separable, but not with ${ $name }$ frozen at its present value.
obstacle-frozen-weights = The classes are separable, but not with the frozen weights at their present values.
obstacle-three-values = No weights put every sample on its own side of the dead band, or inside it.

prospect-checking = Checking whether any weights would work…
prospect-never = **This unit can never get every sample right.**
prospect-never-output = **Output ${ $name }$ can never be right on every sample.**
prospect-could = **Weights that get every sample right do exist.**
prospect-skipped-rows = The hand-picked order leaves some rows out, so they are never corrected.
prospect-needs-ties = They all put a sample exactly on the boundary, and the steps may never land there.
prospect-more-epochs = Allow more epochs or steps: the corrections cannot number more than { $count }.

proof-inequalities = The inequality that each sample asks for
proof-needs = Needs
proof-check = Check
proof-multiple = Multiple
proof-unused = not used
proof-few-suffice = { $used } of the { $count } inequalities are enough.
proof-sum = rows add up to
proof-contradiction = These two cannot both hold, so no weights meet every row.
proof-false = That is false whatever the weights, so none meet every row.
proof-use-weights = Use these weights

proof-describe = The samples are plotted with the evidence that is written out next.
proof-plane = dividing plane
proof-line-margin = margin: { $margin } to the nearest sample
proof-no-line-needed = The output is the same everywhere, so no boundary is needed.
proof-hull-high = positive hull
proof-hull-low = negative hull
proof-common-point = common point
proof-used = samples that the proof uses
proof-shadow = Two of the { $count } inputs are drawn.
proof-edge-on = The boundary in { $count } inputs, seen edge-on at net = 0.

proof-needs-ties = Only weights that put a sample exactly on the boundary work, so the output at net = 0 decides.
proof-any-unit = The question here is whether a single threshold unit could tell the classes apart.
proof-training-rows = The test rows are left out.
proof-rounded = The proof is exact for the rounded values that the unit is fed.
proof-frozen-put-in = The frozen weights are put in as numbers.
proof-threshold-put-in = ${ $name }$ is frozen, so its value is put in.

proof-margin = Widest margin
proof-radius = Longest input
proof-bound = Corrections at most
proof-no-bound = no bound
proof-made = Corrections made
proof-made-so-far = Made so far
proof-bound-note = $γ$ is measured on the whole of $W$: it is the least |net| under the best $W$ of length 1. The bound allows for $W(0)$ and $η$; the usual $(R/γ)^2$ holds only from a zero start.
proof-frozen-safe-rate = With the threshold frozen, steps this long can jump over every solution. Any $η$ below { $rate } is sure to converge.
proof-frozen-no-bound = With the threshold frozen, the steps can jump over every solution, so convergence is not assured.
proof-no-theorem = The convergence theorem needs two classes with a margin between them and no frozen input weights, so it gives no bound here.
