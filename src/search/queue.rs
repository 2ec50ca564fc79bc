//! A priority queue: a binary heap, with two shortcuts that spare the heap work.
//!
//! It hands out its items in the same order as a plain heap would, so A* can be understood without
//! reading further. The shortcuts suit the way that A* uses a queue:
//!
//! - It often takes next what it has just added. So the least item waits in `front`, outside the
//!   heap. Without this, A* takes 10% to 14% longer on puzzles and mazes.
//! - Most items wait long, and many go stale or never leave. So those above `threshold` lie
//!   unsorted in `later` until the heap runs out. Without this, A* takes 15% to 27% longer on
//!   mazes.
//!
//! At all times, `front` ≤ every item in `heap` ≤ `threshold` ≤ every item in `later`.

use std::{cmp::Reverse, collections::BinaryHeap};

use super::{directory::INITIAL_CAPACITY, rank::Rank};

/// A refill moves one in this many of the later items. As that share is fixed, so is the number of
/// items looked at for each one moved.
const REFILL_ONE_IN: usize = 4;

pub(super) struct Queue {
    front: Option<Rank>,
    /// The items are wrapped in `Reverse`, because Rust's heap has its greatest item on top.
    heap: BinaryHeap<Reverse<Rank>>,
    threshold: Rank,
    later: Vec<Rank>,
}

impl Queue {
    pub fn new() -> Self {
        Self {
            front: None,
            heap: BinaryHeap::new(),
            threshold: Rank::LOWEST,
            later: Vec::with_capacity(INITIAL_CAPACITY),
        }
    }

    #[inline]
    pub fn push(&mut self, item: Rank) {
        if item > self.threshold {
            self.later.push(item);
        } else if let Some(front) = self.front {
            self.front = Some(item.min(front));
            self.heap.push(Reverse(item.max(front)));
        } else if let Some(&Reverse(least)) = self.heap.peek()
            && least < item
        {
            self.heap.push(Reverse(item));
        } else {
            self.front = Some(item);
        }
    }

    /// Takes out the least item that is live, and drops the stale ones before it.
    #[inline]
    pub fn pop(&mut self, is_live: impl Fn(Rank) -> bool) -> Option<Rank> {
        if let Some(item) = self.front.take()
            && is_live(item)
        {
            return Some(item);
        }
        loop {
            if self.heap.is_empty() {
                self.later.retain(|&item| is_live(item));
                self.refill_heap();
            }
            let Reverse(item) = self.heap.pop()?;
            if is_live(item) {
                return Some(item);
            }
        }
    }

    /// Moves the least of the later items into the heap.
    fn refill_heap(&mut self) {
        if self.later.is_empty() {
            return;
        }
        let moving = self.later.len().div_ceil(REFILL_ONE_IN);
        let staying = self.later.len() - moving;
        // This gathers the least items at the end, without sorting either part.
        self.later
            .select_nth_unstable_by_key(staying, |&item| Reverse(item));
        self.threshold = self.later[staying];
        self.heap.extend(self.later.drain(staying..).map(Reverse));
    }
}
