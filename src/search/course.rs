//! Each course's conventions: what its textbook does where the algorithms leave a choice.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::{Algorithm, DropRepeats, GoalTest, Order, Revisit, Settings, Ties, game::Cut};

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
    /// This course follows the projects of Berkeley's CS188.
    Cs188,
}

impl Course {
    pub fn settings(course: Option<Self>, order: impl Into<Order>) -> Settings {
        let order = order.into();
        let algorithm = order.algorithm;
        let mut settings = Settings::of_order(order);
        match course {
            None => {}
            Some(Self::Lab) => settings.revisit = Revisit::Propagate,
            Some(Self::Aima) => {
                settings.ties = Ties::Oldest;
                if algorithm.is_best_first() {
                    settings.drop_repeats = DropRepeats::Dearer;
                }
                if algorithm == Algorithm::Bfs {
                    settings.goal_test = GoalTest::Early;
                }
                if algorithm == Algorithm::Dfs {
                    settings.drop_repeats = DropRepeats::Path;
                }
            }
            Some(Self::Cs188) => {
                settings.ties = Ties::Oldest;
                if !order.checks_path_only() {
                    settings.drop_repeats = DropRepeats::Expanded;
                }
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
