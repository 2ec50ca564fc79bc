//! The replay of minimax, alpha-beta or expectimax, for any game.

use super::{questions, sources::MinimaxSource};
use crate::{
    language::{Error, Language, captions, names, pseudocode, t},
    picture::{
        Picture, Quizzing, Rect, Target,
        games::{GameMoment, GameProblem},
    },
    replay::{
        Commentary, Count, Landmark, List, News, Question, Replay, Row, Search, Sight, Timeline,
        Topic, Working,
        record::{GameReport, Record},
        recorder::record,
        table,
    },
    search::{
        game::{
            Decision,
            trace::{Action, GameTrace, Kind},
        },
        progress::Progress,
        trace::Recording,
    },
    setup::Setup,
};

pub struct MinimaxReplay<G: MinimaxSource> {
    problem: G,
    record: Record<GameTrace<G::Position>, Decision<G::Position>>,
}

impl<G: MinimaxSource> MinimaxReplay<G> {
    pub fn new(problem: G) -> Self {
        let record = Record::new(GameTrace::new(problem.rules().levels));
        Self { problem, record }
    }

    fn trace(&self) -> &GameTrace<G::Position> {
        &self.record.trace
    }

    fn prunes(&self) -> bool {
        self.problem.rules().prune
    }

    fn method_name(&self, l: Language) -> String {
        if self.prunes() {
            t!(l, "alpha-beta")
        } else if self.problem.rules().levels.has_chance() {
            t!(l, "expectimax")
        } else {
            t!(l, "minimax")
        }
    }

    /// `None` until the first step is recorded.
    fn moment(&self, sight: &Sight) -> Option<GameMoment<'_, G>> {
        let quizzing = sight.style.quizzing;
        let mut step = sight.step;
        // A leaf that is asked about has to be in view.
        if quizzing == Quizzing::Asking
            && let Some(question) =
                questions::question(sight.style.l, &self.problem, self.trace(), step)
            && question.topic() == Topic::Estimate
        {
            step += 1;
        }
        GameMoment::at(&self.problem, self.trace(), step, quizzing)
    }
}

impl<G: MinimaxSource> Search for MinimaxReplay<G>
where
    GameReport<G::Position>: TryFrom<News>,
    News: From<GameReport<G::Position>>,
{
    fn setup(&self) -> Setup {
        self.problem.clone().into()
    }

    fn run(&self, progress: &Progress, sink: &mut dyn FnMut(News)) -> Result<(), Error> {
        record(progress, sink, |recorder| self.problem.search(recorder))
    }

    fn take_in(&mut self, news: News) {
        self.record.take_in(news);
    }

    fn table(&self, l: Language) -> Working {
        let leaves = self
            .record
            .outcome
            .as_ref()
            .map_or(0, |decision| decision.leaves);
        table::game::working(l, &self.problem, self.trace(), leaves)
    }
}

impl<G: MinimaxSource> Replay for MinimaxReplay<G>
where
    Self: Search,
{
    fn searches(&mut self) -> Vec<&mut dyn Search> {
        vec![self]
    }

    fn timeline(&self) -> Timeline {
        self.record.timeline()
    }

    fn is_landmark(&self, step: usize, landmark: Landmark) -> bool {
        let Some(step) = self.trace().step(step) else {
            return false;
        };
        match landmark {
            Landmark::Expansion => {
                step.action == Action::BackUp && self.trace().node(step.node).kind == Kind::Inner
            }
            Landmark::Notable => {
                matches!(step.action, Action::Cut | Action::Recall | Action::Average)
            }
            Landmark::Solution => step.action == Action::Decide,
        }
    }

    fn title(&self, l: Language) -> String {
        self.problem.title(l, self.method_name(l))
    }

    fn caption(&self, l: Language, step: usize) -> String {
        // A search that has given up says so in place of its last step.
        if let Some(failure) = &self.record.failure
            && step + 1 >= self.trace().steps()
        {
            return failure.get(l).into();
        }
        captions::game_step(l, self.trace(), step, &self.problem)
            .unwrap_or_else(|| t!(l, "starting"))
    }

    fn counts(&self, l: Language, step: usize) -> Vec<Count> {
        let step = self.trace().step(step);
        let mut counts = vec![
            Count::new(step.map_or(0, |step| step.visited), t!(l, "visited")),
            Count::new(step.map_or(0, |step| step.leaves), t!(l, "evaluated")),
        ];
        if self.prunes() {
            counts.push(Count::new(
                step.map_or(0, |step| step.skipped),
                t!(l, "cut"),
            ));
        }
        counts
    }

    fn commentary(&self, sight: &Sight) -> Option<Commentary> {
        let l = sight.style.l;
        let trace = self.trace();
        let step = trace.step(sight.step)?;
        let mover = trace.player_at(trace.current(step));
        let listing = pseudocode::game_search(
            l,
            self.problem.rules(),
            self.problem.aids(),
            step.action,
            mover,
        );
        Some(Commentary::Code(self.method_name(l), listing))
    }

    /// The line from the root to where the search is.
    fn lists<'a>(&'a self, sight: &'a Sight) -> Vec<List<'a>> {
        let l = sight.style.l;
        let Some(moment) = self.moment(sight) else {
            return Vec::new();
        };
        let mut list = List::new(
            t!(l, "current-line"),
            sight.style.theme.current,
            moment.line.len(),
            move |plies| plies.map(|ply| row(l, &moment, ply)).collect(),
        );
        list.follows_end = true;
        if self.prunes() {
            list.headers = vec!["α".into(), "β".into()];
        }
        vec![list]
    }

    fn draw(&mut self, sight: &Sight, room: Rect) -> Vec<Picture> {
        let mut picture = Picture::new(room);
        self.problem
            .draw(&mut picture, &sight.style, self.moment(sight).as_ref());
        vec![picture]
    }

    fn question(&self, l: Language, step: usize) -> Option<Question> {
        questions::question(l, &self.problem, self.trace(), step)
    }

    /// A node leads to the step that reaches it.
    fn step_of(&self, target: Target) -> Option<usize> {
        match target {
            Target::Node(id) => Some(self.trace().node(id).reached as usize),
            _ => None,
        }
    }
}

fn row<G: GameProblem>(l: Language, moment: &GameMoment<G>, ply: usize) -> Row {
    let id = moment.line[ply];
    let node = moment.trace.node(id);
    let kind = if node.kind == Kind::Inner {
        names::level(l, moment.trace.player_at(id))
    } else {
        t!(l, "leaf")
    };
    Row {
        target: Some(Target::Node(id)),
        number: Some(ply),
        name: format!("{kind}  {}", moment.known(id).unwrap_or_default()),
        figures: moment.window(id).map(Vec::from).unwrap_or_default(),
        is_lit: ply + 1 == moment.line.len(),
    }
}
