//! The lecture's panels: the row of its parts, the list that arranges them, and a slide.

pub mod list;
pub mod row;
pub mod slide;

use bevy_egui::egui::{Id, TextEdit, Ui};

use crate::{
    app::{document::Tab, widgets},
    language::{Bilingual, Language, Localize, t},
    lesson::Part,
};

/// What stands for a part's title while it has none.
fn stand_in(l: Language, part: &Part) -> String {
    let Part::Lesson(lesson) = part else {
        return t!(l, "part-untitled");
    };
    let tab = Tab::of(&lesson.setup).text(l);
    match lesson.setup.settings() {
        Some(settings) => format!("{tab} · {}", settings.algorithm.text(l)),
        None => tab,
    }
}

/// Shows a field of one line. Returns the words if they have changed.
pub fn title_field(
    ui: &mut Ui,
    id: Id,
    l: Language,
    words: &Bilingual,
    hint: &str,
) -> Option<Bilingual> {
    let mut text = words.get(l).to_owned();
    let field = TextEdit::singleline(&mut text).id(id).hint_text(hint);
    let field = ui.add(field.desired_width(f32::INFINITY));
    widgets::undo_this_visit_only(&field);
    changed(l, words, &text)
}

fn changed(l: Language, words: &Bilingual, text: &str) -> Option<Bilingual> {
    if text == words.get(l) {
        return None;
    }
    let mut words = words.clone();
    words.set(l, text);
    Some(words)
}
