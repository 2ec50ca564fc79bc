//! From the text of a lesson file to a lesson, or to the cause and the line of its fault.

use std::{collections::BTreeMap, sync::Arc};

use serde::{Deserialize, de::IntoDeserializer};
use toml::{Spanned, de::DeTable};

use super::{
    FORMAT, GraphSection, LessonFile, MazeSection, NoteSection, PuzzleSection, QueensSection,
    SearchSection, Text,
    games::{read_connect4, read_game, read_tictactoe, read_tree},
    source::{Source, damaged},
};
use crate::{
    language::{Bilingual, Error, error_of},
    lesson::{Delivery, Lesson},
    problems::{
        graph::{Graph, Overrides},
        maze::{Axes, Distance, Hints, Marks, Survey},
        puzzle::{Board, Heuristic},
        queens::{Placement, QueensFault, Schedule, Square},
        text::OnLine,
    },
    search::{Order, course::Course},
    setup::{
        Conventions, GraphTask, LocalSearch, MazeTask, Method, PathSetup, PathTask, PuzzleTask,
        QueensSetup, RulesTask, Setup, USUAL_SEED, read_weights,
    },
};

pub(super) fn read_lesson(source: &Source, file: LessonFile) -> Result<Lesson, Error> {
    let setup = read_setup(source, &file)?;
    if file.text.is_some() {
        return Err(error_of!("lesson-stray-text"));
    }
    let outdated = file.notes.iter().filter(|note| note.outdated == Some(true));
    let unfinished = file.unfinished.unwrap_or_default();
    Ok(Lesson {
        title: file.title.map(Bilingual::from).unwrap_or_default(),
        course: file.course,
        delivery: Delivery {
            stride: file.stride.unwrap_or_default(),
            panels: file.panels,
            has_quiz: file.quiz == Some(true),
            is_practice: file.practice == Some(true),
        },
        outdated_notes: outdated.map(|note| note.step).collect(),
        notes: notes_by_step(file.notes),
        game: read_game(source, &unfinished, &setup)?,
        drafts: unfinished.typed,
        spare_formula: unfinished.spare_formula,
        write_up: file.report.unwrap_or_default(),
        setup,
    })
}

pub(super) fn read_fields(source: &Source) -> Result<LessonFile, Error> {
    /// Read first and alone, since a newer file may hold anything else.
    #[derive(Deserialize)]
    struct Header {
        format: Spanned<u32>,
    }

    let with_line = |error: toml::de::Error| {
        let span = error.span().unwrap_or_default();
        source.error_at(span, damaged(error.message()))
    };
    let table = DeTable::parse(source.text).map_err(with_line)?;
    let header = Header::deserialize(table.clone().into_deserializer()).map_err(with_line)?;
    source.read(&header.format, |&format| check_format(format))?;
    LessonFile::deserialize(table.into_deserializer()).map_err(with_line)
}

fn check_format(found: u32) -> Result<(), Error> {
    if found == 0 {
        return Err(error_of!("lesson-format-zero"));
    }
    if found > FORMAT {
        return Err(error_of!("lesson-newer", found, known = FORMAT));
    }
    Ok(())
}

/// Where one language is missing, the other serves for both.
impl From<Text> for Bilingual {
    fn from(text: Text) -> Self {
        match text {
            Text::Each {
                en: Some(english),
                zh: Some(chinese),
            } => Self { english, chinese },
            Text::Each { en, zh } => {
                let only = en.or(zh).unwrap_or_default();
                Self::new(|_| only.clone())
            }
            Text::Shared(text) => Self::new(|_| text.clone()),
        }
    }
}

/// Notes on the same step are joined.
fn notes_by_step(sections: Vec<NoteSection>) -> BTreeMap<usize, Bilingual> {
    let mut notes: BTreeMap<usize, Bilingual> = BTreeMap::new();
    for section in sections {
        let mut text = Bilingual::from(section.text);
        if let Some(earlier) = notes.get(&section.step) {
            text = Bilingual::new(|l| format!("{}\n{}", earlier.get(l), text.get(l)));
        }
        notes.insert(section.step, text);
    }
    notes
}

