//! Each step's sentence, and the line of pseudocode that it lights.

use std::sync::Arc;

use strum::VariantArray;

use crate::{
    language::{
        Language::{self, Chinese, English},
        captions::{GameNaming, Naming, game_step, path_step, queens_step},
        numbers::number,
        pseudocode::{self, Listing, Moment},
    },
    lesson::{GraphTask, Method, PathTask, QueensMethod, QueensSetup, TreeSetup, Wanted},
    problems::{
        graph::{Graph, Vertex, examples::Example},
        queens::{Placement, trace::QueensTrace},
    },
    search::{
        Action, Algorithm, Revisit, Settings,
        game::{Player, trace::GameTrace},
        trace::{Recording, Trace},
    },
};

struct Names<'a>(&'a Graph);

impl Naming<Vertex> for Names<'_> {
    fn name(&self, _: Language, vertex: Vertex) -> String {
        self.0.name(vertex).into()
    }
}

struct Nodes;

impl GameNaming<usize> for Nodes {
    fn value(&self, value: f64) -> String {
        number(value)
    }

    fn play(&self, _: Language, _: Player, _: usize, child: usize) -> String {
        format!("node {child}")
    }

    fn evaluation(&self, _: Language, _: usize, value: f64) -> String {
        format!("e = {value}")
    }
}

fn recorded<R: Recording>(mut trace: R, search: impl FnOnce(&mut Vec<R::Event>)) -> R {
    let mut events = Vec::new();
    search(&mut events);
    for event in events {
        trace.record(event);
    }
    trace
}

fn lit(listing: &Listing) -> String {
    listing.lines[listing.active.unwrap()].text.clone()
}

/// The action, the caption and the lit line of every step.
fn told(l: Language, example: Example, settings: Settings) -> Vec<(Action, String, String)> {
    let task = GraphTask {
        graph: Arc::new(example.graph()),
        by_depth: false,
    };
    let trace = recorded(Trace::new(settings), |events| {
        task.solve(
            &Method {
                settings,
                heuristic: (),
            },
            events,
        )
        .unwrap();
    });
    let tell = |step| {
        let action = trace.step(step).unwrap().action;
        let line = lit(&pseudocode::path_search(
            l,
            &settings,
            Moment::Doing(action),
        ));
        (
            action,
            path_step(l, &trace, step, &Names(&task.graph)).unwrap(),
            line,
        )
    };
    (0..trace.steps()).map(tell).collect()
}

fn assert_first(steps: &[(Action, String, String)], action: Action, caption: &str, line: &str) {
    let (_, told, lit) = steps.iter().find(|step| step.0 == action).unwrap();
    assert!(
        told.contains(caption) && lit.contains(line),
        "{told}\n{lit}"
    );
}

#[test]
fn a_star_says_what_it_did_with_its_numbers() {
    let steps = told(English, Example::LateShortcut, Settings::default());
    for (action, caption, line) in [
        (
            Action::Start,
            "The start, S, goes into OPEN with f = 0 + 0 = 0.",
            "Put the start",
        ),
        (
            Action::Select,
            "moves to CLOSED as node 1.",
            "Move the lowest f",
        ),
        (
            Action::Generate,
            "S leads to A: this state is new, so it joins OPEN with f = 1 + 8 = 9.",
            "new: add",
        ),
        (
            Action::Discard,
            "B leads to C: it is in OPEN with g = 5, and 6 is no cheaper",
            "no cheaper",
        ),
        (
            Action::Reopen,
            "A leads to B more cheaply, 2 against 4",
            "reopen it",
        ),
        (
            Action::Improve,
            "C leads to G more cheaply, 9 against 10",
            "in OPEN: repoint",
        ),
        (Action::Succeed, "G is the goal", "succeed"),
    ] {
        assert_first(&steps, action, caption, line);
    }
    let steps = told(Chinese, Example::LateShortcut, Settings::default());
    assert_first(
        &steps,
        Action::Reopen,
        "由 A 到达 B，代价 2 小于原来的 4",
        "放回 OPEN",
    );
}

#[test]
fn the_pseudocode_is_true_to_the_revisit_policy() {
    let steps = |revisit| {
        told(
            English,
            Example::LateShortcut,
            Settings {
                revisit,
                ..Settings::default()
            },
        )
    };
    assert_first(
        &steps(Revisit::Propagate),
        Action::Correct,
        "2 against 4",
        "its descendants",
    );
    assert_first(
        &steps(Revisit::Propagate),
        Action::Propagate,
        "from B to C, whose g falls from 5 to 4",
        "descendants",
    );
    assert_first(
        &steps(Revisit::Ignore),
        Action::Ignore,
        "2 against 4, but it is in CLOSED",
        "in closedset: skip",
    );
}

