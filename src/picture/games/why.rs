//! "Why that move?": every candidate with its value, the best line, and the move that lost the game.

use glam::{DVec2, dvec2};

use super::board;
use crate::{
    language::{Language, names, numbers::number, t},
    picture::{
        canvas::{LabelSide, Picture},
        mark::Mark,
        rect::Rect,
        style::Style,
        text::{LINE_HEIGHT, Weight},
        theme::{Colour, Tone},
        tree::{Card, Edge},
    },
    problems::board_game::{
        Position, Score,
        explain::{Blunder, Explanation, Purpose},
    },
};

const BOARD_SHARE: f64 = 0.24;
const GAP: f64 = 14.0;
const LARGEST_CARD: f64 = 92.0;
const SMALLEST_CARD: f64 = 30.0;
/// In text sizes.
const LABEL_MARGIN: f64 = 0.3;
/// A candidate's value against its card, and at most so many text sizes.
const VALUE_SHARE: f64 = 0.22;
const LARGEST_VALUE: f64 = 1.6;
/// The root's card, against the others.
const ROOT_SHARE: f64 = 0.8;
/// A shorter row is laid out as if it had this many cards.
const FEWEST_PLACES: usize = 5;
/// The height has room for this many cards: the three rows, and the edges between them.
const CARDS_DOWN: f64 = 4.0;
/// In text sizes. With less for each of its cards, the best line reaches under the large board.
const ROOMY_PITCH: f64 = 6.0;
/// Between a card and its words, and between the words of two cards.
const WORDS_GAP: DVec2 = dvec2(6.0, 2.0);
/// How far above the best line the way to it turns.
const BEND: f64 = 10.0;

fn verdict(l: Language, why: &Explanation, score: Score) -> String {
    match score {
        // As in chess, only the winner's moves count.
        Score::Win(winner, moves) => t!(
            l,
            "hint-wins",
            mark = names::mark(winner),
            moves = (moves + 1).div_ceil(2)
        ),
        Score::Lines(_) if why.looks_to_the_end => t!(l, "why-draw"),
        Score::Lines(value) => number(value),
    }
}

fn purpose(l: Language, before: Position, after: Position) -> String {
    let mark = names::mark(before.mover());
    match Purpose::of(before, after) {
        Purpose::Wins => t!(l, "purpose-wins", mark = mark),
        Purpose::Forks => t!(l, "purpose-forks", mark = mark),
        Purpose::Blocks => t!(l, "purpose-blocks", mark = mark),
        Purpose::BlocksOne => t!(l, "purpose-blocks-one", mark = mark),
        Purpose::Threatens => t!(l, "purpose-threatens", mark = mark),
        Purpose::Waits => t!(l, "purpose-waits", mark = mark),
    }
}

/// The reason in words.
pub fn why_caption(l: Language, why: &Explanation) -> String {
    let mover = why.position.mover();
    let mark = names::mark(mover);
    let place = names::place(l, why.position, why.chosen);
    let line = names::whole_line(l, why.position);
    let score = why.score();
    let first = match Purpose::of(why.position, why.position.play(why.chosen)) {
        Purpose::Wins => return t!(l, "why-wins-now", mark = mark, place = place, line = line),
        Purpose::Forks => t!(l, "why-forks", mark = mark, place = place),
        Purpose::Blocks | Purpose::BlocksOne => t!(l, "why-blocks", mark = mark, place = place),
        Purpose::Threatens => t!(l, "why-threatens", mark = mark, place = place, line = line),
        Purpose::Waits => t!(l, "why-plays", mark = mark, place = place),
    };
    let second = match score {
        Score::Win(winner, _) if winner == mover => t!(l, "why-forces-win"),
        Score::Win(..) => t!(l, "why-loses-anyway"),
        Score::Lines(_) if why.looks_to_the_end => t!(l, "why-holds-draw"),
        Score::Lines(value) => t!(
            l,
            "why-best-value",
            value = number(value),
            depth = why.depth
        ),
    };
    l.paragraph(&[first, second])
}

