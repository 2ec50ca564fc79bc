## Joining

list-and = { $rest } and { $last }
list-comma = {", "}
sentence = { $text }.
about = { $subject }: { $cause }
on-line = Line { $line }: { $cause }

## Names

algorithm-astar = A*
algorithm-a = Algorithm A
algorithm-greedy = Greedy
algorithm-ucs = Uniform-cost
algorithm-bfs = Breadth-first
algorithm-dfs = Depth-first
algorithm-iddfs = Iterative deepening
algorithm-idastar = IDA*
algorithm-bidirectional = Bidirectional
algorithm-jps = Jump point search
algorithm-hill-climbing = Hill climbing
algorithm-beam = Beam search
title-depth = depth limit { $depth }
title-width = width { $width }
limit-depth = Limit the depth
depth-limit = Depth
beam-width = Width
depth-unsuited = { $algorithm } takes no depth limit. Only dfs does.
width-unsuited = { $algorithm } has no width. Only beam has.
width-zero = A beam must be at least 1 wide.
method-backtracking = Backtracking
method-forward-checking = Forward checking
method-min-conflicts = Min-conflicts
method-hill-climbing = Hill climbing
method-annealing = Simulated annealing
ties-deeper = Lower h first
ties-oldest = Oldest first
ties-newest = Newest first
ties-name = By name, from A
revisit-reopen = Reopen it
revisit-propagate = Propagate the saving
revisit-ignore = Ignore it
course-lab = The lab: OPEN and CLOSED
course-aima = Russell and Norvig
course-cs188 = CS188 projects
repeats-generated = As they are generated
repeats-expanded = As they come up for expansion
repeats-path = Only on their own path
repeats-never = Never: tree search
repeats-dearer = Unless they are cheaper
kind-dearer = dearer nodes kept
kind-generated = graph search
kind-expanded = repeats dropped late
kind-path = path checking
kind-never = tree search
goal-test-late = Late: as a node is taken
goal-test-early = Early: as it is generated
early-goal-test = early goal test
cut-equal = Cut when α ≥ β
cut-strict = Cut only when α > β
open-in-sentence =
    { $course ->
        [aima] the frontier
        [cs188] the fringe
       *[lab] OPEN
    }
closed-in-sentence =
    { $course ->
        [aima] the interior
        [cs188] the closed set
       *[lab] CLOSED
    }
reached-in-sentence = reached
open-title =
    { $course ->
        [aima] Frontier
        [cs188] Fringe
       *[lab] OPEN
    }
closed-title =
    { $course ->
        [lab] CLOSED
       *[other] Closed set
    }
reached-title = Reached
taken-title = Taken
early-test-unsuited = { $algorithm } cannot test goals early. Only bfs and dfs can.
convention-unsuited = { $algorithm } has its own way with repeats and names. Only astar, greedy, ucs, bfs, dfs, hill-climbing and beam take these choices.
ties-need-names = Only a graph’s ties can be broken by name.
quality-consistent = Admissible, consistent
quality-admissible = Admissible, not consistent
quality-overestimates = Overestimates: not admissible
quality-unknown = Not checked on this board size
heuristic-zero = Zero
heuristic-misplaced = Misplaced tiles
heuristic-euclidean = Euclidean
heuristic-manhattan = Manhattan
heuristic-linear-conflict = Linear conflict
heuristic-inversions = Inversions
heuristic-nilsson = Nilsson’s sequence
heuristic-pattern-db = Pattern database
heuristic-exact = Exact distance
heuristic-octile = Octile
heuristic-chebyshev = Chebyshev
left = left
up = up
right = right
down = down
style-corridors = Long corridors
style-branches = Short branches
style-loops = Loops
style-obstacles = Obstacles
style-empty = Empty floor
example-romania = Romania road map
example-course-maze = The course’s maze
example-shortcut = A late shortcut
square = row { $row }, column { $column }
tictactoe-cell =
    { $cell ->
        [0] top left
        [1] top edge
        [2] top right
        [3] left edge
        [4] centre
        [5] right edge
        [6] bottom left
        [7] bottom edge
       *[8] bottom right
    }
connect4-column =
    { $column ->
        [1] 1st
        [2] 2nd
        [3] 3rd
       *[other] { $column }th
    } column
whole-line =
    { $length ->
        [3] three
       *[4] four
    } in a row
chance = EXP

## Refusals

file-missing = There is no such file.
file-unreadable = It cannot be read ({ $cause }).
file-unwritable = It could not be saved ({ $cause }).
file-read-only = It is read-only, so it was left as it is.
file-not-plain = It is not an ordinary file, so it was left as it is.
file-too-large = The file is larger than the limit of { $limit } MB.
file-too-many-lines = The file has more lines than the limit of { $limit }.
file-line-too-long = This line is longer than the limit of { $limit } MB.
file-not-utf8 = This is not UTF-8 text. Save it as UTF-8 and try again.
file-is-picture = This is a picture, and only text can be read. Type a maze with # for a wall and . for the floor.
unexpected = “{ $found }” does not belong at character { $at }.
unclosed = The bracket at character { $at } is never closed.
too-deep = The brackets are nested deeper than the limit of { $limit }.
second-start = This is a second start; there can be only one.
bad-weights = “{ $text }” is not two weights G,H, each from 0 to { $limit }.
bad-depth = A depth of 0 looks at no move; use 1 to { $deepest }.
bad-playouts = The number of playouts must be from 1 to { $limit }.
bad-exploration = The exploration constant must be from 0 to { $limit }.
bad-line-weights = The weights are three whole numbers from 0 to { $limit }, such as 1,4,16.
bad-levels = The levels are up to { $limit } of max, min and chance, such as max,chance.
bad-repeats = Sideways moves, restarts and trials go up to { $limit }, and there is at least one trial.
bad-temperature = The temperature must be from { $least } to { $most }.
bad-cooling = The cooling factor must lie between 0 and 1, such as 0.999.
bad-games = A series has at most { $limit } games.
trials-need-chance = Trials are for hill-climbing, annealing and min-conflicts. The other methods end alike every time.
moves-not-a-column = “{ $mark }” is no column. Give the columns played, from 1 to 7.
moves-column-full = Move { $turn } goes into column { $column }, which is full.
moves-played-on = The game is won before move { $turn }.
tree-not-a-probability = “{ $word }”, at character { $at }, is no probability. Write it as 0.25, 1/4 or 25%.
tree-some-probabilities = In the bracket at character { $at }, only some children have a probability. Give one to all or to none.
tree-bad-sum = The probabilities in the bracket at character { $at } add up to { $sum }, and not to 1. A third can be written 1/3.
tree-not-chance = Level { $level } has probabilities, but a player moves there. Make it chance’s, with levels such as max,chance.
sheet-levels = A sheet can set only a tree in which MAX and MIN take turns.
algorithm-unsuited = { $algorithm } does not apply to this kind of problem.
needs-centre-blank = nilsson needs a 3×3 goal with the blank in the centre.
needs-small-board = exact works up to 3×3, not on { $side }×{ $side }.
needs-pattern-board = pattern_db works on 3×3 and 4×4, not on { $side }×{ $side }.
board-not-a-tile = “{ $word }” is not a tile. Use numbers, and 0 or _ for the blank.
board-wrong-count = Found { $found } tiles. With its blank, a board has 4, 9, 16 or 25 (2×2 to 5×5).
board-wrong-side = The side is { $side }; boards run from 2×2 to 5×5.
board-file-too-large = The file is too large for one board; the limit is { $limit } KB. For a board on each line, use --batch.
board-too-high = Tile { $tile } is too high: this board’s tiles run from 1 to { $highest }.
board-doubled = Tile { $tile } appears twice, and { $missing } is missing.
board-two-blanks = There are two blanks, and tile { $missing } is missing.
board-no-blank = Tile { $tile } appears twice, and the blank is missing.
board-sizes-differ = The start is { $start }×{ $start } but the goal is { $goal }×{ $goal }.
formula-too-long = The formula has { $length } characters; the limit is { $limit }.
formula-misspelt = “{ $word }” is unknown. Did you mean { $nearest }?
formula-unknown-word = “{ $word }” is unknown. Use a heuristic’s name such as manhattan, or min, max, abs, sqrt, sum, dx, dy or tile.
formula-unfinished = The formula ends where a value should follow.
formula-one-argument = { $word } needs two values, as in { $word }(a, b).
formula-outside-sum = { $word } belongs to one tile, so it must stand inside sum(…).
formula-sum-in-sum = The sum at character { $at } stands inside another sum.
formula-bad-value = The formula gives { $value } on the board { $board }; h must be a number from 0 to { $limit }.
maze-empty = There is no maze here.
maze-too-large = The maze is { $size }; the limit is { $limit }×{ $limit }.
maze-unknown-marks = Nothing shows what { $marks } stands for.
maze-ambiguous-ones = “1” could be a wall, or floor that costs 1.
maze-ambiguous-spaces = Every other column is blank, so the spaces could be floor or could only set the cells apart.
maze-bad-marks = “{ $entry }” does not give a mark one role. Write them as in wall=*,start=o,goal=e,floor=1.
maze-odd-row = “{ $text }” is no row of this maze: the others have { $wanted } cells, and it has { $found }. If a cell is missing or doubled, mend it. If it is a title or coordinates, delete it.
maze-wrong-size = This looks like the maze’s size, but { $height } rows of { $width } cells follow. Correct the line, or delete it.
maze-misplaced = “{ $mark }” cannot stand here in a maze with thin walls. A cell holds one mark, and its walls line up with the posts of the top line.
maze-posts-out-of-line = The walls of this line do not line up with the posts: whole cells take { $wanted } characters, and it has { $found }. Tabs, or lost spaces, can cause that.
maze-no-bottom-wall = A maze with thin walls ends in a line of posts and walls, as it begins. A line is missing, or is one too many.
maze-not-as-wide = The header gives a width of { $width }, but this row has { $found } cells. Correct one of them.
maze-ones-are-walls = “1” was read as a wall. If it is the floor, give --marks wall=0,floor=1.
maze-try-rows-first = If you meant the row and then the column, give --rows-first.
maze-row-count = The header gives a height of { $wanted }, but { $found } rows follow. The file may be cut off.
maze-bad-header = “{ $line }” does not fit a header of type, height, width and map.
maze-no-start = The maze has no start. Mark one with S.
maze-no-goal = The maze has no goal. Mark one with G.
maze-too-many-goals = There are more goals than the limit of { $limit }.
maze-not-a-cell = “{ $text }” is not a cell X,Y, counted from 0.
maze-outside = { $cell } lies outside the { $size } maze; cells count from (0, 0).
maze-in-wall = { $cell } is in a wall.
maze-bad-scenario = “{ $line }” is not a scenario: bucket, map, width, height, start x y, goal x y, length.
maze-no-scenario = There is no scenario here.
maze-other-map = This scenario is for a map of another size, { $size }.
maze-cannot-jump = Jump point search needs diagonal moves, and a maze without thin walls, water or costly ground.
graph-not-understood = “{ $line }” is none of: start A, goal B, A -> B 2, A -- B 2, h A 3, at A 0 1. Names hold no spaces.
graph-bad-cost = The cost “{ $word }” is not a positive number up to { $limit }.
graph-bad-estimate = The estimate “{ $word }” is not a number from 0 to { $limit }.
graph-bad-position = The coordinate “{ $word }” is not a number within ±{ $limit }.
graph-unknown-node = “{ $name }” has an estimate, but no other line names it.
graph-second-estimate = “{ $name }” already has a different estimate.
graph-bad-name = “{ $name }” cannot be a name: it must be one word, without arrows or #, and with commas only inside brackets.
edge-label = Label
graph-name-taken = Another node is called “{ $name }”.
graph-no-such-node = No node is called “{ $name }”.
graph-misspelt = No node is called “{ $name }”. Did you mean { $nearest }?
graph-no-cost = This edge has no cost, though the others have one.
graph-too-many-columns = This row has too many cells. A list of edges has three columns: from, to and cost. A matrix has the same names in its first row and its first column.
graph-uneven-matrix = This looks like a matrix, but its first row and its first column do not have the same names.
graph-empty = There is no graph here.
graph-ambiguous-h = This could be an estimate, or an edge from a node called h. Write the edges with arrows, as in a -> b 2.
graph-bad-dot = This cannot be read as Graphviz. Check its brackets, quotes and arrows.
graph-bad-literal = This cannot be read as JSON or Python. Check its brackets, quotes and commas.
graph-bad-mermaid = This cannot be read as a Mermaid flowchart. Write each edge as A -->|2| B.
graph-unknown-form = This is no graph in any form that is read. Those are: lines such as A -> B 2, a list of edges, adjacency lists, a matrix, Graphviz, Mermaid, JSON and Python.
graph-not-a-row = “{ $line }” is no edge. The other rows have two names, or two names and a cost.
graph-not-an-estimate = “{ $line }” is no estimate. Write a node’s name and a number on each line.
graph-counts-or-edge = “{ $line }” could count the nodes and the edges, or be an edge. If it counts them, delete it. If it is an edge, move it further down.
graph-which-cost = Several columns hold numbers. Title the one with the costs “cost”.
graph-whose-estimates = The column “{ $title }” could hold the estimates of either end of each edge. Title it h_from or h_to.
graph-not-an-edge = “{ $text }” is not an edge. Give each node its neighbours, as names or with their costs.
graph-second-graph = “{ $name }” would be a second graph. Keep only one; a table of estimates needs a name that begins with h.
graph-too-large-to-convert = A graph in this form may have { $limit } MB. Write a larger one as lines such as A -> B 2.
graph-goal-cut-off = No edge leads to the goal “{ $name }”; edges only leave it.
graph-try-undirected = If the edges go both ways, give --undirected.
graph-no-start = The graph has no start. Add a line such as “start A”.
graph-no-goal = The graph has no goal. Add a line such as “goal B”.
graph-too-large = The graph has more lines than the limit of { $limit }.
queens-bad-size = “{ $size }” is not a board size from 1 to { $limit }.
queens-too-large = Solutions are counted or listed up to N = { $limit }, not for { $size }.
queens-off-the-board = The queen at { $square } is off the board.
queens-shared-row = Row { $row } has two queens.
queens-cannot-list = Only backtracking and forward-checking can list all solutions.
position-not-a-mark = “{ $mark }” is not a mark. Use x, o, and . for an empty cell.
position-wrong-count = Found { $found } cells; the board has 9.
position-out-of-turn = No game has { $x } X and { $o } O, since the sides take turns.
position-not-first = { $mark } has fewer marks than the other side, so { $mark } cannot have begun.
position-played-on = No game gets here: a move was made after { $winner } had three in a row.
tree-empty = There is no tree here. Type one such as [[3, 5], [2, 9]].
tree-empty-branch = The branch at character { $at } is empty.
tree-not-a-number = “{ $word }” at character { $at } is not a finite number.
tree-too-large = The tree has more nodes than the limit of { $limit }.
tree-no-brackets = These are leaves without a tree. Put brackets round each node’s children.
tree-already-nested = This tree has its brackets already.
tree-not-full = { $leaves } leaves make no full tree with { $branching } children to a node: their number must be a power of { $branching }.
tree-try-branching = If these are the leaves of a deeper tree, give --branching { $branching }.
puzzle-try-goal = That is the default goal. Give another with --goal: a board, snail or blank-first.
puzzle-snail-reachable = With --goal snail ({ $board }) it can be reached.
puzzle-went-on = A* with the Manhattan distance reached its limit, so IDA* with the pattern database went on. The counts are IDA*’s.
give-marks = Name each mark’s role, as in --marks "wall={ $first }"; the roles are wall, floor, start, goal and water.
give-ones = Say which with --marks wall=1 or --marks floor=1.
give-cells = Say which with --cells packed or --cells spaced.
give-coordinates = --start and --goal take coordinates.
give-option = Or give { $option }.
give-no-branching = --branching is for a flat list of leaves.
list-semicolon = ;{" "}
read-as-size = Read as { $size }
read-spaced = spaces set the cells apart
read-table = a table
read-lists = a list for each row
read-thin-walls = thin walls, { $characters } characters to a cell
read-size-line = the first line gives the size
read-mark = { $mark } is { $role }
mark-blank = a blank
role-wall = a wall
role-floor = floor
role-start = the start
role-goal = a goal
role-water = water
role-cost = floor that costs { $cost }
read-graph = Read as { $form }. Nodes: { $nodes }; one-way edges: { $one_way }; two-way edges: { $two_way }.
form-plain = lines with arrows
form-punctuated = lines with arrows, and a sign before the cost
form-edge-list = a list of edges
form-edge-list-with-header = a list of edges under a header
form-matrix = an adjacency matrix, from each row to each column
form-graphviz = Graphviz
form-literal = JSON or Python
form-neighbours = adjacency lists
form-numbered-matrix = an adjacency matrix of nodes numbered from 0, from each row to each column
form-mermaid = a Mermaid flowchart
read-estimates = Nodes with an estimate above 0: { $count }.
left-out = Not used: { $parts }.
left-out-text = “{ $text }”
left-out-column = the column “{ $text }”
left-out-counts = the counts “{ $text }”
read-tree = The tree’s depth is { $depth }, with { $leaves ->
        [one] one leaf
       *[other] { $leaves } leaves
    }.
