//! A desktop: threads, a disk, and the system's dialogs.

#[cfg(feature = "gui")]
mod clipboard;
#[cfg(feature = "gui")]
mod dialog;
pub(super) mod drafts;
pub(super) mod files;
#[cfg(feature = "gui")]
mod icon;
pub(super) mod slots;
#[cfg(feature = "gui")]
mod threads;
#[cfg(feature = "gui")]
mod window;

#[cfg(feature = "gui")]
pub use self::{
    clipboard::Clipboard,
    dialog::{Dialog, show_failure},
    threads::{Runner, Writing},
    window::{page, prepare_plugins, start_again},
};
