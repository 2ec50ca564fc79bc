//! What a game adds to the shared picture of minimax and alpha-beta.

use glam::DVec2;

use crate::{
    language::captions::GameNaming,
    picture::{mark::Mark, style::Style},
    search::game::Rules,
    setup::Setup,
};

/// A game with its starting position, and how it looks.
pub trait GameProblem:
    Clone + PartialEq + Into<Setup> + GameNaming<Self::Position> + Send + Sync + 'static
{
    type Position: Copy + PartialEq + Send + Sync + 'static;

    fn rules(&self) -> Rules;

    /// What a table calls it.
    fn name(&self, position: Self::Position) -> String;

    /// The least that is legible.
    fn card_size(&self, style: &Style) -> DVec2;

    /// What is drawn in the card of a position that is reached from `before`, from its centre.
    fn face(
        &self,
        style: &Style,
        before: Self::Position,
        position: Self::Position,
        look: FaceLook,
    ) -> Vec<Mark>;

    /// A value that the class can be asked to type, unlike a win.
    fn plain_value(&self, value: f64) -> Option<f64>;

    /// Whether a leaf's value has to be worked out, and so is worth asking for.
    fn is_estimated(&self, leaf: Self::Position) -> bool;
}

#[derive(Clone, Copy)]
pub struct FaceLook {
    /// How much larger than the least legible the card is.
    pub scale: f64,
    /// Whether the search has cut it.
    pub is_faint: bool,
}
