//! A problem that is given by rules. They are worked out into a graph, which is then searched.

use std::sync::Arc;

use super::{
    Field, Method, PathSetup, PathTask, TextKind,
    graph::{check_for_graph, search_graph, trace_for},
    path_kind::PathKind,
};
use crate::{
    language::{Error, Language, Localize, captions::Naming},
    problems::{
        graph::{Route, Vertex},
        rules::{Effort, Example, Mistake, Rules, RulesFault, Space},
    },
    search::{
        Algorithm, Event, Observer, Outcome, Settings, guarantee::Quality, progress::Progress,
        trace::Trace,
    },
};

#[derive(Clone, Debug)]
pub struct RulesTask {
    pub rules: Arc<Rules>,
    /// Small rules are worked out as they are read. Others have no space until a job has found it.
    pub space: Option<Arc<Space>>,
}

/// The space follows from the rules.
impl PartialEq for RulesTask {
    fn eq(&self, other: &Self) -> bool {
        self.rules.text() == other.rules.text()
    }
}

impl Default for RulesTask {
    fn default() -> Self {
        Self::example(Example::Missionaries.rules())
    }
}

impl RulesTask {
    /// Reads the rules, and finds the mistakes that a brief working out comes upon.
    pub fn read(text: &str) -> Result<Self, Mistake> {
        let rules: Rules = text.parse()?;
        let space = match Space::of(&rules, Effort::Brief) {
            Ok(space) => Some(Arc::new(space)),
            Err(Mistake {
                fault: RulesFault::Beyond(_),
                ..
            }) => None,
            Err(mistake) => return Err(mistake),
        };
        Ok(Self {
            rules: Arc::new(rules),
            space,
        })
    }

    /// Reads one of the texts that come with the program.
    pub fn example(text: &'static str) -> Self {
        Self::read(text).expect("a test reads every example")
    }

    /// The space, which is worked out here if need be.
    pub fn full_space(&self, progress: &Progress) -> Result<Arc<Space>, Error> {
        match &self.space {
            Some(space) => Ok(space.clone()),
            None => Ok(Arc::new(Space::of(&self.rules, Effort::Full(progress))?)),
        }
    }
}

impl PathTask for RulesTask {
    type State = Vertex;
    /// The estimate is one of the rules.
    type Heuristic = ();

    fn check(&self, method: &Method<()>) -> Result<(), Error> {
        check_for_graph(method)
    }

    fn worked_out(&self, progress: &Progress) -> Result<Self, Error> {
        Ok(Self {
            rules: self.rules.clone(),
            space: Some(self.full_space(progress)?),
        })
    }

    fn solve(
        &self,
        method: &Method<()>,
        observer: &mut impl Observer<Event<Vertex>>,
    ) -> Result<Outcome<Vertex>, Error> {
        let space = self.full_space(&Progress::default())?;
        search_graph(&Route::new(&space.graph, false), method, observer)
    }

    fn new_trace(&self, settings: Settings) -> Trace<Vertex> {
        match &self.space {
            Some(space) => trace_for(&space.graph, settings),
            None => Trace::new(settings),
        }
    }

    fn quality(&self, (): &()) -> Quality {
        match &self.space {
            Some(space) => Route::new(&space.graph, false).flaws().quality(),
            None => Quality::Unknown,
        }
    }

    fn has_even_costs(&self) -> bool {
        self.space
            .as_ref()
            .is_some_and(|space| space.graph.has_even_costs())
    }
}

impl PathKind for RulesTask {
    const IS_MAP: bool = true;
    const TEXT_KIND: Option<TextKind> = Some(TextKind::Rules);
    const LONG_FIELD: Option<Field> = Some(Field::Rules);

    fn take_problem(&mut self, other: Self) {
        *self = other;
    }

    /// Comments and places change no step.
    fn has_same_search(&self, other: &Self) -> bool {
        self == other || (self.space.is_some() && self.space == other.space)
    }

    fn problem_bytes(&self) -> usize {
        const PER_TEXT_BYTE: usize = 40;
        const PER_NODE_OR_EDGE: usize = 100;

        let parts = self
            .space
            .as_ref()
            .map_or(0, |space| space.states() + space.graph.edges.len());
        self.rules.text().len() * PER_TEXT_BYTE + parts * PER_NODE_OR_EDGE
    }

    fn spell(setup: &PathSetup<Self>, field: Field) -> Option<String> {
        (field == Field::Rules).then(|| setup.task.rules.text().into())
    }

    fn read(setup: &mut PathSetup<Self>, _: Field, text: &str) -> Result<(), Error> {
        setup.task = Self::read(text)?;
        Ok(())
    }

    /// The rules' own estimate may be too high.
    fn for_best_cost(&self) -> (Self, Algorithm) {
        (self.clone(), Algorithm::UniformCost)
    }
}

impl Naming<Vertex> for RulesTask {
    fn name(&self, _: Language, vertex: Vertex) -> String {
        self.space
            .as_ref()
            .map(|space| space.graph.name(vertex).into())
            .unwrap_or_default()
    }

    fn move_name(&self, l: Language, from: Vertex, to: Vertex) -> Option<String> {
        Some(
            self.space
                .as_ref()?
                .move_name(&self.rules, from, to)?
                .text(l),
        )
    }
}
