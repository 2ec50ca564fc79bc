//! The aids of minimax, Monte Carlo tree search, chance, and local search.

#![expect(clippy::float_cmp, reason = "these values are exact")]

use std::sync::Arc;

use crate::{
    language::{Error, Language::English},
    lesson::Lesson,
    problems::{board_game::Score, connect4::LineWeights, queens::trace::QueensTrace},
    search::{
        Halt,
        game::{
            Aids, Cut, Game,
            mcts::{MctsTrace, ROOT, Sampling},
        },
        progress::Progress,
        tests::recorded,
        trace::Recording,
    },
    setup::{
        GameSetup, LocalSearch, QueensMethod, QueensSetup, Saving, Setup, TreeSetup, Wanted, seeded,
    },
};

fn game(position: &str) -> GameSetup {
    GameSetup::of(position.parse().unwrap())
}

fn tree(text: &str, levels: &str) -> Result<TreeSetup, Error> {
    Ok(TreeSetup {
        tree: Arc::new(text.parse()?),
        levels: levels.parse()?,
        ..TreeSetup::default()
    })
}

#[test]
fn no_aid_changes_the_value() {
    let rng = &mut seeded(1);
    let mut setup = game("");
    while let Some(position) = setup.game.random_child(setup.position, rng) {
        setup.position = position;
        setup.depth = 5;
        let plain = setup.without_pruning().solve(&mut ()).unwrap();
        for switches in 1..32 {
            let is_on = |switch: u32| switches >> switch & 1 == 1;
            let mut aided = GameSetup {
                prune: is_on(0),
                cut: if is_on(1) { Cut::Strict } else { Cut::Equal },
                aids: Aids {
                    table: is_on(2),
                    deepening: is_on(3),
                },
                ..setup
            };
            aided.game.best_first = is_on(4);
            let decision = aided.solve(&mut ()).unwrap();
            assert_eq!(decision.value, plain.value, "{aided:?}");
        }
    }
}

#[test]
fn the_savings_are_those_of_the_searches_themselves() {
    let mut setup = game("44");
    setup.use_every_aid();
    let savings = setup.savings(&Progress::default()).unwrap();
    let visited = setup.solve(&mut ()).unwrap().visited;
    assert_eq!(savings.last(), Some(&(Saving::Deepening, Some(visited))));
    let counts: Vec<_> = savings[..4].iter().map(|(_, visited)| visited).collect();
    assert!(
        counts.is_sorted_by(|more, fewer| more > fewer),
        "{savings:?}"
    );
}

#[test]
fn a_search_too_large_to_watch_still_gives_a_reply() {
    let setup = GameSetup {
        depth: 8,
        prune: false,
        ..game("71717")
    };
    assert_eq!(
        setup.solve(&mut ()),
        Err(Halt::NodeLimit(GameSetup::MOST_WATCHED))
    );
    assert_eq!(
        setup.reply(&Progress::default()),
        Ok(Some(setup.position.play(6)))
    );
}

#[test]
fn the_usual_weights_beat_none() {
    let mut setup = GameSetup {
        depth: 3,
        ..game("")
    };
    let even = setup.series(10, 1, &Progress::default()).unwrap();
    assert_eq!(even.wins, even.losses);
    setup.game.weights = LineWeights([0; 3]);
    let blind = setup.series(10, 1, &Progress::default()).unwrap();
    assert!(blind.losses > 2 * blind.wins, "{blind:?}");
}

#[test]
fn monte_carlo_wins_and_blocks_and_its_trace_adds_up() {
    let sampling = Sampling {
        playouts: 3000,
        ..GameSetup::USUAL_SAMPLING
    };
    for (position, choice) in [("121212", 0), ("71717", 6), ("xx./.o./...", 2)] {
        let setup = game(position);
        let mut events = Vec::new();
        let decision = setup.sample(sampling, &mut events).unwrap();
        let trace = recorded(MctsTrace::new(setup.position.mover()), events);
        assert_eq!(
            decision.best,
            Some(setup.position.play(choice)),
            "{position}"
        );
        assert!(matches!(
            Score::of(decision.value),
            Score::Lines(-1.0..=1.0)
        ));

        let last = trace.steps() - 1;
        let root = trace.tally(ROOT, last);
        let children = trace.children(ROOT, trace.step(last).unwrap());
        let wins: f64 = children.iter().map(|&id| trace.tally(id, last).wins).sum();
        assert_eq!((root.visits, root.wins + wins), (3000, 3000.0));
        assert_eq!(u64::from(root.descendants) + 1, decision.visited);
    }
}

