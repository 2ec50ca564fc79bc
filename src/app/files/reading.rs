//! From a file that the user has chosen or dropped to a new document.

use std::{path::Path, sync::Arc};

use crate::{
    app::document::{FileLink, NewDocument},
    language::Error,
    lesson::{GraphTask, Lesson, MazeTask, Method, PathSetup, PuzzleTask, Setup},
    platform::storage,
    problems::{maze::Maze, puzzle::Board},
};

/// A lesson is read as one. Any other file is the kind of problem `in_view`, or else a maze.
pub fn read_document(path: &Path, in_view: &Setup) -> Result<NewDocument, Error> {
    // First, so that a change made while it is being read counts as a change.
    let checksum = storage::checksum(path);
    // A lesson need not end in `.toml` to be one.
    match storage::read::<Lesson>(path) {
        Ok(lesson) => {
            let file = FileLink {
                path: path.into(),
                checksum,
            };
            Ok(NewDocument::lesson(lesson, Some(file)))
        }
        Err(error) if storage::has_ending(path, "toml") => Err(error),
        Err(_) => read_problem(path, in_view),
    }
}

fn read_problem(path: &Path, in_view: &Setup) -> Result<NewDocument, Error> {
    match in_view {
        Setup::Maze(old) => {
            let task = MazeTask {
                maze: read_maze(path)?,
                ..old.task
            };
            let setup = Setup::Maze(PathSetup {
                task,
                ..old.clone()
            });
            Ok(NewDocument::problem(setup, in_view))
        }
        Setup::Graph(old) => {
            let task = GraphTask {
                graph: Arc::new(storage::read(path)?),
                by_depth: false,
            };
            let setup = Setup::Graph(PathSetup {
                task,
                ..old.clone()
            });
            Ok(NewDocument::problem(setup, in_view))
        }
        Setup::Puzzle(_) => match storage::read_board(path) {
            Ok(start) => {
                let task = PuzzleTask::new(start, Board::ordered(start.side()));
                let setup = Setup::Puzzle(PathSetup::new(task, Method::default()));
                Ok(NewDocument::lesson(setup.into(), None))
            }
            Err(not_a_board) => read_as_maze(path).map_err(|_| not_a_board),
        },
        Setup::Queens(_) | Setup::TicTacToe(_) | Setup::Tree(_) => read_as_maze(path),
    }
}

fn read_as_maze(path: &Path) -> Result<NewDocument, Error> {
    let task = MazeTask {
        maze: read_maze(path)?,
        diagonal: false,
    };
    let setup = Setup::Maze(PathSetup::new(task, Method::default()));
    Ok(NewDocument::lesson(setup.into(), None))
}

fn read_maze(path: &Path) -> Result<Arc<Maze>, Error> {
    storage::read_with(path, |text| {
        let mut maze: Maze = text.parse()?;
        maze.supply_markers();
        maze.checked_start()?;
        Ok::<_, Error>(Arc::new(maze))
    })
}
