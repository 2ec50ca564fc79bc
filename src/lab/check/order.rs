//! Whether a best-first search could have expanded boards in a given order, under any tie-break.

use std::collections::{BTreeMap, VecDeque};

use rustc_hash::{FxHashMap, FxHashSet};

use crate::{problems::puzzle::Board, search::Revisit};

/// Values of f that are closer than its inverse are ties.
const RANKS_PER_UNIT: f64 = 1e6;

/// Why a board could not have been next.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Objection {
    NeverGenerated,
    AlreadyExpanded,
    NotLowest { f: f64, lowest: f64 },
}

/// The place of the first board that could not have been next, and why.
pub fn first_objection(
    boards: &[Board],
    f: impl Fn(u32, Board) -> f64,
) -> Option<(usize, Objection)> {
    // Programs differ in this, and each is A*. The one that fits for longest is judged.
    let mut latest = replay(boards, &f, Revisit::Reopen)?;
    for revisit in [Revisit::Propagate, Revisit::Ignore] {
        let objection = replay(boards, &f, revisit)?;
        if objection.0 > latest.0 {
            latest = objection;
        }
    }
    Some(latest)
}

/// Leaves out the path, where it follows an order that stops short of the goal.
pub fn without_path(boards: &[Board], goal: Board) -> &[Board] {
    let Some(again) = boards.iter().rposition(|&board| board == boards[0]) else {
        return boards;
    };
    let (order, path) = boards.split_at(again);
    let expanded: FxHashSet<&Board> = order.iter().collect();
    let is_step = |pair: &[Board]| expanded.contains(&pair[0]) && pair[0].is_beside(pair[1]);
    if again > 0 && path.last() == Some(&goal) && path.windows(2).all(is_step) {
        order
    } else {
        boards
    }
}

#[derive(Clone, Copy)]
struct Node {
    g: u32,
    is_open: bool,
}

impl Node {
    fn open(g: u32) -> Self {
        Self { g, is_open: true }
    }
}

/// How many nodes of OPEN have each f.
#[derive(Default)]
struct Ranks(BTreeMap<i64, u32>);

impl Ranks {
    fn rank(f: f64) -> i64 {
        (f * RANKS_PER_UNIT).round() as i64
    }

    fn add(&mut self, f: f64) {
        *self.0.entry(Self::rank(f)).or_default() += 1;
    }

    fn remove(&mut self, f: f64) {
        let rank = Self::rank(f);
        match self.0.get_mut(&rank) {
            Some(count @ 2..) => *count -= 1,
            _ => _ = self.0.remove(&rank),
        }
    }

    fn lowest_below(&self, f: f64) -> Option<f64> {
        let (&lowest, _) = self.0.range(..Self::rank(f)).next()?;
        Some(lowest as f64 / RANKS_PER_UNIT)
    }
}

fn replay(
    boards: &[Board],
    f: &impl Fn(u32, Board) -> f64,
    revisit: Revisit,
) -> Option<(usize, Objection)> {
    let start = *boards.first()?;
    let mut nodes = FxHashMap::default();
    nodes.insert(start, Node::open(0));
    let mut ranks = Ranks::default();
    ranks.add(f(0, start));

    for (place, &board) in boards.iter().enumerate() {
        let Some(node) = nodes.get_mut(&board) else {
            return Some((place, Objection::NeverGenerated));
        };
        if !node.is_open {
            return Some((place, Objection::AlreadyExpanded));
        }
        let own_f = f(node.g, board);
        if let Some(lowest) = ranks.lowest_below(own_f) {
            return Some((place, Objection::NotLowest { f: own_f, lowest }));
        }
        node.is_open = false;
        ranks.remove(own_f);

        let mut parents = VecDeque::from([board]);
        while let Some(parent) = parents.pop_front() {
            let g = nodes[&parent].g + 1;
            parent.for_each_slide(|next| {
                match (nodes.get_mut(&next), revisit) {
                    (Some(old), _) if old.g <= g => return,
                    (Some(old), _) if old.is_open => ranks.remove(f(old.g, next)),
                    (Some(_), Revisit::Ignore) => return,
                    (Some(old), Revisit::Propagate) => {
                        old.g = g;
                        return parents.push_back(next);
                    }
                    (Some(_), Revisit::Reopen) | (None, _) => {}
                }
                nodes.insert(next, Node::open(g));
                ranks.add(f(g, next));
            });
        }
    }
    None
}
