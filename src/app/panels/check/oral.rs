//! The dialog that sets a student a fresh problem, with its answer at hand.

use bevy_egui::egui::Ui;
use strum::VariantArray;

use crate::{
    app::{
        document::TrialKind,
        overlay::{CheckForm, OralForm, Overlay},
        panels::{keys, last_form},
        theme::{BODY, HEADING, bold},
        widgets::{self, ViewContext},
    },
    lab::check::{Difficulty, Oral, Submission},
    language::{
        Localize,
        results::{move_list, reachability},
        t,
    },
    picture::{Picture, Style, puzzle::draw_start_and_goal},
    setup::{Method, PathSetup, PuzzleTask, Setup, seeded},
};

/// Of the window's height, and of the dialog's width.
const BOARDS_SHARE: f32 = 0.36;
const DIGITS_HEIGHT: f32 = 32.0;
/// What the dialog needs of the window's height besides its middle part.
const HEIGHT_OF_FRAME: f32 = 130.0;

pub fn show(ui: &mut Ui, cx: &mut ViewContext, form: &mut OralForm) {
    let l = cx.l;
    let Setup::Puzzle(puzzle) = &cx.document.kept_lesson().setup else {
        return;
    };
    ui.heading(t!(l, "oral-heading"));
    widgets::tall_area(ui, HEIGHT_OF_FRAME).show(ui, |ui| {
        widgets::hint(ui, t!(l, "oral-help"));
        ui.horizontal_wrapped(|ui| difficulties(ui, cx, form, puzzle.task));
        if let Some(oral) = &form.problem {
            boards(ui, cx, oral.task);
            ui.checkbox(&mut form.shows_answer, t!(l, "oral-show-answer"));
            if form.shows_answer {
                answer(ui, cx, oral);
            }
        }
    });
    last_form::keep(ui.ctx(), form);
    keys::open_pasted(ui.ctx(), cx.outbox);

    ui.horizontal_wrapped(|ui| {
        if let Some(oral) = &form.problem {
            if ui.button(t!(l, "oral-check")).clicked() {
                let mut check = CheckForm::default();
                check.set_ends(form.ends());
                cx.outbox.send(Overlay::Check(Box::new(check)));
            }
            if widgets::closing_button(ui, t!(l, "oral-watch")) {
                cx.outbox.try_setup(
                    TrialKind::Opened,
                    PathSetup::new(oral.task, Method::default()),
                );
            }
        }
        widgets::closing_button(ui, t!(l, "close"));
    });
}

fn difficulties(ui: &mut Ui, cx: &ViewContext, form: &mut OralForm, own: PuzzleTask) {
    let can_keep_goal = own.goal.side() == Submission::SIDE;
    for &difficulty in Difficulty::VARIANTS {
        if ui.button(difficulty.text(cx.l)).clicked() {
            let goal = (form.keeps_goal && can_keep_goal).then_some(own.goal);
            form.problem = Some(Oral::draw(difficulty, goal, &mut seeded(rand::random())));
            form.shows_answer = false;
        }
    }
    if can_keep_goal {
        ui.checkbox(&mut form.keeps_goal, t!(cx.l, "oral-keep-goal"));
    }
}

/// The digits beneath the boards are for reading out.
fn boards(ui: &mut Ui, cx: &ViewContext, task: PuzzleTask) {
    let height = ui.ctx().content_rect().height().min(ui.available_width()) * BOARDS_SHARE;
    let rect = widgets::strip(ui, height);
    let mut picture = Picture::new(widgets::room(rect));
    draw_start_and_goal(&mut picture, &Style::for_class(cx.l, cx.theme), &task);
    widgets::paint(&widgets::region(ui, "boards", rect), &picture);

    let [start, goal] = [task.start, task.goal].map(|board| board.rows(" ").replace('_', "0"));
    let rect = widgets::strip(ui, DIGITS_HEIGHT);
    widgets::centred(
        ui,
        rect,
        &format!("{start}   →   {goal}"),
        bold(HEADING),
        cx.theme.ink,
    );
}

fn answer(ui: &mut Ui, cx: &ViewContext, oral: &Oral) {
    let l = cx.l;
    let text = match oral.solution.len().checked_sub(1) {
        Some(moves) => l.paragraph(&[t!(l, "oral-answer", moves), move_list(l, &oral.solution)]),
        None => l.sentence(reachability(l, oral.task.start, oral.task.goal)),
    };
    widgets::paragraph(ui, &text, BODY, cx.theme.ink);
}
