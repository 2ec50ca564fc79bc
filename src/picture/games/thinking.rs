//! The computer thinking at a board game: its tree, and the position that it has reached.

use glam::{DVec2, dvec2};

use super::{
    board,
    counting::draw_counting,
    marking::LEVELS_MARGIN,
    naming::worked_estimate,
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
    search::{
        NodeId,
        game::{Player, trace::Kind},
    },
    setup::GameSetup,
};

const BOARD_SHARE: f64 = 0.22;
const LARGEST_BOARD: f64 = 220.0;
/// A board that is smaller than this shows no more than a card does.
const SMALLEST_BOARD: f64 = 80.0;
const GAP: f64 = 14.0;
/// The band in which lines are counted takes this share of the height, and its board this of the width.
const COUNTING_SHARE: f64 = 0.3;
const COUNTED_BOARD_SHARE: f64 = 0.27;
/// Words stand this far down that band.
const WORDS_DROP: f64 = 0.2;
/// In text sizes.
const SUM_SIZE: f64 = 1.4;
const WORDS_HEIGHT: f64 = 6.0;
const LOWEST_COUNTING: f64 = 6.0;

pub fn draw_thinking(picture: &mut Picture, style: &Style, moment: &GameMoment<GameSetup>) {
    let room = picture.room;
    let is_over = moment.problem.position.is_over();
    if counts_lines(moment) {
        return draw_with_counting(picture, style, moment);
    }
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

/// Whether the search values its leaves by their open lines, and has yet to decide.
fn counts_lines(moment: &GameMoment<GameSetup>) -> bool {
    let position = moment.problem.position;
    let stops_short = moment.problem.rules().depth < position.empty_cells();
    matches!(position, Position::TicTacToe(_))
        && stops_short
        && !position.is_over()
        && !moment.is_decided()
}

/// A band with the board and the count of its lines, and the tree beneath that.
fn draw_with_counting(picture: &mut Picture, style: &Style, moment: &GameMoment<GameSetup>) {
    let room = picture.room;
    let share = if style.shows_tree {
        COUNTING_SHARE
    } else {
        1.0
    };
    let (band, rest) = room.split_top((room.height() * share).max(LOWEST_COUNTING * style.text));
    let side = band.height().min(band.width() * COUNTED_BOARD_SHARE);
    let (column, words) = band.split_left(side);
    let words = words.without_left(GAP);
    let square = Rect::centred(column.centre(), DVec2::splat(side));

    // A leaf stays in view while its value is handed up.
    let is_leaf = |&id: &NodeId| matches!(moment.trace.node(id).kind, Kind::Leaf(_));
    let leaf = [moment.current(), moment.now.node]
        .into_iter()
        .find(is_leaf);
    let (position, newest) = position_at(moment, leaf.unwrap_or(moment.current()));
    board::draw_large(picture, style.theme, square, position, newest);
    let middle = words.without_top(words.height() * WORDS_DROP);
    match position {
        _ if leaf.is_none() => {
            let font = (style.text, Weight::Regular);
            picture.paragraph(
                middle,
                &t!(style.l, "counting-rule"),
                font,
                style.theme.muted,
            );
        }
        Position::TicTacToe(marks) if position.winner().is_none() && !moment.hides_estimate() => {
            draw_counting(picture, style, words, marks, &sum_of(moment, position));
        }
        _ => draw_value(picture, style, moment, position, middle),
    }

    if style.shows_tree {
        let rest = rest.without_top(GAP / 2.0);
        let whole = arrange_whole(moment, style, rest);
        let is_whole = whole.is_some();
        let arrangement = whole.unwrap_or_else(|| arrange_folded(moment, style, rest));
        draw_tree(picture, style, rest, moment, &arrangement);
        if is_whole {
            name_first_moves(picture, style, moment, &arrangement);
        }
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

/// A node's position, and the move that led to it.
fn position_at(moment: &GameMoment<GameSetup>, id: NodeId) -> (Position, Option<usize>) {
    let node = moment.trace.node(id);
    let before = moment.trace.node(node.parent).position;
    (node.position, node.position.move_from(before))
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
    // It is about the move chosen, or else where the search is.
    let id = moment
        .best_line()
        .get(1)
        .copied()
        .unwrap_or(moment.current());
    let (position, newest) = position_at(moment, id);
    board::draw_large(picture, style.theme, square, position, newest);
    if matches!(moment.trace.node(id).kind, Kind::Leaf(_)) {
        draw_value(picture, style, moment, position, words);
    }
}

fn sum_of(moment: &GameMoment<GameSetup>, position: Position) -> String {
    format!("e(P) = {}", worked_estimate(moment.problem, position))
}

/// A leaf's value, and the reason for it in words.
fn draw_value(
    picture: &mut Picture,
    style: &Style,
    moment: &GameMoment<GameSetup>,
    position: Position,
    words: Rect,
) {
    let Style { l, theme, text, .. } = *style;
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
            let [x, o] = players.map(|player| position.open_lines(player).count());
            t!(l, "open-lines", x = x, o = o)
        }
        (None, Position::Connect4(position)) => {
            let listed = |[one, two, three]: [u32; 3]| format!("{one}/{two}/{three}");
            let [x, o] = players.map(|player| listed(position.open_lines(player)));
            t!(l, "weighted-lines", x = x, o = o)
        }
    };
    let sum = sum_of(moment, position);
    let rest = picture.headline(words, &sum, text..=text * SUM_SIZE, theme.ink);
    picture.paragraph(rest, &reason, (text, Weight::Regular), theme.muted);
}
