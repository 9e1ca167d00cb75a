## What else an edit has changed

not-changed = Nothing was changed.
changed-rule = The rule is now “{ $rule ->
    [perceptron] { rule-perceptron }
    [perceptron-target] { rule-perceptron-target }
    [perceptron-margin] { rule-perceptron-margin }
    [hebb] { rule-hebb }
    [hebb-target] { rule-hebb-target }
    [least-squares] { rule-least-squares }
    [backprop] { rule-backprop }
   *[none] { rule-none }
}”.
changed-activation = The activation is now “{ $activation ->
    [step] { activation-step }
    [sign] { activation-sign }
    [linear] { activation-linear }
    [relu] { activation-relu }
    [hard-tanh] { activation-hard-tanh }
    [piecewise] { activation-piecewise }
    [logistic] { activation-logistic }
    [bipolar-sigmoid] { activation-bipolar-sigmoid }
    [tanh] { activation-tanh }
   *[softmax] { activation-softmax }
}”.
changed-loss = The error function is now “{ $loss ->
    [half-squared] { loss-half-squared }
    [squared] { loss-squared }
   *[cross-entropy] { loss-cross-entropy }
}”.
changed-depth = The hidden layers are gone: this rule trains one layer.
changed-targets = The targets are now coded { $coding }.
changed-rate = The learning rate is now { $rate }.
changed-epochs = The limit is now { $epochs } epochs.
changed-target-error = Training stops at an error of { $error }.
changed-momentum = Momentum is off.
changed-no-target-error = There is no target error any more.
changed-train-bias = The threshold is no longer fixed.
changed-band = The band around net = 0 is gone.
undo-this = Undo this
dismiss = Dismiss
