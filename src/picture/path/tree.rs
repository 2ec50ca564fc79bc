//! The tree of a path search.

use std::ops::Range;

use glam::{DVec2, dvec2};

use super::{
    levels::Levels,
    moment::{Moment, Phase, Role},
    subtrees::Subtrees,
};
use crate::{
    language::t,
    picture::{
        mark::Mark,
        overview::Overview,
        style::Style,
        text::{self, LINE_HEIGHT, Weight},
        theme::Tone,
        tree::{Branches, Card, Edge, Growing, Line, Metrics, Stride},
    },
    search::{
        Action, NodeId,
        trace::{Recording, Step},
    },
    setup::PathTask,
};

/// It stands for a successor that is dropped, among the children of N.
const DROPPED: NodeId = NodeId::MAX;
/// No room shows more of a path than this at once.
const LONGEST_LIT: usize = 400;
const EDGE_LENGTH: f64 = 14.0;
const LARGEST_SCALE: f64 = 1.6;
/// In text sizes. A longer label gives way to a shorter one.
const WIDEST_LABEL: f64 = 5.0;
const MEASURED_LABELS: usize = 24;

/// How a problem's states look in a card.
pub trait Faces: PathTask {
    const STRIDE: Stride = Stride::Move;
    const IS_ROUND: bool = false;

    /// The least that is legible.
    fn card_size(&self, style: &Style) -> DVec2;

    /// From the card's centre, for a card that is `scale` times that size.
    fn face(&self, state: Self::State, style: &Style, scale: f64) -> Vec<Mark>;
}

/// What is remembered from step to step only to save time. The picture is the same without it.
#[derive(Default)]
pub struct TreeCache {
    subtrees: Subtrees,
    levels: Levels,
}

impl TreeCache {
    /// Does the work for the steps recorded so far, which a jump to the last would otherwise wait for.
    pub fn catch_up<S: Copy>(&mut self, trace: &crate::search::trace::Trace<S>) {
        self.levels.catch_up(trace, trace.steps());
    }
}

pub struct PathTree<'a, T: PathTask> {
    moment: &'a Moment<'a, T>,
    style: &'a Style,
    cache: &'a TreeCache,
    /// From the node that the picture is about back towards the root.
    lit: Vec<NodeId>,
}

impl<'a, T: Faces> PathTree<'a, T> {
    /// It is about `chosen`, or else N.
    pub fn new(
        moment: &'a Moment<T>,
        style: &'a Style,
        cache: &'a mut TreeCache,
        chosen: Option<NodeId>,
    ) -> Self {
        let focus = chosen.or(moment.tally.current).unwrap_or(moment.root());
        let lineage = moment.trace.lineage(focus, moment.step).take(LONGEST_LIT);
        let lit: Vec<NodeId> = lineage.map(|node| node.id).collect();
        if !lit.is_empty() {
            let nodes = moment.root()..moment.tally.nodes;
            cache
                .subtrees
                .go_to(moment.trace, moment.step, nodes, moment.trace.depth(focus));
            cache.levels.catch_up(moment.trace, moment.step);
        }
        Self {
            moment,
            style,
            cache,
            lit,
        }
    }

    fn is_lit(&self, id: NodeId) -> bool {
        self.moment.phase != Phase::Over && self.lit.contains(&id)
    }

    /// The node that this step's successor turned out to be, if the step drops it.
    fn dropped(&self) -> Option<NodeId> {
        let now = self.moment.now?;
        if matches!(now.action, Action::Discard | Action::Ignore) {
            Some(now.node)
        } else {
            None
        }
    }

    /// It is measured on nodes from all of the search, so it is the same at every step.
    fn label_width(&self) -> f64 {
        let trace = self.moment.trace;
        let nodes = trace.node_count();
        let every = nodes / MEASURED_LABELS + 1;
        let mut widest: f64 = 0.0;
        for id in (0..nodes as NodeId).rev().step_by(every) {
            if let Some(node) = trace.node(id, trace.steps()) {
                let labels = self.moment.labels(node.node.g, node.node.h);
                let mut widths = labels.iter().map(|label| text::width(label, Weight::Bold));
                widest = widest.max(
                    widths
                        .find(|&width| width <= WIDEST_LABEL)
                        .unwrap_or(WIDEST_LABEL),
                );
            }
        }
        widest * self.style.text
    }
}

impl<T: Faces> Branches for PathTree<'_, T> {
    /// Those that its latest expansion has met.
    fn children(&self, id: NodeId) -> Vec<NodeId> {
        let moment = self.moment;
        let mut children = Vec::new();
        let Some(selected_at) = moment.node(id).and_then(|node| node.selected_at) else {
            return children;
        };
        let later = (selected_at + 1..=moment.step).map_while(|step| moment.trace.step(step));
        for step in later.take_while(|step| step.action != Action::Select) {
            if step.action.generates()
                && self.parent(step.node) == id
                && !children.contains(&step.node)
            {
                children.push(step.node);
            }
        }
        if moment.tally.current == Some(id) && self.dropped().is_some() {
            children.push(DROPPED);
        }
        children
    }

    fn size(&self, id: NodeId) -> usize {
        if id == DROPPED {
            0
        } else {
            self.cache.subtrees.size(id)
        }
    }
}

