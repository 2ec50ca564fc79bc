//! Gets the picture from the renderer when an export asks for it.

use bevy::{
    prelude::*,
    render::view::screenshot::{Screenshot, ScreenshotCaptured},
};

use super::engine::Canvas;
use crate::{
    app::export::{Capture, Captured},
    language::{Error, t},
    work::Pixels,
};

pub fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, capture);
}

fn capture(mut commands: Commands, mut requests: MessageReader<Capture>, canvas: Res<Canvas>) {
    for Capture in requests.read() {
        commands
            .spawn(Screenshot(canvas.0.clone()))
            .observe(deliver);
    }
}

fn deliver(screenshot: On<ScreenshotCaptured>, mut captured: MessageWriter<Captured>) {
    captured.write(Captured(pixels(screenshot.image.clone())));
}

fn pixels(image: Image) -> Result<Pixels, Error> {
    let picture = match image.try_into_dynamic() {
        Ok(picture) => picture.into_rgb8(),
        Err(error) => {
            return Err(Error::new(|l| {
                t!(l, "picture-failed", cause = error.to_string())
            }));
        }
    };
    Ok(Pixels {
        width: picture.width() as u16,
        height: picture.height() as u16,
        rgb: picture.into_raw(),
    })
}
