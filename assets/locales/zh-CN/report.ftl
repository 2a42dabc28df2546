# A bug has no subject of its own: it follows 如果程序. 首行 and 末行 stay right when rows count from 0.

bug-same-list = 为每个解保存的都是同一个列表，而不是它的副本
bug-one-square-too-many = 多试了一{ column }
bug-queens-never-cleared = 从不把皇后从它输出的棋盘上拿走
bug-grid-never-cleared = 把每个解都画在同一个网格上，而且从不清空
bug-no-falling-diagonal = 没有检查从左上到右下的对角线
bug-no-rising-diagonal = 没有检查从右上到左下的对角线
bug-no-diagonals = 没有检查对角线
bug-no-columns = 没有检查皇后是否同{ columns }
bug-skips-first-row = 在测试时没有检查首{ row }
bug-skips-previous-row = 在测试时没有检查紧邻的前一{ row }
bug-previous-row-only = 在测试时只检查紧邻的前一{ row }
bug-diagonals-skip-first-row = 在扫描两条对角线时都漏掉了首{ row }
bug-diagonal-skips-first-column = 在扫描一条对角线时漏掉了首{ column }
bug-diagonal-skips-last-column = 在扫描一条对角线时漏掉了末{ column }
bug-diagonals-skip-outer-columns = 在扫描两条对角线时漏掉了首{ column }和末{ column }
bug-diagonal-skips-first-row-and-column = 在向左上方扫描对角线时漏掉了首行和首列
bug-stops-early = 的递归提前一{ row }终止
bug-stops-early-with-first-column = 的递归提前一{ row }终止，并把最后一个皇后留在首{ column }

diagnosis-one-board = 如果程序{ $bug }，最先输出的恰好就是这个棋盘。
diagnosis-boards = 如果程序{ $bug }，输出的恰好就是这些棋盘。
diagnosis-unused-square = 如果程序从不尝试{ $square }，输出的恰好就是这些棋盘。
diagnosis-also = 如果程序{ $bug }，输出也是一样的。
diagnosis-unused-square-evidence = 遗漏的解在该格都有皇后，而输出的解在该格都没有。
diagnosis-first-wrong = 最先出错的是第{ $board }个棋盘（文本第{ $line }行）。
remedy-copy-the-list = 只要保存列表的副本，就能留住每个解。
remedy-clear-the-square = 只要在回退皇后时清空它的格子，就能改正。
remedy-new-grid = 只要每个解都用一个新网格，就能改正。
remedy-fill-the-last-line = 只要搜索继续到{ $last }，就能把它摆满。
remedy-test-pair = 测试{ $later }时，只要检查{ $earlier }的皇后，就能发现这个冲突。
remedy-end-at-the-edge = 只要循环到{ $last }为止，就不会超出棋盘，除非边长本来就应是{ $size }。

wrong-off-board = { $square }超出了棋盘，棋盘的编号是从{ $first }到{ $last }
wrong-far-off-board = 一个极大的数超出了棋盘，棋盘的编号是从{ $first }到{ $last }
wrong-two-queens = { $square }有两个皇后
wrong-conflicts = { $conflict }，这是{ $pairs }对冲突之一
wrong-no-queen = 它没有皇后
wrong-too-few-queens = 它应有{ $side }个皇后，却只有{ $queens }个，第{ $rows }行没有皇后
wrong-size = 它的边长是{ $side }，而给定局面的边长是{ $wanted }
wrong-lacks-given = 它缺少{ $square }给定的皇后
wrong-on-blocked = 它在{ $square }放了皇后，而那是禁放格

finding-ignores-position = 第{ $board }个棋盘（文本第{ $line }行）不符合给定局面：{ $fault }。
finding-wrong = 第{ $board }个棋盘（文本第{ $line }行）不是解：{ $fault }。
finding-repeat = 第{ $board }个棋盘（文本第{ $line }行）与第{ $original }个重复。
finding-same-family = 第{ $board }个棋盘（文本第{ $line }行）与第{ $original }个属于同一等价类。
finding-alike = 后面还有{ $count }个棋盘也是如此。
finding-more-wrong = 另有{ $wrong }个错误的棋盘。
finding-more-repeats = 另有{ $repeats }个重复的棋盘。
finding-more-of-both = 另有{ $wrong }个错误的棋盘和{ $repeats }个重复的棋盘。

coverage-uncounted = 边长{ $size }：有{ $found }个不同的{ $counts_families ->
    [yes] 独立解
   *[no] 解
}。棋盘太大，无法算出总数，所以不能认定列表完整。
coverage-no-solution = 边长{ $size }：无解，所以没有遗漏。
coverage-of-families = 边长{ $size }：共{ $total }个独立解，列出了{ $found }个。
coverage-of-solutions = 边长{ $size }：共{ $total }个解，列出了{ $found }个。
coverage-of-all = 边长{ $size }：共{ $total }个，列出了{ $found }个。
coverage-none-missing = 没有遗漏。
coverage-one-per-family = 它们恰好是每个等价类各一个。
coverage-first-missing = 遗漏了{ $count }个，最前面的是：
coverage-missing = 遗漏了以下{ $count }个：
coverage-legend = 每个解都从上往下给出各行的列号。

task-one = 一个解
task-all = 全部解
task-families = 每个等价类一个解
task-of-size = { $wanted }（{ $size }×{ $size }）
task-of-sizes = { $wanted }（{ $least }到{ $most }的每种边长）
task-sizes-refused = 请给出一个边长（如8）或一个从小到大的范围（如4-8），取值在1到{ $largest }之间
task-passed = 已通过。任务要求：{ $task }。
task-failed = 未通过。任务要求：{ $task }。