pub fn draw_why(picture: &mut Picture, style: &Style, why: &Explanation) {
    let room = picture.room;
    let square;
    let words;
    let rows;
    if style.is_stacked {
        let (band, beneath) = room.split_top(room.height() * BOARD_SHARE);
        (square, words) = band.split_left(band.height());
        rows = beneath.without_top(GAP);
    } else {
        let (column, beside) = room.split_left(room.width() * BOARD_SHARE);
        (square, words) = column.split_top(column.width());
        rows = beside.without_left(GAP);
    }
    let after = why.position.play(why.chosen);
    board::draw_large(picture, style.theme, square, after, Some(why.chosen));
    if let Some(blunder) = why.blunder {
        draw_blunder(
            picture,
            style,
            words.without_top(GAP),
            blunder_sentences(style.l, after, blunder),
        );
    }
    draw_rows(picture, style, rows, why);
}

/// The room for the words beneath a card. Narrow cards need a line more.
fn label_height(style: &Style) -> f64 {
    let lines = if style.is_stacked { 3.0 } else { 2.0 };
    (lines * LINE_HEIGHT + LABEL_MARGIN) * style.text
}

/// From the top: the position, the candidates, and the best line.
fn draw_rows(picture: &mut Picture, style: &Style, room: Rect, why: &Explanation) {
    let pitch = room.width() / why.candidates.len().max(why.line.len()).max(FEWEST_PLACES) as f64;
    let label_height = label_height(style);
    let side = ((room.height() - 2.0 * label_height) / CARDS_DOWN)
        .min(pitch - GAP / 2.0)
        .min(LARGEST_CARD);
    if side < SMALLEST_CARD {
        return;
    }
    let rows = Rows {
        style,
        why,
        side,
        pitch,
    };
    let top_card = Rect::new(
        dvec2(room.centre().x - side * ROOT_SHARE / 2.0, room.min.y),
        DVec2::splat(side * ROOT_SHARE),
    );
    rows.draw_card(
        picture,
        top_card,
        [why.position; 2],
        style.theme.plain(),
        "root",
    );
    let to_move = t!(
        style.l,
        "why-to-move",
        mark = names::mark(why.position.mover())
    );
    picture.label(
        Mark::text(to_move, style.text, style.theme.muted),
        top_card.padded(GAP / 4.0),
        &[LabelSide::Right],
    );

    let line_y = room.max.y - label_height - side / 2.0;
    let candidates_y = (top_card.max.y + line_y - label_height - side / 2.0) / 2.0 - GAP / 2.0;
    let chosen = rows.draw_candidates(picture, top_card, dvec2(room.centre().x, candidates_y));

    let places = why.line.len().max(FEWEST_PLACES) as f64;
    let is_roomy = room.width() / places >= ROOMY_PITCH * style.text;
    let across = if is_roomy { room } else { picture.room };
    let pitch = across.width() / places;
    // It starts beneath the chosen move, if it then fits.
    let leftmost = picture.room.min.x + pitch / 2.0;
    let rightmost = room.max.x + pitch / 2.0 - why.line.len() as f64 * pitch;
    let first = dvec2(chosen.x.min(rightmost).max(leftmost), line_y);
    Rows { pitch, ..rows }.draw_line(picture, chosen, first);
}

/// The move that lost the game, and the one that would not have.
pub fn blunder_sentences(l: Language, position: Position, blunder: Blunder) -> [String; 2] {
    let played = names::place(l, position, blunder.played);
    let lost = t!(l, "why-lost-by", place = played, number = blunder.number);
    let place = names::place(l, position, blunder.better);
    if blunder.could_have_won {
        [lost, t!(l, "why-would-win", place = place)]
    } else {
        [lost, t!(l, "why-would-draw", place = place)]
    }
}

fn draw_blunder(picture: &mut Picture, style: &Style, room: Rect, [lost, better]: [String; 2]) {
    let Style { theme, text, .. } = *style;
    let rest = picture.paragraph(room, &lost, (text, Weight::Bold), theme.conflict.strong);
    picture.paragraph(rest, &better, (text, Weight::Regular), theme.muted);
}

struct Rows<'a> {
    style: &'a Style,
    why: &'a Explanation,
    side: f64,
    pitch: f64,
}

