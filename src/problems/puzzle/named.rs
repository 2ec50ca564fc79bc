//! The heuristics that have a name.

use strum::{EnumString, IntoStaticStr, VariantArray};

use super::Board;
use crate::search::guarantee::Quality;

/// These heuristics have names. Each can be typed as its word, or as its name in the Chinese menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
pub enum Named {
    #[strum(to_string = "zero", serialize = "零")]
    Zero,
    #[strum(to_string = "misplaced", serialize = "错位数")]
    Misplaced,
    #[strum(to_string = "euclidean", serialize = "欧氏距离")]
    Euclidean,
    #[strum(to_string = "manhattan", serialize = "曼哈顿距离")]
    Manhattan,
    #[strum(to_string = "linear_conflict", serialize = "线性冲突")]
    LinearConflict,
    #[strum(to_string = "inversions", serialize = "逆序数")]
    Inversions,
    #[strum(to_string = "nilsson", serialize = "尼尔森顺序分")]
    Nilsson,
    #[strum(to_string = "pattern_db", serialize = "模式数据库")]
    PatternDb,
    #[strum(to_string = "exact", serialize = "真实距离")]
    Exact,
}

impl Named {
    pub fn word(self) -> &'static str {
        self.into()
    }

    /// Tells whether the heuristic is defined for this goal.
    pub fn suits(self, goal: Board) -> bool {
        match self {
            Self::Nilsson => goal.side() == 3 && goal.blank() == 4,
            Self::PatternDb => matches!(goal.side(), 3 | 4),
            Self::Exact => goal.side() <= 3,
            Self::Zero
            | Self::Misplaced
            | Self::Euclidean
            | Self::Manhattan
            | Self::LinearConflict
            | Self::Inversions => true,
        }
    }

    /// Returns what theory says of the heuristic, for any goal.
    pub fn quality(self) -> Quality {
        match self {
            // One move up or down takes a tile past several others.
            Self::Inversions | Self::Nilsson => Quality::Overestimates,
            // Each table holds the best case over the blank's places, which one move can change by
            // more than 1.
            Self::PatternDb => Quality::Admissible,
            Self::Zero
            | Self::Misplaced
            | Self::Euclidean
            | Self::Manhattan
            | Self::LinearConflict
            | Self::Exact => Quality::Consistent,
        }
    }
}
