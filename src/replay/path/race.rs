//! Two searches side by side, one expansion each a step.

use super::{
    lane::Lane,
    legend::legend,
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
    picture::{
        Picture, Rect, Style,
        path::{Moment, Phase},
        race,
        tree::TreeView,
    },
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

    fn is_pending(&self) -> bool {
        self.0.iter().any(Replay::is_pending)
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
        let heading_style = Style {
            text: Style::CLASS_TEXT,
            ..sight.style
        };
        let mut pictures = race::lanes(room, &sight.style).map(Picture::new);
        let mut sights = [0, 1].map(|lane| sight_of_lane(sight, lane));
        // Before the first expansion a tree would be one dot, so the start is shown instead.
        let shows_trees = !T::is_map() && sight.style.shows_tree && sight.step > 0;
        if !T::is_map() {
            for own in &mut sights {
                own.style.shows_tree = shows_trees;
            }
        }
        let [first, second] = &mut self.0;
        let searches = [&first.search, &second.search];
        let moments = searches.map(|search| search.at(search.so_far().step_after(sight.step)));

        let mut subjects = Vec::new();
        for (lane, caches) in [&mut first.caches, &mut second.caches]
            .into_iter()
            .enumerate()
        {
            let name = searches[lane].method_name(sight.style.l);
            race::draw_heading(&mut pictures[lane], &heading_style, &name, &moments[lane]);
            subjects.push(Subject {
                sight: &sights[lane],
                moment: &moments[lane],
                findings: &searches[lane].findings,
                caches,
            });
        }

        let is_empty =
            |moment: &Moment<T>| moment.phase == Phase::Over && moment.trace.node_count() == 0;
        if !shows_trees || moments.iter().any(is_empty) {
            for (picture, subject) in pictures.iter_mut().zip(subjects) {
                T::draw(picture, subject);
            }
        } else {
            draw_trees(&mut pictures, &mut subjects);
        }
        pictures.into()
    }
}

fn sight_of_lane(sight: &Sight, lane: usize) -> Sight {
    let mut own = sight.clone();
    own.style.is_stacked = false;
    if own.gaze.chosen_lane != lane {
        own.gaze.chosen = None;
    }
    own
}

/// Draws both trees on one scale, so that their shapes can be compared.
fn draw_trees<T: PathProblem>(pictures: &mut [Picture; 2], subjects: &mut [Subject<T>]) {
    let mut rooms = [0, 1].map(|lane| {
        let Subject { sight, moment, .. } = subjects[lane];
        let room = pictures[lane].room;
        moment.draw_bound(&mut pictures[lane], &sight.style, room)
    });
    let height = rooms[0].height().min(rooms[1].height());
    rooms = rooms.map(|room| room.without_top(room.height() - height));

    let needs = [0, 1].map(|lane| subjects[lane].tree_needs(rooms[lane]));
    for (lane, (picture, subject)) in pictures.iter_mut().zip(subjects).enumerate() {
        let view = TreeView {
            rival: Some(needs[1 - lane]),
            ..subject.sight.tree_view()
        };
        subject.draw_tree(picture, rooms[lane], view);
        picture.legend = legend(&subject.sight.style, subject.moment);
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
