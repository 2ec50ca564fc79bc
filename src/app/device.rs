//! What the program runs on, and where its lessons are shown.

use std::path::Path;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::platform;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Device::this());
    app.init_resource::<Places>();
}

#[derive(Resource, Clone, Debug, Default, PartialEq, Eq)]
pub struct Device {
    /// In a browser, the page's own address.
    pub page_address: Option<String>,
    pub is_mac: bool,
}

impl Device {
    fn this() -> Self {
        match platform::page() {
            Some(page) => Self {
                page_address: Some(page.address()),
                is_mac: page.is_on_mac(),
            },
            None => Self {
                page_address: None,
                is_mac: platform::IS_MAC_PROGRAM,
            },
        }
    }

    pub fn is_browser(&self) -> bool {
        self.page_address.is_some()
    }

    /// The name of the key that commands are given with.
    pub fn command_key(&self) -> &'static str {
        if self.is_mac { "Cmd" } else { "Ctrl" }
    }

    /// Spells a shortcut for a menu. In a browser there is none, since it keeps these keys for
    /// itself.
    pub fn shortcut(&self, key: &str) -> String {
        if self.is_browser() {
            String::new()
        } else {
            format!("{} {key}", self.command_key())
        }
    }
}

/// These are kept in the session.
#[derive(Resource, Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Places {
    /// Where the web page is hosted, for links.
    pub page_address: String,
    /// The name of the screen to present on.
    pub screen: Option<String>,
    /// The files that were last opened or saved, from the latest.
    pub recent: Vec<String>,
}

impl Places {
    pub fn add_recent(&mut self, path: &Path) {
        const MOST_RECENT: usize = 8;
        let path = std::path::absolute(path).unwrap_or(path.into());
        // The session could not hold a name that is not Unicode.
        if let Some(path) = path.to_str() {
            self.recent.retain(|earlier| earlier != path);
            self.recent.insert(0, path.into());
            self.recent.truncate(MOST_RECENT);
        }
    }
}

/// One of the screens that are plugged in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Screen {
    pub name: String,
    pub pixels: [u32; 2],
}
