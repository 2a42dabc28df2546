compare-hardly-any = <1%
# A check is 判定, to keep it apart from the view 检查 and from 测试, the test of a square.
compare-checks = 判定次数
compare-placements-or-moves = 放置或移动次数
compare-share-solved = 成功率

compare-title = { $measure }随边长的变化
compare-axis-solved = 运行成功率（%）
compare-axis-logarithmic = { $measure }（对数刻度）
compare-running = 正在运行，边长{ $side }…
compare-dashed = 虚线表示依赖随机种子的策略，从种子{ $seed }起共运行{ $runs }次。
compare-defaults = 此处未列出的设置均为默认值。
compare-none-chosen = 尚未选择策略。
    .detail = 请在“策略…”中选择。
compare-by-checks = 各策略找到{ $to_all ->
    [yes] 全部解
   *[no] 一个解
}所需的判定次数。
    .detail = 虚线把失败的运行也计算在内。线条中断处表示没有一次运行成功。
compare-by-moves = 各策略找到{ $to_all ->
    [yes] 全部解
   *[no] 一个解
}所需的放置次数；局部搜索则为移动次数。
    .detail = 虚线是各次成功运行的平均值。线条中断处表示没有一次成功。
compare-by-share = 各策略的运行中，找到{ $to_all ->
    [yes] 全部解
   *[no] 一个解
}的比例。
    .detail = 实线表示的策略不含随机因素，只运行一次。

compare-setting = { $name } { $value }
compare-settings = { $list } · { $next }
compare-solved = 成功率
compare-to-first = 第一个解
compare-strategies = 策略…
compare-smallest = 最小边长
compare-largest = 最大边长
compare-runs = 运行次数
compare-log-scale = 对数刻度
compare-stops-at-first = 它找到第一个解就停止
compare-method = 一次判定就是看两个格子上的皇后是否互相攻击。每次运行最多判定{ $budget }次，各策略沿用左侧面板中的设置。
compare-table = 在{ $side }×{ $side }的{ $has_givens ->
    [yes] 起始
   *[no] 空
}棋盘上
compare-means = 平均{ $is_local ->
    [yes] 移动
   *[no] 放置
}次数：成功时{ $solved }，失败时{ $failed }。
compare-mean = 平均{ $is_local ->
    [yes] 移动
   *[no] 放置
}次数：{ $mean }。
compare-share = 运行{ $runs }次，成功率为{ $share }。
compare-over-budget = 超出限额
compare-none-exists = 无解
compare-cannot-start = 无法开始
compare-out-of-memory = 内存不足
compare-none-found = 未找到解
