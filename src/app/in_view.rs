//! Only the document in view has a [`View`], and so only it has a trace and background work.
//!
//! Leaving a tab drops its view, which stops its jobs. Coming back searches again.

use bevy::prelude::*;

use super::{
    document::{Document, Front, OpenDocuments, Tab, Tools},
    outbox::{Gestures, Outbox},
    playback::Playback,
    preferences::Preferences,
    schedule::{Activity, Frame},
    views::{self, Extent, UpdateContext, View},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (follow_tab, update_view).chain().in_set(Frame::Search),
    );
}

#[derive(Component)]
pub struct InView {
    pub view: Box<dyn View>,
    /// Puzzle and Compare show the same document, but only one of them its search.
    tab: Tab,
}

fn follow_tab(
    mut commands: Commands,
    tab: Res<State<Tab>>,
    open: Res<OpenDocuments>,
    mut shown: Query<(Entity, &InView, &mut Playback)>,
    mut documents: Query<(&Document, &mut Tools)>,
) {
    let tab = *tab.get();
    let wanted = open.in_tab(tab);
    if let Ok((entity, in_view, mut playback)) = shown.single_mut() {
        if entity == wanted && in_view.tab == tab {
            return;
        }
        playback.pause();
        commands.entity(entity).remove::<InView>();
    }
    if let Ok((document, mut tools)) = documents.get_mut(wanted) {
        let view = views::open(document.lesson(), &mut tools);
        commands.entity(wanted).insert(InView { view, tab });
    }
}

fn update_view(
    mut commands: Commands,
    document: Single<(Entity, &Document, &mut Tools, &mut InView)>,
    time: Res<Time<Real>>,
    mut gestures: ResMut<Gestures>,
    open: Res<OpenDocuments>,
    preferences: Res<Preferences>,
) {
    let (entity, document, mut tools, mut in_view) = document.into_inner();
    let mut outbox = Outbox::new(entity, gestures.begin());
    let mut cx = UpdateContext {
        lesson: document.lesson(),
        course: document.lesson().course.or(preferences.course),
        tools: &mut tools,
        extent: if in_view.tab == Tab::Compare || open.front == Front::Slide {
            Extent::Controls
        } else {
            Extent::Everything
        },
        now: time.elapsed(),
        outbox: &mut outbox,
    };
    if in_view.view.update(&mut cx) {
        commands.write_message(Activity::Busy);
    }
    outbox.post(&mut commands);
}
