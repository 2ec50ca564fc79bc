//! Exam trees: typed, or drawn at random, with leaves that can be edited in place.

use std::sync::Arc;

use bevy::math::DVec2;
use bevy_egui::egui::{
    self, Align, Align2, Area, Key, Pos2, TextEdit, Ui,
    text::{CCursor, CCursorRange},
};

use super::thinking::{GamePicture, Thinking};
use crate::{
    app::{
        panels::{
            field::Field,
            widgets::{self, Count},
        },
        playback::Timeline,
        quiz::Question,
        scene::{Layer, Mark},
        theme::{Theme, bold},
        views::{Cx, Landmark, View},
    },
    language::{Language, Localize, Words, captions::GameNaming, numbers::number, t},
    lesson::{Setup, TreeSetup, seeded},
    problems::game_tree::GameTree,
    search::game::{Game, Player, Rules},
};

/// A text field lays out all of its text in every frame.
const MOST_EDITABLE_NODES: usize = 3000;

impl GameNaming<usize> for TreeSetup {
    fn value(&self, value: f64) -> String {
        number(value)
    }

    fn play(&self, l: Language, player: Player, parent: usize, child: usize) -> String {
        t!(
            l,
            "takes-child",
            player = player.text(l),
            child = (self
                .tree
                .branches(parent)
                .partition_point(|&other| other < child)
                + 1)
        )
    }

    fn evaluation(&self, l: Language, _: usize, value: f64) -> String {
        t!(l, "leaf-worth", value = number(value))
    }
}

impl GamePicture for TreeSetup {
    type Position = usize;

    const IS_GIVEN: bool = true;

    fn game(&self) -> &impl Game<Position = usize> {
        &*self.tree
    }

    fn root(&self) -> usize {
        GameTree::ROOT
    }

    fn rules(&self) -> Rules {
        Self::rules(self)
    }

    /// The textbook's triangles: up for MAX, down for MIN.
    fn face(&self, theme: &Theme, _: usize, player: Player, is_faint: bool) -> Vec<Mark> {
        let up = if player == Player::Max { -0.2 } else { 0.2 };
        let corners = [
            DVec2::new(0.0, up),
            DVec2::new(0.23, -up),
            DVec2::new(-0.23, -up),
        ]
        .map(Into::into);
        vec![
            Mark::triangle(corners, if is_faint { theme.rule } else { theme.muted })
                .on(Layer::Detail),
        ]
    }

    fn given_value(&self, node: usize) -> Option<f64> {
        self.tree.leaf(node).map(|(value, _)| value)
    }

    fn plain_value(&self, value: f64) -> Option<f64> {
        Some(value)
    }
}

struct LeafEdit {
    node: usize,
    at: Pos2,
    text: String,
    is_new: bool,
}

pub struct ExamView {
    setup: TreeSetup,
    thinking: Thinking<TreeSetup>,
    field: Field,
    /// The depth and the branching of the next random tree.
    shape: [usize; 2],
    refusal: Option<Words>,
    leaf: Option<LeafEdit>,
}

impl ExamView {
    pub fn new(setup: TreeSetup) -> Self {
        Self {
            thinking: Thinking::new(setup.clone()),
            setup,
            field: Field::default(),
            shape: [3, 2],
            refusal: None,
            leaf: None,
        }
    }

    fn edit_leaf(&mut self, context: &egui::Context, cx: &Cx) {
        let Some(leaf) = &mut self.leaf else { return };
        let value = GameTree::read_leaf(&leaf.text);
        let area = Area::new("leaf".into())
            .pivot(Align2::CENTER_CENTER)
            .fixed_pos(leaf.at)
            .fade_in(false)
            .show(context, |ui| {
                let colour = if value.is_some() {
                    cx.theme.ink
                } else {
                    cx.theme.conflict.strong
                };
                let mut edit = TextEdit::singleline(&mut leaf.text)
                    .font(bold(20.0))
                    .text_color(colour)
                    .horizontal_align(Align::Center)
                    .desired_width(56.0)
                    .show(ui);
                if leaf.is_new && !ui.is_sizing_pass() {
                    leaf.is_new = false;
                    edit.response.request_focus();
                    edit.state.cursor.set_char_range(Some(CCursorRange::two(
                        CCursor::new(0),
                        CCursor::new(leaf.text.chars().count()),
                    )));
                    edit.state.store(ui.ctx(), edit.response.id);
                }
                leaf.is_new || edit.response.has_focus()
            });
        if !area.inner {
            if let Some(value) = GameTree::read_leaf(&leaf.text)
                .filter(|_| !context.input(|input| input.key_pressed(Key::Escape)))
            {
                Arc::make_mut(&mut self.setup.tree).set_leaf(leaf.node, value);
            }
            self.leaf = None;
        }
    }
}

