## Joining

list-and = { $rest } 和 { $last }
list-comma = 、
sentence = { $text }。
about = { $subject }：{ $cause }
on-line = 第 { $line } 行：{ $cause }

## Names

algorithm-astar = A*
algorithm-a = A 算法
algorithm-greedy = 全局择优搜索
algorithm-ucs = 一致代价搜索
algorithm-bfs = 广度优先搜索
algorithm-dfs = 深度优先搜索
algorithm-iddfs = 迭代加深搜索
algorithm-idastar = IDA*
algorithm-bidirectional = 双向搜索
algorithm-jps = 跳点搜索
algorithm-hill-climbing = 局部择优搜索
algorithm-beam = 束搜索
title-depth = 深度界限 { $depth }
title-width = 宽度 { $width }
limit-depth = 限制深度（有界深度优先）
depth-limit = 深度
beam-width = 宽度
depth-unsuited = { $algorithm }不能设深度界限，只有 dfs 可以。
width-unsuited = { $algorithm }没有宽度，只有 beam 才有。
width-zero = 束的宽度至少为 1。
method-backtracking = 回溯法
method-forward-checking = 前向检验
method-min-conflicts = 最小冲突法
method-hill-climbing = 爬山法
method-annealing = 模拟退火
ties-deeper = h 小者优先
ties-oldest = 先生成者优先
ties-newest = 后生成者优先
ties-name = 按名称的字母顺序
revisit-reopen = 放回 OPEN 表
revisit-propagate = 连同后裔一起修正
revisit-ignore = 忽略
course-lab = 实验课：OPEN 表与 CLOSED 表
course-aima = 《人工智能：现代方法》
course-cs188 = CS188 编程作业
repeats-generated = 生成时舍弃
repeats-expanded = 轮到扩展时舍弃
repeats-path = 只舍弃本路径上的
repeats-never = 不舍弃（树搜索）
repeats-dearer = 不更短才舍弃
kind-dearer = 保留代价较高的节点
kind-generated = 图搜索
kind-expanded = 扩展时判重
kind-path = 路径判重
kind-never = 树搜索
goal-test-late = 取出节点时
goal-test-early = 生成节点时
early-goal-test = 提前目标测试
cut-equal = α ≥ β 时剪枝
cut-strict = 仅当 α > β 时剪枝
open-in-sentence =
    { $course ->
        [aima] 边界
        [cs188] 边缘
       *[lab] {" "}OPEN 表
    }
closed-in-sentence =
    { $course ->
        [aima] 内部区域
        [cs188] 封闭集
       *[lab] {" "}CLOSED 表
    }
reached-in-sentence = 已达表
open-title =
    { $course ->
        [aima] 边界
        [cs188] 边缘
       *[lab] OPEN
    }
closed-title =
    { $course ->
        [lab] CLOSED
       *[other] 封闭集
    }
reached-title = 已达表
taken-title = 已取出
early-test-unsuited = { $algorithm }：不能提前做目标测试，只有 bfs 和 dfs 可以。
convention-unsuited = { $algorithm }对重复状态和名称顺序有自己的处理方式。只有 astar、greedy、ucs、bfs、dfs、hill-climbing 和 beam 可以选择这些规则。
ties-need-names = 只有图的节点可以按名称排序。
quality-consistent = 可采纳，且一致
quality-admissible = 可采纳，但不一致
quality-overestimates = 有高估，不可采纳
quality-unknown = 该尺寸的棋盘未检验
heuristic-zero = 零
heuristic-misplaced = 错位数
heuristic-euclidean = 欧氏距离
heuristic-manhattan = 曼哈顿距离
heuristic-linear-conflict = 线性冲突
heuristic-inversions = 逆序数
heuristic-nilsson = 尼尔森顺序分
heuristic-pattern-db = 模式数据库
heuristic-exact = 真实距离
heuristic-octile = 八方向距离
heuristic-chebyshev = 切比雪夫距离
left = 左
up = 上
right = 右
down = 下
style-corridors = 长走廊
style-branches = 短岔路
style-loops = 有回路
style-obstacles = 随机障碍
style-empty = 空地
example-romania = 罗马尼亚公路图
example-course-maze = 课程迷宫
example-shortcut = 后发现的捷径
square = 第 { $row } 行第 { $column } 列
tictactoe-cell =
    { $cell ->
        [0] 左上角
        [1] 上边中间
        [2] 右上角
        [3] 左边中间
        [4] 中心
        [5] 右边中间
        [6] 左下角
        [7] 下边中间
       *[8] 右下角
    }
connect4-column = 第 { $column } 列
whole-line =
    连成{ $length ->
        [3] 三
       *[4] 四
    }子
chance = 机会

## Refusals

file-missing = 文件不存在。
file-unreadable = 无法读取（{ $cause }）。
file-unwritable = 保存失败（{ $cause }）。
file-read-only = 文件为只读，未作改动。
file-not-plain = 这不是普通文件，未作改动。
file-too-large = 文件超过了 { $limit } MB 的上限。
file-too-many-lines = 文件的行数超过了 { $limit } 行的上限。
file-line-too-long = 本行的长度超过了 { $limit } MB 的上限。
file-not-utf8 = 这不是 UTF-8 文本，请另存为 UTF-8 后再试。
file-is-picture = 这是图片，而这里只能读取文本。迷宫请用 # 表示墙、用 . 表示通道。
unexpected = 第 { $at } 个字符处不应出现“{ $found }”。
unclosed = 第 { $at } 个字符处的括号不配对。
too-deep = 括号嵌套超过了 { $limit } 层的上限。
second-start = 起点重复，只能有一个起点。
bad-weights = 权重“{ $text }”有误：应写成 G,H，两数都在 0 到 { $limit } 之间。
bad-depth = 搜索深度不能为 0，请取 1 到 { $deepest }。
bad-playouts = 模拟次数应在 1 到 { $limit } 之间。
bad-exploration = 探索常数应在 0 到 { $limit } 之间。
bad-line-weights = 权重应是 0 到 { $limit } 之间的三个整数，如 1,4,16。
bad-levels = 层的类型应由 max、min 和 chance 组成，最多 { $limit } 个，如 max,chance。
bad-repeats = 横移次数、重启次数和试验次数最多为 { $limit }，且至少试验一次。
bad-temperature = 温度应在 { $least } 到 { $most } 之间。
bad-cooling = 降温系数应大于 0 且小于 1，如 0.999。
bad-games = 连续对局最多 { $limit } 局。
trials-need-chance = 重复试验只用于爬山法、模拟退火和最小冲突法；其他方法每次的结果都相同。
moves-not-a-column = “{ $mark }”不是列号。请依次写出落子的列，取 1 到 7。
moves-column-full = 第 { $turn } 步下在第 { $column } 列，但这一列已满。
moves-played-on = 第 { $turn } 步之前局面已经分出胜负。
tree-not-a-probability = 第 { $at } 个字符处的“{ $word }”不是概率，请写成 0.25、1/4 或 25%。
tree-some-probabilities = 第 { $at } 个字符处的括号中只有部分子节点写了概率，应全部写出或全部不写。
tree-bad-sum = 第 { $at } 个字符处的括号中，概率之和为 { $sum }，不等于 1。三分之一可以写成 1/3。
tree-not-chance = 第 { $level } 层写了概率，却不是机会节点。请设置各层的类型，如 max,chance。
sheet-levels = 练习卷只能使用 MAX 和 MIN 轮流走的博弈树。
algorithm-unsuited = { $algorithm }不适用于这类问题。
needs-centre-blank = nilsson 要求目标状态为 3×3 且空格在中心。
needs-small-board = exact 最大支持 3×3，不支持 { $side }×{ $side }。
needs-pattern-board = pattern_db 支持 3×3 和 4×4，不支持 { $side }×{ $side }。
board-not-a-tile = “{ $word }”不是数码。请用数字，空格用 0 或 _ 表示。
board-wrong-count = 输入了 { $found } 个数码，连同空格应为 4、9、16 或 25 个（2×2 至 5×5）。
board-wrong-side = 边长为 { $side }；棋盘应在 2×2 至 5×5 之间。
board-file-too-large = 单个棋盘的文件不能超过 { $limit } KB。若文件中每行一个棋盘，请用 --batch。
board-too-high = 数码 { $tile } 超出范围，应在 1 到 { $highest } 之间。
board-doubled = 数码 { $tile } 重复出现，且缺少 { $missing }。
board-two-blanks = 有两个空格，且缺少数码 { $missing }。
board-no-blank = 数码 { $tile } 重复出现，且缺少空格。
board-sizes-differ = 初始状态是 { $start }×{ $start }，目标状态却是 { $goal }×{ $goal }。
formula-too-long = 公式有 { $length } 个字符，上限为 { $limit }。
formula-misspelt = 无法识别“{ $word }”，是否应为 { $nearest }？
formula-unknown-word = 无法识别“{ $word }”。可用 manhattan 等启发函数名，以及 min、max、abs、sqrt、sum、dx、dy、tile。
formula-unfinished = 公式不完整，末尾缺少数值。
formula-one-argument = { $word } 需要两个参数，如 { $word }(a, b)。
formula-outside-sum = { $word } 针对单个数码，必须写在 sum(…) 之内。
formula-sum-in-sum = sum 不能嵌套（第 { $at } 个字符处）。
formula-bad-value = 状态 { $board } 按公式算得 { $value }，而 h 必须在 0 到 { $limit } 之间。
maze-empty = 迷宫内容为空。
maze-too-large = 迷宫大小为 { $size }，上限为 { $limit }×{ $limit }。
maze-unknown-marks = 无法判断 { $marks } 表示什么。
maze-ambiguous-ones = “1”可能是墙，也可能是代价为 1 的通路。
maze-ambiguous-spaces = 每隔一列都是空格，这些空格可能是通路，也可能只是分隔符。
maze-bad-marks = “{ $entry }”没有给符号指定唯一的含义。请按这样的格式书写：wall=*,start=o,goal=e,floor=1。
maze-odd-row = “{ $text }”不是这个迷宫的一行：其他行有 { $wanted } 格，它有 { $found } 格。若是漏写或多写，请改正；若是标题或坐标，请删去。
maze-wrong-size = 这一行像是迷宫的尺寸，但后面是 { $height } 行、每行 { $width } 格。请改正或删去这一行。
maze-misplaced = 在薄墙迷宫中，“{ $mark }”不能出现在这里。每格只能有一个符号，墙要与首行的柱子对齐。
maze-posts-out-of-line = 这一行的墙与柱子没有对齐：应有 { $wanted } 个字符，实有 { $found } 个。制表符或丢失的空格都可能造成这种情况。
maze-no-bottom-wall = 薄墙迷宫的末行应与首行一样，由柱子和墙组成。这里少了一行或多了一行。
maze-not-as-wide = 文件头给出的宽度是 { $width }，这一行却有 { $found } 格。请改正其中之一。
maze-ones-are-walls = “1”被读作墙。如果它是通路，请加上 --marks wall=0,floor=1。
maze-try-rows-first = 如果坐标是先行后列，请加上 --rows-first。
maze-row-count = 文件头给出的高度是 { $wanted }，后面却有 { $found } 行。文件可能不完整。
maze-bad-header = “{ $line }”不符合 type、height、width、map 的文件头格式。
maze-no-start = 迷宫没有起点。请用 S 标出。
maze-no-goal = 迷宫没有终点。请用 G 标出。
maze-too-many-goals = 终点数超过了 { $limit } 个的上限。
maze-not-a-cell = 坐标“{ $text }”有误：应写成 X,Y，从 0 数起。
maze-outside = { $cell } 在 { $size } 的迷宫之外；坐标从 (0, 0) 数起。
maze-in-wall = { $cell } 处是墙。
maze-bad-scenario = 场景“{ $line }”格式有误，应依次为：分组、地图、宽、高、起点 x y、终点 x y、长度。
maze-no-scenario = 文件中没有场景。
maze-other-map = 该场景对应 { $size } 的地图，与当前地图大小不符。
maze-cannot-jump = 跳点搜索要求允许斜走，且迷宫中没有薄墙、水域和高代价地面。
graph-not-understood = 无法识别“{ $line }”。可用的写法：start A、goal B、A -> B 2、A -- B 2、h A 3、at A 0 1。名称中不能有空格。
graph-bad-cost = 代价“{ $word }”有误：应为正数，且不超过 { $limit }。
graph-bad-estimate = 估计值“{ $word }”有误：应在 0 到 { $limit } 之间。
graph-bad-position = 坐标“{ $word }”有误：应在 ±{ $limit } 以内。
graph-unknown-node = 给出了“{ $name }”的估计值，但图中没有这个节点。
graph-second-estimate = “{ $name }”的估计值与前面给出的不同。
graph-bad-name = “{ $name }”不能用作名称：名称须是一个词，不含箭头和 #，逗号只能写在括号内。
edge-label = 边的标签
graph-name-taken = 已有名为“{ $name }”的节点。
graph-no-such-node = 没有名为“{ $name }”的节点。
graph-misspelt = 没有名为“{ $name }”的节点。是不是 { $nearest }？
graph-no-cost = 其他边都有代价，这条边却没有。
graph-too-many-columns = 这一行的单元格太多。边表应有三列：起点、终点和代价；邻接矩阵的首行和首列应是同一组节点名。
graph-uneven-matrix = 这像是一个邻接矩阵，但第一行和第一列的名称不一致。
graph-empty = 这里没有图。
graph-ambiguous-h = 这一行可能是估计值，也可能是从节点 h 出发的边。请用箭头书写各条边，例如 a -> b 2。
graph-bad-dot = 无法按 Graphviz 格式读取。请检查括号、引号和箭头。
graph-bad-literal = 无法按 JSON 或 Python 格式读取。请检查括号、引号和逗号。
graph-bad-mermaid = 无法按 Mermaid 流程图读取。请把每条边写成 A -->|2| B。
graph-unknown-form = 这不是任何一种可读取的图。可读取的格式有：A -> B 2 这样的行、边表、邻接表、邻接矩阵、Graphviz、Mermaid、JSON 和 Python。
graph-not-a-row = “{ $line }”不是一条边。其他各行都是两个名称，或两个名称加代价。
graph-not-an-estimate = “{ $line }”不是估计值。请每行写一个节点名称和一个数。
graph-counts-or-edge = “{ $line }”可能是节点数和边数，也可能是一条边。若是数目，请删去；若是边，请移到后面。
graph-which-cost = 有多列是数字。请把代价所在列的标题写成“代价”。
graph-whose-estimates = “{ $title }”列可能是边的起点的估计值，也可能是终点的。请把标题写成 h_from 或 h_to。
graph-not-an-edge = “{ $text }”不是一条边。请为每个节点列出相邻节点，可以带上代价。
graph-second-graph = “{ $name }”会被当作第二个图。请只保留一个图；估计值表的变量名应以 h 开头。
graph-too-large-to-convert = 这种格式的图最大为 { $limit } MB。更大的图请逐行写成 A -> B 2 的形式。
graph-goal-cut-off = 没有任何边指向目标“{ $name }”，只有从它出发的边。
graph-try-undirected = 如果各条边是双向的，请加上 --undirected。
graph-no-start = 图中没有起点。请加上一行，例如“start A”。
graph-no-goal = 图中没有目标。请加上一行，例如“goal B”。
graph-too-large = 图的行数超过了 { $limit } 行的上限。
queens-bad-size = 棋盘大小“{ $size }”有误：应为 1 到 { $limit } 的整数。
queens-too-large = 计数和列举最大支持 N = { $limit }，不支持 { $size }。
queens-off-the-board = { $square }的皇后在棋盘之外。
queens-shared-row = 第 { $row } 行有两个皇后。
queens-cannot-list = 只有 backtracking 和 forward-checking 能列出全部解。
position-not-a-mark = “{ $mark }”不是棋子。请用 x、o，空位用 . 表示。
position-wrong-count = 输入了 { $found } 格，棋盘应有 9 格。
position-out-of-turn = 双方轮流落子，不可能出现 { $x } 个 X 和 { $o } 个 O。
position-not-first = { $mark } 的棋子比对方少，所以不可能是 { $mark } 先走。
position-played-on = 不可能出现这个局面：{ $winner } 连成一线后，对局就已结束。
tree-empty = 博弈树为空。请输入嵌套列表，如 [[3, 5], [2, 9]]。
tree-empty-branch = 第 { $at } 个字符处的分支是空的。
tree-not-a-number = 第 { $at } 个字符处的“{ $word }”不是有效的数值。
tree-too-large = 树的节点数超过了 { $limit } 个的上限。
tree-no-brackets = 这里只有叶节点，没有树的结构。请用括号括起每个节点的子节点。
tree-already-nested = 这棵树已经用括号分层。
tree-not-full = { $leaves } 个叶节点构不成每个节点有 { $branching } 个子节点的满树：叶节点数必须是 { $branching } 的幂。
tree-try-branching = 如果这些是一棵更深的树的叶节点，请加上 --branching { $branching }。
puzzle-try-goal = 这里用的是默认目标。可用 --goal 另行指定：一个棋盘、snail 或 blank-first。
puzzle-snail-reachable = 改用 --goal snail（{ $board }）则可达。
puzzle-went-on = 使用曼哈顿距离的 A* 已达到上限，因此改用 IDA* 和模式数据库继续搜索。以下计数是 IDA* 的。
give-marks = 请指明每个符号的含义，例如 --marks "wall={ $first }"；可用的含义有 wall、floor、start、goal 和 water。
give-ones = 请用 --marks wall=1 或 --marks floor=1 指明。
give-cells = 请用 --cells packed 或 --cells spaced 指明。
give-coordinates = 坐标可用 --start 和 --goal 给出。
give-option = 也可以给出 { $option }。
give-no-branching = --branching 只用于不分层的叶节点列表。
list-semicolon = ；
read-as-size = 读作 { $size } 的迷宫
read-spaced = 各格以空格分隔
read-table = 表格形式
read-lists = 每行是一个列表
read-thin-walls = 薄墙，每格 { $characters } 个字符
read-size-line = 首行是尺寸
read-mark = { $mark }是{ $role }
mark-blank = 空格
role-wall = 墙
role-floor = 通路
role-start = 起点
role-goal = 目标
role-water = 水域
role-cost = 代价为 { $cost } 的通路
read-graph = 读取格式：{ $form }。共 { $nodes } 个节点、{ $one_way } 条单向边、{ $two_way } 条双向边。
form-plain = 带箭头的文本
form-punctuated = 带箭头的文本，代价前有标点
form-edge-list = 边表
form-edge-list-with-header = 带表头的边表
form-matrix = 邻接矩阵（从行指向列）
form-graphviz = Graphviz
form-literal = JSON 或 Python
form-neighbours = 邻接表
form-numbered-matrix = 邻接矩阵（节点从 0 开始编号，由行指向列）
form-mermaid = Mermaid 流程图
read-estimates = 估计值大于 0 的节点：{ $count } 个。
left-out = 未使用：{ $parts }。
left-out-text = “{ $text }”
left-out-column = “{ $text }”列
left-out-counts = 表示数目的“{ $text }”
read-tree = 树的深度为 { $depth }，有 { $leaves } 个叶节点。
read-first = { $mark } 先走。
lesson-damaged = 不符合课程文件的格式：{ $cause }
lesson-newer = 该课程的格式版本为 { $found }，而本程序支持的版本为 { $known }。请用更新的 Searchlab 打开。
lesson-too-long = 课程文件过长：除引号内的文字外，单词、符号和空白合计不能超过 { $limit } 个。
lesson-format-zero = 没有 0 号格式，最早的版本是：format = 1
lesson-one-problem = 课程须恰好包含 [puzzle]、[maze]、[graph]、[rules]、[queens]、[tictactoe]、[connect4]、[tree] 之一，而这里有 { $found } 个。
lesson-no-move = 该局面不能由上一个局面走一步得到。
lesson-stray-search = 这一节只能用于八数码、迷宫或图。
lesson-stray-text = `text` 只用于没有问题的讲义页。有问题时，请把文字写在 [[notes]] 中。
lecture-stray-problem = 此文件含有 [[parts]]，每个问题都要写在某一部分之内：[graph] 应写作 [parts.graph]，其余类推。
lecture-nested = 一个部分之内不能再分部分。
lecture-for-lesson = 这是一整份讲义，而此处需要单独一课。
in-part = 第 { $number } 部分：{ $cause }
too-many-parts = 一份讲义最多有 { $limit } 个部分。
no-such-part = 没有第 { $number } 部分：总共只有 { $parts } 个部分。
part-needs-file = --part 需要一个讲义文件。
lesson-with-command = 课程文件须单独打开，不能与命令同时给出。
lesson-graph-heuristic = 图的估计值应写在图的文本中，如：h A 3

