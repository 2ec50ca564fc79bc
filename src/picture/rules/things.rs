//! The places of a state side by side, and the things that glide between them.

use glam::{DVec2, dvec2};

use super::{
    state::StatePicture,
    tokens::{Token, Tokens},
};
use crate::{
    language::Localize,
    picture::{
        canvas::Picture,
        mark::{Layer, Mark},
        path::name_within,
        rect::Rect,
        text::{self, LINE_HEIGHT, Weight},
    },
    problems::rules::Layout,
};

/// In heights of a thing.
const PITCH: f64 = 1.16;
const LETTER: f64 = 0.56;
const NAME_PADDING: f64 = 0.55;
/// Each numbered thing is this much wider than the one before, and they are this flat.
const WIDENING: f64 = 0.8;
const FLATNESS: f64 = 0.72;
const CORNERS: [f64; 3] = [0.5, 0.16, 0.32];
/// How much of its colour a thing has.
const SHADE: f32 = 0.55;
/// In text sizes: the height of a thing, from the best to the least.
const LARGEST: f64 = 2.7;
const SMALLEST: f64 = 1.4;
const SHRINKING: f64 = 0.94;
const WIDEST_PLACE: f64 = 24.0;
/// In points.
const MARGIN: f64 = 7.0;
const CORNER: f64 = 10.0;
const OUTLINE: f64 = 1.5;
const HEAVY_OUTLINE: f64 = 3.0;
/// Between two places, in widths of a place.
const BETWEEN: f64 = 0.14;

pub(super) struct Things<'a> {
    shown: &'a StatePicture<'a>,
    layout: Layout,
    tokens: Tokens,
}

/// Where the things of a place stand, from its top left corner. It is the same in every place.
struct Shelves {
    /// For each kind, its size and the place of each of its things.
    spots: Vec<(DVec2, Vec<DVec2>)>,
    /// The height of a thing, and of all of them.
    unit: f64,
    height: f64,
}

impl<'a> Things<'a> {
    /// `None` if the rules name no places, or have more things than can be told apart.
    pub fn of(shown: &'a StatePicture<'a>) -> Option<Self> {
        let layout = shown.task.rules.layout(shown.state()).ok()?;
        if layout.places.is_empty() {
            return None;
        }
        Some(Self {
            shown,
            tokens: Tokens::along(&shown.task.rules, shown.space, shown.way)?,
            layout,
        })
    }

    /// The height that it would like in a room this wide.
    pub fn height(&self, width: f64) -> f64 {
        let inside = self.place_width(width) - 2.0 * MARGIN;
        self.shelves(inside, LARGEST * self.shown.style.text).height + self.frame_height()
    }

    fn frame_height(&self) -> f64 {
        LINE_HEIGHT * self.shown.style.text + 3.0 * MARGIN
    }

    fn place_width(&self, room_width: f64) -> f64 {
        let places = self.layout.places.len() as f64;
        (room_width / (places + BETWEEN * (places - 1.0))).min(WIDEST_PLACE * self.shown.style.text)
    }

    /// Returns whether there was room to draw it.
    pub fn draw(&self, picture: &mut Picture, room: Rect) -> bool {
        let style = self.shown.style;
        let width = self.place_width(room.width());
        let inside = dvec2(width - 2.0 * MARGIN, room.height() - self.frame_height());
        let units = std::iter::successors(Some(LARGEST), |unit| Some(unit * SHRINKING))
            .take_while(|&unit| unit >= SMALLEST);
        let fits = |shelves: &Shelves| {
            shelves.height <= inside.y + 1.0
                && shelves.spots.iter().all(|(size, _)| size.x <= inside.x)
        };
        let Some(shelves) = units
            .map(|unit| self.shelves(inside.x, unit * style.text))
            .find(fits)
        else {
            return false;
        };

        let mut corners = Vec::new();
        for (place, name) in self.layout.places.iter().enumerate() {
            let from_middle = place as f64 - (self.layout.places.len() - 1) as f64 / 2.0;
            let frame = Rect::centred(
                room.centre() + dvec2(from_middle * width * (1.0 + BETWEEN), 0.0),
                dvec2(width, room.height()),
            );
            let ground =
                Mark::rect(frame, CORNER, style.theme.card).outlined(1.0, style.theme.rule);
            picture.add_solid(ground.on(Layer::Ground).key(("place", place)));
            let (heading, rest) = frame.padded(-MARGIN).split_top(LINE_HEIGHT * style.text);
            let name = name_within(&name.text(style.l), width / style.text);
            picture.add(Mark::bold(name, style.text, style.theme.muted).at(heading.centre()));
            corners.push(rest.min + dvec2(0.0, MARGIN));
        }
        for token in self.tokens.all() {
            self.draw_token(picture, token, &shelves, &corners);
        }
        true
    }

