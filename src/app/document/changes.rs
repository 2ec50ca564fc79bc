//! The messages that change documents, and the systems that apply them.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    component::Document,
    content::Edit,
    documents::Documents,
    history::{CourseChoice, Gesture},
    open::{Front, NewDocument, OpenDocuments, open_document},
    tab::Tab,
};
use crate::{
    app::{
        preferences::{Preferences, Presentation},
        schedule::Frame,
    },
    search::course::Course,
};

pub fn plugin(app: &mut App) {
    app.init_state::<Tab>();
    app.init_resource::<OpenDocuments>();
    app.add_message::<EditDocument>();
    app.add_message::<PreferCourse>();
    app.add_message::<UndoCommand>();
    app.add_message::<ReplaceDocument>();
    app.add_message::<ShowTab>();
    app.add_systems(
        PreUpdate,
        (prefer_course, apply_edits, undo_and_redo)
            .chain()
            .in_set(Frame::Edit),
    );
    app.add_systems(
        PreUpdate,
        (show_tab, replace_documents).chain().in_set(Frame::Switch),
    );
}

/// Changes the course of every tab whose lesson fixes none.
#[derive(Message, Clone, Copy, Debug)]
pub struct PreferCourse {
    pub course: Option<Course>,
    /// The document in which it was chosen. That one takes its rules even if someone wrote it.
    pub chosen_in: Option<Entity>,
}

#[derive(Message, Clone, Debug)]
pub struct EditDocument {
    pub document: Entity,
    pub edit: Edit,
    pub gesture: Gesture,
}

/// Undoes or redoes in the tab in view. Before a document's first edit lies the document that it
/// replaced.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub enum UndoCommand {
    Undo,
    Redo,
}

/// Opens a document and shows its tab, without asking about unsaved work.
#[derive(Message, Clone, Debug)]
pub struct ReplaceDocument(pub NewDocument);

#[derive(Message, Clone, Copy, Debug)]
pub struct ShowTab(pub Tab);

fn apply_edits(
    mut commands: Commands,
    mut edits: MessageReader<EditDocument>,
    mut documents: Documents,
    mut open: ResMut<OpenDocuments>,
    presentation: Res<Presentation>,
) {
    for message in edits.read().cloned() {
        documents.change(message.document, |document, here| {
            let before = document.kept_lesson().clone();
            if presentation.is_on && !message.edit.is_writing() {
                document.begin_trial(here);
            }
            document.edit(message.edit, message.gesture);

            // As after any undo, a new edit ends what redo could have reached.
            let is_tabs_own = open.own(document.tab()) == message.document;
            if is_tabs_own && *document.kept_lesson() != before && !document.can_redo() {
                for later in open.forget_later(document.tab()) {
                    commands.entity(later).despawn();
                }
            }
        });
    }
}

/// The tabs' documents, and the preferred course that they follow.
#[derive(SystemParam)]
struct Tabs<'w, 's> {
    documents: Documents<'w, 's>,
    open: ResMut<'w, OpenDocuments>,
    preferences: ResMut<'w, Preferences>,
}

impl Tabs<'_, '_> {
    /// Makes `course` the preferred one, and has every tab follow it but the one that has already.
    fn spread_course(&mut self, course: Option<Course>, done: Option<Entity>) {
        let choice = CourseChoice {
            from: self.preferences.course,
            to: course,
        };
        self.preferences.course = course;
        for entity in self.open.all() {
            if Some(entity) != done && choice.from != choice.to {
                self.documents
                    .change(entity, |document, _| document.follow(choice));
            }
        }
    }
}

fn prefer_course(mut requests: MessageReader<PreferCourse>, mut tabs: Tabs) {
    for &PreferCourse { course, chosen_in } in requests.read() {
        let choice = CourseChoice {
            from: tabs.preferences.course,
            to: course,
        };
        if let Some(entity) = chosen_in {
            tabs.documents.change(entity, |document, _| {
                document.edit(Edit::Follow(course), Gesture::Course(choice));
            });
        }
        tabs.spread_course(course, chosen_in);
    }
}

fn undo_and_redo(mut requests: MessageReader<UndoCommand>, mut tabs: Tabs, tab: Res<State<Tab>>) {
    let tab = *tab.get();
    for &command in requests.read() {
        let entity = tabs.open.in_tab(tab);
        let mut choice = None;
        tabs.documents.change(entity, |document, _| {
            choice = course_choice(document, command);
            match command {
                UndoCommand::Undo if document.can_undo() => document.undo(),
                UndoCommand::Undo => tabs.open.open_earlier(tab),
                UndoCommand::Redo if document.can_redo() => document.redo(),
                UndoCommand::Redo => tabs.open.open_later(tab),
            }
        });
        if let Some(choice) = choice {
            tabs.spread_course(choice.to, Some(entity));
        }
    }
}

/// How the command changes the course, if its step is a choice of one.
fn course_choice(document: &Document, command: UndoCommand) -> Option<CourseChoice> {
    match (command, document.to_undo(), document.to_redo()) {
        (UndoCommand::Undo, Some(Gesture::Course(choice)), _) => Some(choice.reversed()),
        (UndoCommand::Redo, _, Some(Gesture::Course(choice))) => Some(choice),
        _ => None,
    }
}

fn show_tab(
    mut requests: MessageReader<ShowTab>,
    mut next_tab: ResMut<NextState<Tab>>,
    mut open: ResMut<OpenDocuments>,
) {
    for &ShowTab(tab) in requests.read() {
        open.front = Front::Tab;
        next_tab.as_mut().set_if_neq(tab);
    }
}

fn replace_documents(
    mut commands: Commands,
    mut requests: MessageReader<ReplaceDocument>,
    mut next_tab: ResMut<NextState<Tab>>,
) {
    for ReplaceDocument(new) in requests.read().cloned() {
        next_tab.as_mut().set_if_neq(new.tab());
        commands.queue(move |world: &mut World| {
            open_document(world, new);
        });
    }
}
