//! The colour of each cell: its terrain, tinted by what the search has made of it.

use std::sync::Arc;

use glam::{DVec2, dvec2};

use super::shades::Shades;
use crate::{
    picture::{
        canvas::Raster,
        path::{Moment, StateMap},
        projection::Projection,
        rect::Rect,
        theme::{Colour, Theme, Tone},
    },
    problems::maze::{Cell, Terrain},
    search::trace::Place,
    setup::MazeTask,
};

const MOST_PIXELS: f64 = 300_000.0;
const FRONTIER_STRENGTH: f32 = 0.75;
/// How much of mud and water shows through the search.
const TERRAIN_SHARE: f32 = 0.62;

pub fn centre(cell: Cell) -> DVec2 {
    dvec2(cell.x.into(), cell.y.into()) + 0.5
}

/// Returns the fill for a cell that is too small for an outline.
pub fn frontier_fill(tone: Tone) -> Colour {
    tone.soft.lerp_to_gamma(tone.strong, FRONTIER_STRENGTH)
}

pub struct Ground<'a> {
    pub theme: &'static Theme,
    pub moment: &'a Moment<'a, MazeTask>,
    pub state_map: &'a StateMap,
    pub shades: Shades,
}

/// The image that was drawn last, and what of.
pub struct Painted {
    area: Rect,
    is_dark: bool,
    shades: Shades,
    size: [usize; 2],
    /// One cell in this many, across and down, is a pixel.
    stride: usize,
    pixels: Arc<Vec<Colour>>,
}

impl Ground<'_> {
    pub fn terrain(&self, cell: Cell) -> Colour {
        const DEAREST: f32 = 9.0;
        const LEAST_MUD: f32 = 0.3;
        let theme = self.theme;
        let maze = &self.moment.task.maze;
        match maze.terrain(cell) {
            Terrain::Wall if maze.has_thin_walls() => theme.paper,
            Terrain::Wall => theme.wall,
            Terrain::PLAIN => theme.card,
            Terrain::Floor(cost) => {
                let share = LEAST_MUD + (1.0 - LEAST_MUD) * f32::from(cost) / DEAREST;
                theme.card.lerp_to_gamma(theme.costly, share)
            }
            Terrain::Water => theme.water,
        }
    }

    /// Where there is no room for numbers or outlines, the fill alone must tell.
    pub fn shaded(&self, cell: Cell) -> Colour {
        let theme = self.theme;
        let maze = &self.moment.task.maze;
        let Some((id, place)) = self.state_map.get(maze.index(cell)) else {
            return self.terrain(cell);
        };
        let closed = match place {
            Place::Open => return frontier_fill(theme.open),
            Place::CutOff => return frontier_fill(theme.conflict),
            Place::Closed => {
                let f = self
                    .moment
                    .node(id)
                    .map_or(0.0, |node| self.moment.f(&node));
                self.shades.colour(theme, f)
            }
        };
        if maze.terrain(cell) == Terrain::PLAIN {
            closed
        } else {
            closed.lerp_to_gamma(self.terrain(cell), TERRAIN_SHARE)
        }
    }

    /// Makes the image of these whole cells. Only those that have changed since `painted` are
    /// painted again.
    pub fn raster(
        &self,
        area: Rect,
        projection: Projection,
        painted: &mut Option<Painted>,
    ) -> Raster {
        let image = match (painted.take(), self.state_map.changed()) {
            (Some(mut old), Some(changed))
                if old.area == area
                    && old.is_dark == self.theme.is_dark
                    && old.shades == self.shades =>
            {
                self.repaint(&mut old, changed);
                old
            }
            _ => self.paint(area),
        };
        let covers = Rect {
            min: projection.to_screen(area.min),
            max: projection.to_screen(area.max),
        };
        let raster = Raster {
            size: image.size,
            pixels: image.pixels.clone(),
            covers,
        };
        *painted = Some(image);
        raster
    }

    fn paint(&self, area: Rect) -> Painted {
        // An odd stride samples both the rooms and the walls of a generated maze.
        let stride = (area.size().element_product() / MOST_PIXELS).sqrt().ceil() as usize | 1;
        let xs = (area.min.x as u16..area.max.x as u16).step_by(stride);
        let ys = (area.min.y as u16..area.max.y as u16).step_by(stride);
        let size = [xs.len(), ys.len()];
        let mut pixels = Vec::with_capacity(xs.len() * ys.len());
        for y in ys {
            pixels.extend(xs.clone().map(|x| self.shaded(Cell { x, y })));
        }
        Painted {
            area,
            is_dark: self.theme.is_dark,
            shades: self.shades,
            size,
            stride,
            pixels: Arc::new(pixels),
        }
    }

    fn repaint(&self, image: &mut Painted, changed: &[usize]) {
        let width = self.moment.task.maze.width();
        for &index in changed {
            let cell = Cell {
                x: (index % width) as u16,
                y: (index / width) as u16,
            };
            if !image.area.contains(centre(cell)) {
                continue;
            }
            let x = usize::from(cell.x) - image.area.min.x as usize;
            let y = usize::from(cell.y) - image.area.min.y as usize;
            if x.is_multiple_of(image.stride) && y.is_multiple_of(image.stride) {
                let place = y / image.stride * image.size[0] + x / image.stride;
                Arc::make_mut(&mut image.pixels)[place] = self.shaded(cell);
            }
        }
    }
}
