//! A path search as it stands at one step of its timeline.
//!
//! The timeline is the recorded steps, and then the solution from move 0 to its last move, or else
//! one step for the verdict.

use glam::dvec2;

use crate::{
    language::{
        numbers::{number, worked_f},
        t,
    },
    picture::{
        canvas::Picture,
        mark::Mark,
        rect::Rect,
        style::Style,
        text::LINE_HEIGHT,
        theme::{Theme, Tone},
    },
    search::{
        Action, Algorithm, NodeId, Outcome, Path,
        trace::{Place, Recording, Snapshot, Step, Tally, Trace},
    },
    setup::{Method, PathTask},
};

/// A search, and as much of it as is known.
pub struct Run<'a, T: PathTask> {
    pub task: &'a T,
    pub method: &'a Method<T::Heuristic>,
    pub trace: &'a Trace<T::State>,
    pub outcome: Option<&'a Outcome<T::State>>,
    pub is_running: bool,
}

impl<'a, T: PathTask> Run<'a, T> {
    pub fn path(&self) -> Option<&'a Path<T::State>> {
        self.outcome?.path()
    }

    pub fn last_step(&self) -> usize {
        let steps = self.trace.steps();
        match self.path() {
            Some(path) => steps + path.states.len() - 1,
            None if self.is_running => steps.saturating_sub(1),
            None => steps,
        }
    }

    /// Those recorded so far.
    pub fn expansions(&self) -> usize {
        self.expansions_by(usize::MAX)
    }

    fn expansions_by(&self, step: usize) -> usize {
        self.trace.tally(step).counts.expanded as usize
    }

    /// Returns the step at which this many expansions are complete, or the end if there are fewer.
    /// A race keeps pace by it.
    pub fn step_after(&self, expansions: usize) -> usize {
        let steps = self.trace.steps();
        if self.expansions() < expansions {
            return self.last_step();
        }
        if self.expansions() == expansions {
            // The goal's selection and success are not shown yet.
            let last = self.trace.step(steps.saturating_sub(1));
            let hidden = if last.is_some_and(|last| last.action == Action::Succeed) {
                2
            } else {
                0
            };
            return steps.saturating_sub(1 + hidden);
        }

        // A binary search for the step that begins the next expansion.
        let mut low = 0;
        let mut high = steps;
        while low < high {
            let middle = low.midpoint(high);
            if self.expansions_by(middle) > expansions {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        // Its selection is not shown either.
        low.saturating_sub(2)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Searching,
    /// After this many moves of the solution.
    Solution(usize),
    /// It ended without one.
    Over,
}

/// What a node is, for the picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Current,
    Open,
    Closed,
    CutOff,
    Solution,
}

impl Role {
    pub fn tone(self, theme: &Theme) -> Tone {
        match self {
            Self::Current => theme.current,
            Self::Open => theme.open,
            Self::Closed => theme.closed,
            Self::CutOff => theme.conflict,
            Self::Solution => theme.solution,
        }
    }
}

pub struct Moment<'a, T: PathTask> {
    pub task: &'a T,
    pub method: &'a Method<T::Heuristic>,
    pub trace: &'a Trace<T::State>,
    pub outcome: Option<&'a Outcome<T::State>>,
    /// The recorded step that the lists and the tree show.
    pub step: usize,
    /// That step, unless the search is over.
    pub now: Option<Step>,
    pub tally: Tally,
    pub phase: Phase,
    pub is_running: bool,
    /// The state that the pointer is on, which is lit wherever it is shown.
    pub pointed: Option<T::State>,
    /// The successor that a quiz is about.
    pub quizzed: Option<NodeId>,
    /// Whether its figures are being asked for, and so hidden.
    pub is_asked: bool,
}

impl<'a, T: PathTask> Moment<'a, T> {
    pub fn at(run: &Run<'a, T>, step: usize) -> Self {
        let Run {
            task,
            method,
            trace,
            outcome,
            is_running,
        } = *run;
        let steps = trace.steps();
        let phase = match run.path() {
            Some(path) if step >= steps => {
                Phase::Solution((step - steps).min(path.states.len() - 1))
            }
            None if step >= steps && !is_running => Phase::Over,
            _ => Phase::Searching,
        };

        let step = step.min(steps.saturating_sub(1));
        let mut tally = trace.tally(step);
        let mut now = None;
        if phase == Phase::Searching {
            now = trace.step(step);
        } else if let Some(outcome) = outcome {
            // The recording may have ended before the search did.
            tally.counts = outcome.counts;
        }
        Self {
            task,
            method,
            trace,
            outcome,
            step,
            now,
            tally,
            phase,
            is_running,
            pointed: None,
            quizzed: None,
            is_asked: false,
        }
    }

    /// A question about a successor is shown one step ahead, so that the successor is in view.
    pub fn in_quiz(run: &Run<'a, T>, step: usize, quizzing: crate::picture::Quizzing) -> Self {
        use crate::picture::Quizzing;

        let is_asked = quizzing == Quizzing::Asking;
        let shown = step + usize::from(is_asked);
        match run.trace.step(shown) {
            Some(now) if now.action.generates() && quizzing != Quizzing::Off => Self {
                quizzed: Some(now.node),
                is_asked,
                ..Self::at(run, shown)
            },
            _ => Self::at(run, step),
        }
    }

