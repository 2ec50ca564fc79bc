//! Every number in the built-in course's notes, held against the search that the lesson runs.

use std::collections::{BTreeSet, HashSet};

use strum::VariantArray;

use crate::{
    language::Language,
    lesson::{
        Lesson, Method, PathSetup, PathTask, QueensMethod, Setup, Wanted,
        course::{lessons, units},
        tables,
    },
    problems::{
        puzzle::Board,
        queens::{self, Placement, Totals},
    },
    search::{Action, Ending, Event, Outcome, Revisit, Settings, guarantee::Quality},
};

/// A note's step, and the numbers and cell names that its text should hold.
macro_rules! note {
    ($step:expr $(, $fact:expr)*) => {
        ($step as usize, vec![$($fact.to_string()),*])
    };
}

macro_rules! setup {
    ($number:literal, $kind:ident) => {{
        let lesson = &lessons()[$number - 1];
        let Setup::$kind(setup) = &lesson.setup else {
            panic!("lesson {} is of another kind", $number)
        };
        (lesson, setup)
    }};
}

// After the macros, which it uses.
mod beyond;
mod games;
mod graphs;

/// The numbers of a text, and its names of cells, such as S4.
fn stated(text: &str) -> BTreeSet<String> {
    let is_separator = |mark: char| !mark.is_ascii_alphanumeric() && !",−".contains(mark);
    let mut facts = BTreeSet::new();
    for word in text.split(is_separator) {
        if word.contains(|mark: char| mark.is_ascii_digit()) {
            facts.insert(word.replace(',', "").replace('−', "-"));
        }
    }
    facts
}

fn assert_notes(lesson: &Lesson, truth: &[(usize, Vec<String>)]) {
    let steps: Vec<_> = lesson.notes.keys().collect();
    let true_steps: Vec<_> = truth.iter().map(|(step, _)| step).collect();
    assert_eq!(steps, true_steps);
    for (step, facts) in truth {
        for &language in Language::VARIANTS {
            let text = lesson.notes[step].get(language);
            assert_eq!(stated(text), facts.iter().cloned().collect(), "{text}");
        }
    }
}

struct Run<S> {
    events: Vec<Event<S>>,
    outcome: Outcome<S>,
}

impl<S> Run<S> {
    fn of<T: PathTask<State = S>>(task: &T, method: &Method<T::Heuristic>) -> Self {
        let mut events = Vec::new();
        let outcome = task.solve(method, &mut events).unwrap();
        Self { events, outcome }
    }

    fn race<T: PathTask<State = S>>(setup: &PathSetup<T>) -> [Self; 2] {
        let rival = setup.rival.as_ref().unwrap();
        [
            Self::of(&setup.task, &setup.method),
            Self::of(&setup.task, rival),
        ]
    }

    fn steps(&self, action: Action) -> Vec<usize> {
        (0..self.events.len())
            .filter(|&step| self.events[step].action == action)
            .collect()
    }

    /// The `count`th node to leave OPEN, from 1.
    fn selected(&self, count: usize) -> &Event<S> {
        &self.events[self.steps(Action::Select)[count - 1]]
    }

    fn f(&self, step: usize) -> f64 {
        self.events[step].node.g + self.events[step].node.h
    }

    fn cost(&self) -> f64 {
        self.outcome.path().unwrap().cost
    }

    fn expanded(&self) -> usize {
        self.outcome.counts.expanded as usize
    }
}

#[test]
fn the_course_is_twenty_four_short_lessons_in_both_languages() {
    let files = units().iter().flat_map(|unit| &unit.lessons);
    assert!(files.map(|(number, _)| *number).eq(1..=24));
    for lesson in lessons() {
        assert!(lesson.title.english.chars().count() < 32);
        assert!((2..=5).contains(&lesson.notes.len()));
        for text in lesson.notes.values().chain([&lesson.title]) {
            assert!(text.english.chars().count() <= 150, "{}", text.english);
            assert_ne!(text.english, text.chinese);
        }
    }
}

#[test]
fn eight_puzzle() {
    let (lesson, setup) = setup!(1, Puzzle);
    let run = Run::of(&setup.task, &setup.method);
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
        lesson,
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
            note!(run.steps(Action::Succeed)[0], run.cost(), run.expanded()),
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
    let (lesson, setup) = setup!(2, Puzzle);
    let run = Run::of(&setup.task, &setup.method);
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
        lesson,
        &[
            note!(0),
            note!(1, 3, 1, 2, 8, 7, inversions(setup.task.goal).len()),
            note!(generated[0], inversions(sideways).len()),
            note!(generated[1], tiles_passed, inversions(upwards).len()),
            note!(generated[2], start.side(), run.expanded()),
        ],
    );
}

#[test]
fn the_rule_of_inversions_holds_for_every_board_of_three_by_three() {
    let (_, setup) = setup!(2, Puzzle);
    let run = Run::of(&setup.task, &setup.method);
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

    let (_, solvable) = setup!(1, Puzzle);
    assert_eq!(
        inversions(solvable.task.start).len() % 2,
        inversions(solvable.task.goal).len() % 2
    );
}

