//! What follows the first word of each kind of line.

use super::{
    evaluation::{Evaluation, whole},
    fault::{Limit, RulesFault},
    model::{Constant, Content, Expression, Goal, Place, Quoted, Rule, Span, Value, Variable},
    words::Reader,
};
use crate::problems::expression::Term;

/// One line that is being read.
pub(super) struct Line<'a> {
    pub reader: Reader,
    /// It counts from 1.
    pub number: usize,
    pub text: &'a str,
}

impl Line<'_> {
    /// Reads one or more things with commas between them.
    fn several<T>(
        &mut self,
        mut one: impl FnMut(&mut Self) -> Result<T, RulesFault>,
    ) -> Result<Vec<T>, RulesFault> {
        let mut all = vec![one(self)?];
        while self.reader.take(",") {
            all.push(one(self)?);
        }
        Ok(all)
    }

    /// Reads `N = 3, t = [1, 2]`.
    pub fn constants(&mut self) -> Result<(), RulesFault> {
        self.several(|line| {
            let name = line.reader.new_name()?;
            line.reader.expect("=")?;
            let first = line.reader.next;
            let value = line.reader.constant_value()?;
            let columns = line.reader.span_since(first);
            line.reader.vocabulary.constants.push(Constant {
                name,
                value,
                line: line.number,
                columns,
            });
            Ok(())
        })?;
        Ok(())
    }

    /// Reads `b in 0..1, v[3] in 0..8`.
    pub fn variables(&mut self) -> Result<(), RulesFault> {
        self.several(|line| {
            let reader = &mut line.reader;
            let name = reader.new_name()?;
            let mut length = None;
            if reader.is_at("[") {
                length = Some(
                    reader
                        .in_brackets(["[", "]"], Reader::whole_constant)?
                        .max(0) as usize,
                );
            }
            reader.expect("in")?;
            let low = reader.whole_constant()?;
            reader.expect("..")?;
            let high = reader.whole_constant()?;
            if high < low || length == Some(0) {
                return Err(RulesFault::EmptyRange(name));
            }

            Limit::Range.check(low.unsigned_abs().max(high.unsigned_abs()) as usize)?;

            let first = reader.state_length();
            Limit::Values.check(first + length.unwrap_or(1))?;
            reader.vocabulary.variables.push(Variable {
                name,
                first,
                length,
                range: [low, high],
            });
            Ok(())
        })?;
        Ok(())
    }

    /// Reads `(3, 3, 1)`, `3, 3, 1` or `all 0`.
    pub fn state(&mut self) -> Result<Vec<i32>, RulesFault> {
        let wanted = self.reader.state_length();
        let values = if self.reader.take("all") {
            vec![self.reader.whole_constant()?; wanted]
        } else if self.is_in_one_pair_of_brackets() {
            self.reader
                .in_brackets(["(", ")"], Reader::whole_constants)?
        } else {
            self.reader.whole_constants()?
        };
        if values.len() != wanted {
            return Err(RulesFault::ValueCount {
                found: values.len(),
                wanted,
            });
        }

        for variable in &self.reader.vocabulary.variables {
            let range @ [low, high] = variable.range;
            if let Some(place) = variable
                .places()
                .find(|&place| !(low..=high).contains(&values[place]))
            {
                return Err(RulesFault::OutOfRange {
                    name: variable.name_at(place),
                    value: values[place],
                    range,
                });
            }
        }
        Ok(values)
    }

    fn is_in_one_pair_of_brackets(&mut self) -> bool {
        if !self.reader.take("(") {
            return false;
        }
        let inside = self.reader.tokens_before(&[]);
        let is_all = inside + 1 >= self.reader.rest().len();
        self.reader.next -= 1;
        is_all
    }

    /// A goal is a condition if it speaks of a variable, and otherwise a state.
    pub fn goal(&mut self) -> Result<Goal, RulesFault> {
        let variables = &self.reader.vocabulary.variables;
        let mut tokens = self.reader.rest().iter();
        let is_condition = tokens.any(|token| {
            token.text == "==" || variables.iter().any(|variable| variable.name == token.text)
        });
        if is_condition {
            Ok(Goal::Condition(self.quoted()?))
        } else {
            Ok(Goal::State(self.state()?))
        }
    }

    pub fn quoted(&mut self) -> Result<Quoted, RulesFault> {
        let first = self.reader.next;
        let term = self.reader.expression()?;
        Ok(self.quote(first, term))
    }

    fn quote(&self, first: usize, term: Expression) -> Quoted {
        let columns = self.reader.span_since(first);
        let text = self
            .text
            .chars()
            .skip(columns.start)
            .take(columns.len())
            .collect();
        Quoted {
            term,
            text,
            line: self.number,
        }
    }

    /// Reads a condition as the parts that `and` joins, so that the one that fails can be named.
    pub fn conditions(&mut self) -> Result<Vec<Quoted>, RulesFault> {
        let reader = &self.reader;
        if reader.tokens_before(&["or"]) < reader.tokens_before(&["then"]) {
            return Ok(vec![self.quoted()?]);
        }
        let mut conditions = Vec::new();
        while conditions.is_empty() || self.reader.take("and") {
            let first = self.reader.next;
            let term = self.reader.negation()?;
            conditions.push(self.quote(first, term));
        }
        Ok(conditions)
    }

    /// Reads `go for i in 0..2: if b == 1 then m = m - i, b = 0 cost 2`.
    pub fn rule(&mut self) -> Result<Rule, RulesFault> {
        let name = self.reader.shown_name()?;
        let spans = self.reader.spans()?;
        self.reader.expect(":")?;
        let mut conditions = Vec::new();
        if self.reader.take("if") {
            conditions = self.conditions()?;
            self.reader.expect("then")?;
        }
        let assignments = self.several(|line| {
            let name = line.reader.word()?;
            let target = line.reader.target(name)?;
            line.reader.expect("=")?;
            Ok((target, line.reader.expression()?))
        })?;
        let cost = if self.reader.take("cost") {
            self.reader.expression()?
        } else {
            Term::Number(1.0)
        };
        Ok(Rule {
            name,
            line: self.number,
            spans,
            conditions,
            assignments,
            cost,
        })
    }

    /// Reads `peg for p in 1..3: disc for k in 1..N = peg[k] == p`.
    pub fn place(&mut self) -> Result<Place, RulesFault> {
        let name = self.reader.shown_name()?;
        let spans = self.constant_spans()?;
        self.reader.expect(":")?;
        let contents = self.several(|line| {
            let name = line.reader.shown_name()?;
            let own_spans = line.constant_spans()?;
            line.reader.expect("=")?;
            let count = line.reader.expression()?;
            line.reader.vocabulary.counters.truncate(spans.len());
            Ok(Content {
                name,
                spans: own_spans,
                count,
            })
        })?;
        Ok(Place {
            name,
            line: self.number,
            spans,
            contents,
        })
    }

    /// The places and the kinds of thing are the same in every state.
    fn constant_spans(&mut self) -> Result<Vec<Span>, RulesFault> {
        self.reader.without_variables(Reader::spans)
    }
}

