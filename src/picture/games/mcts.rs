//! Monte Carlo tree search at one step: the tree with each node's wins and visits, beside the
//! position that the step is about.

use glam::{DVec2, dvec2};

use super::board;
use crate::{
    language::{
        numbers::{fixed, number},
        t,
    },
    picture::{
        canvas::{LabelSide, Picture, Target},
        mark::Mark,
        rect::Rect,
        style::{Quizzing, Style},
        text::{LINE_HEIGHT, Weight},
        theme::Tone,
        tree::{Arrangement, Branches, Card, Edge, Line, Metrics, Spot, fold_down, whole},
    },
    problems::board_game::Position,
    search::{
        NodeId,
        game::mcts::{MctsTrace, Phase, ROOT, Step, Tally},
    },
};

const BOARD_SHARE: f64 = 0.22;
const GAP: f64 = 14.0;
const EDGE_LENGTH: f64 = 22.0;
const LARGEST_SCALE: f64 = 1.6;
const MOST_WHOLE: u32 = 24;
const ROWS_WITH_REPLIES: f64 = 3.0;
/// In text sizes.
const LABEL_WIDTH: f64 = 4.0;
/// The tally, and the UCB beneath it.
const LABEL_LINES: f64 = 2.0;

pub struct MctsPicture<'a> {
    pub trace: &'a MctsTrace<Position>,
    pub step: usize,
    pub now: Step,
    /// From the root to the node that the step is about.
    pub line: Vec<NodeId>,
    pub exploration: f64,
    pub style: &'a Style,
}

impl Branches for MctsPicture<'_> {
    fn children(&self, id: NodeId) -> Vec<NodeId> {
        self.trace.children(id, self.now).to_vec()
    }

    fn size(&self, id: NodeId) -> usize {
        1 + self.trace.tally(id, self.step).descendants as usize
    }
}

