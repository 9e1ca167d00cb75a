lesson-exercises-lead = 动手演算，逐行批改。
lesson-exercises-text =
    选择一种题型，在纸上演算，再填入结果。答案正确即可得分：写 1/2 或 0.5 均可，任何满足要求的权值均可。

    每一行演算计 1 分。若错误属于常见失误，系统会指出原因。后面各行按你自己算出的数继续批改，因此一处失误只扣 1 分。

    任课**教师**可以把任一题型布置给全班。每名学生的题目由其姓名或学号决定，可在网页上、纸上或课程平台中完成。

    批改在学生的浏览器中进行，适用于练习和作业，不适用于需要保密的考试。
lesson-exercises-set = 给全班布置习题
lesson-exercises-set-note = 请保存习题文件。凭其中的题型和作业编号，可以重现每名学生的题目。

exercise-sides = 练习或布置
exercise-side-practise = 自主练习
exercise-side-set = 布置习题
exercise-practice-title = 练习
exercise-practise-this = 练一练：{ $kind }
exercise-kind = 题型
exercise-another = 下一题
exercise-previous = 上一题
exercise-numbered = { $kind }（第 { $number } 题）
exercise-show-solution = 查看解答
exercise-hide-solution = 收起解答
exercise-solution = 参考解答

exercise-trace = 填写感知器训练过程
exercise-trace-task = 按 $ΔW = η(d − o)X$ 训练 6 步，学习率 $η = { $rate }$。输入向量 $X = (−1, x_1, x_2)$，权向量 $W = (T, w_1, w_2)$，实际输出 $o = sgn(net)$，规定 $sgn(0) = +1$。在每行填写净输入 net、$o$ 和该步调整后的权值，均取精确值。
exercise-trace-hint-1 = 每行分三步：用上一行的权值求净输入，取其符号得到输出，若 $o ≠ d$ 则调整权值。
exercise-trace-hint-2 = $net = w_[1]x_1 + w_[2]x_2 − T$。若 $o = d$，权值不变；否则 $d − o$ 为 +2 或 −2，阈值 $T$ 也要调整，调整量为 $η(d − o)·(−1)$。
exercise-trace-hint-3 = 第 1 步先算 $net = { $sum }$。

exercise-weights = 由真值表求权值
exercise-weights-task = 求一组阈值和权值，使单个神经元在每一行都输出 $d$。当 $w_[1]x_1 + w_[2]x_2 + w_[3]x_3 − T ≥ 0$ 时输出 1，否则输出 { $low }。答案不唯一。
exercise-weights-hint-1 = 先定符号。比较只有一个输入不同的两行：若增大该输入使神经元兴奋，则其权值为正。
exercise-weights-hint-2 = 权值取 ±1 或 ±2 即可。哪个输入改变 $d$ 的次数较多，其权值的绝对值就应较大。
exercise-weights-hint-3 = 算出 8 行的 $w_[1]x_1 + w_[2]x_2 + w_[3]x_3$，把 $T$ 取在 $d = 1$ 各行的最小值与其余各行的最大值之间。

exercise-separable = 判断是否线性可分
exercise-separable-task = 能否用一条直线把两类样本分开？请证明。若能，给出一组权值，使 $w_[1]x_1 + w_[2]x_2 − T ≥ 0$ 恰在 $d = 1$ 的样本上成立；若不能，给出同时属于两类样本凸包（含边界）的一个点。
exercise-separable-hint-1 = 把每类的三个点连起来，所得三角形（或线段）就是该类的凸包。
exercise-separable-hint-2 = 两类样本线性可分，当且仅当两个凸包没有公共点。
exercise-separable-hint-3 = 若凸包相交，找一个同属两者的格点；否则在两者之间画一条直线，写成 $w_[1]x_1 + w_[2]x_2 = T$，并使 $(w_1, w_2)$ 指向圆点一侧。

exercise-xor = 用两层网络实现异或
exercise-xor-task = 第一个隐层单元已给定。请确定第二个隐层单元和输出单元，使网络实现异或。各单元在加权和减去 $T$ 不小于 0 时输出 1，否则输出 { $low }。答案不唯一。
exercise-xor-hint-1 = 先算出给定单元在 4 行中的输出 $z_1$，它把其中一行与另外三行分开。
exercise-xor-hint-2 = 还有一行的 $d$ 与这一行相同。让第二个隐层单元只在那一行兴奋。
exercise-xor-hint-3 = 列出每行的 $(z_1, z_2)$ 和 $d$。不同的点只有三个，用一条直线即可按 $d$ 分开。

