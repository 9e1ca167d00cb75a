## How a run ends, and why. $…$ is notation and **…** is bold.

outcome-training = Training: epoch { $epoch } ({ $percent }%).
outcome-stopped = Stopped in epoch { $epoch }.
outcome-failed = Cannot run.
outcome-converged = Converges in epoch { $epoch }.
outcome-cycle = Cycles with a period of { $period } { $period ->
    [one] epoch
   *[other] epochs
}.
outcome-limit = Hit the limit.
outcome-ended = Ends at its limit, step { $step }.
outcome-diverged = Diverged at step { $step }.
outcome-solved = Solved in one go.
outcome-evaluated = Weights as given, no training.

trend-growing = The error is growing: it ends at { $error }.
trend-stuck = The error is stuck at { $error }.
trend-falling = The error is still falling: it ends at { $error }.

advice-converged = That epoch needs no correction: every sample is right.
advice-target-met = The error, { $error }, meets the target.
advice-cycle = The weights at the start of epoch { $earlier } come back at the end of epoch { $epoch }, so the same corrections repeat for ever.
advice-right-at-limit = Every sample is right, but there was no time for a clean epoch to confirm it.
advice-still-wrong = { $count } { $count ->
    [one] sample is
   *[other] samples are
} still wrong.
advice-growing = Each step overshoots. Lower $η$.
advice-stuck = Try other initial weights, another $η$ or more hidden units.
advice-stuck-one-layer = One layer can do little better with this $η$.
advice-falling = Allow more epochs, or raise $η$.
advice-hebb = Hebb’s rule has no stopping test, so its weights keep growing.
advice-diverged = Each step overshot further, until the numbers overflowed. Lower $η$, or scale the inputs down.
advice-diverged-unbounded = The weights grew until they overflowed. Lower $η$, or train for fewer epochs.
advice-twins = Two hidden units start with the same weights, so they get the same updates and **will stay identical**. Use random weights.
advice-tally = Right on { $right } of { $count } samples.
advice-error = The error is $E$ = { $error }.
