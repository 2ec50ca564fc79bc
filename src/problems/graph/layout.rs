//! Where to draw the nodes that the text gives no place.

use std::collections::VecDeque;

use super::{Graph, Vertex};

const COLUMN_GAP: f64 = 1.5;

impl Graph {
    /// Columns by distance from the start, each in the order of its nodes' discovery, which keeps crossings few.
    pub fn positions(&self) -> Vec<[f64; 2]> {
        let given = self.nodes.iter().filter_map(|node| node.at);
        let corners = given
            .clone()
            .fold(None, |corners: Option<([f64; 2], [f64; 2])>, at| {
                let (low, high) = corners.unwrap_or((at, at));
                Some((
                    [low[0].min(at[0]), low[1].min(at[1])],
                    [high[0].max(at[0]), high[1].max(at[1])],
                ))
            });
        // Beside the nodes that have places, and on their scale.
        let (origin, unit) = corners.map_or(([0.0, 0.0], 1.0), |(low, high)| {
            let spacing = (high[0] - low[0]).max(high[1] - low[1]) / (given.count() as f64).sqrt();
            let unit = if spacing > 0.0 { spacing } else { 1.0 };
            ([high[0] + unit, f64::midpoint(low[1], high[1])], unit)
        });

        let mut positions: Vec<[f64; 2]> = self
            .nodes
            .iter()
            .map(|node| node.at.unwrap_or(origin))
            .collect();
        let mut columns = self.columns();
        for column in &mut columns {
            column.retain(|&vertex| self.nodes[vertex].at.is_none());
        }
        for (x, column) in columns
            .iter()
            .filter(|column| !column.is_empty())
            .enumerate()
        {
            for (y, &vertex) in column.iter().enumerate() {
                let y = y as f64 - (column.len() - 1) as f64 / 2.0;
                // A tall column zigzags, so that an edge within it does not run through the nodes between its ends.
                let sway = if column.len() > 2 {
                    0.35 * (y.abs() * 2.0 / (column.len() - 1) as f64).powi(2)
                } else {
                    0.0
                };
                positions[vertex] = [
                    origin[0] + unit * (x as f64 * COLUMN_GAP - sway),
                    origin[1] + unit * y,
                ];
            }
        }
        positions
    }

    fn columns(&self) -> Vec<Vec<Vertex>> {
        let mut neighbours = vec![Vec::new(); self.nodes.len()];
        for edge in &self.edges {
            neighbours[edge.from].push(edge.to);
            neighbours[edge.to].push(edge.from);
        }
        let mut columns: Vec<Vec<Vertex>> = Vec::new();
        let mut is_placed = vec![false; self.nodes.len()];
        for root in [self.start].into_iter().chain(0..self.nodes.len()) {
            let mut queue = VecDeque::from([(root, columns.len())]);
            while let Some((vertex, column)) = queue.pop_front() {
                if !std::mem::replace(&mut is_placed[vertex], true) {
                    columns.resize(columns.len().max(column + 1), Vec::new());
                    columns[column].push(vertex);
                    queue.extend(neighbours[vertex].iter().map(|&next| (next, column + 1)));
                }
            }
        }
        columns
    }
}
