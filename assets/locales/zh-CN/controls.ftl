tip-with-key = { $tip }（{ $key }）
board-size = 棋盘边长
size-field = 边长
size-slider = 边长滑块
size-smaller = 减小边长
size-larger = 增大边长
size-advice = “解集”中的边长最大可到{ $largest }。
field-takes-range = 请输入{ $least }到{ $most }之间的整数。
field-takes-any = 请输入不小于{ $least }的整数，最多19位。

convention-by-row = 按行
convention-by-column = 按列
convention-from-1 = 从1起
convention-from-0 = 从0起
convention-help = 让放置顺序和编号方式与你的教材一致

start-empty = 从空棋盘开始
    .back = 回到空棋盘
start-random = 从随机棋盘开始
    .back = 回到随机棋盘
start-name = 起点：{ $current }
start-play = 从“摆棋”的棋盘副本开始
start-typed = 从输入的棋盘开始
start-textbook = 从教材的棋盘开始
start-puzzle = 从谜题的棋盘开始
start-moment = 从文件中的棋盘开始
start-copy = 复制“摆棋”的棋盘
    .help = 请先在“摆棋”中放置几个皇后

top-leave = 退出放映（Esc）
top-hide-panel = 隐藏右侧面板
top-show-panel = 显示右侧面板
edge-left = 左侧面板的边缘
edge-right = 右侧面板的边缘
stay-here = 留在这里
notice-dismiss = 知道了
work-time-left = 还需约{ $time }
