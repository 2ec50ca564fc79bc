//! A problem that is given by rules: as a [`PathProblem`], and as it is tried by hand.

use std::sync::Arc;

use super::{
    legend::legend,
    problem::{PathProblem, Subject},
};
use crate::{
    language::{
        Language,
        captions::Naming,
        numbers::{count, number},
        results::overestimate,
        t,
    },
    picture::{
        Picture, Rect, Target,
        path::{Moment, Phase, has_tree_beside},
        rules::{RulesCache, StatePicture, draw_attempts, draw_map, fits_as_map},
        theme::Tone,
    },
    problems::{
        graph::{Flaws, Route, Vertex},
        rules::Space,
    },
    replay::{Count, Replay, Sight},
    search::{Action, Node, Side, guarantee::Quality},
    setup::{PathSetup, RulesTask, Setup},
};

/// The way to a state that lies deeper is not followed from its start.
const LONGEST_WAY: usize = 4096;
/// Of a solution, so many moves are named.
const MOST_NAMED: usize = 40;

impl PathProblem for RulesTask {
    type Cache = RulesCache;

    fn to_setup(setup: PathSetup<Self>) -> Setup {
        setup.into()
    }

    fn draw(picture: &mut Picture, mut subject: Subject<Self>) {
        let Subject {
            sight,
            moment,
            findings,
            ..
        } = subject;
        let style = &sight.style;
        let task = moment.task;
        let Some(space) = task.space.as_deref() else {
            return;
        };
        let (way, tone) = way_shown(moment, sight);
        let room = StatePicture {
            task,
            space,
            style,
            way: &way,
            tone,
        }
        .draw(picture, picture.room);

        if sight.gaze.shows_rules {
            let current = moment.focus().filter(|_| moment.phase == Phase::Searching);
            let from = current.map_or(way[way.len() - 1], |node| node.node.state);
            return draw_attempts(picture, style, room, (task, space), from);
        }
        let room = moment.draw_bound(picture, style, room);
        if fits_as_map(space) {
            // In practice the flaws would tell where a node is going to be reopened.
            let flaws = findings
                .flaws
                .as_ref()
                .filter(|_| moment.uses_heuristic() && !sight.is_practice);
            draw_map(
                picture,
                style,
                (room, sight.gaze.zoom),
                moment,
                flaws,
                &mut subject.caches.own,
            );
        } else if !has_tree_beside(style, moment.trace.settings()) && moment.has_one_tree() {
            subject.draw_tree(picture, room, sight.tree_view());
        }
        picture.legend = legend(style, moment);
    }

    fn is_map() -> bool {
        true
    }

    fn state_at(&self, target: Target) -> Option<Vertex> {
        match target {
            Target::Vertex(vertex) => Some(vertex),
            _ => None,
        }
    }

    fn known_quality(&self, (): &()) -> Option<Quality> {
        None
    }

    fn is_pending(&self) -> bool {
        self.space.is_none()
    }

    fn space(&self) -> Option<&Space> {
        self.space.as_deref()
    }

    fn take_space(&mut self, space: Space) {
        self.space = Some(Arc::new(space));
    }

    fn counterexample(&self, l: Language, flaws: &Flaws) -> Option<String> {
        overestimate(l, &self.space()?.graph, flaws)
    }

    fn flaws(&self) -> Option<Flaws> {
        Some(Route::new(&self.space()?.graph, false).flaws())
    }

    /// A solution is the rules that it applies.
    fn route(&self, l: Language, states: &[Vertex]) -> String {
        let moves = states.windows(2).take(MOST_NAMED);
        let mut names: Vec<String> = moves
            .filter_map(|pair| self.move_name(l, pair[0], pair[1]))
            .collect();
        if states.len() > MOST_NAMED + 1 {
            names.push("…".into());
        }
        names.join(" → ")
    }

    fn why_h(&self, l: Language, (): &(), node: &Node<Vertex>) -> Option<String> {
        let formula = self.rules.estimate_text().unwrap_or("0");
        Some(t!(
            l,
            "why-h-rules",
            formula,
            h = number(node.h),
            state = self.name(l, node.state)
        ))
    }

