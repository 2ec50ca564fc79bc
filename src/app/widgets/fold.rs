//! Controls that are rarely needed, and so folded away under a heading.

use bevy_egui::egui::{CollapsingHeader, RichText, Ui};

use super::layout::steady;

pub struct Fold {
    id: &'static str,
    header: CollapsingHeader,
}

impl Fold {
    pub fn new(id: &'static str, name: String) -> Self {
        let header = CollapsingHeader::new(RichText::new(name).weak()).id_salt(id);
        Self { id, header }
    }

    #[must_use]
    pub fn held_open(mut self) -> Self {
        self.header = self.header.open(Some(true));
        self
    }

    /// A fold is low in its panel, so it scrolls into view as it opens.
    pub fn show(self, ui: &mut Ui, controls: impl FnOnce(&mut Ui)) {
        let fold = steady(ui, self.id, |ui| self.header.show_unindented(ui, controls));
        let is_opening = fold.header_response.clicked() || fold.openness < 1.0;
        if is_opening && let Some(body) = fold.body_response {
            body.scroll_to_me(None);
        }
    }
}
