//! The lessons on larger games, chance and local search. They are the course's last.

use super::assert_notes;
use crate::{
    lesson::{Lesson, built_in},
    problems::queens::{self, Placement},
    search::{
        game::{
            Aids, Event, Game,
            mcts::{self, MctsTrace, ROOT},
            trace::GameTrace,
        },
        progress::Progress,
        tests::recorded,
        trace::Recording,
    },
    setup::{GameSetup, QueensSetup, Setup, TreeSetup, Wanted},
};

fn lesson<T: TryFrom<Setup, Error = ()>>(name: &str) -> (Lesson, T) {
    let lesson = built_in::lesson(name, 0);
    let setup = lesson.setup.clone().try_into().unwrap();
    (lesson, setup)
}

#[test]
fn connect_four() {
    let (lesson, setup) = lesson::<GameSetup>("connect-four");
    let plain = GameSetup {
        prune: false,
        aids: Aids::default(),
        ..setup
    };
    let plain = plain.solve(&mut ()).unwrap();
    let mut events = Vec::new();
    assert!(
        setup
            .solve(&mut events)
            .unwrap()
            .value
            .total_cmp(&plain.value)
            .is_eq()
    );
    let Event::Round { decision } = events[1] else {
        panic!("the rounds come first")
    };
    let savings = setup.savings(&Progress::default()).unwrap();
    let visited: Vec<u64> = savings.iter().filter_map(|&(_, count)| count).collect();
    let [minimax, pruned, ordered, with_table, deepened] = visited[..] else {
        panic!("{savings:?}")
    };
    let trace = recorded(GameTrace::new(setup.rules().levels), events);
    let notes = [
        note!(0, setup.depth, minimax, pruned, ordered, with_table),
        note!(1, 1, decision.visited),
        note!(trace.steps() - 1, deepened),
    ];
    assert_notes(&lesson, &notes);
}

#[test]
fn monte_carlo() {
    let (lesson, setup) = lesson::<GameSetup>("monte-carlo");
    let mut events = Vec::new();
    let decision = setup.sample(setup.mcts.unwrap(), &mut events).unwrap();
    let column = decision.best.unwrap().move_from(setup.position).unwrap() + 1;
    let playout = events
        .iter()
        .position(|event| matches!(event, mcts::Event::PlayOut(_)));
    let by_bound = events
        .iter()
        .position(|event| matches!(event, mcts::Event::Select(id) if *id != ROOT));
    let last = events.len() - 1;
    let trace = recorded(MctsTrace::new(setup.position.mover()), events);
    let visits = trace.tally(trace.step(last).unwrap().node, last).visits;
    assert_notes(
        &lesson,
        &[
            note!(0),
            note!(playout.unwrap()),
            note!(by_bound.unwrap(), setup.position.moves().len()),
            note!(last, decision.leaves, visits, column),
        ],
    );
}

#[test]
fn chance() {
    let (lesson, setup) = lesson::<TreeSetup>("chance");
    let mut events = Vec::new();
    let decision = setup.solve(&mut events).unwrap();
    let mut leaves = Vec::new();
    let mut averages = Vec::new();
    for (step, event) in events.iter().enumerate() {
        match *event {
            Event::Evaluate { position, .. } => {
                leaves.push((step, setup.tree.evaluate(position, 0)));
            }
            Event::Average { value } => averages.push((step, value)),
            _ => {}
        }
    }
    let [_, (_, sure), (_, usual), (rare_step, rare)] = leaves[..] else {
        panic!("there are four leaves")
    };
    let value = format!("{:.1}", decision.value);
    let (whole, tenths) = value.split_once('.').unwrap();
    assert_notes(
        &lesson,
        &[
            note!(0, sure, usual),
            note!(averages[0].0, averages[0].1),
            note!(rare_step, usual, rare),
            note!(events.len() - 1, whole, tenths, usual),
        ],
    );
}

fn local_search(name: &str) -> (Lesson, Placement, Vec<queens::Event>) {
    let (lesson, setup) = lesson::<QueensSetup>(name);
    let mut events = Vec::new();
    setup.solve(Wanted::First, &mut events).unwrap();
    let queens::Event::Scatter(first) = events[0] else {
        panic!("it begins with a full board")
    };
    (lesson, first, events)
}

#[test]
fn hill_climbing() {
    let (lesson, first, events) = local_search("hill-climbing");
    let [
        _,
        queens::Event::Repair(a),
        queens::Event::Repair(b),
        queens::Event::Stuck,
    ] = events[..]
    else {
        panic!("it is stuck after two moves")
    };
    let left = first.with(a.to).with(b.to).clashes().count();
    assert_notes(
        &lesson,
        &[
            note!(0, first.clashes().count()),
            note!(2, 2, left),
            note!(3),
        ],
    );
}

#[test]
fn annealing() {
    let (lesson, first, events) = local_search("annealing");
    assert_eq!(first, local_search("hill-climbing").1);
    let (queens::Event::Refuse(refused), queens::Event::Repair(taken)) = (events[3], events[7])
    else {
        panic!("a worse move is refused, and another is taken")
    };
    let last = events.len() - 1;
    assert_eq!(events[last], queens::Event::Solve);
    assert_notes(
        &lesson,
        &[
            note!(0),
            note!(3, refused.rise()),
            note!(7, taken.rise()),
            note!(last, last - 1),
        ],
    );
}
