## Refusals of generators, splits, optimizers and sweeps

problem-rows-or-generator = 样本数据（inputs 和 targets）与生成器（generator）只能给出其中之一。
problem-no-class-choice = “{ $kind }”不能设定类别数，只有 spiral、blobs 和 letters 可以。
problem-generator-outputs = 生成的样本需要 { $expected } 个输出单元，而该层有 { $count } 个。
problem-test-share = 测试集比例必须大于等于 0 且小于 1。
problem-order-split = 手动指定样本顺序时不能同时划分测试集。
problem-name-count = 应有 { $expected } 个名称，实际有 { $count } 个。
problem-standardise = 第 { $column } 个输入的数值过大，无法标准化。
problem-no-such-weight = 冻结的权值应写成 [单元序号, 权值序号]，均从 0 起计。该层最后一个权值是 [{ $unit }, { $index }]。
problem-adam-momentum = Adam 自带动量项。请将动量系数设为 0，或改用梯度下降法。
problem-sweep-targets = 参数扫描需要期望输出，才能判断哪些训练解决了问题。
problem-sweep-weights = 请选择该网络中两个不同的权值。

## What else an edit has changed

changed-no-adam = 优化算法已改回梯度下降法。
changed-no-penalty = 已关闭 L1 和 L2 正则化：只有反向传播使用它们。
changed-no-frozen = 已解除权值冻结：最小二乘法同时求解全部权值。
changed-no-split = 样本顺序为手动指定，因此不再划分测试集。
changed-no-generator = 样本已成为独立的数据表，不再随生成器变化。
