//! The graph's examples, the selected node or edge, and its text.

use std::sync::Arc;

use bevy_egui::egui::{Button, Ui};
use strum::VariantArray;

use super::selection::Selection;
use crate::{
    app::widgets::{self, Appearance, LONGEST_TEXT, Number, ViewContext},
    language::{Language, Localize, reading, t},
    picture::graph::Part,
    problems::graph::{Edit, Estimates, Graph, Route, Vertex, examples::Example},
    setup::{Field, GraphTask, Setup, seeded},
};

/// Leaves room to type more.
const LONGEST_EDITABLE_TEXT: usize = LONGEST_TEXT / 2;
/// The check runs in every frame.
const MOST_EDGES_CHECKED: usize = 10_000;
const TEXT_ROWS: usize = 8;
const TEXT_HEIGHT: f32 = 190.0;
const LOWEST_DRAGGED_COST: f64 = 0.001;

pub fn examples(ui: &mut Ui, cx: &mut ViewContext) {
    if widgets::wide_button(ui, t!(cx.l, "new-graph")) {
        open(cx, Graph::blank());
    }
    widgets::dropdown(ui, "example", t!(cx.l, "examples"), |ui| {
        for example in Example::VARIANTS {
            if ui.selectable_label(false, example.text(cx.l)).clicked() {
                open(cx, example.graph());
            }
        }
    });
}

fn open(cx: &mut ViewContext, graph: Graph) {
    if let Setup::Graph(mut setup) = cx.document.setup().clone() {
        setup.task.graph = Arc::new(graph);
        cx.outbox.open_problem(setup, cx.document.setup());
    }
}

pub fn estimates(ui: &mut Ui, l: Language, selection: &mut Selection, task: &mut GraphTask) {
    if task.graph.nodes.len() > Graph::MOST_EDITABLE_NODES {
        return;
    }
    widgets::dropdown(ui, "estimates", t!(l, "set-every-h"), |ui| {
        for &kind in Estimates::VARIANTS {
            if ui.selectable_label(false, kind.text(l)).clicked() {
                let route = Route::new(&task.graph, task.by_depth);
                let estimates = route.estimates(kind, &mut seeded(rand::random()));
                selection.apply(&Edit::SetEstimates(estimates), task);
            }
        }
    });
}

pub fn loose_ends(ui: &mut Ui, look: Appearance, graph: &Graph) {
    // A graph that is only begun has nothing but loose ends.
    if (1..=MOST_EDGES_CHECKED).contains(&graph.edges.len()) {
        for sentence in reading::loose_ends(look.l, graph) {
            widgets::caution(ui, look.theme, &sentence);
        }
    }
}

pub fn selected_part(
    ui: &mut Ui,
    look: Appearance,
    selection: &mut Selection,
    task: &mut GraphTask,
) {
    let graph = &task.graph;
    let edit = match selection.part {
        Some(Part::Node(vertex)) if vertex < graph.nodes.len() => {
            node_controls(ui, look.l, graph, vertex, selection.refused_name.as_deref())
        }
        Some(Part::Edge(edge)) if edge < graph.edges.len() => {
            edge_controls(ui, look.l, graph, edge)
        }
        _ => return help(ui, look.l, graph),
    };
    if let Some(edit) = edit {
        selection.apply(&edit, task);
    }
    if let Some(error) = &selection.error {
        widgets::warning(ui, look.theme, error.get(look.l));
    }
}

fn help(ui: &mut Ui, l: Language, graph: &Graph) {
    let limit = Graph::MOST_EDITABLE_NODES;
    if graph.nodes.len() > limit {
        widgets::hint(ui, t!(l, "graph-too-large-to-drag", limit = limit));
    } else {
        widgets::hint(ui, t!(l, "graph-help"));
    }
}

