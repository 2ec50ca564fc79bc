//! From captured pictures to files: one PNG, numbered PNGs alone or in a ZIP, or one GIF.

use std::{
    io::{Cursor, Write},
    path::PathBuf,
};

use zip::{ZipWriter, result::ZipResult, write::SimpleFileOptions};

use crate::{
    app::{computed::Computed, requests::Export},
    language::{Error, t},
    platform::storage::{self, FileSet, SetDraft},
    work::{GifFrame, Pixels, Work, animation},
};

pub struct Encoder {
    path: PathBuf,
    format: Format,
}

enum Format {
    Png(Computed<Vec<u8>>),
    /// The pictures replace an earlier set only when all of them are drawn.
    Numbered(SetDraft, Computed<Vec<u8>>),
    /// Each picture has its name in the archive.
    Zip(Vec<(String, Vec<u8>)>, Computed<Vec<u8>>),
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
        } else if storage::has_ending(&path, "zip") {
            Format::Zip(Vec::new(), Computed::default())
        } else {
            Format::Numbered(FileSet::frames(&path).draft()?, Computed::default())
        };
        Ok(Self { path, format })
    }

    pub fn add(&mut self, pixels: Pixels) {
        match &mut self.format {
            Format::Png(png) | Format::Numbered(_, png) | Format::Zip(_, png) => {
                png.request(Work::EncodePng(pixels));
            }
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
            Format::Zip(pictures, png) => {
                let Some(bytes) = png.finish().transpose()? else {
                    return Ok(false);
                };
                pictures.push((FileSet::frames(&self.path).numbered(step), bytes));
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

    /// The file to name once all is saved. Of numbered pictures, it is the first.
    pub fn saved_file(&self) -> PathBuf {
        let Format::Numbered(..) = self.format else {
            return self.path.clone();
        };
        let first = FileSet::frames(&self.path).existing().into_iter().min();
        first.unwrap_or_else(|| self.path.clone())
    }

    pub fn finish(&self) -> Result<(), Error> {
        let path = &self.path;
        match &self.format {
            Format::Png(_) => Ok(()),
            // The user was asked about an earlier set when the name was chosen.
            Format::Numbered(draft, _) => draft.replace(),
            Format::Zip(pictures, _) => {
                let bytes = archive(pictures).map_err(|error| storage::unwritable(path, &error))?;
                storage::write(path, &bytes)
            }
            Format::Gif(frames, _) => {
                let bytes = animation(frames).map_err(|error| storage::unwritable(path, &error))?;
                storage::write(path, &bytes)
            }
        }
    }
}

fn archive(files: &[(String, Vec<u8>)]) -> ZipResult<Vec<u8>> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        archive.start_file(name, SimpleFileOptions::default())?;
        archive.write_all(bytes)?;
    }
    Ok(archive.finish()?.into_inner())
}