read-first = { $mark } began.
lesson-damaged = This does not fit a lesson file: { $cause }
lesson-newer = This lesson has format { $found }, and this Searchlab reads format { $known }. A newer Searchlab may open it.
lesson-too-long = This file is too long for a lesson. Outside its quoted texts it can have { $limit } words, signs and spaces at most.
lesson-format-zero = There is no format 0. The first is: format = 1
lesson-one-problem = A lesson needs exactly one of [puzzle], [maze], [graph], [rules], [queens], [tictactoe], [connect4] and [tree]; this has { $found }.
lesson-no-move = This position does not follow from the one before it by one move.
lesson-stray-search = This section belongs only with a puzzle, a maze or a graph.
lesson-stray-text = `text` is for a part with no problem. Beside a problem, pin the words to a step under [[notes]].
lecture-stray-problem = This file has [[parts]], so each problem must stand in a part: write [parts.graph] for [graph], and so on.
lecture-nested = A part cannot have parts of its own.
lecture-for-lesson = This is a whole lecture, and one lesson is needed here.
in-part = Part { $number }: { $cause }
too-many-parts = A lecture can have { $limit } parts at most.
no-such-part = There is no part { $number }: the last is part { $parts }.
part-needs-file = --part needs a lecture’s file.
lesson-with-command = A lesson opens on its own. Give either the file or a command.
lesson-graph-heuristic = A graph’s estimates stand in its own text, as in: h A 3

## Results

optimal-by-cost = Optimal: nodes are expanded in order of their cost g.
optimal-by-depth = Optimal: shallower nodes come first, and every move costs the same.
optimal-by-admissibility = Optimal: h never overestimates, and no cheaper path is thrown away.
optimal-by-consistency = Optimal: h is consistent, so no cheaper path can reach a closed node.
doubt-within-factor = Not guaranteed optimal: h weighs more than g, so it may cost up to { $factor } times the best.
doubt-uneven-costs = Not guaranteed optimal: this search counts moves, and moves differ in cost.
doubt-depth-first = Not guaranteed optimal: depth-first search takes the first path that it finds.
doubt-cost-ignored = Not guaranteed optimal: the order leaves out g, the cost so far.
doubt-overestimates = Not guaranteed optimal: h overestimates somewhere.
doubt-closed-ignored = Not guaranteed optimal: h is not consistent, and cheaper paths to closed nodes are ignored.
doubt-unproven = Not guaranteed optimal: this h has not been shown to be admissible.
not-optimal = Not optimal: the best is { $best }.
optimal-by-luck = This path happens to be a cheapest one.
halt-node-limit = The search stopped at its limit of { $limit } nodes.
halt-memory-limit = The search stopped at { $limit } stored nodes, before it outgrew memory. Try IDA*, which keeps only one path.
halt-stopped = The search was stopped.
halt-cut-off = No path was found. Some nodes were left out of the beam, so one may still exist.
halt-at-depth = No path was found within the depth limit of { $depth }. A longer one may exist.
halt-tree-search = Tree search does not remember states, so it can go round a cycle for ever.
halt-path-check = It drops only the repeats on a node’s own path, so it can try every other path to each state.
parity-inversions = { $start } and { $goal } inversions
parity-with-rows = inversions plus the blank’s row make { $start } and { $goal }
reachable-odd = Reachable: { $counts }, both odd
reachable-even = Reachable: { $counts }, both even
unreachable-parity = Unreachable: { $counts }, one odd and one even, and no move changes that
move-list = The blank moves { $moves }.
no-path-sentence = There is no path from the start to a goal.
solved-moves =
    Solved in { $moves } { $moves ->
        [one] move
       *[other] moves
    }.
solved-cost =
    Solved at cost { $cost }, in { $moves } { $moves ->
        [one] move
       *[other] moves
    }.
totals = The start has h = { $estimate }. Expanded { $expanded }, generated { $generated }, peak OPEN { $peak }, time { $time }.
graph-no-edge = No edge touches “{ $name }” yet.
graph-no-edge-alike = No edge touches “{ $name }”. Is it meant to be { $nearest }?
game-over = The game is over.
wins-in =
    { $mark } wins in { $moves } { $moves ->
        [one] move
       *[other] moves, counting both sides’
    }.
tictactoe-move = { $mark } plays { $place } (cell { $cell }, counting from 0).
tictactoe-totals = Backed-up value { $value }, e(P) { $estimate }, nodes visited { $visited }, leaves evaluated { $leaves }.
tree-leaves = Read { $read } of { $all } leaves, counting from 1 on the left: { $leaves }.
tree-move = { $player } takes child { $child }, worth { $value }.
tree-value = The tree is one leaf, worth { $value }.
queens-clash = The queens in rows { $first } and { $second } attack each other.
queens-none = There is no solution.
queens-try-repair = On a large board, try --algorithm min-conflicts.
queens-census = Solutions: { $total }; distinct up to rotation and reflection: { $distinct }.
queens-totals = Squares tried { $tries }, queens placed { $placed }, backtracks { $backtracks }.
saved = Saved { $file }
output-is-input = Saving here would destroy { $input }, which this command reads. Choose another place to save.
output-twice = This is the same file as { $other }, which this command also writes. Choose another name.
output-in-the-way = It was saved earlier, and would be changed or left over, so nothing was saved. Choose another place, or add --replace to replace the whole earlier set.
replace-needs-set = --replace goes with sheet or --frames.
output-failed = The answer could not be written ({ $cause }).
built-without-window = This build has no window, so it cannot use a display. Build with the default features, or run a command; see searchlab --help.

## Pseudocode

code-best-first =
    1 Put the start in OPEN
    2 If OPEN is empty, fail
    3 Move the lowest f to CLOSED, as N
    4 If N is the goal, succeed
    5 If N has no successor, go to 2
    6 { $expand }
    > new: add it to OPEN
    > seen, no cheaper: drop it
    > cheaper, in OPEN: repoint it
    > { $closed }
code-expand = Expand N, then go to 2:
code-jump = Jump each way from N, then go to 2:
code-reopen = cheaper, in CLOSED: reopen it
code-propagate = cheaper, in CLOSED: correct it and its descendants
code-web =
    1 openset = [start], closedset = []
    2 while openset is not empty:
    > x = lowest f; move it to closedset
    > if x is the goal: return its path
    > for each neighbour y of x:
    >> if y in closedset: skip it
    >> if g_score[y] is no higher: skip it
    >> set came_from[y], g_score[y]; put y in openset
    3 return failure
