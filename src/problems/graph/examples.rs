//! The graphs that come with the program.

use strum::VariantArray;

use super::Graph;

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Example {
    Romania,
    CourseMaze,
    LateShortcut,
}

impl Example {
    pub fn graph(self) -> Graph {
        let text = match self {
            Self::Romania => include_str!("../../../assets/graphs/romania.txt"),
            Self::CourseMaze => include_str!("../../../assets/graphs/course-maze.txt"),
            Self::LateShortcut => include_str!("../../../assets/graphs/late-shortcut.txt"),
        };
        text.parse().expect("a test reads every example")
    }
}
