//! Running one path search, and printing its answer.

use std::time::{Duration, Instant};

use serde_json::{Value, json};

use crate::{
    cli::output::{Answered, Failure, Format, Printer, json_number},
    language::{
        Error, Language, Localize,
        numbers::{count, duration, number},
        results, t,
    },
    search::{
        Action, Ending, Event, Halt, Node, Observer, Outcome, Path, Settings,
        guarantee::{Guarantee, Quality},
        trace::RECORDING_LIMIT,
    },
    setup::{PathSetup, PathTask},
};

/// Keeps the nodes as they leave OPEN, if `--trace` asks for them.
pub struct Order<S> {
    is_wanted: bool,
    nodes: Vec<Node<S>>,
}

impl<S> Observer<Event<S>> for Order<S> {
    #[inline]
    fn observe(&mut self, event: Event<S>) -> Result<(), Halt> {
        if event.action == Action::Select && self.is_wanted {
            if self.nodes.len() == RECORDING_LIMIT {
                return Err(Halt::NodeLimit(RECORDING_LIMIT as u64));
            }
            self.nodes.push(event.node);
        }
        Ok(())
    }
}

/// How one kind of problem prints its states.
pub trait Wording<S> {
    fn json(&self, state: S) -> Value;

    fn name(&self, state: S) -> String;

    /// The lines that show the solution to a person.
    fn solution(&self, l: Language, path: &Path<S>) -> Vec<String>;

    fn why_unreachable(&self, l: Language) -> String {
        t!(l, "no-path-sentence")
    }

    /// The fields that this kind of problem adds to the answer.
    fn more_json(&self, _path: Option<&Path<S>>) -> Vec<(&'static str, Value)> {
        Vec::new()
    }
}

/// What the problem's own command prints with `--json --trace`.
pub fn traced_json<T: PathTask>(
    setup: &PathSetup<T>,
    quality: Quality,
    wording: &impl Wording<T::State>,
) -> Result<String, Error> {
    let PathSetup { task, method, .. } = setup;
    let query = Query {
        settings: method.settings,
        guarantee: task.guarantee(method, quality),
        wants_order: true,
    };
    let answer = query.run(|observer| task.solve(method, observer))?;
    Ok(answer.json(wording))
}

/// A search that is about to be run.
#[derive(Clone, Copy)]
pub struct Query {
    pub settings: Settings,
    pub guarantee: Guarantee,
    pub wants_order: bool,
}

impl Query {
    /// Runs and times `search`, which must tell its events to the observer that it is given.
    pub fn run<S>(
        self,
        search: impl FnOnce(&mut Order<S>) -> Result<Outcome<S>, Error>,
    ) -> Result<Answer<S>, Error> {
        let mut order = Order {
            is_wanted: self.wants_order,
            nodes: Vec::new(),
        };
        let began = Instant::now();
        let outcome = search(&mut order)?;
        Ok(Answer {
            query: self,
            outcome,
            order,
            time: began.elapsed(),
        })
    }
}

pub struct Answer<S> {
    query: Query,
    outcome: Outcome<S>,
    order: Order<S>,
    time: Duration,
}

impl<S: Copy> Answer<S> {
    pub fn print(
        &self,
        printer: &mut Printer,
        wording: &impl Wording<S>,
    ) -> Result<Answered, Failure> {
        match printer.format {
            Format::Json => printer.line(self.json(wording))?,
            Format::Text => {
                self.print_order(printer, wording)?;
                self.print_outcome(printer, wording)?;
            }
        }
        if self.is_at_a_limit() {
            Ok(Answered::ToALimit)
        } else {
            Ok(Answered::Fully)
        }
    }

    /// Whether the search stopped before it had an answer.
    pub fn is_at_a_limit(&self) -> bool {
        match self.outcome.ending {
            Ending::Solved(_) | Ending::Unreachable | Ending::Halted(Halt::CutOff) => false,
            Ending::Halted(_) => true,
        }
    }

    fn print_order(&self, printer: &mut Printer, wording: &impl Wording<S>) -> Result<(), Failure> {
        for (index, node) in self.order.nodes.iter().enumerate() {
            let place = index + 1;
            let name = wording.name(node.state);
            let g = number(node.g);
            let h = number(node.h);
            let f = number(self.query.settings.weights_in_force().f(node.g, node.h));
            printer.line(format!("{place:>4}  {name}  g = {g}  h = {h}  f = {f}"))?;
        }
        Ok(())
    }

    fn print_outcome(
        &self,
        printer: &mut Printer,
        wording: &impl Wording<S>,
    ) -> Result<(), Failure> {
        let l = printer.language;
        match &self.outcome.ending {
            Ending::Solved(path) => {
                printer.lines(wording.solution(l, path))?;
                printer.line(self.query.guarantee.text(l))?;
            }
            Ending::Unreachable => printer.line(wording.why_unreachable(l))?,
            Ending::Halted(halt) => printer.line(results::halt(l, *halt, &self.query.settings))?,
        }
        let counts = self.outcome.counts;
        printer.line(t!(
            l,
            "totals",
            estimate = number(self.outcome.estimate),
            expanded = count(counts.expanded),
            generated = count(counts.generated),
            peak = count(counts.peak_open),
            time = duration(self.time)
        ))
    }

    fn json(&self, wording: &impl Wording<S>) -> String {
        let mut text = self.outcome_json(wording).to_string();
        if !self.order.is_wanted {
            return text;
        }
        // The order goes in as text, before the closing brace. As a tree of values, a long one
        // would take gigabytes.
        text.pop();
        text.push_str(",\"order\":[");
        for (index, node) in self.order.nodes.iter().enumerate() {
            if index > 0 {
                text.push(',');
            }
            text.push_str(&self.node_json(node, wording).to_string());
        }
        text.push_str("]}");
        text
    }

    fn outcome_json(&self, wording: &impl Wording<S>) -> Value {
        let status = match self.outcome.ending {
            Ending::Solved(_) => "solved",
            Ending::Unreachable => "unreachable",
            Ending::Halted(Halt::CutOff) => "cutoff",
            Ending::Halted(_) => "limit",
        };
        let mut cost = Value::Null;
        let mut route = Value::Null;
        if let Some(path) = self.outcome.path() {
            cost = json_number(path.cost);
            route = path
                .states
                .iter()
                .map(|&state| wording.json(state))
                .collect();
        }
        let counts = self.outcome.counts;
        let mut answer = json!({ "status": status,
            "cost": cost,
            "path": route,
            "estimate": json_number(self.outcome.estimate),
            "expanded": counts.expanded,
            "generated": counts.generated,
            "peak_open": counts.peak_open,
            "guaranteed_optimal": self.query.guarantee.is_optimal(),
        });
        for (name, value) in wording.more_json(self.outcome.path()) {
            answer[name] = value;
        }
        answer
    }

    fn node_json(&self, node: &Node<S>, wording: &impl Wording<S>) -> Value {
        json!({
            "state": wording.json(node.state),
            "g": json_number(node.g),
            "h": json_number(node.h),
            "f": json_number(self.query.settings.weights_in_force().f(node.g, node.h)),
        })
    }
}
