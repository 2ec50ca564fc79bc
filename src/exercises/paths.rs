//! What the exercises on a search for a path have in common.

use super::{
    ask::{Ask, Asking},
    by_hand::{by_hand, too_long},
    paper::{Figures, Paper},
    statement::{Needs, Statement},
};
use crate::{
    language::{Error, Localize, error_of, t},
    picture::Picture,
    replay::paper,
    setup::{PathSetup, PathTask, Setup},
};

pub fn check_algorithm<T: PathTask>(setup: &PathSetup<T>) -> Result<(), Error> {
    let algorithm = setup.method.settings.algorithm;
    if !algorithm.has_conventions() {
        return Err(Error::new(|l| {
            t!(l, "sheet-algorithm", algorithm = algorithm.text(l))
        }));
    }
    setup.task.check(&setup.method)
}

/// The parts of a question that differ with the kind of problem.
pub trait PathExercise {
    /// The problem's own rules, as far as the answer depends on them.
    fn rules(&self, asking: Asking, needs: Needs) -> Vec<String>;

    /// The figure above the key's table.
    fn worked(&self, asking: Asking) -> Result<Picture, Error>;
}

/// Asks for the search to be worked by hand, as a tree or in a table.
pub fn search_paper<T: PathTask>(
    setup: &PathSetup<T>,
    asking: Asking,
    question: Picture,
) -> Result<Paper, Error>
where
    PathSetup<T>: PathExercise + Into<Setup>,
{
    // A problem that is too large to print is refused before it is searched.
    if question.is_incomplete {
        return Err(error_of!("sheet-too-large"));
    }
    let Some(searched) = by_hand(&setup.task, &setup.method, asking.ask)? else {
        return Err(too_long(asking.ask));
    };
    let statement =
        Statement::of_path(asking, setup, &searched, |needs| setup.rules(asking, needs));
    let any = setup.clone().into();
    let worked = match asking.ask {
        Ask::Table => setup.worked(asking)?,
        Ask::Tree | Ask::Graph => paper::whole_tree(asking.l, &any)?,
    };
    Paper::searched(&any, asking, statement, Figures { question, worked }, None)
}
