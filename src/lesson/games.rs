//! Tic-tac-toe positions and typed trees, with the settings of their search.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::{
    language::{Error, names::messages, t},
    problems::{
        game_tree::GameTree,
        tictactoe::{Position, TicTacToe},
    },
    search::{
        Halt, Observer,
        game::{Cut, Decision, Event, Player, Rules, minimax},
    },
};

/// A player of tic-tac-toe, by the mark.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::VariantArray,
    strum::IntoStaticStr,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Side {
    X,
    O,
}

impl From<Side> for Player {
    fn from(side: Side) -> Self {
        match side {
            Side::X => Self::Max,
            Side::O => Self::Min,
        }
    }
}

/// Who plays X, and who O.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::VariantArray)]
#[serde(rename_all = "kebab-case")]
pub enum Seating {
    HumanFirst,
    HumanSecond,
    TwoHumans,
    TwoAis,
}

messages!(Seating {
    HumanFirst => "human-first",
    HumanSecond => "human-second",
    TwoHumans => "two-humans",
    TwoAis => "two-ais",
});

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TicTacToeSetup {
    pub position: Position,
    /// How many moves to look ahead, 1 to 9.
    pub depth: usize,
    pub prune: bool,
    pub cut: Cut,
    pub game: TicTacToe,
    /// Open at the board, to play on, rather than at the AI's thinking.
    pub play: bool,
    pub seating: Seating,
}

impl Default for TicTacToeSetup {
    fn default() -> Self {
        let game = TicTacToe {
            merge_symmetric: true,
            best_first: false,
        };
        Self {
            position: Position::default(),
            depth: Self::TO_THE_END,
            prune: true,
            cut: Cut::Equal,
            game,
            play: false,
            seating: Seating::HumanFirst,
        }
    }
}

impl TicTacToeSetup {
    pub const TO_THE_END: usize = 9;

    /// Looking further than the end is looking to the end.
    pub fn checked_depth(depth: usize) -> Result<usize, Error> {
        if depth == 0 {
            Err(Error::new(|l| t!(l, "bad-depth")))
        } else {
            Ok(depth.min(Self::TO_THE_END))
        }
    }

    pub fn rules(&self) -> Rules {
        Rules {
            root: self.position.mover(),
            depth: self.depth,
            prune: self.prune,
            cut: self.cut,
        }
    }

    pub fn solve(
        &self,
        observer: &mut impl Observer<Event<Position>>,
    ) -> Result<Decision<Position>, Halt> {
        minimax(&self.game, self.position, self.rules(), observer)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct TreeSetup {
    pub tree: Arc<GameTree>,
    pub root: Player,
    pub prune: bool,
    pub cut: Cut,
}

impl Default for TreeSetup {
    fn default() -> Self {
        let tree = "[[3, 12, 8], [2, 4, 6], [14, 5, 2]]"
            .parse()
            .expect("the textbook's tree is well formed");
        Self {
            tree: Arc::new(tree),
            root: Player::Max,
            prune: true,
            cut: Cut::Equal,
        }
    }
}

impl TreeSetup {
    pub fn rules(&self) -> Rules {
        Rules {
            root: self.root,
            depth: usize::MAX,
            prune: self.prune,
            cut: self.cut,
        }
    }

    pub fn solve(
        &self,
        observer: &mut impl Observer<Event<usize>>,
    ) -> Result<Decision<usize>, Halt> {
        minimax(&*self.tree, GameTree::ROOT, self.rules(), observer)
    }
}
