//! `searchlab maze`

use std::{path::PathBuf, sync::Arc};

use clap::Args;
use rustc_hash::FxHashSet;
use serde_json::{Value, json};

use super::{Answer, Report, Wording, in_order};
use crate::{
    cli::{
        arguments::{SearchOptions, choice},
        output::{Answered, Failure, Printer, with_progress},
    },
    language::{Error, Language, numbers::number, t},
    lesson::{MazeTask, Method, PathSetup, PathTask},
    platform::storage,
    problems::maze::{Cell, Distance, Exits, Maze, Walk, read_scenarios},
    search::Path,
};

#[derive(Args)]
pub struct MazeCommand {
    /// A plain, Moving AI or micromouse maze
    file: PathBuf,
    /// Replaces the file's start; 0,0 is the top left
    #[arg(long, value_name = "X,Y", allow_hyphen_values = true)]
    start: Option<String>,
    /// Replaces the file's goals; may be given more than once
    #[arg(long, value_name = "X,Y", allow_hyphen_values = true)]
    goal: Vec<String>,
    /// Allow diagonal moves, at √2 times the cost
    #[arg(long)]
    diagonal: bool,
    /// The distance that serves as h [default: manhattan, or octile with diagonals]
    #[arg(long, value_parser = choice::<Distance>(), ignore_case = true)]
    heuristic: Option<Distance>,
    /// Answer each line of a Moving AI scenario file, with diagonals
    #[arg(long, value_name = "F.scen", conflicts_with_all = ["start", "goal", "window", "screenshot", "frames", "present"])]
    scenarios: Option<PathBuf>,
    /// List the nodes in the order in which they leave OPEN
    #[arg(long)]
    trace: bool,
    #[command(flatten)]
    search: SearchOptions,
}

impl MazeCommand {
    fn read(&self, complete: impl FnOnce(&mut Maze)) -> Result<PathSetup<MazeTask>, Error> {
        let mut maze: Maze = storage::read(&self.file)?;
        if let Some(start) = &self.start {
            maze.start = Some(
                maze.read_cell(start)
                    .map_err(|fault| Error::from(fault).about("--start"))?,
            );
        }
        if !self.goal.is_empty() {
            let goals: Result<Vec<_>, _> =
                self.goal.iter().map(|goal| maze.read_cell(goal)).collect();
            maze.goals = goals.map_err(|fault| Error::from(fault).about("--goal"))?;
            let mut listed = FxHashSet::default();
            maze.goals.retain(|&goal| listed.insert(goal));
        }
        complete(&mut maze);
        let task = MazeTask {
            maze: Arc::new(maze),
            diagonal: self.diagonal || self.scenarios.is_some(),
        };
        let setup = PathSetup::new(
            task,
            Method {
                settings: self.search.settings()?,
                heuristic: self.heuristic,
            },
        );
        setup.check().map(|()| setup)
    }

    /// For the window, where a missing start or goal can be dragged into place.
    pub fn setup(&self) -> Result<PathSetup<MazeTask>, Error> {
        let setup = self.read(Maze::supply_markers)?;
        setup.task.maze.checked_start()?;
        Ok(setup)
    }

    pub fn answer(&self, printer: &mut Printer) -> Result<Answered, Failure> {
        let PathSetup { task, method, .. } = self.read(|_| ())?;
        let maze = &*task.maze;
        let trips: Vec<(Cell, Vec<Cell>)> = match &self.scenarios {
            Some(file) => storage::read_with(file, |text| read_trips(text, maze))?,
            None => vec![(maze.checked_start()?, maze.goals.clone())],
        };
        let exits = Exits::of(maze, task.diagonal);
        let heuristic = task.distance(method.heuristic);
        let guarantee = task.guarantee(&method, task.quality(&method.heuristic));
        let mut report = Report {
            printer,
            settings: method.settings,
            guarantee,
        };
        let solve = |(start, goals): &(Cell, Vec<Cell>)| {
            let walk = Walk {
                maze,
                exits: &exits,
                start: *start,
                goals,
                heuristic,
            };
            Answer::of(self.trace, |order| {
                Ok(MazeTask::solve_walk(walk, method.settings, order))
            })
        };
        let cells = Cells {
            maze,
            is_brief: self.scenarios.is_some(),
        };
        with_progress(|progress| {
            in_order(
                &trips,
                solve,
                |_, answer| report.print(&answer, &cells),
                progress,
            )
        })
    }
}

fn read_trips(text: &str, maze: &Maze) -> Result<Vec<(Cell, Vec<Cell>)>, Error> {
    let trips: Vec<_> = read_scenarios(text, maze)?
        .iter()
        .map(|trip| (trip.start, vec![trip.goal]))
        .collect();
    if trips.is_empty() {
        Err(Error::new(|l| t!(l, "maze-no-scenario")))
    } else {
        Ok(trips)
    }
}

struct Cells<'a> {
    maze: &'a Maze,
    is_brief: bool,
}

impl Wording<Cell> for Cells<'_> {
    fn json(&self, cell: Cell) -> Value {
        json!(cell)
    }

    fn name(&self, cell: Cell) -> String {
        cell.to_string()
    }

    fn drawn(&self, l: Language, path: &Path<Cell>) -> Vec<String> {
        const WIDEST_DRAWN: usize = 160;
        let states = &path.states;
        let moves = path.states.len() - 1;
        let picture = if self.is_brief || self.maze.width() > WIDEST_DRAWN {
            format!("{} → {}", states[0], states[moves])
        } else {
            let on_path: FxHashSet<Cell> = states.iter().copied().collect();
            self.maze
                .drawn(|cell| on_path.contains(&cell).then_some('*'))
        };
        vec![
            picture,
            t!(l, "solved-cost", moves = moves, cost = number(path.cost)),
        ]
    }
}
