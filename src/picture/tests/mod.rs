//! Pictures are pure, so they are tested without a renderer.

mod badges;
mod graph_labels;
mod growth;
mod in_view;
mod legibility;
mod motion;
mod problems;
mod svg;

use glam::{DVec2, dvec2};

use super::{
    canvas::Picture,
    figure,
    mark::{Mark, Shape},
    rect::Rect,
    style::Style,
    theme::Theme,
};
use crate::language::Language;

/// In pixels.
const FIGURE_SIZES: [[u32; 2]; 3] = [[1024, 768], [1280, 800], [3840, 2160]];
/// In points: what presenting leaves between the title, the lists and the caption.
const PRESENTING_ROOM: DVec2 = dvec2(820.0, 450.0);
/// In points: what a working window leaves between its panels.
const WINDOW_ROOMS: [DVec2; 3] = [
    dvec2(520.0, 430.0),
    dvec2(760.0, 560.0),
    dvec2(1400.0, 800.0),
];
/// In points: what a phone of 390×844 leaves, upright and on its side.
const UPRIGHT_PHONE_ROOM: DVec2 = dvec2(374.0, 520.0);
const LYING_PHONE_ROOM: DVec2 = dvec2(528.0, 280.0);
/// In points: what a phone of 667×331 leaves.
const SMALL_PHONE_ROOM: DVec2 = dvec2(351.0, 230.0);
const WINDOW_TEXT: f64 = 12.0;

/// Where and how a picture is drawn.
#[derive(Clone, Copy)]
struct Stage {
    room: Rect,
    style: Style,
}

impl std::fmt::Display for Stage {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let size = self.room.size().round();
        let Style { l, text, theme, .. } = self.style;
        write!(
            f,
            "room {size}, text {text}, {l:?}, dark: {}",
            theme.is_dark
        )
    }
}

/// Every room in both languages. The themes take turns, so each room and each language has both.
fn stages() -> Vec<Stage> {
    let mut rooms = vec![(Rect::new(DVec2::ZERO, PRESENTING_ROOM), Style::CLASS_TEXT)];
    rooms.extend(FIGURE_SIZES.map(|size| (figure::room(size), Style::CLASS_TEXT)));
    rooms.extend(WINDOW_ROOMS.map(|size| (Rect::new(DVec2::ZERO, size), WINDOW_TEXT)));

    let mut stages = Vec::new();
    for (index, (room, text)) in rooms.into_iter().enumerate() {
        let is_even = index.is_multiple_of(2);
        for (language, is_dark) in [(Language::English, is_even), (Language::Chinese, !is_even)] {
            let style = Style {
                text,
                ..Style::for_class(language, Theme::of(is_dark))
            };
            stages.push(Stage { room, style });
        }
    }
    stages
}

fn phone_stages() -> Vec<Stage> {
    let mut stages = Vec::new();
    for size in [UPRIGHT_PHONE_ROOM, LYING_PHONE_ROOM, SMALL_PHONE_ROOM] {
        for language in [Language::English, Language::Chinese] {
            let style = Style {
                text: WINDOW_TEXT,
                is_stacked: size.y > size.x,
                ..Style::for_class(language, &Theme::LIGHT)
            };
            let room = Rect::new(DVec2::ZERO, size);
            stages.push(Stage { room, style });
        }
    }
    stages
}

fn text_of(mark: &Mark) -> Option<&str> {
    match &mark.shape {
        Shape::Text { text, .. } => Some(text),
        _ => None,
    }
}

fn texts(picture: &Picture) -> Vec<String> {
    let marks = picture.flattened();
    marks.iter().filter_map(text_of).map(String::from).collect()
}

/// Fails with the first few faults, since one mistake in a layout makes hundreds.
#[track_caller]
fn assert_none(faults: &[String]) {
    const MOST_SHOWN: usize = 12;
    let shown = &faults[..faults.len().min(MOST_SHOWN)];
    assert!(
        faults.is_empty(),
        "{} faults:\n{}",
        faults.len(),
        shown.join("\n")
    );
}
