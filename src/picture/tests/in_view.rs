//! What the caption speaks of is in view, whole. At the end, so is the answer.

use glam::{DVec2, dvec2};

use super::{
    Stage, assert_none, phone_stages,
    problems::{self, Case},
    stages, text_of, texts,
};
use crate::{
    language::numbers::number,
    picture::{
        canvas::{LabelSide, Picture, Target},
        games::{self, GameMoment},
        path::{Moment, Phase, Run},
        race,
        rect::Rect,
        style::Quizzing,
    },
    problems::{
        board_game::{Position, explain::Explanation},
        graph::examples::Example,
        queens::trace::QueensTrace,
    },
    replay::{self, MinimaxSource},
    search::{
        Action, NodeId,
        game::{
            mcts::MctsTrace,
            trace::{Action as GameAction, GameTrace},
        },
        progress::Progress,
        trace::{Recording, Trace},
    },
    setup::{PathSetup, PathTask, QueensMethod, QueensSetup, Setup, TreeSetup, Wanted, seeded},
};

const STEPS_PER_CASE: usize = 8;

/// Spread over the timeline, with its last.
fn steps_to(last: usize) -> impl Iterator<Item = usize> {
    (0..last).step_by(last / STEPS_PER_CASE + 1).chain([last])
}

fn recorded<R: Recording>(mut trace: R, events: Vec<R::Event>) -> R {
    for event in events {
        trace.record(event);
    }
    trace
}

fn draw(setup: &Setup, step: usize, stage: &Stage) -> Picture {
    replay::draw(setup, step, &stage.style, stage.room)
        .unwrap()
        .remove(0)
}

/// Returns where it is, if all of it is in the room.
fn find(picture: &Picture, wanted: Target) -> Option<Rect> {
    let mut targets = picture.targets.iter();
    let &(rect, _) =
        targets.find(|(rect, target)| *target == wanted && picture.room.holds(*rect))?;
    Some(rect)
}

/// A step, and what must be in view there.
type Subjects = Vec<(usize, Vec<Target>)>;

/// `place_of` gives a state's place on a map. A problem without one shows its nodes in a tree.
fn path_subjects<T: PathTask>(
    setup: &PathSetup<T>,
    place_of: impl Fn(T::State) -> Option<Target>,
) -> Subjects {
    let mut events = Vec::new();
    let outcome = setup.task.solve(&setup.method, &mut events).unwrap();
    let trace = recorded(Trace::new(setup.method.settings), events);
    let run = Run {
        task: &setup.task,
        method: &setup.method,
        trace: &trace,
        outcome: Some(&outcome),
        is_running: false,
    };
    let node = |id: NodeId| place_of(trace.state(id)).unwrap_or(Target::Node(id));
    let mut subjects = Vec::new();
    for step in steps_to(run.last_step()) {
        let moment = Moment::at(&run, step);
        let mut targets = Vec::new();
        match moment.phase {
            Phase::Searching => {
                targets.extend(moment.tally.current.map(node));
                // A maze has a target only where its walker stands.
                let added = moment
                    .touched()
                    .filter(|step| step.action == Action::Generate);
                let added = added.map(|step| node(step.node));
                targets.extend(added.filter(|target| !matches!(target, Target::Cell(_))));
            }
            Phase::Solution(moves) => {
                targets.push(place_of(moment.solution()[moves]).unwrap_or(Target::Move(moves)));
            }
            Phase::Over => {}
        }
        subjects.push((step, targets));
    }
    subjects
}

fn queens_subjects(setup: &QueensSetup) -> Subjects {
    match setup.method {
        QueensMethod::Bfs => return path_subjects(&setup.as_path_search(), |_| None),
        QueensMethod::MinConflicts | QueensMethod::HillClimbing | QueensMethod::Annealing => {
            let last_square = Target::Cell(setup.given.size().pow(2) - 1);
            return vec![(0, vec![Target::Cell(0), last_square])];
        }
        QueensMethod::Backtracking | QueensMethod::ForwardChecking => {}
    }
    let mut events = Vec::new();
    setup.solve(Wanted::All, &mut events).unwrap();
    let trace = recorded(QueensTrace::new(setup.given), events);
    let top = |step| Some((step, vec![Target::Node(trace.after(step)?.0)]));
    steps_to(trace.steps() - 1).filter_map(top).collect()
}