impl View for ExamView {
    fn setup(&self) -> Setup {
        Setup::Tree(self.setup.clone())
    }

    fn poll(&mut self) -> bool {
        self.thinking.poll(&self.setup)
    }

    fn stop(&mut self) {
        self.thinking.solver.stop();
    }

    fn timeline(&self) -> Timeline {
        self.thinking.timeline()
    }

    fn is_landmark(&self, step: usize, landmark: Landmark) -> bool {
        self.thinking.is_landmark(step, landmark)
    }

    fn question(&self, l: Language, step: usize) -> Option<Question> {
        self.thinking.question(l, step)
    }

    fn title(&self, l: Language) -> String {
        format!("{} · {}", t!(l, "tab-tree"), self.thinking.method_name(l))
    }

    fn caption(&self, l: Language, step: usize) -> String {
        self.thinking.caption(l, step)
    }

    fn counts(&self, l: Language, step: usize) -> Vec<Count> {
        self.thinking.counts(l, step)
    }

    fn controls(&mut self, ui: &mut Ui, cx: &mut Cx) {
        let l = cx.l;
        let setup = &mut self.setup;
        widgets::heading(ui, t!(l, "nested-list"));
        if setup.tree.node_count() > MOST_EDITABLE_NODES {
            widgets::hint(ui, t!(l, "too-long-to-edit"));
        } else {
            let area = egui::ScrollArea::vertical()
                .id_salt("tree")
                .max_height(150.0);
            if let Some(tree) = area
                .show(ui, |ui| {
                    self.field.show(
                        ui,
                        "tree",
                        &setup.tree.to_string(),
                        4,
                        str::parse::<GameTree>,
                    )
                })
                .inner
            {
                setup.tree = Arc::new(tree);
            }
            if !self.field.show_fault(ui, cx) {
                widgets::hint(ui, t!(l, "leaf-help"));
            }
        }
        widgets::heading(ui, t!(l, "root-side"));
        widgets::segments(
            ui,
            cx.theme,
            &mut setup.root,
            &[Player::Max, Player::Min].map(|player| (player, player.text(l))),
        );
        ui.checkbox(&mut setup.prune, t!(l, "pruning"));
        ui.separator();
        widgets::slider(
            ui,
            cx.theme,
            &t!(l, "depth"),
            &mut self.shape[0],
            1..=6,
            GameTree::DEEPEST,
        );
        widgets::slider(
            ui,
            cx.theme,
            &t!(l, "branching"),
            &mut self.shape[1],
            2..=5,
            100,
        );
        if widgets::wide_button(ui, t!(l, "random-tree")) {
            let tree = GameTree::random(self.shape[0], self.shape[1], &mut seeded(rand::random()));
            self.refusal = tree
                .map(|tree| setup.tree = Arc::new(tree))
                .err()
                .map(Words::from);
        }
        if let Some(refusal) = &self.refusal {
            widgets::verdict(ui, cx.theme, false, refusal.get(l));
        }
    }

    fn explanation(&self, ui: &mut Ui, cx: &Cx) {
        self.thinking.explanation(ui, cx);
    }

    fn lists(&mut self, ui: &mut Ui, cx: &mut Cx) {
        self.thinking.lists(ui, cx);
    }

    fn stage(&mut self, ui: &mut Ui, cx: &mut Cx) {
        self.edit_leaf(ui.ctx(), cx);
        if let Some((node, at)) = self.thinking.show_tree(ui, cx) {
            let text = self
                .thinking
                .picture
                .given_value(node)
                .map(|value| value.to_string())
                .unwrap_or_default();
            self.leaf = Some(LeafEdit {
                node,
                at,
                text,
                is_new: true,
            });
        }
    }
}
