lesson-history-lead = 回顾百年间的重要思想。点击任一条目，即可进入相应的一课动手实验。
lesson-history-text =
    机器要具有智能，应当依靠规则推理，模仿大脑的结构，还是在环境中行动？三种回答形成了人工智能的三大学派。神经网络属于其中的**连接主义**。

    神经网络的研究经历了兴起、低潮和复兴。20 世纪 50 年代末，感知器的出现使人们寄予厚望。1969 年，Minsky 和 Papert 证明了它的局限性，此后研究陷入十余年的低潮。

    然而，他们的结论针对的是**不含隐层**的网络。当时缺少的是训练隐层单元的方法，反向传播算法解决了这一问题。
lesson-history-key =
    AI：人工智能
    LMS：最小均方
    ART：自适应共振理论
    BP：反向传播
lesson-history-setback = 回顾兴起、低潮与复兴
lesson-history-setback-note = 先打开 1969 年的条目，看单个神经元为何学不会异或；再打开 1986 年的条目，看隐层如何学会它。这一方法早在 12 年前就已写入一篇博士论文。
lesson-history-supervised = 梳理有监督学习的脉络
lesson-history-supervised-note = 这些规则的权值调整量都正比于误差与输入的乘积，区别在于采用何种误差。
lesson-history-unsupervised = 梳理无监督学习的脉络
lesson-history-unsupervised-note = 这些规则都不需要期望输出。它们源于同一个思想：同时兴奋的神经元之间，连接会得到加强。

history-timeline = 大事记
thread-all = 全部
thread-supervised = 有监督学习
thread-unsupervised = 无监督学习
thread-setback = 低潮与复兴
history-1890 = James：联想的基本原理
history-1890-text = 曾经同时活动的两个脑过程，其中一个再现时易于引起另一个。
history-1943 = McCulloch 和 Pitts：M-P 模型
history-1943-text = 第一个神经元数学模型，由它组成的网络能实现逻辑运算。
history-1949 = Hebb：突触学习规则
history-1949-text = 一个神经元反复参与激发另一个，二者间的突触便会增强。
history-1956 = 达特茅斯会议：“人工智能”得名
history-1956-text = 人工智能成为一门学科，早期研究以逻辑推理为主。
history-1957 = Rosenblatt：感知器
history-1957-text = 阈值单元能够从错误中学习，从而完成分类。
history-1960 = Widrow 和 Hoff：Adaline 与 LMS 算法
history-1960-text = 自适应线性单元通过减小平方误差进行学习。
history-1969 = Minsky 和 Papert：感知器的局限性
history-1969-text = 不含隐层的网络连异或问题也无法解决。
history-1974 = Werbos：多层网络的梯度计算
history-1974-text = 在博士论文中提出反向传播的思想，但当时未受重视。
history-1976 = Grossberg：自适应共振理论（ART）
history-1976-text = 借助竞争与反馈，在学习新类别的同时保留已有的记忆。
history-1982 = Hopfield：全互连网络与联想记忆
history-1982-text = 网络状态沿能量下降的方向演化，最终到达所存储的模式。
history-1986 = Rumelhart、Hinton 和 Williams：BP 算法
history-1986-text = 隐层单元能够学到有用的特征，神经网络研究由此复兴。
history-footnote = * 有些课件把 Hebb 规则记为 1944 年，Widrow 的工作记为 1962 年，ART 记为 1974 年。此处以论著发表的年份为准。

history-schools = 人工智能的三大学派
history-schools-list =
    {""}**符号主义**：智能是按规则对符号进行操作，如逻辑推理和专家系统。
    {""}**连接主义**：智能产生于大量简单单元及其相互连接。
    {""}**行为主义**：智能体现为感知与行动，在适应环境的过程中形成。
history-computational = 计算智能
history-computational-list =
    {""}**神经网络**：模仿大脑，从样本中学习。
    {""}**进化计算**：模仿生物进化，通过变异与选择进行搜索。
    {""}**模糊逻辑**：用隶属度描述不精确的概念，并据此推理。
history-learning = 两类学习方式
history-learning-list =
    {""}**有监督学习**：每个输入都给定期望输出，根据误差调整权值。
    {""}**无监督学习**：只给定输入，由网络自行发现其中的规律。
