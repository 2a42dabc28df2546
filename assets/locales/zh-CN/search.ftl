step-blocked = { $square }是禁放格。
step-attacked = { objection-attacked }
step-safe = { $square }是安全的。
step-placed = 在{ $square }放置皇后。
step-solution = 在{ $square }放置皇后，得到第{ $number }个解。
solution-listed = 从{ top }往{ down }，皇后所在的{ columns }依次是：{ $placement }。
step-goes-on = 搜索沿{ $row }继续。
step-used-up = { $row }已全部试完。
step-no-move = 没有皇后可以移动。
step-moved = { $row }的皇后从{ $from }移到{ $to }，移动后有{ attacking-pairs }。
step-random-board = { $is_restart ->
    [yes] 重启：在
   *[no] 在
}{ $has_givens ->
    [yes] 每个空{ row }
   *[no] 每一{ row }
}随机放置一个皇后，共有{ attacking-pairs }。
# An attacking pair is a 冲突. Their number is 冲突数, since 对数 would also mean a logarithm.
attacking-pairs = { $pairs }对冲突

step-empties-row = 在{ $square }放置皇后之后，{ $row }就没有格子可用了。
backtrack-for-more = 回溯：为了寻找更多的解，回退{ $square }的皇后。
backtrack-empty-domain = 回溯：{ $row }没有格子可用，所以回退{ $square }的皇后。
backtrack-none-safe = 回溯：{ $row }没有安全格子，所以回退{ $square }的皇后。
backtrack-all-tried = 回溯：{ $row }已没有格子可试，所以回退{ $square }的皇后。
dead-end-empty-domain = 死胡同：{ $row }的值域空了，所以这个皇后不能留下。
dead-end-none-safe = 死胡同：{ $row }没有安全格子。
dead-end-all-tried = 死胡同：{ $row }已没有可试的安全格子。
step-least-constraining = 这一格给各空{ rows }共留下{ $squares }个格子，本{ row }没试过的格子都不会留下更多。
step-gets-queen = 皇后就放在这里。

took-tests = 共测试{ $tests }次，放置{ $placements }次。
took-moves = 共移动{ $moves }次{ $restarts ->
    [0] {""}
   *[other] ，重启{ $restarts }次
}。
givens-attack = 给定的皇后互相攻击。
ending-conflict = 只有局部搜索能从这样的棋盘开始，而且每一{ row }必须恰好有一个皇后。
ending-found-one = 找到一个解：没有皇后受到攻击。
    .detail = 这个策略找到第一个解就停止。
ending-gave-up = 搜索没有找到解就放弃了。
    .detail = 这说明不了什么：解仍可能存在。
ending-local-minimum = 搜索卡在了局部极小值，还有{ attacking-pairs }。
    .detail = 任何移动都会使冲突更多。换个种子或允许重启，也许能走得更远。
ending-plateau = 搜索卡在了平台区，还有{ attacking-pairs }。
    .detail = 最好的移动也只能让冲突数持平。允许横向移动或重启，也许能走得更远。
ending-frontier-full = 搜索已停止：等待的棋盘超过了{ $limit }个。
    .detail = 这是它的上限。试试小一些的棋盘，或改用只需保存一个棋盘的回溯法。
position-has-no-solution = 这个局面无解。
ending-seen-ahead = 向前看就能发现，有一个空{ row }已没有格子可用。
ending-solved-already = 给定的皇后已经构成一个解。
    .detail = 没有哪一{ row }还需要搜索。
ending-all-found = 搜索结束：共有{ $solutions }个解。
ending-none-of-size = 搜索结束：{ $size }棋盘无解。
ending-none-of-position = 搜索结束：这个局面无解。

family-blind = 盲目搜索
family-looking-ahead = 前瞻搜索
family-local = 局部搜索
family-baseline = 对照基准
wanted-range = { $least }到{ $most }之间的{ $is_whole ->
    [yes] 整数
   *[no] 数
}
wanted-no-comma = 最后三位数字前不带逗号的数，如1500或1.5
counter-tests = 已测试的格子
counter-placements = 放置次数
counter-solutions = 找到的解
counter-moves = 移动次数
counter-pairs = 冲突数
setting-restarts = 重启次数
    .meaning = 允许重启的次数
setting-least-constraining = 最少约束值优先
    .meaning = 先试给各空{ rows }留下格子最多的那一格
setting-skip-idle-arcs = 跳过不起作用的弧
    .meaning = 只有删去了格子的弧才单独占一步

# The keywords of pseudo-code stay in English, as Chinese textbooks have them.
code-solve = 求解({ row }):
code-for-each-column = for { column } in { $first ->
    [0] 0到N-1
   *[other] 1到N
}:
code-for-each-option = for { column } in 值域:
code-if-safe = if 安全(行, 列):
code-place = 放置皇后
code-if-full = if 已摆满: 得到解
code-recurse = 求解(下一{ row })
code-take-back = 回退皇后
code-return = return
code-solution = 得到解
code-start-full = 从摆满的棋盘开始
code-while-attacked = while 还有冲突:
code-in-lcv-order = for { column } (按LCV顺序):
