//! What is wrong with a problem as it was typed, in words.

use super::{
    Language, Localize, names,
    numbers::{count, number, number_beside},
    t,
};
use crate::{
    problems::{
        connect4::MovesFault,
        game_tree::{GameTree, TreeFault},
        graph::{Graph, GraphFault},
        maze::{Maze, MazeFault},
        puzzle::{BadValue, BoardFault, Formula, FormulaFault},
        queens::{Placement, QueensFault},
        text::OnLine,
        tictactoe::PositionFault,
    },
    search::game::{BadLevels, Levels},
};

impl<E: Localize> Localize for OnLine<E> {
    fn text(&self, l: Language) -> String {
        match self.line {
            Some(line) => t!(l, "on-line", line = line, cause = self.fault.text(l)),
            None => self.fault.text(l),
        }
    }
}

impl Localize for BoardFault {
    fn text(&self, l: Language) -> String {
        match self.clone() {
            Self::NotATile(word) => t!(l, "board-not-a-tile", word = word),
            Self::WrongCount(found) => t!(l, "board-wrong-count", found = found),
            Self::WrongSide(side) => t!(l, "board-wrong-side", side = side),
            Self::TooHigh { tile, highest } => {
                t!(l, "board-too-high", tile = tile, highest = highest)
            }
            Self::Doubled { tile: 0, missing } => t!(l, "board-two-blanks", missing = missing),
            Self::Doubled { tile, missing: 0 } => t!(l, "board-no-blank", tile = tile),
            Self::Doubled { tile, missing } => {
                t!(l, "board-doubled", tile = tile, missing = missing)
            }
            Self::SizesDiffer { start, goal } => {
                t!(l, "board-sizes-differ", start = start, goal = goal)
            }
        }
    }
}

impl Localize for FormulaFault {
    fn text(&self, l: Language) -> String {
        match self.clone() {
            Self::TooLong(length) => t!(
                l,
                "formula-too-long",
                length = length,
                limit = Formula::LONGEST
            ),
            Self::TooDeep => t!(l, "too-deep", limit = Formula::DEEPEST),
            Self::UnknownWord {
                word,
                nearest: Some(nearest),
            } => {
                t!(l, "formula-misspelt", word = word, nearest = nearest)
            }
            Self::UnknownWord {
                word,
                nearest: None,
            } => t!(l, "formula-unknown-word", word = word),
            Self::Unexpected { found, at } => t!(l, "unexpected", found = found, at = at),
            Self::Unfinished => t!(l, "formula-unfinished"),
            Self::Unclosed { at } => t!(l, "unclosed", at = at),
            Self::OneArgument(word) => t!(l, "formula-one-argument", word = word),
            Self::OutsideSum(word) => t!(l, "formula-outside-sum", word = word),
            Self::SumInSum { at } => t!(l, "formula-sum-in-sum", at = at),
        }
    }
}

impl Localize for BadValue {
    fn text(&self, l: Language) -> String {
        let value = if self.value.is_finite() && self.value > Self::HIGHEST {
            format!("{:e}", self.value)
        } else {
            number(self.value)
        };
        t!(
            l,
            "formula-bad-value",
            value = value,
            board = self.board.rows("/"),
            limit = format!("{:e}", Self::HIGHEST)
        )
    }
}

