//! Exam trees: typed, or drawn at random, with leaves that can be edited in place.

use std::sync::Arc;

use bevy_egui::egui::Ui;

use crate::{
    app::{
        views::{
            conventions,
            view::{UpdateContext, View},
        },
        watch::Watch,
        widgets::{self, InPlace, PictureArea, Rail, ViewContext},
    },
    language::{Error, Language, Localize, names, t},
    picture::Target,
    problems::{game_tree::GameTree, text::excerpt},
    search::game::Levels,
    setup::{Field, Setup, TreeSetup, seeded},
};

/// A text field lays out all of its text in every frame.
const MOST_EDITABLE_NODES: usize = 3000;
const TEXT_ROWS: usize = 4;
const TEXT_HEIGHT: f32 = 150.0;
const DEPTHS: Rail<usize> = Rail::new(1..=6, GameTree::DEEPEST);
const BRANCHINGS: Rail<usize> = Rail::new(2..=5, 100);
const USUAL_LEVELS: [&str; 5] = [
    "max,min",
    "min,max",
    "max,chance",
    "max,chance,min,chance",
    "max,min,min",
];

pub struct ExamView {
    setup: TreeSetup,
    /// Why no random tree could be drawn.
    error: Option<Error>,
    typed_levels: String,
    /// Its subject is a leaf's node.
    leaf_editor: Option<InPlace<usize>>,
}

impl ExamView {
    pub fn new(setup: TreeSetup) -> Self {
        Self {
            setup,
            error: None,
            typed_levels: String::new(),
            leaf_editor: None,
        }
    }

    fn text_controls(&self, ui: &mut Ui, cx: &mut ViewContext) {
        widgets::heading(ui, t!(cx.l, "nested-list"));
        let is_too_long = self.setup.tree.node_count() > MOST_EDITABLE_NODES;
        if is_too_long && !cx.document.has_typed(Field::Tree) {
            widgets::hint(ui, t!(cx.l, "too-long-to-edit"));
        } else {
            widgets::long_field(ui, cx, Field::Tree, TEXT_ROWS, TEXT_HEIGHT);
            widgets::hint(ui, t!(cx.l, "leaf-help"));
            self.branching_controls(ui, cx);
        }
    }

    /// A flat list is most often meant as the leaves of a deeper tree.
    fn branching_controls(&self, ui: &mut Ui, cx: &mut ViewContext) {
        let tree = &self.setup.tree;
        for branching in tree.other_branchings() {
            if widgets::wide_button(ui, t!(cx.l, "group-leaves", branching = branching))
                && let Ok(deeper) = tree.with_branching(branching)
            {
                cx.outbox.change_setup(TreeSetup {
                    tree: Arc::new(deeper),
                    ..self.setup.clone()
                });
            }
        }
    }

    fn level_controls(&mut self, ui: &mut Ui, l: Language, levels: &mut Levels) {
        let name = |levels: Levels| {
            let names: Vec<String> = levels
                .movers()
                .iter()
                .map(|&mover| names::level(l, mover))
                .collect();
            names.join(", ")
        };
        widgets::dropdown(ui, "levels", name(*levels), |ui| {
            for usual in USUAL_LEVELS.iter().filter_map(|text| text.parse().ok()) {
                ui.selectable_value(levels, usual, name(usual));
            }
        });
        let id = ui.id().with("levels");
        widgets::Fold::new("other levels", t!(l, "levels-other")).show(ui, |ui| {
            if !ui.memory(|memory| memory.has_focus(id)) {
                self.typed_levels = levels.to_string();
            }
            let has_changed = widgets::text_box(ui, id, &mut self.typed_levels, 1).changed();
            match self.typed_levels.parse::<Levels>() {
                Ok(typed) if has_changed => *levels = typed,
                Ok(_) => {}
                Err(fault) => widgets::hint(ui, fault.text(l)),
            }
        });
    }

