//! The tree of a path search. Each path that a node has held is a slot of it.

use std::ops::Range;

use glam::dvec2;

use super::{
    faces::{Faces, name_within, width_with_name},
    levels::Levels,
    moment::{Moment, Phase, Role},
};
use crate::{
    language::t,
    picture::{
        mark::Mark,
        overview::Overview,
        style::Style,
        text::{self, LINE_HEIGHT, Weight},
        theme::Tone,
        tree::{Card, Growing, NodeSizes, Slots, Standing},
    },
    search::{Action, NodeId, trace::Recording},
    setup::PathTask,
};

/// Of a longer way to the current node, only the end is lit.
const LONGEST_LIT: usize = 100_000;
/// In text sizes. A longer label gives way to a shorter one.
const WIDEST_LABEL: f64 = 5.0;
const MEASURED_NODES: usize = 48;

pub struct PathTree<'a, T: PathTask> {
    moment: &'a Moment<'a, T>,
    style: &'a Style,
    levels: &'a mut Levels,
    /// The paths that the step has.
    paths: Range<u32>,
    /// From the node that the picture is about back towards the root.
    lit: Vec<NodeId>,
    /// The nodes of the solution, sorted, once it is found.
    solution: Vec<NodeId>,
}

impl<'a, T: Faces> PathTree<'a, T> {
    /// Makes the tree about `chosen`, or else about N.
    pub fn new(
        moment: &'a Moment<T>,
        style: &'a Style,
        levels: &'a mut Levels,
        chosen: Option<NodeId>,
    ) -> Self {
        let focus = chosen.or(moment.tally.current).unwrap_or(moment.root());
        let mut lit = Vec::new();
        if moment.phase != Phase::Over {
            let lineage = moment.trace.lineage(focus, moment.step).take(LONGEST_LIT);
            lit.extend(lineage.map(|node| node.id));
        }
        let mut solution = if moment.is_solved() {
            lit.clone()
        } else {
            Vec::new()
        };
        solution.sort_unstable();

        // A node that is dropped as it leaves OPEN is on no path.
        if chosen.is_none() && moment.now.is_some_and(|now| now.action == Action::Skip) {
            lit.remove(0);
        }
        Self {
            moment,
            style,
            levels,
            paths: moment.trace.paths(&moment.tally, moment.step),
            lit,
            solution,
        }
    }

    fn is_subject(&self, id: NodeId) -> bool {
        self.lit.first() == Some(&id) || self.moment.touched().is_some_and(|step| step.node == id)
    }

    /// The sum if it is short enough, and then f alone.
    fn labels_for(&self, g: f64, h: f64) -> Vec<String> {
        let mut labels = self.moment.labels(g, h);
        if labels.len() > 1 && text::width(&labels[0], Weight::Bold) > WIDEST_LABEL {
            labels.remove(0);
        }
        labels
    }
}