exercise-least-squares = 用最小二乘法拟合直线
exercise-least-squares-task = 取基函数 $u_0 = −1$、$u_1 = x$，拟合 $y = w_[0]u_0 + w_[1]u_1$，使误差 $E = ½Σ(y − t)^2$ 最小。$U$ 的每一行为 $(−1, x)$，$T$ 是期望输出 $t$ 组成的列向量。请填精确值，除不尽时可保留 4 位小数。
exercise-least-squares-hint-1 = 最优权值满足正规方程 $U^[T]UW^[T] = U^[T]T$，这是关于 $w_0$、$w_1$ 的二元一次方程组。
exercise-least-squares-hint-2 = $U^[T]U$ 的两行为 $(4, −Σx)$ 和 $(−Σx, Σx^2)$，$U^[T]T$ 的两个分量为 $−Σt$ 和 $Σx·t$。
exercise-least-squares-hint-3 = 用消元法解方程组，再算出各点的 $y = w_[1]x − w_0$，求 $y − t$ 的平方和，最后除以 2。

exercise-backprop = 完成一步反向传播
exercise-backprop-task = 各单元的激活函数均为 $φ(u) = 1/(1 + e^[−u])$，净输入为加权和减去 $T$。对误差 $E = ½(y − t)^2$ 训练一步，其中 $δ = ∂E/∂net$，$Δw = −ηδ·$输入。结果保留 4 位小数，与准确值相差不超过 0.0002 即为正确。
exercise-backprop-hint-1 = 先前向传播求出 $y$，再反向求出各个 $δ$，全部求完后才调整权值。
exercise-backprop-hint-2 = 由 $φ′ = φ(1 − φ)$ 得 $δ^(2) = (y − t)·y(1 − y)$，$δ_j^(1) = z_j(1 − z_j)·δ^(2)·w_j^(2)$。阈值的输入为 −1，故其调整量为 $+ηδ$。
exercise-backprop-hint-3 = 前向传播先算 $a_1 = { $sum }$。

exercise-step = 步
exercise-start = 初值
exercise-step-number = 第 { $number } 步
exercise-cell = { $line }：{ $symbol }
exercise-your-answer = 答案
exercise-your-proof = 证明
exercise-is-separable = 线性可分
exercise-not-separable = 线性不可分
exercise-if-separable = 若可分
exercise-if-not-separable = 若不可分
exercise-hidden-unit = 隐层单元 { $number }
exercise-output-unit = 输出单元
exercise-row-right = 正确
exercise-row-wrong = 错误
exercise-backprop-line-1 = 隐层净输入
exercise-backprop-line-2 = 隐层输出
exercise-backprop-line-3 = 输出单元
exercise-backprop-line-4 = 输出层误差信号
exercise-backprop-line-5 = 隐层误差信号
exercise-backprop-line-6 = 输出层新权值
exercise-backprop-line-7 = 隐层新权值
exercise-least-squares-line-1 = 系数矩阵
exercise-least-squares-line-2 = 右端向量
exercise-least-squares-line-3 = 权值
exercise-least-squares-line-4 = 误差
exercise-describe-points = 表中各点在平面上的位置
exercise-describe-network = 两个输入连接到两个隐层单元，再连接到一个输出单元

exercise-check = 检查
exercise-hint = 提示 { $number }/{ $count }
exercise-hints = 提示
exercise-marks = 得 { $marks } 分，满分 { $count } 分
exercise-all-right = 全部正确。
exercise-changed = 上次检查后已有改动。
exercise-blank = 还有 { $count } 处未作答。
exercise-follows = 虚线框中的数不是正确值，但由前面的失误而来，不再扣分。
exercise-wrong = 不正确，也不属于常见失误。请根据前面的数重新计算。
exercise-rows-wrong = 这组权值使表中 { $count } 行的输出错误。
exercise-outside-hull = 该点不在 $d = { $class }$ 一类样本的凸包内。
exercise-wrong-choice = 请再看看两个凸包是否相交。
exercise-slip-missing-two = 漏掉了因子 2：输出为 ±1 时，$d − o$ 等于 ±2。
exercise-slip-missing-two-name = 漏掉因子 2
exercise-slip-threshold-sign = 阈值的符号错了：它的输入是 −1，不是 +1。
exercise-slip-threshold-sign-name = 阈值符号错
exercise-slip-sign-of-zero = $net = 0$ 时神经元兴奋，输出为 +1。
exercise-slip-sign-of-zero-name = sgn(0) 取值错
exercise-slip-stale-weights = 用了旧的权值，应使用上一步调整后的权值。
exercise-slip-stale-weights-name = 用了旧权值
exercise-slip-updated-weights = 用了已更新的输出层权值。隐层误差信号应使用本步调整前的权值。
exercise-slip-updated-weights-name = 用更新后的权值求误差信号
exercise-slip-reversed = 调整量的大小正确，但方向反了。
exercise-slip-reversed-name = 调整方向反了
exercise-slip-opposite-delta = 符号反了：本题中 $δ = ∂E/∂net$，所含因子是 $y − t$。
exercise-slip-opposite-delta-name = δ 符号错
exercise-slip-swapped-classes = 每个输出都与 $d$ 相反，两类弄反了。
exercise-slip-swapped-classes-name = 两类弄反
exercise-slip-no-rate = 漏乘了学习率 $η$。
exercise-slip-no-rate-name = 漏乘学习率
exercise-slip-fixed-threshold = 没有调整阈值。阈值和其他权值一样参与学习。
exercise-slip-fixed-threshold-name = 未调整阈值
exercise-slip-no-half = 结果是正确值的 2 倍：$E$ 中有系数 ½。
exercise-slip-no-half-name = 漏掉系数 ½
exercise-slip-no-slope = 漏乘了激活函数的导数 $φ′$。
exercise-slip-no-slope-name = 漏乘导数
exercise-slip-rounding = 小数位数不够，应保留 4 位。
exercise-slip-rounding-name = 小数位数不够

