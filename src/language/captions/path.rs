//! The captions of a path search.

use crate::{
    language::{
        Language,
        numbers::{count, number, number_beside, worked_f, worked_f_and_bound},
        t,
        words::Words,
    },
    search::{
        Action, Algorithm, DropRepeats, Family, NodeId, Side,
        trace::{Place, Snapshot, Tally, Trace},
    },
};

/// How a problem speaks of its states.
pub trait Naming<S: Copy> {
    fn name(&self, l: Language, state: S) -> String;

    /// What the move between two states is called, where moves have names.
    fn move_name(&self, _l: Language, _from: S, _to: S) -> Option<String> {
        None
    }

    /// The opening of a sentence about a successor: "The blank moves left".
    fn arrival(&self, l: Language, from: S, to: S) -> String {
        let rule = self.move_name(l, from, to);
        let from = self.name(l, from);
        let to = self.name(l, to);
        match rule {
            Some(rule) => t!(l, "arrival-by-rule", rule, from, to),
            None => t!(l, "arrival", from, to),
        }
    }
}

/// `None` if the trace has no such step.
pub fn path_step<S: Copy>(
    words: Words,
    trace: &Trace<S>,
    step: usize,
    naming: &impl Naming<S>,
) -> Option<String> {
    let now = trace.step(step)?;
    let caption = Caption {
        l: words.l,
        words,
        trace,
        naming,
        family: trace.settings().algorithm.family(),
        step,
        tally: trace.tally(step),
        id: now.node,
        snapshot: trace.node(now.node, step)?,
    };
    Some(caption.sentence(now.action))
}

/// One step, and the node that it acts on.
struct Caption<'a, S, N> {
    l: Language,
    words: Words,
    trace: &'a Trace<S>,
    naming: &'a N,
    /// Algorithms of one family share their sentences.
    family: Family,
    step: usize,
    tally: Tally,
    id: NodeId,
    snapshot: Snapshot<S>,
}

