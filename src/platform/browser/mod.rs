//! A browser: workers, local storage and downloads, by way of the scripts in `web/`.

mod clipboard;
pub(super) mod files;
mod host;
mod page;
pub(super) mod slots;
mod workers;

pub use self::{
    clipboard::Clipboard,
    files::{Dialog, Writing},
    page::{page, prepare_plugins, show_failure, start_again},
    workers::Runner,
};
