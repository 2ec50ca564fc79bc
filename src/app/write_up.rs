//! What the student has typed for the reports. It is theirs, whatever lesson is open.

use bevy::prelude::*;

use super::{document::Document, overlay::Overlays, schedule::Frame};
use crate::{language::t, lesson::WriteUp};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<OwnWriteUp>();
    app.add_message::<EditWriteUp>();
    app.add_systems(PreUpdate, apply_edits.in_set(Frame::Edit));
    app.add_systems(Update, take_from_lessons.in_set(Frame::Search));
}

/// The user's own text for the reports. It is kept in the session.
#[derive(Resource, Default)]
pub struct OwnWriteUp(pub WriteUp);

/// Replaces the whole write-up.
#[derive(Message, Clone, Debug)]
pub struct EditWriteUp(pub Box<WriteUp>);

fn apply_edits(mut edits: MessageReader<EditWriteUp>, mut own: ResMut<OwnWriteUp>) {
    if let Some(EditWriteUp(write_up)) = edits.read().last() {
        own.0.clone_from(write_up);
    }
}

/// A lesson file can carry a write-up. It never replaces one that is here: the dialog offers it.
fn take_from_lessons(
    opened: Query<&Document, Added<Document>>,
    mut own: ResMut<OwnWriteUp>,
    mut overlays: ResMut<Overlays>,
) {
    for document in opened {
        let carried = &document.kept_lesson().write_up;
        if own.0.is_empty() && !carried.is_empty() {
            own.0.clone_from(carried);
            overlays.notify(|l| t!(l, "report-text-opened"));
        }
    }
}
