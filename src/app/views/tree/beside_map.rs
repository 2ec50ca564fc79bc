//! A maze or a graph, with its search tree beside it if that is switched on.

use bevy_egui::egui::{Rect, Ui};

use crate::{
    app::{
        views::path::{Click, Pointer},
        widgets::{self, PictureArea, ViewContext, position},
    },
    picture::{
        Target,
        path::{Faces, Moment, TreeCache, draw_tree_of_map, rooms_with_tree},
    },
};

#[derive(Default)]
pub struct MapTree(TreeCache);

impl MapTree {
    pub fn show<T: Faces>(
        &mut self,
        ui: &mut Ui,
        cx: &mut ViewContext,
        moment: &Moment<T>,
        show_map: impl FnOnce(&mut Ui, &mut ViewContext) -> Pointer<T::State>,
    ) -> Pointer<T::State> {
        let style = cx.style();
        let all = widgets::room(ui.available_rect_before_wrap());
        let Some(rooms) = rooms_with_tree(&style, moment.trace.settings(), all) else {
            let pointer = show_map(ui, cx);
            // Otherwise a state has nothing to light but itself.
            return if cx.lists_paths {
                pointer
            } else {
                Pointer::clicking(pointer.click)
            };
        };
        let [for_map, for_tree] =
            rooms.map(|room| Rect::from_min_max(position(room.min), position(room.max)));

        let mut area = PictureArea::new(&mut widgets::region(ui, "tree", for_tree), for_tree);
        draw_tree_of_map(&mut area.picture, &style, moment, &mut self.0);
        let node_of = |target| match target {
            Target::Node(id) => moment.node(id),
            _ => None,
        };
        let clicked = area.clicked().and_then(node_of);
        let hovered = area.hovered().and_then(node_of);
        area.show(cx);

        let on_map = show_map(&mut widgets::region(ui, "map", for_map), cx);
        Pointer {
            click: clicked.map(|node| Click::Node(node.id)).or(on_map.click),
            state: hovered.map(|node| node.node.state).or(on_map.state),
        }
    }
}
