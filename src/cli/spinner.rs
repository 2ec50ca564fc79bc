//! Shows that a command is still at work.

use std::{
    sync::mpsc::{self, Receiver, RecvTimeoutError},
    thread,
    time::Duration,
};

use indicatif::{ProgressBar, ProgressStyle};

use crate::search::progress::Progress;

const TICK: Duration = Duration::from_millis(250);

/// Does `work`, showing its progress on stderr if that is a terminal and the work takes a while.
pub fn with_progress<T>(work: impl FnOnce(&Progress) -> T) -> T {
    let progress = &Progress::default();
    thread::scope(|scope| {
        // Nothing is sent. The channel closes when `_working` is dropped, even by a panic.
        let (_working, finished) = mpsc::channel();
        scope.spawn(move || spin_until(&finished, progress));
        work(progress)
    })
}

fn spin_until(finished: &Receiver<()>, progress: &Progress) {
    let style = ProgressStyle::with_template("{spinner} {elapsed} {msg}");
    let style = style.expect("the template is well formed");
    let spinner = ProgressBar::new_spinner().with_style(style);
    while finished.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
        let message = match progress.fraction() {
            Some(share) => format!("{:.0}%", share * 100.0),
            None => String::new(),
        };
        spinner.set_message(message);
        spinner.tick();
    }
    spinner.finish_and_clear();
}
