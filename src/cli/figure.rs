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
    let svg = match part {
        Part::Slide(_) if common.whole => return Err(Error::new(|l| t!(l, "whole-no-tree")).into()),
        Part::Slide(part) => {
            let pages = slide::draw(&style, &part, room);
            let page = step.min(pages.len() - 1);
            figure::to_svg(&pages[page..=page], &style, size)
        }
        Part::Lesson(mut lesson) => {
            lesson.course = lesson.course.or(common.course);
            lesson.delivery.panels = common.panel_set().or(lesson.delivery.panels);
            let style = style.following(&lesson);
            if common.whole {
                figure::alone_to_svg(
                    replay::draw_whole_tree(&lesson.setup, step, &style)?,
                    &style,
                )
            } else {
                figure::to_svg(
                    &replay::draw(&lesson.setup, step, &style, room)?,
                    &style,
                    size,
                )
            }
        }
    };
    let bytes = figure::encode(svg, format).map_err(Failure::Other)?;
    storage::write(path, &bytes).map_err(Failure::Other)?;
    Ok(Answered::Fully)
}
