//! How the window looks: what the user prefers, and whether they are presenting.

use std::sync::LazyLock;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{schedule::Frame, theme::Theme};
use crate::{language::Language, platform};

const SMALLEST_ZOOM: f32 = 0.6;
const LARGEST_ZOOM: f32 = 2.0;
const ZOOM_STEP: f32 = 0.1;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Preferences>();
    app.init_resource::<Presentation>();
    app.add_message::<ChangeLook>();
    app.add_systems(PreUpdate, change_look.in_set(Frame::Prepare));
}

/// These are kept in the session.
#[derive(Resource, Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    /// `None` follows the system.
    pub language: Option<Language>,
    pub dark: bool,
    pub reduced_motion: bool,
    zoom: f32,
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            language: None,
            dark: false,
            reduced_motion: false,
            zoom: 1.0,
        }
    }
}

impl Preferences {
    pub fn language(self) -> Language {
        static OF_SYSTEM: LazyLock<Language> = LazyLock::new(|| match platform::page() {
            Some(page) if page.language().starts_with("zh") => Language::Chinese,
            Some(_) => Language::English,
            None => Language::of_system(),
        });
        self.language.unwrap_or_else(|| *OF_SYSTEM)
    }

    pub fn theme(self) -> &'static Theme {
        if self.dark {
            &Theme::DARK
        } else {
            &Theme::LIGHT
        }
    }

    /// A session can hold any number, so it is checked here.
    pub fn zoom(self) -> f32 {
        if (SMALLEST_ZOOM..=LARGEST_ZOOM).contains(&self.zoom) {
            self.zoom
        } else {
            1.0
        }
    }

    fn zoom_by(&mut self, change: f32) {
        self.zoom = (self.zoom() + change).clamp(SMALLEST_ZOOM, LARGEST_ZOOM);
    }
}

/// The parts that a key switches on and off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shown {
    pub code: bool,
    pub lists: bool,
    pub tree: bool,
}

impl Shown {
    pub const NO_PANELS: Self = Self {
        code: false,
        lists: false,
        tree: true,
    };
}

#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Presentation {
    pub is_on: bool,
    while_working: Shown,
    while_presenting: Shown,
}

impl Default for Presentation {
    fn default() -> Self {
        Self {
            is_on: false,
            while_working: Shown {
                code: true,
                lists: true,
                tree: true,
            },
            while_presenting: Shown::NO_PANELS,
        }
    }
}

impl Presentation {
    pub fn shown(self) -> Shown {
        if self.is_on {
            self.while_presenting
        } else {
            self.while_working
        }
    }

    fn shown_mut(&mut self) -> &mut Shown {
        if self.is_on {
            &mut self.while_presenting
        } else {
            &mut self.while_working
        }
    }
}

#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChangeLook {
    Language(Language),
    ToggleDark,
    ToggleReducedMotion,
    ZoomIn,
    ZoomOut,
    ResetZoom,
    TogglePresenting,
    StopPresenting,
    ToggleCode,
    ToggleLists,
    ToggleTree,
}

fn change_look(
    mut changes: MessageReader<ChangeLook>,
    mut preferences: ResMut<Preferences>,
    mut presentation: ResMut<Presentation>,
) {
    for &change in changes.read() {
        let shown = presentation.shown();
        match change {
            ChangeLook::Language(language) => preferences.language = Some(language),
            ChangeLook::ToggleDark => preferences.dark = !preferences.dark,
            ChangeLook::ToggleReducedMotion => {
                preferences.reduced_motion = !preferences.reduced_motion;
            }
            ChangeLook::ZoomIn => preferences.zoom_by(ZOOM_STEP),
            ChangeLook::ZoomOut => preferences.zoom_by(-ZOOM_STEP),
            ChangeLook::ResetZoom => preferences.zoom = 1.0,
            ChangeLook::TogglePresenting => presentation.is_on = !presentation.is_on,
            ChangeLook::StopPresenting => presentation.is_on = false,
            ChangeLook::ToggleCode => presentation.shown_mut().code = !shown.code,
            ChangeLook::ToggleLists => presentation.shown_mut().lists = !shown.lists,
            ChangeLook::ToggleTree => presentation.shown_mut().tree = !shown.tree,
        }
    }
}
