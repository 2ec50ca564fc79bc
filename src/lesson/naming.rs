//! What each problem calls its states and its moves.

use super::{GraphTask, MazeTask, PuzzleTask, QueensSetup};
use crate::{
    language::{Language, Localize, captions::Naming, t},
    problems::{graph::Vertex, maze::Cell, puzzle::Board, queens::Placement},
};

impl Naming<Board> for PuzzleTask {
    fn name(&self, _: Language, board: Board) -> String {
        board.rows(if board.side() > 3 { " / " } else { " " })
    }

    fn arrival(&self, l: Language, from: Board, to: Board) -> String {
        t!(
            l,
            "arrival-blank",
            direction = from.direction_to(to).text(l)
        )
    }
}

impl Naming<Cell> for MazeTask {
    fn name(&self, _: Language, cell: Cell) -> String {
        self.maze.name(cell)
    }
}

impl Naming<Vertex> for GraphTask {
    fn name(&self, _: Language, vertex: Vertex) -> String {
        self.graph.name(vertex).into()
    }
}

impl Naming<Placement> for QueensSetup {
    /// Each queen's column, from the top.
    fn name(&self, _: Language, placement: Placement) -> String {
        let columns: Vec<_> = placement
            .queens()
            .map(|queen| (queen.column + 1).to_string())
            .collect();
        format!("[{}]", columns.join(" "))
    }

    fn arrival(&self, l: Language, from: Placement, to: Placement) -> String {
        let new = to.queens().find(|queen| from.column(queen.row).is_none());
        t!(
            l,
            "arrival-queen",
            square = new.map(|square| square.text(l)).unwrap_or_default()
        )
    }
}
