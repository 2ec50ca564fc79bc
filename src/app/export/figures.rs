//! Saving or copying the picture alone, as a figure.

use std::path::PathBuf;

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    app::{
        computed::Computed,
        copying::Clip,
        document::Document,
        in_view::InView,
        overlay::Overlays,
        playback::Playback,
        preferences::{Preferences, Presentation},
        quiz::Quiz,
        requests::FigureRequest,
        schedule::{Activity, Frame},
    },
    language::Error,
    picture::{
        Style,
        figure::{self, FigureFormat},
        graph::Editing,
    },
    platform::storage,
    replay::{Gaze, Sight},
    work::{Pixels, Work},
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, deliver.in_set(Frame::Save));
}

/// What a figure is drawn from.
#[derive(SystemParam)]
struct Subject<'w, 's> {
    document: Single<
        'w,
        's,
        (
            &'static Document,
            &'static mut InView,
            &'static Playback,
            &'static Quiz,
        ),
    >,
    preferences: Res<'w, Preferences>,
    presentation: Res<'w, Presentation>,
}

impl Subject<'_, '_> {
    /// The replay as it is being looked at, but laid out for a class whatever the window's shape.
    fn draw(&mut self, request: &FigureRequest) -> Result<String, Error> {
        let (document, in_view, playback, quiz) = &mut *self.document;
        let watch = &mut in_view.watch;
        let step = playback.step(&watch.replay().timeline());
        let mut style = Style::for_class(self.preferences.language(), self.preferences.theme());
        style.course = document.lesson().course.or(self.preferences.course);
        style.show_tree(
            self.presentation.shows_tree(document.setup()),
            document.setup(),
        );
        style.quizzing = quiz.quizzing(step);
        let gaze = Gaze {
            zoom: watch.lens.zoom,
            pointed: None,
            editing: Editing::default(),
            ..watch.gaze.clone()
        };
        let sight = Sight {
            gaze,
            is_practice: quiz.is_practice(),
            ..Sight::at(step, style)
        };
        if let FigureRequest::SaveWholeTree(..) = request {
            return Ok(figure::alone_to_svg(
                watch.replay_mut().draw_whole_tree(&sight)?,
                &style,
            ));
        }
        let pictures = watch
            .replay_mut()
            .draw(&sight, figure::room(figure::USUAL_SIZE));
        Ok(figure::to_svg(&pictures, &style, figure::USUAL_SIZE))
    }
}

/// The figures that are being turned into pixels.
#[derive(Default)]
struct Jobs {
    to_save: Vec<(PathBuf, Computed<Vec<u8>>)>,
    to_copy: Computed<Pixels>,
}

fn deliver(
    mut commands: Commands,
    mut requests: MessageReader<FigureRequest>,
    mut subject: Subject,
    mut overlays: ResMut<Overlays>,
    mut jobs: Local<Jobs>,
) {
    for request in requests.read() {
        let svg = match subject.draw(request) {
            Ok(svg) => svg,
            Err(error) => {
                overlays.show_error(error);
                continue;
            }
        };
        match request {
            FigureRequest::Save(FigureFormat::Svg, path)
            | FigureRequest::SaveWholeTree(FigureFormat::Svg, path) => {
                overlays.report_saving(path, storage::write(path, svg.as_bytes()));
            }
            FigureRequest::Save(FigureFormat::Png, path)
            | FigureRequest::SaveWholeTree(FigureFormat::Png, path) => {
                let mut png = Computed::default();
                png.request(Work::SvgToPng(svg));
                jobs.to_save.push((path.clone(), png));
            }
            FigureRequest::Copy => jobs.to_copy.request(Work::SvgToPixels(svg)),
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
