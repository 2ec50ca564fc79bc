//! A maze with its search: a mark for each cell when near, and one image when far.

mod cells;
mod ground;
mod route;
mod shades;
mod stage;

pub use cells::has_numbers;
#[cfg(feature = "gui")]
pub use ground::frontier_fill;
#[cfg(feature = "gui")]
pub use route::badge;
pub use stage::{MazeCache, draw};
