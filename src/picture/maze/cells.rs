//! The cells of a maze that is near enough for a mark each, and its thin walls.

use glam::{DVec2, dvec2};

use super::{
    ground::{Ground, centre},
    numbers::Numbers,
    route::letter_place,
};
use crate::{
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
const TILE: f64 = 0.95;
const TILE_ON_MUD: f64 = 0.86;
const COST_SIZE: f64 = 0.45;
const TILE_CORNER: f64 = 0.08;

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
    pub numbers: Numbers,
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
            let name = self.numbers.name(maze.name(cell), ground.theme.ink);
            let place = at + name.look.at;
            picture.reserve(Rect::centred(place, name.size()));
            picture.add_within(room, name.at(place));
        } else if let Terrain::Floor(cost @ 2..) = maze.terrain(cell)
            && node.is_none()
            && maze.marker_at(cell).is_none()
        {
            let cost = Mark::text(cost.to_string(), self.side() * COST_SIZE, ground.theme.ink);
            picture.add_within(room, cost.at(at));
        }
    }

    fn draw_visit(
        &self,
        picture: &mut Picture,
        cell: Cell,
        node: &Snapshot<Cell>,
        is_on_path: bool,
    ) {
        let moment = self.ground.moment;
        let role = moment.role(node);
        let mut tone = role.tone(self.ground.theme);
        let mut ink = tone.strong;
        if role == Role::Closed {
            tone.soft = self.ground.shades.colour(self.ground.theme, moment.f(node));
            ink = self.ground.theme.ink;
        }
        let at = self.projection.to_screen(centre(cell));
        let parent = self
            .projection
            .to_screen(centre(moment.trace.state(node.node.parent)));
        let is_plain = moment.task.maze.terrain(cell) == Terrain::PLAIN;
        let side = self.side() * if is_plain { TILE } else { TILE_ON_MUD };

        let mut tile = Mark::square(at, side, side * TILE_CORNER, tone.soft);
        // CLOSED has no outline, which tells it from OPEN without colour.

        if self.is_touched(node.id) {
            tile = tile.outlined(HEAVY_OUTLINE, tone.strong);
        } else if matches!(role, Role::Open | Role::CutOff) {
            tile = tile
                .outlined(OUTLINE, tone.strong)
                .dashed(role == Role::CutOff);
        }
        let mut numbers = self.numbers.of_node(moment, node, ink);
        if moment.task.maze.marker_at(cell).is_some() {
            let letter = letter_place(self.style, self.projection);
            numbers.retain(|number| !number.bounds().overlaps(letter));
        }
        if is_on_path {
            // The path passes behind a number that reaches it.
            numbers = numbers
                .into_iter()
                .map(|number| number.on_ground(tone.soft))
                .collect();
        }
        let tile = tile.carrying(numbers).entering_from(parent);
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

    /// A small arrow across the cell's side, towards its parent, clear of the numbers.
    fn draw_pointer(
        &self,
        picture: &mut Picture,
        cell: Cell,
        at: DVec2,
        to_parent: DVec2,
        tone: Tone,
    ) {
        let way = to_parent / to_parent.abs().max_element();
        let middle = at + way / 2.0 * self.side();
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
