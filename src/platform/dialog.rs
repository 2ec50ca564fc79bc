//! The system's file dialogs. They run beside the window, so that it keeps drawing.

use std::{
    path::PathBuf,
    time::{Duration, Instant},
};

use bevy::tasks::{IoTaskPool, Task, TaskPool, futures::check_ready};
use rfd::AsyncFileDialog;

use crate::language::{Error, t};

/// A dialog that cannot open reports that it was cancelled, only sooner than a person could.
const QUICKEST_CANCEL: Duration = Duration::from_millis(400);

pub enum Answer {
    Chosen(PathBuf),
    Cancelled,
    Failed(Error),
}

pub struct Dialog(Task<Answer>);

impl Dialog {
    /// Asks for a file to save under a name like `suggestion`, or with none, for a file to open.
    pub fn show(suggestion: Option<&'static str>) -> Self {
        Self(IoTaskPool::get_or_init(TaskPool::new).spawn(ask(suggestion)))
    }

    /// `None` while the dialog is open.
    pub fn answer(&mut self) -> Option<Answer> {
        check_ready(&mut self.0)
    }
}

async fn ask(suggestion: Option<&'static str>) -> Answer {
    let began = Instant::now();
    let file = match suggestion {
        Some(name) => AsyncFileDialog::new().set_file_name(name).save_file().await,
        None => AsyncFileDialog::new().pick_file().await,
    };
    if let Some(file) = file {
        Answer::Chosen(file.path().to_owned())
    } else if began.elapsed() < QUICKEST_CANCEL {
        Answer::Failed(Error::new(|l| t!(l, "no-file-dialog")))
    } else {
        Answer::Cancelled
    }
}
