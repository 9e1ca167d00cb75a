## The frame

# What stands between two sentences.
sentence-gap = {" "}
title = Perceptron Lab
theme = Switch between light and dark
present = Presentation mode on or off
undo = Undo
redo = Redo
refusal-title = This experiment cannot be opened
refusal-recode = Recode the targets as { $coding }
refusal-default = Open the default experiment
refusal-back = Back to the last experiment

## Moving through a run

transport = Playback
start = Start
back = Back
play = Play
pause = Pause
step = Step
end = End
next-correction = Next correction
next-epoch = Next epoch
speed = Speed
steps-per-second = { $count } { $count ->
    [one] step
   *[other] steps
}/s
position = Position in the run
step-of = Step **{ $step }** of { $steps }
progress = Training progress
stop = Stop
resume = Resume
announce-start = At the start, before training.
announce-running = Running.
announce-batch = Step { $step }, epoch { $epoch }: an update from { $count } samples.
announce-step = Step { $step }, row { $row }: net { $net }, output { $output }. { $moved ->
    [true] The weights change.
   *[false] The weights stay.
}

## The table

truth-table = Truth table
samples = Samples
target = target
net-input = net input
output = output
right-or-wrong = Right or wrong
right = right
wrong = wrong
remove = Remove
remove-row = Remove row { $number }
row-number = Row { $number }
cell = { $name }, row { $row }
flip = Flip { $cell }, now { $value }
coding = Coding
add-row = Add row
inputs = Inputs
outputs = Outputs
add-input = Add an input
remove-input = Remove an input
add-output = Add an output
remove-output = Remove an output
before-this-step = before this step
after-this-step = after this step

## Training

training = Training
settings = Settings
learning-rate = Learning rate
rate-slider = Slider for η
initial-weights = Initial weights
weights = Weights
initial-weight = Initial weight { $name }
initial-threshold = Initial threshold { $name }
initial-bias = Initial bias { $name }
random = Random
all-zero = All zero
seed = Seed

conventions = Rule and conventions
rule = Rule
rule-perceptron = Perceptron: η(d − o)X
rule-perceptron-target = Perceptron: ηdX if wrong
rule-perceptron-margin = Perceptron: ηdX if d·net ≤ 0
rule-hebb = Hebb: ηoX
rule-hebb-target = Hebb with targets: ηdX
rule-least-squares = Least squares
rule-backprop = Backpropagation
rule-none = No training
bias = Constant input
bias-threshold = Threshold T, x₀ = −1
bias-bias = Bias b, x₀ = +1
bias-none = None
train-bias = Train the threshold or bias
at-zero = Output at net = 0
at-zero-high = High: it fires
at-zero-low = Low
at-zero-zero = Zero
band = Zero within ±
loss = Error function
loss-half-squared = ½Σ(d − o)²
loss-squared = Σ(d − o)²
loss-cross-entropy = Cross-entropy
opposite-delta = Write $δ = −∂E/∂net$
order = Sample order
order-listed = As listed
order-shuffled = Shuffled each epoch
order-picked = Hand-picked
order-rows = Rows, in order
whole-batch = One update for the whole set
batch = Samples per step
reduce = A batch’s changes
reduce-sum = Summed
reduce-mean = Averaged
max-epochs = Most epochs
max-steps = Most steps
target-error = Target error
momentum = Momentum
numbers = Numbers
numbers-auto = Exact where possible
numbers-f64 = 64-bit floats
numbers-f32 = 32-bit floats

