lesson-topologies-lead = 同样的神经元一旦连成回路，就能振荡、竞争和记忆。
lesson-topologies-text =
    在**前馈网络**中，信号单向传递，输出只取决于输入。若加入从输出到输入的**反馈**、**层内互连**，或者让各单元**全互连**，输出就还与网络过去的状态有关。

    设时间按节拍推进。每一拍，所有单元都根据上一拍的输出同步更新：

    $y_i(t + 1) = f(Σw_ij y_j(t) + Σv_ik x_k − T_i)$

    网络的状态只有有限种，而每个状态又唯一确定下一个状态，所以必有某个状态重复出现。此后网络或者保持不变，即到达**不动点**；或者周而复始，即进入**极限环**。
lesson-topologies-key =
    $t$：时间，以节拍计
    $x_k$：第 $k$ 个外部输入，保持不变
    $y_i$：单元 $i$ 的输出
    $w_ij$、$v_ik$：单元 $j$、输入 $k$ 到单元 $i$ 的权值
    $T_i$：单元 $i$ 的阈值
    $f$：$net ≥ 0$ 时取 1，否则取 0（全互连网络中取 −1）
lesson-topologies-oscillator = 让反馈产生振荡
lesson-topologies-oscillator-note = 逐拍推进：输入始终不变，状态却每 4 拍重复一次。把一个输入改为 0，网络便稳定下来。
lesson-topologies-rivals = 让两个单元相互竞争
lesson-topologies-rivals-note = 起初两个单元都兴奋，随后 $y_1$ 抑制了 $y_2$。把权值 −0.4 改为 −1，双方势均力敌，便同步振荡起来。
lesson-topologies-memory = 回忆存储的模式
lesson-topologies-memory-note = 权值中存储着模式 $(+1, +1, −1, −1)$。初始状态的 $y_2$ 有误，一拍之后即被纠正。若把 $y_3$ 也取反，网络将进入极限环。

wiring-title = 连接方式
wiring-forward = 前馈
wiring-feedback = 输出反馈
wiring-lateral = 层内互连
wiring-full = 全互连
wiring-forward-text = 每层只向下一层传递信号，每过一拍就有一层稳定下来。这个网络实现的是异或。
wiring-feedback-text = 输出 $y_3$ 反馈到输入层的 $y_1$ 和 $y_2$，对它们起抑制作用。
wiring-lateral-text = 同一层中的 $y_1$ 与 $y_2$ 相互抑制，称为侧抑制。
wiring-full-text = 任意两个单元之间都有连接，Hopfield 网络即属此类。初始状态就是网络的输入。
wiring-describe = 网络的连接图，其权值和各时刻的状态见表格。
wiring-tick = 下一拍
wiring-time = $t$ = { $tick }
wiring-start = 初始状态
wiring-going = 尚未出现重复的状态，请点击**下一拍**。
wiring-fixed = **到达不动点。**从 $t$ = { $tick } 起，状态不再改变。
wiring-cycle = **进入周期为 { $period } 的极限环。**$t$ = { $tick } 时的状态与 $t$ = { $earlier } 时相同。
wiring-states = 各时刻的状态
wiring-states-note = 每一行的净输入决定下一行的输出。
wiring-weights-note = 列为起点，行为终点
wiring-weight = { $from } 到 { $to } 的权值
wiring-threshold = { $unit } 的阈值