impl Localize for MazeFault {
    fn text(&self, l: Language) -> String {
        let size = |width, height| format!("{width}×{height}");
        match self.clone() {
            Self::Empty => t!(l, "maze-empty"),
            Self::TooLarge { width, height } => {
                t!(
                    l,
                    "maze-too-large",
                    size = size(width, height),
                    limit = Maze::LONGEST_SIDE
                )
            }
            Self::UnknownMarks(marks) => {
                let quoted: Vec<String> = marks.iter().map(|mark| format!("“{mark}”")).collect();
                t!(
                    l,
                    "maze-unknown-marks",
                    marks = l.list(&quoted),
                    first = marks[0].as_str()
                )
            }
            Self::AmbiguousOnes => t!(l, "maze-ambiguous-ones"),
            Self::AmbiguousSpaces => t!(l, "maze-ambiguous-spaces"),
            Self::BadMarks(entry) => t!(l, "maze-bad-marks", entry = entry),
            Self::OddRow {
                text,
                found,
                wanted,
            } => t!(
                l,
                "maze-odd-row",
                text = text,
                found = found,
                wanted = wanted
            ),
            Self::WrongSize { width, height } => {
                t!(l, "maze-wrong-size", width = width, height = height)
            }
            Self::Misplaced(mark) => t!(l, "maze-misplaced", mark = mark),
            Self::PostsOutOfLine { found, wanted } => {
                t!(l, "maze-posts-out-of-line", found = found, wanted = wanted)
            }
            Self::NoBottomWall => t!(l, "maze-no-bottom-wall"),
            Self::NotAsWide { found, width } => {
                t!(l, "maze-not-as-wide", found = found, width = width)
            }
            Self::RowCount { found, wanted } => {
                t!(l, "maze-row-count", found = found, wanted = wanted)
            }
            Self::BadHeader(line) => t!(l, "maze-bad-header", line = line),
            Self::SecondStart => t!(l, "second-start"),
            Self::NoStart => t!(l, "maze-no-start"),
            Self::NoGoal => t!(l, "maze-no-goal"),
            Self::TooManyGoals => t!(l, "maze-too-many-goals", limit = Maze::MOST_GOALS),
            Self::NotACell(text) => t!(l, "maze-not-a-cell", text = text),
            Self::Outside {
                x,
                y,
                width,
                height,
            } => {
                t!(
                    l,
                    "maze-outside",
                    cell = format!("({x}, {y})"),
                    size = size(width, height)
                )
            }
            Self::InWall(cell) => t!(l, "maze-in-wall", cell = cell.to_string()),
            Self::BadScenario(line) => t!(l, "maze-bad-scenario", line = line),
            Self::OtherMap { width, height } => t!(l, "maze-other-map", size = size(width, height)),
            Self::CannotJump => t!(l, "maze-cannot-jump"),
        }
    }
}

impl Localize for GraphFault {
    fn text(&self, l: Language) -> String {
        let limit = format!("{:e}", Graph::HIGHEST);
        match self.clone() {
            Self::NotUnderstood(line) => t!(l, "graph-not-understood", line = line),
            Self::BadCost(word) => t!(l, "graph-bad-cost", word = word, limit = limit),
            Self::BadEstimate(word) => t!(l, "graph-bad-estimate", word = word, limit = limit),
            Self::BadPosition(word) => t!(l, "graph-bad-position", word = word, limit = limit),
            Self::UnknownNode(name) => t!(l, "graph-unknown-node", name = name),
            Self::SecondEstimate(name) => t!(l, "graph-second-estimate", name = name),
            Self::BadName(name) => t!(l, "graph-bad-name", name = name),
            Self::NameTaken(name) => t!(l, "graph-name-taken", name = name),
            Self::NoSuchNode {
                name,
                nearest: Some(nearest),
            } => t!(l, "graph-misspelt", name = name, nearest = nearest),
            Self::NoSuchNode {
                name,
                nearest: None,
            } => t!(l, "graph-no-such-node", name = name),
            Self::NoCost => t!(l, "graph-no-cost"),
            Self::UnevenMatrix => t!(l, "graph-uneven-matrix"),
            Self::Empty => t!(l, "graph-empty"),
            Self::TooManyColumns => t!(l, "graph-too-many-columns"),
            Self::AmbiguousH => t!(l, "graph-ambiguous-h"),
            Self::BadDot => t!(l, "graph-bad-dot"),
            Self::BadLiteral => t!(l, "graph-bad-literal"),
            Self::NotAnEdge(text) => t!(l, "graph-not-an-edge", text = text),
            Self::SecondGraph(name) => t!(l, "graph-second-graph", name = name),
            Self::TooLargeToConvert => t!(
                l,
                "graph-too-large-to-convert",
                limit = Graph::MOST_FOREIGN_MEGABYTES
            ),
            Self::SecondStart => t!(l, "second-start"),
            Self::NoStart => t!(l, "graph-no-start"),
            Self::NoGoal => t!(l, "graph-no-goal"),
            Self::TooLarge => t!(l, "graph-too-large", limit = count(Graph::MOST_LINES)),
        }
    }
}