fn node_controls(
    ui: &mut Ui,
    l: Language,
    graph: &Graph,
    vertex: Vertex,
    refused_name: Option<&str>,
) -> Option<Edit> {
    let mut edit = None;
    let mut name = refused_name.unwrap_or(graph.name(vertex)).to_owned();
    if widgets::text_box(ui, ui.id().with("name"), &mut name, 1).changed() {
        edit = Some(Edit::Rename(vertex, name));
    }
    ui.horizontal(|ui| {
        let mut h = graph.nodes[vertex].h;
        if number_field(ui, "h".into(), &mut h, 0.0) {
            edit = Some(Edit::SetEstimate(vertex, h));
        }
        let is_needed = graph.start == vertex || graph.goals == [vertex];
        if widgets::button(ui, t!(l, "delete"), !is_needed) {
            edit = Some(Edit::RemoveNode(vertex));
        }
    });
    ui.horizontal(|ui| {
        let start = Button::new(t!(l, "is-start")).selected(graph.start == vertex);
        if ui.add(start).clicked() {
            edit = Some(Edit::SetStart(vertex));
        }
        let goal = Button::new(t!(l, "is-goal")).selected(graph.goals.contains(&vertex));
        if ui.add(goal).clicked() {
            edit = Some(Edit::ToggleGoal(vertex));
        }
    });
    edit
}

fn edge_controls(ui: &mut Ui, l: Language, graph: &Graph, index: usize) -> Option<Edit> {
    let mut edge = graph.edges[index];
    let arrow = if edge.is_two_way { "↔" } else { "→" };
    ui.label(format!(
        "{} {arrow} {}",
        graph.name(edge.from),
        graph.name(edge.to)
    ));
    let delete = ui.horizontal(|ui| {
        number_field(ui, t!(l, "cost"), &mut edge.cost, LOWEST_DRAGGED_COST);
        ui.button(t!(l, "delete"))
    });
    ui.checkbox(&mut edge.is_two_way, t!(l, "both-ways"));

    let label = label_field(ui, l, graph.label(index).unwrap_or_default());
    if delete.inner.clicked() {
        Some(Edit::RemoveEdge(index))
    } else if let Some(label) = label {
        Some(Edit::SetLabel(index, label))
    } else if edge == graph.edges[index] {
        None
    } else {
        Some(Edit::SetEdge {
            edge: index,
            cost: edge.cost,
            is_two_way: edge.is_two_way,
        })
    }
}

/// Returns the label if it has changed. While it is typed, the field keeps the space after a word.
fn label_field(ui: &mut Ui, l: Language, label: &str) -> Option<String> {
    let id = ui.id().with("edge label");
    let typed: Option<String> = ui.data(|data| data.get_temp(id));
    let mut text = typed
        .filter(|typed| typed.trim() == label)
        .unwrap_or(label.into());
    widgets::hint(ui, t!(l, "edge-label"));
    if !widgets::text_box(ui, id, &mut text, 1).changed() {
        return None;
    }
    ui.data_mut(|data| data.insert_temp(id, text.clone()));
    Some(text)
}

/// Returns whether it changed.
fn number_field(ui: &mut Ui, name: String, value: &mut f64, lowest: f64) -> bool {
    ui.weak(name);
    let field = Number::new(value).range(lowest..=Graph::HIGHEST).speed(0.1);
    ui.add(field).changed()
}

pub fn text_and_files(ui: &mut Ui, cx: &mut ViewContext, graph: &Graph) {
    let mut section = widgets::Fold::new("text", t!(cx.l, "text-and-files"));
    if cx.document.error(Field::Graph).is_some() {
        section = section.held_open();
    }
    section.show(ui, |ui| {
        if graph.text().len() > LONGEST_EDITABLE_TEXT && !cx.document.has_typed(Field::Graph) {
            widgets::hint(ui, t!(cx.l, "too-long-to-edit"));
        } else {
            widgets::long_field(ui, cx, Field::Graph, TEXT_ROWS, TEXT_HEIGHT);
        }
        let document = cx.document;
        widgets::open_and_save(ui, cx, "graph.txt", || document.text(Field::Graph));
        if widgets::wide_button(ui, t!(cx.l, "save-dot")) {
            cx.outbox.save_as("graph.dot", graph.to_dot());
        }
    });
}
