## The neuron

lesson-neuron-lead = A nerve cell adds up what it hears, and fires when the sum reaches a threshold.
lesson-neuron-text =
    A neuron receives signals on its **dendrites**, through junctions called **synapses**. Some synapses excite it and some inhibit it. The **cell body** sums their effects, and past a threshold it sends a pulse down its **axon** to other cells.

    In 1943 McCulloch and Pitts reduced this to arithmetic. Each input is multiplied by a weight, the products are added, and the threshold is taken off:

    $net = Σw_i x_i − T$

    The output $o$ is 1 when $net ≥ 0$, and 0 otherwise. The threshold is really one more weight, on an input $x_0$ that is always −1, so whatever learns weights can learn $T$ too.
lesson-neuron-key =
    $x_i$: input $i$, the signal from another cell
    $w_i$: its weight, excitatory above 0 and inhibitory below
    $T$: the threshold, also written $w_0$
    $net$: the net input
    $o$: the output
lesson-neuron-summation = Make weak signals add up
lesson-neuron-summation-note = One input gives 0.6, short of $T = 1$. Slide $x_2$ up: at 0.7 the two together fire the cell.
lesson-neuron-veto = Silence the cell with one synapse
lesson-neuron-veto-note = Two inputs fire the cell with room to spare. Slide $x_3$ up: its weight is −2, and past 0.5 it overrules them both.
lesson-neuron-threshold = Treat the threshold as a weight
lesson-neuron-threshold-note = $T$ now sits on a fourth input, $x_0 = −1$, and the sum starts from $i = 0$. Untick the box above the unit: net stays the same.

neuron-title = A nerve cell and its model
neuron-threshold-as-weight = $T$ as a weight on $x_0 = −1$
neuron-dendrite = dendrite
neuron-synapse = synapse
neuron-body = cell body
neuron-axon = axon
neuron-dendrite-pair = Dendrites ↔ inputs
neuron-synapse-pair = Synapses ↔ weights
neuron-body-pair = Cell body ↔ sum and threshold
neuron-axon-pair = Axon ↔ output
neuron-any-text = Point at a part of either picture, or tap it, to light its counterpart.
neuron-dendrite-text = **Dendrites** gather the signals of other cells. In the model they are the input lines, which carry $x_1$, $x_2$ and $x_3$.
neuron-synapse-text = At a **synapse** another cell’s axon excites (+) or inhibits (−) this one. Its sign and strength are the weight $w_i$.
neuron-body-text = The **cell body** sums all that arrives, and fires if that is enough. The model compares $Σw_i x_i$ with the threshold $T$.
neuron-axon-text = The **axon** carries pulses to other cells, each one whole or not at all. It is the output $o$, which is 1 or 0.
neuron-fires = $net ≥ 0$, so $o = 1$: the neuron **fires**.
neuron-rests = $net < 0$, so $o = 0$: the neuron **stays at rest**.
neuron-describe-cell = A nerve cell. Three synapses sit on its branching dendrites, which meet in the cell body. One long axon leaves it.
neuron-describe-unit = The McCulloch–Pitts unit. Three weighted inputs meet in a sum and a threshold, and one output leaves it. The sliders give the values.
neuron-kept = What the model keeps
neuron-kept-intro = A brain has about $10^11$ neurons and $10^15$ connections. The model keeps six things about them:
neuron-kept-list =
    {""}**Links.** Neurons are connected.
    {""}**Strengths.** Each link has its own weight.
    {""}**Learning.** Training changes the strengths.
    {""}**Two signs.** A link excites or inhibits.
    {""}**Summation.** A cell adds up all its signals.
    {""}**A threshold.** Each cell has its own.

dials = Weights and threshold
dials-with-inputs = Inputs, weights and threshold
dial-slider = Slider for { $name }
dial-threshold = threshold
dial-excitatory = excitatory
dial-inhibitory = inhibitory
dial-unconnected = no effect

## Activations

lesson-activations-lead = The activation turns the net input into the output: by a jump, a ramp or a smooth curve.
lesson-activations-text =
    A unit’s output is a function of its net input:

    $o = f(net), net = w_1 x_1 + w_2 x_2 − T$

    The **sign** and **step** functions decide yes or no. A **piecewise-linear** function follows its input for a stretch and then saturates. The S-shaped **sigmoids** do that smoothly. Later networks mostly use **tanh** and **ReLU**.

    The weights fix where the line $net = 0$ lies in the plane. The activation fixes how the output changes as you cross it.

    The derivative $f ′$ tells how much a small change of a weight can move the output. Learning from error depends on it.
