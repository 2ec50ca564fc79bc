//! The replay of the document in view, the jobs that fill it, and how it is being looked at.

use super::{
    playback::StepCommand,
    widgets::{Lens, PictureArea, ViewContext},
};
use crate::{
    language::Language,
    picture::Target,
    platform::Job,
    replay::{self, Gaze, News, Question, Replay, Search, Sight},
    search::course::Course,
    setup::Setup,
    work::Work,
};

pub struct Watch {
    setup: Setup,
    course: Option<Course>,
    recorded: Box<dyn Replay>,
    /// The last replay that had a picture. It is drawn while the new one has none.
    earlier: Option<Box<dyn Replay>>,
    /// One for each search. They start at the first poll, so a search that nobody looks at costs nothing.
    jobs: Vec<Job>,
    /// A board that is played on by hand. It is shown in place of the search.
    pub stand_in: Option<Box<dyn Replay>>,
    pub gaze: Gaze,
    pub lens: Lens,
    /// The lens on the search tree that stands beside a map.
    pub lens_beside: Lens,
    /// The step that was last drawn. Another one puts away what was chosen or slid by hand.
    step: usize,
    /// What the pointer is on in this frame. The next frame lights it.
    pub pointing: Option<Target>,
}

impl Watch {
    pub fn new(setup: &Setup, course: Option<Course>) -> Self {
        Self {
            setup: setup.clone(),
            course,
            recorded: replay::open(setup, course),
            earlier: None,
            jobs: Vec::new(),
            stand_in: None,
            gaze: Gaze::default(),
            lens: Lens::default(),
            lens_beside: Lens::default(),
            step: 0,
            pointing: None,
        }
    }

    /// Starts over, unless this is the search that it has already. A map keeps its zoom.
    pub fn follow(&mut self, setup: &Setup, course: Option<Course>) {
        self.gaze.pointed = self.pointing.take();
        if self.setup == *setup && self.course == course {
            return;
        }
        let mut new = Self::new(setup, course);
        new.gaze.shows_bars = self.gaze.shows_bars;
        if setup.is_map() {
            new.lens = self.lens;
            new.gaze.editing = self.gaze.editing;
        }
        let old = std::mem::replace(self, new);
        if self.recorded.is_pending() {
            self.earlier = if old.recorded.is_pending() {
                old.earlier
            } else {
                Some(old.recorded)
            };
        }
    }

    /// Takes in the news of its searches. Returns whether any goes on.
    pub fn poll(&mut self) -> bool {
        let searches = self.recorded.searches();
        if self.jobs.is_empty() {
            let work = searches.iter().map(|search| Work::Search(search.setup()));
            self.jobs = work.map(Job::start).collect();
        }
        for (job, search) in self.jobs.iter_mut().zip(searches) {
            job.poll(|news| search.take_in(news));
            search.take_in(News::Preparing(job.fraction()));
            if !job.is_running() {
                search.take_in(News::Ended(job.failure().cloned().map_or(Ok(()), Err)));
            }
        }
        self.jobs.iter().any(Job::is_running)
    }

    /// What has been recorded stays.
    pub fn stop(&mut self) {
        self.jobs.iter_mut().for_each(Job::stop);
    }

    pub fn has_failed(&self, lane: usize) -> bool {
        self.jobs
            .get(lane)
            .is_some_and(|job| job.failure().is_some())
    }

    /// Returns its searches, whether or not a board stands in for them.
    pub fn searches(&mut self) -> Vec<&mut dyn Search> {
        self.recorded.searches()
    }

    pub fn replay(&self) -> &dyn Replay {
        self.stand_in.as_deref().unwrap_or(&*self.recorded)
    }

    pub fn replay_mut(&mut self) -> &mut dyn Replay {
        self.stand_in.as_deref_mut().unwrap_or(&mut *self.recorded)
    }

    /// The gallery shows no search, so nothing can be asked about it.
    pub fn question(&self, l: Language, step: usize) -> Option<Question> {
        if self.gaze.gallery.is_some() {
            None
        } else {
            self.replay().question(l, step)
        }
    }

    pub fn sight(&self, cx: &ViewContext) -> Sight {
        Sight {
            step: cx.step,
            style: cx.style(),
            gaze: Gaze {
                zoom: self.lens.zoom,
                zoom_beside: self.lens_beside.zoom,
                ..self.gaze.clone()
            },
            lists_paths: cx.lists_paths,
            is_practice: cx.is_practising,
        }
    }

    pub fn draw(&mut self, area: &mut PictureArea, cx: &ViewContext) {
        if self.step != cx.step {
            self.step = cx.step;
            self.gaze.chosen = None;
            self.gaze.slid = None;
        }
        let sight = self.sight(cx);
        if !self.recorded.is_pending() {
            self.earlier = None;
        }
        area.pictures = match &mut self.earlier {
            Some(earlier) => earlier.draw(&Sight::at(0, sight.style), area.room),
            None => self.replay_mut().draw(&sight, area.room),
        };
        self.lens.aim(area);
        // The tree beside a map has a lens of its own, so that the map's tools never work on it.
        let is_on_tree =
            sight.style.shows_map_tree && self.lens.place == 1 && area.pictures.len() > 1;
        self.lens_beside.projection = if is_on_tree {
            self.lens.projection.take()
        } else {
            None
        };
    }

    /// A click answers the question that is being asked, or else leads to a step.
    pub fn follow_click(&self, target: Target, cx: &mut ViewContext) {
        if cx.is_asking
            && let Some(pick) = self.replay().pick(cx.step, target)
        {
            cx.outbox.send(StepCommand::Pick(pick));
        } else if let Some(step) = self.replay().step_of(target) {
            cx.outbox.send(StepCommand::Seek(step));
        }
    }

    pub fn follow_pointer(&self, area: &PictureArea, cx: &mut ViewContext) {
        area.point_at(|target| self.replay().step_of(target).is_some());
        if let Some(target) = area.clicked() {
            self.follow_click(target, cx);
        }
    }
}
