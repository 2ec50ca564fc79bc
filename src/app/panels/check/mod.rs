//! The dialog that checks a student's program.

mod paths;

use bevy_egui::egui::{Event, ScrollArea, TextEdit, Ui};

use super::keys;
use crate::{
    app::{
        homework::{Homework, MakeFile},
        overlay::CheckForm,
        playback::Playback,
        requests::{ChooseFile, FileAction},
        theme::{BODY, LARGE, WIDE_GAP},
        widgets::{self, Appearance, LONGEST_TEXT, ViewContext},
        write_up::EditWriteUp,
    },
    lab::check::{Review, Submission},
    language::{Error, t},
    lesson::{ProgramRun, WriteUp},
    problems::puzzle::Board,
    setup::Setup,
};

pub const WIDTH: f32 = 940.0;
const HEIGHT: f32 = 316.0;
const REPLAY_WIDTH: f32 = 500.0;
const FIELD_WIDTH: f32 = 120.0;
/// What the dialog needs of the window's height besides its middle part.
const HEIGHT_OF_FRAME: f32 = 190.0;
const HEIGHT_OF_UPRIGHT_FRAME: f32 = 300.0;

pub fn show(
    ui: &mut Ui,
    cx: &mut ViewContext,
    form: &mut CheckForm,
    homework: &Homework,
    own: &WriteUp,
) {
    let Setup::Puzzle(puzzle) = &cx.document.kept_lesson().setup else {
        return;
    };
    let before = form.clone();
    ui.heading(t!(cx.l, "check-heading"));
    if form.log.text().is_empty() {
        invitation(ui, cx, form);
    } else {
        ui.horizontal_wrapped(|ui| settings(ui, cx, form));
        let refusal = form.submission(puzzle).err();
        let failure = refusal.as_ref().or(homework.review.failure());
        middle(ui, cx, form, homework.review.value(), failure);
    }
    if !ui.ctx().text_edit_focused() {
        keys::open_pasted(ui.ctx(), cx.outbox);
    }
    if *form != before {
        ui.ctx().request_repaint();
    }
    ui.horizontal_wrapped(|ui| {
        cx.button(ui, t!(cx.l, "open"), ChooseFile(FileAction::Open));
        let review = homework.review.value();
        if let Some(review) = review {
            keep_button(ui, cx, form, review, own);
        }
        let goal = review
            .and_then(|review| review.ends)
            .map_or(puzzle.task.goal, |[_, goal]| goal);
        let can_make_exam = goal.side() == Submission::SIDE && !homework.file.is_running();
        if widgets::button(ui, t!(cx.l, "check-save-set"), can_make_exam) {
            cx.outbox.send(MakeFile::Exam(goal));
        }
        widgets::closing_button(ui, t!(cx.l, "close"));
    });
}

fn invitation(ui: &mut Ui, cx: &mut ViewContext, form: &mut CheckForm) {
    const ROWS: usize = 4;
    const TALLEST_FIELD: f32 = 160.0;
    widgets::paragraph(ui, &t!(cx.l, "check-help"), BODY, cx.theme.ink);

    let field = TextEdit::multiline(&mut form.typed).hint_text(t!(cx.l, "check-type-here"));
    let field = field
        .char_limit(LONGEST_TEXT)
        .desired_rows(ROWS)
        .desired_width(f32::INFINITY);
    // A paste is the whole output, and can be far longer than a field can lay out.
    take_paste(ui, cx);
    let area = ScrollArea::vertical().max_height(TALLEST_FIELD);
    area.show(ui, |ui| ui.add(field));

    let can_check = !form.typed.trim().is_empty();
    if widgets::button(ui, t!(cx.l, "check-typed"), can_check) {
        *form = CheckForm::of(form.typed.clone().into());
    }
}

/// Keeps a paste from the field, and has it checked at once.
fn take_paste(ui: &Ui, cx: &mut ViewContext) {
    keys::open_pasted(ui.ctx(), cx.outbox);
    ui.input_mut(|input| {
        input
            .events
            .retain(|event| !matches!(event, Event::Paste(_)));
    });
}

