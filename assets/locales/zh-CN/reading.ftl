# 行 is both a row of a board and a line of a text, so a numbered line is always 文本第…行.

reading-twice = { $reading }；{ $count }个显示了两次
reading-passed-over = { $reading }；略过{ $count }行文本
reading-ignored = { $reading }；忽略{ $count }行文本
count-of-boards = { $count }个棋盘
reading-one-notation = { count-of-boards }，写法为{ $notation }
reading-share = { $count }个写成{ $notation }
reading-several-notations = { count-of-boards }：{ $shares }

notation-list = { $by_column ->
    [yes] 各列的行号
   *[no] 各行的列号
}（从{ $base }起）
notation-numbered-list = 一个序号加上{ notation-list }
notation-digits = 用一串数字表示的{ notation-list }
notation-pairs = { $by_column ->
    [yes] (列, 行)
   *[no] (行, 列)
}坐标（从{ $base }起）
notation-mixed-pairs = 一个数从0起、另一个数从1起的坐标
notation-chess-squares = 国际象棋坐标
notation-grid = 用“{ $symbol }”表示皇后的网格
notation-numbered-grid = 皇后带编号的网格
notation-position-file = 局面文件
notation-puzzle-code = 谜题码
notation-param = CSPLib参数

refused-at-line = 文本第{ $line }行：{ $cause }
refused-no-board = 其中没有找到棋盘：要么程序没有找到，要么棋盘没有写成“2 4 1 3”这样的列表、由Q和点组成的网格、行列坐标、国际象棋坐标或FEN
refused-no-text = 无法作为文本读取。{ $why }
refused-skipped = 已跳过。{ $why }
refused-several-boards = 其中有多个棋盘，而局面只能是一个棋盘
refused-position-too-large = 其中的棋盘不能作为局面：它大于{ $largest }×{ $largest }
refused-queens-on-one-square = 其中的棋盘不能作为局面：有两个皇后在同一个格子上
refused-not-a-code = 谜题码应以 { $prefix } 开头
refused-newer-code = 这个谜题码是由更新版本的Queens生成的
refused-mistyped-code = 这个谜题码有误，请与原码逐个字符核对

advice-give-size = 请用“{ read-as }”或 --size 指定边长
advice-utf-8 = 请把输出保存为UTF-8（在Windows上，先在cmd中运行“chcp 65001”），或改用普通英文字母输出棋盘

line-off-board = { $is_huge ->
    [yes] 一个极大的数
   *[no] { $number }
}超出了棋盘：棋盘有{ $side }行，编号从{ $base }到{ $last }
line-mostly-off-board = 如果按这些数的个数确定棋盘边长，其中大多数都会超出棋盘
line-other-size = 这个棋盘的边长是{ $found }，而不是{ $wanted }
line-not-a-number = “{ $word }”不是行号或列号
line-not-a-square = “{ $word }”不是这个棋盘上的格子
line-empty-cell = 对应棋盘第{ $row }行的单元格是空的
line-bad-cell = 对应棋盘第{ $row }行的单元格中是“{ $word }”，而不是列号
line-cut-short = 列表被“...”截断了，请完整输出
line-unclosed = 有括号没有闭合，文本可能被截断了
line-ragged = 这一行有{ $width }个格子，而上面各行有{ $above }个
line-not-square = 从这里开始的棋盘宽{ $width }格，却有{ $rows }行
line-only-spaces = 这个棋盘用空格表示没有皇后的格子，无法数清
line-ragged-fen = 这个FEN有{ $side }行，但其中第{ $row }行有{ $width }个格子
line-other-piece = 这个FEN中的棋子“{ $piece }”不是皇后
line-which-queen = 无法确定这个棋盘上哪个符号是皇后；请用“{ read-as }”或 --queen 指定
line-named-queen-absent = 这个棋盘上有Q，却没有为皇后指定的符号
line-which-start = 无法确定第一个数是否属于棋盘；{ advice-give-size }
line-pair-or-list = 无法确定这是一个格子的坐标，还是含两个数的列表；{ advice-give-size }
line-which-way = 这里的每一行可能是一个棋盘，也可能是一个棋盘或几个并排棋盘中的一行；请在每个棋盘上方加上标题
line-growing = 这些列表像搜索过程那样逐渐变长，无法确定哪些是棋盘；请给其中一类加上标签
line-small-board = 夹在文字中的这么少的内容，不会被读作边长为{ $side }的棋盘；如果它确实是棋盘，{ advice-give-size }
line-garbled = 编码错误使这一行的符号变成了乱码；{ advice-utf-8 }
line-buried-position = 这是局面文件，但它前面有其他文本或数兆字节的填充内容
line-only-moves = 这些行只记录了皇后的放置和回退，后面没有棋盘；请输出棋盘本身
line-endless = 从这里起，同样的几行重复了数兆字节，且不构成棋盘
line-may-be-more = 这看起来是棋盘的后续部分或另一个棋盘，但无法读取；请改正或删除
line-left-over = 只读到了这一个格子，其他各行的写法都无法识别
line-not-understood = “{ $word }”看起来像棋盘或棋盘的一部分，但写法无法识别
line-bad-parameter = 应有一个边长n，以及名为blocks或init的坐标列表
line-too-large = 这个棋盘的边长超过了上限{ $largest }
line-too-wide = 这一行不是列表，而画出的棋盘最多只能宽{ $largest }格
line-too-long = 有一行或一段的长度超过了{ $megabytes } MB的上限

skipped-hidden = 它是隐藏的
skipped-left-by-a-system = 它是系统或其他程序留下的
skipped-broken-link = 这是失效的链接
skipped-link-to-folder = 这是指向文件夹的链接，请直接打开那个文件夹
skipped-device-or-pipe = 这是设备或管道，不是文件
skipped-source-code = 这是源代码，请先运行，再检查它的输出
skipped-archive = 这是压缩包，请先解压
skipped-not-plain-text = 这不是纯文本，请把程序的输出保存为文本文件
skipped-unreadable-folder = 无法读取此文件夹：{ $cause }

input-pasted = 粘贴的文本
    .title = { input-pasted }
input-example = 示例
    .title = { input-example }
