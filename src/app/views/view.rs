//! A view adds the controls and the pointer to the replay of a document.
//!
//! It holds nothing of the user's, so it can be dropped and made again at any time.

use std::time::Duration;

use bevy_egui::egui::Ui;

use crate::{
    app::{
        document::Tools, outbox::Outbox, preferences::Shown, watch::Watch, widgets::ViewContext,
    },
    lesson::Lesson,
    picture::Target,
};

pub struct UpdateContext<'a> {
    pub lesson: &'a Lesson,

    pub tools: &'a mut Tools,

    /// Since the program started.
    pub now: Duration,
    pub outbox: &'a mut Outbox,
}

pub trait View: Send + Sync {
    /// Keeps up with the lesson, and with work of its own. Returns whether that work goes on.
    fn update(&mut self, cx: &mut UpdateContext, watch: &mut Watch) -> bool;

    /// Fills the left panel.
    fn controls(&mut self, ui: &mut Ui, cx: &mut ViewContext);

    /// Has the replay drawn in the middle of the window, and follows the pointer there.
    fn stage(&mut self, ui: &mut Ui, cx: &mut ViewContext, watch: &mut Watch);

    /// Acts on a click on a row of the lists.
    fn click_row(&mut self, target: Target, cx: &mut ViewContext, watch: &Watch) {
        watch.follow_click(target, cx);
    }

    /// Which of the `wanted` parts of the right panel it has.
    fn inspector(&self, _cx: &ViewContext, wanted: Shown) -> Shown {
        wanted
    }
}
