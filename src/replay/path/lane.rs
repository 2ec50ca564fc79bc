//! The replay of one path search, by itself or as a side of a race.

use super::{
    commentary::commentary,
    lists,
    problem::{Caches, PathProblem, Subject},
    questions,
    search::PathSearch,
};
use crate::{
    language::{Error, Language, t},
    picture::{
        Picture, Rect, Target,
        path::{Levels, Moment, PathTree, rooms_with_tree},
        tree::{Plan, TreeView, draw_whole},
    },
    replay::{
        Commentary, Count, Landmark, List, Pick, Question, Replay, Search, Sight, Timeline,
        begins_row,
    },
    search::{Action, course::Course, trace::Recording},
    setup::Method,
};

/// OPEN's share of the lists' height. CLOSED gets the rest.
const OPEN_SHARE: f32 = 0.58;

pub struct Lane<T: PathProblem> {
    pub(super) search: PathSearch<T>,
    pub(super) caches: Caches<T>,
}

impl<T: PathProblem> Lane<T> {
    pub fn new(task: T, method: Method<T::Heuristic>, course: Option<Course>) -> Self {
        let caches = Caches {
            own: T::Cache::default(),
            plan: Plan::default(),
            levels: Levels::default(),
        };
        Self {
            search: PathSearch::new(task, method, course),
            caches,
        }
    }

    fn pointed(&self, sight: &Sight) -> Option<T::State> {
        self.search.state_at(sight.gaze.pointed?)
    }
}

impl<T: PathProblem> Replay for Lane<T>
where
    PathSearch<T>: Search,
{
    fn searches(&mut self) -> Vec<&mut dyn Search> {
        vec![&mut self.search]
    }

    fn timeline(&self) -> Timeline {
        let run = self.search.so_far();
        Timeline {
            last: run.last_step(),
            solution: run.path().map(|_| run.trace.steps()),
            has_solution: run.path().is_some(),
            status: self.search.record.status,
        }
    }

    fn is_pending(&self) -> bool {
        self.search.task.is_pending()
    }

    fn is_landmark(&self, step: usize, landmark: Landmark) -> bool {
        let trace = self.search.trace();
        match landmark {
            Landmark::Expansion => trace
                .step(step + 1)
                .is_none_or(|next| begins_row(next.action)),
            Landmark::Notable => trace.step(step).is_some_and(|now| is_notable(now.action)),
            Landmark::Solution => step == trace.steps(),
        }
    }

    fn title(&self, l: Language) -> String {
        self.search.task.title(l, self.search.method_name(l))
    }

    fn caption(&self, l: Language, step: usize) -> String {
        self.search.caption(l, step)
    }

    fn counts(&self, l: Language, step: usize) -> Vec<Count> {
        let counts = self.search.at(step).tally.counts;
        let course = self.search.words(l).course_name();
        vec![
            Count::new(counts.expanded, t!(l, "expanded")),
            Count::new(counts.generated, t!(l, "generated")),
            Count::new(counts.open, t!(l, "in-open", course = course)),
        ]
    }

    fn commentary(&self, sight: &Sight) -> Option<Commentary> {
        Some(commentary(&self.search, sight))
    }

    fn lists<'a>(&'a self, sight: &'a Sight) -> Vec<List<'a>> {
        let moment = || Moment {
            pointed: self.pointed(sight),
            ..self.search.at(sight.step)
        };
        vec![
            List {
                share: OPEN_SHARE,
                ..lists::open_list(sight, moment())
            },
            List {
                share: 1.0 - OPEN_SHARE,
                ..lists::closed_list(sight, moment())
            },
        ]
    }

    fn draw(&mut self, sight: &Sight, room: Rect) -> Vec<Picture> {
        let style = &sight.style;
        let mut moment = Moment::in_quiz(&self.search.so_far(), sight.step, style.quizzing);
        moment.pointed = self.pointed(sight);
        let mut subject = Subject {
            sight,
            moment: &moment,
            findings: &self.search.findings,
            caches: &mut self.caches,
        };
        let mut pictures = vec![Picture::new(room)];
        if T::is_map()
            && let Some(rooms) = rooms_with_tree(style, moment.trace.settings(), room)
        {
            pictures = rooms.map(Picture::new).into();
            let view = TreeView {
                zoom: sight.gaze.zoom_beside,
                ..TreeView::default()
            };
            subject.draw_tree(&mut pictures[1], rooms[1], view);
        }
        T::draw(&mut pictures[0], subject);
        pictures
    }

    fn draw_whole_tree(&mut self, sight: &Sight) -> Result<Picture, Error> {
        let style = &sight.style;
        let moment = Moment::in_quiz(&self.search.so_far(), sight.step, style.quizzing);
        if !moment.has_one_tree() {
            return Err(Error::new(|l| t!(l, "whole-no-tree")));
        }
        draw_whole(
            style,
            &PathTree::new(&moment, style, &mut self.caches.levels, None),
        )
    }

    fn question(&self, l: Language, step: usize) -> Option<Question> {
        questions::question(self.search.words(l), &self.search, step)
    }

    fn pick(&self, step: usize, target: Target) -> Option<Pick> {
        questions::pick(&self.search, step, target)
    }

    fn step_of(&self, target: Target) -> Option<usize> {
        let trace = self.search.trace();
        match target {
            Target::Move(moves) => Some(trace.steps() + moves),
            Target::StateOf(node) => trace.first_selection(node),
            _ => None,
        }
    }
}

fn is_notable(action: Action) -> bool {
    match action {
        Action::Improve
        | Action::Reopen
        | Action::Correct
        | Action::Propagate
        | Action::Ignore
        | Action::Meet
        | Action::Round
        | Action::Skip
        | Action::AtLimit
        | Action::Prune
        | Action::Succeed => true,
        Action::Start
        | Action::Select
        | Action::Expand
        | Action::DeadEnd
        | Action::Generate
        | Action::CutOff
        | Action::Discard => false,
    }
}
