//! A thread for each job, and for each write of the session.

use std::{
    fmt::Display,
    panic::{AssertUnwindSafe, catch_unwind},
    path::PathBuf,
    sync::{
        Arc, Mutex, PoisonError,
        mpsc::{self, Receiver, RecvTimeoutError},
    },
    thread::{self, JoinHandle},
    time::Duration,
};

use crate::{
    language::Error,
    platform::{
        job::{Message, crashed, panic_text},
        storage,
    },
    search::{Halt, progress::Progress},
    work::{Work, perform},
};

/// A job that is this many outputs ahead of the window waits, so that a backlog cannot fill memory.
const MOST_QUEUED: usize = 128;

pub struct Runner {
    /// The mutex only makes it `Sync`, as a Bevy component must be.
    messages: Mutex<Receiver<Message>>,
    progress: Arc<Progress>,
}

impl Runner {
    pub(in crate::platform) fn start(work: Work) -> Result<Self, String> {
        let (sender, receiver) = mpsc::sync_channel(MOST_QUEUED);
        let progress = Arc::new(Progress::default());
        let its_progress = progress.clone();
        let run = move || {
            // Sending fails only once the job is dropped, and then nobody is listening.
            let mut sink = |output| _ = sender.send(Message::Output(Box::new(output)));
            let ending = catch_unwind(AssertUnwindSafe(|| perform(work, &its_progress, &mut sink)));
            let ending = ending.unwrap_or_else(|panic| Err(crashed(&panic_text(&*panic))));
            _ = sender.send(Message::Ended(ending));
        };
        let thread = thread::Builder::new().name("job".into()).spawn(run);
        thread.map_err(|error| error.to_string())?;
        Ok(Self {
            messages: Mutex::new(receiver),
            progress,
        })
    }

    pub(in crate::platform) fn receive(&mut self, patience: Duration) -> Option<Message> {
        let messages = self.messages.get_mut();
        match messages
            .unwrap_or_else(PoisonError::into_inner)
            .recv_timeout(patience)
        {
            Ok(message) => Some(message),
            Err(RecvTimeoutError::Timeout) => None,
            Err(RecvTimeoutError::Disconnected) => Some(Message::Ended(Err(Halt::Stopped.into()))),
        }
    }

    pub(in crate::platform) fn fraction(&self) -> Option<f32> {
        self.progress.fraction()
    }
}

impl Drop for Runner {
    fn drop(&mut self) {
        self.progress.stop();
    }
}

/// A session on its way to the disk.
pub struct Writing {
    path: PathBuf,
    thread: Result<JoinHandle<Result<(), Error>>, Error>,
}

impl Writing {
    pub(in crate::platform) fn start(
        path: PathBuf,
        session: impl Display + Send + 'static,
    ) -> Self {
        let its_path = path.clone();
        let write = move || storage::write(&its_path, session.to_string().as_bytes());
        let thread = thread::Builder::new().spawn(write);
        Self {
            thread: thread.map_err(|error| storage::unwritable(&path, &error)),
            path,
        }
    }

    pub fn is_finished(&self) -> bool {
        match &self.thread {
            Ok(thread) => thread.is_finished(),
            Err(_) => true,
        }
    }

    pub fn wait(self) -> Result<(), Error> {
        match self.thread?.join() {
            Ok(result) => result,
            Err(panic) => Err(storage::unwritable(&self.path, &panic_text(&*panic))),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lesson::Lesson;

    #[test]
    fn a_job_that_nobody_polls_queues_only_so_much() {
        let endless = "format = 1\n[queens]\nsize = 30".parse::<Lesson>();
        let runner = Runner::start(Work::Search(endless.unwrap().setup)).unwrap();
        thread::sleep(Duration::from_millis(300));
        runner.progress.stop();
        let messages = runner.messages.lock().unwrap();
        // The queue, the batch that was waiting, and the four messages that end a search.
        assert!(messages.iter().count() <= MOST_QUEUED + 5);
    }
}
