//! The layout of a whole tree that is growing.
//!
//! One is made ahead for the first 32 nodes, then for 128, 512 and so on. So no node moves when
//! another appears, except for one glide each time the tree has grown fourfold. Nor is a young
//! tree spread thin to make room for a future that is thousands of boards wide.

use crate::{
    app::jobs::Computed,
    picture::tree::{Growing, tidy::Layout},
    search::NodeId,
    work::Work,
};

/// Neighbours lie one unit apart.
const PITCH: f64 = 1.0;
const FIRST_SIZE: usize = 32;
const GROWTH: usize = 4;
/// Larger layouts are made in the background.
const LARGEST_AT_ONCE: usize = 2048;
pub const MOST_DRAWN: usize = 524_288;

#[derive(Default)]
pub struct Layouts {
    /// Each round of a deepening search has a root of its own.
    root: NodeId,
    /// The number of nodes last asked for. The recording may have had fewer.
    size: usize,
    made: Option<Layout>,
    pending: Computed<Layout>,
}

impl Layouts {
    /// The layout for this step, or the last one while that is being made.
    pub fn get(&mut self, tree: &impl Growing) -> Option<&Layout> {
        let root = tree.nodes().start;
        if root != self.root {
            *self = Self {
                root,
                ..Self::default()
            };
        }
        if let Some(Ok(layout)) = self.pending.finish() {
            self.made = Some(layout);
        }

        let nodes = tree.nodes().len().min(MOST_DRAWN);
        let mut size = FIRST_SIZE;
        while size < nodes {
            size *= GROWTH;
        }
        let lacks_nodes = self.made.as_ref().map_or(0, Layout::len) < nodes;
        if nodes > 0 && !self.is_pending() && (size != self.size || lacks_nodes) {
            self.size = size;
            let parents = tree.plan(size);
            if parents.len() <= LARGEST_AT_ONCE {
                self.made = Some(Layout::of(&parents, PITCH));
            } else {
                let pitch = PITCH;
                self.pending.request(Work::LayOutTree { parents, pitch });
            }
        }
        self.made.as_ref()
    }

    pub fn is_pending(&self) -> bool {
        self.pending.work().is_some()
    }
}