## Results

optimal-by-cost = 保证最优：按代价 g 从小到大扩展节点。
optimal-by-depth = 保证最优：浅层节点先扩展，且每步代价相同。
optimal-by-admissibility = 保证最优：h 从不高估，且不舍弃更短的路径。
optimal-by-consistency = 保证最优：h 满足一致性，CLOSED 表中的节点不会再有更短的路径。
doubt-within-factor = 不保证最优：h 的权重大于 g，解的代价至多为最优解的 { $factor } 倍。
doubt-uneven-costs = 不保证最优：该搜索只计步数，而各步代价不同。
doubt-depth-first = 不保证最优：深度优先搜索找到一条路径就停止。
doubt-cost-ignored = 不保证最优：排序时没有考虑已付出的代价 g。
doubt-overestimates = 不保证最优：有些状态的 h 大于真实代价。
doubt-closed-ignored = 不保证最优：h 不满足一致性，而 CLOSED 表中的节点即使有更短的路径也不再更新。
doubt-unproven = 不保证最优：尚未证实这个 h 是可采纳的。
not-optimal = 不是最优解：最小代价为 { $best }。
optimal-by-luck = 这条路径恰好是最优的。
halt-node-limit = 搜索达到 { $limit } 个节点的上限，已停止。
halt-memory-limit = 已存储 { $limit } 个节点，为免耗尽内存，搜索停止。可改用 IDA*，它只保存一条路径。
halt-stopped = 搜索已停止。
halt-cut-off = 没有找到解路径。有些节点被排除在束外，所以解仍可能存在。
halt-at-depth = 在深度界限 { $depth } 之内没有找到解路径，更长的解仍可能存在。
halt-tree-search = 树搜索不记录到过的状态，可能沿着回路一直绕下去。
halt-path-check = 它只舍弃本路径上的重复状态，通往同一状态的其他路径都可能被逐一尝试。
parity-inversions = 逆序数分别为 { $start } 和 { $goal }
parity-with-rows = 逆序数加空格行号分别为 { $start } 和 { $goal }
reachable-odd = 可达：{ $counts }，同为奇数
reachable-even = 可达：{ $counts }，同为偶数
unreachable-parity = 不可达：{ $counts }，一奇一偶，而任何移动都不改变奇偶性
move-list = 空格依次移动：{ $moves }。
no-path-sentence = 从起点到目标没有路径。
solved-moves = 共 { $moves } 步到达目标。
solved-cost = 共 { $moves } 步到达目标，代价为 { $cost }。
totals = 初始状态的 h 为 { $estimate }，扩展 { $expanded } 个节点，生成 { $generated } 个，OPEN 表峰值 { $peak }，用时 { $time }。
graph-no-edge = 还没有边与“{ $name }”相连。
graph-no-edge-alike = 没有边与“{ $name }”相连。是否想写 { $nearest }？
game-over = 对局已结束。
wins-in =
    { $moves ->
        [1] { $mark } 一步获胜。
       *[other] 双方合计再走 { $moves } 步，{ $mark } 获胜。
    }
tictactoe-move = { $mark } 下在{ $place }（{ $cell } 号格，从 0 起编号）。
tictactoe-totals = 倒推值 { $value }，e(P) 为 { $estimate }，访问 { $visited } 个节点，对 { $leaves } 个叶节点估值。
tree-leaves = 共 { $all } 个叶节点，访问了 { $read } 个（从左到右，从 1 起编号）：{ $leaves }。
tree-move = { $player } 选第 { $child } 个子节点，倒推值为 { $value }。
tree-value = 这棵树只有一个叶节点，值为 { $value }。
queens-clash = 第 { $first } 行和第 { $second } 行的皇后互相攻击。
queens-none = 无解。
queens-try-repair = 棋盘较大时，请试试 --algorithm min-conflicts。
queens-census = 共 { $total } 个解；不计旋转和镜像，本质不同的有 { $distinct } 个。
queens-totals = 尝试 { $tries } 格，放置 { $placed } 次，回溯 { $backtracks } 次。
saved = 已保存 { $file }
output-is-input = 保存到这里会覆盖本命令要读取的 { $input }。请换一个保存位置。
output-twice = 它与本命令要写出的 { $other } 是同一个文件。请换一个文件名。
output-in-the-way = 这是先前保存的文件，继续保存会改动它或使它与新文件不配套，因此未保存任何内容。请换一个保存位置，或加上 --replace 替换先前的整组文件。
replace-needs-set = --replace 只能与 sheet 或 --frames 一起使用。
output-failed = 无法输出结果（{ $cause }）。
built-without-window = 此版本不含图形界面。请按默认配置重新编译，或使用命令行，详见 searchlab --help。

## Pseudocode

code-best-first =
    1 把初始节点放入 OPEN 表
    2 若 OPEN 表为空，则失败
    3 把 f 最小的节点 N 移入 CLOSED 表
    4 若 N 是目标节点，则成功
    5 若 N 不可扩展，转第 2 步
    6 { $expand }
    > 新节点：放入 OPEN 表
    > 已生成过，且不更短：舍弃
    > 更短，在 OPEN 表：修改返回指针
    > { $closed }
code-expand = 扩展 N，再转第 2 步：
code-jump = 从 N 向各方向跳跃，再转第 2 步：
code-reopen = 更短，在 CLOSED 表：放回 OPEN
code-propagate = 更短，在 CLOSED 表：修正它及其后裔节点
code-web =
    1 openset = [起点]，closedset = []
    2 当 openset 非空：
    > x = f 最小者，移入 closedset
    > 若 x 是目标：返回路径
    > 对 x 的每个后继 y：
    >> 若 y 在 closedset：跳过
    >> 若新路径并不更短：跳过
    >> 更新 came_from[y]、g_score[y]，y 放入 openset
    3 返回失败
code-bfs =
    1 把初始节点放入 OPEN 表
    2 若 OPEN 表为空，则失败
    3 把 OPEN 表首节点 N 移入 CLOSED
    4 若 N 是目标节点，则成功
    5 若 N 不可扩展，转第 2 步
    6 扩展 N，再转第 2 步：
    > 新节点：放到 OPEN 表尾部
    > 已出现过：舍弃
