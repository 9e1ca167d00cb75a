lesson-least-squares-title = 最小二乘法
lesson-least-squares-lead = 点击**添加基函数**或拖动样本点，最优拟合随即更新。
lesson-least-squares-text =
    具有 $c$ 个线性输出的单层网络，不必直接以 $x$ 为输入。取一组**基函数** $u_j(x)$，其中 $u_0 = −1$，则第 $k$ 个输出为 $y_k = Σ_j w_kj u_j(x)$。对全部样本和全部输出求和，得误差函数

    $E = ½ΣΣ(y − t)^2$

    梯度为零时 $E$ 最小。将每个样本的基函数值和期望输出分别写成 $U$ 和 $T$ 的一行，便得到**正规方程** $U^[T]UW^T = U^[T]T$，无需迭代即可解出

    $W^T = (U^[T]U)^[−1]U^[T]T$

    最优的 $W$ 总是存在的；但只有当 $U$ 的各列线性无关时，逆矩阵才存在，解才唯一。
lesson-least-squares-wave = 换一组基函数拟合波形
lesson-least-squares-wave-note = 曲线虽然弯曲，对权值而言仍是线性的。把 $u_2$ 改为 x^2，再添加一个基函数，比较误差。点击图中空白处可添加样本。
lesson-least-squares-singular = 让逆矩阵不存在
lesson-least-squares-singular-note = $u_3 = u_1 + u_2$ 没有带来新的信息，三者的权值可以此消彼长而曲线不变。删除 $u_3$，逆矩阵重新出现，而 $E$ 不变。
lesson-least-squares-classes = 用三个输出作分类
lesson-least-squares-classes-note = 每一类对应 $T$ 的一列：本类样本取 1，其余取 0。三个输出共用同一个逆矩阵。某个输出大于 0.5 的区域就是该类的判决域。
lesson-least-squares-key =
    $U$：每个样本占一行 $(u_0, u_1, …)$
    $T$：**期望输出矩阵**，每个样本占一行。本课的 $T$ 不是阈值，阈值为 $w_k0$；上标 T 表示转置
    $W$：权值矩阵，$c$ 个输出各占一行
    $y$、$t$：实际输出与期望输出

lesson-hebb-title = Hebb 规则与 LMS
lesson-hebb-lead = 这几种规则都把输入向量的某个倍数加到权向量上。点击**单步**（›）观察。
lesson-hebb-text =
    Hebb（1949）提出：若连接两端的神经元同时兴奋，该连接就得到加强，即

    $ΔW = ηoX$

    这一规则不需要教师信号，但也没有停止条件，权值会无限增长。若以 $d$ 代替 $o$，则可记忆给定的样本对。

    Widrow 和 Hoff（1960）按偏差的大小来训练**线性单元**（$o = net$），这就是**最小均方**（LMS）规则：

    $ΔW = η(d − o)X$

    它与感知器学习规则形式相同，但沿平方误差下降的方向调整，即使分类已经正确也继续修正。**在线** LMS 每输入一个样本就更新一次；**批量** LMS 则先把全部样本的修正量相加，再作更新。
lesson-hebb-lms = 用 LMS 逐步拟合直线
lesson-hebb-lms-note = 每一步都把直线拉向圈出的样本，偏差越大，拉得越多。没有一条直线能同时通过四个点，所以调整永不停止。
lesson-hebb-hover = 批量收敛，在线徘徊
lesson-hebb-hover-note = 各样本把权值拉向不同的方向，所以在线 LMS 在最小二乘解附近徘徊。改选**批量**，轨迹就收敛到该解。把 $η$ 减半，在线轨迹的徘徊范围随之缩小。
lesson-hebb-limit = 找出导致发散的 $η$
lesson-hebb-limit-note = 沿最陡的方向，每次批量更新都使权值与极小点的偏差乘以 $1 − ηλ_[max]$。当 $η > 2/λ_[max]$ 时，该因子小于 −1。再试试**略低于上限**。
lesson-hebb-key =
    $X$、$W$：输入向量与权向量；$T$：阈值，即 $x_0 = −1$ 的权值
    $o$、$d$：实际输出与期望输出；线性单元的 $δ = d − o$
    $W*$：最小二乘解，即曲面上标出的极小点
    $λ_[max]$：$U^[T]U$ 的最大特征值，$U$ 的各行为各样本的 $X$

