//! What a board game and a typed tree each add to the replay of minimax.

use crate::{
    language::{Error, Language, t},
    picture::{
        Picture, Style, Target,
        games::{GameMoment, GameProblem, draw_exam, draw_play, draw_thinking},
    },
    problems::board_game::Position,
    search::{
        Observer,
        game::{Aids, Decision, Event},
    },
    setup::{GameSetup, TreeSetup},
};

pub trait MinimaxSource: GameProblem {
    fn search(
        &self,
        observer: &mut impl Observer<Event<Self::Position>>,
    ) -> Result<Decision<Self::Position>, Error>;

    fn aids(&self) -> Aids;

    /// The name of the whole, given that of the method.
    fn title(&self, l: Language, method: String) -> String;

    /// `moment` is `None` until the first step is recorded.
    fn draw(&self, picture: &mut Picture, style: &Style, moment: Option<&GameMoment<Self>>);
}

impl MinimaxSource for GameSetup {
    fn search(
        &self,
        observer: &mut impl Observer<Event<Position>>,
    ) -> Result<Decision<Position>, Error> {
        Ok(self.solve(observer)?)
    }

    fn aids(&self) -> Aids {
        self.aids
    }

    fn title(&self, l: Language, method: String) -> String {
        game_title(l, self, Some(method))
    }

    fn draw(&self, picture: &mut Picture, style: &Style, moment: Option<&GameMoment<Self>>) {
        match moment {
            Some(moment) => draw_thinking(picture, style, moment),
            // Deepening records nothing until its last round, which it may never reach.
            None => draw_play(picture, style, self.position, None, &[]),
        }
    }
}

impl MinimaxSource for TreeSetup {
    fn search(&self, observer: &mut impl Observer<Event<usize>>) -> Result<Decision<usize>, Error> {
        self.solve(observer)
    }

    fn aids(&self) -> Aids {
        Aids::default()
    }

    fn title(&self, l: Language, method: String) -> String {
        format!("{} · {method}", t!(l, "tab-tree"))
    }

    fn draw(&self, picture: &mut Picture, style: &Style, moment: Option<&GameMoment<Self>>) {
        let Some(moment) = moment else {
            return;
        };
        draw_exam(picture, style, moment);
        // The leaves of a folded tree can be edited too.
        for (rect, target) in picture.targets.clone() {
            if let Target::Node(id) = target {
                let node = moment.trace.node(id).position;
                if self.tree.leaf(node).is_some() {
                    picture.add_target(rect, Target::Leaf(node));
                }
            }
        }
    }
}

/// The game, then the method, and then how far minimax looks.
pub fn game_title(l: Language, setup: &GameSetup, method: Option<String>) -> String {
    let mut parts = vec![match setup.position {
        Position::TicTacToe(_) => t!(l, "tab-tictactoe"),
        Position::Connect4(_) => t!(l, "tab-connect4"),
    }];
    if setup.mcts.is_some() {
        parts.push(t!(l, "mcts-title"));
        return parts.join(" · ");
    }
    parts.extend(method);
    parts.push(if setup.depth == setup.position.longest_game() {
        t!(l, "to-the-end")
    } else {
        t!(l, "moves-ahead", depth = setup.depth)
    });
    parts.join(" · ")
}
