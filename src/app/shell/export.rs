//! Saves the picture at rest, for one step or for many.

use std::{
    io::Cursor,
    path::{Path, PathBuf},
    sync::{
        Arc, Mutex,
        mpsc::{self, Sender},
    },
};

use bevy::{
    prelude::*,
    render::view::screenshot::{Screenshot, ScreenshotCaptured},
};
use image::{
    Delay, DynamicImage, ImageFormat,
    codecs::gif::{GifEncoder, Repeat},
};

use super::Canvas;
use crate::{
    app::{Export, Frame, job::Job, lab::Lab, scene::tween::Motion},
    language::{Words, t},
    lesson::storage,
};

pub const MOST_FRAMES: usize = 500;
/// Text and panel sizes take a few frames to settle.
const STILL_FRAMES: u32 = 4;
const GIF_FRAME_MILLISECONDS: u32 = 900;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Shoot>()
        .init_resource::<Failure>()
        .add_systems(Update, shoot.in_set(Frame::Settle));
}

/// Carries a failure out of an app that has exited.
#[derive(Resource, Clone, Default)]
pub struct Failure(Arc<Mutex<Option<Words>>>);

impl Failure {
    pub fn take(&self) -> Option<Words> {
        self.0.lock().ok()?.take()
    }
}

#[derive(Resource, Default)]
struct Shoot {
    roll: Option<Roll>,
    still_frames: u32,
}

struct Roll {
    path: PathBuf,
    steps: std::ops::RangeInclusive<usize>,
    /// To the thread that encodes. Dropping it ends the file.
    film: Option<Sender<(usize, Image)>>,
    developer: Job<()>,
    /// Until the developer takes the picture up, so that pictures cannot pile up in memory.
    is_exposing: bool,
}

impl Roll {
    fn load(export: &Export, lab: &Lab) -> Result<Self, Words> {
        let step = lab.desk().step();
        let last = lab.desk().timeline().last;
        let (path, steps, is_series) = match export {
            Export::Picture(path) => (path.clone(), step..=step, false),
            Export::Steps(path, steps) => (
                path.clone(),
                last.min(*steps.start())..=last.min(*steps.end()),
                true,
            ),
        };
        let count = steps.clone().count();
        if count > MOST_FRAMES {
            return Err(Words::new(|l| {
                t!(l, "too-many-frames", count = count, limit = MOST_FRAMES)
            }));
        }
        let (film, frames) = mpsc::channel();
        let target = path.clone();
        let developer = Job::spawn(move |progress, ask_for_next| {
            let frames = frames.iter().inspect(|_| ask_for_next(()));
            develop(&target, is_series, frames, || Ok(progress.check()?))
        });
        Ok(Self {
            path,
            steps,
            film: Some(film),
            developer,
            is_exposing: false,
        })
    }
}

fn develop(
    path: &Path,
    is_series: bool,
    frames: impl Iterator<Item = (usize, Image)>,
    goes_on: impl Fn() -> Result<(), Words>,
) -> Result<(), Words> {
    let failed = |error: &dyn std::error::Error| storage::unwritable(path, &error.to_string());
    let pictures = frames.map(|(step, image)| {
        Ok::<_, Words>((
            step,
            image
                .try_into_dynamic()
                .map_err(|error| failed(&error))?
                .to_rgb8(),
        ))
    });
    if is_series
        && path
            .extension()
            .is_some_and(|ending| ending.eq_ignore_ascii_case("gif"))
    {
        let mut bytes = Vec::new();
        let mut encoder = GifEncoder::new_with_speed(&mut bytes, 6);
        encoder
            .set_repeat(Repeat::Infinite)
            .map_err(|error| failed(&error))?;
        for picture in pictures {
            let delay = Delay::from_numer_denom_ms(GIF_FRAME_MILLISECONDS, 1);
            let frame =
                image::Frame::from_parts(DynamicImage::from(picture?.1).to_rgba8(), 0, 0, delay);
            encoder
                .encode_frame(frame)
                .map_err(|error| failed(&error))?;
        }
        drop(encoder);
        // A cancelled animation must not replace a whole one.
        return goes_on().and_then(|()| storage::write(path, &bytes));
    }
    for picture in pictures {
        let (step, picture) = picture?;
        let mut bytes = Cursor::new(Vec::new());
        picture
            .write_to(&mut bytes, ImageFormat::Png)
            .map_err(|error| failed(&error))?;
        let numbered = path.with_file_name(format!(
            "{}-{step:04}.png",
            path.file_stem().unwrap_or_default().display()
        ));
        storage::write(if is_series { &numbered } else { path }, bytes.get_ref())?;
    }
    Ok(())
}

fn shoot(
    mut commands: Commands,
    mut shoot: ResMut<Shoot>,
    mut lab: ResMut<Lab>,
    (motion, canvas, failure): (Res<Motion>, Res<Canvas>, Res<Failure>),
) {
    let Some(export) = lab.export.clone() else {
        if let Some(roll) = std::mem::take(&mut *shoot).roll {
            roll.developer.progress().stop();
        }
        return;
    };
    lab.desk_mut().playback.is_playing = false;
    shoot.still_frames = if lab.is_busy || motion.is_moving {
        0
    } else {
        shoot.still_frames + 1
    };
    if shoot.still_frames < STILL_FRAMES {
        return;
    }
    let (path, result) = match &mut shoot.roll {
        None => match Roll::load(&export, &lab) {
            Ok(roll) => return shoot.roll = Some(roll),
            Err(refusal) => (PathBuf::new(), Err(refusal)),
        },
        Some(roll) => {
            roll.developer.poll(|()| roll.is_exposing = false);
            if roll.developer.is_running() {
                return take_next(&mut commands, &mut shoot, &mut lab, &canvas);
            }
            (
                roll.path.clone(),
                roll.developer.failure().cloned().map_or(Ok(()), Err),
            )
        }
    };
    lab.export = None;
    if canvas.0.as_image().is_none() {
        return lab.report_saving(&path, result);
    }
    if let Ok(mut slot) = failure.0.lock() {
        *slot = result.err();
    }
    commands.write_message(AppExit::Success);
}

fn take_next(commands: &mut Commands, shoot: &mut Shoot, lab: &mut Lab, canvas: &Canvas) {
    let Some(roll) = shoot.roll.as_mut().filter(|roll| !roll.is_exposing) else {
        return;
    };
    match roll.steps.clone().next() {
        None => roll.film = None,
        Some(step) if step != lab.desk().step() => {
            lab.desk_mut().seek(step);
            shoot.still_frames = 0;
        }
        Some(_) => {
            roll.is_exposing = true;
            commands.spawn(Screenshot(canvas.0.clone())).observe(
                |captured: On<ScreenshotCaptured>, mut shoot: ResMut<Shoot>| {
                    if let Some(Roll {
                        steps,
                        film: Some(film),
                        ..
                    }) = &mut shoot.roll
                        && let Some(step) = steps.next()
                    {
                        let _ = film.send((step, captured.image.clone()));
                    }
                },
            );
        }
    }
}