impl Localize for QueensFault {
    fn text(&self, l: Language) -> String {
        match self.clone() {
            Self::BadSize(size) => t!(
                l,
                "queens-bad-size",
                size = size,
                limit = Placement::LARGEST
            ),
            Self::TooLargeToCount(size) => t!(
                l,
                "queens-too-large",
                size = size,
                limit = Placement::LARGEST_COUNTED
            ),
            Self::OffTheBoard(square) => t!(l, "queens-off-the-board", square = square.text(l)),
            Self::Clash(a, b) if a.row == b.row => t!(l, "queens-shared-row", row = (a.row + 1)),
            Self::Clash(a, b) => t!(l, "queens-clash", first = (a.row + 1), second = (b.row + 1)),
            Self::CannotList => t!(l, "queens-cannot-list"),
        }
    }
}

impl Localize for PositionFault {
    fn text(&self, l: Language) -> String {
        match self.clone() {
            Self::NotAMark(mark) => t!(l, "position-not-a-mark", mark = mark),
            Self::WrongCount(found) => t!(l, "position-wrong-count", found = found),
            Self::OutOfTurn { x, o } => t!(l, "position-out-of-turn", x = x, o = o),
            Self::NotFirst(first) => t!(l, "position-not-first", mark = names::mark(first)),
            Self::PlayedOn(winner) => {
                t!(l, "position-played-on", winner = names::mark(winner))
            }
        }
    }
}

impl Localize for MovesFault {
    fn text(&self, l: Language) -> String {
        match self.clone() {
            Self::NotAColumn(mark) => t!(l, "moves-not-a-column", mark = mark),
            Self::ColumnFull { turn, column } => {
                t!(l, "moves-column-full", turn = turn, column = column)
            }
            Self::PlayedOn { turn } => t!(l, "moves-played-on", turn = turn),
        }
    }
}

impl Localize for BadLevels {
    fn text(&self, l: Language) -> String {
        t!(l, "bad-levels", limit = Levels::LONGEST)
    }
}

impl Localize for TreeFault {
    fn text(&self, l: Language) -> String {
        match self.clone() {
            Self::Empty => t!(l, "tree-empty"),
            Self::EmptyBranch { at } => t!(l, "tree-empty-branch", at = at),
            Self::NotANumber { word, at } => t!(l, "tree-not-a-number", word = word, at = at),
            Self::Unexpected { found, at } => t!(l, "unexpected", found = found, at = at),
            Self::Unclosed { at } => t!(l, "unclosed", at = at),
            Self::NoBrackets => t!(l, "tree-no-brackets"),
            Self::AlreadyNested => t!(l, "tree-already-nested"),
            Self::NotFull { leaves, branching } => {
                t!(l, "tree-not-full", leaves = leaves, branching = branching)
            }
            Self::NotAProbability { word, at } => {
                t!(l, "tree-not-a-probability", word = word, at = at)
            }
            Self::SomeProbabilities { at } => t!(l, "tree-some-probabilities", at = at),
            Self::BadSum { sum, at } => {
                t!(l, "tree-bad-sum", sum = number_beside(sum, 1.0), at = at)
            }
            Self::NotChance { depth } => t!(l, "tree-not-chance", level = (depth + 1)),
            Self::TooDeep => t!(l, "too-deep", limit = GameTree::DEEPEST),
            Self::TooLarge => t!(l, "tree-too-large", limit = count(GameTree::MOST_NODES)),
        }
    }
}
