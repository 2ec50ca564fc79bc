//! The controls for the course, and for the rules on which courses differ. They are folded away.

use bevy_egui::egui::Ui;
use strum::VariantArray;

use crate::{
    app::{
        document::{Edit, Front, PreferCourse},
        widgets::{self, ViewContext},
    },
    language::{Localize, t},
    search::{DropRepeats, Settings, course::Course, game::Cut},
    setup::{Setup, TieRule},
};

pub fn of_game(ui: &mut Ui, cx: &mut ViewContext, cut: &mut Cut) {
    in_fold(ui, cx, |ui, cx| {
        widgets::variant_list(ui, cx.l, "cut", cut);
    });
}

pub fn of_path_search(ui: &mut Ui, cx: &mut ViewContext, settings: &mut Settings) {
    in_fold(ui, cx, |ui, cx| {
        let l = cx.l;
        let algorithm = settings.algorithm;
        if algorithm.has_conventions() {
            widgets::hint(ui, t!(l, "on-repeats"));
            widgets::variant_list(ui, l, "repeats", &mut settings.drop_repeats);
        }
        if algorithm.can_test_early() {
            widgets::hint(ui, t!(l, "on-goal-test"));
            widgets::variant_list(ui, l, "goal test", &mut settings.goal_test);
        }
        ties(ui, cx, settings);
        if algorithm.is_best_first() && settings.drop_repeats == DropRepeats::Generated {
            widgets::hint(ui, t!(l, "on-cheaper-path"));
            widgets::variant_list(ui, l, "revisit", &mut settings.revisit);
        }
    });
}

fn ties(ui: &mut Ui, cx: &ViewContext, settings: &mut Settings) {
    let algorithm = settings.algorithm;
    let has_names = matches!(cx.document.setup(), Setup::Graph(_) | Setup::Rules(_))
        && algorithm.has_conventions();
    let mut rule = TieRule::of(settings);
    if algorithm.is_best_first() {
        let mut rules = TieRule::VARIANTS.to_vec();
        rules.retain(|&rule| has_names || rule != TieRule::Name);
        widgets::hint(ui, t!(cx.l, "on-equal-f"));
        widgets::choice(ui, cx.l, "ties", &mut rule, &rules);
    } else if has_names {
        let mut is_by_name = rule == TieRule::Name;
        if ui
            .checkbox(&mut is_by_name, t!(cx.l, "successor-order"))
            .changed()
        {
            let usual = TieRule::of(&Course::settings(cx.course, algorithm));
            rule = if is_by_name { TieRule::Name } else { usual };
        }
    }
    rule.apply_to(settings);
}

fn in_fold(ui: &mut Ui, cx: &mut ViewContext, rules: impl FnOnce(&mut Ui, &ViewContext)) {
    widgets::Fold::new("conventions", t!(cx.l, "conventions")).show(ui, |ui| {
        course(ui, cx);
        rules(ui, cx);
    });
}

/// The course is the user's preference, unless the lesson fixes it.
fn course(ui: &mut Ui, cx: &mut ViewContext) {
    let l = cx.l;
    let name =
        |course: Option<Course>| course.map_or(t!(l, "course-none"), |course| course.text(l));
    let mut is_fixed = cx.document.lesson().course.is_some();
    // A choice in a lecture or a trial must leave the tabs' own lessons alone.
    let is_for_lesson =
        is_fixed || cx.front != Front::Tab || cx.is_presenting || cx.document.trial().is_some();

    let mut courses: Vec<_> = Course::VARIANTS.iter().copied().map(Some).collect();
    // A lesson that fixes no course has the preferred one.
    if !is_for_lesson || cx.preferred_course.is_none() {
        courses.insert(0, None);
    }
    let mut picked = None;
    widgets::dropdown(ui, "course", name(cx.course), |ui| {
        for course in courses {
            if ui
                .selectable_label(cx.course == course, name(course))
                .clicked()
            {
                picked = Some(course);
            }
        }
    });
    match picked {
        Some(course) if is_for_lesson => fix_course(cx, course),
        Some(course) => cx.outbox.send(PreferCourse {
            course,
            chosen_in: Some(cx.outbox.document),
        }),
        None => {}
    }

    if cx.course.is_some() && ui.checkbox(&mut is_fixed, t!(l, "course-fixed")).changed() {
        fix_course(cx, if is_fixed { cx.course } else { None });
    }
}

/// The rules change whenever the course's name does.
fn fix_course(cx: &mut ViewContext, fixed: Option<Course>) {
    cx.outbox.edit(Edit::Course(fixed));
    let course = fixed.or(cx.preferred_course);
    if course != cx.course {
        cx.outbox.edit(Edit::Follow(course));
    }
}
