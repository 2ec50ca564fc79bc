//! The measuring behind the Compare tab. It runs only while that tab is in view.

use bevy::prelude::*;
use strum::VariantArray;

use crate::{
    app::{
        document::{Document, OpenDocuments, Tab},
        playback::Way,
        schedule::{Activity, Frame},
    },
    lab::study::{Plan, Study},
    language::names::messages,
    platform::Job,
    setup::Setup,
    work::Work,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Comparison>();
    app.add_message::<TurnPage>();
    app.add_systems(PreUpdate, turn_page.in_set(Frame::Prepare));
    app.add_systems(
        Update,
        measure.in_set(Frame::Search).run_if(in_state(Tab::Compare)),
    );
    app.add_systems(OnExit(Tab::Compare), stop_measuring);
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, VariantArray)]
pub enum Page {
    #[default]
    Proof,
    Board,
    Depths,
    Balance,
    Findings,
}

messages!(Page {
    Proof => "page-proof",
    Board => "page-board",
    Depths => "page-depths",
    Balance => "page-balance",
    Findings => "findings",
});

#[derive(Message, Clone, Copy, Debug)]
pub struct TurnPage(pub Way);

pub struct Measuring {
    pub study: Study,
    pub job: Job,
}

#[derive(Resource, Default)]
pub struct Comparison {
    pub seed: u64,
    pub(super) page: Page,
    pub(super) as_table: bool,

    pub(super) measuring: Option<Measuring>,
}

impl Comparison {
    #[cfg(test)]
    pub fn study(&self) -> Option<&Study> {
        Some(&self.measuring.as_ref()?.study)
    }
}

fn turn_page(mut turns: MessageReader<TurnPage>, mut comparison: ResMut<Comparison>) {
    for &TurnPage(way) in turns.read() {
        let index = comparison.page as usize;
        let index = if way == Way::Forward {
            index + 1
        } else {
            index.saturating_sub(1)
        };
        if let Some(&page) = Page::VARIANTS.get(index) {
            comparison.page = page;
        }
    }
}

fn measure(
    mut comparison: ResMut<Comparison>,
    open: Res<OpenDocuments>,
    documents: Query<&Document>,
    mut activity: MessageWriter<Activity>,
) {
    let Ok(Setup::Puzzle(setup)) = documents.get(open.in_tab(Tab::Puzzle)).map(Document::setup)
    else {
        return;
    };
    let seed = comparison.seed;
    let plan = Plan::usual(setup, seed);
    comparison.measuring.take_if(|old| old.study.plan != plan);
    let Measuring { study, job } = comparison.measuring.get_or_insert_with(|| Measuring {
        study: Study::new(plan),
        job: Job::start(Work::Study {
            setup: setup.clone(),
            seed,
        }),
    });
    job.poll(|piece| study.add(piece));
    if job.is_running() {
        activity.write(Activity::Busy);
    }
}

/// A study that has ended is small, and is kept for coming back to.
fn stop_measuring(mut comparison: ResMut<Comparison>) {
    comparison.measuring.take_if(|old| old.job.is_running());
}
