//! The whole state of the window, and the requests through which panels and keys change it.

use std::{ops::RangeInclusive, path::PathBuf};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::{
    Export, Frame, Launch,
    desk::{Desk, Way},
    files::{Dialog, Errand},
    playback::END,
    quiz::{Pick, Quiz},
    scene::Scene,
    theme::Theme,
    views::{self, Landmark, compare::Compare},
};
use crate::{
    language::{Language, Words, names::messages},
    lesson::{
        Lesson, Method, PathSetup, PuzzleTask, QueensSetup, Setup, TicTacToeSetup, TreeSetup,
    },
    problems::puzzle::Named,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, advance.in_set(Frame::Advance));
}

/// After a still spell, the first frame's time is the whole spell's.
pub fn frame_seconds(time: &Time) -> f32 {
    time.delta_secs().min(0.05)
}

fn advance(mut lab: ResMut<Lab>, time: Res<Time>) {
    lab.advance(frame_seconds(&time));
}

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, VariantArray,
)]
#[serde(rename_all = "lowercase")]
pub enum Tab {
    #[default]
    Puzzle,
    Maze,
    Graph,
    Queens,
    TicTacToe,
    Tree,
    /// It studies the Puzzle tab's lesson.
    Compare,
}

messages!(Tab {
    Puzzle => "tab-puzzle",
    Maze => "tab-maze",
    Graph => "tab-graph",
    Queens => "tab-queens",
    TicTacToe => "tab-tictactoe",
    Tree => "tab-tree",
    Compare => "tab-compare",
});

impl Tab {
    pub fn of(setup: &Setup) -> Self {
        match setup {
            Setup::Puzzle(_) => Self::Puzzle,
            Setup::Maze(_) => Self::Maze,
            Setup::Graph(_) => Self::Graph,
            Setup::Queens(_) => Self::Queens,
            Setup::TicTacToe(_) => Self::TicTacToe,
            Setup::Tree(_) => Self::Tree,
        }
    }

    fn desk(self) -> usize {
        if self == Self::Compare {
            Self::Puzzle as usize
        } else {
            self as usize
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    /// `None` follows the system.
    pub language: Option<Language>,
    pub dark: bool,
    pub reduced_motion: bool,
    pub zoom: f32,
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
    pub const ZOOMS: RangeInclusive<f32> = 0.6..=2.0;
}

/// The parts that a key switches on and off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shown {
    pub code: bool,
    pub lists: bool,
    pub tree: bool,
}

/// What lies over the window.
#[derive(Clone, Debug, PartialEq)]
pub enum Overlay {
    Keys,
    Note,
    Slides(RangeInclusive<usize>),
    /// Opening this would drop unsaved work.
    Replace(Box<Lesson>, Option<PathBuf>),
    /// So would closing, since the session cannot be kept.
    Quit,
    Refusal(Words),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    Step(Way),
    Jump(Way, Landmark),
    JumpToNote(Way),
    JumpToSolution,
    Seek(usize),
    TogglePlay,
    Stop,
    ToggleQuiz,
    Pick(Pick),
    Submit(String),
    /// Replace the puzzle's set-up, and show it.
    ShowPuzzle(PathSetup<PuzzleTask>),
    ShowTab(Tab),
    Open(Box<Lesson>, Option<PathBuf>),
    OpenFile(PathBuf),
    Save,
    Ask(Errand),
    Show(Overlay),
}

#[derive(Resource)]
pub struct Lab {
    pub tab: Tab,
    pub desks: [Desk; 6],
    pub compare: Compare,
    pub preferences: Preferences,
    pub is_presenting: bool,
    /// While working, and while presenting.
    shown: [Shown; 2],
    pub overlay: Option<Overlay>,
    /// Good news, which stays until the next step or tab.
    pub notice: Option<Words>,
    pub dialog: Option<Dialog>,
    pub export: Option<Export>,
    pub requests: Vec<Request>,
    pub scene: Scene,
    pub is_busy: bool,
    pub wants_to_quit: bool,
    system_language: Language,
}

impl Default for Lab {
    fn default() -> Self {
        let setups = [
            Setup::Puzzle(PathSetup::new(
                PuzzleTask::default(),
                Method::astar(Named::Misplaced),
            )),
            Setup::Maze(PathSetup::default()),
            Setup::Graph(PathSetup::default()),
            Setup::Queens(QueensSetup::default()),
            Setup::TicTacToe(TicTacToeSetup {
                play: true,
                ..TicTacToeSetup::default()
            }),
            Setup::Tree(TreeSetup::default()),
        ];
        Self {
            tab: Tab::Puzzle,
            desks: setups.map(|setup| Desk::new(setup.into(), None)),
            compare: Compare::default(),
            preferences: Preferences::default(),
            is_presenting: false,
            shown: [true, false].map(|panels| Shown {
                code: panels,
                lists: panels,
                tree: true,
            }),
            overlay: None,
            notice: None,
            dialog: None,
            export: None,
            requests: Vec::new(),
            scene: Scene::default(),
            is_busy: true,
            wants_to_quit: false,
            system_language: Language::of_system(),
        }
    }
}

impl Lab {
    /// The command line wins over the window as it was left.
    pub fn obey(&mut self, launch: Launch) {
        let preferences = &mut self.preferences;
        preferences.language = launch.language.or(preferences.language);
        preferences.dark = launch.dark.unwrap_or(preferences.dark);
        if let Some(lesson) = launch.lesson {
            self.set_aside(Tab::of(&lesson.setup));
            self.open(
                lesson,
                launch
                    .file
                    .map(|file| std::path::absolute(&file).unwrap_or(file)),
            );
        }
        if let Some(step) = launch.step {
            self.desk_mut().seek(step);
        }
        if launch.compare {
            self.tab = Tab::Compare;
        }
        self.is_presenting = launch.present;
        self.export = launch.export;
        self.compare.seed = launch.seed;
    }