warning-lookalikes = 文本第{ $lines }行的数字被当作了普通的数，而不是棋盘。
warning-cut-at-start = 文本开头被截断了：文本第{ $line }行不完整的棋盘不作批改。
warning-cut-at-end = 文本被截断了：文本第{ $line }行不完整的内容不作批改。
warning-other-total = 文本第{ $line }行给出的总数是{ $total }，但文本中有{ $boards }个棋盘。
warning-hopeless-position = 批改所依据的局面无解。
warning-only-the-last = 只有最后一个棋盘是解。如果其余的是搜索的中间过程，请把任务设为“一个解”：--task one。
warning-perhaps-blocked = 如果“{ $symbol }”表示禁放格，请用“{ read-as }”或 --blocked '{ $symbol }' 指明。

summary-none-wrong = 没有错误的棋盘。
summary-working = 前面的{ $count }个棋盘是中间过程，不作批改。
summary-other-sizes = 其他边长的{ $count }个棋盘不作批改。
summary-nothing-to-print = 没有解可以输出。
summary-one-right = { $is_last ->
    [yes] 最后一个棋盘
   *[no] 这个棋盘
}是解。
summary-one-wrong = { $is_last ->
    [yes] 最后一个棋盘
   *[no] 这个棋盘
}不是{ $of_position ->
    [yes] 给定局面的解
   *[no] 解
}。
summary-all-right = { $boards }个棋盘都是解。
summary-all-wrong = { $boards }个棋盘都不是{ $of_position ->
    [yes] 给定局面的解
   *[no] 解
}。
summary-some-wrong = { $boards }个棋盘中有{ $wrong }个不是{ $of_position ->
    [yes] 给定局面的解
   *[no] 解
}。
summary-one-other-size = 边长不一致：给定局面的边长是{ $wanted }，而棋盘的边长是{ $size }。
summary-some-other-sizes = 边长不一致：给定局面的边长是{ $wanted }，而有{ $count }个棋盘与它不同。
summary-repeated-families = { $boards }个棋盘中有{ $count }个的等价类已经出现过。
summary-repeats = { $boards }个棋盘中有{ $count }个是重复的。
summary-missing-families = 遗漏了{ $count }个独立解。
summary-missing-solutions = 遗漏了{ $count }个解。
summary-one-per-family = 每个等价类只列出了一个解。
summary-uncounted = 棋盘太大，无法算出应有的总数。
summary-only-other-sizes = 没有一个棋盘的边长符合任务要求。
summary-absent-sizes = 没有边长为{ $sizes }的棋盘。
summary-many-absent-sizes = 有{ $count }种边长没有棋盘，最前面的是{ $sizes }。

doubt-unread = 文本第{ $line }行看起来像棋盘或棋盘的一部分，但未能读取。
doubt-several-unread = 文本第{ $line }行和另外至少{ $count }行看起来像棋盘或棋盘的一部分，但未能读取。
doubt-answer-cut-short = 文本第{ $cut_line }行被截断了，所以文本第{ $line }行的棋盘未必是最终答案。
doubt-denied = 文本第{ $line }行似乎在说无解，所以它前面的棋盘未必是答案。
doubt-garbled = 编码错误使文本第{ $line }行的棋盘出现了乱码。为保证读取无误，{ advice-utf-8 }。
doubt-stray = 从文本第{ $line }行开始的内容与其他棋盘不像，可能不是棋盘。
doubt-may-be-the-start = 文本第{ $line }行的棋盘可能只是搜索的起点，而不是答案。
doubt-same-queen-lacking = 文本第{ $line }行的棋盘缺少一个皇后，而同样边长的其他棋盘也都没有这个皇后。可能是漏读了，也可能边长不对。
doubt-unused-numbers = 文本第{ $line }行除了已读取的数，剩下的数还够组成一个棋盘。
doubt-may-be-one-grid = 从文本第{ $line }行起的列表可能是同一个网格的各行。
doubt-may-be-several = 文本第{ $line }行的棋盘各行完全相同，每一行可能各是一个棋盘。
doubt-may-be-shown-twice = 每个棋盘都用两种写法出现了两次，如文本第{ $line }行的棋盘。这可能是有意的。
doubt-other-reading = 按当前的读取方式，文本第{ $line }行的棋盘是错的；换一种方式读，它就是对的。

settle-either-flag = { $one } 或 { $other }
settle-with-flags = 要解决这个疑问，请加上 { $flags } 重新检查
settle-ignore-like = 忽略与其中第一行同类的行
settle-size = 边长是{ $size }
settle-base = 这是从{ $base }起编号的列表
settle-by-column = 数字按{ $by_column ->
    [yes] 列
   *[no] 行
}的顺序给出
settle-queen = 皇后是“{ $symbol }”
settle-ignore-all = 忽略所有这些行
settle-ignore-line = 忽略文本第{ $line }行
settle-ignore-lines = 忽略文本第{ $first }至{ $last }行

report-unsure = 存疑：这份文本可能被误读，所以不下结论。
report-heading = { $name }：{ $reading }。
report-position = 批改依据以下局面：
report-skipped = { $name }：已跳过。{ $why }。
report-unreadable = { $name }：无法读取：{ $cause }。

mark-result = { $result ->
    [unsure] 存疑
    [passed] 通过
    [complete] 完整
    [correct] 正确
    [failed] 未通过
    [wrong] 错误
    [unreadable] 无法读取
   *[skipped] 已跳过
}
mark-disagreement = 各文件的结果不一致：一个是“{ $one }”，另一个是“{ $other }”。
mark-by-hand = 手动评为{ $has_passed ->
    [yes] 通过
   *[no] 未通过
}。
mark-of-student = { $name }：{ mark-result }。{ $note }
mark-what-to-hand-in = 请把程序的输出保存为纯文本文件后提交。
