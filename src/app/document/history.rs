//! Undo and redo, as whole earlier versions. They share whatever an edit left alone.

use std::collections::VecDeque;

use super::content::Content;

const MOST_VERSIONS: usize = 200;
/// Each stroke in the largest maze leaves a version of several megabytes.
const MOST_BYTES: usize = 64 << 20;

/// One drag, or one spell of typing in a field. Its edits are undone together.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Gesture(u64);

impl Gesture {
    #[must_use]
    pub fn next(self) -> Self {
        Self(self.0 + 1)
    }
}

struct Version {
    content: Content,
    /// Roughly the memory that it does not share with the version after it.
    bytes: usize,
}

#[derive(Default)]
pub struct History {
    past: VecDeque<Version>,
    future: Vec<Content>,
    /// That of the latest edit, while more may join it.
    gesture: Option<Gesture>,
}

impl History {
    /// Notes that an edit has turned `before` into `now`.
    pub fn record(&mut self, before: Content, now: &Content, gesture: Gesture) {
        self.future.clear();
        let mut before = before;
        if self.gesture == Some(gesture)
            && let Some(start_of_gesture) = self.past.pop_back()
        {
            before = start_of_gesture.content;
        }
        if before.lesson == now.lesson {
            self.gesture = None;
        } else {
            self.gesture = Some(gesture);
            self.push(before, now);
        }
    }

    fn push(&mut self, content: Content, next: &Content) {
        let setup = &content.lesson.setup;
        let is_shared = setup.has_same_problem(&next.lesson.setup);
        let bytes = if is_shared { 0 } else { setup.problem_bytes() };
        self.past.push_back(Version { content, bytes });
        while self.past.len() > MOST_VERSIONS || (self.past.len() > 1 && self.bytes() > MOST_BYTES)
        {
            self.past.pop_front();
        }
    }

    fn bytes(&self) -> usize {
        self.past.iter().map(|version| version.bytes).sum()
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub fn undo(&mut self, content: &mut Content) {
        self.gesture = None;
        if let Some(earlier) = self.past.pop_back() {
            self.future
                .push(std::mem::replace(content, earlier.content));
        }
    }

    pub fn redo(&mut self, content: &mut Content) {
        self.gesture = None;
        if let Some(later) = self.future.pop() {
            let earlier = std::mem::replace(content, later);
            self.push(earlier, content);
        }
    }
}
