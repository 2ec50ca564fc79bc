//! `--figure`: the picture alone, with no window.

use std::path::Path;

use super::{
    options::{self, Common},
    output::{Answered, Failure},
};
use crate::{
    language::{Error, Language, t},
    lesson::Part,
    picture::{
        Style,
        figure::{self, FigureFormat},
        slide,
        theme::Theme,
    },
    platform::storage::{self, has_ending},
    replay,
};

pub fn save(common: &Common, part: Option<Part>, path: &Path) -> Result<Answered, Failure> {
    let Some(part) = part else {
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
        FigureFormat::Png
    } else {
        FigureFormat::Svg
    };

    let room = figure::room(size);
    let pictures = match part {
        Part::Slide(part) => vec![slide::draw(&style, &part, room)],
        Part::Lesson(mut lesson) => {
            lesson.course = lesson.course.or(common.course);
            lesson.delivery.panels = common.panel_set().or(lesson.delivery.panels);
            replay::draw(&lesson.setup, step, &style.following(&lesson), room)?
        }
    };
    let bytes = figure::encode(&pictures, &style, size, format).map_err(Failure::Other)?;
    storage::write(path, &bytes).map_err(Failure::Other)?;
    Ok(Answered::Fully)
}
