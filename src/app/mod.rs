//! The window. Each part below uses only those listed above it.

#![expect(
    clippy::needless_pass_by_value,
    reason = "Bevy hands a system its parameters by value"
)]

// The order of a frame, background jobs, and how things look.
mod schedule;

mod theme;

mod computed;

mod scene;

mod device;

mod preferences;

// Documents, and the messages that change things.
mod quiz;

mod pace;

mod playback;

mod pages;

mod document;

mod lecture;

mod requests;

mod overlay;

mod outbox;

// The document in view.
mod widgets;

mod watch;

mod views;

mod in_view;

mod stepping;

mod compare;

mod exercises;

mod write_up;

mod homework;

mod marks;

mod copying;

// Keeping work.
mod files;

mod session;

mod export;

// The whole.
mod panels;

mod plugins;

mod launch;

mod shell;

#[cfg(test)]
mod tests;

pub use launch::Launch;
pub use requests::Export;
pub use shell::{TestRig, run, run_in_page};
