//! The lessons on the eight puzzle and its heuristics.

use std::collections::HashSet;

use super::{Run, assert_notes};
use crate::{
    problems::puzzle::Board,
    search::{Action, Algorithm, Ending, Revisit, Settings, guarantee::Quality},
    setup::{Method, PathTask, tables},
};

#[test]
fn eight_puzzle() {
    let (lesson, setup) = setup!("eight-puzzle", 0, Puzzle);
    let run = Run::alone(&setup);
    let start = run.selected(1).node;
    let second = run.selected(2).node;
    let generated = run.steps(Action::Generate);
    let selections = run.steps(Action::Select);
    assert_eq!(generated[2] + 1, selections[1]);
    let goal_made = run
        .events
        .iter()
        .position(|event| event.node.state == setup.task.goal)
        .unwrap();
    assert_notes(
        &lesson,
        &[
            note!(0, start.g, start.h),
            note!(
                generated[2],
                run.f(generated[0]),
                run.f(generated[1]),
                run.f(generated[2])
            ),
            note!(selections[1], second.g, second.h, run.f(selections[1])),
            note!(goal_made),
            note!(run.success(), run.cost(), run.expanded()),
        ],
    );
}

/// The pairs of tiles with the larger first, read as the second lesson says.
fn inversions(board: Board) -> Vec<(u8, u8)> {
    let tiles: Vec<u8> = board.tiles().filter(|&tile| tile != 0).collect();
    let mut pairs = Vec::new();
    for (at, &first) in tiles.iter().enumerate() {
        for &second in &tiles[at..] {
            if first > second {
                pairs.push((first, second));
            }
        }
    }
    pairs
}

#[test]
fn unreachable_goal() {
    let (lesson, setup) = setup!("unreachable-goal", 0, Puzzle);
    let run = Run::alone(&setup);
    let start = setup.task.start;
    let generated = run.steps(Action::Generate);
    let sideways = run.events[generated[0]].node.state;
    let upwards = run.events[generated[1]].node.state;
    let tiles_passed = start.side() - 1;
    assert_eq!(sideways.blank() + 1, start.blank());
    assert_eq!(upwards.blank() + start.side(), start.blank());
    assert_eq!(inversions(start), [(3, 1), (3, 2), (8, 7)]);
    assert_eq!(run.outcome.ending, Ending::Unreachable);
    assert_notes(
        &lesson,
        &[
            note!(0),
            note!(1, 3, 1, 2, 8, 7, inversions(setup.task.goal).len()),
            note!(generated[0], inversions(sideways).len()),
            note!(generated[1], tiles_passed, inversions(upwards).len()),
            note!(generated[2], start.side()),
            note!(run.end(), run.expanded()),
        ],
    );
}

#[test]
fn the_rule_of_inversions_holds_for_every_board_of_three_by_three() {
    let (_, setup) = setup!("unreachable-goal", 0, Puzzle);
    let run = Run::alone(&setup);
    let mut reached = HashSet::new();
    for step in run.steps(Action::Select) {
        let board = run.events[step].node.state;
        let before = inversions(board).len();
        assert_eq!(before % 2, 1);
        for next in board.slides() {
            let change = inversions(next).len().abs_diff(before);
            let is_sideways = next.blank().abs_diff(board.blank()) == 1;
            assert!(change == 0 || (change == 2 && !is_sideways));
        }
        reached.insert(board);
    }
    // Half of all boards are odd, so every odd one was reached.
    assert_eq!(reached.len() * 2, (1..=9).product::<usize>());

    let (_, solvable) = setup!("eight-puzzle", 0, Puzzle);
    assert_eq!(
        inversions(solvable.task.start).len() % 2,
        inversions(solvable.task.goal).len() % 2
    );
}

#[test]
fn misplaced_or_manhattan() {
    let (lesson, setup) = setup!("misplaced-or-manhattan", 0, Puzzle);
    let [weak, strong] = Run::race(&setup);
    assert_notes(
        &lesson,
        &[
            note!(
                0,
                strong.cost(),
                weak.outcome.estimate,
                strong.outcome.estimate
            ),
            note!(strong.expanded() + 1, strong.expanded()),
            note!(
                weak.expanded() + 1,
                weak.cost(),
                strong.cost(),
                weak.expanded(),
                strong.expanded()
            ),
        ],
    );
}

