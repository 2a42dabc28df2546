solutions-count = 仍要计数
    .help = 重新启动后，只要“解集”显示这个棋盘，计数就会继续
solutions-stop-counting = 停止计数
solutions-another = 换一个解
    .help = 随机另找一个解
solutions-leave-large-board = 返回列表

solutions-relative = 同一等价类中的另一个解。
solutions-out-of-order = 这个解不是按顺序找到的。
solutions-sampled = 随机样本中的第{ $number }个，不分先后。
solutions-family = { $members ->
    [1] 无论怎样旋转或镜像，它都保持不变。
   *[other] 经过旋转和镜像，可得到下面这{ $members }个解。
}
# $solution and $family are "7 / 92" or a bare "7", so they cannot stand inside 第…个.
solutions-number = 解的序号：{ $solution }。
solutions-number-in-family = 解的序号：{ $solution }；所属等价类：{ $family }。
solutions-family-number = 等价类序号：{ $family }。
solutions-family-shown-by = 等价类序号：{ $family }；代表解：{ $solution }。
solutions-one-moment = 请稍候…
solutions-drawing = 正在随机抽取解…
solutions-on-the-way = 正在查找第{ $number }个…
    .detail = 目前已数到第{ $reached }个。按Esc停在这里。
solutions-large = 随机找到的一个解，有{ $queens }个皇后。
    .detail = 每个点是一个皇后。滚动可缩放，拖动可平移。
solutions-first-too-far = 按顺序找第一个解需要等待太久。
solutions-next-too-far = 按顺序找下一个解需要等待太久。
solutions-try-random = “随机”在任何棋盘上都很快。
solutions-looking = 正在按顺序寻找第一个解…
    .detail = 在这么大的棋盘上，这可能要很久。用“随机”会很快。
solutions-none-with-conflict = 没有哪个解能同时包含这些皇后。
solutions-none-of-size = { $size }棋盘无解。
    .detail = 只有边长为2和3的棋盘无解。
solutions-none-of-position = 提示会告诉你回退一个皇后是否有用。

solutions-counting-size = 正在统计{ $size }棋盘的解
boards-unreadable = 无法读取这些棋盘：{ $cause }。
solutions-checkpoint-warning = 这项计数的检查点：{ $warning }。
solutions-checkpoint-unusable = 重新启动后，这项计数不会继续。它的检查点保持原样：{ $cause }。

totals-progress = 正在计数
totals-time-left = 正在统计{ $of_families ->
    [yes] 独立解
   *[no] 解
}的个数：还需约{ $time }。
totals-counting = 正在统计{ $of_families ->
    [yes] 独立解
   *[no] 解
}的个数…
totals-too-slow = 在本机精确计数大约需要{ $time }。
totals-stopped = 你停止了对{ $of_families ->
    [yes] 独立解
   *[no] 解
}的计数。
# These words stand on a line of their own under the figure, so they do not start with a measure word.
totals-unit = { $of_families ->
    [yes] 独立解的个数
   *[no] 解的个数
}
totals-estimate = 约{ $amount }
    .unit = 解的个数（估计值）
totals-not-counted = { $of_families ->
    [yes] 独立解
   *[no] 解
}：未计数
totals-spoken = { $unit }：{ $figure }

solutions-sample = 随机样本
    .detail = 棋盘这么大时，按顺序求解已不现实。
solutions-in-order = 按顺序
solutions-so-far = 目前{ $count }个
solutions-fundamental = 每个等价类各取一个解，就是书上所说的独立解。
solutions-go-to = 跳到指定序号
    .field = 序号
solutions-image = 对称解 { $columns }

solutions-too-large = 这么大的棋盘，解多得无法计数或列出，这里只给出一个。
solutions-closer = 放大查看
    .how = 点击或滚动可放大，拖动可平移，右键点击可重新看到整个棋盘。
    .from-afar = 缩小查看时，只画出均匀抽取的一部分皇后。
