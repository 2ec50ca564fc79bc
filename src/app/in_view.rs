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
    views::{self, UpdateContext, View},
    watch::Watch,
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
    pub watch: Watch,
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
        let watch = Watch::new(document.setup(), document.lesson().course);
        commands.entity(wanted).insert(InView { view, watch, tab });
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
    let InView { view, watch, tab } = &mut *in_view;
    let lesson = document.lesson();
    watch.follow(&lesson.setup, lesson.course.or(preferences.course));
    let mut cx = UpdateContext {
        lesson,
        tools: &mut tools,
        now: time.elapsed(),
        outbox: &mut outbox,
    };
    let mut is_busy = view.update(&mut cx, watch);
    // The search does not run under the Compare tab, behind a slide or behind a game.
    if *tab != Tab::Compare && open.front != Front::Slide && watch.stand_in.is_none() {
        let was_running = watch.replay().timeline().status.is_running;
        // The frame after a search has ended lets the view look at its result.
        is_busy |= watch.poll() || was_running;
    }
    if is_busy {
        commands.write_message(Activity::Busy);
    }
    outbox.post(&mut commands);
}
