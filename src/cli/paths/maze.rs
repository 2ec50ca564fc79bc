//! `searchlab maze`

use std::{path::PathBuf, sync::Arc};

use clap::Args;
use rustc_hash::FxHashSet;
use serde_json::{Value, json};

use super::{
    answer::{Answer, Query, Wording, traced_json},
    batch::solve_and_print,
};
use crate::{
    cli::{
        files::Files,
        options::SearchOptions,
        output::{Answered, Failure, Printer},
        spinner::with_progress,
        values::choice,
    },
    language::{
        Bilingual, Error, Language, Localize, error_of,
        numbers::number,
        reading::{self, HowRead},
        t,
    },
    platform::storage,
    problems::maze::{
        Axes, Cell, Distance, Exits, Hints, Maze, MazeFault, Role, Spacing, Survey, Walk,
        read_scenarios,
    },
    search::Path,
    setup::{MazeTask, PathSetup, PathTask},
};

#[derive(Args)]
pub struct MazeCommand {
    /// A maze: packed, spaced, a table, nested lists, Moving AI or thin walls
    file: PathBuf,
    /// Replaces the file's start; 0,0 is the top left
    #[arg(long, value_name = "X,Y", allow_hyphen_values = true)]
    start: Option<String>,
    /// Replaces the file's goals; may be given more than once
    #[arg(long, value_name = "X,Y", allow_hyphen_values = true)]
    goal: Vec<String>,
    /// --start and --goal are ROW,COLUMN
    #[arg(long)]
    rows_first: bool,
    /// What the file's marks stand for, such as wall=*,start=o,goal=e,floor=1
    #[arg(long, value_name = "ROLE=MARK,…")]
    marks: Vec<String>,
    /// Whether spaces are floor, or set the cells apart [default: as the file shows]
    #[arg(long, value_parser = choice::<Spacing>(), ignore_case = true)]
    cells: Option<Spacing>,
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
    pub fn files(&self) -> Files {
        let mut files = Files::reading([&self.file]);
        files.inputs.extend(self.scenarios.clone());
        files
    }

    /// Reads the maze for the window, where a missing start or goal can be dragged into place.
    pub fn setup(&self) -> Result<(PathSetup<MazeTask>, HowRead), Error> {
        let (mut maze, how) = self.read_maze()?;
        maze.supply_markers();
        let setup = self.setup_of(maze)?;
        setup.task.maze.checked_start()?;
        Ok((setup, how))
    }

    pub fn answer(&self, printer: &mut Printer) -> Result<Answered, Failure> {
        let (maze, how) = self.read_maze()?;
        let PathSetup { task, method, .. } = self.setup_of(maze)?;
        let maze = task.maze.as_ref();
        let trips = match &self.scenarios {
            Some(file) => storage::read_with(file, |text| read_trips(text, maze))?,
            None => vec![Trip {
                start: maze.checked_start()?,
                goals: maze.goals.clone(),
            }],
        };
        if let Some(how) = how {
            printer.remark(|l| how.get(l).into())?;
        }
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
    fn read_maze(&self) -> Result<(Maze, HowRead), Error> {
        let hints = self.hints()?;
        let (survey, mut maze) = storage::read_with(&self.file, |text| {
            let survey = Survey::of(text, &hints)?;
            survey.maze().map(|maze| (survey, maze))
        })?;
        if let Some(text) = &self.start {
            maze.start = Some(self.read_cell(&survey, &maze, text, "--start")?);
        }
        if !self.goal.is_empty() {
            maze.goals.clear();
        }
        for text in &self.goal {
            let goal = self.read_cell(&survey, &maze, text, "--goal")?;
            if !maze.goals.contains(&goal) {
                maze.goals.push(goal);
            }
        }
        let how = if survey.is_plain() {
            None
        } else {
            Some(Bilingual::new(|l| reading::of_maze(l, &survey)))
        };
        Ok((maze, how))
    }

    fn hints(&self) -> Result<Hints, Error> {
        let mut hints = Hints {
            spacing: self.cells,
            ..Hints::default()
        };
        if !self.marks.is_empty() {
            let marks = self.marks.join(",").parse();
            hints.marks = marks.map_err(|fault| Error::from(fault).about("--marks"))?;
        }
        Ok(hints)
    }

    /// A refusal names any option under which the cell would be floor.
    fn read_cell(
        &self,
        survey: &Survey,
        maze: &Maze,
        text: &str,
        option: &str,
    ) -> Result<Cell, Error> {
        let fault = match maze.read_cell(text, Axes::of(self.rows_first)) {
            Ok(cell) => return Ok(cell),
            Err(fault) => fault,
        };
        let are_ones_walls = survey
            .legend()
            .any(|entry| entry == ("1", Some(Role::Wall)));
        let error = Error::new(|l| {
            let mut sentences = vec![fault.text(l)];
            if are_ones_walls && matches!(fault, MazeFault::InWall(_)) {
                sentences.push(t!(l, "maze-ones-are-walls"));
            }
            if maze.read_cell(text, Axes::RowFirst).is_ok() {
                sentences.push(t!(l, "maze-try-rows-first"));
            }
            l.paragraph(&sentences)
        });
        Err(error.about(option))
    }

    fn setup_of(&self, maze: Maze) -> Result<PathSetup<MazeTask>, Error> {
        let task = MazeTask {
            maze: Arc::new(maze),
            diagonal: self.diagonal || self.scenarios.is_some(),
        };
        PathSetup::checked(task, self.search.method(self.heuristic)?)
    }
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
        return Err(error_of!("maze-no-scenario"));
    }
    Ok(trips)
}

pub fn maze_json(setup: &PathSetup<MazeTask>) -> Result<String, Error> {
    let wording = MazeWording {
        maze: &setup.task.maze,
        is_brief: true,
    };
    traced_json(setup, setup.task.quality(&setup.method.heuristic), &wording)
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
            t!(l, "solved-cost", moves, cost = number(path.cost)),
        ]
    }
}