lesson-activations-key =
    $x_1$, $x_2$: the inputs
    $w_1$, $w_2$: their weights
    $T$: the threshold
    $net$: the net input
    $f$, $f ′$: the activation and its derivative
    $o$: the output, $f(net)$
lesson-activations-jump = Find the jump in the piecewise function
lesson-activations-jump-note = Slide $x_1$ from 0.4 to 0.5: the output leaps from 0.4 to 1. Then choose **hard tanh**, which has no jump.
lesson-activations-steep = Make a smooth unit act like a hard one
lesson-activations-steep-note = Large weights squeeze tanh into a narrow band: compare **sign**. Now lower $w_1$ and $w_2$ to 0.5, and the band spreads out.
lesson-activations-flat = See why sign gives no slope to follow
lesson-activations-flat-note = Drag the dot about: the derivative is 0 on both sides. Choose **bipolar sigmoid**: the boundary is the same, but there is a slope everywhere.

activation-title = Activation and derivative
activation-plane = The output over the plane
activation-drag = Drag the dot
activation-no-slope = No derivative here. Training takes it as 0.
activation-describe = The graph of { $name } against the net input, as its formula gives it.
activation-describe-plane = The plane of the two inputs, shaded blue where the output is above 0 and orange where it is below. The sliders move the dot in it.
activation-about-sign = The perceptron’s own activation: two values, and a jump between them at $net = 0$.
activation-about-step = The sign function for outputs of 0 and 1, as in the McCulloch–Pitts unit.
activation-about-piecewise = As the course defines it, this **jumps** at $net = ±½$, from ±½ to ±1. Hard tanh is the continuous one.
activation-about-hard-tanh = The continuous piecewise-linear function: its ramp meets both flat parts.
activation-about-logistic = The unipolar sigmoid rises from 0 to 1. Its slope is greatest, ¼, at $net = 0$, and follows from the output alone.
activation-about-bipolar-sigmoid = The logistic curve stretched to run from −1 to 1. It equals $tanh(net/2)$.
activation-about-tanh = The bipolar sigmoid’s shape, twice as steep: its slope at $net = 0$ is 1.
activation-about-relu = The rectified linear unit is silent on one side, and never saturates on the other.
activation-about-linear = The output is the net input itself.

## Logic gates

lesson-gates-lead = With the right weights, one unit computes AND, OR or NOT. Drag the line and see.
lesson-gates-text =
    Read 1 as true and 0 as false. With $w_1 = w_2 = 0.5$ and $T = 0.75$, only both inputs together reach the threshold: the unit computes **AND**. With both weights 1 and $T = 0.5$, either is enough: **OR**. Negative weights give **NOT**, **NAND** and **NOR**.

    The four rows of the truth table are the corners of a square. The unit fires on one side of the **dividing line**

    $w_1 x_1 + w_2 x_2 − T = 0$

    so building a gate means putting a line between the circles and the squares. Many lines will do. Drag the line to shift it, or a knob on it to turn it. Click a $d$ in the table to flip it.
lesson-gates-key =
    $x_1$, $x_2$: the inputs, 0 or 1
    $w_1$, $w_2$: their weights
    $T$: the threshold, the weight of $x_0 = −1$
    $d$: the target, which the gate should give
    $net$: $w_1 x_1 + w_2 x_2 − T$
    $o$: the output, 1 when $net ≥ 0$
lesson-gates-drag = Turn AND into OR by moving the line
lesson-gates-drag-note = The table asks for OR, but the weights are AND’s, so two rows are wrong. Drag the line towards $(0, 0)$ until all four are right. Only $T$ changes.
lesson-gates-negate = Make NAND out of AND
lesson-gates-negate-note = The line is in the right place, yet every row is wrong. Put a minus sign before $w_1$, $w_2$ and $T$: the line stays, and its sides swap.
lesson-gates-own = Build a gate of your own
lesson-gates-own-note = This table is “$x_1$ and not $x_2$”. Find weights for it, then flip targets to make others. Two of the 16 tables defeat every line.

gates = Gate
gate-and = AND
gate-or = OR
gate-not = NOT x₁
gate-nand = NAND
gate-nor = NOR
gate-impossible = Each class holds two opposite corners, so **no line** can separate them.
gate-why = See the proof

## Lines and planes

