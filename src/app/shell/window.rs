//! The window itself: its title, closing it, and drawing only while something changes.

use std::time::Duration;

use bevy::{
    ecs::entity::Entities,
    prelude::*,
    time::common_conditions::on_real_timer,
    window::{
        RequestRedraw, WindowCloseRequested, WindowResized, WindowResolution,
        WindowScaleFactorChanged,
    },
    winit::{UpdateMode, WinitSettings},
};

use super::engine::USUAL_SIZE;
use crate::{
    app::{
        document::{Document, Front, OpenDocuments},
        export::{ExportEnded, Exporting},
        in_view::InView,
        lecture::LectureDocument,
        overlay::Overlays,
        playback::Playback,
        preferences::Preferences,
        requests::RequestQuit,
        schedule::{Activity, Frame},
    },
    language::{numbers::count, t},
};

const NAME: &str = "Searchlab";
/// New text takes a few frames to appear, and the first frames of a window are not shown at all.
const FRAMES_TO_SETTLE: u32 = 3;
const FRAMES_TO_OPEN: u32 = 12;
const PAUSE_WHILE_WAITING: Duration = Duration::from_millis(250);
const PAUSE_WHILE_STILL: Duration = Duration::from_mins(1);

pub fn plugin(app: &mut App) {
    app.insert_resource(WinitSettings::desktop_app());
    let quit = request_quit.run_if(on_message::<WindowCloseRequested>);
    app.add_systems(PreUpdate, (quit, report_exports).in_set(Frame::Prepare));
    app.add_systems(Update, update_title.in_set(Frame::Draw));
    app.add_systems(PostUpdate, keep_drawing);
    app.add_systems(
        Last,
        log_entities.run_if(on_real_timer(Duration::from_secs(1))),
    );
}

/// A size from the command line is in pixels. Any other follows the screen's scaling.
pub fn describe(exact_size: Option<[u32; 2]>) -> Window {
    let [width, height] = exact_size.unwrap_or(USUAL_SIZE);
    let mut resolution = WindowResolution::new(width, height);
    if exact_size.is_some() {
        resolution.set_scale_factor_override(Some(1.0));
    }
    Window {
        title: NAME.into(),
        name: Some(NAME.to_lowercase()),
        resolution,
        ..default()
    }
}

/// The title names the file, marks unsaved work, and is the one place that an export cannot record.
fn update_title(
    mut window: Single<&mut Window>,
    document: Single<(&Document, &Playback, &InView)>,
    lecture: Option<Single<&LectureDocument>>,
    open: Res<OpenDocuments>,
    exporting: Option<Res<Exporting>>,
    preferences: Res<Preferences>,
) {
    let (document, playback, in_view) = *document;
    let (file, has_unsaved_work) = match &lecture {
        Some(lecture) if open.front != Front::Tab => (lecture.file(), lecture.has_unsaved_work()),
        _ => (document.file(), document.has_unsaved_work()),
    };
    let mut title = NAME.to_owned();
    if exporting.is_some() {
        let step = count(playback.step(&in_view.watch.replay().timeline()));
        title = t!(preferences.language(), "title-exporting", step = step);
    } else if let Some(name) = file.and_then(|file| file.path.file_name()) {
        let mark = if has_unsaved_work { "*" } else { "" };
        title = format!("{mark}{} — {NAME}", name.display());
    }
    if window.title != title {
        window.title = title;
    }
}

fn request_quit(mut quit: MessageWriter<RequestQuit>) {
    quit.write(RequestQuit);
}

fn report_exports(mut ended: MessageReader<ExportEnded>, mut overlays: ResMut<Overlays>) {
    for ExportEnded(result) in ended.read() {
        match result {
            Ok(path) => overlays.report_saving(path, Ok(())),
            Err(error) => overlays.show_error(error.clone()),
        }
    }
}

fn keep_drawing(
    mut activity: MessageReader<Activity>,
    mut resized: MessageReader<WindowResized>,
    mut rescaled: MessageReader<WindowScaleFactorChanged>,
    exporting: Option<Res<Exporting>>,
    mut settings: ResMut<WinitSettings>,
    mut redraw: MessageWriter<RequestRedraw>,
    mut frames_left: Local<Option<u32>>,
) {
    let activities: Vec<Activity> = activity.read().copied().collect();
    let frames_left = frames_left.get_or_insert(FRAMES_TO_OPEN);
    // The first frame at a new size still has the layout of the old.
    let has_new_size = resized.read().count() + rescaled.read().count() > 0;
    if activities.contains(&Activity::Busy) || exporting.is_some() || has_new_size {
        *frames_left = FRAMES_TO_SETTLE.max(*frames_left);
    }
    if *frames_left > 0 {
        *frames_left -= 1;
        redraw.write(RequestRedraw);
    }

    let is_waiting = activities.contains(&Activity::Waiting);
    let mode = UpdateMode::reactive_low_power(if is_waiting {
        PAUSE_WHILE_WAITING
    } else {
        PAUSE_WHILE_STILL
    });
    if settings.focused_mode != mode {
        settings.focused_mode = mode;
        settings.unfocused_mode = mode;
    }
}

/// `RUST_LOG=searchlab=debug` shows this, for finding leaks.
fn log_entities(entities: &Entities) {
    debug!("entities: {}", entities.count_spawned());
}
