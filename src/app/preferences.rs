//! How the window looks: what the user prefers, and whether they are presenting.

use std::{collections::BTreeSet, sync::LazyLock};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{schedule::Frame, theme::Theme};
use crate::{language::Language, lesson::Panel, platform, search::course::Course, setup::Setup};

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
    /// For the lessons that fix none.
    pub course: Option<Course>,
    pub dark: bool,
    pub reduced_motion: bool,
    zoom: f32,
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            language: None,
            course: None,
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
    pub const ALL: Self = Self {
        code: true,
        lists: true,
        tree: true,
    };
    pub const NO_PANELS: Self = Self {
        code: false,
        lists: false,
        tree: true,
    };
}

#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq)]
#[expect(
    clippy::struct_excessive_bools,
    reason = "separate switches, each read by name"
)]
pub struct Presentation {
    pub is_on: bool,
    pub is_blank: bool,
    /// The set-up is folded away while presenting, unless it is asked for.
    pub has_controls: bool,
    /// A maze or a graph is whole without its search tree, so that has a switch of its own.
    has_map_tree: bool,
    pub lists_paths: bool,
    while_working: Shown,
    while_presenting: Shown,
}

impl Default for Presentation {
    fn default() -> Self {
        Self {
            is_on: false,
            is_blank: false,
            has_controls: false,
            has_map_tree: false,
            lists_paths: false,
            while_working: Shown::ALL,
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

    pub fn shows_tree(self, setup: &Setup) -> bool {
        if setup.is_map() {
            self.has_map_tree
        } else {
            self.shown().tree
        }
    }

    /// Shows the panels that a lesson asks for. At the desk the pseudocode and the lists stay as
    /// they are.
    pub fn show_panels(&mut self, panels: Option<&BTreeSet<Panel>>) {
        let has = |panel| panels.is_some_and(|panels| panels.contains(&panel));
        self.while_presenting = Shown {
            code: has(Panel::Code),
            lists: has(Panel::Lists) || has(Panel::Paths),
            tree: has(Panel::Tree) || panels.is_none(),
        };
        self.has_map_tree = has(Panel::Tree);
        self.lists_paths = has(Panel::Paths);
        self.has_controls = false;
    }

    fn set_on(&mut self, is_on: bool) {
        self.is_on = is_on;
        self.is_blank = false;
        self.has_controls = false;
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
    ToggleMapTree,
    TogglePaths,
    ToggleControls,
    ToggleBlank,
}

fn change_look(
    mut changes: MessageReader<ChangeLook>,
    mut preferences: ResMut<Preferences>,
    mut presentation: ResMut<Presentation>,
) {
    for &change in changes.read() {
        let before = *presentation;
        let shown = before.shown();
        match change {
            ChangeLook::Language(language) => preferences.language = Some(language),

            ChangeLook::ToggleDark => preferences.dark = !preferences.dark,
            ChangeLook::ToggleReducedMotion => {
                preferences.reduced_motion = !preferences.reduced_motion;
            }
            ChangeLook::ZoomIn => preferences.zoom_by(ZOOM_STEP),
            ChangeLook::ZoomOut => preferences.zoom_by(-ZOOM_STEP),
            ChangeLook::ResetZoom => preferences.zoom = 1.0,
            ChangeLook::TogglePresenting => presentation.set_on(!before.is_on),
            ChangeLook::StopPresenting => presentation.set_on(false),
            ChangeLook::ToggleCode => presentation.shown_mut().code = !shown.code,
            ChangeLook::ToggleLists => presentation.shown_mut().lists = !shown.lists,
            ChangeLook::ToggleTree => presentation.shown_mut().tree = !shown.tree,
            ChangeLook::ToggleMapTree => presentation.has_map_tree = !before.has_map_tree,
            ChangeLook::TogglePaths => presentation.lists_paths = !before.lists_paths,
            ChangeLook::ToggleControls => presentation.has_controls = !before.has_controls,
            ChangeLook::ToggleBlank => presentation.is_blank = before.is_on && !before.is_blank,
        }
    }
}
