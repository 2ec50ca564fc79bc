//! Everything that needs a renderer or a window.

mod address;
mod capture;
mod clipboard;
mod comeback;
mod egui_pass;
mod engine;
mod file_dialog;
mod keyboard;
mod page;
mod run;
mod screens;
mod test_rig;
mod window;
mod workarounds;

pub use run::{run, run_in_page};
pub use test_rig::TestRig;
