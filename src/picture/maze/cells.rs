//! The cells of a maze that is near enough for a mark each, and its thin walls.

use glam::{DVec2, dvec2};

use super::ground::{Ground, centre};
use crate::{
    language::numbers::number,
    picture::{
        canvas::Picture,
        mark::{Layer, Mark},
        path::Role,
        projection::Projection,
        rect::Rect,
        style::Style,
        theme::Tone,
    },
    problems::maze::{Cell, Terrain},
    search::{NodeId, trace::Snapshot},
};

/// In text sizes. A smaller cell has no room for its f.
const SMALLEST_WITH_NUMBERS: f64 = 2.5;
/// In widths of a cell.
const TILE: f64 = 0.88;
const TILE_ON_MUD: f64 = 0.76;
const TILE_CORNER: f64 = 0.13;
const TEXT_ROOM: f64 = 0.74;
const LARGEST_TEXT: f64 = 0.34;
const POINTER_ASIDE: f64 = 0.3;
const WALL_WIDTH: f64 = 0.09;
/// In points.
const THINNEST_WALL: f64 = 1.2;
const THICKEST_WALL: f64 = 5.0;
const POINTER_LENGTH: f64 = 15.0;
const OUTLINE: f64 = 1.5;
const HEAVY_OUTLINE: f64 = 3.0;

/// Whether a cell has room for its cost or its f.
pub fn has_numbers(style: &Style, projection: Projection) -> bool {
    projection.scale.x >= SMALLEST_WITH_NUMBERS * style.text
}

pub struct Cells<'a> {
    pub ground: &'a Ground<'a>,
    pub style: &'a Style,
    pub projection: Projection,
}

