//! The messages that change the lecture, and the systems that apply them.

use bevy::{ecs::system::RunSystemOnce, prelude::*};

use super::{
    component::{LectureDocument, Wanted},
    edit::LectureEdit,
};
use crate::{
    app::{
        document::{Document, Edit, EditDocument, EndTrial, Front, Gesture, OpenDocuments, Tab},
        playback::Playback,
        schedule::Frame,
    },
    language::Bilingual,
    lesson::{Lecture, Part},
};

pub fn plugin(app: &mut App) {
    app.add_message::<EditLecture>();
    app.add_message::<LectureCommand>();
    app.add_systems(
        PreUpdate,
        (take_edited_part, apply_edits)
            .chain()
            .in_set(Frame::EditLecture),
    );
    app.add_systems(
        PreUpdate,
        (apply_commands, show_wanted_part)
            .chain()
            .in_set(Frame::ShowPart),
    );
}

#[derive(Message, Clone, Debug)]
pub struct EditLecture(pub LectureEdit, pub Gesture);

/// None of these asks about unsaved work.
#[derive(Message, Clone, Debug, PartialEq)]
pub enum LectureCommand {
    /// The part at this place, at this step.
    Show(usize, usize),
    /// The current part, where it was left.
    Resume,
    Undo,
    Redo,
    Open(Box<LectureDocument>),
    Close,
}

fn take_edited_part(
    mut edits: MessageReader<EditDocument>,
    mut decisions: MessageReader<EndTrial>,
    mut lecture: Single<&mut LectureDocument>,
    documents: Query<&Document, Changed<Document>>,
) {
    let mut gesture = None;
    for message in edits.read() {
        if !matches!(message.edit, Edit::Reply(..)) {
            gesture = Some(message.gesture);
        }
    }
    for decision in decisions.read() {
        if let EndTrial::Keep(keeping) = *decision {
            gesture = Some(keeping);
        }
    }
    if let Some(entity) = lecture.document
        && let Ok(document) = documents.get(entity)
        && lecture.part().lesson() != Some(document.kept_lesson())
    {
        lecture.take_lesson(document.kept_lesson().clone(), gesture);
    }
}

fn apply_edits(
    mut commands: Commands,
    mut edits: MessageReader<EditLecture>,
    mut lecture: Option<Single<&mut LectureDocument>>,
) {
    for EditLecture(edit, gesture) in edits.read().cloned() {
        if let Some(lecture) = &mut lecture {
            if !edit.adds_part() || lecture.lecture().parts.len() < Lecture::MOST_PARTS {
                lecture.edit(edit, gesture);
            }
        } else if let LectureEdit::Add(part) = edit {
            let lecture = Lecture {
                title: Bilingual::default(),
                parts: vec![part],
            };
            let mut new = LectureDocument::new(lecture, None);
            new.mark_unsaved();
            commands.queue(|world: &mut World| open_lecture(world, new));
        }
    }
}

fn apply_commands(
    mut commands: Commands,
    mut requests: MessageReader<LectureCommand>,
    mut lecture: Option<Single<&mut LectureDocument>>,
) {
    for request in requests.read().cloned() {
        match (request, &mut lecture) {
            (LectureCommand::Open(new), _) => {
                commands.queue(|world: &mut World| open_lecture(world, *new));
            }
            (LectureCommand::Close, _) => commands.queue(close_lecture),
            (LectureCommand::Show(place, step), Some(lecture)) => lecture.go_to(place, step),
            (LectureCommand::Resume, Some(lecture)) => lecture.wanted = Some(Wanted::WhereItWas),
            (LectureCommand::Undo, Some(lecture)) => lecture.undo(),
            (LectureCommand::Redo, Some(lecture)) => lecture.redo(),
            (_, None) => {}
        }
    }
}

/// Opens a lecture in place of the one that is open.
pub fn open_lecture(world: &mut World, lecture: LectureDocument) {
    close_lecture(world);
    world.spawn(lecture);
    _ = world.run_system_once(show_wanted_part);
}

fn close_lecture(world: &mut World) {
    let mut lectures = world.query::<(Entity, &LectureDocument)>();
    let Ok((entity, lecture)) = lectures.single(world) else {
        return;
    };
    if let Some(document) = lecture.document {
        world.despawn(document);
    }
    world.despawn(entity);
    world.resource_mut::<OpenDocuments>().front = Front::Tab;
}

fn show_wanted_part(
    mut commands: Commands,
    mut lecture: Single<&mut LectureDocument>,
    mut documents: Query<(&mut Document, &Playback)>,
    mut open: ResMut<OpenDocuments>,
    mut next_tab: ResMut<NextState<Tab>>,
) {
    let Some(wanted) = lecture.wanted else {
        return;
    };
    lecture.wanted = None;
    let old = lecture.document.take();
    let mut speed = Playback::default().speed();
    let mut reused = None;
    if let Some(entity) = old
        && let Ok((mut document, playback)) = documents.get_mut(entity)
    {
        speed = playback.speed();
        if wanted == Wanted::WhereItWas
            && let Some(lesson) = lecture.part().lesson()
            && lesson.setup.has_same_search(&document.kept_lesson().setup)
        {
            // Its search need not be run again.
            if lesson != document.kept_lesson() {
                document.follow_part(lesson);
            }
            reused = old;
        } else {
            commands.entity(entity).despawn();
        }
    }

    let Part::Lesson(lesson) = lecture.part() else {
        open.front = Front::Slide;
        return;
    };
    let step = match wanted {
        Wanted::AtStep(step) => step,
        Wanted::WhereItWas => 0,
    };
    let tab = Tab::of(&lesson.setup);
    let entity = reused.unwrap_or_else(|| {
        let document = Document::new((**lesson).clone(), None);
        commands.spawn((document, Playback::at(step, speed))).id()
    });
    lecture.document = Some(entity);
    open.front = Front::Part(tab, entity);
    next_tab.as_mut().set_if_neq(tab);
}
