//! The dialog that checks a student's program.

pub mod marks;
pub mod oral;
mod paths;
mod verdict;

use bevy::math::Rect;
use bevy_egui::egui::{Context, Event, Id, ScrollArea, TextEdit, Ui};

use super::{keys, last_form};
use crate::{
    app::{
        document::{ShowTab, Tab},
        homework::{Homework, MakeFile},
        overlay::{CheckForm, Overlay},
        playback::Playback,
        requests::{ChooseFile, FileAction},
        theme::BODY,
        widgets::{self, LONGEST_TEXT, ViewContext},
        write_up::EditWriteUp,
    },
    lab::check::{Log, Review, Submission},
    language::{Error, Localize, t},
    lesson::{ProgramRun, WriteUp},
    problems::puzzle::Board,
    setup::{PuzzleTask, Setup},
};

/// Those whose programs can be checked.
pub const TABS: [Tab; 3] = [Tab::Puzzle, Tab::Maze, Tab::Queens];
pub const WIDTH: f32 = 940.0;
const HEIGHT: f32 = 316.0;

const BOX: &str = "typed output";
const FIELD_WIDTH: f32 = 120.0;
/// What the dialog needs of the window's height besides its middle part.
const HEIGHT_OF_FRAME: f32 = 225.0;
const HEIGHT_OF_UPRIGHT_FRAME: f32 = 370.0;

/// What was in the box, and not yet checked, when the dialog was last shown.
#[derive(Clone, Default)]
struct Unchecked(String);

/// Opens the dialog with what was left in its box, since one stray tap closes it.
pub fn open(context: &Context, cx: &mut ViewContext) {
    let Unchecked(typed) = last_form::get(context).unwrap_or_default();
    let form = CheckForm {
        typed,
        ..CheckForm::default()
    };
    cx.outbox.send(Overlay::Check(Box::new(form)));
}

pub fn show(
    ui: &mut Ui,
    cx: &mut ViewContext,
    form: &mut CheckForm,
    homework: &Homework,
    own: &WriteUp,
) {
    let setup = &cx.document.kept_lesson().setup;
    let before = form.clone();
    ui.heading(t!(cx.l, "check-heading"));
    subjects(ui, cx);
    match setup {
        _ if form.log.text().is_empty() => invitation(ui, cx, form),
        Setup::Puzzle(puzzle) => {
            ui.horizontal_wrapped(|ui| settings(ui, cx, form, puzzle.task));
            let refusal = form.submission(puzzle).err();
            let failure = refusal.as_ref().or(homework.review.failure());
            middle(ui, cx, form, homework.review.value(), failure);
        }
        _ => verdict::of_second_lab(ui, cx.appearance(), &homework.finding),
    }
    if !ui.ctx().text_edit_focused() {
        keys::open_pasted(ui.ctx(), cx.outbox);
    }
    let mut unchecked = Unchecked::default();
    if form.log.text().is_empty() {
        unchecked.0.clone_from(&form.typed);
    }
    last_form::keep(ui.ctx(), &unchecked);
    if *form != before {
        ui.ctx().request_repaint();
    }
    ui.horizontal_wrapped(|ui| {
        cx.button(ui, t!(cx.l, "open"), ChooseFile(FileAction::Open));
        if !form.log.text().is_empty() && ui.button(t!(cx.l, "check-again")).clicked() {
            form.log = Log::default();
            if !form.typed.is_empty() {
                widgets::begin_typing_in(ui, Id::new(BOX));
            }
        }
        if let Setup::Puzzle(puzzle) = setup {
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
        }
        widgets::closing_button(ui, t!(cx.l, "close"));
    });
}

/// The output is judged as an answer to the problem on the chosen tab.
fn subjects(ui: &mut Ui, cx: &mut ViewContext) {
    let mut tab = cx.tab;
    widgets::segments(
        ui,
        cx.theme,
        &mut tab,
        &TABS.map(|tab| (tab, tab.text(cx.l))),
    );
    if tab != cx.tab {
        cx.outbox.send(ShowTab(tab));
    }
}

fn invitation(ui: &mut Ui, cx: &mut ViewContext, form: &mut CheckForm) {
    const ROWS: usize = 4;
    const TALLEST_FIELD: f32 = 160.0;
    let help = match &cx.document.kept_lesson().setup {
        Setup::Maze(_) => t!(cx.l, "check-help-maze"),
        Setup::Queens(queens) => t!(cx.l, "check-help-queens", size = queens.given.size()),
        _ => t!(cx.l, "check-help"),
    };
    widgets::paragraph(ui, &help, BODY, cx.theme.ink);

    let field = TextEdit::multiline(&mut form.typed).hint_text(t!(cx.l, "check-type-here"));
    let field = field
        .id(Id::new(BOX))
        .char_limit(LONGEST_TEXT)
        .desired_rows(ROWS)
        .desired_width(f32::INFINITY);
    // A paste is the whole output, and can be far longer than a field can lay out.
    take_paste(ui, cx);
    let area = ScrollArea::vertical().max_height(TALLEST_FIELD);
    let place = area.show(ui, |ui| ui.add(field)).inner.rect;
    form.place_of_box = Rect::new(place.left(), place.top(), place.right(), place.bottom());

    let can_check = !form.typed.trim().is_empty();
    if widgets::button(ui, t!(cx.l, "check-typed"), can_check) {
        form.log = form.typed.clone().into();
        form.playback = Playback::playing();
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

fn settings(ui: &mut Ui, cx: &ViewContext, form: &mut CheckForm, set: PuzzleTask) {
    const LONGEST_BOARD: usize = 100;
    let l = cx.l;
    let mut has_changed = false;
    for (name, text, board) in [
        (t!(l, "start"), &mut form.start, set.start),
        (t!(l, "goal"), &mut form.goal, set.goal),
    ] {
        ui.weak(name);
        let field = TextEdit::singleline(text).hint_text(board.to_string());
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
    if let Some(ends) = verdict::with_paths(ui, cx, &mut form.playback, review) {
        form.set_ends(Some(ends));
    }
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
