backtracking = 回溯法
    .summary = 从{ top }往{ down }逐{ row }放置皇后。某一{ row }没有安全格子时，就回退上一个皇后。

backtracking-code-recurse = else: 求解(下一{ row })

backtracking-descends = 搜索向{ down }进入{ $row }。
