//! The true distance to a goal from every board that can reach it, up to 3×3.

use super::Board;

const UNREACHABLE: u8 = u8::MAX;

pub struct Distances {
    /// Each board's distance is stored at its rank among all permutations.
    moves: Vec<u8>,
    /// These boards can reach the goal, and the nearest come first.
    boards: Vec<Board>,
}

impl Distances {
    /// Finds the distances to `goal` by spreading out from it, which works as moves can be undone.
    pub fn to(goal: Board) -> Self {
        let mut moves = vec![UNREACHABLE; (1..=goal.cells()).product()];
        moves[rank(goal)] = 0;
        let mut boards = vec![goal];
        let mut done = 0;
        while let Some(&board) = boards.get(done) {
            let distance = moves[rank(board)] + 1;
            board.for_each_slide(|next| {
                let known = &mut moves[rank(next)];
                if *known == UNREACHABLE {
                    *known = distance;
                    boards.push(next);
                }
            });
            done += 1;
        }
        Self { moves, boards }
    }

    pub fn of(&self, board: Board) -> Option<u8> {
        match self.moves[rank(board)] {
            UNREACHABLE => None,
            moves => Some(moves),
        }
    }

    /// The boards that are one move from `board`, on its shortest paths.
    pub fn steps_closer(&self, board: Board) -> Vec<Board> {
        let mut closer = board.slides();
        closer.retain(|&next| self.of(next) < self.of(board));
        closer
    }

    /// Returns a shortest path to the goal. It is empty if there is none.
    pub fn path_from(&self, board: Board) -> Vec<Board> {
        let first = self.of(board).map(|_| board);
        let next = |&board: &Board| self.steps_closer(board).first().copied();
        std::iter::successors(first, next).collect()
    }

    pub fn goal(&self) -> Board {
        self.boards[0]
    }

    pub fn boards(&self) -> &[Board] {
        &self.boards
    }

    pub fn at_depth(&self, depth: u8) -> &[Board] {
        let moves = |board: &Board| self.moves[rank(*board)];
        let first = self.boards.partition_point(|board| moves(board) < depth);
        let end = self.boards.partition_point(|board| moves(board) <= depth);
        &self.boards[first..end]
    }

    pub fn greatest(&self) -> u8 {
        let farthest = self.boards[self.boards.len() - 1];
        self.moves[rank(farthest)]
    }
}

/// The board's place in the dictionary order of all permutations (its Lehmer code).
fn rank(board: Board) -> usize {
    let mut rank = 0;
    // This set has one bit for each tile that has been passed.
    let mut used = 0_u32;
    for (tile, choices) in board.tiles().zip((1..=board.cells()).rev()) {
        let smaller_tiles: u32 = (1 << tile) - 1;
        let smaller_unused = (smaller_tiles & !used).count_ones();
        rank = rank * choices + smaller_unused as usize;
        used |= 1 << tile;
    }
    rank
}
