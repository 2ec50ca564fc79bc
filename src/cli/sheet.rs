//! `searchlab sheet`

use std::path::PathBuf;

use clap::{Args, Subcommand};
use serde_json::json;

use super::{
    files::{Files, Output, save_set},
    options::{Common, SearchOptions},
    output::{Answered, Failure, Format, Printer},
    paths::{USUAL_SIDE, graph_json, maze_json, puzzle_json, read_goal, rules_json},
    spinner::with_progress,
    tree::{TreeOptions, tree_json},
    values::{choice, whole},
};
use crate::{
    exercises::{Ask, Cover, Recipe, Scale, Sheet, for_practice},
    language::{Error, error_of, t},
    lesson::{Lesson, Material, Part},
    platform::storage::{self, FileSet, SetDraft},
    problems::maze::Distance,
    setup::{GraphTask, MazeTask, PathSetup, PuzzleTask, Setup, TreeSetup},
};

#[derive(Args)]
pub struct SheetCommand {
    #[command(subcommand)]
    source: Source,
    /// The folder for questions.html, key.html and the lessons
    #[arg(long, global = true, value_name = "FOLDER", default_value = "sheet")]
    out: PathBuf,
    /// The form of the question [default: tree for puzzles and game trees, graph for rules, else table]
    #[arg(long, global = true, value_parser = choice::<Ask>(), ignore_case = true)]
    ask: Option<Ask>,
    /// The heading of each page
    #[arg(long, global = true)]
    title: Option<String>,
    /// Where the web page is hosted. Each question then has a link and a QR code for practice
    #[arg(long, global = true, value_name = "URL")]
    base: Option<String>,
}

#[derive(Subcommand)]
enum Source {
    /// Variants of a search in a small graph
    Graph {
        /// Make h inconsistent, so that A* finds a cheaper path to a closed node
        #[arg(long)]
        reopening: bool,
        #[command(flatten)]
        set: SetOptions,
        #[command(flatten)]
        search: SearchOptions,
    },
    /// Variants of the 8-puzzle
    Puzzle {
        /// The board to reach, or snail or blank-first [default: 1, 2, … with the blank last]
        #[arg(long)]
        goal: Option<String>,
        /// A heuristic's name, or a formula
        #[arg(long, default_value = "manhattan", allow_hyphen_values = true)]
        heuristic: String,
        #[command(flatten)]
        set: SetOptions,
        #[command(flatten)]
        search: SearchOptions,
    },
    /// Variants of a small maze
    Maze {
        /// The distance to the goal that serves as h [default: manhattan]
        #[arg(long, value_parser = choice::<Distance>(), ignore_case = true)]
        heuristic: Option<Distance>,
        #[command(flatten)]
        set: SetOptions,
        #[command(flatten)]
        search: SearchOptions,
    },
    /// Variants of an alpha-beta tree
    Tree {
        #[command(flatten)]
        set: SetOptions,
        #[command(flatten)]
        search: TreeOptions,
    },
    /// Your own problem, or each problem of a lecture
    Own {
        /// The lesson or lecture
        #[arg(value_name = "FILE.toml")]
        file: PathBuf,
    },
}

#[derive(Args)]
struct SetOptions {
    /// How many different problems
    #[arg(long, value_name = "N", default_value = "4", value_parser = whole::<usize>)]
    variants: usize,
    /// How much work each one is
    #[arg(long, default_value = "medium", value_parser = choice::<Scale>(), ignore_case = true)]
    scale: Scale,
}

impl SheetCommand {
    pub fn files(&self) -> Files {
        let mut files = Files::default();
        if let Source::Own { file } = &self.source {
            files.inputs.push(file.clone());
        }
        files.outputs.push(Output::Set(FileSet::sheet(&self.out)));
        files
    }

