//! Hands a link or a figure to the system's clipboard, and passes on its answer.

use bevy::prelude::*;
use bevy_egui::EguiClipboard;

use crate::{
    app::{
        copying::{Clip, Copied},
        schedule::{Activity, Frame},
    },
    platform::Clipboard,
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, copy.in_set(Frame::Save));
}

fn copy(
    mut commands: Commands,
    mut requests: MessageReader<Clip>,
    mut of_egui: ResMut<EguiClipboard>,
    mut clipboard: Local<Clipboard>,
    mut pending: Local<Option<Clip>>,
) {
    if let Some(clip) = requests.read().last() {
        match clip {
            Clip::Link(link) => clipboard.copy_text(link, &mut of_egui),
            Clip::Figure(pixels) => clipboard.copy_image(pixels),
        }
        *pending = Some(clip.clone());
    }

    if let Some(is_done) = clipboard.answer()
        && let Some(clip) = pending.take()
    {
        commands.write_message(Copied { clip, is_done });
        commands.write_message(Activity::Busy);
    } else if pending.is_some() {
        commands.write_message(Activity::Waiting);
    }
}
