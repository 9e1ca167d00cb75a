lesson-neuron-lead = 神经细胞把收到的信号累加起来，总和达到阈值便产生兴奋。
lesson-neuron-text =
    神经元的**树突**通过**突触**接收其他神经元传来的信号。突触有兴奋性与抑制性之分。**细胞体**对这些信号加以整合，一旦达到阈值，便沿**轴突**向其他神经元发出脉冲。

    1943 年，McCulloch 和 Pitts 把这一过程抽象为 M-P 模型：各输入乘以相应的权值后求和，再减去阈值，得到净输入

    $net = Σw_i x_i − T$

    当 $net ≥ 0$ 时输出 $o = 1$，否则 $o = 0$。若增设一个恒为 −1 的输入 $x_0$，阈值就成为它的权值，因而可以与其他权值一同学习。
lesson-neuron-key =
    $x_i$：第 $i$ 个输入，即其他神经元传来的信号
    $w_i$：相应的权值，正为兴奋，负为抑制
    $T$：阈值，也记作 $w_0$
    $net$：净输入
    $o$：输出
lesson-neuron-summation = 让微弱的信号累加起来
lesson-neuron-summation-note = 单个输入只贡献 0.6，达不到阈值 $T = 1$。增大 $x_2$，到 0.7 时两个输入共同使神经元兴奋。
lesson-neuron-veto = 用一个突触抑制神经元
lesson-neuron-veto-note = 两个兴奋性输入已足以使神经元兴奋。$x_3$ 的权值为 −2，把它增大到 0.5 以上，神经元即被抑制。
lesson-neuron-threshold = 把阈值看作权值
lesson-neuron-threshold-note = 此时 $T$ 是输入 $x_0 = −1$ 的权值，求和从 $i = 0$ 开始。取消勾选模型上方的选项，可见净输入保持不变。

neuron-title = 生物神经元与 M-P 模型
neuron-threshold-as-weight = 把 $T$ 看作 $x_0 = −1$ 的权值
neuron-dendrite = 树突
neuron-synapse = 突触
neuron-body = 细胞体
neuron-axon = 轴突
neuron-dendrite-pair = 树突 ↔ 输入
neuron-synapse-pair = 突触 ↔ 权值
neuron-body-pair = 细胞体 ↔ 求和与阈值
neuron-axon-pair = 轴突 ↔ 输出
neuron-any-text = 指向或点击任一图中的某个部分，另一图中与之对应的部分会同时亮起。
neuron-dendrite-text = **树突**接收其他神经元传来的信号，对应模型中传送 $x_1$、$x_2$、$x_3$ 的输入端。
neuron-synapse-text = 其他神经元的轴突末梢通过**突触**使本神经元兴奋（+）或抑制（−）。突触的性质和强度对应权值 $w_i$。
neuron-body-text = **细胞体**整合全部输入，达到阈值便产生兴奋。在模型中，就是把 $Σw_i x_i$ 与阈值 $T$ 相比较。
neuron-axon-text = **轴突**把“全或无”的神经脉冲传给其他神经元，对应模型中取值为 1 或 0 的输出 $o$。
neuron-fires = $net ≥ 0$，故 $o = 1$，神经元处于**兴奋**状态。
neuron-rests = $net < 0$，故 $o = 0$，神经元处于**抑制**状态。
neuron-describe-cell = 生物神经元示意图：分叉的树突上有三个突触，树突汇入细胞体，细胞体伸出一条长的轴突。
neuron-describe-unit = M-P 模型示意图：三个输入加权求和，与阈值比较后得到一个输出。各数值见滑块。
neuron-kept = 模型保留了什么
neuron-kept-intro = 人脑约有 $10^11$ 个神经元、$10^15$ 个连接。模型只保留了其中六个基本特征：
neuron-kept-list =
    {""}**连接**：神经元之间相互连接。
    {""}**连接强度**：每个连接有各自的权值。
    {""}**可塑性**：连接强度可以随训练改变。
    {""}**兴奋与抑制**：信号的作用有正有负。
    {""}**累加**：信号的总效果决定神经元的状态。
    {""}**阈值**：每个神经元有各自的阈值。

dials = 权值与阈值
dials-with-inputs = 输入、权值与阈值
dial-slider = { $name } 滑块
dial-threshold = 阈值
dial-excitatory = 兴奋性
dial-inhibitory = 抑制性
dial-unconnected = 无作用

lesson-activations-lead = 激活函数把净输入变为输出，其形状可以是跳变、斜坡或光滑的曲线。
lesson-activations-text =
    神经元的输出是净输入的函数，这个函数称为激活函数，也称转移函数：

    $o = f(net), net = w_1 x_1 + w_2 x_2 − T$

    {""}**符号函数**和**阶跃函数**只作“是”或“否”的判决。**分段线性函数**在一定区间内随输入线性变化，此后进入饱和。**S 型函数**则光滑地趋于饱和。后来的网络多采用 **tanh** 和 **ReLU**。

    权值决定直线 $net = 0$ 在平面上的位置，激活函数决定越过这条直线时输出如何变化。

    导数 $f ′$ 反映输出对权值微小变化的敏感程度，是按误差进行学习的基础。
