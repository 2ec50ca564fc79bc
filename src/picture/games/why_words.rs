//! The words of "Why that move?".

use crate::{
    language::{Language, names, numbers::number, t},
    problems::board_game::{
        Position, Score,
        explain::{Blunder, Explanation, Missed, Purpose},
    },
    search::game::Player,
};

/// Who is to move, and which value that player wants.
pub fn aim(l: Language, why: &Explanation) -> String {
    let mover = why.position.mover();
    let mark = names::mark(mover);
    match mover {
        Player::Max => t!(l, "why-wants-highest", mark = mark),
        Player::Min => t!(l, "why-wants-lowest", mark = mark),
    }
}

pub fn verdict(l: Language, why: &Explanation, score: Score) -> String {
    match score {
        // As in chess, only the winner's moves count.
        Score::Win(winner, moves) => t!(
            l,
            "hint-wins",
            mark = names::mark(winner),
            moves = (moves + 1).div_ceil(2)
        ),
        Score::Lines(_) if why.looks_to_the_end => t!(l, "why-draw"),
        Score::Lines(value) => number(value),
    }
}

pub fn purpose(l: Language, before: Position, after: Position) -> String {
    let mark = names::mark(before.mover());
    match Purpose::of(before, after) {
        Purpose::Wins => t!(l, "purpose-wins", mark = mark),
        Purpose::Forks => t!(l, "purpose-forks", mark = mark),
        Purpose::Blocks => t!(l, "purpose-blocks", mark = mark),
        Purpose::BlocksOne => t!(l, "purpose-blocks-one", mark = mark),
        Purpose::Threatens => t!(l, "purpose-threatens", mark = mark),
        Purpose::Waits => t!(l, "purpose-waits", mark = mark),
    }
}

/// The reason in words.
pub fn why_caption(l: Language, why: &Explanation) -> String {
    let mover = why.position.mover();
    let mark = names::mark(mover);
    let place = names::place(l, why.position, why.chosen);
    let line = names::whole_line(l, why.position);
    let score = why.score();
    let first = match Purpose::of(why.position, why.position.play(why.chosen)) {
        Purpose::Wins => return t!(l, "why-wins-now", mark = mark, place = place, line = line),
        Purpose::Forks => t!(l, "why-forks", mark = mark, place = place),
        Purpose::Blocks | Purpose::BlocksOne => t!(l, "why-blocks", mark = mark, place = place),
        Purpose::Threatens => t!(l, "why-threatens", mark = mark, place = place, line = line),
        Purpose::Waits => t!(l, "why-plays", mark = mark, place = place),
    };
    let second = match score {
        Score::Win(winner, _) if winner == mover => t!(l, "why-forces-win"),
        Score::Win(..) => t!(l, "why-loses-anyway"),
        Score::Lines(_) if why.looks_to_the_end => t!(l, "why-holds-draw"),
        Score::Lines(value) => t!(
            l,
            "why-best-value",
            value = number(value),
            depth = why.depth
        ),
    };
    l.paragraph(&[first, second])
}

/// The move that lost the game, and the one that would not have.
pub fn blunder_sentences(l: Language, position: Position, blunder: Blunder) -> [String; 2] {
    let played = names::place(l, position, blunder.played);
    let lost = t!(
        l,
        "why-lost-by",
        place = played.as_str(),
        number = blunder.number
    );
    let place = names::place(l, position, blunder.better);
    match blunder.missed {
        Missed::Block => [
            t!(
                l,
                "why-left-open",
                place = played.as_str(),
                number = blunder.number
            ),
            t!(l, "why-would-block", place = place),
        ],
        Missed::Win => [lost, t!(l, "why-would-win", place = place)],
        Missed::Draw => [lost, t!(l, "why-would-draw", place = place)],
    }
}
