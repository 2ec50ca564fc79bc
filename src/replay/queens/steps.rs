//! Backtracking, forward checking and the local searches, step by step.

use std::ops::Range;

use super::{families::Families, questions};
use crate::{
    language::{Error, Language, Localize, numbers::count, pseudocode, t},
    picture::{
        Picture, Rect, Target,
        queens::{Gallery, GalleryPicture, QueensCache, QueensPicture},
    },
    problems::queens::{Event, Placement, Square, trace::QueensTrace},
    replay::{
        Commentary, Count, END, Landmark, List, News, Pick, Question, Replay, Row, Search, Sight,
        Timeline, Working,
        record::Record,
        recorder::record,
        table::{self, MOST_ROWS},
    },
    search::{progress::Progress, trace::Recording},
    setup::{QueensEnding, QueensMethod, QueensSetup, Setup, Wanted},
};

pub struct QueensReplay {
    setup: QueensSetup,
    record: Record<QueensTrace, QueensEnding>,
    cache: QueensCache,
    families: Families,
}

impl QueensReplay {
    pub fn new(setup: QueensSetup) -> Self {
        Self {
            setup,
            record: Record::new(QueensTrace::new(setup.given)),
            cache: QueensCache::default(),
            families: Families::default(),
        }
    }

    fn trace(&self) -> &QueensTrace {
        &self.record.trace
    }

    fn repairs(&self) -> bool {
        self.setup.method.is_local()
    }

    fn placement(&self, step: usize) -> Placement {
        match self.trace().after(step) {
            Some((top, _)) => self.trace().placement(top),
            None => self.setup.given,
        }
    }

    /// How the search ended, if `step` is the one after its last event.
    fn ending_at(&self, step: usize) -> Option<QueensEnding> {
        if step >= self.trace().steps() {
            self.record.outcome
        } else {
            None
        }
    }

    fn draw_gallery(&mut self, picture: &mut Picture, sight: &Sight, gallery: &Gallery) {
        let solutions = self.record.trace.solutions(sight.step);
        let mut families = None;
        if gallery.is_grouped {
            self.families.catch_up(solutions);
            families = Some(self.families.among_first(solutions.len()));
        }
        let shown = GalleryPicture {
            setup: &self.setup,
            style: &sight.style,
            gallery,
            solutions,
            families,
        };
        shown.draw(picture);
    }

    fn verdict(&self, l: Language, ending: QueensEnding) -> String {
        let found = count(ending.solutions);
        if let Some(halt) = ending.halt {
            l.paragraph(&[halt.text(l), t!(l, "queens-so-far", found = found)])
        } else if ending.first.is_none() && self.setup.method.can_get_stuck() {
            t!(l, "queens-stuck")
        } else if ending.first.is_none() {
            self.setup.no_solution(l)
        } else if self.repairs() {
            t!(
                l,
                "queens-repaired",
                moves = ending.totals.tries,
                attempts = ending.totals.attempts
            )
        } else {
            t!(l, "queens-all-found", found = found)
        }
    }
}

impl Search for QueensReplay {
    fn setup(&self) -> Setup {
        self.setup.into()
    }

    fn run(&self, progress: &Progress, sink: &mut dyn FnMut(News)) -> Result<(), Error> {
        record(progress, sink, |recorder| {
            self.setup.solve(Wanted::All, recorder)
        })
    }

    fn take_in(&mut self, news: News) {
        self.record.take_in(news);
    }

    fn table(&self, l: Language) -> Working {
        table::queens::working(l, &self.setup, self.trace())
    }

    fn fills_table(&self) -> bool {
        self.trace().steps() > MOST_ROWS
    }
}

impl Replay for QueensReplay {
    fn searches(&mut self) -> Vec<&mut dyn Search> {
        vec![self]
    }

    fn timeline(&self) -> Timeline {
        let status = self.record.status;
        let steps = self.trace().steps();
        Timeline {
            // One step more gives the verdict.
            last: if status.is_running {
                steps.saturating_sub(1)
            } else {
                steps
            },
            solution: None,
            has_solution: !self.trace().solutions(END).is_empty(),
            status,
        }
    }

    fn is_landmark(&self, step: usize, landmark: Landmark) -> bool {
        let event = self.trace().event(step);
        match landmark {
            Landmark::Expansion => !matches!(event, Some(Event::Reject { .. } | Event::Refuse(_))),
            Landmark::Notable => matches!(
                event,
                Some(Event::Lift(_) | Event::Solve | Event::Scatter(_) | Event::Stuck)
            ),
            Landmark::Solution => event == Some(Event::Solve),
        }
    }

    fn question(&self, l: Language, step: usize) -> Option<Question> {
        questions::question(l, &self.setup, self.trace(), step)
    }

    fn title(&self, l: Language) -> String {
        self.setup.title_with(l, &self.setup.method.text(l))
    }

    fn caption(&self, l: Language, step: usize) -> String {
        if let Some(caption) = self.setup.caption(l, self.trace(), step) {
            caption
        } else if let Some(ending) = self.record.outcome {
            self.verdict(l, ending)
        } else if let Some(failure) = &self.record.failure {
            failure.get(l).into()
        } else {
            t!(l, "starting")
        }
    }

