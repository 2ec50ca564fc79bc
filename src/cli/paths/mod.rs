//! What `puzzle`, `maze` and `graph` share: running a search, and printing its answer.

mod graph;
mod maze;
mod puzzle;

use std::{
    collections::BTreeMap,
    sync::mpsc,
    time::{Duration, Instant},
};

pub use graph::GraphCommand;
pub use maze::MazeCommand;
pub use puzzle::{PuzzleCommand, read_goal};
use rayon::prelude::*;
use serde_json::{Value, json};

use super::output::{Answered, Failure, Printer, json_number};
use crate::{
    language::{
        Error, Language, Localize,
        numbers::{count, duration, number},
        t,
    },
    search::{
        Action, Ending, Event, Halt, Node, Observer, Outcome, Path, Settings, guarantee::Guarantee,
        progress::Progress, trace::RECORDING_LIMIT,
    },
};

/// Keeps the nodes as they leave OPEN, for `--trace`.
struct Order<S>(Option<Vec<Node<S>>>);

impl<S> Observer<Event<S>> for Order<S> {
    #[inline]
    fn observe(&mut self, event: Event<S>) -> Result<(), Halt> {
        if let (Action::Select, Some(nodes)) = (event.action, &mut self.0) {
            if nodes.len() == RECORDING_LIMIT {
                return Err(Halt::NodeLimit(RECORDING_LIMIT as u64));
            }
            nodes.push(event.node);
        }
        Ok(())
    }
}

struct Answer<S> {
    outcome: Outcome<S>,
    order: Option<Vec<Node<S>>>,
    time: Duration,
}

impl<S> Answer<S> {
    fn of(
        wants_order: bool,
        search: impl FnOnce(&mut Order<S>) -> Result<Outcome<S>, Error>,
    ) -> Result<Self, Error> {
        let mut order = Order(wants_order.then(Vec::new));
        let began = Instant::now();
        Ok(Self {
            outcome: search(&mut order)?,
            order: order.0,
            time: began.elapsed(),
        })
    }
}

/// How one kind of problem prints its states.
trait Wording<S> {
    fn json(&self, state: S) -> Value;

    fn name(&self, state: S) -> String;

    /// The solution, for a person.
    fn drawn(&self, l: Language, path: &Path<S>) -> Vec<String>;

    fn why_unreachable(&self, l: Language) -> String {
        t!(l, "no-path-sentence")
    }
}

struct Report<'a> {
    printer: &'a mut Printer,
    settings: Settings,
    guarantee: Guarantee,
}

impl Report<'_> {
    fn print<S: Copy>(
        &mut self,
        answer: &Answer<S>,
        wording: &impl Wording<S>,
    ) -> Result<Answered, Failure> {
        let l = self.printer.language;
        let outcome = &answer.outcome;
        let weights = self.settings.weights_in_force();
        let counts = outcome.counts;
        let path = outcome.path();
        if self.printer.is_json {
            let status = match outcome.ending {
                Ending::Solved(_) => "solved",
                Ending::Unreachable => "unreachable",
                Ending::Halted(_) => "limit",
            };
            let mut object = json!({
                "status": status,
                "cost": path.map(|path| json_number(path.cost)),
                "path": path.map(|path| path.states.iter().map(|&state| wording.json(state)).collect::<Value>()),
                "estimate": json_number(outcome.estimate),
                "expanded": counts.expanded,
                "generated": counts.generated,
                "peak_open": counts.peak_open,
                "guaranteed_optimal": self.guarantee.is_optimal(),
            })
            .to_string();
            if let Some(order) = &answer.order {
                // Written out one by one: as a tree of values, a long order would take gigabytes.
                object.pop();
                object.push_str(",\"order\":[");
                for (index, node) in order.iter().enumerate() {
                    let [g, h, f] = [node.g, node.h, weights.f(node.g, node.h)].map(json_number);
                    object.push_str(if index == 0 { "" } else { "," });
                    object.push_str(
                        &json!({ "state": wording.json(node.state), "g": g, "h": h, "f": f })
                            .to_string(),
                    );
                }
                object.push_str("]}");
            }
            self.printer.line(object)?;
        } else {
            self.printer.lines(
                (1..)
                    .zip(answer.order.iter().flatten())
                    .map(|(index, node)| {
                        let [g, h, f] = [node.g, node.h, weights.f(node.g, node.h)].map(number);
                        format!(
                            "{index:>4}  {}  g = {g}  h = {h}  f = {f}",
                            wording.name(node.state)
                        )
                    }),
            )?;
            match &outcome.ending {
                Ending::Solved(path) => {
                    self.printer.lines(
                        wording
                            .drawn(l, path)
                            .into_iter()
                            .chain([self.guarantee.text(l)]),
                    )?;
                }
                Ending::Unreachable => self.printer.line(wording.why_unreachable(l))?,
                Ending::Halted(halt) => self.printer.line(halt.text(l))?,
            }
            self.printer.line(t!(
                l,
                "totals",
                estimate = number(outcome.estimate),
                expanded = count(counts.expanded),
                generated = count(counts.generated),
                peak = count(counts.peak_open),
                time = duration(answer.time)
            ))?;
        }
        Ok(if matches!(outcome.ending, Ending::Halted(_)) {
            Answered::ToALimit
        } else {
            Answered::Fully
        })
    }
}

/// Solves `items` on all cores, and prints each answer as soon as all before it are printed.
fn in_order<T: Sync, A: Send>(
    items: &[T],
    solve: impl Fn(&T) -> Result<A, Error> + Sync,
    mut print: impl FnMut(&T, A) -> Result<Answered, Failure>,
    progress: &Progress,
) -> Result<Answered, Failure> {
    progress.begin(items.len() as u64);
    let (sender, answers) = mpsc::sync_channel(64);
    std::thread::scope(|scope| {
        // A failure to print drops the receiver, and the next answer then ends the work.
        scope.spawn(|| {
            let numbered = items.iter().enumerate().par_bridge();
            numbered.try_for_each_with(sender, |sender, (index, item)| {
                sender.send((index, solve(item))).ok()
            })
        });
        let mut waiting = BTreeMap::new();
        let mut next = 0;
        let mut worst = Answered::Fully;
        for (index, answer) in answers {
            progress.advance(1)?;
            waiting.insert(index, answer);
            while let Some(answer) = waiting.remove(&next) {
                worst = worst.max(print(&items[next], answer?)?);
                next += 1;
            }
        }
        Ok(worst)
    })
}
