//! A graph as a program holds it: each node with its neighbours, or a list of edges.

use serde_json::{Map, Value};

use super::{
    Draft, Fault, Form, LeftOut, check_size,
    findings::{Findings, Way},
    is_number,
    literal::{Assignment, assignments},
    matrix,
    records::{self, is_record},
    rows::Row,
    titles,
};
use crate::problems::{
    graph::{GraphFault, statement::Statement},
    text::{OnLine, excerpt, plain},
};

type Outcome = Result<(), GraphFault>;

pub(super) fn read(text: &str) -> Result<Draft, Fault> {
    check_size(text)?;
    let text = plain(text)
        .replace(['‘', '’'], "'")
        .replace(['“', '”'], "\"");
    let mut findings = Findings::default();
    let mut form = None;
    let assignments = assignments(&text)?;
    // A matrix may have its nodes' names in a list beside it.
    let names = assignments.iter().find_map(|other| names_in(&other.value));
    for Assignment {
        name,
        value,
        is_undirected,
    } in &assignments
    {
        let is_estimates = name.starts_with('h') && is_table_of_numbers(value);
        match value {
            Value::String(node) => read_end(name, node, &mut findings).map_err(OnLine::anywhere)?,
            Value::Object(table) if is_estimates => {
                read_estimates(table, &mut findings).map_err(OnLine::anywhere)?;
            }
            Value::Array(items) if items.iter().all(Value::is_string) => {
                if !items.is_empty() && names_in(value).is_none() {
                    findings.left_out.push(LeftOut::Text(excerpt(name)));
                }
            }
            _ if form.is_some() => {
                return Err(OnLine::anywhere(GraphFault::SecondGraph(excerpt(name))));
            }
            graph => {
                findings.are_all_two_way = *is_undirected;
                form = Some(read_any(unwrapped(graph), names.as_deref(), &mut findings)?);
            }
        }
    }
    let form = form.ok_or(OnLine::anywhere(GraphFault::UnknownForm))?;
    Ok(findings.into_draft(form))
}

/// Returns the names in a list that holds nothing else.
fn names_in(value: &Value) -> Option<Vec<String>> {
    let names = words(value).ok()?;
    let are_names = !names.is_empty() && !names.iter().any(|name| is_number(name));
    are_names.then(|| names.into_iter().map(String::from).collect())
}

/// A call such as `Graph(…)` is read as a list of one value, which is the graph.
fn unwrapped(value: &Value) -> &Value {
    match value.as_array().map(Vec::as_slice) {
        Some([only]) if only.get(0).is_some_and(Value::is_array) => only,
        Some([only]) if only.is_object() && !is_record(only) => only,
        _ => value,
    }
}

fn read_any(
    graph: &Value,
    names: Option<&[String]>,
    findings: &mut Findings,
) -> Result<Form, Fault> {
    if records::read(graph, findings)? {
        return Ok(Form::Literal);
    }
    if let Some(rows) = rows_of(graph)
        && matrix::is_unnamed(&rows)
    {
        if let Some(names) = names.filter(|names| names.len() == rows.len()) {
            matrix::read_unnamed(names, &rows, findings)?;
            return Ok(Form::Matrix);
        }
        matrix::read_unnamed(&matrix::numbers(rows.len()), &rows, findings)?;
        return Ok(Form::NumberedMatrix);
    }
    read_graph(graph, findings).map_err(OnLine::anywhere)?;
    Ok(Form::Literal)
}

/// Returns the rows of a list of lists of words.
fn rows_of(value: &Value) -> Option<Vec<Row>> {
    // `float('inf')` is read as a list of one word.
    let word = |cell: &Value| Some(cell.get(0).unwrap_or(cell).as_str()?.to_owned());
    let row = |list: &Value| {
        let cells = list.as_array()?.iter().map(word).collect::<Option<_>>()?;
        Some(Row { line: None, cells })
    };
    value.as_array()?.iter().map(row).collect()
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
    let mut inner = titles::COST.into_iter().filter_map(|key| value.get(key));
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
