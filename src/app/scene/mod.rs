//! The 2D scene. Each frame the views list where every mark belongs at this step, and entities then
//! chase those targets.
//!
//! A mark's coordinates are its stage's own, with y growing downwards. They are `f64`, since a
//! search tree can be hundreds of thousands of boards wide.

mod camera;
pub mod draw;
mod labels;
mod mark;
mod stage;
pub mod tween;

pub use camera::{Lens, Viewpoint};
pub use mark::{Align, Layer, Mark};
pub use stage::{Raster, Scene, Stage};
