picture-title = { $size }棋盘
picture-of-board = 棋盘
picture-of-tree = 搜索树
picture-of-chart = 图表
picture-of-curve = 曲线
picture-of-list = 列表
picture-of-solutions = 解
picture-copy = 复制图片
picture-copied = 已复制图片。
picture-not-copied = 没有可复制的图片。
picture-undrawn = 无法绘制图片

picture-tree-title = { $strategy }：{ $board }
picture-tree-figures = { $is_finished ->
    [yes] 整个搜索
   *[no] { $steps }步之后
}：测试{ $tests }次，放置{ $placements }次，找到{ $solutions }个解。
picture-tree-path = 只展开了当前路径。
picture-tree-labels = 每个皇后都标有所在的{ column }。
picture-board = { $size }棋盘
picture-board-with-queens = { $size }棋盘（给定{ $queens }个皇后）
picture-board-with-blocked = { $size }棋盘（有{ $blocked }个禁放格）
picture-board-with-both = { $size }棋盘（给定{ $queens }个皇后，有{ $blocked }个禁放格）

sheet-of-all = { $source }：{ $count ->
    [1] 仅有的1
   *[other] 全部{ $count }
}个{ sheet-kind }
sheet-of-part = { $source }：{ $count }个{ sheet-kind }中的前{ $shown }个
sheet-is-full = 本页放不下更多了。
sheet-gave-up = 寻找更多的解耗时太久。
sheet-has-more = 还有更多，本页放不下。
sheet-of-first = { $source }：前{ $count }个{ sheet-kind }
sheet-by-family = 每个等价类取一个解，其余的可由它旋转、镜像得到。
sheet-in-order = 从{ top }往{ down }逐{ row }比较，按皇后所在的{ columns }排序。
sheet-as-listed = 按列表中的顺序排列。
sheet-kind = { $kind ->
    [families] 独立解
    [boards] 棋盘
   *[solutions] 解
}
sheet-partial = { $number } · 未摆满
sheet-wrong = { $number } · 错误