impl MctsPicture<'_> {
    pub fn draw(&self, picture: &mut Picture) {
        let room = picture.room;
        let (square, words, rest) = if self.style.is_stacked {
            let (band, rest) = room.split_top(room.height() * BOARD_SHARE);
            let (square, words) = band.split_left(band.height());
            (square, words.padded(-GAP), rest.without_top(GAP))
        } else {
            let (column, rest) = room.split_left(room.width() * BOARD_SHARE);
            let (square, words) = column.split_top(column.width());
            (square, words.without_top(GAP), rest.without_left(GAP))
        };
        self.draw_board(picture, square, words);

        let arrangement = self.arrange(Card::room_for_stacks(rest));
        for spot in &arrangement.spots {
            self.draw_node(picture, &arrangement, spot);
        }
        let gap_edge = Edge::lit(self.tone());
        arrangement.draw_folds(picture, self.style, gap_edge, |spot| arrangement.fork(spot));
        for spot in &arrangement.spots {
            self.draw_tally(picture, &arrangement, spot);
        }
    }

    fn shows_playout(&self) -> bool {
        matches!(self.now.phase, Phase::PlayOut | Phase::BackUp)
    }

    fn tone(&self) -> Tone {
        if self.now.phase == Phase::Decide {
            self.style.theme.solution
        } else {
            self.style.theme.current
        }
    }

    fn newest_move(&self, id: NodeId) -> Option<usize> {
        let before = self.trace.position(self.trace.parent(id));
        self.trace.position(id).move_from(before)
    }

    fn draw_board(&self, picture: &mut Picture, square: Rect, mut words: Rect) {
        let Style { l, theme, text, .. } = *self.style;
        if self.shows_playout()
            && let Some(playout) = self.trace.playout(self.now)
        {
            board::draw_large(picture, theme, square, playout.end, None);
            words = picture.paragraph(words, &t!(l, "mcts-end"), (text, Weight::Bold), theme.ink);
        } else {
            let id = self.now.node;
            board::draw_large(
                picture,
                theme,
                square,
                self.trace.position(id),
                self.newest_move(id),
            );
        }
        picture.paragraph(
            words,
            &t!(l, "mcts-key"),
            (text, Weight::Regular),
            theme.muted,
        );
    }

    fn arrange(&self, room: Rect) -> Arrangement {
        let line = &self.line;
        let metrics = Metrics {
            card: DVec2::splat(board::least_card(self.style, self.trace.position(ROOT))),
            label: dvec2(LABEL_WIDTH, LABEL_LINES * LINE_HEIGHT) * self.style.text,
            edge: EDGE_LENGTH,
            largest_scale: LARGEST_SCALE,
        };
        let is_about_first_moves = self.now.phase == Phase::Decide
            || (self.style.quizzing == Quizzing::Asking && self.now.phase == Phase::BackUp);
        if self.now.nodes <= MOST_WHOLE {
            let parents: Vec<NodeId> = (0..self.now.nodes)
                .map(|id| self.trace.parent(id))
                .collect();
            let fitting = whole(&parents, room, metrics);
            if let Some(arrangement) = fitting.filter(|fitting| fitting.label_height > 0.0) {
                return arrangement;
            }
        }
        let rows =
            (room.height() + metrics.edge) / (metrics.card.y + metrics.label.y + metrics.edge);
        // The node that the step is about is shown among its siblings, and the move chosen also
        // with its replies.
        let shown = if self.now.phase == Phase::Decide && rows >= ROWS_WITH_REPLIES {
            line.len()
        } else if is_about_first_moves {
            1
        } else {
            (line.len() - 1).max(1)
        };
        let line = Line {
            root: ROOT,
            tail: line[..shown].to_vec(),
            depth: shown - 1,
            child: line.get(shown).copied(),
        };
        fold_down(self, &line, room, metrics, shown + 1)
    }

    fn draw_node(&self, picture: &mut Picture, arrangement: &Arrangement, spot: &Spot) {
        let theme = self.style.theme;
        let id = spot.id;
        let is_emphasised = id == self.now.node;
        let position = self.trace.position(id);
        let face = board::face(
            self.style,
            position,
            self.newest_move(id),
            spot.card.width(),
            None,
        );
        let is_opened = arrangement
            .spots
            .iter()
            .any(|other| other.id != ROOT && self.trace.parent(other.id) == id);
        let tone = if is_emphasised {
            self.tone()
        } else {
            theme.plain()
        };
        let card = Card {
            is_emphasised,
            hides_nodes: id != ROOT && self.size(id) > 1 && !is_opened,
            ..Card::new(face, tone)
        };
        let parent = spot.parent.map(|parent| arrangement.spots[parent].card);
        let card = card
            .mark(spot.card)
            .entering_from(parent.unwrap_or(spot.card).centre());
        picture.add_solid(card.key(("node", id)));
        picture.add_target(spot.card, Target::Node(id));
        if let Some(parent) = parent {
            let edge = if self.line.contains(&id) {
                Edge::lit(self.tone())
            } else {
                Edge::plain(theme)
            };
            let (from, to) = arrangement.edge_ends(parent, spot.card);
            picture.add(edge.mark(from, to).key(("edge", id)));
        }
    }

    fn draw_tally(&self, picture: &mut Picture, arrangement: &Arrangement, spot: &Spot) {
        let Style { theme, text, .. } = *self.style;
        let id = spot.id;
        let Tally { wins, visits, .. } = self.trace.tally(id, self.step);
        let tally = if id == ROOT {
            format!("N = {visits}")
        } else {
            format!("{}/{visits}", number(wins))
        };
        let colour = if self.line.contains(&id) {
            self.tone().strong
        } else {
            theme.ink
        };
        let placed = [text * arrangement.scale, text]
            .into_iter()
            .find_map(|size| {
                let label = Mark::bold(&tally, size, colour).on_ground(theme.paper);
                picture.label(label.key(("tally", id)), spot.card, &[LabelSide::Below])
            });

        // Selection has compared the children of each node that it has passed through.
        let was_compared =
            id != ROOT && self.line[..self.line.len() - 1].contains(&self.trace.parent(id));
        if self.now.phase == Phase::Select
            && was_compared
            && let Some(above) = placed
            && let Some(bound) = self.trace.upper_bound(id, self.step, self.exploration)
        {
            let label = Mark::text(format!("UCB {}", fixed(bound, 2)), text, theme.open.strong);
            picture.label(
                label.on_ground(theme.paper).key(("bound", id)),
                above,
                &[LabelSide::Below],
            );
        }
    }
}