fn game_trace<G: MinimaxSource>(problem: &G) -> GameTrace<G::Position> {
    let mut events = Vec::new();
    problem.search(&mut events).unwrap();
    recorded(GameTrace::new(problem.rules().levels), events)
}

/// The node that the search is at, the child that hands up a value, and at last the chosen move.
fn game_subjects<G: MinimaxSource>(problem: &G) -> Subjects {
    let trace = game_trace(problem);
    let mut subjects = Vec::new();
    for step in steps_to(trace.steps() - 1) {
        let moment = GameMoment::at(problem, &trace, step, Quizzing::Off).unwrap();
        let mut nodes = vec![moment.current(), moment.now.node];
        if moment.now.action == GameAction::Decide {
            nodes.extend(moment.best_child(0));
        }
        subjects.push((step, nodes.into_iter().map(Target::Node).collect()));
    }
    subjects
}

fn subjects(setup: &Setup) -> Subjects {
    match setup {
        Setup::Puzzle(setup) => path_subjects(setup, |_| None),
        Setup::Maze(setup) => path_subjects(setup, |cell| {
            Some(Target::Cell(setup.task.maze.index(cell)))
        }),
        Setup::Graph(setup) => path_subjects(setup, |vertex| Some(Target::Vertex(vertex))),
        Setup::Rules(setup) => path_subjects(setup, |vertex| Some(Target::Vertex(vertex))),
        Setup::Queens(setup) => queens_subjects(setup),
        // A finished game has only its board to show.
        Setup::Game(setup) if setup.position.is_over() => vec![(0, vec![Target::Cell(0)])],
        Setup::Game(setup) if let Some(sampling) = setup.mcts => {
            let mut events = Vec::new();
            setup.sample(sampling, &mut events).unwrap();
            let trace = recorded(MctsTrace::new(setup.position.mover()), events);
            let subject = |step| Some((step, vec![Target::Node(trace.step(step)?.node)]));
            steps_to(trace.steps() - 1).filter_map(subject).collect()
        }
        Setup::Game(setup) => game_subjects(setup),
        Setup::Tree(setup) => game_subjects(setup),
    }
}

/// Every stage, and also one lane of each.
fn stages_and_lanes() -> Vec<Stage> {
    let lane = |stage: Stage| Stage {
        room: race::lanes(stage.room, &stage.style)[0],
        ..stage
    };
    stages()
        .into_iter()
        .flat_map(|stage| [stage, lane(stage)])
        .collect()
}

fn assert_in_view(cases: &[Case], stages: &[Stage]) {
    let mut faults = Vec::new();
    for case in cases {
        for (step, targets) in subjects(&case.setup) {
            for stage in stages {
                let picture = draw(&case.setup, step, stage);
                for &target in &targets {
                    if find(&picture, target).is_none() {
                        faults.push(format!(
                            "no {target:?} | step {step}, {stage} | {}",
                            case.name
                        ));
                    }
                }
            }
        }
    }
    assert_none(&faults);
}

#[test]
fn a_path_search_shows_n_its_new_successor_and_the_current_move() {
    let mut cases = problems::puzzles();
    cases.extend(problems::mazes());
    cases.extend(problems::graphs());
    cases.extend(problems::rules());
    assert_in_view(&cases, &stages_and_lanes());
}

#[test]
fn queens_show_the_current_placement() {
    assert_in_view(&problems::queens(), &stages());
}

#[test]
fn a_game_shows_the_current_node_and_at_last_the_chosen_move() {
    let mut cases = problems::tictactoe();
    cases.extend(problems::large_trees());
    cases.extend(problems::larger_games());
    assert_in_view(&cases, &stages());
}

fn leaves(setup: &TreeSetup) -> Vec<(usize, f64)> {
    let leaf = |node| Some((node, setup.tree.leaf(node)?.0));
    (0..setup.tree.node_count()).filter_map(leaf).collect()
}

