//! Seeded random input, in any order and in mid-tween. `SEARCHLAB_ACTIONS` sets how much of it.

use std::{collections::HashMap, fs, time::Duration};

use bevy::ecs::{entity::Entity, query::Without, resource::IsResource};
use bevy_egui::egui::{Event, Key, Modifiers, MouseWheelUnit, Pos2, TouchPhase, pos2, vec2};
use rand::{
    Rng, RngExt,
    seq::{IndexedRandom, IteratorRandom},
};
use strum::VariantArray;

use super::harness::{Hand, Window};
use crate::{
    app::{
        document::{
            Document, EndTrial, Front, Gesture, OpenDocuments, PreferCourse, ShowTab, Tab,
            TrialKind, TrySetup, UndoCommand,
        },
        lecture::{LectureCommand, LectureDocument},
        overlay::{MarksForm, OralForm, Overlay},
        playback::{Playback, StepCommand},
        preferences::{ChangeLook, Preferences},
        requests::{FileAction, FileRequest},
        scene::tween::Figure,
    },
    language::Language,
    lesson::{Lab, Lesson, Material, built_in},
    search::course::Course,
    setup::{Setup, seeded},
};

const KEYS: &[Key] = &[
    Key::PageDown,
    Key::PageUp,
    Key::B,
    Key::O,
    Key::R,
    Key::U,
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
    "4453",
    "[[0.5: 1, 0.5: 4], 2]",
];
const PASTED: &[&str] = &[
    "283164705 283104765 023184765",
    "S.#\n..G",
    "A -> B 3",
    "uuldr",
    "state x in 0..9\nstart 0\ngoal 9\nrule up: x = x + 1",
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
/// Each of eight tabs keeps its open document and eight that were replaced. One more is a part.
const MOST_DOCUMENTS: usize = 8 * 9 + 1;
const CONTROLS_WIDTH: f32 = 236.0;
const LONGER_THAN_ANY_TWEEN: Duration = Duration::from_secs(10);

fn random_point(window: &mut Window, rng: &mut impl Rng) -> Pos2 {
    let screen = window.screen().context.content_rect();
    // A third of them are in the left panel, where the controls are.
    let width = if rng.random_ratio(1, 3) {
        CONTROLS_WIDTH
    } else {
        screen.width()
    };
    pos2(
        rng.random::<f32>() * width,
        rng.random::<f32>() * screen.height(),
    )
}

fn any<T: Clone>(choices: &[T], rng: &mut impl Rng) -> T {
    choices.choose(rng).unwrap().clone()
}

fn act(window: &mut Window, rng: &mut impl Rng) {
    let from = random_point(window, rng);
    let to = random_point(window, rng);
    match rng.random_range(0..100) {
        0..20 => window.tap(Modifiers::NONE, any(KEYS, rng)),
        20..30 => window.tap(Modifiers::SHIFT, any(KEYS, rng)),
        30..46 => window.drag(from, from),
        46..61 => window.drag_at_once(from, from),
        61 => window.hand = any(&[Hand::Mouse, Hand::Finger], rng),
        62 => choose_course(window, rng),
        63 => window.write(StepCommand::Practise),
        64 => window.input(Event::Paste(any(PASTED, rng).into())),
        65 => open_dialog(window, rng),
        66 => try_a_variant(window, rng),
        67..71 => window.drag(from, to),
        71..76 => window.drag_at_once(from, to),
        76..80 => {
            let key = any(&[Key::Z, Key::Y, Key::Plus, Key::Minus, Key::Num0], rng);
            window.tap(Modifiers::COMMAND, key);
        }
        80..85 => {
            window.tap(Modifiers::COMMAND, Key::A);
            window.input(Event::Text(any(TEXTS, rng).into()));
        }
        85..88 => window.input(Event::MouseWheel {
            unit: MouseWheelUnit::Point,
            delta: vec2(0.0, rng.random_range(-900.0..900.0)),
            modifiers: Modifiers::NONE,
            phase: TouchPhase::Move,
        }),
        88..92 => window.write(ShowTab(any(Tab::VARIANTS, rng))),
        92 => {
            let lecture = built_in::units().choose(rng).unwrap().lecture();
            let lecture = LectureDocument::new(lecture, None);
            window.write(LectureCommand::Open(Box::new(lecture)));
        }
        93 => window.start_opening(any(built_in::lessons(), rng)),
        94..96 => window.write(StepCommand::Seek(rng.random_range(0..3000))),
        96 => window.write(StepCommand::StopSearch),
        97 => window.write(ChangeLook::Language(any(Language::VARIANTS, rng))),
        _ => window.screen().pixels = any(SIZES, rng).into(),
    }
}

fn open_dialog(window: &mut Window, rng: &mut impl Rng) {
    match rng.random_range(0..3) {
        0 => window.write(Overlay::Report(Lab::First)),
        1 => window.write(Overlay::Oral(OralForm::default())),
        _ => choose_class(window),
    }
}

/// Opens the marking on a class of saved outputs, so that a random click runs no program.
fn choose_class(window: &mut Window) {
    let class = window.path("class");
    fs::create_dir_all(&class).unwrap();
    for (number, output) in PASTED.iter().enumerate() {
        fs::write(class.join(format!("{number}.txt")), output).unwrap();
    }
    window.write(Overlay::Marks(MarksForm::default()));
    window.frame();
    window.write(FileRequest::Chosen(FileAction::ChooseClass, class));
}

/// The window's own variants are not seeded, so a built-in problem of the same kind stands in for one.
fn try_a_variant(window: &mut Window, rng: &mut impl Rng) {
    let tab = window.document().tab();
    let alike = built_in::lessons()
        .iter()
        .filter(|lesson| Tab::of(&lesson.setup) == tab);
    let Some(lesson) = alike.choose(rng) else {
        return;
    };
    let document = window.resource::<OpenDocuments>().in_tab(tab);
    window.write(TrySetup {
        document,
        kind: TrialKind::Variant,
        setup: Box::new(lesson.setup.clone()),
        gesture: Gesture::default(),
    });
}

fn choose_course(window: &mut Window, rng: &mut impl Rng) {
    let course = any(&[None, Some(Course::Aima), Some(Course::Cs188)], rng);
    window.write(PreferCourse {
        course,
        chosen_in: None,
    });
}

/// Stops whatever could go on for long, and lets the rest come to rest.
fn come_to_rest(window: &mut Window) {
    window.frame();
    // Leaving a tab ends its playback and its jobs.
    let tab = if window.tab() == Tab::Compare {
        Tab::Puzzle
    } else {
        window.tab()
    };
    window.write(ShowTab(if tab == Tab::Tree {
        Tab::Graph
    } else {
        Tab::Tree
    }));
    window.frame();
    window.write(ShowTab(tab));
    window.frame();
    window.write(StepCommand::StopSearch);
    settle(window);
    assert!(!window.get::<Playback>().is_playing());
}

/// Waits for a still window, or only for the picture where the lesson asks for minutes of trials.
fn settle(window: &mut Window) {
    window.frame();
    if matches!(window.document().setup(), Setup::Queens(queens) if queens.local.trials.is_some()) {
        window.write(StepCommand::StopSearch);
        window.run_for(LONGER_THAN_ANY_TWEEN);
    } else {
        window.settle();
    }
}

fn check_entities(window: &mut Window) {
    let world = window.world();
    let figures: Vec<&Figure> = world.query::<&Figure>().iter(world).collect();
    assert!(
        figures
            .iter()
            .all(|figure| figure.look() == figure.mark.look)
    );
    let figures = figures.len();
    assert!(figures < MOST_FIGURES, "{figures} figures");

    let documents: Vec<&Document> = world.query::<&Document>().iter(world).collect();
    assert!(
        documents.len() <= MOST_DOCUMENTS,
        "{} documents",
        documents.len()
    );
    for document in &documents {
        let lesson = document.lesson();
        assert_eq!(lesson.to_string().parse::<Lesson>().as_ref(), Ok(lesson));
    }
    let documents = documents.len();
    let lectures: Vec<&LectureDocument> = world.query::<&LectureDocument>().iter(world).collect();
    for lecture in &lectures {
        let material = Material::Lecture(lecture.lecture().clone());
        assert_eq!(material.to_string().parse(), Ok(material));
    }
    let expected = figures + documents + lectures.len();
    assert_eq!(
        world
            .query_filtered::<(), Without<IsResource>>()
            .iter(world)
            .count(),
        expected
    );
}

/// Each document's lesson as it was when it was first seen.
#[derive(Default)]
struct Originals(HashMap<Entity, Lesson>);

impl Originals {
    fn note(&mut self, window: &mut Window) {
        let world = window.world();
        for (entity, document) in world.query::<(Entity, &Document)>().iter(world) {
            self.0
                .entry(entity)
                .or_insert_with(|| document.kept_lesson().clone());
        }
    }

    /// Undoing everything restores the document in view, and redoing it all brings back the rest.
    fn check_undo(&self, window: &mut Window) {
        const MOST_REMEMBERED: usize = 200;
        let entity = window.resource::<OpenDocuments>().in_tab(window.tab());
        let original = self.0[&entity].clone();
        window.write(EndTrial::PutBack);
        settle(window);
        let edited = window.lesson();
        // The computer's own moves are no edits.
        let moves_by_itself = |lesson: &Lesson| matches!(&lesson.setup, Setup::Game(game) if game.is_computers_turn());
        if window.resource::<OpenDocuments>().front != Front::Tab
            || moves_by_itself(&original)
            || moves_by_itself(window.document().kept_lesson())
        {
            return;
        }
        let mut undone = 0;
        while window.document().can_undo() {
            window.write(UndoCommand::Undo);
            window.frame();
            undone += 1;
        }
        let restored = window.lesson();
        assert!(
            restored == original || undone == MOST_REMEMBERED,
            "{restored}\n{original}"
        );

        for _ in 0..undone {
            window.write(UndoCommand::Redo);
        }
        window.frame();
        let redone = window.lesson();
        assert!(redone == edited, "redo gave\n{redone}\nand not\n{edited}");
    }
}

/// Lists the documents that a trial lies over, each with what it keeps.
fn under_trials(window: &mut Window) -> HashMap<Entity, Lesson> {
    let world = window.world();
    let mut documents = world.query::<(Entity, &Document)>();
    documents
        .iter(world)
        .filter(|(_, document)| document.trial().is_some())
        .map(|(entity, document)| (entity, document.kept_lesson().clone()))
        .collect()
}

#[test]
fn random_input_breaks_nothing() {
    let actions = match std::env::var("SEARCHLAB_ACTIONS") {
        Ok(actions) => actions.parse().unwrap(),
        Err(_) => 1500,
    };
    let mut window = Window::new();
    let mut rng = seeded(actions);
    let mut originals = Originals::default();
    window.screen().pixels = SIZES[0].into();
    let mut is_arranging = false;
    for action in 1..=actions {
        originals.note(&mut window);
        let mut kept = under_trials(&mut window);
        // An edit takes effect a frame late, which can be during the next action.
        let was_arranging = is_arranging;
        is_arranging = window.dialog() == Some(&Overlay::Parts);
        let course = window.resource::<Preferences>().course;
        act(&mut window, &mut rng);
        // The choice of a course is an edit of every tab.
        if course == window.resource::<Preferences>().course {
            for (entity, now) in under_trials(&mut window) {
                let Some(before) = kept.get_mut(&entity) else {
                    continue;
                };
                // The list of parts edits these two of the kept lesson, also beneath a trial.
                if is_arranging || was_arranging {
                    before.title.clone_from(&now.title);
                    before.delivery.clone_from(&now.delivery);
                }
                assert!(*before == now, "a trial changed\n{before}\ninto\n{now}");
            }
        }

        if action % 100 == 0 {
            println!("checking after {action} actions");
            come_to_rest(&mut window);
            check_entities(&mut window);
            originals.note(&mut window);
            originals.check_undo(&mut window);
        }
    }
}
