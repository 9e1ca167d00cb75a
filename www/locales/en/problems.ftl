## Why input is refused

problem-at = { $text }: { $cause }
problem-no-such-lesson = There is no lesson called “{ $text }”.
problem-no-such-setup = This lesson has no setup called “{ $text }”.

## Numbers

problem-empty-number = Type a number, such as 0.5 or 1/3.
problem-not-a-number = “{ $text }” is not a number. Type a decimal or a fraction, such as −0.5 or 1/3.
problem-zero-denominator = “{ $text }” divides by zero.
problem-ambiguous-comma = The comma in “{ $text }” could mark decimals or thousands. Write it with a point, or with no comma.
problem-out-of-range = “{ $text }” is too large, too small or too long to compute with.
problem-number-out-of-range = This number is too large to compute with.
problem-beyond-f32 = This number is too large for 32-bit floats. Use 64-bit floats.
problem-expected-count = Expected a whole number, 0 or more.
problem-at-least = This must be at least { $limit }.
problem-too-large = This may be at most { $limit }.
problem-between = This must be from { $low } to { $high }.
problem-whole-between = This must be a whole number from { $low } to { $high }.

## JSON

problem-cut-off = The experiment ends too early. If it came from a link, the link was probably cut off.
problem-syntax = This is not valid JSON at line { $line }, column { $column }.
problem-too-long = The experiment is longer than { $limit } MB.
problem-newer-version = This was made by a newer version of Perceptron Lab (format { $version }). Update to open it.
problem-unknown-field = There is no such field. The fields here are: { $known }.
problem-unknown-choice = “{ $text }” is not one of: { $known }.
problem-missing = This field is missing.
problem-duplicate = The field “{ $name }” is given twice.
problem-expected-number = Expected a number.
problem-expected-list = Expected a list.
problem-expected-boolean = Expected true or false.
problem-expected-object = Expected an object.
problem-expected-text = Expected text in quotes.

## Sizes

problem-none = There must be at least one.
problem-too-many = There are { $count }, and the limit is { $limit }.
problem-too-many-weights = The network has { $count } weights, and the limit is { $limit }.
problem-too-much-work = { $weights } weights × { $samples } samples × { $epochs } epochs is over the limit of 10¹². At most { $most } epochs fit.
problem-too-large-for-exact = Exact numbers allow this kind of network at most { $limit } weights. Choose 64-bit floats (f64).
problem-fractions-too-long = The exact solution’s fractions are too long. Choose 64-bit floats (f64).
problem-solution-overflow = The solution is too large for floating-point numbers. Scale the data down.
problem-overflow-at-start = The initial weights already give numbers too large to compute with. Use smaller weights or inputs.

## Shapes

problem-row-length = This row has { $count } value(s), but the first row has { $expected }.
problem-weights-or-units = Give either “weights” or “units”, and not both.
problem-weight-count = This unit has { $count } weight(s) but needs { $expected }: w0 first, then one for each input.
problem-weight-count-bare = This unit has { $count } weight(s) but needs { $expected }: one for each input.
problem-target-rows = There are { $count } row(s) of targets for { $expected } row(s) of inputs.
problem-target-count = This row has { $count } target(s), but there must be { $expected }: one for each output unit.
problem-two-classes = The targets take more than two values.
problem-no-such-sample = There is no such sample: the table has { $count } row(s).
problem-not-in-step = That sample is not in this step’s batch.

## Rules

problem-rate = The learning rate must be above 0.
problem-batch = The batch size must be a whole number from 1 up, or "all".
problem-band = A band needs atZero to be "zero".
problem-one-layer = The rule “{ $rule }” trains one layer, but this network has { $count }.
problem-rule-activation = The rule “{ $rule }” cannot train “{ $found }” units. It needs one of: { $known }.
problem-backprop-only = This belongs to the rule “backprop”, but the rule is “{ $rule }”.
problem-not-for-rule = This does not apply to the rule “{ $rule }”.
problem-needs-targets = The rule “{ $rule }” needs targets.
problem-softmax-last = Only the last layer can be softmax.
problem-softmax-loss = softmax needs the loss “cross-entropy”.
problem-cross-entropy = cross-entropy needs a logistic or softmax output layer.
problem-target = The target { $found } can never be met: under the rule “{ $rule }”, a “{ $activation }” unit’s targets must be among { $known }.
problem-target-probability = cross-entropy needs targets from 0 to 1, not { $found }.

## Basis functions. ▸ marks the place.

problem-formula-too-large = At character { $place }, the formula is too long, too deeply nested or has too high a power: { $text }
problem-formula-character = Character { $place } does not belong in a formula: { $text }
problem-formula-name = Unknown name at character { $place }: { $text }. Use x1, x2, …, sin, cos, exp and abs.
problem-formula-input = No such input at character { $place }: { $text }. The last input is x{ $inputs }.
problem-formula-number = The number at character { $place } cannot be read: { $text }
problem-formula-value = Expected a number, an input or “(” at character { $place }: { $text }
problem-formula-operator = Expected +, −, *, / or ^ at character { $place }: { $text }
problem-formula-argument = Expected “(” after the function’s name, at character { $place }: { $text }
problem-formula-parenthesis = The parenthesis at character { $place } has no partner: { $text }
problem-formula-undefined = This formula has no value on row { $row }: it divides by zero or overflows.
