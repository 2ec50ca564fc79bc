//! A text that was pasted or dropped: which problem it holds, and how it is to be read.

use std::sync::Arc;

use strum::VariantArray;

use super::{
    GameSetup, GraphTask, MazeTask, Method, PathSetup, PuzzleTask, RulesTask, Setup, TreeSetup,
    kind::TextKind,
};
use crate::{
    language::{Bilingual, Error, error_of, names, reading, results::reachability, t},
    problems::{
        board_game,
        game_tree::GameTree,
        graph::{self, Draft, Graph, Overrides},
        maze::{Cell, Hints, Marker, MazeFault, Role, Survey},
        puzzle::{Board, UsualGoal},
        rules::are_rules,
        text::OnLine,
        tictactoe::Position,
    },
    search::game::Player,
};

/// No board or position is longer. Their readers are not tried on more.
const LONGEST_BOARD_TEXT: usize = 64 << 10;

/// What the user has chosen. Each kind reads only its own.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Choices {
    pub hints: Hints,
    pub start_cell: Option<Cell>,
    pub goal_cell: Option<Cell>,
    pub overrides: Overrides,
    pub goal_board: UsualGoal,
    pub branching: Option<usize>,
    pub first: Option<Player>,
}

/// What there is to choose from. It can be known even of a text that is refused.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Offers {
    pub legend: Vec<(String, Option<Role>)>,
    pub names: Vec<String>,

    pub branchings: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Imported {
    pub setup: Setup,
    pub how_read: Bilingual,
    /// It is in the usual form and lacks nothing, so there is nothing to ask.
    pub is_plain: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Import {
    text: Arc<str>,
    pub kind: TextKind,
    pub choices: Choices,
    pub offers: Offers,
    pub result: Result<Imported, Error>,
}

impl Import {
    /// Reads a text as the `expected` kind if it can be read so, or else as the first kind that it
    /// fits.
    pub fn of(text: &str, expected: Option<TextKind>) -> Self {
        let text: Arc<str> = text.into();
        if are_rules(&text) {
            return Self::read(text, TextKind::Rules, Choices::default());
        }
        let mut refusals = Vec::new();
        let first = first_kind(&text, expected);
        let others = TextKind::VARIANTS.iter().copied();
        let others = others.filter(|&kind| Some(kind) != first);
        for kind in first.into_iter().chain(others) {
            let import = Self::read(text.clone(), kind, Choices::default());
            if import.result.is_ok() {
                return import;
            }
            refusals.push(import);
        }
        let likeliest = likeliest_kind(&text, expected, &refusals);
        let place = refusals.iter().position(|import| import.kind == likeliest);
        refusals.swap_remove(place.unwrap_or(0))
    }

    pub fn choose(&mut self, kind: TextKind, choices: Choices) {
        if kind != self.kind || choices != self.choices {
            *self = Self::read(self.text.clone(), kind, choices);
        }
    }

    fn read(text: Arc<str>, kind: TextKind, choices: Choices) -> Self {
        let mut offers = Offers::default();
        let result = match kind {
            TextKind::Rules => read_rules(&text),
            TextKind::Puzzle => read_puzzle(&text, &choices),
            TextKind::TicTacToe => read_position(&text, &choices),
            TextKind::Graph => read_graph(&text, &choices, &mut offers),
            TextKind::Maze => read_maze(&text, &choices, &mut offers),
            TextKind::Tree => read_tree(&text, &choices, &mut offers),
        };
        Self {
            text,
            kind,
            choices,
            offers,
            result,
        }
    }
}

/// The kind to try before the others.
fn first_kind(text: &str, expected: Option<TextKind>) -> Option<TextKind> {
    let is_of_zeros_and_ones = |survey: Survey| {
        let [_, height] = survey.size();
        height > 1 && survey.legend().all(|(mark, _)| mark == "0" || mark == "1")
    };
    let is_one_list = text.trim().starts_with('[') && !text.trim().contains('\n');
    match expected {
        // Nearly any short text of digits is a maze of costs, so a board goes before it.
        Some(TextKind::Maze) if read_board(text).is_ok() => Some(TextKind::Puzzle),
        Some(TextKind::Maze | TextKind::Graph | TextKind::Tree) => expected,
        // It would pass for a graph too.
        _ if Survey::of(text, &Hints::default()).is_ok_and(is_of_zeros_and_ones) => {
            Some(TextKind::Maze)
        }
        // As would one line of numbers in brackets.
        _ if is_one_list && read_board(text).is_err() => Some(TextKind::Tree),
        _ => expected,
    }
}

/// Chooses whose reason is worth showing, for a text that every reader refuses.
fn likeliest_kind(text: &str, expected: Option<TextKind>, refusals: &[Import]) -> TextKind {
    const MOST_LIKELY_MARKS: usize = 8;
    let has_few_marks =
        |import: &Import| (1..=MOST_LIKELY_MARKS).contains(&import.offers.legend.len());
    let lacks_only_spacing = Survey::of(text, &Hints::default())
        .is_err_and(|refused| refused.fault == MazeFault::AmbiguousSpaces);
    let is_like_maze = lacks_only_spacing || refusals.iter().any(has_few_marks);
    if text.contains("->") || text.contains(':') {
        TextKind::Graph
    } else if text.trim().contains('\n') && is_like_maze {
        TextKind::Maze
    } else {
        expected.unwrap_or(TextKind::Maze)
    }
}

fn board_text(text: &str) -> &str {
    &text[..text.floor_char_boundary(LONGEST_BOARD_TEXT)]
}

fn read_board(text: &str) -> Result<Board, Error> {
    Ok(Board::from_file(board_text(text))?)
}

fn read_rules(text: &str) -> Result<Imported, Error> {
    Ok(Imported {
        setup: PathSetup::new(RulesTask::read(text)?, Method::default()).into(),
        how_read: Bilingual::new(|l| t!(l, "read-rules")),
        is_plain: true,
    })
}

fn read_puzzle(text: &str, choices: &Choices) -> Result<Imported, Error> {
    let start = read_board(text)?;
    let goal = choices.goal_board.board(start.side());
    Ok(Imported {
        setup: PathSetup::new(PuzzleTask::new(start, goal), Method::default()).into(),
        how_read: Bilingual::new(|l| l.sentence(reachability(l, start, goal))),
        is_plain: start.can_reach(goal),
    })
}

fn read_position(text: &str, choices: &Choices) -> Result<Imported, Error> {
    let position = Position::read(board_text(text), choices.first)?;
    let first = names::mark(position.first());
    Ok(Imported {
        setup: Setup::Game(GameSetup::of(board_game::Position::TicTacToe(position))),
        how_read: Bilingual::new(|l| t!(l, "read-first", mark = first)),
        is_plain: position.first() == Player::Max,
    })
}

fn read_maze(text: &str, choices: &Choices, offers: &mut Offers) -> Result<Imported, Error> {
    let survey = Survey::of(text, &choices.hints).map_err(maze_refusal)?;
    let legend = survey.legend().map(|(mark, role)| (mark.into(), role));
    offers.legend = legend.collect();
    let mut maze = survey.maze().map_err(maze_refusal)?;
    let is_plain = survey.is_plain() && maze.checked_start().is_ok();
    maze.supply_markers();
    if let Some(cell) = choices.start_cell {
        maze.move_marker(Marker::Start, cell);
    }
    if let Some(cell) = choices.goal_cell {
        maze.goals.truncate(1);
        maze.move_marker(Marker::Goal(0), cell);
    }
    maze.checked_start()?;
    let task = MazeTask {
        maze: Arc::new(maze),
        diagonal: false,
    };
    Ok(Imported {
        setup: PathSetup::new(task, Method::default()).into(),
        how_read: Bilingual::new(|l| reading::of_maze(l, &survey)),
        is_plain,
    })
}

/// Where a command names an option, the dialog has a control.
fn maze_refusal(refused: OnLine<MazeFault>) -> Error {
    let error = match refused.fault {
        MazeFault::UnknownMarks(_) | MazeFault::AmbiguousOnes => {
            error_of!("import-choose-marks")
        }
        MazeFault::AmbiguousSpaces => error_of!("import-choose-spacing"),
        other => other.into(),
    };
    match refused.line {
        Some(line) => error.on_line(line),
        None => error,
    }
}

fn read_graph(text: &str, choices: &Choices, offers: &mut Offers) -> Result<Imported, Error> {
    let draft = Draft::read(text)?;
    let names = draft.names();
    let mut overrides = choices.overrides.clone();
    // The user sees these, and picks others.
    if overrides.start.is_none() && !draft.has_start() {
        overrides.start = names.first().map(|&name| name.into());
    }
    if overrides.goals.is_empty() && !draft.has_goal() {
        overrides
            .goals
            .extend(names.last().map(|&name| name.into()));
    }
    let listed = names.into_iter().take(Graph::MOST_EDITABLE_NODES);
    offers.names = listed.map(String::from).collect();

    let read_as = draft.reading.clone();
    let graph = draft.finish(&overrides)?;

    let how_read = Bilingual::new(|l| {
        let summary = vec![reading::of_graph(l, &read_as, &graph)];
        l.paragraph(&[summary, reading::loose_ends(l, &graph)].concat())
    });
    Ok(Imported {
        setup: PathSetup::new(GraphTask::from(graph), Method::default()).into(),
        how_read,
        is_plain: read_as == graph::Reading::default() && overrides == Overrides::default(),
    })
}

fn read_tree(text: &str, choices: &Choices, offers: &mut Offers) -> Result<Imported, Error> {
    let mut tree = GameTree::read_leaves(text)?;
    offers.branchings = tree.other_branchings();
    if let Some(branching) = choices.branching {
        tree = tree.with_branching(branching)?;
    }
    Ok(Imported {
        how_read: Bilingual::new(|l| reading::of_tree(l, &tree)),
        is_plain: tree.depth() > 1,
        setup: Setup::Tree(TreeSetup {
            tree: Arc::new(tree),
            ..TreeSetup::default()
        }),
    })
}
