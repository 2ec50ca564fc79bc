//! The lessons on blind search of the textbook's board.

use super::{Run, assert_notes};
use crate::{
    problems::puzzle::Board,
    search::{Action, Algorithm, Ending, Halt},
    setup::Method,
};

fn breadth_first() -> Run<Board> {
    let (_, setup) = setup!("breadth-first", 0, Puzzle);
    Run::alone(&setup)
}

#[test]
fn the_textbooks_tree() {
    let (lesson, _) = setup!("breadth-first", 0, Puzzle);
    let run = breadth_first();
    let [first, second] = [1, 2].map(|count| run.expansion_ends(count));
    let level = run.expansion_ends(run.nodes(first));
    assert_notes(
        &lesson,
        &[
            note!(0),
            note!(first, run.nodes(first) - 1),
            note!(second, run.nodes(second) - run.nodes(first)),
            note!(level, run.nodes(level) - run.nodes(first)),
            note!(run.success(), run.expanded() + 1, run.nodes(run.success())),
            note!(run.end(), run.cost()),
        ],
    );
}

#[test]
fn depth_first_search_runs_away() {
    let (lesson, setup) = setup!("depth-first", 0, Puzzle);
    let run = Run::alone(&setup);
    let left_alone = Run::of(&setup.task, &Method::of(Algorithm::Dfs));
    assert_notes(
        &lesson,
        &[
            note!(0, breadth_first().cost()),
            note!(run.expansion_ends(2)),
            note!(run.steps(Action::Select)[4], run.selected(5).node.g),
            note!(run.end(), run.outcome.counts.generated, left_alone.cost()),
        ],
    );
}

#[test]
fn a_depth_bound() {
    let (lesson, setup) = setup!("depth-bound", 0, Puzzle);
    let run = Run::alone(&setup);
    let bound = setup.method.settings.max_depth.unwrap();
    assert_notes(
        &lesson,
        &[
            note!(0, bound),
            note!(run.steps(Action::AtLimit)[0]),
            note!(run.success(), run.expanded(), run.outcome.counts.peak_open),
            note!(run.end(), bound),
        ],
    );

    let (lesson, setup) = setup!("depth-bound", 1, Puzzle);
    let run = Run::alone(&setup);
    assert_eq!(run.outcome.ending, Ending::Halted(Halt::CutOff));
    assert_notes(
        &lesson,
        &[
            note!(0, setup.method.settings.max_depth.unwrap()),
            note!(run.end()),
        ],
    );
}

#[test]
fn iterative_deepening() {
    let (lesson, setup) = setup!("iterative-deepening", 0, Puzzle);
    let run = Run::alone(&setup);
    let rounds = run.steps(Action::Round);
    let [.., earlier, last] = rounds[..] else {
        panic!("there are several rounds")
    };
    assert!((last - earlier).abs_diff(earlier) < earlier / 10);
    assert_notes(
        &lesson,
        &[
            note!(0, 0),
            note!(rounds[2] - 1, 1),
            note!(last - 1),
            note!(
                run.success(),
                run.cost(),
                run.outcome.counts.peak_open,
                breadth_first().outcome.counts.peak_open
            ),
        ],
    );
}