fn read_setup(source: &Source, file: &LessonFile) -> Result<Setup, Error> {
    // Every field is named, so that the compiler points here when a problem is added.
    let LessonFile {
        puzzle,
        maze,
        graph,
        rules,
        queens,
        tictactoe,
        connect4,
        tree,
        search,
        rival,
        course,
        format: _,
        text: _,
        stride: _,
        panels: _,
        quiz: _,
        practice: _,
        parts: _,
        title: _,
        notes: _,
        unfinished: _,
        report: _,
    } = file;
    let mut setups = Vec::new();
    if let Some(section) = puzzle {
        let task = read_puzzle(source, section)?;
        let setup = read_methods(source, file, task, puzzle_heuristic)?;
        setups.push(Setup::Puzzle(setup));
    }
    if let Some(section) = maze {
        let task = read_maze(source, section)?;
        let setup = read_methods(source, file, task, maze_heuristic)?;
        setups.push(Setup::Maze(setup));
    }
    if let Some(section) = graph {
        let task = read_graph(source, section)?;
        let setup = read_methods(source, file, task, graph_heuristic)?;
        setups.push(Setup::Graph(setup));
    }
    if let Some(section) = rules {
        let task = source.parse_lines(&section.text, |text| {
            RulesTask::read(text).map_err(OnLine::from)
        })?;
        setups.push(Setup::Rules(read_methods(
            source,
            file,
            task,
            graph_heuristic,
        )?));
    }
    let is_path_search = !setups.is_empty();
    if let Some(section) = queens {
        setups.push(Setup::Queens(source.read(section, read_queens)?));
    }
    if let Some(section) = tictactoe {
        setups.push(Setup::Game(read_tictactoe(source, section, *course)?));
    }
    if let Some(section) = connect4 {
        setups.push(Setup::Game(read_connect4(source, section, *course)?));
    }
    if let Some(section) = tree {
        setups.push(Setup::Tree(read_tree(source, section, *course)?));
    }

    let found = setups.len();
    if found != 1 {
        return Err(error_of!("lesson-one-problem", found));
    }
    if !is_path_search && let Some(stray) = search.as_ref().or(rival.as_ref()) {
        let error = error_of!("lesson-stray-search");
        return Err(source.error_at(stray.span(), error));
    }
    Ok(setups.remove(0))
}

/// Reads `[search]` and `[rival]`.
fn read_methods<T: PathTask>(
    source: &Source,
    file: &LessonFile,
    task: T,
    read_heuristic: fn(&str) -> Result<T::Heuristic, Error>,
) -> Result<PathSetup<T>, Error> {
    let mut setup = PathSetup::new(task, Method::default());
    setup.method.settings = Course::settings(file.course, setup.method.settings.algorithm);
    if let Some(section) = &file.search {
        setup.method = read_method(source, section, file.course, &setup.task, read_heuristic)?;
    }
    if let Some(section) = &file.rival {
        let rival = read_method(source, section, file.course, &setup.task, read_heuristic)?;
        setup.rival = Some(rival);
    }
    Ok(setup)
}

fn read_method<T: PathTask>(
    source: &Source,
    section: &Spanned<SearchSection>,
    course: Option<Course>,
    task: &T,
    read_heuristic: fn(&str) -> Result<T::Heuristic, Error>,
) -> Result<Method<T::Heuristic>, Error> {
    let fields = section.get_ref();
    let conventions = Conventions {
        ties: fields.ties,
        revisit: fields.revisit,
        drop_repeats: fields.drop_repeats,
        goal_test: fields.goal_test,
    };
    let order = Order {
        algorithm: fields.algorithm,
        max_depth: fields.max_depth,
        width: fields.width,
    };
    let mut settings = source.read(section, |_| conventions.checked(course, order))?;
    settings.max_nodes = fields.max_nodes;
    if let Some(weights) = &fields.weights {
        settings.weights = source.read(weights, |[g, h]| read_weights(&format!("{g},{h}")))?;
    }
    let mut method = Method::with(settings);
    if let Some(field) = &fields.heuristic {
        method.heuristic = source.read(field, |text| read_heuristic(text))?;
    }
    source.read(section, |_| task.check(&method))?;
    Ok(method)
}

