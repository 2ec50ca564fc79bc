//! One search for a path, and how it is recorded.

use super::problem::{Findings, PathProblem};
use crate::{
    language::{Error, Language, words::Words},
    picture::{
        Target,
        path::{Moment, Run},
    },
    replay::{
        News, Search, Working,
        record::{PathReport, Record},
        recorder::record,
        table::{self, MOST_ROWS},
    },
    search::{Outcome, course::Course, guarantee::Quality, progress::Progress, trace::Trace},
    setup::{Assurance, Method, PathSetup, Setup},
};

pub struct PathSearch<T: PathProblem> {
    pub task: T,
    pub method: Method<T::Heuristic>,
    pub course: Option<Course>,
    pub record: Record<Trace<T::State>, Outcome<T::State>>,
    pub findings: Findings,
    pub assurance: Assurance,
}

impl<T: PathProblem> PathSearch<T> {
    pub fn new(task: T, method: Method<T::Heuristic>, course: Option<Course>) -> Self {
        let mut assurance = task.assurance(&method);
        assurance.quality = task.known_quality(&method.heuristic);
        Self {
            record: Record::new(task.new_trace(method.settings)),
            task,
            method,
            course,
            findings: Findings::default(),
            assurance,
        }
    }

    pub fn trace(&self) -> &Trace<T::State> {
        &self.record.trace
    }

    pub fn so_far(&self) -> Run<'_, T> {
        Run {
            task: &self.task,
            method: &self.method,
            trace: self.trace(),
            outcome: self.record.outcome.as_ref(),
            is_running: self.record.status.is_running,
        }
    }

    pub fn at(&self, step: usize) -> Moment<'_, T> {
        Moment::at(&self.so_far(), step)
    }

    pub fn words(&self, l: Language) -> Words {
        Words::new(l, self.course, self.trace().settings())
    }

    /// The state that a node, a row or a part of the map stands for.
    pub fn state_at(&self, target: Target) -> Option<T::State> {
        match target {
            Target::Node(id) | Target::StateOf(id) if (id as usize) < self.trace().node_count() => {
                Some(self.trace().state(id))
            }
            _ => self.task.state_at(target),
        }
    }
}

impl<T: PathProblem> Search for PathSearch<T>
where
    PathReport<T::State>: TryFrom<News>,
    News: From<PathReport<T::State>>,
{
    fn setup(&self) -> Setup {
        T::to_setup(PathSetup::new(self.task.clone(), self.method.clone()))
    }

    fn run(&self, progress: &Progress, sink: &mut dyn FnMut(News)) -> Result<(), Error> {
        let method = &self.method;
        let task = &self.task.worked_out(progress)?;
        if self.task.is_pending()
            && let Some(space) = task.space()
        {
            sink(News::Space(Box::new(space.clone())));
        }
        task.prepare(method, progress)?;
        if let Some(flaws) = task.flaws() {
            sink(News::Flaws(flaws));
        }
        record(progress, sink, |recorder| {
            let outcome = task.solve(method, recorder)?;
            if let Some(path) = outcome.path() {
                recorder.send(News::Estimates(task.estimates(method, &path.states)));
            }
            Ok(outcome)
        })
    }

    fn take_in(&mut self, news: News) {
        match news {
            News::Space(space) => {
                self.task.take_space(*space);
                *self = Self::new(self.task.clone(), self.method.clone(), self.course);
            }
            News::Estimates(estimates) => self.findings.estimates = estimates,
            News::Flaws(flaws) => {
                self.assurance.quality = Some(flaws.quality());
                self.findings.flaws = Some(flaws);
            }
            other => self.record.take_in(other),
        }
        self.assurance.cost = self.so_far().path().map(|path| path.cost);
        if !self.record.status.is_running {
            self.assurance.quality.get_or_insert(Quality::Unknown);
        }
    }

    fn table(&self, l: Language) -> Working {
        table::path::working(
            self.words(l),
            &self.task,
            self.trace(),
            self.record.outcome.as_ref(),
        )
    }

    fn fills_table(&self) -> bool {
        self.so_far().expansions() > MOST_ROWS || self.record.status.is_beyond_recording()
    }

    fn counterexample(&self, l: Language) -> Option<String> {
        self.task.counterexample(l, self.findings.flaws.as_ref()?)
    }

    fn assurance(&mut self) -> Option<&mut Assurance> {
        Some(&mut self.assurance)
    }
}
