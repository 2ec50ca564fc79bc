//! From the text of a lesson file to a lesson, or to the cause and the line of its fault.

use std::{collections::BTreeMap, ops::Range, str::FromStr, sync::Arc};

use serde::{Deserialize, de::IntoDeserializer};
use toml::{Spanned, de::DeTable};

use super::{FORMAT, LessonFile, MazeSection, QueensSection, SearchSection, Text};
use crate::{
    language::{Bilingual, Error, Localize, t},
    lesson::{
        GraphTask, Lesson, MazeTask, Method, PathSetup, PathTask, PuzzleTask, QueensSetup, Seating,
        Setup, TicTacToeSetup, TreeSetup, read_weights,
    },
    problems::{
        maze::{Distance, Maze},
        puzzle::Board,
        queens::{Placement, QueensFault, Square},
        text::OnLine,
        tictactoe::{Position, TicTacToe},
    },
    search::{Settings, Weights, game::Player},
};

impl From<Text> for Bilingual {
    fn from(text: Text) -> Self {
        match text {
            Text::Shared(text) => Self::new(|_| text.clone()),
            Text::Each { en, zh } => Self {
                english: en.clone().or(zh.clone()).unwrap_or_default(),
                chinese: zh.or(en).unwrap_or_default(),
            },
        }
    }
}

fn verbatim(cause: &impl ToString) -> Error {
    Error::new(|l| t!(l, "lesson-damaged", cause = cause.to_string()))
}

impl FromStr for Lesson {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        // Read first and alone, since a newer file may hold anything else.
        #[derive(Deserialize)]
        struct Header {
            format: Spanned<u32>,
        }

        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let source = Source(&text);
        let refuse = |error: toml::de::Error| {
            source.blame(error.span().unwrap_or(0..0), verbatim(&error.message()))
        };
        let table = DeTable::parse(&text).map_err(refuse)?;
        let Header { format } =
            Header::deserialize(table.clone().into_deserializer()).map_err(refuse)?;
        source.read(&format, |&found| match found {
            0 => Err(Error::new(|l| t!(l, "lesson-format-zero"))),
            1..=FORMAT => Ok(()),
            _ => Err(Error::new(|l| {
                t!(l, "lesson-newer", found = found, known = FORMAT)
            })),
        })?;
        let file = LessonFile::deserialize(table.into_deserializer()).map_err(refuse)?;

        let setup = source.setup(&file)?;
        let mut notes: BTreeMap<usize, Bilingual> = BTreeMap::new();
        for note in file.notes {
            let text = Bilingual::from(note.text);
            let earlier = notes.remove(&note.step);
            let joined = |l| {
                earlier
                    .iter()
                    .chain([&text])
                    .map(|words| words.get(l))
                    .collect::<Vec<_>>()
                    .join("\n")
            };
            notes.insert(note.step, Bilingual::new(joined));
        }
        Ok(Self {
            title: file.title.map(Bilingual::from).unwrap_or_default(),
            setup,
            notes,
        })
    }
}

struct Source<'a>(&'a str);

