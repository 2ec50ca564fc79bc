//! What both reports have: the head of the page, and the student's own analysis.

use maud::{DOCTYPE, Markup, PreEscaped, html};

use crate::{
    language::{Language, t},
    lesson::WriteUp,
};

const STYLE_SHEET: &str = include_str!("../../../assets/report.css");
/// For an analysis that is to be written by hand.
const EMPTY_LINES: usize = 7;

pub fn page(l: Language, title: &str, write_up: &WriteUp, body: &Markup) -> String {
    let blanks = [
        (t!(l, "blank-name"), &write_up.name),
        (t!(l, "blank-student"), &write_up.number),
        (t!(l, "blank-class"), &write_up.class),
        (t!(l, "blank-date"), &write_up.date),
    ];
    let body = html! {
        h1 { (title) }
        dl.author {
            @for (name, value) in blanks {
                div {
                    dt { (name) }
                    dd { (value) }
                }
            }
        }
        (body)
    };
    document(l, title, STYLE_SHEET, &body)
}

/// Makes a whole HTML page that needs no other file. Exercise sheets use it too.
pub fn document(l: Language, title: &str, style_sheet: &str, body: &Markup) -> String {
    let page = html! {
        (DOCTYPE)
        html lang=(l.tag()) {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (title) }
                style { (PreEscaped(style_sheet)) }
            }
            body { (body) }
        }
    };
    page.into_string()
}

pub fn own_analysis(l: Language, text: &str) -> Markup {
    html! {
        h2 { (t!(l, "report-analysis")) }
        @if text.trim().is_empty() {
            div.ruled {
                @for _ in 0..EMPTY_LINES { p {} }
            }
        }
        @for paragraph in text.lines().filter(|line| !line.trim().is_empty()) {
            p.typed { (paragraph) }
        }
    }
}
