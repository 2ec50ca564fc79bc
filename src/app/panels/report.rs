//! The dialog for a lab report. Each key stroke goes straight into the lesson.

use bevy_egui::egui::{Grid, Id, ScrollArea, Ui};

use crate::{
    analysis::report::Lab,
    app::{
        document::Edit,
        homework::{Homework, MakeFile},
        widgets::{self, ViewContext},
    },
    language::t,
    lesson::WriteUp,
};

const ANALYSIS_ROWS: usize = 8;
/// What the dialog needs of the window's height besides the fields.
const HEIGHT_OF_FRAME: f32 = 190.0;

/// Returns whether it is to be closed.
pub fn show(ui: &mut Ui, cx: &mut ViewContext, lab: &mut Lab, homework: &Homework) -> bool {
    let l = cx.l;
    let mut write_up = cx.document.lesson().write_up.clone();
    ui.heading(t!(l, "report-heading"));
    let labs = [
        (Lab::First, t!(l, "report-first-lab")),
        (Lab::Second, t!(l, "report-second-lab")),
    ];
    widgets::segments(ui, cx.theme, lab, &labs);
    let height = ui.ctx().content_rect().height() - HEIGHT_OF_FRAME;
    let area = ScrollArea::vertical()
        .min_scrolled_height(height)
        .max_height(height);
    area.show(ui, |ui| fields(ui, cx, *lab, &mut write_up));
    if write_up != cx.document.lesson().write_up {
        cx.outbox.edit(Edit::WriteUp(Box::new(write_up)));
    }

    let row = ui.horizontal_wrapped(|ui| {
        if homework.file.is_running() {
            widgets::button(ui, t!(l, "report-measuring"), false);
        } else if ui
            .add(widgets::stressed(cx.theme, &t!(l, "report-save")))
            .clicked()
        {
            cx.outbox.send(MakeFile::Report(*lab));
        }
        ui.button(t!(l, "close")).clicked()
    });
    row.inner
}

fn fields(ui: &mut Ui, cx: &ViewContext, lab: Lab, write_up: &mut WriteUp) {
    let l = cx.l;
    let id = Id::new((cx.outbox.document, "report"));
    let (help, analysis_name, analysis) = match lab {
        Lab::First => (
            t!(l, "report-first-help"),
            "first analysis",
            &mut write_up.analysis,
        ),
        Lab::Second => (
            t!(l, "report-second-help"),
            "second analysis",
            &mut write_up.second_analysis,
        ),
    };
    widgets::hint(ui, help);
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
    widgets::heading(ui, t!(l, "report-analysis"));
    widgets::text_box(ui, id.with(analysis_name), analysis, ANALYSIS_ROWS);
    if lab == Lab::First && write_up.program.is_some() {
        ui.horizontal_wrapped(|ui| {
            ui.label(t!(l, "report-has-program"));
            if ui.button(t!(l, "report-drop-program")).clicked() {
                write_up.program = None;
            }
        });
    }
}
