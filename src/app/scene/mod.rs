//! The 2D scene. Each frame the views hand it the pictures of the step, and an entity for each mark
//! then chases that mark. Lengths are in points of the window, with y growing downwards.

pub mod draw;
pub mod fonts;
mod labels;
mod paper;
mod raster;
mod shapes;
mod stage;
pub mod tween;

pub use stage::{Scene, Stage};