    /// Returns the lessons to set. There is at least one.
    pub fn lessons(&self, common: &Common) -> Result<Vec<Lesson>, Error> {
        let (set, model): (_, Setup) = match &self.source {
            Source::Own { file } => return own_lessons(storage::read(file)?, common),
            Source::Graph { set, search, .. } => {
                let method = search.method(())?;
                (set, PathSetup::new(GraphTask::default(), method).into())
            }
            Source::Puzzle {
                goal,
                heuristic,
                set,
                search,
            } => {
                let goal = read_goal(goal.as_deref(), USUAL_SIDE)?;
                let method = search.method(heuristic.parse()?)?;
                let task = PuzzleTask::new(goal, goal);
                (set, PathSetup::new(task, method).into())
            }
            Source::Maze {
                heuristic,
                set,
                search,
            } => {
                let method = search.method(*heuristic)?;
                (set, PathSetup::new(MazeTask::default(), method).into())
            }
            Source::Tree { set, search } => (set, search.setup(TreeSetup::default().tree).into()),
        };
        let recipe = Recipe {
            count: set.variants,
            scale: set.scale,
            seed: common.seed(),
            forces_reopening: matches!(
                self.source,
                Source::Graph {
                    reopening: true,
                    ..
                }
            ),
        };
        let variants = (1..).zip(with_progress(|progress| recipe.variants(&model, progress))?);
        Ok(variants
            .map(|(number, setup)| for_practice(setup, common.course, number))
            .collect())
    }

    pub fn answer(&self, common: &Common, printer: &mut Printer) -> Result<Answered, Failure> {
        let lessons = self.lessons(common)?;
        let cover = Cover {
            language: printer.language,
            title: self.title.clone().unwrap_or_default(),
            ask: self.ask,
            base: self.base.clone(),
            has_codes: true,
        };
        let sheet = Sheet::new(&lessons, cover)?;
        let draft = self.draft(&sheet, &lessons).map_err(Failure::Other)?;
        save_set(&draft, common.earlier())?;

        let folder = self.out.display().to_string();
        printer.remark(|l| t!(l, "sheet-saved", folder, count = lessons.len()))?;
        if printer.format == Format::Json {
            for (number, lesson) in (1..).zip(&lessons) {
                printer.line(variant_json(number, &lesson.setup)?)?;
            }
        }
        Ok(Answered::Fully)
    }

    fn draft(&self, sheet: &Sheet, lessons: &[Lesson]) -> Result<SetDraft, Error> {
        let folder = &self.out;
        std::fs::create_dir_all(folder).map_err(|cause| storage::unwritable(folder, &cause))?;
        let set = FileSet::sheet(folder);
        let draft = set.draft()?;
        draft.write(FileSet::QUESTIONS, sheet.questions().as_bytes())?;
        draft.write(FileSet::KEY, sheet.key().as_bytes())?;
        for (number, lesson) in (1..).zip(lessons) {
            draft.write(&set.numbered(number), lesson.to_string().as_bytes())?;
        }
        Ok(draft)
    }
}

fn own_lessons(material: Material, common: &Common) -> Result<Vec<Lesson>, Error> {
    let mut lessons = Vec::new();
    for part in material.into_parts() {
        if let Part::Lesson(own) = part {
            let course = own.course.or(common.course);
            lessons.push(for_practice(own.setup, course, lessons.len() + 1));
        }
    }
    if lessons.is_empty() {
        return Err(error_of!("sheet-kind"));
    }
    Ok(lessons)
}

fn variant_json(number: usize, setup: &Setup) -> Result<String, Error> {
    let (problem, answer) = match setup {
        Setup::Puzzle(setup) => (setup.task.start.rows("/"), puzzle_json(setup)?),
        Setup::Maze(setup) => (setup.task.maze.to_string(), maze_json(setup)?),
        Setup::Graph(setup) => (setup.task.graph.text().into(), graph_json(setup)?),
        Setup::Rules(setup) => (setup.task.rules.text().into(), rules_json(setup)?),
        Setup::Tree(setup) => (setup.tree.to_string(), tree_json(setup)?),
        Setup::Queens(_) | Setup::Game(_) => return Err(error_of!("sheet-kind")),
    };
    let problem = json!(problem);
    Ok(format!(
        r#"{{"variant":{number},"problem":{problem},"answer":{answer}}}"#
    ))
}
