//! What a panel or a view is given for one frame.

use super::keyboard::Press;
use crate::{
    app::{
        device::Device,
        document::{Document, Tools},
        outbox::Outbox,
        scene::Scene,
        theme::Theme,
    },
    language::Language,
    picture::{Quizzing, Style},
};

/// In points. At the desk, a picture's text may be smaller than before a class.
const DESK_TEXT: f64 = 12.0;

#[expect(
    clippy::struct_excessive_bools,
    reason = "separate facts, each read by name"
)]
pub struct ViewContext<'a> {
    pub l: Language,
    pub theme: &'static Theme,
    /// It can only be read. To change it, send an edit to `outbox`.
    pub document: &'a Document,
    pub step: usize,
    pub device: &'a Device,
    pub is_presenting: bool,
    /// The window is a phone's, or as small.
    pub is_compact: bool,
    /// It is compact, and taller than wide.
    pub is_upright: bool,
    /// The class is being asked about the next step, so nothing may give it away.
    pub is_asking: bool,
    /// A question may follow, so what would answer it in advance stays hidden.
    pub has_quiz: bool,
    pub shows_tree: bool,
    pub presses: &'a [Press],
    pub tools: &'a mut Tools,
    pub scene: &'a mut Scene,
    pub outbox: &'a mut Outbox,
}

impl ViewContext<'_> {
    pub fn style(&self) -> Style {
        let mut style = Style::for_class(self.l, self.theme);
        style.shows_tree = self.shows_tree;
        // A race has stacked its lanes already.
        style.is_stacked = self.is_upright && !self.document.setup().is_race();
        if !self.is_presenting {
            style.text = DESK_TEXT;
        }
        if self.is_asking {
            style.quizzing = Quizzing::Asking;
        } else if self.has_quiz {
            style.quizzing = Quizzing::On;
        }
        style
    }
}
