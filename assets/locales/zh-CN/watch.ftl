watch-run-or-pause = 运行或暂停
watch-step = 单步
watch-step-back = 后退一步
watch-next-solution = 下一个解
watch-previous-solution = 上一个解
watch-skip-subtree = 跳过子树
    .help = 跳到最近放置的皇后被回退的那一步
watch-large-tree = 放大搜索树
    .help = 交换棋盘和搜索树的位置
watch-compare = 比较策略
    .help = 看哪种策略的工作量最少
watch-type-board = 输入棋盘…
    .help = 从写在纸上的摆法开始
watch-reset = 重置
    .help = 回到起点
watch-faster = 加快
watch-slower = 减慢
watch-tour = 开始导览
    .help = 讲解搜索最初的几步
watch-end-tour = 结束导览
watch-quiz = 预测走法
    .help = 小测验：搜索在每一步之前停下，由你来走
watch-show-move = 看答案
    .help = 由搜索来走这一步，不得分
watch-end-quiz = 结束
    .help = 结束测验
watch-answer = 用这个格子作答
watch-usual-settings = 默认设置
    .help = 撤销你对这个策略的设置所作的更改
watch-save-moment = 保存此刻…
    .help = 存为文件，打开后回到当前的策略、设置和这一步
watch-save-trace = 保存文字记录…
    .help = 目前为止的各步，每行一句
watch-save-comparison = 保存为CSV…
    .help = 所选策略在每种边长下的数据，供电子表格使用

watch-is-paused = 搜索已暂停。按“运行”继续。
watch-run-starts = 按“运行”开始搜索。
watch-replaying = 正在回到你上次离开时的那一步…
watch-run-or-play = 按“运行”观察搜索，或点击格子自己摆棋。
watch-press-run = 按“运行”观察搜索。
watch-goal-no-pairs = 这个棋盘有{ attacking-pairs }，目标是一对也没有。
watch-goal-place = { $queens ->
    [1] 目标：在棋盘上放置1个皇后。
   *[other] 目标：放置{ $queens }个皇后，使它们互不攻击。
}
watch-goal-add = 目标：再放置{ $queens }个皇后，使所有皇后互不攻击。
watch-square-has-queen = { $square }有一个皇后。
watch-square-attacked = { $square }受到{ $queen }攻击，两者在同一{ line }上。
watch-square-safe = { $square }是安全的：没有皇后攻击它。
watch-find-others = { $others ->
    [0] 确认没有别的解
    [1] 找出另一个解
   *[other] 找出其余{ $others }个解
}
watch-find-all-others = 找出其余的解
watch-offer-tour = 初次接触回溯法？
watch-no-tour = 跳过导览
watch-tour-next = 下一步
watch-tour-back = 上一步
watch-quiz-again = 再来一次
watch-quiz-tally = 对{ $right }步，错{ $wrong }步
    .help = 每一步只计一次，以第一次作答为准
watch-step-field = 跳到指定步数
watch-step-number = 步数
watch-timeline = 时间轴

watch-strategy = 策略
watch-automatic-speed = 自动调速
watch-pause-at-solution = 每找到一个解就暂停
watch-show-tests = 显示每个被测试的格子
watch-quiz-heading = 测验
watch-quiz-aids = 显示攻击范围和格子评分
    .help = 它们会透露答案
watch-textbook = 教材中17对冲突的棋盘
    .help = Russell和Norvig讲解爬山法时所用的起始棋盘
watch-pause = 暂停
watch-run = 运行
watch-speed = 速度
watch-speed-slider = 速度滑块
watch-speed-is-automatic = 自动
watch-typed-board = 起始棋盘
speed-full = 全速
speed-slowest = 每2秒1步
speed-fast = 每秒{ $steps }步
speed-steps = 每秒{ $steps }步
watch-seed = 种子
    .name = 随机种子
watch-setting-takes = 请输入{ $wanted }。

watch-tab-code-and-plot = 代码和曲线
watch-tab-code-and-tree = 代码和搜索树
watch-tab-code = 代码
watch-tab-plot = 曲线
watch-tab-tree = 搜索树
watch-tab-compare = 比较
watch-rule = 皇后沿所在的行、列和对角线攻击。
watch-memory = 内存中的数据
watch-line-running = 正在执行：{ $line }
finds-none = 搜索没有找到解。
finds-none-yet = 目前还没有。
finds-some-ahead = 目前{ $so_far }个，后面还有{ $ahead }个
finds-total = 已找到{ $total }个
finds-latest = 最近{ $count }个
watch-go-to-step = 跳到第{ $step }步
finds-solution = 第{ $number }个解{ $is_ahead ->
    [yes] （在当前步之后）
   *[no] {""}
}：{ $columns }

tree-name = 搜索树
tree-large-board = 放大棋盘
tree-large-plot = 放大曲线
tree-nothing = 没有可搜索的内容。
node-rejected = 已排除
node-safe = 安全
node-standing = 这里有皇后
node-visited = 放置过皇后
node-dead-end = 死胡同
node-solution = 一个解
node-folded = 从这里起放置{ $placements }次，找到{ $solutions }个解
node-name = 节点{ $columns }：{ $fate }
node-tip = { $square }：{ $fate }。
node-click = 点击可跳到第{ $step }步。
tree-standing = 在棋盘上
tree-visited = 放置过
tree-subtree = 已搜完的子树
tree-subtree-with-solutions = 有解的子树
tree-solution = 解
tree-row-tag = { row }{ $mark }
tree-tags = { $tag }：接下来是{ $row }
tree-numbers = 数字是{ column }号
tree-to-come = 小点：尚未测试

chart-pairs = 冲突数的变化
chart-measured = { $run }。图中是一次运行中每一步之后的值，到第{ $step }步为止。
chart-summary = 从{ $first }到{ $last }
chart-is-empty = 还没有摆满的棋盘
chart-points = { $points }个点
chart-point = { $strategy }，{ $side }×{ $side }：{ $amount }
