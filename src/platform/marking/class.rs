//! A folder of submissions, and its marking on all cores.

use std::{
    collections::BTreeMap,
    fs,
    num::NonZero,
    path::{Path, PathBuf},
    sync::{
        Arc, Mutex, PoisonError,
        atomic::{AtomicUsize, Ordering::Relaxed},
        mpsc::{self, Receiver},
    },
    thread::{self, JoinHandle},
};

use super::{contents::is_litter, mark::Mark};
use crate::{
    lab::check::Exam,
    language::{Error, error_of},
    platform::storage,
    problems::puzzle::Board,
    search::progress::Progress,
};

const MOST_SUBMISSIONS: usize = 1000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Class {
    /// In the order of their names.
    pub submissions: Vec<PathBuf>,
}

impl Class {
    /// A table of marks that was saved into the folder is no submission.
    pub fn read(folder: &Path) -> Result<Self, Error> {
        let unreadable = |cause: std::io::Error| {
            error_of!("file-unreadable", cause = cause.to_string()).about(folder.display())
        };
        let mut submissions = Vec::new();
        for entry in fs::read_dir(folder).map_err(unreadable)? {
            let entry = entry.map_err(unreadable)?;
            if !is_litter(&entry.file_name().to_string_lossy())
                && !storage::has_ending(&entry.path(), "csv")
            {
                submissions.push(entry.path());
            }
        }
        if !(1..=MOST_SUBMISSIONS).contains(&submissions.len()) {
            return Err(error_of!(
                "mark-count",
                count = submissions.len(),
                limit = MOST_SUBMISSIONS
            )
            .about(folder.display()));
        }
        submissions.sort();
        Ok(Self { submissions })
    }

    /// Hands each mark to `sink`, in order. Once `progress` is stopped, no more come.
    pub fn mark(&self, exam: &Exam, progress: &Progress, mut sink: impl FnMut(Mark)) {
        progress.begin(self.submissions.len() as u64);
        let next = &AtomicUsize::new(0);
        let (sender, receiver) = mpsc::channel();
        thread::scope(|scope| {
            for _ in 0..thread::available_parallelism().map_or(1, NonZero::get) {
                let sender = sender.clone();
                scope.spawn(move || {
                    loop {
                        let place = next.fetch_add(1, Relaxed);
                        let Some(path) = self.submissions.get(place) else {
                            break;
                        };
                        let mark = Mark::of(path, exam, progress);
                        if progress.advance(1).is_err() || sender.send((place, mark)).is_err() {
                            break;
                        }
                    }
                });
            }
            drop(sender);

            let mut early = BTreeMap::new();
            let mut due = 0;
            for (place, mark) in receiver {
                early.insert(place, mark);
                while let Some(mark) = early.remove(&due) {
                    sink(mark);
                    due += 1;
                }
            }
        });
    }
}

/// A class that is being marked beside the window. Dropping it ends the students' programs.
pub struct Marking {
    /// The mutex only makes it `Sync`, as a Bevy resource must be.
    marks: Mutex<Receiver<Mark>>,
    progress: Arc<Progress>,
    thread: Option<JoinHandle<()>>,
}

impl Marking {
    pub fn start(class: Class, goal: Board, seed: u64) -> Self {
        let (sender, receiver) = mpsc::channel();
        let progress = Arc::new(Progress::default());
        let its_progress = progress.clone();
        let thread = thread::spawn(move || {
            if let Ok(exam) = Exam::new(goal, None, seed) {
                class.mark(&exam, &its_progress, |mark| _ = sender.send(mark));
            }
        });
        Self {
            marks: Mutex::new(receiver),
            progress,
            thread: Some(thread),
        }
    }

    /// Adds the marks that have come. Returns whether more will.
    pub fn poll(&mut self, marks: &mut Vec<Mark>) -> bool {
        let is_running = self
            .thread
            .as_ref()
            .is_some_and(|thread| !thread.is_finished());
        marks.extend(
            self.marks
                .get_mut()
                .unwrap_or_else(PoisonError::into_inner)
                .try_iter(),
        );
        is_running
    }
}

impl Drop for Marking {
    fn drop(&mut self) {
        self.progress.stop();
        if let Some(thread) = self.thread.take() {
            let _ = thread.join();
        }
    }
}