fn read_puzzle(source: &Source, section: &PuzzleSection) -> Result<PuzzleTask, Error> {
    let start: Board = source.parse(&section.start)?;
    let goal = match &section.goal {
        Some(goal) => source.read(goal, |text| Board::read_goal(text, start.side()))?,
        None => Board::ordered(start.side()),
    };
    let task = PuzzleTask {
        start,
        goal,
        exhaust: section.exhaust,
    };
    let field = section.goal.as_ref().unwrap_or(&section.start);
    source.read(field, |_| task.check(&Method::default()))?;
    Ok(task)
}

fn puzzle_heuristic(text: &str) -> Result<Heuristic, Error> {
    Ok(text.parse()?)
}

fn read_maze(source: &Source, section: &MazeSection) -> Result<MazeTask, Error> {
    let hints = Hints {
        marks: match &section.marks {
            Some(marks) => source.parse(marks)?,
            None => Marks::default(),
        },
        spacing: section.cells,
    };
    let axes = Axes::of(section.rows_first == Some(true));
    let mut maze = source.parse_lines(&section.map, |text| Survey::of(text, &hints)?.maze())?;
    if let Some(start) = &section.start {
        maze.start = Some(source.read(start, |&numbers| maze.cell_given_as(numbers, axes))?);
    }
    if let Some(goals) = &section.goals {
        maze.goals.clear();
        for &numbers in goals.get_ref() {
            let goal = source.read(goals, |_| maze.cell_given_as(numbers, axes))?;
            maze.goals.push(goal);
        }
    }
    source.read(&section.map, |_| maze.checked_start())?;
    Ok(MazeTask {
        maze: Arc::new(maze),
        diagonal: section.diagonal,
    })
}

fn maze_heuristic(text: &str) -> Result<Option<Distance>, Error> {
    let distance: Result<_, serde::de::value::Error> =
        Distance::deserialize(text.into_deserializer());
    match distance {
        Ok(distance) => Ok(Some(distance)),
        Err(error) => Err(damaged(&error.to_string())),
    }
}

fn read_graph(source: &Source, section: &GraphSection) -> Result<GraphTask, Error> {
    let overrides = Overrides {
        start: section.start.clone(),
        goals: section.goals.clone().unwrap_or_default(),
        is_undirected: section.undirected == Some(true),
    };
    let (graph, _) = source.parse_lines(&section.text, |text| Graph::read(text, &overrides))?;
    Ok(GraphTask {
        graph: Arc::new(graph),
        by_depth: section.by_depth,
    })
}

/// A graph's estimates are part of its text, so no heuristic may be named.
fn graph_heuristic(_: &str) -> Result<(), Error> {
    Err(error_of!("lesson-graph-heuristic"))
}

fn read_queens(section: &QueensSection) -> Result<QueensSetup, Error> {
    let usual = Schedule::default();
    let local = LocalSearch {
        sideways: section.sideways.unwrap_or(0),
        restarts: section.restarts.unwrap_or(0),
        schedule: Schedule {
            temperature: section.temperature.unwrap_or(usual.temperature),
            cooling: section.cooling.unwrap_or(usual.cooling),
        },
        trials: section.trials,
    };
    Ok(QueensSetup {
        given: read_placed(section)?,
        method: section.method,
        seed: section.seed.unwrap_or(USUAL_SEED),
        max_nodes: section.max_nodes,
        local: local.checked()?,
    })
}

fn read_placed(section: &QueensSection) -> Result<Placement, QueensFault> {
    let mut given = Placement::empty(section.size)?;
    for &[row, column] in &section.placed {
        if row >= given.size() || column >= given.size() {
            // The message counts from 1, which must not overflow.
            return Err(QueensFault::OffTheBoard(Square {
                row: row.min(usize::MAX - 1),
                column: column.min(usize::MAX - 1),
            }));
        }
        let square = Square { row, column };
        if let Some(column) = given.column(row) {
            let earlier = Square { row, column };
            return Err(QueensFault::Clash(earlier, square));
        }
        given = given.with(square);
    }
    Ok(given)
}
