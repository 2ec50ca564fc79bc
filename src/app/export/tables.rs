//! Saving the search in view as a table.

use bevy::prelude::*;

use crate::{
    app::{
        computed::Computed,
        document::Document,
        in_view::InView,
        overlay::Overlays,
        preferences::Preferences,
        requests::TableRequest,
        schedule::{Activity, Frame},
    },
    platform::storage,
    replay::Working,
    work::Work,
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, save_tables.in_set(Frame::Save));
}

fn save_tables(
    mut requests: MessageReader<TableRequest>,
    document: Single<&Document, With<InView>>,
    preferences: Res<Preferences>,
    mut overlays: ResMut<Overlays>,
    mut activity: MessageWriter<Activity>,
    mut jobs: Local<Vec<(TableRequest, Computed<Working>)>>,
) {
    for request in requests.read() {
        let mut table = Computed::default();
        table.request(Work::Tabulate {
            setup: document.setup().clone(),
            course: document.lesson().course.or(preferences.course),
            language: preferences.language(),
        });
        jobs.push((request.clone(), table));
    }
    jobs.retain_mut(|(TableRequest(format, path), table)| {
        activity.write(Activity::Busy);
        let Some(result) = table.finish() else {
            return true;
        };
        let saved = result.and_then(|table| storage::write(path, &table.encode(*format)));
        overlays.report_saving(path, saved);
        false
    });
}
