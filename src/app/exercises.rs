//! Making exercises in the background: a fresh variant to practise on, and a sheet's preview.

use bevy::prelude::*;

use super::{
    document::{NewDocument, Origin},
    jobs::Computed,
    overlay::{Overlay, Overlays, SheetForm},
    requests::FileRequest,
    schedule::{Activity, Frame},
};
use crate::{
    analysis::sheet::Variant as Page,
    lesson::{Lesson, Setup},
    search::course::Course,
    work::{MadeSheet, Pixels, Variant, Work},
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<FreshVariant>();
    app.init_resource::<SheetPreview>();
    app.add_systems(Update, (make_variant, make_sheet).in_set(Frame::Search));
}

/// Opens a new problem like this one, for practice.
#[derive(Message, Clone)]
pub struct FreshVariant {
    model: Setup,
    course: Option<Course>,
}

impl FreshVariant {
    pub fn like(lesson: &Lesson) -> Self {
        Self {
            model: lesson.setup.clone(),
            course: lesson.course,
        }
    }
}

fn make_variant(
    mut commands: Commands,
    mut requests: MessageReader<FreshVariant>,
    mut overlays: ResMut<Overlays>,
    mut job: Local<Computed<Variant>>,
    mut course: Local<Option<Course>>,
) {
    if let Some(request) = requests.read().last() {
        *course = request.course;
        job.request(Work::Vary {
            model: request.model.clone(),
            seed: rand::random(),
        });
    }
    if job.work().is_some() {
        commands.write_message(Activity::Busy);
    }
    match job.finish() {
        Some(Ok(Variant(setup))) => {
            let mut lesson = Lesson::from(setup);
            lesson.course = *course;
            lesson.delivery.is_practice = true;
            commands.write_message(FileRequest::OpenDocument(NewDocument {
                origin: Origin::Problem,
                ..NewDocument::lesson(lesson, None)
            }));
        }
        Some(Err(error)) => overlays.show_error(error),
        None => {}
    }
}

/// What the sheet's dialog shows. It follows the form, and is dropped with it.
#[derive(Resource, Default)]
pub struct SheetPreview {
    pub made: Computed<MadeSheet>,
    /// Of the variant that the form has turned to.
    pub figure: Computed<Pixels>,
}

impl SheetPreview {
    pub fn page(&self, form: &SheetForm) -> Option<&Page> {
        let pages = &self.made.value()?.sheet.variants;
        pages.get(form.page).or(pages.last())
    }
}

fn make_sheet(
    overlays: Res<Overlays>,
    mut preview: ResMut<SheetPreview>,
    mut activity: MessageWriter<Activity>,
) {
    let Some(Overlay::Sheet(form)) = &overlays.dialog else {
        *preview = SheetPreview::default();
        return;
    };
    preview.made.request(Work::MakeSheet(form.order()));
    if let Some(page) = preview.page(form) {
        let svg = if form.shows_key {
            &page.worked_figure
        } else {
            &page.figure
        };
        let work = Work::SvgToPixels(svg.clone());
        preview.figure.request(work);
    }
    if preview.made.is_running() || preview.figure.is_running() {
        activity.write(Activity::Busy);
    }
}
