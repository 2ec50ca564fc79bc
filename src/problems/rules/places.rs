//! Where the things are in a state, for its picture.

use std::ops::ControlFlow;

use super::{
    evaluation::Evaluation,
    fault::{Limit, Mistake, RulesFault},
    model::{Content, Name, Rules},
};

/// A count is shown as at most this.
const MOST_COUNTED: f64 = 1e9;

/// A kind of thing. The things of a `for` are each a kind of their own, with a number.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Thing {
    pub name: Name,
    pub number: Option<i32>,
}

/// The places and the kinds of thing, which are the same in every state, and one state's counts.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Layout {
    pub places: Vec<Name>,
    pub things: Vec<Thing>,
    /// How many of a kind are in a place, by the places of both in their lists.
    counts: Vec<([usize; 2], usize)>,
}

impl Layout {
    pub fn count(&self, place: usize, thing: usize) -> usize {
        let here = self.counts.iter().filter(|(key, _)| *key == [place, thing]);
        here.map(|(_, count)| count)
            .fold(0, |sum, &count| count.saturating_add(sum))
    }

    /// Adds what one entry of a `place` line puts in the newest place.
    fn add(&mut self, content: &Content, evaluation: &mut Evaluation) -> Result<(), RulesFault> {
        let _ = evaluation.for_each(&content.spans, &mut |evaluation| {
            let number = if content.spans.is_empty() {
                None
            } else {
                evaluation.whole_counters().pop()
            };
            let is_same =
                |thing: &Thing| thing.name.first == content.name.first && thing.number == number;
            let thing = self
                .things
                .iter()
                .position(is_same)
                .unwrap_or(self.things.len());
            if thing == self.things.len() {
                self.things.push(Thing {
                    name: content.name.clone(),
                    number,
                });
            }
            Limit::Things.check(self.things.len())?;

            let count = evaluation
                .number(&content.count)?
                .clamp(0.0, MOST_COUNTED)
                .round();
            if count > 0.0 {
                self.counts
                    .push(([self.places.len() - 1, thing], count as usize));
            }
            Ok(ControlFlow::Continue(()))
        })?;
        Ok(())
    }
}

impl Rules {
    /// The places of a state. Without `place` lines there are none.
    pub fn layout(&self, state: &[i32]) -> Result<Layout, Mistake> {
        let mut layout = Layout::default();
        let mut evaluation = Evaluation::brief_in(state);
        for place in &self.places {
            let filled = evaluation.for_each(&place.spans, &mut |evaluation| {
                let numbers: Vec<String> = evaluation
                    .counters
                    .iter()
                    .map(|number| format!(" {number}"))
                    .collect();
                layout
                    .places
                    .push(place.name.followed_by(&numbers.concat()));
                Limit::Places.check(layout.places.len())?;
                for content in &place.contents {
                    layout.add(content, evaluation)?;
                }
                Ok(ControlFlow::Continue(()))
            });
            if let Err(fault) = filled {
                return Err(evaluation.mistake(place.line, fault));
            }
        }
        Ok(layout)
    }
}
