//! The commands.

mod arguments;
mod games;
mod lab;
mod output;
mod paths;
mod queens;
mod window;

use std::process::ExitCode;

use arguments::{Arguments, Command};
use output::{Answered, Failure, Printer};

use crate::{
    language::{Error, Language, t},
    lesson::{Lesson, Setup, tables},
    platform::storage::{self, DiskCache},
};

/// Runs the program on the process's own arguments.
pub fn run() -> ExitCode {
    let arguments = Arguments::read();
    if let Some(cache) = DiskCache::of_user() {
        tables::install_cache(cache);
    }
    let mut printer = Printer::new(
        arguments.common.lang.unwrap_or_else(Language::of_system),
        arguments.common.json,
    );
    let result =
        answer(&arguments, &mut printer).and_then(|answered| printer.flush().map(|()| answered));
    printer.exit(result)
}

fn answer(arguments: &Arguments, printer: &mut Printer) -> Result<Answered, Failure> {
    let common = &arguments.common;
    let show = |setup: Setup| window::open(common, Some(setup.into()), None);
    let wants_window = common.wants_window();
    match &arguments.command {
        None => {
            let lesson: Option<Lesson> =
                arguments.lesson.as_deref().map(storage::read).transpose()?;
            window::open(common, lesson, arguments.lesson.clone())
        }
        Some(_) if let Some(lesson) = &arguments.lesson => {
            Err(Error::new(|l| t!(l, "lesson-with-command"))
                .about(lesson.display())
                .into())
        }
        Some(Command::Puzzle(puzzle)) if wants_window => show(Setup::Puzzle(puzzle.setup()?)),
        Some(Command::Puzzle(puzzle)) => puzzle.answer(printer),
        Some(Command::Maze(maze)) if wants_window => show(Setup::Maze(maze.setup()?)),
        Some(Command::Maze(maze)) => maze.answer(printer),
        Some(Command::Graph(graph)) if wants_window => show(Setup::Graph(graph.setup()?)),
        Some(Command::Graph(graph)) => graph.answer(printer),
        Some(Command::Queens(queens)) if wants_window => {
            show(Setup::Queens(queens.setup(common.seed())?))
        }
        Some(Command::Queens(queens)) => queens.answer(common.seed(), printer),
        Some(Command::Tictactoe(game)) if wants_window => show(Setup::TicTacToe(game.setup()?)),
        Some(Command::Tictactoe(game)) => game.answer(printer),
        Some(Command::Tree(tree)) if wants_window => show(Setup::Tree(tree.setup()?)),
        Some(Command::Tree(tree)) => tree.answer(printer),
        Some(Command::Heuristic(audit)) if wants_window => window::compare(common, audit.setup()?),
        Some(Command::Heuristic(audit)) => audit.answer(printer),
        Some(Command::Compare(compare)) if wants_window => {
            window::compare(common, compare.setup()?)
        }
        Some(Command::Compare(compare)) => compare.answer(common.seed(), printer),
        Some(Command::Report(report)) if wants_window => window::compare(common, report.setup()?),
        Some(Command::Report(report)) => report.answer(common.seed(), printer),
    }
}