impl Rows<'_> {
    fn draw_card(
        &self,
        picture: &mut Picture,
        rect: Rect,
        [before, position]: [Position; 2],
        tone: Tone,
        key: impl std::hash::Hash,
    ) {
        let theme = self.style.theme;
        let face = board::face(
            self.style,
            position,
            position.move_from(before),
            rect.width(),
            None,
        );
        let card = Card {
            is_emphasised: tone == theme.solution,
            ..Card::new(face, tone)
        };
        picture.add_solid(card.mark(rect).key(key));
    }

    /// Beneath a card, on two lines if one is too long. Returns the point beneath it.
    fn draw_words(
        &self,
        picture: &mut Picture,
        card: Rect,
        words: &str,
        font: (f64, Weight),
        colour: Colour,
    ) -> DVec2 {
        let size = dvec2(self.pitch - WORDS_GAP.x, label_height(self.style));
        let rect = Rect::new(
            dvec2(card.centre().x - size.x / 2.0, card.max.y + WORDS_GAP.y),
            size,
        );
        dvec2(
            card.centre().x,
            picture.paragraph(rect, words, font, colour).min.y,
        )
    }

    /// Returns the point beneath the chosen one.
    fn draw_candidates(&self, picture: &mut Picture, root: Rect, middle: DVec2) -> DVec2 {
        let Style { l, theme, text, .. } = *self.style;
        let why = self.why;
        let mut beneath_chosen = middle;
        for (index, &(cell, score)) in why.candidates.iter().enumerate() {
            let place = index as f64 - (why.candidates.len() - 1) as f64 / 2.0;
            let card = Rect::centred(
                middle + dvec2(place * self.pitch, 0.0),
                DVec2::splat(self.side),
            );
            let is_chosen = cell == why.chosen;
            let edge = if is_chosen {
                Edge::lit(theme.solution)
            } else {
                Edge::plain(theme)
            };
            let from = dvec2(root.centre().x, root.max.y);
            picture.add(
                edge.mark(from, dvec2(card.centre().x, card.min.y))
                    .key(("candidate edge", cell)),
            );
            let tone = if is_chosen {
                theme.solution
            } else {
                theme.plain()
            };
            self.draw_card(
                picture,
                card,
                [why.position, why.position.play(cell)],
                tone,
                ("candidate", cell),
            );

            let colour = match score {
                Score::Win(winner, _) if winner == why.position.mover() => theme.solution.strong,
                Score::Win(..) => theme.conflict.strong,
                Score::Lines(_) => theme.ink,
            };
            let is_number = matches!(score, Score::Lines(_)) && !why.looks_to_the_end;
            let size = if is_number {
                (self.side * VALUE_SHARE).clamp(text, text * LARGEST_VALUE)
            } else {
                text
            };
            let font = (size, Weight::Bold);
            let beneath = self.draw_words(picture, card, &verdict(l, why, score), font, colour);
            if is_chosen {
                beneath_chosen = beneath;
            }
        }
        beneath_chosen
    }

    fn draw_line(&self, picture: &mut Picture, chosen: DVec2, first: DVec2) {
        let Style { l, theme, text, .. } = *self.style;
        let edge = Edge::lit(theme.solution);
        let mut before = self.why.position.play(self.why.chosen);
        for (index, &position) in self.why.line.iter().enumerate() {
            let card = Rect::centred(
                first + dvec2(index as f64 * self.pitch, 0.0),
                DVec2::splat(self.side),
            );
            if index == 0 {
                // It runs down and then across, clear of the other candidates' words.
                let top = dvec2(card.centre().x, card.min.y);
                let bend = top.y - BEND;
                let corners = [chosen, dvec2(chosen.x, bend), dvec2(top.x, bend), top];
                for (leg, pair) in corners.windows(2).enumerate() {
                    picture.add(edge.mark(pair[0], pair[1]).key(("best line", leg)));
                }
                let name = Mark::bold(t!(l, "why-best-play"), text, theme.muted);
                let stem = Rect::around([
                    dvec2(chosen.x, bend - text),
                    dvec2(chosen.x, bend - text / 2.0),
                ]);
                picture.label(
                    name,
                    stem.padded(GAP / 4.0),
                    &[LabelSide::Right, LabelSide::Left],
                );
            } else {
                let to = dvec2(card.min.x, first.y);
                picture.add(
                    edge.mark(to - dvec2(self.pitch - self.side, 0.0), to)
                        .key(("line edge", index)),
                );
            }
            let tone = if position.winner().is_some() {
                theme.solution
            } else {
                theme.plain()
            };
            self.draw_card(picture, card, [before, position], tone, ("line", index));
            self.draw_words(
                picture,
                card,
                &purpose(l, before, position),
                (text, Weight::Regular),
                theme.muted,
            );
            before = position;
        }
    }
}
