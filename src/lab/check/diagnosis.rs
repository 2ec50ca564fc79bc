//! The one usual fault, if any, that fits all that a program did on a set of boards.

use super::{
    answer::Answer,
    faults::{Fault, Faulty, TieBreak},
    review::Verdict,
};
use crate::{problems::puzzle::Board, search::Revisit};

/// How well a fault explains the answers. A higher one is better.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    /// Each length comes about under some tie-break.
    Loose,
    /// One tie-break gives every length, and this many of the very paths.
    Exact(usize),
}

pub fn cause(goal: Board, answers: &[Answer]) -> Option<Fault> {
    let mut paths: Vec<&Answer> = answers.iter().collect();
    paths.retain(|answer| matches!(answer.review.verdict, Verdict::Optimal | Verdict::Longer));
    if paths.iter().all(|answer| answer.is_passed) {
        return None;
    }

    let mut fits = Vec::new();
    for program in Faulty::all(goal) {
        fits.extend(fit(&program, &paths).map(|fit| (fit, program.fault)));
    }
    fits.sort_by_key(|&(fit, _)| fit);
    match fits[..] {
        [.., (second, _), (best, _)] if second == best => None,
        [.., (_, fault)] => Some(fault),
        [] => None,
    }
}

fn fit(program: &Faulty, answers: &[&Answer]) -> Option<Fit> {
    let mut policies = Vec::new();
    for tie_break in TieBreak::all() {
        policies.extend([Revisit::Ignore, Revisit::Reopen].map(|revisit| (tie_break, revisit)));
    }

    // For each policy that has given every length so far, how many of the paths it has given too.
    let mut same_paths = vec![Some(0); policies.len()];
    for answer in answers {
        let mut has_length = false;
        for (&(tie_break, revisit), same) in policies.iter().zip(&mut same_paths) {
            if has_length && same.is_none() {
                continue;
            }
            let path = program.solve(answer.question.start, tie_break, revisit);
            if answer.review.moves == Some(path.len() - 1) {
                has_length = true;
                *same =
                    same.map(|count| count + usize::from(path.starts_with(&answer.review.path)));
            } else {
                *same = None;
            }
        }
        if !has_length {
            return None;
        }
    }
    match same_paths.into_iter().flatten().max() {
        Some(count) => Some(Fit::Exact(count)),
        // These two spoil a path only now and then, so a loose fit is no evidence.
        None if matches!(program.fault, Fault::BlankCounted | Fault::OpenNotUpdated) => None,
        None => Some(Fit::Loose),
    }
}
