//! The tic-tac-toe tab: playing, and watching the computer think.

use bevy_egui::egui::Ui;

use super::{play::Play, savings::Savings, search::GameSearch, tictactoe_controls};
use crate::{
    app::{
        playback::{Landmark, Timeline},
        preferences::Shown,
        quiz::Question,
        views::view::{UpdateContext, View},
        widgets::{Count, PictureArea, ViewContext},
    },
    language::{Language, t},
    lesson::{Scoreboard, Seating, Setup, TicTacToeSetup},
    picture::games::draw_thinking,
};

pub struct TicTacToeView {
    play: Play,
    score: Scoreboard,
    search: GameSearch<TicTacToeSetup>,
    savings: Savings,
}

impl TicTacToeView {
    pub fn new(setup: TicTacToeSetup) -> Self {
        Self {
            play: Play::default(),
            score: Scoreboard::default(),
            search: GameSearch::new(setup),
            savings: Savings::default(),
        }
    }

    fn setup(&self) -> TicTacToeSetup {
        self.search.problem
    }

    fn is_playing(&self) -> bool {
        self.setup().play
    }

    fn show_thinking(&self, ui: &mut Ui, cx: &mut ViewContext) {
        let mut area = PictureArea::new(ui, ui.available_rect_before_wrap());
        if let Some(moment) = self.search.moment(cx) {
            draw_thinking(&mut area.picture, &cx.style(), &moment);
        }
        self.search.follow_pointer(&area, cx);
        area.show(cx);
    }
}

impl View for TicTacToeView {
    fn update(&mut self, cx: &mut UpdateContext) -> bool {
        if let Setup::TicTacToe(setup) = &cx.lesson.setup {
            self.search.change_to(setup);
        }
        if self.is_playing() {
            self.savings = Savings::default();
            self.score = cx.lesson.game.score();
            return self.play.update(self.setup(), cx);
        }
        self.play = Play::default();
        let is_counting = self.savings.update(self.setup());
        self.search.poll() || is_counting
    }

    fn stop(&mut self) {
        self.search.solver.stop();
    }

    fn timeline(&self) -> Timeline {
        if self.is_playing() {
            Timeline::default()
        } else {
            self.search.timeline()
        }
    }

    fn is_landmark(&self, step: usize, landmark: Landmark) -> bool {
        self.search.is_landmark(step, landmark)
    }

    fn question(&self, l: Language, step: usize) -> Option<Question> {
        self.search.question(l, step)
    }

    fn title(&self, l: Language) -> String {
        let mut parts = vec![t!(l, "tab-tictactoe")];
        if !self.is_playing() {
            parts.push(self.search.method_name(l));
        }
        parts.push(match self.setup().depth {
            TicTacToeSetup::TO_THE_END => t!(l, "to-the-end"),
            depth => t!(l, "moves-ahead", depth = depth),
        });
        parts.join(" · ")
    }

    fn caption(&self, l: Language, step: usize) -> String {
        if self.is_playing() {
            self.play.caption(l, self.setup())
        } else {
            self.search.caption(l, step)
        }
    }

    fn counts(&self, l: Language, step: usize) -> Vec<Count> {
        if !self.is_playing() {
            return self.search.counts(l, step);
        }
        let Scoreboard { x, o, draws } = self.score;
        let you = |games| Count::new(games, t!(l, "score-you"));
        let computer = |games| Count::new(games, t!(l, "score-computer"));
        let side = |games, mark| Count::new(games, t!(l, "wins", mark = mark));
        let mut counts = match self.setup().seating {
            Seating::HumanFirst => vec![you(x), computer(o)],
            Seating::HumanSecond => vec![you(o), computer(x)],
            Seating::TwoHumans | Seating::TwoAis => vec![side(x, "X"), side(o, "O")],
        };
        counts.push(Count::new(draws, t!(l, "draws")));
        counts
    }

    fn controls(&mut self, ui: &mut Ui, cx: &mut ViewContext) {
        tictactoe_controls::show(ui, cx, self.setup());
        if let Some(decision) = &self.search.solver.outcome {
            self.savings.show(ui, cx, self.setup(), decision.visited);
        }
    }

    fn explanation(&self, ui: &mut Ui, cx: &ViewContext) {
        self.search.explanation(ui, cx);
    }

    fn lists(&mut self, ui: &mut Ui, cx: &mut ViewContext) {
        if self.is_playing() {
            self.play.move_list(ui, cx, self.setup());
        } else {
            self.search.lists(ui, cx);
        }
    }

    fn stage(&mut self, ui: &mut Ui, cx: &mut ViewContext) {
        if self.is_playing() {
            self.play.show(ui, cx, self.setup());
        } else {
            self.show_thinking(ui, cx);
        }
    }

    fn inspector(&self, _: &ViewContext, wanted: Shown) -> Shown {
        if self.play.is_explaining() {
            Shown::NO_PANELS
        } else {
            wanted
        }
    }

    fn has_steps(&self) -> bool {
        !self.is_playing()
    }
}