#[test]
fn monte_carlo_takes_a_win_in_one_however_few_its_playouts() {
    for position in ["425313164145316636376351577716", "717273", "xx./oo./..."] {
        for playouts in [1, 2, 7, 1000] {
            let sampling = Sampling {
                playouts,
                ..GameSetup::USUAL_SAMPLING
            };
            let mut setup = game(position);
            setup.mcts = Some(sampling);
            let reply = setup.reply(&Progress::default()).unwrap().unwrap();
            assert!(reply.winner().is_some(), "{position} {playouts}");

            let mut events = Vec::new();
            let decision = setup.sample(sampling, &mut events).unwrap();
            let trace = recorded(MctsTrace::new(setup.position.mover()), events);
            assert_eq!(decision.value.abs(), 1.0);
            let last = trace.step(trace.steps() - 1).unwrap();
            assert_eq!(trace.position(last.node), reply);
            assert_eq!(u64::from(last.nodes), decision.visited);
        }
    }
}

#[test]
fn chance_nodes_take_the_expectation_and_are_never_cut() {
    for (text, levels, value, leaves) in [
        ("[[4,13,10],[1,2,3],[20,4,0]]", "max,chance", 9.0, 9),
        (
            "[[1/4: 8, 75% : 4], [0.5：[2, 6], 0.5: 1]]",
            "max,chance,min",
            5.0,
            5,
        ),
        ("[2, 5]", "chance", 3.5, 2),
        ("[[[3,9],[5,6]],[[4,8],[7,5]]]", "max,min,min", 4.0, 8),
    ] {
        let setup = tree(text, levels).unwrap();
        let decision = setup.solve(&mut ()).unwrap();
        assert_eq!((decision.value, decision.leaves), (value, leaves), "{text}");
        let lesson = Lesson::from(Setup::Tree(setup));
        assert_eq!(lesson.to_string().parse(), Ok(lesson));
    }
}

#[test]
fn wrong_probabilities_are_refused_with_the_cause() {
    for (text, levels, cause) in [
        ("[[0.3: 1, 0.6: 2], 3]", "max,chance", "add up to 0.9"),
        ("[[0.5: 1, 2], 3]", "max,chance", "only some"),
        ("[[2: 1, -1: 2], 3]", "max,chance", "no probability"),
        ("[0.5: 1, 0.5:]", "chance", "]"),
        ("[0.5: 0.5: 1]", "chance", ":"),
        ("[[0.5: 1, 0.5: 2], 3]", "max,min", "Level 2"),
        ("[1, 2]", "max,luck", "max, min and chance"),
    ] {
        let error = tree(text, levels)
            .and_then(|setup| setup.solve(&mut ()))
            .unwrap_err();
        assert!(error.get(English).contains(cause), "{text}: {error:?}");
    }
}

fn queens(method: QueensMethod, sideways: u32, restarts: u32) -> QueensSetup {
    QueensSetup {
        method,
        local: LocalSearch {
            sideways,
            restarts,
            ..LocalSearch::default()
        },
        ..QueensSetup::default()
    }
}

#[test]
fn local_search_succeeds_as_often_as_the_textbook_says() {
    for (setup, range) in [
        (queens(QueensMethod::HillClimbing, 0, 0), 0.12..0.17),
        (queens(QueensMethod::HillClimbing, 100, 0), 0.92..0.97),
        (queens(QueensMethod::Annealing, 0, 0), 0.9..1.1),
    ] {
        let trials = setup.trials(2000, &Progress::default()).unwrap();
        assert!(range.contains(&trials.success), "{trials:?}");
    }
}

#[test]
fn a_local_searchs_curve_counts_the_pairs_and_each_step_has_a_caption() {
    for method in [QueensMethod::HillClimbing, QueensMethod::Annealing] {
        let mut setup = queens(method, 2, 500);
        setup.local.schedule.cooling = 0.98;
        let mut events = Vec::new();
        let ending = setup.solve(Wanted::First, &mut events).unwrap();
        let trace = recorded(QueensTrace::new(setup.given), events);
        assert!(ending.first.is_some_and(|solution| solution.is_solution()));
        for (step, &pairs) in trace.pairs().iter().enumerate() {
            let (top, _) = trace.after(step).unwrap();
            assert_eq!(trace.placement(top).clashes().count(), usize::from(pairs));
            assert!(setup.caption(English, &trace, step).is_some());
        }
    }
}