exercise-name = 姓名或学号
exercise-name-note = 题目由姓名或学号决定，请按老师的要求填写。大小写、空格和全半角不影响结果。
exercise-begin = 开始
exercise-not-you = 不是本人？
exercise-save-answers = 保存答案文件
exercise-open-answers = 打开答案文件
exercise-kept-here = 作答进度保存在本浏览器中。交作业时请提交答案文件。
exercise-kept-in-course = 各次检查中的最高分将记入课程，可以稍后继续作答。
exercise-not-kept = 浏览器无法在此保存作答进度，离开前请保存答案文件。
exercise-course-failed = 课程平台未能保存你的作答。请再次检查，或在离开前保存答案文件。
exercise-no-course = 未找到课程平台，成绩不会上报。
exercise-unreadable-progress = 无法打开已保存的作答，在此输入将覆盖它。{ $text }
exercise-edit = 返回教师页面
exercise-edit-note = 这道习题是在本浏览器中布置的，学生看不到这一行。
exercise-cannot-open = 无法打开这道习题

exercise-set-title = 习题设置
exercise-title = 标题
exercise-task = 作业说明
exercise-seed = 作业编号
exercise-seed-note = 换一个编号，每名学生的题目都会改变。
exercise-new-seed = 换个编号
exercise-share = 链接或嵌入
exercise-scorm = SCORM 1.2 课件包
exercise-packing = 正在生成课件包……
exercise-save = 保存习题文件
exercise-open = 打开习题文件
exercise-preview = 以学生身份试做
exercise-preview-name = 学生
exercise-sample-student = 张三
exercise-class-title = 纸质作业
exercise-class-list = 班级名单
exercise-class-note = 每行一名学生。粘贴多列时，题目由第一列决定。
exercise-class-held = 名单只保存在本标签页中，关闭即清除。
exercise-class-not-held = 此处无法保存名单，刷新后需重新粘贴。
exercise-class-count = 共 { $count } 名学生。
exercise-class-twice = “{ $text }”出现了不止一次，得到的题目相同。
exercise-class-line = 第 { $number } 行：{ $text }
exercise-print-sheets = 打印习题
exercise-print-keys = 打印答案
exercise-preparing = 正在生成页面……
exercise-key = 参考答案
exercise-key-note = 答案不唯一。
exercise-marking-title = 批改答案文件
exercise-add-files = 添加答案文件
exercise-marking-note = 选择或拖入学生的文件，成绩将根据其中的答案重新计算。
exercise-save-marks = 保存成绩为 CSV
exercise-clear-files = 清空
exercise-adopt = 切换到：{ $kind }，编号 { $text }
exercise-marks-title = 成绩
exercise-column-student = 学生
exercise-column-score = 百分制成绩
exercise-column-marks = 得分
exercise-column-out-of = 满分
exercise-column-slips = 失误
exercise-column-file = 文件
exercise-column-note = 备注
exercise-handed-in-twice = 该学生有多份文件。
exercise-more-files = 另有 { $count } 份，见 CSV。

exercise-too-long = 长度超过 { $limit } 个字符。
exercise-too-many = 一次最多处理 { $limit } 名学生。
exercise-no-name = 姓名或学号中须有文字或数字。
exercise-file-too-large = 文件超过 { $limit } kB，不是习题文件或答案文件。
exercise-not-utf8 = 文件不是 UTF-8 文本，不是习题文件或答案文件。
exercise-other-file = 这不是习题文件或答案文件。
exercise-newer-version = 它由较新版本的感知器实验室生成（格式 { $version }），请用新版本打开。
exercise-no-student = 这是习题文件，其中没有学生的答案。
exercise-other-exercise = 这是另一道习题的答案：{ $kind }，编号 { $text }。
exercise-other-student = 这是“{ $text }”的答案。
exercise-in-file = { $text }：{ $cause }
