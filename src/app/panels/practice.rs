//! In practice, this row takes the transport's place.

use bevy_egui::egui::{Key, RichText, Ui};

use super::answers;
use crate::{
    app::{
        exercises::FreshVariant,
        playback::{StepCommand, Way},
        quiz::{Mode, Stage, Verdict},
        theme::{LARGE, bold},
        widgets::{self, ViewContext},
    },
    exercises::has_variants,
    language::t,
};

pub const HEIGHT: f32 = 44.0;

pub fn show(ui: &mut Ui, cx: &mut ViewContext) {
    let Mode::Practice(stage) = cx.quiz.mode else {
        return;
    };
    let rect = widgets::strip(ui, HEIGHT);
    let ui = &mut widgets::row(ui, "practice", rect);
    widgets::at_right(ui, |ui| buttons(ui, cx, stage));
    if stage == Stage::Over {
        return;
    }
    answers::score(ui, cx);
    // A right answer leads straight on, so its verdict stands here.
    if let Some((_, Verdict::Right)) = cx.quiz.verdict {
        let tick = RichText::new("✓").font(bold(LARGE));
        ui.label(tick.color(cx.theme.solution.strong));
    }
}

/// Shows the buttons, beginning at the right end.
fn buttons(ui: &mut Ui, cx: &mut ViewContext, stage: Stage) {
    let l = cx.l;
    cx.button(ui, t!(l, "practice-stop"), StepCommand::ToggleQuiz);
    let onward = StepCommand::Step(Way::Forward);
    match stage {
        Stage::Seeking(_) | Stage::Asking => {
            cx.button(ui, t!(l, "practice-show"), onward);
        }
        Stage::Explaining => {
            let has_enter = cx.presses.iter().any(|press| press.key == Key::Enter);
            if ui
                .add(widgets::stressed(cx.theme, &t!(l, "practice-next")))
                .clicked()
                || has_enter
            {
                cx.outbox.send(onward);
            }
        }
        Stage::Over => {
            cx.button(ui, t!(l, "practice-again"), StepCommand::Practise);
            if has_variants(cx.document.setup())
                && ui
                    .add(widgets::stressed(cx.theme, &t!(l, "practice-another")))
                    .clicked()
            {
                cx.outbox.send(FreshVariant(cx.outbox.document));
            }
        }
    }
}
