//! Edges as records such as `{"source": "A", "target": "B"}`, alone or in networkx's node-link JSON.

use serde_json::Value;

use super::{
    Fault, LeftOut,
    columns::{Columns, ends_titled},
    findings::{Findings, Way},
    rows::Row,
    titles,
};
use crate::problems::{
    graph::GraphFault,
    text::{OnLine, excerpt},
};

pub(super) fn is_record(value: &Value) -> bool {
    let has_key = |known: &[&str]| {
        let mut fields = value.as_object().into_iter().flatten();
        fields.any(|(key, value)| titles::is_among(key, known) && value.is_string())
    };
    has_key(&titles::FROM) && has_key(&titles::TO)
}

/// Reads the graph if it is in this form, and tells whether it is.
pub(super) fn read(graph: &Value, findings: &mut Findings) -> Result<bool, Fault> {
    let edges = graph.get("links").or(graph.get("edges")).unwrap_or(graph);
    let Some(records) = edges
        .as_array()
        .filter(|list| list.first().is_some_and(is_record))
    else {
        return Ok(false);
    };
    let (header, rows) = table_of(records)?;
    let Some(ends) = ends_titled(&header, &rows) else {
        return Ok(false);
    };
    let is_undirected = graph
        .get("directed")
        .and_then(Value::as_str)
        .is_some_and(|word| word.eq_ignore_ascii_case("false"));
    let way = if is_undirected { Way::Both } else { Way::One };
    Columns::of(&header, ends, &rows)?.read(&header, &rows, way, findings)?;

    let nodes = graph.get("nodes").and_then(Value::as_array);
    for node in nodes.into_iter().flatten() {
        read_node(node, findings).map_err(OnLine::anywhere)?;
    }
    Ok(true)
}

/// Makes a header of the records' keys, and a row of each record.
fn table_of(records: &[Value]) -> Result<(Row, Vec<Row>), Fault> {
    /// Each key becomes a column of every row, so their number is bounded.
    const MOST_KEYS: usize = 64;
    let mut keys: Vec<String> = Vec::new();
    for key in records
        .iter()
        .filter_map(Value::as_object)
        .flat_map(|record| record.keys())
    {
        if !keys.contains(key) {
            keys.push(key.clone());
        }
        if keys.len() > MOST_KEYS {
            return Err(OnLine::anywhere(GraphFault::TooManyColumns));
        }
    }
    let row = |record: &Value| Row {
        line: None,
        cells: keys
            .iter()
            .map(|key| record[key].as_str().unwrap_or_default().into())
            .collect(),
    };
    let rows = records.iter().map(row).collect();
    Ok((
        Row {
            line: None,
            cells: keys,
        },
        rows,
    ))
}

fn read_node(node: &Value, findings: &mut Findings) -> Result<(), GraphFault> {
    let (Some(name), Some(fields)) = (node["id"].as_str(), node.as_object()) else {
        return Ok(());
    };
    for (key, value) in fields.iter().filter(|(key, _)| *key != "id") {
        match value.as_str() {
            Some(h) if titles::is_of_estimates(key) => findings.estimate(name, h)?,
            _ => findings.left_out.push(LeftOut::Column(excerpt(key))),
        }
    }
    Ok(())
}
