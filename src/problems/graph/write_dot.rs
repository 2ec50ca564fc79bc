//! Writing a graph for Graphviz, in a way that reads back whole.

use super::Graph;

fn quoted(name: &str) -> String {
    format!("\"{}\"", name.replace('\\', "\\\\").replace('"', "\\\""))
}

impl Graph {
    pub fn to_dot(&self) -> String {
        let is_undirected = self.edges.iter().all(|edge| edge.is_two_way);
        let (keyword, arrow) = if is_undirected {
            ("graph", "--")
        } else {
            ("digraph", "->")
        };
        let mut lines = vec![format!("{keyword} {{"), "  rankdir=LR".into()];
        for vertex in 0..self.nodes.len() {
            let attributes = self.dot_attributes(vertex).join(", ");
            lines.push(format!("  {} [{attributes}]", quoted(self.name(vertex))));
        }
        for (index, edge) in self.edges.iter().enumerate() {
            let from = quoted(self.name(edge.from));
            let to = quoted(self.name(edge.to));
            let direction = if edge.is_two_way && !is_undirected {
                ", dir=none"
            } else {
                ""
            };
            let cost = edge.cost;
            let name = self.label(index).map_or(String::new(), |label| {
                format!(", taillabel={}", quoted(label))
            });
            lines.push(format!(
                "  {from} {arrow} {to} [label=\"{cost}\"{direction}{name}]"
            ));
        }
        lines.join("\n") + "\n}\n"
    }

    fn dot_attributes(&self, vertex: usize) -> Vec<String> {
        let node = &self.nodes[vertex];
        let mut attributes = Vec::new();
        if vertex == self.start {
            attributes.push("start=true, style=bold".into());
        }
        if self.goals.contains(&vertex) {
            attributes.push("goal=true, peripheries=2".into());
        }
        if node.h > 0.0 {
            attributes.push(format!("h=\"{0}\", xlabel=\"h={0}\"", node.h));
        }
        if let Some([x, y]) = node.at {
            attributes.push(format!("pos=\"{x},{}!\"", 0.0 - y));
        }
        attributes
    }
}