code-dfs =
    1 把初始节点放入 OPEN 表
    2 若 OPEN 表为空，则失败
    3 把 OPEN 表首节点 N 移入 CLOSED
    4 若 N 是目标节点，则成功
    5 若 N 不可扩展，转第 2 步
    6 扩展 N，再转第 2 步：
    > 新节点：放到 OPEN 表首部
    > 已出现过：舍弃
code-deepening =
    1 设定界限，初始节点入栈
    2 若栈空：以被截断的最小{ $measure }为界限转第 1 步；没有则失败
    3 取出栈顶节点 N
    4 若 N 是目标节点，则成功
    5 若 N 不可扩展，转第 2 步
    6 扩展 N，再转第 2 步：
    > { $measure }未超界限：入栈
    > 是 N 的先辈节点：舍弃
    > { $measure }超过界限：截断
code-depth = 深度
code-f = 估价值
code-bidirectional =
    1 把起点和各目标放入 OPEN 表
    2 若一侧搜完仍未相遇，则失败
    3 把 g 最小的节点 N 移入 CLOSED 表
    4 若不可能有更短的路径，则成功
    5 若 N 不可扩展，转第 2 步
    6 沿 N 所在方向扩展，再转第 2 步：
    > 新节点：放入 OPEN 表
    > 已生成过，且不更短：舍弃
    > 更短：修改返回指针
    > 两侧相遇：保留最短者
line-begin =
    { $course ->
        [aima] 边界 = [初始节点]
        [cs188] 边缘 = [初始节点]
       *[lab] 把初始节点放入 OPEN 表
    }
line-begin-reached = 边界 = 已达表 = [初始节点]
line-loop =
    { $course ->
        [aima] 当边界不为空：
        [cs188] 当边缘不为空：
       *[lab] 若 OPEN 表为空，则失败
    }
line-which =
    { $algorithm ->
        [hill-climbing] 最前面的
        [beam] 最前面的
        [bfs] 最早的
        [dfs] 最深的
        [ucs] {" "}g 最小的
        [greedy] {" "}h 最小的
       *[other] {" "}f 最小的
    }
line-take =
    { $course ->
        [lab] 把{ $which }节点 N 移入 CLOSED 表
       *[other] 取出{ $which }节点
    }
line-skip =
    { $course ->
        [aima] 若其状态已扩展过：跳过
        [cs188] 若其状态在封闭集中：跳过
       *[lab] 已在 CLOSED 表中：舍弃，转第 2 步
    }
line-test =
    { $course ->
        [lab] 若 N 是目标，则成功
       *[other] 若它是目标：返回其路径
    }
line-dead-end = 若 N 不可扩展，转第 2 步
line-at-limit =
    { $course ->
        [lab] 若 N 的深度为 { $depth }，转第 2 步
       *[other] 若深度为 { $depth }：不扩展
    }
line-prune = 一层生成完：只留 h 最小的 { $width } 个
line-add-climbing = 按 h 升序放到{ $open }首部
line-expand =
    { $course ->
        [lab] 扩展 N，再转第 2 步：
       *[other] 对每个子节点：
    }
line-close-and-expand = 把状态加入封闭集；对每个子节点：
line-drop-on-path = 已在本路径上：舍弃
line-drop-seen =
    { $course ->
        [aima] 已在已达表中：舍弃
        [cs188] 已出现过：舍弃
       *[lab] 已出现过：舍弃
    }
line-drop-dearer =
    { $course ->
        [aima] 已到达且不更短：舍弃
        [cs188] 已出现且不更短：舍弃
       *[lab] 已出现且不更短：舍弃
    }
line-test-early = 是目标：立即成功
line-add = 放入{ $open }
line-add-reached = 记入已达表，放入边界
line-improve = 更短，在{ $open }中：修改返回指针
line-revisit =
    { $revisit ->
        [propagate] 更短，已扩展：修正它及其后裔节点
        [ignore] 更短，已扩展：舍弃
       *[reopen] 更短，已扩展：重新放回
    }
line-fail = 返回失败
code-alpha-beta =
    1 value(P, α, β)：
    2 若 P 是叶节点，返回 e(P)
    3 对 P 的每个子节点 C：
    > v = value(C, α, β)
    > MAX：取极大值，提高 α
    > MIN：取极小值，降低 β
    > 若 α { $sign } β，剪去其余子节点
    4 返回 P 的倒推值
code-minimax =
    1 value(P)：
    2 若 P 是叶节点，返回 e(P)
    3 对 P 的每个子节点 C：
    > v = value(C)
    > MAX：取极大值
    > MIN：取极小值
    4 返回 P 的倒推值
code-expectimax =
    1 value(P)：
    2 若 P 是叶节点，返回 e(P)
    3 对 P 的每个子节点 C：
    > v = value(C)
    > MAX：取极大值
    > MIN：取极小值
    > 机会节点：累加 p(C) × v
    4 返回倒推值或期望值
code-table = + P 已在置换表中：直接取值
code-rounds = + 先试上一轮最好的 C
code-mcts =
    1 每次模拟：
    > 选择：w/n + c√(ln N / n) 最大者
    > 扩展：加入一个未试过的走法
    > 模拟：随机下到终局
    > 回传：更新沿途的 w 和 n
    2 能一步取胜就取胜，否则选访问次数最多的走法
code-hill-climbing =
    1 每行随机放一个皇后
    2 若没有互相攻击，则成功
    3 找出使冲突对数最少的移动
    > 更少：移动，转第 2 步
    > 相同：若允许则横移，转第 2 步
    4 陷入局部最优：失败或重启
code-annealing =
    1 每行随机放一个皇后
    2 若没有互相攻击，则成功
    3 随机取一个移动，冲突对数增加 Δ
    > Δ ≤ 0：接受
    > Δ > 0：以概率 exp(−Δ / T) 接受
    4 降低 T；未冷却则转第 2 步
code-backtracking =
    1 从第一个空行放起：
    2 若各行已放满，输出解
    3 对该行的每一格：
    > 有冲突：试下一格
    > 无冲突：放皇后，递归放下一行
    > 然后撤下该皇后（回溯）
code-forward-checking =
    1 从第一个空行放起：
    2 若各行已放满，输出解
    3 若某行无处可放，返回
    4 对该行每个可用格：
    > 放皇后，划去冲突的格子，递归放下一行
    > 然后撤下该皇后（回溯）
code-min-conflicts =
    1 每行随机放一个皇后
    2 若没有冲突，则成功
    3 随机选一个有冲突的皇后
    4 移到本行冲突最少处，转第 2 步
    5 若长时间无进展，转第 1 步

## Captions of a path search

arrival = 由 { $from } 到达 { $to }
arrival-by-rule = 对 { $from } 用算符 { $rule }，得到 { $to }
arrival-backward = 由 { $from } 反向到达 { $to }
arrival-blank = 空格{ $direction }移
arrival-queen = 在{ $square }放一个皇后
step-start = 把初始节点 { $name } 放入{ $open }，f = { $f }。
step-start-blind = 把初始节点 { $name } 放入{ $open }。
step-start-goal = 把目标节点 { $name } 也放入{ $open }，从它开始反向搜索。
step-round-depth = 从初始节点开始新的一轮，深度界限为 { $bound }。
step-round-first = 第一轮的界限是初始节点的 f 值 { $bound }。
step-round = 界限内没有找到目标。取被截断节点中最小的 f 值 { $bound } 为新界限，重新搜索。
step-select = { $name } 是{ $open }中 f 最小的，f = { $f }，{ $fate }。
fate-closed = 移入{ $closed }，编号 { $number }
fate-taken = 把它取出，编号 { $number }
step-select-early = { $name } 刚生成就做目标测试，不必在{ $open }中排队。
step-skip = { $name } 排在{ $open }首位，但这个状态已经扩展过，于是舍弃该节点。
step-at-limit = { $name } 不是目标节点，且已达到深度界限 { $depth }，不再扩展。
step-prune = 这一层已生成完毕。{ $name } 的 h = { $h }，不在最好的 { $width } 个之列，从{ $open }中删去。
step-select-beam = { $name } 是本层剩余节点中 h 最小的，h = { $h }，{ $fate }。
step-generate-beam = { $arrival }：{ $reason }，放入下一层，h = { $h }。
step-generate-climbing = { $arrival }：{ $reason }，h = { $h }，与兄弟节点按 h 排序后放到{ $open }首部。
reason-cheaper = 这条路径比原有节点的 g = { $old } 更短
reason-new = 这是新状态
reason-off-path = 该状态不在本路径上
reason-unchecked = 此时不检查重复
step-select-queue = { $name } 最早进入{ $open }，{ $fate }。
step-select-stack = { $name } 位于{ $open }首部，{ $fate }。
step-select-deepening = 取出栈顶节点 { $name }，深度为 { $depth }。
step-succeed = { $name } 是目标节点，搜索成功；沿返回指针上溯到初始节点，即得解路径。
step-succeed-meeting = 不可能再有更短的路径，在 { $name } 相遇的这条就是最优解，代价为 { $cost }。
step-expand = { $name } 不是目标节点，对它进行扩展。
step-expand-both-ways = 仍可能有更短的路径，扩展 { $name }。
step-dead-end = { $name } 不可扩展，是一条死路。
step-generate = { $arrival }：{ $reason }，放入{ $open }，f = { $f }。
step-generate-queue = { $arrival }：{ $reason }，放到{ $open }尾部。
step-generate-stack = { $arrival }：{ $reason }，放到{ $open }中原有节点之前。
step-within = { $arrival }：f = { $f }，未超过界限 { $bound }，入栈。
step-within-depth = { $arrival }：深度 { $depth } 未超过界限 { $bound }，入栈。
step-cut-off = { $arrival }：f = { $f }，超过界限 { $bound }，截断。
step-cut-off-depth = { $arrival }：深度 { $depth } 超过界限 { $bound }，截断。
step-discard = { $arrival }：该状态已在{ $list }中，g = { $old }；新路径代价为 { $g }，并不更短，舍弃。
step-discard-seen = { $arrival }：该状态已出现过，舍弃。
step-discard-ancestor = { $arrival }：该状态与先辈节点相同，舍弃。
step-ignore = { $arrival }，代价 { $g } 小于原来的 { $old }；但它已在{ $closed }中，不再更新。
step-improve = { $arrival }，代价 { $g } 小于原来的 { $old }，于是修改返回指针，并重排{ $open }。
step-reopen = { $arrival }，代价 { $g } 小于原来的 { $old }，于是修改返回指针，把它从{ $closed }放回{ $open }。
step-correct = { $arrival }，代价 { $g } 小于原来的 { $old }，于是修改返回指针，它仍留在{ $closed }中。
step-propagate = { $parent } 的代价减小，{ $name } 的 g 也随之由 { $old } 降为 { $g }。
step-meet = 两侧在 { $name } 相遇，路径代价为 { $cost }，是目前最短的。

## Captions of a game search

game-max-wants = 轮到 MAX 走，取极大值
game-min-wants = 轮到 MIN 走，取极小值
game-root = 从根节点开始搜索：{ $wish }。
game-root-leaf = 已无棋可走：{ $evaluation }。
game-enter = 假设 { $play }，接着{ $wish }。
game-leaf = 假设 { $play }，到达叶节点，{ $evaluation }。
game-first-value = 向上返回 { $value }：这是 { $player } 得到的第一个值，暂作倒推值。
game-better = 向上返回 { $value }：对 { $player } 来说比 { $best } 好，更新倒推值。
game-no-better = 向上返回 { $value }：对 { $player } 来说不比 { $best } 好，倒推值不变。
alpha-cut = α 剪枝
beta-cut = β 剪枝
game-cut = { $reason }，发生 { $cut }：{ $player } 已有同样好或更好的走法，剪去其余 { $skipped } 个子节点。
game-decide = 对 { $player } 最有利的倒推值是 { $value }，所以 { $play }。
game-decide-win = 这个值表示 { $mark } 必胜。
game-chance-decides = 结果是随机的，每个子节点都要计算
game-to-chance = 向机会节点返回 { $value }；它要等所有子节点都返回后才能求值。
game-average = 机会节点的值是各子节点的期望：{ $sum }。
game-decide-chance = 根节点是机会节点，无须选择，期望值为 { $value }。
game-recall = 假设 { $play }。这个局面已由别的走法顺序到达过，置换表给出 { $value }。
game-round = 深度为 { $depth } 的一轮访问了 { $nodes } 个节点，最好的走法是 { $play }；下一轮先试它。
mcts-begin = 搜索树只有根节点。每次模拟加入一个节点，并统计一局随机对局的结果。
mcts-select-root = 选择：根节点还有没试过的走法。
mcts-select =
    选择：{ $place }的 UCB 最大，为 { $sum }{ $more ->
        [0] {""}
       *[other] ；再照此向下 { $more } 层
    }。
mcts-expand = 扩展：加入一个新节点，{ $mark } 下在{ $place }。
mcts-play-out =
    模拟：{ $moves ->
        [0] 局面已经结束
       *[other] 随机走 { $moves } 步到达终局
    }，{ $result }。
mcts-draw = 平局，双方各计半胜
mcts-back-up = 回传：沿途各节点按走出该步一方的胜负更新统计。{ $place }现在是 { $wins }/{ $visits }。
mcts-decide-win = { $mark } 下在{ $place }，一步即胜。有这样的走法时，不必比较访问次数。
mcts-decide = { $place }的访问次数最多，{ $visits } 次模拟中胜 { $wins } 次，所以 { $mark } 下在这里。

## Captions of the queens

