//! The system's clipboard. `bevy_egui` only logs a failure to copy, so each copy is checked here.

use arboard::ImageData;
use bevy_egui::EguiClipboard;

use crate::work::Pixels;

#[derive(Default)]
pub struct Clipboard {
    /// On Linux a copied picture lasts only as long as this does.
    for_images: Option<arboard::Clipboard>,
    answer: Option<bool>,
}

impl Clipboard {
    /// Text goes by way of egui's clipboard, which also knows Wayland, and is then read back.
    pub fn copy_text(&mut self, text: &str, of_egui: &mut EguiClipboard) {
        of_egui.set_text(text);
        self.answer = Some(of_egui.get_text().as_deref() == Some(text));
    }

    pub fn copy_image(&mut self, pixels: &Pixels) {
        let image = ImageData {
            width: pixels.width.into(),
            height: pixels.height.into(),
            bytes: pixels.rgba().into(),
        };
        self.for_images = arboard::Clipboard::new().ok();
        let result = self
            .for_images
            .as_mut()
            .map(|clipboard| clipboard.set_image(image));
        self.answer = Some(matches!(result, Some(Ok(()))));
    }

    /// Whether the last copy worked. It is told once.
    pub fn answer(&mut self) -> Option<bool> {
        self.answer.take()
    }
}
