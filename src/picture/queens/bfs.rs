//! Breadth-first search over partial placements, as a path search like any other.

use super::board::{Chessboard, split};
use crate::{
    picture::{
        canvas::Picture,
        path::{Moment, Phase},
        rect::Rect,
        style::Style,
    },
    search::NodeId,
    setup::QueensSetup,
};

/// Returns the room that is left for the tree, if any is wanted.
pub fn draw_bfs_board(
    picture: &mut Picture,
    style: &Style,
    moment: &Moment<QueensSetup>,
    chosen: Option<NodeId>,
) -> Option<Rect> {
    let subject = chosen
        .or(moment.touched().map(|step| step.node))
        .or(moment.tally.current);
    let placement = match (moment.phase, subject) {
        (Phase::Solution(moves), _) => moment.solution()[moves],
        (_, Some(node)) => moment.trace.state(node),
        (_, None) => moment.task.given,
    };
    let colour = if moment.is_solved() {
        style.theme.solution.strong
    } else {
        style.theme.ink
    };
    let mut board = Chessboard::of(&placement, |_| colour);
    board.shading = Some(placement);
    if !style.shows_tree {
        board.draw(picture, style, picture.room);
        return None;
    }
    let (square, rest) = split(picture.room, style);
    board.draw(picture, style, square);
    Some(rest)
}
