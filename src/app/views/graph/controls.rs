//! The graph's examples, the selected node or edge, and its text.

use std::sync::Arc;

use bevy_egui::egui::{Button, CollapsingHeader, DragValue, RichText, ScrollArea, Ui};
use strum::VariantArray;

use super::{GraphPicture, diagram::Part};
use crate::{
    app::{
        panels::{field::LONGEST_TEXT, widgets},
        scene::Lens,
        views::Cx,
    },
    language::{Localize, t},
    lesson::GraphTask,
    problems::graph::{Edit, Graph, Vertex, examples::Example},
};

/// Leaves room to type more.
const LONGEST_EDITABLE_TEXT: usize = LONGEST_TEXT / 2;

/// Returns whether it changed.
fn number_field(ui: &mut Ui, name: String, value: &mut f64, lowest: f64) -> bool {
    ui.weak(name);
    ui.add(
        DragValue::new(value)
            .range(lowest..=Graph::HIGHEST)
            .clamp_existing_to_range(false)
            .speed(0.1)
            .update_while_editing(false),
    )
    .changed()
}

impl GraphPicture {
    pub(super) fn choose_and_inspect(&mut self, ui: &mut Ui, cx: &mut Cx, task: &mut GraphTask) {
        let l = cx.l;
        widgets::dropdown(ui, "example", t!(l, "examples"), |ui| {
            for example in Example::VARIANTS {
                if ui.selectable_label(false, example.text(l)).clicked() {
                    task.graph = Arc::new(example.graph());
                    self.selected = None;
                    self.lens = Lens::default();
                }
            }
        });
        let graph = task.graph.clone();
        let edit = match self.selected {
            Some(Part::Node(vertex)) if vertex < graph.nodes.len() => {
                self.node_controls(ui, cx, &graph, vertex)
            }
            Some(Part::Edge(edge)) if edge < graph.edges.len() => {
                edge_controls(ui, cx, &graph, edge)
            }
            _ if graph.nodes.len() > Graph::MOST_EDITABLE_NODES => {
                widgets::hint(
                    ui,
                    t!(
                        l,
                        "graph-too-large-to-drag",
                        limit = Graph::MOST_EDITABLE_NODES
                    ),
                );
                None
            }
            _ => {
                widgets::hint(ui, t!(l, "graph-help"));
                None
            }
        };
        if let Some(edit) = edit {
            self.apply(edit, task);
        }
        if let Some(refusal) = self.refusal.as_ref().filter(|_| self.selected.is_some()) {
            widgets::verdict(ui, cx.theme, false, refusal.get(l));
        }
    }

    fn node_controls(
        &mut self,
        ui: &mut Ui,
        cx: &Cx,
        graph: &Graph,
        vertex: Vertex,
    ) -> Option<Edit> {
        let l = cx.l;
        let mut h = graph.nodes[vertex].h;
        let mut edit = self.name.show(ui, "name", graph.name(vertex), 1, |name| {
            let edit = Edit::Rename(vertex, name.into());
            graph.edited(edit.clone()).map(|_| edit)
        });
        self.name.show_fault(ui, cx);
        ui.horizontal(|ui| {
            if number_field(ui, "h".into(), &mut h, 0.0) {
                edit = Some(Edit::SetEstimate(vertex, h));
            }
            let is_needed = graph.start == vertex || graph.goals == [vertex];
            if widgets::button(ui, t!(l, "delete"), !is_needed) {
                edit = Some(Edit::RemoveNode(vertex));
            }
        });
        ui.horizontal(|ui| {
            let roles = [
                (
                    t!(l, "is-start"),
                    graph.start == vertex,
                    Edit::SetStart(vertex),
                ),
                (
                    t!(l, "is-goal"),
                    graph.goals.contains(&vertex),
                    Edit::ToggleGoal(vertex),
                ),
            ];
            for (name, is_so, change) in roles {
                if ui.add(Button::new(name).selected(is_so)).clicked() {
                    edit = Some(change);
                }
            }
        });
        edit
    }

    pub(super) fn as_text(&mut self, ui: &mut Ui, cx: &mut Cx, task: &mut GraphTask) {
        let l = cx.l;
        CollapsingHeader::new(RichText::new(t!(l, "text-and-files")).weak())
            .id_salt("text")
            .show_unindented(ui, |ui| {
                if task.graph.text().len() > LONGEST_EDITABLE_TEXT {
                    widgets::hint(ui, t!(l, "too-long-to-edit"));
                } else {
                    let area = ScrollArea::vertical()
                        .id_salt("text")
                        .min_scrolled_height(190.0)
                        .max_height(190.0);
                    if let Some(graph) = area
                        .show(ui, |ui| {
                            self.text
                                .show(ui, "text", task.graph.text(), 8, str::parse::<Graph>)
                        })
                        .inner
                    {
                        task.graph = Arc::new(graph);
                        self.selected = None;
                    }
                    self.text.show_fault(ui, cx);
                }
                widgets::open_and_save(ui, cx, "graph.txt", || task.graph.text().into());
            });
    }
}

fn edge_controls(ui: &mut Ui, cx: &Cx, graph: &Graph, index: usize) -> Option<Edit> {
    let l = cx.l;
    let mut edge = graph.edges[index];
    ui.label(format!(
        "{} {} {}",
        graph.name(edge.from),
        if edge.is_two_way { "↔" } else { "→" },
        graph.name(edge.to)
    ));
    let is_deleted = ui.horizontal(|ui| {
        number_field(ui, t!(l, "cost"), &mut edge.cost, 0.001);
        ui.button(t!(l, "delete")).clicked()
    });
    ui.checkbox(&mut edge.is_two_way, t!(l, "both-ways"));
    let change = (edge != graph.edges[index]).then_some(Edit::SetEdge {
        edge: index,
        cost: edge.cost,
        is_two_way: edge.is_two_way,
    });
    is_deleted
        .inner
        .then_some(Edit::RemoveEdge(index))
        .or(change)
}
