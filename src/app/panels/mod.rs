//! The window's own panels, drawn with egui around the view.

mod dialogs;
mod frame;
mod keys;
mod middle;
mod narration;
mod top_bar;
mod transport;

pub use frame::Panels;
