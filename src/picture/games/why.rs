//! "Why that move?": every candidate with its value, the best line, and the move that lost the game.

use glam::{DVec2, dvec2};

use super::{
    board,
    why_words::{aim, blunder_sentences, purpose, verdict},
};
use crate::{
    language::t,
    picture::{
        canvas::{LabelSide, Picture},
        mark::Mark,
        rect::Rect,
        style::Style,
        text::{self, LINE_HEIGHT, Weight},
        theme::{Colour, Tone},
        tree::{Card, Edge},
    },
    problems::board_game::{Position, Score, explain::Explanation},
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

pub fn draw_why(picture: &mut Picture, style: &Style, why: &Explanation) {
    draw_in_full(picture, style, why);
    if picture.is_incomplete {
        *picture = Picture::new(picture.room);
        draw_candidates_alone(picture, style, why);
    }
}

/// Where room is short, the moves and their values are the point, and stand in a grid.
fn draw_candidates_alone(picture: &mut Picture, style: &Style, why: &Explanation) {
    let Style { l, theme, text, .. } = *style;
    let mut room = picture.paragraph(picture.room, &aim(l, why), (text, Weight::Bold), theme.ink);
    if let Some(blunder) = why.blunder {
        let words = l.paragraph(&blunder_sentences(l, why.position, blunder));
        room = picture.paragraph(room, &words, (text, Weight::Regular), theme.conflict.strong);
    }

    let values = why
        .candidates
        .iter()
        .map(|&(_, score)| text::width(&verdict(l, why, score), Weight::Bold));
    let widest = values.fold(0.0, f64::max) * text + WORDS_GAP.x + 1.0;
    let count = why.candidates.len();
    let label_height = (LINE_HEIGHT + LABEL_MARGIN) * text + WORDS_GAP.y;
    let cell = |columns: usize| room.size() / dvec2(columns as f64, count.div_ceil(columns) as f64);
    let side = |columns| {
        (cell(columns) - dvec2(WORDS_GAP.x, label_height))
            .min_element()
            .min(LARGEST_CARD)
    };
    let wide_enough = (1..=count).filter(|&columns| cell(columns).x >= widest);
    let columns = wide_enough
        .max_by(|&a, &b| side(a).total_cmp(&side(b)))
        .unwrap_or(1);

    let rows = Rows {
        style,
        why,
        side: side(columns).max(1.0),
        pitch: cell(columns).x,
    };
    for index in 0..count {
        let corner =
            room.min + dvec2((index % columns) as f64, (index / columns) as f64) * cell(columns);
        let centre = corner + dvec2(rows.pitch / 2.0, WORDS_GAP.y + rows.side / 2.0);
        rows.draw_candidate(
            picture,
            index,
            Rect::centred(centre, DVec2::splat(rows.side)),
            1.0,
        );
    }
}

fn draw_in_full(picture: &mut Picture, style: &Style, why: &Explanation) {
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

/// Draws three rows, from the top: the position, the candidates, and the best line.
fn draw_rows(picture: &mut Picture, style: &Style, room: Rect, why: &Explanation) {
    let pitch = room.width() / why.candidates.len().max(why.line.len()).max(FEWEST_PLACES) as f64;
    let label_height = label_height(style);
    let side = ((room.height() - 2.0 * label_height) / CARDS_DOWN)
        .min(pitch - GAP / 2.0)
        .min(LARGEST_CARD);
    if side < SMALLEST_CARD {
        picture.is_incomplete = true;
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
    let beside = room
        .split_top(top_card.height())
        .0
        .without_left(top_card.max.x + WORDS_GAP.x - room.min.x);
    let font = (style.text, Weight::Regular);
    picture.is_incomplete |=
        picture.paragraph(beside, &aim(style.l, why), font, style.theme.muted) == beside;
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
        let theme = self.style.theme;
        let why = self.why;
        let mut beneath_chosen = middle;
        for (index, &(cell, _)) in why.candidates.iter().enumerate() {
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
            let beneath = self.draw_candidate(picture, index, card, LARGEST_VALUE);
            if is_chosen {
                beneath_chosen = beneath;
            }
        }
        beneath_chosen
    }

    /// Draws a move with its value, in at most `largest` text sizes. Returns the point beneath that.
    fn draw_candidate(
        &self,
        picture: &mut Picture,
        index: usize,
        card: Rect,
        largest: f64,
    ) -> DVec2 {
        let Style { l, theme, text, .. } = *self.style;
        let why = self.why;
        let (cell, score) = why.candidates[index];
        let tone = if cell == why.chosen {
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
            (self.side * VALUE_SHARE).clamp(text, text * largest)
        } else {
            text
        };
        let value = verdict(l, why, score);
        let before = picture.marks.len();
        let beneath = self.draw_words(picture, card, &value, (size, Weight::Bold), colour);
        picture.is_incomplete |= picture.marks.len() == before;
        beneath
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
