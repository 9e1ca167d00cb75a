share-title = 分享
share-heading = 标题
share-task = 任务说明
share-panels = 显示的面板
share-setups = 示例按钮
share-locks = 锁定（不可修改）
share-lock = { $part ->
    [data] 数据
    [network] 网络
    [weights] 权值
    [rate] 学习率
   *[rule] 学习规则
}
share-language = 语言
share-own-language = 跟随读者
share-at-step = 打开时停在第 { $step } 步
share-preview = 学生看到的页面

share-link = 链接
share-link-copy = 复制链接
share-iframe = iframe 代码（用于教学平台）
share-iframe-copy = 复制 iframe 代码
share-script = 脚本代码（用于自建网页）
share-script-copy = 复制脚本代码
share-script-note = 请把 perceptron-lab.js 放在第一行所写的位置。
share-copy = 复制
share-copied = 已复制。
share-selected = 已选中，请按 Ctrl+C 或 ⌘C。
share-try = 测试链接
share-packing = 正在压缩……
share-too-large = 实验太大，无法生成链接或代码，请改为下载文件。
share-long-link = 链接长达 { $count } 个字符，可能被邮件或聊天软件截断，发送文件更稳妥。
share-unstarted = 感知器实验室尚未启动：需要加载其脚本、启用 JavaScript，并使用较新的浏览器。

share-address = 网站地址
share-no-address = 需要先填写网站的网址。
share-address-needed = 请填写学生能访问的感知器实验室网址，或把离线网页发给学生。
share-address-local = 此地址只能在本机打开。请填写学生能访问的网址，或把离线网页发给学生。
share-address-guessed = 链接指向脚本所在的文件夹，而不是本页面。只有整个网站都在该处时才能打开，请先测试链接。

share-code = 链接的二维码
share-enlarge = 放大
share-back = 返回
share-save-code = 保存
share-no-code = 链接太长，无法生成二维码。请缩短任务说明或减少数据。
share-no-code-for-file = 手机无法打开本机上的文件。生成二维码需要网站的网址。

share-save-page = 下载离线网页
share-save-file = 下载实验文件
share-open-file = 打开文件…
share-files-note = 离线网页无需联网。
share-no-script = perceptron-lab.js 未能加载，无法生成离线网页。请检查网络，并确认该文件与网站在同一文件夹中。

share-cut-off = 链接不完整或已损坏。请复制完整的链接，或请对方重新发送。
share-too-long = 链接解压后超过了 { $limit } MB。请改用实验文件。
share-bad-file = 文件未能打开。{ $text }
share-not-text = 它不是实验文件，或未按 UTF-8 编码保存。
share-locked-file = 本页面有锁定的内容，不能用文件替换当前实验。
share-locked = { $part ->
    [data] 此操作会改变数据，而数据已锁定。
    [network] 此操作会改变网络，而网络已锁定。
    [weights] 此操作会改变权值，而权值已锁定。
    [rate] 此操作会改变学习率，而学习率已锁定。
   *[rule] 此操作会改变学习规则或其约定，而它们已锁定。
}
share-reset = 恢复为发布时的实验
