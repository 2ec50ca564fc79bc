//! Undo and redo, for lessons and lectures alike. A history holds whole versions, which share
//! whatever an edit left alone.

use std::collections::VecDeque;

use crate::search::course::Course;

const MOST_VERSIONS: usize = 200;
/// Each stroke in the largest maze leaves a version of several megabytes.
const MOST_BYTES: usize = 64 << 20;

/// One thing that the user did. Its edits are undone together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    /// One click, one drag, or one spell of typing in a field, with a number of its own.
    Hand(u64),
    Course(CourseChoice),
}

impl Default for Gesture {
    fn default() -> Self {
        Self::Hand(0)
    }
}

/// A change of the preferred course. It is a step in every tab, and is undone in all at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CourseChoice {
    pub from: Option<Course>,
    pub to: Option<Course>,
}

impl CourseChoice {
    #[must_use]
    pub fn reversed(self) -> Self {
        Self {
            from: self.to,
            to: self.from,
        }
    }
}

/// What a history can hold.
pub trait Version: Clone {
    /// Whether the two would be saved alike, so that there is nothing to undo between them.
    fn is_like(&self, other: &Self) -> bool;

    /// Returns roughly the memory that it does not share with the version after it.
    fn bytes_apart_from(&self, next: &Self) -> usize;
}

/// A version, and the gesture that lies between it and the present one.
#[derive(Clone, Debug, PartialEq)]
struct Step<T> {
    version: T,
    gesture: Gesture,
    bytes: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub struct History<T> {
    now: T,
    past: VecDeque<Step<T>>,
    future: Vec<Step<T>>,
    /// The latest edit's gesture, while more edits may join it.
    open_gesture: Option<Gesture>,
}

impl<T: Version> History<T> {
    pub fn new(now: T) -> Self {
        Self {
            now,
            past: VecDeque::new(),
            future: Vec::new(),
            open_gesture: None,
        }
    }

    pub fn now(&self) -> &T {
        &self.now
    }

    /// Makes a change that can be undone.
    pub fn edit(&mut self, gesture: Gesture, change: impl FnOnce(&mut T)) {
        let before = self.now.clone();
        change(&mut self.now);
        // A course changes the words, even where it changes no rule.
        let is_course = matches!(gesture, Gesture::Course(choice) if choice.from != choice.to);
        if self.now.is_like(&before) && !is_course {
            return;
        }

        self.future.clear();
        if self.open_gesture != Some(gesture) {
            self.open_gesture = Some(gesture);
            self.remember(before, gesture);
        } else if self.has_come_full_circle() {
            self.open_gesture = None;
            self.past.pop_back();
        }
    }

    /// Makes a change that is no step of its own. It is undone with the edit before it.
    pub fn amend(&mut self, change: impl FnOnce(&mut T)) {
        change(&mut self.now);
    }

    /// Makes a change that neither undo nor redo takes back.
    pub fn amend_every_version(&mut self, change: impl Fn(&mut T)) {
        change(&mut self.now);
        for step in self.past.iter_mut().chain(&mut self.future) {
            change(&mut step.version);
        }
    }

    fn has_come_full_circle(&self) -> bool {
        self.past
            .back()
            .is_some_and(|step| step.version.is_like(&self.now))
    }

    fn remember(&mut self, version: T, gesture: Gesture) {
        let bytes = version.bytes_apart_from(&self.now);
        self.past.push_back(Step {
            version,
            gesture,
            bytes,
        });
        while self.past.len() > MOST_VERSIONS || (self.past.len() > 1 && self.bytes() > MOST_BYTES)
        {
            self.past.pop_front();
        }
    }

    fn bytes(&self) -> usize {
        self.past.iter().map(|step| step.bytes).sum()
    }

    /// The gesture that undo would take back.
    pub fn to_undo(&self) -> Option<Gesture> {
        self.past.back().map(|step| step.gesture)
    }

    /// The gesture that redo would make again.
    pub fn to_redo(&self) -> Option<Gesture> {
        self.future.last().map(|step| step.gesture)
    }

    pub fn undo(&mut self) {
        self.open_gesture = None;
        if let Some(mut step) = self.past.pop_back() {
            std::mem::swap(&mut self.now, &mut step.version);
            self.future.push(step);
        }
    }

    pub fn redo(&mut self) {
        self.open_gesture = None;
        if let Some(step) = self.future.pop() {
            let earlier = std::mem::replace(&mut self.now, step.version);
            self.remember(earlier, step.gesture);
        }
    }
}