queens-begin = 从空棋盘开始，自上而下逐行放置皇后。
queens-begin-given = 手动放置的皇后不动，自上而下在其余各行放置皇后。
queens-place = { $square }不受攻击，放置皇后。
queens-place-forward = 在{ $square }放置皇后，并划去受它攻击的格子。
queens-reject-column = { $square }与第 { $row } 行的皇后同列，不能放。
queens-reject-diagonal = { $square }与第 { $row } 行的皇后在同一斜线上，不能放。
queens-wipe-out = 第 { $row } 行已无处可放，不必再往下试。
queens-lift = 第 { $below } 行已没有可试的位置，于是回溯，撤下第 { $row } 行的皇后。
queens-lift-solved = 撤下第 { $row } 行的皇后，继续找其他的解。
queens-solve = 每行都有皇后且互不攻击：这是第 { $number } 个解。
queens-scatter = 每行随机放一个皇后，共有 { $pairs } 对互相攻击。
queens-restart = 多次移动后仍有冲突，可能陷入了局部最优，于是重新开始：第 { $attempt } 轮。
queens-stay = 第 { $row } 行的皇后受到攻击，但本行其他位置冲突更多，所以原地不动。
queens-repair = 皇后移到{ $square }，冲突数由 { $before } 降为 { $after }。
queens-plateau = 进入平台区：{ $square }的冲突数同为 { $after }，但横移一步也许能打开局面。
climb-better = 最好的一步是把皇后移到{ $square }，冲突由 { $before } 对减为 { $after } 对。
climb-sideways = 没有更好的移动，于是横移到{ $square }，冲突对数仍为 { $pairs }。
climb-stuck = 陷入局部最优：任何移动都不能使冲突对数少于 { $pairs }，也不能再横移。
climb-restart = 随机换一个布局重新开始，这是第 { $attempt } 次尝试。
anneal-no-worse = 随机选中{ $square }，移过去不会变差，接受；现有 { $pairs } 对冲突。
anneal-taken = 移到{ $square }会多出 { $rise } 对冲突，接受的概率为 { $chance }；这次接受。
anneal-refused = 移到{ $square }会多出 { $rise } 对冲突，接受的概率为 { $chance }；这次拒绝。
anneal-cold = 温度已经降到下限，还剩 { $pairs } 对冲突。
queens-stuck = 没有找到解。换一个种子或允许重启，也许就能找到。

## Words for tables and counts

start = 初始状态
goal = 目标状态
algorithm = 算法
heuristic = 启发函数
moves = 步数
depth = 深度
expanded = 已扩展
axis-expanded = 扩展节点数
generated = 已生成
peak-open = OPEN 峰值
peak-of =
    { $course ->
        [aima] 边界峰值
        [cs188] 边缘峰值
       *[lab] OPEN 峰值
    }
time-ms = 用时（毫秒）
optimal = 最优比例
no-path = 没有路径
at-limit = 达到上限

## The evaluation-function lab

audit-too-large = 只有不超过 3×3 时才能检验全部状态，而此目标状态为 { $side }×{ $side }。
audit-admissible = 可采纳：全部 { $boards } 个状态的 h 都不超过真实距离 h*，因此按 f = g + h 搜索就是 A* 算法。
audit-overestimates = 不可采纳：{ $boards } 个状态中，有 { $found } 个的 h 大于 h*，因此按 f = g + h 搜索只是 A 算法。例如 { $board } 的 h = { $h }，而 h* = { $cost }。
audit-consistent = 一致：每走一步，h 至多减小 1。
audit-inconsistent = 不一致：从 { $from } 走一步到 { $to }，h 由 { $high } 降到 { $low }。
audit-mean = h 的平均值为 { $mean }，真实距离的平均值为 { $truth }。
table-trials = 各种方法求解本题的结果
table-depths = 搜索量与解的深度
table-balance = g 与 h 的权衡
chart-audit = h 与真实距离
audit-counterexample = 反例
chart-nodes = 扩展节点数（对数坐标）
chart-branching = 有效分支因子
chart-work = 搜索量（对数坐标）
chart-length = 解的长度
axis-true-distance = 真实距离 h*
axis-depth = 解的深度
axis-balance = h 在 f 中的比重（0 只用 g，1 只用 h）
series-boards = 各状态
series-too-high = 高估
series-mean = h 的平均值
method-trials = 可设权重的方法均取 f = g + h；每种方法生成 { $limit } 个节点后停止。用时取 { $runs } 次运行中最快的一次（较慢的方法运行次数更少）。
method-depths = 在每个真实深度上随机取至多 { $boards } 个状态（种子 { $seed }，各启发函数相同），按 f = g + h 搜索后取平均。b* 满足：生成数 = b + b² + … + b^d，d 为解的步数。
method-balance = 对真实深度为 { $depth } 的同一批 { $boards } 个状态，让 f 从只用 g 过渡到只用 h，取平均值。
findings = 结论
finding-blind = 在本题上，所选方法扩展 { $nodes } 个节点，得到 { $moves } 步的解；不用启发函数的广度优先搜索扩展 { $blind } 个节点，得到 { $fewest } 步的最优解。
finding-depth = 解的深度为 { $depth } 时，该启发函数平均扩展 { $nodes } 个节点（b* = { $branching }），最优解占 { $share }。
finding-more = { $name }扩展 { $nodes } 个，是它的 { $ratio } 倍。
finding-fewer = { $name }扩展 { $nodes } 个，只有它的 { $share }。
finding-same = { $name }扩展 { $nodes } 个，与它相当。
finding-figures = 扩展 { $nodes } 个节点，解的长度为 { $moves } 步，最优解占 { $share }
finding-only-g = 只用 g 时，搜索横向展开，深度为 { $depth } 时的平均结果：{ $figures }。
finding-only-h = 只用 h 时，搜索纵向深入：{ $figures }。
finding-even = 两者权重相同时：{ $figures }。
finding-best-balance = 在全部样本都得到最优解的各组权重中，f = { $f } 的搜索量最小，平均扩展 { $nodes } 个节点。
report-title =
    实验 1.2：{ $tiles ->
        [3] 三
        [8] 八
        [15] 十五
       *[24] 二十四
    }数码问题及其估价函数
report-estimate = 初始状态的 h
report-function = 估价函数
report-method = 方法：{ $algorithm }。f 相同时：{ $ties }。CLOSED 表中的节点有更短路径时：{ $revisit }。
report-solution = 求解结果
report-design = 算法设计
report-structures = 数据结构
report-analysis = 结果分析
report-conclusion = 结论与体会
guide-design = 你的程序从读入状态到输出解路径，是怎样搜索的？你的估价函数是什么，为什么这样选？
guide-structures = 状态、节点、OPEN 表和 CLOSED 表各是怎样存储的？取出最好的节点和判断重复，各要花多少时间？
guide-analysis = 从实验数据看，g 和 h 各起什么作用？加大其中一项的权重，或去掉其中一项，会怎样？
guide-second-design = 三个问题的状态和算符各是什么？你的程序怎样搜索？
guide-second-structures = 迷宫、皇后的布局和博弈树各是怎样存储的？
guide-second-analysis = 迷宫的几种搜索为什么结果不同？回溯和 α-β 剪枝各省去了什么，为什么答案仍然正确？
guide-conclusion = 你学到了什么？遇到了哪些问题？还可以怎样改进？
report-source = 由 Searchlab 生成
report-credit = 标有“由 Searchlab 生成”的部分是该程序给出的图表和结果；算法设计、数据结构、结果分析和结论由学生本人撰写。
report-program-ends = 按初始状态 { $start }、目标状态 { $goal } 检验程序的输出。
method-counts = 凡可设权重的方法都取 f = g + h；生成 { $limit } 个节点后即停止。
define-zero = h 恒为 0。
define-misplaced = h 是不在目标位置上的数码个数，空格不计。
define-euclidean = h 是各数码到其目标位置的直线距离之和，空格不计。
define-manhattan = h 是各数码与其目标位置相差的行数和列数之和，空格不计。
define-linear-conflict = h 是曼哈顿距离；每有一个数码必须离开它的目标行或目标列给别的数码让路，再加 2。
define-inversions = h 是逐行读出时，先后次序与目标状态相反的数码对的个数。
define-nilsson = h 是曼哈顿距离；中心有数码时加 3，周边每有一个数码的顺时针邻居与目标状态不同，再加 6。
define-pattern-db = h 是各组数码单独归位所需的最少步数之和，由查表得到。
define-exact = h 就是到目标的真实步数。
define-distance = h = { $formula }，其中 dx、dy 是该格与最近的目标相差的列数和行数。
second-maze-totals = 这个迷宫上各种搜索扩展的节点数和所得路径的代价：
second-queens = 皇后问题
second-queens-text =
    用回溯法求解 { $size } 皇后问题{ $given ->
        [0] { "" }
       *[other] ，预先放置的皇后有 { $given } 个
    }。图中是第一个解。
second-all-tries = 求全部解试探的格数
second-game-text = X 是 MAX 方。博弈树向下生成两层，对称的局面只算一个。叶节点的 e(P) 是 X 还能连成的线数减去 O 还能连成的线数。
second-leaves = 极小极大搜索的叶节点
second-pruned-leaves = 剪枝后的叶节点
report-first-lab = 实验 1.2：八数码
report-program-first-lab = --program 只用于实验 1.2。迷宫和八皇后请用 searchlab check 检查。
report-second-lab = 实验 1.3：迷宫、八皇后、一字棋
second-title = 实验 1.3：迷宫、八皇后与博弈树搜索
report-second-help = 报告使用你在“迷宫”“八皇后”“一字棋”三页上的题目；没有改动过的就是课程原题。
mark-back = 返回列表
report-aim = 实验目的
report-aims =
    用启发式搜索求出任意初始状态到目标状态的最优解，并判断目标是否可达。
    定义估价函数，通过实验分析 g 和 h 各自对搜索的影响。
report-unreachable = 目标不可达的情形
report-swapped = 把初始状态中的两个数码对调，得到下面的问题。
report-exhausted = 若不先作这一判断，搜索要扩展全部 { $nodes } 个可达状态，直到 OPEN 表为空才宣告失败。
report-measurements = 实验数据
report-program = 自编程序的检验
report-appendix = 附录：数据表
second-aims =
    把迷宫表示为有向图，用启发式搜索找出从入口到出口的路径。
    用回溯法求解八皇后问题，并统计解的个数。
    用极小极大搜索为一字棋选择走法，观察 α-β 剪枝的效果。
second-maze = 迷宫
second-tries = 求第一个解试探的格数
second-backtracks = 求第一个解回溯的次数
second-solutions = 解的总数
second-distinct = 本质不同的解
second-game = 一字棋
second-whole-tree = 极小极大搜索
second-pruned-tree = α-β 剪枝

## The window