    fn why_unreachable(&self, l: Language, expanded: u64) -> String {
        match self.space() {
            Some(space) => t!(l, "rules-unreachable", states = count(space.states())),
            None => t!(l, "open-ran-dry", expanded = count(expanded)),
        }
    }
}

/// The way to the state that the step is about, and the colour of its last move.
fn way_shown(moment: &Moment<RulesTask>, sight: &Sight) -> (Vec<Vertex>, Tone) {
    let theme = sight.style.theme;
    let mut tone = moment.lit_tone(theme);
    let mut way = match moment.phase {
        Phase::Solution(moves) => moment.solution()[..=moves].to_vec(),
        Phase::Searching | Phase::Over => moment.lit_path(LONGEST_WAY),
    };
    if moment
        .focus()
        .is_some_and(|node| node.node.side == Side::Backward)
        && !moment.is_solved()
    {
        // No rule leads backwards.
        way.drain(..way.len().saturating_sub(1));
    } else if let Some(step) = moment.now.filter(|now| now.action.generates()) {
        let is_dropped = matches!(
            step.action,
            Action::Discard | Action::Ignore | Action::CutOff
        );
        tone = if is_dropped && !moment.is_asked {
            theme.conflict
        } else {
            theme.open
        };
        way.push(moment.trace.state(step.node));
    }
    if way.is_empty() {
        way.push(0);
    }
    (way, tone)
}

/// Rules that are applied by hand. It has no steps.
pub struct Walk {
    pub task: RulesTask,
    /// The states so far, from the start.
    pub way: Vec<Vertex>,
}

impl Walk {
    fn here(&self) -> Vertex {
        self.way[self.way.len() - 1]
    }

    fn is_solved(&self) -> bool {
        self.task
            .space()
            .is_some_and(|space| space.graph.goals.contains(&self.here()))
    }

    fn cost(&self, space: &Space) -> f64 {
        let edge = |pair: &[Vertex]| {
            space
                .edges_from(pair[0])
                .find(|(_, edge)| edge.to == pair[1])
        };
        self.way
            .windows(2)
            .filter_map(edge)
            .fold(0.0, |cost, (_, edge)| cost + edge.cost)
    }
}

impl Replay for Walk {
    fn has_steps(&self) -> bool {
        false
    }

    fn title(&self, l: Language) -> String {
        t!(l, "mode-try")
    }

    fn caption(&self, l: Language, _: usize) -> String {
        let Some(space) = self.task.space() else {
            return t!(l, "rules-working");
        };
        let moves = self.way.len() - 1;
        if self.is_solved() {
            return t!(l, "walk-solved", moves, cost = number(self.cost(space)));
        }
        match self.way[..] {
            [.., from, to] if self.way[..moves].contains(&to) => {
                t!(l, "walk-repeated", arrival = self.task.arrival(l, from, to))
            }
            [.., from, to] if space.edges_from(to).next().is_none() => {
                t!(l, "walk-stuck", arrival = self.task.arrival(l, from, to))
            }
            [.., from, to] => t!(l, "sentence", text = self.task.arrival(l, from, to)),
            _ => t!(l, "walk-help"),
        }
    }

    fn counts(&self, l: Language, _: usize) -> Vec<Count> {
        vec![Count::new(self.way.len() - 1, t!(l, "moves"))]
    }

    fn draw(&mut self, sight: &Sight, room: Rect) -> Vec<Picture> {
        let style = &sight.style;
        let mut picture = Picture::new(room);
        if let Some(space) = self.task.space() {
            let tone = if self.is_solved() {
                style.theme.solution
            } else {
                style.theme.current
            };
            let rest = StatePicture {
                task: &self.task,
                space,
                style,
                way: &self.way,
                tone,
            }
            .draw(&mut picture, room);
            draw_attempts(&mut picture, style, rest, (&self.task, space), self.here());
        }
        vec![picture]
    }
}
