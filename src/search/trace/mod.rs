//! The record of a path search, in which any step can be looked up without replaying those before
//! it.
//!
//! Nothing is overwritten. Each path that a node has held is an [`Entry`] stamped with the step
//! that made it and the step at which it left OPEN, so "what was this node at step k" is a short
//! walk back through its entries.

mod closed;
mod open;
mod paths;
mod reached;
mod record;

use super::{Action, Counts, DropRepeats, GoalTest, Node, NodeId, Settings, Side, rank::Rank};

/// At most this many steps are recorded, and a longer search goes on unrecorded. The limit is lower
/// with 32-bit addresses, as in a browser.
pub const RECORDING_LIMIT: usize = if usize::BITS > 32 {
    5_000_000
} else {
    1_000_000
};

/// A record that grows by one step for each event.
pub trait Recording {
    type Event;

    fn record(&mut self, event: Self::Event);

    fn steps(&self) -> usize;
}

/// This value stands for a step that has not come, or for an entry that does not exist.
const NEVER: u32 = u32::MAX;
const CHECKPOINT_EVERY: usize = 256;
const ENTRIES_PER_BLOCK: usize = 256;

/// Where a node is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Open,
    Closed,
    /// The node is on neither list: past a deepening search's bound, dropped as it left OPEN, or
    /// out of the beam.
    CutOff,
}

/// What never changes about a node.
struct NodeFacts<S> {
    state: S,
    h: f64,
    depth: u32,
    latest_entry: u32,
}

/// One path that a node has held.
// Recording spends most of its time on getting fresh memory, so here and below none is spent on
// padding.
#[repr(C, packed(2))]
struct Entry {
    g: f64,
    node: NodeId,
    parent: NodeId,
    /// The node's entry before this one.
    previous: u32,
    made: u32,
    /// This is the step at which the node was selected or this entry was replaced. For an entry
    /// made in CLOSED, it is the step at which the node was selected.
    left_open: u32,
    place: Place,
    side: Side,
}

/// A block sums up a run of entries, so that a scan of OPEN can skip them.
#[derive(Clone, Copy, Default)]
struct Block {
    still_open: u32,
    /// This is the latest step at which one of the block's entries left OPEN.
    last_left: u32,
    /// From this step on, none of the block's entries in OPEN ranks below `lowest`.
    lowest_since: u32,
    lowest: Rank,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    pub action: Action,
    pub node: NodeId,
}

/// A [`Step`] in five bytes instead of eight.
#[derive(Clone, Copy)]
#[repr(C, packed)]
struct PackedStep {
    action: Action,
    node: NodeId,
}

impl From<PackedStep> for Step {
    fn from(PackedStep { action, node }: PackedStep) -> Self {
        Self { action, node }
    }
}

/// The value that the event of one step carried.
#[derive(Clone, Copy)]
#[repr(C, packed)]
struct StepValue {
    step: u32,
    value: f64,
}

/// A node's return from CLOSED to OPEN.
struct Reopening {
    step: u32,
    /// The step that had moved the node to CLOSED.
    undone_selection: u32,
}

/// The running totals after a step.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub counts: Counts,
    /// N, the node that left OPEN last.
    pub current: Option<NodeId>,
    /// The step at which this round began. Searches that do not deepen have one round.
    pub round_start: usize,
    /// The nodes made so far, in all rounds.
    pub nodes: u32,
}

impl Tally {
    fn add(&mut self, index: usize, step: Step) {
        self.counts.add(step.action);
        self.nodes = self.nodes.max(step.node + 1);
        match step.action {
            Action::Select | Action::Skip => self.current = Some(step.node),
            Action::Round => {
                self.current = None;
                self.round_start = index;
            }
            _ => {}
        }
    }
}

/// A node as it stood after some step.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Snapshot<S> {
    pub id: NodeId,
    pub node: Node<S>,
    pub place: Place,
    /// This is the step that moved the node to CLOSED, if it is there.
    pub selected_at: Option<usize>,
}

pub struct Trace<S> {
    settings: Settings,
    name_order: Box<dyn Fn(S) -> u32 + Send + Sync>,
    steps: Vec<PackedStep>,
    nodes: Vec<NodeFacts<S>>,
    entries: Vec<Entry>,
    blocks: Vec<Block>,
    /// The steps that selected a node.
    selections: Vec<u32>,
    reopenings: Vec<Reopening>,
    /// Each node that was made on a state with a dearer node, and that one.
    outdone: Vec<(NodeId, NodeId)>,
    values: Vec<StepValue>,
    /// The tally before every 256th step.
    checkpoints: Vec<Tally>,
    tally: Tally,
}

impl<S: Copy> Trace<S> {
    pub fn new(settings: Settings) -> Self {
        Self {
            settings: settings.in_force(),
            name_order: Box::new(|_| 0),
            steps: Vec::new(),
            nodes: Vec::new(),
            entries: Vec::new(),
            blocks: Vec::new(),
            selections: Vec::new(),
            reopenings: Vec::new(),
            outdone: Vec::new(),
            values: Vec::new(),
            checkpoints: Vec::new(),
            tally: Tally::default(),
        }
    }

