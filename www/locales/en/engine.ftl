## Refusals of generators, splits, optimizers and sweeps

problem-rows-or-generator = Give either the rows (inputs and targets) or a generator, not both.
problem-no-class-choice = The number of classes cannot be chosen for “{ $kind }”, only for spiral, blobs and letters.
problem-generator-outputs = The generated samples need { $expected } output unit(s), but this layer has { $count }.
problem-test-share = The test share must be at least 0 and below 1.
problem-order-split = A hand-picked sample order cannot be combined with a test split.
problem-name-count = Expected { $expected } name(s), but found { $count }.
problem-standardise = Input { $column } has values too large to standardise.
problem-no-such-weight = A frozen weight is a pair [unit, index], counted from 0. In this layer the last one is [{ $unit }, { $index }].
problem-adam-momentum = Adam has a momentum of its own. Set the momentum to 0, or choose gradient descent.
problem-sweep-targets = A sweep needs targets to tell which runs solve the task.
problem-sweep-weights = Choose two different weights of this network.

## What else an edit has changed

changed-no-adam = The optimizer is plain gradient descent again.
changed-no-penalty = L1 and L2 regularisation are off: only backpropagation uses them.
changed-no-frozen = No weight is frozen any more: least squares solves for all of them.
changed-no-split = No samples are held out for testing any more, because the order is hand-picked.
changed-no-generator = The samples are now a table of their own and no longer follow the generator.
