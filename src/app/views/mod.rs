//! One view for each kind of problem. A view owns its set-up and its solver, and draws whatever step it is given.

pub mod compare;
mod games;
mod graph;
mod maze;
mod path;
mod puzzle;
mod queens;
mod tree;

use bevy_egui::egui::{Key, Modifiers, Ui};

use super::{
    lab::Request, panels::widgets::Count, playback::Timeline, quiz::Question, scene::Scene,
    theme::Theme,
};
use crate::{language::Language, lesson::Setup};

pub fn open(setup: Setup) -> Box<dyn View> {
    match setup {
        Setup::Puzzle(setup) => Box::new(path::PathView::<puzzle::PuzzlePicture>::new(setup)),
        Setup::Maze(setup) => Box::new(path::PathView::<maze::MazePicture>::new(setup)),
        Setup::Graph(setup) => Box::new(path::PathView::<graph::GraphPicture>::new(setup)),
        Setup::Queens(setup) => Box::new(queens::QueensView::new(setup)),
        Setup::TicTacToe(setup) => Box::new(games::TicTacToeView::new(setup)),
        Setup::Tree(setup) => Box::new(games::ExamView::new(setup)),
    }
}

/// What a view is given for one frame.
#[expect(
    clippy::struct_excessive_bools,
    reason = "separate facts about the frame, each read by name"
)]
pub struct Cx<'a> {
    pub l: Language,
    pub theme: &'static Theme,
    pub step: usize,
    pub is_presenting: bool,
    /// The class is being asked about the next step, so nothing may give it away.
    pub is_asking: bool,
    /// A question may follow, so what would answer it in advance stays hidden.
    pub has_quiz: bool,
    pub shows_tree: bool,
    pub presses: &'a [(Key, Modifiers)],
    pub scene: &'a mut Scene,
    pub requests: &'a mut Vec<Request>,
}

/// The kinds of step that one can jump to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Landmark {
    /// The last step of an expansion.
    Expansion,
    /// A cheaper path, a cut, a backtrack, a new bound, or a solution.
    Notable,
    Solution,
}

pub trait View: Send + Sync {
    fn setup(&self) -> Setup;

    /// Searches anew if the set-up has changed, and takes in results. Returns whether background work goes on.
    fn poll(&mut self) -> bool;

    fn stop(&mut self);

    fn timeline(&self) -> Timeline;

    fn is_landmark(&self, step: usize, landmark: Landmark) -> bool;

    /// What the class can be asked at `step` about what comes next.
    fn question(&self, l: Language, step: usize) -> Option<Question>;

    fn title(&self, l: Language) -> String;

    fn caption(&self, l: Language, step: usize) -> String;

    fn counts(&self, l: Language, step: usize) -> Vec<Count>;

    /// The left panel.
    fn controls(&mut self, ui: &mut Ui, cx: &mut Cx);

    /// The top of the right panel: the pseudocode, or the result.
    fn explanation(&self, ui: &mut Ui, cx: &Cx);

    /// The rest of the right panel.
    fn lists(&mut self, ui: &mut Ui, cx: &mut Cx);

    /// The middle of the window.
    fn stage(&mut self, ui: &mut Ui, cx: &mut Cx);

    /// What must stay in sight when the left panel is folded away. It is laid out from right to left.
    fn reminder(&self, _ui: &mut Ui, _cx: &Cx) {}

    /// Whether the title and the counts stand above the stage when not presenting, too.
    fn wants_header(&self) -> bool {
        true
    }

    fn has_inspector(&self) -> bool {
        true
    }

    fn has_steps(&self) -> bool {
        true
    }
}
