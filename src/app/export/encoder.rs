//! From captured pictures to files: one PNG, numbered PNGs, or one GIF.

use std::path::{Path, PathBuf};

use crate::{
    app::{jobs::Computed, requests::Export},
    language::{Error, t},
    platform::storage,
    work::{GifFrame, Pixels, Work, animation},
};

pub enum Encoder {
    Png {
        path: PathBuf,
        is_numbered: bool,
        picture: Computed<Vec<u8>>,
    },
    /// It is written only at the end, so a cancelled animation replaces no whole one.
    Gif {
        path: PathBuf,
        frames: Vec<GifFrame>,
        frame: Computed<GifFrame>,
    },
}

impl Encoder {
    pub fn new(export: &Export) -> Self {
        match export.clone() {
            Export::Picture(path) => Self::Png {
                path,
                is_numbered: false,
                picture: Computed::default(),
            },
            Export::Steps(path, _) if storage::has_ending(&path, "gif") => Self::Gif {
                path,
                frames: Vec::new(),
                frame: Computed::default(),
            },
            Export::Steps(path, _) => Self::Png {
                path,
                is_numbered: true,
                picture: Computed::default(),
            },
        }
    }

    pub fn path(&self) -> &Path {
        match self {
            Self::Png { path, .. } | Self::Gif { path, .. } => path,
        }
    }

    pub fn add(&mut self, pixels: Pixels) {
        match self {
            Self::Png { picture, .. } => picture.request(Work::EncodePng(pixels)),
            Self::Gif { frame, .. } => frame.request(Work::EncodeGifFrame(pixels)),
        }
    }

    /// Returns whether it is done with the last picture added, which is that of `step`.
    pub fn poll(&mut self, step: usize) -> Result<bool, Error> {
        match self {
            Self::Png {
                path,
                is_numbered,
                picture,
            } => {
                let Some(bytes) = picture.finish().transpose()? else {
                    return Ok(false);
                };
                let path = if *is_numbered {
                    &numbered(path, step)
                } else {
                    &*path
                };
                storage::write(path, &bytes)?;
            }
            Self::Gif { frames, frame, .. } => {
                let Some(frame) = frame.finish().transpose()? else {
                    return Ok(false);
                };
                if frames.first().is_some_and(|first| first.size != frame.size) {
                    return Err(Error::new(|l| t!(l, "export-resized")));
                }
                frames.push(frame);
            }
        }
        Ok(true)
    }

    pub fn finish(&self) -> Result<(), Error> {
        let Self::Gif { path, frames, .. } = self else {
            return Ok(());
        };
        let bytes = animation(frames).map_err(|error| storage::unwritable(path, &error))?;
        storage::write(path, &bytes)
    }
}

/// `step.png` becomes `step-0007.png`.
fn numbered(path: &Path, step: usize) -> PathBuf {
    let name = path.file_stem().unwrap_or_default().display();
    path.with_file_name(format!("{name}-{step:04}.png"))
}
