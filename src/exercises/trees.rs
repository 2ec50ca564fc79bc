//! Random game trees that have cuts. No two leaves are equal, so there is one best move.

use std::sync::Arc;

use rand::seq::index;
use strum::VariantArray;

use super::{
    ask::{Ask, Asking},
    exercise::{Candidate, Exercise},
    paper::{Figures, Paper},
    recipe::{Recipe, Scale},
    statement::Statement,
};
use crate::{
    language::{Error, Language, error_of, names, t},
    picture::{Picture, games::Lettering},
    problems::game_tree::GameTree,
    replay::paper,
    search::game::{Cut, Event},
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

impl Exercise for TreeSetup {
    fn check(&self) -> Result<(), Error> {
        match self.levels.alternating_root() {
            Some(_) => Ok(()),
            None => Err(error_of!("sheet-levels")),
        }
    }

    fn choices(&self, scale: Scale) -> usize {
        branchings(scale)[0]
    }

    fn forms(&self) -> &'static [Ask] {
        &[Ask::Tree, Ask::Table]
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
        let moves = setup.tree.branches(GameTree::ROOT);
        let choice = moves
            .iter()
            .position(|&child| Some(child) == decision.best)
            .unwrap_or(0);
        Ok(Some(Candidate {
            choice,
            setup: setup.into(),
            work: decision.leaves as usize,
        }))
    }

    fn question(&self, l: Language) -> Picture {
        paper::blank_tree(l, self, Lettering::Inside)
    }

    fn paper(&self, asking: Asking) -> Result<Paper, Error> {
        let l = asking.l;
        let setup = self.clone().into();
        let lettering = if asking.ask == Ask::Table {
            Lettering::Inside
        } else {
            Lettering::BesideBlanks
        };
        let figures = Figures {
            question: paper::blank_tree(l, self, lettering),
            worked: paper::worked(l, &setup, paper::height_of_tree(self))?,
        };
        let lettered = self.tree.node_count() - self.tree.leaf_count();
        Paper::searched(
            &setup,
            asking,
            of_tree(asking, self),
            figures,
            Some(lettered),
        )
    }
}

fn of_tree(asking: Asking, setup: &TreeSetup) -> Statement {
    let l = asking.l;
    let task = match (asking.ask == Ask::Table, setup.prune) {
        (true, true) => t!(l, "task-alpha-beta"),
        (true, false) => t!(l, "task-minimax"),
        (false, true) => t!(l, "task-mark-alpha-beta"),
        (false, false) => t!(l, "task-mark-minimax"),
    };
    let mut statement = Statement {
        task,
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

        statement.rules.push(t!(l, "rule-window"));
        statement.rules.push(t!(l, "rule-cut", sign));
        if asking.ask != Ask::Table {
            statement.rules.push(t!(l, "rule-bounds"));
        }
        statement.blanks.push(t!(l, "blank-leaves"));
    }
    statement
}
