//! Puts a figure on the system's clipboard.

use bevy::prelude::*;
use bevy_egui::{EguiClipboard, egui::ColorImage};

use crate::app::export::CopyPixels;

pub fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, copy);
}

fn copy(mut requests: MessageReader<CopyPixels>, mut clipboard: ResMut<EguiClipboard>) {
    for CopyPixels(pixels) in requests.read() {
        let size = [pixels.width.into(), pixels.height.into()];
        clipboard.set_image(&ColorImage::from_rgb(size, &pixels.rgb));
    }
}
