//! One layout for every search tree. A tree that fits legibly is shown whole, and one that does not
//! is folded round its current line.

mod arrangement;
mod card;
pub mod explore;
mod fold;
mod growing;
pub mod tidy;
mod whole;

pub use arrangement::{Arrangement, Metrics, Spot, Stride};
pub use card::{Card, Edge};
pub use fold::{Branches, Line, fold_down};
pub use growing::{Growing, draw_growing};
pub use whole::whole;
