arc-consistency = 弧一致性
    .summary = 在前向检验之后再运行AC-3：如果一个格子能攻击另一空{ row }剩下的所有格子，就把它删去。
arc-consistency-counter = 已检验的弧

arc-consistency-code-place = 放置皇后并剪枝
arc-consistency-code-queue-arcs = 所有弧入队
arc-consistency-code-while-arc-waits = while 队中有弧A→B:
arc-consistency-code-revise = 对照B修正A
arc-consistency-code-fail = if A为空: 失败
arc-consistency-code-requeue = if A缩小: 相关弧入队
arc-consistency-code-recurse = elif 可行: 求解(下一{ row })

arc-consistency-descends = 队列中已没有弧，且每个空{ row }都还有格子，所以搜索向{ down }进入{ $row }。
arc-consistency-waiting = 队列中有{ $arcs }条弧。
arc-consistency-queue-empty = 空
arc-consistency-queue = 队列
arc-consistency-queue-length = 等待中的弧
arc-consistency-idle = 队列中的{ $arcs }条弧都没有带来变化。
arc-consistency-supported = 弧“{ $row } → { $against }”：无论选{ $row }的哪个格子，{ $against }都还有格子可选。
arc-consistency-deleted = 弧“{ $row } → { $against }”：皇后放在{ $row }的第{ $columns }{ column }{ $count ->
    [1] 会使{ $against }无格可选，所以删去这一格
   *[other] 都会使{ $against }无格可选，所以删去这几格
}。{ $is_emptied ->
    [yes] 这样{ $row }就没有格子了。
   *[no] {""}
}
