//! Seeded random input, in any order and in mid-tween. `SEARCHLAB_ACTIONS` sets how much of it.

use bevy_egui::egui::{Event, Key, Modifiers, MouseWheelUnit, TouchPhase, pos2, vec2};
use rand::{Rng, RngExt, seq::IndexedRandom};
use strum::VariantArray;

use super::Headless;
use crate::{
    app::{
        lab::{Request, Tab},
        scene::tween::Figure,
    },
    language::Language,
    lesson::{Lesson, course, seeded},
};

const KEYS: &[Key] = &[
    Key::ArrowRight,
    Key::PageDown,
    Key::ArrowLeft,
    Key::ArrowUp,
    Key::Home,
    Key::End,
    Key::Space,
    Key::Escape,
    Key::Enter,
    Key::Backspace,
    Key::F5,
    Key::C,
    Key::L,
    Key::T,
    Key::Q,
    Key::E,
    Key::S,
    Key::CloseBracket,
    Key::Num1,
    Key::Num5,
    Key::Num9,
];
const TEXTS: &[&str] = &[
    "1230",
    "867254301",
    "1 2 3 4 5 6 7 8 9 10 11 0 13 14 15 12",
    "7",
    "-1",
    "64",
    "manhattan - 3",
    "x.o......",
    "[1,[2,3]]",
    "5",
    "迷宫",
];
const SIZES: &[[f32; 2]] = &[
    [1280.0, 720.0],
    [1280.0, 720.0],
    [1280.0, 720.0],
    [1024.0, 768.0],
    [1.0, 1.0],
    [90.0, 2000.0],
    [3000.0, 40.0],
];

/// More than any picture takes, and far fewer than a large search has nodes.
const MOST_FIGURES: usize = 10_000;

fn act(app: &mut Headless, rng: &mut impl Rng) {
    let screen = app.screen().context.content_rect();
    // A third of the clicks go to the left panel, where the controls are.
    let width = if rng.random_ratio(1, 3) {
        236.0
    } else {
        screen.width()
    };
    let [from, to] = [(); 2].map(|()| {
        pos2(
            rng.random::<f32>() * width,
            rng.random::<f32>() * screen.height(),
        )
    });
    match rng.random_range(0..100) {
        0..30 => app.press_with(
            *[Modifiers::NONE, Modifiers::NONE, Modifiers::SHIFT]
                .choose(rng)
                .unwrap(),
            *KEYS.choose(rng).unwrap(),
        ),
        30..66 => app.drag(from, from),
        66..76 => app.drag(from, to),
        76..80 => {
            app.press_with(
                Modifiers::COMMAND,
                *[Key::Z, Key::Y, Key::Plus, Key::Minus, Key::Num0]
                    .choose(rng)
                    .unwrap(),
            );
        }
        80..85 => {
            app.press_with(Modifiers::COMMAND, Key::A);
            app.send(Event::Paste((*TEXTS.choose(rng).unwrap()).into()));
        }
        85..88 => {
            let delta = vec2(0.0, rng.random_range(-900.0..900.0));
            app.send(Event::MouseWheel {
                unit: MouseWheelUnit::Point,
                delta,
                modifiers: Modifiers::NONE,
                phase: TouchPhase::Move,
            });
        }
        88..92 => app
            .lab()
            .requests
            .push(Request::ShowTab(*Tab::VARIANTS.choose(rng).unwrap())),
        92..94 => app
            .lab()
            .open(course::lessons().choose(rng).unwrap().clone(), None),
        94..96 => app
            .lab()
            .requests
            .push(Request::Seek(rng.random_range(0..3000))),
        96 => app.lab().requests.push(Request::Stop),
        97 => app.lab().preferences.language = Language::VARIANTS.choose(rng).copied(),
        _ => app.screen().pixels = (*SIZES.choose(rng).unwrap()).into(),
    }
}

/// At rest every figure is where this step wants it, no entity is left over, and every set-up can be saved and reopened.
fn check(app: &mut Headless, other_entities: &mut Option<usize>) {
    app.lab().desk_mut().playback.is_playing = false;
    if app.lab().tab == Tab::Compare {
        app.lab().tab = Tab::Puzzle;
    }
    app.frame();
    app.request(Request::Stop);
    let world = app.0.world_mut();
    assert!(
        world
            .query::<&Figure>()
            .iter(world)
            .all(|figure| figure.look() == figure.mark.look)
    );
    let figures = world.query::<&Figure>().iter(world).count();
    let others = world.entities().count_spawned() as usize - figures;
    assert!(
        figures < MOST_FIGURES && others <= *other_entities.get_or_insert(others),
        "{figures} + {others} entities"
    );
    for desk in &app.lab().desks {
        assert_eq!(
            desk.lesson().to_string().parse::<Lesson>(),
            Ok(desk.lesson())
        );
    }
}

#[test]
fn random_input_breaks_nothing() {
    let actions =
        std::env::var("SEARCHLAB_ACTIONS").map_or(1500, |actions| actions.parse().unwrap());
    let mut app = Headless::new();
    let mut rng = seeded(actions);
    let mut other_entities = None;
    app.settle();
    for action in 1..=actions {
        act(&mut app, &mut rng);
        if action % 100 == 0 {
            check(&mut app, &mut other_entities);
        }
    }
}
