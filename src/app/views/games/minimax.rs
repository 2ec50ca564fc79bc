//! Watching minimax think at a board game.

use bevy_egui::egui::Ui;

use super::search::GameSearch;
use crate::{
    app::{
        playback::{Landmark, Timeline},
        quiz::Question,
        views::view::{UpdateContext, View},
        widgets::{Count, PictureArea, ViewContext},
    },
    language::Language,
    lesson::GameSetup,
    picture::games::{draw_play, draw_thinking},
};

pub struct MinimaxView(GameSearch<GameSetup>);

impl MinimaxView {
    pub fn new(setup: GameSetup) -> Self {
        Self(GameSearch::new(setup))
    }
}

impl View for MinimaxView {
    fn update(&mut self, _: &mut UpdateContext) -> bool {
        self.0.poll()
    }

    fn stop(&mut self) {
        self.0.solver.stop();
    }

    fn timeline(&self) -> Timeline {
        self.0.timeline()
    }

    fn is_landmark(&self, step: usize, landmark: Landmark) -> bool {
        self.0.is_landmark(step, landmark)
    }

    fn question(&self, l: Language, step: usize) -> Option<Question> {
        self.0.question(l, step)
    }

    fn title(&self, l: Language) -> String {
        self.0.method_name(l)
    }

    fn caption(&self, l: Language, step: usize) -> String {
        self.0.caption(l, step)
    }

    fn counts(&self, l: Language, step: usize) -> Vec<Count> {
        self.0.counts(l, step)
    }

    fn explanation(&self, ui: &mut Ui, cx: &ViewContext) {
        self.0.explanation(ui, cx, self.0.problem.aids);
    }

    fn lists(&mut self, ui: &mut Ui, cx: &mut ViewContext) {
        self.0.lists(ui, cx);
    }

    fn stage(&mut self, ui: &mut Ui, cx: &mut ViewContext) {
        let mut area = PictureArea::new(ui, ui.available_rect_before_wrap());
        if let Some(moment) = self.0.moment(cx) {
            draw_thinking(&mut area.picture, &cx.style(), &moment);
        } else {
            // Deepening records nothing until its last round, which it may never reach.
            draw_play(
                &mut area.picture,
                &cx.style(),
                self.0.problem.position,
                None,
                &[],
            );
        }
        self.0.follow_pointer(&area, cx);
        area.show(cx);
    }
}
