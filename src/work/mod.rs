//! Every background job, as data. [`Work`] names one, and [`perform`] does it and sends [`Output`].
//!
//! Nothing here knows where it runs; `platform` decides that.

mod fonts;
mod images;
mod output;
mod perform;

mod as_lesson;
mod request;
#[cfg(test)]
mod tests;

pub use fonts::SystemFont;
pub use images::{GifFrame, Pixels, animation};
pub use output::{Hints, MadeFile, MadeSetup, MadeSheet, Output, Savings};
pub use perform::perform;
pub use request::{MazeRecipe, ReportOrder, SheetOrder, Work};
