//! What an exam tree's nodes are called, in its picture and in its captions.

use glam::{DVec2, dvec2};

use super::layout::{CARD, MOST_WHOLE};
use crate::{
    language::{Language, Localize, captions::GameNaming, numbers::number, t},
    picture::{
        games::game::{FaceLook, GameProblem},
        mark::Mark,
        style::Style,
    },
    problems::game_tree::GameTree,
    search::game::{Cut, Game, Player, Rules},
    setup::TreeSetup,
};

/// In text sizes.
const FOLDED_CARD_WIDTH: f64 = 2.6;

/// A, B, … Z, AA, AB and so on.
pub fn letters(mut place: usize) -> String {
    const ALPHABET: usize = 26;
    let mut name = String::new();
    loop {
        name.insert(0, char::from(b'A' + (place % ALPHABET) as u8));
        if place < ALPHABET {
            return name;
        }
        place = place / ALPHABET - 1;
    }
}

/// The nodes that are no leaves, row by row from the left, as they are lettered.
pub fn lettered(tree: &GameTree) -> Vec<usize> {
    let mut nodes = vec![GameTree::ROOT];
    let mut done = 0;
    while let Some(&node) = nodes.get(done) {
        nodes.extend(
            tree.branches(node)
                .iter()
                .filter(|&&child| tree.leaf(child).is_none()),
        );
        done += 1;
    }
    nodes
}

/// A leaf has no letters, and neither has any node of a very large tree.
fn name(tree: &GameTree, node: usize) -> Option<String> {
    if tree.node_count() > MOST_WHOLE {
        return None;
    }
    let place = lettered(tree).iter().position(|&other| other == node)?;
    Some(letters(place))
}

/// Returns a child's place among its siblings, from 1.
fn child_number(tree: &GameTree, parent: usize, child: usize) -> usize {
    tree.branches(parent)
        .partition_point(|&other| other < child)
        + 1
}

impl GameNaming<usize> for TreeSetup {
    fn cut(&self) -> Cut {
        self.cut
    }

    fn value(&self, value: f64) -> String {
        number(value)
    }

    fn play(&self, l: Language, player: Option<Player>, parent: usize, child: usize) -> String {
        let player = player.map_or_else(|| t!(l, "takes-chance"), |player| player.text(l));
        if let Some(name) = name(&self.tree, child) {
            return t!(l, "takes-node", player = player, node = name);
        }
        let number = child_number(&self.tree, parent, child);
        t!(l, "takes-child", player = player, child = number)
    }

    fn probability(&self, child: usize) -> Option<f64> {
        self.tree.probability(child)
    }

    fn evaluation(&self, l: Language, _: usize, value: f64) -> String {
        t!(l, "leaf-worth", value = number(value))
    }
}

impl GameProblem for TreeSetup {
    type Position = usize;

    fn rules(&self) -> Rules {
        Self::rules(self)
    }

    fn name(&self, node: usize) -> String {
        match self.tree.leaf(node) {
            Some((value, _)) => number(value),
            None => name(&self.tree, node).unwrap_or_else(|| format!("#{}", node + 1)),
        }
    }

    fn card_size(&self, style: &Style) -> DVec2 {
        dvec2(FOLDED_CARD_WIDTH, CARD) * style.text
    }

    /// Makes the marks on a card of a folded tree, whose leaves have their values beneath them.
    fn face(&self, style: &Style, parent: usize, node: usize, look: FaceLook) -> Vec<Mark> {
        let size = style.text * look.scale;
        let theme = style.theme;
        if let Some(name) = name(&self.tree, node) {
            let colour = if look.is_faint {
                theme.muted
            } else {
                theme.ink
            };
            return vec![Mark::bold(name, size, colour)];
        }
        if node == GameTree::ROOT {
            return Vec::new();
        }
        let number = child_number(&self.tree, parent, node);
        vec![Mark::text(format!("#{number}"), size, theme.muted)]
    }

    fn plain_value(&self, value: f64) -> Option<f64> {
        Some(value)
    }

    fn is_estimated(&self, _: usize) -> bool {
        false
    }
}
