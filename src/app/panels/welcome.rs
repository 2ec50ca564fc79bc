//! What the first screen tells a newcomer. It goes at the first step or change.

use bevy_egui::egui::{Align2, Area, Order, Rect, RichText, Ui, vec2};

use crate::{
    app::{
        document::Tab,
        theme::{BODY, CONTROL_HEIGHT, LARGE, WIDE_GAP, bold},
        widgets::{self, ViewContext},
    },
    language::t,
    lesson::Lesson,
};

const WIDEST: f32 = 400.0;
/// Of a stage on which the board stands beside the tree.
const TREE_SHARE: f32 = 0.62;

fn is_first_screen(cx: &ViewContext) -> bool {
    let is_at_work = cx.step > 0 || cx.is_presenting || cx.has_quiz || cx.lecture.is_some();
    if is_at_work || cx.document.tab() != Tab::Puzzle || cx.document.can_undo() {
        return false;
    }
    let first = Tab::Puzzle.first_setup().map(Lesson::from);
    first.as_ref() == Some(cx.document.lesson())
}

/// Shows the first hints where the tree will grow.
pub fn show(ui: &Ui, cx: &ViewContext, stage: Rect) {
    if !is_first_screen(cx) {
        return;
    }
    let ViewContext { l, theme, .. } = *cx;
    let paragraphs = if cx.is_compact {
        vec![t!(l, "welcome-touch")]
    } else {
        vec![
            t!(l, "welcome-steps"),
            t!(l, "welcome-own"),
            t!(l, "welcome-more"),
        ]
    };
    let share = if cx.is_upright { 1.0 } else { TREE_SHARE };
    let width = (stage.width() * share).min(WIDEST);

    let above_footer = stage.right_bottom() - vec2(0.0, CONTROL_HEIGHT + WIDE_GAP);
    let area = Area::new(ui.id().with("welcome"))
        .order(Order::Background)
        .pivot(Align2::RIGHT_BOTTOM)
        .fixed_pos(above_footer)
        .interactable(false)
        .fade_in(false);
    area.show(ui.ctx(), |ui| {
        widgets::card(theme.card, WIDE_GAP).show(ui, |ui| {
            ui.set_width((width - 2.0 * WIDE_GAP).max(1.0));
            ui.label(RichText::new(t!(l, "welcome-title")).font(bold(LARGE)));
            for paragraph in paragraphs {
                widgets::paragraph(ui, &paragraph, BODY, theme.ink);
            }
        });
    });
}
