//! `searchlab rules`

use std::path::PathBuf;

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
        Error, Language,
        captions::Naming,
        error_of,
        numbers::{count, number},
        results::overestimate,
        t,
    },
    platform::storage,
    problems::{
        graph::{Route, Vertex},
        rules::{Rules, Space},
        text::{excerpt, plain},
    },
    search::{Path, progress::Progress},
    setup::{PathSetup, PathTask, RulesTask},
};

#[derive(Args)]
pub struct RulesCommand {
    /// Lines such as "state x in 0..9" and "rule up: x = x + 1"
    file: PathBuf,
    /// Replaces a constant; may be given more than once
    #[arg(long, value_name = "NAME=VALUE")]
    set: Vec<String>,
    /// List the nodes in the order in which they leave OPEN
    #[arg(long)]
    trace: bool,
    #[command(flatten)]
    search: SearchOptions,
}

impl RulesCommand {
    pub fn files(&self) -> Files {
        Files::reading([&self.file])
    }

    pub fn setup(&self) -> Result<PathSetup<RulesTask>, Error> {
        let rules: Rules = storage::read(&self.file)?;
        let mut values = Vec::new();
        for setting in &self.set {
            let setting = plain(setting);
            let Some((name, value)) = setting.split_once('=') else {
                return Err(error_of!("rules-bad-set", text = excerpt(&setting)));
            };
            values.push((name.trim().to_owned(), value.replace(['\n', '#'], " ")));
        }
        let text = rules
            .text_with(&values)
            .map_err(|fault| Error::from(fault).about("--set"))?;
        let task = RulesTask::read(&text)
            .map_err(|mistake| Error::from(mistake).about(self.file.display()))?;
        PathSetup::checked(task, self.search.method(())?)
    }

    pub fn answer(&self, printer: &mut Printer) -> Result<Answered, Failure> {
        let PathSetup { task, method, .. } = self.setup()?;
        let task = with_progress(|progress| task.worked_out(progress))
            .map_err(|error| error.about(self.file.display()))?;
        let space = task.full_space(&Progress::default())?;
        let flaws = Route::new(&space.graph, false).flaws();
        printer.remark(|l| t!(l, "rules-states", states = count(space.states())))?;
        if method.settings.algorithm.uses_heuristic() && !flaws.too_high.is_empty() {
            printer.remark(|l| overestimate(l, &space.graph, &flaws).unwrap_or_default())?;
        }

        let query = Query {
            settings: method.settings,
            guarantee: task.guarantee(&method, flaws.quality()),
            wants_order: self.trace,
        };
        let answer = with_progress(|_| query.run(|observer| task.solve(&method, observer)))?;
        answer.print(
            printer,
            &Worked {
                task: &task,
                space: &space,
            },
        )
    }
}

pub fn rules_json(setup: &PathSetup<RulesTask>) -> Result<String, Error> {
    let task = &setup.task;
    let space = task.full_space(&Progress::default())?;
    traced_json(
        setup,
        task.quality(&()),
        &Worked {
            task,
            space: &space,
        },
    )
}

/// Rules with their space.
struct Worked<'a> {
    task: &'a RulesTask,
    space: &'a Space,
}

impl Wording<Vertex> for Worked<'_> {
    fn json(&self, vertex: Vertex) -> Value {
        json!(self.space.state(vertex))
    }

    fn name(&self, vertex: Vertex) -> String {
        self.space.graph.name(vertex).into()
    }

    fn solution(&self, l: Language, path: &Path<Vertex>) -> Vec<String> {
        let mut lines = vec![format!("{:>4}  {}", 0, self.name(path.states[0]))];
        for (place, pair) in (1..).zip(path.states.windows(2)) {
            let rule = self.task.move_name(l, pair[0], pair[1]).unwrap_or_default();
            lines.push(format!("{place:>4}  {}  {rule}", self.name(pair[1])));
        }
        lines.push(t!(
            l,
            "solved-cost",
            moves = (path.states.len() - 1),
            cost = number(path.cost)
        ));
        lines
    }

    fn more_json(&self, path: Option<&Path<Vertex>>) -> Vec<(&'static str, Value)> {
        let name = |pair: &[Vertex]| self.task.move_name(Language::English, pair[0], pair[1]);
        let actions: Option<Vec<_>> = path.map(|path| path.states.windows(2).map(name).collect());
        vec![
            ("actions", json!(actions)),
            ("states", json!(self.space.states())),
        ]
    }
}
