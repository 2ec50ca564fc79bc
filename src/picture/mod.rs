//! Pictures, as pure functions from a trace, a step and a room to a list of marks.
//!
//! Nothing here knows Bevy or egui. The window, the SVG writer and the tests all read the same
//! marks. Lengths are in points, with y growing downwards.

mod canvas;
pub mod figure;
pub mod fonts;
pub mod games;
pub mod graph;
mod mark;
pub mod maze;
mod overview;

pub mod path;
mod projection;
pub mod puzzle;
pub mod queens;
pub mod race;
mod rect;
pub mod rules;
pub mod slide;
mod strip;
mod style;
pub mod svg;
#[cfg(test)]
mod tests;
pub mod text;
pub mod theme;
pub mod tree;

pub use canvas::Picture;
pub use style::{Quizzing, Style};

// What the window draws with.
pub use self::{
    canvas::{Raster, Target},
    mark::{Layer, Look, Mark, Shape, arrow_head},
    projection::{Projection, Zoom},
    rect::Rect,
};
pub use canvas::Scroll;
