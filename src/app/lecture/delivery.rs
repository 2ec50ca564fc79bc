//! Showing the panels and asking the questions that the lesson in view asks for.

use std::collections::BTreeSet;

use bevy::prelude::*;

use crate::{
    app::{
        document::{Document, Front, OpenDocuments, Tab},
        preferences::Presentation,
        quiz::{Mode, Quiz},
        schedule::Frame,
    },
    lesson::{Delivery, Panel},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<AskedPanels>();
    app.add_systems(Update, deliver.in_set(Frame::Search));
}

/// The panels that the command line asks for, in place of the first lesson's own.
#[derive(Resource, Default)]
pub struct AskedPanels(pub Option<BTreeSet<Panel>>);

/// Applies a lesson's delivery only when a lesson comes into view or changes its mind, so that the
/// keys still work.
fn deliver(
    mut documents: Query<(&Document, &mut Quiz)>,
    open: Res<OpenDocuments>,
    tab: Res<State<Tab>>,
    mut asked: ResMut<AskedPanels>,
    mut presentation: ResMut<Presentation>,
    mut delivered: Local<Option<(Entity, Delivery)>>,
) {
    let entity = open.in_tab(*tab.get());
    let Ok((document, mut quiz)) = documents.get_mut(entity) else {
        return;
    };
    let delivery = &document.lesson().delivery;
    let now = Some((entity, delivery.clone()));
    if *delivered == now {
        return;
    }
    let before = std::mem::replace(&mut *delivered, now);
    let had_panels = before.is_some_and(|(_, before)| before.panels.is_some());
    let is_part = matches!(open.front, Front::Part(..));
    let panels = asked.0.take().or_else(|| delivery.panels.clone());
    if is_part || had_panels || panels.is_some() {
        presentation.show_panels(panels.as_ref());
    }
    if delivery.is_practice {
        if !quiz.is_practice() {
            *quiz = Quiz::practice();
        }
    } else if (is_part || delivery.has_quiz) && quiz.is_on() != delivery.has_quiz {
        *quiz = Quiz::new(if delivery.has_quiz {
            Mode::Class
        } else {
            Mode::Off
        });
    }
}
