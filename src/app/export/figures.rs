//! Saving or copying the picture alone, as a figure.

use std::path::PathBuf;

use bevy::prelude::*;

use crate::{
    app::{
        copying::Clip,
        jobs::Computed,
        overlay::Overlays,
        requests::FigureRequest,
        schedule::{Activity, Frame},
    },
    picture::figure::Format,
    platform::storage,
    work::{Pixels, Work},
};

pub fn plugin(app: &mut App) {
    app.add_message::<FigureDrawn>();

    app.add_systems(Update, deliver.in_set(Frame::Save));
}

/// The panels' answer to a [`FigureRequest`].
#[derive(Message)]
pub struct FigureDrawn {
    pub request: FigureRequest,
    pub svg: String,
}

/// The figures that are being turned into pixels.
#[derive(Default)]
struct Jobs {
    to_save: Vec<(PathBuf, Computed<Vec<u8>>)>,
    to_copy: Computed<Pixels>,
}

fn deliver(
    mut commands: Commands,
    mut figures: MessageReader<FigureDrawn>,
    mut overlays: ResMut<Overlays>,
    mut jobs: Local<Jobs>,
) {
    for FigureDrawn { request, svg } in figures.read() {
        match request {
            FigureRequest::Save(Format::Svg, path) => {
                overlays.report_saving(path, storage::write(path, svg.as_bytes()));
            }
            FigureRequest::Save(Format::Png, path) => {
                let mut png = Computed::default();
                png.request(Work::SvgToPng(svg.clone()));
                jobs.to_save.push((path.clone(), png));
            }
            FigureRequest::Copy => jobs.to_copy.request(Work::SvgToPixels(svg.clone())),
        }
        commands.write_message(Activity::Busy);
    }
    if !jobs.to_save.is_empty() || jobs.to_copy.work().is_some() {
        commands.write_message(Activity::Busy);
    }

    jobs.to_save.retain_mut(|(path, png)| {
        let Some(result) = png.finish() else {
            return true;
        };
        overlays.report_saving(path, result.and_then(|bytes| storage::write(path, &bytes)));
        false
    });
    match jobs.to_copy.finish() {
        Some(Ok(pixels)) => _ = commands.write_message(Clip::Figure(pixels)),
        Some(Err(error)) => overlays.show_error(error),
        None => {}
    }
}
