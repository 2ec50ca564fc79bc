//! Open documents, and the one way in which they change.
//!
//! A document is an entity with a [`Document`], a `Playback`, a `Quiz` and [`Tools`]. Panels and
//! keys only read it. To change it they send a message, and a system in `changes.rs` applies that.

mod changes;
mod component;
mod content;
mod fields;
mod history;
mod methods;
mod open;
mod tab;
mod tools;

pub(super) use changes::plugin;
pub use changes::{EditDocument, Improvised, ReplaceDocument, ShowTab, UndoCommand};
pub use component::{Document, FileLink};
pub use content::Edit;
pub use history::Gesture;
pub use open::{Front, NewDocument, OpenDocuments, Origin, open_document};
pub use tab::Tab;
pub use tools::{MazeTool, QueensMode, Tools};
