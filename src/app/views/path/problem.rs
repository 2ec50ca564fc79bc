//! What a problem adds to the shared view of a path search.

use bevy_egui::egui::Ui;

use super::search::Search;
use crate::{
    app::{views::view::UpdateContext, widgets::ViewContext},
    language::{Language, captions::Naming, numbers::count, t},
    lesson::{Method, PathSetup, PathTask, Setup},
    picture::path::Moment,
    search::{Algorithm, Node, NodeId, guarantee::Quality},
};

pub type StateOf<P> = <<P as PathProblem>::Task as PathTask>::State;
pub type MethodOf<P> = Method<<<P as PathProblem>::Task as PathTask>::Heuristic>;

/// Which of a race's two searches.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LaneSide {
    First,
    Rival,
}

/// What the user has clicked in a picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Click {
    /// A node of a tree.
    Node(NodeId),
    /// A place on a map. It shows this node, but stands for every node on the same state.
    StateOf(NodeId),
}

/// What the pointer is doing in a picture.
pub struct Pointer<S> {
    pub click: Option<Click>,
    /// The state that it is on, if that is to be lit elsewhere.
    pub state: Option<S>,
}

impl<S> Pointer<S> {
    pub fn clicking(click: Option<Click>) -> Self {
        Self { click, state: None }
    }
}

/// The controls and the picture get a copy of the task or the method. The view turns a change in
/// that copy into an edit.
pub trait PathProblem: Default + Send + Sync + 'static {
    type Task: PathTask + Naming<<Self::Task as PathTask>::State>;

    fn to_setup(setup: PathSetup<Self::Task>) -> Setup;

    fn from_setup(setup: &Setup) -> Option<PathSetup<Self::Task>>;

    /// Forgets what it knew of the last search.
    fn restart(&mut self);

    /// Returns whether background work of its own goes on.
    fn update(&mut self, search: &Search<Self::Task>, cx: &mut UpdateContext) -> bool;

    /// `None` while it is being worked out.
    fn quality(&self, search: &Search<Self::Task>) -> Option<Quality> {
        Some(search.task.quality(&search.method.heuristic))
    }

    fn algorithms(_task: &Self::Task) -> Vec<Algorithm> {
        Algorithm::GENERAL.into()
    }

    fn task_controls(&mut self, _ui: &mut Ui, _cx: &mut ViewContext, _task: &mut Self::Task) {}

    fn heuristic_controls(
        &mut self,
        _ui: &mut Ui,
        _cx: &mut ViewContext,
        _task: &mut Self::Task,
        _method: (LaneSide, &mut MethodOf<Self>),
    ) {
    }

    /// Below those of the search.
    fn further_controls(&mut self, _ui: &mut Ui, _cx: &mut ViewContext, _task: &Self::Task) {}

    /// The solution in words.
    fn route(l: Language, task: &Self::Task, states: &[StateOf<Self>]) -> String {
        const MOST_NAMED: usize = 40;
        let named = states.iter().take(MOST_NAMED);
        // No line may end inside a name such as (15, 11).
        let unbroken = |&state| task.name(l, state).replace(' ', "\u{A0}");
        let mut names: Vec<String> = named.map(unbroken).collect();
        if states.len() > MOST_NAMED {
            names.push("…".into());
        }
        names.join(" → ")
    }

    /// How a node's h is worked out, in a sentence. `None` if that cannot be done by hand.
    fn why_h(
        _l: Language,
        _task: &Self::Task,
        _method: &MethodOf<Self>,
        _node: &Node<StateOf<Self>>,
    ) -> Option<String> {
        None
    }

    fn why_unreachable(l: Language, moment: &Moment<Self::Task>) -> String {
        t!(
            l,
            "open-ran-dry",
            expanded = count(moment.tally.counts.expanded)
        )
    }

    fn show(
        &mut self,
        ui: &mut Ui,
        cx: &mut ViewContext,
        moment: &Moment<Self::Task>,
        task: &mut Self::Task,
    ) -> Pointer<StateOf<Self>>;
}
