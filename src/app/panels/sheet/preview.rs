//! One variant of a sheet, as its question or as its answer.

use bevy_egui::egui::{ColorImage, Context, Id, Image, TextureHandle, TextureOptions, Ui, vec2};

use crate::{
    app::{
        exercises::SheetPreview,
        overlay::SheetForm,
        theme::{BODY, icon},
        widgets::{self, Appearance},
    },
    language::t,
    work::Work,
};

const QUESTION_HEIGHT: f32 = 300.0;
/// An answer is a whole tree, and takes the place of the rules too.
const ANSWER_HEIGHT: f32 = 470.0;

pub fn show(ui: &mut Ui, look: Appearance, form: &mut SheetForm, preview: &SheetPreview) {
    if let Some(failure) = preview.made.failure() {
        return widgets::warning(ui, look.theme, failure.get(look.l));
    }
    let (Some(made), Some(page)) = (preview.made.value(), preview.page(form)) else {
        return widgets::hint(ui, t!(look.l, "sheet-making"));
    };
    turning(ui, look, form, made.sheet.variants.len());
    let (words, height) = if form.shows_key {
        (&page.key.result, ANSWER_HEIGHT)
    } else {
        (&page.statement.task, QUESTION_HEIGHT)
    };
    widgets::paragraph(ui, words, BODY, look.theme.ink);
    if let Some(texture) = texture(ui.ctx(), preview) {
        let room = vec2(ui.available_width(), height);
        let figure = Image::new(&texture).fit_to_exact_size(room);
        ui.vertical_centered(|ui| ui.add(figure));
    }
    if !form.shows_key {
        widgets::hint(ui, form.cover.language.paragraph(&page.statement.rules));
    }
}

fn turning(ui: &mut Ui, look: Appearance, form: &mut SheetForm, pages: usize) {
    let l = look.l;
    form.page = form.page.min(pages - 1);
    ui.horizontal_wrapped(|ui| {
        let arrow = |ui: &mut Ui, icon, name: String, is_enabled| {
            widgets::icon_button(ui, look.theme, icon, &name, is_enabled)
        };
        if arrow(ui, icon::CARET_LEFT, t!(l, "sheet-previous"), form.page > 0) {
            form.page -= 1;
        }
        ui.label(t!(l, "sheet-variant", number = (form.page + 1)));
        let has_next = form.page + 1 < pages;
        if arrow(ui, icon::CARET_RIGHT, t!(l, "sheet-next"), has_next) {
            form.page += 1;
        }
        let sides = [(false, t!(l, "sheet-question")), (true, t!(l, "sheet-key"))];
        widgets::segments(ui, look.theme, &mut form.shows_key, &sides);
    });
}

/// The last one stays while the next is being drawn.
fn texture(context: &Context, preview: &SheetPreview) -> Option<TextureHandle> {
    let id = Id::new("sheet figure");
    let kept: Option<(Work, TextureHandle)> = context.data(|data| data.get_temp(id));
    if let Some(work) = preview.figure.work()
        && let Some(pixels) = preview.figure.value()
        && kept.as_ref().is_none_or(|(of, _)| of != work)
    {
        let image = ColorImage::from_rgb([pixels.width.into(), pixels.height.into()], &pixels.rgb);
        let texture = context.load_texture("sheet figure", image, TextureOptions::LINEAR);
        context.data_mut(|data| data.insert_temp(id, (work.clone(), texture.clone())));
        return Some(texture);
    }
    kept.map(|(_, texture)| texture)
}
