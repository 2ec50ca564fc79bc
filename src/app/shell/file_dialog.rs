//! Shows the system's file dialog when one is asked for, and passes on its answer.

use bevy::prelude::*;

use crate::{
    app::{
        overlay::Overlay,
        requests::{ChooseFile, FileAction, FileRequest},
        schedule::{Activity, Frame},
    },
    platform::dialog::{Answer, Dialog},
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, run_dialog.in_set(Frame::Save));
}

fn run_dialog(
    mut commands: Commands,
    mut requests: MessageReader<ChooseFile>,
    mut open: Local<Option<(FileAction, Dialog)>>,
) {
    for ChooseFile(action) in requests.read() {
        if open.is_none() {
            *open = Some((action.clone(), Dialog::show(action.suggested_name())));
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