code-bfs =
    1 Put the start in OPEN
    2 If OPEN is empty, fail
    3 Move OPEN’s first to CLOSED, as N
    4 If N is the goal, succeed
    5 If N has no successor, go to 2
    6 Expand N, then go to 2:
    > new: add it at the back of OPEN
    > seen before: drop it
code-dfs =
    1 Put the start in OPEN
    2 If OPEN is empty, fail
    3 Move OPEN’s first to CLOSED, as N
    4 If N is the goal, succeed
    5 If N has no successor, go to 2
    6 Expand N, then go to 2:
    > new: add it at the front of OPEN
    > seen before: drop it
code-deepening =
    1 Set the bound; stack the start
    2 If the stack is empty, go to 1 with the least { $measure } cut off; if none, fail
    3 Take the top of the stack, as N
    4 If N is the goal, succeed
    5 If N has no successor, go to 2
    6 Expand N, then go to 2:
    > { $measure } within the bound: stack it
    > an ancestor of N: drop it
    > { $measure } over the bound: cut it off
code-depth = depth
code-f = f
code-bidirectional =
    1 Put the start and the goals in OPEN
    2 If a side runs dry unmet, fail
    3 Move the lowest g to CLOSED, as N
    4 If no path can beat the best, succeed
    5 If N has no neighbour, go to 2
    6 Expand N for its side, then go to 2:
    > new: add it to OPEN
    > seen, no cheaper: drop it
    > cheaper: repoint it
    > both sides meet: keep the best
line-begin =
    { $course ->
        [aima] frontier = [start]
        [cs188] fringe = [start]
       *[lab] Put the start in OPEN
    }
line-begin-reached = frontier = reached = [start]
line-loop =
    { $course ->
        [aima] while the frontier has a node:
        [cs188] while the fringe has a node:
       *[lab] If OPEN is empty, fail
    }
line-which =
    { $algorithm ->
        [hill-climbing] the first
        [beam] the first
        [bfs] the oldest
        [dfs] the deepest
        [ucs] the lowest g
        [greedy] the lowest h
       *[other] the lowest f
    }
line-take =
    { $course ->
        [lab] Move { $which } to CLOSED, as N
       *[other] node = pop { $which }
    }
line-skip =
    { $course ->
        [aima] if it was expanded: skip it
        [cs188] if in the closed set: skip it
       *[lab] in CLOSED already: drop it, go to 2
    }
line-test =
    { $course ->
        [lab] If N is the goal, succeed
       *[other] if it is a goal: return its path
    }
line-dead-end = If N has no successor, go to 2
line-at-limit =
    { $course ->
        [lab] If N is { $depth } deep, go to 2
       *[other] if it is { $depth } deep: go on
    }
line-prune = a whole level: keep its { $width } of lowest h
line-add-climbing = add them at the front of { $open }, by h
line-expand =
    { $course ->
        [lab] Expand N, then go to 2:
       *[other] for each child:
    }
line-close-and-expand = close its state; for each child:
line-drop-on-path = on its own path: drop it
line-drop-seen =
    { $course ->
        [aima] in reached: drop it
        [cs188] seen before: drop it
       *[lab] seen before: drop it
    }
line-drop-dearer =
    { $course ->
        [aima] reached, no cheaper: drop it
        [cs188] seen, no cheaper: drop it
       *[lab] seen, no cheaper: drop it
    }
line-test-early = a goal: succeed at once
line-add = add it to { $open }
line-add-reached = put it in reached and frontier
line-improve = cheaper, in { $open }: repoint it
line-revisit =
    { $revisit ->
        [propagate] cheaper, expanded: correct it and its descendants
        [ignore] cheaper, expanded: drop it
       *[reopen] cheaper, expanded: reopen it
    }
line-fail = return failure
code-alpha-beta =
    1 value(P, α, β):
    2 If P is a leaf, return e(P)
    3 For each child C of P:
    > v = value(C, α, β)
    > MAX: keep the highest; raise α
    > MIN: keep the lowest; lower β
    > if α { $sign } β, cut the other children
    4 Return the value kept
code-minimax =
    1 value(P):
    2 If P is a leaf, return e(P)
    3 For each child C of P:
    > v = value(C)
    > MAX: keep the highest
    > MIN: keep the lowest
    4 Return the value kept
code-expectimax =
    1 value(P):
    2 If P is a leaf, return e(P)
    3 For each child C of P:
    > v = value(C)
    > MAX: keep the highest
    > MIN: keep the lowest
    > EXP: add up p(C) × v
    4 Return the value kept, or the sum
code-table = + A known P: take the table’s value
code-rounds = + Try the last round’s best C first
code-mcts =
    1 For each playout:
    > select by w/n + c√(ln N / n)
    > expand: add an untried move
    > play out: move at random to the end
    > back up: count it in w and n
    2 Win at once, or make the most visited move
code-hill-climbing =
    1 Put a queen in each row at random
    2 If none is attacked, succeed
    3 Find the move that leaves the fewest attacking pairs
    > fewer: make it; go to 2
    > as many: move sideways if allowed; go to 2
    4 Stuck: fail, or restart at 1
code-annealing =
    1 Put a queen in each row at random
    2 If none is attacked, succeed
    3 Draw a move; it adds Δ pairs
    > Δ ≤ 0: make it
    > Δ > 0: make it with chance exp(−Δ / T)
    4 Cool T; go to 2, unless it is cold
code-backtracking =
    1 fill(the first empty row):
    2 If there is none, record a solution
    3 For each square of the row:
    > attacked: try the next
    > safe: place a queen; fill the rest
    > then lift that queen again
code-forward-checking =
    1 fill(the first empty row):
    2 If there is none, record a solution
    3 If any row has no square left, return
    4 For each square left in the row:
    > place a queen; strike out what it attacks; fill the rest
    > then lift that queen again
code-min-conflicts =
    1 Put a queen in each row at random
    2 If none is attacked, succeed
    3 Pick an attacked queen at random
    4 Move it to its row’s least attacked square; go to 2
    5 If stuck for long, go to 1

## Captions of a path search

arrival = { $from } leads to { $to }
arrival-by-rule = { $rule } takes { $from } to { $to }
arrival-backward = Backwards, { $from } is reached from { $to }
arrival-blank = The blank moves { $direction }
arrival-queen = A queen goes on { $square }
step-start = The start, { $name }, goes into { $open } with f = { $f }.
step-start-blind = The start, { $name }, goes into { $open }.
step-start-goal = The goal { $name } goes into { $open } too, to be searched from backwards.
step-round-depth = A new round begins at the start, going no deeper than { $bound }.
step-round-first = The first round’s bound is the start’s own f, { $bound }.
step-round = No goal lay within the bound, so it rises to the least f cut off, { $bound }, and the search starts again.
step-select = { $name } has the lowest f in { $open }, f = { $f }, so it { $fate }.
fate-closed = moves to { $closed } as node { $number }
fate-taken = is taken out as node { $number }
step-select-early = { $name } is tested as soon as it is generated, without waiting in { $open }.
step-skip = { $name } is first in { $open }, but its state has been expanded already, so this node is dropped.
step-at-limit = { $name } is not the goal, and lies at the depth limit of { $depth }, so it is not expanded.
step-prune = The level is complete. { $name }, with h = { $h }, is not among its best { $width }, so it leaves { $open }.
step-select-beam = { $name } has the lowest h that is left in its level, h = { $h }, so it { $fate }.
step-generate-beam = { $arrival }: { $reason }, so it joins the next level with h = { $h }.
step-generate-climbing = { $arrival }: { $reason }, so it goes to the front of { $open }, among its siblings by h = { $h }.
reason-cheaper = this path is cheaper than the earlier node’s g = { $old }
reason-new = this state is new
reason-off-path = this state is not on the path
reason-unchecked = repeats are not looked for here
step-select-queue = { $name } has waited longest in { $open }, so it { $fate }.
step-select-stack = { $name } is at the front of { $open }, so it { $fate }.
step-select-deepening = { $name } comes off the top of the stack, at depth { $depth }.
step-succeed = { $name } is the goal, so the search succeeds, and the parent pointers lead back to the start.
step-succeed-meeting = No path still unseen can be cheaper, so the meeting at { $name } wins, at cost { $cost }.
step-expand = { $name } is not the goal, so it is expanded.
step-expand-both-ways = A cheaper path may still exist, so { $name } is expanded.
step-dead-end = { $name } leads nowhere further: a dead end.
step-generate = { $arrival }: { $reason }, so it joins { $open } with f = { $f }.
step-generate-queue = { $arrival }: { $reason }, so it joins the back of { $open }.
step-generate-stack = { $arrival }: { $reason }, so it goes ahead of the older nodes in { $open }.
step-within = { $arrival }: f = { $f } is within the bound { $bound }, so it goes on the stack.
step-within-depth = { $arrival }: depth { $depth } is within the bound { $bound }, so it goes on the stack.
step-cut-off = { $arrival }: f = { $f } is over the bound { $bound }, so it is cut off.
step-cut-off-depth = { $arrival }: depth { $depth } is over the bound { $bound }, so it is cut off.
step-discard = { $arrival }: it is in { $list } with g = { $old }, and { $g } is no cheaper, so this path is dropped.
step-discard-seen = { $arrival }: this state has been seen before, so it is dropped.
step-discard-ancestor = { $arrival }: this state is already on the path, so it is dropped.
step-ignore = { $arrival } more cheaply, { $g } against { $old }, but it is in { $closed }, so the saving is lost.
step-improve = { $arrival } more cheaply, { $g } against { $old }, so its pointer and its place in { $open } change.
step-reopen = { $arrival } more cheaply, { $g } against { $old }, so its pointer moves and it goes from { $closed } back to { $open }.
step-correct = { $arrival } more cheaply, { $g } against { $old }, so its pointer moves, and it stays in { $closed }.
step-propagate = The saving spreads from { $parent } to { $name }, whose g falls from { $old } to { $g }.
step-meet = The two sides meet at { $name }, in a path of cost { $cost }: the best so far.

## Captions of a game search

game-max-wants = MAX is to move, and wants the highest value
game-min-wants = MIN is to move, and wants the lowest value
game-root = The search begins at the root: { $wish }.
game-root-leaf = There is no move to make: { $evaluation }.
game-enter = Suppose { $play }; then { $wish }.
game-leaf = Suppose { $play }; this is a leaf, and { $evaluation }.
game-first-value = The value { $value } is backed up: it is { $player }’s first, and so the best so far.
game-better = The value { $value } is backed up, and { $player } prefers it to { $best }.
game-no-better = The value { $value } is no better for { $player } than { $best }, which stays.
alpha-cut = α cut
beta-cut = β cut
game-cut =
    { $cut }, as { $reason }: { $player } can do as well elsewhere, so { $skipped ->
        [one] the last child is
       *[other] the other { $skipped } children are
    } cut.
game-decide = The best backed-up value for { $player } is { $value }, so { $play }.
game-decide-win = That value means a win for { $mark }.
game-chance-decides = chance is to move, so every child counts
game-to-chance = The value { $value } is backed up to a chance node, which needs all its children’s.
game-average = The chance node is worth the expectation of its children: { $sum }.
game-decide-chance = Chance moves first, so there is nothing to choose. The root is worth { $value }.
game-recall = Suppose { $play }. Other moves have led to this position before, and the table has { $value } for it.
game-round = The round of depth { $depth } visited { $nodes } nodes, and in its best line { $play }. The next round tries that first.
mcts-begin = The tree is only the root. Each playout will add a node, and count one random game.
mcts-select-root = Select: the root still has a move that has not been tried.
mcts-select =
    Select: the { $place } has the highest UCB, { $sum }{ $more ->
        [0] {""}
       *[other] , and the way goes { $more } further down alike
    }.
mcts-expand = Expand: a node is added, in which { $mark } has taken the { $place }.
mcts-play-out =
    Play out: { $moves ->
        [0] the game is over already
        [one] one random move ends the game
       *[other] { $moves } random moves end the game
    }; { $result }.
