table-workbook = 这是工作簿或压缩包，不是文本表格。请另存为 CSV，或直接粘贴单元格。
table-too-large = 文件超过了 { $limit } MB 的上限。
table-misfit = 文件内容不符合 { $text } 编码。请选择保存时所用的编码：中文 Windows 下 Excel 保存的普通 CSV 是 GB18030，西文 Windows 下是 Windows-1252。
table-damaged = 文件标记为 { $text } 编码，但部分字节不符合该编码。请重新保存，或直接粘贴单元格。
table-unknown-encoding = 没有名为“{ $text }”的编码。
table-empty = 内容为空，没有可读取的表格。
table-no-rows = 表格只有表头，没有数据行。
table-open-quote = 第 { $row } 行有一个引号没有闭合。
table-too-many-rows = 表格超过了 { $limit } 行的上限。
table-too-many-columns = 第 { $row } 行超过了 { $limit } 列的上限。
table-too-many-cells = 表格超过了 { $limit } 个单元格的上限。
table-short-header = 第 { $row } 行的表头有 { $count } 格，下面各行却有 { $cells } 格。可能缺少列名，也可能数字中含有分隔符。
table-ambiguous = 第 { $row } 行第 { $column } 列：“{ $text }”中的符号既可能是小数点，也可能是千位分隔符。请指明小数点用的是圆点还是逗号。
table-long-row = 第 { $row } 行有 { $count } 格，而表格只有 { $expected } 列。
table-empty-cell = 第 { $row } 行第 { $column } 列（{ $name }）：单元格为空。
table-not-a-number = 第 { $row } 行第 { $column } 列（{ $name }）：“{ $text }”不是数字。
table-no-inputs = 请至少选择一个数值列作为输入。
table-too-many-inputs = 最多只能选择 { $limit } 列作为输入。
table-no-good-rows = 没有一行同时具备全部数值输入和期望输出。
table-one-class = “{ $text }”列只有一个类别。请另选一列作为期望输出。
table-too-many-classes = “{ $text }”列的类别超过 { $limit } 个。请另选一列，或按数值拟合。
table-too-many-values = { $rows } 行、每行 { $columns } 个输入与期望输出，超过了 { $limit } 个数值的上限。请减少输入。

import-open = 打开文件
import-drop = 也可将 CSV 或 TSV 文件拖到此处，或在下方粘贴单元格
import-paste = 粘贴单元格
import-placeholder = 从电子表格粘贴，或每行输入一个样本
import-limits = 最多 { $rows } 行、{ $size } MB。数据只在浏览器内处理，不会上传。
import-pasted = 粘贴的单元格
import-reading = 正在读取……
import-encoding = 编码
import-read-as = 按 { $text } 读取
import-separator = 分隔符
import-separator-name = { $separator ->
    [Tab] 制表符
    [Semicolon] 分号
    [Comma] 逗号
    [AnyComma] 全角逗号
    [Bar] 竖线
   *[Spaces] 空格
}
import-automatic = 自动
import-decimal = 小数点
import-point = 圆点作小数点
import-comma = 逗号作小数点
import-header = 首行为列名
import-no-header = 按无表头读取
import-size = { $rows } 行，{ $columns } 列
import-skipped = 已跳过表格上方的 { $count } 行
import-preview = 表格预览
import-row = 行号
import-columns = 显示的列
import-role = { $text }的用途
import-input = 输入
import-target = 期望输出
import-unused = 不使用
import-target-is = 期望输出是
import-as-classes = 类别
import-as-values = 待拟合的数值
import-class = { $text }（{ $count }）
import-more = 另有 { $count } 个
import-lookalikes = 标签 { $text } 很相似，但仍作为两个类别。
import-drop-rows = 舍弃这 { $count } 行
import-standardise = 将输入标准化
import-keep = 保留当前的网络与训练设置
import-apply = 导入 { $count } 行
import-mend = 请修改文件，或舍弃这些行。
import-done = 已导入 { $count } 行。
import-dropped = 舍弃了 { $count } 行。
import-network = 现用 Adam 训练一个 { $shape } 网络。
import-held-out = 其中 { $count } 行留作测试。

data-standardised = 按训练样本的均值和标准差计算：
data-too-large = 此表太大，链接中放不下。如需分享或保存，请在“分享”中将实验存为文件。
data-other-classes = 其他类别
data-class = 类别
