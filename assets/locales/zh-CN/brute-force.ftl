brute-force = 暴力搜索
    .summary = 不管是否受攻击，依次在每{ row }的每个格子上放置皇后，摆满后才判断对错。由此可以看出回溯法省了多少工夫。
brute-force-counter = 已判断的棋盘

brute-force-code-if-not-full = if 未摆满:
brute-force-code-judge = elif 没有冲突:

brute-force-not-judged = 棋盘摆满之前不作任何判断。
brute-force-fails = 在{ $square }放置皇后，棋盘摆满了，但不是解。
    .detail = { $one }和{ $other }的皇后互相攻击。
brute-force-taken-back = 回退{ $square }的皇后。
brute-force-took = 共放置{ $placements }次。
