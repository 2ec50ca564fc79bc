//! A maze with its search: a mark for each cell when near, and one image when far.

mod cells;
mod grid;
mod ground;
mod numbers;
mod route;
mod shades;
mod stage;
mod walker;

pub use cells::has_numbers;
pub use grid::draw_grid;
pub use ground::frontier_fill;
pub use route::badge;
pub use stage::{MazeCache, draw};
