//! What a picture is told besides its problem and its step.

use super::theme::Theme;
use crate::{
    language::{Language, words::Words},
    lesson::{Lesson, Panel},
    search::{Settings, course::Course},
    setup::Setup,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quizzing {
    Off,
    /// A question may follow, so what would answer it in advance stays hidden.
    On,
    /// The class is being asked about the next step.
    Asking,
}

#[derive(Clone, Copy, Debug)]
#[expect(
    clippy::struct_excessive_bools,
    reason = "separate facts, each set by name"
)]
pub struct Style {
    pub l: Language,
    pub theme: &'static Theme,
    /// The size of the smallest text. What cannot be this large is left out.
    pub text: f64,
    pub quizzing: Quizzing,
    pub course: Option<Course>,
    pub shows_tree: bool,
    /// Whether a maze or a graph has its search tree beside it.
    pub shows_map_tree: bool,
    /// On an upright phone the board stands above its tree, and not beside it.
    pub is_stacked: bool,
    /// Whether a picture keeps room for the key to its colours. A question on paper has none.
    pub shows_keys: bool,
}

impl Style {
    /// Presenting and in figures, the whole screen is this many points high.
    pub const SCREEN_HEIGHT: f64 = 600.0;
    /// What the back row can read.
    pub const CLASS_TEXT: f64 = Self::SCREEN_HEIGHT / 40.0;

    pub fn for_class(l: Language, theme: &'static Theme) -> Self {
        Self {
            l,
            theme,
            text: Self::CLASS_TEXT,
            quizzing: Quizzing::Off,
            course: None,
            shows_tree: true,
            shows_map_tree: false,
            is_stacked: false,
            shows_keys: true,
        }
    }

    /// Takes on the words and the panels that the lesson asks for.
    #[must_use]
    pub fn following(mut self, lesson: &Lesson) -> Self {
        self.course = lesson.course;
        if let Some(panels) = &lesson.delivery.panels {
            self.show_tree(panels.contains(&Panel::Tree), &lesson.setup);
        }
        self
    }

    /// A race has no room for a tree beside each map.
    pub fn show_tree(&mut self, is_shown: bool, setup: &Setup) {
        self.shows_tree = is_shown;
        self.shows_map_tree = is_shown && setup.is_map() && !setup.is_race();
    }

    pub fn words(&self, settings: &Settings) -> Words {
        Words::new(self.l, self.course, settings)
    }
}