mcts-draw = it is a draw, which counts as half a win
mcts-back-up = Back up: each node on the way counts the game for whoever moved to it. The { $place } now has { $wins }/{ $visits }.
mcts-decide-win = { $mark } takes the { $place }, which wins at once. Such a move is taken whatever the visits say.
mcts-decide = { $mark } takes the { $place }, which was visited most. It won { $wins } of its { $visits } playouts.

## Captions of the queens

queens-begin = The board is empty; the search fills it row by row, from the top.
queens-begin-given = The queens placed by hand stay; the search fills the other rows, from the top.
queens-place = No queen attacks { $square }, so one is placed there.
queens-place-forward = A queen goes on { $square }, and the squares that it attacks are struck out.
queens-reject-column = The queen of row { $row } attacks { $square } along the column.
queens-reject-diagonal = The queen of row { $row } attacks { $square } along a diagonal.
queens-wipe-out = Row { $row } has no safe square left, so there is no point in going on from here.
queens-lift = Row { $below } has nothing left to try, so the search backtracks and lifts the queen of row { $row }.
queens-lift-solved = To look for more solutions, the queen of row { $row } is lifted.
queens-solve = Every row has a queen and none attacks another: solution { $number }.
queens-scatter = Each row gets a queen at random; attacking pairs: { $pairs }.
queens-restart = Many moves have not ended the attacks, so the search starts afresh: attempt { $attempt }.
queens-stay = The queen of row { $row } is attacked, but every other square of its row is worse, so it stays.
queens-repair = A queen moves to { $square }, where its attackers fall from { $before } to { $after }.
queens-plateau = A plateau: { $square } is no better (attackers: { $after }), but stepping aside may open a way on.
climb-better = The best move is to { $square }: the attacking pairs fall from { $before } to { $after }.
climb-sideways = No move is better, so a queen steps sideways to { $square }. The attacking pairs stay at { $pairs }.
climb-stuck = Stuck: no move brings the attacking pairs below { $pairs }, and no sideways move is left.
climb-restart = The search starts afresh from another random board: attempt { $attempt }.
anneal-no-worse = A move to { $square } is drawn. It is no worse, so it is made; attacking pairs: { $pairs }.
anneal-taken = A move to { $square } is worse by { $rise }. Its chance is { $chance }, and it is made.
anneal-refused = A move to { $square } is worse by { $rise }. Its chance is { $chance }, and it is refused.
anneal-cold = It has grown too cold to go on. Attacking pairs left: { $pairs }.
queens-stuck = No solution was found. Another seed, or a restart, may find one.

## Words for tables and counts

start = Start
goal = Goal
algorithm = Algorithm
heuristic = Heuristic
moves = Moves
depth = Depth
expanded = Expanded
axis-expanded = Nodes expanded
generated = Generated
peak-open = Peak OPEN
peak-of =
    { $course ->
        [aima] Peak frontier
        [cs188] Peak fringe
       *[lab] Peak OPEN
    }
time-ms = Time (ms)
optimal = Optimal
no-path = No path
at-limit = limit

## The evaluation-function lab

audit-too-large = Every board can be checked only up to 3×3, and this goal is { $side }×{ $side }.
audit-admissible = Admissible: h exceeds the true distance h* on none of the { $boards } boards, so f = g + h is A*.
audit-overestimates = Not admissible: h exceeds h* on { $found } of the { $boards } boards, so f = g + h is only Algorithm A. On { $board }, h = { $h } but h* = { $cost }.
audit-consistent = Consistent: h never falls by more than 1 in a move.
audit-inconsistent = Not consistent: the one move from { $from } to { $to } takes h from { $high } to { $low }.
audit-mean = The mean h is { $mean }, where the mean true distance is { $truth }.
table-trials = This board under every method
table-depths = Work against depth
table-balance = The balance of g and h
chart-audit = h against the true distance
audit-counterexample = Counterexample
chart-nodes = Nodes expanded (log scale)
chart-branching = Effective branching factor
chart-work = Work done (log scale)
chart-length = Length of the solution
axis-true-distance = True distance h*
axis-depth = Depth of the solution
axis-balance = Share of h in f (0: only g, 1: only h)
series-boards = Boards
series-too-high = Overestimates
series-mean = Mean h
method-trials = Each method gets f = g + h where it takes weights, and stops after generating { $limit } nodes. Each time is the best of { $runs } runs, or of fewer if they are slow.
method-depths = Means of best-first search on f = g + h over up to { $boards } random boards at each true depth (seed { $seed }), the same for every heuristic. b* solves generated = b + b² + … + b^d, for a solution of d moves.
method-balance = Means over the same { $boards } boards of true depth { $depth }, as f goes from only g to only h.
findings = Findings
finding-blind = On this board the chosen method expanded { $nodes } nodes for a solution of length { $moves }. Breadth-first search, with no heuristic, expanded { $blind } for the shortest, of length { $fewest }.
finding-depth = At depth { $depth } this heuristic expanded { $nodes } nodes on average (b* = { $branching }), and { $share } of its solutions were optimal.
finding-more = { $name } expanded { $nodes }, { $ratio } times as many.
finding-fewer = { $name } expanded { $nodes }, only { $share } as many.
finding-same = { $name } expanded { $nodes }, about as many.
finding-figures = { $nodes } nodes expanded, { $moves } moves, { $share } optimal
finding-only-g = With g alone, which widens the search, the means at depth { $depth } were: { $figures }.
finding-only-h = With h alone, which drives it deep: { $figures }.
finding-even = With both weighed alike: { $figures }.
finding-best-balance = Of the balances that solved every sample optimally, f = { $f } did the least work: { $nodes } nodes.
report-title = Lab 1.2: the { $tiles }-puzzle and its evaluation function
report-estimate = h of the start
report-function = The evaluation function
report-method = Method: { $algorithm }. On equal f: { $ties }. A cheaper path to a closed node: { $revisit }.
report-solution = The solution
report-design = My design
report-structures = My data structures
report-analysis = My analysis
report-conclusion = My conclusion
guide-design = How does your program search, from reading the boards to printing the path? What is your evaluation function, and why did you choose it?
guide-structures = How do you store a state, a node, OPEN and CLOSED? What do taking the best node and finding a repeat cost?
guide-analysis = What do the measurements show of what g and h each do? What happens when either is weighted more, or left out?
guide-second-design = What are the states and the operators of each problem, and how does your program search them?
guide-second-structures = How do you store the maze, a placement of queens, and the game tree?
guide-second-analysis = Why do the searches of the maze differ? What do backtracking and alpha-beta each save, and why are their answers still right?
guide-conclusion = What did you learn, what went wrong on the way, and what would you change?
report-source = Made by Searchlab
report-credit = The sections marked “Made by Searchlab” are that program’s figures and results. The design, data structures, analysis and conclusion are the student’s own.
report-program-ends = The program’s output was checked from { $start } to { $goal }.
method-counts = Each method gets f = g + h where it takes weights, and stops after generating { $limit } nodes.
define-zero = h is 0 everywhere.
define-misplaced = h is the number of tiles that are not where the goal has them. The blank is not counted.
define-euclidean = h adds up each tile’s straight-line distance from its place in the goal. The blank is not counted.
define-manhattan = h adds up each tile’s rows and columns from its place in the goal. The blank is not counted.
define-linear-conflict = h is the Manhattan distance, plus 2 for each tile that must step out of its goal’s row or column to let others by.
define-inversions = h is the number of pairs of tiles that stand, read row by row, in the opposite order to the goal’s.
define-nilsson = h is the Manhattan distance, plus 3 for a tile in the centre, and 6 for each tile of the rim whose clockwise neighbour is not the goal’s.
define-pattern-db = h adds up the fewest moves that each group of tiles would need by itself, looked up in tables.
define-exact = h is the true number of moves to the goal.
define-distance = h = { $formula }, where dx and dy are the columns and rows from a cell to the nearest goal.
second-maze-totals = Nodes expanded, and the cost of the path, for each search of this maze:
second-queens = The queens
second-queens-text =
    Backtracking for { $size } queens{ $given ->
        [0] { "" }
       *[other] , with { $given } placed beforehand
    }. The board shows the first solution.
second-all-tries = Squares tried for all
second-game-text = X is MAX. The tree is two moves deep, and symmetric positions count as one. A leaf’s e(P) is the number of lines that X can still complete, less the number that O can.
second-leaves = Leaves, by minimax
second-pruned-leaves = Leaves, with pruning
report-first-lab = Lab 1.2: the puzzle
report-program-first-lab = --program is for lab 1.2. To check a maze or the queens, use searchlab check.
report-second-lab = Lab 1.3: maze, queens, game
second-title = Lab 1.3: a maze, eight queens and a game tree
report-second-help = It is about the problems on your Maze, Queens and Tic-tac-toe tabs. Those are the course’s own until you change them.
mark-back = Back to the list
report-aim = Aim
report-aims =
    To find a shortest way from any start to any goal by heuristic search, and to recognise a goal that cannot be reached.
    To define an evaluation function, and to measure what g and h each do to the search.
report-unreachable = An unreachable goal
report-swapped = Here two tiles of the start are swapped.
report-exhausted = Without that test, a search expands all { $nodes } boards that it can reach, and fails when OPEN is empty.
report-measurements = Measurements
report-program = The check of my program
report-appendix = Appendix: tables
second-aims =
    To state a maze as a graph, and to find the way through it by heuristic search.
    To solve eight queens by backtracking, and to count its solutions.
    To choose a move in tic-tac-toe by minimax, and to see what alpha-beta pruning saves.
second-maze = The maze
second-tries = Squares tried for it
second-backtracks = Backtracks for it
second-solutions = All solutions
second-distinct = Up to symmetry
second-game = Tic-tac-toe
second-whole-tree = Minimax
second-pruned-tree = With alpha-beta pruning

## The window

