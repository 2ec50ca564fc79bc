//! What a teacher asks of a set of variants.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use crate::language::names::messages;

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, VariantArray, IntoStaticStr,
)]
#[strum(serialize_all = "lowercase")]
pub enum Scale {
    Small,
    #[default]
    Medium,
    Large,
}

messages!(Scale {
    Small => "scale-small",
    Medium => "scale-medium",
    Large => "scale-large",
});

/// The kind of problem and the rules of its search come from a model set-up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Recipe {
    pub count: usize,
    pub scale: Scale,
    pub seed: u64,
    /// For a graph: an inconsistent h, with which A* finds a cheaper path to a closed node.
    pub forces_reopening: bool,
}

impl Recipe {
    pub const MOST_VARIANTS: usize = 200;
}
