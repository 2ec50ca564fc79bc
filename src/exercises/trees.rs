//! Random game trees that have cuts. No two leaves are equal, so there is one best move.

use std::sync::Arc;

use rand::seq::index;
use strum::VariantArray;

use super::{
    exercise::{Candidate, Exercise},
    recipe::{Recipe, Scale},
    rules::Statement,
};
use crate::{
    language::{Error, Language, error_of, names, t},
    picture::Picture,
    replay::{Working, paper},
    search::{
        course::Course,
        game::{Cut, Event},
    },
    setup::{Seeded, TreeSetup},
};

/// Leaves run from 1 to this.
const HIGHEST_LEAF: usize = 24;

/// The children of each node, level by level.
fn branchings(scale: Scale) -> &'static [usize] {
    match scale {
        Scale::Small => &[3, 3],
        Scale::Medium => &[3, 2, 2],
        Scale::Large => &[2, 2, 2, 2],
    }
}

fn fewest_cuts(scale: Scale) -> usize {
    match scale {
        Scale::Small => 1,
        Scale::Medium => 2,
        Scale::Large => 3,
    }
}

fn leaf_count(scale: Scale) -> usize {
    branchings(scale).iter().product()
}

/// In points: what a level of a worked tree takes, with α and β.
const LEVEL_HEIGHT: f64 = 90.0;

impl Exercise for TreeSetup {
    fn check(&self) -> Result<(), Error> {
        match self.levels.alternating_root() {
            Some(_) => Ok(()),
            None => Err(error_of!("sheet-levels")),
        }
    }

    fn scale(&self) -> Option<Scale> {
        let has_as_many = |&scale: &Scale| leaf_count(scale) == self.tree.leaf_count();
        Scale::VARIANTS.iter().copied().find(has_as_many)
    }

    fn draw(&self, recipe: &Recipe, rng: &mut Seeded) -> Result<Option<Candidate>, Error> {
        let scale = recipe.scale;
        let leaves = index::sample(rng, HIGHEST_LEAF, leaf_count(scale));
        let mut level: Vec<String> = leaves.iter().map(|leaf| (leaf + 1).to_string()).collect();
        for &branching in branchings(scale).iter().rev() {
            let families = level.chunks(branching);
            level = families
                .map(|children| format!("[{}]", children.join(", ")))
                .collect();
        }
        let setup = TreeSetup {
            tree: Arc::new(level[0].parse()?),
            ..*self
        };

        let mut events = Vec::new();
        let decision = setup.solve(&mut events)?;
        let cuts = events
            .iter()
            .filter(|event| matches!(event, Event::Cut { .. }));
        if setup.prune && cuts.count() < fewest_cuts(scale) {
            return Ok(None);
        }
        Ok(Some(Candidate {
            setup: setup.into(),
            work: decision.leaves as usize,
        }))
    }

    fn statement(&self, l: Language, _: Option<Course>) -> Result<Option<Statement>, Error> {
        Ok(Some(of_tree(l, self)))
    }

    fn question(&self, l: Language) -> Picture {
        paper::blank_tree(l, self)
    }

    /// The table has one row for each node that is no leaf.
    fn empty_rows(&self, _: &Working) -> usize {
        self.tree.node_count() - self.tree.leaf_count()
    }

    fn worked(&self, l: Language) -> Result<Picture, Error> {
        paper::worked(
            l,
            &self.clone().into(),
            LEVEL_HEIGHT * (self.tree.depth() + 1) as f64,
        )
    }
}

fn of_tree(l: Language, setup: &TreeSetup) -> Statement {
    let mut statement = Statement {
        task: t!(l, "task-minimax"),
        rules: vec![t!(
            l,
            "rule-tree",
            player = names::level(l, setup.levels.at(0))
        )],
        blanks: vec![t!(l, "blank-value"), t!(l, "blank-move")],
    };
    if setup.prune {
        let sign = match setup.cut {
            Cut::Equal => "≥",
            Cut::Strict => ">",
        };
        statement.task = t!(l, "task-alpha-beta");
        statement.rules.push(t!(l, "rule-window"));
        statement.rules.push(t!(l, "rule-cut", sign));
        statement.blanks.push(t!(l, "blank-leaves"));
    }
    statement
}
