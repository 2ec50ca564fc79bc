//! What stands above and beneath the picture of a path search.

use crate::{
    app::{
        theme::Tone,
        widgets::{Count, ViewContext},
    },
    language::{Language, t},
    lesson::PathTask,
    picture::path::Moment,
};

pub fn counts<T: PathTask>(l: Language, moment: &Moment<T>) -> Vec<Count> {
    let counts = moment.tally.counts;
    vec![
        Count::new(counts.expanded, t!(l, "expanded")),
        Count::new(counts.generated, t!(l, "generated")),
        Count::new(counts.open, t!(l, "in-open")),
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
        vec![
            first,
            (theme.open, "OPEN".into()),
            (theme.closed, "CLOSED".into()),
        ]
    }
}