language-name = English
tab-puzzle = Puzzle
tab-maze = Maze
tab-graph = Graph
tab-queens = Queens
tab-tictactoe = Tic-tac-toe
tab-tree = Game tree
tab-compare = Compare
present = Present
quiz = Quiz
quiz-end = End the quiz
quiz-stepping = Ask as I step
menu-view = View
menu-file = File
menu-lessons = Lessons
menu-lab = Lab
menu-class = For your class
compare-open = Compare heuristics
open = Open…
save-lesson = Save lesson
save-lesson-as = Save lesson as…
save-text = Save text…
edit-note = Pin a note to this step…
save-picture = Save a screenshot…
save-figure = Save figure as { $format }…
copy-figure = Copy figure
figure-copied = The figure is on the clipboard.
figure-uncopied = The figure could not be put on the clipboard. Save it as a file instead.
save-steps = Save steps for slides…
show-code = Pseudocode (C)
show-lists = Lists (L)
show-tree = Tree (T)
show-paths = Nodes as paths
stride-step = Every step
stride-expansion = Every expansion
stride-events = Notes and events
stride-notes = Notes only
course-none = No course
course-fixed = Keep it with this lesson
conventions = Conventions
on-repeats = Drop repeated states
on-goal-test = Test for the goal
successor-order = Take successors by name
lecture-add = Add this to the lecture
lecture-start = Start a lecture with this
lecture-add-text = Add text
lecture-parts = Parts…
lecture-close = Close the lecture
lecture-heading = The lecture
lecture-title = The lecture’s title
lecture-whole = The whole lecture
part-up = Move up
part-down = Move down
part-duplicate = Duplicate
part-remove = Remove
part-untitled = Text
part-giving = Giving part { $number }
part-stride = One click:
part-panels = Show:
part-quiz = Quiz: ask the class as I step
slide-title = Title
slide-text = Text
with-key = { $name } ({ $key })
note-in-trial = This note is part of the trial, and is kept only if the trial is.
trial-unsaved = The trial in view is not part of it.
trial-variant = This variant is for the quiz. The problem that you came from stays as it was.
trial-opened = This problem is a trial. The lesson’s own stays as it was unless you keep this one.
trial-compared = This search from Compare is a trial. Your own board and heuristic stay as they were.
trial-change = These changes are a trial. The lesson stays as it was unless you keep them.
trial-tag = A trial, not kept
put-back = Put it back
keep-change = Keep it
key-click = One click: on by the lesson’s stride, and into the next part
key-blank = When presenting: blank the screen
key-improvise = Show the set-up when presenting; put a trial back
key-parts = The lecture’s parts
dark-theme = Dark theme
reduced-motion = Reduced motion
larger = Larger
smaller = Smaller
keys = Keys
close = Close
done = Done
cancel = Cancel
delete = Delete
undo = Undo
redo = Redo
stop = Stop
note-at = Note at step { $step }
note-outdated = The settings have changed since this note was written, so the class does not see it.
remove-note = Remove the note
lesson-title = The lesson’s title
from-step = From step
to-step = to step
as-gif = One animated GIF
as-pngs = Numbered PNGs
too-many-frames = That is { $count } steps, and at most { $limit } can be saved at once. Choose a shorter range.
unsaved = Unsaved work
unsaved-open = This tab has changes that are not saved as a lesson. Opening another would drop them.
unsaved-lecture = The open lecture has changes that are not saved to a file.
unsaved-quit = There are changes that are not saved, and Searchlab cannot keep them for next time.
save-first = Save them first
discard = Drop them
set-aside = This tab’s unsaved work was kept as { $file }
session-unread = Not all of the last session could be read. The file was kept as { $file }
session-unkept = The window will not come back as you leave it. { $cause }
note-still-true = It is still true
note-hidden = A note here is hidden since the settings changed. Press N.
text-kept = Your text is kept. The picture shows the last version that could be read.
restore-text = Go back to that version
open-set-aside = Work that was set aside
open-recent = Recent files
import-heading = This is how it reads
import-open = Open it
import-choose-marks = Nothing shows what the marks in red stand for. Choose their roles below.
import-choose-spacing = Every other column is blank, so the spaces could be floor or could only set the cells apart. Choose which below.
role-unknown = Choose…
spacing = Spaces in a row
spacing-auto = As it looks
spacing-packed = Are floor
spacing-spaced = Only separate cells
place-start = Click the start
place-goal = Click the goal
all-both-ways = Every edge goes both ways
one-level = All under the root
children-to-a-node = Children to a node
work-recovered = Unsaved work from another window is back on the { $tab } tab.
too-many-windows = With this many windows open, this one will not come back as you leave it.
file-changed = The file has changed
file-changed-help = { $file } is no longer as Searchlab last read it. Saving would overwrite those changes.
file-exists = There is already a file { $file }
pictures-exist = There are numbered pictures named after { $file } already. Overwriting removes all of them.
save-elsewhere = Save under another name…
open-changed = Open it again
overwrite = Overwrite it
export-help = The window goes through the steps by itself. Esc cancels, and so does a touch of the screen.
export-resized = The window changed its size while the steps were being saved, so nothing was saved.
export-interrupted = Another lesson was opened while the steps were being saved, so the rest were left out.
picture-failed = The picture could not be made: { $cause }
renderer-failed = The graphics driver failed, so nothing more could be drawn. A smaller --size or a newer driver may help.
graphics-lost = The graphics device was lost, and starting again did not bring it back. Start Searchlab once more to go on from where your work was last kept. If this keeps happening, update the graphics driver.
title-exporting = Saving step { $step }; Esc cancels
drop-to-open = Drop it to open it
solver-crashed = The search failed on a fault in Searchlab ({ $cause }). Change a setting to search again.
no-display = There is no display to open a window on. Run Searchlab in a desktop session. On Linux it needs DISPLAY or WAYLAND_DISPLAY, and for X11 the packages libxkbcommon-x11-0, libxcursor1 and libxi6.
no-graphics = No graphics driver was found. Searchlab draws with Vulkan, DirectX 12 or Metal, and a software driver will do. On Debian or Ubuntu: sudo apt install mesa-vulkan-drivers libvulkan1
no-window = The window could not be opened on this display: { $cause }
commands-need-no-window = These commands work without a window: puzzle, maze, graph, rules, queens, tictactoe, connect4, tree, heuristic, compare, report, sheet, check, mark, link. See searchlab --help.
no-file-dialog = No file dialog could be shown. On Linux, install a desktop portal or zenity.
dialog-open = A file dialog is open already. Answer that one first.

## Links and the web page

show-qr-code = Show the QR code to the room
copy-link = Copy link…
copy-again = Copy
link-copied = The link is on the clipboard
link-uncopied = The link could not be copied. Select it below, and copy it by hand
link-heading = The link to this lesson
link-help = It opens this lesson at this step. No server sees either.
page-address = The address at which searchlab.html is hosted
link-needs-host = With the address of a hosted page, the link opens anywhere and can be shown as a QR code.
link-too-long-for-qr = This link is too long for a QR code. Send it, or save the lesson as a web page.
code-hint = Scan to open. Click or press Esc to go back.
link-damaged = This link is damaged, or was cut short when it was copied. Ask for it again.
link-newer = This link was made by a newer Searchlab. Open it with a newer page.
link-unknown-name = This version of Searchlab has no lesson called “{ $name }”. The link may be cut short, or be for a newer version.
link-too-large = This lesson is too large for a link, which holds { $characters } characters or { $megabytes } MB of lesson. Send its file instead.
save-page = Save as a web page…
page-missing = The web page was not found. Put searchlab.html, from a release or from web/build, at { $file }
page-damaged = The file searchlab.html is not Searchlab’s web page.
set-up = Set-up
welcome-title = Start here
welcome-steps = Press → to take the search one step on, and ← to go back. Space plays it.
welcome-own = To solve a board of your own, type its start and goal on the left.
welcome-more = Lessons has a ready course, and Lab checks your program and writes the report. Press ? for the other keys.
welcome-touch = The arrows step through the search. Set-up changes the board, and the menu has a ready course.
code-and-lists = Pseudocode and lists
menu = Menu
choose-screen = Present on which screen?
screen = Screen { $number } ({ $width }×{ $height })
choose-screen-help = The choice is remembered. To change it, use the View menu.
forget-screen = Ask again which screen to present on
erase = Erase
submit = Answer

## Keys

key-step = One step forward, back
key-expansion = One whole expansion
key-ends = First step, last step
key-play = Play, pause
key-speed = Faster, slower; when presenting and paused, one step
key-solution = The next solution
key-event = Next, previous notable event
key-notes = Next, previous note
key-note = Pin a note to this step
key-quiz = Quiz on, off
key-cells = Play a cell, or answer
key-present = Enter, leave presenting
key-panels = Pseudocode, lists, tree on and off
key-tabs = Go to a tab
key-zoom = Larger, smaller, usual size
key-files = Open, save
key-undo = Undo, redo
key-paste = Open a pasted maze, graph, board, tree or link

## The transport

play = Play
pause = Pause
first-step = First step
last-step = Last step
step-back = One step back
step-forward = One step forward
expansion-back = One expansion back
expansion-forward = One expansion forward
to-solution = Solution
timeline = Timeline
step-of = Step { $step } of { $last }
speed = { $steps } a second
searching = Searching: { $steps } steps
building-tables = Building tables: { $share }
recording-full = Only the first { $limit } steps are recorded
starting = Searching…

## The quiz

quiz-score = Score { $right } / { $all }
quiz-waiting = Step forward; it stops wherever there is a question.
quiz-type = Type a number, then Enter:
quiz-right = ✓ Right.
quiz-tied = ✓ Right: yours is just as good, and only the tie rule put this one first.
quiz-wrong = × Not that one.
quiz-wrong-number = × { $given } is not right.
ask-next-node = Which node leaves { $open } next? Click it, or choose below.
ask-f = { $parent } has g = { $g }, and its next successor is { $name }. Work out that node’s f = { $f }.
ask-queen = Where in row { $row } does the next queen go? Click the square, or give its column.
ask-value = What value does this { $player } node back up?
ask-cut = Are the other children of this { $player } node cut?
yes-cut = Yes, they are cut
no-cut = No, the search goes on
ask-g-again = { $parent } has g = { $g }, and leads to { $name }, which has been generated before. What is its g by this path?
ask-estimate = What is this leaf’s e(P): the lines still open to X, less those still open to O?
quiz-shown = The answer is shown.
why-no-cut = With α = { $alpha } and β = { $beta }, { $condition } does not hold, so nothing is cut.
successor = The successor
why-g = g = { $sum }: the parent’s g, plus this move’s cost.
why-h = h = { $h }: { $count }.
why-tile = { $share } for tile { $tile }
why-h-given = h = { $h }, as given for { $name }.
why-h-cells = h = { $h } ({ $distance }): the goal is { $columns } across and { $rows } up or down.
why-highest = MAX takes the highest of the values that came back: max({ $values }) = { $value }.
why-lowest = MIN takes the lowest of the values that came back: min({ $values }) = { $value }.

## Practice

quiz-this = Work this search by hand
quiz-fresh = Work a fresh one by hand
part-practice = Quiz: work it by hand
practice-show = Show me
practice-next = Go on
practice-stop = Leave
practice-again = Again
practice-another = Another like this
practice-nothing = There is nothing to ask about this search.
practice-score = Finished, with { $right } of { $all } right.
practice-faultless = No mistakes.
practice-mistakes = Mistakes: { $kinds }.
practice-shown = Answers shown: { $count }.
practice-kind = { $kind } ({ $count })
topic-next-node = choosing the next node
topic-g = the cost so far, g
topic-h = the estimate h
topic-f = adding up f
topic-estimate = a leaf’s e(P)
topic-value = backing up a value
topic-cut = seeing a cut
topic-queen = placing a queen

## Path search in the window

heuristic-h = Heuristic h(n)
checking = Checking every state…
on-equal-f = On equal f
on-cheaper-path = On a cheaper path to a closed node
race = Race
race-a-second = Race a second method
show-both-lists = Show both OPEN lists
left-lane = Left side
right-lane = Right side
race-step = Each step lets both searches expand one more node: { $expansions } so far.
race-solved = { $name }: { $expanded } expanded, cost { $cost }.
race-dearer = { $name }: { $expanded } expanded, cost { $cost }; not optimal, as the best is { $best }.
race-unsolved = { $name }: { $expanded } expanded, no path found.
in-open =
    { $course ->
        [aima] Frontier
        [cs188] Fringe
       *[lab] In OPEN
    }
time = Time
stack = Stack
path = Path
legend-current = current
legend-solution = solution
legend-cut-off = cut off
legend-out-of-beam = out of the beam
legend-tried = tried
legend-inconsistent = h falls by more than the edge costs
no-solution-found = No solution found
open-ran-dry = Nothing is left to try after { $expanded } expansions: the goal cannot be reached.
sides-never-met = No path: after { $expanded } expansions one side has nothing left to try, and the two never met.
solution-begins = Now the solution, from the start. Moves to make: { $moves }.
solution-move = { $arrival }: move { $moves } of { $all }.
fit = Show all
go-to-expansion = Go to its expansion, step { $step }
never-expanded = This node is never expanded.
examples = Examples

## The puzzle in the window

shuffle = Shuffle
show-solution = Show the solution
shuffle-help = A random start, this many moves from the goal (from 4×4 up, at most this many)
own-formula = My own formula…
formula-in-use = Still in use: h = { $formula }
glossary-sum = adds up over the tiles
glossary-distances = a tile’s columns and rows from home
glossary-tile = its number
glossary-arithmetic = arithmetic; ^ is a power
glossary-functions = the usual functions
glossary-comparisons = 1 if true, 0 if not
tiles-so-far = { $count } of { $all } cells so far. Type 0 or _ for the blank.
goal-blank-last = Blank last
goal-blank-first = Blank first
goal-snail = Spiral
load-board = Load this board
node-number = Node { $number }
chosen-node = The chosen node
move-of = Move { $moves } of { $all }
by-hand = By hand: move { $moves }
by-hand-solved = Solved by hand, at move { $moves }
solve-from-here = Search from here
unreachable = Unreachable
search-anyway = Search anyway
why-zero = h is always 0, so f is just g
why-inversions = h = { $h }: the pairs of tiles that stand in the opposite order to the goal’s
why-home = Every tile is home
why-misplaced =
    { $count ->
        [one] Tile { $tiles } is
       *[other] Tiles { $tiles } are
    } misplaced
