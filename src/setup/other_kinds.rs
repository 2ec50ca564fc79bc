//! The queens and the games, each as a [`Kind`].

use std::sync::Arc;

use super::{
    games::{GameSetup, TreeSetup},
    kind::{Field, Kind, TextKind},
    queens::QueensSetup,
};
use crate::{
    language::Error,
    problems::{board_game::Position, game_tree::GameTree},
    search::course::Course,
};

impl Kind for QueensSetup {
    fn take_problem(&mut self, other: Self) {
        self.given = other.given;
    }

    fn has_same_search(&self, other: &Self) -> bool {
        let mut own = *self;
        own.local.trials = other.local.trials;
        own == *other
    }
}

impl Kind for GameSetup {
    fn take_problem(&mut self, other: Self) {
        self.position = other.position;
    }

    fn has_same_search(&self, other: &Self) -> bool {
        let solves = other.solves;
        Self { solves, ..*self } == *other
    }

    fn follow(&mut self, course: Option<Course>) {
        self.cut = Course::cut(course);
    }

    fn text_kind(&self) -> Option<TextKind> {
        match self.position {
            Position::TicTacToe(_) => Some(TextKind::TicTacToe),
            Position::Connect4(_) => None,
        }
    }

    fn spell(&self, field: Field) -> Option<String> {
        (field == Field::Position).then(|| self.position.to_string())
    }

    fn read(&mut self, _: Field, text: &str) -> Result<(), Error> {
        self.position = self.read_position(text)?;
        Ok(())
    }

    fn can_be_practised(&self) -> bool {
        !self.play
    }
}

impl Kind for TreeSetup {
    fn take_problem(&mut self, other: Self) {
        self.tree = other.tree;
    }

    fn has_same_search(&self, other: &Self) -> bool {
        self == other
    }

    fn follow(&mut self, course: Option<Course>) {
        self.cut = Course::cut(course);
    }

    fn problem_bytes(&self) -> usize {
        const PER_NODE: usize = 40;
        self.tree.node_count() * PER_NODE
    }

    fn text_kind(&self) -> Option<TextKind> {
        Some(TextKind::Tree)
    }

    fn spell(&self, field: Field) -> Option<String> {
        (field == Field::Tree).then(|| self.tree.to_string())
    }

    fn read(&mut self, _: Field, text: &str) -> Result<(), Error> {
        self.tree = Arc::new(GameTree::read_leaves(text)?);
        Ok(())
    }

    fn long_field(&self) -> Option<Field> {
        Some(Field::Tree)
    }
}
