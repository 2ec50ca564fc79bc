//! Seeded problems of every kind, written as lesson files.

use std::fmt::Write;

use rand::{Rng, RngExt, seq::IndexedRandom};
use strum::VariantArray;

use crate::{
    lesson::{Lesson, built_in},
    problems::{
        board_game::{Position, explain::Outlook},
        connect4::LineWeights,
        graph::examples::Example,
        maze::{self, generate},
        puzzle::Board,
        rules,
    },
    setup::{Setup, seeded},
};

const SEED: u64 = 5;
/// Large enough for a tree to outgrow its cards, and small enough to be quick.
const MOST_NODES: u64 = 400;
const SEARCHES: [&str; 7] = [
    "algorithm = 'astar'",
    "algorithm = 'astar'\nweights = [1.0, 1.75]",
    "algorithm = 'greedy'",
    "algorithm = 'bfs'",
    "algorithm = 'dfs'",
    "algorithm = 'iddfs'",
    "algorithm = 'idastar'",
];

pub struct Case {
    /// Enough to find it again.
    pub name: String,
    pub setup: Setup,
}

impl Case {
    pub fn read(sections: &str) -> Self {
        let text = format!("format = 1\n{sections}");
        let lesson: Lesson = text
            .parse()
            .unwrap_or_else(|error| panic!("{error:?} in {text}"));
        Self {
            name: sections.replace('\n', "; "),
            setup: lesson.setup,
        }
    }

    fn searched(problem: &str, search: &str) -> Self {
        Self::read(&format!(
            "{problem}\n[search]\n{search}\nmax_nodes = {MOST_NODES}"
        ))
    }
}

/// The one that searches all of a puzzle's states is stopped early.
pub fn lessons() -> Vec<Case> {
    let mut cases = Vec::new();
    for (number, lesson) in (1..).zip(built_in::lessons()) {
        let mut setup = lesson.setup.clone();
        if let Setup::Puzzle(puzzle) = &mut setup
            && puzzle.task.exhaust
        {
            puzzle.method.settings.max_nodes = Some(MOST_NODES);
        }
        cases.push(Case {
            name: format!("lesson {number}"),
            setup,
        });
    }
    cases
}

pub fn puzzles() -> Vec<Case> {
    let mut rng = seeded(SEED);
    let mut cases = Vec::new();
    for (search, side) in SEARCHES.into_iter().zip([3, 4, 3].into_iter().cycle()) {
        let goal = Board::ordered(side);
        let mut start = goal;
        for _ in 0..rng.random_range(10..70) {
            start = *start.slides().choose(&mut rng).unwrap();
        }
        let problem = format!("[puzzle]\nstart = '''{start}'''\ngoal = '''{goal}'''");
        cases.push(Case::searched(&problem, search));
    }
    cases.push(Case::searched(
        "[puzzle]\nstart = '123/456/78_'\ngoal = '123/456/78_'",
        "",
    ));
    cases.push(Case::searched(
        "[puzzle]\nstart = '213/456/78_'\ngoal = '123/456/78_'",
        "",
    ));
    cases.push(Case::searched(
        "[puzzle]\nstart = '724506831'\ngoal = '012345678'",
        "heuristic = 'euclidean'",
    ));
    cases
}

pub fn mazes() -> Vec<Case> {
    let mut rng = seeded(SEED);
    let mut cases = Vec::new();
    for (search, &style) in SEARCHES
        .into_iter()
        .zip(maze::Style::VARIANTS.iter().cycle())
    {
        let width = rng.random_range(5..24);
        let height = rng.random_range(5..14);
        let map = generate(style, width, height, &mut rng).unwrap();
        let diagonal = rng.random_bool(0.3);
        let problem = format!("[maze]\nmap = '''\n{map}'''\ndiagonal = {diagonal}");
        cases.push(Case::searched(&problem, search));
    }
    cases.push(Case::searched(
        "[maze]\nmap = '''\nS.9.W\n.#5#.\n2..3G'''",
        "",
    ));
    let large = generate(maze::Style::Obstacles, 70, 40, &mut rng).unwrap();
    cases.push(Case::searched(
        &format!("[maze]\nmap = '''\n{large}'''"),
        "algorithm = 'greedy'",
    ));
    cases
}

pub fn graphs() -> Vec<Case> {
    const NAMES: [&str; 4] = ["N", "Station", "乌鲁木齐", "Llanfairpwllgwyngyll"];
    let mut rng = seeded(SEED);
    let mut cases = Vec::new();
    for (search, name) in SEARCHES.into_iter().zip(NAMES.into_iter().cycle()) {
        let nodes = rng.random_range(2..24);
        let mut text = format!("start {name}0\ngoal {name}{}\n", nodes - 1);
        for node in 1..nodes {
            for arrow in ["--", "->"] {
                let from = rng.random_range(0..node);
                let cost = f64::from(rng.random_range(1..80)) / 4.0;
                writeln!(text, "{name}{from} {arrow} {name}{node} {cost}").unwrap();
            }
            writeln!(text, "h {name}{} {}", node - 1, rng.random_range(0..12)).unwrap();
        }
        cases.push(Case::searched(
            &format!("[graph]\ntext = '''\n{text}'''"),
            search,
        ));
    }
    for example in Example::VARIANTS {
        let graph = example.graph();
        let mut case = Case::searched(&format!("[graph]\ntext = '''\n{}'''", graph.text()), "");
        case.name = format!("{example:?}");
        cases.push(case);
    }
    cases
}

