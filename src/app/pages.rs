//! The pages of a note or a slide that is too long to be shown at once.

use bevy::prelude::*;
use bevy_egui::egui::Id;

use super::playback::Way;

/// The panel that shows a text says how many pages it has, and a clicker turns them.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pages {
    /// Another text begins at its first page.
    text: Option<Id>,
    count: usize,
    shown: usize,
}

impl Pages {
    /// Begins a frame. A text that the last one did not show is forgotten.
    pub fn begin_frame(&mut self) {
        if self.count == 0 {
            *self = Self::default();
        }
        self.count = 0;
    }

    /// Notes that `text` is on screen, and returns which of its pages to show.
    pub fn show(&mut self, text: &str, count: usize) -> usize {
        let text = Some(Id::new(text));
        if self.text != text {
            self.shown = 0;
        }
        self.text = text;
        self.count = count;
        self.shown = self.shown.min(count.saturating_sub(1));
        self.shown
    }

    /// Returns whether there was a page to turn to.
    pub fn turn(&mut self, way: Way) -> bool {
        let page = match way {
            Way::Back => self.shown.checked_sub(1),
            Way::Forward => Some(self.shown + 1),
        };
        match page {
            Some(page) if page < self.count => {
                self.shown = page;
                true
            }
            _ => false,
        }
    }

    /// A click on the text goes on to its next page, and from the last to the first.
    pub fn turn_round(&mut self) {
        if !self.turn(Way::Forward) {
            self.shown = 0;
        }
    }
}
