//! Parsing a formula with `exmex`.
//!
//! Its operators here build a [`Term`] instead of a number, because `sum` has to evaluate its
//! argument again for each tile.

use exmex::{BinOp, Express, FlatEx, MakeOperators, Operator, ops_factory};

use super::{
    Named,
    term::{Binary, Term, Unary},
};

/// The tree of a checked formula, and the named heuristics in it.
pub(super) fn parse(spelled: &str) -> Option<(Term, Vec<Named>)> {
    let expression = FlatEx::<Term, Operators>::parse(spelled).ok()?;
    let mut leaves = Vec::new();
    let mut names = Vec::new();
    for word in expression.var_names() {
        let leaf: Term = word.parse().ok()?;
        if let Term::Named(name) = leaf {
            names.push(name);
        }
        leaves.push(leaf);
    }
    let term = expression.eval(&leaves).ok()?;
    Some((term, names))
}

fn infix(prio: i64, apply: fn(Term, Term) -> Term) -> BinOp<Term> {
    BinOp {
        apply,
        prio,
        is_commutative: false,
    }
}

ops_factory!(
    Operators,
    Term,
    Operator::make_bin(";", infix(0, |a, b| a.join(Binary::Comma, b))),
    Operator::make_bin_unary("+", infix(1, |a, b| a.join(Binary::Add, b)), |a| a),
    Operator::make_bin_unary(
        "-",
        infix(1, |a, b| a.join(Binary::Subtract, b)),
        Term::negated
    ),
    Operator::make_bin("*", infix(2, |a, b| a.join(Binary::Multiply, b))),
    Operator::make_bin("/", infix(2, |a, b| a.join(Binary::Divide, b))),
    Operator::make_bin("^", infix(3, Term::raise)),
    Operator::make_unary("min", |a| a.fold_arguments(Binary::Min)),
    Operator::make_unary("max", |a| a.fold_arguments(Binary::Max)),
    Operator::make_unary("abs", |a| a.under(Unary::Abs)),
    Operator::make_unary("sqrt", |a| a.under(Unary::Sqrt)),
    Operator::make_unary("sum", |a| a.under(Unary::Sum)),
    Operator::make_unary("group", |a| a.under(Unary::Group))
);

impl Term {
    fn under(self, operator: Unary) -> Self {
        Self::Unary(operator, Box::new(self))
    }

    fn negated(self) -> Self {
        self.under(Unary::Negate)
    }

    fn join(self, operator: Binary, other: Self) -> Self {
        Self::Binary(operator, Box::new([self, other]))
    }

    /// exmex reads `-a^b` as (−a)^b and `a^b^c` as (a^b)^c; mathematics reads both the other way.
    fn raise(self, exponent: Self) -> Self {
        match self {
            Self::Unary(Unary::Negate, base) => base.raise(exponent).under(Unary::Negate),
            Self::Binary(Binary::Power, parts) => {
                let [base, first] = *parts;
                base.join(Binary::Power, first.raise(exponent))
            }
            base => base.join(Binary::Power, exponent),
        }
    }

    /// Joins the arguments of `min` or `max` by `operator` instead of by commas.
    fn fold_arguments(self, operator: Binary) -> Self {
        let Self::Binary(Binary::Comma, parts) = self else {
            return self.under(Unary::Group);
        };
        let [earlier, last] = *parts;
        earlier.fold_arguments(operator).join(operator, last)
    }
}
