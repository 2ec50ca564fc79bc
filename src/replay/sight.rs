//! How a replay is being looked at.

use crate::{
    picture::{Style, Target, Zoom, graph::Editing, puzzle::Slid, queens::Gallery, tree::TreeView},
    search::NodeId,
};

/// All that a replay is asked with: the step, the style, and what the user has done to the picture.
#[derive(Clone)]
pub struct Sight {
    pub step: usize,
    pub style: Style,
    pub gaze: Gaze,
    /// The lists name each node by its whole path.
    pub lists_paths: bool,
    /// The search is being worked by hand, so nothing may tell where it will go wrong.
    pub is_practice: bool,
}

impl Sight {
    pub fn at(step: usize, style: Style) -> Self {
        Self {
            step,
            style,
            gaze: Gaze::default(),
            lists_paths: false,
            is_practice: false,
        }
    }

    pub fn tree_view(&self) -> TreeView {
        TreeView {
            zoom: self.gaze.zoom,
            shows_bars: self.gaze.shows_bars,
            rival: None,
        }
    }
}

/// What the user has done to the picture with the pointer. None of it is kept.
#[derive(Clone, Default)]
pub struct Gaze {
    pub zoom: Zoom,
    /// That of the tree beside a map.
    pub zoom_beside: Zoom,
    /// Bars beneath the tree count its nodes by f.
    pub shows_bars: bool,
    /// What the pointer is on. Its state is lit wherever that is shown.
    pub pointed: Option<Target>,
    /// The node that was clicked, and which side of a race it is on.
    pub chosen: Option<NodeId>,
    pub chosen_lane: usize,
    pub slid: Option<Slid>,
    pub editing: Editing,
    /// The rules that apply in the current state are listed in place of the state graph.
    pub shows_rules: bool,
    /// The solutions are shown in place of the search.
    pub gallery: Option<Gallery>,
}
