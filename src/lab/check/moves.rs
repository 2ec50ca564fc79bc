//! Finds the blank's moves in a log that has no path of boards.

use std::hash::{Hash, Hasher};

use rustc_hash::FxHasher;

use super::{cells::after_colour_code, log::Log};
use crate::problems::puzzle::{Board, Direction};

/// Every spelling lists its words or signs in this order.
const DIRECTIONS: [Direction; 4] = [
    Direction::Up,
    Direction::Down,
    Direction::Left,
    Direction::Right,
];
/// No path is as long.
const MOST_MOVES: usize = 500_000;
/// They hold the character for "up" or "down", and mean something else.
const OTHER_WORDS: [&str; 12] = [
    "如下", "以下", "按下", "下一", "下面", "下列", "下标", "以上", "上一", "上面", "上述", "上限",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub direction: Direction,
    pub line: u32,
    /// The hash of the other words on its line. The steps of one path have the same.
    wording: u64,
}

/// Reads the moves in a text, as they are spelt in one way.
type Spelling = fn(&str) -> Vec<Direction>;

/// The boards from `start`, as far as the moves stay on the board.
pub fn follow(start: Board, moves: impl IntoIterator<Item = Direction>) -> Vec<Board> {
    let mut boards = vec![start];
    for direction in moves {
        let Some(next) = boards[boards.len() - 1].slide(direction) else {
            break;
        };
        boards.push(next);
    }
    boards
}

pub fn leads(start: Board, moves: impl IntoIterator<Item = Direction>, goal: Board) -> bool {
    let end = moves.into_iter().try_fold(start, Board::slide);
    end == Some(goal)
}

pub fn directions(moves: &[Move]) -> impl DoubleEndedIterator<Item = Direction> + Clone {
    moves.iter().map(|made| made.direction)
}

/// A program spells its moves in one way. The others are taken for words and arrows that mean
/// something else.
pub fn find_moves(log: &Log, start: Board, goal: Option<Board>) -> Vec<Move> {
    let spellings: [Spelling; 4] = [words, chinese, letters, arrows];
    let mut likeliest = Vec::new();
    for spelling in spellings {
        let mut moves = Vec::new();
        for (line, text) in log.lines() {
            let on_line = spelling(text);
            if on_line.is_empty() || is_legend(&on_line) {
                continue;
            }
            let wording = wording(text, spelling);
            for direction in on_line.into_iter().take(MOST_MOVES - moves.len()) {
                moves.push(Move {
                    direction,
                    line,
                    wording,
                });
            }
        }
        if let Some(goal) = goal
            && let Some(whole) = whole_path(&moves, start, goal)
        {
            return whole.to_vec();
        }
        // Arrows that all point one way stand between other things.
        let are_alike = directions(&moves).all(|direction| direction == moves[0].direction);
        if moves.len() > likeliest.len() && !are_alike {
            likeliest = moves;
        }
    }
    likeliest
}

/// Whether a line lists the four directions, as "up, down, left or right" does.
fn is_legend(moves: &[Direction]) -> bool {
    let [a, b, c, d] = *moves else {
        return false;
    };
    b == a.opposite() && d == c.opposite() && c != a && c != b
}

/// Hashes the words of a line that are no moves.
fn wording(line: &str, spelling: Spelling) -> u64 {
    let signs = line.matches(|mark: char| !mark.is_ascii());
    let mut hasher = FxHasher::default();
    for word in latin_words(line).chain(signs) {
        if spelling(word).is_empty() {
            word.hash(&mut hasher);
        }
    }
    hasher.finish()
}

/// The moves of one line, or of lines that are worded alike, or all of them, or the first half of a
/// path that is printed twice.
fn whole_path(moves: &[Move], start: Board, goal: Board) -> Option<&[Move]> {
    let lines = moves.chunk_by(|a, b| a.line == b.line).rev();
    let alike = moves.chunk_by(|a, b| a.wording == b.wording).rev();
    let (first_half, second_half) = moves.split_at(moves.len() / 2);
    let mut wholes = vec![moves];
    if directions(first_half).eq(directions(second_half)) {
        wholes.push(first_half);
    }
    let mut candidates = lines
        .filter(|line| line.len() > 1)
        .chain(alike)
        .chain(wholes);
    candidates.find(|moves| !moves.is_empty() && leads(start, directions(moves), goal))
}

/// The runs of Latin letters, but for those that name a value, as the `d` of `d = 3` does.
fn latin_words(line: &str) -> impl Iterator<Item = &str> {
    let mut rest = line;
    std::iter::from_fn(move || {
        loop {
            rest = &rest[rest.find(|mark: char| mark.is_ascii_alphabetic() || mark == '[')?..];
            if rest.starts_with('[') {
                rest = after_colour_code(rest).unwrap_or(&rest[1..]);
                continue;
            }
            let after = rest.trim_start_matches(|mark: char| mark.is_ascii_alphabetic());
            let word = &rest[..rest.len() - after.len()];
            rest = after;
            if !after.trim_start().starts_with('=') || after.trim_start().starts_with("=>") {
                return Some(word);
            }
        }
    })
}

fn words(line: &str) -> Vec<Direction> {
    let names = ["up", "down", "left", "right"];
    let place = |word: &str| {
        names
            .iter()
            .position(|name| word.eq_ignore_ascii_case(name))
    };
    let places = latin_words(line).filter_map(place);
    places.map(|place| DIRECTIONS[place]).collect()
}

fn letters(line: &str) -> Vec<Direction> {
    let mut moves = Vec::new();
    for word in latin_words(line) {
        let spelt = word
            .chars()
            .map(|mark| by_sign(mark.to_ascii_lowercase(), ['u', 'd', 'l', 'r']));
        moves.extend(spelt.collect::<Option<Vec<_>>>().unwrap_or_default());
    }
    moves
}

fn chinese(line: &str) -> Vec<Direction> {
    let signs = ['上', '下', '左', '右'];
    if line.is_ascii() || !line.contains(signs) {
        return Vec::new();
    }
    let mut line = line.to_owned();
    for word in OTHER_WORDS {
        line = line.replace(word, "");
    }
    line.chars()
        .filter_map(|mark| by_sign(mark, signs))
        .collect()
}

fn arrows(line: &str) -> Vec<Direction> {
    let signs = ['↑', '↓', '←', '→'];
    line.chars()
        .filter_map(|mark| by_sign(mark, signs))
        .collect()
}

/// `signs` are those for up, down, left and right.
fn by_sign(mark: char, signs: [char; 4]) -> Option<Direction> {
    Some(DIRECTIONS[signs.iter().position(|&sign| sign == mark)?])
}
