//! `searchlab puzzle`

use std::{collections::BTreeMap, path::PathBuf, sync::Mutex};

use clap::{ArgGroup, Args};
use serde_json::{Value, json};

use super::{
    answer::{Answer, Query, Wording, traced_json},
    batch::solve_and_print,
    boards::draw_boards,
};
use crate::{
    cli::{
        files::Files,
        options::SearchOptions,
        output::{Answered, Failure, Printer},
        spinner::with_progress,
    },
    lab::audit::Audit,
    language::{
        Error, Language,
        results::{move_list, reachability},
        t,
    },
    platform::storage,
    problems::{
        puzzle::{Board, BoardFault, Estimator, Heuristic, Named, UsualGoal},
        text::{filled_lines, plain, without_comments},
    },
    search::{Algorithm, Path, Settings, guarantee::Quality, progress::Progress},
    setup::{Method, PathSetup, PathTask, PuzzleTask, tables},
};

/// The side of the goal where no start gives one.
pub const USUAL_SIDE: usize = 3;
/// On boards of this side IDA* and the pattern database reach what A* cannot.
const SIDE_TO_GO_ON: usize = 4;

/// Which search an answer comes from.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Solver {
    AsAsked,
    Stronger,
}

#[derive(Args)]
#[command(group = ArgGroup::new("boards").required(true).args(["start", "file", "batch"]))]
pub struct PuzzleCommand {
    #[expect(clippy::doc_markdown, reason = "this is help text")]
    /// Such as 283164705 or 283/164/7_5
    start: Vec<String>,
    /// The board to reach, or snail or blank-first [default: 1, 2, … with the blank last]
    #[arg(long)]
    goal: Option<String>,
    /// Read the start from a file
    #[arg(long, value_name = "F")]
    file: Option<PathBuf>,
    /// Solve one board a line, on all cores
    #[arg(
        long,
        value_name = "F",
        conflicts_with_all = ["window", "screenshot", "frames", "present"]
    )]
    batch: Option<PathBuf>,
    #[expect(clippy::doc_markdown, reason = "this is help text")]
    /// manhattan, zero, misplaced, euclidean, linear_conflict, nilsson, pattern_db, exact, or a
    /// formula [default: manhattan]
    #[arg(long, allow_hyphen_values = true)]
    heuristic: Option<String>,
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
    let Some(text) = text else {
        return Ok(Board::ordered(side));
    };
    Board::read_goal(text, side).map_err(|fault| Error::from(fault).about("--goal"))
}

impl PuzzleCommand {
    pub fn files(&self) -> Files {
        Files::reading(self.file.iter().chain(&self.batch))
    }

    fn method(&self) -> Result<Method<Heuristic>, Error> {
        let settings = self.search.settings()?;
        let heuristic = match &self.heuristic {
            Some(text) => text.parse()?,
            None => Heuristic::default(),
        };
        Ok(Method::new(settings, heuristic))
    }

    fn task(&self, start: Board, method: &Method<Heuristic>) -> Result<PuzzleTask, Error> {
        let task = PuzzleTask {
            start,
            goal: read_goal(self.goal.as_deref(), start.side())?,
            exhaust: self.exhaust,
        };
        task.check(method)?;
        Ok(task)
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
        let read_task = |line: &str| self.task(line.parse()?, method);
        let text = without_comments(&plain(text));
        let mut tasks = Vec::new();
        for (number, line) in filled_lines(&text) {
            // A spreadsheet saves an empty row as its separators.
            if line.chars().all(|mark| ",; \t".contains(mark)) {
                continue;
            }
            let task = read_task(line).map_err(|error| error.on_line(number))?;
            tasks.push(task);
        }
        if tasks.is_empty() {
            return Err(BoardFault::WrongCount(0).into());
        }
        Ok(tasks)
    }

    pub fn answer(&self, printer: &mut Printer) -> Result<Answered, Failure> {
        // First, so that a bad goal is not blamed on the start, or on a line of the batch.
        read_goal(self.goal.as_deref(), USUAL_SIDE)?;
        let method = self.method()?;
        let tasks = match &self.batch {
            Some(file) => storage::read_with(file, |text| self.read_batch(text, &method))?,
            None => vec![self.setup()?.task],
        };
        with_progress(|progress| self.answer_all(&tasks, &method, printer, progress))
    }

