//! From a lesson to the text of its file.

use std::fmt;

use toml::Spanned;

use super::{
    FORMAT, GraphSection, LessonFile, MazeSection, NoteSection, PuzzleSection, QueensSection,
    SearchSection, Text, TicTacToeSection, TreeSection, UnfinishedSection,
};
use crate::{
    language::Bilingual,
    lesson::{
        GraphTask, Lesson, MazeTask, PathSetup, PathTask, PuzzleTask, QueensSetup, Scoreboard,
        Setup, Side, TicTacToeSetup, TreeSetup,
    },
    problems::maze::{Cell, Distance},
    search::{Settings, game::Player},
};

impl fmt::Display for Lesson {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut file = LessonFile {
            format: FORMAT,
            title: Some(Text::from(&self.title)),
            ..LessonFile::default()
        };
        file.set_problem(&self.setup);
        for (&step, text) in &self.notes {
            let is_outdated = self.outdated_notes.contains(&step);
            file.notes.push(NoteSection {
                step,
                text: Text::from(text),
                outdated: is_outdated.then_some(true),
            });
        }
        let unfinished = unfinished_section(self);
        if unfinished != UnfinishedSection::default() {
            file.unfinished = Some(unfinished);
        }
        let text = toml::to_string(&file).map_err(|_| fmt::Error)?;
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
            Setup::Queens(setup) => self.queens = Some(field(queens_section(setup))),
            Setup::TicTacToe(setup) => self.tictactoe = Some(tictactoe_section(setup)),
            Setup::Tree(setup) => self.tree = Some(tree_section(setup)),
        }
    }

    fn set_methods<T: PathTask>(
        &mut self,
        setup: &PathSetup<T>,
        heuristic_text: fn(&T::Heuristic) -> Option<String>,
    ) {
        let heuristic = heuristic_text(&setup.method.heuristic);
        self.search = Some(field(search_section(setup.method.settings, heuristic)));
        if let Some(rival) = &setup.rival {
            let heuristic = heuristic_text(&rival.heuristic);
            self.rival = Some(field(search_section(rival.settings, heuristic)));
        }
    }
}

/// A field's place in the file matters only to reading.
fn field<T>(value: T) -> Spanned<T> {
    Spanned::new(0..0, value)
}

fn search_section(settings: Settings, heuristic: Option<String>) -> SearchSection {
    // Every field is named, so that the compiler points here when a setting is added.
    let Settings {
        algorithm,
        weights,
        ties,
        revisit,
        max_nodes,
    } = settings;
    SearchSection {
        algorithm,
        heuristic: heuristic.map(field),
        weights: Some(field(weights.into())),
        ties,
        revisit,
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
    QueensSection {
        size: setup.given.size(),
        method: setup.method,
        placed: queens.map(|queen| [queen.row, queen.column]).collect(),
        seed: Some(setup.seed),
        max_nodes: setup.max_nodes,
    }
}

fn tictactoe_section(setup: &TicTacToeSetup) -> TicTacToeSection {
    TicTacToeSection {
        board: field(setup.position.to_string()),
        depth: Some(field(setup.depth)),
        prune: Some(setup.prune),
        symmetry: Some(setup.game.merge_symmetric),
        best_first: setup.game.best_first,
        play: setup.play,
        seating: Some(setup.seating),
        first: (setup.position.first() == Player::Min).then_some(Side::O),
    }
}

fn tree_section(setup: &TreeSetup) -> TreeSection {
    TreeSection {
        tree: field(setup.tree.to_string()),
        root: setup.root,
        branching: None,
        prune: Some(setup.prune),
    }
}

fn unfinished_section(lesson: &Lesson) -> UnfinishedSection {
    let positions = lesson.game.positions.iter();
    let earlier = lesson.game.earlier;
    UnfinishedSection {
        spare_formula: lesson.spare_formula.clone(),
        game: positions
            .map(|position| field(position.to_string()))
            .collect(),
        earlier_games: (earlier != Scoreboard::default()).then_some(earlier),
        typed: lesson.drafts.clone(),
    }
}
