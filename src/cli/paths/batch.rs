//! Many searches at once.

use std::{collections::BTreeMap, sync::mpsc, thread};

use rayon::prelude::*;

use crate::{
    cli::output::{Answered, Failure},
    language::Error,
    search::progress::Progress,
};

/// How many answers may wait in the channel before the solvers wait for the printing.
const MOST_QUEUED: usize = 64;

/// Solves `items` on all cores, and prints each answer as soon as all before it are printed.
pub fn solve_and_print<T: Sync, A: Send>(
    items: &[T],
    solve: impl Fn(&T) -> Result<A, Error> + Send + Sync,
    mut print: impl FnMut(&T, A) -> Result<Answered, Failure>,
    progress: &Progress,
) -> Result<Answered, Failure> {
    progress.begin(items.len() as u64);
    let (sender, answers) = mpsc::sync_channel(MOST_QUEUED);
    thread::scope(|scope| {
        // A failure to print drops the receiver, and the next answer then ends the work.
        scope.spawn(move || {
            let numbered = items.iter().enumerate().par_bridge();
            numbered.try_for_each(|(index, item)| sender.send((index, solve(item))).ok())
        });
        let mut waiting = BTreeMap::new();
        let mut next = 0;
        let mut worst = Answered::Fully;
        for (index, answer) in answers {
            progress.advance(1)?;
            waiting.insert(index, answer);
            while let Some(answer) = waiting.remove(&next) {
                let answered = print(&items[next], answer?)?;
                worst = worst.max(answered);
                next += 1;
            }
        }
        Ok(worst)
    })
}
