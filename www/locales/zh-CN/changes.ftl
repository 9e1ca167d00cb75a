not-changed = 未作修改。
changed-rule = 学习规则已改为“{ $rule ->
    [perceptron] { rule-perceptron }
    [perceptron-target] { rule-perceptron-target }
    [perceptron-margin] { rule-perceptron-margin }
    [hebb] { rule-hebb }
    [hebb-target] { rule-hebb-target }
    [least-squares] { rule-least-squares }
    [backprop] { rule-backprop }
   *[none] { rule-none }
}”。
changed-activation = 激活函数已改为“{ $activation ->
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
}”。
changed-loss = 误差函数已改为“{ $loss ->
    [half-squared] { loss-half-squared }
    [squared] { loss-squared }
   *[cross-entropy] { loss-cross-entropy }
}”。
changed-depth = 隐层已删除：此规则只训练单层网络。
changed-targets = 期望输出已改用 { $coding } 编码。
changed-rate = 学习率已改为 { $rate }。
changed-epochs = 轮数上限已改为 { $epochs }。
changed-target-error = 误差降到 { $error } 时停止训练。
changed-momentum = 动量项已关闭。
changed-no-target-error = 目标误差已取消。
changed-train-bias = 阈值不再固定。
changed-band = net = 0 附近的死区已取消。
undo-this = 撤销此项
dismiss = 关闭提示
