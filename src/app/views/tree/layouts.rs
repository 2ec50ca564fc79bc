//! The layouts of a growing tree.
//!
//! One is made ahead for the first 32 nodes, then for 128, 512 and so on. So no node moves when
//! another appears, except for one glide each time the tree has grown fourfold. Nor is a young
//! tree spread thin to make room for a future that is thousands of boards wide.

use std::{collections::BTreeMap, sync::Arc};

use super::source::Source;
use crate::{app::jobs::Computed, picture::tree_layout::Layout, search::NodeId, work::Work};

/// Leaves room for a badge between two boxes.
const PITCH: f64 = 1.16;
const FIRST_SIZE: usize = 32;
const GROWTH: usize = 4;
/// Larger layouts are made in the background.
const LARGEST_AT_ONCE: usize = 2048;
pub const MOST_DRAWN: usize = 524_288;

#[derive(Default)]
pub struct Layouts {
    /// Each round of a deepening search has a root of its own.
    root: NodeId,
    /// By the number of nodes that each was made for.
    made: BTreeMap<usize, Arc<Layout>>,
    pending: Computed<Layout>,
    pending_size: usize,
}

impl Layouts {
    /// Returns whether a layout is being made.
    pub fn poll(&mut self) -> bool {
        self.pending.poll();
        if let Some(layout) = self.pending.take() {
            self.keep(self.pending_size, layout);
        }
        self.pending.is_running()
    }

    /// The layout for this step, or a smaller one while that is being made.
    pub fn get(&mut self, source: &impl Source) -> Option<Arc<Layout>> {
        let root = source.nodes().start;
        if root != self.root {
            *self = Self {
                root,
                ..Self::default()
            };
        }
        let mut size = FIRST_SIZE;
        while size < source.nodes().len().min(MOST_DRAWN) {
            size *= GROWTH;
        }
        let size = size.min(source.recorded_nodes().saturating_sub(root as usize));
        if size == 0 {
            return None;
        }

        if !self.made.contains_key(&size) {
            if size <= LARGEST_AT_ONCE {
                self.keep(size, Layout::of(&parents(source, size), PITCH));
            } else if self.pending.work().is_none() {
                self.pending_size = size;
                self.pending.request(Work::LayOutTree {
                    parents: parents(source, size),
                    pitch: PITCH,
                });
            }
        }
        let (_, largest) = self.made.range(..=size).next_back()?;
        Some(largest.clone())
    }

    pub fn is_pending(&self) -> bool {
        self.pending.work().is_some()
    }

    fn keep(&mut self, size: usize, layout: Layout) {
        // Any other size was all that had been recorded at the time.
        self.made.retain(|size, _| size.is_power_of_two());
        self.made.insert(size, Arc::new(layout));
    }
}

/// Those of the round's first `size` nodes, numbered from its root.
fn parents(source: &impl Source, size: usize) -> Vec<u32> {
    let root = source.nodes().start;
    let mut parents = Vec::new();
    for (id, parent) in (root..).zip(source.first_parents()).take(size) {
        let is_next_root = parent == id && id != root;
        if is_next_root {
            break;
        }
        parents.push(parent - root);
    }
    parents
}