why-many-misplaced = { $count } tiles are misplaced
why-manhattan = The tiles’ rows and columns from home add up to { $h }
why-euclidean = The tiles’ straight lines home add up to { $h }
why-conflict = Manhattan { $manhattan }, plus 2 for each tile that must leave its line to let another pass: { $tiles }
why-nilsson = Manhattan { $manhattan }, plus 3 times the sequence score { $score }
why-patterns = The fewest moves for each group of tiles add up to { $h }
why-exact = The true distance to the goal is { $h }

## Mazes and graphs in the window

new-maze = New
tool-wall = Wall
tool-eraser = Erase
tool-costly = Mud
tool-goals = Goals
tool-pan = Pan
cost = Cost
size = Size
seed = Seed
maze-help = Drag to draw, or drag S and G. The wheel zooms; the right button pans.
goals-help = Click a cell to add a goal or take one away.
diagonal-moves = Diagonal moves
size-and-files = Size and files
text-and-files = Text and files
maze-no-path = No path: { $expanded } expansions covered all that can be reached, and no goal is in it.
graph-help = Double-click to add a node, or to rename one. Shift-drag between two to join them. Click an h to change it.
new-graph = New graph
save-dot = Save for Graphviz…
set-every-h = Set every h…
estimates-exact = To the exact cost
estimates-straight = To the straight line
estimates-random = At random, but admissible
group-leaves = Group the leaves in { $branching }s
who-begins = Who begins
graph-too-large-to-drag = A graph of more than { $limit } nodes is edited as text.
too-long-to-edit = This text is too long to edit here.
by-depth = Depth d in place of g
is-start = Start
is-goal = Goal
both-ways = Both ways

## The queens in the window

queens-title = { $size } queens · { $method }
queens-list = Queens
mode-watch = Watch
mode-gallery = Gallery
mode-try = Try it
method = Method
tries = Tries
placed = Placed
backtracks = Backtracks
solutions = Solutions
attempts = Attempts
attacking-pairs = Attacking pairs
attackers = attackers
still-possible = Solutions left
queens-so-far = Solutions found by then: { $found }.
queens-all-found = Every placement has been tried. Solutions in all: { $found }.
queens-none-from-here = No solution holds all the queens that were placed by hand.
queens-repaired = Solved. Moves tried: { $moves }; attempts: { $attempts }.
try-help = Click a square to place a queen, and again to take it away.
try-ways = Click squares to place queens. Solutions still possible: { $ways }.
try-hopeless = These queens are at peace, but no solution holds them all.
try-solved = Solved: a queen in every row, and none attacked.
let-solver-finish = Let the solver finish
clear-queens = Remove my queens
count-all = Count all solutions
find-all = Find all
group-families = Group into families
families = { $count } families
rotate = Rotate
mirror = Mirror

## Games in the window

mode-play = Play
watch-it-think = Watch it think
alpha-beta = Alpha-beta
minimax = Minimax
visited = Visited
evaluated = Evaluated
cut = Cut
cut-mark = cut
current-line = Current line
plays = { $mark } takes the { $place }
takes-child = { $player } takes child { $child }
leaf-won = { $mark } has { $line }, so e(P) = { $value }
leaf-worth = its value is { $value }
open-lines = { $x } lines are open to X, and { $o } to O
counting-rule = At each leaf, e(P) is the number of lines open to X, less the number open to O.
human-first = I play X
human-second = I play O
two-humans = Two players
two-ais = AI against AI
has-won = { $mark } has { $line }, and wins.
drawn = The board is full: a draw.
ai-thinking = { $mark } is thinking…
your-turn = { $mark } to move: click a cell, or press 1 to 9.
take-back = Take back
new-game = New game
hint = Hint
hint-wins = { $mark } wins in { $moves }
wins = { $mark } wins
draws = Draws
score-you = You
score-computer = Computer
game-moves = Moves
game-moves-help = Click a move of the computer’s to ask why, or one of yours to watch the search from there.
position = Position
position-help = Type any position, row by row: x, o, and . for empty.
look-ahead = Strength: look-ahead
beginner = Easy
course-depth = Medium
perfect = Perfect
to-the-end = to the end
moves-ahead = look-ahead { $depth }
pruning = Alpha-beta pruning
merge-symmetric = Merge symmetric boards
best-first = Best-looking move first
nodes-visited = Nodes visited
saving-none = plain minimax
saving-symmetry = symmetry
saving-pruning = pruned
nested-list = The tree as a nested list
leaf-not-a-number = “{ $word }” is not a finite number.
leaf-help = Click a leaf in the picture to change it.
branching = Branches
random-tree = Draw a random tree
leaf = Leaf

## The Compare tab

page-proof = Proof
page-board = This board
page-depths = By depth
page-balance = g against h
save-report = Write the report…
save-csv = Save as CSV…
as-table = As a table
measuring = Rows so far: { $done }
caption-measuring = Measuring…
measure-again = Measure again
click-to-open = Click a row or a point to open that search.

## Pictures

overview-by-f = The whole search, by f
overview-by-g = The whole search, by g
overview-by-depth = The whole search, by depth
overview-depth = depth
fold-moves = { $moves } moves
fold-nodes = { $nodes } nodes
shades-key = Shades of { $list }, by { $figure }:
tree-bars = Bars
tree-bars-help = Counts the nodes by f, or by depth, beneath the tree.
tree-key-figure = each node shows its { $figure }
tree-key-column = each node shows its queen’s column
tree-key-thinned = a dot stands for the nodes round it
whole-no-tree = There is no search tree to save whole. That needs one search for a path from its start, or the queens’ backtracking.
whole-too-large = At this step the tree has { $nodes } nodes, and a figure of the whole tree holds { $most }. Choose an earlier step.
save-whole-tree = Save figure of the whole tree
round-bound-f = This round stops where f > { $bound }
round-bound-depth = This round goes to depth { $bound }
dropped-mark = dropped
solution-heading =
    The solution: { $moves ->
        [one] 1 move
       *[other] { $moves } moves
    }
solution-page = The solution: moves { $first } to { $last } of { $all }
solutions-all = Solutions found: { $solutions }
solutions-first = The first { $shown } of { $solutions } solutions
takes-node = { $player } moves to { $node }
figure-needs-problem = A figure shows one problem: name a problem or a lesson file.
wrong-ending = “{ $ending }” cannot be written here. Let the name end in { $endings }.
cut-with-reason = { $cut }: { $reason }
no-faster-win = no better
lane-searching = Expanded { $expanded } · { $list } { $open }
lane-solved = Expanded { $expanded } · cost { $cost }

## Why that move?

why-draw = draw
why-that-move = Why that move?
back-to-game = Back to the game
watch-this-search = Watch this search
why-other-strength = The move was made at another strength. At this one, another move has a better value.
purpose-wins = { $mark } wins
purpose-forks = { $mark } threatens twice
purpose-blocks = { $mark } must block
purpose-blocks-one = { $mark } blocks one
purpose-threatens = { $mark } threatens
purpose-waits = { $mark } plays on
why-wins-now = { $mark } takes the { $place }, and has { $line }.
why-forks = { $mark } takes the { $place }, which makes two threats at once.
why-blocks = { $mark } takes the { $place } to block a line.
why-threatens = { $mark } takes the { $place }, and threatens { $line }.
why-plays = { $mark } takes the { $place }.
why-forces-win = That wins whatever the reply, and no move wins sooner.
why-loses-anyway = Every move loses against the best replies, and none holds out longer.
why-holds-draw = No move wins against the best replies, and this one holds the draw.
why-best-value = Looking { $depth } ahead, its value is { $value }, and no move has a better one.
why-lost-by = Move { $number }, in the { $place }, lost the game.
why-wants-highest = { $mark } moves, and wants the highest value
why-wants-lowest = { $mark } moves, and wants the lowest value
why-left-open = Move { $number }, in the { $place }, missed a block.
why-would-block = Taking the { $place } would have stopped that line.
why-would-win = Taking the { $place } would have won.
why-would-draw = Taking the { $place } would have held the draw.
why-best-play = best play

## Tables

column-number = No.
column-node = Node
column-board = Board
column-parent = Parent
column-player = To move
column-in = on entry
column-out = on leaving
column-value = Value
column-cut = Children cut
column-step = What happens
letter-left = L
letter-up = U
letter-right = R
letter-down = D
row-dropped = { $name } (dropped)
row-bound = bound { $bound }
row-cut = { $children } ({ $cut }: { $reason })
legend-lists = Each row shows the lists as they stand after its node has been dealt with, the next to be taken first. Row 0 shows them at the start.
legend-figure = In { $open }, A:7 is the node A with { $figure } = 7.
legend-moves = The start is S, and any other node is named by the blank’s moves: UL is up, then left.
legend-game = The nodes are listed in the order in which they are entered. Where a cut leaves only a bound on a value, it is written with ≤ or ≥.
table-path = Path: { $path }. Cost: { $cost }. Nodes expanded: { $expanded }.
table-leaves = Leaves read: { $leaves }.
table-cut-short = The search goes on, but a table holds { $limit } rows at most.
table-needs-problem = A table shows one search: name a problem or a lesson file.
save-table = Save the table as { $format }…

## Exercise sheets

