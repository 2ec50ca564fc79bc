//! Reading and writing the sections of games and trees.

use std::sync::Arc;

use toml::Spanned;

use super::{
    GameSection, MctsSection, TreeSection, UnfinishedSection,
    source::{Source, damaged},
    write::field,
};
use crate::{
    language::{Error, error_of},
    lesson::GameRecord,
    problems::{
        board_game::Position,
        connect4::{self, LineWeights},
        game_tree::GameTree,
        tictactoe,
    },
    search::{
        course::Course,
        game::{Aids, Levels, Player},
    },
    setup::{
        GameSetup, PlayerMark, Seating, Setup, TreeSetup, USUAL_SEED, checked_sampling,
        read_line_weights, unusual,
    },
};

pub(super) fn read_tictactoe(
    source: &Source,
    section: &Spanned<GameSection>,
    course: Option<Course>,
) -> Result<GameSetup, Error> {
    let fields = section.get_ref();
    let strays = [
        ("moves", fields.moves.is_some()),
        ("weights", fields.weights.is_some()),
        ("solve", fields.solve.is_some()),
    ];
    source.read(section, |_| refuse_strays(&strays))?;
    let Some(board) = &fields.board else {
        return Err(source.error_at(section.span(), damaged("missing field `board`")));
    };
    let first = fields.first.map(Player::from);
    let position = source.read(board, |text| tictactoe::Position::read(text, first))?;
    read_settings(source, fields, Position::TicTacToe(position), course)
}

pub(super) fn read_connect4(
    source: &Source,
    section: &Spanned<GameSection>,
    course: Option<Course>,
) -> Result<GameSetup, Error> {
    let fields = section.get_ref();
    let strays = [
        ("board", fields.board.is_some()),
        ("first", fields.first.is_some()),
        ("symmetry", fields.symmetry.is_some()),
    ];
    source.read(section, |_| refuse_strays(&strays))?;
    let position = match &fields.moves {
        Some(moves) => source.parse(moves)?,
        None => connect4::Position::default(),
    };
    read_settings(source, fields, Position::Connect4(position), course)
}

/// The other game's keys, each with whether it is there.
fn refuse_strays(keys: &[(&str, bool)]) -> Result<(), Error> {
    match keys.iter().find(|(_, is_there)| *is_there) {
        Some((key, _)) => Err(damaged(&format!("unknown field `{key}`"))),
        None => Ok(()),
    }
}

fn read_settings(
    source: &Source,
    section: &GameSection,
    position: Position,
    course: Option<Course>,
) -> Result<GameSetup, Error> {
    let mut setup = GameSetup::of(position);
    if let Some(depth) = &section.depth {
        setup.depth = source.read(depth, |&depth| setup.checked_depth(depth))?;
    }
    if let Some(weights) = &section.weights {
        let read =
            |[one, two, three]: &[u16; 3]| read_line_weights(&format!("{one},{two},{three}"));
        setup.game.weights = source.read(weights, read)?;
    }
    if let Some(mcts) = &section.mcts {
        setup.mcts = Some(source.read(mcts, |mcts| {
            checked_sampling(
                mcts.playouts,
                mcts.exploration,
                mcts.seed.unwrap_or(USUAL_SEED),
            )
        })?);
    }
    setup.game.merge_symmetric = section.symmetry.unwrap_or(setup.game.merge_symmetric);
    setup.game.best_first = section.best_first;
    // Whoever opens a game to play on has the next move.
    let usual_seating = if section.play && position.mover() == Player::Min {
        Seating::HumanSecond
    } else {
        Seating::HumanFirst
    };
    Ok(GameSetup {
        prune: section.prune.unwrap_or(true),
        cut: section.cut.unwrap_or(Course::cut(course)),
        aids: Aids {
            table: section.table == Some(true),
            deepening: section.deepening == Some(true),
        },
        solves: section.solve == Some(true),
        play: section.play,
        seating: section.seating.unwrap_or(usual_seating),
        ..setup
    })
}

pub(super) fn read_game(
    source: &Source,
    section: &UnfinishedSection,
    setup: &Setup,
) -> Result<GameRecord, Error> {
    let game = match setup {
        Setup::Game(game) => *game,
        _ => GameSetup::default(),
    };
    let mut positions: Vec<Position> = Vec::new();
    for field in &section.game {
        let position = source.read(field, |text| game.read_position(text))?;
        if positions
            .last()
            .is_some_and(|&before| position.move_from(before).is_none())
        {
            let error = error_of!("lesson-no-move");
            return Err(source.error_at(field.span(), error));
        }
        positions.push(position);
    }
    // A board that has been changed by hand since is the start of another game.
    let has_left_game = game.play && positions.last() != Some(&game.position);
    if has_left_game || positions.len() < 2 {
        positions.clear();
    }
    Ok(GameRecord {
        positions,
        earlier: section.earlier_games.unwrap_or_default(),
    })
}

pub(super) fn read_tree(
    source: &Source,
    section: &TreeSection,
    course: Option<Course>,
) -> Result<TreeSetup, Error> {
    let tree = source.read(&section.tree, |text| {
        GameTree::read(text, section.branching)
    })?;
    Ok(TreeSetup {
        tree: Arc::new(tree),
        levels: match &section.levels {
            Some(levels) => source.parse(levels)?,
            None => Levels::alternating(section.root),
        },
        prune: section.prune.unwrap_or(true),
        cut: section.cut.unwrap_or(Course::cut(course)),
    })
}

impl GameSection {
    /// A setting that the first format lacks is written only if it is in use.
    pub(super) fn of(setup: &GameSetup, course: Option<Course>) -> Self {
        let text = Some(field(setup.position.to_string()));
        let (board, moves, symmetry) = match setup.position {
            Position::TicTacToe(_) => (text, None, Some(setup.game.merge_symmetric)),
            Position::Connect4(_) => (None, text, None),
        };
        let weights = setup.game.weights;
        Self {
            board,
            moves,
            symmetry,
            depth: Some(field(setup.depth)),
            prune: Some(setup.prune),
            cut: unusual(setup.cut, Course::cut(course)),
            best_first: setup.game.best_first,
            play: setup.play,
            seating: Some(setup.seating),
            first: (setup.position.first() == Player::Min).then_some(PlayerMark::O),
            table: setup.aids.table.then_some(true),
            deepening: setup.aids.deepening.then_some(true),
            weights: (weights != LineWeights::default()).then(|| field(weights.0)),
            solve: setup.solves.then_some(true),
            mcts: setup.mcts.map(|sampling| {
                field(MctsSection {
                    playouts: Some(sampling.playouts),
                    exploration: Some(sampling.exploration),
                    seed: Some(sampling.seed),
                })
            }),
        }
    }
}

impl TreeSection {
    pub(super) fn of(setup: &TreeSetup, course: Option<Course>) -> Self {
        let root = setup.levels.alternating_root();
        Self {
            tree: field(setup.tree.to_string()),
            root: root.unwrap_or_default(),
            levels: root.is_none().then(|| field(setup.levels.to_string())),
            branching: None,
            prune: Some(setup.prune),
            cut: unusual(setup.cut, Course::cut(course)),
        }
    }
}