language-name = 中文
tab-puzzle = 八数码
tab-maze = 迷宫
tab-graph = 图
tab-queens = 八皇后
tab-tictactoe = 一字棋
tab-tree = 博弈树
tab-compare = 比较
present = 全屏演示
quiz = 自测
quiz-end = 结束自测
quiz-stepping = 边看边答
menu-view = 视图
menu-file = 文件
menu-lessons = 课程
menu-lab = 实验
menu-class = 教师工具
compare-open = 比较启发函数
open = 打开…
save-lesson = 保存课程
save-lesson-as = 课程另存为…
save-text = 存为文本…
edit-note = 为这一步添加讲解…
save-picture = 保存截图…
save-figure = 插图另存为 { $format }…
copy-figure = 复制插图
figure-copied = 插图已复制到剪贴板。
figure-uncopied = 未能把插图复制到剪贴板，请改为保存成文件。
save-steps = 导出多步画面…
show-code = 伪代码（C）
show-lists = 节点表（L）
show-tree = 搜索树（T）
show-paths = 把节点列为路径
stride-step = 一步
stride-expansion = 一次扩展
stride-events = 到讲解或关键事件
stride-notes = 到下一条讲解
course-none = 不指定教材
course-fixed = 随本课一起保存
conventions = 教材与约定
on-repeats = 重复的状态
on-goal-test = 目标测试的时机
successor-order = 按名称顺序取后继节点
lecture-add = 加入讲义
lecture-start = 以此新建讲义
lecture-add-text = 加入文字页
lecture-parts = 编排…
lecture-close = 关闭讲义
lecture-heading = 讲义
lecture-title = 讲义标题
lecture-whole = 整讲内容
part-up = 上移
part-down = 下移
part-duplicate = 复制
part-remove = 删除
part-untitled = 文字页
part-giving = 第 { $number } 部分的讲法
part-stride = 每按一次：
part-panels = 显示：
part-quiz = 自测：逐步向全班提问
slide-title = 标题
slide-text = 正文
with-key = { $name }（{ $key }）
note-in-trial = 这条讲解属于临时尝试，保留尝试时才会一起保留。
trial-unsaved = 当前的临时尝试不在其中。
trial-variant = 这道新题只供自测，原来的题目没有改变。
trial-opened = 这道题只是临时尝试。不点“保留”，原来的题目就不会改变。
trial-compared = 这是从“比较”页打开的搜索，只是临时尝试。你的棋盘和启发函数都没有改变。
trial-change = 这些改动只是临时尝试。不点“保留”，原来的内容就不会改变。
trial-tag = 临时尝试，未保留
put-back = 还原
keep-change = 保留
key-click = 翻页：按设定的步幅前进或后退，到头后进入相邻部分
key-blank = 演示时：黑屏
key-improvise = 演示时显示设置；还原临时尝试
key-parts = 讲义的各部分
dark-theme = 深色主题
reduced-motion = 减少动画
larger = 放大
smaller = 缩小
keys = 快捷键
close = 关闭
done = 完成
cancel = 取消
delete = 删除
undo = 撤销
redo = 重做
stop = 停止
note-at = 第 { $step } 步的讲解
note-outdated = 添加这条讲解后设置有改动，因此不再向学生显示。
remove-note = 删除这条讲解
lesson-title = 课程标题
from-step = 起始步
to-step = 结束步
as-gif = 一个 GIF 动画
as-pngs = 带编号的 PNG
too-many-frames = 共有 { $count } 步，而一次最多导出 { $limit } 步。请缩小范围。
unsaved = 有未保存的内容
unsaved-open = 本页的修改尚未保存为课程，打开其他内容后将会丢失。
unsaved-lecture = 当前讲义的改动还没有保存到文件。
unsaved-quit = 有修改尚未保存，且无法自动保留，退出后将会丢失。
save-first = 先保存
discard = 不保存
set-aside = 此页未保存的内容已另存为 { $file }
session-unread = 上次的状态有一部分无法读取，原文件已保留为 { $file }
session-unkept = 下次启动时无法恢复当前状态。{ $cause }
note-still-true = 讲解仍然适用
note-hidden = 设置已改变，此处的讲解已隐藏。按 N 查看。
text-kept = 输入的内容已保留，画面仍显示上一次有效的输入。
restore-text = 恢复上次有效输入
open-set-aside = 自动另存的内容
open-recent = 最近的文件
import-heading = 读取结果
import-open = 打开
import-choose-marks = 无法判断红色符号的含义，请在下方选择。
import-choose-spacing = 每隔一列都是空格，这些空格可能是通路，也可能只是分隔符。请在下方选择。
role-unknown = 请选择…
spacing = 行内的空格
spacing-auto = 自动判断
spacing-packed = 是通路
spacing-spaced = 是分隔符
place-start = 点选起点
place-goal = 点选目标
all-both-ways = 所有边都是双向的
one-level = 全部挂在根下
children-to-a-node = 每个节点的子节点数
work-recovered = 另一个窗口未保存的内容已恢复到“{ $tab }”页。
too-many-windows = 打开的窗口太多，下次启动时无法恢复此窗口。
file-changed = 文件已被修改
file-changed-help = { $file } 在打开后被其他程序修改过，现在保存会覆盖那些修改。
file-exists = 文件 { $file } 已存在
pictures-exist = 已有按 { $file } 编号的图片。覆盖会删除其中的全部图片。
save-elsewhere = 另存为…
open-changed = 重新打开
overwrite = 覆盖
export-help = 窗口会自动逐步播放；按 Esc 或轻触屏幕可取消。
export-resized = 导出过程中窗口大小发生了变化，未保存任何内容。
export-interrupted = 导出过程中打开了其他课程，其余画面未导出。
picture-failed = 无法生成图片：{ $cause }
renderer-failed = 显卡驱动出错，无法继续绘图。可尝试减小 --size 或更新驱动。
graphics-lost = 图形设备已丢失，重新启动也未能恢复。请再次启动 Searchlab，即可从上次自动保存的地方继续。若反复出现，请更新显卡驱动。
title-exporting = 正在导出第 { $step } 步，按 Esc 取消
drop-to-open = 松开即可打开
solver-crashed = 搜索因 Searchlab 的内部错误而中止（{ $cause }）。更改任一设置即可重新搜索。
no-display = 找不到显示环境（display），无法打开窗口。请在桌面环境中运行。Linux 上需要 DISPLAY 或 WAYLAND_DISPLAY；使用 X11 时还需安装 libxkbcommon-x11-0、libxcursor1 和 libxi6。
no-graphics = 找不到图形驱动。Searchlab 需要 Vulkan、DirectX 12 或 Metal，软件驱动亦可。在 Debian 或 Ubuntu 上：sudo apt install mesa-vulkan-drivers libvulkan1
no-window = 无法在当前显示环境中打开窗口：{ $cause }
commands-need-no-window = 以下命令不需要窗口：puzzle、maze、graph、rules、queens、tictactoe、connect4、tree、heuristic、compare、report、sheet、check、mark、link。详见 searchlab --help。
no-file-dialog = 无法显示文件对话框。在 Linux 上请安装 xdg-desktop-portal 或 zenity。
dialog-open = 已有一个文件对话框打开，请先处理它。

## Links and the web page

show-qr-code = 全屏显示二维码
copy-link = 复制链接…
copy-again = 复制
link-copied = 链接已复制到剪贴板
link-uncopied = 未能复制链接，请在下面选中后手动复制
link-heading = 本课的链接
link-help = 它会打开这个课程的当前步骤。两者都不会发送到服务器。
page-address = searchlab.html 的网址
link-needs-host = 填写网页的托管地址后，链接就能在任何地方打开，也可以显示为二维码。
link-too-long-for-qr = 链接太长，无法生成二维码。请直接发送链接，或把课程另存为网页。
code-hint = 扫码打开。单击或按 Esc 返回。
link-damaged = 链接已损坏，或复制得不完整。请重新获取。
link-newer = 此链接由更新版本的 Searchlab 生成，请用新版网页打开。
link-unknown-name = 这个版本的 Searchlab 没有名为“{ $name }”的课程。链接可能不完整，或来自更新的版本。
link-too-large = 这节课太大，放不进链接（上限为 { $characters } 个字符，或 { $megabytes } MB 的课程）。请改为发送课程文件。
save-page = 另存为网页…
page-missing = 找不到网页版。请把发行包中的（或 web/build 生成的）searchlab.html 放到 { $file }
page-damaged = 文件 searchlab.html 不是 Searchlab 的网页版。
set-up = 设置
welcome-title = 从这里开始
welcome-steps = 按 → 前进一步，按 ← 后退，按空格键自动播放。
welcome-own = 要解自己的题目，请在左侧输入初始状态和目标状态。
welcome-more = “课程”菜单里有现成的课程；“实验”菜单可以检查程序、撰写报告。按 ? 查看其他快捷键。
welcome-touch = 点箭头逐步查看搜索过程。“设置”可以改题目，菜单里有现成的课程。
code-and-lists = 伪代码和节点表
menu = 菜单
choose-screen = 在哪个屏幕上演示？
screen = 屏幕 { $number }（{ $width }×{ $height }）
choose-screen-help = 程序会记住这次选择，以后可在“视图”菜单中更改。
forget-screen = 重新选择演示用的屏幕
erase = 删除
submit = 作答

## Keys

key-step = 前进、后退一步
key-expansion = 前进、后退一次完整的扩展
key-ends = 第一步、最后一步
key-play = 播放、暂停
key-speed = 加快、减慢；演示中暂停时为单步
key-solution = 下一个解
key-event = 下一个、上一个关键事件
key-notes = 下一条、上一条讲解
key-note = 为这一步添加讲解
key-quiz = 开始、结束自测
key-cells = 落子或作答
key-present = 进入、退出演示
key-panels = 显示或隐藏伪代码、节点表、搜索树
key-tabs = 切换页面
key-zoom = 放大、缩小、恢复
key-files = 打开、保存
key-undo = 撤销、重做
key-paste = 打开粘贴的迷宫、图、棋盘、博弈树或链接

## The transport

play = 播放
pause = 暂停
first-step = 第一步
last-step = 最后一步
step-back = 后退一步
step-forward = 前进一步
expansion-back = 后退一次扩展
expansion-forward = 前进一次扩展
to-solution = 跳到解
timeline = 时间轴
step-of = 第 { $step } / { $last } 步
speed = 每秒 { $steps } 步
searching = 搜索中：{ $steps } 步
building-tables = 正在建表：{ $share }
recording-full = 只记录了前 { $limit } 步
starting = 正在搜索…

## The quiz

quiz-score = 得分 { $right } / { $all }
quiz-waiting = 继续前进，遇到题目会先停下。
quiz-type = 输入数值后按回车：
quiz-right = ✓ 正确。
quiz-tied = ✓ 正确：你选的节点与它并列，只是按排序规则先取了这一个。
quiz-wrong = × 选错了。
quiz-wrong-number = × 不是 { $given }。
ask-next-node = 下一步从{ $open }中取出哪个节点？请点击该节点，或在下方选择。
ask-f = { $parent } 的 g = { $g }，它的下一个后继节点是 { $name }。请算出该节点的 f = { $f }。
ask-queen = 下一个皇后放在第 { $row } 行的哪一格？请点击格子，或输入列号。
ask-value = 这个 { $player } 节点的倒推值是多少？
ask-cut = 这个 { $player } 节点的其余子节点会被剪去吗？
yes-cut = 会被剪去
no-cut = 不会，继续搜索
ask-g-again = { $parent } 的 g = { $g }，它的后继 { $name } 已经生成过。沿这条路径的 g 是多少？
ask-estimate = 这个叶节点的 e(P) 是多少？即 X 可能连成的线数减去 O 可能连成的线数。
quiz-shown = 已显示答案。
why-no-cut = α = { $alpha }，β = { $beta }，不满足 { $condition }，所以不剪枝。
successor = 后继节点
why-g = g = { $sum }，即父节点的 g 加上这一步的代价。
why-h = h = { $h }：{ $count }。
why-tile = 数码 { $tile } 计 { $share }
why-h-given = h = { $h }，即题目给 { $name } 的值。
why-h-cells = h = { $h }（{ $distance }）：与目标相距 { $columns } 列、{ $rows } 行。
why-highest = MAX 取各返回值中的最大者：max({ $values }) = { $value }。
why-lowest = MIN 取各返回值中的最小者：min({ $values }) = { $value }。

## Practice

quiz-this = 手算本题
quiz-fresh = 手算一道新题
part-practice = 自测：打开后即开始手算
practice-show = 看答案
practice-next = 继续
practice-stop = 退出
practice-again = 重做
practice-another = 再来一题
practice-nothing = 这次搜索没有可以提问的步骤。
practice-score = 自测完成：共 { $all } 问，答对 { $right } 问。
practice-faultless = 全部正确。
practice-mistakes = 出错之处：{ $kinds }。
practice-shown = 直接看答案 { $count } 次。
practice-kind = { $kind }（{ $count } 次）
topic-next-node = 选择下一个节点
topic-g = 实际代价 g
topic-h = 启发值 h
topic-f = 计算 f
topic-estimate = 叶节点的 e(P)
topic-value = 求倒推值
topic-cut = 判断剪枝
topic-queen = 放置皇后

## Path search in the window

heuristic-h = 启发函数 h(n)
checking = 正在检验全部状态…
on-equal-f = f 相同时
on-cheaper-path = CLOSED 表中的节点有更短路径时
race = 对比
race-a-second = 与另一种方法对比
show-both-lists = 显示双方的 OPEN 表
left-lane = 左侧方法
right-lane = 右侧方法
race-step = 每一步两边各扩展一个节点，目前已扩展 { $expansions } 次。
race-solved = { $name }：扩展 { $expanded } 个，代价 { $cost }。
race-dearer = { $name }：扩展 { $expanded } 个节点，代价为 { $cost }，不是最优解（最小代价为 { $best }）。
race-unsolved = { $name }：扩展 { $expanded } 个，未找到路径。
in-open =
    { $course ->
        [aima] 边界
        [cs188] 边缘
       *[lab] OPEN 表中
    }
time = 用时
stack = 栈
path = 当前路径
legend-current = 当前
legend-solution = 解
legend-cut-off = 截断
legend-out-of-beam = 束外
legend-tried = 已试过
legend-inconsistent = h 的降幅大于边的代价
no-solution-found = 未找到解
open-ran-dry = 扩展 { $expanded } 个节点后，已没有待扩展的节点：目标不可达。
sides-never-met = 目标不可达：扩展 { $expanded } 个节点后，一侧已搜索完毕，两侧始终没有相遇。
solution-begins = 下面从初始状态出发走一遍解路径，共 { $moves } 步。
solution-move = { $arrival }：第 { $moves } 步，共 { $all } 步。
fit = 显示全部
go-to-expansion = 跳到第 { $step } 步，看它的扩展
never-expanded = 该节点始终未被扩展。
examples = 示例

## The puzzle in the window

shuffle = 打乱
show-solution = 播放解
shuffle-help = 按设定的步数打乱目标状态，作为初始状态
own-formula = 自定义公式…
formula-in-use = 仍在使用：h = { $formula }
glossary-sum = 对所有数码求和
glossary-distances = 数码到目标位置的横向、纵向距离
glossary-tile = 数码上的数字
glossary-arithmetic = 四则运算；^ 是乘方
glossary-functions = 常用函数
glossary-comparisons = 成立为 1，否则为 0
tiles-so-far = 已输入 { $count } / { $all } 格。空格用 0 或 _ 表示。
goal-blank-last = 空格在最后
goal-blank-first = 空格在最前
goal-snail = 螺旋形
load-board = 载入此状态
node-number = 节点 { $number }
chosen-node = 所选节点
move-of = 解的第 { $moves } / { $all } 步
by-hand = 手动：第 { $moves } 步
by-hand-solved = 手动 { $moves } 步到达目标
solve-from-here = 从这里开始搜索
unreachable = 目标不可达
search-anyway = 仍然搜索
why-zero = h 恒为 0，所以 f 就是 g
why-inversions = h = { $h }：先后次序与目标相反的数码对的个数
why-home = 所有数码都已归位
why-misplaced = { $count } 个数码不在位：{ $tiles }
why-many-misplaced = 有 { $count } 个数码不在位
why-manhattan = 各数码到目标的横纵距离之和为 { $h }
why-euclidean = 各数码到目标位置的直线距离之和为 { $h }
why-conflict = 曼哈顿距离 { $manhattan }；另有 { $tiles } 个数码须让路，每个加 2
why-nilsson = 曼哈顿距离 { $manhattan }，加上顺序得分 { $score } 的 3 倍
why-patterns = 各组数码归位所需的最少步数之和为 { $h }
why-exact = 到目标的真实距离为 { $h }

