//! `--table`: the search as it is worked on paper.

use std::path::Path;

use super::{
    options::Common,
    output::{Answered, Failure},
};
use crate::{
    analysis::working::{Format, Working},
    language::{Error, Language, t},
    lesson::Part,
    platform::storage::{self, has_ending},
};

pub fn save(common: &Common, part: Option<Part>, path: &Path) -> Result<Answered, Failure> {
    let Some(Part::Lesson(lesson)) = part else {
        return Err(Error::new(|l| t!(l, "table-needs-problem")).into());
    };
    let format = if has_ending(path, "csv") {
        Format::Csv
    } else {
        Format::Markdown
    };
    let l = common.lang.unwrap_or_else(Language::of_system);
    let working = Working::of(l, &lesson.setup, lesson.course.or(common.course))?;
    storage::write(path, &working.encode(format)).map_err(Failure::Other)?;
    Ok(Answered::Fully)
}