    pub fn language(&self) -> Language {
        self.preferences.language.unwrap_or(self.system_language)
    }

    pub fn theme(&self) -> &'static Theme {
        if self.preferences.dark {
            &Theme::DARK
        } else {
            &Theme::LIGHT
        }
    }

    pub fn desk(&self) -> &Desk {
        &self.desks[self.tab.desk()]
    }

    pub fn desk_mut(&mut self) -> &mut Desk {
        &mut self.desks[self.tab.desk()]
    }

    /// What the panels borrow at once.
    pub fn parts(&mut self) -> (&mut Desk, &mut Compare, &mut Scene, &mut Vec<Request>) {
        (
            &mut self.desks[self.tab.desk()],
            &mut self.compare,
            &mut self.scene,
            &mut self.requests,
        )
    }

    pub fn shown(&mut self) -> &mut Shown {
        &mut self.shown[usize::from(self.is_presenting)]
    }

    pub fn open(&mut self, lesson: Lesson, file: Option<PathBuf>) {
        self.tab = Tab::of(&lesson.setup);
        *self.desk_mut() = Desk::new(lesson, file);
    }

    pub fn advance(&mut self, seconds: f32) {
        self.finish_dialog();
        // First, so that a request for a step is not undone by the change that came with it.
        self.desk_mut().poll();
        let has_requests = !self.requests.is_empty();
        for request in std::mem::take(&mut self.requests) {
            self.grant(request);
        }
        self.is_busy = self.desk_mut().poll() || self.dialog.is_some() || has_requests;
        if let (Tab::Compare, Setup::Puzzle(setup)) = (self.tab, self.desk().view.setup()) {
            self.is_busy |= self.compare.poll(setup);
        } else {
            self.desk_mut().play(seconds);
        }
    }

    /// How long a tween may take and still end before the next step.
    pub fn tween_seconds(&self) -> f32 {
        const USUAL: f32 = 0.38;
        let desk = self.desk();
        match () {
            () if self.preferences.reduced_motion => 0.0,
            () if desk.playback.is_playing => {
                USUAL.min(0.9 / desk.playback.steps_per_second(&desk.timeline()))
            }
            () => USUAL,
        }
    }

    fn grant(&mut self, request: Request) {
        let l = self.language();
        self.notice = None;
        let desk = self.desk_mut();
        let timeline = desk.timeline();
        let step = desk.step();
        let open_question = || desk.view.question(l, step).filter(|_| desk.is_asking());
        match request {
            Request::Step(way) => desk.take_step(way, |view, step| view.question(l, step)),
            Request::Jump(way, landmark) => desk.jump(way, landmark),
            Request::JumpToNote(way) => desk.seek(desk.note_beside(way).unwrap_or(step)),
            Request::JumpToSolution if !timeline.has_solution && timeline.status.is_running => {
                desk.seek(END)
            }
            Request::JumpToSolution => desk.jump(Way::Forward, Landmark::Solution),
            Request::Seek(step) => desk.seek(step),
            Request::TogglePlay => desk.playback.toggle(&timeline),
            Request::Stop => desk.view.stop(),
            Request::ToggleQuiz => {
                desk.quiz = desk.quiz.is_none().then(|| Quiz {
                    asking_at: desk.view.question(l, step).map(|_| step),
                    ..Quiz::default()
                });
            }
            Request::Pick(_) | Request::Submit(_) => {
                let Some(question) = open_question() else {
                    return;
                };
                let verdict = match request {
                    Request::Pick(pick) => question.judge_pick(pick),
                    Request::Submit(typed) => question.judge_typed(&typed),
                    _ => None,
                };
                if let Some(verdict) = verdict {
                    desk.answer(&question, verdict);
                }
            }
            Request::ShowPuzzle(setup) => {
                let Setup::Puzzle(studied) = desk.view.setup() else {
                    return;
                };
                desk.view = views::open(Setup::Puzzle(setup.clone()));
                self.tab = Tab::Puzzle;
                self.compare.detour = Some([setup, studied]);
            }
            Request::ShowTab(tab) => {
                desk.playback.is_playing = false;
                self.tab = tab;
                if let Some([opened, studied]) =
                    self.compare.detour.take_if(|_| tab == Tab::Compare)
                    && self.desk().view.setup() == Setup::Puzzle(opened)
                {
                    self.desk_mut().view = views::open(Setup::Puzzle(studied));
                }
            }
            Request::Open(lesson, file)
                if self.desks[Tab::of(&lesson.setup).desk()].has_unsaved_work() =>
            {
                self.tab = Tab::of(&lesson.setup);
                self.overlay = Some(Overlay::Replace(lesson, file));
            }
            Request::Open(lesson, file) => self.open(*lesson, file),
            Request::OpenFile(path) => self.open_file(&path),
            Request::Save => self.save(),
            Request::Ask(errand) => self.ask(errand),
            Request::Show(overlay) => self.overlay = Some(overlay),
        }
    }
}