## Mazes and graphs in the window

new-maze = 新建
tool-wall = 墙
tool-eraser = 擦除
tool-costly = 泥地
tool-goals = 终点
tool-pan = 平移
cost = 代价
size = 大小
seed = 种子
maze-help = 拖动即可绘制，S 和 G 也可拖动。滚轮缩放，右键平移。
goals-help = 点击格子可添加或去掉终点。
diagonal-moves = 允许斜走
size-and-files = 大小与文件
text-and-files = 文本与文件
maze-no-path = 终点不可达：扩展 { $expanded } 个节点后，能走到的格子都已走遍。
graph-help = 双击空白处添加节点，双击节点改名；按住 Shift 在两个节点间拖动可连边；点击 h 可直接修改。
new-graph = 新建图
save-dot = 存为 Graphviz…
set-every-h = 设置全部 h…
estimates-exact = 真实代价
estimates-straight = 直线距离
estimates-random = 随机（可采纳）
group-leaves = 每 { $branching } 个叶节点一组建树
who-begins = 先手
graph-too-large-to-drag = 超过 { $limit } 个节点的图请以文本方式编辑。
too-long-to-edit = 文本太长，无法在此编辑。
by-depth = 用深度 d 代替 g
is-start = 起点
is-goal = 目标
both-ways = 双向

## The queens in the window

queens-title = { $size } 皇后 · { $method }
queens-list = 皇后
mode-watch = 看过程
mode-gallery = 全部解
mode-try = 自己试
method = 方法
tries = 尝试
placed = 放置
backtracks = 回溯
solutions = 解
attempts = 尝试轮数
attacking-pairs = 冲突对数
attackers = 冲突数
still-possible = 剩余解数
queens-so-far = 此前已找到 { $found } 个解。
queens-all-found = 所有摆法都已试完，共有 { $found } 个解。
queens-none-from-here = 保留手动放置的这些皇后，则问题无解。
queens-repaired = 已求得解：共试探 { $moves } 次移动，进行了 { $attempts } 轮。
try-help = 点击格子放置皇后，再点一次撤下。
try-ways = 点击格子放置皇后。照这样摆下去，还有 { $ways } 个解。
try-hopeless = 这些皇后互不攻击，但照这样摆下去无解。
try-solved = 成功：每行一个皇后，且互不攻击。
let-solver-finish = 让程序接着求解
clear-queens = 清除手动放置的皇后
count-all = 统计全部解
find-all = 找出全部
group-families = 按旋转、镜像分组
families = 共 { $count } 组
rotate = 旋转
mirror = 镜像

## Games in the window

mode-play = 对弈
watch-it-think = 观看思考过程
alpha-beta = α-β 剪枝
minimax = 极小极大搜索
visited = 已访问
evaluated = 已估值
cut = 已剪枝
cut-mark = 剪去
current-line = 当前分支
plays = { $mark } 下在{ $place }
takes-child = { $player } 选第 { $child } 个子节点
leaf-won = { $mark } 已{ $line }，e(P) = { $value }
leaf-worth = 静态估值为 { $value }
open-lines = X 尚可连成 { $x } 条线，O 尚可连成 { $o } 条
counting-rule = 在每个叶节点上，e(P) 等于 X 尚可连成的线数减去 O 尚可连成的线数。
human-first = 我执 X
human-second = 我执 O
two-humans = 双人对弈
two-ais = 电脑对电脑
has-won = { $mark } { $line }，获胜。
drawn = 棋盘已满，平局。
ai-thinking = { $mark } 正在思考…
your-turn = 轮到 { $mark }：点击格子，或按 1 到 9。
take-back = 悔棋
new-game = 再来一局
hint = 提示
hint-wins =
    { $mark } { $moves ->
        [1] 一步
        [2] 两步
        [3] 三步
        [4] 四步
        [5] 五步
       *[other] { $moves } 步
    }获胜
wins = { $mark } 胜
draws = 平局
score-you = 你
score-computer = 电脑
game-moves = 棋谱
game-moves-help = 点击电脑的某一步可查看理由；点击自己的某一步，可从该局面观看搜索。
position = 局面
position-help = 可逐行输入任意局面：x、o，空位用 . 表示。
look-ahead = 棋力（向前看的步数）
beginner = 简单
course-depth = 中等
perfect = 完美
to-the-end = 搜索到终局
moves-ahead = 搜索 { $depth } 层
pruning = α-β 剪枝
merge-symmetric = 合并对称局面
best-first = 先试估值最好的走法
nodes-visited = 访问的节点数
saving-none = 极小极大
saving-symmetry = 合并对称局面
saving-pruning = 剪枝
nested-list = 用嵌套列表表示的树
leaf-not-a-number = “{ $word }”不是有效的数值。
leaf-help = 点击图中的叶节点可修改其值。
branching = 分支数
random-tree = 随机生成一棵树
leaf = 叶节点

## The Compare tab

page-proof = 检验
page-board = 本题
page-depths = 按深度
page-balance = g 与 h
save-report = 撰写实验报告…
save-csv = 存为 CSV…
as-table = 显示为表格
measuring = 已测 { $done } 行
caption-measuring = 正在测量……
measure-again = 重新测量
click-to-open = 点击表中的行或图中的点，可打开对应的搜索。

## Pictures

overview-by-f = 搜索全貌（按 f 值）
overview-by-g = 搜索全貌（按 g 值）
overview-by-depth = 搜索全貌（按深度）
overview-depth = 深度
fold-moves = { $moves } 步
fold-nodes = { $nodes } 个节点
shades-key = { $list } 的深浅表示 { $figure } 值：
tree-bars = 条形图
tree-bars-help = 在搜索树下方按 f 值或深度统计节点数。
tree-key-figure = 节点中的数是它的 { $figure } 值
tree-key-column = 节点中的数是皇后所在的列
tree-key-thinned = 每个点代表它附近的若干节点
whole-no-tree = 没有可以整棵保存的搜索树。只有从初始状态出发的单个路径搜索，以及皇后问题的回溯搜索才可以。
whole-too-large = 这一步的搜索树有 { $nodes } 个节点，而整棵树的插图最多容纳 { $most } 个。请选择更早的一步。
save-whole-tree = 保存整棵搜索树的插图
round-bound-f = 本轮界限：f ≤ { $bound }
round-bound-depth = 本轮深度界限：{ $bound }
dropped-mark = 舍弃
solution-heading = 解路径：共 { $moves } 步
solution-page = 解路径：第 { $first } 至 { $last } 步，共 { $all } 步
solutions-all = 已找到 { $solutions } 个解
solutions-first = 共 { $solutions } 个解，这里是前 { $shown } 个
takes-node = { $player } 走向 { $node }
figure-needs-problem = 一张图只画一个问题：请指定问题或课程文件。
wrong-ending = 这里无法写出“{ $ending }”格式。文件名请以 { $endings } 结尾。
cut-with-reason = { $cut }：{ $reason }
no-faster-win = 不会更好
lane-searching = 已扩展 { $expanded } · { $list } { $open }
lane-solved = 已扩展 { $expanded } · 代价 { $cost }

## Why that move?

why-draw = 平局
why-that-move = 为什么这样下？
back-to-game = 返回对局
watch-this-search = 观看搜索过程
why-other-strength = 这一步是按另一档棋力下的；按当前棋力，另有更好的走法。
purpose-wins = { $mark } 获胜
purpose-forks = { $mark } 双重威胁
purpose-blocks = { $mark } 必须挡
purpose-blocks-one = { $mark } 只能挡一处
purpose-threatens = { $mark } 形成威胁
purpose-waits = { $mark } 落子
why-wins-now = { $mark } 下在{ $place }，{ $line }。
why-forks = { $mark } 下在{ $place }，同时形成两处威胁。
why-blocks = { $mark } 下在{ $place }，挡住对方的连线。
why-threatens = { $mark } 下在{ $place }，再下一子即可{ $line }。
why-plays = { $mark } 下在{ $place }。
why-forces-win = 无论对方怎样应对都能获胜，而且没有更快的胜法。
why-loses-anyway = 只要对方应对正确，怎么下都会输；这一步坚持得最久。
why-holds-draw = 只要对方应对正确，哪一步都赢不了；这一步能守和。
why-best-value = 向前看 { $depth } 步，它的倒推值是 { $value }，没有哪一步比它更好。
why-lost-by = 败着是第 { $number } 手，下在{ $place }。
why-wants-highest = 轮到 { $mark }，取最大值
why-wants-lowest = 轮到 { $mark }，取最小值
why-left-open = 第 { $number } 手下在{ $place }，漏堵了对方的连线。
why-would-block = 改下{ $place }本可堵住它。
why-would-win = 改下{ $place }本可获胜。
why-would-draw = 若改下在{ $place }，本可下成平局。
why-best-play = 最佳应对

## Tables

column-number = 编号
column-node = 节点
column-board = 棋盘
column-parent = 父节点
column-player = 行棋方
column-in = （进入时）
column-out = （离开时）
column-value = 倒推值
column-cut = 被剪去的子节点
column-step = 操作
letter-left = 左
letter-up = 上
letter-right = 右
letter-down = 下
row-dropped = { $name }（舍弃）
row-bound = 界限 { $bound }
row-cut = { $children }（{ $cut }：{ $reason }）
legend-lists = 每行写出处理完该节点之后的两张表，下一个要取出的节点排在最前。第 0 行是开始时的情形。
legend-figure = 在{ $open }中，A:7 表示节点 A，其 { $figure } = 7。
legend-moves = 初始节点记作 S，其余节点用空格的移动来命名：“上左”表示先向上、再向左。
legend-game = 节点按进入的先后顺序列出。若因剪枝只能得到倒推值的界，则用 ≤ 或 ≥ 表示。
table-path = 路径：{ $path }。代价：{ $cost }。扩展的节点数：{ $expanded }。
table-leaves = 访问的叶节点数：{ $leaves }。
table-cut-short = 搜索尚未结束，但表格最多只列出 { $limit } 行。
table-needs-problem = 一张表格对应一次搜索：请给出一个问题或课程文件。
save-table = 将搜索过程表存为 { $format }…

## Exercise sheets

