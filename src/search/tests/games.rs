//! Minimax, alpha-beta and their trace, on random trees of uneven depth.

#![expect(
    clippy::float_cmp,
    reason = "values are handed up unchanged, so they are equal or wrong"
)]

use rand::{Rng, RngExt};

use super::{recorded, seeded};
use crate::search::{
    NodeId,
    game::{
        Cut, Decision, Event, Game, Player, Rules, minimax,
        trace::{Action, GameTrace, Kind, Known},
    },
    trace::Recording,
};

/// Each node's static value and children. The root is the last.
struct Tree(Vec<(f64, Vec<usize>)>);

impl Tree {
    /// Few values, so that many are equal.
    fn grow(&mut self, depth: usize, rng: &mut impl Rng) -> usize {
        let branches = if depth == 0 || rng.random_ratio(1, 8) {
            0
        } else {
            rng.random_range(1..=3)
        };
        let children = (0..branches).map(|_| self.grow(depth - 1, rng)).collect();
        self.0.push((f64::from(rng.random_range(-3..=3)), children));
        self.0.len() - 1
    }

    fn root(&self) -> usize {
        self.0.len() - 1
    }

    fn true_value(&self, node: usize, player: Player) -> f64 {
        let (value, children) = &self.0[node];
        let values = children
            .iter()
            .map(|&child| self.true_value(child, player.opponent()));
        let best = match player {
            Player::Max => values.reduce(f64::max),
            Player::Min => values.reduce(f64::min),
        };
        best.unwrap_or(*value)
    }

    fn solve(&self, rules: Rules) -> (Decision<usize>, Vec<Event<usize>>, GameTrace<usize>) {
        let mut events = Vec::new();
        let decision = minimax(self, self.root(), rules, &mut events).unwrap();
        let trace = recorded(GameTrace::new(rules.levels), events.clone());
        (decision, events, trace)
    }
}

impl Game for Tree {
    type Position = usize;

    fn children(&self, node: usize) -> Vec<usize> {
        self.0[node].1.clone()
    }

    fn evaluate(&self, node: usize, _ply: usize) -> f64 {
        self.0[node].0
    }
}

fn cases() -> impl Iterator<Item = (Tree, Rules)> {
    (0..400).map(|seed| {
        let mut tree = Tree(Vec::new());
        tree.grow(5, &mut seeded(seed));
        let root = if seed % 2 == 0 {
            Player::Max
        } else {
            Player::Min
        };
        let rules = Rules {
            prune: seed % 5 != 0,
            cut: if seed % 3 == 0 {
                Cut::Strict
            } else {
                Cut::Equal
            },
            ..Rules::new(root, usize::MAX)
        };
        (tree, rules)
    })
}

#[test]
fn pruning_changes_neither_the_value_nor_the_first_best_move() {
    for (tree, rules) in cases() {
        let (decision, _, _) = tree.solve(rules);
        let first = rules.levels.at(0).unwrap();
        let value = tree.true_value(tree.root(), first);
        let is_best = |&child: &usize| tree.true_value(child, first.opponent()) == value;
        assert_eq!(
            (decision.value, decision.best),
            (value, tree.children(tree.root()).into_iter().find(is_best))
        );
        assert!(rules.prune || decision.visited == tree.0.len() as u64);
    }
}

#[test]
fn what_is_known_of_a_node_is_true_of_its_real_value() {
    let mut bounds = 0;
    for (tree, rules) in cases() {
        let (decision, _, trace) = tree.solve(rules);
        for (id, node) in (0..).zip(trace.nodes()) {
            let value = tree.true_value(node.position, trace.player_at(id).unwrap());
            for step in node.reached as usize..trace.steps() {
                let known = trace.known(id, step);
                let is_true = match known {
                    Known::Nothing => trace.returned(id, step).is_none(),
                    _ if node.kind == Kind::Skipped => false,
                    Known::AtLeast(bound) => value >= bound,
                    Known::AtMost(bound) => value <= bound,
                    Known::Exactly(exact) => value == exact,
                };
                assert!(is_true, "{known:?} at step {step}, but it is worth {value}");
                bounds += usize::from(matches!(known, Known::AtLeast(_) | Known::AtMost(_)));
            }
        }
        for step in [trace.steps() - 1, trace.steps(), usize::MAX] {
            assert_eq!(trace.known(0, step), Known::Exactly(decision.value));
        }
    }
    assert!(bounds > 0);
}

#[test]
fn a_returned_node_shows_the_number_that_it_handed_up() {
    for (tree, rules) in cases() {
        let (_, _, trace) = tree.solve(rules);
        for (id, node) in (0..).zip(trace.nodes()) {
            let Some(back) = node.returned else {
                continue;
            };
            let known = trace.known(id, back.step as usize);
            let is_exact = known == Known::Exactly(back.value);
            let is_bound =
                known == Known::AtLeast(back.value) || known == Known::AtMost(back.value);
            assert!(
                is_exact || (rules.prune && is_bound),
                "{known:?} for {back:?}"
            );
        }
    }
}

#[test]
fn every_step_of_a_game_trace_equals_its_replay() {
    for (tree, rules) in cases() {
        let (decision, events, trace) = tree.solve(rules);
        let mut line = Vec::new();
        for (index, event) in events.iter().enumerate() {
            let step = trace.step(index).unwrap();
            let current = trace.current(step);
            let position = |id: NodeId| trace.node(id).position;
            match event {
                Event::Enter { position, window }
                | Event::Evaluate {
                    position, window, ..
                } => {
                    line.push(*position);
                    assert_eq!(
                        (
                            trace.window(current, index),
                            trace.children(current, index).count()
                        ),
                        (*window, 0)
                    );
                }
                Event::BackUp {
                    value,
                    is_best,
                    window,
                } => {
                    assert_eq!(
                        (line.pop(), trace.window(current, index)),
                        (Some(position(step.node)), *window)
                    );
                    assert_eq!(
                        trace.best_child(current, index) == Some((step.node, *value)),
                        *is_best
                    );
                }
                Event::Cut { skipped } => {
                    let children: Vec<usize> =
                        trace.children(current, index).map(position).collect();
                    assert!(
                        children == tree.children(position(current)) && children.ends_with(skipped)
                    );
                }
                Event::Recall { .. } | Event::Round { .. } | Event::Average { .. } => {
                    panic!("plain minimax has no {event:?}")
                }
                Event::Decide => {
                    assert_eq!(step.action, Action::Decide);
                    assert_eq!(
                        [step.visited, step.leaves].map(u64::from),
                        [decision.visited, decision.leaves]
                    );
                    assert_eq!((step.visited + step.skipped) as usize, trace.nodes().len());
                }
            }
            let lineage = trace.lineage(current).map(position);
            assert!(lineage.eq(line.iter().rev().copied()));
        }
    }
}
