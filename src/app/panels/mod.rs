//! The window's own panels, drawn with egui around the view.

mod answers;
mod bottom;
mod check;
mod composing;
mod course_menus;
mod dialogs;
mod drawer;

mod frame;
mod import;
mod input;
mod inspector;
mod keys;
mod last_form;
mod lecture;
mod menus;
mod middle;
mod narration;
mod note;
mod notices;
mod pass;
mod practice;
mod presenting;
mod problem;
mod qr_code;
mod report;
mod scrubber;
mod sharing;
mod sheet;
mod top_bar;
mod transport;
mod trial;
mod welcome;

pub use pass::Panels;
