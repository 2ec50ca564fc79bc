//! Monte Carlo tree search, with UCT. It needs no evaluation function: a move is judged by how
//! random games from it end.

mod trace;

use rand::Rng;
use serde::{Deserialize, Serialize};
pub use trace::{MctsTrace, Phase, Playout, Step, Tally};

use super::{Decision, Game, Player};
use crate::search::{Halt, NodeId, Observer};

pub const ROOT: NodeId = 0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sampling {
    pub playouts: u32,
    /// The c of UCT. The higher it is, the more often a move that has done badly is tried again.
    pub exploration: f64,
    pub seed: u64,
}

/// Nodes are numbered as they are added.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Event<P> {
    Begin(P),
    Select(NodeId),
    /// The selected node gets this child.
    Expand(P),
    PlayOut(Playout<P>),
    BackUp,
    Decide(Option<NodeId>),
    /// The playouts were too few to reach this move, which wins at once. It is added and chosen.
    DecideUntried(P),
}

struct Node<P> {
    position: P,
    parent: NodeId,
    /// Who made the move to it. Its wins are this player's.
    moved_by: Player,
    children: Vec<NodeId>,
    /// The moves that have no node yet, the next one last.
    untried: Vec<P>,
    visits: u32,
    wins: f64,
}

/// A child's share of wins, plus a bonus that is larger the less it has been tried.
pub fn upper_bound(wins: f64, visits: u32, parent_visits: u32, exploration: f64) -> f64 {
    let visits = f64::from(visits);
    wins / visits + exploration * (f64::from(parent_visits).ln() / visits).sqrt()
}

/// A draw is half a win.
fn reward(player: Player, winner: Option<Player>) -> f64 {
    match winner {
        Some(winner) if winner == player => 1.0,
        Some(_) => 0.0,
        None => 0.5,
    }
}

/// `mover` is to move at `root`. The choice is a move that wins at once, or else the most visited.
/// The value is the chosen move's mean result, from −1 (MIN always won) to 1.
pub fn mcts<G: Game>(
    game: &G,
    root: G::Position,
    mover: Player,
    sampling: Sampling,
    rng: &mut impl Rng,
    observer: &mut impl Observer<Event<G::Position>>,
) -> Result<Decision<G::Position>, Halt> {
    let mut tree = Tree { nodes: Vec::new() };
    tree.add(game, root, ROOT, mover.opponent());
    observer.observe(Event::Begin(root))?;

    let is_over = tree.node(ROOT).untried.is_empty();
    let playouts = if is_over { 1 } else { sampling.playouts };
    for _ in 0..playouts {
        let mut id = tree.select(sampling.exploration);
        observer.observe(Event::Select(id))?;

        if let Some(child) = tree.expand(game, id) {
            id = child;
            observer.observe(Event::Expand(tree.node(id).position))?;
        }

        let playout = play_out(game, tree.node(id).position, rng);
        observer.observe(Event::PlayOut(playout))?;

        tree.back_up(id, playout.winner);
        observer.observe(Event::BackUp)?;
    }

    let best = decide(game, &mut tree, observer)?;
    let chosen = tree.node(best.unwrap_or(ROOT));
    // Only a move that wins at once is chosen without a visit.
    let share_of_wins = if chosen.visits == 0 {
        1.0
    } else {
        chosen.wins / f64::from(chosen.visits)
    };
    let for_mover = 2.0 * share_of_wins - 1.0;
    Ok(Decision {
        value: if chosen.moved_by == Player::Max {
            for_mover
        } else {
            -for_mover
        },
        best: best.map(|id| tree.node(id).position),
        visited: tree.nodes.len() as u64,
        leaves: playouts.into(),
    })
}

/// Chooses among the root's moves. Visits alone cannot tell a win at once from another move whose
/// playouts were all won, so it looks for such a win first.
fn decide<G: Game>(
    game: &G,
    tree: &mut Tree<G::Position>,
    observer: &mut impl Observer<Event<G::Position>>,
) -> Result<Option<NodeId>, Halt> {
    let root = tree.node(ROOT);
    let mover = root.moved_by.opponent();
    let is_win = |position| {
        game.children(position).is_empty() && mover.prefers(game.evaluate(position, 0), 0.0)
    };
    let visits = |id| f64::from(tree.node(id).visits);

    let mut tried_wins = root.children.clone();
    tried_wins.retain(|&id| is_win(tree.node(id).position));
    let untried_win = root.untried.iter().copied().rfind(|&child| is_win(child));

    if let Some(id) = first_highest(&tried_wins, visits) {
        observer.observe(Event::Decide(Some(id)))?;
        Ok(Some(id))
    } else if let Some(position) = untried_win {
        observer.observe(Event::DecideUntried(position))?;
        Ok(Some(tree.add(game, position, ROOT, mover)))
    } else {
        let most_visited = first_highest(&root.children, visits);
        observer.observe(Event::Decide(most_visited))?;
        Ok(most_visited)
    }
}

struct Tree<P> {
    nodes: Vec<Node<P>>,
}

impl<P: Copy> Tree<P> {
    fn node(&self, id: NodeId) -> &Node<P> {
        &self.nodes[id as usize]
    }

    fn add(
        &mut self,
        game: &impl Game<Position = P>,
        position: P,
        parent: NodeId,
        moved_by: Player,
    ) -> NodeId {
        let id = self.nodes.len() as NodeId;
        let mut untried = game.children(position);
        untried.reverse();
        self.nodes.push(Node {
            position,
            parent,
            moved_by,
            children: Vec::new(),
            untried,
            visits: 0,
            wins: 0.0,
        });
        id
    }

    /// Goes down by the highest upper bounds, to a node with an untried move or with no move.
    fn select(&self, exploration: f64) -> NodeId {
        let mut id = ROOT;
        while self.node(id).untried.is_empty() {
            let node = self.node(id);
            let bound = |child| {
                let child = self.node(child);
                upper_bound(child.wins, child.visits, node.visits, exploration)
            };
            let Some(child) = first_highest(&node.children, bound) else {
                break;
            };
            id = child;
        }
        id
    }

    fn expand(&mut self, game: &impl Game<Position = P>, id: NodeId) -> Option<NodeId> {
        let node = &mut self.nodes[id as usize];
        let position = node.untried.pop()?;
        let mover = node.moved_by.opponent();
        let child = self.add(game, position, id, mover);
        self.nodes[id as usize].children.push(child);
        Some(child)
    }

    fn back_up(&mut self, mut id: NodeId, winner: Option<Player>) {
        loop {
            let node = &mut self.nodes[id as usize];
            node.visits += 1;
            node.wins += reward(node.moved_by, winner);
            if id == ROOT {
                return;
            }
            id = node.parent;
        }
    }
}

fn play_out<G: Game>(game: &G, from: G::Position, rng: &mut impl Rng) -> Playout<G::Position> {
    let mut end = from;
    let mut moves = 0;
    while let Some(next) = game.random_child(end, rng) {
        end = next;
        moves += 1;
    }
    let winner = Player::winning_with(game.evaluate(end, 0));
    Playout { end, moves, winner }
}

fn first_highest(ids: &[NodeId], value: impl Fn(NodeId) -> f64) -> Option<NodeId> {
    // Of equal ones, `max_by` takes the last.
    ids.iter()
        .copied()
        .rev()
        .max_by(|&a, &b| value(a).total_cmp(&value(b)))
}
