//! Backtracking, forward checking and the local searches at one step.

use glam::dvec2;

use super::{
    board::{Chessboard, Counted, split},
    curve::Curve,
    queen::Queen,
    tree::{Depths, PlacementTree},
};
use crate::{
    language::{Error, numbers::count, t},
    picture::{
        canvas::Picture,
        mark::Mark,
        path::Faces,
        rect::Rect,
        strip::Strip,
        style::{Quizzing, Style},
        theme::Theme,
        tree::{Card, Plan, TreeView, draw_whole},
    },
    problems::queens::{Event, Placement, Shift, Square, best_moves, trace::QueensTrace},
    search::trace::Recording,
    setup::{QueensEnding, QueensMethod, QueensSetup},
};

const LOCAL_BOARD_SHARE: f64 = 0.58;
/// In text sizes.
const HEADING_SIZE: f64 = 1.2;
const HEADING_HEIGHT: f64 = 2.0;
/// A solution is there to be read, so it is larger than the least card of a tree.
const SOLUTION_SCALE: f64 = 1.35;

/// What is remembered from step to step only to save time.
#[derive(Default)]
pub struct QueensCache {
    depths: Depths,
    plan: Plan,
}

pub struct QueensPicture<'a> {
    pub setup: &'a QueensSetup,
    pub trace: &'a QueensTrace,
    /// How the search ended, once it has.
    pub ending: Option<QueensEnding>,
    pub style: &'a Style,
    pub step: usize,
    pub is_running: bool,
}