impl<T: Faces> Growing for PathTree<'_, T> {
    /// Measures nodes from all of the search, so that their sizes are the same at every step.
    fn sizes(&self) -> NodeSizes {
        let Moment { trace, task, .. } = *self.moment;
        let text = self.style.text;
        let nodes = (0..trace.node_count() as NodeId).rev();
        let sample = nodes.step_by(trace.node_count() / MEASURED_NODES + 1);
        let mut label: f64 = 0.0;
        let mut figure: f64 = 0.0;
        let mut name: f64 = 0.0;
        for node in sample.filter_map(|id| trace.node(id, trace.steps())) {
            let labels = self.labels_for(node.node.g, node.node.h);
            label = label.max(text::width(&labels[0], Weight::Bold));
            figure = figure.max(text::width(&self.moment.figure(&node), Weight::Bold));
            name = name.max(
                task.card_name(node.node.state)
                    .map_or(0.0, |name| width_with_name(&name)),
            );
        }
        let card = task.card_size(self.style);
        NodeSizes {
            card,
            full_width: card.x.max(name * text),
            label: dvec2(label.min(WIDEST_LABEL), LINE_HEIGHT) * text,
            figure: NodeSizes::of_figure(figure, text),
        }
    }

    fn slots(&self) -> Slots {
        Slots {
            round: self.moment.tally.round_start,
            filled: self.paths.len() as u32,
            recorded: self.moment.trace.path_count() - self.paths.start,
            are_arriving: self.moment.is_running,
        }
    }

    fn slot_above(&self, slot: u32) -> Option<u32> {
        Some(self.moment.trace.path_before(self.paths.start + slot)? - self.paths.start)
    }

    fn node_in(&self, slot: u32) -> Option<NodeId> {
        let id = self.moment.trace.end_of_path(self.paths.start + slot);
        if self.slot_of(id) == slot {
            Some(id)
        } else {
            None
        }
    }

    fn slot_of(&self, id: NodeId) -> u32 {
        self.moment.trace.path_to(id, self.moment.step) - self.paths.start
    }

    fn parent(&self, id: NodeId) -> NodeId {
        self.moment.node(id).map_or(id, |node| node.node.parent)
    }

    fn lit(&self) -> (&[NodeId], Tone) {
        (&self.lit, self.moment.lit_tone(self.style.theme))
    }

    fn look(&self, id: NodeId) -> (Standing, Tone) {
        let role = match self.moment.node(id) {
            Some(node) if self.solution.binary_search(&id).is_err() => self.moment.role(&node),
            _ => Role::Solution,
        };
        let standing = match role {
            Role::CutOff => Standing::CutOff,
            _ if self.is_subject(id) => Standing::Subject,
            Role::Current | Role::Open | Role::Solution => Standing::Waiting,
            Role::Closed => Standing::Done,
        };
        (standing, role.tone(self.style.theme))
    }

    fn card(&self, id: NodeId, scale: f64, most_width: f64) -> (Card, f64) {
        let Moment {
            trace,
            task,
            pointed,
            ..
        } = *self.moment;
        let state = trace.state(id);
        let (standing, tone) = self.look(id);
        let mut card = Card {
            is_emphasised: self.is_subject(id),
            is_dashed: standing == Standing::CutOff,
            halo: (pointed == Some(state)).then_some(self.style.theme.ink),
            ..Card::new(task.face(state, self.style, scale), tone)
        };
        let Some(name) = task.card_name(state) else {
            return (card, task.card_size(self.style).x * scale);
        };

        let size = self.style.text * scale;
        let name = name_within(&name, most_width / size);
        let width = width_with_name(&name) * size;
        card.face = vec![Mark::bold(name, size, self.style.theme.ink)];
        card.is_round = true;
        (card, width)
    }

    fn labels(&self, id: NodeId) -> Vec<String> {
        match self.moment.node(id) {
            Some(node) if !self.moment.hides_figures_of(id) => {
                self.labels_for(node.node.g, node.node.h)
            }
            _ => vec!["?".into()],
        }
    }

    fn badge(&self, id: NodeId) -> Option<usize> {
        self.moment
            .trace
            .sequence_number(&self.moment.node(id)?, &self.moment.tally)
    }

    fn figure(&self, id: NodeId) -> String {
        self.moment
            .node(id)
            .map(|node| self.moment.shown_figure(&node))
            .unwrap_or_default()
    }

    fn key_to_figures(&self) -> String {
        t!(
            self.style.l,
            "tree-key-figure",
            figure = self.moment.figure_name()
        )
    }

    fn overview(&mut self) -> Overview {
        let moment = self.moment;
        let l = self.style.l;
        let settings = moment.trace.settings();
        let current = if moment.phase == Phase::Searching {
            moment.focus()
        } else {
            None
        };
        self.levels.catch_up(moment.trace, moment.step);
        Overview {
            title: if moment.uses_heuristic() {
                t!(l, "overview-by-f")
            } else {
                t!(l, "overview-by-g")
            },
            name: format!("{} = ", moment.figure_name()),
            lists: (!settings.algorithm.deepens()).then(|| self.style.words(settings)),
            levels: self.levels.at(
                moment.trace,
                moment.step,
                current.map(|node| moment.f(&node)),
            ),
        }
    }
}
