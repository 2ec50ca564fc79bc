//! How a board game's positions and values are written and drawn in the shared tree.

use glam::DVec2;

use super::{
    board,
    game::{FaceLook, GameProblem},
};
use crate::{
    language::{Language, captions::GameNaming, names, numbers::number, t},
    picture::{mark::Mark, style::Style},
    problems::board_game::{Position, Score},
    search::game::{Cut, Game, Player, Rules},
    setup::GameSetup,
};

/// `6 − 4 = 2`
pub fn worked_estimate(setup: &GameSetup, position: Position) -> String {
    let [x, o] =
        [Player::Max, Player::Min].map(|player| position.worth(player, setup.game.weights));
    let value = number(Score::of(setup.game.evaluate(position, 0)).number());
    if position.winner().is_some() {
        value
    } else {
        format!("{x} − {o} = {value}")
    }
}

impl GameNaming<Position> for GameSetup {
    fn cut(&self) -> Cut {
        self.cut
    }

    fn value(&self, value: f64) -> String {
        number(Score::of(value).number())
    }

    fn winner(&self, value: f64) -> Option<Player> {
        match Score::of(value) {
            Score::Win(winner, _) => Some(winner),
            Score::Lines(_) => None,
        }
    }

    fn play(&self, l: Language, _: Option<Player>, parent: Position, child: Position) -> String {
        let place = names::move_between(l, parent, child);
        t!(
            l,
            "plays",
            mark = names::mark(parent.mover()),
            place = place
        )
    }

    fn evaluation(&self, l: Language, position: Position, _: f64) -> String {
        let value = worked_estimate(self, position);
        match position.winner() {
            Some(winner) => t!(
                l,
                "leaf-won",
                mark = names::mark(winner),
                line = names::whole_line(l, position),
                value = value
            ),
            None => format!("e(P) = {value}"),
        }
    }
}

impl GameProblem for GameSetup {
    type Position = Position;

    fn rules(&self) -> Rules {
        Self::rules(self)
    }

    fn name(&self, position: Position) -> String {
        position.to_string()
    }

    fn card_size(&self, style: &Style) -> DVec2 {
        DVec2::splat(board::least_card(style, self.position))
    }

    fn face(
        &self,
        style: &Style,
        before: Position,
        position: Position,
        look: FaceLook,
    ) -> Vec<Mark> {
        let only = look.is_faint.then_some(style.theme.edge);
        board::face(
            style,
            position,
            position.move_from(before),
            board::least_card(style, position) * look.scale,
            only,
        )
    }

    fn plain_value(&self, value: f64) -> Option<f64> {
        Some(Score::of(value).number()).filter(|value| value.is_finite())
    }

    fn is_estimated(&self, leaf: Position) -> bool {
        // Connect Four has too many lines to count in class.
        !leaf.is_over() && matches!(leaf, Position::TicTacToe(_))
    }
}
