lesson-textbooks-lead = 每道例题都按原书的约定演算。先对照原书逐步核对，再改动一个数试试。
lesson-textbooks-key =
    $T$：阈值，即 $x_0 = −1$ 的权值
    $b$：偏置，即 $x_0 = +1$ 的权值，$b = −T$
    $w$、$W$：权值、单元的权向量
    $w_12^(2)$：第 2 层中，第 2 个输入到第 1 个单元的权值
    $net$、$y$、$o$：净输入、隐层输出、实际输出
    $d$、$E$、$η$：期望输出、误差、学习率
    $δ$：$∂E/∂net$；若原书取相反的符号，则与原书一致


shelf-title = 例题目录
shelf-example = 例题
printed-title = 原书的结果
printed-credit = 出处：{ $source }
printed-restore = 恢复原书数据
printed-waiting = 正在演算……
printed-agree = 原书给出的 { $count } 个数值与本次演算全部一致。
printed-differ = 原书给出的 { $count } 个数值中，有 { $differing } 个与本次演算不同。
printed-book-has = （原书为 { $text }）
printed-values = 原书给出的数值
printed-start = 初始
printed-step = 第 { $step } 步
printed-end = 最终
printed-epochs = 轮数

book-course = 本课程
book-course-credit = 本站所依据的神经网络课程
book-negnevitsky = Negnevitsky
book-negnevitsky-credit = Michael Negnevitsky《人工智能》（Artificial Intelligence）配套课件
book-li-hang = 李航
book-li-hang-credit = 李航《统计学习方法》例 2.1
book-hagan = Hagan 等
book-hagan-credit = Martin Hagan 等《神经网络设计》（Neural Network Design）第 4 章，据其课件的转载本
book-exercises = 常见习题
book-exercises-credit = 各类讲义中常见的习题
book-goodfellow = Goodfellow 等
book-goodfellow-credit = Ian Goodfellow、Yoshua Bengio、Aaron Courville《深度学习》（Deep Learning）6.1 节
book-mazur = Mazur
book-mazur-credit = Matt Mazur，A Step by Step Backpropagation Example

lesson-textbooks-and-gate = 例 1：与
lesson-textbooks-and-gate-note = 例题给定 $w = (0.5, 0.5)$、$T = 0.75$，并列出真值表，不作训练。只有输入 $(1, 1)$ 的加权和达到阈值。
lesson-textbooks-or-gate = 例 2：或
lesson-textbooks-or-gate-note = 例题给定 $w = (1, 1)$、$T = 0.5$，并列出真值表。任一输入为 1，加权和即达到阈值。
lesson-textbooks-three-inputs = 例 3：三输入感知器
lesson-textbooks-three-inputs-note = 阈值是 $W$ 的第一个分量，对应 $x_0 = −1$，输出取 ±1。例题只算了三步，此时尚未收敛。继续单步演算可见：第 12 步作最后一次修正，第 5 轮全部正确。
lesson-textbooks-negnevitsky-and = 学习“与”
lesson-textbooks-negnevitsky-and-note = 阈值固定为 0.2，原表共列出五轮。第 8 步的净输入恰好为 0，单元输出 1；用浮点数计算会得到一个略小于 0 的数，此后便与原表不符。可在“学习规则与约定”中改用 64 位浮点数加以验证。
lesson-textbooks-negnevitsky-xor = 异或：第一步
lesson-textbooks-negnevitsky-xor-note = 对样本 $(1, 1)$ 作一步反向传播，阈值对应 $x_0 = −1$。原课件用 $d − o$ 定义 $δ$，故这里 $δ = −∂E/∂net$，$ΔW = ηδX$。两种符号约定所得的权值相同。
lesson-textbooks-li-hang = 例 2.1
lesson-textbooks-li-hang-note = 采用偏置 $b$，初值全为零，$η = 1$，$d·net ≤ 0$ 时修正。原书只列出七次修正，这里的步数还包括无需修正的样本。第 9 步之后 $w = (0, 0)$，没有分界线。
lesson-textbooks-li-hang-other-order = 例 2.1：另一种顺序
lesson-textbooks-li-hang-other-order-note = 原书按另一种顺序选取误分类点，得到另一条分界线，可见解不唯一。训练途中，分界线一度成为竖直线。
lesson-textbooks-hagan-perceptron = 无偏置的感知器
lesson-textbooks-hagan-perceptron-note = 没有偏置时，分界线总是过原点。三步中的每一步都在 $w$ 上加上或减去输入向量，此后全部样本分类正确。
lesson-textbooks-hebb-sign = Hebb 学习规则
lesson-textbooks-hebb-sign-note = 四个输入，没有阈值，也没有期望输出。输出取 ±1，$η = 1$，因此三步中的每一步都按单元自身输出的正负，在权向量上加上或减去输入向量。
lesson-textbooks-hebb-and = 用 Hebb 网络实现“与”
lesson-textbooks-hebb-and-note = 输入和期望输出均取 ±1，并以期望输出代替实际输出：$ΔW = dX$。从零开始训练一轮，得 $w = (2, 2)$、$b = −2$，恰好实现“与”。
lesson-textbooks-adaline-or = 用 Adaline 学习“或”
lesson-textbooks-adaline-or-note = 线性单元，输入和期望输出均取 ±1，各权值的初值均为 0.1。习题给出按 LMS 规则 $ΔW = η(d − net)X$ 训练一轮的结果。
lesson-textbooks-xor-least-squares = 异或：最佳线性拟合
lesson-textbooks-xor-least-squares-note = 原书求出平方误差最小的线性模型，得 $w = 0$、$b = ½$。其输出处处为 0.5，对分类毫无帮助。
lesson-textbooks-xor-relu = 用 ReLU 单元实现异或
lesson-textbooks-xor-relu-note = 原书给定两个 ReLU 隐层单元和一个线性输出单元的权值，并算出四个输出。隐层把 $(0, 1)$ 和 $(1, 0)$ 变换到同一点。
lesson-textbooks-mazur = 手算反向传播
lesson-textbooks-mazur-note = 只有一个样本，$η = 0.5$，偏置不参与训练。这里只核对第一步：原文末尾的数据在计算隐层的 $δ$ 时用了已更新的权值，而这里一律使用本步之前的权值。
