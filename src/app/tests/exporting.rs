//! Saving steps for slides. A stand-in for the renderer paints the tab and the step into a pixel.

use std::{fs::File, path::Path};

use bevy::prelude::*;
use bevy_egui::egui::{Key, Modifiers, pos2};

use super::harness::{Hand, OPEN_FLOOR, TEXTBOOK, Window, lesson};
use crate::{
    app::{
        document::Tab,
        export::{Capture, Captured, ExportEnded, Exporting},
        playback::StepCommand,
        requests::{Export, FileAction, FileRequest},
    },
    replay::END,
    work::Pixels,
};

/// Runs until the export has ended, and calls `meanwhile` before each frame.
fn export(window: &mut Window, export: Export, mut meanwhile: impl FnMut(&mut Window)) {
    window.write(export);
    window.frame();
    window.run_until("the export's end", |window| {
        meanwhile(window);
        if !window.take_messages::<Capture>().is_empty() {
            let rgb = vec![window.tab() as u8, window.step() as u8, 0];
            window.write(Captured(Ok(Pixels {
                width: 1,
                height: 1,
                rgb,
            })));
        }
        !window.world().contains_resource::<Exporting>()
    });
}

fn recorded(path: &Path) -> Vec<(u8, u8)> {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let frames = options
        .read_info(File::open(path).unwrap())
        .unwrap()
        .into_iter();
    frames
        .map(Result::unwrap)
        .map(|frame| (frame.buffer[0], frame.buffer[1]))
        .collect()
}

#[test]
fn keys_pressed_during_an_export_change_nothing_in_it() {
    let mut window = Window::showing(TEXTBOOK);
    let path = window.path("steps.gif");
    window.send(StepCommand::Seek(5));
    let mut keys = vec![
        (Modifiers::COMMAND, Key::Num2),
        (Modifiers::NONE, Key::Home),
    ];
    let steps = Export::Steps(path.clone(), 31..=END);
    export(&mut window, steps, |window| {
        if let Some((modifiers, key)) = keys.pop() {
            window.tap(modifiers, key);
        }
    });
    let puzzle = Tab::Puzzle as u8;
    assert_eq!(recorded(&path), [(puzzle, 31), (puzzle, 32), (puzzle, 33)]);
    assert_eq!((window.tab(), window.step()), (Tab::Puzzle, 5));
}

#[test]
fn escape_a_tap_or_another_document_ends_an_export_without_a_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("steps.gif");
    let interruptions: [fn(&mut Window); 3] = [
        |window| window.tap(Modifiers::NONE, Key::Escape),
        |window| {
            window.hand = Hand::Finger;
            window.drag_at_once(pos2(600.0, 400.0), pos2(600.0, 400.0));
        },
        |window| window.start_opening(lesson(OPEN_FLOOR)),
    ];
    for interrupt in interruptions {
        let mut window = Window::showing(TEXTBOOK);
        let steps = Export::Steps(path.clone(), 0..=END);
        export(&mut window, steps, |window| {
            if window.step() == 2 {
                interrupt(window);
            }
        });
        assert!(!path.exists());
    }
}

#[test]
fn pictures_are_numbered_by_their_steps() {
    let mut window = Window::showing(TEXTBOOK);
    let path = window.path("3.1 step.png");
    export(&mut window, Export::Steps(path, 9..=10), |_| {});
    let ended = window.take_messages::<ExportEnded>();
    assert!(matches!(&ended[..], [ExportEnded(Ok(named))] if named.ends_with("3.1 step-0009.png")));
    for (name, step) in [("3.1 step-0009.png", 9), ("3.1 step-0010.png", 10)] {
        let picture = image::open(window.path(name)).unwrap();
        assert_eq!(picture.as_bytes(), [Tab::Puzzle as u8, step, 0]);
    }
}

#[test]
fn earlier_numbered_pictures_are_asked_about_and_then_replaced_as_a_whole() {
    let mut window = Window::showing(TEXTBOOK);
    let path = window.path("step.png");
    let earlier = window.path("step-0020.png");
    std::fs::write(&earlier, "earlier").unwrap();
    window.send(FileRequest::Chosen(
        FileAction::SavePngs(0..=1),
        path.clone(),
    ));
    window.assert_shows("Overwriting removes all of them.");
    window.click("Cancel");
    assert!(earlier.exists());

    export(&mut window, Export::Steps(path, 0..=1), |_| {});
    assert!(!earlier.exists() && window.path("step-0001.png").exists());
}

#[test]
fn steps_can_be_saved_as_one_archive() {
    let mut window = Window::showing(TEXTBOOK);
    let path = window.path("steps.zip");
    export(&mut window, Export::Steps(path.clone(), 3..=4), |_| {});
    let mut archive = zip::ZipArchive::new(std::fs::File::open(path).unwrap()).unwrap();
    assert_eq!(archive.len(), 2);
    let mut bytes = Vec::new();
    std::io::copy(&mut archive.by_name("steps-0004.png").unwrap(), &mut bytes).unwrap();
    assert_eq!(
        image::load_from_memory(&bytes).unwrap().as_bytes(),
        [Tab::Puzzle as u8, 4, 0]
    );
}
