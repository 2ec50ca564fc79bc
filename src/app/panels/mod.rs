//! The window's own panels, drawn with egui around the view.

mod dialogs;
mod figure;
mod frame;
mod keys;
mod middle;
mod narration;
mod scrubber;
mod top_bar;
mod transport;

pub use frame::Panels;
