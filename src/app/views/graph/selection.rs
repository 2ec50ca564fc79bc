//! The node or edge that is being edited.

use std::sync::Arc;

use crate::{
    language::Error,
    picture::graph::Part,
    problems::graph::{Edit, Graph},
    setup::GraphTask,
};

#[derive(Default)]
pub struct Selection {
    pub part: Option<Part>,
    /// What stands in the field for the node's name, while that is no name that it can have.
    pub refused_name: Option<String>,
    /// Why the last edit was refused.
    pub error: Option<Error>,
}

impl Selection {
    pub fn of(part: Option<Part>) -> Self {
        Self {
            part,
            ..Self::default()
        }
    }

    /// Edits the task's graph, and keeps up with what that does to the selected part.
    pub fn apply(&mut self, edit: &Edit, task: &mut GraphTask) {
        match task.graph.edited(edit.clone()) {
            Ok(edited) => {
                *self = Self::of(self.part_after(edit, &task.graph, &edited));
                task.graph = Arc::new(edited);
            }
            Err(fault) => {
                self.error = Some(fault.into());
                if let Edit::Rename(_, name) = edit {
                    self.refused_name = Some(name.clone());
                }
            }
        }
    }

    fn part_after(&self, edit: &Edit, before: &Graph, after: &Graph) -> Option<Part> {
        match edit {
            Edit::AddNode(_) => Some(Part::Node(after.nodes.len() - 1)),
            Edit::Connect(..) => Some(Part::Edge(after.edges.len() - 1)),
            Edit::RemoveNode(_) | Edit::RemoveEdge(_) => None,
            Edit::Rename(..) | Edit::SetEdge { .. } | Edit::SetLabel(..) => self.part,
            // These rewrite lines of the text, which can renumber the nodes.
            Edit::Move(..)
            | Edit::SetEstimate(..)
            | Edit::SetEstimates(_)
            | Edit::SetStart(_)
            | Edit::ToggleGoal(_) => {
                let Some(Part::Node(vertex)) = self.part else {
                    return self.part;
                };
                let name = &before.nodes.get(vertex)?.name;
                after
                    .nodes
                    .iter()
                    .position(|node| node.name == *name)
                    .map(Part::Node)
            }
        }
    }
}
