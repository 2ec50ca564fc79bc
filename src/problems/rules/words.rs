//! The names that an expression in the rules can use, and how each is read.

use super::{
    fault::{RulesFault, Wanted},
    model::{Constant, Expression, Fold, Name, Span, Target, Value, Variable, Word},
};
use crate::problems::{
    expression::{Parser, Term, Token, Vocabulary},
    text::nearest,
};

/// No constant, variable or counter can be called one of these.
const RESERVED: [&str; 15] = [
    "if", "then", "for", "in", "cost", "and", "or", "not", "all", "any", "sum", "min", "max",
    "abs", "sqrt",
];

pub(super) type Reader = Parser<Scope>;

/// The names that have been declared.
#[derive(Clone, Default)]
pub(super) struct Scope {
    pub constants: Vec<Constant>,
    pub variables: Vec<Variable>,
    /// The counters of the enclosing `for`s, from the outermost.
    pub counters: Vec<String>,
    /// The first variable that has been used since this was cleared.
    pub variable_used: Option<String>,
}

impl Scope {
    fn names(&self) -> impl Iterator<Item = &str> {
        let constants = self.constants.iter().map(|constant| &constant.name);
        let variables = self.variables.iter().map(|variable| &variable.name);
        constants
            .chain(variables)
            .chain(&self.counters)
            .map(String::as_str)
    }

    fn unknown(&self, word: String) -> RulesFault {
        // A name of one letter is too short for the usual measure of likeness.
        let mut begun = self
            .names()
            .filter(|name| word.to_lowercase().starts_with(&name.to_lowercase()));
        let nearest = nearest(&word, self.names().chain(RESERVED)).or_else(|| begun.next());
        let nearest = nearest.map(String::from);
        RulesFault::UnknownWord { word, nearest }
    }
}

impl Vocabulary for Scope {
    type Word = Word;
    type Fault = RulesFault;

    fn read_word(reader: &mut Reader, token: Token) -> Result<Expression, RulesFault> {
        let scope = &reader.vocabulary;
        let name = token.text.as_str();
        if let Some(counter) = scope.counters.iter().position(|counter| counter == name) {
            return Ok(Term::Word(Word::Counter(counter)));
        }
        if let Some(constant) = scope
            .constants
            .iter()
            .find(|constant| constant.name == name)
        {
            let value = constant.value.clone();
            return reader.item_of(token.text, value);
        }
        match name {
            "all" => reader.fold(Fold::All),
            "any" => reader.fold(Fold::Any),
            "sum" => reader.fold(Fold::Sum),
            _ if RESERVED.contains(&name) => Err(token.unexpected().into()),
            _ => Ok(Term::Word(Word::State(reader.target(token.text)?))),
        }
    }
}

impl Reader {
    /// Takes this sign or word, which must come next.
    pub(super) fn expect(&mut self, sign: &'static str) -> Result<(), RulesFault> {
        if self.take(sign) {
            Ok(())
        } else {
            Err(self.expected(Wanted::Sign(sign)))
        }
    }

    fn expected(&mut self, wanted: Wanted) -> RulesFault {
        let found = self.token().map(|token| token.text).unwrap_or_default();
        if found == "=" && wanted == Wanted::Sign("then") {
            return RulesFault::SingleEquals;
        }
        RulesFault::Expected { wanted, found }
    }

    pub(super) fn word(&mut self) -> Result<String, RulesFault> {
        match self.rest().first() {
            Some(token) if token.is_word() && !RESERVED.contains(&token.text.as_str()) => {
                Ok(self.token()?.text)
            }
            _ => Err(self.expected(Wanted::Name)),
        }
    }

    /// Reads a name that nothing has yet.
    pub(super) fn new_name(&mut self) -> Result<String, RulesFault> {
        let name = self.word()?;
        if self.vocabulary.names().any(|taken| taken == name) {
            return Err(RulesFault::NameTaken(name));
        }
        Ok(name)
    }

