//! The one way in which a system changes a document, so that its step and its quiz keep up.

use bevy::{
    ecs::system::{SystemParam, lifetimeless::Write},
    prelude::*,
};

use super::{component::Document, trial::Bookmark};
use crate::app::{playback::Playback, quiz::Quiz};

#[derive(SystemParam)]
pub struct Documents<'w, 's> {
    query: Query<'w, 's, (Write<Document>, Write<Playback>, Write<Quiz>)>,
}

impl Documents<'_, '_> {
    /// `change` is also told where the user is, in case it begins a trial.
    pub fn change(&mut self, entity: Entity, change: impl FnOnce(&mut Document, Bookmark)) {
        let Ok((mut document, mut playback, mut quiz)) = self.query.get_mut(entity) else {
            return;
        };
        let before = document.setup().clone();
        let bookmark = document.bookmark().cloned();
        let here = Bookmark {
            step: playback.wanted(),
            quiz: quiz.clone(),
        };
        change(&mut document, here);
        if document.setup().has_same_search(&before) {
            return;
        }

        // Steps count within one search, so another one starts again from step 0.
        playback.seek(0);
        quiz.follow_new_search();
        if let Some(bookmark) = bookmark
            && document.trial().is_none()
        {
            playback.seek(bookmark.step);
            if quiz.is_practice() || bookmark.quiz.is_practice() {
                *quiz = bookmark.quiz;
            }
        }
    }

    pub fn begin_practice(&mut self, entity: Entity) {
        if let Ok((_, _, mut quiz)) = self.query.get_mut(entity) {
            *quiz = Quiz::practice();
        }
    }
}
