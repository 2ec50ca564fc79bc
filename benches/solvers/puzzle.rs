//! A* with Manhattan distance on random 8-puzzles, against the `pathfinding` crate on boards packed
//! into a `u64`.

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};
use searchlab::{
    internals::{Board, Distances, Estimator, Heuristic, Puzzle, Tables},
    search::{Settings, search},
};

use crate::clock::race;

pub fn manhattan(side: usize) -> Estimator {
    Estimator::new(
        Board::ordered(side),
        Heuristic::default(),
        Tables::default(),
    )
}

pub fn random_boards(count: usize) -> Vec<Board> {
    let distances = Distances::to(Board::ordered(3));
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    (0..count)
        .filter_map(|_| distances.boards().choose(&mut rng).copied())
        .collect()
}

pub fn run() {
    let boards = random_boards(1000);
    let estimator = manhattan(3);
    let peer = Peer::new(&estimator);
    let moves = |start| {
        let puzzle = Puzzle {
            start,
            estimator: &estimator,
        };
        let outcome = search(&puzzle, &Settings::default(), &mut ());
        outcome.path().expect("the board can be solved").cost as u32
    };
    let mut our_moves = Vec::new();
    let mut their_moves = Vec::new();
    let mut ours = || our_moves = boards.iter().map(|&board| moves(board)).collect();
    let mut theirs = || their_moves = boards.iter().map(|&board| peer.moves(board)).collect();
    let [ours, theirs] = race(9, [&mut ours, &mut theirs]);
    assert_eq!(our_moves, their_moves);
    println!(
        "8-puzzle A*, 1,000 boards: {:.0} ms, pathfinding {:.0} ms: {:.2}×",
        ours * 1e3,
        theirs * 1e3,
        theirs / ours
    );
}

/// Four bits for each cell, and the blank's cell above them.
type Packed = u64;

const CELL_BITS: usize = 4;
const BLANK_SHIFT: usize = 9 * CELL_BITS;

fn tile_at(board: Packed, cell: usize) -> Packed {
    (board >> (CELL_BITS * cell)) & 0b1111
}

/// The board after the tile at `from` has moved to `blank`.
fn slide(board: Packed, from: usize, blank: usize) -> Packed {
    let tile = tile_at(board, from);
    let tile_change = (tile << (CELL_BITS * from)) ^ (tile << (CELL_BITS * blank));
    let blank_change = ((blank ^ from) as Packed) << BLANK_SHIFT;
    board ^ tile_change ^ blank_change
}

fn pack(board: Board) -> Packed {
    let mut packed = (board.blank() as Packed) << BLANK_SHIFT;
    for (cell, tile) in board.tiles().enumerate() {
        packed |= Packed::from(tile) << (CELL_BITS * cell);
    }
    packed
}

struct Peer {
    goal: Packed,
    steps_home: [[u8; 16]; 9],
    neighbours: [Vec<usize>; 9],
}

impl Peer {
    fn new(estimator: &Estimator) -> Self {
        let are_neighbours =
            |a: usize, b: usize| (a / 3).abs_diff(b / 3) + (a % 3).abs_diff(b % 3) == 1;
        Self {
            goal: pack(estimator.goal()),
            steps_home: std::array::from_fn(|cell| {
                std::array::from_fn(|tile| estimator.steps_home(cell, tile as u8))
            }),
            neighbours: std::array::from_fn(|cell| {
                (0..9)
                    .filter(|&other| are_neighbours(cell, other))
                    .collect()
            }),
        }
    }

    fn moves(&self, start: Board) -> u32 {
        let successors = |&board: &Packed| {
            let blank = (board >> BLANK_SHIFT) as usize;
            let neighbours = self.neighbours[blank].iter();
            neighbours.map(move |&from| (slide(board, from, blank), 1))
        };
        let manhattan = |&board: &Packed| {
            let steps = |cell: usize| self.steps_home[cell][tile_at(board, cell) as usize];
            (0..9).map(steps).map(u32::from).sum::<u32>()
        };
        let found = pathfinding::prelude::astar(&pack(start), successors, manhattan, |&board| {
            board == self.goal
        });
        let (_, moves) = found.expect("the board can be solved");
        moves
    }
}