scale-small = Small
scale-medium = Medium
scale-large = Large
make-sheet = Make an exercise sheet…
sheet-heading = An exercise sheet
sheet-of-variants = Variants
sheet-of-own = My own problem
sheet-reopening = Force a reopening
sheet-count-name = How many
sheet-others = Draw others
sheet-links = Print a link for practice
sheet-links-help = For homework only: the linked page can show the answer.
sheet-making = Drawing variants…
sheet-previous = Previous variant
sheet-next = Next variant
sheet-question = Question
sheet-key = Answer
sheet-save-questions = Save the questions…
sheet-save-key = Save the key…
sheet-save-lecture = Save as a lecture…
sheet-title = Search exercise
sheet-key-title = { $title }: answer key
sheet-variant = Variant { $number }
sheet-cheapest = A cheapest solution: { $moves }. Cost: { $cost }. Any solution of that cost is right.
sheet-practise = Practise it on screen
sheet-long-lists = Where a list outgrows its cell, write only what has changed.
sheet-link = The link for practising this variant
sheet-saved = Saved questions.html, key.html and a lesson for each variant in { $folder }. Variants: { $count }.
sheet-count = A sheet has from 1 to { $limit } variants.
sheet-kind = A sheet needs a graph, a puzzle, a maze, rules or a game tree.
sheet-algorithm = { $algorithm } cannot be set as an exercise. Choose A*, greedy, uniform-cost, breadth-first or depth-first search.
sheet-cannot-reopen = A reopening can be forced only for A* on a graph.
sheet-too-few = With these settings, { $found } fair variants of equal work were found, and { $wanted } are needed. Ask for fewer, or choose another scale or algorithm.
sheet-too-large = This problem cannot be drawn whole on a page in black and white. Make it smaller, move its nodes apart, or take out its water.
sheet-too-long = This search is too long for a table on one page, which has rows for { $limit } nodes. Ask for the tree, which holds more, or save the whole table as Markdown or CSV.
sheet-tree-too-long = This search is too long to draw on one page, which has room for { $limit } numbered nodes. Its whole table can still be saved as Markdown or CSV.
sheet-too-many-states = This state graph is too large to draw on one page, which has room for { $limit } states. Make the problem smaller, or ask for the search tree.
sheet-cannot-ask = “{ $form }” can be asked only of a problem that is given by rules.
sheet-ask = The student is to
ask-tree = Draw or mark the tree
ask-table = Fill in a table
ask-graph = Draw the state graph
task-tree = { $algorithm }: draw the search tree below. Mark each node’s { $figure }, and number the nodes in the order in which they are taken from { $open }. Then give the path found and its cost.
task-mark-alpha-beta = Search this tree with alpha-beta pruning. Write the backed-up value into each box that you enter, and cross out the branches that are cut.
task-mark-minimax = Search this tree with minimax. Write the backed-up value into each box.
task-story = Write this problem as states and operators: say what a state is, and give the start, the goal and each operator with its condition. Draw the graph of all states that can be reached without passing through a goal, and give a cheapest solution, if there is one.
task-state-graph = Draw the graph of all states that can be reached without passing through a goal, and give a cheapest solution, if there is one. A rule costs 1 unless it has a cost.
key-states = States that can be reached: { $states }.
key-one-way = This is one way to write it. Any other that gives the same graph is right too.
blank-solution = Solution
rule-drawing = Leave out the successors that are dropped. Draw a node that gets a cheaper path under its new parent.
rule-bounds = Where a cut leaves only a bound on a value, write it with ≤ or ≥.
rule-h-word = “{ $word }” stands for this h. { $definition }
rule-dropped-row = Give it a row too.
rule-dropped-node = It stays in the tree, without a number.
sheet-base = The web page’s address must begin with https:// or http://.
blank-name = Name
blank-student = Student number
blank-class = Class
blank-date = Date
blank-path = Path
blank-value = The root’s value
blank-move = Best move
blank-leaves = Leaves read
task-path = { $algorithm }: search for the goal by hand. Fill in a row for each node taken from { $open }, then give the path found and its cost.
task-alpha-beta = Search this tree with alpha-beta pruning. Fill in a row for each lettered node that you enter, and cross out the branches that are cut.
task-minimax = Search this tree with minimax. Fill in a row for each lettered node.
rule-tree = { $player } moves at the root, and the two take turns. Children are searched from left to right.
rule-window = The root is entered with α = −∞ and β = +∞, and any other node with its parent’s α and β at that moment. As each child’s value comes back, a MAX node raises its α to it, and a MIN node lowers its β.
rule-cut = As soon as α { $sign } β at a node, its other children are cut. A node hands up the best value among the children that it has searched.
rule-puzzle = Each move costs 1. Successors are generated in this order: the blank moves left, up, right, down.
rule-maze = Go from S to G. Each move costs 1. Successors are generated in this order: left, up, right, down.
rule-diagonals = Then come up-left, up-right, down-right and down-left, at √2 times the cost; no move cuts a wall’s corner.
rule-mud = A move into a cell with a number costs that much.
rule-cells = A cell is written (column, row).
rule-graph = Go from { $start } to { $goals }. An edge costs its number, or else 1.
rule-two-way = An edge with no arrow goes both ways.
rule-by-depth = Take the number of moves for g.
rule-alphabet = Successors are generated in alphabetical order.
rule-successors = Successors are generated in alphabetical order, except for these. { $lists }.
rule-h-given = Each node’s h stands beside it, or else is 0.
rule-h = For h, take: { $name }.
rule-lowest = The node with the lowest { $f } is taken from { $open } first.
rule-queue = Successors join the back of { $open }, in their order, and nodes are taken from the front.
rule-stack = Successors go to the front of { $open }, the first successor foremost, and nodes are taken from the front.
rule-climbing = Successors go to the front of { $open }, the lowest h foremost and equal ones in their order. Nodes are taken from the front.
rule-beam = The search goes level by level. Once a level is whole, its { $width } nodes of lowest h stay in { $open }, equal ones in their order, and are taken in order of h.
rule-depth = A node that is { $depth } moves deep is tested for the goal, and not expanded.
rule-repeats-dearer = A successor enters { $open } only if it is cheaper than every earlier node of its state. Those stay where they are, and are expanded if they are taken.
rule-ties-deeper = In a tie, take the lower h, and then the node that entered { $open } first. A node that gets a cheaper path counts as entering anew.
rule-ties-oldest = In a tie, take the node that entered { $open } first. A node that gets a cheaper path counts as entering anew.
rule-ties-newest = In a tie, take the node that entered { $open } last. A node that gets a cheaper path counts as entering anew.
rule-ties-name = In a tie, take the name that is first in the alphabet, and then the node that entered { $open } first.
rule-repeats-seen = A successor whose state has been generated before is dropped.
rule-repeats-cheaper = A successor whose state has been generated before is dropped, unless its path is cheaper. Then a node in { $open } takes the new path.
rule-reopen = One that has been expanded takes it too, and goes back into { $open }.
rule-propagate = One that has been expanded takes it too, is not expanded again, and passes the saving on to all that is reached through it.
rule-ignore = One that has been expanded keeps its old path.
rule-repeats-expanded = Every successor enters { $open }, even one that leads straight back. A node that is taken after its state has been expanded is dropped.
rule-repeats-path = A successor is dropped only if its state lies on its own path.
rule-repeats-never = This is tree search: every successor enters { $open }, even one that leads straight back.
rule-goal-late = Stop when a goal is taken from { $open }.
rule-goal-early = Stop as soon as a goal is generated. It counts as the last node taken.

## Checking a student's program

verdict-optimal =
    { $moves ->
        [one] Right: the path is legal, and its 1 move is the fewest.
       *[other] Right: the path is legal, and its { $moves } moves are the fewest.
    }
verdict-longer = Legal, but too long: { $moves } moves, where { $optimum } will do.
verdict-order = This is the order of expansion, and no path.
verdict-illegal = Step { $step } is no move.
verdict-unfinished = Legal so far, but no whole path from the start to the goal.
verdict-nothing = No path was found in the text.
verdict-valid = Right: A* could expand the boards in this order.
verdict-invalid = A* could not have taken board { $step } next.
verdict-timeout = The program did not finish.
verdict-crashed = The program failed.
check-size = Only programs for the 3×3 puzzle can be checked.
check-no-subject = Choose what the program solves: the puzzle, a maze or the queens.
check-no-picture = To see a program’s path in the window, paste or drop its output there.
check-too-large = The output is larger than the limit of { $limit } MB.
check-needs-start = An output that has no path of boards can be judged only from a given start.
check-no-boards = No 3×3 board was found.
check-boards = Boards found: { $boards }.
check-moves = Moves of the blank found: { $moves }.
check-guessed = Of these, { $boards } could be read in two ways, and the boards before them decided. The first, on line { $line }, was read as { $board }.
check-ends = The start was taken to be { $start }, and the goal { $goal }.
check-line = The verdict is on line { $line }.
check-lines = The verdict is on what begins on lines { $first } to { $last }.
check-backwards = It runs from the goal back to the start.
check-lacks-start = It leaves out the start.
check-jump = Line { $line }: no move turns { $from } into { $to }.
check-off-the-board = Line { $line }: the blank would leave the board.
check-wasted = Move { $step }, on line { $line }, is the first that is wasted. Before it, the goal was { $left } away.
check-board-on-line = Line { $line }, { $board }: { $cause }
check-or = {", or "}
fault-blank-counted = an h that counts the blank
fault-doubled = an h that is doubled
fault-nilsson = Nilsson’s sequence score
fault-greedy = a greedy order, which leaves out g
cause-loop = The board after move { $first } comes again after move { $again }. A search with CLOSED never returns to a board.
cause-depth-first = A path this long usually comes from depth-first search. Check that OPEN gives its lowest f first.
cause-longer = Check that h never overestimates, that f includes g, and that a cheaper path to a node in OPEN replaces the old one.
cause-same-path = Likely cause: { $faults }. A search with that fault finds this very path.
cause-same-order = Likely cause: { $faults }. The whole order fits a search with that fault.
cause-wrapped = The blank went from the end of one row to the next row. Check the column before moving left or right.
cause-skipped = One board is missing between them.
cause-jump = They are several moves apart. Check the parent pointers, and that each successor is a copy of its board.
cause-parity = No number of moves could do that, so tiles were swapped that may not be.
cause-order = Each board is a successor of an earlier one. For the path, follow the parent pointers back from the goal.
cause-twice = Boards { $first } and { $again } are the same. Without a check of CLOSED, a board is expanded twice.
cause-breadth-first = The order is that of breadth-first search, as if h were 0.
cause-fits-astar = The order is right for A* with this h: { $heuristic }.
cause-never-generated = it is no successor of any board before it.
cause-no-closed = it is in CLOSED already.
cause-not-lowest = its f is { $f }, while OPEN holds a node with f = { $lowest }.
cause-early-goal = Test for the goal as a node leaves OPEN, and not as it is generated.
cause-fragment = These boards do not set out from the start. The text may be cut off, or be for another start.
cause-only-ends = The start is printed, but no move from it.
cause-unfinished = The goal is still { $left } away. The text may be cut off, or be for another goal.
cause-tile-moves = As the moves of the tiles, they do lead to the goal. Print where the blank goes instead.
cause-moves-reversed = In the opposite order they do lead to the goal. Reverse the list before printing it.
count-range = With this h ({ $heuristic }), Searchlab’s count of expanded nodes is { $own }. By how it breaks ties, a right A* expands from { $least } to { $most }.
count-by-ties = So your { $nodes } is no sign of a bug.
count-by-misplaced = Your { $nodes } lies outside that, but fits A* with misplaced tiles.
count-outside = Your { $nodes } lies outside that: it may count other nodes, or come from another h.
purpose-solved = The start is the goal
purpose-ordinary = An ordinary board
purpose-exposes = Exposes { $fault }
exam-too-many = A set can have at most { $limit } boards.
exam-optimum = Fewest moves
exam-moves = The blank’s moves
exam-purpose = Purpose
run-timeout = It was stopped after { $seconds } s.
run-flood = It was stopped after printing { $limit } MB.
run-unreachable = This goal is unreachable. Compare the parities before searching, or stop when OPEN is empty.
run-last-words = Its last words: { $words }
run-total = Passed { $passed } of { $boards }.
layout-line = on one line, with spaces
layout-rows = in three rows, with spaces
layout-line-packed = as nine digits
layout-line-commas = on one line, with commas
layout-tiles = with a tile to a line
layout-rows-packed = in three rows of three digits
layout-rows-commas = in three rows, with commas
layout-both = The program is given the start and then the goal, each { $shape }.
layout-start = The program is given the start alone, { $shape }.
layout-unknown = “{ $text }” is no layout. Choose from { $names }, and add -no-goal if the program reads the start alone.
run-no-moves = Right: no move is needed.
run-always-fails = The program failed on every board, however the board was written. Its last words may say why.
run-unread = In no layout of the input did the program print a path to { $goal }. It may have another goal in its source, or ask for something else first.
run-fixed = The program prints the same path whatever it is given, so its board is probably in its source.
run-fixed-path = That path is from { $start } to { $goal }. { $verdict }
run-untried = It was not tried, since the program ran out of time on easier boards.
run-false-success = This goal cannot be reached, yet the program claims success.
run-silent = This goal cannot be reached, and the program must say so, in words that it prints for no other board.
run-cause = Likely cause: { $fault }. That fits the boards that were passed as well as those that were failed.
run-failed = { $name } could not be run: { $cause }
fault-open-not-updated = a node in OPEN that is not updated when a cheaper path to it turns up
verdict-unreachable = Right: the goal cannot be reached, and the output says so.
verdict-fixed = The program ignores the board that it is given.
verdict-elsewhere = This output is about other boards.
check-elsewhere = Its path runs from { $from } to { $to }, but the problem is from { $start } to { $goal }.
check-judge-own = Judge it from { $start } to { $goal }
check-shorter = Here is a shortest way from there. { $moves }
check-by-h = The order is judged by f = g + h, with this h: { $heuristic }.
check-thinned = Of so many, only those at the beginning and at the end are judged.
cause-false-denial = It says that there is no solution, but there is one of { $moves } moves.
cause-encoding = The text is not UTF-8, which may be why: its Chinese words could not be read. Have the program write UTF-8, or paste the output.
cause-maze = It looks like a route through a maze, and not an 8-puzzle’s path.
queens-check-size = Solutions can be checked for { $least } to { $most } queens.
queens-read = Boards and lists found: { $printed }.
queens-complete = Right: all { $total } solutions are there.
queens-incomplete = All that is printed is right, but it is only { $distinct } of the { $total } solutions.
queens-illegal = Not all that is printed is a solution. Right ones: { $distinct } of { $total }.
queens-nothing = No board or list of { $size } queens was found in the text.
queens-printed-clash = Line { $line }: the queens of rows { $first } and { $second } attack each other.
queens-misshapen = Line { $line }: not every row has one queen on the board.
route-names = The route was read from the names of its cells.
route-columns-first = Each pair was read as the column and then the row, counted from { $first }.
route-rows-first = Each pair was read as the row and then the column, counted from { $first }.
route-none = No route sets out from the start, { $start }. Print each cell as two numbers, such as (2, 3).
route-optimal = Right: the route is legal, and its cost of { $cost } is the lowest.
route-longer = Legal, but it costs { $cost }, where { $optimum } will do. Move { $step } is the first that is wasted.
route-jump = No passage leads from { $from } to { $to }.
route-outside = It leaves the maze.
oral-open = Examine a student…
oral-heading = Examine a student
oral-help = Each click sets a fresh problem. Have the student type it into their program.
oral-easy = Easy
oral-medium = Medium
oral-hard = Hard
oral-keep-goal = Keep the Puzzle tab’s goal
oral-show-answer = Show the answer
oral-answer = The fewest moves are { $moves }. Other paths may be as short.
oral-check = Check the output…
oral-watch = Watch the search
mark-open = Mark a class…
mark-heading = Mark a class
mark-help = Each file or subfolder is one submission: Python, C, C++ or Java source, a program, or a saved output. The goal is the Puzzle tab’s, { $goal }.
mark-folder = The folder of submissions
mark-choose = Choose…
mark-run = Run them
mark-warning = This builds and runs other people’s code with your rights. It can read, change or delete your files. Submissions: { $count }.
mark-ask = Go on? [y/N]
mark-refused = Nothing was run. Answer y, or add --yes.
mark-progress = Marked { $done } of { $all }.
mark-choose-row = Click a submission to see its first failure.
mark-count = The folder has { $count } submissions, and needs from 1 to { $limit }.
mark-too-large = It has more than { $files } files or { $megabytes } MB.
mark-ambiguous = Both { $first } and { $second } could be the program. Name the right one main.
mark-unknown = It has no Python, C, C++ or Java source, no program and no saved output. An archive must be unpacked first.
mark-unbuilt = It could not be built: { $words }
mark-output = This is a saved output, for one board of the student’s own choice.
mark-faultless = It passes every board.
mark-failure = On { $start }: { $verdict }
mark-submission = Submission
mark-passed = Passed
mark-boards = Boards
mark-summary = Summary
check-heading = Check your program
check-help-maze = Paste what your program printed for the maze on this tab: its route as pairs of numbers, or as names such as S4. A file can be opened or dropped too.
check-help-queens = Paste the solutions that your program printed for { $size } queens, as boards or as lists of columns. A file can be opened or dropped too.
check-again = Check another
check-waiting = Paste the output, then press Ctrl+D (on Windows, Ctrl+Z and Enter).

