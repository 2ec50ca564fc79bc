//! Handing a lesson to the class: as a link, a QR code, or a web page of its own.

use std::sync::Arc;

use bevy_egui::egui::{Color32, Context, Id, Mesh, Rect, Sense, TextEdit, Ui, Vec2, vec2};
use qrcode::{Color, EcLevel, QrCode};

use crate::{
    app::{
        copying::Clip,
        device::Places,
        overlay::{LinkForm, Overlay},
        widgets::{self, ViewContext},
    },
    language::{Error, t},
    lesson::{
        Material,
        link::{self, Link, PAGE_NAME, is_hosted},
    },
    platform,
};

/// In modules, as the standard asks.
const QUIET_ZONE: usize = 4;
/// Of the window's height, what the dialog needs besides the code.
const HEIGHT_OF_WORDS: f32 = 266.0;
const SMALLEST_CODE: f32 = 150.0;

fn fragment(cx: &ViewContext) -> Result<String, Error> {
    let mut link = match cx.lecture_in_view() {
        Some((_, lecture)) => Link {
            material: Material::Lecture(lecture.lecture().clone()),
            part: lecture.current(),
            step: if cx.slide().is_some() {
                0
            } else {
                cx.document.kept_step(cx.step)
            },
        },
        None => Link::to_lesson(cx.document.lesson().clone(), cx.step),
    };
    link.material.keep_words_of(cx.preferred_course);
    link.fragment()
}

/// The page's own address if it is hosted, or else the one that the user has given.
fn address(cx: &ViewContext, places: &Places, fragment: &str) -> String {
    let typed = places.page_address.trim();
    let base = match cx.device.page_address.as_deref() {
        Some(own) if is_hosted(own) || typed.is_empty() => own,
        None if typed.is_empty() => PAGE_NAME,
        _ => typed,
    };
    link::address(base, fragment)
}

pub fn copy_link(cx: &mut ViewContext, places: &Places) {
    match fragment(cx) {
        Ok(fragment) => {
            cx.outbox.send(Clip::Link(address(cx, places, &fragment)));
            cx.outbox.send(Overlay::Link(LinkForm {
                fragment,
                ..LinkForm::default()
            }));
        }
        Err(error) => cx.outbox.send(Overlay::Error(error)),
    }
}

pub fn save_page(cx: &mut ViewContext) {
    let page = || link::page_with(&platform::page_source()?, &fragment(cx)?);
    match page() {
        Ok(page) => cx.outbox.save_as("lesson.html", page),
        Err(error) => cx.outbox.send(Overlay::Error(error)),
    }
}

/// All of the dialog but its buttons.
pub fn show_link(ui: &mut Ui, cx: &ViewContext, places: &mut Places, form: &mut LinkForm) {
    let l = cx.l;
    form.link = address(cx, places, &form.fragment);
    ui.heading(form.heading(l));
    widgets::hint(ui, t!(l, "link-help"));

    let is_page_hosted = cx.device.page_address.as_deref().is_some_and(is_hosted);
    if !is_page_hosted {
        widgets::heading(ui, t!(l, "page-address"));
        let field = TextEdit::singleline(&mut places.page_address).hint_text("https://");
        ui.add(field.desired_width(f32::INFINITY));
    }

    let mut read_only = form.link.as_str();
    let field = ui.add(TextEdit::singleline(&mut read_only).desired_width(f32::INFINITY));
    let Rect { min, max } = field.rect;
    form.place = bevy::math::Rect::new(min.x, min.y, max.x, max.y);

    if !is_hosted(&form.link) {
        widgets::hint(ui, t!(l, "link-needs-host"));
    } else if let Some(code) = qr_code(ui.ctx(), &form.link) {
        ui.vertical_centered(|ui| paint(ui, &code));
    } else {
        widgets::hint(ui, t!(l, "link-too-long-for-qr"));
    }
}

/// It is kept from frame to frame, since making one takes longer than a frame.
fn qr_code(context: &Context, link: &str) -> Option<Arc<QrCode>> {
    let id = Id::new("qr code");
    let kept: Option<(String, Option<Arc<QrCode>>)> = context.data(|data| data.get_temp(id));
    if let Some((of, code)) = kept
        && of == link
    {
        return code;
    }
    let code = QrCode::with_error_correction_level(link, EcLevel::L);
    let code = code.ok().map(Arc::new);
    context.data_mut(|data| data.insert_temp(id, (link.to_owned(), code.clone())));
    code
}

/// Black on white in either theme, and on whole pixels, which is what cameras read best.
fn paint(ui: &mut Ui, code: &QrCode) {
    let modules = (code.width() + 2 * QUIET_ZONE) as f32;
    let height = (ui.ctx().content_rect().height() - HEIGHT_OF_WORDS).max(SMALLEST_CODE);
    let pixels = ui.available_width().min(height) * ui.pixels_per_point();
    let side = (pixels / modules).floor().max(1.0) / ui.pixels_per_point();
    let (rect, _) = ui.allocate_exact_size(Vec2::splat(side * modules), Sense::hover());
    let corner = (rect.min * ui.pixels_per_point()).round() / ui.pixels_per_point();

    let mut mesh = Mesh::default();
    mesh.add_colored_rect(rect, Color32::WHITE);
    for (index, colour) in code.to_colors().into_iter().enumerate() {
        if colour == Color::Dark {
            let column = QUIET_ZONE + index % code.width();
            let row = QUIET_ZONE + index / code.width();
            let at = corner + vec2(column as f32, row as f32) * side;
            mesh.add_colored_rect(Rect::from_min_size(at, Vec2::splat(side)), Color32::BLACK);
        }
    }
    ui.painter().add(mesh);
}
