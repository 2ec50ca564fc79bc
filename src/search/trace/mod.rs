//! The record of a path search, in which any step can be looked up without replaying those before it.
//!
//! Nothing is overwritten. Each path that a node has held is an [`Entry`] stamped with the step that made it and the
//! step at which it left OPEN, so "what was this node at step k" is a short walk back through its entries.

mod lists;

use super::{Action, Counts, Event, Node, NodeId, Settings, Side, open::Rank};

/// The most steps that are recorded. A longer search goes on unrecorded.
pub const RECORDING_LIMIT: usize = 5_000_000;

/// A record that grows by one step for each event.
pub trait Recording {
    type Event;

    fn record(&mut self, event: Self::Event);

    fn steps(&self) -> usize;
}

const NEVER: u32 = u32::MAX;
const CHECKPOINT_EVERY: usize = 256;
const ENTRIES_PER_BLOCK: usize = 256;

/// Where a node is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Open,
    Closed,
    /// Beyond a deepening search's bound.
    CutOff,
}

/// What never changes about a node.
struct Identity<S> {
    state: S,
    h: f64,
    depth: u32,
    latest_entry: u32,
}

/// One path that a node has held.
// Recording spends most of its time on getting fresh memory, so here and below none is spent on padding.
#[repr(C, packed(2))]
struct Entry {
    g: f64,
    node: NodeId,
    parent: NodeId,
    /// The node's entry before this one.
    previous: u32,
    made: u32,
    /// When the node was selected or this entry was replaced. For one made in CLOSED, when the node was selected.
    left_open: u32,
    place: Place,
    side: Side,
}

/// What lets a scan of OPEN skip a run of entries.
#[derive(Clone, Copy, Default)]
struct Block {
    still_open: u32,
    /// When an entry last left OPEN.
    last_left: u32,
    /// From the step `settled` on, none of its entries in OPEN ranks below `lowest`.
    settled: u32,
    lowest: Rank,
}

#[derive(Clone, Copy)]
#[repr(C, packed)]
struct Packed<T>(T, u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    pub action: Action,
    pub node: NodeId,
}

impl From<Packed<Action>> for Step {
    fn from(Packed(action, node): Packed<Action>) -> Self {
        Self { action, node }
    }
}

/// The running totals after a step.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub counts: Counts,
    /// N, the node selected last.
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
            Action::Select => self.current = Some(step.node),
            Action::Round => (self.current, self.round_start) = (None, index),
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
    /// The step that moved it to CLOSED, if it is there.
    pub selected_at: Option<usize>,
}

pub struct Trace<S> {
    settings: Settings,
    steps: Vec<Packed<Action>>,
    identities: Vec<Identity<S>>,
    entries: Vec<Entry>,
    blocks: Vec<Block>,
    /// The steps that selected a node.
    selections: Vec<u32>,
    /// The step of each reopening, and that of the selection which it undid.
    reopenings: Vec<(u32, u32)>,
    /// Each [`Event::value`], with its step.
    values: Vec<Packed<f64>>,
    /// The tally before every 256th step.
    checkpoints: Vec<Tally>,
    tally: Tally,
}

impl<S: Copy> Recording for Trace<S> {
    type Event = Event<S>;

    #[inline]
    fn record(&mut self, event: Event<S>) {
        let Event {
            action,
            id,
            node,
            value,
        } = event;
        let now = self.steps.len() as u32;
        if self.steps.len().is_multiple_of(CHECKPOINT_EVERY) {
            self.checkpoints.push(self.tally);
        }
        let step = Step { action, node: id };
        self.tally.add(self.steps.len(), step);
        self.steps.push(Packed(action, id));
        if let Some(value) = value {
            self.values.push(Packed(value, now));
        }

        match action {
            Action::Start | Action::Round | Action::Generate | Action::CutOff => {
                let depth = self
                    .identities
                    .get(node.parent as usize)
                    .map_or(0, |parent| parent.depth + 1);
                self.identities.push(Identity {
                    state: node.state,
                    h: node.h,
                    depth,
                    latest_entry: NEVER,
                });
                self.add_entry(
                    id,
                    &node,
                    now,
                    if action == Action::CutOff {
                        Place::CutOff
                    } else {
                        Place::Open
                    },
                    NEVER,
                );
            }
            Action::Select => {
                self.selections.push(now);
                self.leave_open(id, now);
            }
            Action::Improve | Action::Reopen | Action::Correct | Action::Propagate => {
                let selected =
                    self.entries[self.identities[id as usize].latest_entry as usize].left_open;
                if selected == NEVER {
                    self.leave_open(id, now);
                    self.add_entry(id, &node, now, Place::Open, NEVER);
                } else if action == Action::Reopen {
                    self.reopenings.push((now, selected));
                    self.add_entry(id, &node, now, Place::Open, NEVER);
                } else {
                    self.add_entry(id, &node, now, Place::Closed, selected);
                }
            }
            Action::Succeed
            | Action::Expand
            | Action::DeadEnd
            | Action::Discard
            | Action::Ignore
            | Action::Meet => {}
        }
    }

    fn steps(&self) -> usize {
        self.steps.len()
    }
}

impl<S: Copy> Trace<S> {
    pub fn new(settings: Settings) -> Self {
        Self {
            settings,
            steps: Vec::new(),
            identities: Vec::new(),
            entries: Vec::new(),
            blocks: Vec::new(),
            selections: Vec::new(),
            reopenings: Vec::new(),
            values: Vec::new(),
            checkpoints: Vec::new(),
            tally: Tally::default(),
        }
    }

