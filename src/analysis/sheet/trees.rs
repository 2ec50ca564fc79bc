//! Random game trees that have cuts. No two leaves are equal, so there is one best move.

use std::sync::Arc;

use rand::{Rng, seq::index};

use super::{recipe::Scale, variants::Candidate};
use crate::{language::Error, lesson::TreeSetup, search::game::Event};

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

#[cfg(any(feature = "gui", test))]
pub fn scale_of(setup: &TreeSetup) -> Option<Scale> {
    use strum::VariantArray;

    let has_as_many = |&scale: &Scale| leaf_count(scale) == setup.tree.leaf_count();
    Scale::VARIANTS.iter().copied().find(has_as_many)
}

pub fn draw(
    model: &TreeSetup,
    scale: Scale,
    rng: &mut impl Rng,
) -> Result<Option<Candidate>, Error> {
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
        ..*model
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
