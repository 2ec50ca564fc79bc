//! Everything that needs a renderer or a window.

mod capture;
mod clipboard;
mod egui_pass;
mod engine;
mod file_dialog;
mod run;
mod test_rig;
mod window;
mod workarounds;

pub use run::run;
pub use test_rig::TestRig;
