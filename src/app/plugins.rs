//! The parts of the app that need no renderer.

use bevy::prelude::*;

use super::{
    compare, copying, device, document, exercises, export, files, homework, in_view, lecture,
    marks, outbox, overlay, preferences, requests, scene, schedule, session, stepping, write_up,
};

pub fn plugin(app: &mut App) {
    app.add_plugins((
        schedule::plugin,
        scene::tween::plugin,
        scene::fonts::plugin,
        (device::plugin, preferences::plugin),
        (document::plugin, lecture::plugin),
        requests::plugin,
        overlay::plugin,
        outbox::plugin,
        in_view::plugin,
        stepping::plugin,
        (
            compare::plugin,
            exercises::plugin,
            write_up::plugin,
            homework::plugin,
            marks::plugin,
        ),
        copying::plugin,
        files::plugin,
        session::plugin,
        export::plugin,
    ));
}
