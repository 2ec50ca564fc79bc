//! Opening and saving from the window. The system's dialogs run beside it, so that it keeps drawing.

use std::{
    ops::RangeInclusive,
    path::{Path, PathBuf},
    sync::Arc,
    time::{Duration, Instant},
};

use bevy::tasks::{IoTaskPool, Task, TaskPool, futures::check_ready};
use rfd::AsyncFileDialog;

use super::{
    Export,
    lab::{Lab, Overlay, Request, Tab},
};
use crate::{
    language::{Words, t},
    lesson::{GraphTask, Lesson, MazeTask, Method, PathSetup, PuzzleTask, Setup, storage},
    problems::{maze::Maze, puzzle::Board},
};

/// A dialog that cannot open reports that it was cancelled, only sooner than a person could.
const QUICKEST_CANCEL: Duration = Duration::from_millis(400);

/// Why a file is being chosen.
#[derive(Clone, Debug, PartialEq)]
pub enum Errand {
    Open,
    SaveLesson,
    /// These bytes, under a name like this.
    Save(&'static str, Vec<u8>),
    Picture,
    Steps(&'static str, RangeInclusive<usize>),
}

pub struct Dialog {
    errand: Errand,
    tab: Tab,
    /// An error means that no dialog appeared.
    choice: Task<Result<Option<PathBuf>, Words>>,
}

impl Lab {
    pub fn ask(&mut self, errand: Errand) {
        let name = match &errand {
            Errand::Open => None,
            Errand::SaveLesson => Some("lesson.toml"),
            Errand::Picture => Some("searchlab.png"),
            Errand::Save(name, _) | Errand::Steps(name, _) => Some(*name),
        };
        let choice = IoTaskPool::get_or_init(TaskPool::new).spawn(async move {
            let began = Instant::now();
            let file = match name {
                Some(name) => AsyncFileDialog::new().set_file_name(name).save_file().await,
                None => AsyncFileDialog::new().pick_file().await,
            };
            let Some(path) = file.map(|file| file.path().to_owned()) else {
                return if began.elapsed() < QUICKEST_CANCEL {
                    Err(Words::new(|l| t!(l, "no-file-dialog")))
                } else {
                    Ok(None)
                };
            };
            let usual_ending = name
                .and_then(|name| Path::new(name).extension())
                .filter(|_| path.extension().is_none());
            // The dialog has asked about replacing only the name as it was typed.
            Ok(Some(
                usual_ending
                    .map(|ending| path.with_extension(ending))
                    .filter(|full| !full.exists())
                    .unwrap_or(path),
            ))
        });
        self.dialog = Some(Dialog {
            errand,
            tab: self.tab,
            choice,
        });
    }

    pub fn finish_dialog(&mut self) {
        let Some(choice) = self
            .dialog
            .as_mut()
            .and_then(|dialog| check_ready(&mut dialog.choice))
        else {
            return;
        };
        match (self.dialog.take(), choice) {
            (Some(Dialog { errand, tab, .. }), Ok(Some(path))) => {
                self.tab = tab;
                self.run_errand(errand, path);
            }
            (_, Err(refusal)) => self.overlay = Some(Overlay::Refusal(refusal)),
            _ => {}
        }
    }

    pub fn run_errand(&mut self, errand: Errand, path: PathBuf) {
        match errand {
            Errand::Open => self.open_file(&path),
            Errand::SaveLesson => self.save_as(path),
            Errand::Save(_, bytes) => self.report_saving(&path, storage::write(&path, &bytes)),
            Errand::Picture => self.export = Some(Export::Picture(path)),
            Errand::Steps(_, steps) => self.export = Some(Export::Steps(path, steps)),
        }
    }

    pub fn report_saving(&mut self, path: &Path, result: Result<(), Words>) {
        match result {
            Ok(()) => {
                self.notice = Some(Words::new(|l| {
                    t!(l, "saved", file = path.display().to_string())
                }))
            }
            Err(refusal) => self.overlay = Some(Overlay::Refusal(refusal)),
        }
    }

    pub fn save(&mut self) {
        match self.desk().file.clone() {
            Some(path) => self.save_as(path),
            None => self.ask(Errand::SaveLesson),
        }
    }

    fn save_as(&mut self, path: PathBuf) {
        let lesson = self.desk().lesson();
        let result = storage::write(&path, lesson.to_string().as_bytes());
        self.report_saving(&path, result.clone());
        if result.is_ok() {
            let desk = self.desk_mut();
            desk.annotated = Some(lesson.setup.clone());
            desk.saved = Some(lesson);
            desk.file = Some(path);
        }
    }

    /// A `.toml` file is a lesson. Any other is read as the open tab's kind of problem, or else as a maze.
    pub fn open_file(&mut self, path: &Path) {
        let is_lesson = path
            .extension()
            .is_some_and(|ending| ending.eq_ignore_ascii_case("toml"));
        let lesson = if is_lesson {
            storage::read(path)
        } else {
            self.read_problem(path).map(Lesson::from)
        };
        self.requests.push(match lesson {
            Ok(lesson) => Request::Open(Box::new(lesson), is_lesson.then(|| path.into())),
            Err(refusal) => Request::Show(Overlay::Refusal(refusal)),
        });
    }

    fn read_problem(&self, path: &Path) -> Result<Setup, Words> {
        let maze = |diagonal| {
            storage::read_with(path, |text| {
                let mut maze: Maze = text.parse()?;
                maze.supply_markers();
                maze.checked_start()?;
                Ok::<_, Words>(Setup::Maze(PathSetup::new(
                    MazeTask {
                        maze: Arc::new(maze),
                        diagonal,
                    },
                    Method::default(),
                )))
            })
        };
        match self.desk().view.setup() {
            Setup::Maze(old) => maze(old.task.diagonal),
            Setup::Graph(old) => Ok(Setup::Graph(PathSetup {
                task: GraphTask {
                    graph: Arc::new(storage::read(path)?),
                    by_depth: false,
                },
                ..old
            })),
            Setup::Puzzle(_) => match storage::read_board(path) {
                Ok(start) => Ok(Setup::Puzzle(PathSetup::new(
                    PuzzleTask::new(start, Board::ordered(start.side())),
                    Method::default(),
                ))),
                Err(refusal) => maze(false).map_err(|_| refusal),
            },
            _ => maze(false),
        }
    }

    /// Before the command line takes over a tab, its unsaved work becomes a lesson file of its own.
    pub fn set_aside(&mut self, tab: Tab) {
        self.tab = tab;
        let Some(folders) = storage::folders().filter(|_| self.desk().has_unsaved_work()) else {
            return;
        };
        let paths =
            (1..u32::MAX).map(|number| folders.data_dir().join(format!("unsaved-{number}.toml")));
        let path = paths
            .into_iter()
            .find(|path| !path.exists())
            .unwrap_or_default();
        match storage::write(&path, self.desk().lesson().to_string().as_bytes()) {
            Ok(()) => {
                self.notice = Some(Words::new(|l| {
                    t!(l, "set-aside", file = path.display().to_string())
                }))
            }
            Err(refusal) => self.overlay = Some(Overlay::Refusal(refusal)),
        }
    }
}
