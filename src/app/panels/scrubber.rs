//! The timeline as a rail: the search, then its solution, with a dot for each note.

use bevy_egui::egui::{Align2, Rect, Sense, Ui, WidgetInfo, WidgetType, vec2};

use crate::{
    app::{
        playback::StepCommand,
        theme::{SMALL, WIDE_GAP, regular},
        widgets::{self, ViewContext},
    },
    language::{numbers::count, t},
    replay::Timeline,
    search::trace::RECORDING_LIMIT,
};

pub const THIN_HEIGHT: f32 = 5.0;
const HEIGHT: f32 = 36.0;
const NARROWEST: f32 = 40.0;
const THICKNESS: f32 = 6.0;
const SOLUTION_PALENESS: f32 = 0.55;
const NOTE_RISE: f32 = 13.0;
const NOTE_RADIUS: f32 = 3.5;
/// However long the search was, its solution gets this much of the rail.
const LEAST_SOLUTION_SHARE: f64 = 0.15;

/// Converts from steps to shares of the rail, and back.
#[derive(Clone, Copy)]
struct Scale {
    search_steps: f64,
    moves: f64,
    search_share: f64,
}

impl Scale {
    fn of(timeline: &Timeline) -> Self {
        let search_steps = timeline.solution.unwrap_or(timeline.last) as f64;
        let moves = timeline.last as f64 - search_steps;
        let mut search_share = 1.0;
        if moves > 0.0 {
            search_share -= (moves / timeline.last as f64).max(LEAST_SOLUTION_SHARE);
        }
        Self {
            search_steps,
            moves,
            search_share,
        }
    }

    fn share(self, step: usize) -> f32 {
        let moves_made = step as f64 - self.search_steps;
        let share = if moves_made > 0.0 {
            self.search_share + (1.0 - self.search_share) * moves_made / self.moves
        } else {
            self.search_share * step as f64 / self.search_steps.max(1.0)
        };
        share as f32
    }

    fn step(self, share: f64) -> usize {
        let step = if share > self.search_share {
            self.search_steps + self.moves * (share - self.search_share) / (1.0 - self.search_share)
        } else {
            self.search_steps * share / self.search_share
        };
        step.round() as usize
    }
}

/// All that a class sees of the transport, along the foot of the screen.
pub fn show_thin(ui: &Ui, cx: &ViewContext, timeline: &Timeline) {
    let screen = ui.ctx().content_rect();
    let line = screen.with_min_y(screen.bottom() - THIN_HEIGHT);
    let (passed, _) = line.split_left_right_at_fraction(Scale::of(timeline).share(cx.step));
    let painter = ui.ctx().layer_painter(ui.layer_id());
    painter.rect_filled(line, 0, cx.theme.rule);
    painter.rect_filled(passed, 0, cx.theme.ink);
}

pub fn show(ui: &mut Ui, cx: &mut ViewContext, timeline: &Timeline) {
    let theme = cx.theme;
    let scale = Scale::of(timeline);
    let size = vec2(ui.available_width().max(NARROWEST), HEIGHT);
    let (rect, response) = ui.allocate_exact_size(size, Sense::CLICK | Sense::DRAG);
    response.widget_info(|| WidgetInfo::labeled(WidgetType::Slider, true, t!(cx.l, "timeline")));
    let rail = rect.shrink2(vec2(WIDE_GAP, 0.0));
    if let Some(pointer) = response.interact_pointer_pos() {
        let step = scale.step(widgets::share_at(rail, pointer));
        cx.outbox.send(StepCommand::Seek(step));
    }

    widgets::paint_span(ui, rail, 0.0..=1.0, THICKNESS, theme.rule);
    if let Some(solution) = timeline.solution
        && !cx.has_quiz
    {
        let colour = theme
            .solution
            .strong
            .lerp_to_gamma(theme.card, SOLUTION_PALENESS);
        widgets::paint_span(ui, rail, scale.share(solution)..=1.0, THICKNESS, colour);
    }
    for (&step, _) in cx.document.lesson().notes.range(..=timeline.last) {
        paint_note(ui, cx, rail, scale.share(step), step);
    }
    widgets::paint_knob(ui, theme, rail, scale.share(cx.step), THICKNESS);

    if timeline.status.is_beyond_recording() {
        let text = t!(cx.l, "recording-full", limit = count(RECORDING_LIMIT));
        let end = rail.right_center() - vec2(WIDE_GAP, THICKNESS);
        let colour = theme.conflict.strong;
        ui.painter()
            .text(end, Align2::RIGHT_BOTTOM, text, regular(SMALL), colour);
    }
}

/// One that is outdated is hollow, and the class does not see it.
fn paint_note(ui: &Ui, cx: &ViewContext, rail: Rect, share: f32, step: usize) {
    let at = widgets::point_at(rail, share) - vec2(0.0, NOTE_RISE);
    if cx.document.note(step).is_some() {
        ui.painter()
            .circle_filled(at, NOTE_RADIUS, cx.theme.open.strong);
    } else if !cx.is_presenting {
        ui.painter()
            .circle_stroke(at, NOTE_RADIUS, (1.0, cx.theme.muted));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_move_of_a_long_searchs_solution_has_its_own_place_on_the_rail() {
        let scale = Scale::of(&Timeline {
            last: 117_807,
            solution: Some(117_781),
            ..Timeline::default()
        });
        assert!((scale.share(117_781) - 0.85).abs() < 1e-6);
        for step in [0, 50_000].into_iter().chain(117_781..=117_807) {
            assert_eq!(scale.step(scale.share(step).into()), step);
        }
    }
}