#[test]
fn g_or_h() {
    let (lesson, setup) = setup!("g-or-h", 0, Graph);
    let [only_g, only_h] = Run::race(&setup);
    let wrong_way = 6;
    assert!((2..=wrong_way).any(|count| only_g.selected(count).node.h > only_g.outcome.estimate));
    assert_notes(
        &lesson,
        &[
            note!(0),
            note!(only_h.expanded() + 1, only_h.expanded(), only_h.cost()),
            note!(wrong_way),
            note!(only_g.expanded() + 1, only_g.cost(), only_g.expanded()),
        ],
    );
}

#[test]
fn g_and_h() {
    let (lesson, setup) = setup!("g-and-h", 0, Graph);
    let [only_g, both] = Run::race(&setup);
    let first_way = both
        .events
        .iter()
        .position(|event| setup.task.graph.goals.contains(&event.node.state))
        .unwrap();
    let expansions = both
        .steps(Action::Select)
        .partition_point(|&step| step < first_way);
    let next = both.selected(expansions + 1).node;
    assert_eq!(setup.task.graph.name(next.state), "B");
    assert_notes(
        &lesson,
        &[
            note!(0),
            note!(expansions, both.f(first_way), next.g + next.h),
            note!(both.expanded() + 1, both.cost(), both.expanded()),
            note!(only_g.expanded() + 1, only_g.cost(), only_g.expanded()),
        ],
    );
}

#[test]
fn overestimating() {
    let (lesson, setup) = setup!("overestimating", 0, Puzzle);
    let [sound, tripled] = Run::race(&setup);
    let truth = tables::distances(setup.task.goal)
        .of(setup.task.start)
        .unwrap();
    assert_notes(
        &lesson,
        &[
            note!(0, sound.outcome.estimate, tripled.outcome.estimate, truth),
            note!(tripled.expanded() + 1, tripled.expanded(), tripled.cost()),
            note!(sound.expanded() + 1, sound.expanded(), sound.cost()),
        ],
    );
}

#[test]
fn reopening() {
    let (lesson, setup) = setup!("reopening", 0, Graph);
    let run = Run::alone(&setup);
    let skipping = Method::with(Settings {
        revisit: Revisit::Ignore,
        ..setup.method.settings
    });
    let made = run.steps(Action::Generate)[0];
    let reopened = run.steps(Action::Reopen)[0];
    let a = run.events[made].node;
    let dear = run.selected(2).node;
    let cheap = run.events[reopened].node;
    assert_eq!(
        [a, dear, cheap].map(|node| setup.task.graph.name(node.state)),
        ["A", "B", "B"]
    );
    assert_eq!(setup.task.quality(&()), Quality::Admissible);
    assert_notes(
        &lesson,
        &[
            note!(made, a.h, cheap.h, cheap.g - a.g),
            note!(run.steps(Action::Select)[1], dear.g),
            note!(reopened, cheap.g, dear.g),
            note!(
                run.success(),
                run.cost(),
                Run::of(&setup.task, &skipping).cost()
            ),
        ],
    );
}

#[test]
fn ordering_by_h() {
    let (lesson, setup) = setup!("order-by-h", 0, Puzzle);
    let greedy = Run::alone(&setup);
    let blind = Run::of(&setup.task, &Method::of(Algorithm::Bfs));
    let fork = greedy.expansion_ends(2);
    assert_eq!(greedy.selected(3).node.parent, greedy.selected(1).id);
    assert_notes(
        &lesson,
        &[
            note!(0, greedy.outcome.estimate),
            note!(fork),
            note!(fork + 1),
            note!(greedy.success(), greedy.expanded(), blind.expanded()),
        ],
    );

    let (lesson, setup) = setup!("order-by-h", 1, Puzzle);
    let climb = Run::alone(&setup);
    assert_eq!(climb.selected(3).node.parent, climb.selected(2).id);
    assert_notes(
        &lesson,
        &[
            note!(0),
            note!(fork),
            note!(climb.success(), climb.cost(), blind.cost()),
        ],
    );
}

#[test]
fn the_shapes_of_the_trees() {
    let (lesson, setup) = setup!("shapes", 0, Puzzle);
    let [only_g, only_h] = Run::race(&setup);
    let early = 40;
    assert!(only_h.selected(early).node.g > only_g.selected(early).node.g);
    assert_notes(
        &lesson,
        &[
            note!(0),
            note!(early),
            note!(only_h.expanded() + 1, only_h.expanded(), only_h.cost()),
            note!(only_g.expanded() + 1, only_g.expanded(), only_g.cost()),
        ],
    );

    let (lesson, setup) = setup!("shapes", 1, Puzzle);
    let [only_h, both] = Run::race(&setup);
    assert_notes(
        &lesson,
        &[
            note!(0),
            note!(both.expanded() + 1, both.expanded(), both.cost()),
            note!(only_h.expanded() + 1),
        ],
    );
}