impl<T: Faces> Growing for PathTree<'_, T> {
    fn metrics(&self) -> Metrics {
        Metrics {
            card: self.moment.task.card_size(self.style),
            label: dvec2(self.label_width(), self.style.text * LINE_HEIGHT),
            edge: EDGE_LENGTH,
            largest_scale: LARGEST_SCALE,
        }
    }

    fn nodes(&self) -> Range<NodeId> {
        self.moment.root()..self.moment.tally.nodes
    }

    fn plan(&self, most: usize) -> Vec<u32> {
        let trace = self.moment.trace;
        let root = self.moment.root();
        let mut parents = Vec::new();
        for id in (root..trace.node_count() as NodeId).take(most) {
            let parent = trace.first_parent(id);
            let is_next_root = parent == id && id != root;
            if is_next_root {
                break;
            }
            parents.push(parent - root);
        }
        parents
    }

    fn parent(&self, id: NodeId) -> NodeId {
        self.moment.node(id).map_or(id, |node| node.node.parent)
    }

    fn line(&self) -> Line {
        let moment = self.moment;
        let mut tail: Vec<NodeId> = self.lit.iter().copied().take(Line::LONGEST_TAIL).collect();
        tail.reverse();
        let depth = if self.lit.len() < LONGEST_LIT {
            self.lit.len() - 1
        } else {
            moment.trace.lineage(self.lit[0], moment.step).count() - 1
        };
        let child = if self.dropped().is_some() {
            Some(DROPPED)
        } else {
            moment.touched().map(|step| step.node)
        };
        Line {
            root: moment.root(),
            tail,
            depth,
            child,
        }
    }

    fn tone(&self, id: NodeId) -> Tone {
        let theme = self.style.theme;
        match self.moment.node(id) {
            None => theme.plain(),
            Some(_) if self.moment.is_solved() && self.is_lit(id) => Role::Solution.tone(theme),
            Some(node) => self.moment.role(&node).tone(theme),
        }
    }

    fn card(&self, id: NodeId, scale: f64) -> Card {
        let moment = self.moment;
        let shown = if id == DROPPED {
            self.dropped().unwrap_or_default()
        } else {
            id
        };
        let state = moment.trace.state(shown);
        let face = moment.task.face(state, self.style, scale);
        let is_touched = moment.touched().is_some_and(|step| step.node == id);
        Card {
            is_emphasised: is_touched || (self.is_lit(id) && id == self.lit[0]),
            is_dashed: moment
                .node(id)
                .is_none_or(|node| moment.role(&node) == Role::CutOff),
            is_round: T::IS_ROUND,
            halo: (moment.pointed == Some(state)).then_some(self.style.theme.ink),
            ..Card::new(face, self.tone(id))
        }
    }

    fn edge(&self, id: NodeId) -> Edge {
        let theme = self.style.theme;
        let is_skipped = self.moment.now
            == Some(Step {
                action: Action::Skip,
                node: id,
            });
        if self.is_lit(id) && !is_skipped {
            Edge::lit(self.moment.lit_tone(theme))
        } else if self
            .moment
            .node(id)
            .is_none_or(|node| self.moment.role(&node) == Role::CutOff)
        {
            Edge::dashed(theme)
        } else {
            Edge::plain(theme)
        }
    }

    fn labels(&self, id: NodeId) -> Vec<String> {
        let Some(node) = self.moment.node(id) else {
            return vec![t!(self.style.l, "dropped-mark")];
        };
        if self.moment.hides_figures_of(id) {
            return vec!["?".into()];
        }
        let mut labels = self.moment.labels(node.node.g, node.node.h);
        if labels.len() > 1 && text::width(&labels[0], Weight::Bold) > WIDEST_LABEL {
            labels.remove(0);
        }
        labels
    }

    fn badge(&self, id: NodeId) -> Option<usize> {
        self.moment
            .trace
            .sequence_number(&self.moment.node(id)?, &self.moment.tally)
    }

    fn stride(&self) -> Stride {
        T::STRIDE
    }

    fn overview(&self) -> Overview {
        let moment = self.moment;
        let l = self.style.l;
        let settings = moment.trace.settings();
        let current = if moment.phase == Phase::Searching {
            moment.focus()
        } else {
            None
        };
        let (title, name) = if moment.uses_heuristic() {
            (t!(l, "overview-by-f"), "f = ")
        } else {
            (t!(l, "overview-by-g"), "g = ")
        };
        Overview {
            title,
            name: name.into(),
            lists: (!settings.algorithm.deepens()).then(|| self.style.words(settings)),
            levels: self.cache.levels.at(
                moment.trace,
                moment.step,
                current.map(|node| moment.f(&node)),
            ),
        }
    }
}
