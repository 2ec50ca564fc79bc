//! Trying the rules in one state.

use std::ops::ControlFlow;

use super::{
    evaluation::{Evaluation, whole},
    fault::{Mistake, RulesFault},
    model::{Goal, Name, Quoted, Rule, Rules},
};
use crate::problems::graph::Graph;

/// Why a try gives no successor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal<'a> {
    /// This part of the rule's `if` is false.
    Condition(&'a str),
    /// This variable would leave its range.
    Range(&'a str, [i32; 2]),
    /// The result breaks this part of an `always`.
    Always(&'a str),
    NoChange,
}

/// One try of a rule, with the state that it gives or the reason why it gives none.
pub struct Attempt<'a> {
    pub name: Name,
    pub result: Result<Vec<i32>, Refusal<'a>>,
}

/// Writes a state as `(3,3,1)`.
pub fn state_name(state: &[i32]) -> String {
    let values: Vec<String> = state.iter().map(i32::to_string).collect();
    format!("({})", values.join(","))
}

impl Rule {
    /// Returns its name with the values of its counters, such as `go(2,0)`.
    pub(super) fn name_with(&self, counters: &[i32]) -> Name {
        if counters.is_empty() {
            self.name.clone()
        } else {
            self.name.followed_by(&state_name(counters))
        }
    }
}

impl Rules {
    /// Tries a rule at the present values of its counters. A successor is left in `next`, and its
    /// cost is returned.
    pub(super) fn try_rule<'a>(
        &'a self,
        rule: &'a Rule,
        evaluation: &mut Evaluation,
        next: &mut Vec<i32>,
    ) -> Result<Result<f64, Refusal<'a>>, RulesFault> {
        for condition in &rule.conditions {
            if !evaluation.holds(&condition.term)? {
                return Ok(Err(Refusal::Condition(&condition.text)));
            }
        }

        // Every value is worked out in the old state, so the assignments are made at once.
        next.clone_from(&evaluation.state);
        for (target, value) in &rule.assignments {
            next[evaluation.place_of(target)?] = whole(evaluation.number(value)?)?;
        }
        for (target, _) in &rule.assignments {
            let variable = &target.variable;
            let [low, high] = variable.range;
            if next[variable.places()]
                .iter()
                .any(|value| !(low..=high).contains(value))
            {
                return Ok(Err(Refusal::Range(&variable.name, variable.range)));
            }
        }
        if *next == evaluation.state {
            return Ok(Err(Refusal::NoChange));
        }

        // An `always` knows nothing of the rule's counters.
        std::mem::swap(&mut evaluation.state, next);
        let counters = std::mem::take(&mut evaluation.counters);
        let broken = self.broken_condition(evaluation);
        evaluation.counters = counters;
        std::mem::swap(&mut evaluation.state, next);
        if let Some(condition) = broken.map_err(|mistake| mistake.fault)? {
            return Ok(Err(Refusal::Always(&condition.text)));
        }

        let cost = evaluation.number(&rule.cost)?;
        if cost <= 0.0 || cost > Graph::HIGHEST {
            return Err(RulesFault::BadCost(cost));
        }
        Ok(Ok(cost))
    }

    fn broken_condition(&self, evaluation: &mut Evaluation) -> Result<Option<&Quoted>, Mistake> {
        for condition in &self.always {
            if evaluation.quoted(condition)? == 0.0 {
                return Ok(Some(condition));
            }
        }
        Ok(None)
    }

    pub(super) fn check_start(&self) -> Result<(), Mistake> {
        match self.broken_condition(&mut Evaluation::brief_in(&self.start))? {
            Some(condition) => Err(Mistake::on_line(condition.line, RulesFault::StartForbidden)),
            None => Ok(()),
        }
    }

    pub(super) fn is_goal(&self, evaluation: &mut Evaluation) -> Result<bool, Mistake> {
        match &self.goal {
            Goal::State(goal) => Ok(*goal == evaluation.state),
            Goal::Condition(condition) => Ok(evaluation.quoted(condition)? != 0.0),
        }
    }

    /// An estimate below 0 counts as 0.
    pub(super) fn estimate(&self, evaluation: &mut Evaluation) -> Result<f64, Mistake> {
        let Some(estimate) = &self.estimate else {
            return Ok(0.0);
        };
        // Adding 0 turns −0 into 0.
        Ok(evaluation.quoted(estimate)?.clamp(0.0, Graph::HIGHEST) + 0.0)
    }

    /// Every try in a state, in their order. `None` if there are more than `most`.
    pub fn attempts(&self, state: &[i32], most: usize) -> Option<Vec<Attempt<'_>>> {
        let mut attempts = Vec::new();
        let mut evaluation = Evaluation::brief_in(state);
        for rule in &self.operators {
            let flow = evaluation.for_each(&rule.spans, &mut |evaluation| {
                let mut next = Vec::new();
                let result = self.try_rule(rule, evaluation, &mut next)?;
                attempts.push(Attempt {
                    name: rule.name_with(&evaluation.whole_counters()),
                    result: result.map(|_| next),
                });
                Ok(if attempts.len() > most {
                    ControlFlow::Break(())
                } else {
                    ControlFlow::Continue(())
                })
            });
            flow.ok()?.continue_value()?;
        }
        Some(attempts)
    }
}

impl Evaluation<'_> {
    pub(super) fn whole_counters(&self) -> Vec<i32> {
        self.counters
            .iter()
            .map(|&counter| counter as i32)
            .collect()
    }

    fn quoted(&mut self, quoted: &Quoted) -> Result<f64, Mistake> {
        self.number(&quoted.term)
            .map_err(|fault| self.mistake(quoted.line, fault))
    }

    /// The fault as a mistake on this line, which names the state if it depends on one.
    pub(super) fn mistake(&self, line: usize, fault: RulesFault) -> Mistake {
        match fault {
            RulesFault::Beyond(_) | RulesFault::Stopped | RulesFault::InState { .. } => {
                Mistake::on_line(line, fault)
            }
            _ => Mistake::on_line(
                line,
                RulesFault::InState {
                    state: state_name(&self.state),
                    fault: Box::new(fault),
                },
            ),
        }
    }
}
