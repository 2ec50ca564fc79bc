//! Each course's conventions: what its textbook does where the algorithms leave a choice.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::{Algorithm, DropRepeats, GoalTest, Revisit, Settings, Ties, game::Cut};

/// A course sets the conventions. With none, the words are the lab's and the settings the defaults.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, VariantArray, IntoStaticStr,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Course {
    #[default]
    Lab,
    /// This course follows Russell and Norvig, 4th edition.
    Aima,
    /// This course is Berkeley's CS188.
    Cs188,
}

impl Course {
    pub fn settings(course: Option<Self>, algorithm: Algorithm) -> Settings {
        let mut settings = Settings::of(algorithm);
        match course {
            None => {}
            Some(Self::Lab) => settings.revisit = Revisit::Propagate,
            Some(Self::Aima) => {
                settings.ties = Ties::Oldest;
                if algorithm == Algorithm::Bfs {
                    settings.goal_test = GoalTest::Early;
                }
                if algorithm == Algorithm::Dfs {
                    settings.drop_repeats = DropRepeats::Path;
                }
            }
            Some(Self::Cs188) => {
                settings.ties = Ties::Oldest;
                settings.drop_repeats = DropRepeats::Expanded;
            }
        }
        settings.in_force()
    }

    pub fn cut(course: Option<Self>) -> Cut {
        match course {
            None | Some(Self::Lab | Self::Aima) => Cut::Equal,
            Some(Self::Cs188) => Cut::Strict,
        }
    }
}