    #[inline]
    fn add_entry(&mut self, id: NodeId, node: &Node<S>, made: u32, place: Place, left_open: u32) {
        let index = self.entries.len();
        if index.is_multiple_of(ENTRIES_PER_BLOCK) {
            self.blocks.push(Block::default());
            // By now the best entries of the block before last have left, so its bound says more.
            if let Some(block) = self.blocks.len().checked_sub(3) {
                self.settle(block, made);
            }
        }
        self.blocks[index / ENTRIES_PER_BLOCK].still_open += u32::from(place == Place::Open);
        let previous =
            std::mem::replace(&mut self.identities[id as usize].latest_entry, index as u32);
        let Node {
            g, parent, side, ..
        } = *node;
        self.entries.push(Entry {
            g,
            node: id,
            parent,
            previous,
            made,
            left_open,
            place,
            side,
        });
    }

    #[inline]
    fn leave_open(&mut self, id: NodeId, now: u32) {
        let index = self.identities[id as usize].latest_entry as usize;
        self.entries[index].left_open = now;
        let block = &mut self.blocks[index / ENTRIES_PER_BLOCK];
        block.still_open = block.still_open - 1;
        block.last_left = now;
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn step(&self, step: usize) -> Option<Step> {
        self.steps.get(step).map(|&step| step.into())
    }

    /// The step's [`Event::value`].
    pub fn value(&self, step: usize) -> Option<f64> {
        let found = self
            .values
            .binary_search_by_key(&step, |&Packed(_, at)| at as usize)
            .ok()?;
        Some(self.values[found].0)
    }

    /// The totals after `step`, or after the last step if it lies beyond.
    pub fn tally(&self, step: usize) -> Tally {
        if step >= self.steps.len() {
            return self.tally;
        }
        let mut tally = self.checkpoints[step / CHECKPOINT_EVERY];
        for index in step - step % CHECKPOINT_EVERY..=step {
            tally.add(index, self.steps[index].into());
        }
        tally
    }

    /// The first node of the round that `tally` is in.
    pub fn root(&self, tally: &Tally) -> NodeId {
        self.step(tally.round_start).map_or(0, |step| step.node)
    }

    pub fn node_count(&self) -> usize {
        self.identities.len()
    }

    pub fn state(&self, id: NodeId) -> S {
        self.identities[id as usize].state
    }

    /// How many moves the node's first path had.
    pub fn depth(&self, id: NodeId) -> usize {
        self.identities[id as usize].depth as usize
    }

    /// The node's entries, the newest first.
    fn history(&self, id: NodeId) -> impl Iterator<Item = &Entry> {
        let latest = self
            .identities
            .get(id as usize)
            .map(|identity| &self.entries[identity.latest_entry as usize]);
        std::iter::successors(latest, |entry| self.entries.get(entry.previous as usize))
    }

    /// The node whose expansion made this one.
    pub fn first_parent(&self, id: NodeId) -> NodeId {
        self.history(id).last().map_or(id, |entry| entry.parent)
    }

    /// The step at which the node first left OPEN, if it ever did.
    pub fn first_selection(&self, id: NodeId) -> Option<usize> {
        let selected = |&step: &usize| {
            self.step(step)
                .is_some_and(|step| step.action == Action::Select)
        };
        self.history(id)
            .map(|entry| entry.left_open as usize)
            .filter(selected)
            .min()
    }

    /// The node as it stood after `step`; `None` if it had not been made.
    #[inline]
    pub fn node(&self, id: NodeId, step: usize) -> Option<Snapshot<S>> {
        let entry = self.history(id).find(|entry| entry.made as usize <= step)?;
        let Identity { state, h, .. } = self.identities[id as usize];
        let selected_at = (entry.left_open != NEVER)
            .then_some(entry.left_open as usize)
            .filter(|&left| left <= step);
        Some(Snapshot {
            id,
            node: Node {
                state,
                g: entry.g,
                h,
                parent: entry.parent,
                side: entry.side,
            },
            place: if selected_at.is_some() {
                Place::Closed
            } else {
                entry.place
            },
            selected_at,
        })
    }

    /// The node and its ancestors after `step`, back to the root.
    pub fn lineage(&self, id: NodeId, step: usize) -> impl Iterator<Item = Snapshot<S>> {
        std::iter::successors(self.node(id, step), move |child| {
            self.node(child.node.parent, step)
                .filter(|parent| parent.id != child.id)
        })
    }

    /// The sequence number, from 1 in each round, that a node got on moving to CLOSED.
    pub fn sequence_number(&self, node: &Snapshot<S>, tally: &Tally) -> Option<usize> {
        Some(
            self.selections_before(node.selected_at? + 1)
                - self.selections_before(tally.round_start),
        )
    }

    /// A step beyond the end reads as the last.
    fn clamped(&self, step: usize) -> usize {
        step.min(self.steps.len().saturating_sub(1))
    }

    fn selections_before(&self, step: usize) -> usize {
        self.selections.partition_point(|&at| (at as usize) < step)
    }

    /// The memory that the record fills.
    pub fn bytes(&self) -> usize {
        size_of_val(&*self.steps)
            + size_of_val(&*self.identities)
            + size_of_val(&*self.entries)
            + size_of_val(&*self.blocks)
            + size_of_val(&*self.selections)
            + size_of_val(&*self.reopenings)
            + size_of_val(&*self.values)
            + size_of_val(&*self.checkpoints)
    }
}
