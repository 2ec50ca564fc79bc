//! Controls that are rarely needed, and so folded away under a heading.

use bevy_egui::egui::{CollapsingHeader, RichText, Ui};

pub struct Fold(CollapsingHeader);

impl Fold {
    pub fn new(id: &str, name: String) -> Self {
        Self(CollapsingHeader::new(RichText::new(name).weak()).id_salt(id))
    }

    #[must_use]
    pub fn held_open(self) -> Self {
        Self(self.0.open(Some(true)))
    }

    /// A fold is low in its panel, so it scrolls into view as it opens.
    pub fn show(self, ui: &mut Ui, controls: impl FnOnce(&mut Ui)) {
        let fold = self.0.show_unindented(ui, controls);
        let is_opening = fold.header_response.clicked() || fold.openness < 1.0;
        if is_opening && let Some(body) = fold.body_response {
            body.scroll_to_me(None);
        }
    }
}
