//! Conversions between a [`Setup`] and the set-up of one kind of problem.

use super::{GameSetup, GraphTask, MazeTask, PathSetup, PuzzleTask, QueensSetup, Setup, TreeSetup};

/// Implements `From` and `TryFrom` between an enum and what each of its variants holds.
macro_rules! convert_variants {
    ($whole:ident { $($variant:ident($part:ty)),+ $(,)? }) => {$(
        impl From<$part> for $whole {
            fn from(part: $part) -> Self {
                Self::$variant(part)
            }
        }

        impl TryFrom<$whole> for $part {
            type Error = ();

            fn try_from(whole: $whole) -> Result<Self, ()> {
                let $whole::$variant(part) = whole else {
                    return Err(());
                };
                Ok(part)
            }
        }
    )+};
}
#[cfg(feature = "gui")]
pub(crate) use convert_variants;

convert_variants!(Setup {
    Puzzle(PathSetup<PuzzleTask>),
    Maze(PathSetup<MazeTask>),
    Graph(PathSetup<GraphTask>),
    Queens(QueensSetup),
    Game(GameSetup),
    Tree(TreeSetup),
});
