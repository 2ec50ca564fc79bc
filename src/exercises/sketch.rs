//! A small graph that is drawn at random, in columns from the start to the goal.

use std::{fmt::Write, ops::RangeInclusive};

use rand::{Rng, RngExt, seq::SliceRandom};

const MIDDLE_NAMES: [char; 8] = ['A', 'B', 'C', 'D', 'E', 'F', 'H', 'J'];

const COSTS: RangeInclusive<u32> = 1..=9;

/// Of an edge between neighbours in a column.
const UPRIGHT_CHANCE: f64 = 0.6;

/// Of leaving out an edge between two columns.
const GAP_CHANCE: f64 = 0.25;

/// From column to column, and the height of a column.
const COLUMN_GAP: usize = 3;

const HEIGHT: usize = 4;

struct Node {
    name: char,
    at: [usize; 2],
    h: u32,
}

struct Arrow {
    from: usize,
    to: usize,
    cost: u32,
}

/// A graph before it is written down. The start is its first node, and the goal its last.
pub struct Sketch {
    nodes: Vec<Node>,
    arrows: Vec<Arrow>,
}

impl Sketch {
    pub fn new(columns: &[usize], rng: &mut impl Rng) -> Self {
        // In the order of the columns, the names would spell out breadth-first search.
        let mut names = MIDDLE_NAMES[..columns.iter().sum::<usize>() - 2].to_vec();
        names.shuffle(rng);
        names.insert(0, 'S');
        names.push('G');

        let mut sketch = Self {
            nodes: Vec::new(),
            arrows: Vec::new(),
        };
        let mut previous = Vec::new();
        for (place, &size) in columns.iter().enumerate() {
            let mut column = Vec::new();
            for row in 0..size {
                let node = sketch.nodes.len();
                let y = if size == 1 {
                    HEIGHT / 2
                } else {
                    row * HEIGHT / (size - 1)
                };
                sketch.nodes.push(Node {
                    name: names[node],
                    at: [place * COLUMN_GAP, y],
                    h: 0,
                });
                column.push(node);
            }
            sketch.join_within(&column, rng);
            if place > 0 {
                sketch.join_across(&previous, &column, rng);
            }
            previous = column;
        }
        sketch
    }

    fn join(&mut self, from: usize, to: usize, rng: &mut impl Rng) {
        let cost = rng.random_range(COSTS);
        self.arrows.push(Arrow { from, to, cost });
    }

    fn join_within(&mut self, column: &[usize], rng: &mut impl Rng) {
        for pair in column.windows(2) {
            if rng.random_bool(UPRIGHT_CHANCE) {
                let from = rng.random_range(0..2);
                self.join(pair[from], pair[1 - from], rng);
            }
        }
    }

    /// Goes down both columns like a shoelace, so that every node gets an edge.
    fn join_across(&mut self, mut left: &[usize], mut right: &[usize], rng: &mut impl Rng) {
        loop {
            self.join(left[0], right[0], rng);
            match (left.len(), right.len()) {
                (1, 1) => return,
                (1, _) => right = &right[1..],
                (_, 1) => left = &left[1..],
                _ if rng.random_bool(GAP_CHANCE) => {
                    left = &left[1..];
                    right = &right[1..];
                }
                _ if rng.random() => left = &left[1..],
                _ => right = &right[1..],
            }
        }
    }

    /// Lowers each h until it falls by no more than an edge costs.
    fn make_consistent(&mut self) {
        for _ in 0..self.nodes.len() {
            for arrow in &self.arrows {
                let through = arrow.cost + self.nodes[arrow.to].h;
                let h = &mut self.nodes[arrow.from].h;
                *h = through.min(*h);
            }
        }
    }

    /// The highest consistent h is the true cost.
    fn estimate_exactly(&mut self) {
        let too_high = self.arrows.iter().map(|arrow| arrow.cost).sum();
        for node in self.all_but_the_goal() {
            node.h = too_high;
        }
        self.make_consistent();
    }

    pub fn estimate_consistently(&mut self, rng: &mut impl Rng) {
        self.estimate_exactly();
        for node in self.all_but_the_goal() {
            node.h = rng.random_range(node.h.div_ceil(3)..=node.h);
        }
        self.make_consistent();
    }

    /// Each h is exact or else far too low, and so admissible but seldom consistent.
    pub fn estimate_unevenly(&mut self, rng: &mut impl Rng) {
        self.estimate_exactly();
        for node in self.all_but_the_goal() {
            if rng.random() {
                node.h = rng.random_range(1..=node.h.div_ceil(3));
            }
        }
    }

    fn all_but_the_goal(&mut self) -> impl Iterator<Item = &mut Node> {
        self.nodes.iter_mut().rev().skip(1)
    }

    /// Each node's successors come in the order of the alphabet.
    pub fn text(&self) -> String {
        let name = |node: usize| self.nodes[node].name;
        let mut arrows: Vec<&Arrow> = self.arrows.iter().collect();
        arrows.sort_by_key(|arrow| (arrow.from, name(arrow.to)));

        let mut text = String::from("start S\ngoal G\n");
        for &Arrow { from, to, cost } in arrows {
            _ = writeln!(text, "{} -> {} {cost}", name(from), name(to));
        }
        for Node {
            name,
            at: [x, y],
            h,
        } in &self.nodes
        {
            _ = writeln!(text, "h {name} {h}\nat {name} {x} {y}");
        }
        text
    }
}
