//! Moving through the steps of the document in view, and running its quiz.

use bevy::prelude::*;

use super::{
    document::{Document, EndTrial, Front, OpenDocuments},
    in_view::InView,
    lecture::{LectureCommand, LectureDocument},
    pages::Pages,
    playback::{Awaited, Playback, StepCommand, Way},
    preferences::Preferences,
    quiz::{Mode, Quiz, Stage, Verdict},
    schedule::{Activity, Frame, frame_seconds},
    watch::Watch,
};
use crate::{
    language::Language,
    lesson::Stride,
    replay::{END, Landmark, Question, Timeline},
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<StepCommand>();
    app.init_resource::<Pages>();
    app.add_systems(Update, step.in_set(Frame::Step));
}

/// Carries out this frame's commands, and then plays on.
#[expect(
    clippy::too_many_arguments,
    reason = "a system names all that it reads"
)]
fn step(
    mut commands: Commands,
    mut step_commands: MessageReader<StepCommand>,
    document: Single<(&Document, &mut InView, &mut Playback, &mut Quiz)>,
    preferences: Res<Preferences>,
    open: Res<OpenDocuments>,
    lecture: Option<Single<&LectureDocument>>,
    mut pages: ResMut<Pages>,
    time: Res<Time>,
) {
    let (document, mut in_view, playback, quiz) = document.into_inner();
    let mut stepper = Stepper {
        language: preferences.language(),
        document,
        watch: &mut in_view.watch,
        playback,
        quiz,
    };
    for command in step_commands.read() {
        let is_slide = open.front == Front::Slide;
        let turning = match *command {
            StepCommand::Click(way) => Some(way),
            StepCommand::Step(way) if is_slide => Some(way),
            _ => None,
        };
        if let Some(way) = turning
            && pages.turn(way)
        {
            commands.write_message(Activity::Busy);
            continue;
        }

        let leaving = match *command {
            StepCommand::Click(way) | StepCommand::Step(way) if is_slide => Some(way),
            StepCommand::Click(way) if open.front != Front::Tab && stepper.is_at_end(way) => {
                Some(way)
            }
            _ => None,
        };
        // A clicker has no key to put a trial back, and would skip the rest of the part.
        let is_trying =
            !is_slide && document.trial().is_some() && stepper.watch.replay().has_steps();
        if let Some(way) = leaving {
            if is_trying {
                commands.write_message(EndTrial::PutBack);
            } else if let Some(lecture) = &lecture
                && let Some(place) = lecture.part_beside(way)
            {
                let step = if way == Way::Back { END } else { 0 };
                commands.write_message(LectureCommand::Show(place, step));
            }
        } else if !is_slide {
            stepper.apply(command);
        }
        commands.write_message(Activity::Busy);
    }
    if let Some(awaited) = stepper.playback.awaited() {
        stepper.go_to_solution(awaited);
    }
    if let Mode::Practice(Stage::Seeking(from)) = stepper.quiz.mode {
        stepper.ask_next(from);
        commands.write_message(Activity::Busy);
    }
    if stepper.playback.is_playing() {
        stepper.play(frame_seconds(&time));
        commands.write_message(Activity::Busy);
    }
}

struct Stepper<'a> {
    language: Language,
    document: &'a Document,
    watch: &'a mut Watch,
    /// As `Mut`, so that only a real change wakes the autosave.
    playback: Mut<'a, Playback>,
    quiz: Mut<'a, Quiz>,
}

