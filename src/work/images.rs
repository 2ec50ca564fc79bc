//! Turning what was on screen into the bytes of a picture file.

use image::{ExtendedColorType, ImageEncoder, codecs::png::PngEncoder};
use serde::{Deserialize, Serialize};

use crate::{
    language::{Error, error_of},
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
    pub fn rgba(&self) -> Vec<u8> {
        let (pixels, _) = self.rgb.as_chunks();
        pixels
            .iter()
            .flat_map(|&[red, green, blue]| [red, green, blue, u8::MAX])
            .collect()
    }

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
        written.map_err(|error| error_of!("picture-failed", cause = error.to_string()))?;
        Ok(bytes)
    }

    pub(super) fn to_gif_frame(&self) -> GifFrame {
        let mut frame =
            gif::Frame::from_rgb_speed(self.width, self.height, &self.rgb, PALETTE_SPEED);
        frame.make_lzw_pre_encoded();
        GifFrame {
            size: (self.width, self.height),
            palette: frame.palette,
            compressed: frame.buffer.into(),
        }
    }
}

/// One frame of a GIF. It comes compressed already, so that adding it to a file costs nothing.
#[derive(Serialize, Deserialize)]
pub struct GifFrame {
    pub size: (u16, u16),
    palette: Option<Vec<u8>>,
    compressed: Vec<u8>,
}

/// The frames must all be of one size.
pub fn animation(frames: &[GifFrame]) -> Result<Vec<u8>, gif::EncodingError> {
    let (width, height) = frames.first().map(|first| first.size).unwrap_or_default();
    let mut encoder = gif::Encoder::new(Vec::new(), width, height, &[])?;
    encoder.set_repeat(gif::Repeat::Infinite)?;
    for frame in frames {
        encoder.write_lzw_pre_encoded_frame(&gif::Frame {
            width,
            height,
            delay: GIF_FRAME_CENTISECONDS,
            palette: frame.palette.clone(),
            buffer: frame.compressed.as_slice().into(),
            ..gif::Frame::default()
        })?;
    }
    encoder.into_inner()
}
