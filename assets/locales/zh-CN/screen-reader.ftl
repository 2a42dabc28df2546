command-go-to-board = 转到棋盘
command-read-board = 朗读棋盘

spoken-view = 当前视图：{ $view }。
spoken-solution = 第{ $number }个解：{ $columns }。
spoken-no-board = 当前没有显示棋盘。
spoken-queens = { $count ->
    [0] { $size }棋盘上没有皇后。
   *[other] { $size }棋盘上有{ $count }个皇后。
}
spoken-first-queens = 以下是前{ $count }个。

list-of-boards = 棋盘列表
list-of-days = 当月日期
list-of-family = 此等价类中的棋盘
list-of-findings = 问题列表
list-of-games = 未完成的谜题
list-of-headings = 表头
list-of-rungs = 关卡列表
list-of-students = 学生列表

choice-of-view = 五个视图
choice-of-panel = 右侧面板的选项卡
choice-of-report-page = 报告的选项卡
choice-of-theme = 颜色主题
choice-of-fill = 放置顺序
choice-of-first-number = 起始编号
choice-of-direction = 列表的方向
choice-of-tool = 编辑工具
choice-of-measure = 比较指标
choice-of-goal = 搜索目标
choice-of-solutions = 解的范围
choice-of-extent = 解的数量
choice-of-format = 文件格式
choice-of-topic = 绘制内容
choice-of-tree-extent = 搜索树的绘制范围
choice-of-tone = 图片颜色
choice-of-paper = 纸张大小
choice-of-form = 讲义形式
choice-of-companion = 棋盘旁显示的内容
choice-of-pace = 动画速度
choice-of-mark = 该学生的成绩
