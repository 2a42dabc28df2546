hill-climbing = 爬山法
    .summary = 从摆满的棋盘开始，每次让一个皇后在本{ row }内移动，总是选使冲突最少的那种移动。它很快，但常常卡住。
hill-climbing-counter = 已评估的移动
setting-sideways = 横向移动
    .meaning = 最多可连续横向移动（冲突数不变）的次数
setting-first-choice = 首选爬山法
    .meaning = 按随机顺序评估各种移动，一遇到更好的就采用

hill-climbing-code-weigh = 评估每种移动
hill-climbing-code-if-better = if 最好的有改进:
hill-climbing-code-make-move = 采用它
hill-climbing-code-if-equal = elif 持平且允许:
hill-climbing-code-move-sideways = 采用它: 横向移动
hill-climbing-code-if-restart-left = elif 还能重启:
hill-climbing-code-restart = 换一个随机棋盘
hill-climbing-code-stuck = else: 卡住
hill-climbing-code-weigh-first-choice = 按随机顺序评估移动
hill-climbing-code-if-better-first-choice = if 某种有改进:

hill-climbing-first-choice = 按随机顺序评估，到第{ $number }种移动才首次有改进：移动后剩{ attacking-pairs }，现在是{ $now }对。
    .detail = 就采用它，尽管可能还有更好的。
hill-climbing-weighed = 在{ $moves }种移动中，最好的{ $ties ->
    [1] 一种
   *[other] { $ties }种都
}会留下{ attacking-pairs }，现在是{ $now }对。
hill-climbing-goes-sideways = 冲突和现在一样多，所以这是横向移动。
hill-climbing-picks = 从中随机选一种。
hill-climbing-takes = 下一步就这样移动。
hill-climbing-plateau = 冲突和现在一样多：到了平台区，而且不能再横向移动了。
hill-climbing-local-minimum = 无论怎样移动都会变差：这是局部极小值。
hill-climbing-weighs-next = 接下来逐一评估各种移动，直到遇到更好的。
hill-climbing-went-sideways = 这是连续第{ $part }次横向移动，最多允许{ $whole }次。
hill-climbing-sideways = 上次改进后的横向移动

hill-climbing-occupied = 那里有皇后。请点击它要移到的格子。
hill-climbing-given = { $row }的皇后是给定的，不能移动。
hill-climbing-no-better = 那样移动后有{ attacking-pairs }，没有改进，而另一种移动有改进。
hill-climbing-not-best = 那样移动会留下{ attacking-pairs }，而另一种只留下{ $fewest }对。
