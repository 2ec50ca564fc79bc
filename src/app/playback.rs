//! The one number that the picture depends on: the step.

use bevy::prelude::*;

use super::pace;
use crate::replay::{END, Landmark, Pick, Timeline};

/// Steps a second.
pub const SPEEDS: [f32; 11] = [
    0.5, 1.0, 2.0, 4.0, 8.0, 20.0, 60.0, 200.0, 1000.0, 5000.0, 50_000.0,
];
const USUAL_SPEED: usize = 2;
/// A solution is played for watching, however fast the search went by.
const SOLUTION_SECONDS: f32 = 8.0;
const SHORT_SOLUTION_SPEED: f32 = 4.0;

/// In seconds. The way is traced back from the goal before the first move is made.
const SOLUTION_PAUSE: f32 = 1.2;
const TWEEN_SECONDS: f32 = 0.38;
/// While playing, a tween takes at most this share of a step.
const TWEEN_SHARE: f32 = 0.9;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    Back,
    Forward,
}

/// Moves the step of the document in view, or answers its quiz.
#[derive(Message, Clone, Debug, PartialEq)]
pub enum StepCommand {
    Step(Way),
    /// A clicker's. It plays up to the next stop, or goes back to the last, and crosses from one
    /// part of a lecture into the next.
    Click(Way),
    Jump(Way, Landmark),
    JumpToNote(Way),
    JumpToSolution,
    /// Skips the search, and plays the moves that it found.
    PlaySolution,
    Seek(usize),
    TogglePlay,
    /// To this place in [`SPEEDS`].
    SetSpeed(usize),
    Faster,
    Slower,
    StopSearch,
    ToggleQuiz,
    /// Begins to work the search by hand, from its start.
    Practise,
    Pick(Pick),
    /// The answer as it is typed so far.
    TypeAnswer(String),
    Submit(String),
    /// Back to the number that was submitted last.
    TakeBack,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Awaited {
    JumpFrom(usize),
    Play,
}

#[derive(Component, Clone, Debug, PartialEq)]
pub struct Playback {
    /// It may lie beyond what is recorded yet.
    wanted: usize,
    /// What is wanted of a solution, while the search has yet to find one.
    awaited: Option<Awaited>,
    is_playing: bool,
    /// A place in [`SPEEDS`].
    speed: usize,
    /// The part of a step that has been played.
    fraction: f32,
    /// The stretch that a click of the clicker is playing, from a step to a stop.
    stretch: Option<[usize; 2]>,
}

impl Default for Playback {
    fn default() -> Self {
        Self::at(0, USUAL_SPEED)
    }
}

impl Playback {
    pub fn at(step: usize, speed: usize) -> Self {
        Self {
            wanted: step,
            awaited: None,
            is_playing: false,
            speed: speed.min(SPEEDS.len() - 1),
            fraction: 0.0,
            stretch: None,
        }
    }

    /// Makes a playback that plays from the first step.
    pub fn playing() -> Self {
        Self {
            is_playing: true,
            ..Self::default()
        }
    }

    /// Carries out the commands that need nothing but a timeline, and ignores the others.
    pub fn obey(&mut self, command: &StepCommand, timeline: &Timeline) {
        let step = self.step(timeline);
        match *command {
            StepCommand::Step(Way::Forward) => self.seek((step + 1).min(timeline.last)),
            StepCommand::Step(Way::Back) => self.seek(step.saturating_sub(1)),
            StepCommand::Seek(step) => self.seek(step),
            StepCommand::TogglePlay => self.toggle(timeline),
            _ => {}
        }
    }

    pub fn step(&self, timeline: &Timeline) -> usize {
        self.wanted.min(timeline.last)
    }

    pub fn wanted(&self) -> usize {
        self.wanted
    }

    pub fn speed(&self) -> usize {
        self.speed
    }

    pub fn is_playing(&self) -> bool {
        self.is_playing
    }

    pub fn seek(&mut self, step: usize) {
        *self = Self::at(step, self.speed);
    }

    /// Follows the search's last step until there is a solution to jump to.
    pub fn await_solution(&mut self, awaited: Awaited) {
        self.seek(END);
        self.awaited = Some(awaited);
    }

    pub fn awaited(&self) -> Option<Awaited> {
        self.awaited
    }

    /// The present step is shown for as long as any other.
    pub fn play(&mut self) {
        self.is_playing = true;
    }

    pub fn pause(&mut self) {
        self.is_playing = false;
        self.stretch = None;
    }

    /// Plays from one step up to a stop. The first step comes at once.
    pub fn play_stretch(&mut self, from: usize, stop: usize) {
        self.seek(from);
        self.stretch = Some([from, stop]);
        self.is_playing = true;
        self.fraction = 1.0;
    }

    /// The stop that a click is playing towards.
    pub fn stop_ahead(&self) -> Option<usize> {
        self.stretch.map(|[_, stop]| stop)
    }

    pub fn toggle(&mut self, timeline: &Timeline) {
        let was_playing = self.is_playing;
        let is_over = self.wanted >= timeline.last && !timeline.status.is_running;
        self.seek(if is_over && !was_playing {
            0
        } else {
            self.step(timeline)
        });
        self.is_playing = !was_playing;
        // The first step comes at once.
        self.fraction = 1.0;
    }

    pub fn set_speed(&mut self, speed: usize) {
        self.speed = speed.min(SPEEDS.len() - 1);
    }

    fn steps_per_second(&self, timeline: &Timeline) -> f32 {
        let chosen = SPEEDS[self.speed];
        match timeline.solution {
            Some(from) if self.wanted == from => chosen.min(1.0 / SOLUTION_PAUSE),
            Some(from) if self.wanted > from => {
                let moves = timeline.last - from;
                if self.stretch.is_some() {
                    pace::through_solution(chosen, moves)
                } else {
                    chosen.min((moves as f32 / SOLUTION_SECONDS).max(SHORT_SOLUTION_SPEED))
                }
            }
            _ => match self.stretch {
                Some([from, stop]) => {
                    let stop = stop.min(timeline.solution.unwrap_or(timeline.last));
                    pace::through_search(chosen, [from, stop], self.wanted)
                }
                None => chosen,
            },
        }
    }

    /// How long a tween may take and still end before the next step.
    pub fn tween_seconds(&self, timeline: &Timeline) -> f32 {
        if self.is_playing {
            TWEEN_SECONDS.min(TWEEN_SHARE / self.steps_per_second(timeline))
        } else {
            TWEEN_SECONDS
        }
    }

    /// Plays on, and pauses at `pause` or at the end.
    pub fn advance(&mut self, seconds: f32, timeline: &Timeline, pause: Option<usize>) {
        let pause = pause.into_iter().chain(self.stop_ahead()).min();
        let mut limit = timeline.last.min(pause.unwrap_or(END));
        // A fast search must not run on into its solution at the same speed.
        if let Some(solution) = timeline.solution
            && solution > self.wanted
        {
            limit = limit.min(solution);
        }
        self.fraction += seconds * self.steps_per_second(timeline);
        self.wanted = self
            .wanted
            .saturating_add(self.fraction as usize)
            .min(limit);
        self.fraction = self.fraction.fract();

        let has_more = self.wanted < timeline.last || timeline.status.is_running;
        if !has_more || Some(self.wanted) == pause {
            self.pause();
        }
    }
}
