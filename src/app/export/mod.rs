//! Saving the picture at rest, for one step or for many.

mod encoder;
mod progress;

pub(super) use progress::plugin;
pub use progress::{Capture, Captured, ExportEnded, Exporting};
