//! The dialog for a lab report. Each key stroke goes straight into the student's write-up.

use bevy_egui::egui::{Grid, Id, Ui};
use strum::VariantArray;

use crate::{
    app::{
        homework::{Homework, MakeFile},
        widgets::{self, ViewContext},
        write_up::EditWriteUp,
    },
    language::{Language, Localize, t},
    lesson::{Lab, Lesson, Section, WriteUp},
    setup::Setup,
};

const SECTION_ROWS: usize = 4;
/// What the dialog needs of the window's height besides the fields.
const HEIGHT_OF_FRAME: f32 = 190.0;

pub fn show(ui: &mut Ui, cx: &mut ViewContext, lab: &mut Lab, homework: &Homework, own: &WriteUp) {
    let l = cx.l;
    let mut write_up = own.clone();
    ui.heading(t!(l, "report-heading"));
    let labs = [
        (Lab::First, t!(l, "report-first-lab")),
        (Lab::Second, t!(l, "report-second-lab")),
    ];
    widgets::segments(ui, cx.theme, lab, &labs);

    widgets::tall_area(ui, HEIGHT_OF_FRAME).show(ui, |ui| {
        // What is typed from now on would not be in the file that is being made.
        if homework.file.is_running() {
            ui.disable();
        }
        widgets::hint(ui, subject(cx, *lab));
        offer_lessons_text(ui, cx, &mut write_up);
        fields(ui, cx.l, *lab, &mut write_up);
        widgets::hint(ui, t!(l, "report-text-help"));
    });
    if write_up != *own {
        cx.outbox.send(EditWriteUp(Box::new(write_up)));
    }

    ui.horizontal_wrapped(|ui| {
        if homework.file.is_running() {
            widgets::button(ui, t!(l, "report-measuring"), false);
        } else if ui
            .add(widgets::stressed(cx.theme, &t!(l, "report-save")))
            .clicked()
        {
            cx.outbox.send(MakeFile::Report(*lab));
        }
        if widgets::button(ui, t!(l, "report-save-text"), !own.is_empty()) {
            save_text(cx, own);
        }
        widgets::closing_button(ui, t!(l, "close"));
    });
}

/// Says what the report is about. That is never a trial.
fn subject(cx: &ViewContext, lab: Lab) -> String {
    match (lab, &cx.document.kept_lesson().setup) {
        (Lab::First, Setup::Puzzle(puzzle)) => t!(
            cx.l,
            "report-first-help",
            start = puzzle.task.start.to_string(),
            goal = puzzle.task.goal.to_string(),
            heuristic = puzzle.method.heuristic.text(cx.l)
        ),
        (Lab::First, _) => String::new(),
        (Lab::Second, _) => t!(cx.l, "report-second-help"),
    }
}

/// The text travels in a lesson file, with the problem that it is about.
fn save_text(cx: &mut ViewContext, write_up: &WriteUp) {
    let lesson = Lesson {
        write_up: write_up.clone(),
        ..cx.document.kept_lesson().clone()
    };
    cx.outbox.save_as("my-report.toml", lesson.to_string());
}

fn offer_lessons_text(ui: &mut Ui, cx: &ViewContext, write_up: &mut WriteUp) {
    let joined = write_up.joined_with(&cx.document.kept_lesson().write_up);
    if joined == *write_up {
        return;
    }
    ui.horizontal_wrapped(|ui| {
        ui.label(t!(cx.l, "report-text-in-lesson"));
        if ui.button(t!(cx.l, "report-text-add")).clicked() {
            *write_up = joined;
        }
    });
}

fn fields(ui: &mut Ui, l: Language, lab: Lab, write_up: &mut WriteUp) {
    let id = Id::new("report");
    let blanks = [
        ("name", t!(l, "blank-name"), &mut write_up.name),
        ("number", t!(l, "blank-student"), &mut write_up.number),
        ("class", t!(l, "blank-class"), &mut write_up.class),
        ("date", t!(l, "blank-date"), &mut write_up.date),
    ];
    Grid::new("author").num_columns(2).show(ui, |ui| {
        for (name, label, text) in blanks {
            ui.weak(label);
            widgets::text_box(ui, id.with(name), text, 1);
            ui.end_row();
        }
    });
    for &section in Section::VARIANTS {
        widgets::heading(ui, section.text(l));
        widgets::hint(ui, section.question(l, lab));
        widgets::text_box(
            ui,
            id.with((lab, section)),
            write_up.section_mut(lab, section),
            SECTION_ROWS,
        );
    }
    if lab == Lab::First && write_up.program.is_some() {
        ui.horizontal_wrapped(|ui| {
            ui.label(t!(l, "report-has-program"));
            if ui.button(t!(l, "report-drop-program")).clicked() {
                write_up.program = None;
            }
        });
    }
}
