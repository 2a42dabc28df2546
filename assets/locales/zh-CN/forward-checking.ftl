forward-checking = 前向检验
    .summary = 会向前看的回溯法：记下每个空{ row }还剩的格子（即它的值域），只要有一{ row }没有格子了，就立即回退。

forward-checking-code-prune = 对其他值域剪枝
forward-checking-code-if-none-empty = elif 值域都不为空:

forward-checking-descends = 每个空{ row }都还有格子，所以搜索向{ down }进入{ $row }。
