//! Copying a link or a figure. Nothing is called copied until the clipboard has taken it.

use bevy::prelude::*;

use super::{
    overlay::{Overlay, Overlays},
    schedule::Frame,
};
use crate::{
    language::{Bilingual, Error, t},
    work::Pixels,
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Clip>();
    app.add_message::<Copied>();
    app.add_systems(PreUpdate, report.in_set(Frame::Files));
}

/// Asks for something to be put on the clipboard.
#[derive(Message, Clone, Debug, PartialEq, Eq)]
pub enum Clip {
    Link(String),
    Figure(Pixels),
}

/// The clipboard's answer.
#[derive(Message, Clone, Debug)]
pub struct Copied {
    pub clip: Clip,
    pub is_done: bool,
}

fn report(mut answers: MessageReader<Copied>, mut overlays: ResMut<Overlays>) {
    for Copied { clip, is_done } in answers.read() {
        match clip {
            Clip::Link(link) => {
                if let Some(Overlay::Link(form)) = &mut overlays.dialog {
                    form.answer = Some((link.clone(), *is_done));
                }
            }
            Clip::Figure(_) if *is_done => {
                overlays.notices = vec![Bilingual::new(|l| t!(l, "figure-copied"))];
            }
            Clip::Figure(_) => overlays.show_error(Error::new(|l| t!(l, "figure-uncopied"))),
        }
    }
}
