//! The open lecture, if there is one. It is an entity with a [`LectureDocument`].
//!
//! The part in view is an ordinary document, made when the part is shown. What is edited there is
//! copied back into the lecture, which has one undo history for all of its parts.

mod changes;
mod component;
mod delivery;
mod edit;

use bevy::prelude::App;
pub use changes::{EditLecture, LectureCommand, open_lecture};
pub use component::LectureDocument;
pub use delivery::AskedPanels;
pub use edit::LectureEdit;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((changes::plugin, delivery::plugin));
}
