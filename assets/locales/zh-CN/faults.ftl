fault-not-found = 没有该文件或目录
fault-not-permitted = 权限不足
fault-disk-full = 设备上没有剩余空间
fault-no-folder = 它所在的文件夹不存在
fault-folder = 这是一个文件夹
fault-read-only = 该文件是只读的
fault-stream = 这是管道或设备，不是文件
fault-held = 它正被其他程序占用，或者你无权修改
fault-too-large = 它的大小超过了{ $limit }的上限
fault-size = 棋盘边长必须在1到{ $largest }之间，不能是{ $size }
fault-off-board = 第{ $row }行第{ $column }列不在边长为{ $size }的棋盘上
fault-queen-on-blocked = 第{ $row }行第{ $column }列不能既有皇后又是禁放格
fault-damaged = 内容已损坏：{ $detail }
fault-other-format = 它的格式是{ $found }，而不是{ $expected }
fault-newer = 它的版本是{ $found }，而当前的Queens最高只能读取版本{ $known }；请用更新的Queens打开
fault-too-large-to-draw = { $format }格式要画出每个格子，而边长为{ $side }的棋盘有{ $squares }个格子；边长超过{ $largest }时，请使用 columns、algebraic、fen 或 csv
fault-cancelled = 操作已取消
checkpoint-unread = 无法读取：{ $cause }
checkpoint-in-use = 另一项计数正在使用它
checkpoint-other-position = 它属于其他边长或局面
checkpoint-other-kind = 它属于{ $is_unique ->
    [yes] 使用了
   *[no] 未使用
} --unique 的计数
checkpoint-other-part = 它属于第{ $part }部分
checkpoint-other-method = 它属于计数方法“{ $found }”，而当前版本用的是“{ $wanted }”；请用开始这项计数的版本来完成它
checkpoint-unwritten = 无法写入：{ $cause }。计数仍在继续，但一旦停止，从现在起的进度就会丢失
checkpoint-former-parts = 它由较早的版本创建，该版本划分各部分的方式不同。它的结果只能与同样由该版本开始的部分相加
