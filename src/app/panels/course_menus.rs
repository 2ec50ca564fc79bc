//! The menus for the course's own work: its lectures, the teacher's tools, the labs, and the quiz.

use bevy_egui::egui::Ui;

use super::{check, last_form, lecture, menus::entry, sheet};
use crate::{
    app::{
        document::{NewDocument, ShowTab, Tab},
        exercises::FreshVariant,
        lecture::{LectureCommand, LectureDocument},
        overlay::{MarksForm, OralForm, Overlay},
        playback::StepCommand,
        requests::FileRequest,
        widgets::ViewContext,
    },
    exercises::has_variants,
    language::t,
    lesson::{
        Lab, Lecture, Material,
        built_in::{self, Unit},
    },
};

pub fn lectures(ui: &mut Ui, cx: &mut ViewContext) {
    for (number, unit) in (1..).zip(built_in::units()) {
        let title = format!("{number}.  {}", unit.title().get(cx.l));
        // A phone has no room for a submenu. The lecture's own row leads to its parts.
        if !cx.is_compact {
            ui.menu_button(title, |ui| unit_entries(ui, cx, unit));
        } else if entry(ui, title, "") {
            cx.outbox.send(opening(unit.lecture()));
        }
    }
    if cx.lecture.is_none() {
        ui.separator();
        if entry(ui, t!(cx.l, "lecture-start"), "") {
            lecture::row::add_problem(cx);
        }
    }
}

/// Lists what a teacher sets and marks.
pub fn for_a_class(ui: &mut Ui, cx: &mut ViewContext) {
    let l = cx.l;
    ui.weak(t!(l, "menu-class"));
    if entry(ui, t!(l, "make-sheet"), "") {
        sheet::open(ui.ctx(), cx);
    }
    if entry(ui, t!(l, "oral-open"), "") {
        // The same student may be looking, so the answer is hidden again.
        let form = OralForm {
            shows_answer: false,
            ..last_form::get(ui.ctx()).unwrap_or_default()
        };
        open_on_puzzle(cx, Overlay::Oral(form));
    }
    if !cx.device.is_browser() && entry(ui, t!(l, "mark-open"), "") {
        open_on_puzzle(cx, Overlay::Marks(MarksForm::default()));
    }
}

/// Lists what a student does for the labs, in the order of the work.
pub fn lab(ui: &mut Ui, cx: &mut ViewContext) {
    let l = cx.l;
    if entry(ui, t!(l, "check-program"), "") {
        let can_check_here = check::TABS.contains(&cx.tab) && cx.slide().is_none();
        if !can_check_here {
            cx.outbox.send(ShowTab(Tab::Puzzle));
        }
        check::open(ui.ctx(), cx);
    }
    if entry(ui, t!(l, "compare-open"), "") {
        cx.outbox.send(ShowTab(Tab::Compare));
    }
    if entry(ui, t!(l, "save-report"), "") {
        open_on_puzzle(cx, Overlay::Report(Lab::First));
    }
}

/// Lists the forms of the quiz that the problem in view allows.
pub fn quiz(ui: &mut Ui, cx: &mut ViewContext) {
    let l = cx.l;
    let setup = cx.document.setup();
    let key = if cx.is_compact { "" } else { "Q" };
    let name = if cx.has_quiz {
        t!(l, "quiz-end")
    } else {
        t!(l, "quiz-stepping")
    };
    if entry(ui, name, key) {
        cx.outbox.send(StepCommand::ToggleQuiz);
    }
    if setup.can_be_practised() && entry(ui, t!(l, "quiz-this"), "") {
        cx.outbox.send(StepCommand::Practise);
    }
    if has_variants(setup) && entry(ui, t!(l, "quiz-fresh"), "") {
        cx.outbox.send(FreshVariant(cx.outbox.document));
    }
}

/// Opens a dialog that works on the Puzzle tab's lesson.
fn open_on_puzzle(cx: &mut ViewContext, dialog: Overlay) {
    if cx.tab != Tab::Puzzle || cx.slide().is_some() {
        cx.outbox.send(ShowTab(Tab::Puzzle));
    }
    cx.outbox.send(dialog);
}

fn unit_entries(ui: &mut Ui, cx: &mut ViewContext, unit: &Unit) {
    if entry(ui, t!(cx.l, "lecture-whole"), "") {
        cx.outbox.send(opening(unit.lecture()));
    }
    ui.separator();
    for material in unit.lessons() {
        if ui.button(material.title().get(cx.l)).clicked() {
            cx.outbox.send(match material.clone() {
                Material::Lesson(lesson) => {
                    FileRequest::OpenDocument(NewDocument::lesson(*lesson, None))
                }
                Material::Lecture(lecture) => opening(lecture),
            });
        }
    }
}

fn opening(lecture: Lecture) -> FileRequest {
    let document = LectureDocument::new(lecture, None);
    FileRequest::LeaveLecture(LectureCommand::Open(Box::new(document)))
}