    /// Things flow in rows, each kind after the one before. Numbered ones stand in a pile beneath.
    fn shelves(&self, width: f64, unit: f64) -> Shelves {
        let mut spots = Vec::new();
        let mut next = DVec2::ZERO;
        let mut follows_several = false;
        for kind in 0..self.layout.things.len() {
            let size = self.size_of(kind, unit);
            let most = if self.layout.things[kind].number.is_some() {
                0
            } else {
                self.tokens.most_of(kind)
            };
            let mut places = Vec::new();
            for index in 0..most {
                let starts_row = index == 0 && (most > 1 || follows_several);
                if next.x > 0.0 && (starts_row || next.x + size.x > width) {
                    next = dvec2(0.0, next.y + PITCH * unit);
                }
                places.push(next + size / 2.0);
                next.x += size.x + (PITCH - 1.0) * unit;
            }
            follows_several = most > 1;
            spots.push((size, places));
        }

        let rows = if next.x > 0.0 { next.y + unit } else { 0.0 };
        let piled = self.piled_kinds().count();
        let level = self.flat_height(unit) + 1.0;
        let height = rows + piled as f64 * level;
        for kind in self.piled_kinds() {
            spots[kind].1 = (0..piled)
                .map(|below| dvec2(width / 2.0, height - (below as f64 + 0.5) * level))
                .collect();
        }
        Shelves {
            spots,
            unit,
            height,
        }
    }

    fn piled_kinds(&self) -> impl Iterator<Item = usize> {
        (0..self.layout.things.len()).filter(|&kind| self.layout.things[kind].number.is_some())
    }

    fn flat_height(&self, unit: f64) -> f64 {
        (FLATNESS * unit).max(LINE_HEIGHT * self.shown.style.text)
    }

    fn letter_size(&self, unit: f64) -> f64 {
        (LETTER * unit).max(self.shown.style.text)
    }

    /// One of a kind bears its whole name, each of several its first letter, and a numbered thing its number.
    fn words_on(&self, kind: usize) -> String {
        let thing = &self.layout.things[kind];
        let name = thing.name.text(self.shown.style.l);
        match thing.number {
            Some(number) => number.to_string(),
            None if self.tokens.most_of(kind) > 1 => name.chars().take(1).collect(),
            None => name,
        }
    }

    fn size_of(&self, kind: usize, unit: f64) -> DVec2 {
        let words = text::width(&self.words_on(kind), Weight::Bold) * self.letter_size(unit);
        match self.piled_kinds().position(|piled| piled == kind) {
            Some(smaller) => dvec2(
                words.max(unit) + NAME_PADDING * unit + smaller as f64 * WIDENING * unit,
                self.flat_height(unit),
            ),
            None if self.tokens.most_of(kind) > 1 => DVec2::splat(unit),
            None => dvec2((words + NAME_PADDING * unit).max(unit), unit),
        }
    }

    fn draw_token(
        &self,
        picture: &mut Picture,
        token: &Token,
        shelves: &Shelves,
        corners: &[DVec2],
    ) {
        let theme = self.shown.style.theme;
        let (size, spots) = &shelves.spots[token.kind];
        let at = |[place, spot]: [usize; 2]| Some(corners[place] + *spots.get(spot)?);
        let Some(here) = at(token.at) else {
            return;
        };

        // Kinds differ in shape as well as in shade. The colours of the search keep their meanings.
        let look = token.kind % CORNERS.len();
        let corner = size.y * CORNERS[look];
        let fill = theme
            .card
            .lerp_to_gamma([theme.water, theme.costly, theme.contour][look], SHADE);
        let mut mark =
            Mark::rect(Rect::centred(here, *size), corner, fill).outlined(OUTLINE, theme.muted);
        if token.has_moved {
            mark = mark.outlined(HEAVY_OUTLINE, self.shown.tone.strong);
        }
        if let Some(origin) = token.came_from.and_then(at) {
            mark = mark.entering_from(origin);
        }
        let words = Mark::bold(
            self.words_on(token.kind),
            self.letter_size(shelves.unit)
                .min(size.y / LINE_HEIGHT)
                .max(self.shown.style.text),
            theme.ink,
        );
        picture.add(
            mark.carrying(vec![words])
                .piece_of(self.tokens.situation.clone())
                .key(("thing", token.kind, token.id)),
        );
    }
}
