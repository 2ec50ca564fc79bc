//! The page itself.

use std::{cell::RefCell, io};

use bevy::app::PluginGroupBuilder;
use wasm_bindgen::prelude::*;

use super::host;
use crate::platform::{Page, PageEvent};

thread_local! {
    static WAKE: RefCell<Option<Box<dyn Fn()>>> = RefCell::default();
}

/// The scripts call it when they have an event.
#[wasm_bindgen]
pub fn wake() {
    WAKE.with_borrow(|wake| {
        if let Some(wake) = wake {
            wake();
        }
    });
}

/// A panic ends the module, and only the scripts can then say why.
pub(super) fn report_panics() {
    std::panic::set_hook(Box::new(|panic| host::fail(&panic.to_string())));
}

struct WebPage;

impl Page for WebPage {
    fn events(&self) -> Vec<PageEvent> {
        serde_json::from_str(&host::take_events()).unwrap_or_default()
    }

    fn on_event(&self, wake: Box<dyn Fn()>) {
        WAKE.set(Some(wake));
    }

    fn address(&self) -> String {
        host::address()
    }

    fn language(&self) -> String {
        host::language()
    }

    fn is_on_mac(&self) -> bool {
        host::is_on_mac()
    }

    fn describe(&self, title: &str, caption: &str, language_tag: &str) {
        host::describe(title, caption, language_tag);
    }

    fn alert(&self, text: &str) {
        host::alert(text);
    }

    fn place_text_cursor(&self, at: Option<[f32; 4]>) {
        match at {
            Some([left, top, width, height]) => host::place_text_cursor(left, top, width, height),
            None => host::hide_text_cursor(),
        }
    }

    fn show_link(&self, link: Option<(&str, [f32; 4])>) {
        match link {
            Some((link, [left, top, width, height])) => {
                host::show_link(link, left, top, width, height);
            }
            None => host::hide_link(),
        }
    }

    fn set_full_screen(&self, is_on: bool) {
        host::set_full_screen(is_on);
    }

    fn set_presenting(&self, is_on: bool) {
        host::set_presenting(is_on);
    }

    fn forget_link(&self) {
        host::forget_link();
    }

    fn save_with_lesson(&self, fragment: &str) {
        host::save_page(fragment);
    }
}

/// `None` in a worker.
pub fn page() -> Option<&'static dyn Page> {
    if host::is_page() {
        Some(&WebPage)
    } else {
        None
    }
}

/// Bevy's own handler would send a panic to the console alone.
pub fn prepare_plugins(plugins: PluginGroupBuilder) -> PluginGroupBuilder {
    report_panics();
    plugins.disable::<bevy::app::PanicHandlerPlugin>()
}

pub fn show_failure(message: &str) {
    host::fail(message);
}

/// A page comes back by reloading, which `web/graphics.js` sees to.
pub fn start_again(_: &[String], _: &str) -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}