#[test]
fn an_exam_tree_shows_every_leaf_and_the_value_of_its_root() {
    let mut faults = Vec::new();
    for case in problems::exam_trees() {
        let Setup::Tree(setup) = &case.setup else {
            panic!("{} is no tree", case.name);
        };
        let value = number(setup.solve(&mut ()).unwrap().value);
        for stage in stages() {
            let picture = draw(&case.setup, usize::MAX, &stage);
            let texts = texts(&picture);
            let is_shown = |&(leaf, value): &(usize, f64)| {
                find(&picture, Target::Leaf(leaf)).is_some() && texts.contains(&number(value))
            };
            if !leaves(setup).iter().all(is_shown) {
                faults.push(format!("a leaf is missing | {stage} | {}", case.name));
            }
            let root = find(&picture, Target::Node(0)).unwrap();
            if !is_labelled(&picture, root, LabelSide::Right, &format!("= {value}")) {
                faults.push(format!("the root has no value | {stage} | {}", case.name));
            }
        }
    }
    assert_none(&faults);
}

/// Whether a text that ends in these words stands on this side of `card`.
fn is_labelled(picture: &Picture, card: Rect, side: LabelSide, ending: &str) -> bool {
    picture.flattened().iter().any(|mark| {
        text_of(mark).is_some_and(|text| text.ends_with(ending))
            && side.place(card, mark.size()).contains(mark.look.at)
    })
}

#[test]
fn at_the_end_every_move_in_view_says_what_it_is_worth() {
    let mut cases = problems::tictactoe();
    // Here O wins, and the other moves are searched only until they prove no better.
    cases.push(Case::read("[tictactoe]\nboard = 'oxx/.../...'"));
    let mut faults = Vec::new();
    for case in cases {
        let Setup::Game(setup) = &case.setup else {
            panic!("{} is no game", case.name);
        };
        let trace = game_trace(setup);
        for stage in stages() {
            let picture = draw(&case.setup, usize::MAX, &stage);
            let moves = trace.children(0, trace.steps());
            for card in moves.filter_map(|id| find(&picture, Target::Node(id))) {
                let sides = [LabelSide::Below, LabelSide::Right];
                if !sides
                    .into_iter()
                    .any(|side| is_labelled(&picture, card, side, ""))
                {
                    faults.push(format!("a move has no value | {stage} | {}", case.name));
                }
            }
        }
    }
    assert_none(&faults);
}

#[test]
fn why_that_move_gives_every_candidate_its_value() {
    let game = problems::random_game(Position::default(), &mut seeded(2));
    let mut faults = Vec::new();
    for turn in 0..2 {
        // So near the start nobody wins, and every value is a plain number.
        let why = Explanation::of(&game, turn, problems::looking(2), &Progress::default()).unwrap();
        for stage in stages().into_iter().chain(phone_stages()) {
            let mut picture = Picture::new(stage.room);
            games::draw_why(&mut picture, &stage.style, &why);
            let mut shown = texts(&picture);
            for (cell, score) in &why.candidates {
                match shown
                    .iter()
                    .position(|text| *text == number(score.number()))
                {
                    Some(place) => drop(shown.remove(place)),
                    None => faults.push(format!("cell {cell} has no value | turn {turn}, {stage}")),
                }
            }
        }
    }
    assert_none(&faults);
}

#[test]
fn a_node_that_gets_a_cheaper_path_moves_beneath_its_new_parent() {
    let graph = Example::Romania.graph();
    let romania = graph.text();
    let case = Case::read(&format!("[graph]\ntext = '''\n{romania}'''"));
    let mut stage = stages()[0];
    stage.room = Rect::new(DVec2::ZERO, dvec2(1400.0, 800.0));
    stage.style.shows_map_tree = true;
    let pictures = replay::draw(&case.setup, usize::MAX, &stage.style, stage.room).unwrap();
    let tree = pictures.last().unwrap();
    let marks = tree.flattened();
    let [pitesti, bucharest] = ["Pitesti", "Bucharest"].map(|name| {
        let card = marks
            .iter()
            .find(|mark| text_of(mark).is_some_and(|text| text == name));
        card.unwrap().look.at
    });
    assert!((bucharest.x - pitesti.x).abs() < 1.0);
    assert!(bucharest.y > pitesti.y);
}
