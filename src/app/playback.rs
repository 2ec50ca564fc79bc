//! The one number that the picture depends on: the step.

use super::solver::Status;

/// A step that stands for the last, however far the search has yet to go.
pub const END: usize = usize::MAX;

/// Steps a second.
const SPEEDS: [f32; 11] = [
    0.5, 1.0, 2.0, 4.0, 8.0, 20.0, 60.0, 200.0, 1000.0, 5000.0, 50_000.0,
];
const USUAL_SPEED: usize = 2;
/// A solution is played for watching, however fast the search went by.
const SOLUTION_SECONDS: f32 = 8.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Timeline {
    /// The last step there is so far.
    pub last: usize,
    /// The step from which the solution is shown.
    pub solution: Option<usize>,
    /// Whether there is a solution to jump to, with or without steps of its own.
    pub has_solution: bool,
    pub status: Status,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Playback {
    /// It may lie beyond what is recorded yet.
    wanted: usize,
    pub is_playing: bool,
    pub speed: usize,
    /// The part of a step that has been played.
    fraction: f32,
}

impl Default for Playback {
    fn default() -> Self {
        Self {
            wanted: 0,
            is_playing: false,
            speed: USUAL_SPEED,
            fraction: 0.0,
        }
    }
}

impl Playback {
    pub const SPEEDS: [f32; 11] = SPEEDS;

    pub fn step(&self, timeline: &Timeline) -> usize {
        self.wanted.min(timeline.last)
    }

    pub fn wanted(&self) -> usize {
        self.wanted
    }

    pub fn seek(&mut self, step: usize) {
        self.wanted = step;
        self.is_playing = false;
    }

    pub fn toggle(&mut self, timeline: &Timeline) {
        self.is_playing = !self.is_playing;
        let is_over = self.wanted >= timeline.last && !timeline.status.is_running;
        self.wanted = if is_over && self.is_playing {
            0
        } else {
            self.step(timeline)
        };
        // The first step comes at once.
        self.fraction = 1.0;
    }

    pub fn change_speed(&mut self, by: isize) {
        self.speed = self.speed.saturating_add_signed(by).min(SPEEDS.len() - 1);
    }

    pub fn steps_per_second(&self, timeline: &Timeline) -> f32 {
        match timeline.solution {
            Some(from) if self.wanted >= from => {
                SPEEDS[self.speed].min(((timeline.last - from) as f32 / SOLUTION_SECONDS).max(4.0))
            }
            _ => SPEEDS[self.speed],
        }
    }

    /// Plays on, and pauses at `pause` or at the end.
    pub fn advance(&mut self, seconds: f32, timeline: &Timeline, pause: Option<usize>) {
        if !self.is_playing {
            return;
        }
        self.fraction += seconds * self.steps_per_second(timeline);
        let slow_down = timeline.solution.filter(|&from| from > self.wanted);
        let limit = [pause, slow_down]
            .into_iter()
            .flatten()
            .fold(timeline.last, usize::min);
        self.wanted = self
            .wanted
            .saturating_add(self.fraction as usize)
            .min(limit);
        self.fraction = self.fraction.fract();
        self.is_playing = Some(self.wanted) != pause
            && (self.wanted < timeline.last || timeline.status.is_running);
    }
}
