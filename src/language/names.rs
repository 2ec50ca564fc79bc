//! What the choices and the parts of a problem are called.

use super::{Language, Localize, t};
use crate::{
    problems::{
        board_game::Position,
        graph::examples::Example,
        maze::{Distance, Style},
        puzzle::{Direction, Heuristic, Named, UsualGoal},
        queens::Square,
    },
    search::{
        Algorithm, DropRepeats, GoalTest, Revisit,
        course::Course,
        game::{Cut, Player},
        guarantee::Quality,
    },
};

/// Implements [`Localize`] for an enum with one message for each variant.
macro_rules! messages {
    ($subject:ty { $($variant:ident => $key:tt),+ $(,)? }) => {
        impl $crate::language::Localize for $subject {
            fn text(&self, language: $crate::language::Language) -> String {
                match self {
                    $(Self::$variant => $crate::language::t!(language, $key)),+
                }
            }
        }
    };
}
pub(crate) use messages;

messages!(Algorithm {
    AStar => "algorithm-astar",
    Greedy => "algorithm-greedy",
    UniformCost => "algorithm-ucs",
    Bfs => "algorithm-bfs",
    Dfs => "algorithm-dfs",
    Iddfs => "algorithm-iddfs",
    IdaStar => "algorithm-idastar",
    Bidirectional => "algorithm-bidirectional",
    Jps => "algorithm-jps",
    HillClimbing => "algorithm-hill-climbing",
    Beam => "algorithm-beam",
});

messages!(Course {
    Lab => "course-lab",
    Aima => "course-aima",
    Cs188 => "course-cs188",
});

messages!(DropRepeats {
    Generated => "repeats-generated",
    Expanded => "repeats-expanded",
    Path => "repeats-path",
    Never => "repeats-never",
    Dearer => "repeats-dearer",
});

messages!(GoalTest {
    Late => "goal-test-late",
    Early => "goal-test-early",
});

messages!(Cut {
    Equal => "cut-equal",
    Strict => "cut-strict",
});

messages!(Revisit {
    Reopen => "revisit-reopen",
    Propagate => "revisit-propagate",
    Ignore => "revisit-ignore",
});

messages!(Quality {
    Consistent => "quality-consistent",
    Admissible => "quality-admissible",
    Overestimates => "quality-overestimates",
    Unknown => "quality-unknown",
});

messages!(Named {
    Zero => "heuristic-zero",
    Misplaced => "heuristic-misplaced",
    Euclidean => "heuristic-euclidean",
    Manhattan => "heuristic-manhattan",
    LinearConflict => "heuristic-linear-conflict",
    Inversions => "heuristic-inversions",
    Nilsson => "heuristic-nilsson",
    PatternDb => "heuristic-pattern-db",
    Exact => "heuristic-exact",
});

messages!(UsualGoal {
    BlankLast => "goal-blank-last",
    BlankFirst => "goal-blank-first",
    Snail => "goal-snail",
});

messages!(crate::problems::graph::Estimates {
    Exact => "estimates-exact",
    StraightLine => "estimates-straight",
    Random => "estimates-random",
});

messages!(Distance {
    Manhattan => "heuristic-manhattan",
    Octile => "heuristic-octile",
    Euclidean => "heuristic-euclidean",
    Chebyshev => "heuristic-chebyshev",
    Zero => "heuristic-zero",
});

messages!(Direction {
    Left => "left",
    Up => "up",
    Right => "right",
    Down => "down",
});

messages!(Style {
    Corridors => "style-corridors",
    Branches => "style-branches",
    Loops => "style-loops",
    Obstacles => "style-obstacles",
    Empty => "style-empty",
});

messages!(Example {
    Romania => "example-romania",
    CourseMaze => "example-course-maze",
    LateShortcut => "example-shortcut",
});

impl Localize for Heuristic {
    fn text(&self, language: Language) -> String {
        match self {
            Self::Named(name) => name.text(language),
            Self::Formula(formula) => {
                let mut text = formula.text().to_owned();
                // The Chinese names can be typed too, but the English ones are not the formula's words.
                if language == Language::Chinese {
                    for name in formula.names() {
                        text = text.replace(name.word(), &name.text(language));
                    }
                }
                text
            }
        }
    }
}

/// People count rows and columns from 1.
impl Localize for Square {
    fn text(&self, language: Language) -> String {
        t!(
            language,
            "square",
            row = (self.row + 1),
            column = (self.column + 1)
        )
    }
}

impl Localize for Player {
    fn text(&self, _: Language) -> String {
        match self {
            Self::Max => "MAX".into(),
            Self::Min => "MIN".into(),
        }
    }
}

/// A player's mark in a board game.
pub fn mark(player: Player) -> &'static str {
    match player {
        Player::Max => "X",
        Player::Min => "O",
    }
}

/// Names where a move of this position's game goes, such as "centre" or "4th column".
pub fn place(l: Language, position: Position, choice: usize) -> String {
    match position {
        Position::TicTacToe(_) => t!(l, "tictactoe-cell", cell = choice),
        Position::Connect4(_) => t!(l, "connect4-column", column = (choice + 1)),
    }
}

/// The same for the move from `before` to `after`.
pub fn move_between(l: Language, before: Position, after: Position) -> String {
    place(l, before, after.move_from(before).unwrap_or(0))
}

/// What wins this position's game, such as "three in a row".
pub fn whole_line(l: Language, position: Position) -> String {
    t!(l, "whole-line", length = position.line_length())
}

/// Who moves at a level of a tree.
pub fn level(l: Language, mover: Option<Player>) -> String {
    mover.map_or_else(|| t!(l, "chance"), |player| player.text(l))
}

/// The course's distinction: best-first search on g + h is A* only while h never overestimates.
pub fn algorithm(l: Language, algorithm: Algorithm, is_optimal: bool) -> String {
    if algorithm == Algorithm::AStar && !is_optimal {
        t!(l, "algorithm-a")
    } else {
        algorithm.text(l)
    }
}

/// Names the kind of search as it stands in a title.
pub fn kind_of_search(l: Language, rule: DropRepeats) -> String {
    match rule {
        DropRepeats::Generated => t!(l, "kind-generated"),
        DropRepeats::Expanded => t!(l, "kind-expanded"),
        DropRepeats::Path => t!(l, "kind-path"),
        DropRepeats::Never => t!(l, "kind-never"),
        DropRepeats::Dearer => t!(l, "kind-dearer"),
    }
}
