//! The choices on which courses differ. One that is left open follows the course.

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use crate::{
    language::{Error, Localize, error_of, names::messages, t},
    search::{Algorithm, DropRepeats, GoalTest, Order, Revisit, Settings, Ties, course::Course},
};

/// [`Ties`], and the rule that only graphs have.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray, IntoStaticStr,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum TieRule {
    Deeper,
    Oldest,
    Newest,
    Name,
}

messages!(TieRule {
    Deeper => "ties-deeper",
    Oldest => "ties-oldest",
    Newest => "ties-newest",
    Name => "ties-name",
});

impl TieRule {
    pub fn of(settings: &Settings) -> Self {
        if settings.ties_by_name {
            return Self::Name;
        }
        match settings.ties {
            Ties::Deeper => Self::Deeper,
            Ties::Oldest => Self::Oldest,
            Ties::Newest => Self::Newest,
        }
    }

    pub fn apply_to(self, settings: &mut Settings) {
        settings.ties_by_name = self == Self::Name;
        settings.ties = match self {
            Self::Deeper => Ties::Deeper,
            Self::Oldest | Self::Name => Ties::Oldest,
            Self::Newest => Ties::Newest,
        };
    }
}

/// What is given outright.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Conventions {
    pub ties: Option<TieRule>,
    pub revisit: Option<Revisit>,
    pub drop_repeats: Option<DropRepeats>,
    pub goal_test: Option<GoalTest>,
}

impl Conventions {
    /// Those in which `settings` differ from the course.
    pub fn of(settings: &Settings, course: Option<Course>) -> Self {
        let usual = Course::settings(course, settings.order());
        Self {
            ties: unusual(TieRule::of(settings), TieRule::of(&usual)),
            revisit: unusual(settings.revisit, usual.revisit),
            drop_repeats: unusual(settings.drop_repeats, usual.drop_repeats),
            goal_test: unusual(settings.goal_test, usual.goal_test),
        }
    }

    /// Even a convention that the algorithm does not heed is set.
    pub fn settings(self, course: Option<Course>, order: impl Into<Order>) -> Settings {
        let mut settings = Course::settings(course, order);
        if let Some(ties) = self.ties {
            ties.apply_to(&mut settings);
        }
        settings.revisit = self.revisit.unwrap_or(settings.revisit);
        settings.drop_repeats = self.drop_repeats.unwrap_or(settings.drop_repeats);
        settings.goal_test = self.goal_test.unwrap_or(settings.goal_test);
        settings
    }

    /// Returns the settings like [`Self::settings`], but refuses such a convention.
    pub fn checked(self, course: Option<Course>, order: Order) -> Result<Settings, Error> {
        let algorithm = order.algorithm;
        if order.max_depth != order.in_force().max_depth {
            return Err(Error::new(|l| {
                t!(l, "depth-unsuited", algorithm = algorithm.text(l))
            }));
        }
        if order.width == Some(0) {
            return Err(error_of!("width-zero"));
        }
        if order.width.is_some() && algorithm != Algorithm::Beam {
            return Err(Error::new(|l| {
                t!(l, "width-unsuited", algorithm = algorithm.text(l))
            }));
        }

        let settings = self.settings(course, order);
        let in_force = settings.in_force();
        if settings.goal_test != in_force.goal_test {
            return Err(Error::new(|l| {
                t!(l, "early-test-unsuited", algorithm = algorithm.text(l))
            }));
        }
        if settings != in_force {
            return Err(Error::new(|l| {
                t!(l, "convention-unsuited", algorithm = algorithm.text(l))
            }));
        }
        Ok(settings)
    }

    /// `settings` with another algorithm, and these conventions as far as that heeds them.
    pub fn carried_over(
        self,
        settings: &Settings,
        course: Option<Course>,
        order: impl Into<Order>,
    ) -> Settings {
        Settings {
            weights: settings.weights,
            max_nodes: settings.max_nodes,
            ..self.settings(course, order).in_force()
        }
    }
}

/// Returns `value`, unless it is the usual one.
pub fn unusual<T: Copy + PartialEq>(value: T, usual: T) -> Option<T> {
    (value != usual).then_some(value)
}

/// Refuses ties by name, for the problems whose states have no names.
pub(super) fn refuse_ties_by_name(settings: &Settings) -> Result<(), Error> {
    if settings.ties_by_name {
        return Err(error_of!("ties-need-names"));
    }
    Ok(())
}
