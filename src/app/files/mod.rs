//! Opening and saving from the window, and the questions that keep either from losing work.

mod handling;
mod reading;

pub(super) use handling::plugin;
