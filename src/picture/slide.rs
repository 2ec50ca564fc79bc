//! A part of a lecture that is only a title and words.

use glam::dvec2;

use super::{
    canvas::Picture,
    mark::Mark,
    rect::Rect,
    style::Style,
    text::{self, LINE_HEIGHT, Weight},
};
use crate::{language::lines, lesson::Slide};

/// The sizes to try for the words, in least text sizes, from the best.
const TEXT_SIZES: [f64; 5] = [2.0, 1.7, 1.45, 1.2, 1.0];
/// That of words that take several pages.
const PAGED_SIZE: f64 = 1.45;
/// Against the size of the words.
const TITLE_SIZE: f64 = 1.6;
const PARAGRAPH_GAP: f64 = 0.45;
const RULE_GAP: f64 = 0.8;
const RULE_LENGTH: f64 = 2.5;
const RULE_WIDTH: f64 = 4.0;
const WIDTH_SHARE: f64 = 0.86;

struct Row {
    words: String,
    size: f64,
    weight: Weight,
    /// From the top of the first row.
    top: f64,
}

impl Row {
    fn bottom(&self) -> f64 {
        self.top + self.size * LINE_HEIGHT
    }
}

/// Sets the words as large as fits. If they do not fit at the least size, they take several pages.
pub fn draw(style: &Style, slide: &Slide, room: Rect) -> Vec<Picture> {
    let width = room.width() * WIDTH_SHARE;
    for factor in TEXT_SIZES {
        let rows = lay_out(style, slide, style.text * factor, width);
        if rows.last().map_or(0.0, Row::bottom) <= room.height() {
            return vec![draw_page(style, &rows, room)];
        }
    }

    let rows = lay_out(style, slide, style.text * PAGED_SIZE, width);
    let above_number = room.split_top(room.height() - style.text * LINE_HEIGHT).0;
    let mut pages = Vec::new();
    let mut rest = rows.as_slice();
    while let Some(first) = rest.first() {
        let count = rest.partition_point(|row| row.bottom() - first.top <= above_number.height());
        let (page, later) = rest.split_at(count.max(1));
        pages.push(draw_page(style, page, above_number));
        rest = later;
    }
    let count = pages.len();
    for (number, page) in (1..).zip(&mut pages) {
        let at = dvec2(room.centre().x, above_number.max.y.midpoint(room.max.y));
        page.room = room;
        page.add_within(
            room,
            Mark::text(format!("{number}/{count}"), style.text, style.theme.muted).at(at),
        );
    }
    pages
}

fn draw_page(style: &Style, rows: &[Row], room: Rect) -> Picture {
    let top = rows.first().map_or(0.0, |row| row.top);
    let height = rows.last().map_or(0.0, Row::bottom) - top;
    let widths = rows
        .iter()
        .map(|row| text::width(&row.words, row.weight) * row.size);
    let size = dvec2(widths.fold(0.0, f64::max), height.min(room.height()));
    let corner = Rect::centred(room.centre(), size).min - dvec2(0.0, top);

    let mut picture = Picture::new(room);
    let ink = style.theme.ink;
    for row in rows {
        let mark = match row.weight {
            Weight::Bold => Mark::bold(&row.words, row.size, ink),
            Weight::Regular => Mark::text(&row.words, row.size, ink),
        };
        let middle = row.top.midpoint(row.bottom());
        picture.add_within(room, mark.starting_at(corner + dvec2(0.0, middle)));
    }
    if let Some(title) = rows.iter().rfind(|row| row.weight == Weight::Bold) {
        let unit = title.size / TITLE_SIZE;
        let from = corner + dvec2(RULE_WIDTH / 2.0, title.bottom() + unit * RULE_GAP / 2.0);
        let to = from + dvec2(unit * RULE_LENGTH, 0.0);
        let rule = Mark::line(from, to, RULE_WIDTH, style.theme.current.strong);
        picture.add_within(room, rule);
    }
    picture
}

fn lay_out(style: &Style, slide: &Slide, size: f64, width: f64) -> Vec<Row> {
    let title_gap = RULE_GAP + PARAGRAPH_GAP;
    let title = slide.title.get(style.l).lines();
    let title = title.map(|line| (line, size * TITLE_SIZE, Weight::Bold, title_gap));
    let text = slide.text.get(style.l).lines();
    let text = text.map(|line| (line, size, Weight::Regular, PARAGRAPH_GAP));

    let mut rows = Vec::new();
    let mut top = 0.0;
    for (paragraph, own_size, weight, gap) in title.chain(text) {
        for words in lines::wrap_evenly(paragraph, width / own_size, |line| {
            text::width(line, weight)
        }) {
            let row = Row {
                words,
                size: own_size,
                weight,
                top,
            };
            top = row.bottom();
            rows.push(row);
        }
        top += size * gap;
    }
    rows
}
