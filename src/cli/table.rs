//! `--table`: the search as it is worked on paper.

use std::path::Path;

use super::{
    options::Common,
    output::{Answered, Failure},
};
use crate::{
    language::{Language, error_of},
    lesson::Part,
    platform::storage::{self, has_ending},
    replay::{self, TableFormat},
};

pub fn save(common: &Common, part: Option<Part>, path: &Path) -> Result<Answered, Failure> {
    let Some(Part::Lesson(lesson)) = part else {
        return Err(error_of!("table-needs-problem").into());
    };
    let format = if has_ending(path, "csv") {
        TableFormat::Csv
    } else {
        TableFormat::Markdown
    };
    let l = common.lang.unwrap_or_else(Language::of_system);
    let working = replay::table(l, &lesson.setup, lesson.course.or(common.course))?;
    storage::write(path, &working.encode(format)).map_err(Failure::Other)?;
    Ok(Answered::Fully)
}
