//! A minimax or alpha-beta search, step by step, for any game.

use bevy_egui::egui::Ui;

use super::sketch::Sketch;
use crate::{
    app::{
        lab::Request,
        panels::{
            code,
            list::{List, Row},
            widgets::Count,
        },
        playback::Timeline,
        quiz::{Expected, Question},
        scene::{Lens, Mark},
        solver::Solver,
        theme::Theme,
        views::{Cx, Landmark},
    },
    language::{
        Language, Localize,
        captions::{self, GameNaming},
        numbers::{count, number},
        pseudocode, t,
    },
    search::{
        NodeId,
        game::{
            Decision, Game, Player, Rules, minimax,
            trace::{Action, GameTrace, Kind, Known},
        },
        trace::Recording,
    },
};

/// A game with its starting position, and how it looks.
pub trait GamePicture:
    Clone + PartialEq + Send + Sync + 'static + GameNaming<Self::Position>
{
    type Position: Copy + PartialEq + Send + Sync + 'static;

    /// Whether the tree is there before the search, as on an exam paper, rather than grown by it.
    const IS_GIVEN: bool;

    fn game(&self) -> &impl Game<Position = Self::Position>;

    fn root(&self) -> Self::Position;

    fn rules(&self) -> Rules;

    /// What is drawn in a node's box, from its centre.
    fn face(
        &self,
        theme: &Theme,
        position: Self::Position,
        player: Player,
        is_faint: bool,
    ) -> Vec<Mark>;

    /// A leaf's value, if it stands in the leaf's box from the start.
    fn given_value(&self, _position: Self::Position) -> Option<f64> {
        None
    }

    /// A value that the class can be asked to type, unlike a win.
    fn plain_value(&self, value: f64) -> Option<f64>;
}

pub struct Thinking<G: GamePicture> {
    pub picture: G,
    pub solver: Solver<GameTrace<G::Position>, Decision<G::Position>>,
    /// The whole tree, once it is known to be small enough to draw whole.
    pub(super) whole: Option<Sketch<G::Position>>,
    pub(super) lens: Lens,
}

impl<G: GamePicture> Thinking<G> {
    pub fn new(picture: G) -> Self {
        let its_picture = picture.clone();
        let solver = Solver::start(GameTrace::new(picture.rules().root), move |recorder| {
            Ok(minimax(
                its_picture.game(),
                its_picture.root(),
                its_picture.rules(),
                recorder,
            )?)
        });
        Self {
            picture,
            solver,
            whole: None,
            lens: Lens::default(),
        }
    }

    pub fn trace(&self) -> &GameTrace<G::Position> {
        &self.solver.trace
    }

    /// Searches anew if `picture` is another. Returns whether the search goes on.
    pub fn poll(&mut self, picture: &G) -> bool {
        if self.picture != *picture {
            *self = Self::new(picture.clone());
        }
        let was_running = self.solver.status().is_running;
        self.solver.poll();
        let is_running = self.solver.status().is_running;
        if was_running && !is_running {
            self.whole = Sketch::whole(&self.picture, self.trace());
        }
        is_running
    }

    pub fn timeline(&self) -> Timeline {
        Timeline {
            last: self.trace().steps().saturating_sub(1),
            solution: None,
            has_solution: self.solver.outcome.is_some(),
            status: self.solver.status(),
        }
    }

    pub fn is_landmark(&self, step: usize, landmark: Landmark) -> bool {
        self.trace().step(step).is_some_and(|step| match landmark {
            Landmark::Expansion => {
                step.action == Action::BackUp && self.trace().node(step.node).kind == Kind::Inner
            }
            Landmark::Notable => step.action == Action::Cut,
            Landmark::Solution => step.action == Action::Decide,
        })
    }

    pub fn question(&self, l: Language, step: usize) -> Option<Question> {
        let trace = self.trace();
        let answer_step = step + 1;
        let now = trace.step(step)?;
        let next = trace.step(answer_step)?;
        let node = trace.node(trace.current(now));
        let player = trace.player_at(node.ply).text(l);
        match (now.action, next.action) {
            (Action::BackUp | Action::Cut, Action::BackUp | Action::Decide) => {
                let value = self
                    .picture
                    .plain_value(trace.best_child(next.node, step)?.1)?;
                Some(Question {
                    prompt: t!(l, "ask-value", player = player),
                    expected: Expected::Number(value),
                    answer_step,
                })
            }
            // The root can never cut.
            (Action::BackUp, action) if self.picture.rules().prune && node.ply > 0 => {
                let expected = Expected::Pick {
                    right: vec![usize::from(action == Action::Cut)],
                    offered: vec![(1, t!(l, "yes-cut")), (0, t!(l, "no-cut"))],
                };
                Some(Question {
                    prompt: t!(l, "ask-cut", player = player),
                    expected,
                    answer_step,
                })
            }
            _ => None,
        }
    }

