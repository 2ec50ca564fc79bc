//! For problems drawn as a map: which node stands on each state at a step. It follows the step instead of starting over.

use super::Moment;
use crate::{
    lesson::PathTask,
    search::{Algorithm, NodeId, trace::Place},
};

#[derive(Default)]
pub struct Footprints {
    /// By the state's number. Where several nodes share a state, the newest.
    nodes: Vec<Option<(NodeId, Place)>>,
    /// The step and the round that it shows, if it shows any.
    shown: Option<(usize, usize)>,
}

impl Footprints {
    pub fn get(&self, number: usize) -> Option<(NodeId, Place)> {
        *self.nodes.get(number)?
    }

    /// Returns whether anything changed.
    pub fn update<T: PathTask>(
        &mut self,
        moment: &Moment<T>,
        states: usize,
        number: impl Fn(T::State) -> usize,
    ) -> bool {
        let trace = moment.trace;
        let step = moment.step;
        let round = moment.tally.round_start;
        let now = trace.step(step).map(|_| (step, round));
        let before = std::mem::replace(&mut self.shown, now);
        if before == now {
            return false;
        }
        let algorithm = trace.settings().algorithm;
        // Going back uncovers older nodes, where a state can have several.
        let can_rewind = !algorithm.deepens() && algorithm != Algorithm::Bidirectional;
        let nodes = trace.root(&moment.tally)..moment.tally.nodes;
        let near = before.filter(|&(old, old_round)| {
            old_round == round && old.abs_diff(step) < nodes.len() && (old < step || can_rewind)
        });
        if near.is_none() {
            self.nodes.clear();
            self.nodes.resize(states, None);
        }
        let mut refresh = |id: NodeId| {
            let slot = &mut self.nodes[number(trace.state(id))];
            if slot.is_none_or(|(other, _)| other <= id) {
                *slot = trace.node(id, step).map(|node| (id, node.place));
            }
        };
        match near {
            Some((old, _)) => {
                (old.min(step) + 1..=old.max(step))
                    .filter_map(|at| trace.step(at))
                    .for_each(|at| refresh(at.node));
            }
            None => nodes.for_each(refresh),
        }
        true
    }
}
