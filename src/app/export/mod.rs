//! Saving the window at rest, for one step or for many, the picture as a figure, and the search as a table.

mod encoder;
mod figures;
mod progress;
mod tables;

use bevy::prelude::App;
pub use progress::{Capture, Captured, ExportEnded, Exporting};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((progress::plugin, figures::plugin, tables::plugin));
}
