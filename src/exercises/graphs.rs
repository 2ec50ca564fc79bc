//! Random graphs that are worth asking.
//!
//! The nodes stand in columns, and no two edges cross. No edge leads back, so even tree search ends.

use strum::VariantArray;

use super::{
    ask::{Ask, Asking},
    by_hand::by_hand,
    exercise::{Candidate, Exercise},
    paper::Paper,
    paths::{PathExercise, check_algorithm, search_paper},
    recipe::{Recipe, Scale},
    sketch::Sketch,
    statement::Needs,
};
use crate::{
    language::{Error, Language, numbers::number, t},
    picture::Picture,
    problems::graph::{Edge, Graph},
    replay::paper,
    search::{Action, Algorithm, Settings, Weights, is_less},
    setup::{GraphTask, Method, PathSetup, Seeded},
};

/// How many nodes stand in each column.
fn columns(scale: Scale) -> &'static [usize] {
    match scale {
        Scale::Small => &[1, 2, 2, 1],
        Scale::Medium => &[1, 3, 3, 1],
        Scale::Large => &[1, 3, 3, 2, 1],
    }
}

fn fewest_expansions(scale: Scale, algorithm: Algorithm) -> usize {
    // These two seldom leave the path that they are on.
    let dives = matches!(
        algorithm,
        Algorithm::Greedy | Algorithm::Dfs | Algorithm::HillClimbing
    );
    match scale {
        Scale::Small if dives => 3,
        Scale::Small => 4,
        Scale::Medium if dives => 4,
        Scale::Medium => 5,
        Scale::Large if dives => 5,
        Scale::Large => 7,
    }
}

impl Exercise for PathSetup<GraphTask> {
    fn check(&self) -> Result<(), Error> {
        check_algorithm(self)
    }

    fn forms(&self) -> &'static [Ask] {
        &[Ask::Table, Ask::Tree]
    }

    fn scale(&self) -> Option<Scale> {
        let has_as_many =
            |&scale: &Scale| columns(scale).iter().sum::<usize>() == self.task.graph.nodes.len();
        Scale::VARIANTS.iter().copied().find(has_as_many)
    }

    fn draw(&self, recipe: &Recipe, rng: &mut Seeded) -> Result<Option<Candidate>, Error> {
        let mut sketch = Sketch::new(columns(recipe.scale), rng);
        if recipe.forces_reopening {
            sketch.estimate_unevenly(rng);
        } else {
            sketch.estimate_consistently(rng);
        }
        let task = GraphTask::from(sketch.text().parse::<Graph>()?);
        let Some(searched) = by_hand(&task, &self.method, Ask::Table)? else {
            return Ok(None);
        };
        let settings = self.method.settings;
        let is_worth_asking = searched.expansions()
            >= fewest_expansions(recipe.scale, settings.algorithm)
            && !searched.has_ties()
            && (!recipe.forces_reopening || reopens(&task))
            && tells_methods_apart(&task, settings)?;
        if !is_worth_asking {
            return Ok(None);
        }
        Ok(Some(Candidate {
            work: searched.expansions(),
            choice: 0,
            setup: PathSetup::new(task, self.method.clone()).into(),
        }))
    }

    fn question(&self, l: Language) -> Picture {
        paper::unsearched(l, &self.clone().into())
    }

    fn paper(&self, asking: Asking) -> Result<Paper, Error> {
        search_paper(self, asking, self.question(asking.l))
    }
}

impl PathExercise for PathSetup<GraphTask> {
    fn rules(&self, asking: Asking, needs: Needs) -> Vec<String> {
        graph_rules(asking.l, self, needs)
    }

    fn worked(&self, asking: Asking) -> Result<Picture, Error> {
        paper::worked(asking.l, &self.clone().into(), 0.0)
    }
}

/// Whether A* takes a node back from CLOSED.
pub fn reopens(task: &GraphTask) -> bool {
    let Ok(Some(searched)) = by_hand(task, &Method::default(), Ask::Table) else {
        return false;
    };
    searched.steps(|action| action == Action::Reopen).count() > 0
}

/// Whether each best-first method has one right answer, and greedy search's is not the cheapest.
fn tells_methods_apart(task: &GraphTask, settings: Settings) -> Result<bool, Error> {
    let cost_by = |algorithm| -> Result<Option<f64>, Error> {
        let settings = Settings {
            algorithm,
            weights: Weights::EVEN,
            ..settings
        };
        match by_hand(task, &Method::with(settings), Ask::Table)? {
            Some(searched) if !searched.has_ties() && !searched.has_equal_paths() => {
                Ok(searched.cost())
            }
            _ => Ok(None),
        }
    };
    if let Some(greedy) = cost_by(Algorithm::Greedy)?
        && let Some(best) = cost_by(Algorithm::UniformCost)?
        && is_less(best, greedy)
    {
        return Ok(cost_by(Algorithm::AStar)?.is_some());
    }
    Ok(false)
}

fn graph_rules(l: Language, setup: &PathSetup<GraphTask>, needs: Needs) -> Vec<String> {
    let graph = &setup.task.graph;
    let settings = setup.method.settings;
    let goals: Vec<String> = graph
        .goals
        .iter()
        .map(|&goal| graph.name(goal).into())
        .collect();
    let start = graph.name(graph.start);
    let mut sentences = vec![t!(l, "rule-graph", start, goals = goals.join(" / "))];
    if graph.edges.iter().any(|edge| edge.is_two_way) {
        sentences.push(t!(l, "rule-two-way"));
    }
    if setup.task.by_depth {
        sentences.push(t!(l, "rule-by-depth"));
    }
    if settings.algorithm.uses_heuristic() {
        sentences.push(t!(l, "rule-h-given"));
    } else if needs.h {
        let estimates = graph
            .nodes
            .iter()
            .map(|node| format!("{} = {}", node.name, number(node.h)));
        sentences.push(t!(
            l,
            "rule-h",
            name = estimates.collect::<Vec<_>>().join(", ")
        ));
    }
    let mut rules = vec![l.paragraph(&sentences)];
    if needs.order_of_successors {
        let is_sorted = settings.ties_by_name && !settings.algorithm.is_best_first();
        rules.push(match successors_out_of_order(graph) {
            lists if is_sorted || lists.is_empty() => t!(l, "rule-alphabet"),
            lists => t!(
                l,
                "rule-successors",
                lists = lists.join(&t!(l, "list-semicolon"))
            ),
        });
    }
    rules
}

/// `S: B, A` for each node whose successors are not in the order of the alphabet.
fn successors_out_of_order(graph: &Graph) -> Vec<String> {
    let places = graph.name_order();
    let mut lists = Vec::new();
    for (vertex, node) in graph.nodes.iter().enumerate() {
        let arrows = graph.edges.iter().flat_map(Edge::arrows);
        let successors: Vec<usize> = arrows
            .filter(|&(from, _)| from == vertex)
            .map(|(_, to)| to)
            .collect();
        if !successors.is_sorted_by_key(|&to| places[to]) {
            let names: Vec<&str> = successors.iter().map(|&to| graph.name(to)).collect();
            lists.push(format!("{}: {}", node.name, names.join(", ")));
        }
    }
    lists
}
