//! A chart in the window. A click on a point returns the search that it stands for.

use bevy_egui::egui::{CursorIcon, Label, RichText, Sense, Ui};

use crate::{
    app::{
        theme::{CONTROL_HEIGHT, bold},
        widgets::{self, Appearance, point},
    },
    lab::results::{Chart, Link},
    picture::Style,
    problems::text::excerpt,
};

const TITLE_SIZE: f32 = 19.0;
const CLICK_REACH: f64 = 16.0;

pub fn show(ui: &mut Ui, look: Appearance, chart: &Chart) -> Option<Link> {
    let theme = look.theme;
    let title = widgets::strip(ui, CONTROL_HEIGHT);
    widgets::centred(ui, title, &chart.title, bold(TITLE_SIZE), theme.ink);
    ui.horizontal_wrapped(|ui| {
        for series in &chart.series {
            let (colour, sign) = series.stroke.colour_and_sign(theme);
            let text = format!("{sign} {} ", excerpt(&series.name));
            ui.add(Label::new(RichText::new(text).color(colour)).extend());
        }
    });

    let (rect, response) = ui.allocate_exact_size(ui.available_size(), Sense::CLICK);
    let picture = chart.draw(&Style::for_class(look.l, theme), widgets::room(rect));
    widgets::paint(ui, &picture);
    let pointer = response.interact_pointer_pos().or(response.hover_pos())?;
    let (y, link) = chart.nearest_link(picture.projection?, point(pointer), CLICK_REACH)?;
    let response = response.on_hover_cursor(CursorIcon::PointingHand);
    if response.on_hover_text_at_pointer(chart.y_text(y)).clicked() {
        Some(link.clone())
    } else {
        None
    }
}
