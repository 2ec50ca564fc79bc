//! What each heuristic is, in a sentence from which it can be worked out.

use super::{Language, t};
use crate::problems::{maze::Distance, puzzle::Named};

pub fn definition(l: Language, name: Named) -> String {
    match name {
        Named::Zero => t!(l, "define-zero"),
        Named::Misplaced => t!(l, "define-misplaced"),
        Named::Euclidean => t!(l, "define-euclidean"),
        Named::Manhattan => t!(l, "define-manhattan"),
        Named::LinearConflict => t!(l, "define-linear-conflict"),
        Named::Inversions => t!(l, "define-inversions"),
        Named::Nilsson => t!(l, "define-nilsson"),
        Named::PatternDb => t!(l, "define-pattern-db"),
        Named::Exact => t!(l, "define-exact"),
    }
}

pub fn definition_in_maze(l: Language, distance: Distance) -> String {
    let formula = match distance {
        Distance::Manhattan => "dx + dy",
        Distance::Octile => "max(dx, dy) + (√2 − 1) × min(dx, dy)",
        Distance::Euclidean => "√(dx² + dy²)",
        Distance::Chebyshev => "max(dx, dy)",
        Distance::Zero => return t!(l, "define-zero"),
    };
    t!(l, "define-distance", formula)
}
