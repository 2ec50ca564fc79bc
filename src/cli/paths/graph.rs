//! `searchlab graph`

use std::{path::PathBuf, sync::Arc};

use clap::Args;
use serde_json::{Value, json};

use super::{Answer, Report, Wording};
use crate::{
    cli::{
        arguments::SearchOptions,
        output::{Answered, Failure, Printer, with_progress},
    },
    language::{Error, Language, numbers::number, t},
    lesson::{GraphTask, Method, PathSetup, PathTask},
    platform::storage,
    problems::graph::{Graph, Vertex},
    search::Path,
};

#[derive(Args)]
pub struct GraphCommand {
    /// Lines such as "start A", "goal B", "A -> B 2" and "h A 1"
    file: PathBuf,
    /// Use the depth d in place of g
    #[arg(long)]
    by_depth: bool,
    /// List the nodes in the order in which they leave OPEN
    #[arg(long)]
    trace: bool,
    #[command(flatten)]
    search: SearchOptions,
}

impl GraphCommand {
    pub fn setup(&self) -> Result<PathSetup<GraphTask>, Error> {
        let task = GraphTask {
            graph: Arc::new(storage::read(&self.file)?),
            by_depth: self.by_depth,
        };
        let setup = PathSetup::new(
            task,
            Method {
                settings: self.search.settings()?,
                heuristic: (),
            },
        );
        setup.check().map(|()| setup)
    }

    pub fn answer(&self, printer: &mut Printer) -> Result<Answered, Failure> {
        let PathSetup { task, method, .. } = self.setup()?;
        let answer = with_progress(|_| Answer::of(self.trace, |order| task.solve(&method, order)))?;
        let guarantee = task.guarantee(&method, task.quality(&()));
        Report {
            printer,
            settings: method.settings,
            guarantee,
        }
        .print(&answer, &*task.graph)
    }
}

impl Wording<Vertex> for Graph {
    fn json(&self, vertex: Vertex) -> Value {
        json!(self.name(vertex))
    }

    fn name(&self, vertex: Vertex) -> String {
        self.name(vertex).into()
    }

    fn drawn(&self, l: Language, path: &Path<Vertex>) -> Vec<String> {
        let names: Vec<&str> = path
            .states
            .iter()
            .map(|&vertex| self.name(vertex))
            .collect();
        vec![
            names.join(" → "),
            t!(
                l,
                "solved-cost",
                moves = (names.len() - 1),
                cost = number(path.cost)
            ),
        ]
    }

    /// A start or a goal without an edge is most often a misspelt name.
    fn why_unreachable(&self, l: Language) -> String {
        let has_edge = |vertex| {
            self.edges
                .iter()
                .any(|edge| edge.from == vertex || edge.to == vertex)
        };
        let lonely = [self.start, self.goals[0]]
            .into_iter()
            .filter(|&vertex| !has_edge(vertex));
        let hints = lonely.map(|vertex| t!(l, "graph-no-edge", name = self.name(vertex)));
        l.paragraph(
            &[t!(l, "no-path-sentence")]
                .into_iter()
                .chain(hints)
                .collect::<Vec<_>>(),
        )
    }
}
