//! A trial is not an edit. It lies over the kept lesson with a history of its own, and leaves that
//! lesson untouched unless the user keeps it.

use super::{content::Content, history::History};
use crate::{app::quiz::Quiz, language::names::messages};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TrialKind {
    /// A change in front of a class, or any trial that has been changed further.
    Change,
    /// A search that was opened from Compare. Going back there ends it.
    Compared,
    /// A pasted or opened problem, in the place of the lesson's own.
    Opened,
    /// A fresh problem to practise on. It is another lesson, without this one's title and notes.
    Variant,
}

messages!(TrialKind {
    Change => "trial-change",
    Compared => "trial-compared",
    Opened => "trial-opened",
    Variant => "trial-variant",
});

/// Where the user was when a trial began, and comes back to when it is put back.
#[derive(Clone, Debug)]
pub struct Bookmark {
    pub step: usize,
    pub quiz: Quiz,
}

pub(super) struct Trial {
    pub kind: TrialKind,
    pub history: History<Content>,
    pub bookmark: Bookmark,
}
