//! The browser's clipboard, which answers in its own time and may refuse.

use bevy_egui::EguiClipboard;

use super::host;
use crate::work::Pixels;

#[derive(Default)]
pub struct Clipboard;

#[expect(clippy::unused_self, reason = "a desktop's clipboard has a state")]
impl Clipboard {
    pub fn copy_text(&mut self, text: &str, _: &mut EguiClipboard) {
        host::copy_text(text);
    }

    pub fn copy_image(&mut self, pixels: &Pixels) {
        host::copy_image(pixels.width, pixels.height, &pixels.rgba());
    }

    /// Whether the last copy worked. It is told once.
    pub fn answer(&mut self) -> Option<bool> {
        host::take_copy_answer()
    }
}
