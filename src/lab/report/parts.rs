//! Boards, tables, charts and lists as HTML.

use glam::DVec2;
use maud::{Markup, PreEscaped, html};

use crate::{
    lab::results::{Chart, Series, Table},
    language::Language,
    picture::{Style, theme::Theme},
    problems::puzzle::{Board, Heuristic},
    replay::paper,
    setup::Method,
};

/// `moved` is the cell to highlight.
pub fn board(board: Board, moved: Option<usize>, caption: &str) -> Markup {
    let style = format!("grid-template-columns: repeat({}, 1fr)", board.side());
    html! {
        figure {
            div.board style=(style) {
                @for (cell, tile) in board.tiles().enumerate() {
                    span.blank[tile == 0].moved[moved == Some(cell)] {
                        @if tile != 0 { (tile) }
                    }
                }
            }
            figcaption { (caption) }
        }
    }
}

pub fn table(table: &Table, stands_out: impl Fn(&Method<Heuristic>) -> bool) -> Markup {
    let rows = table.shown_rows();
    let methods = table.rows.iter().map(|(_, (_, method))| method);
    let is_name = |column: usize| column < table.name_columns;
    // A name that is the same all the way down is left out, as the text above the table says it.
    let mut columns = Vec::new();
    for column in 0..table.headers.len() {
        let varies = rows.iter().any(|row| row[column] != rows[0][column]);
        if varies || !is_name(column) {
            columns.push(column);
        }
    }
    html! {
        div.table {
            table {
                thead {
                    tr {
                        @for &column in &columns {
                            th.name[is_name(column)] { (table.headers[column]) }
                        }
                    }
                }
                tbody {
                    @for (row, method) in rows.iter().zip(methods) {
                        tr.own[stands_out(method)] {
                            @for &column in &columns {
                                td.name[is_name(column)] { span { (row[column]) } }
                            }
                        }
                    }
                }
            }
        }
    }
}

pub fn charts(l: Language, charts: &[Chart]) -> Markup {
    const SIZE: DVec2 = DVec2::new(380.0, 280.0);
    let style = Style::for_class(l, &Theme::ON_WHITE);
    let room = paper::room_of(SIZE);
    html! {
        div.charts {
            @for chart in charts {
                figure {
                    figcaption { (chart.title) }
                    (PreEscaped(paper::to_svg(chart.draw(&style, room))))
                    div.legend {
                        @for series in &chart.series {
                            (legend_entry(series))
                        }
                    }
                }
            }
        }
    }
}

fn legend_entry(series: &Series) -> Markup {
    let (colour, sign) = series.stroke.colour_and_sign(&Theme::ON_WHITE);
    let [red, green, blue, _] = colour.to_array();
    let style = format!("color: rgb({red}, {green}, {blue})");
    html! {
        span {
            b style=(style) { (sign) }
            " "
            (series.name)
        }
    }
}

/// A message of several lines, as a list.
pub fn bullets(message: &str) -> Markup {
    html! {
        ul {
            @for line in message.lines() {
                li { (line) }
            }
        }
    }
}

pub fn totals(totals: &[(String, String)]) -> Markup {
    html! {
        dl.totals {
            @for (name, value) in totals {
                div {
                    dt { (name) }
                    dd { (value) }
                }
            }
        }
    }
}

/// Depth-first search can return a hundred thousand.
const MOST_BOARDS: usize = 120;

/// Each board with the tile that has just moved marked, and the caption for its place.
pub fn path(boards: &[Board], caption: impl Fn(usize) -> String) -> Markup {
    // That tile stands where the blank was.
    let moved = |place: usize| Some(boards[place.checked_sub(1)?].blank());
    html! {
        div.boards {
            @for (place, &state) in boards.iter().enumerate().take(MOST_BOARDS) {
                (board(state, moved(place), &caption(place)))
            }
            @if boards.len() > MOST_BOARDS { "…" }
        }
    }
}
