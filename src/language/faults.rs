//! What is wrong with a problem as it was typed, in words.

use super::{
    Language, Localize, names,
    numbers::{count, number, number_beside},
    t,
};
use crate::{
    problems::{
        connect4::MovesFault,
        expression::{self, SyntaxFault},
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
            Some(line) => t!(l, "on-line", line, cause = self.fault.text(l)),
            None => self.fault.text(l),
        }
    }

    fn option_to_give(&self, l: Language) -> Option<String> {
        self.fault.option_to_give(l)
    }
}

impl Localize for BoardFault {
    fn text(&self, l: Language) -> String {
        match self.clone() {
            Self::NotATile(word) => t!(l, "board-not-a-tile", word),
            Self::WrongCount(found) => t!(l, "board-wrong-count", found),
            Self::WrongSide(side) => t!(l, "board-wrong-side", side),
            Self::TooHigh { tile, highest } => {
                t!(l, "board-too-high", tile, highest)
            }
            Self::Doubled { tile: 0, missing } => t!(l, "board-two-blanks", missing),
            Self::Doubled { tile, missing: 0 } => t!(l, "board-no-blank", tile),
            Self::Doubled { tile, missing } => {
                t!(l, "board-doubled", tile, missing)
            }
            Self::SizesDiffer { start, goal } => {
                t!(l, "board-sizes-differ", start, goal)
            }
        }
    }
}

impl Localize for SyntaxFault {
    fn text(&self, l: Language) -> String {
        match self.clone() {
            Self::TooDeep => t!(l, "too-deep", limit = expression::DEEPEST),
            Self::Unexpected { found, at } => t!(l, "unexpected", found, at),
            Self::Unfinished => t!(l, "formula-unfinished"),
            Self::Unclosed { at } => t!(l, "unclosed", at),
            Self::OneArgument(word) => t!(l, "formula-one-argument", word),
        }
    }
}

impl Localize for FormulaFault {
    fn text(&self, l: Language) -> String {
        match self.clone() {
            Self::Syntax(fault) => fault.text(l),
            Self::TooLong(length) => t!(l, "formula-too-long", length, limit = Formula::LONGEST),
            Self::UnknownWord {
                word,
                nearest: Some(nearest),
            } => t!(l, "formula-misspelt", word, nearest),
            Self::UnknownWord {
                word,
                nearest: None,
            } => t!(l, "formula-unknown-word", word),
            Self::OutsideSum(word) => t!(l, "formula-outside-sum", word),
            Self::SumInSum { at } => t!(l, "formula-sum-in-sum", at),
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
            value,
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
                t!(l, "maze-unknown-marks", marks = l.list(&quoted))
            }
            Self::AmbiguousOnes => t!(l, "maze-ambiguous-ones"),
            Self::AmbiguousSpaces => t!(l, "maze-ambiguous-spaces"),
            Self::BadMarks(entry) => t!(l, "maze-bad-marks", entry),
            Self::OddRow {
                text,
                found,
                wanted,
            } => t!(l, "maze-odd-row", text, found, wanted),
            Self::WrongSize { width, height } => {
                t!(l, "maze-wrong-size", width, height)
            }
            Self::Misplaced(mark) => t!(l, "maze-misplaced", mark),
            Self::PostsOutOfLine { found, wanted } => {
                t!(l, "maze-posts-out-of-line", found, wanted)
            }
            Self::NoBottomWall => t!(l, "maze-no-bottom-wall"),
            Self::NotAsWide { found, width } => {
                t!(l, "maze-not-as-wide", found, width)
            }
            Self::RowCount { found, wanted } => {
                t!(l, "maze-row-count", found, wanted)
            }
            Self::BadHeader(line) => t!(l, "maze-bad-header", line),
            Self::SecondStart => t!(l, "second-start"),
            Self::NoStart => t!(l, "maze-no-start"),
            Self::NoGoal => t!(l, "maze-no-goal"),
            Self::TooManyGoals => t!(l, "maze-too-many-goals", limit = Maze::MOST_GOALS),
            Self::NotACell(text) => t!(l, "maze-not-a-cell", text),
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
            Self::BadScenario(line) => t!(l, "maze-bad-scenario", line),
            Self::OtherMap { width, height } => t!(l, "maze-other-map", size = size(width, height)),
            Self::CannotJump => t!(l, "maze-cannot-jump"),
        }
    }

    fn option_to_give(&self, l: Language) -> Option<String> {
        match self {
            Self::UnknownMarks(marks) => Some(t!(l, "give-marks", first = marks[0].as_str())),
            Self::AmbiguousOnes => Some(t!(l, "give-ones")),
            Self::AmbiguousSpaces => Some(t!(l, "give-cells")),
            Self::OddRow { .. } => Some(t!(l, "give-coordinates")),
            Self::NoStart => Some(t!(l, "give-option", option = "--start X,Y")),
            Self::NoGoal => Some(t!(l, "give-option", option = "--goal X,Y")),
            _ => None,
        }
    }
}

