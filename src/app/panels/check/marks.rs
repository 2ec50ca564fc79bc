//! The dialog that marks a class.

use bevy_egui::egui::{AtomExt, Button, RichText, ScrollArea, TextEdit, Ui};

use super::verdict;
use crate::{
    app::{
        marks::Marks,
        overlay::MarksForm,
        playback::Playback,
        requests::{ChooseFile, FileAction},
        theme::{BODY, WIDE_GAP},
        widgets::{self, ViewContext},
    },
    lab::check::Submission,
    language::t,
    platform::marking,
    problems::{puzzle::Board, text::excerpt},
    setup::{PuzzleTask, Setup},
};

/// What the dialog needs of the window's height besides the marks.
const HEIGHT_OF_FRAME: f32 = 290.0;
const TALLEST_MIDDLE: f32 = 400.0;

pub fn show(ui: &mut Ui, cx: &mut ViewContext, form: &mut MarksForm, marks: &mut Marks) {
    let l = cx.l;
    let goal = match &cx.document.kept_lesson().setup {
        Setup::Puzzle(puzzle) if puzzle.task.goal.side() == Submission::SIDE => puzzle.task.goal,
        _ => PuzzleTask::default().goal,
    };
    ui.heading(t!(l, "mark-heading"));
    if form.chosen.is_none() {
        widgets::hint(ui, t!(l, "mark-help", goal = goal.to_string()));
        ui.add_enabled_ui(!marks.is_running(), |ui| folder(ui, cx, marks, goal));
    }
    if marks.expected > 0 {
        let height =
            (ui.ctx().content_rect().height() - HEIGHT_OF_FRAME).clamp(BODY, TALLEST_MIDDLE);
        match form.chosen.and_then(|place| marks.given.get(place)) {
            Some(mark) => failure(ui, cx, &mut form.playback, mark, height),
            None => list(ui, cx, form, marks, height),
        }
    }

    ui.horizontal_wrapped(|ui| {
        if form.chosen.is_some() && ui.button(t!(l, "mark-back")).clicked() {
            form.chosen = None;
        }
        if marks.is_running() {
            if ui.button(t!(l, "stop")).clicked() {
                marks.stop();
            }
        } else if widgets::button(ui, t!(l, "save-csv"), !marks.given.is_empty()) {
            cx.outbox
                .save_as("marks.csv", marking::to_csv(l, &marks.given));
        }
        widgets::closing_button(ui, t!(l, "close"));
    });
}

fn folder(ui: &mut Ui, cx: &mut ViewContext, marks: &mut Marks, goal: Board) {
    let l = cx.l;
    ui.horizontal(|ui| {
        cx.button(
            ui,
            t!(l, "mark-choose"),
            ChooseFile(FileAction::ChooseClass),
        );
        let mut typed = marks.folder.clone();
        let field = TextEdit::singleline(&mut typed).hint_text(t!(l, "mark-folder"));
        if ui.add(field.desired_width(f32::INFINITY)).changed() {
            marks.choose(typed);
        }
    });
    match &marks.class {
        Some(Ok(_)) if marks.is_running() => {}
        Some(Ok(class)) => {
            widgets::caution(
                ui,
                cx.theme,
                &t!(l, "mark-warning", count = class.submissions.len()),
            );
            if ui
                .add(widgets::stressed(cx.theme, &t!(l, "mark-run")))
                .clicked()
            {
                // The folder may have changed since it was chosen.
                marks.choose(marks.folder.clone());
                if let Some(Ok(class)) = marks.class.clone() {
                    marks.start(class, goal);
                }
            }
        }
        Some(Err(error)) => widgets::warning(ui, cx.theme, error.get(l)),
        None => {}
    }
}

fn list(ui: &mut Ui, cx: &ViewContext, form: &mut MarksForm, marks: &Marks, height: f32) {
    let ViewContext { l, theme, .. } = *cx;
    let done = marks.given.len();
    if marks.is_running() {
        widgets::progress_bar(
            ui,
            theme,
            done as f32 / marks.expected as f32,
            ui.available_width(),
        );
    }
    widgets::hint(
        ui,
        l.paragraph(&[
            t!(l, "mark-progress", done, all = marks.expected),
            t!(l, "mark-choose-row"),
        ]),
    );
    ScrollArea::vertical()
        .max_height(height)
        .auto_shrink([false, true])
        .show(ui, |ui| {
            for (place, mark) in marks.given.iter().enumerate() {
                let (sign, tone) = if mark.passed == mark.boards {
                    ('✓', theme.solution)
                } else {
                    ('✗', theme.conflict)
                };
                let score = RichText::new(format!("{sign} {}/{}", mark.passed, mark.boards))
                    .color(tone.strong);
                let row = Button::new((
                    score,
                    excerpt(&mark.submission),
                    RichText::new(mark.summary.get(l)).weak().atom_shrink(true),
                ));
                let row = row.gap(WIDE_GAP).frame_when_inactive(false).truncate();
                if ui.add(row).clicked() {
                    *form = MarksForm {
                        chosen: Some(place),
                        playback: Playback::playing(),
                    };
                }
            }
        });
}

fn failure(
    ui: &mut Ui,
    cx: &ViewContext,
    playback: &mut Playback,
    mark: &marking::Mark,
    height: f32,
) {
    let heading = format!("{}  {}/{}", mark.submission, mark.passed, mark.boards);
    ui.label(RichText::new(heading).strong());
    let summary = mark.summary.get(cx.l);
    widgets::paragraph(ui, summary, BODY, cx.theme.ink);
    if let Some(mut review) = mark.first_failure.clone() {
        review
            .remarks
            .retain(|remark| !summary.contains(remark.get(cx.l)));
        let rect = widgets::strip(ui, height);
        verdict::with_paths(
            &mut widgets::region(ui, "failure", rect),
            cx,
            playback,
            &review,
        );
        if playback.is_playing() && !review.path.is_empty() {
            ui.ctx().request_repaint();
        }
    }
}
