//! The grid of a maze on paper.

use glam::{DVec2, dvec2};

use super::cells::has_numbers;
use crate::{
    picture::{canvas::Picture, mark::Mark, style::Style},
    problems::maze::Maze,
};

const GRID_WIDTH: f64 = 0.7;
/// In text sizes.
const SMALLEST_CELL: f64 = 1.8;
const TO_AXIS: f64 = 0.9;

/// The lines between the cells, and the numbers by which a table names them.
pub fn draw_grid(picture: &mut Picture, style: &Style, maze: &Maze) {
    let theme = style.theme;
    let Some(projection) = picture.projection else {
        return;
    };
    if maze.has_names() {
        return;
    }
    let shows_costs = maze.is_level() || has_numbers(style, projection);
    if projection.scale.x < SMALLEST_CELL * style.text || !shows_costs {
        picture.is_incomplete = true;
        return;
    }
    let size = dvec2(maze.width() as f64, maze.height() as f64);
    for (along, across) in [(DVec2::X, DVec2::Y), (DVec2::Y, DVec2::X)] {
        for place in 0..size.dot(along) as usize {
            let from = along * place as f64;
            let [from, middle, to] = [from, from + along / 2.0, from + across * size]
                .map(|point| projection.to_screen(point));
            picture.add(Mark::line(from, to, GRID_WIDTH, theme.rule));
            let number = Mark::text(place.to_string(), style.text, theme.muted);
            picture.add(number.at(middle - across * TO_AXIS * style.text));
        }
    }
}
