//! What both reports have: the head of the page, and the student's own sections, and Searchlab's evidence.

use maud::{DOCTYPE, Markup, PreEscaped, html};

use crate::{
    language::{Language, Localize, t},
    lesson::{Lab, Section, WriteUp},
};

const STYLE_SHEET: &str = include_str!("../../../assets/report.css");
/// For a section that is to be written by hand.
const EMPTY_LINES: usize = 6;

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
        p.method.credit { (t!(l, "report-credit")) }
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

/// A section of the student's own, under its guiding question. If it is empty, it has lines to write on.
pub fn own(l: Language, write_up: &WriteUp, lab: Lab, section: Section) -> Markup {
    let text = write_up.section(lab, section);
    html! {
        h2 { (section.text(l)) }
        p.guide { (section.question(l, lab)) }
        @if text.trim().is_empty() {
            div.ruled { @for _ in 0..EMPTY_LINES { p {} } }
        }
        @for paragraph in text.lines().filter(|line| !line.trim().is_empty()) {
            p.typed { (paragraph) }
        }
    }
}

/// A section that Searchlab has made, marked as such.
pub fn evidence(l: Language, heading: &str, body: &Markup) -> Markup {
    html! {
        h2 { (heading) span.source { (t!(l, "report-source")) } }
        div.evidence { (body) }
    }
}
