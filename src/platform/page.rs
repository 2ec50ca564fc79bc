//! The web page round the program, where there is one.

use std::{env, path::PathBuf};

use serde::Deserialize;

use super::storage;
use crate::{
    language::{Error, error_of},
    lesson::link::PAGE_NAME,
};

/// What a page hears that Bevy does not. `web/input.js` and `web/files.js` send these.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum PageEvent {
    /// Down and up again. A browser does not report every release.
    Key {
        /// What it types, or its name.
        name: String,
        /// Where it is on the keyboard.
        code: String,
        shift: bool,
        command: bool,
    },
    Text(String),
    Pasted(String),
    /// What an input method has so far.
    Composing(String),
    Composed(String),
    /// Whether a file is being dragged over the page.
    Dragging(bool),
    /// It was picked or dropped, and can now be read.
    File(PathBuf),
    /// A link's fragment.
    Link(String),
    LeftFullScreen,
    /// The page is about to reload, to get its graphics back.
    GraphicsLost,
    /// It has done so, and was presenting before.
    PresentAgain,
    /// How [`Page::save_with_lesson`] has ended.
    PageSaved {
        file: PathBuf,
        failure: Option<String>,
    },
}

pub trait Page: Sync {
    /// Those since the last call.
    fn events(&self) -> Vec<PageEvent>;

    /// `wake` is called whenever there is an event.
    fn on_event(&self, wake: Box<dyn Fn()>);

    /// Returns the page's address without its fragment.
    fn address(&self) -> String;

    /// The browser's first language, as a tag such as `zh-CN`.
    fn language(&self) -> String;

    fn is_on_mac(&self) -> bool;

    /// Describes what is in view, for screen readers and the browser's tab.
    fn describe(&self, title: &str, caption: &str, language_tag: &str);

    /// An error or a notice, for screen readers. It is empty while there is none.
    fn alert(&self, text: &str);

    /// Says where an input method should open. `None` while no field has the cursor.
    ///
    /// The browser offers its own menu for pasting within this rectangle. Its left, top, width and
    /// height are in CSS pixels.
    fn place_text_cursor(&self, at: Option<[f32; 4]>);

    /// Lays a field of the browser's own over a link, so that it can be selected and copied as any
    /// text is. Its left, top, width and height are in CSS pixels.
    fn show_link(&self, link: Option<(&str, [f32; 4])>);

    fn set_full_screen(&self, is_on: bool);

    /// The page remembers this over a loss of its graphics.
    fn set_presenting(&self, is_on: bool);

    /// Takes the lesson out of the address.
    fn forget_link(&self);

    /// Downloads the single page with this link's fragment inside. A hosted site first fetches it.
    fn save_with_lesson(&self, fragment: &str);
}

/// The web page that a release has beside the program.
pub fn page_source() -> Result<String, Error> {
    let program = env::current_exe().unwrap_or_else(|_| PathBuf::new());
    let path = program.with_file_name(PAGE_NAME);
    if !path.exists() {
        let file = path.display().to_string();
        return Err(error_of!("page-missing", file = file.as_str()));
    }
    Ok(String::from_utf8_lossy(&storage::read_bytes(&path)?).into())
}
