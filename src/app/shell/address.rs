//! A link's lesson stays in the page's address until it is edited or replaced. "Open in browser",
//! in an app such as a messenger, passes on only the address.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::app::{
    document::{Document, Front, OpenDocuments, Tab},
    lecture::LectureDocument,
    overlay::Overlays,
};

/// A link takes this many frames to become the document in view.
const FRAMES_TO_OPEN: u32 = 3;

/// What the link in the address has become.
#[derive(Resource)]
pub enum Linked {
    Opening {
        frames_left: u32,
    },
    /// A document or a lecture.
    Open(Entity),
    Changed,
}

impl Default for Linked {
    fn default() -> Self {
        Self::Opening {
            frames_left: FRAMES_TO_OPEN,
        }
    }
}

impl Linked {
    /// Follows the link for one frame. It returns true only once.
    pub fn has_just_changed(&mut self, open: &LinkedDocuments) -> bool {
        match *self {
            // The user may be deciding whether to open it at all.
            Self::Opening { .. } if open.overlays.dialog.is_some() => *self = Self::default(),
            Self::Opening { frames_left: 0 } => *self = Self::Open(open.in_view()),
            Self::Opening { frames_left } => {
                *self = Self::Opening {
                    frames_left: frames_left - 1,
                }
            }
            Self::Open(entity) if !open.is_as_opened(entity) => {
                *self = Self::Changed;
                return true;
            }
            Self::Open(_) | Self::Changed => {}
        }
        false
    }
}

#[derive(SystemParam)]
pub struct LinkedDocuments<'w, 's> {
    documents: Query<'w, 's, &'static Document>,
    lecture: Query<'w, 's, (Entity, &'static LectureDocument)>,
    open: Res<'w, OpenDocuments>,
    tab: Res<'w, State<Tab>>,
    overlays: Res<'w, Overlays>,
}

impl LinkedDocuments<'_, '_> {
    fn in_view(&self) -> Entity {
        match self.lecture.single() {
            Ok((entity, _)) if self.open.front != Front::Tab => entity,
            _ => self.open.own(*self.tab.get()),
        }
    }

    fn is_as_opened(&self, entity: Entity) -> bool {
        if let Ok((_, lecture)) = self.lecture.get(entity) {
            return !lecture.has_unsaved_work();
        }
        let is_open = self.open.all().any(|open| open == entity);
        is_open
            && self
                .documents
                .get(entity)
                .is_ok_and(|document| !document.has_unsaved_work())
    }
}
