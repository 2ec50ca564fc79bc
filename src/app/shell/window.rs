//! The window itself: its size, full screen, and drawing only while something changes.

use std::time::Duration;

use bevy::{
    ecs::entity::Entities,
    prelude::*,
    time::common_conditions::on_real_timer,
    window::{MonitorSelection, RequestRedraw, WindowMode, WindowResolution},
    winit::{UpdateMode, WinitSettings},
};

use crate::app::{Frame, lab::Lab, scene::tween::Motion, session::Keeper};

/// New text takes a few frames to appear, and the first frames of a window are not shown at all.
const FRAMES_TO_SETTLE: u32 = 3;
const FRAMES_TO_OPEN: u32 = 12;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(WinitSettings::desktop_app());
    app.add_systems(Update, follow_presenting.in_set(Frame::Settle))
        .add_systems(PostUpdate, keep_drawing);
    app.add_systems(
        Last,
        log_entities.run_if(on_real_timer(Duration::from_secs(1))),
    );
}

/// A size from the command line is in pixels; the one remembered follows the screen's scaling.
pub fn describe(exact_size: Option<[u32; 2]>, usual_size: [u32; 2]) -> Window {
    let resolution = match exact_size {
        Some([width, height]) => {
            WindowResolution::new(width, height).with_scale_factor_override(1.0)
        }
        None => WindowResolution::new(usual_size[0], usual_size[1]),
    };
    Window {
        title: "Searchlab".into(),
        name: Some("searchlab".into()),
        resolution,
        ..default()
    }
}

fn follow_presenting(
    lab: Res<Lab>,
    mut window: Single<&mut Window>,
    mut was_presenting: Local<bool>,
) {
    if std::mem::replace(&mut *was_presenting, lab.is_presenting) != lab.is_presenting {
        window.mode = if lab.is_presenting {
            WindowMode::BorderlessFullscreen(MonitorSelection::Current)
        } else {
            WindowMode::Windowed
        };
    }
}

fn keep_drawing(
    (lab, motion, keeper): (Res<Lab>, Res<Motion>, Res<Keeper>),
    mut settings: ResMut<WinitSettings>,
    mut redraw: MessageWriter<RequestRedraw>,
    mut frames_left: Local<Option<u32>>,
) {
    let frames_left = frames_left.get_or_insert(FRAMES_TO_OPEN);
    let is_working =
        lab.is_busy && lab.dialog.is_none() || lab.export.is_some() || !lab.requests.is_empty();
    if is_working || motion.is_moving || lab.desk().playback.is_playing {
        *frames_left = FRAMES_TO_SETTLE.max(*frames_left);
    }
    if *frames_left > 0 {
        *frames_left -= 1;
        redraw.write(RequestRedraw);
    }
    let is_waiting = keeper.is_behind || lab.dialog.is_some();
    let mode = UpdateMode::reactive_low_power(if is_waiting {
        Duration::from_millis(250)
    } else {
        Duration::from_mins(1)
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
