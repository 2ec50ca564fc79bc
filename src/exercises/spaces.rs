//! A problem that is given by rules, as a question. It has no variants.

use super::{
    Recipe, Scale,
    exercise::{Candidate, Exercise, check_algorithm},
    rules::{self, Statement},
};
use crate::{
    language::{Error, Language, error_of, t},
    picture::Picture,
    problems::text::before_comment,
    replay::paper,
    search::course::Course,
    setup::{PathSetup, RulesTask, Seeded},
};

/// In points. The figure has the places as well as the state graph.
const WORKED_HEIGHT: f64 = 460.0;

impl Exercise for PathSetup<RulesTask> {
    fn check(&self) -> Result<(), Error> {
        check_algorithm(self)
    }

    fn has_variants(&self) -> bool {
        false
    }

    fn scale(&self) -> Option<Scale> {
        None
    }

    fn draw(&self, _: &Recipe, _: &mut Seeded) -> Result<Option<Candidate>, Error> {
        Err(error_of!("sheet-kind"))
    }

    fn statement(&self, l: Language, course: Option<Course>) -> Result<Option<Statement>, Error> {
        rules::of_path(l, self, course, |_| {
            let lines = self
                .task
                .rules
                .text()
                .lines()
                .map(|line| before_comment(line).trim());
            let stated = lines.filter(|line| !line.is_empty() && !line.starts_with("place"));
            let mut rules = vec![t!(l, "rule-rules")];
            rules.extend(stated.map(String::from));
            rules.push(t!(l, "rule-rules-order"));
            rules
        })
    }

    fn question(&self, l: Language) -> Picture {
        paper::start_of_rules(l, &self.task)
    }

    fn worked(&self, l: Language) -> Result<Picture, Error> {
        paper::worked(l, &self.clone().into(), WORKED_HEIGHT)
    }
}
