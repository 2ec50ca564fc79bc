//! Each step's sentence, and the line of pseudocode that it lights.

use strum::VariantArray;

use crate::{
    language::{
        Language::{self, Chinese, English},
        captions::{GameNaming, game_step, path_step, queens_step},
        numbers::number,
        pseudocode::{self, Listing, Moment},
        words::Words,
    },
    problems::{graph::examples::Example, queens::trace::QueensTrace},
    search::{
        Action, Algorithm, Revisit, Settings,
        game::{
            Aids, Cut, Levels, Player,
            trace::{Action as GameAction, GameTrace},
        },
        tests::recorded,
        trace::{Recording, Trace},
    },
    setup::{GraphTask, Method, PathTask, QueensMethod, QueensSetup, TreeSetup, Wanted},
};

struct Nodes;

impl GameNaming<usize> for Nodes {
    fn cut(&self) -> Cut {
        Cut::Equal
    }

    fn value(&self, value: f64) -> String {
        number(value)
    }

    fn play(&self, _: Language, _: Option<Player>, _: usize, child: usize) -> String {
        format!("node {child}")
    }

    fn evaluation(&self, _: Language, _: usize, value: f64) -> String {
        format!("e = {value}")
    }
}

fn active_line(listing: &Listing) -> String {
    listing.lines[listing.active.unwrap()].text.clone()
}

/// What is shown at one step.
struct Shown {
    action: Action,
    caption: String,
    line: String,
}

fn shown_steps(l: Language, example: Example, settings: Settings) -> Vec<Shown> {
    let task = GraphTask::from(example.graph());
    let method = Method::with(settings);
    let words = Words::new(l, None, &settings);
    let mut events = Vec::new();
    task.solve(&method, &mut events).unwrap();
    let trace = recorded(Trace::new(settings), events);
    let mut steps = Vec::new();
    for step in 0..trace.steps() {
        let action = trace.step(step).unwrap().action;
        let listing = pseudocode::path_search(words, &settings, Moment::Doing(action));
        steps.push(Shown {
            action,
            caption: path_step(words, &trace, step, &task).unwrap(),
            line: active_line(&listing),
        });
    }
    steps
}

#[track_caller]
fn assert_first(steps: &[Shown], action: Action, caption: &str, line: &str) {
    let first = steps.iter().find(|step| step.action == action).unwrap();
    assert!(first.caption.contains(caption), "{}", first.caption);
    assert!(first.line.contains(line), "{}", first.line);
}

#[test]
fn a_star_says_what_it_did_with_its_numbers() {
    let steps = shown_steps(English, Example::LateShortcut, Settings::default());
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
    let steps = shown_steps(Chinese, Example::LateShortcut, Settings::default());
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
        shown_steps(
            English,
            Example::LateShortcut,
            Settings::revisiting(revisit),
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
    let steps = |algorithm| shown_steps(English, Example::Romania, Settings::of(algorithm));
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
fn blind_searches_speak_of_neither_h_nor_f() {
    for algorithm in [Algorithm::Bfs, Algorithm::Dfs, Algorithm::Iddfs] {
        for &l in Language::VARIANTS {
            for step in shown_steps(l, Example::Romania, Settings::of(algorithm)) {
                let text = format!("{} {}", step.caption, step.line);
                let mut words = text.split(|mark: char| !mark.is_ascii_alphabetic());
                assert!(!words.any(|word| word == "h" || word == "f"), "{text}");
            }
        }
    }
}

fn assert_whole_sentences(example: Example, settings: Settings) {
    for (l, full_stop) in [(English, '.'), (Chinese, '。')] {
        for Shown { caption, .. } in shown_steps(l, example, settings) {
            assert!(caption.ends_with(full_stop), "{caption}");
            // The signs of an argument that is missing or empty.
            for gap in ["{", "  ", " ,", " .", " ，", " 。"] {
                assert!(!caption.contains(gap), "{caption}");
            }
        }
    }
}

#[test]
fn every_step_of_every_path_search_is_a_whole_sentence() {
    let mut algorithms = Algorithm::GENERAL.to_vec();
    algorithms.push(Algorithm::Bidirectional);
    for algorithm in algorithms {
        for &revisit in Revisit::VARIANTS {
            let settings = Settings {
                revisit,
                ..Settings::of(algorithm)
            };
            for &example in Example::VARIANTS {
                assert_whole_sentences(example, settings);
            }
        }
    }
}

#[test]
fn alpha_beta_gives_the_reason_for_a_cut() {
    let setup = TreeSetup::default();
    let mut events = Vec::new();
    setup.solve(&mut events).unwrap();
    let trace = recorded(GameTrace::new(setup.levels), events);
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
            "α cut, as β = 2 ≤ α = 3: MAX can do as well elsewhere, so the other 2 children are cut.",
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
        let mover = trace.player_at(trace.current(now));
        assert_eq!(game_step(English, &trace, step, &Nodes).unwrap(), caption);
        let listing =
            pseudocode::game_search(English, setup.rules(), Aids::default(), now.action, mover);
        assert!(active_line(&listing).contains(line), "{step}");
    }
}

#[test]
fn a_cut_at_a_max_node_is_a_beta_cut() {
    let setup = TreeSetup {
        levels: Levels::alternating(Player::Min),
        ..TreeSetup::default()
    };
    let mut events = Vec::new();
    setup.solve(&mut events).unwrap();
    let trace = recorded(GameTrace::new(setup.levels), events);
    let cut = (0..trace.steps())
        .find(|&step| trace.step(step).unwrap().action == GameAction::Cut)
        .unwrap();
    let told = |l| game_step(l, &trace, cut, &Nodes).unwrap();
    assert!(told(English).starts_with("β cut, as α = 14 ≥ β = 6: MIN"));
    assert!(told(Chinese).starts_with("α = 14 ≥ β = 6，发生 β 剪枝：MIN"));
}

fn queens(method: QueensMethod) -> QueensTrace {
    let setup = QueensSetup::of(4, method);
    let mut events = Vec::new();
    setup.solve(Wanted::All, &mut events).unwrap();
    recorded(QueensTrace::new(setup.given), events)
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
        let listing = pseudocode::backtracking(English, method.lookahead(), trace.event(step));
        assert!(told.contains(caption), "{told}");
        assert!(active_line(&listing).contains(line), "{step}");
    }
}

#[test]
fn min_conflicts_is_told_from_the_scatter_to_the_solution() {
    let trace = queens(QueensMethod::MinConflicts);
    let lookahead = QueensMethod::MinConflicts.lookahead();
    let told: Vec<_> = (0..trace.steps())
        .map(|step| queens_step(English, &trace, step, lookahead).unwrap())
        .collect();
    assert!(told[0].starts_with("Each row gets a queen at random"));
    assert!(told[told.len() - 1].ends_with("solution 1."));
    let listing = pseudocode::min_conflicts(English, trace.event(1), false);
    assert!(active_line(&listing).starts_with("Move it"));
}
