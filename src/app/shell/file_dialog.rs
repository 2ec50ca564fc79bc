//! Shows the system's file dialog when one is asked for, and passes on its answer.

use bevy::{ecs::system::NonSendMarker, prelude::*};

use crate::{
    app::{
        overlay::{Overlay, Overlays},
        requests::{ChooseFile, FileAction, FileRequest},
        schedule::{Activity, Frame},
    },
    language::{Bilingual, t},
    platform::{Answer, Dialog},
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, run_dialog.in_set(Frame::Save));
}

fn run_dialog(
    mut commands: Commands,
    mut requests: MessageReader<ChooseFile>,
    window: Single<Entity, With<Window>>,
    mut overlays: ResMut<Overlays>,
    _on_main_thread: NonSendMarker,
    mut open: Local<Option<(FileAction, Dialog)>>,
) {
    for ChooseFile(action) in requests.read() {
        if open.is_none() {
            *open = Some((action.clone(), Dialog::show(*window, action.wanted())));
        } else {
            overlays.notices = vec![Bilingual::new(|l| t!(l, "dialog-open"))];
            commands.write_message(Activity::Busy);
        }
    }
    let Some((action, mut dialog)) = open.take() else {
        return;
    };
    let Some(answer) = dialog.answer() else {
        *open = Some((action, dialog));
        commands.write_message(Activity::Waiting);
        return;
    };
    match answer {
        Answer::Chosen(path) => _ = commands.write_message(FileRequest::Chosen(action, path)),
        Answer::Failed(error) => _ = commands.write_message(Overlay::Error(error)),
        Answer::Cancelled => {}
    }
    commands.write_message(Activity::Busy);
}
