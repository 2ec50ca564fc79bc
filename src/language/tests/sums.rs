//! Sums add up, and comparisons hold, in the figures that are shown.

use std::{f64::consts::SQRT_2, sync::Arc};

use rand::{Rng, RngExt};

use crate::{
    language::{
        Language::{self, English},
        captions::{Naming, path_step},
        numbers::{number, worked_f, worked_f_and_bound},
        words::Words,
    },
    problems::maze::{Cell, Distance},
    search::{
        Action, Algorithm, Settings, Weights,
        tests::recorded,
        trace::{Recording, Trace},
    },
    setup::{MazeTask, Method, PathTask, seeded},
};

const WEIGHTS: [f64; 7] = [1.0, 1.0, 2.0, 5.0, 1.5, 0.35, 1.0 / 3.0];

struct Cells;

impl Naming<Cell> for Cells {
    fn name(&self, _: Language, _: Cell) -> String {
        "the cell".into()
    }
}

/// The number with which `text` starts.
fn first_number(text: &str) -> f64 {
    let word = text.split([' ', ',']).next().unwrap();
    word.trim_end_matches('.').parse().unwrap()
}

/// The total of the `a + w·b = c` with which `text` starts, once it has been checked.
fn checked_total(text: &str) -> f64 {
    let (terms, rest) = text.split_once(" = ").unwrap();
    let mut sum = 0.0;
    for term in terms.split(" + ") {
        sum += term.split('·').map(first_number).product::<f64>();
    }
    let total = first_number(rest);
    assert!((sum - total).abs() < 1e-11, "{text}");
    total
}

fn any_weights(rng: &mut impl Rng) -> Weights {
    let g = WEIGHTS[rng.random_range(0..WEIGHTS.len())];
    let h = WEIGHTS[rng.random_range(0..WEIGHTS.len())];
    Weights::new(g, h).unwrap()
}

/// Floor, mud and walls, with diagonal moves.
fn any_maze(rng: &mut impl Rng) -> MazeTask {
    const SIDE: usize = 7;
    const GROUND: [char; 8] = ['.', '.', '.', '.', '.', '.', '3', '#'];
    let mut text = String::new();
    for row in 0..SIDE {
        text.push(if row == 0 { 'S' } else { '.' });
        for _ in 0..SIDE {
            text.push(GROUND[rng.random_range(0..GROUND.len())]);
        }
        text += if row == SIDE - 1 { "G\n" } else { ".\n" };
    }
    MazeTask {
        maze: Arc::new(text.parse().unwrap()),
        diagonal: true,
    }
}

#[test]
fn a_sum_takes_more_decimals_only_where_it_needs_them() {
    let even = Weights::EVEN;
    assert_eq!(worked_f(even, SQRT_2, 3.0), "1.41 + 3 = 4.41");
    assert_eq!(worked_f(even, SQRT_2, SQRT_2), "1.414 + 1.414 = 2.828");
    assert_eq!(worked_f(even, 1.0, f64::INFINITY), "1 + +∞ = +∞");
    assert_eq!(
        worked_f_and_bound(even, 1.0, 2.002, 3.0),
        ("1 + 2.002 = 3.002".into(), "3".into())
    );
}

#[test]
fn captions_add_up_in_diagonal_mazes() {
    let mut rng = seeded(1);
    let mut sums = 0;
    for algorithm in [Algorithm::AStar, Algorithm::IdaStar].repeat(40) {
        let task = any_maze(&mut rng);
        let settings = Settings {
            weights: any_weights(&mut rng),
            max_nodes: Some(400),
            ..Settings::of(algorithm)
        };
        let method = Method::new(settings, Some(Distance::Euclidean));
        let mut events = Vec::new();
        task.solve(&method, &mut events).unwrap();
        let trace = recorded(Trace::new(settings), events);
        for step in 0..trace.steps() {
            let caption =
                path_step(Words::new(English, None, &settings), &trace, step, &Cells).unwrap();
            let Some((_, sum)) = caption.split_once("f = ") else {
                continue;
            };
            sums += 1;
            let total = checked_total(sum);
            let now = trace.step(step).unwrap();
            let node = trace.node(now.node, step).unwrap().node;
            let f = settings.weights.f(node.g, node.h);
            assert!(number(total) == number(f) || (total - f).abs() < 0.005);
            if let Some((_, bound)) = caption.split_once("the bound ") {
                let is_over = total > first_number(bound);
                assert_eq!(is_over, now.action == Action::CutOff, "{caption}");
            }
        }
    }
    assert!(sums > 5000, "{sums}");
}
