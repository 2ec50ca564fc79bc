//! The messages that change documents, and the systems that apply them.

use bevy::prelude::*;

use super::{
    component::Document,
    content::Edit,
    history::Gesture,
    open::{Front, NewDocument, OpenDocuments, open_document},
    tab::Tab,
};
use crate::app::{
    playback::Playback,
    preferences::{ChangeLook, Presentation},
    quiz::Quiz,
    schedule::Frame,
};

pub fn plugin(app: &mut App) {
    app.init_state::<Tab>();
    app.init_resource::<OpenDocuments>();
    app.add_message::<EditDocument>();
    app.add_message::<UndoCommand>();
    app.add_message::<ReplaceDocument>();
    app.add_message::<ShowTab>();
    app.add_message::<Improvised>();
    app.add_systems(
        PreUpdate,
        (follow_course, apply_edits, settle_improvised, undo_and_redo)
            .chain()
            .in_set(Frame::Edit),
    );
    app.add_systems(
        PreUpdate,
        (show_tab, replace_documents).chain().in_set(Frame::Switch),
    );
}

#[derive(Message, Clone, Debug)]
pub struct EditDocument {
    pub document: Entity,
    pub edit: Edit,
    pub gesture: Gesture,
}

/// For the tab in view. Before a document's first edit lies the document that it replaced.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub enum UndoCommand {
    Undo,
    Redo,
}

/// What becomes of the changes that were made to the document in view while presenting.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Improvised {
    PutBack,
    Keep,
}

/// Opens a document and shows its tab, without asking about unsaved work.
#[derive(Message, Clone, Debug)]
pub struct ReplaceDocument(pub NewDocument);

#[derive(Message, Clone, Copy, Debug)]
pub struct ShowTab(pub Tab);

type Documents<'w, 's> = Query<
    'w,
    's,
    (
        &'static mut Document,
        &'static mut Playback,
        &'static mut Quiz,
    ),
>;

/// Steps count within one search, so another set-up starts again from step 0.
fn change(documents: &mut Documents, entity: Entity, change: impl FnOnce(&mut Document)) {
    let Ok((mut document, mut playback, mut quiz)) = documents.get_mut(entity) else {
        return;
    };
    let before = document.setup().clone();
    change(&mut document);
    if *document.setup() != before {
        playback.seek(0);
        quiz.follow_new_search();
    }
}

fn apply_edits(
    mut commands: Commands,
    mut edits: MessageReader<EditDocument>,
    mut documents: Documents,
    mut open: ResMut<OpenDocuments>,
    presentation: Res<Presentation>,
) {
    for message in edits.read() {
        let Ok((_, playback, _)) = documents.get(message.document) else {
            continue;
        };
        let step = playback.wanted();
        change(&mut documents, message.document, |document| {
            let before = document.lesson().clone();
            let edit = message.edit.clone();
            let is_improvised = match edit {
                Edit::Note(..) | Edit::Title(_) | Edit::WriteUp(_) => false,
                Edit::Reply(..) => presentation.is_on || document.is_improvised(),
                _ => presentation.is_on,
            };
            if is_improvised {
                document.improvise(edit, message.gesture, step);
            } else {
                document.keep();
                document.edit(edit, message.gesture);
            }
            // As after any undo, a new edit ends what redo could have reached.
            let is_tabs_own = open.own(document.tab()) == message.document;
            if is_tabs_own && *document.lesson() != before && !document.can_redo() {
                for later in open.forget_later(document.tab()) {
                    commands.entity(later).despawn();
                }
            }
        });
    }
}

fn follow_course(
    mut changes: MessageReader<ChangeLook>,
    mut documents: Documents,
    open: Res<OpenDocuments>,
) {
    for &look in changes.read() {
        let ChangeLook::Course(course) = look else {
            continue;
        };
        for entity in open.all() {
            change(&mut documents, entity, |document| {
                document.follow_preference(course);
            });
        }
    }
}

fn settle_improvised(
    mut decisions: MessageReader<Improvised>,
    mut documents: Documents,
    open: Res<OpenDocuments>,
    tab: Res<State<Tab>>,
) {
    for decision in decisions.read() {
        let Ok((mut document, mut playback, mut quiz)) = documents.get_mut(open.in_tab(*tab.get()))
        else {
            continue;
        };
        if *decision == Improvised::Keep {
            document.keep();
        } else if let Some(step) = document.put_back() {
            playback.seek(step);
            quiz.follow_new_search();
        }
    }
}

fn undo_and_redo(
    mut undo_commands: MessageReader<UndoCommand>,
    mut documents: Documents,
    mut open: ResMut<OpenDocuments>,
    tab: Res<State<Tab>>,
) {
    let tab = *tab.get();
    for command in undo_commands.read() {
        change(&mut documents, open.in_tab(tab), |document| match command {
            UndoCommand::Undo if document.can_undo() => document.undo(),
            UndoCommand::Undo => open.open_earlier(tab),
            UndoCommand::Redo if document.can_redo() => document.redo(),
            UndoCommand::Redo => open.open_later(tab),
        });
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