    pub fn method_name(&self, l: Language) -> String {
        if self.picture.rules().prune {
            t!(l, "alpha-beta")
        } else {
            t!(l, "minimax")
        }
    }

    pub fn caption(&self, l: Language, step: usize) -> String {
        let caption = captions::game_step(l, self.trace(), step, &self.picture);
        caption.unwrap_or_else(|| {
            self.solver
                .failure()
                .map_or_else(|| t!(l, "starting"), |failure| failure.get(l).into())
        })
    }

    pub fn counts(&self, l: Language, step: usize) -> Vec<Count> {
        let figures = self
            .trace()
            .step(step)
            .map_or([0; 3], |step| [step.visited, step.leaves, step.skipped])
            .map(count);
        figures
            .into_iter()
            .zip([t!(l, "visited"), t!(l, "evaluated"), t!(l, "cut")])
            .take(if self.picture.rules().prune { 3 } else { 2 })
            .collect()
    }

    pub fn explanation(&self, ui: &mut Ui, cx: &Cx) {
        let Some(step) = self.trace().step(cx.step) else {
            return;
        };
        let is_max = self
            .trace()
            .player_at(self.trace().node(self.trace().current(step)).ply)
            == Player::Max;
        code::listing(
            ui,
            cx,
            &self.method_name(cx.l),
            &pseudocode::game_search(cx.l, self.picture.rules().prune, step.action, is_max),
        );
    }

    /// Whether a branch is cut is worked out from the bounds, so only the question of a value hides them.
    fn hides_values(&self, cx: &Cx) -> bool {
        cx.is_asking
            && self
                .trace()
                .step(cx.step + 1)
                .is_some_and(|next| matches!(next.action, Action::BackUp | Action::Decide))
    }

    /// A node's value or bound as it stands, unless the class is being asked for it.
    pub(super) fn known(&self, cx: &Cx, id: NodeId) -> Option<String> {
        let trace = self.trace();
        let value = |value| self.picture.value(value);
        let is_asked = self.hides_values(cx)
            && trace
                .step(cx.step)
                .is_some_and(|step| trace.current(step) == id);
        let is_win = |value| self.picture.plain_value(value).is_none();
        match trace.known(id, cx.step) {
            _ if is_asked => Some("?".into()),
            Known::Nothing => None,
            Known::Exactly(exact) if trace.node(id).kind != Kind::Inner => Some(value(exact)),
            Known::Exactly(exact) => Some(format!("= {}", value(exact))),
            // Wins differ only in their distance, which is not shown: nothing is above +∞, and anything is above −∞.
            Known::AtLeast(low) if is_win(low) => (low > 0.0).then(|| format!("= {}", value(low))),
            Known::AtMost(high) if is_win(high) => {
                (high < 0.0).then(|| format!("= {}", value(high)))
            }
            Known::AtLeast(low) => Some(format!("≥ {}", value(low))),
            Known::AtMost(high) => Some(format!("≤ {}", value(high))),
        }
    }

    /// α and β at a node, unless one of them is the answer that the class is asked for.
    pub(super) fn window(&self, cx: &Cx, id: NodeId) -> Option<[String; 2]> {
        let window = self.trace().window(id, cx.step);
        let text = |bound: f64| {
            if bound.is_finite() {
                self.picture.value(bound)
            } else {
                number(bound)
            }
        };
        (self.picture.rules().prune && !self.hides_values(cx))
            .then(|| [window.alpha, window.beta].map(text))
    }

    /// The line from the root to where the search is.
    pub fn lists(&self, ui: &mut Ui, cx: &mut Cx) {
        let l = cx.l;
        let trace = self.trace();
        let mut line: Vec<NodeId> = trace
            .step(cx.step)
            .into_iter()
            .flat_map(|step| trace.lineage(trace.current(step)))
            .collect();
        line.reverse();
        let row = |index: usize| {
            let id = line[index];
            let node = trace.node(line[index]);
            let kind = if node.kind == Kind::Inner {
                trace.player_at(node.ply).text(l)
            } else {
                t!(l, "leaf")
            };
            let name = format!("{kind}  {}", self.known(cx, id).unwrap_or_default());
            Row {
                id: node.reached as usize,
                number: Some(index),
                name,
                figures: self.window(cx, id).into_iter().flatten().collect(),
                is_lit: index + 1 == line.len(),
            }
        };
        let headers: &[&str] = if self.picture.rules().prune {
            &["α", "β"]
        } else {
            &[]
        };
        let list = List {
            title: &t!(l, "current-line"),
            tone: cx.theme.current,
            headers,
            len: line.len(),
            height: ui.available_height(),
            follows_end: true,
        };
        let clicked = list.show(ui, cx, |rows| rows.map(row).collect());
        cx.requests.extend(clicked.map(Request::Seek));
    }
}
