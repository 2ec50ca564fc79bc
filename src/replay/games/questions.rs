//! What the class can be asked during a game search.

use crate::{
    language::{Language, Localize, captions::worked_average, t},
    picture::games::GameProblem,
    replay::{Blank, Expected, Pick, Question, Topic},
    search::{
        NodeId,
        game::{
            Cut, Player,
            trace::{Action, GameTrace, Kind},
        },
    },
};

const CUT: Pick = 1;
const NO_CUT: Pick = 0;

pub fn question<G: GameProblem>(
    l: Language,
    problem: &G,
    trace: &GameTrace<G::Position>,
    step: usize,
) -> Option<Question> {
    let now = trace.step(step)?;
    let next = trace.step(step + 1)?;
    let asking = Asking {
        l,
        problem,
        trace,
        step,
    };
    let id = trace.current(now);
    let (prompt, expected) = match (now.action, next.action) {
        (_, Action::Average) => asking.average(id)?,
        (Action::BackUp | Action::Cut, Action::BackUp | Action::Decide) => asking.value(id)?,
        (Action::BackUp, action) if asking.can_cut(id) => asking.cut(id, action == Action::Cut)?,
        (_, Action::Evaluate) => asking.estimate(next.node)?,
        _ => return None,
    };
    Some(Question {
        prompt,
        expected,
        answer_step: step + 1,
    })
}

struct Asking<'a, G: GameProblem> {
    l: Language,
    problem: &'a G,
    trace: &'a GameTrace<G::Position>,
    step: usize,
}

impl<G: GameProblem> Asking<'_, G> {
    fn average(&self, id: NodeId) -> Option<(String, Expected)> {
        let l = self.l;
        let blank = Blank {
            topic: Topic::BackedUpValue,
            name: "v",
            value: self.trace.average(id, self.step + 1)?,
            reason: l.sentence(worked_average(self.trace, id, self.problem)?),
        };
        Some((t!(l, "ask-average"), Expected::Numbers(vec![blank])))
    }

    fn value(&self, id: NodeId) -> Option<(String, Expected)> {
        let Self {
            l,
            problem,
            trace,
            step,
        } = *self;
        // An only child leaves no choice.
        trace.children(id, step).nth(1)?;
        let (_, best) = trace.best_child(id, step)?;
        let returns = trace
            .children(id, step)
            .filter_map(|child| trace.returned(child, step));
        let values: Vec<String> = returns.map(|back| problem.value(back.value)).collect();
        let values = values.join(", ");
        let player = trace.player_at(id)?;
        let reason = match player {
            Player::Max => t!(l, "why-highest", values, value = problem.value(best)),
            Player::Min => t!(l, "why-lowest", values, value = problem.value(best)),
        };
        let blank = Blank {
            topic: Topic::BackedUpValue,
            name: "v",
            value: problem.plain_value(best)?,
            reason,
        };
        Some((
            t!(l, "ask-value", player = player.text(l)),
            Expected::Numbers(vec![blank]),
        ))
    }

    fn estimate(&self, leaf: NodeId) -> Option<(String, Expected)> {
        let l = self.l;
        let leaf = self.trace.node(leaf);
        let Kind::Leaf(value) = leaf.kind else {
            return None;
        };
        if !self.problem.is_estimated(leaf.position) {
            return None;
        }
        let blank = Blank {
            topic: Topic::Estimate,
            name: "e(P)",
            value: self.problem.plain_value(value)?,
            reason: l.sentence(self.problem.evaluation(l, leaf.position, value)),
        };
        Some((t!(l, "ask-estimate"), Expected::Numbers(vec![blank])))
    }

    /// No cut is possible until the other player has a bound.
    fn can_cut(&self, id: NodeId) -> bool {
        let window = self.trace.window(id, self.step);
        let others_bound = match self.trace.player_at(id) {
            Some(Player::Max) => window.beta,
            Some(Player::Min) => window.alpha,
            None => return false,
        };
        self.problem.rules().prune && others_bound.is_finite()
    }

    fn cut(&self, id: NodeId, is_cut: bool) -> Option<(String, Expected)> {
        let l = self.l;
        let window = self.trace.window(id, self.step);
        let condition = match self.problem.cut() {
            Cut::Equal => "α ≥ β",
            Cut::Strict => "α > β",
        };
        let why_not = t!(
            l,
            "why-no-cut",
            alpha = self.problem.value(window.alpha),
            beta = self.problem.value(window.beta),
            condition
        );
        let expected = Expected::Pick {
            topic: Topic::Cut,
            right: vec![if is_cut { CUT } else { NO_CUT }],
            offered: vec![(CUT, t!(l, "yes-cut")), (NO_CUT, t!(l, "no-cut"))],
            reason: if is_cut { None } else { Some(why_not) },
        };
        let player = self.trace.player_at(id)?.text(l);
        Some((t!(l, "ask-cut", player), expected))
    }
}