    fn search_controls(&mut self, ui: &mut Ui, cx: &mut ViewContext) {
        let mut setup = self.setup.clone();
        widgets::heading(ui, t!(cx.l, "levels"));
        self.level_controls(ui, cx.l, &mut setup.levels);
        if setup.levels.has_chance() {
            widgets::hint(ui, t!(cx.l, "chance-help"));
        } else {
            ui.checkbox(&mut setup.prune, t!(cx.l, "pruning"));
        }
        conventions::of_game(ui, cx, &mut setup.cut);
        if setup != self.setup {
            cx.outbox.change_setup(setup);
        }
    }

    fn random_tree_controls(&mut self, ui: &mut Ui, cx: &mut ViewContext) {
        let l = cx.l;
        let depth = &mut cx.tools.tree_depth;
        widgets::slider(ui, cx.theme, &t!(l, "depth"), depth, DEPTHS);
        let branching = &mut cx.tools.tree_branching;
        widgets::slider(ui, cx.theme, &t!(l, "branching"), branching, BRANCHINGS);
        if widgets::wide_button(ui, t!(l, "random-tree")) {
            self.error = None;
            match GameTree::random(*depth, *branching, &mut seeded(rand::random())) {
                Ok(tree) => {
                    let setup = TreeSetup {
                        tree: Arc::new(tree),
                        ..self.setup.clone()
                    };
                    cx.outbox.open_problem(setup, cx.document.setup());
                }
                Err(fault) => self.error = Some(fault.into()),
            }
        }
        if let Some(error) = &self.error {
            widgets::warning(ui, cx.theme, error.get(l));
        }
    }

    /// The leaf that a target is, with its value.
    fn leaf(&self, target: Target) -> Option<(usize, f64)> {
        let Target::Leaf(node) = target else {
            return None;
        };
        let (value, _) = self.setup.tree.leaf(node)?;
        Some((node, value))
    }

    fn edit_leaf(&mut self, ui: &Ui, cx: &mut ViewContext) {
        let tree = &self.setup.tree;
        self.leaf_editor
            .take_if(|editor| tree.leaf(editor.subject).is_none());
        let read = |node, text: &str| match GameTree::read_leaf(text) {
            Some(value) => Ok((node, value)),
            None => Err(Error::new(|l| {
                t!(l, "leaf-not-a-number", word = excerpt(text))
            })),
        };
        if let Some((node, value)) =
            InPlace::show(&mut self.leaf_editor, ui.ctx(), cx.appearance(), read)
        {
            let mut setup = self.setup.clone();
            Arc::make_mut(&mut setup.tree).set_leaf(node, value);
            cx.outbox.change_setup(setup);
        }
    }
}

impl View for ExamView {
    fn update(&mut self, cx: &mut UpdateContext, _: &mut Watch) -> bool {
        if let Setup::Tree(setup) = &cx.lesson.setup {
            self.setup = setup.clone();
        }
        false
    }

    fn controls(&mut self, ui: &mut Ui, cx: &mut ViewContext) {
        self.text_controls(ui, cx);
        self.search_controls(ui, cx);
        ui.separator();
        self.random_tree_controls(ui, cx);
    }

    fn stage(&mut self, ui: &mut Ui, cx: &mut ViewContext, watch: &mut Watch) {
        self.edit_leaf(ui, cx);
        let mut area = PictureArea::new(ui, ui.available_rect_before_wrap());
        watch.draw(&mut area, cx);
        if cx.may_edit()
            && self.leaf_editor.is_none()
            && let Some(at) = area.click()
            && let Some((node, value)) = area.clicked().and_then(|target| self.leaf(target))
        {
            self.leaf_editor = Some(InPlace::new(node, value.to_string(), at));
            ui.ctx().request_repaint();
        } else {
            watch.follow_pointer(&area, cx);
        }
        area.point_at(|target| cx.may_edit() && self.leaf(target).is_some());
        area.show(cx);
    }
}
