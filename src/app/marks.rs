//! Marking a class beside the window. The marks stay until another class is marked.

use bevy::prelude::*;

use super::schedule::{Activity, Frame};
use crate::{
    language::Error,
    platform::marking::{Class, Mark, Marking},
    problems::puzzle::Board,
    setup::USUAL_SEED,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Marks>();
    app.add_systems(Update, take_in_marks.in_set(Frame::Search));
}

#[derive(Resource, Default)]
pub struct Marks {
    /// The folder as it is typed, and what it was found to hold.
    pub folder: String,
    pub class: Option<Result<Class, Error>>,
    pub given: Vec<Mark>,
    /// How many submissions the marks are of, once all have come.
    pub expected: usize,
    marking: Option<Marking>,
}

impl Marks {
    /// Explorer's "Copy as path" puts quotes round a path.
    pub fn choose(&mut self, folder: String) {
        let path = folder.trim().trim_matches('"');
        self.class = (!path.is_empty()).then(|| Class::read(path.as_ref()));
        self.folder = folder;
    }

    pub fn start(&mut self, class: Class, goal: Board) {
        self.given.clear();
        self.expected = class.submissions.len();
        self.marking = Some(Marking::start(class, goal, USUAL_SEED));
    }

    pub fn stop(&mut self) {
        self.marking = None;
    }

    pub fn is_running(&self) -> bool {
        self.marking.is_some()
    }
}

fn take_in_marks(mut marks: ResMut<Marks>, mut activity: MessageWriter<Activity>) {
    let Marks {
        marking: Some(marking),
        given,
        ..
    } = &mut *marks
    else {
        return;
    };
    if marking.poll(given) {
        activity.write(Activity::Waiting);
    } else {
        marks.stop();
        activity.write(Activity::Busy);
    }
}
