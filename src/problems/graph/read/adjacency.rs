//! A graph as a program holds it: each node with its neighbours, or a list of edges.

use serde_json::{Map, Value};

use super::{
    Draft, Fault, Form, check_size,
    findings::{Findings, Way},
    is_number,
    literal::{Assignment, assignments},
};
use crate::problems::{
    graph::{GraphFault, statement::Statement},
    text::{OnLine, excerpt, plain},
};

const COST_KEYS: [&str; 4] = ["weight", "cost", "distance", "length"];

type Outcome = Result<(), GraphFault>;

pub(super) fn read(text: &str) -> Result<Draft, Fault> {
    check_size(text)?;
    let text = plain(text)
        .replace(['‘', '’'], "'")
        .replace(['“', '”'], "\"");
    let mut findings = Findings::default();
    let mut has_graph = false;
    for Assignment { name, value } in assignments(&text)? {
        let is_estimates = name.starts_with('h') && is_table_of_numbers(&value);
        let result = match &value {
            Value::String(node) => read_end(&name, node, &mut findings),
            Value::Object(table) if is_estimates => read_estimates(table, &mut findings),
            Value::Array(items) if items.iter().all(Value::is_string) => Ok(()),
            _ if has_graph => Err(GraphFault::SecondGraph(excerpt(&name))),
            graph => {
                has_graph = true;
                read_graph(graph, &mut findings)
            }
        };
        result.map_err(OnLine::anywhere)?;
    }
    Ok(findings.into_draft(Form::Literal))
}

fn is_table_of_numbers(value: &Value) -> bool {
    let is_figure = |value: &Value| value.as_str().is_some_and(is_number);
    value
        .as_object()
        .is_some_and(|table| table.values().all(is_figure))
}

fn not_an_edge(value: &Value) -> GraphFault {
    GraphFault::NotAnEdge(excerpt(&value.to_string()))
}

/// Reads the start or a goal from an assignment such as `start = 'A'` or `goal = 'B'`.
fn read_end(variable: &str, node: &str, findings: &mut Findings) -> Outcome {
    if variable.starts_with("start") {
        let start = Statement::Start(findings.name(node)?);
        findings.add(start);
    } else if variable.starts_with("goal") {
        let goals = Statement::Goals(vec![findings.name(node)?]);
        findings.add(goals);
    }
    Ok(())
}

fn read_estimates(table: &Map<String, Value>, findings: &mut Findings) -> Outcome {
    for (name, h) in table {
        findings.estimate(name, h.as_str().unwrap_or_default())?;
    }
    Ok(())
}

fn read_graph(graph: &Value, findings: &mut Findings) -> Outcome {
    match graph {
        Value::Object(nodes) => nodes
            .iter()
            .try_for_each(|(from, neighbours)| read_neighbours(from, neighbours, findings)),
        Value::Array(edges) => edges.iter().try_for_each(|edge| match words(edge)?[..] {
            [from, to] => findings.edge([from, to], "1", Way::One),
            [from, to, cost] => findings.edge([from, to], cost, Way::One),
            _ => Err(not_an_edge(edge)),
        }),
        other => Err(not_an_edge(other)),
    }
}

/// Returns the words of a list, which must hold nothing else.
fn words(list: &Value) -> Result<Vec<&str>, GraphFault> {
    let items = list.as_array().ok_or_else(|| not_an_edge(list))?;
    let words: Option<_> = items.iter().map(Value::as_str).collect();
    words.ok_or_else(|| not_an_edge(list))
}

fn read_neighbours(from: &str, neighbours: &Value, findings: &mut Findings) -> Outcome {
    match neighbours {
        Value::Object(costs) => costs
            .iter()
            .try_for_each(|(to, cost)| findings.edge([from, to], cost_in(cost)?, Way::One)),
        Value::Array(list) => list
            .iter()
            .try_for_each(|neighbour| read_neighbour(from, neighbour, findings)),
        Value::String(nothing) if nothing == "None" || nothing == "null" => Ok(()),
        other => Err(not_an_edge(other)),
    }
}

/// Finds the cost in a value such as `4` or `{"weight": 4}`.
fn cost_in(value: &Value) -> Result<&str, GraphFault> {
    let mut inner = COST_KEYS.into_iter().filter_map(|key| value.get(key));
    match inner.next().unwrap_or(value) {
        Value::String(cost) => Ok(cost),
        Value::Array(nothing) if nothing.is_empty() => Ok("1"),
        other => Err(not_an_edge(other)),
    }
}

fn read_neighbour(from: &str, neighbour: &Value, findings: &mut Findings) -> Outcome {
    // Beside a node that has a name, a number is a cost.
    let is_cost = |word| is_number(word) && !is_number(from);
    if let Value::String(to) = neighbour
        && !is_cost(to)
    {
        return findings.edge([from, to], "1", Way::One);
    }
    if neighbour.is_object() {
        return read_neighbours(from, neighbour, findings);
    }
    match words(neighbour) {
        Ok(pair) if pair.len() == 2 && is_number(pair[1]) => {
            findings.edge([from, pair[0]], pair[1], Way::One)
        }
        Ok(pair) if pair.len() == 2 && is_cost(pair[0]) => {
            findings.edge([from, pair[1]], pair[0], Way::One)
        }
        // This is the list inside `set([…])`.
        _ if neighbour.is_array() => read_neighbours(from, neighbour, findings),
        _ => Err(not_an_edge(neighbour)),
    }
}
