//! Everything that depends on where the program runs: threads, files and dialogs.

#[cfg(feature = "gui")]
mod data_folder;
#[cfg(feature = "gui")]
pub mod dialog;
#[cfg(feature = "gui")]
mod job;
pub mod storage;

#[cfg(feature = "gui")]
pub use self::{
    data_folder::{DataFolder, Slot, Writing},
    job::{Job, panic_text},
};
