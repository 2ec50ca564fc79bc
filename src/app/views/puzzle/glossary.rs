//! The words that a formula can use, beside its field.

use bevy_egui::egui::{Align2, Area, Frame, Grid, RichText, Ui, vec2};
use strum::VariantArray;

use crate::{
    app::{
        theme::{SMALL, WIDE_GAP, bold, regular},
        widgets,
    },
    language::{Language, Localize, t},
    problems::puzzle::{Board, Named},
};

const ROW_HEIGHT: f32 = 18.0;

/// Lists each word with its meaning. A heuristic's Chinese name can be typed too.
fn entries(l: Language, goal: Board) -> Vec<(&'static str, String)> {
    let mut entries = Vec::new();
    for &name in Named::VARIANTS.iter().filter(|name| name.suits(goal)) {
        entries.push((name.word(), name.text(l)));
    }
    entries.extend([
        ("sum(…)", t!(l, "glossary-sum")),
        ("dx, dy", t!(l, "glossary-distances")),
        ("tile", t!(l, "glossary-tile")),
        ("+ - * / ^", t!(l, "glossary-arithmetic")),
        ("min, max, abs, sqrt", t!(l, "glossary-functions")),
        ("< <= > >= == !=", t!(l, "glossary-comparisons")),
    ]);
    entries
}

/// Lists the words in the panel, for a phone.
pub fn show_beneath(ui: &mut Ui, l: Language, goal: Board) {
    for (word, meaning) in entries(l, goal) {
        widgets::hint(ui, format!("{word}  {meaning}"));
    }
}

/// Lays the glossary over the stage.
pub fn show_beside(ui: &Ui, l: Language, goal: Board) {
    let beside = ui.cursor().right_top() + vec2(2.0 * WIDE_GAP, 0.0);
    let area = Area::new("glossary".into()).pivot(Align2::LEFT_CENTER);
    let area = area.fixed_pos(beside).interactable(false).fade_in(false);
    area.show(ui.ctx(), |ui| {
        Frame::popup(ui.style()).show(ui, |ui| {
            let grid = Grid::new("words").spacing([WIDE_GAP, 0.0]);
            grid.min_row_height(ROW_HEIGHT).show(ui, |ui| {
                for (word, meaning) in entries(l, goal) {
                    ui.label(RichText::new(word).font(bold(SMALL)));
                    ui.label(RichText::new(meaning).font(regular(SMALL)));
                    ui.end_row();
                }
            });
        });
    });
}