    fn answer_all(
        &self,
        tasks: &[PuzzleTask],
        method: &Method<Heuristic>,
        printer: &mut Printer,
        progress: &Progress,
    ) -> Result<Answered, Failure> {
        // Boards of one side have the same goal.
        let mut by_side = BTreeMap::new();
        for side in Board::SIDES {
            if let Some(task) = tasks.iter().find(|task| task.goal.side() == side) {
                by_side.insert(side, self.prepare(task, method, progress)?);
            }
        }

        // A search that stores the nodes of a large board may need all the memory that one search
        // is allowed, so such searches take turns.
        let turn = Mutex::new(());
        let stores_nodes = !method.settings.algorithm.deepens();
        let is_left_open = self.search.are_left_open()? && self.heuristic.is_none() && !self.trace;
        let solve = |task: &PuzzleTask| {
            let side = task.goal.side();
            let is_large = side > tables::LARGEST_SMALL_SIDE;
            let held_turn = if is_large && stores_nodes {
                Some(turn.lock())
            } else {
                None
            };
            let (query, estimator) = &by_side[&side];
            let answer =
                query.run(|observer| task.solve_with(estimator, method.settings, observer))?;
            drop(held_turn);
            if is_left_open && side == SIDE_TO_GO_ON && answer.is_at_a_limit() {
                return Ok((self.go_on(task, progress)?, Solver::Stronger));
            }
            Ok((answer, Solver::AsAsked))
        };
        let print = |task: &PuzzleTask, (answer, solver): (Answer<Board>, Solver)| {
            if solver == Solver::Stronger {
                printer.remark(|l| t!(l, "puzzle-went-on"))?;
            }
            let wording = PuzzleWording {
                task,
                solver,
                is_brief: self.batch.is_some(),
                has_default_goal: self.goal.is_none(),
            };
            let answered = answer.print(printer, &wording)?;
            printer.flush()?;
            Ok(answered)
        };
        solve_and_print(tasks, solve, print, progress)
    }

    /// Solves a board that is beyond A*.
    fn go_on(&self, task: &PuzzleTask, progress: &Progress) -> Result<Answer<Board>, Error> {
        let method = Method::new(
            Settings::of(Algorithm::IdaStar),
            Heuristic::Named(Named::PatternDb),
        );
        let (query, estimator) = self.prepare(task, &method, progress)?;
        query.run(|observer| task.solve_with(&estimator, method.settings, observer))
    }

    /// What all searches towards this task's goal can share.
    fn prepare(
        &self,
        task: &PuzzleTask,
        method: &Method<Heuristic>,
        progress: &Progress,
    ) -> Result<(Query, Estimator), Error> {
        let heuristic = &method.heuristic;
        let quality = quality(task.goal, heuristic, progress)?;
        let query = Query {
            settings: method.settings,
            guarantee: task.guarantee(method, quality),
            wants_order: self.trace,
        };
        let estimator = tables::estimator(task.goal, heuristic, progress)?;
        Ok((query, estimator))
    }
}

/// Nothing is known of a formula until it has been tried on every board.
fn quality(goal: Board, heuristic: &Heuristic, progress: &Progress) -> Result<Quality, Error> {
    if matches!(heuristic, Heuristic::Formula(_)) && Audit::is_possible(goal) {
        Ok(Audit::of(goal, heuristic, progress)?.quality())
    } else {
        Ok(heuristic.quality())
    }
}

pub fn puzzle_json(setup: &PathSetup<PuzzleTask>) -> Result<String, Error> {
    let task = &setup.task;
    let wording = PuzzleWording {
        task,
        solver: Solver::AsAsked,
        is_brief: true,
        has_default_goal: false,
    };
    let quality = quality(task.goal, &setup.method.heuristic, &Progress::default())?;
    traced_json(setup, quality, &wording)
}

struct PuzzleWording<'a> {
    task: &'a PuzzleTask,
    solver: Solver,
    /// Names the start, and does not draw the boards.
    is_brief: bool,
    has_default_goal: bool,
}

impl Wording<Board> for PuzzleWording<'_> {
    fn json(&self, board: Board) -> Value {
        json!(board)
    }

    fn name(&self, board: Board) -> String {
        board.rows("/")
    }

    fn solution(&self, l: Language, path: &Path<Board>) -> Vec<String> {
        let moves = path.states.len() - 1;
        let mut lines = vec![String::new()];
        if self.is_brief {
            lines.push(self.name(self.task.start));
        } else {
            lines.extend(draw_boards(&path.states));
        }
        if moves > 0 {
            lines.push(move_list(l, &path.states));
        }
        lines.push(t!(l, "solved-moves", moves));
        lines
    }

    fn more_json(&self, _: Option<&Path<Board>>) -> Vec<(&'static str, Value)> {
        match self.solver {
            Solver::AsAsked => Vec::new(),
            Solver::Stronger => vec![
                ("algorithm", json!("idastar")),
                ("heuristic", json!("pattern_db")),
            ],
        }
    }

    fn why_unreachable(&self, l: Language) -> String {
        // The goal is shown, since the usual cause is a forgotten `--goal`.
        let PuzzleTask { start, goal, .. } = *self.task;
        let mut sentences = vec![l.sentence(reachability(l, start, goal))];
        if self.has_default_goal {
            sentences.push(t!(l, "puzzle-try-goal"));
            let snail = UsualGoal::Snail.board(start.side());
            if start.can_reach(snail) {
                sentences.push(t!(l, "puzzle-snail-reachable", board = self.name(snail)));
            }
        }
        let reason = l.paragraph(&sentences);
        format!("{} → {}\n{reason}", self.name(start), self.name(goal))
    }
}