/// The sentences.
impl<S: Copy, N: Naming<S>> Caption<'_, S, N> {
    fn sentence(&self, action: Action) -> String {
        let l = self.l;
        let name = self.name();
        let open = self.words.open();
        let closed = self.words.closed();
        let is_both_ways = self.family == Family::Bidirectional;
        match action {
            Action::Start => self.start(),
            Action::Round => self.round(),
            Action::Select => self.select(),
            Action::Succeed if is_both_ways => {
                t!(l, "step-succeed-meeting", name, cost = self.value())
            }
            Action::Succeed => t!(l, "step-succeed", name),
            Action::Expand if is_both_ways => t!(l, "step-expand-both-ways", name),
            Action::Expand => t!(l, "step-expand", name),
            Action::DeadEnd => t!(l, "step-dead-end", name),
            Action::Generate => self.generate(),
            Action::CutOff => self.cut_off(),
            Action::Discard => self.discard(),
            Action::Ignore => {
                let arrival = self.arrival();
                let cheaper = self.trace.value(self.step).unwrap_or_default();
                let (old, g) = told_apart(self.snapshot.node.g, cheaper);
                t!(l, "step-ignore", closed, arrival, old, g)
            }
            Action::Improve => {
                let (old, g) = self.old_and_new_g();
                t!(l, "step-improve", open, arrival = self.arrival(), old, g)
            }
            Action::Reopen => {
                let arrival = self.arrival();
                let (old, g) = self.old_and_new_g();
                t!(l, "step-reopen", open, closed, arrival, old, g)
            }
            Action::Correct => {
                let (old, g) = self.old_and_new_g();
                t!(l, "step-correct", closed, arrival = self.arrival(), old, g)
            }
            Action::Propagate => {
                let parent = self.name_of(self.snapshot.node.parent);
                let (old, g) = self.old_and_new_g();
                t!(l, "step-propagate", parent, name, old, g)
            }
            Action::AtLimit => t!(l, "step-at-limit", name, depth = self.depth()),
            Action::Prune => {
                let width = self.trace.settings().width.unwrap_or_default();
                t!(l, "step-prune", name, h = self.h(), width, open)
            }
            Action::Skip => t!(l, "step-skip", name, open),
            Action::Meet => t!(l, "step-meet", name, cost = self.value()),
        }
    }

    fn start(&self) -> String {
        let l = self.l;
        let name = self.name();
        let open = self.words.open();
        if self.snapshot.node.side == Side::Backward {
            return t!(l, "step-start-goal", open, name);
        }
        if self.bounds_depth() || matches!(self.family, Family::BreadthFirst | Family::DepthFirst) {
            t!(l, "step-start-blind", open, name)
        } else {
            t!(l, "step-start", open, name, f = self.f())
        }
    }

    fn round(&self) -> String {
        let bound = self.value();
        if self.bounds_depth() {
            t!(self.l, "step-round-depth", bound)
        } else if self.step == 0 {
            t!(self.l, "step-round-first", bound)
        } else {
            t!(self.l, "step-round", bound)
        }
    }

    fn select(&self) -> String {
        let l = self.l;
        let name = self.name();
        let number = self.trace.sequence_number(&self.snapshot, &self.tally);
        let number = count(number.unwrap_or(0));
        let open = self.words.open();
        if self.step > 1 && self.trace.takes_early_goal(self.step) {
            return t!(l, "step-select-early", name, open);
        }
        let fate = if self.words.has_closed() {
            t!(l, "fate-closed", closed = self.words.closed(), number)
        } else {
            t!(l, "fate-taken", number)
        };
        match self.family {
            Family::BreadthFirst if self.sorts_by_h() => {
                t!(l, "step-select-beam", name, h = self.h(), fate)
            }
            Family::BreadthFirst => t!(l, "step-select-queue", name, open, fate),
            Family::DepthFirst => t!(l, "step-select-stack", name, open, fate),
            Family::Deepening => t!(l, "step-select-deepening", name, depth = self.depth()),
            Family::BestFirst | Family::Bidirectional => {
                t!(l, "step-select", name, f = self.f(), open, fate)
            }
        }
    }

    fn generate(&self) -> String {
        let l = self.l;
        let arrival = self.arrival();
        let open = self.words.open();
        let reason = match self.words.drop_repeats {
            DropRepeats::Dearer if let Some(old) = self.dearer_g() => t!(l, "reason-cheaper", old),
            DropRepeats::Generated | DropRepeats::Dearer => t!(l, "reason-new"),
            DropRepeats::Path => t!(l, "reason-off-path"),
            DropRepeats::Expanded | DropRepeats::Never => t!(l, "reason-unchecked"),
        };
        match self.family {
            Family::BreadthFirst if self.sorts_by_h() => {
                t!(l, "step-generate-beam", arrival, reason, h = self.h())
            }
            Family::DepthFirst if self.sorts_by_h() => t!(
                l,
                "step-generate-climbing",
                arrival,
                reason,
                open,
                h = self.h()
            ),
            Family::BreadthFirst => t!(l, "step-generate-queue", arrival, reason, open),
            Family::DepthFirst => t!(l, "step-generate-stack", arrival, reason, open),
            Family::Deepening if self.bounds_depth() => t!(
                l,
                "step-within-depth",
                arrival,
                depth = self.depth(),
                bound = number(self.bound())
            ),
            Family::Deepening => {
                let (f, bound) = self.f_and_bound();
                t!(l, "step-within", arrival, f, bound)
            }
            Family::BestFirst | Family::Bidirectional => {
                t!(l, "step-generate", arrival, reason, open, f = self.f())
            }
        }
    }

    fn cut_off(&self) -> String {
        let l = self.l;
        let arrival = self.arrival();
        if self.bounds_depth() {
            t!(
                l,
                "step-cut-off-depth",
                arrival,
                depth = self.depth(),
                bound = number(self.bound())
            )
        } else {
            let (f, bound) = self.f_and_bound();
            t!(l, "step-cut-off", arrival, f, bound)
        }
    }

    fn discard(&self) -> String {
        let l = self.l;
        let arrival = self.arrival();
        if self.words.drop_repeats == DropRepeats::Path {
            return t!(l, "step-discard-ancestor", arrival);
        }
        match self.family {
            Family::Deepening => t!(l, "step-discard-ancestor", arrival),
            Family::BreadthFirst | Family::DepthFirst => {
                t!(l, "step-discard-seen", arrival)
            }
            Family::BestFirst | Family::Bidirectional => {
                let list = if self.words.has_reached() {
                    t!(l, "reached-in-sentence")
                } else if self.snapshot.place == Place::Open {
                    self.words.open()
                } else {
                    self.words.closed()
                };
                let old = number(self.snapshot.node.g);
                t!(l, "step-discard", arrival, list, old, g = self.value())
            }
        }
    }
}

