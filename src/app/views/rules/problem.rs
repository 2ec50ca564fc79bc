//! What rules add to the view of a path search: constants, trying by hand, and the editor.

use bevy_egui::egui::Ui;
use strum::VariantArray;

use super::editor::Editor;
use crate::{
    app::{
        document::{Edit, RulesMode},
        views::{
            UpdateContext, map,
            path::{LaneSide, MethodOf, PathControls},
            tree,
        },
        watch::Watch,
        widgets::{self, ALL_BUTTONS, Number, PictureArea, ViewContext},
    },
    language::{Bilingual, Localize, t},
    picture::Target,
    problems::{graph::Vertex, rules::Example},
    replay::Walk,
    search::Algorithm,
    setup::{Field, PathSetup, RulesTask, Setup},
};

/// Against the scale that fits.
const FURTHEST_IN: f64 = 2000.0;
const MOST_CONSTANTS: usize = 8;

#[derive(Default)]
pub struct RulesControls {
    editor: Editor,
    /// The states that have been reached by hand, from the start, and the rules that they belong to.
    way: Vec<Vertex>,
    walked: Option<RulesTask>,
    counterexample: Bilingual,
}

impl PathControls for RulesControls {
    type Task = RulesTask;

    fn update(
        &mut self,
        setup: &PathSetup<RulesTask>,
        cx: &mut UpdateContext,
        watch: &mut Watch,
    ) -> bool {
        watch.gaze.shows_rules = cx.tools.shows_rules;
        let search = watch.searches().remove(0);
        self.counterexample = Bilingual::new(|l| search.counterexample(l).unwrap_or_default());

        // The search has the space, even where the document has only the rules.
        let task = match search.setup() {
            Setup::Rules(searched) => searched.task,
            _ => setup.task.clone(),
        };
        if self.walked.as_ref() != Some(&task) {
            self.way = vec![0];
        }
        self.walked = Some(task.clone());
        watch.stand_in = None;
        if cx.tools.rules_mode == RulesMode::Try && task.space.is_some() {
            watch.stand_in = Some(Box::new(Walk {
                task,
                way: self.way.clone(),
            }));
        }
        false
    }

    fn algorithms(_: &RulesTask) -> Vec<Algorithm> {
        [Algorithm::GENERAL, &[Algorithm::Bidirectional]].concat()
    }

    fn task_controls(&mut self, ui: &mut Ui, cx: &mut ViewContext, task: &mut RulesTask) {
        let l = cx.l;
        examples(ui, cx);
        let modes = [
            (RulesMode::Watch, t!(l, "mode-watch")),
            (RulesMode::Try, t!(l, "mode-try")),
            (RulesMode::Edit, t!(l, "mode-edit")),
        ];
        widgets::segments(ui, cx.theme, &mut cx.tools.rules_mode, &modes);
        ui.scope(|ui| constants(ui, cx, task));
        if cx.tools.rules_mode != RulesMode::Try {
            ui.checkbox(&mut cx.tools.shows_rules, t!(l, "show-rules"));
        }
    }

    fn heuristic_controls(
        &mut self,
        ui: &mut Ui,
        cx: &mut ViewContext,
        task: &mut RulesTask,
        _: (LaneSide, &mut MethodOf<Self>),
    ) {
        ui.label(format!("h = {}", task.rules.estimate_text().unwrap_or("0")));
        if !self.counterexample.get(cx.l).is_empty() {
            widgets::hint(ui, self.counterexample.get(cx.l));
        }
    }

    fn hides_inspector(&self, cx: &ViewContext) -> bool {
        cx.tools.rules_mode == RulesMode::Try || is_editing(cx)
    }

    fn further_controls(&mut self, ui: &mut Ui, cx: &mut ViewContext, _: &RulesTask) {
        let document = cx.document;
        widgets::open_and_save(ui, cx, "rules.txt", || document.text(Field::Rules));
    }