lesson-activations-key =
    $x_1$、$x_2$：输入
    $w_1$、$w_2$：相应的权值
    $T$：阈值
    $net$：净输入
    $f$、$f ′$：激活函数及其导数
    $o$：输出，即 $f(net)$
lesson-activations-jump = 找出分段线性函数的间断点
lesson-activations-jump-note = 把 $x_1$ 从 0.4 调到 0.5，输出由 0.4 跳变为 1。再选择**饱和线性**，跳变便消失了。
lesson-activations-steep = 让光滑函数逼近符号函数
lesson-activations-steep-note = 权值较大时，tanh 的过渡带很窄，与**符号函数**十分相似。把 $w_1$、$w_2$ 减小到 0.5，过渡带随之变宽。
lesson-activations-flat = 符号函数为何不能提供梯度
lesson-activations-flat-note = 拖动圆点，分界线两侧的导数均为 0。改选**双极性 S 型**，分界线不变，导数却处处大于 0。

activation-title = 激活函数及其导数
activation-plane = 输入平面上的输出
activation-drag = 可拖动圆点
activation-no-slope = 此处不可导，训练时按 0 处理。
activation-describe = { $name } 随净输入变化的曲线，其表达式见上方。
activation-describe-plane = 两个输入构成的平面：输出为正处着蓝色，为负处着橙色。可用滑块移动其中的圆点。
activation-about-sign = 感知器所用的激活函数，只取两个值，在 $net = 0$ 处跳变。
activation-about-step = 符号函数的单极性形式，输出为 0 或 1，M-P 模型即采用此函数。
activation-about-piecewise = 按本课程的定义，它在 $net = ±½$ 处**不连续**，由 ±½ 跳变到 ±1。连续的形式见饱和线性函数。
activation-about-hard-tanh = 连续的分段线性函数（hard tanh），其线性段与两端的饱和段首尾相接。
activation-about-logistic = 输出由 0 光滑地增至 1。导数在 $net = 0$ 处取最大值 ¼，且可直接用输出表示。
activation-about-bipolar-sigmoid = 把单极性 S 型函数的值域扩展到 (−1, 1)，它等于 $tanh(net/2)$。
activation-about-tanh = 双曲正切函数，形状与双极性 S 型函数相同而更陡，在 $net = 0$ 处导数为 1。
activation-about-relu = 修正线性单元：净输入为负时输出 0，为正时线性增长，不会饱和。
activation-about-linear = 输出就等于净输入。

lesson-gates-lead = 只要权值合适，一个神经元就能实现“与”“或”“非”。拖动分界线试一试。
lesson-gates-text =
    以 1 表示真，0 表示假。取 $w_1 = w_2 = 0.5$，$T = 0.75$，只有两个输入同时为 1 才能达到阈值，这就是逻辑**与**。取 $w_1 = w_2 = 1$，$T = 0.5$，任一输入为 1 即可，这就是逻辑**或**。采用负权值，还可实现**非**、**与非**和**或非**。

    真值表的四行对应正方形的四个顶点。神经元在**分界线**

    $w_1 x_1 + w_2 x_2 − T = 0$

    的一侧输出 1，另一侧输出 0。可见，设计逻辑门就是用一条直线把圆点与方块分开，这样的直线并不唯一。拖动直线可使其平移，拖动线上的小圆圈可使其旋转；点击表中的 $d$ 可将其取反。
lesson-gates-key =
    $x_1$、$x_2$：输入，取 0 或 1
    $w_1$、$w_2$：相应的权值
    $T$：阈值，即 $x_0 = −1$ 的权值
    $d$：期望输出
    $net$：净输入 $w_1 x_1 + w_2 x_2 − T$
    $o$：实际输出，$net ≥ 0$ 时为 1
lesson-gates-drag = 平移分界线，把“与”变成“或”
lesson-gates-drag-note = 真值表要求实现“或”，权值却仍是“与”的，故有两行出错。把直线拖向 $(0, 0)$，直到四行全部正确。注意只有 $T$ 在改变。
lesson-gates-negate = 由“与”得到“与非”
lesson-gates-negate-note = 直线的位置没有错，四行却全错了。把 $w_1$、$w_2$ 和 $T$ 都改为相反数，直线不动，两侧的输出互换。
lesson-gates-own = 自己设计一个逻辑门
lesson-gates-own-note = 这张真值表表示“$x_1$ 且非 $x_2$”。先为它找一组权值，再改动期望输出，试试别的真值表。16 张真值表中，有两张用任何直线都无法实现。

gates = 逻辑门
gate-and = 与
gate-or = 或
gate-not = 非 x₁
gate-nand = 与非
gate-nor = 或非
gate-impossible = 两类样本各占一条对角线，**任何直线**都无法把它们分开。
gate-why = 查看证明

