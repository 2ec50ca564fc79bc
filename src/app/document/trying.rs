//! The messages that begin and end trials, and the systems that apply them.

use bevy::prelude::*;

use super::{
    changes::ShowTab, content::Edit, documents::Documents, history::Gesture, open::OpenDocuments,
    tab::Tab, trial::TrialKind,
};
use crate::{app::schedule::Frame, lesson::Lesson, setup::Setup};

pub fn plugin(app: &mut App) {
    app.add_message::<TrySetup>();
    app.add_message::<EndTrial>();
    app.add_systems(
        PreUpdate,
        (begin_trials, end_trials, return_to_compare)
            .chain()
            .in_set(Frame::Try),
    );
}

/// Shows another set-up as a trial.
#[derive(Message, Clone, Debug)]
pub struct TrySetup {
    pub document: Entity,
    pub kind: TrialKind,
    pub setup: Box<Setup>,
    pub gesture: Gesture,
}

/// What becomes of the trial in view.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub enum EndTrial {
    PutBack,
    Keep(Gesture),
}

fn begin_trials(mut requests: MessageReader<TrySetup>, mut documents: Documents) {
    for request in requests.read().cloned() {
        if request.kind == TrialKind::Variant {
            documents.change(request.document, |document, here| {
                let variant = variant_of(document.lesson(), *request.setup);
                document.try_variant(variant, here);
            });
            documents.begin_practice(request.document);
        } else {
            documents.change(request.document, |document, here| {
                document.begin_trial(here);
                document.edit(Edit::Setup(request.setup), request.gesture);
                document.relabel(TrialKind::Change, request.kind);
            });
        }
    }
}

/// A lesson to practise on, in the words of `model` and with its panels.
fn variant_of(model: &Lesson, setup: Setup) -> Lesson {
    let mut variant = Lesson::from(setup);
    variant.course = model.course;
    variant.delivery = model.delivery.clone();
    variant.delivery.is_practice = true;
    variant
}

fn end_trials(
    mut decisions: MessageReader<EndTrial>,
    mut documents: Documents,
    open: Res<OpenDocuments>,
    tab: Res<State<Tab>>,
) {
    for &decision in decisions.read() {
        documents.change(open.in_tab(*tab.get()), |document, _| match decision {
            EndTrial::PutBack => document.put_trial_back(),
            EndTrial::Keep(gesture) => document.keep_trial(gesture),
        });
    }
}

/// Compare studies the user's own set-up, and not a search that it opened or a variant.
fn return_to_compare(
    mut tabs: MessageReader<ShowTab>,
    mut documents: Documents,
    open: Res<OpenDocuments>,
) {
    let Some(ShowTab(Tab::Compare)) = tabs.read().last() else {
        return;
    };
    documents.change(open.own(Tab::Compare), |document, _| {
        match document.trial() {
            Some(TrialKind::Compared) => {
                document.undo();
                document.relabel(TrialKind::Compared, TrialKind::Change);
            }
            Some(TrialKind::Variant) => document.put_trial_back(),
            Some(TrialKind::Change | TrialKind::Opened) | None => {}
        }
    });
}
