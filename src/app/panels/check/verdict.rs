//! A verdict on a program's output, with what was assumed before it and the likely cause after.

use bevy_egui::egui::{ScrollArea, Ui};

use super::paths;
use crate::{
    app::{
        computed::Computed,
        playback::Playback,
        theme::{BODY, LARGE, WIDE_GAP},
        widgets::{self, Appearance, ViewContext},
    },
    lab::check::{Finding, Review},
    language::{Bilingual, t},
    problems::puzzle::Board,
};

const REPLAY_WIDTH: f32 = 500.0;

/// Fills `ui`. Returns the output's own ends, if the user asks to have it judged on those.
pub fn with_paths(
    ui: &mut Ui,
    cx: &ViewContext,
    playback: &mut Playback,
    review: &Review,
) -> Option<[Board; 2]> {
    let look = cx.appearance();
    let all = ui.max_rect();
    if cx.is_compact || review.path.is_empty() || all.width() < 1.5 * REPLAY_WIDTH {
        let area = ScrollArea::vertical().id_salt("verdict").show(ui, |ui| {
            let asked = of_puzzle(ui, look, review);
            paths::show(ui, look, playback, review);
            asked
        });
        return area.inner;
    }

    let (left, right) = all.split_left_right_at_x(all.left() + REPLAY_WIDTH);
    paths::show(
        &mut widgets::region(ui, "replay", left),
        look,
        playback,
        review,
    );
    let ui = &mut widgets::region(ui, "verdict", right.with_min_x(right.left() + WIDE_GAP));
    ScrollArea::vertical()
        .show(ui, |ui| of_puzzle(ui, look, review))
        .inner
}

fn of_puzzle(ui: &mut Ui, look: Appearance, review: &Review) -> Option<[Board; 2]> {
    let finding = Finding {
        is_good: review.verdict.is_good(),
        reading: Bilingual::new(|l| review.how_read(l)),
        headline: Bilingual::new(|l| review.headline(l)),
        remarks: review.remarks.clone(),
    };
    show(ui, look, &finding);
    let ends = review.other_ends?;
    let [start, goal] = ends.map(|board| board.to_string());
    ui.button(t!(look.l, "check-judge-own", start, goal))
        .clicked()
        .then_some(ends)
}

pub fn of_second_lab(ui: &mut Ui, look: Appearance, finding: &Computed<Finding>) {
    if let Some(failure) = finding.failure() {
        widgets::warning(ui, look.theme, failure.get(look.l));
    } else if let Some(finding) = finding.value() {
        show(ui, look, finding);
    } else {
        widgets::hint(ui, t!(look.l, "check-reading"));
    }
}

fn show(ui: &mut Ui, look: Appearance, finding: &Finding) {
    let Appearance { l, theme } = look;
    let (sign, tone) = if finding.is_good {
        ('✓', theme.solution)
    } else {
        ('✗', theme.conflict)
    };
    widgets::hint(ui, finding.reading.get(l));
    widgets::paragraph(
        ui,
        &format!("{sign} {}", finding.headline.get(l)),
        LARGE,
        tone.strong,
    );
    for remark in &finding.remarks {
        widgets::paragraph(ui, remark.get(l), BODY, theme.ink);
    }
}
