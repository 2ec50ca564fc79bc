//! The table of a path search: OPEN and CLOSED after every expansion.

use super::{MOST_ROWS, Working, cut_short};
use crate::{
    language::{
        Language,
        captions::Naming,
        numbers::{count, number},
        results, t,
        words::Words,
    },
    problems::{
        maze::Cell,
        puzzle::{Board, Direction},
    },
    search::{
        Action, Algorithm, Ending, Halt, Node, Outcome, Weights,
        trace::{Recording, Snapshot, Trace},
    },
    setup::{GraphTask, MazeTask, PathTask, PuzzleTask, QueensSetup, RulesTask},
};

/// Of one list in one row, and of the solution.
const MOST_LISTED: usize = 40;
/// A node that lies deeper is not named by its moves, and then none is.
const MOST_MOVES_IN_NAME: usize = 14;

pub trait PathWorking: PathTask + Naming<Self::State> {
    /// A letter for a move, where states take too long to write.
    fn move_letter(_l: Language, _from: Self::State, _to: Self::State) -> Option<String> {
        None
    }

    fn short_name(&self, l: Language, state: Self::State) -> String {
        self.name(l, state)
    }
}

impl PathWorking for GraphTask {}
impl PathWorking for RulesTask {}
impl PathWorking for QueensSetup {}

impl PathWorking for MazeTask {
    /// Names a cell with no space, so that a list never breaks inside it.
    fn short_name(&self, l: Language, cell: Cell) -> String {
        self.name(l, cell).replace(' ', "")
    }
}

impl PathWorking for PuzzleTask {
    fn move_letter(l: Language, from: Board, to: Board) -> Option<String> {
        Some(match from.direction_to(to) {
            Direction::Left => t!(l, "letter-left"),
            Direction::Up => t!(l, "letter-up"),
            Direction::Right => t!(l, "letter-right"),
            Direction::Down => t!(l, "letter-down"),
        })
    }
}

/// Whether a step of this kind has a row of its own.
pub fn begins_row(action: Action) -> bool {
    matches!(action, Action::Select | Action::Skip | Action::Round)
}

pub fn working<T: PathWorking>(
    words: Words,
    task: &T,
    trace: &Trace<T::State>,
    outcome: Option<&Outcome<T::State>>,
) -> Working {
    let l = words.l;
    let mut table = Table {
        task,
        trace,
        words,
        names_by_moves: false,
    };

    let is_first = |&step: &usize| trace.step(step).is_some_and(|step| begins_row(step.action));
    let mut firsts: Vec<usize> = (0..trace.steps())
        .filter(is_first)
        .take(MOST_ROWS + 1)
        .collect();
    let is_cut_short = firsts.len() > MOST_ROWS;
    let end_of_table = if is_cut_short {
        firsts.remove(MOST_ROWS)
    } else {
        trace.steps()
    };
    table.names_by_moves = table.can_name_by_moves(end_of_table);
    if trace.steps() > 0 && firsts.first() != Some(&0) {
        firsts.insert(0, 0);
    }
    let mut rows = Vec::new();
    for (place, &first) in firsts.iter().enumerate() {
        let end = firsts.get(place + 1).copied().unwrap_or(end_of_table);
        rows.push(table.row(first, end - 1));
    }
    Working {
        headers: table.headers(),
        wide_columns: 2,
        rows,
        legend: table.legend(),
        result: match outcome {
            Some(outcome) if !is_cut_short => table.result(outcome),
            Some(_) | None => cut_short(l),
        },
    }
}

struct Table<'a, T: PathTask> {
    task: &'a T,
    trace: &'a Trace<T::State>,
    words: Words,
    names_by_moves: bool,
}

