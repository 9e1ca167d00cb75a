sentence-gap = {""}
title = 感知器实验室
theme = 切换浅色与深色
present = 切换演示模式
undo = 撤销
redo = 重做
refusal-title = 无法打开此实验
refusal-recode = 将期望输出改为 { $coding } 编码
refusal-default = 打开默认实验
refusal-back = 回到上一个实验

transport = 播放控制
start = 回到起点
back = 上一步
play = 播放
pause = 暂停
step = 单步
end = 跳到终点
next-correction = 下一次修正
next-epoch = 下一轮
speed = 速度
steps-per-second = { $count } 步/秒
position = 训练进程中的位置
step-of = 第 **{ $step }** 步，共 { $steps } 步
progress = 训练进度
stop = 停止
resume = 继续
announce-start = 位于起点，尚未训练。
announce-running = 正在运行。
announce-batch = 第 { $step } 步，第 { $epoch } 轮：用 { $count } 个样本更新权值。
announce-step = 第 { $step } 步，第 { $row } 行：净输入 { $net }，输出 { $output }。{ $moved ->
    [true] 权值已修正。
   *[false] 权值不变。
}

truth-table = 真值表
samples = 样本
target = 期望输出
net-input = 净输入
output = 实际输出
right-or-wrong = 对错
right = 正确
wrong = 错误
remove = 删除
remove-row = 删除第 { $number } 行
row-number = 第 { $number } 行
cell = 第 { $row } 行的 { $name }
flip = 翻转{ $cell }，当前为 { $value }
coding = 编码
add-row = 添加一行
inputs = 输入
outputs = 输出
add-input = 增加一个输入
remove-input = 减少一个输入
add-output = 增加一个输出
remove-output = 减少一个输出
before-this-step = 本步之前
after-this-step = 本步之后

training = 训练
settings = 设置
learning-rate = 学习率
rate-slider = η 滑块
initial-weights = 初始权值
weights = 权值
initial-weight = 初始权值 { $name }
initial-threshold = 初始阈值 { $name }
initial-bias = 初始偏置 { $name }
random = 随机
all-zero = 全零
seed = 种子

conventions = 学习规则与约定
rule = 学习规则
rule-perceptron = 感知器：η(d − o)X
rule-perceptron-target = 感知器：出错时 ηdX
rule-perceptron-margin = 感知器：d·net ≤ 0 时 ηdX
rule-hebb = Hebb：ηoX
rule-hebb-target = 有监督 Hebb：ηdX
rule-least-squares = 最小二乘法
rule-backprop = 反向传播
rule-none = 不训练
bias = 常数输入
bias-threshold = 阈值 T，x₀ = −1
bias-bias = 偏置 b，x₀ = +1
bias-none = 无
train-bias = 阈值（偏置）参与训练
at-zero = net = 0 时的输出
at-zero-high = 取高值（兴奋）
at-zero-low = 取低值
at-zero-zero = 取 0
band = 死区 ±
loss = 误差函数
loss-half-squared = ½Σ(d − o)²
loss-squared = Σ(d − o)²
loss-cross-entropy = 交叉熵
opposite-delta = 记 $δ = −∂E/∂net$
order = 样本顺序
order-listed = 按表中顺序
order-shuffled = 每轮随机打乱
order-picked = 手动指定
order-rows = 依次输入行号
whole-batch = 每轮只更新一次
batch = 每步样本数
reduce = 批内修正量
reduce-sum = 求和
reduce-mean = 取平均
max-epochs = 轮数上限
max-steps = 步数上限
target-error = 目标误差
momentum = 动量系数
numbers = 数值类型
numbers-auto = 尽量精确计算
numbers-f64 = 64 位浮点数
numbers-f32 = 32 位浮点数