impl Stepper<'_> {
    fn apply(&mut self, command: &StepCommand) {
        let step = self.step();
        let speed = self.playback.speed();
        match *command {
            StepCommand::ToggleQuiz => self.toggle_quiz(),
            StepCommand::Practise => *self.quiz = Quiz::practice(),
            StepCommand::Pick(pick) => self.answer(|quiz, question| quiz.pick(question, pick)),
            StepCommand::TypeAnswer(ref typed) => self.quiz.typed.clone_from(typed),
            StepCommand::Submit(ref typed) => {
                self.answer(|quiz, question| quiz.submit(question, typed));
            }
            StepCommand::TakeBack => self.quiz.take_back(),
            StepCommand::Step(Way::Forward) | StepCommand::Click(Way::Forward)
                if self.quiz.is_practice() =>
            {
                self.go_on();
            }
            StepCommand::Click(Way::Back) if self.quiz.is_practice() => self.ask_again(),
            // In practice the steps would give the answers away.
            _ if self.quiz.is_practice() => {}
            StepCommand::Step(Way::Forward) => self.step_forward(),
            StepCommand::Step(Way::Back) => self.seek(step.saturating_sub(1)),
            StepCommand::Click(way) => self.click(way),
            StepCommand::Jump(way, landmark) => self.jump(step, way, landmark),
            StepCommand::JumpToNote(way) => {
                self.seek(self.document.note_beside(step, way).unwrap_or(step));
            }
            StepCommand::JumpToSolution => self.go_to_solution(Awaited::JumpFrom(step)),
            StepCommand::PlaySolution => self.go_to_solution(Awaited::Play),
            StepCommand::Seek(step) => self.seek(step),
            StepCommand::TogglePlay => self.playback.toggle(&self.watch.replay().timeline()),
            StepCommand::SetSpeed(speed) => self.playback.set_speed(speed),
            StepCommand::Faster => self.playback.set_speed(speed + 1),
            StepCommand::Slower => self.playback.set_speed(speed.saturating_sub(1)),
            StepCommand::StopSearch => self.watch.stop(),
        }
    }

    fn timeline(&self) -> Timeline {
        self.watch.replay().timeline()
    }

    fn step(&self) -> usize {
        self.playback.step(&self.timeline())
    }

    fn seek(&mut self, step: usize) {
        self.playback.seek(step);
        self.quiz.close_question();
    }

    /// What the quiz can ask at this step.
    fn question(&self) -> Option<Question> {
        if self.quiz.is_on() {
            self.watch.question(self.language, self.step())
        } else {
            None
        }
    }

    /// Plays on, and pauses at a note or at a question that has yet to be asked.
    fn play(&mut self, seconds: f32) {
        let timeline = self.timeline();
        let from = self.step();
        let next_note = self.document.note_beside(from, Way::Forward);
        let is_clicked = self.playback.stop_ahead().is_some();
        self.playback.advance(seconds, &timeline, next_note);

        let mut left_behind = from..self.step();
        // A clicker asks only at its stops.
        if !self.quiz.is_on() || is_clicked || left_behind.is_empty() {
            return;
        }
        let unasked =
            left_behind.find(|&step| !self.quiz.is_asking(step) && self.has_question(step));
        match unasked {
            Some(step) => self.ask(step),
            None => self.quiz.close_question(),
        }
    }

    fn has_question(&self, step: usize) -> bool {
        self.watch.question(self.language, step).is_some()
    }

    fn ask(&mut self, step: usize) {
        self.seek(step);
        self.quiz.asking_at = Some(step);
    }

    /// In a quiz, a step forward first asks, and a second one shows the answer.
    fn step_forward(&mut self) {
        let step = self.step();
        match self.question() {
            Some(question) if self.quiz.is_asking(step) => self.seek(question.answer_step),
            Some(_) => self.ask(step),
            None => self.seek((step + 1).min(self.timeline().last)),
        }
    }

    /// While a search runs, its end is not known, and a step beyond the record has yet to be shown.
    fn is_at_end(&self, way: Way) -> bool {
        let timeline = self.timeline();
        if !self.watch.replay().has_steps() {
            return true;
        }
        match way {
            Way::Back if self.quiz.is_practice() => self.question_before().is_none(),
            Way::Back => {
                self.step() == 0 && (self.playback.wanted() == 0 || !timeline.status.is_running)
            }
            Way::Forward => self.step() == timeline.last && !timeline.status.is_running,
        }
    }

    /// A click forward plays up to the next stop, and a second click goes straight there.
    fn click(&mut self, way: Way) {
        let stride = self.document.lesson().delivery.stride;
        if way == Way::Forward
            && let Some(stop) = self.playback.stop_ahead()
        {
            return self.seek(stop);
        }
        if stride == Stride::Step || (way == Way::Forward && self.question().is_some()) {
            return self.apply(&StepCommand::Step(way));
        }

        let from = self.step();
        let stop = self.stop_beside(from, way, stride);
        match way {
            Way::Forward => self.playback.play_stretch(from, stop),
            Way::Back => self.seek(stop),
        }
    }

    /// Whatever the stride, a clicker stops at each note and before a solution is played.
    fn stop_beside(&self, step: usize, way: Way, stride: Stride) -> usize {
        let timeline = self.timeline();
        let is_stop = |&step: &usize| {
            let is_of_stride = match stride {
                Stride::Step => true,
                Stride::Expansion => self.watch.replay().is_landmark(step, Landmark::Expansion),
                Stride::Events => self.watch.replay().is_landmark(step, Landmark::Notable),
                Stride::Notes => false,
            };
            is_of_stride || timeline.solution == Some(step + 1)
        };
        let note = self.document.note_beside(step, way);
        match way {
            Way::Forward => {
                let end = note.unwrap_or(END);
                (step + 1..end.min(timeline.last))
                    .find(is_stop)
                    .unwrap_or(end)
            }
            Way::Back => {
                let end = note.unwrap_or(0);
                (end..step).rfind(is_stop).unwrap_or(end)
            }
        }
    }

    /// Goes to the nearest step of this kind, or else to that end of the timeline.
    fn jump(&mut self, from: usize, way: Way, landmark: Landmark) {
        let last = self.timeline().last;
        let is_landmark = |&step: &usize| self.watch.replay().is_landmark(step, landmark);
        let target = match way {
            Way::Forward => (from + 1..last).find(is_landmark).unwrap_or(last),
            Way::Back => (0..from).rfind(is_landmark).unwrap_or(0),
        };
        self.seek(target);
    }

    fn go_to_solution(&mut self, awaited: Awaited) {
        let timeline = self.timeline();
        if !timeline.has_solution && timeline.status.is_running {
            return self.playback.await_solution(awaited);
        }
        match awaited {
            Awaited::JumpFrom(step) => self.jump(step, Way::Forward, Landmark::Solution),
            Awaited::Play => {
                self.seek(timeline.solution.unwrap_or(timeline.last));
                self.playback.play();
            }
        }
    }
}

