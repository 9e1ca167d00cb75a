lesson-playground-lead = 选择数据，搭好网络，点击播放。随时暂停，即可在下方查看该步的演算。
lesson-playground-circle = 圆形
lesson-playground-circle-note = 网络中的每幅小图显示一个单元学到的内容。四条直线能围住这个圆，两条行吗？
lesson-playground-features = 选好特征
lesson-playground-features-note = 启用 $x_1^2$ 和 $x_2^2$ 后，不需要隐层也能分开。对异或数据，哪个特征有同样的作用？
lesson-playground-spiral = 双螺旋
lesson-playground-spiral-note = 只用 $x_1$ 和 $x_2$，三个隐层配合 Adam 算法，几百轮即可分开双螺旋。
lesson-playground-overfitting = 过拟合
lesson-playground-overfitting-note = 样本少、噪声大而权值多：训练损失下降，测试损失却上升。先保留本次曲线，再试试 L2 正则化。
lesson-playground-classes = 四分类
lesson-playground-classes-note = softmax 为每一类设一个输出单元，输出最大者获胜。混淆矩阵显示哪些类容易混淆。
lesson-playground-curve = 曲线拟合
lesson-playground-curve-note = 每个隐层单元贡献一处弯曲，输出单元将它们加权求和。改用 ReLU，曲线就变成折线。
lesson-playground-letters = 字母识别
lesson-playground-letters-note = 每个输出单元的 35 个权值画成一幅图像：蓝色像素支持该字母，橙色像素反对。
lesson-playground-xor = 异或真值表
lesson-playground-xor-note = 两个隐层单元能学会异或，但并非任何初始权值都行。可用下方的参数扫描找出哪些初始权值能够成功。

playground-epochs-per-second = { $count } 轮/秒
playground-full-speed = 全速
playground-place = 第 **{ $epoch }** 轮 · 第 { $step } 步
playground-playing = 训练将持续到暂停为止。中途可以改变 $η$，训练从当前权值继续。
playground-paused = 点击**播放**开始训练，或点击**单步**训练一批样本。
playground-catching-up = 正在训练到刚才显示的那一步……
playground-growing = 已暂停。训练损失**正在增大**，请减小 $η$。
playground-level = 已暂停。训练损失已**趋于平稳**。若仍然偏大，可改变 $η$、增加单元或换用其他特征。
playground-falling = 已暂停。训练损失**仍在下降**。
playground-pause-to-read = 暂停后查看
playground-rate-first = 起初 $η$ = { $rate }
playground-rate-from = 第 { $step } 步起为 { $rate }
playground-rate-reset = 从头使用 $η$ = { $rate }
playground-rate-throughout = 这是一次新的训练，从头使用 η = { $rate }。

playground-tuning = 训练设置
playground-activation = 隐层激活函数
playground-mixed = 各层不同
playground-optimizer = 优化算法
playground-plain = 梯度下降
playground-momentum = 动量法 { $momentum }
playground-l1 = L1 正则化
playground-l2 = L2 正则化
playground-batch = 批大小
playground-batch-all = 全部
playground-init = 权值初始化
playground-init-small = 小随机数
playground-init-xavier = Xavier
playground-init-he = He
playground-init-typed = 手动输入
playground-redraw = 重新初始化
playground-epochs = 训练轮数
playground-endless = 不限
playground-target = 停止误差
playground-target-hint = 各训练样本的损失之和 E 不大于此值时，训练停止。

playground-data = 数据
playground-classification = 分类
playground-regression = 回归
playground-set-circle = 圆形数据
playground-set-xor = 异或数据
playground-set-gaussian = 两个高斯分布
playground-set-spiral = 螺旋数据
playground-set-moons = 双月
playground-set-blobs = 多类数据
playground-set-letters = 字母点阵
playground-set-plane = 斜平面
playground-set-bumps = 高斯峰谷
playground-set-sine = 正弦曲线
playground-set-parabola = 抛物线
playground-set-square-wave = 方波
playground-paint = 手绘样本
playground-own-table = 自定义样本
playground-test-share = 测试集比例
playground-noise = 噪声
playground-count = 样本数
playground-classes = 类别数
playground-fewer-classes = 减少一类
playground-more-classes = 增加一类
playground-split = 训练样本 { $training } 个，测试样本 { $test } 个。
playground-regenerate = 重新生成
playground-resplit = 重新划分
playground-import = 导入数据…
playground-test-row = 测试

