//! The measuring behind the Compare tab. It runs only while that tab is in view.

use bevy::prelude::*;
use strum::VariantArray;

use crate::{
    analysis::study::{Plan, Study},
    app::{
        document::{Document, Edit, EditDocument, OpenDocuments, ShowTab, Tab},
        outbox::Gestures,
        playback::Way,
        schedule::{Activity, Frame},
    },
    language::names::messages,
    lesson::{PathSetup, PuzzleTask, Setup},
    platform::Job,
    work::Work,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Comparison>();
    app.add_message::<TurnPage>();
    app.add_systems(PreUpdate, (turn_page, end_detour).in_set(Frame::Prepare));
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

/// A click on a row shows that row's search on the Puzzle tab, in place of the one being studied.
pub struct Detour {
    pub opened: PathSetup<PuzzleTask>,
    pub studied: Setup,
}

#[derive(Resource, Default)]
pub struct Comparison {
    pub seed: u64,
    pub(super) page: Page,
    pub(super) as_table: bool,
    pub(super) detour: Option<Detour>,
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

/// Coming back to Compare puts the studied set-up back, unless the user has built on the other.
fn end_detour(
    mut tabs: MessageReader<ShowTab>,
    mut comparison: ResMut<Comparison>,
    open: Res<OpenDocuments>,
    documents: Query<&Document>,
    mut gestures: ResMut<Gestures>,
    mut edits: MessageWriter<EditDocument>,
) {
    let Some(ShowTab(Tab::Compare)) = tabs.read().last() else {
        return;
    };
    let document = open.in_tab(Tab::Puzzle);
    if let Some(Detour { opened, studied }) = comparison.detour.take()
        && let Ok(puzzle) = documents.get(document)
        && *puzzle.setup() == opened.into()
    {
        let edit = Edit::Setup(Box::new(studied));
        edits.write(EditDocument {
            document,
            edit,
            gesture: gestures.begin(),
        });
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
    if comparison
        .measuring
        .as_ref()
        .is_some_and(|old| old.study.plan != plan)
    {
        comparison.measuring = None;
    }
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
    if comparison
        .measuring
        .as_ref()
        .is_some_and(|measuring| measuring.job.is_running())
    {
        comparison.measuring = None;
    }
}
