//! `searchlab puzzle`

use std::{path::PathBuf, sync::Mutex};

use clap::{ArgGroup, Args};
use serde_json::{Value, json};

use super::{Answer, Report, Wording, in_order};
use crate::{
    analysis::audit::Audit,
    cli::{
        arguments::SearchOptions,
        output::{Answered, Failure, Printer, with_progress},
    },
    language::{
        Error, Language,
        results::{move_list, reachability},
        t,
    },
    lesson::{Method, PathSetup, PathTask, PuzzleTask, tables},
    platform::storage,
    problems::{
        puzzle::{Board, BoardFault, Heuristic},
        text::{filled_lines, plain},
    },
    search::Path,
};

#[derive(Args)]
#[command(group = ArgGroup::new("boards").required(true).args(["start", "file", "batch"]))]
pub struct PuzzleCommand {
    #[expect(clippy::doc_markdown, reason = "this is help text")]
    /// Such as 283164705 or 283/164/7_5
    start: Vec<String>,
    /// The board to reach [default: 1, 2, … with the blank last]
    #[arg(long)]
    goal: Option<String>,
    /// Read the start from a file
    #[arg(long, value_name = "F")]
    file: Option<PathBuf>,
    /// Solve one board a line, on all cores
    #[arg(long, value_name = "F", conflicts_with_all = ["window", "screenshot", "frames", "present"])]
    batch: Option<PathBuf>,
    #[expect(clippy::doc_markdown, reason = "this is help text")]
    /// manhattan, zero, misplaced, euclidean, linear_conflict, nilsson, pattern_db, exact, or a formula
    #[arg(long, default_value = "manhattan", allow_hyphen_values = true)]
    heuristic: String,
    /// Search even when parity shows that the goal is unreachable
    #[arg(long)]
    exhaust: bool,
    /// List the nodes in the order in which they leave OPEN
    #[arg(long)]
    trace: bool,
    #[command(flatten)]
    search: SearchOptions,
}

pub fn read_goal(text: Option<&str>, side: usize) -> Result<Board, Error> {
    text.map_or(Ok(Board::ordered(side)), |text| {
        text.parse()
            .map_err(|fault| Error::from(fault).about("--goal"))
    })
}

impl PuzzleCommand {
    fn method(&self) -> Result<Method<Heuristic>, Error> {
        Ok(Method {
            settings: self.search.settings()?,
            heuristic: self.heuristic.parse()?,
        })
    }

    fn task(&self, start: Board, method: &Method<Heuristic>) -> Result<PuzzleTask, Error> {
        let task = PuzzleTask {
            start,
            goal: read_goal(self.goal.as_deref(), start.side())?,
            exhaust: self.exhaust,
        };
        task.check(method).map(|()| task)
    }

    pub fn setup(&self) -> Result<PathSetup<PuzzleTask>, Error> {
        let start = match &self.file {
            Some(file) => storage::read_board(file)?,
            None => self.start.join(" ").parse()?,
        };
        let method = self.method()?;
        Ok(PathSetup::new(self.task(start, &method)?, method))
    }

    fn read_batch(&self, text: &str, method: &Method<Heuristic>) -> Result<Vec<PuzzleTask>, Error> {
        let task = |line: &str| self.task(line.parse()?, method);
        let text = plain(text);
        // A spreadsheet saves an empty row as its separators.
        let lines = filled_lines(&text)
            .filter(|(_, line)| !line.chars().all(|mark| ",; \t".contains(mark)));
        let tasks: Vec<_> = lines
            .map(|(number, line)| task(line).map_err(|fault| fault.on_line(number)))
            .collect::<Result<_, _>>()?;
        if tasks.is_empty() {
            Err(BoardFault::WrongCount(0).into())
        } else {
            Ok(tasks)
        }
    }