fn settings(ui: &mut Ui, cx: &ViewContext, form: &mut CheckForm) {
    const LONGEST_BOARD: usize = 100;
    let l = cx.l;
    let mut has_changed = false;
    for (name, text) in [
        (t!(l, "start"), &mut form.start),
        (t!(l, "goal"), &mut form.goal),
    ] {
        ui.weak(name);
        let field = TextEdit::singleline(text).hint_text(t!(l, "check-from-text"));
        let field = field.char_limit(LONGEST_BOARD).desired_width(FIELD_WIDTH);
        has_changed |= ui.add(field).changed();
        if cx.is_upright {
            ui.end_row();
        }
    }
    has_changed |= ui
        .checkbox(&mut form.is_order, t!(l, "check-as-order"))
        .changed();
    if has_changed {
        form.playback = Playback::playing();
    }
}

fn middle(
    ui: &mut Ui,
    cx: &ViewContext,
    form: &mut CheckForm,
    review: Option<&Review>,
    failure: Option<&Error>,
) {
    let screen = ui.ctx().content_rect().height();
    let height = if cx.is_upright {
        screen - HEIGHT_OF_UPRIGHT_FRAME
    } else {
        HEIGHT.min(screen - HEIGHT_OF_FRAME)
    };
    let all = widgets::strip(ui, height);
    let ui = &mut widgets::region(ui, "middle", all);
    if let Some(failure) = failure {
        return widgets::warning(ui, cx.theme, failure.get(cx.l));
    }
    let Some(review) = review else {
        return widgets::hint(ui, t!(cx.l, "check-reading"));
    };
    if cx.is_compact || review.path.is_empty() {
        ScrollArea::vertical().show(ui, |ui| {
            paths::show(ui, cx.appearance(), &mut form.playback, review);
            verdict(ui, cx.appearance(), review);
        });
        return;
    }
    let (left, right) = all.split_left_right_at_x(all.left() + REPLAY_WIDTH);
    let right = right.with_min_x(right.left() + WIDE_GAP);
    paths::show(
        &mut widgets::region(ui, "replay", left),
        cx.appearance(),
        &mut form.playback,
        review,
    );
    ScrollArea::vertical().show(&mut widgets::region(ui, "verdict", right), |ui| {
        verdict(ui, cx.appearance(), review);
    });
}

fn verdict(ui: &mut Ui, look: Appearance, review: &Review) {
    let (sign, tone) = if review.verdict.is_good() {
        ('✓', look.theme.solution)
    } else {
        ('✗', look.theme.conflict)
    };
    let headline = format!("{sign} {}", review.headline(look.l));
    widgets::paragraph(ui, &headline, LARGE, tone.strong);
    for remark in &review.remarks {
        widgets::paragraph(ui, remark.get(look.l), BODY, look.theme.ink);
    }
    widgets::hint(ui, review.how_read(look.l));
}

fn keep_button(
    ui: &mut Ui,
    cx: &mut ViewContext,
    form: &CheckForm,
    review: &Review,
    own: &WriteUp,
) {
    const KILOBYTE: usize = 1024;
    let l = cx.l;
    let Some([start, goal]) = review
        .ends
        .map(|ends| ends.each_ref().map(Board::to_string))
    else {
        return;
    };
    let limit = ProgramRun::MOST_KILOBYTES;
    if form.log.text().len() > limit * KILOBYTE {
        let button = ui.scope(|ui| widgets::button(ui, t!(l, "check-keep"), false));
        button
            .response
            .on_hover_text(t!(l, "check-too-long-to-keep", limit = limit));
        return;
    }
    let mut write_up = own.clone();
    write_up.program = Some(ProgramRun {
        start,
        goal,
        order: form.is_order,
        output: form.log.text().into(),
    });
    if write_up == *own {
        widgets::button(ui, t!(l, "check-kept"), false);
    } else if widgets::button(ui, t!(l, "check-keep"), true) {
        cx.outbox.send(EditWriteUp(Box::new(write_up)));
    }
}