/// The words and numbers that go into the sentences.
impl<S: Copy, N: Naming<S>> Caption<'_, S, N> {
    fn name(&self) -> String {
        self.name_of(self.id)
    }

    fn name_of(&self, id: NodeId) -> String {
        self.naming.name(self.l, self.trace.state(id))
    }

    /// How the node was reached from the one that is being expanded.
    fn arrival(&self) -> String {
        let node = self.snapshot.node;
        let expanded = self.tally.current.unwrap_or(self.id);
        match node.side {
            Side::Forward => {
                let from = self.trace.state(expanded);
                self.naming.arrival(self.l, from, node.state)
            }
            Side::Backward => {
                let from = self.name_of(expanded);
                t!(self.l, "arrival-backward", from, to = self.name())
            }
        }
    }

    /// Whether it deepens by depth, rather than by f.
    fn bounds_depth(&self) -> bool {
        self.trace.settings().algorithm == Algorithm::Iddfs
    }

    /// Whether it is hill climbing or beam search, among the searches with a stack or a queue.
    fn sorts_by_h(&self) -> bool {
        self.trace.settings().algorithm.uses_heuristic()
    }

    fn h(&self) -> String {
        number(self.snapshot.node.h)
    }

    /// The g of the dearer node that stays on this one's state.
    fn dearer_g(&self) -> Option<String> {
        let dearer = self
            .trace
            .node(self.trace.outdone_by(self.id)?, self.step)?;
        Some(number_beside(dearer.node.g, self.snapshot.node.g))
    }

    fn depth(&self) -> usize {
        self.trace.depth(self.id)
    }

    /// The node's g before this step, and after it.
    fn old_and_new_g(&self) -> (String, String) {
        let new = self.snapshot.node.g;
        match self.trace.node(self.id, self.step.saturating_sub(1)) {
            Some(before) => told_apart(before.node.g, new),
            None => (String::new(), number(new)),
        }
    }

    fn f(&self) -> String {
        let node = self.snapshot.node;
        worked_f(self.trace.settings().weights_in_force(), node.g, node.h)
    }

    fn f_and_bound(&self) -> (String, String) {
        let node = self.snapshot.node;
        let weights = self.trace.settings().weights_in_force();
        worked_f_and_bound(weights, node.g, node.h, self.bound())
    }

    /// The number that the step carries: a bound, a path's cost, or a g that was turned down.
    fn value(&self) -> String {
        self.trace.value(self.step).map(number).unwrap_or_default()
    }

    /// The bound of the current round of deepening.
    fn bound(&self) -> f64 {
        self.trace.value(self.tally.round_start).unwrap_or_default()
    }
}

/// Two costs, with enough decimals to show that they differ.
fn told_apart(old: f64, new: f64) -> (String, String) {
    (number_beside(old, new), number_beside(new, old))
}
