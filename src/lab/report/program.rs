//! The check of the student's own program.

use maud::{Markup, html};

use super::parts::path;
use crate::{
    lab::check::Review,
    language::{Language, t},
};

pub fn section(l: Language, review: &Review) -> Markup {
    let class = if review.verdict.is_good() {
        "badge sound"
    } else {
        "badge unsound"
    };
    let caption = |place: usize| {
        let number = review.number_of(place);
        if review.ends_wrongly() && place + 1 == review.path.len() {
            format!("{number} ✗")
        } else {
            number.to_string()
        }
    };
    html! {
        @if let Some([start, goal]) = review.ends {
            p { (t!(l, "report-program-ends", start = start.rows("/"), goal = goal.rows("/"))) }
        }
        p.method { (review.how_read(l)) }
        p class=(class) { (review.headline(l)) }
        (path(&review.path, caption))
        @for remark in &review.remarks {
            p { (remark.get(l)) }
        }
    }
}
