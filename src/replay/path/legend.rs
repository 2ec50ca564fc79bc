//! What the colours of a path search mean.

use crate::{
    language::t,
    picture::{
        Style, maze,
        path::Moment,
        theme::{Theme, Tone},
    },
    setup::PathTask,
};

pub fn legend<T: PathTask>(style: &Style, moment: &Moment<T>) -> Vec<(Tone, String)> {
    let Style { l, theme, .. } = *style;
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
        let words = style.words(moment.trace.settings());
        let mut legend = vec![
            first,
            (theme.open, words.open_title()),
            (theme.closed, words.closed_title()),
        ];
        if moment.trace.settings().width.is_some() {
            legend.push((theme.conflict, t!(l, "legend-out-of-beam")));
        }
        legend
    }
}

/// Makes the swatches look like cells that are too small for an outline.
pub fn fill_frontier(legend: &mut [(Tone, String)], theme: &Theme) {
    for (tone, _) in legend {
        if *tone == theme.open || *tone == theme.conflict {
            tone.soft = maze::frontier_fill(*tone);
        }
    }
}
