//! The numbers in a maze's cells. They keep to the corners, so that the path passes between them.

use glam::{DVec2, dvec2};

use crate::{
    language::numbers::number,
    picture::{
        mark::Mark,
        path::Moment,
        style::Style,
        text::{self, Weight},
        theme::Colour,
    },
    problems::maze::Cell,
    search::{
        NodeId,
        trace::{Recording, Snapshot},
    },
    setup::MazeTask,
};

/// In widths of a cell: from its middle to the outer side of a number.
const TO_CORNER: f64 = 0.42;
/// In widths of a cell: the room for f alone, and for each of several numbers.
const WHOLE_WIDTH: f64 = 0.84;
const CORNER_WIDTH: f64 = 0.36;
const LARGEST_TEXT: f64 = 0.24;
/// Against f, g and h are this large.
const TERM_SHARE: f64 = 0.75;
const MEASURED_NODES: usize = 64;

/// What every cell of a maze shows. It is chosen once, for the widest numbers of the whole search.
#[derive(Clone, Copy)]
pub struct Numbers {
    /// A cell's width.
    side: f64,
    size: f64,
    term_size: f64,
    shows_f: bool,
    shows_g_and_h: bool,
}

impl Numbers {
    pub fn of(moment: &Moment<MazeTask>, style: &Style, side: f64) -> Self {
        let trace = moment.trace;
        let every = trace.node_count() / MEASURED_NODES + 1;
        let sample = (0..trace.node_count() as NodeId).rev().step_by(every);
        let mut widest_f: f64 = 0.0;
        let mut widest_term: f64 = 0.0;
        for node in sample.filter_map(|id| trace.node(id, trace.steps())) {
            widest_f = widest_f.max(text::width(&moment.figure(&node), Weight::Bold));
            for term in terms(&node) {
                widest_term = widest_term.max(text::width(&term, Weight::Regular));
            }
        }

        let fitting = |width: f64| (side * CORNER_WIDTH / width).min(side * LARGEST_TEXT);
        let shows_g_and_h = moment.uses_heuristic() && fitting(widest_term) >= style.text;
        let f_size = fitting(widest_f).floor().max(style.text);
        Self {
            side,
            size: f_size,
            term_size: fitting(widest_term)
                .min(f_size * TERM_SHARE)
                .max(style.text),
            shows_f: widest_f * style.text <= side * WHOLE_WIDTH,
            shows_g_and_h,
        }
    }

    /// A cell's name, from the cell's centre.
    pub fn name(self, name: String, colour: Colour) -> Mark {
        self.in_corner(Mark::bold(name, self.size, colour), dvec2(-1.0, -1.0))
    }

    /// A node's numbers, from its cell's centre. In a named cell f stands opposite the name.
    pub fn of_node(
        self,
        moment: &Moment<MazeTask>,
        node: &Snapshot<Cell>,
        colour: Colour,
    ) -> Vec<Mark> {
        let mut marks = Vec::new();
        if self.shows_f {
            let across = if moment.task.maze.has_names() {
                1.0
            } else {
                -1.0
            };
            let f = Mark::bold(moment.shown_figure(node), self.size, colour);
            marks.push(self.in_corner(f, dvec2(across, -1.0)));
        }
        if self.shows_g_and_h && !moment.hides_figures_of(node.id) {
            for (term, across) in terms(node).into_iter().zip([-1.0, 1.0]) {
                marks.push(
                    self.in_corner(Mark::text(term, self.term_size, colour), dvec2(across, 1.0)),
                );
            }
        }
        marks
    }

    fn in_corner(self, text: Mark, corner: DVec2) -> Mark {
        let at = corner * (self.side * TO_CORNER - text.size() / 2.0);
        text.at(at)
    }
}

fn terms(node: &Snapshot<Cell>) -> [String; 2] {
    let short = |value: f64| number((value * 10.0).round() / 10.0);
    [
        format!("g {}", short(node.node.g)),
        format!("h {}", short(node.node.h)),
    ]
}
