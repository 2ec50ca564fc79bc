//! How a text was read, for when that is not the plain way.

use super::{Bilingual, Language, Localize, t};
use crate::problems::{
    game_tree::GameTree,
    graph::{self, Graph, LeftOut},
    maze::{self, Role, Survey},
    text::nearest,
};

/// `None` for a text that was read in the plain way.
pub type HowRead = Option<Bilingual>;

impl Localize for Role {
    fn text(&self, l: Language) -> String {
        match *self {
            Self::Wall => t!(l, "role-wall"),
            Self::Floor => t!(l, "role-floor"),
            Self::Start => t!(l, "role-start"),
            Self::Goal => t!(l, "role-goal"),
            Self::Water => t!(l, "role-water"),
            Self::Cost(cost) => t!(l, "role-cost", cost),
        }
    }
}

pub fn mark(l: Language, mark: &str) -> String {
    if mark == " " {
        t!(l, "mark-blank")
    } else {
        format!("“{mark}”")
    }
}

/// "Read as 5×5; “1” is a wall."
pub fn of_maze(l: Language, survey: &Survey) -> String {
    let [width, height] = survey.size();
    let mut parts = vec![t!(l, "read-as-size", size = format!("{width}×{height}"))];
    match survey.form() {
        maze::Form::Packed | maze::Form::MovingAi => {}
        maze::Form::Spaced => parts.push(t!(l, "read-spaced")),
        maze::Form::Table => parts.push(t!(l, "read-table")),
        maze::Form::Lists => parts.push(t!(l, "read-lists")),
        maze::Form::ThinWalls(characters) => {
            parts.push(t!(l, "read-thin-walls", characters));
        }
    }
    if survey.has_size_line() {
        parts.push(t!(l, "read-size-line"));
    }
    for (text, role) in survey.unusual_marks() {
        parts.push(t!(
            l,
            "read-mark",
            mark = mark(l, text),
            role = role.text(l)
        ));
    }
    l.sentence(parts.join(&t!(l, "list-semicolon")))
}

pub fn of_graph(l: Language, reading: &graph::Reading, graph: &Graph) -> String {
    let form = match reading.form {
        graph::Form::Plain => t!(l, "form-plain"),
        graph::Form::Punctuated => t!(l, "form-punctuated"),
        graph::Form::EdgeList => t!(l, "form-edge-list"),
        graph::Form::EdgeListWithHeader => t!(l, "form-edge-list-with-header"),
        graph::Form::Matrix => t!(l, "form-matrix"),
        graph::Form::Neighbours => t!(l, "form-neighbours"),
        graph::Form::NumberedMatrix => t!(l, "form-numbered-matrix"),
        graph::Form::Mermaid => t!(l, "form-mermaid"),
        graph::Form::Graphviz => t!(l, "form-graphviz"),
        graph::Form::Literal => t!(l, "form-literal"),
    };
    let two_way = graph.edges.iter().filter(|edge| edge.is_two_way).count();
    let one_way = graph.edges.len() - two_way;
    let mut sentences = vec![t!(
        l,
        "read-graph",
        form,
        nodes = graph.nodes.len(),
        one_way,
        two_way
    )];
    let count = graph.nodes.iter().filter(|node| node.h > 0.0).count();
    if count > 0 {
        sentences.push(t!(l, "read-estimates", count));
    }
    if !reading.left_out.is_empty() {
        sentences.push(left_out(l, &reading.left_out));
    }
    l.paragraph(&sentences)
}

fn left_out(l: Language, parts: &[LeftOut]) -> String {
    const MOST_NAMED: usize = 6;
    let name = |part: &LeftOut| match part.clone() {
        LeftOut::Text(text) => t!(l, "left-out-text", text),
        LeftOut::Column(text) => t!(l, "left-out-column", text),
        LeftOut::Counts(text) => t!(l, "left-out-counts", text),
    };
    let mut names: Vec<String> = parts.iter().take(MOST_NAMED).map(name).collect();
    if parts.len() > MOST_NAMED {
        names.push("…".into());
    }
    t!(l, "left-out", parts = l.list(&names))
}

pub fn of_tree(l: Language, tree: &GameTree) -> String {
    t!(
        l,
        "read-tree",
        depth = tree.depth(),
        leaves = tree.leaf_count()
    )
}

/// A sentence for a start without an edge and for goals that none leads to. Most often a name is
/// misspelt, or the edges were meant to go both ways.
pub fn loose_ends(l: Language, graph: &Graph) -> Vec<String> {
    const MOST_NAMED: usize = 3;
    let mut vertices = graph.cut_off_goals();
    vertices.truncate(MOST_NAMED);
    if !graph.has_edge_at(graph.start) && !graph.goals.contains(&graph.start) {
        vertices.insert(0, graph.start);
    }
    let sentence = |vertex| {
        if graph.has_edge_at(vertex) {
            t!(l, "graph-goal-cut-off", name = graph.name(vertex))
        } else {
            let name = graph.name(vertex);
            let ends = graph.edges.iter().flat_map(|edge| [edge.from, edge.to]);
            match nearest(name, ends.map(|end| graph.name(end))) {
                Some(nearest) => t!(l, "graph-no-edge-alike", name, nearest),
                None => t!(l, "graph-no-edge", name),
            }
        }
    };
    vertices.into_iter().map(sentence).collect()
}
