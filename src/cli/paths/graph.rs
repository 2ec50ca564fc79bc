//! `searchlab graph`

use std::{path::PathBuf, sync::Arc};

use clap::Args;
use serde_json::{Value, json};

use super::answer::{Query, Wording, traced_json};
use crate::{
    cli::{
        files::Files,
        options::SearchOptions,
        output::{Answered, Failure, Printer},
        spinner::with_progress,
    },
    language::{
        Bilingual, Error, Language,
        numbers::number,
        reading::{self, HowRead},
        t,
    },
    platform::storage,
    problems::graph::{Graph, Overrides, Reading, Vertex},
    search::Path,
    setup::{GraphTask, PathSetup, PathTask},
};

#[derive(Args)]
pub struct GraphCommand {
    /// Lines such as "A -> B 2", a table of edges, adjacency lists, a matrix, Graphviz, Mermaid, JSON or Python
    file: PathBuf,
    /// Supplies or replaces the file's start
    #[arg(long, value_name = "NAME")]
    start: Option<String>,
    /// Supplies or replaces the file's goals; may be given more than once
    #[arg(long, value_name = "NAME")]
    goal: Vec<String>,
    /// A table with a node's name and its h on each line
    #[arg(long, value_name = "FILE")]
    estimates: Option<PathBuf>,
    /// Every edge goes both ways
    #[arg(long)]
    undirected: bool,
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
    pub fn files(&self) -> Files {
        Files::reading([&self.file].into_iter().chain(&self.estimates))
    }

    pub fn setup(&self) -> Result<(PathSetup<GraphTask>, HowRead), Error> {
        let overrides = Overrides {
            start: self.start.clone(),
            goals: self.goal.clone(),
            is_undirected: self.undirected,
        };
        let (mut graph, read_as) =
            storage::read_with(&self.file, |text| Graph::read(text, &overrides))?;
        if let Some(file) = &self.estimates {
            graph = storage::read_with(file, |text| graph.with_estimates(text))?;
        }
        let how = if read_as == Reading::default() {
            None
        } else {
            Some(Bilingual::new(|l| reading::of_graph(l, &read_as, &graph)))
        };
        let task = GraphTask {
            graph: Arc::new(graph),
            by_depth: self.by_depth,
        };
        Ok((PathSetup::checked(task, self.search.method(())?)?, how))
    }

    pub fn answer(&self, printer: &mut Printer) -> Result<Answered, Failure> {
        let (PathSetup { task, method, .. }, how) = self.setup()?;
        if let Some(how) = how {
            printer.remark(|l| how.get(l).into())?;
        }
        let query = Query {
            settings: method.settings,
            guarantee: task.guarantee(&method, task.quality(&())),
            wants_order: self.trace,
        };
        let answer = with_progress(|_| query.run(|observer| task.solve(&method, observer)))?;
        answer.print(printer, task.graph.as_ref())
    }
}

pub fn graph_json(setup: &PathSetup<GraphTask>) -> Result<String, Error> {
    traced_json(setup, setup.task.quality(&()), setup.task.graph.as_ref())
}

impl Wording<Vertex> for Graph {
    fn json(&self, vertex: Vertex) -> Value {
        json!(self.name(vertex))
    }

    fn name(&self, vertex: Vertex) -> String {
        self.name(vertex).into()
    }

    fn solution(&self, l: Language, path: &Path<Vertex>) -> Vec<String> {
        let names: Vec<&str> = path.states.iter().map(|&at| self.name(at)).collect();
        let moves = names.len() - 1;
        let summary = t!(l, "solved-cost", moves, cost = number(path.cost));
        [
            reading::loose_ends(l, self),
            vec![names.join(" → "), summary],
        ]
        .concat()
    }

    fn why_unreachable(&self, l: Language) -> String {
        let mut sentences = vec![t!(l, "no-path-sentence")];
        sentences.extend(reading::loose_ends(l, self));
        if !self.edges.is_empty() && self.edges.iter().all(|edge| !edge.is_two_way) {
            sentences.push(t!(l, "graph-try-undirected"));
        }
        l.paragraph(&sentences)
    }
}
