//! `searchlab maze`

use std::{path::PathBuf, sync::Arc};

use clap::Args;
use rustc_hash::FxHashSet;
use serde_json::{Value, json};

use super::{
    answer::{Answer, Query, Wording},
    batch::solve_and_print,
};
use crate::{
    cli::{
        options::SearchOptions,
        output::{Answered, Failure, Printer},
        spinner::with_progress,
        values::choice,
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
    #[arg(
        long,
        value_name = "F.scen",
        conflicts_with_all = ["start", "goal", "window", "screenshot", "frames", "present"]
    )]
    scenarios: Option<PathBuf>,
    /// List the nodes in the order in which they leave OPEN
    #[arg(long)]
    trace: bool,
    #[command(flatten)]
    search: SearchOptions,
}

impl MazeCommand {
    /// For the window, where a missing start or goal can be dragged into place.
    pub fn setup(&self) -> Result<PathSetup<MazeTask>, Error> {
        let mut maze = self.read_maze()?;
        maze.supply_markers();
        let setup = self.setup_of(maze)?;
        setup.task.maze.checked_start()?;
        Ok(setup)
    }

    pub fn answer(&self, printer: &mut Printer) -> Result<Answered, Failure> {
        let PathSetup { task, method, .. } = self.setup_of(self.read_maze()?)?;
        let maze = task.maze.as_ref();
        let trips = match &self.scenarios {
            Some(file) => storage::read_with(file, |text| read_trips(text, maze))?,
            None => vec![Trip {
                start: maze.checked_start()?,
                goals: maze.goals.clone(),
            }],
        };
        let exits = Exits::of(maze, task.diagonal);
        let query = Query {
            settings: method.settings,
            guarantee: task.guarantee(&method, task.quality(&method.heuristic)),
            wants_order: self.trace,
        };
        let solve = |trip: &Trip| {
            let walk = Walk {
                maze,
                exits: &exits,
                start: trip.start,
                goals: &trip.goals,
                heuristic: task.distance(method.heuristic),
            };
            query.run(|observer| Ok(MazeTask::solve_walk(walk, method.settings, observer)))
        };
        let wording = MazeWording {
            maze,
            is_brief: self.scenarios.is_some(),
        };
        let print = |_: &Trip, answer: Answer<Cell>| answer.print(printer, &wording);
        with_progress(|progress| solve_and_print(&trips, solve, print, progress))
    }

    /// The file's maze, with any start and goals that the options give.
    fn read_maze(&self) -> Result<Maze, Error> {
        let mut maze: Maze = storage::read(&self.file)?;
        if let Some(text) = &self.start {
            maze.start = Some(read_cell(&maze, text, "--start")?);
        }
        if !self.goal.is_empty() {
            maze.goals.clear();
        }
        for text in &self.goal {
            let goal = read_cell(&maze, text, "--goal")?;
            if !maze.goals.contains(&goal) {
                maze.goals.push(goal);
            }
        }
        Ok(maze)
    }

    fn setup_of(&self, maze: Maze) -> Result<PathSetup<MazeTask>, Error> {
        let task = MazeTask {
            maze: Arc::new(maze),
            diagonal: self.diagonal || self.scenarios.is_some(),
        };
        let method = Method {
            settings: self.search.settings()?,
            heuristic: self.heuristic,
        };
        PathSetup::checked(task, method)
    }
}

fn read_cell(maze: &Maze, text: &str, option: &str) -> Result<Cell, Error> {
    maze.read_cell(text)
        .map_err(|fault| Error::from(fault).about(option))
}

/// The two ends of one search.
struct Trip {
    start: Cell,
    goals: Vec<Cell>,
}

fn read_trips(text: &str, maze: &Maze) -> Result<Vec<Trip>, Error> {
    let mut trips = Vec::new();
    for scenario in read_scenarios(text, maze)? {
        trips.push(Trip {
            start: scenario.start,
            goals: vec![scenario.goal],
        });
    }
    if trips.is_empty() {
        return Err(Error::new(|l| t!(l, "maze-no-scenario")));
    }
    Ok(trips)
}

struct MazeWording<'a> {
    maze: &'a Maze,
    /// Names the ends of the path, and does not draw it.
    is_brief: bool,
}

impl Wording<Cell> for MazeWording<'_> {
    fn json(&self, cell: Cell) -> Value {
        json!(cell)
    }

    fn name(&self, cell: Cell) -> String {
        cell.to_string()
    }

    fn solution(&self, l: Language, path: &Path<Cell>) -> Vec<String> {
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
