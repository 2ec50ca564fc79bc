//! The captions of minimax and alpha-beta.

use crate::{
    language::{Language, Localize, t},
    search::{
        NodeId,
        game::{
            Cut, Player, Window,
            trace::{Action, GameTrace, Kind, Step},
        },
    },
};

const ROOT: NodeId = 0;

/// How a game speaks of its positions and values.
pub trait GameNaming<P> {
    fn value(&self, value: f64) -> String;

    /// The move that leads from `parent` to `child`, as the subject of a sentence.
    fn play(&self, l: Language, player: Player, parent: P, child: P) -> String;

    fn cut(&self) -> Cut;

    /// Why a leaf has its value.
    fn evaluation(&self, l: Language, position: P, value: f64) -> String;
}

/// What a cut at one of `player`'s nodes is called: it is named after the other player's bound.
pub fn cut_name(l: Language, player: Player) -> String {
    match player {
        Player::Max => t!(l, "beta-cut"),
        Player::Min => t!(l, "alpha-cut"),
    }
}

/// `β = −1 ≤ α = −1` at a MIN node, and the other way round at a MAX node.
pub fn cut_reason<P>(player: Player, window: Window, naming: &impl GameNaming<P>) -> String {
    let alpha = naming.value(window.alpha);
    let beta = naming.value(window.beta);
    match (player, naming.cut()) {
        (Player::Max, Cut::Equal) => format!("α = {alpha} ≥ β = {beta}"),
        (Player::Min, Cut::Equal) => format!("β = {beta} ≤ α = {alpha}"),
        (Player::Max, Cut::Strict) => format!("α = {alpha} > β = {beta}"),
        (Player::Min, Cut::Strict) => format!("β = {beta} < α = {alpha}"),
    }
}

/// `None` if the trace has no such step.
pub fn game_step<P: Copy>(
    l: Language,
    trace: &GameTrace<P>,
    step: usize,
    naming: &impl GameNaming<P>,
) -> Option<String> {
    let now = trace.step(step)?;
    let node = trace.node(now.node);
    let caption = Caption {
        l,
        trace,
        naming,
        step,
        now,
        player: trace.player_at(node.ply),
    };
    match (now.action, node.kind) {
        (Action::Evaluate | Action::Decide, Kind::Leaf(value)) => Some(caption.leaf(value)),
        (Action::Enter | Action::Evaluate, _) => Some(caption.enter()),
        (Action::BackUp, _) => caption.back_up(),
        (Action::Cut, _) => caption.cut(),
        (Action::Decide, _) => caption.decide(),
    }
}

struct Caption<'a, P, N> {
    l: Language,
    trace: &'a GameTrace<P>,
    naming: &'a N,
    step: usize,
    now: Step,
    /// Who is to move at the step's node.
    player: Player,
}

impl<P: Copy, N: GameNaming<P>> Caption<'_, P, N> {
    fn leaf(&self, value: f64) -> String {
        let position = self.trace.node(self.now.node).position;
        let evaluation = self.naming.evaluation(self.l, position, value);
        if self.now.node == ROOT {
            return t!(self.l, "game-root-leaf", evaluation = evaluation);
        }
        let play = self.move_to(self.now.node);
        t!(self.l, "game-leaf", play = play, evaluation = evaluation)
    }

    fn enter(&self) -> String {
        let wish = match self.player {
            Player::Max => t!(self.l, "game-max-wants"),
            Player::Min => t!(self.l, "game-min-wants"),
        };
        if self.now.node == ROOT {
            return t!(self.l, "game-root", wish = wish);
        }
        let play = self.move_to(self.now.node);
        t!(self.l, "game-enter", play = play, wish = wish)
    }

    fn back_up(&self) -> Option<String> {
        let l = self.l;
        let child = self.trace.node(self.now.node);
        let returned = child.returned?;
        let value = self.naming.value(returned.value);
        let player = self.player.opponent().text(l);
        let Some((_, best_before)) = self.trace.best_child(child.parent, self.step - 1) else {
            return Some(t!(l, "game-first-value", value = value, player = player));
        };
        let best = self.naming.value(best_before);
        let sentence = if returned.is_best {
            t!(
                l,
                "game-better",
                value = value,
                player = player,
                best = best
            )
        } else {
            t!(
                l,
                "game-no-better",
                value = value,
                player = player,
                best = best
            )
        };
        Some(sentence)
    }

    fn cut(&self) -> Option<String> {
        let before = self.trace.step(self.step - 1)?;
        let skipped = self.now.skipped - before.skipped;
        let window = self.trace.window(self.now.node, self.step);
        let reason = cut_reason(self.player, window, self.naming);
        let player = self.player.opponent().text(self.l);
        Some(t!(
            self.l,
            "game-cut",
            cut = cut_name(self.l, self.player),
            reason = reason,
            player = player,
            skipped = skipped
        ))
    }

    fn decide(&self) -> Option<String> {
        let (best, value) = self.trace.best_child(ROOT, self.step)?;
        let value = self.naming.value(value);
        let player = self.player.text(self.l);
        let play = self.move_to(best);
        Some(t!(
            self.l,
            "game-decide",
            value = value,
            player = player,
            play = play
        ))
    }

    fn move_to(&self, id: NodeId) -> String {
        let child = self.trace.node(id);
        let parent = self.trace.node(child.parent);
        let mover = self.trace.player_at(parent.ply);
        self.naming
            .play(self.l, mover, parent.position, child.position)
    }
}
