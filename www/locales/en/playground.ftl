## The lesson and its presets

lesson-playground-lead = Pick the data, shape the network and press Play. Pause at any step to read its arithmetic below.
lesson-playground-circle = Circle
lesson-playground-circle-note = Each tile in the network shows what one unit has learnt. Four straight borders can fence in the circle. Can two?
lesson-playground-features = Good features
lesson-playground-features-note = No hidden layer is needed once $x_1^2$ and $x_2^2$ are switched on. Which feature does the same for the XOR data?
lesson-playground-spiral = Spiral
lesson-playground-spiral-note = Three layers and Adam unwind the spiral from $x_1$ and $x_2$ alone, in a few hundred epochs.
lesson-playground-overfitting = Overfitting
lesson-playground-overfitting-note = Few noisy samples and many weights: the training loss falls while the test loss rises. Pin the run, then try L2.
lesson-playground-classes = Four classes
lesson-playground-classes-note = Softmax gives each class an output unit, and the largest wins. The confusion matrix shows which get mixed up.
lesson-playground-curve = Curve fitting
lesson-playground-curve-note = Each hidden unit adds one bend, and the output sums them. Switch to ReLU to build the curve from straight pieces.
lesson-playground-letters = Letters
lesson-playground-letters-note = Each output unit’s 35 weights are drawn as an image: blue pixels speak for its letter, and orange ones against.
lesson-playground-xor = XOR table
lesson-playground-xor-note = Two hidden units can learn XOR, but not from every start. The sweeps below show from which.

## Endless play

playground-epochs-per-second = { $count } { $count ->
    [one] epoch
   *[other] epochs
}/s
playground-full-speed = Full speed
playground-place = Epoch **{ $epoch }** · step { $step }
playground-playing = Training goes on until you pause. Change $η$ on the way, and it carries on from the present weights.
playground-paused = Press **Play** to train, or **Step** for one batch.
playground-catching-up = Training up to the step that was shown…
playground-growing = Paused. The training loss is **growing**: lower $η$.
playground-level = Paused. The training loss has **levelled off**. If it is still high, try another $η$, more units or other features.
playground-falling = Paused. The training loss is **still falling**.
playground-pause-to-read = Pause to read this
playground-rate-first = $η$ = { $rate } at first
playground-rate-from = { $rate } from step { $step }
playground-rate-reset = Use $η$ = { $rate } from the start
playground-rate-throughout = This is a new run, so it has η = { $rate } from its start.

## Training settings

playground-tuning = Training settings
playground-activation = Hidden activation
playground-mixed = mixed
playground-optimizer = Optimizer
playground-plain = Gradient descent
playground-momentum = Momentum { $momentum }
playground-l1 = L1 penalty
playground-l2 = L2 penalty
playground-batch = Batch size
playground-batch-all = All
playground-init = Start weights
playground-init-small = Small
playground-init-xavier = Xavier
playground-init-he = He
playground-init-typed = As typed
playground-redraw = New start
playground-epochs = Epochs
playground-endless = Endless
playground-target = Stop at error
playground-target-hint = Training stops once E, the loss summed over the training samples, is at most this.

## Data

playground-data = Data
playground-classification = Classification
playground-regression = Regression
playground-set-circle = Circle data
playground-set-xor = XOR data
playground-set-gaussian = Two Gaussians
playground-set-spiral = Spiral data
playground-set-moons = Two moons
playground-set-blobs = Several classes
playground-set-letters = Letter bitmaps
playground-set-plane = Tilted plane
playground-set-bumps = Gaussian bumps
playground-set-sine = Sine curve
playground-set-parabola = Parabola
playground-set-square-wave = Square wave
playground-paint = Paint your own
playground-own-table = Your own table
playground-test-share = Test share
playground-noise = Noise
playground-count = Number of samples
playground-classes = Classes
playground-fewer-classes = Fewer classes
playground-more-classes = More classes
playground-split = { $training } to train on, { $test } to test.
playground-regenerate = Regenerate
playground-resplit = Split anew
playground-import = Own data…
playground-test-row = test

## The network

