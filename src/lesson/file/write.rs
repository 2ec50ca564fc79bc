//! From a lesson to the text of its file.

use std::fmt;

use toml::Spanned;

use super::{
    FORMAT, GraphSection, LessonFile, MazeSection, NoteSection, PuzzleSection, QueensSection,
    SearchSection, Text, TicTacToeSection, TreeSection,
};
use crate::{
    language::Bilingual,
    lesson::{Lesson, Method, PathSetup, PathTask, Setup},
    problems::maze::Cell,
    search::Settings,
};

fn field<T>(value: T) -> Spanned<T> {
    Spanned::new(0..0, value)
}

impl From<&Bilingual> for Text {
    fn from(words: &Bilingual) -> Self {
        let Bilingual { english, chinese } = words.clone();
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
    fn set_methods<T: PathTask>(
        &mut self,
        setup: &PathSetup<T>,
        spell: impl Fn(&T::Heuristic) -> Option<String>,
    ) {
        let section = |method: &Method<T::Heuristic>| {
            let Settings {
                algorithm,
                weights,
                ties,
                revisit,
                max_nodes,
            } = method.settings;
            let heuristic = spell(&method.heuristic).map(field);
            let weights = Some(field(weights.into()));
            field(SearchSection {
                algorithm,
                heuristic,
                weights,
                ties,
                revisit,
                max_nodes,
            })
        };
        self.search = Some(section(&setup.method));
        self.rival = setup.rival.as_ref().map(section);
    }
}

impl fmt::Display for Lesson {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut file = LessonFile {
            format: FORMAT,
            title: Some((&self.title).into()),
            notes: self
                .notes
                .iter()
                .map(|(&step, text)| NoteSection {
                    step,
                    text: text.into(),
                })
                .collect(),
            ..LessonFile::default()
        };
        match &self.setup {
            Setup::Puzzle(setup) => {
                let start = field(setup.task.start.rows("/"));
                let goal = Some(field(setup.task.goal.rows("/")));
                file.puzzle = Some(PuzzleSection {
                    start,
                    goal,
                    exhaust: setup.task.exhaust,
                });
                file.set_methods(setup, |heuristic| Some(heuristic.to_string()));
            }
            Setup::Maze(setup) => {
                let maze = &setup.task.maze;
                let pair = |cell: &Cell| [cell.x, cell.y].map(usize::from);
                // The map cannot show a marker on costly ground, on water, or under another marker.
                file.maze = Some(MazeSection {
                    map: field(maze.to_string()),
                    start: maze.start.as_ref().map(pair).map(field),
                    goals: Some(field(maze.goals.iter().map(pair).collect())),
                    diagonal: setup.task.diagonal,
                });
                file.set_methods(setup, |distance| {
                    distance.map(|distance| <&str>::from(distance).into())
                });
            }
            Setup::Graph(setup) => {
                file.graph = Some(GraphSection {
                    text: field(setup.task.graph.text().into()),
                    by_depth: setup.task.by_depth,
                });
                file.set_methods(setup, |()| None);
            }
            Setup::Queens(setup) => {
                file.queens = Some(field(QueensSection {
                    size: setup.given.size(),
                    method: setup.method,
                    placed: setup
                        .given
                        .queens()
                        .map(|queen| [queen.row, queen.column])
                        .collect(),
                    seed: Some(setup.seed),
                    max_nodes: setup.max_nodes,
                }));
            }
            Setup::TicTacToe(setup) => {
                file.tictactoe = Some(TicTacToeSection {
                    board: field(setup.position.to_string()),
                    depth: Some(field(setup.depth)),
                    prune: Some(setup.prune),
                    symmetry: Some(setup.game.merge_symmetric),
                    best_first: setup.game.best_first,
                    play: setup.play,
                    seating: Some(setup.seating),
                });
            }
            Setup::Tree(setup) => {
                file.tree = Some(TreeSection {
                    tree: field(setup.tree.to_string()),
                    root: setup.root,
                    prune: Some(setup.prune),
                });
            }
        }
        f.write_str(&toml::to_string(&file).map_err(|_| fmt::Error)?)
    }
}
