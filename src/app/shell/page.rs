//! In a browser: what the page hears, and what it is told.

use bevy::{
    prelude::*,
    winit::{EventLoopProxyWrapper, WinitUserEvent},
};
use bevy_egui::{
    EguiInput, EguiOutput,
    egui::{self, Event, HoveredFile, ImeEvent, Modifiers},
};

use super::address::{Linked, LinkedDocuments};
use crate::{
    app::{
        compare::Comparison,
        document::{Document, Front, OpenDocuments, Tab},
        in_view::InView,
        lecture::LectureDocument,
        overlay::{Overlay, Overlays},
        playback::Playback,
        preferences::{ChangeLook, Preferences, Presentation},
        quiz::Quiz,
        requests::{FileAction, FileRequest},
        schedule::{Activity, Frame},
        session::KeepSession,
    },
    language::t,
    lesson::Part,
    platform::{Page, PageEvent, storage},
};

/// The canvas in `web/page.html`.
const CANVAS: &str = "#searchlab";

#[derive(Resource)]
struct ThePage(&'static dyn Page);

pub fn window() -> Window {
    Window {
        canvas: Some(CANVAS.into()),
        fit_canvas_to_parent: true,
        // Otherwise it would swallow the browser's own shortcuts.
        prevent_default_event_handling: false,
        ..default()
    }
}

pub fn add_to(app: &mut App, page: &'static dyn Page) {
    let event_loop = (**app.world().resource::<EventLoopProxyWrapper>()).clone();
    page.on_event(Box::new(move || {
        _ = event_loop.send_event(WinitUserEvent::WakeUp);
    }));
    app.insert_resource(ThePage(page));
    app.init_resource::<Linked>();
    app.add_systems(Update, listen.before(Frame::Search));
    app.add_systems(
        Update,
        (describe, alert, follow_presenting, follow_link).in_set(Frame::Draw),
    );
    app.add_systems(Last, place_fields);
}

fn listen(
    mut commands: Commands,
    page: Res<ThePage>,
    mut input: Single<&mut EguiInput>,
    mut overlays: ResMut<Overlays>,
    mut presentation: ResMut<Presentation>,
) {
    // While a field is typed in, the page's hidden one has the focus, and not the canvas.
    input.focused = true;
    for event in page.0.events() {
        commands.write_message(Activity::Busy);
        match event {
            PageEvent::Key {
                name,
                code,
                shift,
                command,
            } => {
                let modifiers = Modifiers {
                    shift,
                    command,
                    ..Modifiers::NONE
                };
                for pressed in [true, false] {
                    input
                        .events
                        .extend(key_event(&name, &code, pressed, modifiers));
                }
            }
            PageEvent::Text(text) => input.events.push(Event::Text(text)),
            PageEvent::Pasted(text) => input.events.push(Event::Paste(text)),
            PageEvent::Composing(text) => input.events.push(Event::Ime(ImeEvent::Preedit {
                text,
                active_range_chars: None,
            })),
            PageEvent::Composed(text) => input.events.push(Event::Ime(ImeEvent::Commit(text))),
            PageEvent::Dragging(true) => input.hovered_files = vec![HoveredFile::default()],
            PageEvent::Dragging(false) => input.hovered_files.clear(),
            PageEvent::File(path) => {
                commands.write_message(FileRequest::Perform(FileAction::Open, path));
            }
            PageEvent::Link(fragment) => {
                commands.write_message(FileRequest::OpenLink(fragment));
                commands.insert_resource(Linked::default());
            }
            PageEvent::GraphicsLost => {
                commands.write_message(KeepSession);
            }
            PageEvent::PresentAgain => presentation.is_on = true,
            PageEvent::PageSaved { file, failure } => {
                let result =
                    failure.map_or(Ok(()), |cause| Err(storage::unwritable(&file, &cause)));
                overlays.report_saving(&file, result);
            }
            PageEvent::LeftFullScreen => {
                commands.write_message(ChangeLook::StopPresenting);
            }
        }
    }
}

fn key_event(name: &str, code: &str, pressed: bool, modifiers: Modifiers) -> Option<Event> {
    let physical_key = egui::Key::from_name(code);
    Some(Event::Key {
        key: egui::Key::from_name(name).or(physical_key)?,
        physical_key,
        pressed,
        repeat: false,
        modifiers,
    })
}

/// Says what the narration says, in text that a screen reader can read.
fn describe(
    page: Res<ThePage>,
    window: Single<&Window>,
    preferences: Res<Preferences>,
    document: Single<(&Document, &InView, &Playback, &Quiz)>,
    lecture: Option<Single<&LectureDocument>>,
    open: Res<OpenDocuments>,
    (tab, comparison): (Res<State<Tab>>, Res<Comparison>),
) {
    let l = preferences.language();
    let (document, InView { watch, .. }, playback, quiz) = *document;
    let step = playback.step(&watch.replay().timeline());
    let mut sentences = Vec::new();
    if open.front == Front::Slide
        && let Some(lecture) = &lecture
        && let Part::Slide(slide) = lecture.part()
    {
        sentences.push(format!("{}\n{}", slide.title.get(l), slide.text.get(l)));
    } else if *tab.get() == Tab::Compare {
        sentences = comparison.in_words(l);
    } else if quiz.is_asking(step)
        && let Some(question) = watch.question(l, step)
    {
        sentences.push(question.prompt);
    } else if quiz.is_over() {
        sentences.push(quiz.summary(l));
    } else {
        sentences.extend(quiz.feedback(l, step, |step| watch.question(l, step)));
        sentences.extend(document.note(step).map(|note| note.get(l).to_owned()));
        sentences.push(watch.replay().caption(l, step));
    }
    page.0
        .describe(&window.title, &l.paragraph(&sentences), l.tag());
}

fn alert(page: Res<ThePage>, preferences: Res<Preferences>, overlays: Res<Overlays>) {
    let l = preferences.language();
    let notices = overlays.notices.iter();
    let mut sentences: Vec<String> = notices.map(|notice| notice.get(l).into()).collect();
    match &overlays.dialog {
        Some(Overlay::Error(error)) => sentences.push(error.get(l).into()),
        Some(Overlay::Import(import)) => sentences.push(match &import.result {
            Ok(problem) => problem.how_read.get(l).into(),
            Err(error) => error.get(l).into(),
        }),
        Some(Overlay::Link(form)) => sentences.push(form.heading(l)),
        Some(Overlay::Unsaved(..)) => sentences.push(t!(l, "unsaved-open")),
        _ => {}
    }
    page.0.alert(&l.paragraph(&sentences));
}

fn follow_presenting(
    page: Res<ThePage>,
    presentation: Res<Presentation>,
    overlays: Res<Overlays>,
    mut was_full: Local<bool>,
) {
    page.0.set_presenting(presentation.is_on);
    let is_full = presentation.is_on || overlays.shows_code();
    if *was_full != is_full {
        *was_full = is_full;
        page.0.set_full_screen(is_full);
    }
}

fn follow_link(page: Res<ThePage>, mut linked: ResMut<Linked>, open: LinkedDocuments) {
    if linked.has_just_changed(&open) {
        page.0.forget_link();
    }
}

/// Tells the page where the text cursor is, and where a link is shown.
fn place_fields(
    page: Res<ThePage>,
    window: Single<&Window>,
    output: Single<&EguiOutput>,
    overlays: Res<Overlays>,
) {
    let scale = output.pixels_per_point / window.scale_factor();
    let in_pixels = |place: Rect| {
        let corner = place.min * scale;
        let size = place.size() * scale;
        [corner.x, corner.y, size.x, size.y]
    };
    let cursor = output.platform_output.ime.map(|ime| {
        let foot = ime.cursor_rect.left_bottom();
        let point = Rect::new(foot.x, foot.y, foot.x, foot.y);
        // A finger can paste only through the browser's own menu.
        overlays.empty_box().unwrap_or(point)
    });
    page.0.place_text_cursor(cursor.map(in_pixels));

    let Some(Overlay::Link(form)) = &overlays.dialog else {
        return page.0.show_link(None);
    };
    page.0.show_link(Some((&form.link, in_pixels(form.place))));
}
