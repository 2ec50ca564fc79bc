//! `searchlab tree`

use std::sync::Arc;

use clap::Args;
use serde_json::{Value, json};

use super::{
    options::{CutOption, Pruning},
    output::{Answered, Failure, Printer, json_number},
    values::{choice, levels, whole},
};
use crate::{
    language::{Error, Language, names, numbers::number, reading, t},
    problems::game_tree::GameTree,
    search::game::{Event, Levels, Player},
    setup::TreeSetup,
};

#[derive(Args)]
pub struct TreeCommand {
    /// Such as "[[3,12,8],[2,4,6],[14,5,2]]"
    #[arg(required = true, allow_negative_numbers = true)]
    tree: Vec<String>,
    /// Builds the tree from a flat list of leaves, with this many children to a node
    #[arg(long, value_name = "B", value_parser = whole::<usize>)]
    branching: Option<usize>,
    #[command(flatten)]
    search: TreeOptions,
}

#[derive(Args)]
pub struct TreeOptions {
    /// Who moves at the root
    #[arg(long, default_value = "max", value_parser = choice::<Player>(), ignore_case = true)]
    root: Player,
    /// Who moves at each depth, repeating: max, min or chance, as in max,chance
    #[arg(long, value_parser = levels, conflicts_with = "root")]
    levels: Option<Levels>,
    /// With pruning, or without
    #[arg(long, value_enum, default_value = "alphabeta", ignore_case = true)]
    algorithm: Pruning,
    #[command(flatten)]
    cut: CutOption,
}

impl TreeOptions {
    pub fn setup(&self, tree: Arc<GameTree>) -> TreeSetup {
        TreeSetup {
            tree,
            levels: self.levels.unwrap_or(Levels::alternating(self.root)),
            prune: self.algorithm == Pruning::Alphabeta,
            cut: self.cut.rule(),
        }
    }
}

/// What the command prints with `--json`.
pub fn tree_json(setup: &TreeSetup) -> Result<String, Error> {
    Ok(Answer::of(setup)?.json().to_string())
}

impl TreeCommand {
    pub fn setup(&self) -> Result<TreeSetup, Error> {
        let tree = GameTree::read(&self.tree.join(" "), self.branching)?;
        Ok(self.search.setup(Arc::new(tree)))
    }

    pub fn answer(&self, printer: &mut Printer) -> Result<Answered, Failure> {
        let setup = self.setup()?;
        let answer = Answer::of(&setup)?;
        printer.remark(|l| reading::of_tree(l, &setup.tree))?;
        if self.branching.is_none()
            && let Some(&branching) = setup.tree.other_branchings().first()
        {
            printer.remark(|l| t!(l, "tree-try-branching", branching))?;
        }
        printer.answer(&answer.json(), &answer.lines(printer.language, &setup))?;
        Ok(Answered::Fully)
    }
}

/// Children and leaves are numbered from 0 here and in JSON, and from 1 for people.
struct Answer {
    value: f64,
    /// The root's best child, unless the root is a leaf.
    child: Option<usize>,
    evaluated_leaves: Vec<usize>,
}

impl Answer {
    fn of(setup: &TreeSetup) -> Result<Self, Error> {
        let mut evaluated_leaves = Vec::new();
        let decision = setup.solve(&mut |event| {
            if let Event::Evaluate { position, .. } = event
                && let Some((_, leaf)) = setup.tree.leaf(position)
            {
                evaluated_leaves.push(leaf);
            }
            Ok(())
        })?;
        let children = setup.tree.branches(GameTree::ROOT);
        let is_best = |&child: &usize| Some(child) == decision.best;
        Ok(Self {
            value: decision.value,
            child: children.iter().position(is_best),
            evaluated_leaves,
        })
    }

    fn json(&self) -> Value {
        json!({
            "value": json_number(self.value),
            "move": self.child,
            "evaluated": self.evaluated_leaves,
        })
    }

    fn lines(&self, l: Language, setup: &TreeSetup) -> [String; 2] {
        let from_one = self.evaluated_leaves.iter().map(|leaf| leaf + 1);
        let numbers: Vec<String> = from_one.map(|leaf| leaf.to_string()).collect();
        let leaves = t!(
            l,
            "tree-leaves",
            read = numbers.len(),
            all = setup.tree.leaf_count(),
            leaves = numbers.join(&t!(l, "list-comma"))
        );
        let value = number(self.value);
        let result = match self.child {
            Some(child) => t!(
                l,
                "tree-move",
                player = names::level(l, setup.levels.at(0)),
                child = (child + 1),
                value
            ),
            None if setup.tree.depth() > 0 => t!(l, "game-decide-chance", value),
            None => t!(l, "tree-value", value),
        };
        [leaves, result]
    }
}
