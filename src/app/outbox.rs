//! How code that runs inside egui, or inside a view, sends messages.

use bevy::{ecs::world::CommandQueue, prelude::*};

use super::{
    document::{Edit, EditDocument, EndTrial, Gesture, NewDocument, TrialKind, TrySetup},
    lecture::{EditLecture, LectureEdit},
    requests::{ChooseFile, FileAction, FileRequest},
    schedule::Activity,
};
use crate::setup::Setup;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Gestures>();
}

/// Gives each gesture a number of its own.
#[derive(Resource, Default)]
pub struct Gestures(u64);

impl Gestures {
    pub fn begin(&mut self) -> Gesture {
        self.0 += 1;
        Gesture::Hand(self.0)
    }
}

pub struct Outbox {
    /// The document in view, which edits are for.
    pub document: Entity,
    gesture: Gesture,
    queue: CommandQueue,
}

impl Outbox {
    pub fn new(document: Entity, gesture: Gesture) -> Self {
        Self {
            document,
            gesture,
            queue: CommandQueue::default(),
        }
    }

    /// Sends a message, which takes effect in the next frame.
    pub fn send(&mut self, message: impl Message) {
        self.queue.push(|world: &mut World| {
            world.write_message(message);
            world.write_message(Activity::Busy);
        });
    }

    pub fn edit(&mut self, edit: Edit) {
        self.send(EditDocument {
            document: self.document,
            edit,
            gesture: self.gesture,
        });
    }

    pub fn edit_lecture(&mut self, edit: LectureEdit) {
        self.send(EditLecture(edit, self.gesture));
    }

    pub fn change_setup(&mut self, setup: impl Into<Setup>) {
        self.edit(Edit::Setup(Box::new(setup.into())));
    }

    /// Shows another set-up, and leaves the kept lesson as it is.
    pub fn try_setup(&mut self, kind: TrialKind, setup: impl Into<Setup>) {
        self.send(TrySetup {
            document: self.document,
            kind,
            setup: Box::new(setup.into()),
            gesture: self.gesture,
        });
    }

    pub fn keep_trial(&mut self) {
        self.send(EndTrial::Keep(self.gesture));
    }

    /// Starts a new document. `setup` is the `open` one's, with another problem in it.
    pub fn open_problem(&mut self, setup: impl Into<Setup>, open: &Setup) {
        self.send(FileRequest::OpenDocument(NewDocument::problem(
            setup.into(),
            open,
        )));
    }

    /// Asks where to save these bytes, under a name like `name`.
    pub fn save_as(&mut self, name: &'static str, bytes: impl Into<Vec<u8>>) {
        self.send(ChooseFile(FileAction::SaveBytes(name, bytes.into())));
    }

    pub fn post(mut self, commands: &mut Commands) {
        commands.append(&mut self.queue);
    }
}
