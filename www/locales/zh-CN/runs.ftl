runs-title = 同一起点，不同学习率
runs-show = 对比的内容
runs-rate = 第 { $number } 组的 η
runs-open = 打开
runs-open-rate = 打开 η = { $rate } 的训练过程
runs-describe = η = { $rate } 的训练过程。{ $outcome }
runs-level = 误差稳定在 { $error }。
runs-training = 正在训练……
runs-stopped = 已停止。
runs-start = 初始位置
runs-on-the-way = 中间位置
runs-end = 最终位置
