//! The geometry of pictures. It knows neither Bevy nor egui.

mod bounds;
pub mod tree_layout;

pub use bounds::Bounds;
