//! Everything that depends on where the program runs: background jobs, files, dialogs, other programs.
//!
//! `desktop` and `browser` offer the same items, and `host` is whichever this build is for.

#[cfg(target_family = "wasm")]
mod browser;
#[cfg(feature = "gui")]
mod data_folder;
#[cfg(not(target_family = "wasm"))]
mod desktop;
#[cfg(feature = "gui")]
mod job;
pub mod marking;
mod page;
pub mod program;
mod signals;
pub mod storage;

#[cfg(target_family = "wasm")]
use browser as host;
#[cfg(not(target_family = "wasm"))]
use desktop as host;

#[cfg(feature = "gui")]
pub use self::{
    data_folder::{DataFolder, Slot},
    host::{Clipboard, Dialog, Writing, page, prepare_plugins, show_failure, start_again},
    job::{Job, panic_text},
    page::{Page, PageEvent, page_source},
};

/// Whether the program is a web page, or one of its workers.
pub const IS_BROWSER: bool = cfg!(target_family = "wasm");

/// A page learns only as it runs what it is on.
pub const IS_MAC_PROGRAM: bool = cfg!(target_os = "macos");

pub const IS_WINDOWS_PROGRAM: bool = cfg!(windows);

/// What came of a file dialog.
#[cfg(feature = "gui")]
pub enum Answer {
    Chosen(std::path::PathBuf),
    Cancelled,
    #[cfg_attr(
        target_family = "wasm",
        expect(dead_code, reason = "a page needs no dialog to save")
    )]
    Failed(crate::language::Error),
}

/// What a file dialog asks for.
#[cfg(feature = "gui")]
#[derive(Clone, Copy)]
pub enum Wanted {
    File,
    Folder,
    /// A file to save, under a name like this.
    NewFile(&'static str),
}