impl Cells<'_> {
    /// A cell's width in points.
    fn side(&self) -> f64 {
        self.projection.scale.x
    }

    pub fn have_numbers(&self) -> bool {
        has_numbers(self.style, self.projection)
    }

    pub fn draw(&self, picture: &mut Picture, cell: Cell, is_on_path: bool) {
        let ground = self.ground;
        let maze = &ground.moment.task.maze;
        let at = self.projection.to_screen(centre(cell));
        let room = self.projection.room;
        let fill = if self.have_numbers() {
            ground.terrain(cell)
        } else {
            ground.shaded(cell)
        };
        let mut square = Mark::square(at, self.side(), 0.0, fill).on(Layer::Ground);
        if maze.terrain(cell) != Terrain::Wall && !maze.has_thin_walls() {
            square = square.outlined(0.5, ground.theme.paper);
        }
        if !self.have_numbers() {
            return picture.add_within(room, square.key(("ground", cell)));
        }
        picture.add_within(room, square);

        let node = ground
            .state_map
            .get(maze.index(cell))
            .and_then(|(id, _)| ground.moment.node(id));
        if let Some(node) = &node {
            self.draw_visit(picture, cell, node, is_on_path);
        }
        if maze.has_names() && maze.terrain(cell) != Terrain::Wall {
            let name = Mark::bold(maze.name(cell), self.named_text(), ground.theme.ink);
            let rise = dvec2(0.0, -self.named_text() * 0.6);
            picture.add_within(room, name.at(at + rise).on(Layer::Badge));
        } else if let Terrain::Floor(cost @ 2..) = maze.terrain(cell)
            && node.is_none()
            && maze.marker_at(cell).is_none()
        {
            let cost = Mark::text(cost.to_string(), self.side() * 0.45, ground.theme.ink);
            picture.add_within(room, cost.at(at));
        }
    }

    fn named_text(&self) -> f64 {
        (self.side() * 0.21).max(self.style.text)
    }

    fn draw_visit(
        &self,
        picture: &mut Picture,
        cell: Cell,
        node: &Snapshot<Cell>,
        is_on_path: bool,
    ) {
        let moment = self.ground.moment;
        let role = if is_on_path && moment.is_solved() {
            Role::Solution
        } else {
            moment.role(node)
        };
        let tone = role.tone(self.ground.theme);
        let at = self.projection.to_screen(centre(cell));
        let parent = self
            .projection
            .to_screen(centre(moment.trace.state(node.node.parent)));
        let is_plain = moment.task.maze.terrain(cell) == Terrain::PLAIN;
        let side = self.side() * if is_plain { TILE } else { TILE_ON_MUD };

        let mut tile = Mark::square(at, side, side * TILE_CORNER, tone.soft);
        // CLOSED has no outline, which tells it from OPEN without colour.
        // The walker's ring is that of N.
        if self.is_touched(node.id) {
            tile = tile.outlined(HEAVY_OUTLINE, tone.strong);
        } else if matches!(role, Role::Open | Role::CutOff) {
            tile = tile
                .outlined(OUTLINE, tone.strong)
                .dashed(role == Role::CutOff);
        }
        let tile = tile
            .carrying(self.numbers(cell, node, tone))
            .entering_from(parent);
        picture.add_within(self.projection.room, tile.key(("cell", cell)));
        // On the path, its line shows the parent.
        if parent != at && !is_on_path {
            self.draw_pointer(picture, cell, at, parent - at, tone);
        }
    }

    fn is_touched(&self, id: NodeId) -> bool {
        self.ground
            .moment
            .touched()
            .is_some_and(|step| step.node == id)
    }

    /// As much as fits: the whole sum, or f, or f to one decimal, or else nothing.
    fn numbers(&self, cell: Cell, node: &Snapshot<Cell>, tone: Tone) -> Vec<Mark> {
        let moment = self.ground.moment;
        let maze = &moment.task.maze;
        if !maze.has_names() && maze.marker_at(cell).is_some() {
            return Vec::new();
        }
        let f = moment.f(node);
        let mut choices = vec![number(f), number((f * 10.0).round() / 10.0)];
        if moment.uses_heuristic() || maze.has_names() {
            choices.insert(0, moment.labels(node.node.g, node.node.h).swap_remove(0));
        }
        if moment.hides_figures_of(node.id) {
            choices = vec!["?".into()];
        }
        let (largest, drop) = if maze.has_names() {
            (self.named_text(), self.named_text() * 0.6)
        } else {
            (self.side() * LARGEST_TEXT, 0.0)
        };
        for text in choices {
            let width = Mark::bold(&text, 1.0, tone.strong).size().x;
            let size = (self.side() * TEXT_ROOM / width).min(largest.max(self.style.text));
            if size >= self.style.text {
                return vec![
                    Mark::bold(text, size.floor().max(self.style.text), tone.strong)
                        .at(dvec2(0.0, drop)),
                ];
            }
        }
        Vec::new()
    }

    /// A small arrow across the cell's side, towards its parent, clear of the path and the text.
    fn draw_pointer(
        &self,
        picture: &mut Picture,
        cell: Cell,
        at: DVec2,
        to_parent: DVec2,
        tone: Tone,
    ) {
        let way = to_parent / to_parent.abs().max_element();
        let is_diagonal = way.x != 0.0 && way.y != 0.0;
        let aside = if is_diagonal {
            DVec2::ZERO
        } else {
            way.perp().abs() * POINTER_ASIDE
        };
        let middle = at + (way / 2.0 + aside) * self.side();
        let half = way.normalize() * POINTER_LENGTH.min(self.side() / 3.0) / 2.0;
        let arrow =
            Mark::arrow(middle - half, middle + half, OUTLINE, tone.strong).on(Layer::Overlay);
        picture.add_within(self.projection.room, arrow.key(("pointer", cell)));
    }

    /// Those in this area of whole cells, each straight stretch as one line.
    pub fn draw_thin_walls(&self, picture: &mut Picture, area: Rect) {
        let maze = &self.ground.moment.task.maze;
        let width = (self.side() * WALL_WIDTH).clamp(THINNEST_WALL, THICKEST_WALL);
        let is_floor = |cell| maze.terrain(cell) != Terrain::Wall;
        // Whether there is a wall on the side of `cell` that lies this way.
        let has_wall = |cell: Cell, way: (i16, i16)| {
            let other = cell.offset(way);
            is_floor(cell) != is_floor(other)
                || (is_floor(cell) && maze.has_wall_between(other, cell))
        };
        let xs = area.min.x as u16..area.max.x as u16;
        let ys = area.min.y as u16..area.max.y as u16;
        let mut draw = |corners: [(u16, u16); 2]| {
            let [from, to] =
                corners.map(|(x, y)| self.projection.to_screen(dvec2(x.into(), y.into())));
            let line = Mark::line(from, to, width, self.ground.theme.wall).on(Layer::Overlay);
            picture.add_within(self.projection.room, line);
        };
        for y in ys.start..=ys.end {
            for (from, to) in stretches(xs.clone(), |x| has_wall(Cell { x, y }, (0, -1))) {
                draw([(from, y), (to, y)]);
            }
        }
        for x in xs.start..=xs.end {
            for (from, to) in stretches(ys.clone(), |y| has_wall(Cell { x, y }, (-1, 0))) {
                draw([(x, from), (x, to)]);
            }
        }
    }
}

/// The runs of places that have a wall, each from its first to just past its last.
fn stretches(places: std::ops::Range<u16>, has_wall: impl Fn(u16) -> bool) -> Vec<(u16, u16)> {
    let mut stretches: Vec<(u16, u16)> = Vec::new();
    for place in places.filter(|&place| has_wall(place)) {
        match stretches.last_mut() {
            Some((_, end)) if *end == place => *end += 1,
            _ => stretches.push((place, place + 1)),
        }
    }
    stretches
}
