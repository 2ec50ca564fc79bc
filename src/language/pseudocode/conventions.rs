//! The listings that follow a course's words and rules. Each is put together from its lines.

use super::{Line, Listing, Moment};
use crate::{
    language::{t, words::Words},
    search::{Action, Algorithm, DropRepeats, GoalTest, Settings, course::Course},
};

/// What a line does.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Job {
    Begin,
    Loop,
    Take,
    Skip,
    Test,
    AtLimit,
    DeadEnd,
    Expand,
    Drop,
    TestEarly,
    Add,
    Improve,
    Revisit,
    Prune,
    Fail,
}

pub fn listing(words: Words, settings: &Settings, moment: Moment) -> Listing {
    let jobs = jobs(words.course, settings);
    let mut lines = Vec::new();
    let mut numbers = 1..;
    for &job in &jobs {
        let indent = indent(words.course, job);
        lines.push(Line {
            number: if indent == 0 { numbers.next() } else { None },
            indent,
            text: text(words, settings, job),
        });
    }
    let place = |wanted: &Job| jobs.iter().position(|job| job == wanted);
    Listing {
        lines,
        active: jobs_doing(moment).iter().find_map(place),
    }
}

fn jobs(course: Course, settings: &Settings) -> Vec<Job> {
    let rule = settings.drop_repeats;
    let is_early = settings.goal_test == GoalTest::Early;
    let compares_paths = rule == DropRepeats::Generated && settings.algorithm.is_best_first();

    let all = [
        (Job::Begin, true),
        (Job::Loop, true),
        (Job::Take, true),
        (Job::Skip, rule == DropRepeats::Expanded),
        (Job::Test, !is_early),
        (Job::AtLimit, settings.max_depth.is_some()),
        (Job::DeadEnd, course == Course::Lab),
        (Job::Expand, true),
        (
            Job::Drop,
            matches!(
                rule,
                DropRepeats::Generated | DropRepeats::Path | DropRepeats::Dearer
            ),
        ),
        (Job::TestEarly, is_early),
        (Job::Improve, compares_paths),
        (Job::Revisit, compares_paths),
        (Job::Add, true),
        (Job::Prune, settings.width.is_some()),
        (Job::Fail, course != Course::Lab),
    ];
    let used = all.into_iter().filter(|&(_, is_used)| is_used);
    used.map(|(job, _)| job).collect()
}

/// The lab's steps are numbered and jump back. The other courses write a loop.
fn indent(course: Course, job: Job) -> usize {
    let in_loop = usize::from(course != Course::Lab);
    match job {
        Job::Begin | Job::Loop | Job::Fail => 0,
        Job::Skip | Job::Prune => 1,
        Job::Take | Job::Test | Job::AtLimit | Job::DeadEnd | Job::Expand => in_loop,
        Job::Drop | Job::TestEarly | Job::Add | Job::Improve | Job::Revisit => in_loop + 1,
    }
}

fn text(words: Words, settings: &Settings, job: Job) -> String {
    let l = words.l;
    let course = words.course_name();
    let algorithm: &str = settings.algorithm.into();
    match job {
        Job::Begin if words.has_reached() => t!(l, "line-begin-reached"),
        Job::Begin => t!(l, "line-begin", course),
        Job::Loop => t!(l, "line-loop", course),
        Job::Take => {
            let which = t!(l, "line-which", algorithm);
            t!(l, "line-take", course, which)
        }
        Job::Skip => t!(l, "line-skip", course),
        Job::Test => t!(l, "line-test", course),
        Job::AtLimit => t!(
            l,
            "line-at-limit",
            course,
            depth = settings.max_depth.unwrap_or_default()
        ),
        Job::Prune => t!(l, "line-prune", width = settings.width.unwrap_or_default()),
        Job::DeadEnd => t!(l, "line-dead-end"),
        Job::Expand if words.course == Course::Cs188 && words.has_closed() => {
            t!(l, "line-close-and-expand")
        }
        Job::Expand => t!(l, "line-expand", course),
        Job::Drop if settings.drop_repeats == DropRepeats::Path => t!(l, "line-drop-on-path"),
        Job::Drop
            if settings.drop_repeats == DropRepeats::Generated
                && !settings.algorithm.is_best_first() =>
        {
            t!(l, "line-drop-seen", course)
        }
        Job::Drop => t!(l, "line-drop-dearer", course),
        Job::TestEarly => t!(l, "line-test-early"),
        Job::Add if settings.algorithm == Algorithm::HillClimbing => {
            t!(l, "line-add-climbing", open = words.open())
        }
        Job::Add if words.has_reached() => t!(l, "line-add-reached"),
        Job::Add => t!(l, "line-add", open = words.open()),
        Job::Improve => t!(l, "line-improve", open = words.open()),
        Job::Revisit => {
            let revisit: &str = settings.revisit.into();
            t!(l, "line-revisit", revisit)
        }
        Job::Fail => t!(l, "line-fail"),
    }
}

/// The first of these that a listing has is the line being carried out.
fn jobs_doing(moment: Moment) -> &'static [Job] {
    let action = match moment {
        Moment::Doing(action) => action,
        Moment::DiscardingClosed => Action::Discard,
        Moment::TestingEarly => return &[Job::TestEarly],
        Moment::Failing => return &[Job::Fail, Job::Loop],
        Moment::Idle => return &[],
    };
    match action {
        Action::Start => &[Job::Begin],
        Action::Select => &[Job::Take],
        Action::Skip => &[Job::Skip],
        Action::AtLimit => &[Job::AtLimit],
        Action::Prune => &[Job::Prune],
        Action::Succeed => &[Job::Test, Job::TestEarly],
        Action::DeadEnd => &[Job::DeadEnd, Job::Expand],
        Action::Expand => &[Job::Expand],
        Action::Generate => &[Job::Add],
        Action::Discard => &[Job::Drop],
        Action::Improve => &[Job::Improve, Job::Add],
        Action::Ignore | Action::Reopen | Action::Correct | Action::Propagate => {
            &[Job::Revisit, Job::Add]
        }
        // Only other algorithms do these.
        Action::Round | Action::CutOff | Action::Meet => &[],
    }
}
