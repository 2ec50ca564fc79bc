//! The computer thinking at a board game: its tree, and the position that it has reached.

use glam::{DVec2, dvec2};

use super::{
    board,
    marking::LEVELS_MARGIN,
    naming::worked_estimate,
    tictactoe,
    tree::{arrange_folded, arrange_whole, draw_tree},
    values::GameMoment,
};
use crate::{
    language::{names, t},
    picture::{
        canvas::{LabelSide, Picture},
        mark::Mark,
        rect::Rect,
        style::Style,
        text::Weight,
        tree::Arrangement,
    },
    problems::board_game::Position,
    search::game::{Player, trace::Kind},
    setup::GameSetup,
};

const BOARD_SHARE: f64 = 0.22;
const LARGEST_BOARD: f64 = 220.0;
/// A board that is smaller than this shows no more than a card does.
const SMALLEST_BOARD: f64 = 80.0;
const GAP: f64 = 14.0;
/// In text sizes.
const SUM_SIZE: f64 = 1.4;
const WORDS_HEIGHT: f64 = 6.0;

pub fn draw_thinking(picture: &mut Picture, style: &Style, moment: &GameMoment<GameSetup>) {
    let room = picture.room;
    let is_over = moment.problem.position.is_over();
    if is_over || !style.shows_tree {
        let side = (room.height() - WORDS_HEIGHT * style.text).min(room.width());
        return draw_position(
            picture,
            style,
            moment,
            Rect::centred(room.centre(), dvec2(side, room.height())),
        );
    }
    if style.is_stacked {
        return draw_stacked(picture, style, moment);
    }
    let (column, rest) = room.split_left((room.width() * BOARD_SHARE).min(LARGEST_BOARD));
    let rest = rest.without_left(GAP);
    if let Some(arrangement) = arrange_whole(moment, style, room) {
        draw_tree(picture, style, room, moment, &arrangement);
        if let Position::TicTacToe(_) = moment.problem.position {
            name_first_moves(picture, style, moment, &arrangement);
        }
        draw_beside_root(picture, style, moment, &arrangement);
    } else {
        draw_position(picture, style, moment, column);
        draw_tree(
            picture,
            style,
            rest,
            moment,
            &arrange_folded(moment, style, rest),
        );
    }
}

/// The board with its words beside it, and the tree beneath them.
fn draw_stacked(picture: &mut Picture, style: &Style, moment: &GameMoment<GameSetup>) {
    let room = picture.room;
    let (band, rest) = room.split_top(room.height() * BOARD_SHARE);
    let (square, words) = band.split_left(band.height());
    draw_board(picture, style, moment, square, words.padded(-GAP));

    let rest = rest.without_top(GAP);
    let arrangement =
        arrange_whole(moment, style, rest).unwrap_or_else(|| arrange_folded(moment, style, rest));
    draw_tree(picture, style, rest, moment, &arrangement);
}

/// The course calls them S1, S2 and so on.
fn name_first_moves(
    picture: &mut Picture,
    style: &Style,
    moment: &GameMoment<GameSetup>,
    arrangement: &Arrangement,
) {
    let first_moves = arrangement.spots.iter().filter(|spot| spot.depth == 1);
    for (number, spot) in (1..).zip(first_moves) {
        if moment.is_reached(spot.id) && moment.trace.node(spot.id).kind == Kind::Inner {
            let name = Mark::text(format!("S{number}"), style.text, style.theme.muted);
            picture.label(name.key(("name", spot.id)), spot.card, &[LabelSide::Left]);
        }
    }
}

/// The position that the picture is about: the move chosen, or else where the search is.
fn subject(moment: &GameMoment<GameSetup>) -> (Position, Option<usize>, bool) {
    let id = moment
        .best_line()
        .get(1)
        .copied()
        .unwrap_or(moment.current());
    let node = moment.trace.node(id);
    let newest = node
        .position
        .move_from(moment.trace.node(node.parent).position);
    (node.position, newest, matches!(node.kind, Kind::Leaf(_)))
}

/// The large board at the top of `column`, and beneath it a leaf's value.
fn draw_position(
    picture: &mut Picture,
    style: &Style,
    moment: &GameMoment<GameSetup>,
    column: Rect,
) {
    let (square, words) = column.split_top(column.width());
    draw_board(picture, style, moment, square, words.without_top(GAP / 2.0));
}

/// A tree that takes the whole width leaves room on both sides of its root.
fn draw_beside_root(
    picture: &mut Picture,
    style: &Style,
    moment: &GameMoment<GameSetup>,
    arrangement: &Arrangement,
) {
    const WORDS_SHARE: f64 = 0.3;
    /// Of the height above the first moves.
    const HEIGHT_SHARE: f64 = 0.8;
    let room = picture.room;
    let second_row = arrangement
        .spots
        .get(1)
        .map_or(room.max.y, |spot| spot.card.min.y);
    let side = ((second_row - room.min.y) * HEIGHT_SHARE).min(room.width() * BOARD_SHARE);
    let square = Rect::new(
        room.min + dvec2(LEVELS_MARGIN * style.text, 0.0),
        DVec2::splat(side),
    );
    let words = room
        .without_left(room.width() * (1.0 - WORDS_SHARE))
        .split_top(side)
        .0;
    if side >= SMALLEST_BOARD && picture.is_free(square) {
        draw_board(picture, style, moment, square, words);
    }
}

fn draw_board(
    picture: &mut Picture,
    style: &Style,
    moment: &GameMoment<GameSetup>,
    square: Rect,
    words: Rect,
) {
    let Style { l, theme, text, .. } = *style;
    let (position, newest, is_leaf) = subject(moment);
    board::draw_large(picture, theme, square, position, newest);
    if !is_leaf {
        return;
    }
    if moment.hides_estimate() {
        picture.headline(words, "e(P) = ?", text..=text * SUM_SIZE, theme.ink);
        return;
    }
    let players = [Player::Max, Player::Min];
    let reason = match (position.winner(), position) {
        (Some(winner), _) => {
            t!(
                l,
                "has-won",
                mark = names::mark(winner),
                line = names::whole_line(l, position)
            )
        }
        (None, Position::TicTacToe(position)) => {
            tictactoe::draw_open_lines(picture, theme, square, position);
            let [x, o] = players.map(|player| position.open_lines(player).count());
            t!(l, "open-lines", x = x, o = o)
        }
        (None, Position::Connect4(position)) => {
            let listed = |[one, two, three]: [u32; 3]| format!("{one}/{two}/{three}");
            let [x, o] = players.map(|player| listed(position.open_lines(player)));
            t!(l, "weighted-lines", x = x, o = o)
        }
    };
    let sum = format!("e(P) = {}", worked_estimate(moment.problem, position));
    let rest = picture.headline(words, &sum, text..=text * SUM_SIZE, theme.ink);
    picture.paragraph(rest, &reason, (text, Weight::Regular), theme.muted);
}
