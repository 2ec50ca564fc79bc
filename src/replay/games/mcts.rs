//! The replay of Monte Carlo tree search.

use std::ops::Range;

use super::sources::game_title;
use crate::{
    language::{
        Error, Language, captions, names,
        numbers::{count, number},
        pseudocode, t,
    },
    picture::{Picture, Rect, Target, games::MctsPicture},
    problems::board_game::Position,
    replay::{
        Blank, Commentary, Count, Expected, Landmark, List, News, Pick, Question, Replay, Row,
        Search, Sight, Timeline, Topic, Working, record::Record, recorder::record, table,
    },
    search::{
        NodeId,
        game::{
            Decision,
            mcts::{MctsTrace, Phase, ROOT, Sampling, Tally},
        },
        progress::Progress,
    },
    setup::{GameSetup, Setup},
};

pub struct MctsReplay {
    setup: GameSetup,
    sampling: Sampling,
    record: Record<MctsTrace<Position>, Decision<Position>>,
}

impl MctsReplay {
    pub fn new(setup: GameSetup, sampling: Sampling) -> Self {
        let record = Record::new(MctsTrace::new(setup.position.mover()));
        Self {
            setup,
            sampling,
            record,
        }
    }

    fn trace(&self) -> &MctsTrace<Position> {
        &self.record.trace
    }

    fn name_of(&self, l: Language, first_move: NodeId) -> String {
        names::move_between(
            l,
            self.trace().position(ROOT),
            self.trace().position(first_move),
        )
    }

    /// `step` is the one before the selection.
    fn ask_selection(&self, l: Language, step: usize, selected: NodeId) -> Option<Question> {
        const TIE: f64 = 1e-9;
        let trace = self.trace();
        let bound = |id| {
            trace
                .upper_bound(id, step, self.sampling.exploration)
                .unwrap_or(0.0)
        };
        let mut right = vec![selected as usize];
        let mut offered = Vec::new();
        for &id in trace.children(ROOT, trace.step(step)?) {
            offered.push((id as usize, String::new()));
            if id != selected && bound(id) > bound(selected) - TIE {
                right.push(id as usize);
            }
        }
        let all = count(trace.tally(ROOT, step).visits);
        let prompt = t!(
            l,
            "ask-selection",
            c = number(self.sampling.exploration),
            all = all
        );
        let expected = Expected::Pick {
            topic: Topic::Selection,
            right,
            offered,
            reason: None,
        };
        Some(Question {
            prompt,
            expected,
            answer_step: step + 1,
        })
    }

    fn ask_wins(&self, l: Language, step: usize, first_move: NodeId) -> Option<Question> {
        let trace = self.trace();
        let winner = trace.playout(trace.step(step)?)?.winner?;
        let [before, after] = [step, step + 1].map(|step| trace.tally(first_move, step).wins);
        let blank = Blank {
            topic: Topic::BackedUpValue,
            name: "w",
            value: after,
            reason: t!(
                l,
                "why-wins-count",
                before = number(before),
                reward = number(after - before),
                mark = names::mark(trace.position(ROOT).mover())
            ),
        };
        let result = t!(l, "wins", mark = names::mark(winner));
        let prompt = t!(
            l,
            "ask-wins",
            result = result,
            place = self.name_of(l, first_move)
        );
        Some(Question {
            prompt,
            expected: Expected::Numbers(vec![blank]),
            answer_step: step + 1,
        })
    }
}

impl Search for MctsReplay {
    fn setup(&self) -> Setup {
        self.setup.into()
    }

    fn run(&self, progress: &Progress, sink: &mut dyn FnMut(News)) -> Result<(), Error> {
        record(progress, sink, |recorder| {
            Ok(self.setup.sample(self.sampling, recorder)?)
        })
    }

    fn take_in(&mut self, news: News) {
        self.record.take_in(news);
    }

    fn table(&self, l: Language) -> Working {
        table::mcts::working(l, self.trace(), self.sampling.exploration)
    }
}

impl Replay for MctsReplay {
    fn searches(&mut self) -> Vec<&mut dyn Search> {
        vec![self]
    }

    fn timeline(&self) -> Timeline {
        self.record.timeline()
    }

    fn is_landmark(&self, step: usize, landmark: Landmark) -> bool {
        let Some(now) = self.trace().step(step) else {
            return false;
        };
        match landmark {
            Landmark::Expansion => now.phase == Phase::BackUp,
            Landmark::Notable => now.phase == Phase::BackUp && now.playouts.is_power_of_two(),
            Landmark::Solution => now.phase == Phase::Decide,
        }
    }

    fn question(&self, l: Language, step: usize) -> Option<Question> {
        let next = self.trace().step(step.checked_add(1)?)?;
        let first_move = *self.trace().line_to(next.node).get(1)?;
        match next.phase {
            Phase::Select => self.ask_selection(l, step, first_move),
            Phase::BackUp => self.ask_wins(l, step, first_move),
            Phase::Begin | Phase::Expand | Phase::PlayOut | Phase::Decide => None,
        }
    }

    fn title(&self, l: Language) -> String {
        game_title(l, &self.setup, None)
    }

    fn caption(&self, l: Language, step: usize) -> String {
        let caption = captions::mcts_step(l, self.trace(), step, self.sampling.exploration);
        caption.unwrap_or_else(|| t!(l, "starting"))
    }

    fn counts(&self, l: Language, step: usize) -> Vec<Count> {
        let now = self.trace().step(step);
        vec![
            Count::new(now.map_or(0, |now| now.playouts), t!(l, "mcts-playouts")),
            Count::new(now.map_or(0, |now| now.nodes), t!(l, "mcts-nodes")),
        ]
    }

    fn commentary(&self, sight: &Sight) -> Option<Commentary> {
        let l = sight.style.l;
        let now = self.trace().step(sight.step)?;
        Some(Commentary::Code(
            t!(l, "mcts-title"),
            pseudocode::mcts(l, now.phase),
        ))
    }

    fn lists<'a>(&'a self, sight: &'a Sight) -> Vec<List<'a>> {
        let l = sight.style.l;
        let trace = self.trace();
        let Some(now) = trace.step(sight.step) else {
            return Vec::new();
        };
        let first_moves = trace.children(ROOT, now);
        let line = trace.line_to(now.node);
        let row = move |&id: &NodeId| {
            let Tally { wins, visits, .. } = trace.tally(id, sight.step);
            Row {
                target: None,
                number: None,
                name: self.name_of(l, id),
                figures: vec![number(wins), visits.to_string()],
                is_lit: line.contains(&id),
            }
        };
        let rows = move |range: Range<usize>| first_moves[range].iter().map(&row).collect();
        let title = t!(l, "mcts-first-moves");
        vec![List {
            headers: vec!["w".into(), "n".into()],
            ..List::new(title, sight.style.theme.open, first_moves.len(), rows)
        }]
    }

    fn draw(&mut self, sight: &Sight, room: Rect) -> Vec<Picture> {
        let mut picture = Picture::new(room);
        if let Some(now) = self.trace().step(sight.step) {
            let search = MctsPicture {
                trace: self.trace(),
                step: sight.step,
                now,
                line: self.trace().line_to(now.node),
                exploration: self.sampling.exploration,
                style: &sight.style,
            };
            search.draw(&mut picture);
        }
        vec![picture]
    }

    fn pick(&self, _: usize, target: Target) -> Option<Pick> {
        match target {
            Target::Node(id) => Some(id as Pick),
            _ => None,
        }
    }
}
