//! From a lesson to the text of its file.

use std::fmt;

use toml::Spanned;

use super::{
    FORMAT, GameSection, GraphSection, LessonFile, MazeSection, NoteSection, PuzzleSection,
    QueensSection, RulesSection, SearchSection, Text, TreeSection, UnfinishedSection,
};
use crate::{
    language::Bilingual,
    lesson::{Lesson, Scoreboard, Stride},
    problems::{
        board_game::Position,
        maze::{Cell, Distance},
    },
    search::{Settings, course::Course},
    setup::{
        Conventions, GraphTask, LocalSearch, MazeTask, Method, PathSetup, PathTask, PuzzleTask,
        QueensSetup, Setup, TieRule, unusual,
    },
};

impl fmt::Display for Lesson {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut file = LessonFile::of(self);
        file.format = Some(FORMAT);
        file.fmt(f)
    }
}

impl fmt::Display for LessonFile {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let text = toml::to_string(self).map_err(|_| fmt::Error)?;
        f.write_str(&text)
    }
}

impl From<&Bilingual> for Text {
    fn from(text: &Bilingual) -> Self {
        let Bilingual { english, chinese } = text.clone();
        if english == chinese {
            Self::Shared(english)
        } else {
            Self::Each {
                en: Some(english),
                zh: Some(chinese),
            }
        }
    }
}

impl LessonFile {
    /// Makes a lesson's file with no format number yet, since a part of a lecture has none.
    pub(super) fn of(lesson: &Lesson) -> Self {
        let delivery = &lesson.delivery;
        let mut file = Self {
            title: Some(Text::from(&lesson.title)),
            course: lesson.course,
            stride: unusual(delivery.stride, Stride::default()),
            panels: delivery.panels.clone(),
            quiz: delivery.has_quiz.then_some(true),
            practice: delivery.is_practice.then_some(true),
            ..Self::default()
        };
        file.set_problem(&lesson.setup);
        for (&step, text) in &lesson.notes {
            let is_outdated = lesson.outdated_notes.contains(&step);
            file.notes.push(NoteSection {
                step,
                text: Text::from(text),
                outdated: is_outdated.then_some(true),
            });
        }
        let unfinished = unfinished_section(lesson);
        if unfinished != UnfinishedSection::default() {
            file.unfinished = Some(unfinished);
        }
        if !lesson.write_up.is_empty() {
            file.report = Some(lesson.write_up.clone());
        }
        file
    }

    fn set_problem(&mut self, setup: &Setup) {
        match setup {
            Setup::Puzzle(setup) => {
                self.puzzle = Some(puzzle_section(&setup.task));
                self.set_methods(setup, |heuristic| Some(heuristic.to_string()));
            }
            Setup::Maze(setup) => {
                self.maze = Some(maze_section(&setup.task));
                self.set_methods(setup, |distance| distance.map(distance_name));
            }
            Setup::Graph(setup) => {
                self.graph = Some(graph_section(&setup.task));
                self.set_methods(setup, |()| None);
            }
            Setup::Rules(setup) => {
                let text = field(setup.task.rules.text().into());
                self.rules = Some(RulesSection { text });
                self.set_methods(setup, |()| None);
            }
            Setup::Queens(setup) => self.queens = Some(field(queens_section(setup))),
            Setup::Game(setup) => {
                let section = Some(field(GameSection::of(setup, self.course)));
                match setup.position {
                    Position::TicTacToe(_) => self.tictactoe = section,
                    Position::Connect4(_) => self.connect4 = section,
                }
            }
            Setup::Tree(setup) => self.tree = Some(TreeSection::of(setup, self.course)),
        }
    }

    fn set_methods<T: PathTask>(
        &mut self,
        setup: &PathSetup<T>,
        heuristic_text: fn(&T::Heuristic) -> Option<String>,
    ) {
        let course = self.course;
        let section = |method: &Method<T::Heuristic>| {
            let heuristic = heuristic_text(&method.heuristic);
            // A setting that the algorithm does not heed would be refused on reading.
            field(search_section(
                method.settings.in_force(),
                course,
                heuristic,
            ))
        };
        self.search = Some(section(&setup.method));
        self.rival = setup.rival.as_ref().map(section);
    }
}

/// A field's place in the file matters only to reading.
pub(super) fn field<T>(value: T) -> Spanned<T> {
    Spanned::new(0..0, value)
}

fn search_section(
    settings: Settings,
    course: Option<Course>,
    heuristic: Option<String>,
) -> SearchSection {
    // Every field is named, so that the compiler points here when a setting is added.
    let Settings {
        algorithm,
        weights,
        revisit,
        max_depth,
        width,
        max_nodes,
        ties: _,
        ties_by_name: _,
        drop_repeats: _,
        goal_test: _,
    } = settings;
    let conventions = Conventions::of(&settings, course);
    SearchSection {
        algorithm,
        heuristic: heuristic.map(field),
        weights: Some(field(weights.into())),
        ties: Some(TieRule::of(&settings)),
        revisit: Some(revisit),
        drop_repeats: conventions.drop_repeats,
        goal_test: conventions.goal_test,
        max_depth,
        width,
        max_nodes,
    }
}

fn puzzle_section(task: &PuzzleTask) -> PuzzleSection {
    PuzzleSection {
        start: field(task.start.rows("/")),
        goal: Some(field(task.goal.rows("/"))),
        exhaust: task.exhaust,
    }
}

fn maze_section(task: &MazeTask) -> MazeSection {
    let maze = &task.maze;
    // The map cannot show a marker on costly ground, on water, or under another marker.
    let start = maze.start.map(coordinates);
    let goals = maze.goals.iter().copied().map(coordinates).collect();
    MazeSection {
        map: field(maze.to_string()),
        start: start.map(field),
        goals: Some(field(goals)),
        diagonal: task.diagonal,
        marks: None,
        cells: None,
        rows_first: None,
    }
}

fn coordinates(cell: Cell) -> [usize; 2] {
    [usize::from(cell.x), usize::from(cell.y)]
}

fn distance_name(distance: Distance) -> String {
    let name: &str = distance.into();
    name.to_owned()
}

fn graph_section(task: &GraphTask) -> GraphSection {
    GraphSection {
        text: field(task.graph.text().into()),
        by_depth: task.by_depth,
        start: None,
        goals: None,
        undirected: None,
    }
}

fn queens_section(setup: &QueensSetup) -> QueensSection {
    let queens = setup.given.queens();
    let local = setup.local;
    let usual = LocalSearch::default();
    QueensSection {
        size: setup.given.size(),
        method: setup.method,
        placed: queens.map(|queen| [queen.row, queen.column]).collect(),
        seed: Some(setup.seed),
        max_nodes: setup.max_nodes,
        sideways: unusual(local.sideways, usual.sideways),
        restarts: unusual(local.restarts, usual.restarts),
        temperature: unusual(local.schedule.temperature, usual.schedule.temperature),
        cooling: unusual(local.schedule.cooling, usual.schedule.cooling),
        trials: local.trials,
    }
}

fn unfinished_section(lesson: &Lesson) -> UnfinishedSection {
    let positions = lesson.game.positions.iter();
    UnfinishedSection {
        spare_formula: lesson.spare_formula.clone(),
        game: positions
            .map(|position| field(position.to_string()))
            .collect(),
        earlier_games: unusual(lesson.game.earlier, Scoreboard::default()),
        typed: lesson.drafts.clone(),
    }
}
