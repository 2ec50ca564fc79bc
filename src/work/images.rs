//! Turning what was on screen into the bytes of a picture file.

use image::{ExtendedColorType, ImageEncoder, codecs::png::PngEncoder};
use serde::{Deserialize, Serialize};

use crate::{
    language::{Error, t},
    picture::svg,
};

/// From 1, the best palette, to 30, the quickest.
const PALETTE_SPEED: i32 = 6;
const GIF_FRAME_CENTISECONDS: u16 = 90;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pixels {
    pub width: u16,
    pub height: u16,
    /// Red, green and blue for each pixel, row by row.
    pub rgb: Vec<u8>,
}

impl Pixels {
    /// A figure is opaque, so its alpha says nothing.
    pub(super) fn of_svg(text: &str) -> Result<Self, Error> {
        let image = svg::to_pixels(text)?;
        let colours = image.pixels().iter();
        Ok(Self {
            width: image.width() as u16,
            height: image.height() as u16,
            rgb: colours
                .flat_map(|colour| [colour.red(), colour.green(), colour.blue()])
                .collect(),
        })
    }

    pub(super) fn to_png(&self) -> Result<Vec<u8>, Error> {
        let mut bytes = Vec::new();
        let written = PngEncoder::new(&mut bytes).write_image(
            &self.rgb,
            self.width.into(),
            self.height.into(),
            ExtendedColorType::Rgb8,
        );
        written
            .map_err(|error| Error::new(|l| t!(l, "picture-failed", cause = error.to_string())))?;
        Ok(bytes)
    }

    /// The frame comes compressed already, so that adding it to a file costs nothing.
    pub(super) fn to_gif_frame(&self) -> gif::Frame<'static> {
        let mut frame =
            gif::Frame::from_rgb_speed(self.width, self.height, &self.rgb, PALETTE_SPEED);
        frame.delay = GIF_FRAME_CENTISECONDS;
        frame.make_lzw_pre_encoded();
        frame
    }
}
