proof-title = 证明
proof-open = 查看证明
proof-output = 针对的输出
proof-working = 正在求证……
proof-needs-targets = 样本没有期望输出，无从判断是否可分。
proof-needs-classes = 期望输出的取值多于两个，不是两类的分类问题。
proof-too-many-inputs = 线性可分性的判定至多支持 { $limit } 个输入。

proof-separable = 线性可分。
proof-inseparable = 线性不可分。
proof-possible = 该单元能够实现。
proof-impossible = 该单元无法实现。
proof-weights-work = 下列权值可使全部样本分类正确。
proof-hulls-meet = 两类样本的凸包有公共点。

obstacle-classes = 两类样本线性不可分。
obstacle-classes-with-features = 即使采用这些基函数，两类样本仍线性不可分。
obstacle-origin = 两类样本虽线性可分，但没有阈值时分界线必须过原点。
obstacle-frozen = 两类样本虽线性可分，但 ${ $name }$ 固定为当前值时无解。
obstacle-frozen-weights = 两类样本虽线性可分，但部分权值固定为当前值时无解。
obstacle-three-values = 任何权值都不能使各样本按要求落在死区之内或其两侧。

prospect-checking = 正在判断是否存在合适的权值……
prospect-never = **该单元不可能使全部样本分类正确。**
prospect-never-output = **输出 ${ $name }$ 不可能对全部样本都正确。**
prospect-could = **使全部样本分类正确的权值是存在的。**
prospect-skipped-rows = 手动指定的顺序漏掉了一些行，这些样本始终得不到修正。
prospect-needs-ties = 但这些权值都使某个样本恰好落在分界线上，逐步修正未必能恰好取到。
prospect-more-epochs = 请增加轮数或步数：修正次数不会超过 { $count }。

proof-inequalities = 各样本要求的不等式
proof-needs = 要求
proof-check = 代入检验
proof-multiple = 乘数
proof-unused = 未用
proof-few-suffice = { $count } 个不等式中，只需 { $used } 个即可导出矛盾。
proof-sum = 各式相加得
proof-contradiction = 两式矛盾，故不存在同时满足各式的权值。
proof-false = 此式恒不成立，故不存在同时满足各式的权值。
proof-use-weights = 采用这组权值

proof-describe = 图中绘出各样本及证明的依据，详见随后的不等式。
proof-plane = 分界平面
proof-line-margin = 间隔：距最近样本 { $margin }
proof-no-line-needed = 输出处处相同，无需分界线。
proof-hull-high = 正类凸包
proof-hull-low = 负类凸包
proof-common-point = 公共点
proof-used = 证明用到的样本
proof-shadow = 共 { $count } 个输入，图中绘出其中两个。
proof-edge-on = { $count } 维空间中的分界面，沿其侧面看即直线 net = 0。

proof-needs-ties = 可行的权值都使某个样本恰好落在分界线上，因此结论取决于 net = 0 时的输出约定。
proof-any-unit = 这里讨论的是：单个阈值单元能否区分这两类样本。
proof-training-rows = 不含测试样本。
proof-rounded = 证明针对单元实际收到的舍入值，对这些值严格成立。
proof-frozen-put-in = 固定的权值已代入数值。
proof-threshold-put-in = ${ $name }$ 固定不变，式中已代入其数值。

proof-margin = 最大间隔
proof-radius = 输入最大模
proof-bound = 修正次数上界
proof-no-bound = 无上界
proof-made = 实际修正次数
proof-made-so-far = 已修正次数
proof-bound-note = $γ$ 按整个权向量度量，即取长度为 1 的最优 $W$ 时 |net| 的最小值。此上界已计入 $W(0)$ 和 $η$；常见的 $(R/γ)^2$ 只在初始权值为零时成立。
proof-frozen-safe-rate = 阈值固定时，步长过大可能总是越过解区。$η$ 小于 { $rate } 时必定收敛。
proof-frozen-no-bound = 阈值固定时，修正可能总是越过解区，不能保证收敛。
proof-no-theorem = 收敛定理要求两类样本之间留有间隔，且各输入的权值均可调整，故此处给不出上界。
