//! Nothing is called copied until the clipboard says so.

use super::harness::Window;
use crate::app::copying::{Clip, Copied};

/// Chooses an entry of the File menu, and returns what the clipboard is then asked to take.
fn copy(window: &mut Window, entry: &str) -> Clip {
    window.click("File");
    window.start_clicking(entry);
    let mut clip = None;
    window.run_until("the copy", |window| {
        clip = window.take_messages::<Clip>().pop();
        clip.is_some()
    });
    window.settle();
    clip.unwrap()
}

#[test]
fn a_copy_is_reported_as_the_clipboard_answers() {
    for (entry, is_done, words) in [
        ("Copy link…", true, "The link is on the clipboard"),
        ("Copy link…", false, "copy it by hand"),
        ("Copy figure", true, "The figure is on the clipboard"),
        ("Copy figure", false, "Save it as a file instead"),
    ] {
        let mut window = Window::new();
        let clip = copy(&mut window, entry);
        assert!(!window.shows("is on the clipboard"));
        if let Clip::Link(link) = &clip {
            window.assert_shows(link);
        }

        window.send(Copied { clip, is_done });
        window.assert_shows(words);
        assert_eq!(window.shows("is on the clipboard"), is_done);
    }
}