    /// Reads the name of a rule, a place or a thing. It may have several words.
    pub(super) fn shown_name(&mut self) -> Result<Name, RulesFault> {
        let first = self.words()?;
        let chinese = if self.take("|") {
            Some(self.words()?)
        } else {
            None
        };
        Ok(Name { first, chinese })
    }

    fn words(&mut self) -> Result<String, RulesFault> {
        let is_in_name = |token: &Token| {
            token.text.starts_with(char::is_alphanumeric)
                && !["for", "if"].contains(&token.text.as_str())
        };
        let mut words = Vec::new();
        while self.rest().first().is_some_and(is_in_name) {
            words.push(self.token()?.text);
        }
        if words.is_empty() {
            return Err(self.expected(Wanted::Name));
        }
        Ok(words.join(" "))
    }

    /// Reads the rest of a variable whose name has been taken.
    pub(super) fn target(&mut self, name: String) -> Result<Target, RulesFault> {
        let scope = &mut self.vocabulary;
        let Some(variable) = scope
            .variables
            .iter()
            .find(|variable| variable.name == name)
            .cloned()
        else {
            let is_known = scope.names().any(|known| known == name);
            return Err(if is_known {
                RulesFault::NotAVariable(name)
            } else {
                scope.unknown(name)
            });
        };
        scope.variable_used.get_or_insert(name);
        let index = match variable.length {
            Some(_) => Some(Box::new(self.index(&variable.name)?)),
            None => None,
        };
        Ok(Target { variable, index })
    }

    fn index(&mut self, name: &str) -> Result<Expression, RulesFault> {
        if !self.is_at("[") {
            return Err(RulesFault::NeedsIndex(name.into()));
        }
        self.in_brackets(["[", "]"], Self::expression)
    }

    fn item_of(&mut self, name: String, list: Value) -> Result<Expression, RulesFault> {
        if let Value::Number(number) = list {
            return Ok(Term::Number(number));
        }
        let mut indices = vec![self.index(&name)?];
        while self.is_at("[") {
            indices.push(self.index(&name)?);
        }
        Ok(Term::Word(Word::Item {
            name,
            list,
            indices,
        }))
    }

    /// Reads `for i in 1..3, j in i..3`, if that comes next, and declares its counters.
    pub(super) fn spans(&mut self) -> Result<Vec<Span>, RulesFault> {
        let mut spans = Vec::new();
        while self.take("for") || (!spans.is_empty() && self.take(",")) {
            let name = self.new_name()?;
            self.expect("in")?;
            let low = self.sum()?;
            self.expect("..")?;
            spans.push(Span {
                low,
                high: self.sum()?,
            });
            self.vocabulary.counters.push(name);
        }
        Ok(spans)
    }

    /// Reads `(v[k] for k in 1..3)`. The `for` is read first, since it declares the counter.
    fn fold(&mut self, fold: Fold) -> Result<Expression, RulesFault> {
        self.in_brackets(["(", ")"], |reader| {
            let body = reader.next;
            let outer_counters = reader.vocabulary.counters.len();
            reader.next += reader.tokens_before(&["for"]);
            if !reader.is_at("for") {
                return Err(reader.expected(Wanted::Sign("for")));
            }
            let spans = reader.spans()?;
            let end = std::mem::replace(&mut reader.next, body);

            let term = reader.expression()?;
            if !reader.is_at("for") {
                return Err(reader.token()?.unexpected().into());
            }
            reader.next = end;
            reader.vocabulary.counters.truncate(outer_counters);
            Ok(Term::Word(Word::Fold(fold, spans, Box::new(term))))
        })
    }

    /// How many tokens come before one of `wanted` in these brackets, or else before their end.
    pub(super) fn tokens_before(&self, wanted: &[&str]) -> usize {
        let mut depth = 0;
        for (count, token) in self.rest().iter().enumerate() {
            match token.text.as_str() {
                "(" | "[" => depth += 1,
                ")" | "]" if depth == 0 => return count,
                ")" | "]" => depth -= 1,
                text if depth == 0 && wanted.contains(&text) => return count,
                _ => {}
            }
        }
        self.rest().len()
    }
}