    pub fn answer(&self, printer: &mut Printer) -> Result<Answered, Failure> {
        // First, so that a bad goal is not blamed on the start, or on a line of the batch.
        read_goal(self.goal.as_deref(), 3)?;
        let method = self.method()?;
        let tasks = match &self.batch {
            Some(file) => storage::read_with(file, |text| self.read_batch(text, &method))?,
            None => vec![self.setup()?.task],
        };
        with_progress(|progress| {
            // One for each size of board in the batch.
            let mut prepared = Vec::new();
            for task in
                Board::SIDES.filter_map(|side| tasks.iter().find(|task| task.goal.side() == side))
            {
                let quality = match &method.heuristic {
                    formula @ Heuristic::Formula(_) if Audit::is_possible(task.goal) => {
                        Audit::of(task.goal, formula, progress)?.quality()
                    }
                    heuristic => heuristic.quality(),
                };
                prepared.push((
                    tables::estimator(task.goal, &method.heuristic, progress)?,
                    task.guarantee(&method, quality),
                ));
            }
            let of = |task: &PuzzleTask| {
                &prepared
                    [prepared.partition_point(|(other, _)| other.goal().side() < task.goal.side())]
            };
            // A search that stores the nodes of a large board may need all the memory that one search is allowed.
            let memory = Mutex::new(());
            let solve = |task: &PuzzleTask| {
                let _alone = (task.goal.side() > 3 && !method.settings.algorithm.deepens())
                    .then(|| memory.lock());
                Answer::of(self.trace, |order| {
                    task.solve_with(&of(task).0, method.settings, order)
                })
            };
            let print = |task: &PuzzleTask, answer| {
                let mut report = Report {
                    printer,
                    settings: method.settings,
                    guarantee: of(task).1,
                };
                let answered = report.print(
                    &answer,
                    &Boards {
                        task,
                        is_brief: self.batch.is_some(),
                    },
                )?;
                printer.flush().map(|()| answered)
            };
            in_order(&tasks, solve, print, progress)
        })
    }
}

struct Boards<'a> {
    task: &'a PuzzleTask,
    is_brief: bool,
}

impl Wording<Board> for Boards<'_> {
    fn json(&self, board: Board) -> Value {
        json!(board)
    }

    fn name(&self, board: Board) -> String {
        board.rows("/")
    }

    fn drawn(&self, l: Language, path: &Path<Board>) -> Vec<String> {
        const COLUMNS: usize = 78;
        let side = self.task.start.side();
        let moves = path.states.len() - 1;
        let digits = if side > 3 { 2 } else { 1 };
        let width = side * (digits + 1) + 3;
        let mut lines = vec![String::new()];
        let numbered: Vec<(usize, Board)> = path.states.iter().copied().enumerate().collect();
        if self.is_brief {
            lines.push(self.name(self.task.start));
        }
        for boards in numbered.chunks(COLUMNS / width).filter(|_| !self.is_brief) {
            let across = |piece: &dyn Fn(usize, Board) -> String| {
                let pieces: Vec<String> = boards
                    .iter()
                    .map(|&(index, board)| format!("{:width$}", piece(index, board)))
                    .collect();
                pieces.concat().trim_end().to_owned()
            };
            lines.push(across(&|index, _| format!("{index}.")));
            lines.extend((0..side).map(|row| {
                across(&|_, board| {
                    let tile = |tile| {
                        if tile == 0 {
                            format!("{:>digits$}", "_")
                        } else {
                            format!("{tile:digits$}")
                        }
                    };
                    board
                        .tiles()
                        .skip(row * side)
                        .take(side)
                        .map(tile)
                        .collect::<Vec<_>>()
                        .join(" ")
                })
            }));
            lines.push(String::new());
        }
        lines.extend((moves > 0).then(|| move_list(l, &path.states)));
        lines.push(t!(l, "solved-moves", moves = moves));
        lines
    }

    fn why_unreachable(&self, l: Language) -> String {
        // The goal is shown, since the usual cause is a forgotten `--goal`.
        let PuzzleTask { start, goal, .. } = *self.task;
        format!(
            "{} → {}\n{}",
            self.name(start),
            self.name(goal),
            t!(l, "sentence", text = reachability(l, start, goal))
        )
    }
}
