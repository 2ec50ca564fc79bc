//! Graphviz's language, DOT.

use graphviz_rust::dot_structures::{
    Attribute, Edge, EdgeTy, Graph as Dot, GraphAttributes, Id, Node, Stmt, Vertex,
};

use super::{
    Draft, Fault, Form, check_size,
    findings::{Findings, Way},
};
use crate::problems::{
    graph::{GraphFault, statement::Statement},
    text::{OnLine, pair, plain},
};

/// Braces may nest only this deep, because the parser's time doubles with each level.
const DEEPEST_BRACES: usize = 6;

type Outcome = Result<(), GraphFault>;

pub(super) fn is_in(text: &str) -> bool {
    let opens_graph = |line: &str| {
        let line = line.trim_start().trim_start_matches("strict ");
        let Some(rest) = line.trim_start_matches("di").strip_prefix("graph") else {
            return false;
        };
        let name = rest.split('{').next().unwrap_or_default();
        !rest.starts_with(|mark: char| mark.is_alphanumeric() || mark == '_')
            && !name.contains(['=', ':', '>', ','])
    };
    text.contains('{') && text.lines().any(opens_graph)
}

pub(super) fn read(text: &str) -> Result<Draft, Fault> {
    check_size(text)?;
    let dot = graphviz_rust::parse(&for_the_parser(&plain(text))?).map_err(|message| OnLine {
        line: line_in(&message),
        fault: GraphFault::BadDot,
    })?;
    let (statements, way) = match &dot {
        Dot::Graph { stmts, .. } => (stmts, Way::Both),
        Dot::DiGraph { stmts, .. } => (stmts, Way::One),
    };
    let mut reader = Reader {
        findings: Findings::default(),
        way,
    };
    reader.read(statements, &[]).map_err(OnLine::anywhere)?;
    Ok(reader.findings.into_draft(Form::Graphviz))
}

/// Finds the line number in a message from the parser, which begins with ` --> LINE:COLUMN`.
fn line_in(message: &str) -> Option<usize> {
    let (line, _) = message.split_once("--> ")?.1.split_once(':')?;
    line.parse().ok()
}

/// Quotes bare names outside ASCII and puts `subgraph` before bare groups, as the parser needs.
fn for_the_parser(text: &str) -> Result<String, Fault> {
    let is_in_word = |mark: char| mark.is_alphanumeric() || mark == '_';
    let mut spelt = String::new();
    let mut depth = 0_usize;
    let mut is_subgraph = false;
    let mut rest = text;
    while let Some(first) = rest.chars().next() {
        let length = if first == '"' {
            Some(quoted_length(rest))
        } else if first == '#' || rest.starts_with("//") {
            rest.find('\n')
        } else if rest.starts_with("/*") {
            rest.find("*/")
        } else if is_in_word(first) {
            rest.find(|mark| !is_in_word(mark))
        } else {
            Some(first.len_utf8())
        };
        let (token, after) = rest.split_at(length.unwrap_or(rest.len()));
        rest = after;
        match token {
            "subgraph" => is_subgraph = true,
            "{" if depth == DEEPEST_BRACES => return Err(OnLine::anywhere(GraphFault::BadDot)),
            "{" => {
                if depth > 0 && !is_subgraph {
                    spelt.push_str(" subgraph ");
                }
                depth += 1;
                is_subgraph = false;
            }
            "}" => depth = depth.saturating_sub(1),
            _ => {}
        }
        if is_in_word(first) && !token.is_ascii() {
            spelt.extend(["\"", token, "\""]);
        } else {
            spelt.push_str(token);
        }
    }
    Ok(spelt)
}

/// Returns the length of the string that the text begins with, both quotes included.
fn quoted_length(text: &str) -> usize {
    let mut is_escaped = false;
    for (at, character) in text.char_indices().skip(1) {
        if character == '"' && !is_escaped {
            return at + 1;
        }
        is_escaped = character == '\\' && !is_escaped;
    }
    text.len()
}

