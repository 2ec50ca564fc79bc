//! Graphviz's language, DOT.

use graphviz_rust::dot_structures::{
    Attribute, Edge, EdgeTy, Graph as Dot, GraphAttributes, Id, Node, Stmt, Vertex,
};

use super::{
    Draft, Fault, Form, check_size,
    findings::{Findings, Way},
    is_number,
};
use crate::problems::{
    graph::{GraphFault, statement::Statement},
    text::{OnLine, pair, plain},
};

/// Braces may nest only this deep, because the parser's time doubles with each level.
const DEEPEST_BRACES: usize = 6;

const KEYWORDS: [&str; 6] = ["strict", "graph", "digraph", "subgraph", "node", "edge"];
/// The first of these that holds a number is an edge's cost.
const COST_ATTRIBUTES: [&str; 4] = ["label", "xlabel", "len", "weight"];
/// The parser takes no group at the start of an edge, so one that stands there is linked from this.
const NOBODY: &str = "__nobody__";

type Outcome = Result<(), GraphFault>;

pub(super) fn is_in(text: &str) -> bool {
    let opens_graph = |line: &str| {
        let line = line.to_lowercase();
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

/// Spells the text as the parser needs it: keywords in small letters, names outside ASCII in quotes,
/// and `subgraph` before bare groups.
fn for_the_parser(text: &str) -> Result<String, Fault> {
    let mut spelt = String::new();
    // Where each group that is still open begins.
    let mut groups = Vec::new();
    let mut named_group = None;
    let mut rest = text;
    while !rest.is_empty() {
        let (token, after) = rest.split_at(token_length(rest));
        rest = after;
        let keyword = KEYWORDS
            .into_iter()
            .find(|word| word.eq_ignore_ascii_case(token));
        match keyword.unwrap_or(token) {
            "subgraph" => named_group = Some(spelt.len()),
            "{" if groups.len() == DEEPEST_BRACES => {
                return Err(OnLine::anywhere(GraphFault::BadDot));
            }
            "{" if groups.is_empty() || named_group.is_some() => {
                groups.push(named_group.take().unwrap_or(0));
            }
            "{" => {
                groups.push(spelt.len());
                spelt.push_str(" subgraph ");
            }
            "}" => {
                let is_arrow = |text: &str| ["->", "--"].contains(&text);
                if let Some(start) = groups.pop()
                    && rest.trim_start().get(..2).is_some_and(is_arrow)
                    && !spelt[..start].trim_end().ends_with(['>', '-'])
                {
                    spelt.insert_str(start, &format!(" {NOBODY} -> "));
                }
            }
            _ => {}
        }
        if token.starts_with(is_in_word) && !token.is_ascii() {
            spelt.extend(["\"", token, "\""]);
        } else {
            spelt.push_str(keyword.unwrap_or(token));
        }
    }
    Ok(spelt)
}

fn is_in_word(mark: char) -> bool {
    mark.is_alphanumeric() || mark == '_'
}

/// Returns the length of the string, comment, word or sign that the text begins with.
fn token_length(text: &str) -> usize {
    let length = if text.starts_with('"') {
        Some(quoted_length(text))
    } else if text.starts_with('#') || text.starts_with("//") {
        text.find('\n')
    } else if text.starts_with("/*") {
        text.find("*/")
    } else if text.starts_with(is_in_word) {
        text.find(|mark| !is_in_word(mark))
    } else {
        text.chars().next().map(char::len_utf8)
    };
    length.unwrap_or(text.len())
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
        if attribute("style").is_some_and(|styles| styles.contains("invis")) {
            return Ok(());
        }
        // A label such as "4 km" is refused, and not taken for no cost.
        let given = COST_ATTRIBUTES.into_iter().filter_map(attribute);
        let costs: Vec<String> = given
            .filter(|text| text.contains(char::is_numeric))
            .collect();
        let cost = costs
            .iter()
            .find(|text| is_number(text.trim()))
            .or(costs.first());
        let cost = cost.map_or("1", String::as_str);
        let label = attribute("taillabel").unwrap_or_default();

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
        chain.retain(|names| names != &[NOBODY]);
        if direction.as_deref() == Some("back") {
            chain.reverse();
        }
        for ends in chain.windows(2) {
            self.findings
                .edges_between(&ends[0], &ends[1], cost, way, &label)?;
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
