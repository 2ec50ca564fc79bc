//! A quick layout, for a graph of any size, beside any nodes that have places already.

use std::collections::VecDeque;

use glam::DVec2;

use crate::problems::graph::{Graph, Vertex};

/// The gap and the bend are both in units of the gap between rows.
const COLUMN_GAP: f64 = 1.5;
const COLUMN_BEND: f64 = 0.35;

impl Graph {
    /// Places the nodes in columns by distance from the start. Each column is in the order of its
    /// nodes' discovery, which keeps crossings few.
    pub(super) fn in_columns(&self) -> Vec<[f64; 2]> {
        let ([left, middle], unit) = self.origin_and_unit();
        let mut columns = self.columns();
        for column in &mut columns {
            column.retain(|&vertex| self.nodes[vertex].at.is_none());
        }
        columns.retain(|column| !column.is_empty());

        let mut positions: Vec<_> = self
            .nodes
            .iter()
            .map(|node| node.at.unwrap_or_default())
            .collect();
        for (index, column) in columns.iter().enumerate() {
            let half_height = (column.len() - 1) as f64 / 2.0;
            for (row, &vertex) in column.iter().enumerate() {
                let y = row as f64 - half_height;
                let mut x = index as f64 * COLUMN_GAP;
                // A tall column bends, so that an edge within it misses the nodes between its ends.
                if column.len() > 2 {
                    x -= COLUMN_BEND * (y / half_height).powi(2);
                }
                positions[vertex] = [left + unit * x, middle + unit * y];
            }
        }
        positions
    }

    /// Returns where the first column stands and how far apart rows are: beside the nodes that have
    /// places, and on their scale.
    fn origin_and_unit(&self) -> ([f64; 2], f64) {
        let places = self.nodes.iter().filter_map(|node| node.at);
        let given: Vec<DVec2> = places.map(DVec2::from).collect();
        let Some(&first) = given.first() else {
            return ([0.0, 0.0], 1.0);
        };
        let low = given.iter().copied().fold(first, DVec2::min);
        let high = given.iter().copied().fold(first, DVec2::max);
        let extent = (high - low).max_element();
        let spacing = extent / (given.len() as f64).sqrt();
        let unit = if spacing > 0.0 { spacing } else { 1.0 };
        ([high.x + unit, f64::midpoint(low.y, high.y)], unit)
    }

    /// Finds the columns breadth-first from the start, and then from each node that is left over.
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
                if is_placed[vertex] {
                    continue;
                }
                is_placed[vertex] = true;
                if column == columns.len() {
                    columns.push(Vec::new());
                }
                columns[column].push(vertex);
                for &next in &neighbours[vertex] {
                    queue.push_back((next, column + 1));
                }
            }
        }
        columns
    }
}
