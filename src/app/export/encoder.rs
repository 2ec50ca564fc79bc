//! From captured pictures to files: one PNG, numbered PNGs, or one GIF.

use std::path::PathBuf;

use crate::{
    app::{computed::Computed, requests::Export},
    language::{Error, t},
    platform::storage::{self, FileSet, SetDraft},
    work::{GifFrame, Pixels, Work, animation},
};

pub struct Encoder {
    pub path: PathBuf,
    format: Format,
}

enum Format {
    Png(Computed<Vec<u8>>),
    /// The pictures replace an earlier set only when all of them are drawn.
    Numbered(SetDraft, Computed<Vec<u8>>),
    /// The file is written only at the end, so a cancelled animation replaces no whole one.
    Gif(Vec<GifFrame>, Computed<GifFrame>),
}

impl Encoder {
    pub fn new(export: &Export) -> Result<Self, Error> {
        let (Export::Picture(path) | Export::Steps(path, _)) = export.clone();
        let format = if matches!(export, Export::Picture(_)) {
            Format::Png(Computed::default())
        } else if storage::has_ending(&path, "gif") {
            Format::Gif(Vec::new(), Computed::default())
        } else {
            Format::Numbered(FileSet::frames(&path).draft()?, Computed::default())
        };
        Ok(Self { path, format })
    }

    pub fn add(&mut self, pixels: Pixels) {
        match &mut self.format {
            Format::Png(png) | Format::Numbered(_, png) => png.request(Work::EncodePng(pixels)),
            Format::Gif(_, frame) => frame.request(Work::EncodeGifFrame(pixels)),
        }
    }

    /// Returns whether it is done with the last picture added, which is that of `step`.
    pub fn poll(&mut self, step: usize) -> Result<bool, Error> {
        match &mut self.format {
            Format::Png(png) => {
                let Some(bytes) = png.finish().transpose()? else {
                    return Ok(false);
                };
                storage::write(&self.path, &bytes)?;
            }
            Format::Numbered(draft, png) => {
                let Some(bytes) = png.finish().transpose()? else {
                    return Ok(false);
                };
                draft.write(&FileSet::frames(&self.path).numbered(step), &bytes)?;
            }
            Format::Gif(frames, frame) => {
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
        let path = &self.path;
        match &self.format {
            Format::Png(_) => Ok(()),
            // The user was asked about an earlier set when the name was chosen.
            Format::Numbered(draft, _) => draft.replace(),
            Format::Gif(frames, _) => {
                let bytes = animation(frames).map_err(|error| storage::unwritable(path, &error))?;
                storage::write(path, &bytes)
            }
        }
    }
}
