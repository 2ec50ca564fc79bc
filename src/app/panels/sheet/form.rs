//! The choices for a sheet.

use std::sync::LazyLock;

use bevy_egui::egui::{TextEdit, Ui};
use strum::VariantArray;

use crate::{
    app::{
        device::Places,
        document::Tab,
        overlay::SheetForm,
        widgets::{self, Appearance, Number, Rail, ViewContext},
    },
    exercises::{Recipe, forms, has_variants},
    language::{Language, Localize, t},
    lesson::link::is_hosted,
    problems::puzzle::{Heuristic, Named},
    search::{Algorithm, course::Course},
    setup::{Conventions, Setup},
};

/// The tabs whose problems can be set.
static KINDS: LazyLock<Vec<Tab>> = LazyLock::new(|| {
    let can_be_set = |tab: &Tab| tab.first_setup().is_some_and(|setup| has_variants(&setup));
    Tab::all().filter(can_be_set).collect()
});
const COUNTS: Rail<usize> = Rail::new(1..=40, Recipe::MOST_VARIANTS);

pub fn show(ui: &mut Ui, cx: &ViewContext, form: &mut SheetForm, places: &mut Places) {
    let l = cx.l;
    let sources = [
        (false, t!(l, "sheet-of-variants")),
        (true, t!(l, "sheet-of-own")),
    ];
    widgets::segments(ui, cx.theme, &mut form.is_of_own, &sources);
    if !form.is_of_own {
        model(ui, l, form);
        recipe(ui, cx.appearance(), form);
    }

    ask(ui, l, form);
    widgets::heading(ui, t!(l, "slide-title"));
    let title = TextEdit::singleline(&mut form.cover.title)
        .hint_text(t!(form.cover.language, "sheet-title"));
    ui.add(title.desired_width(f32::INFINITY));
    let languages = [Language::English, Language::Chinese].map(|l| (l, t!(l, "language-name")));
    widgets::segments(ui, cx.theme, &mut form.cover.language, &languages);
    links(ui, cx, form, places);
}

fn model(ui: &mut Ui, l: Language, form: &mut SheetForm) {
    let mut kind = Tab::of(&form.model);
    widgets::choice(ui, l, "kind", &mut kind, &KINDS);
    if kind != Tab::of(&form.model)
        && let Some(first) = kind.first_setup()
    {
        form.model = first;
        form.model.follow(form.course);
    }

    if let Some(settings) = form.model.settings() {
        let mut algorithms = Algorithm::GENERAL.to_vec();
        algorithms.retain(|algorithm| algorithm.has_conventions());
        let mut algorithm = settings.algorithm;
        widgets::choice(ui, l, "algorithm", &mut algorithm, &algorithms);
        if algorithm != settings.algorithm {
            let conventions = Conventions::of(&settings, form.course);
            form.model
                .set_settings(conventions.carried_over(&settings, form.course, algorithm));
        }
    }
    if let Setup::Puzzle(setup) = &mut form.model
        && setup.method.settings.algorithm.uses_heuristic()
    {
        let heuristic = &mut setup.method.heuristic;
        widgets::dropdown(ui, "heuristic", heuristic.text(l), |ui| {
            for name in [Named::Manhattan, Named::Misplaced] {
                ui.selectable_value(heuristic, Heuristic::Named(name), name.text(l));
            }
        });
    }

    let name =
        |course: Option<Course>| course.map_or(t!(l, "course-none"), |course| course.text(l));
    let before = form.course;
    widgets::dropdown(ui, "course", name(before), |ui| {
        let courses = Course::VARIANTS.iter().copied().map(Some);
        for course in [None].into_iter().chain(courses) {
            ui.selectable_value(&mut form.course, course, name(course));
        }
    });
    if form.course != before {
        form.model.follow(form.course);
    }
}

fn recipe(ui: &mut Ui, look: Appearance, form: &mut SheetForm) {
    let l = look.l;
    let recipe = &mut form.recipe;
    widgets::variants(ui, look, &mut recipe.scale);
    if Recipe::can_force_reopening(&form.model) {
        ui.checkbox(&mut recipe.forces_reopening, t!(l, "sheet-reopening"));
    } else {
        recipe.forces_reopening = false;
    }
    let name = t!(l, "sheet-count-name");
    widgets::slider(ui, look.theme, &name, &mut recipe.count, COUNTS);
    ui.horizontal(|ui| {
        ui.weak(t!(l, "seed"));
        ui.add(Number::new(&mut recipe.seed));
        if ui.button(t!(l, "sheet-others")).clicked() {
            recipe.seed = rand::random::<u16>().into();
        }
    });
}

fn ask(ui: &mut Ui, l: Language, form: &mut SheetForm) {
    let forms = forms(if form.is_of_own {
        &form.own
    } else {
        &form.model
    });
    form.cover.ask = form.cover.ask.filter(|ask| forms.contains(ask));
    let Some(&usual) = forms.first() else {
        return;
    };
    let before = form.cover.ask.unwrap_or(usual);
    let mut ask = before;
    widgets::heading(ui, t!(l, "sheet-ask"));
    widgets::choice(ui, l, "ask", &mut ask, forms);
    if ask != before {
        form.cover.ask = Some(ask);
    }
}

fn links(ui: &mut Ui, cx: &ViewContext, form: &mut SheetForm, places: &mut Places) {
    let l = cx.l;
    ui.checkbox(&mut form.cover.has_codes, t!(l, "sheet-links"));
    let own = cx.device.page_address.clone().filter(|own| is_hosted(own));
    if !form.cover.has_codes {
        let known = own.unwrap_or_else(|| places.page_address.clone());
        form.cover.base = Some(known).filter(|address| is_hosted(address));
        return;
    }
    if own.is_none() {
        widgets::hint(ui, t!(l, "page-address"));
        let field = TextEdit::singleline(&mut places.page_address).hint_text("https://");
        ui.add(field.desired_width(f32::INFINITY));
    }
    widgets::hint(ui, t!(l, "sheet-links-help"));
    form.cover.base = Some(own.unwrap_or_else(|| places.page_address.clone()));
}
