play-solved = 解出来了：{ $queens }个皇后互不攻击。
play-goal = 放置{ $side }个皇后，使它们互不攻击。
play-partial = 已放{ $queens }个皇后，共需{ $side }个，目前互不攻击。

found-first = 这是你在这个棋盘上找到的第一个解，而且全靠自己。
found-new-family = 这是你的第{ $number }个解，属于一个新的等价类。
found-image = 这是你新找到的解，可由你的第{ $number }个解{ $is_turned ->
    [yes] 旋转
   *[no] 镜像
}得到。
found-again = 你以前找到过它：这是你的第{ $number }个解。
found-with-help = 你使用了帮助，所以这个解不计入“{ found-by-you }”。
found-by-you = 你找到的解
found-solutions = 解
found-families = 独立解
found-name = 你的第{ $number }个解：{ $placement }
found-what-is-a-family = 一个解连同它旋转、镜像得到的解是一个等价类，算作一个独立解。

play-puzzle-has-no-solution = 这道谜题无解。
play-thinking = 正在思考…按Esc停止。
play-empty-lane = 死胡同：{ $lane }没有格子可用了。
play-ways-unknown = 还不知道能否摆完…
play-ways = 可以摆完，有{ $ways }种摆法。
play-ways-at-least = 可以摆完，至少有{ $ways }种摆法。
play-numbers = 数字表示有多少个解用到该格。
play-too-many-for-numbers = 解太多，无法按格子计数。
play-dead-end = 死胡同：无法摆完。
play-retreat = 死胡同。请拿走标出的{ $queens }个皇后{ $is_fewest ->
    [yes] ，不能再少了
   *[no] {""}
}。
play-nothing-fits = 没有哪个解符合这些固定皇后和禁放格。
play-unfinishable = 这个局面无法摆完。提示会指出该拿走哪个皇后。

play-many-pairs = 有{ $pairs }对皇后在同一行、同一列或同一对角线上，见红线。
play-how-to-edit = 点击格子即可修改。
play-supposing = 正在假设：现在摆上的内容可以保留，也可以一次全部回退。
play-fits-clues = 这些皇后符合所有线索。
play-look-for-another = 清空棋盘，再找一个解吧。
play-any-will-do = 这道谜题不止一个解，任何一个都可以。
play-how-to-place = 点击格子放置皇后，右键点击可以打叉。
play-no-safe-square = 没有安全格子了。请移动或拿走一个皇后。
play-how-to-move = 点击皇后可以拿走它，也可以把它拖到别的格子。
play-both-fixed = 两个都是固定皇后，只有编辑谜题才能把它们分开。
play-one-fixed = 固定皇后不能动。请移动或拿走你的皇后。
play-move-either = 请移动或拿走其中一个。
play-square-is-blocked = 那是禁放格，不能放皇后。
play-queen-is-fixed = 那个皇后是谜题的一部分，不能移动。
play-where-to-block = 要设置或取消禁放格，请用“{ menu-puzzle } > { puzzles-edit-copy }”。

play-copied-code = 已复制谜题码 { $code }
play-board-replaced = “摆棋”中原有的棋盘已被替换。
play-bring-back = 恢复原棋盘

legend-own-cross = 你的叉号
legend-supposed-cross = 假设的叉号
legend-new-cross = 新叉号
legend-supposed-queen = 假设的皇后
legend-hint-queen = 提示的皇后
legend-to-take-off = 应拿走

play-queen = 放置或拿走皇后
play-enter = 放置或拿走皇后，或者继续
play-suppose = 假设
    .help = 试放皇后和叉号，之后可以一次全部回退。这不算使用帮助
play-keep = 保留
    .help = 把假设的内容全部确定下来
play-take-back = 回退
    .help = 拿走假设的全部内容
play-cross-out = 给假设的格子打叉
play-mark = 打叉
play-block = 设置禁放格（编辑器中）
play-clear = 清空
    .help = 拿走你的皇后和叉号
play-turn = 旋转
    .help = 把局面顺时针旋转90度
play-mirror = 镜像
    .help = 左右翻转
play-copy-code = 复制谜题码
    .help = 记录这道谜题的一小串字符
play-hint = 提示
    .help = 每按一次多说一点，最后替你走这一步
play-solve = 求解
    .help = 显示摆完的棋盘
play-type = 输入棋盘
    .help = 验证写在纸上的摆法

aids = 辅助…
aids-warning = 这些功能会透露答案，所以用它们解出的都算使用了帮助。
play-show-attacked = 受攻击的格子
aid-can-finish = 能否摆完
aid-retreat = 应拿走的皇后
aid-through = 各格的解数
aid-watch = 观察后续求解过程
aid-solutions = 显示这些解

typed-heading = 验证摆法
typed-field = 摆法或谜题码
typed-example = 如 { $placement }
typed-enter-opens = 按Enter打开
typed-unreadable = 还无法识别为棋盘：{ $cause }。
typed-list = 按Enter打开这{ $boards }个棋盘的报告。
typed-not-a-number = 还无法识别为棋盘：“{ $word }”不是数字。
typed-no-board = 还无法识别为棋盘。
typed-solution = 这是一个解：{ $queens }个皇后互不攻击。
typed-puzzle = 这是{ $size }棋盘上的一道谜题。按Enter打开。
