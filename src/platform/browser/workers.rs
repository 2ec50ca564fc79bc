//! A job in a Web Worker, which runs a second copy of this module. Work and output travel as bytes.
//!
//! A busy worker hears nothing, so it cannot be made to wait. What it can send ahead is bounded by
//! the recording's limit.

use std::time::Duration;

use wasm_bindgen::prelude::*;

use super::{host, page::report_panics};
use crate::{
    picture::fonts::SPARE_FONT,
    platform::job::{Message, crashed},
    search::progress::Progress,
    setup::tables::{self, Cache},
    work::{self, Work},
};

pub struct Runner(u32);

impl Runner {
    #[expect(
        clippy::needless_pass_by_value,
        reason = "a desktop hands it to a thread"
    )]
    pub(in crate::platform) fn start(work: Work) -> Result<Self, String> {
        let bytes = postcard::to_stdvec(&work).map_err(|error| error.to_string())?;
        Ok(Self(host::start_job(&bytes)))
    }

    /// Nothing arrives while the page's own code runs, so there is no use in waiting.
    pub(in crate::platform) fn receive(&mut self, _patience: Duration) -> Option<Message> {
        let cause = match host::next_message(self.0) {
            Some(bytes) => match postcard::from_bytes(&bytes) {
                Ok(message) => return Some(message),
                Err(error) => error.to_string(),
            },
            None => host::job_failure(self.0)?,
        };
        Some(Message::Ended(Err(crashed(&cause))))
    }

    pub(in crate::platform) fn fraction(&self) -> Option<f32> {
        host::job_fraction(self.0)
    }
}

impl Drop for Runner {
    fn drop(&mut self) {
        host::end_job(self.0);
    }
}

/// The page keeps the tables that any worker has built, and hands them to the others.
struct PageCache;

impl Cache for PageCache {
    fn load(&self, name: &str) -> Option<Vec<u8>> {
        host::load_table(name)
    }

    fn store(&self, name: &str, bytes: &[u8]) {
        host::store_table(name, bytes);
    }
}

/// A worker's script calls it for each job.
#[wasm_bindgen]
pub fn perform(work: &[u8]) {
    report_panics();
    tables::install_cache(PageCache);
    SPARE_FONT.get_or_init(|| host::spare_font);
    let progress = Progress::reporting_to(|progress| host::send_fraction(progress.fraction()));
    let ending = match postcard::from_bytes(work) {
        Ok(work) => work::perform(work, &progress, &mut |output| {
            send(&Message::Output(Box::new(output)));
        }),
        Err(error) => Err(crashed(&error.to_string())),
    };
    send(&Message::Ended(ending));
}

fn send(message: &Message) {
    let bytes = postcard::to_stdvec(message).expect("every output can be written");
    host::send_message(&bytes);
}
