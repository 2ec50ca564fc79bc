//! What a game adds to the shared view of minimax and alpha-beta.

use crate::{
    app::{scene::Mark, theme::Theme},
    language::captions::GameNaming,
    lesson::Setup,
    search::game::{Game, Player, Rules},
};

/// A game with its starting position, and how it looks.
pub trait GameProblem:
    Clone + PartialEq + Into<Setup> + GameNaming<Self::Position> + Send + Sync + 'static
{
    type Position: Copy + PartialEq + Send + Sync + 'static;

    /// Whether the tree is there before the search, as on an exam paper, rather than grown by it.
    const IS_GIVEN: bool;

    fn game(&self) -> &impl Game<Position = Self::Position>;

    fn root(&self) -> Self::Position;

    fn rules(&self) -> Rules;

    /// What is drawn in a node's box, from its centre.
    fn face(
        &self,
        theme: &Theme,
        position: Self::Position,
        player: Player,
        is_faint: bool,
    ) -> Vec<Mark>;

    /// A leaf's value, if it stands in the leaf's box from the start.
    fn given_value(&self, _position: Self::Position) -> Option<f64> {
        None
    }

    /// A value that the class can be asked to type, unlike a win.
    fn plain_value(&self, value: f64) -> Option<f64>;
}