impl Localize for GraphFault {
    fn text(&self, l: Language) -> String {
        let limit = count(Graph::HIGHEST as u64);
        match self.clone() {
            Self::NotUnderstood(line) => t!(l, "graph-not-understood", line),
            Self::BadCost(word) => t!(l, "graph-bad-cost", word, limit),
            Self::BadEstimate(word) => t!(l, "graph-bad-estimate", word, limit),
            Self::BadPosition(word) => t!(l, "graph-bad-position", word, limit),
            Self::UnknownNode(name) => t!(l, "graph-unknown-node", name),
            Self::SecondEstimate(name) => t!(l, "graph-second-estimate", name),
            Self::BadName(name) => t!(l, "graph-bad-name", name),
            Self::NameTaken(name) => t!(l, "graph-name-taken", name),
            Self::NoSuchNode {
                name,
                nearest: Some(nearest),
            } => t!(l, "graph-misspelt", name, nearest),
            Self::NoSuchNode {
                name,
                nearest: None,
            } => t!(l, "graph-no-such-node", name),
            Self::NoCost => t!(l, "graph-no-cost"),
            Self::UnevenMatrix => t!(l, "graph-uneven-matrix"),
            Self::Empty => t!(l, "graph-empty"),
            Self::TooManyColumns => t!(l, "graph-too-many-columns"),
            Self::AmbiguousH => t!(l, "graph-ambiguous-h"),
            Self::BadMermaid => t!(l, "graph-bad-mermaid"),
            Self::UnknownForm => t!(l, "graph-unknown-form"),
            Self::NotARow(line) => t!(l, "graph-not-a-row", line),
            Self::NotAnEstimate(line) => t!(l, "graph-not-an-estimate", line),
            Self::CountsOrEdge(line) => t!(l, "graph-counts-or-edge", line),
            Self::WhichCost => t!(l, "graph-which-cost"),
            Self::WhoseEstimates(title) => t!(l, "graph-whose-estimates", title),
            Self::BadDot => t!(l, "graph-bad-dot"),
            Self::BadLiteral => t!(l, "graph-bad-literal"),
            Self::NotAnEdge(text) => t!(l, "graph-not-an-edge", text),
            Self::SecondGraph(name) => t!(l, "graph-second-graph", name),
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

    fn option_to_give(&self, l: Language) -> Option<String> {
        match self {
            Self::NoStart => Some(t!(l, "give-option", option = "--start A")),
            Self::NoGoal => Some(t!(l, "give-option", option = "--goal B")),
            _ => None,
        }
    }
}

impl Localize for QueensFault {
    fn text(&self, l: Language) -> String {
        match self.clone() {
            Self::BadSize(size) => t!(l, "queens-bad-size", size, limit = Placement::LARGEST),
            Self::TooLargeToCount(size) => t!(
                l,
                "queens-too-large",
                size,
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
            Self::NotAMark(mark) => t!(l, "position-not-a-mark", mark),
            Self::WrongCount(found) => t!(l, "position-wrong-count", found),
            Self::OutOfTurn { x, o } => t!(l, "position-out-of-turn", x, o),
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
            Self::NotAColumn(mark) => t!(l, "moves-not-a-column", mark),
            Self::ColumnFull { turn, column } => {
                t!(l, "moves-column-full", turn, column)
            }
            Self::PlayedOn { turn } => t!(l, "moves-played-on", turn),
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
            Self::EmptyBranch { at } => t!(l, "tree-empty-branch", at),
            Self::NotANumber { word, at } => t!(l, "tree-not-a-number", word, at),
            Self::Unexpected { found, at } => t!(l, "unexpected", found, at),
            Self::Unclosed { at } => t!(l, "unclosed", at),
            Self::NoBrackets => t!(l, "tree-no-brackets"),
            Self::AlreadyNested => t!(l, "tree-already-nested"),
            Self::NotFull { leaves, branching } => {
                t!(l, "tree-not-full", leaves, branching)
            }
            Self::NotAProbability { word, at } => {
                t!(l, "tree-not-a-probability", word, at)
            }
            Self::SomeProbabilities { at } => t!(l, "tree-some-probabilities", at),
            Self::BadSum { sum, at } => {
                t!(l, "tree-bad-sum", sum = number_beside(sum, 1.0), at)
            }
            Self::NotChance { depth } => t!(l, "tree-not-chance", level = (depth + 1)),
            Self::TooDeep => t!(l, "too-deep", limit = GameTree::DEEPEST),
            Self::TooLarge => t!(l, "tree-too-large", limit = count(GameTree::MOST_NODES)),
        }
    }

    fn option_to_give(&self, l: Language) -> Option<String> {
        match self {
            Self::NoBrackets => Some(t!(l, "give-option", option = "--branching")),
            Self::AlreadyNested => Some(t!(l, "give-no-branching")),
            _ => None,
        }
    }
}
