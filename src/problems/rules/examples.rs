//! The problems that come with the program.

use strum::VariantArray;

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Example {
    Missionaries,
    Farmer,
    Jugs,
    Hanoi,
    Bridge,
    Monkey,
}

impl Example {
    /// New rules begin as these.
    pub const BLANK: &str = include_str!("../../../assets/rules/blank.txt");

    pub fn rules(self) -> &'static str {
        match self {
            Self::Missionaries => include_str!("../../../assets/rules/missionaries.txt"),
            Self::Farmer => include_str!("../../../assets/rules/farmer.txt"),
            Self::Jugs => include_str!("../../../assets/rules/jugs.txt"),
            Self::Hanoi => include_str!("../../../assets/rules/hanoi.txt"),
            Self::Bridge => include_str!("../../../assets/rules/bridge.txt"),
            Self::Monkey => include_str!("../../../assets/rules/monkey.txt"),
        }
    }
}
