//! `searchlab graph`

use std::{path::PathBuf, sync::Arc};

use clap::Args;
use serde_json::{Value, json};

use super::answer::{Query, Wording};
use crate::{
    cli::{
        options::SearchOptions,
        output::{Answered, Failure, Printer},
        spinner::with_progress,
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
        let method = Method {
            settings: self.search.settings()?,
            heuristic: (),
        };
        PathSetup::checked(task, method)
    }

    pub fn answer(&self, printer: &mut Printer) -> Result<Answered, Failure> {
        let PathSetup { task, method, .. } = self.setup()?;
        let query = Query {
            settings: method.settings,
            guarantee: task.guarantee(&method, task.quality(&())),
            wants_order: self.trace,
        };
        let answer = with_progress(|_| query.run(|observer| task.solve(&method, observer)))?;
        answer.print(printer, task.graph.as_ref())
    }
}

impl Wording<Vertex> for Graph {
    fn json(&self, vertex: Vertex) -> Value {
        json!(self.name(vertex))
    }

    fn name(&self, vertex: Vertex) -> String {
        self.name(vertex).into()
    }

    fn solution(&self, l: Language, path: &Path<Vertex>) -> Vec<String> {
        let mut names = Vec::new();
        for &vertex in &path.states {
            names.push(self.name(vertex));
        }
        let moves = names.len() - 1;
        let summary = t!(l, "solved-cost", moves = moves, cost = number(path.cost));
        vec![names.join(" → "), summary]
    }

    /// A start or a goal without an edge is most often a misspelt name.
    fn why_unreachable(&self, l: Language) -> String {
        let mut sentences = vec![t!(l, "no-path-sentence")];
        for vertex in [self.start, self.goals[0]] {
            let has_edge = self
                .edges
                .iter()
                .any(|edge| edge.from == vertex || edge.to == vertex);
            if !has_edge {
                sentences.push(t!(l, "graph-no-edge", name = self.name(vertex)));
            }
        }
        l.paragraph(&sentences)
    }
}
