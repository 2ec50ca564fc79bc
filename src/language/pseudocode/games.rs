//! The listings of the searches of games.

use super::{Line, Listing};
use crate::{
    language::{Language, t},
    search::game::{Aids, Cut, Player, Rules, mcts::Phase, trace::Action},
};

/// `mover` is that of the node that the search is at.
pub fn game_search(
    l: Language,
    rules: Rules,
    aids: Aids,
    action: Action,
    mover: Option<Player>,
) -> Listing {
    let message = match (rules.prune, rules.cut) {
        (false, _) if rules.levels.has_chance() => t!(l, "code-expectimax"),
        (false, _) => t!(l, "code-minimax"),
        (true, Cut::Equal) => t!(l, "code-alpha-beta", sign = "≥"),
        (true, Cut::Strict) => t!(l, "code-alpha-beta", sign = ">"),
    };
    let mut listing = Listing::new(&message, None);
    let last = listing.lines.len() - 1;
    if aids.table {
        listing.lines.push(Line::read(&t!(l, "code-table")));
    }
    if aids.deepening {
        listing.lines.push(Line::read(&t!(l, "code-rounds")));
    }
    listing.active = Some(match (action, mover) {
        (Action::Evaluate, _) => 1,
        (Action::Enter, _) => 3,
        (Action::BackUp, Some(Player::Max)) => 4,
        (Action::BackUp, Some(Player::Min)) => 5,
        (Action::BackUp, None) | (Action::Cut, _) => 6,
        (Action::Average | Action::Decide, _) => last,
        (Action::Recall, _) => last + 1,
        (Action::Round, _) => listing.lines.len() - 1,
    });
    listing
}

pub fn mcts(l: Language, phase: Phase) -> Listing {
    let line = match phase {
        Phase::Begin => 0,
        Phase::Select => 1,
        Phase::Expand => 2,
        Phase::PlayOut => 3,
        Phase::BackUp => 4,
        Phase::Decide => 5,
    };
    Listing::new(&t!(l, "code-mcts"), Some(line))
}
