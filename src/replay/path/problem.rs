//! What a problem adds to the replay of a path search.

use crate::{
    language::{Language, numbers::count, t},
    picture::{
        Picture, Rect, Target,
        path::{Faces, Levels, Moment, PathTree},
        tree::{Needs, Plan, TreeView},
    },
    problems::{graph::Flaws, rules::Space},
    replay::{Sight, table::PathWorking},
    search::{Node, guarantee::Quality},
    setup::{PathSetup, Setup},
};

/// What is worked out beside a search, for its picture.
#[derive(Default)]
pub struct Findings {
    /// The h of each state of the solution, which the recording may not reach.
    pub estimates: Vec<f64>,
    pub flaws: Option<Flaws>,
}

pub trait PathProblem: PathWorking + Faces {
    /// What its picture remembers from step to step, only to save time.
    type Cache: Default + Send + Sync;

    fn to_setup(setup: PathSetup<Self>) -> Setup;

    /// Draws the problem's own picture. A map's search tree is drawn beside it by the replay.
    fn draw(picture: &mut Picture, subject: Subject<Self>);

    /// Whether its picture is a map of all its states.
    fn is_map() -> bool {
        false
    }

    /// The state that a part of its map stands for.
    fn state_at(&self, _target: Target) -> Option<Self::State> {
        None
    }

    /// The name of the whole, given that of the method.
    fn title(&self, _l: Language, method: String) -> String {
        method
    }

    /// `None` if the heuristic's quality follows from [`Self::flaws`], which takes time.
    fn known_quality(&self, heuristic: &Self::Heuristic) -> Option<Quality> {
        Some(self.quality(heuristic))
    }

    /// Whether it has yet to be worked out, and so has no picture.
    fn is_pending(&self) -> bool {
        false
    }

    /// The states that it has worked out, which its replay must be told of.
    fn space(&self) -> Option<&Space> {
        None
    }

    fn take_space(&mut self, _space: Space) {}

    /// A state whose h is too high, in a sentence.
    fn counterexample(&self, _l: Language, _flaws: &Flaws) -> Option<String> {
        None
    }

    fn flaws(&self) -> Option<Flaws> {
        None
    }

    /// The solution in words.
    fn route(&self, l: Language, states: &[Self::State]) -> String {
        const MOST_NAMED: usize = 40;
        let named = states.iter().take(MOST_NAMED);
        // No line may end inside a name such as (15, 11).
        let unbroken = |&state| self.name(l, state).replace(' ', "\u{A0}");
        let mut names: Vec<String> = named.map(unbroken).collect();
        if states.len() > MOST_NAMED {
            names.push("…".into());
        }
        names.join(" → ")
    }

    /// How a node's h is worked out, in a sentence. `None` if that cannot be done by hand.
    fn why_h(
        &self,
        l: Language,
        heuristic: &Self::Heuristic,
        node: &Node<Self::State>,
    ) -> Option<String>;

    /// Why there is no path, after this many expansions.
    fn why_unreachable(&self, l: Language, expanded: u64) -> String {
        t!(l, "open-ran-dry", expanded = count(expanded))
    }
}

/// What is remembered from step to step only to save time.
pub struct Caches<T: PathProblem> {
    pub own: T::Cache,
    pub plan: Plan,
    pub levels: Levels,
}

/// What a problem's picture is drawn from.
pub struct Subject<'a, T: PathProblem> {
    pub sight: &'a Sight,
    pub moment: &'a Moment<'a, T>,
    pub findings: &'a Findings,
    pub caches: &'a mut Caches<T>,
}

impl<T: PathProblem> Subject<'_, T> {
    /// Whether the search's tree can show every node's state in this room.
    pub fn tree_shows_states(&mut self, room: Rect) -> bool {
        let Caches { plan, levels, .. } = self.caches;
        let tree = PathTree::new(self.moment, &self.sight.style, levels, None);
        self.sight.tree_view().shows_states(room, &tree, plan)
    }

    pub fn tree_needs(&mut self, room: Rect) -> Needs {
        let Caches { plan, levels, .. } = self.caches;
        let tree = PathTree::new(self.moment, &self.sight.style, levels, None);
        self.sight.tree_view().needs(room, &tree, plan)
    }

    pub fn draw_tree(&mut self, picture: &mut Picture, room: Rect, view: TreeView) {
        let Sight { style, gaze, .. } = self.sight;
        let Caches { plan, levels, .. } = self.caches;
        let mut tree = PathTree::new(self.moment, style, levels, gaze.chosen);
        view.draw(picture, style, room, &mut tree, plan);
    }
}
