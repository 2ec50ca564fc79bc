//! What each course calls the lists of a path search.

use super::{Language, t};
use crate::search::{DropRepeats, Settings, course::Course};

#[derive(Clone, Copy)]
pub struct Words {
    pub l: Language,
    pub course: Course,
    pub drop_repeats: DropRepeats,
}

impl Words {
    pub fn new(l: Language, course: Option<Course>, settings: &Settings) -> Self {
        Self {
            l,
            course: course.unwrap_or_default(),
            drop_repeats: settings.drop_repeats,
        }
    }

    /// Names the course for a message's selector.
    pub fn course_name(self) -> &'static str {
        self.course.into()
    }

    /// OPEN, within a sentence.
    pub fn open(self) -> String {
        t!(self.l, "open-in-sentence", course = self.course_name())
    }

    /// CLOSED, within a sentence.
    pub fn closed(self) -> String {
        t!(self.l, "closed-in-sentence", course = self.course_name())
    }

    pub fn open_title(self) -> String {
        t!(self.l, "open-title", course = self.course_name())
    }

    /// What the nodes that have left OPEN are called.
    pub fn closed_title(self) -> String {
        if self.has_closed() {
            t!(self.l, "closed-title", course = self.course_name())
        } else {
            t!(self.l, "taken-title")
        }
    }

    /// Whether the search is taught with a list of the expanded nodes. The lab always keeps one,
    /// for the parent pointers.
    pub fn has_closed(self) -> bool {
        match self.course {
            Course::Lab => true,
            Course::Aima => false,
            Course::Cs188 => matches!(
                self.drop_repeats,
                DropRepeats::Generated | DropRepeats::Expanded | DropRepeats::Dearer
            ),
        }
    }

    /// Whether it is taught with a table of every state that has been generated.
    pub fn has_reached(self) -> bool {
        self.course == Course::Aima
            && matches!(
                self.drop_repeats,
                DropRepeats::Generated | DropRepeats::Dearer
            )
    }
}
