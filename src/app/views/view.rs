//! A view holds what follows from a document: its trace, and how it is being looked at.
//!
//! It holds nothing of the user's, so it can be dropped and made again at any time.

use std::time::Duration;

use bevy_egui::egui::Ui;

use crate::{
    app::{
        document::Tools,
        outbox::Outbox,
        playback::{Landmark, Timeline},
        preferences::Shown,
        quiz::Question,
        widgets::{Count, ViewContext},
    },
    language::Language,
    lesson::Lesson,
    search::course::Course,
};

/// How much of a view is on screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extent {
    Everything,
    /// As on the Compare tab, or behind a slide. The search itself must not run.
    Controls,
}

pub struct UpdateContext<'a> {
    pub lesson: &'a Lesson,
    pub course: Option<Course>,
    pub tools: &'a mut Tools,
    pub extent: Extent,
    /// Since the program started.
    pub now: Duration,
    pub outbox: &'a mut Outbox,
}

pub trait View: Send + Sync {
    /// Searches anew if the lesson has changed, and takes in results. Returns whether work goes on.
    fn update(&mut self, cx: &mut UpdateContext) -> bool;

    fn stop(&mut self);

    fn timeline(&self) -> Timeline;

    fn is_landmark(&self, step: usize, landmark: Landmark) -> bool;

    /// What the class can be asked at `step` about what comes next.
    fn question(&self, l: Language, step: usize) -> Option<Question>;

    fn title(&self, l: Language) -> String;

    fn caption(&self, l: Language, step: usize) -> String;

    fn counts(&self, l: Language, step: usize) -> Vec<Count>;

    /// The left panel.
    fn controls(&mut self, _ui: &mut Ui, _cx: &mut ViewContext) {}

    /// The top of the right panel: the pseudocode, or the result.
    fn explanation(&self, ui: &mut Ui, cx: &ViewContext);

    /// The rest of the right panel.
    fn lists(&mut self, ui: &mut Ui, cx: &mut ViewContext);

    /// The middle of the window.
    fn stage(&mut self, ui: &mut Ui, cx: &mut ViewContext);

    /// Which of the `wanted` parts of the right panel it has.
    fn inspector(&self, _cx: &ViewContext, wanted: Shown) -> Shown {
        wanted
    }

    fn has_steps(&self) -> bool {
        true
    }
}
