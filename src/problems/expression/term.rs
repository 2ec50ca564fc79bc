//! An expression as a tree, and its value. A condition is 1 or 0, and any value but 0 is true.

use crate::search::is_less;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Unary {
    Negate,
    Not,
    Abs,
    Sqrt,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Binary {
    Add,
    Subtract,
    Multiply,
    Divide,
    /// The quotient, rounded down.
    Quotient,
    Remainder,
    Power,
    Min,
    Max,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Comparison {
    Less,
    AtMost,
    Greater,
    AtLeast,
    Equal,
    Unequal,
}

/// `W` is a word of the vocabulary.
#[derive(Clone, Debug, PartialEq)]
pub enum Term<W> {
    Number(f64),
    Word(W),
    Unary(Unary, Box<Self>),
    Binary(Binary, Box<[Self; 2]>),
    /// One comparison, or several in a row such as `1 <= x <= 3`.
    Chain(Box<Self>, Vec<(Comparison, Self)>),
    /// The second term is worked out only if the first leaves the answer open.
    And(Box<[Self; 2]>),
    Or(Box<[Self; 2]>),
}

/// Says what the words are worth.
pub trait Values<W> {
    fn of(&mut self, word: &W) -> f64;

    /// Hears of each term that is worked out, for those who limit the work.
    fn count_term(&mut self) {}
}

impl<W> Term<W> {
    pub(super) fn under(self, operator: Unary) -> Self {
        Self::Unary(operator, Box::new(self))
    }

    pub(super) fn join(self, operator: Binary, other: Self) -> Self {
        Self::Binary(operator, Box::new([self, other]))
    }

    /// Works out the term. What is no number, such as 0 / 0, makes the whole no number.
    pub fn value(&self, values: &mut impl Values<W>) -> f64 {
        values.count_term();
        match self {
            Self::Number(number) => *number,
            Self::Word(word) => values.of(word),
            Self::Unary(operator, term) => operator.apply(term.value(values)),
            Self::Binary(operator, parts) => {
                operator.apply(parts[0].value(values), parts[1].value(values))
            }
            Self::Chain(first, links) => {
                let mut left = first.value(values);
                for (comparison, term) in links {
                    let right = term.value(values);
                    if left.is_nan() || right.is_nan() {
                        return f64::NAN;
                    }
                    if !comparison.holds(left, right) {
                        return 0.0;
                    }
                    left = right;
                }
                1.0
            }
            Self::And(parts) => {
                let first = truth(parts[0].value(values));
                if first > 0.0 {
                    truth(parts[1].value(values))
                } else {
                    first
                }
            }
            Self::Or(parts) => {
                let first = truth(parts[0].value(values));
                if first == 0.0 {
                    truth(parts[1].value(values))
                } else {
                    first
                }
            }
        }
    }
}

/// Turns a number into 1 or 0.
fn truth(value: f64) -> f64 {
    if value.is_nan() {
        value
    } else {
        f64::from(value != 0.0)
    }
}

impl Unary {
    fn apply(self, value: f64) -> f64 {
        match self {
            Self::Negate => -value,
            Self::Not => 1.0 - truth(value),
            Self::Abs => value.abs(),
            Self::Sqrt => value.sqrt(),
        }
    }
}

impl Binary {
    fn apply(self, a: f64, b: f64) -> f64 {
        // `min` and `max` would hide a value that is no number.
        if a.is_nan() || b.is_nan() {
            return f64::NAN;
        }
        match self {
            Self::Add => a + b,
            Self::Subtract => a - b,
            Self::Multiply => a * b,
            Self::Divide => a / b,
            Self::Quotient => (a / b).floor(),
            Self::Remainder => a - b * (a / b).floor(),
            Self::Power => a.powf(b),
            Self::Min => a.min(b),
            Self::Max => a.max(b),
        }
    }
}

impl Comparison {
    /// Compares two values. As in the search, values that differ only by rounding are equal.
    fn holds(self, a: f64, b: f64) -> bool {
        match self {
            Self::Less => is_less(a, b),
            Self::AtMost => !is_less(b, a),
            Self::Greater => is_less(b, a),
            Self::AtLeast => !is_less(a, b),
            Self::Equal => !is_less(a, b) && !is_less(b, a),
            Self::Unequal => is_less(a, b) || is_less(b, a),
        }
    }
}
