//! An export goes through its steps one by one: it lets the picture come to rest, has it captured,
//! and has it encoded. Meanwhile the panels take no input, so nothing else gets in.

use std::{ops::RangeInclusive, path::PathBuf};

use bevy::prelude::*;

use super::encoder::Encoder;
use crate::{
    app::{
        in_view::InView,
        playback::Playback,
        requests::{CancelExport, Export},
        schedule::{Activity, Frame},
    },
    language::{Error, t},
    work::Pixels,
};

const MOST_STEPS: usize = 500;
/// Text and panel sizes take a few frames to settle.
const STILL_FRAMES: u32 = 4;

pub fn plugin(app: &mut App) {
    app.add_message::<Capture>();
    app.add_message::<Captured>();
    app.add_message::<ExportEnded>();
    app.add_systems(Update, (begin, advance).chain().in_set(Frame::Save));
}

/// Asks the renderer for the picture.
#[derive(Message)]
pub struct Capture;

#[derive(Message)]
pub struct Captured(pub Result<Pixels, Error>);

/// An export has ended, with the file that it saved. One that is cancelled sends none.
#[derive(Message, Clone)]
pub struct ExportEnded(pub Result<PathBuf, Error>);

enum Phase {
    /// For how many frames nothing has changed.
    Settling(u32),
    Capturing,
    Encoding,
}

/// The export that is under way.
#[derive(Resource)]
pub struct Exporting {
    document: Entity,
    /// The step to go back to afterwards.
    step_before: usize,
    /// Those still to save. Until the search has ended, they may lie beyond its last.
    steps: RangeInclusive<usize>,
    encoder: Encoder,
    phase: Phase,
}

fn begin(
    mut commands: Commands,
    mut requests: MessageReader<Export>,
    document: Single<(Entity, &mut Playback), With<InView>>,
) {
    let Some(export) = requests.read().last() else {
        return;
    };
    let encoder = match Encoder::new(export) {
        Ok(encoder) => encoder,
        Err(error) => {
            commands.write_message(ExportEnded(Err(error)));
            return;
        }
    };
    let (document, mut playback) = document.into_inner();
    let step_before = playback.wanted();
    let steps = match export {
        Export::Picture(_) => step_before..=step_before,
        Export::Steps(_, steps) => steps.clone(),
    };
    playback.seek(*steps.start());
    commands.insert_resource(Exporting {
        document,
        step_before,
        steps,
        encoder,
        phase: Phase::Settling(0),
    });
}

fn advance(
    mut commands: Commands,
    exporting: Option<ResMut<Exporting>>,
    document: Single<(Entity, &InView, &mut Playback)>,
    mut activity: MessageReader<Activity>,
    mut pictures: MessageReader<Captured>,
    mut cancellations: MessageReader<CancelExport>,
) {
    let is_busy = activity
        .read()
        .filter(|&&activity| activity == Activity::Busy)
        .count()
        > 0;
    let is_cancelled = cancellations.read().count() > 0;
    let captured = pictures.read().last();
    let Some(mut exporting) = exporting else {
        return;
    };
    let (entity, in_view, mut playback) = document.into_inner();

    let result = if is_cancelled {
        None
    } else if entity != exporting.document {
        Some(Err(Error::new(|l| t!(l, "export-interrupted"))))
    } else {
        let progress = match exporting.phase {
            Phase::Settling(_) if is_busy => {
                exporting.phase = Phase::Settling(0);
                Ok(false)
            }
            Phase::Settling(_) => {
                exporting.settle(in_view.watch.replay().timeline().last, &mut commands)
            }
            Phase::Capturing => exporting.receive(captured),
            Phase::Encoding => exporting.encode(&mut playback),
        };
        match progress {
            Ok(false) => return,
            Ok(true) => Some(Ok(exporting.encoder.saved_file())),
            Err(error) => Some(Err(error)),
        }
    };

    if entity == exporting.document {
        playback.seek(exporting.step_before);
    }
    if let Some(result) = result {
        commands.write_message(ExportEnded(result));
    }
    commands.write_message(Activity::Busy);
    commands.remove_resource::<Exporting>();
}

/// Each phase returns whether the whole export is done.
impl Exporting {
    fn settle(&mut self, last: usize, commands: &mut Commands) -> Result<bool, Error> {
        if let Phase::Settling(still_frames) = &mut self.phase
            && *still_frames < STILL_FRAMES
        {
            *still_frames += 1;
            return Ok(false);
        }
        self.steps = last.min(*self.steps.start())..=last.min(*self.steps.end());
        let count = self.steps.clone().count();
        if count > MOST_STEPS {
            return Err(Error::new(|l| {
                t!(l, "too-many-frames", count = count, limit = MOST_STEPS)
            }));
        }
        commands.write_message(Capture);
        self.phase = Phase::Capturing;
        Ok(false)
    }

    fn receive(&mut self, captured: Option<&Captured>) -> Result<bool, Error> {
        if let Some(Captured(pixels)) = captured {
            self.encoder.add(pixels.clone()?);
            self.phase = Phase::Encoding;
        }
        Ok(false)
    }

    fn encode(&mut self, playback: &mut Playback) -> Result<bool, Error> {
        let step = *self.steps.start();
        if !self.encoder.poll(step)? {
            return Ok(false);
        }
        if step >= *self.steps.end() {
            self.encoder.finish()?;
            return Ok(true);
        }
        self.steps = step + 1..=*self.steps.end();
        playback.seek(step + 1);
        self.phase = Phase::Settling(0);
        Ok(false)
    }
}
