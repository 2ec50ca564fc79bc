//! Which heuristic to use: one by name, or a formula.

use std::{fmt, str::FromStr, sync::Arc};

use super::{Formula, FormulaFault, Named};
use crate::search::guarantee::Quality;

#[derive(Clone, Debug, PartialEq)]
pub enum Heuristic {
    Named(Named),
    Formula(Arc<Formula>),
}

impl serde::Serialize for Heuristic {
    fn serialize<S: serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_str(self)
    }
}

impl<'a> serde::Deserialize<'a> for Heuristic {
    fn deserialize<D: serde::Deserializer<'a>>(from: D) -> Result<Self, D::Error> {
        let text = String::deserialize(from)?;
        text.parse()
            .map_err(|_| serde::de::Error::custom("not a heuristic"))
    }
}

impl Default for Heuristic {
    fn default() -> Self {
        Self::Named(Named::Manhattan)
    }
}

impl Heuristic {
    /// Lists the named heuristics that this one is made of.
    pub fn names(&self) -> &[Named] {
        match self {
            Self::Named(name) => std::slice::from_ref(name),
            Self::Formula(formula) => formula.names(),
        }
    }

    pub fn quality(&self) -> Quality {
        match self {
            Self::Named(name) => name.quality(),
            Self::Formula(_) => Quality::Unknown,
        }
    }
}

impl FromStr for Heuristic {
    type Err = FormulaFault;

    fn from_str(text: &str) -> Result<Self, FormulaFault> {
        // `linear-conflict` could only be a subtraction of two unknown words.
        if let Ok(name) = text.trim().to_lowercase().replace(['-', ' '], "_").parse() {
            return Ok(Self::Named(name));
        }
        let formula: Formula = text.parse()?;
        match formula.as_name() {
            Some(name) => Ok(Self::Named(name)),
            None => Ok(Self::Formula(Arc::new(formula))),
        }
    }
}

impl fmt::Display for Heuristic {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::Named(name) => name.word(),
            Self::Formula(formula) => formula.text(),
        })
    }
}