impl Reader {
    fn state_length(&self) -> usize {
        self.vocabulary
            .variables
            .last()
            .map_or(0, |last| last.places().end)
    }

    fn without_variables<T>(
        &mut self,
        read: fn(&mut Self) -> Result<T, RulesFault>,
    ) -> Result<T, RulesFault> {
        self.vocabulary.variable_used = None;
        let read = read(self)?;
        match self.vocabulary.variable_used.take() {
            Some(name) => Err(RulesFault::NotConstant(name)),
            None => Ok(read),
        }
    }

    fn constant(&mut self) -> Result<f64, RulesFault> {
        let term = self.without_variables(Self::expression)?;
        Evaluation::brief().number(&term)
    }

    fn whole_constant(&mut self) -> Result<i32, RulesFault> {
        whole(self.constant()?)
    }

    fn whole_constants(&mut self) -> Result<Vec<i32>, RulesFault> {
        let mut values = vec![self.whole_constant()?];
        while self.take(",") {
            values.push(self.whole_constant()?);
        }
        Ok(values)
    }

    /// Reads a number, or a list of such values.
    fn constant_value(&mut self) -> Result<Value, RulesFault> {
        if !self.is_at("[") {
            return Ok(Value::Number(self.constant()?));
        }
        self.in_brackets(["[", "]"], |reader| {
            let mut items = vec![reader.constant_value()?];
            while reader.take(",") {
                items.push(reader.constant_value()?);
            }
            Ok(Value::List(items.into()))
        })
    }
}
