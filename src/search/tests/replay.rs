//! A trace, looked up at any step, against plain lists that are kept by playing the events one by
//! one.

use std::{ops::Range, slice};

use super::{Network, every_setting, recorded, seeded};
use crate::search::{
    Action, Algorithm, Event, NodeId, Settings, Ties, Weights,
    guarantee::Quality,
    trace::{Place, Recording, Snapshot, Step, Tally, Trace},
};

#[derive(Default)]
struct Replay {
    nodes: Vec<Snapshot<usize>>,
    /// In the order of their arrival, or that of the stack.
    open: Vec<NodeId>,
    closed: Vec<NodeId>,
    sequence_numbers: Vec<Option<usize>>,
    selected_in_round: usize,
    children_of_current: usize,
    tally: Tally,
}

impl Replay {
    fn play(&mut self, step: usize, event: Event<usize>, algorithm: Algorithm) {
        let Event {
            action, id, node, ..
        } = event;
        let index = id as usize;
        if index == self.nodes.len() {
            let place = if action == Action::CutOff {
                Place::CutOff
            } else {
                Place::Open
            };
            self.nodes.push(Snapshot {
                id,
                node,
                place,
                selected_at: None,
            });
            self.sequence_numbers.push(None);
        }
        self.nodes[index].node = node;
        match action {
            Action::Round => {
                self.open = vec![id];
                self.closed = Vec::new();
                self.selected_in_round = 0;
                self.tally.current = None;
                self.tally.round_start = step;
            }
            Action::Select => {
                self.open.retain(|&other| other != id);
                if algorithm.deepens() {
                    // Back up to the parent.
                    while self.closed.last().is_some_and(|&last| last != node.parent) {
                        self.closed.pop();
                    }
                }
                self.closed.push(id);
                self.nodes[index].place = Place::Closed;
                self.nodes[index].selected_at = Some(step);
                self.selected_in_round += 1;
                self.sequence_numbers[index] = Some(self.selected_in_round);
                self.tally.current = Some(id);
                self.children_of_current = 0;
            }
            Action::Expand | Action::DeadEnd => self.tally.counts.expanded += 1,
            Action::Generate if algorithm == Algorithm::Dfs || algorithm.deepens() => {
                self.open.insert(self.children_of_current, id);
                self.children_of_current += 1;
            }
            Action::Start | Action::Generate => self.open.push(id),
            Action::Reopen => {
                self.closed.retain(|&other| other != id);
                self.open.push(id);
                self.nodes[index].place = Place::Open;
                self.nodes[index].selected_at = None;
                self.sequence_numbers[index] = None;
            }
            Action::Improve | Action::Propagate if self.open.contains(&id) => {
                self.open.retain(|&other| other != id);
                self.open.push(id);
            }
            _ => {}
        }
        let counts = &mut self.tally.counts;
        counts.generated += u64::from(action.generates());
        counts.open = self.open.len() as u64;
        counts.peak_open = counts.peak_open.max(counts.open);
        self.tally.nodes = self.nodes.len() as u32;
    }

    fn snapshots(&self, ids: &[NodeId]) -> Vec<Snapshot<usize>> {
        ids.iter().map(|&id| self.nodes[id as usize]).collect()
    }

    fn open_rows(&self, settings: &Settings) -> Vec<Snapshot<usize>> {
        let mut rows = self.snapshots(&self.open);
        if settings.algorithm.is_best_first() || settings.algorithm == Algorithm::Bidirectional {
            match settings.ties {
                Ties::Deeper => rows.sort_by(|a, b| a.node.h.total_cmp(&b.node.h)),
                Ties::Oldest => {}
                Ties::Newest => rows.reverse(),
            }
            let f = |row: &Snapshot<usize>| settings.weights_in_force().f(row.node.g, row.node.h);
            rows.sort_by(|a, b| f(a).total_cmp(&f(b)));
        }
        rows
    }

    fn check(&self, trace: &Trace<usize>, step: usize) {
        let settings = trace.settings();
        assert_eq!(trace.tally(step), self.tally, "step {step} of {settings:?}");
        for (snapshot, &number) in self.nodes.iter().zip(&self.sequence_numbers) {
            assert_eq!(
                trace.node(snapshot.id, step),
                Some(*snapshot),
                "step {step} of {settings:?}"
            );
            if snapshot.id >= trace.root(&self.tally) {
                assert_eq!(trace.sequence_number(snapshot, &self.tally), number);
            }
        }
        assert_eq!(trace.node(self.tally.nodes, step), None);

        let open = self.open_rows(settings);
        let closed = self.snapshots(&self.closed);
        assert_eq!(trace.closed_len(step), closed.len());
        for rows in windows(open.len()) {
            assert_eq!(
                trace.open(step, rows.clone()),
                part(&open, rows),
                "step {step} of {settings:?}"
            );
        }
        for rows in windows(closed.len()) {
            assert_eq!(
                trace.closed(step, rows.clone()),
                part(&closed, rows),
                "step {step} of {settings:?}"
            );
        }
    }
}

