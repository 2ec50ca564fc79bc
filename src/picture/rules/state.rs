//! A state to draw, with the way that has led to it.

use crate::{
    picture::{style::Style, theme::Tone},
    problems::{graph::Vertex, rules::Space},
    setup::RulesTask,
};

pub struct StatePicture<'a> {
    pub task: &'a RulesTask,
    pub space: &'a Space,
    pub style: &'a Style,
    /// The way from the start to the state, or the end of that way. It is not empty.
    pub way: &'a [Vertex],
    /// The colour of the last move.
    pub tone: Tone,
}

impl StatePicture<'_> {
    pub(super) fn state(&self) -> &[i32] {
        self.space.state(self.way[self.way.len() - 1])
    }

    /// The state before the last move, if there was one.
    pub(super) fn before(&self) -> Option<&[i32]> {
        Some(self.space.state(self.way[self.way.len().checked_sub(2)?]))
    }
}
