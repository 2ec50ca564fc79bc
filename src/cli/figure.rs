//! `--figure`: the picture alone, with no window.

use std::path::Path;

use super::{
    options::{self, Common},
    output::{Answered, Failure},
};
use crate::{
    language::{Error, Language, t},
    lesson::Lesson,
    picture::{
        Style,
        figure::{self, Format},
        theme::Theme,
    },
    platform::storage::{self, check_ending, has_ending},
};

pub fn save(common: &Common, lesson: Option<&Lesson>, path: &Path) -> Result<Answered, Failure> {
    check_ending(path, &["svg", "png"]).map_err(Failure::BadInput)?;
    let Some(lesson) = lesson else {
        return Err(Failure::BadInput(Error::new(|l| {
            t!(l, "figure-needs-problem")
        })));
    };
    let theme = Theme::of(common.theme == Some(options::Theme::Dark));
    let language = common.lang.unwrap_or_else(Language::of_system);
    let style = Style::for_class(language, theme);
    let size = common.size.unwrap_or(figure::USUAL_SIZE);
    let step = common.step.unwrap_or(0);
    let format = if has_ending(path, "png") {
        Format::Png
    } else {
        Format::Svg
    };

    let pictures = figure::draw(&lesson.setup, step, &style, figure::room(size))?;
    let bytes = figure::encode(&pictures, &style, size, format).map_err(Failure::Other)?;
    storage::write(path, &bytes).map_err(Failure::Other)?;
    Ok(Answered::Fully)
}
