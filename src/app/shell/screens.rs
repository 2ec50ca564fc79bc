//! On a desktop: fitting the window to its screen, and presenting on the projector.

use bevy::{
    prelude::*,
    window::{Monitor, MonitorSelection, PrimaryMonitor, WindowMode, WindowResolution},
};

use super::workarounds;
use crate::app::{
    device::{Places, Screen},
    overlay::{Overlay, Overlays},
    preferences::Presentation,
    schedule::{Activity, Frame},
    session::WindowSize,
};

/// In points: what a desktop's bars and a window's frame may take of a screen.
const SCREEN_MARGIN: Vec2 = vec2(32.0, 112.0);

pub fn plugin(app: &mut App) {
    app.add_observer(workarounds::keep_window_apart_from_screen);
    app.add_systems(
        Update,
        (fit_to_screen, follow_presenting, follow_code, remember_size)
            .chain()
            .in_set(Frame::Draw),
    );
}

/// Gives the window its last size before it opens, unless the command line has given one.
pub fn take_remembered_size(world: &mut World) {
    if let WindowSize(Some([width, height])) = *world.resource()
        && let Ok(mut window) = world.query::<&mut Window>().single_mut(world)
        && window.resolution.scale_factor_override().is_none()
    {
        window.resolution = WindowResolution::new(width, height);
    }
}

/// Fits the window to its screen, as soon as the screens are known. A size from the command line
/// stays as it is.
fn fit_to_screen(
    mut window: Single<&mut Window>,
    monitors: Query<(&Monitor, Has<PrimaryMonitor>)>,
    mut is_done: Local<bool>,
) {
    let Some((monitor, _)) = monitors.iter().max_by_key(|&(_, is_primary)| is_primary) else {
        return;
    };
    if *is_done || window.resolution.scale_factor_override().is_some() {
        return;
    }
    *is_done = true;
    let screen = monitor.physical_size().as_vec2() / monitor.scale_factor as f32;
    let size = fitted(window.size(), screen);
    if size != window.size() {
        window.resolution.set(size.x, size.y);
        window.position = WindowPosition::Centered(MonitorSelection::Current);
    }
}

/// Both in points. It keeps its shape.
fn fitted(window: Vec2, screen: Vec2) -> Vec2 {
    let room = (screen - SCREEN_MARGIN).max(screen / 2.0);
    (window * (room / window).min_element().min(1.0)).floor()
}

fn remember_size(window: Single<&Window>, mut size: ResMut<WindowSize>) {
    if window.mode == WindowMode::Windowed {
        size.set_if_neq(WindowSize(Some(window.size().as_uvec2().into())));
    }
}

fn screen_of(monitor: &Monitor) -> Screen {
    Screen {
        name: monitor.name.clone().unwrap_or_default(),
        pixels: monitor.physical_size().into(),
    }
}

/// Fills the chosen screen while presenting. With several and none of them chosen, it asks.
fn follow_presenting(
    mut commands: Commands,
    presentation: Res<Presentation>,
    places: Res<Places>,
    monitors: Query<(Entity, &Monitor)>,
    mut window: Single<&mut Window>,
    mut was_presenting: Local<bool>,
) {
    let has_begun = presentation.is_on && !*was_presenting;
    let has_ended = !presentation.is_on && *was_presenting;
    *was_presenting = presentation.is_on;
    if has_ended {
        window.mode = WindowMode::Windowed;
    }
    if !(has_begun || (presentation.is_on && places.is_changed())) {
        return;
    }

    let mut monitors: Vec<_> = monitors.iter().collect();
    monitors.sort_by_key(|(_, monitor)| monitor.physical_position.to_array());
    let is_chosen = |monitor: &Monitor| places.screen == Some(screen_of(monitor).name);
    let chosen = monitors.iter().find(|(_, monitor)| is_chosen(monitor));
    window.mode = WindowMode::BorderlessFullscreen(match chosen {
        Some(&(entity, _)) => MonitorSelection::Entity(entity),
        None => MonitorSelection::Current,
    });
    if has_begun && chosen.is_none() && monitors.len() > 1 {
        let screens = monitors.iter().map(|(_, monitor)| screen_of(monitor));
        commands.write_message(Overlay::Screens(screens.collect()));
        commands.write_message(Activity::Busy);
    }
}

/// A QR code fills the screen that the window is on.
fn follow_code(
    overlays: Res<Overlays>,
    presentation: Res<Presentation>,
    mut window: Single<&mut Window>,
    mut showed_code: Local<bool>,
) {
    let shows_code = overlays.shows_code();
    if shows_code != *showed_code && !presentation.is_on {
        window.mode = if shows_code {
            WindowMode::BorderlessFullscreen(MonitorSelection::Current)
        } else {
            WindowMode::Windowed
        };
    }
    *showed_code = shows_code;
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_window_fits_a_small_laptop() {
        let usual = vec2(1280.0, 720.0);
        assert_eq!(fitted(usual, vec2(1920.0, 1080.0)), usual);
        // The second is 1920×1080 at 150%.
        for screen in [vec2(1366.0, 768.0), vec2(1280.0, 720.0)] {
            assert!(fitted(usual, screen).cmple(screen - SCREEN_MARGIN).all());
        }
    }

    #[test]
    fn presenting_asks_once_which_of_two_screens_and_then_fills_that_one() {
        let mut app = App::new();
        app.add_message::<Overlay>().add_message::<Activity>();
        app.init_resource::<Presentation>()
            .init_resource::<Places>();
        app.add_systems(Update, follow_presenting);
        let window = app.world_mut().spawn(Window::default()).id();
        let [_, projector] = ["laptop", "projector"].map(|name| {
            let monitor = Monitor {
                name: Some(name.into()),
                physical_width: 1920,
                physical_height: 1080,
                physical_position: IVec2::ZERO,
                refresh_rate_millihertz: None,
                scale_factor: 1.0,
                video_modes: Vec::new(),
            };
            app.world_mut().spawn(monitor).id()
        });
        let present = |app: &mut App, is_on| {
            app.world_mut().resource_mut::<Presentation>().is_on = is_on;
            app.update();
            let questions = app
                .world_mut()
                .resource_mut::<Messages<Overlay>>()
                .drain()
                .count();
            (questions, app.world().get::<Window>(window).unwrap().mode)
        };

        let filling = WindowMode::BorderlessFullscreen;
        assert_eq!(
            present(&mut app, true),
            (1, filling(MonitorSelection::Current))
        );
        app.world_mut().resource_mut::<Places>().screen = Some("projector".into());
        let on_projector = filling(MonitorSelection::Entity(projector));
        assert_eq!(present(&mut app, true), (0, on_projector));
        assert_eq!(present(&mut app, false), (0, WindowMode::Windowed));
        assert_eq!(present(&mut app, true), (0, on_projector));
    }
}