impl QueensPicture<'_> {
    pub fn draw(&self, picture: &mut Picture, view: TreeView, cache: &mut QueensCache) {
        let Some(room) = self.draw_board(picture) else {
            return;
        };
        match self.final_ending() {
            Some(ending) if !self.trace.solutions(self.step).is_empty() => {
                self.draw_solutions(picture, room, ending);
            }
            _ => {
                let mut tree = self.tree(&mut cache.depths);
                view.draw(picture, self.style, room, &mut tree, &mut cache.plan);
            }
        }
    }

    /// Returns the room that is left for the tree, if any is wanted.
    fn draw_board(&self, picture: &mut Picture) -> Option<Rect> {
        if !self.style.shows_tree {
            self.chessboard().draw(picture, self.style, picture.room);
            return None;
        }
        let room = picture.room;
        // A local search has a number on every square, and so needs the larger board.
        let (board, rest) = if self.repairs() && !self.style.is_stacked {
            room.split_left(room.height().min(room.width() * LOCAL_BOARD_SHARE))
        } else {
            split(room, self.style)
        };
        self.chessboard().draw(picture, self.style, board);
        if self.repairs() {
            let curve = Curve {
                setup: self.setup,
                trace: self.trace,
                step: self.step,
                style: self.style,
            };
            curve.draw(picture, rest);
            return None;
        }
        Some(rest)
    }

    /// The tree alone, with every placement.
    pub fn draw_whole_tree(&self, cache: &mut QueensCache) -> Result<Picture, Error> {
        draw_whole(self.style, &self.tree(&mut cache.depths))
    }

    fn tree<'a>(&'a self, depths: &'a mut Depths) -> PlacementTree<'a> {
        PlacementTree::new(
            self.setup,
            self.trace,
            self.style,
            depths,
            self.step,
            self.is_running,
        )
    }

    fn repairs(&self) -> bool {
        self.setup.method.is_local()
    }

    fn counted(&self, placement: Placement) -> Counted {
        let is_of_pairs = self.setup.method.can_get_stuck();
        let best = match self.setup.method {
            QueensMethod::HillClimbing if self.style.quizzing != Quizzing::Off => None,
            QueensMethod::HillClimbing => {
                let best = best_moves(&placement, &self.setup.given).pop();
                best.map(|shift| placement.with(shift.to).clashes().count())
            }
            _ => Some(0),
        };
        Counted {
            placement,
            is_of_pairs,
            best,
        }
    }

    /// The ending, if this is the step after the last event.
    fn final_ending(&self) -> Option<QueensEnding> {
        if self.step >= self.trace.steps() {
            self.ending
        } else {
            None
        }
    }

    fn chessboard(&self) -> Chessboard {
        let theme = self.style.theme;
        let given = self.setup.given;
        let event = self.trace.event(self.step);
        let found = self.final_ending().and_then(|ending| ending.first);
        let so_far = self
            .trace
            .after(self.step)
            .map_or(given, |(top, _)| self.trace.placement(top));
        let placement = found.unwrap_or(so_far);
        let moved = match event {
            Some(Event::Place(square) | Event::Repair(Shift { to: square, .. })) => Some(square),
            _ => None,
        };

        let mut board = Chessboard::of(&placement, |queen| {
            if given.column(queen.row).is_some() {
                theme.open.strong
            } else if event == Some(Event::Solve) || found.is_some() {
                theme.solution.strong
            } else {
                theme.ink
            }
        });
        if self.repairs() && !placement.is_solution() {
            board.counted = Some(self.counted(placement));
        } else if self.style.quizzing == Quizzing::Off {
            board.shading = Some(placement);
        }
        board.marks_safe_squares = self.setup.method == QueensMethod::ForwardChecking;
        board.square = moved.map(|square| (square, theme.current.soft));
        if let Some(event) = event {
            board.row = placement
                .empty_rows()
                .next()
                .map(|row| (row, theme.current.strong));
            self.mark_failure(&mut board, &placement, event);
        }
        board
    }

    fn mark_failure(&self, board: &mut Chessboard, placement: &Placement, event: Event) {
        let Theme { conflict, ink, .. } = *self.style.theme;
        match event {
            Event::Reject { square, by_row } => {
                board.queens.push(Queen::hovering(square, ink));
                if let Some(column) = placement.column(by_row) {
                    board.attacks.push((
                        Square {
                            row: by_row,
                            column,
                        },
                        square,
                    ));
                }
                board.square = Some((square, conflict.soft));
            }
            Event::WipeOut { row } => board.row = Some((row, conflict.strong)),
            Event::Lift(square) => {
                board.queens.push(Queen::hovering(square, ink));
                board.square = Some((square, conflict.soft));
            }
            Event::Refuse(Shift { to: square, .. }) => {
                board.square = Some((square, conflict.soft));
            }
            Event::Begin
            | Event::Place(_)
            | Event::Solve
            | Event::Scatter(_)
            | Event::Repair(_)
            | Event::Stuck => {}
        }
    }

    /// The answer: as many of the solutions as fit.
    fn draw_solutions(&self, picture: &mut Picture, room: Rect, ending: QueensEnding) {
        let style = self.style;
        let solutions = self.trace.solutions(self.step);
        let (heading, rest) = room.split_top(HEADING_HEIGHT * style.text);
        let card = self.setup.card_size(style) * SOLUTION_SCALE;
        let Some(strip) = Strip::new(rest, card, solutions.len(), 0) else {
            return;
        };
        let all = count(ending.solutions);
        let title = if strip.shown.len() as u64 == ending.solutions {
            t!(style.l, "solutions-all", solutions = all)
        } else {
            t!(
                style.l,
                "solutions-first",
                shown = count(strip.shown.len()),
                solutions = all
            )
        };
        let title = Mark::bold(
            title,
            style.text * HEADING_SIZE,
            style.theme.solution.strong,
        );
        picture.place(
            title
                .starting_at(dvec2(heading.min.x, heading.centre().y))
                .key("solutions"),
        );
        for index in strip.shown.clone() {
            let (_, solution) = solutions[index];
            let face = self
                .setup
                .face(solution, style, strip.scale * SOLUTION_SCALE);
            let mark = Card {
                is_emphasised: index == 0,
                ..Card::new(face, style.theme.solution)
            };
            picture.add_solid(
                mark.mark(Rect::centred(strip.centre(index), card * strip.scale))
                    .key(("solution", index)),
            );
        }
    }
}
