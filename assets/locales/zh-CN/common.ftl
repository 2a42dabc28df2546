# No space stands between Chinese and a number or a name, since an argument may begin or end with either.
# Flags, commands, paths and codes do get spaces, so that they can be copied.

language-name = 简体中文

row = { $fill ->
   *[rows] 行
    [columns] 列
}
rows = { row }
column = { $fill ->
   *[rows] 列
    [columns] 行
}
columns = { column }
top = { $fill ->
   *[rows] 上
    [columns] 左
}
left = { $fill ->
   *[rows] 左
    [columns] 上
}
above = { $fill ->
   *[rows] 上方
    [columns] 左侧
}
below = { $fill ->
   *[rows] 下方
    [columns] 右侧
}
down = { $fill ->
   *[rows] 下
    [columns] 右
}
# Chinese names both ends of a direction, so "left" needs its opposite.
right = { $fill ->
   *[rows] 右
    [columns] 下
}
convention-name = 按{ row }，从{ $first }起

line = { $line ->
    [row] 行
    [column] 列
   *[diagonal] 对角线
}
name-of-line = 第{ $mark }{ line }
name-of-square = 第{ $row }行第{ $column }列
name-of-chess-square = { $square }格
name-of-queen = { $place }的皇后
name-of-chess-queen = { $square }格的皇后
conflict = { $places ->
    [squares] { $one }格和{ $other }格
    [columns] 第{ $one }列和第{ $other }列
   *[rows] 第{ $one }行和第{ $other }行
}的皇后沿{ $line ->
    [diagonal] 对角线
   *[other] { name-of-line }
}互相攻击

two-sentences = { $first }{ $next }
list-goes-on = { $list }、{ $next }
list-ends = { $list }和{ $last }
as-sentence = { $clause }。
name-and-value = { $name }：{ $value }

part-of-whole = { $part } / { $whole }
percent = { $percent }%
# 万 is 10^4, 亿 is 10^8 and 万亿 is 10^12.
amount-large = { $power ->
    [6] { $tens }0万
    [7] { $tens }00万
    [8] { $ones }亿
    [9] { $tens }亿
    [10] { $tens }0亿
    [11] { $tens }00亿
    [12] { $ones }万亿
    [13] { $tens }万亿
   *[14] { $tens }0万亿
}
amount-scientific = { $digits } × 10{ $power }
amount-bytes = { $amount }字节
time-span = { $count }{ $unit ->
    [years] 年
    [days] 天
    [hours] 小时
    [minutes] 分钟
   *[seconds] 秒
}

cancel = 取消
close = 关闭