/// The quiz, and practice.
impl Stepper<'_> {
    fn toggle_quiz(&mut self) {
        let mode = if self.quiz.is_on() {
            Mode::Off
        } else {
            Mode::Class
        };
        *self.quiz = Quiz::new(mode);
        if self.question().is_some() {
            self.quiz.asking_at = Some(self.step());
        }
    }

    fn answer(&mut self, judge: impl FnOnce(&mut Quiz, &Question) -> Option<Verdict>) {
        if self.quiz.is_asking(self.step())
            && let Some(question) = self.question()
            && let Some(verdict) = judge(&mut self.quiz, &question)
        {
            self.seek(question.answer_step);
            if self.quiz.is_practice() {
                self.quiz.mode = Mode::Practice(match verdict {
                    Verdict::Right => Stage::Seeking(question.answer_step),
                    _ => Stage::Explaining,
                });
            }
        }
    }

    /// Goes from a question to its answer, or from an explanation to the next question.
    fn go_on(&mut self) {
        if self.quiz.mode == Mode::Practice(Stage::Explaining) {
            self.quiz.mode = Mode::Practice(Stage::Seeking(self.step()));
        } else {
            self.answer(|quiz, question| Some(quiz.give_up(question)));
        }
    }

    fn question_before(&self) -> Option<usize> {
        (0..self.step()).rfind(|&step| self.has_question(step))
    }

    /// Goes back to the question before, which is not scored a second time.
    fn ask_again(&mut self) {
        if let Some(step) = self.question_before() {
            self.ask(step);
            self.quiz.mode = Mode::Practice(Stage::Asking);
        }
    }

    /// Asks the next question, or waits for the steps that the search has yet to deliver.
    fn ask_next(&mut self, from: usize) {
        let timeline = self.timeline();

        // A question may look two steps ahead.
        let known = if timeline.status.is_running {
            timeline.last.saturating_sub(1)
        } else {
            timeline.last
        };
        let stage = if let Some(step) = (from..known).find(|&step| self.has_question(step)) {
            self.ask(step);
            Stage::Asking
        } else if timeline.status.is_running {
            Stage::Seeking(from.max(known))
        } else {
            self.seek(END);
            Stage::Over
        };
        self.quiz.mode = Mode::Practice(stage);
    }
}
