//! A student's path, played beside a shortest one. It ends at the first wrong step.

use bevy_egui::egui::{Key, Ui};

use crate::{
    app::{
        panels::transport::{self, Sign},
        playback::{Playback, Way},
        widgets::{self, Appearance},
    },
    lab::check::Review,
    language::t,
    picture::{
        Style,
        puzzle::{NamedPath, draw_paths, height_of_paths},
    },
    replay::Timeline,
};

const KEYS: [(Key, Sign); 5] = [
    (Key::Home, Sign::End(Way::Back)),
    (Key::ArrowLeft, Sign::Step(Way::Back)),
    (Key::Space, Sign::Play),
    (Key::ArrowRight, Sign::Step(Way::Forward)),
    (Key::End, Sign::End(Way::Forward)),
];

pub fn show(ui: &mut Ui, look: Appearance, playback: &mut Playback, review: &Review) {
    let Some(last) = review.path.len().checked_sub(1) else {
        return;
    };
    let timeline = Timeline {
        last,
        ..Timeline::default()
    };
    if playback.is_playing() {
        playback.advance(ui.input(|input| input.stable_dt), &timeline, None);
    }
    let place = playback.step(&timeline);
    boards(ui, look, review, place);

    ui.horizontal(|ui| {
        let mut command = transport::buttons(
            ui,
            look,
            playback,
            &KEYS.map(|(_, sign)| sign),
            transport::BUTTON_WIDTH,
        );
        for (key, sign) in KEYS {
            if !ui.ctx().text_edit_focused() && ui.input(|input| input.key_pressed(key)) {
                command = Some(sign.command());
            }
        }
        if let Some(command) = command {
            playback.obey(&command, &timeline);
        }
        let [step, last] = [place, last].map(|place| review.number_of(place));
        ui.label(t!(look.l, "step-of", step = step, last = last));
    });
}

fn boards(ui: &mut Ui, look: Appearance, review: &Review, place: usize) {
    let style = Style::for_class(look.l, look.theme);
    let mut own = NamedPath {
        name: t!(look.l, "check-yours"),
        boards: &review.path,
        tone: look.theme.current,
    };
    if review.ends_wrongly() && place + 1 == review.path.len() {
        own.name += " ✗";
        own.tone = look.theme.conflict;
    }
    let shortest = NamedPath {
        name: t!(look.l, "check-shortest"),
        boards: &review.shortest,
        tone: look.theme.solution,
    };
    let height = height_of_paths(&style, ui.available_width().into());
    let rect = widgets::strip(ui, height as f32);
    let pictures = draw_paths(&style, widgets::room(rect), &[own, shortest], place);
    for (name, picture) in ["own", "shortest"].into_iter().zip(&pictures) {
        widgets::paint(&widgets::region(ui, name, rect), picture);
    }
}
