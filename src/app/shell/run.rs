//! Putting the app together, and running it to its end.

use std::sync::mpsc;

use bevy::prelude::*;

use super::{
    capture, clipboard,
    comeback::Comeback,
    egui_pass,
    engine::{self, USUAL_SIZE},
    file_dialog, page, screens, window, workarounds,
};
use crate::{
    app::{export::ExportEnded, launch::Launch, plugins, scene},
    language::{Error, Language, error_of},
    platform::{self, DataFolder},
    setup::USUAL_SEED,
};

pub fn run(launch: Launch) -> Result<(), Error> {
    if launch.export.is_some() {
        export(launch)
    } else {
        show_window(launch)
    }
}

/// Starts the app in the page and returns at once, since the browser calls for each frame. In a
/// worker it does nothing.
pub fn run_in_page() {
    let Some(page) = platform::page() else {
        return;
    };
    let mut app = match engine::in_window(page::window()) {
        Ok(app) => app,
        Err(error) => return platform::show_failure(error.get(Language::English)),
    };
    app.add_plugins((window::plugin, file_dialog::plugin, clipboard::plugin));
    add_searchlab(&mut app);
    page::add_to(&mut app, page);
    let launch = Launch {
        seed: USUAL_SEED,
        ..default()
    };
    launch.apply(app.world_mut(), DataFolder::of_user().as_ref());
    app.run();
}

/// Adds all that a window and a picture have in common.
pub fn add_searchlab(app: &mut App) {
    app.add_plugins((
        plugins::plugin,
        scene::draw::plugin,
        egui_pass::plugin,
        capture::plugin,
    ));
    workarounds::date_frames_by_their_start(app);
    workarounds::run_on_one_thread(app);
}

fn show_window(launch: Launch) -> Result<(), Error> {
    let size = launch.size;
    let mut app = engine::in_window(window::describe(size))?;
    let comeback = Comeback::watch(&mut app);
    app.add_plugins((
        window::plugin,
        file_dialog::plugin,
        clipboard::plugin,
        screens::plugin,
    ));
    add_searchlab(&mut app);
    launch.apply(app.world_mut(), DataFolder::of_user().as_ref());
    screens::take_remembered_size(app.world_mut());
    match app.run() {
        AppExit::Success => Ok(()),
        AppExit::Error(_) => comeback.start(size),
    }
}

fn export(launch: Launch) -> Result<(), Error> {
    let mut app = engine::off_screen(launch.size.unwrap_or(USUAL_SIZE))?;
    // The app is gone once it has run, so the result leaves it through a channel.
    let (sender, results) = mpsc::channel();
    app.add_systems(
        Last,
        move |mut ended: MessageReader<ExportEnded>, mut exit: MessageWriter<AppExit>| {
            for ExportEnded(result) in ended.read() {
                _ = sender.send(result.clone());
                exit.write(AppExit::Success);
            }
        },
    );
    add_searchlab(&mut app);
    launch.apply(app.world_mut(), None);
    match (app.run(), results.try_recv()) {
        (AppExit::Success, Ok(result)) => result.map(|_path| ()),
        _ => Err(error_of!("renderer-failed")),
    }
}