lesson-boundary-lead = One unit cuts the space of its inputs in two. Drag the picture to look around.
lesson-boundary-text =
    A unit’s output changes where its net input is 0:

    $w_1 x_1 + w_2 x_2 + ⋯ + w_n x_n − T = 0$

    With two inputs this is a **line**, and with three a **plane**. The lesson opens on a unit that fires when at least two of three inputs are 1. With $n$ inputs it is a **hyperplane**, which we can see only in slices: two inputs vary, and the rest are held still.

    The weight vector $w$ is the **normal**: it stands at right angles to the boundary and points to the side that fires. Changing a weight tilts the boundary. Changing $T$ slides it along $w$.
lesson-boundary-key =
    $n$: the number of inputs
    $x_1$, …, $x_n$: the inputs
    $w$: the weight vector $(w_1, …, w_n)$, without $T$
    $T$: the threshold
    $d$, $o$: the target and the output
lesson-boundary-line = Two inputs: turn a line by its normal
lesson-boundary-line-note = Slide $w_2$: the arrow turns, and the line with it. At $w_2 = 0$ the line is vertical, and with both weights 0 there is none.
lesson-boundary-cloud = Three inputs: find the gap in a cloud
lesson-boundary-cloud-note = From here the classes seem mixed. Turn the picture until the plane looks like a line, or press **Edge on**: every circle is on one side.
lesson-boundary-slice = Four inputs: slice a hyperplane
lesson-boundary-slice-note = The slice goes through one row of the table. Click the net of a row with another $x_3$ or $x_4$: the line shifts but keeps its slope. Choose other inputs below the plot, and the slope changes.

## The perceptron rule

lesson-perceptron-rule-lead = Each mistake moves the boundary towards the sample that it got wrong.
lesson-perceptron-rule-text =
    A perceptron finds its own weights. It takes the samples one at a time, and adjusts by

    $ΔW = η(d − o)X$

    A right answer changes nothing. The course takes $0 < η ≤ 1$.

    The lesson opens on the course’s **Example 3**. Its three steps end on $W = (0.5, 0.6, −0.4, 0.1)$. Go on: step 12 makes the last correction, and epoch 5 is clean.

    Rosenblatt’s **convergence theorem**: if some hyperplane separates the two classes, the rule finds one in finitely many corrections, from any start and with any $η > 0$. The narrower the gap between them, the longer it may take.
lesson-perceptron-rule-key =
    $X$: the inputs, with $x_0 = −1$ first
    $W(t)$: the weights after $t$ steps, $T$ first
    $net$: the net input, $W·X$
    $d$, $o$: the target and the output, $f(net)$
    $η$: the learning rate
    epoch: one pass through all the samples
lesson-perceptron-rule-rates = Compare learning rates from one start
lesson-perceptron-rule-rates-note = All three learn AND, and the middle one soonest. With $η = 0.01$ the line creeps. With $η = 1$ one correction swamps the initial weights, and it leaps about. Open a run to step through it.
lesson-perceptron-rule-outputs = Train several output units
lesson-perceptron-rule-outputs-note = Each unit learns “my class or not” by the same rule, on its own. Every sample ends right, yet no unit claims the blank regions, and several claim the grey ones.
lesson-perceptron-rule-no-threshold = Try the form with no threshold
lesson-perceptron-rule-no-threshold-note = Another form starts all weights at 1, has no threshold, and adds or subtracts $X$ on a mistake. It cannot learn AND on 0/1 inputs: $(0, 1)$ and $(1, 0)$ need $w_2 < 0$ and $w_1 < 0$, but $(1, 1)$ needs $w_1 + w_2 ≥ 0$, and $(0, 0)$ has $net = 0$ whatever the weights. Under **Rule and conventions**, give it a threshold, and it converges.

five-title = The five steps
five-walk = Next line
five-line = { $line ->
    [start] Start from small random weights.
    [present] Present a sample $X$ with its target $d$.
    [compute] Compute the output $o = f(W·X)$.
    [adjust] Adjust the weights:
   *[repeat] Repeat from 2 until every sample is right.
}
five-right = The output is right, so nothing changes.
five-wrong-unmoved = A mistake, but $ΔW = 0$: nothing moves.
five-next-sample = { $count } more { $count ->
    [one] sample
   *[other] samples
} in epoch { $epoch }.
five-next-epoch = Epoch { $epoch } had a mistake, so go round again.
five-done = Epoch { $epoch } had no mistake: done.
five-cycle = The weights have come back: it would never end.
five-gave-up = The run ends here, unfinished.
