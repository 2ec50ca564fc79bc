//! A student's lab work in the background: checking their program, and making files to hand in.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    compare::Comparison,
    computed::Computed,
    document::{Document, OpenDocuments, Tab},
    overlay::{Overlay, Overlays},
    preferences::Preferences,
    requests::{ChooseFile, FileAction},
    schedule::{Activity, Frame},
    write_up::OwnWriteUp,
};
use crate::{
    lab::check::{Finding, Review},
    lesson::Lab,
    problems::puzzle::Board,
    setup::Setup,
    work::{MadeFile, ReportOrder, Work},
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<MakeFile>();
    app.init_resource::<Homework>();
    app.add_systems(Update, (check_program, make_file).in_set(Frame::Search));
}

/// Makes a file, and then asks where to save it.
#[derive(Message, Clone, Copy, Debug)]
pub enum MakeFile {
    Report(Lab),
    /// Boards to try a program on, towards this goal.
    Exam(Board),
}

#[derive(Resource, Default)]
pub struct Homework {
    /// It follows the dialog's form, and is dropped with it.
    pub review: Computed<Review>,
    /// The same for a maze or the queens.
    pub finding: Computed<Finding>,
    pub file: Computed<MadeFile>,
    file_name: &'static str,
}

/// All that a student's files are made from.
#[derive(SystemParam)]
struct Sources<'w, 's> {
    open: Res<'w, OpenDocuments>,
    documents: Query<'w, 's, &'static Document>,
    preferences: Res<'w, Preferences>,
    comparison: Res<'w, Comparison>,
    write_up: Res<'w, OwnWriteUp>,
}

impl Sources<'_, '_> {
    /// Finds a tab's set-up as it is kept, whatever is being tried there.
    fn kept<T: TryFrom<Setup>>(&self, tab: Tab) -> Option<T> {
        let document = self.documents.get(self.open.in_tab(tab)).ok()?;
        document.kept_lesson().setup.clone().try_into().ok()
    }
}

fn check_program(
    overlays: Res<Overlays>,
    sources: Sources,
    tab: Res<State<Tab>>,
    mut homework: ResMut<Homework>,
    mut activity: MessageWriter<Activity>,
) {
    let work = match (&overlays.dialog, sources.kept::<Setup>(*tab.get())) {
        (Some(Overlay::Check(form)), Some(setup)) if !form.log.text().is_empty() => match setup {
            Setup::Puzzle(puzzle) => form.submission(&puzzle).ok().map(Work::Check),
            other => Some(Work::CheckSecond(form.log.clone(), other)),
        },
        _ => None,
    };
    match work {
        Some(work @ Work::Check(_)) => {
            homework.review.request(work);
            homework.finding.cancel();
        }
        Some(work) => {
            homework.finding.request(work);
            homework.review.cancel();
        }
        None => {
            homework.review.cancel();
            homework.finding.cancel();
        }
    }
    if homework.review.is_running()
        || homework.finding.is_running()
        || homework.file.work().is_some()
    {
        activity.write(Activity::Busy);
    }
}

fn make_file(
    mut commands: Commands,
    mut requests: MessageReader<MakeFile>,
    mut homework: ResMut<Homework>,
    sources: Sources,
) {
    if let Some(&request) = requests.read().last()
        && let Some(setup) = sources.kept(Tab::Puzzle)
    {
        let language = sources.preferences.language();
        let (name, work) = match request {
            MakeFile::Exam(goal) => ("boards.csv", Work::MakeExam { goal, language }),
            MakeFile::Report(lab) => {
                let order = ReportOrder {
                    lab,
                    setup,
                    maze: sources.kept(Tab::Maze).unwrap_or_default(),
                    queens: sources.kept(Tab::Queens).unwrap_or_default(),
                    game: sources.kept(Tab::TicTacToe).unwrap_or_default(),
                    seed: sources.comparison.seed,
                    write_up: sources.write_up.0.clone(),
                    language,
                };
                let name = match lab {
                    Lab::First => "report-1.2.html",
                    Lab::Second => "report-1.3.html",
                };
                (name, Work::WriteReport(Box::new(order)))
            }
        };
        homework.file_name = name;
        homework.file.request(work);
        commands.write_message(Activity::Busy);
    }
    match homework.file.finish() {
        Some(Ok(MadeFile(bytes))) => {
            commands.write_message(ChooseFile(FileAction::SaveBytes(homework.file_name, bytes)));
            commands.write_message(Activity::Busy);
        }
        Some(Err(error)) => _ = commands.write_message(Overlay::Error(error)),
        None => {}
    }
}
