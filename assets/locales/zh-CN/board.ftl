legend-own-queen = 你的皇后
legend-fixed-queen = 固定皇后
legend-blocked = 禁放格
legend-given-queen = 给定的皇后
legend-found-queen = 找到的皇后
arrow-made = 箭头表示刚才的移动。
arrow-turned-down = 带叉号的箭头表示被拒绝的移动。
legend-attacked = 受攻击
legend-tested = 测试中
legend-safe = 安全
legend-ruled-out = 已排除
legend-tried = 已试过
legend-attacker = 攻击者
legend-conflict = 冲突
legend-deleted = 已删去
legend-looked-at = 正在考察
legend-checked-against = 用于对照
legend-dead-end = 死胡同
legend-fewest-pairs = 冲突最少
legend-fewest-attacks = 受攻击最少
legend-wrong-try = 答错处
numbers-are-domains = { $fill ->
    [columns] 每列下方
   *[rows] 每行右侧
}的数字是值域大小，已试过的格子也计算在内。
numbers-are-attackers = 数字表示有几个皇后攻击该格。
numbers-are-pairs = 数字表示把本{ row }的皇后移到该格后的冲突数。

square-and-states = { $square }：{ $states }
square-empty = 空
square-fixed-queen = 固定皇后
square-your-queen = 你的皇后
square-queen = 皇后
square-in-conflict = 有冲突
square-blocked = 禁放格
square-attacked = 受攻击
square-in-a-dead-end = 在死胡同中
square-tried = 已试过
square-marked = 已打叉
square-new-cross = 新叉号
square-ghost-queen = 皇后虚影
square-under-test = 测试中
square-passes-the-test = 通过测试
square-fails-the-test = 未通过测试
square-to-take-off = 应拿走
square-turned-down = 被拒绝

board-with-cursor = 棋盘，当前在{ $square }
board-without-cursor = { $size }棋盘

dots-board = 边长为{ $side }的棋盘。
dots-in-view = 第{ $top }至{ $bottom }行，第{ $left }至{ $right }列

gallery-name = { $kind ->
    [solution] 第{ $number }个解
    [family] 第{ $number }个等价类
    [sample] 第{ $number }个样本
   *[board] 第{ $number }个棋盘
}
gallery-unmarked = { $number } · 未批改
gallery-scroll = 滚动棋盘列表
