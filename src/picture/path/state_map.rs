//! For problems drawn as a map: which node stands on each state at a step.
//!
//! A deepening search can have several nodes on one state. The one that matters is on the current
//! path, or else next to leave the stack, or else the newest. Where a course's rule lets a state have
//! several, it is on the current path, or else was expanded first, or else is the cheapest.

use rustc_hash::FxHashMap;

use super::moment::Moment;
use crate::{
    search::{
        Algorithm, DropRepeats, NodeId,
        trace::{Place, Snapshot},
    },
    setup::PathTask,
};

/// More of a stack or a path than this is never in view at once.
const MOST_LIVE: usize = 20_000;

#[derive(Clone, Copy, PartialEq, Eq)]
struct Shown {
    step: usize,
    round_start: usize,
}

/// States go by their numbers. It follows the step instead of starting over.
#[derive(Default)]
pub struct StateMap {
    newest: Vec<Option<(NodeId, Place)>>,
    /// A deepening search's path and stack.
    live: FxHashMap<usize, (NodeId, Place)>,
    shown: Option<Shown>,
    /// The states that the last update may have changed. `None` is all of them.
    changed: Option<Vec<usize>>,
}

impl StateMap {
    pub fn get(&self, number: usize) -> Option<(NodeId, Place)> {
        match self.live.get(&number) {
            Some(&live) => Some(live),
            None => *self.newest.get(number)?,
        }
    }

    pub fn changed(&self) -> Option<&[usize]> {
        self.changed.as_deref()
    }

    pub fn update<T: PathTask>(
        &mut self,
        moment: &Moment<T>,
        states: usize,
        number: impl Fn(T::State) -> usize,
    ) {
        let now = Shown {
            step: moment.step,
            round_start: moment.tally.round_start,
        };
        if moment.trace.step(moment.step).is_none() || self.shown == Some(now) {
            self.changed = Some(Vec::new());
            return;
        }
        let state_of = |id| number(moment.trace.state(id));
        let touched = self.changed_nodes(moment);
        self.changed = touched
            .as_ref()
            .map(|nodes| nodes.iter().map(|&id| state_of(id)).collect());
        let touched = touched.unwrap_or_else(|| {
            self.newest.clear();
            self.newest.resize(states, None);
            (moment.root()..moment.tally.nodes).collect()
        });
        for id in touched {
            let slot = &mut self.newest[state_of(id)];
            if slot.is_none_or(|(other, _)| replaces(moment, id, other)) {
                *slot = moment.node(id).map(|node| (id, node.place));
            }
        }
        if moment.trace.settings().algorithm.deepens() || keeps_repeats(moment) {
            self.changed = None;
            self.find_live_nodes(moment, &number);
        }
        self.shown = Some(now);
    }

    /// The nodes touched since the step last shown. `None` if it is as well to start over.
    fn changed_nodes<T: PathTask>(&self, moment: &Moment<T>) -> Option<Vec<NodeId>> {
        let before = self.shown?;
        let algorithm = moment.trace.settings().algorithm;
        // Going back uncovers older nodes, where a state can have several.
        let shares_states =
            algorithm.deepens() || algorithm == Algorithm::Bidirectional || keeps_repeats(moment);
        let nodes = moment.tally.nodes - moment.trace.root(&moment.tally);
        if before.round_start != moment.tally.round_start
            || before.step.abs_diff(moment.step) >= nodes as usize
            || (shares_states && moment.step < before.step)
        {
            return None;
        }
        let between = before.step.min(moment.step) + 1..=before.step.max(moment.step);
        Some(
            between
                .filter_map(|step| moment.trace.step(step))
                .map(|step| step.node)
                .collect(),
        )
    }

    fn find_live_nodes<T: PathTask>(
        &mut self,
        moment: &Moment<T>,
        number: impl Fn(T::State) -> usize,
    ) {
        self.live.clear();
        let current = moment.tally.current.into_iter();
        let path = current.flat_map(|id| moment.trace.lineage(id, moment.step).take(MOST_LIVE));
        let stack = if keeps_repeats(moment) {
            Vec::new()
        } else {
            moment.trace.open(moment.step, 0..MOST_LIVE)
        };
        for node in path.chain(stack) {
            self.live
                .entry(number(node.node.state))
                .or_insert((node.id, node.place));
        }
    }
}

fn keeps_repeats<T: PathTask>(moment: &Moment<T>) -> bool {
    moment.trace.settings().drop_repeats != DropRepeats::Generated
}

/// Whether the node `id` is shown in place of `other`, which is on the same state.
fn replaces<T: PathTask>(moment: &Moment<T>, id: NodeId, other: NodeId) -> bool {
    if !keeps_repeats(moment) {
        return other <= id;
    }
    // No g is negative, so their bits are in the order of their values.
    let rank = |node: Snapshot<T::State>| {
        let selected_at = node.selected_at.unwrap_or(usize::MAX);
        (selected_at, node.node.g.to_bits(), node.id)
    };
    moment.node(id).map(rank) <= moment.node(other).map(rank)
}
