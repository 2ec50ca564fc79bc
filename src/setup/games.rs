//! Positions of board games and typed trees, with the settings of their search.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::random::{USUAL_SEED, seeded};
use crate::{
    language::{Error, error_of, names::messages, numbers::count},
    problems::{
        board_game::{BoardGame, Position},
        connect4::LineWeights,
        game_tree::GameTree,
        text::{plain, split_words},
        tictactoe,
    },
    search::{
        Halt, Observer,
        game::{
            Aids, Cut, Decision, Event, Levels, Player, Rules, expectimax,
            mcts::{self, Sampling, mcts},
            minimax, with_aids,
        },
    },
};

/// A player of a board game, by the mark.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray, IntoStaticStr,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum PlayerMark {
    X,
    O,
}

impl From<PlayerMark> for Player {
    fn from(side: PlayerMark) -> Self {
        match side {
            PlayerMark::X => Self::Max,
            PlayerMark::O => Self::Min,
        }
    }
}

/// Who plays X, and who O.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray)]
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

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct GameSetup {
    pub position: Position,
    /// How many moves to look ahead, from 1 to the longest game.
    pub depth: usize,
    pub prune: bool,
    pub cut: Cut,
    pub game: BoardGame,
    pub aids: Aids,
    /// With this, Monte Carlo tree search takes the place of minimax.
    pub mcts: Option<Sampling>,
    /// In Connect Four, also work out the position's exact score.
    pub solves: bool,
    /// Open at the board, to play on, rather than at the AI's thinking.
    pub play: bool,
    pub seating: Seating,
}

impl Default for GameSetup {
    fn default() -> Self {
        Self::of(Position::default())
    }
}

impl GameSetup {
    /// All of tic-tac-toe's tree fits, and the window can keep every node.
    pub const MOST_WATCHED: u64 = 600_000;
    pub const MOST_PLAYOUTS: u32 = 50_000;
    pub const HIGHEST_EXPLORATION: f64 = 100.0;
    pub const USUAL_SAMPLING: Sampling = Sampling {
        playouts: 1000,
        exploration: 1.4,
        seed: USUAL_SEED,
    };

    /// Sets a position up with the usual settings of its game.
    pub fn of(position: Position) -> Self {
        const CONNECT4_DEPTH: usize = 6;
        let (depth, merge_symmetric) = match position {
            Position::TicTacToe(_) => (position.longest_game(), true),
            Position::Connect4(_) => (CONNECT4_DEPTH, false),
        };
        Self {
            position,
            depth,
            prune: true,
            cut: Cut::Equal,
            game: BoardGame {
                merge_symmetric,
                from_the_middle: matches!(position, Position::Connect4(_)),
                ..BoardGame::default()
            },
            aids: Aids::default(),
            mcts: None,
            solves: false,
            play: false,
            seating: Seating::HumanFirst,
        }
    }

    /// Another position of the same game. Who began changes only if the marks call for it.
    pub fn read_position(&self, text: &str) -> Result<Position, Error> {
        Ok(match self.position {
            Position::TicTacToe(now) => {
                let read = tictactoe::Position::read(text, Some(now.first()));
                Position::TicTacToe(read.or_else(|_| text.parse())?)
            }
            Position::Connect4(_) => Position::Connect4(text.parse()?),
        })
    }

    /// Looking further than the end is looking to the end.
    pub fn checked_depth(&self, depth: usize) -> Result<usize, Error> {
        let deepest = self.position.longest_game();
        if depth == 0 {
            Err(error_of!("bad-depth", deepest))
        } else {
            Ok(depth.min(deepest))
        }
    }

    #[must_use]
    pub fn without_pruning(mut self) -> Self {
        self.prune = false;
        self
    }

    pub fn rules(&self) -> Rules {
        Rules {
            prune: self.prune,
            cut: self.cut,
            most_nodes: Self::MOST_WATCHED,
            ..Rules::new(self.position.mover(), self.depth)
        }
    }

    /// Chooses a move by minimax.
    pub fn solve(
        &self,
        observer: &mut impl Observer<Event<Position>>,
    ) -> Result<Decision<Position>, Halt> {
        self.solve_within(Self::MOST_WATCHED, observer)
    }

    pub fn solve_within(
        &self,
        most_nodes: u64,
        observer: &mut impl Observer<Event<Position>>,
    ) -> Result<Decision<Position>, Halt> {
        let rules = Rules {
            most_nodes,
            ..self.rules()
        };
        with_aids(&self.game, self.position, rules, self.aids, observer)
    }

    /// Chooses a move by Monte Carlo tree search.
    pub fn sample(
        &self,
        sampling: Sampling,
        observer: &mut impl Observer<mcts::Event<Position>>,
    ) -> Result<Decision<Position>, Halt> {
        // It knows nothing of which moves look good.
        let game = BoardGame {
            best_first: false,
            from_the_middle: false,
            ..self.game
        };
        let rng = &mut seeded(sampling.seed);
        mcts(
            &game,
            self.position,
            self.position.mover(),
            sampling,
            rng,
            observer,
        )
    }
}

pub fn checked_sampling(
    playouts: Option<u32>,
    exploration: Option<f64>,
    seed: u64,
) -> Result<Sampling, Error> {
    let usual = GameSetup::USUAL_SAMPLING;
    let playouts = playouts.unwrap_or(usual.playouts);
    let exploration = exploration.unwrap_or(usual.exploration);
    let most = GameSetup::MOST_PLAYOUTS;
    if !(1..=most).contains(&playouts) {
        return Err(error_of!("bad-playouts", limit = count(most)));
    }
    let highest = GameSetup::HIGHEST_EXPLORATION;
    if !(0.0..=highest).contains(&exploration) {
        return Err(error_of!("bad-exploration", limit = highest));
    }
    Ok(Sampling {
        playouts,
        exploration,
        seed,
    })
}

/// Three whole numbers, such as `1,4,16`.
pub fn read_line_weights(text: &str) -> Result<LineWeights, Error> {
    let text = plain(text);
    let words = split_words(&text, |mark| ", ;[]".contains(mark));
    let numbers: Result<Vec<_>, _> = words.map(str::parse::<u16>).collect();
    match numbers.map(<[u16; 3]>::try_from) {
        Ok(Ok(weights)) if weights.iter().all(|&weight| weight <= LineWeights::HIGHEST) => {
            Ok(LineWeights(weights))
        }
        _ => Err(error_of!("bad-line-weights", limit = LineWeights::HIGHEST)),
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct TreeSetup {
    pub tree: Arc<GameTree>,
    pub levels: Levels,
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
            levels: Levels::alternating(Player::Max),
            prune: true,
            cut: Cut::Equal,
        }
    }
}

impl TreeSetup {
    pub fn rules(&self) -> Rules {
        Rules {
            levels: self.levels,
            depth: usize::MAX,
            prune: self.prune && !self.levels.has_chance(),
            cut: self.cut,
            most_nodes: u64::MAX,
        }
    }

    pub fn solve(
        &self,
        observer: &mut impl Observer<Event<usize>>,
    ) -> Result<Decision<usize>, Error> {
        self.tree.check_levels(self.levels)?;
        Ok(if self.levels.has_chance() {
            expectimax(&*self.tree, GameTree::ROOT, self.rules(), observer)?
        } else {
            minimax(&*self.tree, GameTree::ROOT, self.rules(), observer)?
        })
    }
}
