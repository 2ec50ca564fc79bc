//! Making exercises in the background: a fresh variant to practise on, and a sheet's preview.

use bevy::prelude::*;

use super::{
    computed::Computed,
    document::{Document, Gesture, TrialKind, TrySetup},
    overlay::{Overlay, Overlays, SheetForm},
    schedule::{Activity, Frame},
};
use crate::{
    exercises::Paper,
    work::{MadeSetup, MadeSheet, Pixels, Work},
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<FreshVariant>();
    app.init_resource::<SheetPreview>();
    app.add_systems(Update, (make_variant, make_sheet).in_set(Frame::Search));
}

/// Asks for a new problem like this document's, to practise on as a trial.
#[derive(Message, Clone, Copy)]
pub struct FreshVariant(pub Entity);

fn make_variant(
    mut commands: Commands,
    mut requests: MessageReader<FreshVariant>,
    documents: Query<&Document>,
    mut overlays: ResMut<Overlays>,
    mut making: Local<Option<(Entity, Computed<MadeSetup>)>>,
) {
    if let Some(&FreshVariant(entity)) = requests.read().last()
        && let Ok(document) = documents.get(entity)
    {
        let mut job = Computed::default();
        job.request(Work::Vary {
            model: document.setup().clone(),
            seed: rand::random(),
        });
        *making = Some((entity, job));
    }
    let Some((document, job)) = &mut *making else {
        return;
    };
    commands.write_message(Activity::Busy);

    match job.finish() {
        Some(Ok(MadeSetup(setup))) => {
            commands.write_message(TrySetup {
                document: *document,
                kind: TrialKind::Variant,
                setup: Box::new(setup),
                gesture: Gesture::default(),
            });
        }
        Some(Err(error)) => overlays.show_error(error),
        None => return,
    }
    *making = None;
}

/// What the sheet's dialog shows. It follows the form, and is dropped with it.
#[derive(Resource, Default)]
pub struct SheetPreview {
    pub made: Computed<MadeSheet>,
    /// Of the variant that the form has turned to.
    pub figure: Computed<Pixels>,
}

impl SheetPreview {
    /// Whether it has caught up with the form. It lags by a frame after each change.
    pub fn is_of(&self, form: &SheetForm) -> bool {
        self.made.work() == Some(&Work::MakeSheet(form.order()))
    }

    pub fn page(&self, form: &SheetForm) -> Option<&Paper> {
        let pages = &self.made.value()?.sheet.variants;
        Some(&pages.get(form.page).or(pages.last())?.paper)
    }
}

fn make_sheet(
    overlays: Res<Overlays>,
    mut preview: ResMut<SheetPreview>,
    mut activity: MessageWriter<Activity>,
) {
    let Some(Overlay::Sheet(form)) = &overlays.dialog else {
        *preview = SheetPreview::default();
        return;
    };
    preview.made.request(Work::MakeSheet(form.order()));
    if let Some(page) = preview.page(form) {
        let svg = if form.shows_key {
            &page.key.figure
        } else {
            &page.figure
        };
        let work = Work::SvgToPixels(svg.clone());
        preview.figure.request(work);
    } else {
        preview.figure.poll();
    }
    if preview.made.is_running() || preview.figure.is_running() {
        activity.write(Activity::Busy);
    }
}
