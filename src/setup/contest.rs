//! A set-up as a player: its move within a second, a series of games, and what each aid saves.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::{
    games::{GameSetup, Seating},
    random::seeded,
};
use crate::{
    language::{names::messages, numbers::count},
    problems::{board_game::Position, connect4::LineWeights},
    search::{
        Halt,
        game::{Aids, Game, Player},
        progress::Progress,
    },
};

/// Both players are sure of their moves, so each pair of games begins with this many at random.
const RANDOM_MOVES: usize = 2;

/// How a set-up has done against its usual rival.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Series {
    pub wins: u32,
    pub losses: u32,
    pub draws: u32,
}

/// What is added to plain minimax, in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray)]
#[serde(rename_all = "lowercase")]
pub enum Saving {
    Nothing,
    Symmetry,
    Pruning,
    Ordering,
    Table,
    Deepening,
}

messages!(Saving {
    Nothing => "saving-none",
    Symmetry => "saving-symmetry",
    Pruning => "saving-pruning",
    Ordering => "saving-ordering",
    Table => "saving-table",
    Deepening => "saving-deepening",
});

impl GameSetup {
    /// With every aid, a search of Connect Four to this depth takes under a second.
    pub const DEEPEST_PLAYED: usize = 10;
    pub const MOST_GAMES: u32 = 1000;
    pub const MOST_COUNTED: u64 = 2_000_000;

    /// The position after the computer's move. Of two computers, O is the usual rival.
    pub fn reply(&self, progress: &Progress) -> Result<Option<Position>, Halt> {
        if self.seating == Seating::TwoAis && self.position.mover() == Player::Min {
            self.usual_rival().choose(progress)
        } else {
            self.choose(progress)
        }
    }

    /// Chooses a move. Where its own settings would take long, it is helped by every aid.
    fn choose(&self, mut progress: &Progress) -> Result<Option<Position>, Halt> {
        if let Some(sampling) = self.mcts {
            return Ok(self.sample(sampling, &mut progress)?.best);
        }
        let mut quick = Self {
            depth: self.depth.min(Self::DEEPEST_PLAYED),
            ..*self
        };
        if !quick.has_every_aid() {
            match quick.solve(&mut progress) {
                Err(Halt::NodeLimit(_)) => quick.use_every_aid(),
                decision => return Ok(decision?.best),
            }
        }
        Ok(quick.solve_within(u64::MAX, &mut progress)?.best)
    }

    pub fn use_every_aid(&mut self) {
        self.prune = true;
        self.game.best_first = true;
        self.aids = Aids {
            table: true,
            deepening: true,
        };
    }

    fn has_every_aid(&self) -> bool {
        self.prune && self.game.best_first && self.aids.table && self.aids.deepening
    }

    /// Minimax as deep, with the usual weights.
    fn usual_rival(&self) -> Self {
        let mut rival = *self;
        rival.mcts = None;
        rival.game.weights = LineWeights::default();
        rival
    }

    /// The games go in pairs: from the same opening, it plays each side once.
    pub fn series(&self, games: u32, seed: u64, progress: &Progress) -> Result<Series, Halt> {
        progress.begin(games.into());
        let rng = &mut seeded(seed);
        let mut series = Series::default();
        let mut opening = self.position;
        for game in 0..games {
            let side = Player::Max.after(game as usize);
            if side == Player::Max {
                opening = self.position;
                for _ in 0..RANDOM_MOVES {
                    opening = self.game.random_child(opening, rng).unwrap_or(opening);
                }
            }
            match self.play_from(opening, side, progress)? {
                Some(winner) if winner == side => series.wins += 1,
                Some(_) => series.losses += 1,
                None => series.draws += 1,
            }
            progress.advance(1)?;
        }
        Ok(series)
    }

    /// Returns the winner.
    fn play_from(
        &self,
        mut position: Position,
        side: Player,
        progress: &Progress,
    ) -> Result<Option<Player>, Halt> {
        loop {
            let player = if position.mover() == side {
                *self
            } else {
                self.usual_rival()
            };
            match (Self { position, ..player }).choose(progress)? {
                Some(next) => position = next,
                None => return Ok(position.winner()),
            }
        }
    }

    /// One of the counts of [`Self::savings`].
    pub fn spell_count(visited: Option<u64>) -> String {
        visited.map_or_else(|| format!("> {}", count(Self::MOST_COUNTED)), count)
    }

    /// The nodes visited as each of its aids is added. `None` is more than [`Self::MOST_COUNTED`].
    pub fn savings(&self, mut progress: &Progress) -> Result<Vec<(Saving, Option<u64>)>, Halt> {
        let mut so_far = Self {
            prune: false,
            aids: Aids::default(),
            ..*self
        };
        so_far.game.merge_symmetric = false;
        so_far.game.best_first = false;
        let mut savings = Vec::new();
        for &saving in Saving::VARIANTS {
            let before = so_far;
            match saving {
                Saving::Nothing => {}
                Saving::Symmetry => so_far.game.merge_symmetric = self.game.merge_symmetric,
                Saving::Pruning => so_far.prune = self.prune,
                Saving::Ordering => so_far.game.best_first = self.game.best_first,
                Saving::Table => so_far.aids.table = self.aids.table,
                Saving::Deepening => so_far.aids.deepening = self.aids.deepening,
            }
            if saving != Saving::Nothing && so_far == before {
                continue;
            }
            match so_far.solve_within(Self::MOST_COUNTED, &mut progress) {
                Err(Halt::NodeLimit(_)) => savings.push((saving, None)),
                decision => savings.push((saving, Some(decision?.visited))),
            }
        }
        Ok(savings)
    }
}
