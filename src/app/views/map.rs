//! What the pointer does on a map of states, and in the search tree beside it.

use bevy_egui::egui::Pos2;

use crate::{
    app::{
        watch::Watch,
        widgets::{PictureArea, ViewContext},
    },
    picture::Target,
};

/// A click answers a question, and the state under the pointer is lit wherever it is shown.
pub fn follow_pointer(
    area: &PictureArea,
    cx: &mut ViewContext,
    watch: &mut Watch,
    target_at: impl Fn(Pos2) -> Option<Target>,
) {
    if let Some(target) = area.click().and_then(&target_at) {
        watch.follow_click(target, cx);
    }
    // Without the tree or the paths, a state has nothing to light but itself.
    if cx.style().shows_map_tree || cx.lists_paths {
        let hovered = area.response.hover_pos().and_then(target_at);
        watch.pointing = watch.pointing.or(hovered);
    }
}
