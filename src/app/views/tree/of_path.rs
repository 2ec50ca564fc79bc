//! The tree of a path search, and choosing a node in it.

use bevy_egui::egui::Ui;
use rustc_hash::FxHashSet;

use super::{
    pane::{READABLE_SCALE, TreePane},
    source::{Source, TreeNode},
};
use crate::{
    app::{
        playback::StepCommand,
        scene::Mark,
        theme::Theme,
        views::path::{Moment, Phase, Role},
        widgets::{self, ViewContext},
    },
    language::{
        numbers::{self, count},
        t,
    },
    lesson::PathTask,
    search::NodeId,
};

/// No screen shows more of a path than this at once.
const LONGEST_LIT: usize = 400;
/// A longer sum would have to shrink to fit beneath its node.
const LONGEST_SUM: usize = 8;

struct PathSource<'a, T: PathTask, F> {
    moment: &'a Moment<'a, T>,
    theme: &'a Theme,
    focus: NodeId,
    lit: FxHashSet<NodeId>,
    face: F,
    shows_whole: bool,
}

impl<T: PathTask, F: Fn(T::State) -> Vec<Mark>> Source for PathSource<'_, T, F> {
    fn nodes(&self) -> std::ops::Range<NodeId> {
        self.moment.trace.root(&self.moment.tally)..self.moment.tally.nodes
    }

    fn first_parents(&self) -> impl Iterator<Item = NodeId> {
        (self.nodes().start..self.recorded_nodes() as NodeId)
            .map(|id| self.moment.trace.first_parent(id))
    }

    fn recorded_nodes(&self) -> usize {
        self.moment.trace.node_count()
    }

    fn node(&self, id: NodeId) -> Option<TreeNode> {
        let node = self.moment.node(id)?;
        let role = self.moment.role(&node);
        let lit = if role == Role::Solution {
            Some(self.theme.solution)
        } else {
            self.lit.contains(&id).then_some(self.theme.current)
        };
        let is_emphasised =
            id == self.focus || self.moment.touched().is_some_and(|step| step.node == id);
        Some(TreeNode {
            parent: node.node.parent,
            tone: role.tone(self.theme),
            lit,
            is_emphasised,
            is_dashed: role == Role::CutOff,
        })
    }

    fn face(&self, id: NodeId) -> (Vec<Mark>, String, Option<String>) {
        let Some(node) = self.moment.node(id) else {
            return Default::default();
        };
        let number = self.moment.trace.sequence_number(&node, &self.moment.tally);
        let f = self
            .moment
            .trace
            .settings()
            .weights_in_force()
            .f(node.node.g, node.node.h);
        let sum = Some(self.moment.sum(&node))
            .filter(|sum| sum.chars().count() <= LONGEST_SUM)
            .unwrap_or_else(|| format!("f={}", numbers::number(f)));
        (
            (self.face)(node.node.state),
            sum,
            number.map(|number| number.to_string()),
        )
    }

    fn least_scale(&self) -> f64 {
        if self.shows_whole {
            0.0
        } else {
            READABLE_SCALE
        }
    }

    fn focus(&self) -> [NodeId; 2] {
        let newborn = self
            .moment
            .touched()
            .map(|step| step.node)
            .filter(|&id| self.moment.trace.first_parent(id) == self.focus);
        [self.focus, newborn.unwrap_or(self.focus)]
    }
}

#[derive(Default)]
pub struct PathTree {
    pub pane: TreePane,
    /// In a race it is the size of the tree that tells.
    pub shows_whole: bool,
    /// The node that was clicked, and the step at which.
    chosen: Option<(NodeId, usize)>,
}

impl PathTree {
    pub fn chosen(&self, cx: &ViewContext) -> Option<NodeId> {
        self.chosen
            .filter(|&(_, step)| step == cx.step)
            .map(|(node, _)| node)
    }

    /// Fills what is left of `ui`. `face` draws a state inside a node's box.
    pub fn show<T: PathTask>(
        &mut self,
        ui: &mut Ui,
        cx: &mut ViewContext,
        moment: &Moment<T>,
        face: impl Fn(T::State) -> Vec<Mark>,
    ) -> Option<NodeId> {
        let l = cx.l;
        let chosen = self.chosen(cx);
        let (rect, mut footer) = widgets::with_footer(ui);
        let focus = moment.focus()?.id;
        let end = chosen.or(moment
            .tally
            .current
            .filter(|_| moment.phase == Phase::Searching));
        let lit = end
            .into_iter()
            .flat_map(|end| moment.trace.lineage(end, moment.step))
            .take(LONGEST_LIT)
            .map(|node| node.id)
            .collect();
        let clicked = self.pane.show(
            ui,
            &mut footer,
            cx,
            rect,
            &PathSource {
                moment,
                theme: cx.theme,
                focus,
                lit,
                face,
                shows_whole: self.shows_whole,
            },
        );
        if let Some(node) = clicked
            && !cx.is_asking
        {
            ui.ctx().request_repaint();
            self.chosen = (chosen != Some(node)).then_some((node, cx.step));
        }
        match chosen.map(|node| moment.trace.first_selection(node)) {
            Some(Some(step))
                if footer
                    .button(t!(l, "go-to-expansion", step = count(step)))
                    .clicked() =>
            {
                cx.outbox.send(StepCommand::Seek(step));
            }
            Some(Some(_)) => {}
            Some(None) => drop(footer.weak(t!(l, "never-expanded"))),
            None => widgets::legend(&mut footer, cx, &moment.legend(l, cx.theme)),
        }
        clicked
    }
}