in-force-rule = { $rule ->
    [perceptron] $ΔW = η(d − o)X$
    [perceptron-target] $o ≠ d$ 时 $ΔW = ηdX$
    [perceptron-margin] $d·net ≤ 0$ 时 $ΔW = ηdX$
    [hebb] $ΔW = ηoX$
    [hebb-target] $ΔW = ηdX$
    [least-squares] 最小二乘法
    [backprop] $ΔW = −ηδX$
    [opposite] $ΔW = ηδX$
   *[none] 不训练
}
in-force-loss = { $loss ->
    [half-squared] $E = ½Σ({ $miss })^2$
    [squared] $E = Σ({ $miss })^2$
   *[cross-entropy] 交叉熵
}
in-force-bias = { $bias ->
    [threshold] $x_0 = −1$
    [bias] $x_0 = +1$
   *[none] 无阈值
}
in-force-tie = { $tie ->
    [high] net = 0 时取高值
    [low] net = 0 时取低值
   *[zero] net = 0 时输出 0
}
in-force-band = |net| ≤ { $band } 时输出 0
in-force-frozen = ${ $name }$ 固定
in-force-whole-batch = 全部样本{ $reduce ->
    [mean] 取平均
   *[sum] 求和
}
in-force-batch = 每 { $count } 个样本{ $reduce ->
    [mean] 取平均
   *[sum] 求和
}
in-force-shuffled = 随机顺序
in-force-picked = 指定顺序
in-force-momentum = 动量系数 { $momentum }
in-force-exact = 精确计算

network = 网络
describe-network = { $shape } 网络的结构图，各数值见演算过程。
layer = 层
unit = 单元
output-layer = 输出层
hidden-layer = 隐层
hidden-layer-number = 第 { $number } 隐层
activation-of = { $layer }的激活函数
add-unit = { $layer }增加一个单元
remove-unit = { $layer }减少一个单元
remove-layer = 删除{ $layer }
add-layer = 添加隐层
activation-step = 阶跃函数
activation-sign = 符号函数
activation-linear = 线性
activation-relu = ReLU
activation-hard-tanh = 饱和线性
activation-piecewise = 分段线性
activation-logistic = 单极性 S 型
activation-bipolar-sigmoid = 双极性 S 型
activation-tanh = tanh
activation-softmax = softmax

this-step = 本步演算
working = 演算
sample = 样本
digits = 显示位数
digits-places = { $count } 位小数
digits-all = 全部数位
forward = 前向传播
backward = 反向传播
update = 权值更新
before-first-step = 尚未开始训练。点击**单步**，输入第一个样本。
output-right = 且 ${ $symbol }$ = { $target }，权值不变：
output-wrong = 而 ${ $symbol }$ = { $target }，需要修正：
margin-kept = 且 ${ $symbol }·{ $net } > 0$，权值不变：
margin-missed = 而 ${ $symbol }·{ $net } ≤ 0$，需要修正：
stays-fixed = （${ $name }$ 保持不变）
more-terms = 其余 { $count } 项

training-trace = 训练过程
step-column = 步
epoch = 轮
weights-after = 更新后的 $W$
weights-after-each-step = 每步更新后的权值
no-change = 不变
corrections-per-epoch = 每轮修正次数
corrections-during = 本轮修正次数
wrong-after = 本轮后错分的样本数
error-per-epoch = 每轮误差
log-scale = 对数坐标
describe-corrections = 最初各轮的修正次数：{ $made }。各轮之后错分的样本数：{ $wrong }。
describe-errors = 经过 { $epochs } 轮，误差从 { $first } 变为 { $last }。

decision-boundary = 决策边界
output-curve = 输出曲线
boundary = 分界线
hidden-lines = 第一层各单元的分界线
unclaimed = 不属于任何类
contested = 同属多类
all-outputs = 全部输出
output-shown = 显示的输出
click-adds = 点击添加
class-high = 正类，蓝色圆点
class-low = 负类，橙色方块
class-number = 第 { $number } 类
across = 横轴的输入
upwards = 纵轴的输入
slice-at = 过第 { $row } 行样本的截面：${ $held }$
no-line = ：$w_{ $first } = w_{ $second } = 0$，输出处处相同，没有分界线
line-outside = ：分界线在图外
no-boundary = ：图中没有分界线
samples-thinned = 共 { $count } 个样本，绘出 { $drawn } 个
describe-boundary = 按网络输出着色的输入平面，上有 { $count } 个样本。各样本的对错见表格。
describe-curve = 网络输出随输入变化的曲线及各样本，数值见表格。

starting-points = 示例
lesson-workbench-and = 与
lesson-workbench-or = 或
lesson-workbench-example-3 = 例 3
lesson-workbench-xor = 单个单元学异或
lesson-workbench-example-4 = 例 4
lesson-workbench-xor-backprop = 反向传播学异或

export-title = 导出
import-title = 导入自己的数据
import-button = 导入
move-line = 移动分界线
advice-step-limit = 步数上限只有 { $count } 步。如需继续训练，请在“学习规则与约定”中提高上限。
awaited-loading = 正在加载…
awaited-lost = 这一部分未能加载。请检查网络后重试，或刷新页面。
awaited-retry = 重试
