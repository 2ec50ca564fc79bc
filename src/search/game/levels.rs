//! Who moves at each depth of a tree.

use std::{fmt, str::FromStr};

use super::Player;

/// The levels say who moves at each depth, in a pattern that repeats. `None` stands for chance.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Levels {
    movers: [Option<Player>; Self::LONGEST],
    length: usize,
}

impl Levels {
    pub const LONGEST: usize = 8;

    pub fn alternating(root: Player) -> Self {
        let mut movers = [None; Self::LONGEST];
        movers[..2].copy_from_slice(&[Some(root), Some(root.opponent())]);
        Self { movers, length: 2 }
    }

    pub fn at(self, ply: usize) -> Option<Player> {
        self.movers[ply % self.length]
    }

    pub fn movers(&self) -> &[Option<Player>] {
        &self.movers[..self.length]
    }

    pub fn has_chance(self) -> bool {
        self.movers().contains(&None)
    }

    /// Who moves first, if MAX and MIN simply take turns.
    pub fn alternating_root(self) -> Option<Player> {
        self.at(0).filter(|&root| self == Self::alternating(root))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BadLevels;

impl FromStr for Levels {
    type Err = BadLevels;

    fn from_str(text: &str) -> Result<Self, BadLevels> {
        let mut levels = Self {
            movers: [None; Self::LONGEST],
            length: 0,
        };
        let words = text.split(|mark: char| !mark.is_alphanumeric());
        for word in words.filter(|word| !word.is_empty()) {
            let place = levels.movers.get_mut(levels.length).ok_or(BadLevels)?;
            *place = match word.to_lowercase().as_str() {
                "max" => Some(Player::Max),
                "min" => Some(Player::Min),
                "chance" | "机会" => None,
                _ => return Err(BadLevels),
            };
            levels.length += 1;
        }
        if levels.length == 0 {
            Err(BadLevels)
        } else {
            Ok(levels)
        }
    }
}

impl fmt::Display for Levels {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let name = |mover: &Option<Player>| mover.map_or("chance", <&str>::from);
        let names: Vec<&str> = self.movers().iter().map(name).collect();
        f.write_str(&names.join(","))
    }
}
