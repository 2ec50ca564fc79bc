//! The window's icon, on Windows and X11. Elsewhere it comes from the program's package.

use bevy::{ecs::system::NonSendMarker, prelude::*, window::WindowCreated, winit::WINIT_WINDOWS};
use resvg::{
    tiny_skia::{Pixmap, Transform},
    usvg::{Options, Resolvers, Tree},
};
use winit::window::Icon;

const DRAWING: &str = include_str!("../../../assets/icon.svg");

pub fn plugin(app: &mut App) {
    app.add_systems(Update, set_icon);
}

fn set_icon(mut created: MessageReader<WindowCreated>, _on_main_thread: NonSendMarker) {
    for event in created.read() {
        WINIT_WINDOWS.with_borrow(|windows| {
            if let Some(window) = windows.get_window(event.window) {
                window.set_window_icon(icon());
            }
        });
    }
}

fn icon() -> Option<Icon> {
    let tree = Tree::from_str(DRAWING, &Options::default(), &Resolvers::default()).ok()?;
    let (width, height) = tree.size().to_int_size().dimensions();
    let mut pixmap = Pixmap::new(width, height)?;
    resvg::render(&tree, Transform::identity(), &mut pixmap.as_mut());
    Icon::from_rgba(pixmap.take_demultiplied(), width, height).ok()
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_icon_can_be_drawn() {
        assert!(super::icon().is_some());
    }
}
