//! The captions of minimax, alpha-beta and expectimax.

use crate::{
    language::{
        Language, Localize, names,
        numbers::{count, number},
        t,
    },
    search::{
        NodeId,
        game::{
            Bound, Cut, Player, Window,
            trace::{Action, GameTrace, Kind, Step},
        },
    },
};

const ROOT: NodeId = 0;

/// How a game speaks of its positions and values.
pub trait GameNaming<P> {
    fn value(&self, value: f64) -> String;

    /// The move that leads from `parent` to `child`, as the subject of a sentence. With no
    /// `player`, chance makes it.
    fn play(&self, l: Language, player: Option<Player>, parent: P, child: P) -> String;

    /// How likely chance is to pick `child`, if that is written in the tree.
    fn probability(&self, _child: P) -> Option<f64> {
        None
    }

    /// Who can force a win, if `value` says that.
    fn winner(&self, _value: f64) -> Option<Player> {
        None
    }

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
        player: trace.player_at(now.node),
    };
    match (now.action, node.kind) {
        (Action::Evaluate | Action::Decide, Kind::Leaf(value)) => Some(caption.leaf(value)),
        (Action::Recall, Kind::Recalled(value, bound)) => Some(caption.recall(value, bound)),
        (Action::Enter | Action::Evaluate | Action::Recall, _) => Some(caption.enter()),
        (Action::Round, _) => caption.round(),
        (Action::Average, _) => Some(t!(
            l,
            "game-average",
            sum = worked_average(trace, now.node, naming)?
        )),
        (Action::BackUp, _) => caption.back_up(),
        (Action::Cut, _) => caption.cut(),
        (Action::Decide, _) => caption.decide(),
    }
}

/// `0.25 × 8 + 0.75 × 4 = 5`, or `(4 + 13 + 10) / 3 = 9` for even chances.
pub fn worked_average<P: Copy>(
    trace: &GameTrace<P>,
    id: NodeId,
    naming: &impl GameNaming<P>,
) -> Option<String> {
    const MOST_TERMS: usize = 6;
    let end = usize::MAX;
    let mut terms = Vec::new();
    let mut is_even = false;
    for child in trace.children(id, end) {
        let mut term = naming.value(trace.returned(child, end)?.value);
        if term.starts_with('−') {
            term = format!("({term})");
        }
        match naming.probability(trace.node(child).position) {
            Some(probability) => term = format!("{} × {term}", number(probability)),
            None => is_even = true,
        }
        terms.push(term);
    }
    let children = count(terms.len());
    if terms.len() > MOST_TERMS {
        terms.truncate(MOST_TERMS - 1);
        terms.push("…".into());
    }
    let sum = terms.join(" + ");
    let value = naming.value(trace.average(id, end)?);
    Some(if is_even {
        format!("({sum}) / {children} = {value}")
    } else {
        format!("{sum} = {value}")
    })
}

struct Caption<'a, P, N> {
    l: Language,
    trace: &'a GameTrace<P>,
    naming: &'a N,
    step: usize,
    now: Step,
    /// Who is to move at the step's node, unless chance is.
    player: Option<Player>,
}

impl<P: Copy, N: GameNaming<P>> Caption<'_, P, N> {
    fn leaf(&self, value: f64) -> String {
        let position = self.trace.node(self.now.node).position;
        let evaluation = self.naming.evaluation(self.l, position, value);
        if self.now.node == ROOT {
            return t!(self.l, "game-root-leaf", evaluation);
        }
        let play = self.move_to(self.now.node);
        t!(self.l, "game-leaf", play, evaluation)
    }

    fn enter(&self) -> String {
        let wish = match self.player {
            Some(Player::Max) => t!(self.l, "game-max-wants"),
            Some(Player::Min) => t!(self.l, "game-min-wants"),
            None => t!(self.l, "game-chance-decides"),
        };
        if self.now.node == ROOT {
            return t!(self.l, "game-root", wish);
        }
        let play = self.move_to(self.now.node);
        t!(self.l, "game-enter", play, wish)
    }

    fn recall(&self, value: f64, bound: Bound) -> String {
        let sign = match bound {
            Bound::Exactly => '=',
            Bound::AtLeast => '≥',
            Bound::AtMost => '≤',
        };
        let value = format!("v {sign} {}", self.naming.value(value));
        t!(
            self.l,
            "game-recall",
            play = self.move_to(self.now.node),
            value
        )
    }

    /// The rounds are told straight after the root is entered, one to a step.
    fn round(&self) -> Option<String> {
        let decision = self.trace.round(self.step)?;
        let root = self.trace.node(ROOT).position;
        let play = self.naming.play(self.l, self.player, root, decision.best?);
        let nodes = count(decision.visited);
        Some(t!(self.l, "game-round", depth = self.step, nodes, play))
    }

    fn back_up(&self) -> Option<String> {
        let l = self.l;
        let child = self.trace.node(self.now.node);
        let returned = child.returned?;
        let value = self.naming.value(returned.value);
        let Some(player) = self.trace.player_at(child.parent) else {
            return Some(t!(l, "game-to-chance", value));
        };
        let player = player.text(l);
        let Some((_, best_before)) = self.trace.best_child(child.parent, self.step - 1) else {
            return Some(t!(l, "game-first-value", value, player));
        };
        let best = self.naming.value(best_before);
        let sentence = if returned.is_best {
            t!(l, "game-better", value, player, best)
        } else {
            t!(l, "game-no-better", value, player, best)
        };
        Some(sentence)
    }

    fn cut(&self) -> Option<String> {
        let before = self.trace.step(self.step - 1)?;
        let skipped = self.now.skipped - before.skipped;
        let window = self.trace.window(self.now.node, self.step);
        let reason = cut_reason(self.player?, window, self.naming);
        let player = self.player?.opponent().text(self.l);
        Some(t!(
            self.l,
            "game-cut",
            cut = cut_name(self.l, self.player?),
            reason,
            player,
            skipped
        ))
    }

    fn decide(&self) -> Option<String> {
        if let Some(value) = self.trace.average(ROOT, self.step) {
            return Some(t!(
                self.l,
                "game-decide-chance",
                value = self.naming.value(value)
            ));
        }
        let (best, value) = self.trace.best_child(ROOT, self.step)?;
        let mut sentences = vec![t!(
            self.l,
            "game-decide",
            value = self.naming.value(value),
            player = names::level(self.l, self.player),
            play = self.move_to(best)
        )];
        if let Some(winner) = self.naming.winner(value) {
            sentences.push(t!(self.l, "game-decide-win", mark = names::mark(winner)));
        }
        Some(self.l.paragraph(&sentences))
    }

    fn move_to(&self, id: NodeId) -> String {
        let child = self.trace.node(id);
        let parent = self.trace.node(child.parent);
        let mover = self.trace.player_at(child.parent);
        self.naming
            .play(self.l, mover, parent.position, child.position)
    }
}
