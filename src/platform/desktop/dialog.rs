//! The system's dialogs. Those for files run beside the window, so that it keeps drawing.

use std::{
    io::{self, IsTerminal},
    time::{Duration, Instant},
};

use bevy::{
    ecs::entity::Entity,
    tasks::{IoTaskPool, Task, TaskPool, futures::check_ready},
    winit::WINIT_WINDOWS,
};
use rfd::{AsyncFileDialog, MessageDialog, MessageLevel};

use crate::{
    language::error_of,
    platform::{Answer, Wanted},
};

/// A dialog that cannot open reports that it was cancelled, only sooner than a person could.
const QUICKEST_CANCEL: Duration = Duration::from_millis(400);

pub struct Dialog(Task<Answer>);

impl Dialog {
    /// Shows the dialog. It must be called on the window's own thread.
    pub fn show(window: Entity, wanted: Wanted) -> Self {
        let mut dialog = AsyncFileDialog::new();
        // Without a parent it can fall behind the window.
        if let Some(with_parent) = WINIT_WINDOWS.with_borrow(|windows| {
            let parent = windows.get_window(window)?;
            Some(dialog.clone().set_parent(&**parent))
        }) {
            dialog = with_parent;
        }
        Self(IoTaskPool::get_or_init(TaskPool::new).spawn(ask(dialog, wanted)))
    }

    /// `None` while the dialog is open.
    pub fn answer(&mut self) -> Option<Answer> {
        check_ready(&mut self.0)
    }
}

async fn ask(dialog: AsyncFileDialog, wanted: Wanted) -> Answer {
    let began = Instant::now();
    let file = match wanted {
        Wanted::File => dialog.pick_file().await,
        Wanted::Folder => dialog.pick_folder().await,
        Wanted::NewFile(name) => {
            // Windows adds an ending only from a filter.
            let (_, ending) = name.rsplit_once('.').unwrap_or_default();
            let dialog = dialog.add_filter(ending, &[ending]);
            dialog.set_file_name(name).save_file().await
        }
    };
    if let Some(file) = file {
        Answer::Chosen(file.path().to_owned())
    } else if began.elapsed() < QUICKEST_CANCEL {
        Answer::Failed(error_of!("no-file-dialog"))
    } else {
        Answer::Cancelled
    }
}

/// A program that was started by a double click has no terminal in which to say why it ends.
pub fn show_failure(message: &str) {
    let has_message_boxes = cfg!(any(windows, target_os = "macos"));
    if has_message_boxes && !io::stderr().is_terminal() {
        MessageDialog::new()
            .set_level(MessageLevel::Error)
            .set_title("Searchlab")
            .set_description(message)
            .show();
    }
}
