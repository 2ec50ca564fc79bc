//! The words of a problem that is given by rules.

use super::{
    Error, Language, Localize,
    names::messages,
    numbers::{count, number},
    t,
};
use crate::problems::{
    rules::{Example, Limit, Mistake, Name, Refusal, RulesFault, Wanted},
    text::OnLine,
};

messages!(Example {
    Missionaries => "example-missionaries",
    Farmer => "example-farmer",
    Jugs => "example-jugs",
    Hanoi => "example-hanoi",
    Bridge => "example-bridge",
    Monkey => "example-monkey",
});

impl Localize for Name {
    fn text(&self, l: Language) -> String {
        match (l, &self.chinese) {
            (Language::Chinese, Some(name)) => name.clone(),
            _ => self.first.clone(),
        }
    }
}

impl Localize for Refusal<'_> {
    fn text(&self, l: Language) -> String {
        match *self {
            Self::Condition(condition) => t!(l, "refusal-condition", condition),
            Self::Range(name, [low, high]) => {
                t!(l, "refusal-range", name, range = format!("{low}..{high}"))
            }
            Self::Always(condition) => t!(l, "refusal-always", condition),
            Self::NoChange => t!(l, "refusal-no-change"),
        }
    }
}

impl From<Mistake> for OnLine<RulesFault> {
    fn from(Mistake { fault, line, .. }: Mistake) -> Self {
        Self { line, fault }
    }
}

impl From<Mistake> for Error {
    fn from(mistake: Mistake) -> Self {
        OnLine::from(mistake).into()
    }
}

impl Localize for RulesFault {
    fn text(&self, l: Language) -> String {
        match self.clone() {
            Self::Syntax(fault) => fault.text(l),
            Self::Expected { wanted, found } => {
                let wanted = match wanted {
                    Wanted::Sign(sign) => format!("“{sign}”"),
                    Wanted::Name => t!(l, "rules-a-name"),
                };
                if found.is_empty() {
                    t!(l, "rules-ends-early", wanted)
                } else {
                    t!(l, "rules-expected", wanted, found)
                }
            }
            Self::UnknownLine {
                word,
                nearest: Some(nearest),
            }
            | Self::UnknownWord {
                word,
                nearest: Some(nearest),
            } => t!(l, "formula-misspelt", word, nearest),
            Self::UnknownLine {
                word,
                nearest: None,
            } => t!(l, "rules-unknown-line", word),
            Self::UnknownWord {
                word,
                nearest: None,
            } => t!(l, "rules-unknown-word", word),
            Self::SingleEquals => t!(l, "rules-single-equals"),
            Self::NameTaken(name) => t!(l, "rules-name-taken", name),
            Self::NeedsIndex(name) => t!(l, "rules-needs-index", name),
            Self::NotConstant(name) => t!(l, "rules-not-constant", name),
            Self::NotAVariable(name) => t!(l, "rules-not-a-variable", name),
            Self::Missing(keyword) => t!(l, "rules-missing", keyword),
            Self::Repeated(keyword) => t!(l, "rules-repeated", keyword),
            Self::ValueCount { found, wanted } => t!(l, "rules-value-count", found, wanted),
            Self::EmptyRange(name) => t!(l, "rules-empty-range", name),
            Self::OutOfRange {
                name,
                value,
                range: [low, high],
            } => t!(
                l,
                "rules-out-of-range",
                name,
                value = value.to_string(),
                range = format!("{low}..{high}")
            ),
            Self::StartForbidden => t!(l, "rules-start-forbidden"),
            Self::NoSuchConstant {
                name,
                nearest: Some(nearest),
            } => t!(l, "formula-misspelt", word = name, nearest),
            Self::NoSuchConstant {
                name,
                nearest: None,
            } => t!(l, "rules-no-such-constant", name),
            Self::BadIndex {
                name,
                index,
                length,
            } => t!(l, "rules-bad-index", name, index = number(index), length),
            Self::NotWhole(value) => t!(l, "rules-not-whole", value = number(value)),
            Self::NoNumber => t!(l, "rules-no-number"),
            Self::BadCost(cost) => t!(l, "rules-bad-cost", cost = number(cost)),
            Self::InState { state, fault } => t!(l, "rules-in-state", state, cause = fault.text(l)),
            Self::Beyond(limit) => limit.text(l),
            Self::Stopped => t!(l, "halt-stopped"),
        }
    }
}

impl Localize for Limit {
    fn text(&self, l: Language) -> String {
        let limit = count(self.most());
        match self {
            Self::Text => t!(l, "rules-limit-text", limit),
            Self::Line => t!(l, "rules-limit-line", limit),
            Self::Values => t!(l, "rules-limit-values", limit),
            Self::Range => t!(l, "rules-limit-range", limit),
            Self::States => t!(l, "rules-limit-states", limit),
            Self::Moves => t!(l, "rules-limit-moves", limit),
            Self::Tries => t!(l, "rules-limit-tries", limit),
            Self::Terms => t!(l, "rules-limit-terms"),
            Self::Places => t!(l, "rules-limit-places", limit),
            Self::Things => t!(l, "rules-limit-things", limit),
        }
    }
}
