//! The tab of a board game: playing, and watching the computer think.

use bevy_egui::egui::Ui;

use super::{controls, play::Play, studies::Studies};
use crate::{
    app::{
        preferences::Shown,
        views::view::{UpdateContext, View},
        watch::Watch,
        widgets::{PictureArea, ViewContext},
    },
    picture::Target,
    setup::{GameSetup, Setup},
};

pub struct BoardGameView {
    setup: GameSetup,
    play: Play,
    studies: Studies,
}

impl BoardGameView {
    pub fn new(setup: GameSetup) -> Self {
        Self {
            setup,
            play: Play::default(),
            studies: Studies::default(),
        }
    }
}

impl View for BoardGameView {
    fn update(&mut self, cx: &mut UpdateContext, watch: &mut Watch) -> bool {
        if let Setup::Game(setup) = cx.lesson.setup {
            self.setup = setup;
        }
        let is_studying = self.studies.update(self.setup);
        if !self.setup.play {
            self.play = Play::default();
            return is_studying;
        }
        let is_playing = self.play.update(self.setup, cx);
        watch.stand_in = Some(Box::new(self.play.so_far(self.setup, &cx.lesson.game)));
        is_playing || is_studying
    }

    fn controls(&mut self, ui: &mut Ui, cx: &mut ViewContext) {
        controls::show(ui, cx, self.setup, &mut self.studies);
    }

    fn stage(&mut self, ui: &mut Ui, cx: &mut ViewContext, watch: &mut Watch) {
        if self.setup.play {
            return self.play.show(ui, cx, watch, self.setup);
        }
        let mut area = PictureArea::new(ui, ui.available_rect_before_wrap());
        watch.draw(&mut area, cx);
        watch.follow_pointer(&area, cx);
        area.show(cx);
    }

    fn click_row(&mut self, target: Target, cx: &mut ViewContext, watch: &Watch) {
        match target {
            Target::Move(turn) => self.play.choose_move(cx, self.setup, turn),
            _ => watch.follow_click(target, cx),
        }
    }

    fn inspector(&self, _: &ViewContext, wanted: Shown) -> Shown {
        if self.play.is_explaining() {
            Shown::NO_PANELS
        } else {
            wanted
        }
    }
}
