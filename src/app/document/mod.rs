//! Open documents, and the one way in which they change.
//!
//! A document is an entity with a [`Document`], a `Playback`, a `Quiz` and [`Tools`]. Panels and
//! keys only read it. To change it they send a message, which a system here applies.

mod changes;
mod component;
mod content;
mod documents;

mod history;

mod open;
mod saved;
mod tab;
mod tools;
mod trial;
mod trying;

use bevy::prelude::App;
pub use changes::{EditDocument, PreferCourse, ReplaceDocument, ShowTab, UndoCommand};
pub use component::Document;
pub use content::Edit;
pub use history::{Gesture, History, Version};
pub use open::{Front, NewDocument, OpenDocuments, Origin, open_document};
pub use saved::{FileLink, Saved};
pub use tab::Tab;
pub use tools::{MazeTool, QueensMode, RulesMode, Tools};
pub use trial::TrialKind;
pub use trying::{EndTrial, TrySetup};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((changes::plugin, trying::plugin));
}
