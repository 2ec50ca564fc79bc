//! The window. Each frame runs the sets of [`Frame`] in order.

#![expect(
    clippy::needless_pass_by_value,
    reason = "Bevy hands a system its parameters by value"
)]

mod desk;
mod files;
mod job;
mod keys;
mod lab;
mod panels;
mod playback;
mod quiz;
mod scene;
mod session;
mod shell;
mod solver;
#[cfg(test)]
mod tests;
mod theme;
mod views;

use std::{ops::RangeInclusive, path::PathBuf};

use bevy::prelude::*;
pub use shell::{run, test_rig::TestRig};

use crate::{language::Language, lesson::Lesson};

/// What the command line asks of the window. What it leaves open is as the window was left.
#[derive(Default)]
pub struct Launch {
    pub lesson: Option<Lesson>,
    /// Where the lesson came from.
    pub file: Option<PathBuf>,
    /// Show the Compare tab.
    pub compare: bool,
    pub step: Option<usize>,
    pub size: Option<[u32; 2]>,
    pub language: Option<Language>,
    pub dark: Option<bool>,
    pub present: bool,
    pub seed: u64,
    /// Save this and exit, with no window.
    pub export: Option<Export>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Export {
    /// The current step, as PNG.
    Picture(PathBuf),
    /// One animated GIF, or numbered PNGs, as the file's name says.
    Steps(PathBuf, RangeInclusive<usize>),
}

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Frame {
    /// Takes in what the solvers have sent, and advances playback.
    Advance,
    /// Runs the panels, which handle all input and say where everything in the scene belongs.
    Compose,
    /// Moves the scene's entities towards those targets.
    Tween,
    Draw,
    /// Saves pictures and the session, and decides whether another frame is needed.
    Settle,
}

/// Everything that needs no renderer.
fn plugin(app: &mut App) {
    app.configure_sets(
        Update,
        (
            Frame::Advance,
            Frame::Compose,
            Frame::Tween,
            Frame::Draw,
            Frame::Settle,
        )
            .chain(),
    );
    app.add_plugins((lab::plugin, scene::plugin));
}
