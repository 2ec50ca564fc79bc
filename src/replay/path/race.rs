//! Two searches side by side, one expansion each a step.

use super::{
    lane::Lane,
    lists,
    problem::{PathProblem, Subject},
    search::PathSearch,
};
use crate::{
    language::{
        Language,
        numbers::{count, number},
        t,
    },
    picture::{Picture, Rect, Style, race},
    replay::{Count, END, Landmark, List, Replay, Search, Sight, Status, Timeline},
    search::course::Course,
    setup::{Method, PathSetup},
};

/// The replay of a path problem's set-up: its one search, or a race.
pub fn open<T: PathProblem>(setup: &PathSetup<T>, course: Option<Course>) -> Box<dyn Replay>
where
    PathSearch<T>: Search,
{
    let lane =
        |method: &Method<T::Heuristic>| Lane::new(setup.task.clone(), method.clone(), course);
    match &setup.rival {
        Some(rival) => Box::new(Race([&setup.method, rival].map(lane))),
        None => Box::new(lane(&setup.method)),
    }
}

struct Race<T: PathProblem>([Lane<T>; 2]);

impl<T: PathProblem> Race<T> {
    fn sides(&self) -> [&PathSearch<T>; 2] {
        self.0.each_ref().map(|lane| &lane.search)
    }
}

impl<T: PathProblem> Replay for Race<T>
where
    PathSearch<T>: Search,
{
    fn searches(&mut self) -> Vec<&mut dyn Search> {
        let [first, second] = &mut self.0;
        vec![&mut first.search, &mut second.search]
    }

    fn timeline(&self) -> Timeline {
        let [first, second] = self.sides().map(|side| side.record.status);
        let status = Status {
            is_running: first.is_running || second.is_running,
            steps: first.steps.max(second.steps),
            preparing: first.preparing.or(second.preparing),
        };
        let [first, second] = self.sides().map(|side| side.so_far().expansions());
        // One step more shows the results.
        let last = first.max(second) + usize::from(!status.is_running);
        Timeline {
            last,
            solution: None,
            has_solution: !status.is_running,
            status,
        }
    }

    fn is_landmark(&self, step: usize, landmark: Landmark) -> bool {
        let ends = self.sides().map(|side| side.so_far().expansions() + 1);
        match landmark {
            Landmark::Expansion => true,
            Landmark::Notable | Landmark::Solution => ends.contains(&step),
        }
    }

    fn title(&self, l: Language) -> String {
        t!(l, "race")
    }

    fn caption(&self, l: Language, step: usize) -> String {
        let timeline = self.timeline();
        if step < timeline.last || timeline.status.is_running {
            return t!(l, "race-step", expansions = count(step));
        }
        l.paragraph(&self.sides().map(|side| result(l, side)))
    }

    /// Each lane's picture has its own counts.
    fn counts(&self, _: Language, _: usize) -> Vec<Count> {
        Vec::new()
    }

    /// Both OPEN lists, the left lane's above the right's.
    fn lists<'a>(&'a self, sight: &'a Sight) -> Vec<List<'a>> {
        let list = |side: &'a PathSearch<T>| List {
            share: 0.5,
            owner: Some(side.method_name(sight.style.l)),
            ..lists::open_list(sight, side.at(side.so_far().step_after(sight.step)))
        };
        self.sides().map(list).into()
    }

    fn draw(&mut self, sight: &Sight, room: Rect) -> Vec<Picture> {
        let rooms = race::lanes(room, &sight.style);
        let heading_style = Style {
            text: Style::CLASS_TEXT,
            ..sight.style
        };
        let pictures = race::draw_alike(rooms, |place, picture| {
            let Lane { search, caches } = &mut self.0[place];
            let mut own = sight.clone();
            own.style.is_stacked = false;

            if own.gaze.chosen_lane != place {
                own.gaze.chosen = None;
            }
            let moment = search.at(search.so_far().step_after(sight.step));
            race::draw_heading(
                picture,
                &heading_style,
                &search.method_name(sight.style.l),
                &moment,
            );
            T::draw(
                picture,
                Subject {
                    sight: &own,
                    moment: &moment,
                    findings: &search.findings,
                    caches,
                },
            );
        });
        pictures.into()
    }
}

fn result<T: PathProblem>(l: Language, side: &PathSearch<T>) -> String {
    let name = side.method_name(l);
    let expanded = count(side.at(END).tally.counts.expanded);
    let Some(path) = side.so_far().path() else {
        return t!(l, "race-unsolved", name = name, expanded = expanded);
    };
    let cost = number(path.cost);
    match side.better_cost() {
        Some(best) => t!(
            l,
            "race-dearer",
            name = name,
            expanded = expanded,
            cost = cost,
            best = best
        ),
        None => t!(
            l,
            "race-solved",
            name = name,
            expanded = expanded,
            cost = cost
        ),
    }
}
