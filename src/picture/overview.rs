//! A whole search at a glance: a bar for each f, or for each depth.

use glam::dvec2;

use super::{
    canvas::Picture, mark::Mark, rect::Rect, style::Style, text::LINE_HEIGHT, theme::Tone,
};
use crate::language::{
    numbers::{count, number},
    words::Words,
};

/// In text sizes.
const ROW_HEIGHT: f64 = 1.45;
const MOST_ROWS: usize = 7;
const GAP: f64 = 8.0;
const SHORTEST_BAR: f64 = 3.0;
const BAR_CORNER: f64 = 3.0;
const BAR_OUTLINE: f64 = 1.2;

/// The nodes whose f or depth lies between two values.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Level {
    pub low: f64,
    /// The same as `low` if all of them have that value.
    pub high: f64,
    pub closed: u64,
    pub open: u64,
    pub is_current: bool,
}

pub struct Overview {
    pub title: String,
    /// What stands before each level's value, as `f = `.
    pub name: String,
    /// For CLOSED and OPEN, if a level's nodes are told apart as those.
    pub lists: Option<Words>,
    /// From the lowest.
    pub levels: Vec<Level>,
}

impl Overview {
    pub fn draw(&self, picture: &mut Picture, style: &Style, room: Rect) {
        let theme = style.theme;
        let row_height = ROW_HEIGHT * style.text;
        let (heading, mut rest) = room.split_top(row_height);
        let levels = self.merged((rest.height() / row_height + 1e-6) as usize);
        if levels.is_empty() {
            return;
        }
        let title = Mark::bold(&self.title, style.text, theme.muted);
        picture.place(
            title
                .starting_at(dvec2(room.min.x, heading.centre().y))
                .key("overview"),
        );

        let names: Vec<Mark> = levels.iter().map(|level| self.name(style, level)).collect();
        let figures: Vec<Mark> = levels
            .iter()
            .map(|level| self.figures(style, level))
            .collect();
        let widest = |marks: &[Mark]| marks.iter().map(|mark| mark.size().x).fold(0.0, f64::max);
        let name_width = widest(&names) + GAP;
        let longest_bar = (room.width() - name_width - widest(&figures) - 2.0 * GAP).max(0.0);
        let most = levels
            .iter()
            .map(|level| level.closed + level.open)
            .max()
            .unwrap_or(1);

        for (index, ((level, name), figures)) in levels.iter().zip(names).zip(figures).enumerate() {
            let (row, below) = rest.split_top(row_height);
            rest = below;
            let middle = row.centre().y;
            picture.place(
                name.starting_at(dvec2(row.min.x, middle))
                    .key(("level", index)),
            );
            let mut x = row.min.x + name_width;
            for (part, nodes, tone) in
                [(0, level.closed, theme.closed), (1, level.open, theme.open)]
            {
                if nodes > 0 {
                    let length = (longest_bar * nodes as f64 / most as f64).max(SHORTEST_BAR);
                    let size = dvec2(length, style.text * LINE_HEIGHT - SHORTEST_BAR);
                    let bar = Rect::centred(dvec2(x + length / 2.0, middle), size);
                    picture.place(bar_mark(bar, tone).key(("bar", index, part)));
                    x = bar.max.x + 1e-6;
                }
            }
            picture.place(
                figures
                    .starting_at(dvec2(x + GAP / 2.0, middle))
                    .key(("nodes", index)),
            );
        }
    }

    /// Neighbouring levels are joined until there are no more than `most`.
    fn merged(&self, most: usize) -> Vec<Level> {
        let most = most.min(MOST_ROWS);
        if most == 0 || self.levels.is_empty() {
            return Vec::new();
        }
        let groups = self.levels.chunks(self.levels.len().div_ceil(most));
        let join = |group: &[Level]| Level {
            low: group[0].low,
            high: group[group.len() - 1].high,
            closed: group.iter().map(|level| level.closed).sum(),
            open: group.iter().map(|level| level.open).sum(),
            is_current: group.iter().any(|level| level.is_current),
        };
        groups.map(join).collect()
    }

    fn name(&self, style: &Style, level: &Level) -> Mark {
        let low = number(level.low);
        let high = number(level.high);
        let values = if low == high {
            low
        } else {
            format!("{low}–{high}")
        };
        let text = format!("{}{values}", self.name);
        if level.is_current {
            Mark::bold(text, style.text, style.theme.current.strong)
        } else {
            Mark::text(text, style.text, style.theme.ink)
        }
    }

    fn figures(&self, style: &Style, level: &Level) -> Mark {
        let mut parts = Vec::new();
        if let Some(words) = self.lists {
            if level.closed > 0 {
                parts.push(format!("{} {}", words.closed_title(), count(level.closed)));
            }
            if level.open > 0 {
                parts.push(format!("{} {}", words.open_title(), count(level.open)));
            }
        } else {
            parts.push(count(level.closed + level.open));
        }
        Mark::text(parts.join(" · "), style.text, style.theme.muted)
    }
}

fn bar_mark(bar: Rect, tone: Tone) -> Mark {
    Mark::rect(bar, BAR_CORNER, tone.soft).outlined(BAR_OUTLINE, tone.strong)
}
