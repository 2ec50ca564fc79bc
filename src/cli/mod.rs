//! The commands.

mod arguments;
mod check;
mod figure;
mod files;
mod games;
mod help;
mod lab;
mod link;
mod options;
mod output;
mod paths;
mod queens;
mod sheet;
mod spinner;
mod table;
mod tree;
mod values;
mod window;

use std::process::ExitCode;

use self::{
    arguments::{Arguments, Command},
    files::Files,
    options::Common,
    output::{Answered, Failure, Format, Printer},
};
use crate::{
    language::{Language, error_of},
    platform::storage::DiskCache,
    setup::{Setup, tables},
};

/// Runs the program on the process's own arguments.
pub fn run() -> ExitCode {
    #[cfg(feature = "gui")]
    if crate::platform::IS_BROWSER {
        crate::app::run_in_page();
        return ExitCode::SUCCESS;
    }
    let arguments = Arguments::read();
    if let Some(cache) = DiskCache::of_user() {
        tables::install_cache(cache);
    }
    let language = arguments.common.lang.unwrap_or_else(Language::of_system);
    let format = if arguments.common.json {
        Format::Json
    } else {
        Format::Text
    };
    let mut printer = Printer::new(language, format);
    let result = carry_out(&arguments, &mut printer);
    #[cfg(feature = "gui")]
    if let Err(Failure::BadInput(error) | Failure::Other(error)) = &result
        && arguments.is_like_a_double_click()
    {
        crate::platform::show_failure(error.get(language));
    }
    printer.exit(result)
}

fn carry_out(arguments: &Arguments, printer: &mut Printer) -> Result<Answered, Failure> {
    let common = &arguments.common;
    let has_file =
        arguments.lesson.is_some() || matches!(arguments.command, Some(Command::Link(_)));
    if common.part.is_some() && !has_file {
        return Err(error_of!("part-needs-file").into());
    }
    let writes_sheet = matches!(arguments.command, Some(Command::Sheet(_)));
    if common.replace && !writes_sheet && common.frames.is_none() {
        return Err(error_of!("replace-needs-set").into());
    }
    files_of(arguments).check()?;
    match (&arguments.command, &arguments.lesson) {
        (None, None) => window::open_as_left(common),
        (None, Some(file)) => window::open_file(common, file),
        (Some(command), None) if common.wants_picture() => show_in_window(command, common),
        (Some(command), None) => {
            let answered = print_answer(command, common, printer)?;
            printer.flush()?;
            Ok(answered)
        }
        (Some(_), Some(file)) => {
            let error = error_of!("lesson-with-command");
            Err(Failure::BadInput(error.about(file.display())))
        }
    }
}

/// All that the program will read and write.
fn files_of(arguments: &Arguments) -> Files {
    let mut files = match &arguments.command {
        None => Files::reading(&arguments.lesson),
        Some(Command::Puzzle(puzzle)) => puzzle.files(),
        Some(Command::Maze(maze)) => maze.files(),
        Some(Command::Graph(graph)) => graph.files(),
        Some(Command::Rules(rules)) => rules.files(),
        Some(Command::Connect4(game)) => game.files(),
        Some(Command::Compare(compare)) => compare.files(),
        Some(Command::Report(report)) => report.files(),
        Some(Command::Sheet(sheet)) => sheet.files(),
        Some(Command::Check(check)) => check.files(),
        Some(Command::Mark(mark)) => mark.files(),
        Some(Command::Link(link)) => Files::reading([&link.file]),
        Some(
            Command::Queens(_) | Command::Tictactoe(_) | Command::Tree(_) | Command::Heuristic(_),
        ) => Files::default(),
    };
    // A picture takes the place of the command's own answer.
    if arguments.common.wants_picture() {
        files.outputs = arguments.common.outputs();
    }
    files
}

fn print_answer(
    command: &Command,
    common: &Common,
    printer: &mut Printer,
) -> Result<Answered, Failure> {
    let seed = common.seed();
    match command {
        Command::Puzzle(puzzle) => puzzle.answer(printer),
        Command::Maze(maze) => maze.answer(printer),
        Command::Graph(graph) => graph.answer(printer),
        Command::Rules(rules) => rules.answer(printer),
        Command::Queens(queens) => queens.answer(seed, printer),
        Command::Tictactoe(game) => game.answer(seed, printer),
        Command::Connect4(game) => game.answer(seed, printer),
        Command::Tree(tree) => tree.answer(printer),
        Command::Heuristic(audit) => audit.answer(printer),
        Command::Compare(compare) => compare.answer(seed, printer),
        Command::Report(report) => report.answer(seed, printer),
        Command::Sheet(sheet) => sheet.answer(common, printer),
        Command::Check(check) => check.answer(seed, printer),
        Command::Mark(mark) => mark.answer(seed, printer),
        Command::Link(link) => link.answer(common, printer),
    }
}

fn show_in_window(command: &Command, common: &Common) -> Result<Answered, Failure> {
    let setup = match command {
        Command::Puzzle(puzzle) => Setup::Puzzle(puzzle.setup()?),
        Command::Maze(maze) => {
            let (setup, how) = maze.setup()?;
            return window::open_as_read(common, Setup::Maze(setup), how);
        }
        Command::Graph(graph) => {
            let (setup, how) = graph.setup()?;
            return window::open_as_read(common, Setup::Graph(setup), how);
        }
        Command::Rules(rules) => Setup::Rules(rules.setup()?),
        Command::Queens(queens) => Setup::Queens(queens.setup(common.seed())?),
        Command::Tictactoe(game) => Setup::Game(game.setup(common.seed())?),
        Command::Connect4(game) => Setup::Game(game.setup(common.seed())?),
        Command::Tree(tree) => Setup::Tree(tree.setup()?),
        Command::Heuristic(audit) => return window::compare(common, audit.setup()?),
        Command::Compare(compare) => return window::compare(common, compare.setup()?),
        Command::Report(report) => return window::compare(common, report.setup()?),
        Command::Sheet(sheet) => {
            return window::open_lesson(common, sheet.lessons(common)?.remove(0));
        }
        Command::Check(_) | Command::Mark(_) => return Err(error_of!("check-no-picture").into()),
        Command::Link(link) => return window::open_file(common, &link.file),
    };
    window::open_as_read(common, setup, None)
}
