//! Handing a lesson to the class: as a link, a QR code, or a web page of its own.

use bevy_egui::egui::{Rect, TextEdit, Ui};

use super::qr_code;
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
    if let Err(error) = try_to_save_page(cx) {
        cx.outbox.send(Overlay::Error(error));
    }
}

fn try_to_save_page(cx: &mut ViewContext) -> Result<(), Error> {
    let fragment = fragment(cx)?;
    match platform::page() {
        Some(page) => page.save_with_lesson(&fragment),
        None => cx.outbox.save_as(
            "lesson.html",
            link::page_with(&platform::page_source()?, &fragment)?,
        ),
    }
    Ok(())
}

/// All of the dialog but its buttons.
pub fn show_link(ui: &mut Ui, cx: &mut ViewContext, places: &mut Places, form: &mut LinkForm) {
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
    } else if qr_code::of(ui.ctx(), &form.link).is_some() {
        if widgets::wide_button(ui, t!(l, "show-qr-code")) {
            cx.outbox.send(Overlay::Code(form.link.clone()));
        }
    } else {
        widgets::hint(ui, t!(l, "link-too-long-for-qr"));
    }
}
