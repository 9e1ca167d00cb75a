export-trace = 训练过程表
export-pictures = 图
export-network = 网络
export-paper = 打印
export-first = { $kind ->
    [rows] 起始行
   *[steps] 起始步
}
export-last = { $kind ->
    [rows] 结束行
   *[steps] 结束步
}
export-total = { $kind ->
    [rows] 共 { $total } 行
   *[steps] 共 { $total } 步
}
export-most = { $kind ->
    [rows] 每次最多 { $most } 行，其余请从第 { $next } 行开始。
   *[steps] 每次最多 { $most } 步，其余请从第 { $next } 步开始。
}
export-trace-digits = CSV 保留全部数位；Markdown 和 LaTeX 按页面显示的位数舍入。
export-picture = 将{ $text }存为 { $format }
export-no-pictures = 本页的面板中没有图。
export-picture-failed = 当前网页不允许浏览器生成 PNG，请改存 SVG。
export-moment = 要保存的权值
export-at-end = 训练结束时（第 { $step } 步之后）
export-at-step = 当前位置（第 { $step } 步之后）
export-weights = 权值（JSON）
export-numpy = NumPy 脚本
export-preview = 解题过程
export-paper-hint = 每一步的完整计算，可打印或存为 PDF。
export-preparing = 正在生成……
export-cancel = 取消

export-row = 样本
export-samples = 样本数
export-standardised = { $text } 已标准化
export-caption = 学习规则 { $rule } 的训练过程。表中权值为每步调整之后的值。
export-caption-outputs = 学习规则 { $rule } 下网络的输出。
export-rounded = 较长的数已舍入。
export-script-title = 由感知器实验室导出的网络，权值取第 { $step } 步之后的值。
export-script-exact = 使用精确分数，以免恰为 0 的净输入因舍入而改变。
export-script-floats = 可以是数，也可以是 "1/3" 这样的文本。
export-script-standardise = 按训练样本的均值和标准差进行标准化。
export-script-order = 逐项相加：在激活函数的间断点处，求和次序会影响结果。
export-script-layers = 各层的激活函数与权值：每个单元一行，如有 w0 则列在最前。
export-script-samples = 共 { $total } 个样本，以下是前 { $count } 个。

solution-title = 解题过程
solution-print = 打印
solution-given = 已知
solution-size = 共 { $rows } 个样本，每个样本有 { $inputs } 个输入。
solution-abridged = 网络较大时只列出所选单元的计算；每批样本较多时只列出第一个样本的计算。
solution-step = 第 { $step } 步（第 { $epoch } 轮）
solution-result = 结果
solution-weights = 第 { $step } 步之后的权值：
solution-figures = 打印时，其后附上页面在第 { $step } 步所显示的各图。
solution-moment = （第 { $step } 步）
