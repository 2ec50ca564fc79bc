//! How a lesson is given in front of a class.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use crate::language::names::messages;

/// How far one click of a clicker goes. It never passes a note.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, VariantArray)]
#[serde(rename_all = "lowercase")]
pub enum Stride {
    #[default]
    Step,
    Expansion,
    /// To the next notable event.
    Events,
    Notes,
}

messages!(Stride {
    Step => "stride-step",
    Expansion => "stride-expansion",
    Events => "stride-events",
    Notes => "stride-notes",
});

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    VariantArray,
    IntoStaticStr,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Panel {
    Code,
    Lists,
    Tree,
    /// The lists, with OPEN written as paths.
    Paths,
}

messages!(Panel {
    Code => "show-code",
    Lists => "show-lists",
    Tree => "show-tree",
    Paths => "show-paths",
});

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Delivery {
    pub stride: Stride,
    /// `None` is the usual ones.
    pub panels: Option<BTreeSet<Panel>>,
    pub has_quiz: bool,
    /// It opens as an exercise, to be worked to the end by hand.
    pub is_practice: bool,
}
