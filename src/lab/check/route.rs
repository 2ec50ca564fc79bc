//! Picks, from all the boards of a log, those that the program meant as its answer.

use rustc_hash::FxHashSet;

use super::boards::Found;
use crate::{problems::puzzle::Board, setup::tables};

/// Boards in the order from the start.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    pub boards: Vec<Found>,
    pub is_backwards: bool,
    /// The start is not printed, and has been put in.
    pub lacks_start: bool,
}

impl Route {
    fn new(start: Board, printed: &[Found]) -> Self {
        let mut boards = printed.to_vec();
        let lacks_start = printed[0].board != start;
        if lacks_start {
            let first = Found {
                board: start,
                line: printed[0].line,
                is_guess: false,
            };
            boards.insert(0, first);
        }
        Self {
            boards,
            is_backwards: false,
            lacks_start,
        }
    }

    /// The first step, from 1, that is no move.
    pub fn first_jump(&self) -> Option<usize> {
        let mut steps = self.boards.windows(2);
        Some(1 + steps.position(|pair| !are_linked(&pair[0], &pair[1]))?)
    }

    /// Whether it is no path, though each board is a successor of an earlier one.
    pub fn is_an_order(&self) -> bool {
        let mut reached = FxHashSet::from_iter([self.boards[0].board]);
        let is_reached = |found: &Found| {
            let was_reached = reached.contains(&found.board);
            found.board.for_each_slide(|next| _ = reached.insert(next));
            was_reached
        };
        self.first_jump().is_some() && self.boards.iter().all(is_reached)
    }

    /// Whether any two of its printed boards are a move apart.
    pub fn has_a_move(&self) -> bool {
        let printed = &self.boards[usize::from(self.lacks_start)..];
        chains(printed).any(|chain| chain.len() > 1)
    }

    pub fn lines(&self) -> [u32; 2] {
        let ends = [self.boards[0].line, self.boards[self.boards.len() - 1].line];
        [ends[0].min(ends[1]), ends[0].max(ends[1])]
    }
}

fn are_linked(a: &Found, b: &Found) -> bool {
    a.board.is_beside(b.board)
}

/// The stretches in which each board is a move from the last.
fn chains(boards: &[Found]) -> impl DoubleEndedIterator<Item = &[Found]> {
    boards.chunk_by(are_linked)
}

pub fn longest_chain(boards: &[Found]) -> &[Found] {
    let longest = chains(boards).max_by_key(|chain| chain.len());
    longest.unwrap_or_default()
}

/// The first and the last board of what looks like the path.
pub fn ends(boards: &[Found]) -> Option<[Board; 2]> {
    let mut paths = chains(boards).filter(|chain| chain.len() > 1);
    let Some(first_path) = paths.next() else {
        return Some([boards.first()?.board, boards.last()?.board]);
    };
    let last_path = paths.next_back().unwrap_or(first_path);
    // After an echo of both ends, the start begins the path even if the first step is no move.
    if let [start, goal, again, ..] = boards
        && again.board == start.board
        && goal.board == boards.last()?.board
        && !are_linked(start, goal)
    {
        return Some([start.board, goal.board]);
    }
    if let Some(ends) = ends_after_successors(boards, last_path) {
        return Some(ends);
    }
    let first = first_path[0].board;
    let mut last = boards.last()?.board;
    // A prompt's example comes again when the program asks for another board.
    if last == boards[0].board {
        last = last_path.last()?.board;
    }
    // The way back has been printed too.
    if last == first {
        let distances = tables::distances(first);
        let boards = last_path.iter().map(|found| found.board);
        last = boards.max_by_key(|&board| distances.of(board))?;
    }
    Some([first, last])
}

/// A log that begins with the successors of one end of its last path has that end for its start.
fn ends_after_successors(boards: &[Found], path: &[Found]) -> Option<[Board; 2]> {
    let ends = [path.first()?.board, path.last()?.board];
    let is_parent = |end: Board| {
        boards
            .iter()
            .take(2)
            .all(|found| found.board.is_beside(end))
    };
    if is_parent(ends[0]) {
        Some(ends)
    } else if is_parent(ends[1]) {
        Some([ends[1], ends[0]])
    } else {
        None
    }
}

