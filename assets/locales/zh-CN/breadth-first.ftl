breadth-first = 广度优先搜索
    .summary = 先把每个未摆满的棋盘都扩展一{ row }，再开始下一{ row }。它从不回溯，但必须保存所有这些棋盘：等待的棋盘超过100万个时就会停止。

breadth-first-code-start-queue = 队列 = [空棋盘]
breadth-first-code-while-waiting = while 队中有棋盘:
breadth-first-code-take-oldest = 取出最早的棋盘
breadth-first-code-copy = 复制并添一个皇后
breadth-first-code-queue-copy = else: 副本入队

breadth-first-next-board = 这是从队列中取出的下一个棋盘，还有{ $boards }个在等待。
breadth-first-waiting = 队列中有{ $boards }个棋盘在等待。
breadth-first-copied = 复制棋盘，在副本的{ $square }放置皇后。
    .detail = 副本加入队列，现在有{ $boards }个棋盘在等待。
breadth-first-waiting-with = 等待中（{ $queens }个皇后）
breadth-first-largest = 队列最大长度
breadth-first-limit = 上限
breadth-first-objection = 广度优先搜索从不回退皇后。