scale-small = 小
scale-medium = 中
scale-large = 大
make-sheet = 制作练习卷…
sheet-heading = 练习卷
sheet-of-variants = 随机出题
sheet-of-own = 用当前问题
sheet-reopening = 须把节点放回 OPEN 表
sheet-count-name = 套数
sheet-others = 换一批
sheet-links = 印上在线练习的二维码
sheet-links-help = 链接的网页可以显示答案，只适合作业，不宜用于考试。
sheet-making = 正在出题…
sheet-previous = 上一套
sheet-next = 下一套
sheet-question = 题目
sheet-key = 答案
sheet-save-questions = 保存题目…
sheet-save-key = 保存答案…
sheet-save-lecture = 存为讲义…
sheet-title = 搜索练习
sheet-key-title = { $title }：参考答案
sheet-variant = 第 { $number } 套
sheet-cheapest = 一个代价最小的解：{ $moves }。代价：{ $cost }。代价相同的解都算对。
sheet-practise = 扫码在线练习
sheet-long-lists = 格子写不下时，只写发生变化的部分即可。
sheet-link = 本题的在线练习链接
sheet-saved = 已在 { $folder } 中保存 questions.html、key.html 以及每套题的课程文件，共 { $count } 套。
sheet-count = 一份练习可以有 1 到 { $limit } 套题。
sheet-kind = 练习只能由图、八数码、迷宫、规则或博弈树生成。
sheet-algorithm = 不能用{ $algorithm }出题。请选择 A*、贪婪、一致代价、广度优先或深度优先搜索。
sheet-cannot-reopen = 只有图上的 A* 才能要求把节点放回 OPEN 表。
sheet-too-few = 按这些设置只找到 { $found } 套工作量相同的合格题目，而需要 { $wanted } 套。请减少套数，或改用其他规模或算法。
sheet-too-large = 这个问题无法完整地用黑白图画在一页上。请缩小它、把节点拉开，或去掉水域。
sheet-too-long = 这次搜索太长，一页的表格最多只能写 { $limit } 个节点。可以改为要求画树（能容纳更多节点），或将过程表存为 Markdown 或 CSV。
sheet-tree-too-long = 这次搜索太长，一页最多只能画 { $limit } 个编号的节点。仍可将它的过程表存为 Markdown 或 CSV。
sheet-too-many-states = 这个状态图太大，一页最多只能画 { $limit } 个状态。请缩小问题，或改为要求画搜索树。
sheet-cannot-ask = “{ $form }”只适用于由规则给出的问题。
sheet-ask = 要求学生
ask-tree = 画出或标注树
ask-table = 填写表格
ask-graph = 画出状态图
task-tree = { $algorithm }：请在下方画出搜索树，标出每个节点的 { $figure } 值，并按从{ $open }中取出的顺序给节点编号。最后写出找到的路径及其代价。
task-mark-alpha-beta = 用 α-β 剪枝搜索这棵博弈树。在每个进入过的方框中填写倒推值，并划去被剪掉的分支。
task-mark-minimax = 用极小极大方法搜索这棵博弈树，在每个方框中填写倒推值。
task-story = 用状态和算符表示下面的问题：说明状态的含义，写出初始状态、目标状态、各算符及其使用条件。画出所有可达状态的状态图（目标状态不再扩展）；若有解，给出一个代价最小的解。
task-state-graph = 画出所有可达状态的状态图（目标状态不再扩展）；若有解，给出一个代价最小的解。未写明 cost 的算符代价为 1。
key-states = 可达状态：{ $states } 个。
key-one-way = 以下是一种表示方法。得到相同状态图的其他方法也算对。
blank-solution = 解
rule-drawing = 被舍弃的后继节点不必画出。得到更优路径的节点画在它新的父节点之下。
rule-bounds = 因剪枝而只知道上界或下界的值，用 ≤ 或 ≥ 写出。
rule-h-word = 其中“{ $word }”表示这样的 h：{ $definition }
rule-dropped-row = 也要为它写一行。
rule-dropped-node = 它仍留在树中，但不编号。
sheet-base = 网页地址必须以 https:// 或 http:// 开头。
blank-name = 姓名
blank-student = 学号
blank-class = 班级
blank-date = 日期
blank-path = 路径
blank-value = 根节点的倒推值
blank-move = 最佳走法
blank-leaves = 访问的叶节点数
task-path = { $algorithm }：请手工写出搜索过程。每从{ $open }中取出一个节点就填写一行，最后写出找到的路径及其代价。
task-alpha-beta = 用 α-β 剪枝搜索这棵博弈树。每进入一个标有字母的节点就填写一行，并在图中划去被剪掉的分支。
task-minimax = 用极小极大方法搜索这棵博弈树，为每个标有字母的节点填写一行。
rule-tree = 根节点由 { $player } 行棋，双方轮流。子节点按从左到右的顺序搜索。
rule-window = 进入根节点时 α = −∞，β = +∞；其余节点进入时取父节点当时的 α 和 β。每得到一个子节点的值，MAX 节点就据此提高自己的 α，MIN 节点则降低自己的 β。
rule-cut = 某节点一旦出现 α { $sign } β，就剪去它其余的子节点。节点向上返回已搜索的子节点中对己方最好的值。
rule-puzzle = 每步代价为 1。后继节点按空格左移、上移、右移、下移的顺序生成。
rule-maze = 从 S 走到 G，每步代价为 1。按左、上、右、下的顺序生成后继节点。
rule-diagonals = 然后是左上、右上、右下、左下，代价乘以 √2；不得斜穿墙角。
rule-mud = 进入标有数字的格子时，代价就是该数字。
rule-cells = 格子记作（列，行）。
rule-graph = 从 { $start } 走到 { $goals }。边上的数字是它的代价，未标数字的为 1。
rule-two-way = 没有箭头的边是双向的。
rule-by-depth = g 取所走的步数。
rule-alphabet = 按字母顺序生成后继节点。
rule-successors = 按字母顺序生成后继节点，但以下节点例外。{ $lists }。
rule-h-given = h 值标在节点旁，未标的为 0。
rule-h = h 取：{ $name }。
rule-lowest = 先从{ $open }中取出 { $f } 最小的节点。
rule-queue = 后继节点依次加到{ $open }的末尾，每次从表头取出节点。
rule-stack = 后继节点加到{ $open }的前端，第一个后继排在最前，每次从表头取出节点。
rule-climbing = 后继节点按 h 从小到大放到{ $open }首部，h 相同时按生成顺序；每次从首部取节点。
rule-beam = 逐层搜索。一层生成完毕后，{ $open }中只保留其中 h 最小的 { $width } 个（h 相同时按生成顺序），并按 h 从小到大依次取出。
rule-depth = 深度为 { $depth } 的节点只做目标测试，不再扩展。
rule-repeats-dearer = 只有比同一状态的所有原有节点代价都低，后继节点才放入{ $open }。原有节点留在原处，轮到时照常扩展。
rule-ties-deeper = 并列时先取 h 较小者；若仍并列，取先进入{ $open }者。改用更短路径的节点视为重新进入。
rule-ties-oldest = 并列时取先进入{ $open }者。改用更短路径的节点视为重新进入。
rule-ties-newest = 并列时取最后进入{ $open }者。改用更短路径的节点视为重新进入。
rule-ties-name = 并列时取名称按字母顺序在前者；若仍并列，取先进入{ $open }者。
rule-repeats-seen = 若后继节点的状态已生成过，一律舍弃。
rule-repeats-cheaper = 若后继节点的状态已生成过，且新路径的代价不更小，则舍弃；若代价更小，仍在{ $open }中的节点改用新路径。
rule-reopen = 已扩展的节点同样改用新路径，并放回{ $open }。
rule-propagate = 已扩展的节点同样改用新路径，不再重新扩展，但要修正经由它到达的所有节点。
rule-ignore = 已扩展的节点则保持原路径不变。
rule-repeats-expanded = 所有后继节点都进入{ $open }，包括直接退回父状态的。取出的节点若其状态已扩展过，则舍弃。
rule-repeats-path = 只有状态已出现在自身路径上的后继节点才舍弃。
rule-repeats-never = 这是树搜索：所有后继节点都进入{ $open }，包括直接退回父状态的。
rule-goal-late = 从{ $open }中取出目标节点时，搜索结束。
rule-goal-early = 一生成目标节点，搜索即结束；它算作最后取出的节点。

## Checking a student's program

verdict-optimal = 正确：路径合法，共 { $moves } 步，是最优解。
verdict-longer = 路径合法，但不是最优解：走了 { $moves } 步，最少只需 { $optimum } 步。
verdict-order = 输出的是节点的扩展顺序，不是解路径。
verdict-illegal = 第 { $step } 步不是合法的移动。
verdict-unfinished = 已有的各步合法，但不是从初始状态到目标状态的完整路径。
verdict-nothing = 没有在文本中找到路径。
verdict-valid = 正确：A* 可能按这个顺序扩展节点。
verdict-invalid = A* 不可能在此时取出第 { $step } 个状态。
verdict-timeout = 程序没有按时结束。
verdict-crashed = 程序异常退出。
check-size = 只能检查八数码（3×3）程序。
check-no-subject = 请选择程序求解的问题：八数码、迷宫或八皇后。
check-no-picture = 要在窗口中查看程序的路径，请把它的输出粘贴或拖入窗口。
check-too-large = 输出超过了 { $limit } MB 的上限。
check-needs-start = 输出中没有逐步列出棋盘，需要给出初始状态才能判定。
check-no-boards = 没有找到 3×3 的状态。
check-boards = 找到 { $boards } 个状态。
check-moves = 找到空格的 { $moves } 次移动。
check-guessed = 其中 { $boards } 个有不止一种读法，已参照前面的状态选定；第一个在第 { $line } 行，读作 { $board }。
check-ends = 按初始状态 { $start }、目标状态 { $goal } 检查。
check-line = 根据第 { $line } 行判定。
check-lines = 根据输出中的第 { $first } 至 { $last } 行判定（每个棋盘按首行计）。
check-backwards = 它是从目标状态倒着输出的。
check-lacks-start = 其中省略了初始状态。
check-jump = 第 { $line } 行：{ $from } 不可能一步变成 { $to }。
check-off-the-board = 第 { $line } 行：空格会移出棋盘。
check-wasted = 从第 { $step } 步（第 { $line } 行）起绕了远路。走这一步之前，再走 { $left } 步就能到达目标。
check-board-on-line = 第 { $line } 行的 { $board }：{ $cause }
check-or = ，或
fault-blank-counted = 把空格也算进了启发函数
fault-doubled = 把启发函数值乘了 2
fault-nilsson = 用了尼尔森顺序分
fault-greedy = 只按启发函数排序（全局择优搜索）
cause-loop = 第 { $first } 步后的状态在第 { $again } 步后再次出现。有 CLOSED 表的搜索不会走回头路。
cause-depth-first = 这么长的路径通常出自深度优先搜索。请检查是否每次都从 OPEN 表取出 f 最小的节点。
cause-longer = 请检查：h 是否会高估；f 是否包含 g；找到通往 OPEN 表中节点的更短路径时，是否更新了该节点。
cause-same-path = 可能的原因：{ $faults }。有这种错误的搜索恰好会得到这条路径。
cause-same-order = 可能的原因：{ $faults }。整个扩展顺序都与这种错误吻合。
cause-wrapped = 空格从一行的一端绕到了相邻的一行。左右移动之前应先检查所在的列。
cause-skipped = 两者之间少了一个状态。
cause-jump = 两者相差好几步。请检查返回指针，以及生成后继时是否复制了棋盘。
cause-parity = 无论走多少步都做不到，说明程序交换了不该交换的数码。
cause-order = 每个状态都是前面某个状态的后继。要得到解路径，应从目标节点沿返回指针上溯。
cause-twice = 第 { $first } 个和第 { $again } 个状态相同。不检查 CLOSED 表，同一状态就会被重复扩展。
cause-breadth-first = 这个顺序与广度优先搜索一致，相当于 h 恒为 0。
cause-fits-astar = 这个顺序与采用{ $heuristic }的 A* 一致。
cause-never-generated = 它不是前面任何状态的后继。
cause-no-closed = 它已在 CLOSED 表中。
cause-not-lowest = 它的 f = { $f }，而 OPEN 表中还有 f = { $lowest } 的节点。
cause-early-goal = 应在节点离开 OPEN 表时判断是否为目标，而不是在生成时。
cause-fragment = 这些状态不是从初始状态出发的。文本可能不完整，或者用的是别的初始状态。
cause-only-ends = 输出了初始状态，但没有后续的移动。
cause-unfinished = 离目标还差 { $left } 步。文本可能不完整，或者用的是别的目标状态。
cause-tile-moves = 若理解为数码的移动方向，则能到达目标。请改为输出空格的移动方向。
cause-moves-reversed = 倒过来走则能到达目标。请先把列表反转再输出。
count-range = 采用{ $heuristic }时，Searchlab 扩展 { $own } 个节点。f 相同时的取法不同，正确的 A* 会扩展 { $least } 至 { $most } 个。
count-by-ties = 你的程序扩展了 { $nodes } 个，在正常范围内。
count-by-misplaced = 你的 { $nodes } 个不在此范围内，但与采用错位数的 A* 相符。
count-outside = 你的 { $nodes } 个不在此范围内：可能统计的是别的节点，或者用了别的启发函数。
purpose-solved = 初始状态就是目标
purpose-ordinary = 普通状态
purpose-exposes = 检验是否{ $fault }
exam-too-many = 一组测试最多 { $limit } 个状态。
exam-optimum = 最少步数
exam-moves = 空格的移动
exam-purpose = 用途
run-timeout = 运行 { $seconds } 秒后被终止。
run-flood = 输出 { $limit } MB 后被终止。
run-unreachable = 这个目标不可达。应先比较逆序数的奇偶性，或在 OPEN 表为空时停止。
run-last-words = 最后的错误信息：{ $words }
run-total = 共 { $boards } 项，通过 { $passed } 项。
layout-line = 写在一行，用空格分隔
layout-rows = 写成三行，用空格分隔
layout-line-packed = 写成连续的九位数字
layout-line-commas = 写在一行，用逗号分隔
layout-tiles = 每行一个数码
layout-rows-packed = 写成三行，每行连续三位数字
layout-rows-commas = 写成三行，用逗号分隔
layout-both = 程序依次得到初始状态和目标状态，每个状态{ $shape }。
layout-start = 程序只得到初始状态，{ $shape }。
layout-unknown = “{ $text }”不是一种输入格式。可选 { $names }；程序只读初始状态时，再加上 -no-goal。
run-no-moves = 正确：不需要移动。
run-always-fails = 无论用哪种输入格式，程序在每个状态上都出错。它最后的输出也许说明了原因。
run-unread = 无论用哪种输入格式，程序都没有输出通往 { $goal } 的路径。它的源代码里可能写着别的目标状态，或者要先输入别的内容。
run-fixed = 无论输入什么，程序都输出同一条路径，初始状态大概写死在源代码里了。
run-fixed-path = 这条路径从 { $start } 到 { $goal }。{ $verdict }
run-untried = 程序在更容易的题上已经超时，所以没有再试这一题。
run-false-success = 这个目标不可达，程序却声称成功。
run-silent = 这个目标不可达，程序必须明确说出来，而且这句话不能在别的题上出现。
run-cause = 可能的原因：{ $fault }。通过的题和没通过的题都与此相符。
run-failed = 无法运行 { $name }：{ $cause }
fault-open-not-updated = 发现更短的路径时没有更新 OPEN 表中的节点
verdict-unreachable = 正确：目标不可达，输出也是这样说的。
verdict-fixed = 程序没有理会输入的状态。
verdict-elsewhere = 这份输出解的是另一道题。
check-elsewhere = 它的路径从 { $from } 到 { $to }，而题目是从 { $start } 到 { $goal }。
check-judge-own = 改按 { $start } 到 { $goal } 检查
check-shorter = 从那里出发，最短可以这样走。{ $moves }
check-by-h = 按 f = g + h 检查扩展顺序，h 为{ $heuristic }。
check-thinned = 状态太多，只检查了开头和结尾的部分。
cause-false-denial = 输出说无解，但这道题有 { $moves } 步的解。
cause-encoding = 文本不是 UTF-8 编码，其中的汉字无法识别，这可能就是原因。请让程序输出 UTF-8，或直接粘贴输出。
cause-maze = 这像是迷宫中的路线，不是八数码的解路径。
queens-check-size = 只能检查 { $least } 到 { $most } 个皇后的解。
queens-read = 共读到 { $printed } 个棋盘或列表。
queens-complete = 正确：全部 { $total } 个解都在。
queens-incomplete = 输出的解都正确，但只给出了 { $total } 个解中的 { $distinct } 个。
queens-illegal = 输出中有的不是解。{ $total } 个解中，正确输出的有 { $distinct } 个。
queens-nothing = 文本中没有找到 { $size } 个皇后的棋盘或列表。
queens-printed-clash = 文本第 { $line } 行：棋盘第 { $first } 行和第 { $second } 行的皇后互相攻击。
queens-misshapen = 文本第 { $line } 行：并非每行都恰有一个皇后在棋盘内。
route-names = 按格子的名称读取路线。
route-columns-first = 每对数按“列，行”读取，从 { $first } 数起。
route-rows-first = 每对数按“行，列”读取，从 { $first } 数起。
route-none = 没有从起点 { $start } 出发的路线。请把每个格子写成两个数，如 (2, 3)。
route-optimal = 正确：路线合法，代价 { $cost } 是最小的。
route-longer = 路线合法，但代价为 { $cost }，而最小只需 { $optimum }。从第 { $step } 步起走了弯路。
route-jump = 从 { $from } 到 { $to } 没有通道。
route-outside = 这一步走出了迷宫。
oral-open = 当面检查学生…
oral-heading = 当面检查学生
oral-help = 每点一次就出一道新题，请学生输入自己的程序。
oral-easy = 容易
oral-medium = 中等
oral-hard = 困难
oral-keep-goal = 沿用“八数码”页的目标状态
oral-show-answer = 显示答案
oral-answer = 最少需要 { $moves } 步；同样短的路径可能不止一条。
oral-check = 检查程序的输出…
oral-watch = 观看搜索过程
mark-open = 批改全班作业…
mark-heading = 批改全班作业
mark-help = 文件夹中的每个文件或子文件夹是一份作业：Python、C、C++ 或 Java 源代码、可执行程序，或保存下来的输出。目标状态取“八数码”页的 { $goal }。
mark-folder = 作业所在的文件夹
mark-choose = 选择…
mark-run = 运行并批改
mark-warning = 这会以你的权限编译并运行别人的代码，它能读取、修改或删除你的文件。作业共 { $count } 份。
mark-ask = 是否继续？[y/N]
mark-refused = 没有运行任何程序。请回答 y，或加上 --yes。
mark-progress = 已批改 { $done } 份，共 { $all } 份。
mark-choose-row = 点击一份作业，查看它第一道没通过的题。
mark-count = 文件夹中有 { $count } 份作业，应在 1 到 { $limit } 份之间。
mark-too-large = 它超过了 { $files } 个文件或 { $megabytes } MB。
mark-ambiguous = { $first } 和 { $second } 都可能是主程序，请把主程序命名为 main。
mark-unknown = 其中没有 Python、C、C++ 或 Java 源代码，也没有可执行程序或保存的输出。压缩包请先解压。
mark-unbuilt = 编译失败：{ $words }
mark-output = 这是保存下来的输出，只含学生自选的一道题。
mark-faultless = 全部通过。
mark-failure = { $start }：{ $verdict }
mark-submission = 作业
mark-passed = 通过
mark-boards = 题数
mark-summary = 说明
check-heading = 检查我的程序
check-help-maze = 粘贴你的程序对本页迷宫的输出：路线可写成坐标，或 S4 这样的名称。也可以打开或拖入文件。
check-help-queens = 粘贴你的程序输出的 { $size } 皇后的解，写成棋盘或列号的列表均可。也可以打开或拖入文件。
check-again = 再检查一份
check-waiting = 请粘贴程序的输出，然后按 Ctrl+D（Windows 上按 Ctrl+Z 再回车）。