fn text_of(id: &Id) -> String {
    match id {
        Id::Escaped(quoted) => quoted[1..quoted.len() - 1]
            .replace("\\\"", "\"")
            .replace("\\\\", "\\"),
        Id::Html(text) | Id::Plain(text) | Id::Anonymous(text) => text.clone(),
    }
}

/// Returns the value of the attribute `key`. The last one given counts.
fn value_of(key: &str, attributes: &[Attribute]) -> Option<String> {
    let found = attributes.iter().rfind(|given| text_of(&given.0) == key)?;
    Some(text_of(&found.1))
}

struct Reader {
    findings: Findings,
    /// An edge goes this way unless it says otherwise.
    way: Way,
}

impl Reader {
    /// Reads the statements. `defaults` are the attributes that every edge has so far.
    fn read(&mut self, statements: &[Stmt], defaults: &[Attribute]) -> Outcome {
        let mut defaults = defaults.to_vec();
        for statement in statements {
            match statement {
                Stmt::Node(node) => self.read_node(node)?,
                Stmt::Edge(edge) => self.read_edge(edge, &defaults)?,
                Stmt::Subgraph(group) => self.read(&group.stmts, &defaults)?,
                Stmt::GAttribute(GraphAttributes::Edge(more)) => {
                    defaults.retain(|old| more.iter().all(|new| new.0 != old.0));
                    defaults.extend_from_slice(more);
                }
                Stmt::GAttribute(_) | Stmt::Attribute(_) => {}
            }
        }
        Ok(())
    }

    fn read_node(&mut self, Node { id, attributes }: &Node) -> Outcome {
        let typed = text_of(&id.0);
        let name = self.findings.name(&typed)?;
        let is = |key| value_of(key, attributes).as_deref() == Some("true");
        if is("start") {
            self.findings.add(Statement::Start(name.clone()));
        }
        if is("goal") {
            self.findings.add(Statement::Goals(vec![name.clone()]));
        }
        if let Some(h) = value_of("h", attributes) {
            self.findings.estimate(&typed, &h)?;
        }
        if let Some(position) = value_of("pos", attributes)
            && let Some((x, y)) = pair::<f64>(position.trim_end_matches('!'))
        {
            // Graphviz's y grows upwards.
            self.findings.add(Statement::Position(name, [x, 0.0 - y]));
        }
        Ok(())
    }

    fn read_edge(&mut self, edge: &Edge, defaults: &[Attribute]) -> Outcome {
        let attribute = |key| value_of(key, &edge.attributes).or_else(|| value_of(key, defaults));
        if attribute("style").as_deref() == Some("invis") {
            return Ok(());
        }
        // A label such as "4 km" is refused, and not taken for no cost.
        let label = attribute("label").filter(|label| label.contains(char::is_numeric));
        let cost = attribute("weight").or(label).unwrap_or("1".into());
        let direction = attribute("dir");
        let way = match direction.as_deref() {
            Some("both" | "none") => Way::Both,
            Some(_) => Way::One,
            None => self.way,
        };
        let mut chain = match &edge.ty {
            EdgeTy::Pair(from, to) => vec![names_in(from), names_in(to)],
            EdgeTy::Chain(vertices) => vertices.iter().map(names_in).collect(),
        };
        if direction.as_deref() == Some("back") {
            chain.reverse();
        }
        for ends in chain.windows(2) {
            for from in &ends[0] {
                for to in &ends[1] {
                    self.findings.edge([from, to], &cost, way)?;
                    self.findings
                        .label_last_edge(&attribute("taillabel").unwrap_or_default());
                }
            }
        }
        Ok(())
    }
}

/// Returns the name of one node, or the names in a group such as `{B C}`.
fn names_in(vertex: &Vertex) -> Vec<String> {
    match vertex {
        Vertex::N(node) => vec![text_of(&node.0)],
        Vertex::S(group) => {
            let name = |statement: &Stmt| match statement {
                Stmt::Node(node) => Some(text_of(&node.id.0)),
                _ => None,
            };
            group.stmts.iter().filter_map(name).collect()
        }
    }
}