## Checking and reports in the window

check-program = Check my program…
check-help = Run your program, copy all that it printed, and paste it into the box. A file can be opened or dropped too. Any layout of the boards will do, or the blank’s moves alone.
check-type-here = Paste or type it here
check-typed = Check it
check-reading = Reading…
check-as-order = It is the order of expansion
check-yours = The program’s path
check-shortest = A shortest path
check-keep = Put in the report
check-kept = It is in the report
check-too-long-to-keep = A report takes at most { $limit } KB of output. Print the path alone.
check-save-set = Save test boards…
report-heading = The lab reports
report-first-help = It is about your own problem on the Puzzle tab: from { $start } to { $goal }, with { $heuristic }. Print the saved page from a browser.
report-has-program = It includes the check of your program.
report-drop-program = Leave that out
report-save = Save it…
report-text-unkept = Your text for the report will be lost when the window closes. Save it first.
report-text-opened = This lesson’s text for the report is now under Lab → Write the report.
report-text-add = Add it to mine
report-text-in-lesson = The open lesson holds other text for a report.
report-text-not-in-it = The report’s text in it is not your latest. To save that, choose “Save my text…” in the report’s dialog.
report-save-text = Save my text…
report-text-help = What you type stays here, whichever lesson is open. To go on with it on another device, save your text and open that file there.
report-measuring = Measuring…

## More games, and local search

tab-connect4 = Connect Four
tab-games = Games
expectimax = Expectimax
mcts = Monte Carlo
mcts-title = Monte Carlo tree search
mcts-playouts = Playouts
mcts-nodes = Nodes
mcts-exploration = Exploration constant c
mcts-key = Under each node: wins / visits
mcts-end = The random game’s end
mcts-first-moves = First moves
column-move = Move
column-wins = Wins
column-visits = Visits
column-share = Share won
ask-selection = Which first move has the highest UCB = w/n + { $c } × √(ln { $all } / n), and so is selected?
ask-wins = { $result }. How many wins does the { $place } have once this is backed up?
why-wins-count = It had { $before }, and this game is worth { $reward } to { $mark }.
ask-average = What is this chance node worth?
ask-climb = Which move leaves the fewest attacking pairs? Click its square.
ask-chance = The next move drawn is worse by { $rise }, and T = { $temperature }. With what chance is it made, to two decimals?
topic-selection = selection by UCB
topic-chance = the chance of a worse move
your-column = { $mark } to move: click a column, or press 1 to 7.
moves-help = The columns played so far
strength-fair = Fair
strength-hard = Hard
strength-expert = Expert
transposition-table = Transposition table
iterative-deepening = Iterative deepening
more-settings = More settings
saving-ordering = move ordering
saving-table = transposition table
saving-deepening = iterative deepening
line-weights = The evaluation’s weights
line-weights-help = What a line that can still be completed is worth, with 1, 2 and 3 discs in it.
usual-weights = Back to the usual weights
weighted-lines = Open lines with 1/2/3 discs: X has { $x }, and O { $o }
series-title = A series of games
series-help = The rival is minimax with the usual weights, looking { $depth } ahead. It also plays O in “AI against AI”.
series-play = Play { $games } games
series-result = These settings won { $wins }, lost { $losses } and drew { $draws }.
exact-score = Work out the exact result
exact-working = Searching to the end…
exact-draw = With perfect play it is a draw: score 0.
exact-win = With perfect play { $mark } wins, with disc number { $discs }: score { $score }.
connect4-move = { $mark } plays the { $place }.
connect4-totals = Value { $value }, after visiting { $visited } nodes.
levels = Levels, repeating
levels-other = Or type them
chance-help = Chance is even, unless it is written as in [0.25: 8, 0.75: 4].
takes-chance = chance
sideways = Sideways moves
restarts = Restarts
temperature = Temperature
cooling = Cooling factor
repeat-trials = Try it many times
trials-result = { $share } of { $trials } trials found a solution.
trials-solved = Those made { $moves } moves on average.
trials-stuck = The others made { $moves }.
curve-title = Attacking pairs, step by step
curve-key-pairs = On the board’s squares: the pairs if the row’s queen moved there
curve-key-attackers = On the board’s squares: the queens that attack each

## Problems that are given by rules

tab-rules = Rules
mode-edit = Edit
new-rules = New rules
show-rules = Show which rules apply
restore-rules = Go back to the last rules that worked
constant-change = { $name } { $change }
example-missionaries = Missionaries and cannibals
example-farmer = Farmer, wolf, goat and cabbage
example-jugs = Water jugs
example-hanoi = Towers of Hanoi
example-bridge = Bridge and torch
example-monkey = Monkey and bananas
glossary-let = constants: let N = 3, cap = [8, 5, 3]
glossary-state = variables and their ranges: state b in 0..1, v[3] in 0..8
glossary-start = every value in order: start (1, 8, 0, 0), or start all 0
glossary-goal = a state, or a condition: goal v[1] == 4
glossary-always = what every state must meet: always v[1] >= b
glossary-rule = an operator: rule fill for i in 1..3: if b == 1 then v[i] = cap[i], b = 0 cost 2
glossary-h = the estimate: h abs(v[1] - 4)
glossary-place = for the picture: place Jug for k in 1..3: Litre = v[k]
read-rules = Read as rules.
rules-working = Working out the states…
rules-states = States that can be reached: { $states }.
rules-unreachable = There is no solution: of the { $states } states that can be reached, none is a goal.
rules-overestimate = h is { $h } in { $state }, but the goal costs only { $cost } from there.
why-h-rules = h = { $formula }, which gives { $h } in { $state }.
attempts-heading = The rules that apply in { $state }
attempts-none = No rule applies in { $state }
attempts-goal = { $state } is a goal, so no rule is tried in it.
attempts-more = { $listed } and { $more } more
attempts-failure = { $listed }: { $reason }
refusal-condition = { $condition } is false
refusal-range = { $name } would leave { $range }
refusal-always = the result would break { $condition }
refusal-no-change = nothing would change
walk-help = Click a rule to apply it, and try to reach the goal yourself.
walk-repeated = { $arrival }. You have been in this state before.
walk-stuck = { $arrival }. This is a dead end, so take a move back.
walk-solved = Solved by hand. Moves: { $moves }, at a cost of { $cost }. Watch the search to see whether it does better.
walk-back = Take it back
walk-again = Start again
rule-rules = The problem is given by these lines. A state is written as the values of its variables, in order.
rule-rules-order = Rules are tried in their order, with the last counter changing fastest. A result that is out of range, breaks “always” or changes nothing is no successor.
rules-a-name = a name
rules-expected = “{ $found }” stands where { $wanted } should.
rules-ends-early = The line ends where { $wanted } should follow.
rules-unknown-line = A line cannot begin with “{ $word }”. Use let, state, start, goal, always, rule, h or place.
rules-unknown-word = “{ $word }” is unknown. Declare it with let, state or for.
rules-single-equals = Write == to compare. One = gives a value.
rules-name-taken = “{ $name }” already names something else.
rules-needs-index = { $name } holds several values. Say which, as in { $name }[1].
rules-not-constant = { $name } is a variable of the state, and only constants can stand here.
rules-not-a-variable = { $name } is no variable of the state, so a rule cannot change it.
rules-missing = The rules need a line that begins with { $keyword }.
rules-repeated = There is a line that begins with { $keyword } already.
rules-value-count = A state has { $wanted } values, and this has { $found }.
rules-empty-range = { $name } has no value that it could take.
rules-out-of-range = { $name } is { $value } here, outside its range { $range }.
rules-start-forbidden = The start does not meet this condition.
rules-no-such-constant = The rules have no constant “{ $name }”.
rules-bad-set = “{ $text }” sets nothing. Write --set N=4.
rules-bad-index = { $name } has no item { $index }. Its items count from 1 to { $length }.
rules-not-whole = { $value } is no whole number. To divide and round down, write //.
rules-no-number = This gives no number, as when dividing by 0.
rules-bad-cost = The cost is { $cost }, and must be above 0 and at most 10^12.
rules-in-state = In the state { $state }: { $cause }
rules-limit-text = The rules are longer than the limit of { $limit } characters.
rules-limit-line = The line is longer than the limit of { $limit } characters.
rules-limit-range = A range must lie between −{ $limit } and { $limit }.
rules-limit-values = A state can have at most { $limit } values.
rules-limit-states = More than { $limit } states can be reached. Make the problem smaller.
rules-limit-moves = There are more than { $limit } moves between the states. Make the problem smaller.
rules-limit-tries = The rules would be tried more than { $limit } times. Narrow the ranges of for.
rules-limit-terms = This takes too long to work out. Narrow the ranges of for.
rules-limit-places = The picture has room for { $limit } places.
rules-limit-things = The picture has room for { $limit } kinds of thing.
