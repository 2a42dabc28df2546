check-read-as-help = 查看文本的读取方式，也可以更改
check-show-class = 返回班级
check-close-help = 关闭当前的文本或班级
check-save-table = 保存表格…
    .help = 把全班成绩存为CSV，供电子表格使用
check-save-report = 保存报告…
    .help = 把这份文本的报告存为文本文件
check-save-all-reports = 保存全部报告…
    .help = 每名学生一份报告，便于发还
check-copy-report = 复制报告
    .help = 复制这份文本的报告
check-next-file = 下一个文件
check-previous-file = 上一个文件
check-example = 查看示例
    .help = 一个带有常见错误的程序的输出

check-marking-files = 正在批改文件
check-replace = 替换班级
    .question = 要替换当前班级吗？
check-discard = 关闭班级
    .question = 要关闭当前班级吗？
check-nothing-to-mark = 没有可批改的内容
    .detail = 该文件夹中没有文件。
check-closed-oldest = “检查”最多同时打开{ $count }份文本，因此关闭了“{ $name }”。
check-unsaved-corrections = 你调整了班级的批改，之后还没有保存表格，这些调整将会丢失。用“检查”中的“{ check-save-table }”可以保存成绩。
check-quit = 仍要退出
    .question = 不保存表格就退出吗？
check-copied-report = 已复制报告。

check-unreadable = 无法读取这份文本。
check-not-in-list = 列表中没有它。
check-board-in-doubt = 这是读到的第{ $number }个棋盘（共{ $total }个）。
    .detail = 请与文本中相应的几行对照。
check-board-unmarked = 第{ $number }个棋盘（共{ $total }个）不作批改。
    .detail = 它{ $is_solution ->
        [yes] 是一个解，但
       *[no] 不是解，不过
    }与任务无关。
check-board-right = 第{ $number }个棋盘（共{ $total }个）是一个解。
    .detail = 它有{ $count }个皇后，互不攻击。
check-board-ignores-position = 第{ $number }个棋盘（共{ $total }个）不符合给定局面。
check-board-wrong = 第{ $number }个棋盘（共{ $total }个）不是解。
check-missing = 一个遗漏的解。
check-missing-spelt = 遗漏的解：{ $solution }

class-with-result = { mark-result }{ $count }人
class-results = 共{ $count }名学生：{ $results }。
class-how = 点击一行可查看报告，或手动给该学生评分。
class-how-without-task = “正确”指文件中没有错误的棋盘；“完整”还要求每个解恰好出现一次。点击一行可查看报告。
class-column-student = 学生
class-column-size = 边长
class-column-boards = 棋盘
class-column-solutions = 解
class-column-repeats = 重复
class-column-wrong = 错误
class-column-missing = 遗漏
class-column-result = 结果
class-column-note = 备注
class-sort-by = 按“{ $column }”排序

student-files = 文件
student-file = { mark-result }：{ $name }
student-by-the-files = 按文件评定
student-pass = 通过
student-fail = 未通过
student-comment = 评语
    .name = 对成绩的评语
student-result = 综合所有文件，结果为“{ mark-result }”。

check-start-output = 你的程序输出正确吗？
    .detail = 打开、粘贴或拖入程序的输出。Queens会指出哪些棋盘有错或重复、遗漏了哪些解，以及哪种程序错误恰好会产生这样的输出。
check-start-class = 要批改全班作业？
    .detail = 打开或拖入存放学生输出的文件夹，即可得到成绩表和每个人的报告。

check-the-class = 班级
check-all-open = 已打开
check-files-of-class = 共有{ $count }个文件。
check-open-class = { check-the-class }：{ $count }名学生
check-open-text = { $name }：{ count-of-boards }

marking-done = 完成
marking-stop-ignoring = 不再忽略任何行
marking-against-play = 按“摆棋”的棋盘批改
    .earlier = 按“摆棋”先前的棋盘批改
    .help = 解必须保留该棋盘上的皇后，并避开禁放格
marking-position = 批改所依据的局面

marking-auto = 自动
marking-base = 列表和坐标的起始编号
marking-direction = 列表的方向
marking-as-usual = 默认
marking-size = 棋盘边长
marking-queen = 皇后的符号
marking-blocked = 禁放格的符号
marking-takes-symbol = 请输入一个字符，如Q。

check-no-task = 无任务
check-task-of-class = 班级任务：{ $task }
check-sizes = 边长
    .hint = 不限
    .name = 任务要求的边长
    .help = 一个边长，或一个范围，如4-8
check-task = 任务：{ $task }

check-tab-text = 文本
check-tab-findings = 问题
check-tab-boards = 棋盘
check-no-board-read = 没有读到棋盘，请查看文本。
check-findings-in-doubt = 疑问解决之前，不批改任何棋盘。
check-no-findings = 已批改的棋盘中没有错误或重复的。
check-lines-how = 竖条标出了每个棋盘所在的文本行。点击一行可查看它的棋盘，或忽略该行。
check-ignore-line = 忽略此行
check-ignore-board = 忽略此棋盘
check-ignore-alike = 忽略同类行
check-lines-cut = 只显示前{ $count }行。

check-line-gave-board = 从文本第{ $line }行读到了第{ $board }个棋盘
check-line-passed-over = 文本第{ $line }行已略过
check-line-unread = 文本第{ $line }行看起来像棋盘，但已略过
check-line-ignored = 文本第{ $line }行已忽略
check-line-refused = 文本第{ $line }行导致读取中止
check-line-plain = 文本第{ $line }行没有读到棋盘
