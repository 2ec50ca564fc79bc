//! The tic-tac-toe tab: playing, and watching the computer think.

use bevy_egui::egui::Ui;

use super::{
    play::{self, Play},
    search::GameSearch,
    tictactoe_controls, tictactoe_search,
};
use crate::{
    app::{
        jobs::Computed,
        playback::{Landmark, Timeline},
        quiz::Question,
        views::view::{UpdateContext, View},
        widgets::{Count, ViewContext},
    },
    language::{Language, t},
    lesson::{Scoreboard, Setup, TicTacToeSetup},
    problems::tictactoe::{Position, TicTacToe},
    search::game::Decision,
    work::Work,
};

pub struct TicTacToeView {
    play: Play,
    score: Scoreboard,
    search: GameSearch<TicTacToeSetup>,
    /// What minimax does with no help at all.
    plain: Computed<Decision<Position>>,
}

impl TicTacToeView {
    pub fn new(setup: TicTacToeSetup) -> Self {
        Self {
            play: Play::default(),
            score: Scoreboard::default(),
            search: GameSearch::new(setup),
            plain: Computed::default(),
        }
    }

    fn setup(&self) -> TicTacToeSetup {
        self.search.problem
    }

    fn is_playing(&self) -> bool {
        self.setup().play
    }
}

impl View for TicTacToeView {
    fn update(&mut self, cx: &mut UpdateContext) -> bool {
        if let Setup::TicTacToe(setup) = &cx.lesson.setup {
            self.search.change_to(setup);
        }
        if self.is_playing() {
            self.plain.cancel();
            self.score = cx.lesson.game.score();
            return self.play.update(self.setup(), cx);
        }
        self.play = Play::default();
        let game = TicTacToe {
            merge_symmetric: false,
            best_first: false,
        };
        self.plain.request(Work::Decide(TicTacToeSetup {
            prune: false,
            game,
            ..self.setup()
        }));
        self.search.poll() || self.plain.is_running()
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
            play::caption(l, self.setup())
        } else {
            self.search.caption(l, step)
        }
    }

    fn counts(&self, l: Language, step: usize) -> Vec<Count> {
        if !self.is_playing() {
            return self.search.counts(l, step);
        }
        vec![
            Count::new(self.score.x, t!(l, "wins", mark = "X")),
            Count::new(self.score.o, t!(l, "wins", mark = "O")),
            Count::new(self.score.draws, t!(l, "draws")),
        ]
    }

    fn controls(&mut self, ui: &mut Ui, cx: &mut ViewContext) {
        tictactoe_controls::show(ui, cx, self.setup());
        if let Some(decision) = &self.search.solver.outcome
            && let Some(plain) = self.plain.value()
        {
            tictactoe_controls::savings(ui, cx, decision.visited, plain.visited);
        }
    }

    fn explanation(&self, ui: &mut Ui, cx: &ViewContext) {
        self.search.explanation(ui, cx);
    }

    fn lists(&mut self, ui: &mut Ui, cx: &mut ViewContext) {
        if self.is_playing() {
            play::move_list(ui, cx, self.setup());
        } else {
            self.search.lists(ui, cx);
        }
    }

    fn stage(&mut self, ui: &mut Ui, cx: &mut ViewContext) {
        if self.is_playing() {
            self.play.show(ui, cx, self.setup());
        } else {
            tictactoe_search::show(ui, cx, &mut self.search);
        }
    }

    fn has_steps(&self) -> bool {
        !self.is_playing()
    }
}