#[test]
fn the_other_algorithms_speak_of_their_own_lists_and_bounds() {
    let steps = |algorithm| told(English, Example::Romania, Settings::of(algorithm));
    assert_first(
        &steps(Algorithm::Bfs),
        Action::Generate,
        "the back of OPEN",
        "at the back",
    );
    assert_first(
        &steps(Algorithm::Dfs),
        Action::Generate,
        "ahead of the older",
        "at the front",
    );
    assert_first(
        &steps(Algorithm::Iddfs),
        Action::CutOff,
        "depth 1 is over the bound 0",
        "depth over the bound",
    );
    assert_first(
        &steps(Algorithm::IdaStar),
        Action::CutOff,
        "75 + 374 = 449 is over the bound 366",
        "f over the bound",
    );
    assert_first(
        &steps(Algorithm::Bidirectional),
        Action::Succeed,
        "at cost 418.",
        "succeed",
    );
}

#[test]
fn every_step_of_every_path_search_is_a_whole_sentence() {
    for &algorithm in Algorithm::GENERAL.iter().chain(&[Algorithm::Bidirectional]) {
        for (&example, &revisit) in Example::VARIANTS
            .iter()
            .flat_map(|example| std::iter::repeat(example).zip(Revisit::VARIANTS))
        {
            for (l, stop) in [(English, '.'), (Chinese, '。')] {
                for (_, caption, _) in told(
                    l,
                    example,
                    Settings {
                        revisit,
                        ..Settings::of(algorithm)
                    },
                ) {
                    let has_gap = ["{", "  ", " ,", " .", " ，", " 。"]
                        .iter()
                        .any(|gap| caption.contains(gap));
                    assert!(caption.ends_with(stop) && !has_gap, "{caption}");
                }
            }
        }
    }
}

#[test]
fn alpha_beta_gives_the_reason_for_a_cut() {
    let setup = TreeSetup::default();
    let trace = recorded(GameTrace::new(setup.root), |events| {
        _ = setup.solve(events).unwrap()
    });
    for (step, caption, line) in [
        (
            2,
            "Suppose node 2; this is a leaf, and e = 3.",
            "return e(P)",
        ),
        (
            5,
            "The value 12 is no better for MIN than 3, which stays.",
            "MIN: keep the lowest",
        ),
        (
            8,
            "The value 3 is backed up: it is MAX’s first, and so the best so far.",
            "MAX: keep the highest",
        ),
        (
            12,
            "β = 2 ≤ α = 3: MAX can do as well elsewhere, so the other 2 children are cut.",
            "if α ≥ β",
        ),
        (
            18,
            "The value 5 is backed up, and MIN prefers it to 14.",
            "lower β",
        ),
        (
            22,
            "The best backed-up value for MAX is 3, so node 1.",
            "Return the value",
        ),
    ] {
        let now = trace.step(step).unwrap();
        let is_max = trace.player_at(trace.node(trace.current(now)).ply) == Player::Max;
        assert_eq!(game_step(English, &trace, step, &Nodes).unwrap(), caption);
        assert!(
            lit(&pseudocode::game_search(English, true, now.action, is_max)).contains(line),
            "{step}"
        );
    }
}

fn queens(method: QueensMethod) -> QueensTrace {
    let setup = QueensSetup {
        given: Placement::empty(4).unwrap(),
        method,
        ..QueensSetup::default()
    };
    recorded(QueensTrace::new(setup.given), |events| {
        _ = setup.solve(Wanted::All, events).unwrap()
    })
}

#[test]
fn backtracking_names_the_attacker_and_the_dead_row() {
    use QueensMethod::{Backtracking, ForwardChecking};
    for (method, step, caption, line) in [
        (
            Backtracking,
            2,
            "The queen of row 1 attacks row 2, column 1 along the column.",
            "attacked: try",
        ),
        (
            Backtracking,
            3,
            "row 2, column 2 along a diagonal",
            "attacked: try",
        ),
        (
            Backtracking,
            4,
            "No queen attacks row 2, column 3",
            "place a queen",
        ),
        (
            Backtracking,
            9,
            "Row 3 has nothing left to try, so the search backtracks and lifts the queen of row 2.",
            "lift",
        ),
        (
            ForwardChecking,
            3,
            "Row 3 has no safe square left",
            "no square left",
        ),
    ] {
        let trace = queens(method);
        let told = queens_step(English, &trace, step, method.lookahead()).unwrap();
        let lit = lit(&pseudocode::backtracking(
            English,
            method.lookahead(),
            trace.event(step),
        ));
        assert!(
            told.contains(caption) && lit.contains(line),
            "{told}\n{lit}"
        );
    }
}

#[test]
fn min_conflicts_is_told_from_the_scatter_to_the_solution() {
    let trace = queens(QueensMethod::MinConflicts);
    let lookahead = QueensMethod::MinConflicts.lookahead();
    let told: Vec<_> = (0..trace.steps())
        .map(|step| queens_step(English, &trace, step, lookahead).unwrap())
        .collect();
    assert!(
        told[0].starts_with("Each row gets a queen at random")
            && told[told.len() - 1].ends_with("solution 1.")
    );
    assert!(lit(&pseudocode::min_conflicts(English, trace.event(1), false)).starts_with("Move it"));
}
