descent-pending = 正在计算……

fit-title = 正规方程
fit-matrices = 各矩阵
fit-answer = 解
fit-other-rule = 这些矩阵属于另一种学习规则：
fit-full-rank = $U$ 的**秩为 { $rank }**，列满秩，故 $U^[T]U$ 可逆，解唯一。
fit-singular = $U$ 有 { $columns } 列，而**秩仅为 { $rank }**，故 $U^[T]U$ 不可逆，有无穷多个 $W$ 使误差同样达到最小。
fit-few-samples = 秩不可能超过样本数 { $count }。
fit-dependent = 可由前面各列线性表示的列：
fit-minimum-norm = 这是**最小范数解**，即所有最优的 $W$ 中元素平方和最小的一个。
fit-by-floats = 此处用浮点数对 $U$ 作 QR 分解求解，比对 $U^[T]U$ 求逆损失的精度少，各乘积仅供参考。样本不超过 { $rows } 个、列数不超过 { $columns } 且不含 sin、cos、exp 和 π 时，可用分数精确计算。

rules-hebb = Hebb
rules-hebb-target = 有监督 Hebb
rules-lms = LMS
rules-hebb-formula = $ΔW = ηoX$，不使用期望输出。
rules-hebb-target-formula = $ΔW = ηdX$，无论输出对错都作调整。
rules-lms-formula = $ΔW = η(d − o)X$，用于线性单元：$o = net$。
rules-updates = 权值更新方式
rules-batch = 批量
rules-online = 在线

lms-title = 与最小二乘解的距离
lms-now = 当前
lms-absent = 此项比较只适用于 LMS：用反向传播训练单层线性单元，且没有固定不变的权值。
lms-description = 各轮权值与最小二乘解的距离。批量 LMS 最终为 { $batch }，在线 LMS 最终为 { $online }。

limit-title = 学习率的上限
limit-converges = $η$ = { $rate } 小于上限：每一步都更接近极小点。
limit-swings = $η$ = { $rate } 恰等于上限：权值将一直等幅振荡。
limit-diverges = $η$ = { $rate } 大于上限：每一步都越过极小点且越来越远，训练**发散**。
limit-online-safe = $η$ = { $rate } 小于此值：每次在线更新都使当前样本的误差减小，训练不会发散。
limit-online-unsafe = $η$ = { $rate } 不小于此值：在线更新可能对当前样本修正过度，训练有可能发散。
limit-trials = 可尝试的学习率
limit-small = 过小
limit-right = 适中
limit-below = 略低于上限
limit-above = 过大

surface-title = 误差曲面
surface-absent = 绘制误差曲面需要期望输出、逐步迭代的学习规则以及两个可调权值。
surface-across = 横轴权值
surface-upwards = 纵轴权值
surface-keys = 轨迹的起点，可用方向键移动。
surface-description = 误差关于 { $across } 和 { $upwards } 的等高线。轨迹从 { $start } 出发，当前位于 { $now }。
surface-start = 起点
surface-taken = 轨迹
surface-ahead = 后续轨迹
surface-minimum = 极小点
surface-range = $E$ 从 { $low }（颜色最浓处）到 { $high }
surface-hint = 点击、拖动起点或按方向键。
surface-slice = 其余权值固定为本步的取值。

slope-title = 当前点的修正量
slope-show-newton = 牛顿步
slope-gradient = 梯度步
slope-newton = 牛顿步
slope-jump = 以牛顿步的终点为起点
slope-quadratic = $E$ 恰为二次函数，故从任何一点出发，牛顿法都一步到达极小点。
slope-bowl = 此处 $E$ 沿各个方向都向上弯曲，牛顿步指向 $E$ 在该点的二次近似的极小点。
slope-not-bowl = 此处 $E$ **非凸**，牛顿步指向鞍点或极大点，误差可能不降反升。
slope-singular = 此处 $H$ 不可逆，牛顿步不存在。
slope-other-step = 这里给出的是对全部样本的普通梯度步。本次训练每步只取部分样本，或带有动量、Adam 或正则项，实际的修正量与此不同。
slope-overflow = 此处数值过大，无法计算。

walk-title = 一个样本的传播过程
walk-stages = 各阶段
walk-next = 下一阶段
walk-previous = 上一阶段
walk-forward = 前向：{ $layer }
walk-backward = 反向：{ $layer }
walk-target = 期望输出：
walk-weight = 权值
walk-law-hidden = 每个隐层单元先对输入加权求和，再经激活函数得到输出。
walk-law-output = 输出层对收到的信号加权求和并激活，再与期望输出比较，得到误差。
walk-law-output-delta = $δ$ 反映误差随单元净输入的变化率。输出层的 $δ$ 可由误差直接求出。
walk-law-hidden-delta = 隐层单元没有期望输出，它的 $δ$ 由后一层各单元的 $δ$ 沿原连接反向加权求和得到。
walk-law-batch = 用连接末端的 $δ$ 乘以始端的信号，本步的每个样本各贡献一项。选择一个权值可查看各项。
walk-law-online = 用连接末端的 $δ$ 乘以始端的信号，只计当前这一个样本。选择一个权值可查看算式。

check-title = 有限差分检验
check-weight = 待检验的权值
check-nudge = 差分步长
check-agrees = **两者一致**，相差 { $gap }。两者都对本步的样本求和。
check-rounding = 两者相差 { $gap }：$h$ 过小，$E_[+] − E_[−]$ 被舍入误差淹没。
check-coarse = 两者相差 { $gap }：在该权值附近 $h$ 的范围内，$E$ 明显弯曲或有折点。
