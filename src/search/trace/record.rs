//! Adding a step to a trace.

use super::{
    Block, CHECKPOINT_EVERY, ENTRIES_PER_BLOCK, Entry, NEVER, NodeFacts, PackedStep, Place,
    Recording, Reopening, Step, StepValue, Trace,
};
use crate::search::{Action, Event, Node, NodeId};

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
        self.tally.add(self.steps.len(), Step { action, node: id });
        self.steps.push(PackedStep { action, node: id });
        match value {
            Some(dearer) if action == Action::Generate => self.outdone.push((id, dearer as NodeId)),
            Some(value) => self.values.push(StepValue { step: now, value }),
            None => {}
        }

        match action {
            Action::Start | Action::Round | Action::Generate => {
                self.add_node(id, &node, now, Place::Open);
            }
            Action::CutOff => self.add_node(id, &node, now, Place::CutOff),
            Action::Select => {
                self.selections.push(now);
                self.leave_open(id, now);
            }
            Action::Skip | Action::Prune => self.leave_open(id, now),
            Action::Reopen => {
                self.reopenings.push(Reopening {
                    step: now,
                    undone_selection: self.left_open(id),
                });
                self.add_entry(id, &node, now, Place::Open, NEVER);
            }
            Action::Improve | Action::Correct | Action::Propagate => {
                self.change_path(id, &node, now);
            }
            Action::Succeed
            | Action::Expand
            | Action::DeadEnd
            | Action::AtLimit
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
    #[inline]
    fn add_node(&mut self, id: NodeId, node: &Node<S>, now: u32, place: Place) {
        let depth = if node.parent == id {
            0
        } else {
            self.nodes[node.parent as usize].depth + 1
        };
        self.nodes.push(NodeFacts {
            state: node.state,
            h: node.h,
            depth,
            latest_entry: NEVER,
        });
        self.add_entry(id, node, now, place, NEVER);
    }

    /// Gives a node a cheaper path, and leaves it in the list that it is in.
    fn change_path(&mut self, id: NodeId, node: &Node<S>, now: u32) {
        let left_open = self.left_open(id);
        if left_open == NEVER {
            self.leave_open(id, now);
            self.add_entry(id, node, now, Place::Open, NEVER);
        } else {
            self.add_entry(id, node, now, Place::Closed, left_open);
        }
    }

    #[inline]
    fn add_entry(&mut self, id: NodeId, node: &Node<S>, now: u32, place: Place, left_open: u32) {
        let index = self.entries.len();
        let block = index / ENTRIES_PER_BLOCK;
        if block == self.blocks.len() {
            self.blocks.push(Block::default());
            // By now the best entries of the block before last have left, so its bound says more.
            if block >= 2 {
                self.note_lowest_rank(block - 2, now);
            }
        }
        if place == Place::Open {
            self.blocks[block].still_open += 1;
        }
        let facts = &mut self.nodes[id as usize];
        self.entries.push(Entry {
            g: node.g,
            node: id,
            parent: node.parent,
            previous: facts.latest_entry,
            made: now,
            left_open,
            place,
            side: node.side,
        });
        facts.latest_entry = index as u32;
    }

    /// The step at which the node left OPEN, or [`NEVER`] if it is there.
    fn left_open(&self, id: NodeId) -> u32 {
        let index = self.nodes[id as usize].latest_entry as usize;
        self.entries[index].left_open
    }

    #[inline]
    fn leave_open(&mut self, id: NodeId, now: u32) {
        let index = self.nodes[id as usize].latest_entry as usize;
        self.entries[index].left_open = now;
        let block = &mut self.blocks[index / ENTRIES_PER_BLOCK];
        block.still_open -= 1;
        block.last_left = now;
    }
}
