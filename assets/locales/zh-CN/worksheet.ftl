worksheet-command = 生成练习卷…
    .help = 把给全班做的题目连同答案保存为PDF

worksheet-dialog-title = 生成练习卷
worksheet-variants = 套数
worksheet-note = 种子相同，生成的练习卷就相同。练习卷采用“视图”菜单的设置：{ $convention }。
worksheet-nothing-asked = 请至少勾选一道题。
worksheet-summary = 题目{ $pages }页，后附答案{ $key_pages }页。

worksheet-title = Queens练习卷（第{ $number }套）
worksheet-key-title = 练习卷答案（第{ $number }套）
worksheet-name = 姓名：
worksheet-introduction = 皇后沿所在的行、列和对角线（两个方向的斜线）攻击。没有皇后攻击的格子是安全的。每一行都有一个皇后，且任意两个皇后互不攻击，这样的摆法就是一个解。格子记作（行，列）：行自上而下、列自左向右，均从{ $first }起编号。
worksheet-foot = 第{ $number }套 · 种子{ $seed } · { $size } · { $convention }

worksheet-judge = 下列摆法是不是解？
    .how = 请逐个判断。如果不是解，圈出两个互相攻击的皇后，并写明它们是在同一行、同一列还是同一对角线上。
worksheet-is-solution = 是否为解：
worksheet-why-not = 若不是，理由：
worksheet-puzzle = 完成谜题
    .how = 再画{ $queens }个皇后，使棋盘成为一个解。答案只有一种。带禁止标志的格子不能放皇后，但攻击可以穿过它。
worksheet-moves = 写出接下来的五步
    .how = 回溯法从{ top }往{ down }逐{ row }放置皇后，每一{ row }的格子从{ left }往{ right }试。每一步只做一件事：在下一个安全格子放置皇后；或者，如果这一{ row }已没有可试的安全格子，就回退（拿走）最后放置的皇后。回退之后，接着试该皇后原位置{ $fill ->
       *[rows] 右侧
        [columns] 下方
    }的格子。刚才的一步是在{ $square }放置皇后。请为每一步写出“放置”或“回退”，以及相应的格子。
worksheet-move-number = 第{ $number }步：
worksheet-tree = 画出4×4棋盘的搜索树
    .how = 用回溯法寻找4×4棋盘的所有解：从{ top }往{ down }逐{ row }放置皇后，每一{ row }的格子从{ left }往{ right }试。从圆点画起。每放置一个皇后，就画一个节点，标上它的{ column }号，并与前一{ row }皇后的节点相连（最{ top }边一{ row }的皇后与圆点相连）。在解旁标S，在死胡同（放置该皇后之后，下一{ row }没有安全格子）旁标X。小棋盘供打草稿用。
worksheet-climb = 数出冲突，找出最佳移动
    .how = 两个皇后在同一行、同一列或同一对角线上，就算一对冲突，中间隔着别的皇后也算。数一数共有几对冲突。一次移动是把一个皇后移到本{ row }的另一个格子。哪种移动留下的冲突最少？
worksheet-pairs-now = 现在的冲突数：
worksheet-best-from = 最佳移动的起点：
worksheet-best-to = 最佳移动的终点：
worksheet-pairs-after = 移动后的冲突数：

worksheet-yes = 是。
worksheet-no = 不是。
worksheet-queen-on = 在{ $square }放置皇后。
worksheet-place = 第{ $number }步：在{ $square }放置皇后。
worksheet-take-back = 第{ $number }步：回退{ $square }的皇后。
worksheet-board-after = 图中是走完这几步之后的棋盘。
worksheet-has-pairs = 这个棋盘有{ attacking-pairs }。
worksheet-best-is = 最佳移动是从{ $from }移到{ $to }，移动后有{ attacking-pairs }。
