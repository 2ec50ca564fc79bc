//! How many nodes hang from each node of a path search, at a step.
//!
//! A step that is near the last one is reached by moving the few nodes that differ.

use std::ops::Range;

use crate::search::{NodeId, trace::Trace};

#[derive(Default)]
pub struct Subtrees {
    /// The step that it stands at, if any.
    step: Option<usize>,
    root: NodeId,
    /// Nodes go by their place from the root. One that is not there, or is a root, has no parent.
    parents: Vec<Option<u32>>,
    sizes: Vec<u32>,
}

impl Subtrees {
    pub fn size(&self, id: NodeId) -> usize {
        self.sizes
            .get((id - self.root) as usize)
            .map_or(0, |&size| size as usize)
    }

    /// `nodes` are those that `step` has, and `depth` is about how deep they lie.
    pub fn go_to<S: Copy>(
        &mut self,
        trace: &Trace<S>,
        step: usize,
        nodes: Range<NodeId>,
        depth: usize,
    ) {
        match self.step {
            Some(before)
                if self.root == nodes.start
                    && before.abs_diff(step) * (depth + 1) <= nodes.len() =>
            {
                let length = self.sizes.len().max(nodes.len());
                self.parents.resize(length, None);
                self.sizes.resize(length, 0);
                for later in before + 1..=step {
                    self.follow(trace, later, later);
                }
                for undone in (step + 1..=before).rev() {
                    self.follow(trace, undone, undone - 1);
                }
            }
            _ => self.count_anew(trace, step, nodes),
        }
        self.step = Some(step);
    }

    fn parent_at<S: Copy>(&self, trace: &Trace<S>, id: NodeId, step: usize) -> Option<u32> {
        let parent = trace.node(id, step)?.node.parent;
        if parent == id {
            None
        } else {
            Some(parent - self.root)
        }
    }

    /// Puts the node that step `about` touches where it is at `step`.
    fn follow<S: Copy>(&mut self, trace: &Trace<S>, about: usize, step: usize) {
        let Some(id) = trace.step(about).map(|touching| touching.node) else {
            return;
        };
        let place = (id - self.root) as usize;
        let parent = self.parent_at(trace, id, step);
        if parent == self.parents[place] {
            return;
        }
        let size = self.sizes[place].max(1);
        self.for_ancestors(place, |total| *total -= size);
        self.parents[place] = parent;
        self.sizes[place] = if parent.is_some() { size } else { 0 };
        self.for_ancestors(place, |total| *total += size);
    }

    fn for_ancestors(&mut self, place: usize, change: impl Fn(&mut u32)) {
        let mut ancestor = self.parents[place];
        while let Some(at) = ancestor {
            change(&mut self.sizes[at as usize]);
            ancestor = self.parents[at as usize];
        }
    }

    /// From the leaves up. A parent can be younger than its child, so each waits for all of those.
    fn count_anew<S: Copy>(&mut self, trace: &Trace<S>, step: usize, nodes: Range<NodeId>) {
        self.root = nodes.start;
        self.parents = nodes
            .clone()
            .map(|id| self.parent_at(trace, id, step))
            .collect();
        self.sizes = vec![1; nodes.len()];
        let mut waiting_for = vec![0_u32; nodes.len()];
        for &parent in self.parents.iter().flatten() {
            waiting_for[parent as usize] += 1;
        }
        let mut ready: Vec<u32> = (0..nodes.len() as u32)
            .filter(|&at| waiting_for[at as usize] == 0)
            .collect();
        while let Some(at) = ready.pop() {
            let Some(parent) = self.parents[at as usize] else {
                continue;
            };
            self.sizes[parent as usize] += self.sizes[at as usize];
            waiting_for[parent as usize] -= 1;
            if waiting_for[parent as usize] == 0 {
                ready.push(parent);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::*;
    use crate::{
        search::{Revisit, Settings, trace::Recording},
        setup::{Method, PathTask, PuzzleTask, seeded},
    };

    #[test]
    fn moving_to_a_step_gives_what_counting_there_does() {
        let task = PuzzleTask::new("724506831".parse().unwrap(), "012345678".parse().unwrap());
        let mut rng = seeded(3);
        for revisit in [Revisit::Reopen, Revisit::Propagate] {
            // It is inconsistent, so nodes change their parents.
            let heuristic = "sum(3 * dx)".parse().unwrap();
            let method = Method {
                settings: Settings {
                    revisit,
                    ..Settings::default()
                },
                heuristic,
            };
            let mut events = Vec::new();
            task.solve(&method, &mut events).unwrap();
            let mut trace = Trace::new(method.settings);
            for event in events {
                trace.record(event);
            }

            let mut moved = Subtrees::default();
            let mut step = trace.steps() / 2;
            for _ in 0..60 {
                step = (step + rng.random_range(0..60) - 25).min(trace.steps() - 1);
                let nodes = 0..trace.tally(step).nodes;
                moved.go_to(&trace, step, nodes.clone(), 0);
                let mut counted = Subtrees::default();
                counted.go_to(&trace, step, nodes.clone(), 0);
                assert_eq!(moved.size(0), nodes.len());
                assert!(
                    nodes
                        .into_iter()
                        .all(|id| moved.size(id) == counted.size(id))
                );
            }
        }
    }
}
