//! What each mark stands for. That can depend on which other marks the maze has.

use std::{collections::BTreeMap, str::FromStr};

use super::grid::BLANK;
use crate::problems::{
    maze::MazeFault,
    text::{characters, excerpt, plain},
};

const FLOORS: [&str; 3] = [".", "-", "_"];
const HIGHER_DIGITS: [&str; 8] = ["2", "3", "4", "5", "6", "7", "8", "9"];
/// Without the usual mark, the first of these that the maze has takes its place.
const OTHER_WALLS: [&str; 6] = ["X", "x", "+", "█", "■", "%"];
const OTHER_STARTS: [&str; 1] = ["A"];
const OTHER_GOALS: [&str; 4] = ["B", "E", "F", "T"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Wall,
    Floor,
    Start,
    Goal,
    Water,
    /// Ground that costs this much to enter, 2 to 9.
    Cost(u8),
}

/// Marks whose roles the user has named: `wall=*,start=o`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Marks(BTreeMap<String, Role>);

impl Marks {
    pub fn set(&mut self, mark: &str, role: Role) {
        self.0.insert(mark.into(), role);
    }

    pub(super) fn role_of(&self, mark: &str) -> Option<Role> {
        self.0.get(mark).copied()
    }

    fn has(&self, role: Role) -> bool {
        self.0.values().any(|&named| named == role)
    }
}

impl FromStr for Marks {
    type Err = MazeFault;

    fn from_str(text: &str) -> Result<Self, MazeFault> {
        let mut named = Self::default();
        for entry in plain(text).split(',') {
            let bad_entry = || MazeFault::BadMarks(excerpt(entry));
            let (name, marks) = entry.split_once('=').ok_or_else(bad_entry)?;
            let role = match name.trim().to_lowercase().as_str() {
                "wall" => Role::Wall,
                "floor" => Role::Floor,
                "start" => Role::Start,
                "goal" => Role::Goal,
                "water" => Role::Water,
                _ => return Err(bad_entry()),
            };
            let marks = match marks.trim() {
                "" | "space" => vec![BLANK],
                number if number.parse::<i32>().is_ok() => vec![number],
                several => characters(several).collect(),
            };
            for mark in marks {
                if named.role_of(mark).is_some_and(|earlier| earlier != role) {
                    return Err(bad_entry());
                }
                named.set(mark, role);
            }
        }
        Ok(named)
    }
}

/// Returns the role that a mark has in the plain format.
pub(super) fn plain_role(mark: &str) -> Option<Role> {
    match mark {
        "#" => Some(Role::Wall),
        "." | BLANK | "1" => Some(Role::Floor),
        "S" | "s" => Some(Role::Start),
        "G" | "g" => Some(Role::Goal),
        "W" => Some(Role::Water),
        _ if HIGHER_DIGITS.contains(&mark) => mark.parse().ok().map(Role::Cost),
        _ => None,
    }
}

/// Returns a mark's role, or `None` where nothing decides. `has` tells whether the maze has a mark.
pub(super) fn role_of(mark: &str, named: &Marks, has: &dyn Fn(&str) -> bool) -> Option<Role> {
    if let Some(role) = named.role_of(mark) {
        return Some(role);
    }
    let alphabet = Alphabet { named, has };
    if alphabet.is_pacman() {
        return alphabet.pacman_role(mark);
    }
    if mark.parse::<u8>().is_ok() {
        return alphabet.digit_role(mark);
    }
    if FLOORS.contains(&mark) {
        return Some(Role::Floor);
    }
    let mut roles = [Role::Wall, Role::Start, Role::Goal].into_iter();
    plain_role(mark).or(roles.find(|&role| alphabet.stand_in(role) == Some(mark)))
}

/// Whether the floor is drawn with anything but blanks.
pub(super) fn has_floor_mark(named: &Marks, has: &dyn Fn(&str) -> bool) -> bool {
    let named_marks = named.0.keys().map(String::as_str);
    let mut marks = FLOORS.into_iter().chain(["0"]).chain(named_marks);
    marks.any(|mark| mark != BLANK && has(mark) && role_of(mark, named, has) == Some(Role::Floor))
}

struct Alphabet<'a> {
    named: &'a Marks,
    has: &'a dyn Fn(&str) -> bool,
}

impl Alphabet<'_> {
    fn has_unnamed(&self, mark: &str) -> bool {
        (self.has)(mark) && self.named.role_of(mark).is_none()
    }

    fn has_any(&self, marks: &[&str]) -> bool {
        marks.iter().any(|mark| self.has_unnamed(mark))
    }

    fn stand_in(&self, role: Role) -> Option<&'static str> {
        let (usual, others): (&[&str], &[&'static str]) = match role {
            Role::Wall => (&["#"], &OTHER_WALLS),
            Role::Start => (&["S", "s"], &OTHER_STARTS),
            Role::Goal => (&["G", "g"], &OTHER_GOALS),
            Role::Floor | Role::Water | Role::Cost(_) => return None,
        };
        if self.named.has(role) || self.has_any(usual) {
            return None;
        }
        others.iter().copied().find(|mark| self.has_unnamed(mark))
    }

    fn has_wall(&self) -> bool {
        self.named.has(Role::Wall) || self.has_unnamed("#") || self.stand_in(Role::Wall).is_some()
    }

    fn is_pacman(&self) -> bool {
        (self.has)("%") && (self.has)("P") && !(self.has)("S")
    }

    fn pacman_role(&self, mark: &str) -> Option<Role> {
        // With no blanks the dots must be the floor, and then G is no ghost.
        let has_food = (self.has)(".") && ((self.has)(BLANK) || !(self.has)("G"));
        match mark {
            "%" => Some(Role::Wall),
            "P" => Some(Role::Start),
            "." if has_food => Some(Role::Goal),
            "G" if !has_food => Some(Role::Goal),
            // Ghosts and capsules stand on the floor.
            "." | "G" | "o" | BLANK => Some(Role::Floor),
            _ => None,
        }
    }

    fn digit_role(&self, digit: &str) -> Option<Role> {
        let has_costs = self.has_any(&HIGHER_DIGITS);
        if self.has_wall() {
            // Among costs, 0 could be free or forbidden.
            let is_among_costs = has_costs || self.has_unnamed("1");
            return match digit {
                "0" if !is_among_costs => Some(Role::Floor),
                _ => plain_role(digit),
            };
        }
        if (self.has)("0") {
            let are_ones_floor = self.named.role_of("1") == Some(Role::Floor);
            return match digit {
                "0" if are_ones_floor => Some(Role::Wall),
                "0" => Some(Role::Floor),
                "1" => Some(Role::Wall),
                _ => None,
            };
        }
        // Ones that cost the same as the floor round them would not have been drawn.
        let has_other_floor = self.has_any(&FLOORS) || (self.has)(BLANK);
        if digit == "1" && !has_costs && has_other_floor {
            return None;
        }
        plain_role(digit)
    }
}
