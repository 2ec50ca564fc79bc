//! From captured pictures to files: one PNG, numbered PNGs, or one GIF.

use std::path::{Path, PathBuf};

use crate::{
    app::{computed::Computed, requests::Export},
    language::{Error, t},
    platform::storage::{self, FileSet, SetDraft},
    work::{GifFrame, Pixels, Work, animation},
};

pub enum Encoder {
    Png {
        path: PathBuf,
        picture: Computed<Vec<u8>>,
    },
    /// The pictures replace an earlier set only when all of them are drawn.
    Numbered {
        path: PathBuf,
        draft: SetDraft,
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
    pub fn new(export: &Export) -> Result<Self, Error> {
        Ok(match export.clone() {
            Export::Picture(path) => Self::Png {
                path,
                picture: Computed::default(),
            },
            Export::Steps(path, _) if storage::has_ending(&path, "gif") => Self::Gif {
                path,
                frames: Vec::new(),
                frame: Computed::default(),
            },
            Export::Steps(path, _) => Self::Numbered {
                draft: FileSet::frames(&path).draft()?,
                path,
                picture: Computed::default(),
            },
        })
    }

    pub fn path(&self) -> &Path {
        match self {
            Self::Png { path, .. } | Self::Numbered { path, .. } | Self::Gif { path, .. } => path,
        }
    }

    pub fn add(&mut self, pixels: Pixels) {
        match self {
            Self::Png { picture, .. } | Self::Numbered { picture, .. } => {
                picture.request(Work::EncodePng(pixels));
            }
            Self::Gif { frame, .. } => frame.request(Work::EncodeGifFrame(pixels)),
        }
    }

    /// Returns whether it is done with the last picture added, which is that of `step`.
    pub fn poll(&mut self, step: usize) -> Result<bool, Error> {
        match self {
            Self::Png { path, picture } => {
                let Some(bytes) = picture.finish().transpose()? else {
                    return Ok(false);
                };
                storage::write(path, &bytes)?;
            }
            Self::Numbered {
                path,
                draft,
                picture,
            } => {
                let Some(bytes) = picture.finish().transpose()? else {
                    return Ok(false);
                };
                draft.write(&FileSet::frames(path).numbered(step), &bytes)?;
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
        match self {
            Self::Png { .. } => Ok(()),
            // The user was asked about an earlier set when the name was chosen.
            Self::Numbered { draft, .. } => draft.replace(),
            Self::Gif { path, frames, .. } => {
                let bytes = animation(frames).map_err(|error| storage::unwritable(path, &error))?;
                storage::write(path, &bytes)
            }
        }
    }
}
