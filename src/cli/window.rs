//! From the command line to the window.

use std::path::PathBuf;

use super::{
    arguments::Common,
    output::{Answered, Failure},
};
use crate::lesson::{Lesson, PathSetup, PuzzleTask, Setup};

pub fn open(
    common: &Common,
    lesson: Option<Lesson>,
    file: Option<PathBuf>,
) -> Result<Answered, Failure> {
    launch(common, lesson, file, false)
}

/// Opens the Compare tab on this puzzle.
pub fn compare(common: &Common, setup: PathSetup<PuzzleTask>) -> Result<Answered, Failure> {
    launch(common, Some(Setup::Puzzle(setup).into()), None, true)
}

#[cfg(feature = "gui")]
fn launch(
    common: &Common,
    lesson: Option<Lesson>,
    file: Option<PathBuf>,
    compare: bool,
) -> Result<Answered, Failure> {
    use super::arguments::Theme;
    use crate::app::{Export, Launch};

    let frames = common
        .frames
        .clone()
        .map(|path| Export::Steps(path, common.steps.clone().unwrap_or(0..=usize::MAX)));
    let launch = Launch {
        lesson,
        file,
        compare,
        step: common.step,
        size: common.size,
        language: common.lang,
        dark: common.theme.map(|theme| theme == Theme::Dark),
        present: common.present,
        seed: common.seed(),
        export: common.screenshot.clone().map(Export::Picture).or(frames),
    };
    crate::app::run(launch)
        .map(|()| Answered::Fully)
        .map_err(Failure::Other)
}

#[cfg(not(feature = "gui"))]
fn launch(_: &Common, _: Option<Lesson>, _: Option<PathBuf>, _: bool) -> Result<Answered, Failure> {
    Err(Failure::Other(crate::language::Error::new(|l| {
        crate::language::t!(l, "built-without-window")
    })))
}
