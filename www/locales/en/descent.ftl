## The panels of the lessons on learning from error

descent-pending = Working it out…

fit-title = The normal equations
fit-matrices = Matrices
fit-answer = The answer
fit-other-rule = These matrices belong to another rule:
fit-full-rank = $U$ has **rank { $rank }**, one for each column. So $U^[T]U$ has an inverse, and there is exactly one answer.
fit-singular = $U$ has { $columns } columns but only **rank { $rank }**. So $U^[T]U$ has no inverse, and infinitely many $W$ give the same least error.
fit-few-samples = The rank cannot exceed the number of samples, { $count }.
fit-dependent = Columns that depend on earlier ones:
fit-minimum-norm = This is the **minimum-norm** answer: of all the best $W$, the one with the least sum of squares.
fit-by-floats = Solved in floats, by QR factorisation of $U$, which loses fewer digits than inverting $U^[T]U$; the products are shown for reference. Exact fractions are used for up to { $rows } samples and { $columns } columns, without sin, cos, exp or π.

rules-hebb = Hebb
rules-hebb-target = Hebb with targets
rules-lms = LMS
rules-hebb-formula = $ΔW = ηoX$. The target is not used.
rules-hebb-target-formula = $ΔW = ηdX$, whether the output is right or not.
rules-lms-formula = $ΔW = η(d − o)X$, on a linear unit: $o = net$.
rules-updates = When the weights change
rules-batch = Batch
rules-online = Online

lms-title = Distance from least squares
lms-now = Now
lms-absent = This comparison needs LMS: one layer of linear units under backpropagation, with no weight fixed.
lms-description = The distance from the least-squares weights, by epoch. It ends at { $batch } for batch LMS and at { $online } for online LMS.

limit-title = Limit on the learning rate
limit-converges = $η$ = { $rate } is below the limit: the distance from the minimum shrinks at every step.
limit-swings = $η$ = { $rate } is on the limit: the weights swing from side to side for ever.
limit-diverges = $η$ = { $rate } is above the limit: each step overshoots further, and the run **diverges**.
limit-online-safe = $η$ = { $rate } is below this: every online step lessens its own sample’s error, and the run cannot diverge.
limit-online-unsafe = $η$ = { $rate } is not below this: an online step can overshoot its own sample, and the run may diverge.
limit-trials = Rates to try
limit-small = Too small
limit-right = About right
limit-below = Just below
limit-above = Too large

surface-title = Error surface
surface-absent = A surface needs targets, a rule that takes steps, and two weights that it may change.
surface-across = Weight across
surface-upwards = Weight upwards
surface-keys = Start of the path. The arrow keys move it.
surface-description = Contours of the error over { $across } and { $upwards }. The path starts at { $start } and is now at { $now }.
surface-start = start
surface-taken = path
surface-ahead = still to come
surface-minimum = minimum
surface-range = $E$ from { $low } (deepest colour) to { $high }
surface-hint = Click, drag the start or use the arrow keys.
surface-slice = The other weights are held at this step’s values.

slope-title = The step from here
slope-show-newton = Newton’s step
slope-gradient = Gradient step
slope-newton = Newton step
slope-jump = Start where Newton’s step lands
slope-quadratic = $E$ is exactly quadratic, so Newton’s step lands on the minimum from anywhere.
slope-bowl = $E$ curves upwards here in every direction. Newton’s step goes to the bottom of the bowl that fits $E$ at this point.
slope-not-bowl = $E$ is **not convex** here. Newton’s step heads for a saddle or a peak, and may go uphill.
slope-singular = $H$ has no inverse here, so there is no Newton step.
slope-other-step = This is the plain step on the whole set. The run’s own step differs, since it takes fewer samples or has momentum, Adam or a penalty.
slope-overflow = The numbers are too large here to work this out.

walk-title = One sample’s walk
walk-stages = Stages
walk-next = Next stage
walk-previous = Previous stage
walk-forward = Forward: { $layer }
walk-backward = Backward: { $layer }
walk-target = Target:
walk-weight = Weight
walk-law-hidden = Each hidden unit sums its weighted inputs, and passes the sum through its activation.
walk-law-output = The output layer weights and sums what it receives. The error compares the result with the target.
walk-law-output-delta = $δ$ measures how the error changes with a unit’s net input. At the output it comes straight from the error.
walk-law-hidden-delta = A hidden unit has no target. It collects the $δ$ of the units that it feeds, through the same weights backwards.
walk-law-batch = $δ$ at an edge’s end times the signal at its start, with one term for each sample of the step. Choose a weight to see its terms.
walk-law-online = $δ$ at an edge’s end times the signal at its start, for this sample alone. Choose a weight to see its product.

check-title = Finite-difference check
check-weight = Weight to check
check-nudge = Size of the nudge
check-agrees = **They agree**, with a difference of { $gap }. Both sum over the samples of this step.
check-rounding = They differ by { $gap }: $h$ is so small that rounding swamps $E_[+] − E_[−]$.
check-coarse = They differ by { $gap }: $E$ bends, or has a corner, within $h$ of this weight.