pub fn rules() -> Vec<Case> {
    let texts = rules::Example::VARIANTS
        .iter()
        .map(|example| example.rules())
        .chain([rules::Example::BLANK]);
    let searches = SEARCHES.into_iter().rev();
    texts
        .zip(searches)
        .map(|(text, search)| Case::searched(&format!("[rules]\ntext = '''\n{text}'''"), search))
        .collect()
}

pub fn queens() -> Vec<Case> {
    let mut rng = seeded(SEED);
    let mut cases = Vec::new();
    for method in [
        "backtracking",
        "forward-checking",
        "bfs",
        "min-conflicts",
        "hill-climbing",
        "annealing",
    ] {
        for sizes in [1..7, 7..15, 15..33] {
            let size = rng.random_range(sizes);
            cases.push(Case::read(&format!(
                "[queens]\nsize = {size}\nmethod = '{method}'\nmax_nodes = {MOST_NODES}"
            )));
        }
    }
    cases
}

/// Plays at random from this position to the end of the game.
pub fn random_game(mut position: Position, rng: &mut impl Rng) -> Vec<Position> {
    let mut game = vec![position];
    while !position.is_over() {
        position = position.play(*position.moves().choose(rng).unwrap());
        game.push(position);
    }
    game
}

pub fn tictactoe() -> Vec<Case> {
    let mut rng = seeded(SEED);
    let mut cases = Vec::new();
    for (moves, depth) in [
        (0, 1),
        (0, 3),
        (1, 2),
        (2, 4),
        (3, 9),
        (4, 2),
        (5, 9),
        (9, 9),
    ] {
        let game = random_game(Position::default(), &mut rng);
        let board = game[moves.min(game.len() - 1)];
        let prune = rng.random_bool(0.7);
        let symmetry = rng.random_bool(0.5);
        cases.push(Case::read(&format!(
            "[tictactoe]\nboard = '{board}'\ndepth = {depth}\nprune = {prune}\nsymmetry = {symmetry}"
        )));
    }
    cases
}

pub fn looking(depth: usize) -> Outlook {
    let weights = LineWeights::default();
    Outlook { depth, weights }
}

/// Connect Four, and Monte Carlo tree search.
pub fn larger_games() -> Vec<Case> {
    let sections = [
        "[connect4]\ndepth = 1",
        "[connect4]\nmoves = '4453'\ndepth = 4\ntable = true\ndeepening = true",
        "[connect4]\nmoves = '71717'\nmcts.playouts = 12",
        "[connect4]\nmcts = { playouts = 2001, exploration = 0.2 }",
        "[tictactoe]\nboard = 'x../.o./...'\nmcts.playouts = 301",
    ];
    sections.map(Case::read).into()
}

/// Each node at a depth has as many children as `branching` gives for it.
fn typed_tree(branching: &[usize], rng: &mut impl Rng) -> String {
    let Some((&children, deeper)) = branching.split_first() else {
        return rng.random_range(-15..20).to_string();
    };
    let children: Vec<String> = (0..children).map(|_| typed_tree(deeper, rng)).collect();
    format!("[{}]", children.join(","))
}

/// None has more than 32 leaves.
pub fn exam_trees() -> Vec<Case> {
    let mut rng = seeded(SEED);
    let shapes: [&[usize]; 6] = [
        &[2],
        &[3, 3],
        &[3, 3, 3],
        &[2, 2, 2, 2],
        &[2, 2, 2, 2, 2],
        &[4, 2, 4],
    ];
    let mut trees: Vec<String> = shapes.map(|shape| typed_tree(shape, &mut rng)).into();
    trees.push("[1,[2.5,[-300,[4,5],6]],[[7]],8]".into());
    let case = |tree| Case::read(&format!("[tree]\ntree = '{tree}'"));
    let mut cases: Vec<Case> = trees.iter().map(case).collect();
    cases.push(Case::read("[tree]\ntree = '[[1/3: [1, 2], 2/3: [3, 9]], [[4, -5], [6, 7], 8]]'\nlevels = 'max,chance,min'"));
    cases
}

/// Too large to be shown whole.
pub fn large_trees() -> Vec<Case> {
    let mut rng = seeded(SEED);
    let shapes: [&[usize]; 3] = [&[4, 4, 4, 4], &[70, 3], &[2; 9]];
    let case = |shape| Case {
        name: format!("a tree that branches {shape:?}"),
        ..Case::read(&format!("[tree]\ntree = '{}'", typed_tree(shape, &mut rng)))
    };
    shapes.map(case).into()
}