in-force-rule = { $rule ->
    [perceptron] $ΔW = η(d − o)X$
    [perceptron-target] $ΔW = ηdX$ if $o ≠ d$
    [perceptron-margin] $ΔW = ηdX$ if $d·net ≤ 0$
    [hebb] $ΔW = ηoX$
    [hebb-target] $ΔW = ηdX$
    [least-squares] least squares
    [backprop] $ΔW = −ηδX$
    [opposite] $ΔW = ηδX$
   *[none] no training
}
in-force-loss = { $loss ->
    [half-squared] $E = ½Σ({ $miss })^2$
    [squared] $E = Σ({ $miss })^2$
   *[cross-entropy] cross-entropy
}
in-force-bias = { $bias ->
    [threshold] $x_0 = −1$
    [bias] $x_0 = +1$
   *[none] no threshold
}
in-force-tie = { $tie ->
    [high] fires at net = 0
    [low] low at net = 0
   *[zero] output 0 at net = 0
}
in-force-band = output 0 for |net| ≤ { $band }
in-force-frozen = ${ $name }$ fixed
in-force-whole-batch = whole set { $reduce ->
    [mean] averaged
   *[sum] summed
}
in-force-batch = batches of { $count } { $reduce ->
    [mean] averaged
   *[sum] summed
}
in-force-shuffled = shuffled
in-force-picked = hand-picked order
in-force-momentum = momentum { $momentum }
in-force-exact = exact

## The network

network = Network
describe-network = Diagram of a { $shape } network. The worked formulas give its values.
layer = Layer
unit = Unit
output-layer = Output
hidden-layer = Hidden
hidden-layer-number = Hidden { $number }
activation-of = { $layer } layer: activation
add-unit = { $layer } layer: add a unit
remove-unit = { $layer } layer: remove a unit
remove-layer = { $layer } layer: remove it
add-layer = Add layer
activation-step = step
activation-sign = sign
activation-linear = linear
activation-relu = ReLU
activation-hard-tanh = hard tanh
activation-piecewise = piecewise
activation-logistic = logistic
activation-bipolar-sigmoid = bipolar sigmoid
activation-tanh = tanh
activation-softmax = softmax

## This step

this-step = This step
working = Working
sample = Sample
digits = Digits shown
digits-places = { $count } places
digits-all = All digits
forward = Forward
backward = Backward
update = Update
before-first-step = Nothing is trained yet. Press **Step** to present the first sample.
output-right = and ${ $symbol }$ = { $target }, so the weights stay:
output-wrong = but ${ $symbol }$ = { $target }, so the weights move:
margin-kept = and ${ $symbol }·{ $net } > 0$, so the weights stay:
margin-missed = with ${ $symbol }·{ $net } ≤ 0$, so the weights move:
stays-fixed = (${ $name }$ stays fixed)
more-terms = { $count } more

## The trace and the curve

training-trace = Training trace
step-column = Step
epoch = Epoch
weights-after = $W$ after
weights-after-each-step = weights after each step
no-change = none
corrections-per-epoch = Corrections per epoch
corrections-during = corrections during the epoch
wrong-after = samples wrong after it
error-per-epoch = Error per epoch
log-scale = Log scale
describe-corrections = Corrections in the first epochs: { $made }. Samples wrong after each: { $wrong }.
describe-errors = The error goes from { $first } to { $last } in { $epochs } epochs.

## The boundary

decision-boundary = Decision boundary
output-curve = Output curve
boundary = boundary
hidden-lines = first-layer lines
unclaimed = no unit claims it
contested = several do
all-outputs = All outputs
output-shown = Output shown
click-adds = Click adds
class-high = High class, blue circles
class-low = Low class, orange squares
class-number = Class { $number }
across = Input across
upwards = Input upwards
slice-at = slice through row { $row }: ${ $held }$
no-line = : no line, since $w_{ $first } = w_{ $second } = 0$ gives the same output everywhere
line-outside = : the line lies outside the plot
no-boundary = : none in view
samples-thinned = { $drawn } of { $count } samples drawn
describe-boundary = The plane of inputs, shaded by the network’s output, with { $count } samples. The table tells which are right.
describe-curve = The network’s output as a curve over its input, with the samples. The table gives the values.

## Starting points

starting-points = Start from
lesson-workbench-and = AND
lesson-workbench-or = OR
lesson-workbench-example-3 = Example 3
lesson-workbench-xor = XOR on one unit
lesson-workbench-example-4 = Example 4
lesson-workbench-xor-backprop = XOR by backpropagation

export-title = Export
import-title = Import your own data
import-button = Import
move-line = Move the line
advice-step-limit = Only { $count } { $count ->
    [one] step is
   *[other] steps are
} allowed. To train on, raise the step limit under Rule and conventions.
awaited-loading = Loading…
awaited-lost = This part did not load. Check the network and try again, or reload the page.
awaited-retry = Try again