    fn counts(&self, l: Language, step: usize) -> Vec<Count> {
        let mut totals = self
            .trace()
            .after(step)
            .map(|(_, totals)| totals)
            .unwrap_or_default();
        let mut solutions = self.trace().solutions(step).len() as u64;
        // The recording may have ended before the search did.
        if let Some(ending) = self.ending_at(step) {
            totals = ending.totals;
            solutions = ending.solutions;
        }
        if self.repairs() {
            return vec![
                Count::new(
                    totals.tries,
                    if self.setup.method == QueensMethod::Annealing {
                        t!(l, "tries")
                    } else {
                        t!(l, "moves")
                    },
                ),
                Count::new(
                    self.placement(step).clashes().count(),
                    t!(l, "attacking-pairs"),
                ),
                Count::new(totals.attempts, t!(l, "attempts")),
            ];
        }
        vec![
            Count::new(totals.tries, t!(l, "tries")),
            Count::new(totals.placed, t!(l, "placed")),
            Count::new(totals.backtracks, t!(l, "backtracks")),
            Count::new(solutions, t!(l, "solutions")),
        ]
    }

    fn commentary(&self, sight: &Sight) -> Option<Commentary> {
        let l = sight.style.l;
        let event = self.trace().event(sight.step);
        let listing = match self.setup.method {
            QueensMethod::MinConflicts => pseudocode::min_conflicts(l, event, sight.step > 0),
            QueensMethod::HillClimbing => pseudocode::hill_climbing(l, event),
            QueensMethod::Annealing => pseudocode::annealing(l, event),
            method @ (QueensMethod::Backtracking
            | QueensMethod::ForwardChecking
            | QueensMethod::Bfs) => pseudocode::backtracking(l, method.lookahead(), event),
        };
        Some(Commentary::Code(self.setup.method.text(l), listing))
    }

    /// Every queen with her attackers for a local search, and otherwise the stack.
    fn lists<'a>(&'a self, sight: &'a Sight) -> Vec<List<'a>> {
        let l = sight.style.l;
        let repairs = self.repairs();
        let placement = self.placement(sight.step);
        let mut queens: Vec<Square> = placement.queens().collect();
        if !repairs {
            queens.retain(|queen| self.setup.given.column(queen.row).is_none());
        }
        let len = queens.len();
        let row = move |index: usize| {
            let attackers = placement.attackers(queens[index]).count();
            Row {
                target: None,
                number: Some(index + 1),
                name: queens[index].text(l),
                figures: if repairs {
                    vec![attackers.to_string()]
                } else {
                    Vec::new()
                },
                is_lit: !repairs && index + 1 == len,
            }
        };
        let rows = move |range: Range<usize>| range.map(&row).collect();
        let tone = sight.style.theme.open;
        vec![if repairs {
            List {
                headers: vec![t!(l, "attackers")],
                ..List::new(t!(l, "queens-list"), tone, len, rows)
            }
        } else {
            List {
                follows_end: true,
                ..List::new(t!(l, "stack"), tone, len, rows)
            }
        }]
    }

    fn draw(&mut self, sight: &Sight, room: Rect) -> Vec<Picture> {
        let Sight {
            style, gaze, step, ..
        } = sight;
        let mut picture = Picture::new(room);
        if let Some(gallery) = &gaze.gallery {
            self.draw_gallery(&mut picture, sight, gallery);
            return vec![picture];
        }
        picture_of(&self.setup, &self.record, sight).draw(
            &mut picture,
            sight.tree_view(),
            &mut self.cache,
        );
        if style.shows_tree && !self.repairs() && self.ending_at(*step).is_none() {
            picture.legend = vec![
                (style.theme.open, t!(style.l, "stack")),
                (style.theme.closed, t!(style.l, "legend-tried")),
            ];
        }
        vec![picture]
    }

    fn draw_whole_tree(&mut self, sight: &Sight) -> Result<Picture, Error> {
        if self.repairs() {
            return Err(Error::new(|l| t!(l, "whole-no-tree")));
        }
        picture_of(&self.setup, &self.record, sight).draw_whole_tree(&mut self.cache)
    }

    fn pick(&self, _: usize, target: Target) -> Option<Pick> {
        match target {
            Target::Cell(square) => Some(square),
            _ => None,
        }
    }

    /// A node leads to the step that made it.
    fn step_of(&self, target: Target) -> Option<usize> {
        match target {
            Target::Node(id) => Some(self.trace().nodes().get(id as usize)?.made as usize),
            _ => None,
        }
    }
}

fn picture_of<'a>(
    setup: &'a QueensSetup,
    record: &'a Record<QueensTrace, QueensEnding>,
    sight: &'a Sight,
) -> QueensPicture<'a> {
    QueensPicture {
        setup,
        trace: &record.trace,
        ending: record.outcome,
        style: &sight.style,
        step: sight.step,
        is_running: record.status.is_running,
    }
}