/// Whether the log is an answer to the problem with the ends `set`, and not to that with its `own`.
pub fn is_about(boards: &[Found], set: [Board; 2], own: [Board; 2]) -> bool {
    let [start, goal] = set;
    let Some(path) = whole_path(boards, start, goal) else {
        let is_near_start = |&end: &Board| end == start || end.is_beside(start);
        return longest_chain(boards).len() < 2 || own.iter().any(is_near_start);
    };
    // A longer path of the program's own may pass through both ends.
    whole_path(boards, own[0], own[1]).is_none_or(|own_path| {
        own.contains(&start) && own.contains(&goal) || own_path.boards.len() <= path.boards.len()
    })
}

/// What `read` finds in the boards as they stand, and in the opposite order.
fn both_ways(boards: &[Found], read: impl Fn(&[Found]) -> Vec<Route>) -> Vec<Route> {
    let mut routes = read(boards);
    let reversed: Vec<Found> = boards.iter().rev().copied().collect();
    for route in read(&reversed) {
        routes.push(Route {
            is_backwards: true,
            ..route
        });
    }
    routes
}

/// The last legal path from the start to the goal.
pub fn whole_path(boards: &[Found], start: Board, goal: Board) -> Option<Route> {
    if start == goal {
        return round_trip(boards, start);
    }
    let paths = both_ways(boards, |boards| paths_forwards(boards, start, goal));
    paths
        .into_iter()
        .max_by_key(|path| (!path.lacks_start, path.lines(), !path.is_backwards))
}

fn round_trip(boards: &[Found], start: Board) -> Option<Route> {
    chains(boards).rev().find_map(|chain| {
        let first = chain.iter().position(|found| found.board == start)?;
        let last = chain.iter().rposition(|found| found.board == start)?;
        Some(Route::new(start, &chain[first..=last]))
    })
}

fn paths_forwards(boards: &[Found], start: Board, goal: Board) -> Vec<Route> {
    let mut paths = Vec::new();
    for piece in up_to_each_goal(boards, goal) {
        let Some(chain) = chains(piece).next_back() else {
            continue;
        };
        if chain[chain.len() - 1].board != goal {
            continue;
        }
        if let Some(first) = chain.iter().position(|found| found.board == start) {
            paths.push(Route::new(start, &chain[first..]));
            continue;
        }
        // A search's last few boards can be a path without its start, by chance.
        let before = &piece[..piece.len() - chain.len()];
        let ends_a_search = chains(before).any(|chain| chain.len() > 1);
        if start.is_beside(chain[0].board) && !ends_a_search {
            paths.push(Route::new(start, chain));
        }
    }
    paths
}

fn up_to_each_goal(boards: &[Found], goal: Board) -> impl Iterator<Item = &[Found]> {
    boards.split_inclusive(move |found| found.board == goal)
}

/// Each stretch that sets out from the start, and is more than an echo of the start and the goal.
pub fn attempts_forwards(boards: &[Found], start: Board, goal: Board) -> Vec<Route> {
    let mut attempts = Vec::new();
    for piece in up_to_each_goal(boards, goal) {
        let first = (piece.iter().position(|found| found.board == start))
            .or_else(|| piece.iter().position(|found| start.is_beside(found.board)));
        let Some(first) = first else {
            continue;
        };
        let attempt = Route::new(start, &piece[first..]);
        let is_news = |found: &Found| found.board != start && found.board != goal;
        if attempt.has_a_move() || attempt.boards.iter().any(is_news) {
            attempts.push(attempt);
        }
    }
    attempts
}

/// Finds what comes nearest to being a path, where there is no whole one.
pub fn best_attempt(boards: &[Found], start: Board, goal: Board) -> Option<Route> {
    let mut attempts = both_ways(boards, |boards| attempts_forwards(boards, start, goal));
    attempts.retain(|attempt| attempt.has_a_move() || !attempt.is_backwards);
    // A tree search comes back to the start, and from there its order can be read backwards.
    let orders: Vec<[u32; 2]> = attempts
        .iter()
        .filter(|attempt| !attempt.is_backwards && attempt.is_an_order())
        .map(Route::lines)
        .collect();
    let is_within_order = |[first, last]: [u32; 2]| {
        orders
            .first()
            .is_some_and(|order| order[0] <= first && last <= order[1])
    };
    attempts.retain(|attempt| !attempt.is_backwards || !is_within_order(attempt.lines()));
    attempts.into_iter().max_by_key(|attempt| {
        let is_path = !attempt.is_an_order();
        (
            attempt.has_a_move(),
            !attempt.lacks_start,
            is_path,
            attempt.lines(),
        )
    })
}
