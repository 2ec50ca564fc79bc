//! Working out the expressions of rules in a state.

use std::ops::ControlFlow;

use super::{
    fault::{Limit, RulesFault},
    model::{Expression, Fold, Span, Target, Value, Word},
};
use crate::{problems::expression::Values, search::progress::Progress};

/// Work that the window waits for may take this many terms, which is a few milliseconds.
pub(super) const BRIEF_TERMS: u64 = 400_000;

pub(super) struct Evaluation<'a> {
    pub state: Vec<i32>,
    /// The values of the counters, from the outermost.
    pub counters: Vec<f64>,
    terms: u64,
    most_terms: u64,
    progress: Option<&'a Progress>,
    /// The first thing that has gone wrong inside an expression, whose value is then no number.
    fault: Option<RulesFault>,
}

/// The value as a number that a state can hold.
pub(super) fn whole(value: f64) -> Result<i32, RulesFault> {
    if value.fract() != 0.0 {
        return Err(RulesFault::NotWhole(value));
    }
    // A larger one is outside every range, and stays so.
    Ok(value as i32)
}

impl<'a> Evaluation<'a> {
    pub fn new(most_terms: u64, progress: Option<&'a Progress>) -> Self {
        Self {
            state: Vec::new(),
            counters: Vec::new(),
            terms: 0,
            most_terms,
            progress,
            fault: None,
        }
    }

    pub fn brief() -> Self {
        Self::new(BRIEF_TERMS, None)
    }

    pub fn brief_in(state: &[i32]) -> Self {
        Self {
            state: state.into(),
            ..Self::brief()
        }
    }

    pub fn number(&mut self, term: &Expression) -> Result<f64, RulesFault> {
        let value = term.value(self);
        if value.is_finite() && self.fault.is_none() {
            return Ok(value);
        }
        Err(self.fault.take().unwrap_or(RulesFault::NoNumber))
    }

    pub fn holds(&mut self, condition: &Expression) -> Result<bool, RulesFault> {
        Ok(self.number(condition)? != 0.0)
    }

    /// The place in the state of a variable, or of an item of an array.
    pub fn place_of(&mut self, Target { variable, index }: &Target) -> Result<usize, RulesFault> {
        let (Some(index), Some(length)) = (index, variable.length) else {
            return Ok(variable.first);
        };
        Ok(variable.first + self.index(index, &variable.name, length)?)
    }

    /// Turns an index, which counts from 1, into a place.
    fn index(&mut self, term: &Expression, name: &str, length: usize) -> Result<usize, RulesFault> {
        let index = self.number(term)?;
        if index.fract() != 0.0 || index < 1.0 || index > length as f64 {
            return Err(RulesFault::BadIndex {
                name: name.into(),
                index,
                length,
            });
        }
        Ok(index as usize - 1)
    }

    /// Calls `visit` with the counters at each of their values, the last changing fastest.
    pub fn for_each(
        &mut self,
        spans: &[Span],
        visit: &mut impl FnMut(&mut Self) -> Result<ControlFlow<()>, RulesFault>,
    ) -> Result<ControlFlow<()>, RulesFault> {
        let Some((span, inner)) = spans.split_first() else {
            self.check_work()?;
            return visit(self);
        };
        let low = whole(self.number(&span.low)?)?;
        let high = whole(self.number(&span.high)?)?;
        self.check_work()?;
        for value in low..=high {
            self.counters.push(value.into());
            let flow = self.for_each(inner, visit);
            self.counters.pop();
            if flow?.is_break() {
                return Ok(ControlFlow::Break(()));
            }
        }
        Ok(ControlFlow::Continue(()))
    }

    fn check_work(&mut self) -> Result<(), RulesFault> {
        self.terms += 1;
        if self.terms > self.most_terms {
            return Err(RulesFault::Beyond(Limit::Terms));
        }
        match self.progress {
            Some(progress) if progress.check().is_err() => Err(RulesFault::Stopped),
            _ => Ok(()),
        }
    }

    fn word(&mut self, word: &Word) -> Result<f64, RulesFault> {
        match word {
            Word::Counter(counter) => Ok(self.counters[*counter]),
            Word::State(target) => {
                let place = self.place_of(target)?;
                Ok(self.state[place].into())
            }
            Word::Item {
                name,
                list,
                indices,
            } => self.item(name, list, indices),
            Word::Fold(fold, spans, term) => self.fold(*fold, spans, term),
        }
    }

    fn item(
        &mut self,
        name: &str,
        mut value: &Value,
        indices: &[Expression],
    ) -> Result<f64, RulesFault> {
        for index in indices {
            let items: &[Value] = match value {
                Value::List(items) => items,
                Value::Number(_) => &[],
            };
            value = &items[self.index(index, name, items.len())?];
        }
        match value {
            Value::Number(number) => Ok(*number),
            Value::List(_) => Err(RulesFault::NeedsIndex(name.into())),
        }
    }

    fn fold(&mut self, fold: Fold, spans: &[Span], term: &Expression) -> Result<f64, RulesFault> {
        let mut sum = 0.0;
        let flow = self.for_each(spans, &mut |evaluation| {
            let value = evaluation.number(term)?;
            sum += value;
            let decides = match fold {
                Fold::All => value == 0.0,
                Fold::Any => value != 0.0,
                Fold::Sum => false,
            };
            Ok(if decides {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            })
        })?;
        Ok(match fold {
            Fold::All => flow.is_continue().into(),
            Fold::Any => flow.is_break().into(),
            Fold::Sum => sum,
        })
    }
}

impl Values<Word> for Evaluation<'_> {
    #[inline]
    fn of(&mut self, word: &Word) -> f64 {
        self.word(word).unwrap_or_else(|fault| {
            self.fault.get_or_insert(fault);
            f64::NAN
        })
    }

    #[inline]
    fn count_term(&mut self) {
        self.terms += 1;
    }
}