impl<T: PathWorking> Table<'_, T> {
    /// Whether the nodes that are made before the step `end` can all be named by their moves.
    fn can_name_by_moves(&self, end: usize) -> bool {
        let trace = self.trace;
        let mut nodes = 0..trace.tally(end.saturating_sub(1)).nodes;
        let Some(child) = nodes.clone().find(|&id| trace.depth(id) == 1) else {
            return false;
        };
        T::move_letter(self.words.l, trace.state(0), trace.state(child)).is_some()
            && nodes.all(|id| trace.depth(id) <= MOST_MOVES_IN_NAME)
    }

    /// Those that the algorithm goes by. The last orders OPEN.
    fn figures(&self, node: &Node<T::State>) -> Vec<f64> {
        let f = self.trace.settings().weights_in_force().f(node.g, node.h);
        let figure = |&name: &&str| match name {
            "g" => node.g,
            "h" => node.h,
            _ => f,
        };
        self.figure_names().iter().map(figure).collect()
    }

    fn figure_names(&self) -> &'static [&'static str] {
        let settings = self.trace.settings();
        if !settings.algorithm.uses_heuristic() {
            &["g"]
        } else if settings.weights_in_force() == Weights::ONLY_H {
            &["g", "h"]
        } else {
            &["g", "h", "f"]
        }
    }

    /// Whether the order of OPEN depends on the last figure, which then stands by each of its nodes.
    fn lists_figures(&self) -> bool {
        let algorithm = self.trace.settings().algorithm;
        self.trace.is_ordered_by_f()
            || matches!(algorithm, Algorithm::HillClimbing | Algorithm::Beam)
    }

    fn headers(&self) -> Vec<String> {
        let l = self.words.l;
        let mut headers = vec![t!(l, "column-number"), t!(l, "column-node")];
        headers.push(if self.names_by_moves {
            t!(l, "column-board")
        } else {
            t!(l, "column-parent")
        });
        headers.extend(self.figure_names().iter().map(|&name| name.to_owned()));
        if self.trace.settings().algorithm.deepens() {
            headers.extend([t!(l, "stack"), t!(l, "path")]);
        } else {
            headers.extend([self.words.open_title(), self.words.closed_title()]);
        }
        headers
    }

    fn legend(&self) -> String {
        let l = self.words.l;
        let open = self.words.open();
        let mut sentences = vec![t!(l, "legend-lists")];
        if self.lists_figures()
            && let Some(&figure) = self.figure_names().last()
        {
            sentences.push(t!(l, "legend-figure", open, figure));
        }
        if self.names_by_moves {
            sentences.push(t!(l, "legend-moves"));
        }
        l.paragraph(&sentences)
    }

    /// Makes the row for the steps from `first` to `last`.
    fn row(&self, first: usize, last: usize) -> Vec<String> {
        let mut row = self.node_cells(first);
        row.resize(self.headers().len() - 2, String::new());

        let trace = self.trace;
        let open = trace.open(last, 0..MOST_LISTED);
        let entries = open.iter().map(|node| self.open_entry(node, last));
        row.push(list(entries, trace.tally(last).counts.open as usize));
        let closed = trace.closed(last, 0..MOST_LISTED);
        let names = closed.iter().map(|node| self.name(node, last));
        row.push(list(names, trace.closed_len(last)));
        row
    }

    /// What a row says of its own node, if it has one.
    fn node_cells(&self, step: usize) -> Vec<String> {
        let l = self.words.l;
        let trace = self.trace;
        let Some(now) = trace.step(step) else {
            return Vec::new();
        };
        let Some(node) = trace.node(now.node, step) else {
            return Vec::new();
        };
        let name = self.name(&node, step);
        let mut cells = match now.action {
            Action::Select => {
                let number = trace.sequence_number(&node, &trace.tally(step));
                vec![number.unwrap_or(0).to_string(), name]
            }
            Action::Skip => vec![String::new(), t!(l, "row-dropped", name)],
            Action::Round => {
                let bound = number(trace.value(step).unwrap_or_default());
                return vec![String::new(), t!(l, "row-bound", bound)];
            }
            _ => return vec!["0".into()],
        };
        cells.push(if self.names_by_moves {
            self.task.short_name(l, node.node.state)
        } else if node.node.parent == node.id {
            String::new()
        } else {
            self.task.short_name(l, trace.state(node.node.parent))
        });
        cells.extend(self.figures(&node.node).into_iter().map(number));
        cells
    }

    fn name(&self, node: &Snapshot<T::State>, step: usize) -> String {
        if !self.names_by_moves {
            return self.task.short_name(self.words.l, node.node.state);
        }
        let lineage = self.trace.lineage(node.id, step);
        let mut states: Vec<_> = lineage.map(|node| node.node.state).collect();
        states.reverse();
        self.moves(&states)
    }

    fn moves(&self, states: &[T::State]) -> String {
        if states.len() == 1 {
            return "S".into();
        }
        let pairs = states.windows(2);
        pairs
            .filter_map(|pair| T::move_letter(self.words.l, pair[0], pair[1]))
            .collect()
    }

    fn open_entry(&self, node: &Snapshot<T::State>, step: usize) -> String {
        let name = self.name(node, step);
        match self.figures(&node.node).last() {
            Some(&figure) if self.lists_figures() => format!("{name}:{}", number(figure)),
            _ => name,
        }
    }

    fn result(&self, outcome: &Outcome<T::State>) -> String {
        let l = self.words.l;
        let path = match &outcome.ending {
            Ending::Solved(path) => path,
            Ending::Unreachable => return t!(l, "no-path-sentence"),
            Ending::Halted(Halt::Stopped) => return cut_short(l),
            Ending::Halted(halt) => return results::halt(l, *halt, self.trace.settings()),
        };
        let route = if self.names_by_moves {
            self.moves(&path.states)
        } else {
            let states = path.states.iter().take(MOST_LISTED);
            let mut names: Vec<_> = states
                .map(|&state| self.task.short_name(l, state))
                .collect();
            if path.states.len() > MOST_LISTED {
                names.push("…".into());
            }
            names.join(" → ")
        };
        t!(
            l,
            "table-path",
            path = route,
            cost = number(path.cost),
            expanded = count(outcome.counts.expanded)
        )
    }
}

/// The first entries of a list that has `length` in all.
fn list(entries: impl Iterator<Item = String>, length: usize) -> String {
    let mut entries: Vec<String> = entries.collect();
    if length > entries.len() {
        entries.push(format!("… (+{})", count(length - entries.len())));
    }
    entries.join(", ")
}