lesson-boundary-lead = 一个神经元把输入空间一分为二。拖动图形，可从不同方向观察。
lesson-boundary-text =
    神经元的输出在净输入为 0 处发生改变，分界面的方程为

    $w_1 x_1 + w_2 x_2 + ⋯ + w_n x_n − T = 0$

    两个输入时，它是一条**直线**；三个输入时，它是一个**平面**，例如本课开头的“三中取二”表决器。$n$ 个输入时，它是一个**超平面**，只能通过截面来观察：让两个输入变化，其余输入保持不变。

    权向量 $w$ 是分界面的**法向量**：它与分界面垂直，并指向输出为 1 的一侧。改变权值，分界面随之转动；改变 $T$，分界面沿 $w$ 的方向平移。
lesson-boundary-key =
    $n$：输入的个数
    $x_1$, …, $x_n$：输入
    $w$：权向量 $(w_1, …, w_n)$，不含 $T$
    $T$：阈值
    $d$、$o$：期望输出与实际输出
lesson-boundary-line = 两个输入：直线随法向量转动
lesson-boundary-line-note = 调节 $w_2$，箭头转动，直线也随之转动。$w_2 = 0$ 时直线与横轴垂直；两个权值都为 0 时，分界线不存在。
lesson-boundary-cloud = 三个输入：找出两类样本的间隙
lesson-boundary-cloud-note = 从这个方向看，两类样本似乎混在一起。旋转图形，直到平面看上去成为一条直线（或点击**侧视**），可见圆点全在同一侧。
lesson-boundary-slice = 四个输入：观察超平面的截面
lesson-boundary-slice-note = 截面经过表中某一行的样本。在表中另找一行 $x_3$ 或 $x_4$ 取值不同的样本，点击其净输入，直线平移而斜率不变；在图的下方改选其他输入，斜率才会改变。

lesson-perceptron-rule-lead = 每出一次错，分界面就朝被错分的样本移动一次。
lesson-perceptron-rule-text =
    感知器能够通过学习自行确定权值。逐个输入样本，并按下式调整权向量：

    $ΔW = η(d − o)X$

    输出正确时权值不变。本课程取学习率 $0 < η ≤ 1$。

    本课以课程中的**例 3** 开始，三步之后得到 $W = (0.5, 0.6, −0.4, 0.1)$。继续训练，第 12 步作最后一次修正，第 5 轮全部正确。

    Rosenblatt 的**感知器收敛定理**指出：若两类样本线性可分，则对任意初始权值和任意 $η > 0$，经有限次修正必能将它们正确分开。两类样本的间隔越小，所需的修正可能越多。
lesson-perceptron-rule-key =
    $X$：输入向量，首个分量为 $x_0 = −1$
    $W(t)$：第 $t$ 步后的权向量，首个分量为阈值 $T$
    $net$：净输入 $W·X$
    $d$、$o$：期望输出与实际输出 $f(net)$
    $η$：学习率
    轮：全部样本各输入一次
lesson-perceptron-rule-rates = 从同一起点比较不同的学习率
lesson-perceptron-rule-rates-note = 三组训练都学会了“与”，中间一组最快。$η = 0.01$ 时分界线移动缓慢；$η = 1$ 时一次修正就盖过了初始权值，分界线大幅跳动。打开任一组，即可逐步查看。
lesson-perceptron-rule-outputs = 训练多个输出单元
lesson-perceptron-rule-outputs-note = 各单元按同一规则独立学习“是否属于本类”。训练后样本全部分类正确，但空白区域不属于任何一类，灰色区域则同属多类。
lesson-perceptron-rule-no-threshold = 试试不设阈值的形式
lesson-perceptron-rule-no-threshold-note = 另一种讲法是：权值初值全取 1，不设阈值，出错时加上或减去 $X$。它学不会 0/1 输入的“与”：$(0, 1)$ 和 $(1, 0)$ 要求 $w_2 < 0$ 且 $w_1 < 0$，$(1, 1)$ 却要求 $w_1 + w_2 ≥ 0$；况且无论权值如何，$(0, 0)$ 总有 $net = 0$。在**学习规则与约定**中加入阈值，训练即可收敛。

five-title = 学习算法的五个步骤
five-walk = 执行下一行
five-line = { $line ->
    [start] 给各权值赋以较小的随机数。
    [present] 输入样本 $X$ 及其期望输出 $d$。
    [compute] 计算实际输出 $o = f(W·X)$。
    [adjust] 调整权值：
   *[repeat] 返回步骤 2，直到全部样本输出正确。
}
five-right = 输出正确，权值不变。
five-wrong-unmoved = 输出错误，但 $ΔW = 0$，权值无法改变。
five-next-sample = 第 { $epoch } 轮还剩 { $count } 个样本。
five-next-epoch = 第 { $epoch } 轮出过错，再训练一轮。
five-done = 第 { $epoch } 轮全部正确，训练结束。
five-cycle = 权值回到了先前的值，训练永远不会结束。
five-gave-up = 训练到此中止，尚未完成。