#[test]
fn misplaced_or_manhattan() {
    let (lesson, setup) = setup!(3, Puzzle);
    let [weak, strong] = Run::race(setup);
    assert_notes(
        lesson,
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
    let (lesson, setup) = setup!(4, Graph);
    let [only_g, only_h] = Run::race(setup);
    let wrong_way = 6;
    assert!((2..=wrong_way).any(|count| only_g.selected(count).node.h > only_g.outcome.estimate));
    assert_notes(
        lesson,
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
    let (lesson, setup) = setup!(5, Graph);
    let [only_g, both] = Run::race(setup);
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
        lesson,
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
    let (lesson, setup) = setup!(6, Puzzle);
    let [sound, tripled] = Run::race(setup);
    let truth = tables::distances(setup.task.goal)
        .of(setup.task.start)
        .unwrap();
    assert_notes(
        lesson,
        &[
            note!(0, sound.outcome.estimate, tripled.outcome.estimate, truth),
            note!(tripled.expanded() + 1, tripled.expanded(), tripled.cost()),
            note!(sound.expanded() + 1, sound.expanded(), sound.cost()),
        ],
    );
}

#[test]
fn reopening() {
    let (lesson, setup) = setup!(7, Graph);
    let run = Run::of(&setup.task, &setup.method);
    let skipping = Method {
        settings: Settings {
            revisit: Revisit::Ignore,
            ..setup.method.settings
        },
        heuristic: (),
    };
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
        lesson,
        &[
            note!(made, a.h, cheap.h, cheap.g - a.g),
            note!(run.steps(Action::Select)[1], dear.g),
            note!(reopened, cheap.g, dear.g),
            note!(
                run.steps(Action::Succeed)[0],
                run.cost(),
                Run::of(&setup.task, &skipping).cost()
            ),
        ],
    );
}

#[test]
fn course_maze() {
    let (lesson, setup) = setup!(8, Maze);
    assert_eq!(setup.task, crate::lesson::MazeTask::default());
    let run = Run::of(&setup.task, &setup.method);
    let name = |step: usize| setup.task.maze.name(run.events[step].node.state);
    let fork = run.steps(Action::Expand)[1];
    let last = run.steps(Action::Select)[2] - 1;
    let dead_end = run.steps(Action::DeadEnd)[0];
    let path = &run.outcome.path().unwrap().states;
    let on_path = |index: usize| setup.task.maze.name(path[index]);
    assert_notes(
        lesson,
        &[
            note!(0, name(0)),
            note!(
                last,
                name(fork),
                last - fork,
                name(last - 1),
                name(last),
                run.f(last - 1),
                run.f(last)
            ),
            note!(dead_end, name(dead_end)),
            note!(
                run.events.len() - 1,
                on_path(0),
                on_path(1),
                on_path(2),
                on_path(3),
                on_path(4),
                run.cost()
            ),
        ],
    );
}

#[test]
fn trap_blind() {
    let (lesson, setup) = setup!(9, Maze);
    let [wide, deep] = Run::race(setup);
    assert_notes(
        lesson,
        &[
            note!(0),
            note!(deep.expanded() + 1, deep.expanded(), deep.cost()),
            note!(wide.expanded() + 1, wide.expanded(), wide.cost()),
        ],
    );
}

#[test]
fn trap_astar() {
    let (lesson, setup) = setup!(10, Maze);
    let [wide, guided] = Run::race(setup);
    let before_the_wall = &guided.events[..guided.steps(Action::DeadEnd)[0]];
    let trapped = before_the_wall
        .iter()
        .filter(|event| event.action == Action::Select)
        .count();
    assert_notes(
        lesson,
        &[
            note!(0),
            note!(trapped),
            note!(guided.expanded() + 1, guided.expanded(), guided.cost()),
            note!(wide.expanded() + 1, wide.expanded(), wide.cost()),
        ],
    );
}

#[test]
fn eight_queens() {
    let (lesson, setup) = setup!(11, Queens);
    assert_eq!(setup.method, QueensMethod::Backtracking);
    let size = setup.given.size();
    let mut events = Vec::new();
    let all = setup.solve(Wanted::All, &mut events).unwrap();
    let first = |wanted: fn(&queens::Event) -> bool| events.iter().position(wanted).unwrap();
    let rejected = first(|event| matches!(event, queens::Event::Reject { .. }));
    let lifted = first(|event| matches!(event, queens::Event::Lift(_)));
    let solved = first(|event| *event == queens::Event::Solve);
    let queens::Event::Reject { square, .. } = events[rejected] else {
        unreachable!()
    };
    let queens::Event::Lift(queen) = events[lifted] else {
        unreachable!()
    };
    let mut board = setup.given;
    let mut so_far = Totals::default();
    let mut families = BTreeSet::<Placement>::new();
    for event in &events[..solved] {
        so_far.add(event);
    }
    for event in &events {
        match *event {
            queens::Event::Place(square) => board = board.with(square),
            queens::Event::Solve => {
                families.insert(board.family());
            }
            _ => {}
        }
    }
    assert_notes(
        lesson,
        &[
            note!(0, size.pow(size as u32)),
            note!(rejected, size.pow((size - square.row - 1) as u32)),
            note!(lifted, queen.row + 2, queen.row + 1),
            note!(solved, so_far.tries, so_far.backtracks),
            note!(
                events.len(),
                all.solutions,
                all.totals.tries,
                families.len()
            ),
        ],
    );
}