    fn stage(&mut self, ui: &mut Ui, cx: &mut ViewContext, watch: &mut Watch, _: &mut RulesTask) {
        if is_editing(cx) {
            widgets::halves(ui, |first, second| {
                self.editor.show(first, cx);
                show_search(second, cx, watch);
            });
        } else if watch.stand_in.is_some() {
            self.show_walk(ui, cx, watch);
        } else {
            show_search(ui, cx, watch);
        }
    }
}

impl RulesControls {
    /// A click on a rule applies it.
    fn show_walk(&mut self, ui: &mut Ui, cx: &mut ViewContext, watch: &mut Watch) {
        let (rect, mut footer) = widgets::with_footer(ui);
        let mut area = PictureArea::new(ui, rect);
        watch.draw(&mut area, cx);
        area.point_at(|target| matches!(target, Target::Vertex(_)));

        let moves = self.way.len();
        if let Some(Target::Vertex(next)) = area.clicked() {
            self.way.push(next);
        }
        if widgets::button(&mut footer, t!(cx.l, "walk-back"), moves > 1) {
            self.way.pop();
        }
        if widgets::button(&mut footer, t!(cx.l, "walk-again"), moves > 1) {
            self.way.truncate(1);
        }
        if self.way.len() != moves {
            ui.ctx().request_repaint();
        }
        area.show(cx);
    }
}

fn is_editing(cx: &ViewContext) -> bool {
    cx.tools.rules_mode == RulesMode::Edit
        && cx.may_edit()
        && (!cx.is_presenting || cx.presentation.has_controls)
}

fn show_search(ui: &mut Ui, cx: &mut ViewContext, watch: &mut Watch) {
    let (rect, mut footer) = widgets::with_floating_footer(ui, cx);
    let mut area = PictureArea::new(ui, rect);
    watch.lens.steer(&mut area, ALL_BUTTONS, FURTHEST_IN);
    tree::draw_beside_map(&mut area, cx, watch);
    map::follow_pointer(&area, cx, watch, |at| area.target_at(at));
    watch.lens.fit_button(&mut footer, cx.appearance());
    watch.lens_beside.fit_button(&mut footer, cx.appearance());
    widgets::legend(&mut footer, cx, area.legend());
    area.show(cx);
}

fn examples(ui: &mut Ui, cx: &mut ViewContext) {
    let mut chosen = None;
    widgets::dropdown(ui, "example", t!(cx.l, "examples"), |ui| {
        for example in Example::VARIANTS {
            if ui.selectable_label(false, example.text(cx.l)).clicked() {
                chosen = Some(example.rules());
            }
        }
    });
    if widgets::wide_button(ui, t!(cx.l, "new-rules")) {
        chosen = Some(Example::BLANK);
        cx.tools.rules_mode = RulesMode::Edit;
    }
    if let Some(text) = chosen
        && let Setup::Rules(mut setup) = cx.document.setup().clone()
    {
        setup.task = RulesTask::example(text);
        cx.outbox.open_problem(setup, cx.document.setup());
    }
}

/// Each constant that is a number has a field between two buttons. A change rewrites the text.
fn constants(ui: &mut Ui, cx: &mut ViewContext, task: &RulesTask) {
    // The text is no longer that of these rules, and must not be written over.
    if cx.document.error(Field::Rules).is_some() {
        ui.disable();
    }
    for (name, old) in task.rules.numbers().take(MOST_CONSTANTS) {
        let mut value = old;
        ui.push_id(name, |ui| {
            ui.horizontal(|ui| {
                ui.label(name);
                widgets::at_right(ui, |ui| {
                    let named = |change: &str| t!(cx.l, "constant-change", name, change);
                    if widgets::icon_button(ui, cx.theme, "+", &named("+ 1"), true) {
                        value += 1.0;
                    }
                    let field = Number::new(&mut value).speed(0.1);
                    if ui.add(field).dragged() {
                        value = value.round();
                    }
                    if widgets::icon_button(ui, cx.theme, "−", &named("− 1"), true) {
                        value -= 1.0;
                    }
                });
            })
        });
        if value.total_cmp(&old).is_ne()
            && let Ok(text) = task.rules.text_with(&[(name, value.to_string())])
        {
            cx.outbox.edit(Edit::Type(Field::Rules, text));
        }
    }
}