playground-features = Features
playground-feature = Feature { $text }
playground-hidden-layers = Hidden layers
playground-add-layer = Add a hidden layer
playground-remove-layer = Remove a hidden layer
playground-unit = { $layer }, unit { $number }
playground-network-key = Blue is positive, and orange or dashed is negative. A thicker edge has a larger weight.
playground-shows-output = Its output over the plane of inputs.
playground-shows-curve = Its output as a curve over the input.
playground-shows-weights = Its weights, one for each pixel.
playground-shows-answer = Its output for the letter on the pad.
playground-freeze-hint = Click a weight to freeze it at its initial value.
playground-freeze = Freeze { $name }, now { $value }

## The output, the loss and the scores

playground-show-test = Show test data
playground-discrete = Discretise
playground-brush = Paint
playground-loss = Loss
playground-loss-axis = E per sample
playground-training-loss = Training loss
playground-test-loss = Test loss
playground-pin = Pin this run
playground-pinned = Pinned ({ $text }): ends at { $loss }
playground-tally = Right on { $right } of { $count } training samples.
playground-scores = Scores
playground-accuracy = { $part ->
    [test] Test
   *[training] Training
} accuracy
playground-right-of = { $right } of { $count } right
playground-explained = { $part ->
    [test] Test
   *[training] Training
} $R^2$
playground-explained-hint = $R^2$ is the share of the targets’ variance that the network explains. 1 is a perfect fit, and 0 is no better than their mean.
playground-confusion = Confusion matrix
playground-confusion-key = Confusion: true ↓, predicted →
playground-confusion-of = Samples in the confusion matrix
playground-tie = tie
playground-training-set = Training set
playground-test-set = Test set

playground-letters = What it reads
playground-pad = Letter pad
playground-pixel = Row { $row }, column { $column }
playground-pad-hint = Click pixels to draw a letter, or pick a sample below.
playground-reads = The network reads
playground-clear = Clear
playground-read-as = { $wanted }, read as { $given }

## Sweeps

playground-sweeps = Sweeps
playground-sweep-rate = Epochs against η
playground-sweep-weights = Map of two weights
playground-sweep-starts = 1,000 random starts
playground-sweep-hint = One run can be lucky. A sweep trains this network many times, with another $η$ or from other initial weights each time, and draws a dot for every run.
playground-sweep-epochs = Epochs per run
playground-sweep-progress = Sweep progress
playground-sweep-tally = **{ $solved } of { $done } runs ({ $share })** solve the task.
playground-goal-converge = That means converging within { $epochs } epochs.
playground-goal-accuracy = That means { $percent }% training accuracy after { $epochs } epochs.
playground-goal-fit = That means explaining { $percent }% of the variance after { $epochs } epochs.
playground-sweep-outdated = This sweep is of the settings before your last edit. Press its button to make it anew.
playground-sweep-click = Click a dot to open its run.
playground-weight-across = Weight across
playground-weight-up = Weight upwards
playground-epochs-needed = Epochs needed
playground-key-solved = solved
playground-key-unsolved = not solved
playground-key-diverged = diverged
playground-key-shade = Darker is better.
playground-run = Run of the sweep
playground-open-run = Open this run
playground-run-waiting = { $text }: not run yet.
playground-run-diverged = { $text }: diverged.
playground-run-unsolved = { $text }: not solved, E = { $error }.
playground-run-solved = { $text }: solved, E = { $error }.
playground-run-solved-in = { $text }: solved in epoch { $epochs }.

## The worked update, and the settings in force

update-l1 = L1 adds $λ_1·sgn(w)$.
update-l2 = L2 adds $λ_2·w$.
update-frozen = A frozen weight’s $g$ is multiplied by 0.
in-force-adam = Adam: $ΔW = −ηm′/(√v′ + ε)$
in-force-gradient = $ΔW = −ηg$
in-force-l1 = L1 $λ_1$ = { $strength }
in-force-l2 = L2 $λ_2$ = { $strength }
in-force-frozen-weights = { $count } frozen
in-force-rate-changes = { $count } { $count ->
    [one] change
   *[other] changes
} of $η$
in-force-test = { $count } held out