playground-features = 特征
playground-feature = 特征 { $text }
playground-hidden-layers = 隐层数
playground-add-layer = 增加一个隐层
playground-remove-layer = 减少一个隐层
playground-unit = { $layer }第 { $number } 个单元
playground-network-key = 蓝色为正，橙色或虚线为负。连线越粗，权值的绝对值越大。
playground-shows-output = 该单元在输入平面上的输出。
playground-shows-curve = 该单元的输出随输入变化的曲线。
playground-shows-weights = 该单元的权值，每个像素对应一个。
playground-shows-answer = 该单元对画板上字母的输出。
playground-freeze-hint = 点击权值，可将其冻结在初始值。
playground-freeze = 冻结 { $name }，当前为 { $value }

playground-show-test = 显示测试样本
playground-discrete = 输出离散化
playground-brush = 画笔
playground-loss = 损失
playground-loss-axis = 每个样本的平均 E
playground-training-loss = 训练损失
playground-test-loss = 测试损失
playground-pin = 保留本次曲线
playground-pinned = 保留的曲线（{ $text }）：最终为 { $loss }
playground-tally = { $count } 个训练样本中有 { $right } 个正确。
playground-scores = 评价指标
playground-accuracy = { $part ->
    [test] 测试集
   *[training] 训练集
}准确率
playground-right-of = { $count } 个中 { $right } 个正确
playground-explained = { $part ->
    [test] 测试集
   *[training] 训练集
} $R^2$
playground-explained-hint = 决定系数 $R^2$ 是期望输出的方差中能由网络解释的比例。1 表示完全拟合，0 表示与直接取均值无异。
playground-confusion = 混淆矩阵
playground-confusion-key = 混淆矩阵：真实 ↓，预测 →
playground-confusion-of = 混淆矩阵统计的样本
playground-tie = 并列
playground-training-set = 训练集
playground-test-set = 测试集

playground-letters = 识别结果
playground-pad = 字母画板
playground-pixel = 第 { $row } 行第 { $column } 列
playground-pad-hint = 点击像素画一个字母，或从下方选一个样本。
playground-reads = 网络识别为
playground-clear = 清空
playground-read-as = { $wanted }，识别为 { $given }

playground-sweeps = 参数扫描
playground-sweep-rate = 收敛轮数与 η
playground-sweep-weights = 两个初始权值
playground-sweep-starts = 1000 次随机初始化
playground-sweep-hint = 一次训练成功可能只是运气。参数扫描每次换一个 $η$ 或一组初始权值，反复训练这个网络，每次训练画一个点。
playground-sweep-epochs = 每次训练轮数
playground-sweep-progress = 扫描进度
playground-sweep-tally = { $done } 次训练中有 **{ $solved } 次（{ $share }）**成功。
playground-goal-converge = 成功指在 { $epochs } 轮内收敛。
playground-goal-accuracy = 成功指 { $epochs } 轮后训练集准确率达到 { $percent }%。
playground-goal-fit = 成功指 { $epochs } 轮后能解释 { $percent }% 的方差。
playground-sweep-outdated = 这是修改设置之前的扫描结果。再点一次上方的按钮可重新扫描。
playground-sweep-click = 点击一个点，即可打开那次训练。
playground-weight-across = 横轴的权值
playground-weight-up = 纵轴的权值
playground-epochs-needed = 所需轮数
playground-key-solved = 成功
playground-key-unsolved = 未成功
playground-key-diverged = 发散
playground-key-shade = 颜色越深，结果越好。
playground-run = 扫描中的某次训练
playground-open-run = 打开这次训练
playground-run-waiting = { $text }：尚未训练。
playground-run-diverged = { $text }：发散。
playground-run-unsolved = { $text }：未成功，E = { $error }。
playground-run-solved = { $text }：成功，E = { $error }。
playground-run-solved-in = { $text }：第 { $epochs } 轮成功。

update-l1 = L1 正则项为 $λ_1·sgn(w)$。
update-l2 = L2 正则项为 $λ_2·w$。
update-frozen = 冻结权值的 $g$ 乘以 0。
in-force-adam = Adam：$ΔW = −ηm′/(√v′ + ε)$
in-force-gradient = $ΔW = −ηg$
in-force-l1 = L1 $λ_1$ = { $strength }
in-force-l2 = L2 $λ_2$ = { $strength }
in-force-frozen-weights = 冻结 { $count } 个权值
in-force-rate-changes = $η$ 改变 { $count } 次
in-force-test = 留出 { $count } 个测试样本
