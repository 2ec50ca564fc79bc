//! The set-up of any kind of problem.

use std::ops::{Deref, DerefMut};

use super::{
    RulesTask,
    games::{GameSetup, TreeSetup},
    graph::GraphTask,
    kind::Kind,
    maze::MazeTask,
    path::PathSetup,
    puzzle::PuzzleTask,
    queens::QueensSetup,
};

/// Declares an enum, with `From` and `TryFrom` between it and what each of its variants holds.
macro_rules! one_of {
    ($(#[$attribute:meta])* pub enum $whole:ident { $($variant:ident($part:ty),)+ }) => {
        $(#[$attribute])*
        pub enum $whole {
            $($variant($part),)+
        }

        $(impl From<$part> for $whole {
            fn from(part: $part) -> Self {
                Self::$variant(part)
            }
        }

        impl TryFrom<$whole> for $part {
            type Error = ();

            fn try_from(whole: $whole) -> Result<Self, ()> {
                let $whole::$variant(part) = whole else {
                    return Err(());
                };
                Ok(part)
            }
        })+
    };
}
pub(crate) use one_of;

/// Declares [`Setup`], and lets it stand for the [`Kind`] that it holds.
macro_rules! kinds {
    (pub enum Setup { $($variant:ident($part:ty),)+ }) => {
        one_of! {
            #[derive(Clone, Debug, PartialEq)]
            pub enum Setup { $($variant($part),)+ }
        }

        impl Deref for Setup {
            type Target = dyn Kind;

            fn deref(&self) -> &Self::Target {
                match self {
                    $(Self::$variant(setup) => setup,)+
                }
            }
        }

        impl DerefMut for Setup {
            fn deref_mut(&mut self) -> &mut Self::Target {
                match self {
                    $(Self::$variant(setup) => setup,)+
                }
            }
        }

        impl Setup {
            /// The problem of `new`, with these settings if they are for the same kind.
            pub fn with_problem_of(&self, new: Self) -> Self {
                let mut setup = self.clone();
                match (&mut setup, new) {
                    $((Self::$variant(own), Self::$variant(new)) => own.take_problem(new),)+
                    (_, new) => return new,
                }
                setup
            }

            pub fn has_same_search(&self, other: &Self) -> bool {
                match (self, other) {
                    $((Self::$variant(own), Self::$variant(other)) => own.has_same_search(other),)+
                    _ => false,
                }
            }
        }
    };
}

kinds! {
    pub enum Setup {
        Puzzle(PathSetup<PuzzleTask>),
        Maze(PathSetup<MazeTask>),
        Graph(PathSetup<GraphTask>),
        Rules(PathSetup<RulesTask>),
        Queens(QueensSetup),
        Game(GameSetup),
        Tree(TreeSetup),
    }
}

impl Setup {
    /// Whether the two differ in their settings at most.
    pub fn has_same_problem(&self, other: &Self) -> bool {
        self.with_problem_of(other.clone()) == *self
    }

    /// The same set-up with methods that can solve it. It was `before` until an edit.
    #[must_use]
    pub fn suited_after(mut self, before: &Self) -> Self {
        let is_new_problem = !self.has_same_problem(before);
        self.make_suited(is_new_problem);
        self
    }
}