impl Source<'_> {
    fn line_of(&self, offset: usize) -> usize {
        1 + self
            .0
            .bytes()
            .take(offset)
            .filter(|&byte| byte == b'\n')
            .count()
    }

    fn blame(&self, span: Range<usize>, fault: impl Into<Error>) -> Error {
        fault.into().on_line(self.line_of(span.start))
    }

    fn read<V, T, E: Into<Error>>(
        &self,
        field: &Spanned<V>,
        read: impl FnOnce(&V) -> Result<T, E>,
    ) -> Result<T, Error> {
        read(field.get_ref()).map_err(|fault| self.blame(field.span(), fault))
    }

    fn parse<T: FromStr<Err: Into<Error>>>(&self, field: &Spanned<String>) -> Result<T, Error> {
        self.read(field, |text| text.parse())
    }

    /// A text of many lines, whose own line numbers become the file's.
    fn parse_lines<T: FromStr<Err = OnLine<E>>, E: Localize>(
        &self,
        field: &Spanned<String>,
    ) -> Result<T, Error> {
        let written = self.0.get(field.span()).unwrap_or("");
        // TOML drops a line break that follows the opening quotes.
        let first = self.line_of(field.span().start) + usize::from(written.get(3..4) == Some("\n"));
        field
            .get_ref()
            .parse()
            .map_err(|OnLine { line, fault }: OnLine<E>| {
                Error::from(fault).on_line(
                    first
                        + line
                            .filter(|_| written.contains('\n'))
                            .map_or(0, |line| line - 1),
                )
            })
    }

    fn setup(&self, file: &LessonFile) -> Result<Setup, Error> {
        let mut setups = Vec::new();
        if let Some(section) = &file.puzzle {
            let start: Board = self.parse(&section.start)?;
            let goal = section
                .goal
                .as_ref()
                .map_or(Ok(Board::ordered(start.side())), |goal| self.parse(goal))?;
            let task = PuzzleTask {
                start,
                goal,
                exhaust: section.exhaust,
            };
            self.read(section.goal.as_ref().unwrap_or(&section.start), |_| {
                task.check(&Method::default())
            })?;
            setups.push(Setup::Puzzle(
                self.path_setup(task, file, |text| Ok(text.parse()?))?,
            ));
        }
        if let Some(section) = &file.maze {
            let distance = |text: &str| {
                Distance::deserialize(text.into_deserializer())
                    .map(Some)
                    .map_err(|error: serde::de::value::Error| verbatim(&error))
            };
            setups.push(Setup::Maze(self.path_setup(
                self.maze(section)?,
                file,
                distance,
            )?));
        }
        if let Some(section) = &file.graph {
            let task = GraphTask {
                graph: Arc::new(self.parse_lines(&section.text)?),
                by_depth: section.by_depth,
            };
            setups.push(Setup::Graph(self.path_setup(task, file, |_| {
                Err(Error::new(|l| t!(l, "lesson-graph-heuristic")))
            })?));
        }
        let is_path_search = !setups.is_empty();
        if let Some(section) = &file.queens {
            setups.push(Setup::Queens(self.read(section, queens)?));
        }
        if let Some(section) = &file.tictactoe {
            let depth = section
                .depth
                .as_ref()
                .map(|depth| self.read(depth, |&depth| TicTacToeSetup::checked_depth(depth)));
            let position: Position = self.parse(&section.board)?;
            let usual = if section.play && position.mover() == Player::Min {
                Seating::HumanSecond
            } else {
                Seating::HumanFirst
            };
            setups.push(Setup::TicTacToe(TicTacToeSetup {
                position,
                depth: depth.unwrap_or(Ok(TicTacToeSetup::TO_THE_END))?,
                prune: section.prune.unwrap_or(true),
                game: TicTacToe {
                    merge_symmetric: section.symmetry.unwrap_or(true),
                    best_first: section.best_first,
                },
                play: section.play,
                seating: section.seating.unwrap_or(usual),
            }));
        }
        if let Some(section) = &file.tree {
            let tree = Arc::new(self.parse(&section.tree)?);
            setups.push(Setup::Tree(TreeSetup {
                tree,
                root: section.root,
                prune: section.prune.unwrap_or(true),
            }));
        }
        match (
            <[Setup; 1]>::try_from(setups),
            file.search.as_ref().or(file.rival.as_ref()),
        ) {
            (Err(setups), _) => Err(Error::new(|l| {
                t!(l, "lesson-one-problem", found = setups.len())
            })),
            (Ok(_), Some(stray)) if !is_path_search => {
                Err(self.blame(stray.span(), Error::new(|l| t!(l, "lesson-stray-search"))))
            }
            (Ok([setup]), _) => Ok(setup),
        }
    }

    fn path_setup<T: PathTask>(
        &self,
        task: T,
        file: &LessonFile,
        heuristic: impl Fn(&str) -> Result<T::Heuristic, Error>,
    ) -> Result<PathSetup<T>, Error> {
        let method = |section: &Spanned<SearchSection>| {
            let SearchSection {
                algorithm,
                heuristic: ref named,
                ref weights,
                ties,
                revisit,
                max_nodes,
            } = *section.get_ref();
            let weights = weights.as_ref().map_or(Ok(Weights::EVEN), |pair| {
                self.read(pair, |[g, h]| read_weights(&format!("{g},{h}")))
            })?;
            let heuristic = named
                .as_ref()
                .map(|text| self.read(text, |text| heuristic(text)))
                .transpose()?
                .unwrap_or_default();
            let method = Method {
                settings: Settings {
                    algorithm,
                    weights,
                    ties,
                    revisit,
                    max_nodes,
                },
                heuristic,
            };
            self.read(section, |_| task.check(&method)).map(|()| method)
        };
        let first = file.search.as_ref().map(method).transpose()?;
        let rival = file.rival.as_ref().map(method).transpose()?;
        Ok(PathSetup {
            task,
            method: first.unwrap_or_default(),
            rival,
        })
    }

    fn maze(&self, section: &MazeSection) -> Result<MazeTask, Error> {
        let mut maze: Maze = self.parse_lines(&section.map)?;
        if let Some(start) = &section.start {
            maze.start = Some(self.read(start, |&[x, y]| maze.standing_place(x, y))?);
        }
        if let Some(goals) = &section.goals {
            maze.goals = self.read(goals, |goals| {
                goals
                    .iter()
                    .map(|&[x, y]| maze.standing_place(x, y))
                    .collect::<Result<_, _>>()
            })?;
        }
        self.read(&section.map, |_| maze.checked_start())?;
        Ok(MazeTask {
            maze: Arc::new(maze),
            diagonal: section.diagonal,
        })
    }
}

fn queens(section: &QueensSection) -> Result<QueensSetup, QueensFault> {
    let mut given = Placement::empty(section.size)?;
    for &[row, column] in &section.placed {
        if row.max(column) >= given.size() {
            // Far enough off to be refused, and near enough to be counted from 1.
            return Err(QueensFault::OffTheBoard(Square {
                row: row.min(usize::MAX - 1),
                column: column.min(usize::MAX - 1),
            }));
        }
        if let Some(other) = given.column(row) {
            return Err(QueensFault::Clash(
                Square { row, column: other },
                Square { row, column },
            ));
        }
        given = given.with(Square { row, column });
    }
    Ok(QueensSetup {
        given,
        method: section.method,
        seed: section.seed.unwrap_or(1),
        max_nodes: section.max_nodes,
    })
}
