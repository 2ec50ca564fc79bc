//! The order of a frame, and how a system asks for another one.

use bevy::prelude::*;

/// After a still spell, the first frame's time is the whole spell's.
const LONGEST_FRAME_SECONDS: f32 = 0.05;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Activity>();
    // Before Bevy's state transitions, so that a new tab is in view in the same frame.
    app.configure_sets(
        PreUpdate,
        (
            Frame::Prepare,
            Frame::Edit,
            Frame::Try,
            Frame::EditLecture,
            Frame::Files,
            Frame::Switch,
            Frame::ShowPart,
        )
            .chain(),
    );
    app.configure_sets(
        Update,
        (
            Frame::Search,
            Frame::Step,
            Frame::Compose,
            Frame::Tween,
            Frame::Draw,
            Frame::Save,
        )
            .chain(),
    );
}

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Frame {
    /// Changes preferences, and does whatever must come before an edit.
    Prepare,
    /// Changes the documents, as the last frame's messages ask.
    Edit,
    /// Begins and ends trials.
    Try,
    /// Changes the lecture.
    EditLecture,
    /// Opens and saves files.
    Files,
    /// Replaces documents, and changes the tab.
    Switch,
    /// Replaces the lecture, and changes its part.
    ShowPart,
    /// Starts the work that the document in view needs, and takes in its output.
    Search,
    /// Moves the step.
    Step,
    /// Runs the panels, which turn all input into messages and list the scene's marks.
    Compose,
    /// Moves the scene's entities towards those marks.
    Tween,
    Draw,
    /// Saves pictures and the session.
    Save,
}

/// The window draws only while something changes. A system that has more to do says so each frame.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Activity {
    /// The picture is not final yet.
    Busy,
    /// The picture is still, but something needs looking at again soon.
    Waiting,
}

pub fn frame_seconds(time: &Time) -> f32 {
    time.delta_secs().min(LONGEST_FRAME_SECONDS)
}
