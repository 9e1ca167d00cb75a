outcome-training = 正在训练：第 { $epoch } 轮（{ $percent }%）。
outcome-stopped = 已在第 { $epoch } 轮停止。
outcome-failed = 无法运行。
outcome-converged = 第 { $epoch } 轮收敛。
outcome-cycle = 陷入循环，周期为 { $period } 轮。
outcome-limit = 已达训练次数上限。
outcome-ended = 训练到第 { $step } 步，已达上限。
outcome-diverged = 第 { $step } 步发散。
outcome-solved = 已直接求解。
outcome-evaluated = 使用给定权值，不训练。

trend-growing = 误差在增大，最终为 { $error }。
trend-stuck = 误差停滞在 { $error }。
trend-falling = 误差仍在下降，最终为 { $error }。

advice-converged = 该轮无需任何修正，全部样本分类正确。
advice-target-met = 误差为 { $error }，已达到目标。
advice-cycle = 第 { $epoch } 轮结束时的权值与第 { $earlier } 轮开始时相同，同样的修正将无限重复。
advice-right-at-limit = 全部样本已分类正确，只是还差完整的一轮来确认。
advice-still-wrong = 仍有 { $count } 个样本分类错误。
advice-growing = 每一步都越过了极小点，请减小 $η$。
advice-stuck = 可换一组初始权值、调整 $η$ 或增加隐层单元。
advice-stuck-one-layer = 在此 $η$ 下，单层网络已难以做得更好。
advice-falling = 可增加训练轮数或增大 $η$。
advice-hebb = Hebb 规则没有停止条件，权值会不断增长。
advice-diverged = 每一步都越过极小点且越来越远，直至数值溢出。请减小 $η$ 或缩小输入的量级。
advice-diverged-unbounded = 权值不断增长直至溢出。请减小 $η$ 或减少训练轮数。
advice-twins = 有两个隐层单元的初始权值相同，所得修正也相同，因而**将始终保持一致**。请使用随机权值。
advice-tally = { $count } 个样本中有 { $right } 个正确。
advice-error = 误差 $E$ = { $error }。
