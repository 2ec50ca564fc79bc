//! What a program printed.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::language::{Error, error_of};

const MEGABYTE: usize = 1 << 20;
/// Reading keeps something for each digit of a line.
const MOST_LINE_MEGABYTES: usize = 16;

/// A copy shares the text, and is known to be equal without reading it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub struct Log(Arc<String>);

impl From<String> for Log {
    fn from(text: String) -> Self {
        Self(Arc::new(text))
    }
}

impl From<Log> for String {
    fn from(log: Log) -> Self {
        Arc::unwrap_or_clone(log.0)
    }
}

impl Log {
    pub const MOST_MEGABYTES: usize = 64;
    pub const MOST_BYTES: usize = Self::MOST_MEGABYTES * MEGABYTE;

    /// Only digits and a few words matter, so what is not UTF-8 is passed over.
    pub fn decode(bytes: &[u8]) -> Result<Self, Error> {
        if bytes.len() > Self::MOST_BYTES {
            let limit = Self::MOST_MEGABYTES;
            return Err(error_of!("check-too-large", limit));
        }
        let (text, ..) = encoding_rs::UTF_8.decode(bytes);
        let log = Self::from(text.into_owned());
        for (number, line) in log.lines() {
            if line.len() > MOST_LINE_MEGABYTES * MEGABYTE {
                let limit = MOST_LINE_MEGABYTES;
                let error = error_of!("file-line-too-long", limit);
                return Err(error.on_line(number as usize));
            }
        }
        Ok(log)
    }

    pub fn text(&self) -> &str {
        &self.0
    }

    /// Whether some of its bytes were not UTF-8, so that its words could not be read.
    pub(super) fn has_foreign_bytes(&self) -> bool {
        self.0.contains(char::REPLACEMENT_CHARACTER)
    }

    /// Each with its number, from 1.
    pub(super) fn lines(&self) -> impl Iterator<Item = (u32, &str)> {
        let line_end = if self.0.contains('\n') { '\n' } else { '\r' };
        (1..).zip(self.0.split(line_end))
    }
}
