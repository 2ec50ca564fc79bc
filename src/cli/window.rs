//! From the command line to the window.

use std::path::{Path, PathBuf};

use super::{
    figure,
    files::save_set,
    options::Common,
    output::{Answered, Failure},
    table,
};
use crate::{
    language::reading::HowRead,
    lesson::{Lesson, Material},
    platform::storage::{self, FileSet},
    setup::{PathSetup, PuzzleTask, Setup},
};

/// What the window is to show first.
#[derive(Default)]
struct Opening {
    material: Option<Material>,
    /// From 0.
    part: usize,
    /// Where it was read from.
    file: Option<PathBuf>,
    how_read: HowRead,
    is_compare: bool,
}

pub fn open_as_left(common: &Common) -> Result<Answered, Failure> {
    show(common, Opening::default())
}

pub fn open_file(common: &Common, file: &Path) -> Result<Answered, Failure> {
    let material: Material = storage::read(file)?;
    let opening = Opening {
        part: material.place_of_part(common.part.unwrap_or(1))?,
        material: Some(material),
        file: Some(file.into()),
        ..Opening::default()
    };
    show(common, opening)
}

pub fn open_lesson(common: &Common, lesson: Lesson) -> Result<Answered, Failure> {
    let opening = Opening {
        material: Some(lesson.into()),
        ..Opening::default()
    };
    show(common, opening)
}

/// The window says how the problem's file was read.
pub fn open_as_read(common: &Common, setup: Setup, how_read: HowRead) -> Result<Answered, Failure> {
    let mut lesson = Lesson::from(setup);
    lesson.course = common.course;
    let opening = Opening {
        material: Some(lesson.into()),
        how_read,
        ..Opening::default()
    };
    show(common, opening)
}

/// Opens the Compare tab on this puzzle.
pub fn compare(common: &Common, setup: PathSetup<PuzzleTask>) -> Result<Answered, Failure> {
    let mut lesson = Lesson::from(Setup::Puzzle(setup));
    lesson.course = common.course;
    let opening = Opening {
        material: Some(lesson.into()),
        is_compare: true,
        ..Opening::default()
    };
    show(common, opening)
}

fn show(common: &Common, opening: Opening) -> Result<Answered, Failure> {
    let part = |opening: Opening| {
        if opening.is_compare {
            return None;
        }
        let mut parts = opening.material.into_iter().flat_map(Material::into_parts);
        parts.nth(opening.part)
    };
    if let Some(path) = &common.figure {
        figure::save(common, part(opening), path)
    } else if let Some(path) = &common.table {
        table::save(common, part(opening), path)
    } else {
        launch(common, opening)
    }
}

fn launch(common: &Common, opening: Opening) -> Result<Answered, Failure> {
    let Some(path) = common.numbered_frames() else {
        return run_app(common, opening, common.frames.clone());
    };
    let draft = FileSet::frames(path).draft().map_err(Failure::Other)?;
    let in_draft = draft.path_of(path.file_name().unwrap_or_default());
    let answered = run_app(common, opening, Some(in_draft))?;
    save_set(&draft, common.earlier())?;
    Ok(answered)
}

/// `frames` is where the steps are written, if they are wanted.
#[cfg(feature = "gui")]
fn run_app(
    common: &Common,
    opening: Opening,
    frames: Option<PathBuf>,
) -> Result<Answered, Failure> {
    use super::options::Theme;
    use crate::app::{Export, Launch};

    let export = if let Some(path) = &common.screenshot {
        Some(Export::Picture(path.clone()))
    } else if let Some(path) = frames {
        let steps = common.steps.clone().unwrap_or(0..=usize::MAX);
        Some(Export::Steps(path, steps))
    } else {
        None
    };
    let launch = Launch {
        material: opening.material,
        part: opening.part,
        course: common.course,
        panels: common.panel_set(),
        file: opening.file,
        notice: opening.how_read,
        compare: opening.is_compare,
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
fn run_app(_: &Common, _: Opening, _: Option<PathBuf>) -> Result<Answered, Failure> {
    use crate::language::error_of;

    let error = error_of!("built-without-window");
    Err(Failure::Other(error))
}
