//! The window as it was left. It is written soon after every change, so it outlives a crash.

mod autosave;
mod file;
mod restore;

pub(super) use autosave::plugin;
pub use autosave::{KeepSession, SetAside, WindowSize};
pub use restore::{restore, set_aside};
