//! What each problem calls its states and its moves.

use super::{GraphTask, MazeTask, PuzzleTask, QueensSetup, queens::QueensMethod};
use crate::{
    language::{
        Language, Localize,
        captions::{Naming, annealing_step, climbing_step, queens_step},
        t,
    },
    problems::{
        graph::Vertex,
        maze::Cell,
        puzzle::Board,
        queens::{Placement, trace::QueensTrace},
    },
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

    fn move_name(&self, _: Language, from: Vertex, to: Vertex) -> Option<String> {
        self.graph.label_of_move(from, to).map(String::from)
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

impl QueensSetup {
    /// `None` if the trace has no such step.
    pub fn caption(&self, l: Language, trace: &QueensTrace, step: usize) -> Option<String> {
        let own = match self.method {
            QueensMethod::HillClimbing => climbing_step(l, trace, step),
            QueensMethod::Annealing => annealing_step(l, trace, step, self.local.schedule),
            QueensMethod::Backtracking
            | QueensMethod::ForwardChecking
            | QueensMethod::Bfs
            | QueensMethod::MinConflicts => None,
        };
        own.or_else(|| queens_step(l, trace, step, self.method.lookahead()))
    }

    /// The size of the board, and then `method`.
    pub fn title_with(&self, l: Language, method: &str) -> String {
        t!(l, "queens-title", size = self.given.size(), method)
    }

    pub fn no_solution(&self, l: Language) -> String {
        if self.given.queens().next().is_some() {
            t!(l, "queens-none-from-here")
        } else {
            t!(l, "queens-none")
        }
    }
}
