//! What stands above and beneath the picture of a path search.

use crate::{
    app::{
        theme::Tone,
        widgets::{Count, ViewContext},
    },
    language::{t, words::Words},
    lesson::PathTask,
    picture::path::Moment,
};

pub fn counts<T: PathTask>(words: Words, moment: &Moment<T>) -> Vec<Count> {
    let l = words.l;
    let counts = moment.tally.counts;
    vec![
        Count::new(counts.expanded, t!(l, "expanded")),
        Count::new(counts.generated, t!(l, "generated")),
        Count::new(counts.open, t!(l, "in-open", course = words.course_name())),
    ]
}

pub fn legend<T: PathTask>(cx: &ViewContext, moment: &Moment<T>) -> Vec<(Tone, String)> {
    let ViewContext { l, theme, .. } = *cx;
    let first = if moment.is_solved() {
        (theme.solution, t!(l, "legend-solution"))
    } else {
        (theme.current, t!(l, "legend-current"))
    };
    if moment.method.settings.algorithm.deepens() {
        vec![
            first,
            (theme.open, t!(l, "stack")),
            (theme.conflict, t!(l, "legend-cut-off")),
            (theme.closed, t!(l, "expanded")),
        ]
    } else {
        let words = cx.style().words(moment.trace.settings());
        vec![
            first,
            (theme.open, words.open_title()),
            (theme.closed, words.closed_title()),
        ]
    }
}
