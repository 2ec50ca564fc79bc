//! The tab of a board game: playing, and watching the computer think.

use bevy_egui::egui::Ui;

use super::{controls, mcts::MctsView, minimax::MinimaxView, play::Play, studies::Studies};
use crate::{
    app::{
        document::Tab,
        playback::{Landmark, Timeline},
        preferences::Shown,
        quiz::Question,
        views::view::{UpdateContext, View},
        widgets::{Count, ViewContext},
    },
    language::{Language, Localize, t},
    lesson::{GameSetup, Scoreboard, Seating, Setup},
};

pub struct BoardGameView {
    setup: GameSetup,
    play: Play,
    score: Scoreboard,
    thinking: Box<dyn View>,
    studies: Studies,
}

fn thinking(setup: GameSetup) -> Box<dyn View> {
    match setup.mcts {
        Some(sampling) => Box::new(MctsView::new(setup, sampling)),
        None => Box::new(MinimaxView::new(setup)),
    }
}

impl BoardGameView {
    pub fn new(setup: GameSetup) -> Self {
        Self {
            setup,
            play: Play::default(),
            score: Scoreboard::default(),
            thinking: thinking(setup),
            studies: Studies::default(),
        }
    }
}

impl View for BoardGameView {
    fn update(&mut self, cx: &mut UpdateContext) -> bool {
        if let Setup::Game(setup) = cx.lesson.setup
            && setup != self.setup
        {
            self.setup = setup;
            self.thinking = thinking(setup);
        }
        let is_studying = self.studies.update(self.setup);
        if self.setup.play {
            self.score = cx.lesson.game.score();
            return self.play.update(self.setup, cx) || is_studying;
        }
        self.play = Play::default();
        self.thinking.update(cx) || is_studying
    }

    fn stop(&mut self) {
        self.thinking.stop();
    }

    fn timeline(&self) -> Timeline {
        if self.setup.play {
            Timeline::default()
        } else {
            self.thinking.timeline()
        }
    }

    fn is_landmark(&self, step: usize, landmark: Landmark) -> bool {
        self.thinking.is_landmark(step, landmark)
    }

    fn question(&self, l: Language, step: usize) -> Option<Question> {
        self.thinking.question(l, step)
    }

    fn title(&self, l: Language) -> String {
        let setup = self.setup;
        let mut parts = vec![Tab::of(&setup.into()).text(l)];
        if !setup.play || setup.mcts.is_some() {
            parts.push(self.thinking.title(l));
        }
        if setup.mcts.is_none() {
            parts.push(if setup.depth == setup.position.longest_game() {
                t!(l, "to-the-end")
            } else {
                t!(l, "moves-ahead", depth = setup.depth)
            });
        }
        parts.join(" · ")
    }

    fn caption(&self, l: Language, step: usize) -> String {
        if self.setup.play {
            self.play.caption(l, self.setup)
        } else {
            self.thinking.caption(l, step)
        }
    }

    fn counts(&self, l: Language, step: usize) -> Vec<Count> {
        if !self.setup.play {
            return self.thinking.counts(l, step);
        }
        let Scoreboard { x, o, draws } = self.score;
        let you = |games| Count::new(games, t!(l, "score-you"));
        let computer = |games| Count::new(games, t!(l, "score-computer"));
        let side = |games, mark: &str| Count::new(games, t!(l, "wins", mark = mark));
        let mut counts = match self.setup.seating {
            Seating::HumanFirst => vec![you(x), computer(o)],
            Seating::HumanSecond => vec![you(o), computer(x)],
            Seating::TwoHumans | Seating::TwoAis => vec![side(x, "X"), side(o, "O")],
        };
        counts.push(Count::new(draws, t!(l, "draws")));
        counts
    }

    fn controls(&mut self, ui: &mut Ui, cx: &mut ViewContext) {
        controls::show(ui, cx, self.setup, &mut self.studies);
    }

    fn explanation(&self, ui: &mut Ui, cx: &ViewContext) {
        self.thinking.explanation(ui, cx);
    }

    fn lists(&mut self, ui: &mut Ui, cx: &mut ViewContext) {
        if self.setup.play {
            self.play.move_list(ui, cx, self.setup);
        } else {
            self.thinking.lists(ui, cx);
        }
    }

    fn stage(&mut self, ui: &mut Ui, cx: &mut ViewContext) {
        if self.setup.play {
            self.play.show(ui, cx, self.setup);
        } else {
            self.thinking.stage(ui, cx);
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
        !self.setup.play
    }
}
