//! The state graph of rules, in columns by the distance from the start.

use glam::{DVec2, dvec2};

use crate::{
    language::captions::Naming,
    picture::{
        canvas::Picture,
        graph::{Diagram, Frame, NamedMove, Visits},
        path::{Moment, StateMap, has_tree_beside},
        projection::Zoom,
        rect::Rect,
        style::Style,
        text::{self, Weight},
    },
    problems::{
        graph::{Edge, Flaws, Graph},
        rules::Space,
    },
    setup::RulesTask,
};

/// A larger space is shown by its search tree.
const MOST_STATES: usize = 100;
const MOST_MOVES: usize = 480;
/// In text sizes: what a state needs besides its name's width, for its edges and its numbers.
const CLEARANCE: DVec2 = dvec2(2.0, 3.4);
const MOST_BANDS: usize = 4;
/// In rows. A short column spreads out, so that its labels have room and edges pass between states.
const WIDEST_PITCH: f64 = 1.7;
/// Only this many of the lit path's last moves are named.
const NAMED_MOVES: usize = 24;

/// What is remembered from step to step only to save time.
#[derive(Default)]
pub struct RulesCache {
    state_map: StateMap,
    /// The graph as it is drawn, and the states in each of its columns.
    drawn: Option<(Graph, Vec<Vec<usize>>)>,
}

pub fn fits_as_map(space: &Space) -> bool {
    space.states() <= MOST_STATES && space.graph.edges.len() <= MOST_MOVES
}

pub fn draw_map(
    picture: &mut Picture,
    style: &Style,
    (room, zoom): (Rect, Zoom),
    moment: &Moment<RulesTask>,
    flaws: Option<&Flaws>,
    cache: &mut RulesCache,
) {
    let Some(space) = &moment.task.space else {
        return;
    };
    cache
        .state_map
        .update(moment, space.states(), |vertex| vertex);
    let (graph, columns) = cache
        .drawn
        .get_or_insert_with(|| (with_opposites_joined(space), columns_of(space)));

    let positions = positions(style, graph, columns, room);
    let mut diagram = Diagram::new(
        style,
        graph,
        &positions,
        Frame::filling(style, graph, &positions),
        room,
        zoom,
    );
    // The edges are not those that were checked, and an overestimate is the flaw that matters.
    let flaws = flaws.map(|flaws| Flaws {
        too_high: flaws.too_high.clone(),
        inconsistent: Vec::new(),
    });
    diagram.flaws = flaws.as_ref();
    picture.projection = Some(diagram.projection);

    let state_map = &cache.state_map;
    let mut visits = Visits::of(
        moment,
        |vertex| state_map.get(vertex).map(|(node, _)| node),
        Some,
    );
    if has_tree_beside(style, moment.trace.settings()) {
        visits = visits.of_states_only();
    }

    let theme = style.theme;
    let mut name = |from, to, colour| {
        let named = moment
            .task
            .move_name(style.l, from, to)
            .map(|name| NamedMove {
                from,
                to,
                name,
                colour,
            });
        diagram.named_moves.extend(named);
    };
    if let Some(tried) = visits.tried {
        name(
            tried.from,
            tried.to,
            if tried.is_dropped {
                theme.conflict.strong
            } else {
                theme.open.strong
            },
        );
    }
    for pair in moment
        .lit_path(NAMED_MOVES)
        .windows(2)
        .rev()
        .take(NAMED_MOVES)
    {
        name(pair[0], pair[1], moment.lit_tone(theme).strong);
    }
    diagram.draw(picture, &visits);
}

/// Two moves that undo each other at one cost are drawn as one line.
fn with_opposites_joined(space: &Space) -> Graph {
    let mut edges = Vec::new();
    for edge in &space.graph.edges {
        let is_opposite = |(_, other): (usize, &Edge)| {
            other.to == edge.from && other.cost.total_cmp(&edge.cost).is_eq()
        };
        let mut edge = *edge;
        edge.is_two_way = space.edges_from(edge.to).any(is_opposite);
        if !edge.is_two_way || edge.from < edge.to {
            edges.push(edge);
        }
    }
    Graph::of(space.graph.nodes.clone(), edges, space.graph.goals.clone())
}

/// The states at each distance from the start. They come breadth-first, and so do the edges.
fn columns_of(space: &Space) -> Vec<Vec<usize>> {
    let mut distances = vec![0];
    for edge in &space.graph.edges {
        if edge.to == distances.len() {
            distances.push(distances[edge.from] + 1);
        }
    }
    let mut columns = vec![Vec::new(); distances[distances.len() - 1] + 1];
    for (vertex, distance) in distances.into_iter().enumerate() {
        columns[distance].push(vertex);
    }
    columns
}

/// A long, thin graph turns at the side of the room and comes back beneath itself.
fn positions(style: &Style, graph: &Graph, columns: &[Vec<usize>], room: Rect) -> Vec<[f64; 2]> {
    let widest = graph
        .nodes
        .iter()
        .map(|node| text::width(&node.name, Weight::Bold))
        .fold(0.0, f64::max);
    let needed = (dvec2(widest, 0.0) + CLEARANCE) * style.text;
    let height_of = |band: &[Vec<usize>]| band.iter().map(Vec::len).max().unwrap_or(1) as f64;
    // Beyond what is needed, more room is no reason to turn.
    let roominess = |&across: &usize| {
        let cells = dvec2(across as f64, columns.chunks(across).map(height_of).sum());
        (room.size() / cells / needed).min_element().min(1.0)
    };
    let choices = (1..=MOST_BANDS)
        .rev()
        .map(|bands| columns.len().div_ceil(bands));
    let across = choices
        .max_by(|a, b| roominess(a).total_cmp(&roominess(b)))
        .unwrap_or(1);

    let mut positions = vec![[0.0; 2]; graph.nodes.len()];
    let mut top = 0.0;
    for (number, band) in columns.chunks(across).enumerate() {
        for (place, column) in band.iter().enumerate() {
            let x = if number.is_multiple_of(2) {
                place
            } else {
                across - 1 - place
            };
            let pitch = (height_of(band) / column.len() as f64).min(WIDEST_PITCH);
            let middle = top + height_of(band) / 2.0;
            for (row, &vertex) in column.iter().enumerate() {
                let from_middle = row as f64 - (column.len() - 1) as f64 / 2.0;
                positions[vertex] = [x as f64, middle + from_middle * pitch];
            }
        }
        top += height_of(band);
    }
    positions
}
