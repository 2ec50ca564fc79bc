//! From the command line to the window.

use std::path::PathBuf;

use super::{
    figure,
    options::Common,
    output::{Answered, Failure},
};
use crate::lesson::{Lesson, PathSetup, PuzzleTask, Setup};

#[derive(Clone, Copy, PartialEq, Eq)]
enum FirstTab {
    OfLesson,
    Compare,
}

/// `file` is where the lesson was read from.
pub fn open(
    common: &Common,
    lesson: Option<Lesson>,
    file: Option<PathBuf>,
) -> Result<Answered, Failure> {
    if let Some(path) = &common.figure {
        return figure::save(common, lesson.as_ref(), path);
    }
    launch(common, lesson, file, FirstTab::OfLesson)
}

/// Opens the Compare tab on this puzzle.
pub fn compare(common: &Common, setup: PathSetup<PuzzleTask>) -> Result<Answered, Failure> {
    if let Some(path) = &common.figure {
        return figure::save(common, None, path);
    }
    let lesson = Lesson::from(Setup::Puzzle(setup));
    launch(common, Some(lesson), None, FirstTab::Compare)
}

#[cfg(feature = "gui")]
fn launch(
    common: &Common,
    lesson: Option<Lesson>,
    file: Option<PathBuf>,
    tab: FirstTab,
) -> Result<Answered, Failure> {
    use super::options::Theme;
    use crate::{
        app::{Export, Launch},
        platform::storage::check_ending,
    };

    let export = if let Some(path) = &common.screenshot {
        check_ending(path, &["png"]).map_err(Failure::BadInput)?;
        Some(Export::Picture(path.clone()))
    } else if let Some(path) = &common.frames {
        check_ending(path, &["gif", "png"]).map_err(Failure::BadInput)?;
        let steps = common.steps.clone().unwrap_or(0..=usize::MAX);
        Some(Export::Steps(path.clone(), steps))
    } else {
        None
    };
    let launch = Launch {
        lesson,
        file,
        compare: tab == FirstTab::Compare,
        step: common.step,
        size: common.size,
        language: common.lang,
        dark: common.theme.map(|theme| theme == Theme::Dark),
        present: common.present,
        seed: common.seed(),
        export,
    };
    crate::app::run(launch).map_err(Failure::Other)?;
    Ok(Answered::Fully)
}

#[cfg(not(feature = "gui"))]
fn launch(
    _: &Common,
    _: Option<Lesson>,
    _: Option<PathBuf>,
    _: FirstTab,
) -> Result<Answered, Failure> {
    use crate::language::{Error, t};

    let error = Error::new(|l| t!(l, "built-without-window"));
    Err(Failure::Other(error))
}