## Checking and reports in the window

check-program = 检查我的程序…
check-help = 运行你的程序，复制它的全部输出，粘贴到下面的框里；也可以打开或拖入文件。棋盘用什么格式输出都可以，只输出空格的移动方向也行。
check-type-here = 在这里粘贴或输入
check-typed = 开始检查
check-reading = 正在读取…
check-as-order = 输出的是扩展顺序
check-yours = 程序的路径
check-shortest = 一条最优路径
check-keep = 写入实验报告
check-kept = 已写入实验报告
check-too-long-to-keep = 写入报告的输出不能超过 { $limit } KB，请只输出解路径。
check-save-set = 保存测试用例…
report-heading = 实验报告
report-first-help = 报告使用你在“八数码”页的题目：初始状态 { $start }，目标状态 { $goal }，启发函数为 { $heuristic }。保存后可用浏览器打印。
report-has-program = 报告包含自编程序的检验结果。
report-drop-program = 从报告中移除
report-save = 保存报告…
report-text-unkept = 窗口关闭后，报告文字将会丢失。请先保存文字。
report-text-opened = 这份课程里的报告文字已放入“实验 → 撰写实验报告”。
report-text-add = 并入我的报告
report-text-in-lesson = 当前课程文件里还有另一份报告文字。
report-text-not-in-it = 该文件中的报告文字不是最新的。要保存最新的文字，请在报告对话框中选择“保存文字…”。
report-save-text = 保存文字…
report-text-help = 填写的内容会留在这里，不随打开的课程改变。要换一台设备继续写，请保存文字，再在那台设备上打开该文件。
report-measuring = 正在测量…

## More games, and local search

tab-connect4 = 四子棋
tab-games = 博弈
expectimax = 期望最大搜索
mcts = 蒙特卡洛
mcts-title = 蒙特卡洛树搜索
mcts-playouts = 模拟次数
mcts-nodes = 节点数
mcts-exploration = 探索常数 c
mcts-key = 节点下方：胜局 / 访问次数
mcts-end = 随机对局的终局
mcts-first-moves = 根节点的走法
column-move = 走法
column-wins = 胜局
column-visits = 访问次数
column-share = 胜率
ask-selection = 根节点的哪种走法 UCB 最大，因而被选中？UCB = w/n + { $c } × √(ln { $all } / n)
ask-wins = { $result }。回传之后，{ $place }的胜局数是多少？
why-wins-count = 原来是 { $before }，这一局对 { $mark } 计 { $reward }。
ask-average = 这个机会节点的期望值是多少？
ask-climb = 把皇后移到哪一格，冲突最少？请点击该格。
ask-chance = 下一个随机移动会多出 { $rise } 对冲突，T = { $temperature }。接受它的概率是多少（保留两位小数）？
topic-selection = 按 UCB 选择
topic-chance = 接受较差移动的概率
your-column = 轮到 { $mark }：点击一列，或按 1 到 7。
moves-help = 依次写出已经落子的列
strength-fair = 中等
strength-hard = 困难
strength-expert = 高手
transposition-table = 置换表
iterative-deepening = 迭代加深
more-settings = 更多设置
saving-ordering = 走法排序
saving-table = 置换表
saving-deepening = 迭代加深
line-weights = 估值函数的权重
line-weights-help = 仍可能连成的线上已有 1、2、3 个棋子时，各计多少分。
usual-weights = 恢复默认权重
weighted-lines = 有 1/2/3 子的活线：X 有 { $x } 条，O 有 { $o } 条
series-title = 与默认设置连续对局
series-help = 对手是采用默认权重、向前看 { $depth } 步的极小极大搜索；“电脑对电脑”时它执 O。
series-play = 连下 { $games } 局
series-result = 当前设置 { $wins } 胜 { $losses } 负 { $draws } 平。
exact-score = 求精确结果
exact-working = 正在搜索到终局…
exact-draw = 双方都不出错则为平局，得分为 0。
exact-win = 双方都不出错时，{ $mark } 在己方第 { $discs } 手获胜，得分为 { $score }。
connect4-move = { $mark } 下在{ $place }。
connect4-totals = 值为 { $value }，访问了 { $visited } 个节点。
levels = 各层的类型（循环）
levels-other = 也可以直接输入
chance-help = 机会节点的各分支默认等概率，也可以写成 [0.25: 8, 0.75: 4]。
takes-chance = 机会
sideways = 连续横移次数
restarts = 重启次数
temperature = 温度
cooling = 降温系数
repeat-trials = 重复试验
trials-result = { $trials } 次试验，成功率为 { $share }。
trials-solved = 成功时平均移动 { $moves } 步。
trials-stuck = 失败时平均移动 { $moves } 步。
curve-title = 冲突对数的变化
curve-key-pairs = 棋盘格中的数：该行皇后移到此格后的冲突对数
curve-key-attackers = 棋盘格中的数：攻击此格的皇后个数

## 用规则给出的问题

tab-rules = 规则
mode-edit = 编辑
new-rules = 新建规则
show-rules = 显示哪些算符可用
restore-rules = 恢复到上一份可用的规则
constant-change = { $name } { $change }
example-missionaries = 传教士与野人
example-farmer = 农夫、狼、羊和菜
example-jugs = 分水问题
example-hanoi = 汉诺塔
example-bridge = 过桥问题
example-monkey = 猴子与香蕉
glossary-let = 常量：let N = 3, cap = [8, 5, 3]
glossary-state = 状态变量及其范围：state b in 0..1, v[3] in 0..8
glossary-start = 初始状态，依次写出各个值：start (1, 8, 0, 0) 或 start all 0
glossary-goal = 目标状态或目标条件：goal v[1] == 4
glossary-always = 每个状态都必须满足的条件：always v[1] >= b
glossary-rule = 算符：rule 装满 for i in 1..3: if b == 1 then v[i] = cap[i], b = 0 cost 2
glossary-h = 启发函数：h abs(v[1] - 4)
glossary-place = 只用于画图：place 水壶 for k in 1..3: 升 = v[k]
read-rules = 已按规则读入。
rules-working = 正在由规则生成状态空间…
rules-states = 可到达的状态共 { $states } 个。
rules-unreachable = 无解：可到达的 { $states } 个状态都不是目标状态。
rules-overestimate = 状态 { $state } 的 h = { $h }，而从它到目标的真实代价只有 { $cost }。
why-h-rules = h = { $formula }，在状态 { $state } 下为 { $h }。
attempts-heading = 状态 { $state } 下可用的算符
attempts-none = 状态 { $state } 下没有可用的算符
attempts-goal = { $state } 是目标状态，不再使用算符。
attempts-more = { $listed } 及另外 { $more } 个
attempts-failure = { $listed }：{ $reason }
refusal-condition = 不满足 { $condition }
refusal-range = { $name } 会超出范围 { $range }
refusal-always = 所得状态违反 { $condition }
refusal-no-change = 状态不变
walk-help = 点击一个算符来使用它，试着自己到达目标状态。
walk-repeated = { $arrival }。这个状态你已经到过。
walk-stuck = { $arrival }。这是一条死路，请退一步。
walk-solved = 已手动求解：共 { $moves } 步，代价为 { $cost }。看看搜索能否找到更好的解。
walk-back = 退一步
walk-again = 重新开始
rule-rules = 问题由以下各行给出。状态按顺序写出各变量的值。
rule-rules-order = 按书写顺序依次使用各算符，最后一个循环变量变化最快。超出范围、违反 always 或没有变化的结果不算后继。
rules-a-name = 一个名称
rules-expected = 这里应是{ $wanted }，却写了“{ $found }”。
rules-ends-early = 这一行不完整，后面缺少{ $wanted }。
rules-unknown-line = 一行不能以“{ $word }”开头。可用 let、state、start、goal、always、rule、h、place。
rules-unknown-word = 无法识别“{ $word }”。请先用 let、state 或 for 声明。
rules-single-equals = 比较是否相等要写 ==，单个 = 用于赋值。
rules-name-taken = 名称“{ $name }”已被占用。
rules-needs-index = { $name } 含有多个值，请写明下标，如 { $name }[1]。
rules-not-constant = { $name } 是状态变量，而这里只能用常量。
rules-not-a-variable = { $name } 不是状态变量，算符不能改变它。
rules-missing = 缺少以 { $keyword } 开头的一行。
rules-repeated = 以 { $keyword } 开头的行只能有一行。
rules-value-count = 一个状态应有 { $wanted } 个值，这里有 { $found } 个。
rules-empty-range = { $name } 没有可取的值。
rules-out-of-range = 这里 { $name } 的值为 { $value }，超出了范围 { $range }。
rules-start-forbidden = 初始状态不满足这个条件。
rules-no-such-constant = 规则中没有名为“{ $name }”的常量。
rules-bad-set = “{ $text }”没有给出值，应写成 --set N=4。
rules-bad-index = { $name } 没有第 { $index } 项，下标应在 1 到 { $length } 之间。
rules-not-whole = { $value } 不是整数。整除请写 //。
rules-no-number = 算不出数值，例如除以了 0。
rules-bad-cost = 代价为 { $cost }，而代价必须大于 0，且不超过 10^12。
rules-in-state = 在状态 { $state } 下：{ $cause }
rules-limit-text = 规则超过了 { $limit } 个字符的上限。
rules-limit-line = 这一行超过了 { $limit } 个字符的上限。
rules-limit-range = 范围必须在 −{ $limit } 到 { $limit } 之间。
rules-limit-values = 一个状态最多只能有 { $limit } 个值。
rules-limit-states = 可到达的状态超过了 { $limit } 个，请缩小问题。
rules-limit-moves = 状态之间的边超过了 { $limit } 条，请缩小问题。
rules-limit-tries = 算符的尝试次数超过了 { $limit } 次，请缩小 for 的范围。
rules-limit-terms = 计算量太大，请缩小 for 的范围。
rules-limit-places = 图中最多画 { $limit } 个地点。
rules-limit-things = 图中最多画 { $limit } 种物品。
