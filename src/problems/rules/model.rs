//! Rules as they have been read.

use std::{ops::Range, sync::Arc};

use serde::{Deserialize, Serialize};

use crate::problems::expression::Term;

pub(super) type Expression = Term<Word>;

/// A name that is shown to people. It is typed as `go`, or as `go|去` to give it in Chinese too.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Name {
    pub first: String,
    pub chinese: Option<String>,
}

impl Name {
    /// The name as it stands in the rules.
    pub fn as_typed(&self) -> String {
        match &self.chinese {
            Some(chinese) => format!("{}|{chinese}", self.first),
            None => self.first.clone(),
        }
    }

    /// The same name with something after it in both languages.
    pub(super) fn followed_by(&self, ending: &str) -> Self {
        Self {
            first: format!("{}{ending}", self.first),
            chinese: self.chinese.as_ref().map(|name| format!("{name}{ending}")),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Value {
    Number(f64),
    List(Arc<[Value]>),
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Constant {
    pub name: String,
    pub value: Value,
    /// Where its value is written: the line from 1, and the characters from 0.
    pub line: usize,
    pub columns: Range<usize>,
}

/// One number of the state, or an array of them.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Variable {
    pub name: String,
    /// The place of its first number in a state.
    pub first: usize,
    /// An array has a length, and a single number has none.
    pub length: Option<usize>,
    pub range: [i32; 2],
}

impl Variable {
    pub fn places(&self) -> Range<usize> {
        self.first..self.first + self.length.unwrap_or(1)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Word {
    /// The counter of a `for`, by how many lie outside it.
    Counter(usize),
    State(Target),
    /// An item of a constant list.
    Item {
        name: String,
        list: Value,
        indices: Vec<Expression>,
    },
    Fold(Fold, Vec<Span>, Box<Expression>),
}

/// A number of the state, as it is read or assigned to.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Target {
    pub variable: Variable,
    pub index: Option<Box<Expression>>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Fold {
    All,
    Any,
    Sum,
}

/// The range of a `for`, with both ends included.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Span {
    pub low: Expression,
    pub high: Expression,
}

/// An expression with its text and its line, so that it can be quoted.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Quoted {
    pub term: Expression,
    pub text: String,
    pub line: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Goal {
    State(Vec<i32>),
    Condition(Quoted),
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Rule {
    pub name: Name,
    pub line: usize,
    pub spans: Vec<Span>,
    /// The parts of its `if` that `and` joins.
    pub conditions: Vec<Quoted>,
    pub assignments: Vec<(Target, Expression)>,
    pub cost: Expression,
}

/// A `place` line. With a `for` it stands for several places.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Place {
    pub name: Name,
    pub line: usize,
    pub spans: Vec<Span>,
    pub contents: Vec<Content>,
}

/// How many of one thing are in a place. With a `for` the things are numbered.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Content {
    pub name: Name,
    pub spans: Vec<Span>,
    pub count: Expression,
}

/// Rules keep the text that they were read from, which is what is edited and saved.
#[derive(Clone, Debug, PartialEq)]
pub struct Rules {
    pub(super) text: String,
    pub(super) constants: Vec<Constant>,
    pub(super) variables: Vec<Variable>,
    pub(super) start: Vec<i32>,
    pub(super) goal: Goal,
    pub(super) always: Vec<Quoted>,
    pub(super) operators: Vec<Rule>,
    pub(super) estimate: Option<Quoted>,
    pub(super) places: Vec<Place>,
}

impl Rules {
    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn start(&self) -> &[i32] {
        &self.start
    }

    pub fn rule_names(&self) -> impl Iterator<Item = &Name> {
        self.operators.iter().map(|rule| &rule.name)
    }

    /// The problem in words, from the comment `#: words|中文`. A sheet sets it as the question.
    pub fn story(&self) -> Option<Name> {
        let story = self
            .text()
            .lines()
            .find_map(|line| line.trim().strip_prefix("#:"))?;
        let mut parts = story.splitn(2, '|').map(|part| part.trim().to_owned());
        Some(Name {
            first: parts.next()?,
            chinese: parts.next(),
        })
    }

    /// The estimate as it is written, if there is one.
    pub fn estimate_text(&self) -> Option<&str> {
        Some(&self.estimate.as_ref()?.text)
    }

    /// The name of each number of a state, such as `m` or `v[2]`.
    pub fn value_names(&self) -> Vec<String> {
        let places = self
            .variables
            .iter()
            .flat_map(|variable| variable.places().map(move |place| (variable, place)));
        places
            .map(|(variable, place)| variable.name_at(place))
            .collect()
    }

    /// The constants that are single numbers, with their values.
    pub fn numbers(&self) -> impl Iterator<Item = (&str, f64)> {
        self.constants
            .iter()
            .filter_map(|constant| match constant.value {
                Value::Number(number) => Some((constant.name.as_str(), number)),
                Value::List(_) => None,
            })
    }
}

impl Variable {
    /// The name of its number at this place of a state.
    pub fn name_at(&self, place: usize) -> String {
        match self.length {
            Some(_) => format!("{}[{}]", self.name, place - self.first + 1),
            None => self.name.clone(),
        }
    }
}
