//! Which document is open in each tab.
//!
//! A replaced document stays an entity for a while, so that undo can go back to it.

use bevy::{platform::collections::HashMap, prelude::*};
use strum::VariantArray;

use super::{component::Document, saved::FileLink, tab::Tab, tools::Tools};
use crate::{
    app::{playback::Playback, quiz::Quiz},
    lesson::Lesson,
    setup::Setup,
};

const MOST_REPLACED: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// A whole lesson, with settings of its own.
    Lesson,
    /// An example, a generated problem or a problem's file. It takes over the tab's settings.
    Problem,
}

#[derive(Clone, Debug, PartialEq)]
pub struct NewDocument {
    pub lesson: Box<Lesson>,
    pub file: Option<FileLink>,
    pub origin: Origin,
    /// It exists nowhere else, as when it was pasted.
    pub is_unsaved: bool,
    /// The step to open it at.
    pub step: usize,
}

impl NewDocument {
    pub fn lesson(lesson: Lesson, file: Option<FileLink>) -> Self {
        Self {
            lesson: Box::new(lesson),
            file,
            origin: Origin::Lesson,
            is_unsaved: false,
            step: 0,
        }
    }

    /// `setup` is the tab's own, `before`, with another problem in it.
    pub fn problem(setup: Setup, before: &Setup) -> Self {
        Self {
            origin: Origin::Problem,
            ..Self::lesson(setup.suited_after(before).into(), None)
        }
    }

    pub fn tab(&self) -> Tab {
        Tab::of(&self.lesson.setup)
    }
}

/// A tab's documents, from the oldest, and the place of the open one among them.
struct Succession {
    documents: Vec<Entity>,
    open: usize,
}

/// What is in view. A lecture's part lies over the tabs' own documents, and leaves them as they are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Front {
    Tab,
    Part(Tab, Entity),
    Slide,
}

#[derive(Resource)]
pub struct OpenDocuments {
    tabs: HashMap<Tab, Succession>,
    pub front: Front,
}

impl FromWorld for OpenDocuments {
    fn from_world(world: &mut World) -> Self {
        let mut tabs = HashMap::new();
        for &tab in Tab::VARIANTS {
            if let Some(setup) = tab.first_setup() {
                let document = world.spawn(Document::new(setup.into(), None)).id();
                tabs.insert(
                    tab,
                    Succession {
                        documents: vec![document],
                        open: 0,
                    },
                );
            }
        }
        Self {
            tabs,
            front: Front::Tab,
        }
    }
}

/// The tab whose document `tab` shows.
fn owner(tab: Tab) -> Tab {
    if tab == Tab::Compare {
        Tab::Puzzle
    } else {
        tab
    }
}

impl OpenDocuments {
    /// The document that the tab shows now.
    pub fn in_tab(&self, tab: Tab) -> Entity {
        match self.front {
            Front::Part(of_part, document) if of_part == tab => document,
            Front::Part(..) | Front::Tab | Front::Slide => self.own(tab),
        }
    }

    /// The tab's own document, even while a part lies over it.
    pub fn own(&self, tab: Tab) -> Entity {
        let succession = &self.tabs[&owner(tab)];
        succession.documents[succession.open]
    }

    /// Lists the tabs' own documents, in the order of the tabs.
    pub fn all(&self) -> impl Iterator<Item = Entity> {
        let owners = Tab::VARIANTS.iter().filter(|&&tab| owner(tab) == tab);
        owners.map(|&tab| self.own(tab))
    }

    pub fn has_earlier(&self, tab: Tab) -> bool {
        self.tabs[&owner(tab)].open > 0
    }

    pub fn has_later(&self, tab: Tab) -> bool {
        let succession = &self.tabs[&owner(tab)];
        succession.open + 1 < succession.documents.len()
    }

    fn succession(&mut self, tab: Tab) -> &mut Succession {
        self.tabs
            .get_mut(&owner(tab))
            .expect("every tab's owner has a document")
    }

    pub(super) fn open_earlier(&mut self, tab: Tab) {
        if self.has_earlier(tab) {
            self.succession(tab).open -= 1;
        }
    }

    pub(super) fn open_later(&mut self, tab: Tab) {
        if self.has_later(tab) {
            self.succession(tab).open += 1;
        }
    }

    /// Returns the documents that redo could have reached, to be despawned.
    pub(super) fn forget_later(&mut self, tab: Tab) -> Vec<Entity> {
        let succession = self.succession(tab);
        succession.documents.split_off(succession.open + 1)
    }

    /// Returns the documents that can no longer be reached, to be despawned.
    fn push(&mut self, tab: Tab, document: Entity) -> Vec<Entity> {
        let mut unreachable = self.forget_later(tab);
        let succession = self.succession(tab);
        if succession.documents.len() > MOST_REPLACED {
            unreachable.push(succession.documents.remove(0));
        }
        succession.open = succession.documents.len();
        succession.documents.push(document);
        unreachable
    }
}

/// Opens a document in its tab, in place of the one that is there.
pub fn open_document(world: &mut World, new: NewDocument) -> Entity {
    let tab = new.tab();
    let in_view = world.resource::<OpenDocuments>().in_tab(tab);
    let mut document = Document::new(*new.lesson, new.file);
    if new.is_unsaved {
        document.mark_unsaved();
    }
    let document = world.spawn(document).id();
    if new.origin == Origin::Problem
        && let Ok((playback, quiz, &tools)) = world
            .query::<(&Playback, &Quiz, &Tools)>()
            .get(world, in_view)
    {
        let playback = Playback::at(0, playback.speed());
        let mut quiz = quiz.clone();
        quiz.follow_new_search();
        world.entity_mut(document).insert((playback, quiz, tools));
    }
    if let Some(mut playback) = world.get_mut::<Playback>(document) {
        playback.seek(new.step);
    }
    world.resource_mut::<OpenDocuments>().front = Front::Tab;
    for unreachable in world.resource_mut::<OpenDocuments>().push(tab, document) {
        world.despawn(unreachable);
    }
    document
}
