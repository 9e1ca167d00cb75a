features-title = 基函数
features-name = 基函数 { $number }
features-add = 添加基函数
features-remove = 删除基函数 { $number }
features-hint = 可使用 { $inputs ->
    [1] x
   *[other] x1 至 x{ $inputs }
}、+ − * / ^、sin、cos、exp、abs 和 pi。