    /// Sets the order for breaking ties by name. It must agree with the problem's own order.
    #[must_use]
    pub fn with_name_order(mut self, order: impl Fn(S) -> u32 + Send + Sync + 'static) -> Self {
        self.name_order = Box::new(order);
        self
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn step(&self, step: usize) -> Option<Step> {
        self.steps.get(step).map(|&step| step.into())
    }

    /// The value that the step's event carried, if any.
    pub fn value(&self, step: usize) -> Option<f64> {
        let found = self
            .values
            .binary_search_by_key(&step, |stored| stored.step as usize)
            .ok()?;
        Some(self.values[found].value)
    }

    /// The totals after `step`, or after the last step if it lies beyond.
    pub fn tally(&self, step: usize) -> Tally {
        if step >= self.steps.len() {
            return self.tally;
        }
        let checkpoint = step / CHECKPOINT_EVERY;
        let mut tally = self.checkpoints[checkpoint];
        for index in checkpoint * CHECKPOINT_EVERY..=step {
            tally.add(index, self.steps[index].into());
        }
        tally
    }

    /// The first node of the round that `tally` is in.
    pub fn root(&self, tally: &Tally) -> NodeId {
        self.step(tally.round_start).map_or(0, |step| step.node)
    }

    pub fn node_count(&self) -> usize {
        self.nodes.len()
    }

    pub fn state(&self, id: NodeId) -> S {
        self.nodes[id as usize].state
    }

    /// How many moves the node's first path had.
    pub fn depth(&self, id: NodeId) -> usize {
        self.nodes[id as usize].depth as usize
    }

    /// The node's entries, the newest first.
    fn history(&self, id: NodeId) -> impl Iterator<Item = &Entry> {
        let facts = self.nodes.get(id as usize);
        let latest = facts.map(|facts| &self.entries[facts.latest_entry as usize]);
        std::iter::successors(latest, |entry| self.entries.get(entry.previous as usize))
    }

    /// The step at which the node first left OPEN, if it ever did.
    pub fn first_selection(&self, id: NodeId) -> Option<usize> {
        let departures = self.history(id).map(|entry| entry.left_open);
        // An entry also leaves OPEN when a cheaper one replaces it.
        let selections = departures.filter(|step| self.selections.binary_search(step).is_ok());
        selections.min().map(|step| step as usize)
    }

    /// The node as it stood after `step`; `None` if it had not been made.
    #[inline]
    pub fn node(&self, id: NodeId, step: usize) -> Option<Snapshot<S>> {
        let entry = self.history(id).find(|entry| entry.made as usize <= step)?;
        let facts = &self.nodes[id as usize];
        let node = Node {
            state: facts.state,
            g: entry.g,
            h: facts.h,
            parent: entry.parent,
            side: entry.side,
        };
        let mut snapshot = Snapshot {
            id,
            node,
            place: entry.place,
            selected_at: None,
        };
        let left_open = entry.left_open as usize;
        if entry.left_open == NEVER || left_open > step {
            return Some(snapshot);
        }
        if self.skips_at(left_open) {
            snapshot.place = Place::CutOff;
        } else {
            snapshot.place = Place::Closed;
            snapshot.selected_at = Some(left_open);
        }
        Some(snapshot)
    }

    #[inline]
    fn skips_at(&self, step: usize) -> bool {
        let can_skip =
            self.settings.drop_repeats == DropRepeats::Expanded || self.settings.width.is_some();
        can_skip && matches!(self.steps[step].action, Action::Skip | Action::Prune)
    }

    /// Whether this step takes a goal that was tested as it was generated.
    pub fn takes_early_goal(&self, step: usize) -> bool {
        let action = |step| self.step(step).map(|step| step.action);
        self.settings.goal_test == GoalTest::Early
            && action(step) == Some(Action::Select)
            && action(step + 1) == Some(Action::Succeed)
    }

    /// The node and its ancestors after `step`, back to the root.
    pub fn lineage(&self, id: NodeId, step: usize) -> impl Iterator<Item = Snapshot<S>> {
        std::iter::successors(self.node(id, step), move |child| {
            if child.node.parent == child.id {
                None
            } else {
                self.node(child.node.parent, step)
            }
        })
    }

    /// The sequence number, from 1 in each round, that a node got on moving to CLOSED.
    pub fn sequence_number(&self, node: &Snapshot<S>, tally: &Tally) -> Option<usize> {
        let in_all_rounds = self.selections_before(node.selected_at? + 1);
        let in_earlier_rounds = self.selections_before(tally.round_start);
        Some(in_all_rounds - in_earlier_rounds)
    }

    /// Limits `step` to the record: a step beyond the end reads as the last.
    fn clamped(&self, step: usize) -> usize {
        step.min(self.steps.len().saturating_sub(1))
    }

    fn selections_before(&self, step: usize) -> usize {
        self.selections.partition_point(|&at| (at as usize) < step)
    }

    /// The memory that the record fills.
    pub fn bytes(&self) -> usize {
        size_of_val(self.steps.as_slice())
            + size_of_val(self.nodes.as_slice())
            + size_of_val(self.entries.as_slice())
            + size_of_val(self.blocks.as_slice())
            + size_of_val(self.selections.as_slice())
            + size_of_val(self.reopenings.as_slice())
            + size_of_val(self.outdone.as_slice())
            + size_of_val(self.values.as_slice())
            + size_of_val(self.checkpoints.as_slice())
    }
}