    pub fn hides_figures_of(&self, id: NodeId) -> bool {
        self.is_asked && self.quizzed == Some(id)
    }

    pub fn node(&self, id: NodeId) -> Option<Snapshot<T::State>> {
        self.trace.node(id, self.step)
    }

    pub fn root(&self) -> NodeId {
        self.trace.root(&self.tally)
    }

    /// N, or the root until there is one.
    pub fn focus(&self) -> Option<Snapshot<T::State>> {
        self.node(self.tally.current.unwrap_or(self.root()))
    }

    pub fn uses_heuristic(&self) -> bool {
        self.method.settings.algorithm.uses_heuristic()
    }

    /// A search from both ends has two trees.
    pub fn has_one_tree(&self) -> bool {
        self.method.settings.algorithm != Algorithm::Bidirectional
    }

    pub fn is_solved(&self) -> bool {
        let is_succeeding = self.now.is_some_and(|now| now.action == Action::Succeed);
        is_succeeding || matches!(self.phase, Phase::Solution(_))
    }

    /// The solution, from the step that finds it.
    pub fn solution(&self) -> &'a [T::State] {
        match self.outcome.and_then(Outcome::path) {
            Some(path) if self.is_solved() => &path.states,
            _ => &[],
        }
    }

    /// The solution, or else the last of the path to N.
    pub fn lit_path(&self, longest: usize) -> Vec<T::State> {
        let mut states = self.solution().to_vec();
        if states.is_empty()
            && self.phase == Phase::Searching
            && let Some(current) = self.tally.current
        {
            let lineage = self.trace.lineage(current, self.step).take(longest);
            states.extend(lineage.map(|node| node.node.state));
            states.reverse();
        }
        states
    }

    /// The colour of that path.
    pub fn lit_tone(&self, theme: &Theme) -> Tone {
        if self.is_solved() {
            theme.solution
        } else {
            theme.current
        }
    }

    /// Leaving aside whether it is on the solution.
    pub fn role(&self, node: &Snapshot<T::State>) -> Role {
        let is_current = self.phase == Phase::Searching && self.tally.current == Some(node.id);
        match node.place {
            Place::CutOff => Role::CutOff,
            Place::Open | Place::Closed if is_current => Role::Current,
            Place::Open => Role::Open,
            Place::Closed => Role::Closed,
        }
    }

    /// The successor that this step is about, if it is about one.
    pub fn touched(&self) -> Option<Step> {
        self.now.filter(|now| {
            now.action.generates()
                || matches!(now.action, Action::Propagate | Action::Meet | Action::Prune)
        })
    }

    pub fn f(&self, node: &Snapshot<T::State>) -> f64 {
        self.method
            .settings
            .weights_in_force()
            .f(node.node.g, node.node.h)
    }

    /// The letter of the one number that stands for a node: `f`, or `g` where h has no use.
    pub fn figure_name(&self) -> &'static str {
        self.method.settings.algorithm.figure_name()
    }

    /// That number, to one decimal.
    pub fn figure(&self, node: &Snapshot<T::State>) -> String {
        let value = if self.uses_heuristic() {
            self.f(node)
        } else {
            node.node.g
        };
        number((value * 10.0).round() / 10.0)
    }

    /// That number, unless the class is being asked for it.
    pub fn shown_figure(&self, node: &Snapshot<T::State>) -> String {
        if self.hides_figures_of(node.id) {
            "?".into()
        } else {
            self.figure(node)
        }
    }

    /// `3+4=7` and then `f=7`, or only `g=3` where the algorithm has no use for h.
    pub fn labels(&self, g: f64, h: f64) -> Vec<String> {
        if !self.uses_heuristic() {
            return vec![format!("g={}", number(g))];
        }
        let weights = self.method.settings.weights_in_force();
        let sum = worked_f(weights, g, h).replace(' ', "");
        let f = sum.rsplit(['=', '≈']).next().unwrap_or_default();
        let short = format!("{}={f}", self.figure_name());
        if sum == f {
            vec![short]
        } else {
            vec![sum, short]
        }
    }

    fn has_bound(&self) -> bool {
        self.method.settings.algorithm.deepens()
    }

    /// What a deepening search's bound leaves of `room`.
    pub fn beneath_bound(&self, style: &Style, room: Rect) -> Rect {
        if self.has_bound() {
            room.without_top(style.text * LINE_HEIGHT)
        } else {
            room
        }
    }

    /// Says a deepening search's bound at the top of `room`. Returns what is left of the room.
    pub fn draw_bound(&self, picture: &mut Picture, style: &Style, room: Rect) -> Rect {
        let (row, _) = room.split_top(style.text * LINE_HEIGHT);
        if self.has_bound()
            && self.phase == Phase::Searching
            && let Some(bound) = self.trace.value(self.tally.round_start)
        {
            let words = if self.uses_heuristic() {
                t!(style.l, "round-bound-f", bound = number(bound))
            } else {
                t!(style.l, "round-bound-depth", bound = number(bound))
            };
            let mark = Mark::bold(words, style.text, style.theme.conflict.strong);
            picture.place(
                mark.starting_at(dvec2(row.min.x, row.centre().y))
                    .key("bound"),
            );
        }
        self.beneath_bound(style, room)
    }
}