lesson-gradient-descent-title = 梯度下降法
lesson-gradient-descent-lead = 在曲面上任选一点作为起点，再点击**播放**。
lesson-gradient-descent-text =
    每一组权值都对应一个误差，因此 $E$ 是权值空间上的一张曲面。本课第一幅图是它的等高线，对应的线性单元只有阈值 $T$ 和一个权值。

    误差的**梯度** $∇E$ 垂直于等高线，指向误差上升最快的方向。梯度下降法反复沿其反方向调整权值：

    $Δw = −η∇E$

    线性单元的 $E$ 是**凸函数**，曲面呈碗状，只要 $η$ 足够小，从任何起点都能到达碗底。有隐层时 $E$ 一般非凸，最终落入哪个低谷取决于起点。

    若再利用曲率 $H$，就得到**牛顿法**，其每步的修正量为 $−H^[−1]∇E$。
lesson-gradient-descent-steps = 步长过小、适中与过大
lesson-gradient-descent-steps-note = $η$ = 0.01 时下降缓慢，100 步仍未到达碗底。点击**适中**，再点击**过大**：轨迹在谷的两侧来回跳跃，越跳越高。
lesson-gradient-descent-valleys = 非凸的误差曲面
lesson-gradient-descent-valleys-note = 一个 S 型隐层单元就造成了两个低谷。从这个起点出发会落入**局部极小点**，$E$ ≈ 2.5。点击左上方，可到达更深的低谷，$E$ ≈ 1.7。
lesson-gradient-descent-newton = 与牛顿步比较
lesson-gradient-descent-newton-note = 梯度步垂直于等高线，并不指向碗底；牛顿步则直指碗底，代价是要对 $H$ 求逆。再到非凸曲面上勾选**牛顿步**，比较二者的方向。
lesson-gradient-descent-key =
    $E = ½Σ(y − t)^2$：全部样本的误差，$y$ 为实际输出，$t$ 为期望输出
    $T$：本课中为阈值，即 $x_0 = −1$ 的权值
    $∇E$：由各 $∂E/∂w$ 组成的梯度；$H$：二阶偏导数矩阵（Hessian 矩阵）
    $η$：步长，即学习率
    $λ_[max]$：最大曲率，即 $H$ 的最大特征值

lesson-backprop-title = 反向传播
lesson-backprop-lead = 点击**下一阶段**，跟随一个样本前向传播，再看误差如何反向传播。
lesson-backprop-text =
    梯度下降法需要每个权值的 $∂E/∂w$，但隐层单元没有期望输出。利用链式法则，可以逐层求出这些偏导数。

    首先作**前向传播**，求出隐层的 $a$、$z$ 和输出层的 $b$、$y$；然后作**反向传播**，依次求各单元的 $δ$：

    $δ_k^(2) = φ′(b_k)·∂E/∂y_k$

    $δ_j^(1) = φ′(a_j)·Σ_k δ_k^(2)w_kj^(2)$

    最后用连接末端的 $δ$ 和始端的信号 $z$ **更新权值**：

    $Δw = −ηΣδz$

    式中对全部样本求和；**在线**方式则每输入一个样本就更新一次。把某个权值向两侧稍作扰动并比较误差，即可检验所得的偏导数。
lesson-backprop-xor = 学会异或
lesson-backprop-xor-note = 点击**播放**。经过一段很长的平坦区后，两条隐层分界线逐渐分开，把一类样本夹在中间。点击**随机**换一组初始权值，约九成能够成功。
lesson-backprop-twins = 让初始权值全部相等
lesson-backprop-twins-note = 两个隐层单元每一步得到的 $δ$ 都相同，两条分界线始终重合，而一条直线无法实现异或。把 $z_1$ 的 $w_1$ 改为 1，即可打破对称。
lesson-backprop-trapped = 陷入局部极小点
lesson-backprop-trapped-note = 一个隐层单元只能拟合一段斜坡，这里它选中了左侧较小的一段。无论以哪两个权值作图，任何微小改动都会使 $E$ 增大。点击**随机**，几乎总能找到更好的拟合。
lesson-backprop-key =
    $a_j$、$z_j = φ(a_j)$：隐层单元 $j$ 的净输入与输出；更新第一层时，$z$ 即输入 $x$
    $b_k$、$y_k = φ(b_k)$、$t_k$：输出单元 $k$ 的净输入、实际输出与期望输出
    $E = ½Σ(y − t)^2$，故 $∂E/∂y_k = y_k − t_k$
    $φ$：激活函数。单极性 S 型函数满足 $φ′ = φ(1 − φ)$
    $w_kj^(2)$：单元 $j$ 到第 2 层单元 $k$ 的权值
    $T$：本课中为阈值，即常数输入 −1 的权值
