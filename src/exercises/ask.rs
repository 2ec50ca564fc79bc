//! The forms in which a question can be asked.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use crate::{
    language::{Language, names::messages},
    search::course::Course,
};

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray, IntoStaticStr,
)]
#[strum(serialize_all = "lowercase")]
pub enum Ask {
    /// Draw the search tree, or mark values and cuts on a printed game tree.
    Tree,
    /// Fill in a row for each node.
    Table,
    /// Write down the states and operators, and draw the state graph.
    Graph,
}

messages!(Ask {
    Tree => "ask-tree",
    Table => "ask-table",
    Graph => "ask-graph",
});

impl Ask {
    /// The most nodes that a search on one page may take from OPEN.
    pub(super) fn most_taken(self) -> usize {
        match self {
            Self::Table => 18,
            Self::Tree | Self::Graph => 32,
        }
    }
}

/// How a question is to be put.
#[derive(Clone, Copy)]
pub struct Asking {
    pub l: Language,
    pub ask: Ask,
    pub course: Option<Course>,
}