fn windows(length: usize) -> [Range<usize>; 7] {
    [
        0..usize::MAX,
        0..0,
        0..1,
        1..4,
        length / 2..length / 2 + 3,
        length.saturating_sub(2)..length + 2,
        length + 1..length + 5,
    ]
}

fn part<T>(all: &[T], rows: Range<usize>) -> &[T] {
    &all[rows.start.min(all.len())..rows.end.min(all.len())]
}

/// Checks every `stride`th step, both of the finished trace and of one that ends there. Returns the
/// events.
fn check_search(network: &Network, settings: Settings, stride: usize) -> Vec<Event<usize>> {
    let (events, outcome) = network.events(&settings);
    let finished = recorded(Trace::new(settings), events.clone());
    let mut growing = Trace::new(settings);
    let mut replay = Replay::default();
    for (step, &event) in events.iter().enumerate() {
        if event.action == Action::Select {
            let first_row = finished.open(step - 1, 0..1);
            assert_eq!(
                first_row,
                slice::from_ref(&replay.nodes[event.id as usize]),
                "step {step} of {settings:?}"
            );
        }
        growing.record(event);
        replay.play(step, event, settings.algorithm);
        let expected = Step {
            action: event.action,
            node: event.id,
        };
        assert_eq!(finished.step(step), Some(expected));
        assert_eq!(finished.value(step), event.value);
        if step % stride == 0 {
            replay.check(&finished, step);
            replay.check(&growing, step);
        }
    }
    // A step beyond the end reads as the last.
    replay.check(&finished, events.len());
    replay.check(&finished, usize::MAX);
    assert_eq!(replay.tally.counts, outcome.counts);
    events
}

#[test]
fn every_step_of_a_small_search_equals_its_replay() {
    let mut actions = Vec::new();
    for seed in 0..40 {
        let quality = if seed % 2 == 0 {
            Quality::Admissible
        } else {
            Quality::Overestimates
        };
        let network = Network::random(14, 9, quality, &mut seeded(seed));
        for settings in every_setting(Weights::EVEN) {
            for event in check_search(&network, settings.limited_to(150), 1) {
                if !actions.contains(&event.action) {
                    actions.push(event.action);
                }
            }
        }
    }
    assert_eq!(
        actions.len(),
        15,
        "some kind of step was never tried: {actions:?}"
    );
}

#[test]
fn a_search_that_spans_many_blocks_and_checkpoints_equals_its_replay() {
    let mut network = Network::random(1200, 9, Quality::Overestimates, &mut seeded(1));
    // With no way in to the goals, the search goes everywhere.
    network.goals = vec![1199];
    network.edges.retain(|edge| edge.1 != 1199);
    network.edges.extend((1..20).map(|to| (0, to, 1.0)));
    for settings in every_setting(Weights::new(1.0, 1.5).unwrap()) {
        check_search(&network, settings.limited_to(4000), 257);
    }
}

#[test]
fn a_node_remembers_its_depth_and_its_first_selection() {
    for seed in 0..20 {
        let network = Network::random(14, 9, Quality::Overestimates, &mut seeded(seed));
        for settings in every_setting(Weights::EVEN) {
            let (events, outcome) = network.events(&settings.limited_to(150));
            let trace = recorded(Trace::new(settings), events.clone());
            for id in 0..trace.node_count() as NodeId {
                let made = events.iter().find(|event| event.id == id).unwrap().node;
                assert_eq!(trace.state(id), made.state);
                let depth = if made.parent == id {
                    0
                } else {
                    trace.depth(made.parent) + 1
                };
                assert_eq!(trace.depth(id), depth);
                let selects_it =
                    |event: &Event<usize>| event.id == id && event.action == Action::Select;
                assert_eq!(
                    trace.first_selection(id),
                    events.iter().position(selects_it)
                );
            }
            if settings.algorithm != Algorithm::Bidirectional
                && let Some(path) = outcome.path()
            {
                let last = events.len() - 1;
                let lineage = trace.lineage(events[last].id, last);
                let mut states: Vec<usize> = lineage.map(|snapshot| snapshot.node.state).collect();
                states.reverse();
                assert_eq!(states, path.states);
            }
        }
    }
}

#[test]
fn the_lists_are_in_the_searchs_own_order_at_every_scale() {
    for seed in 0..10 {
        let network = Network::random(14, 9, Quality::Admissible, &mut seeded(seed));
        // Powers of two keep the sums exact, which the replay's plain sorting needs.
        for exponent in [-40, -33, 28, 36] {
            let scaled = network.scaled(2.0_f64.powi(exponent));
            for settings in every_setting(Weights::EVEN) {
                check_search(&scaled, settings.limited_to(150), 1);
            }
        }
    }
}
