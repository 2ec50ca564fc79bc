//! What a picture is told besides its problem and its step.

use super::theme::Theme;
use crate::language::Language;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quizzing {
    Off,
    /// A question may follow, so what would answer it in advance stays hidden.
    #[cfg(feature = "gui")]
    On,
    /// The class is being asked about the next step.
    Asking,
}

#[derive(Clone, Copy, Debug)]
pub struct Style {
    pub l: Language,
    pub theme: &'static Theme,
    /// The size of the smallest text. What cannot be this large is left out.
    pub text: f64,
    pub quizzing: Quizzing,
    pub shows_tree: bool,
    /// On an upright phone the board stands above its tree, and not beside it.
    pub is_stacked: bool,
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
            shows_tree: true,
            is_stacked: false,
        }
    }
}
