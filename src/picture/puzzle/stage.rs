//! The puzzle's whole picture.

use glam::{DVec2, dvec2};

use super::{
    board,
    explain::{self, Reason},
};
use crate::{
    language::{
        numbers::{count, worked_f},
        t,
    },
    picture::{
        Target,
        canvas::{LabelSide, Picture},
        mark::Mark,
        path::{Faces, Moment, Phase, Successors},
        rect::Rect,
        style::{Quizzing, Style},
        text::{self, LINE_HEIGHT, Weight},
        theme::Tone,
        tree::Card,
    },
    problems::puzzle::Board,
    search::{Node, NodeId, Weights},
    setup::PuzzleTask,
};

const BOARD_SHARE: f64 = 0.29;
const WIDEST_BOARD: f64 = 290.0;
const WIDEST_ALONE: f64 = 460.0;
/// In a narrower room, as in a race, the tree has no large board beside it.
const NARROWEST_WITH_BOARD: f64 = 600.0;
const GAP_BEFORE_TREE: f64 = 22.0;
const GAP: f64 = 6.0;
/// In text sizes.
const HEADING_SIZE: f64 = 1.2;
const SUM_SIZE: f64 = 1.4;
const WORDS_HEIGHT: f64 = 6.2;
const BAND_HEIGHT: f64 = 11.0;
/// In text sizes. The goal and the reason give way before the board is smaller.
const LEAST_BOARD: f64 = 9.0;

/// A board that a visitor has slid by hand.
#[derive(Clone, Copy)]
pub struct Slid {
    pub board: Board,
    pub moves: usize,
}

/// What the large board shows.
struct Subject {
    heading: String,
    tone: Tone,
    board: Board,
    /// Its g and h, if it is a node or on the solution.
    costs: Option<(f64, f64)>,
}

pub struct PuzzlePicture<'a> {
    pub moment: &'a Moment<'a, PuzzleTask>,
    pub style: &'a Style,
    /// A node that has been clicked.
    pub chosen: Option<NodeId>,
    pub slid: Option<Slid>,
    /// The h of each board of the solution, which the recording may not reach.
    pub estimates: &'a [f64],
}

impl PuzzlePicture<'_> {
    /// Draws the large board with its words. Returns the room that is left for the tree, if any is wanted.
    ///
    /// `shows_states` says whether the tree has its boards in a room. If not, the successors stand here.
    pub fn draw_board(
        &self,
        picture: &mut Picture,
        mut shows_states: impl FnMut(Rect) -> bool,
    ) -> Option<Rect> {
        let moment = self.moment;
        let room = picture.room;
        let has_no_nodes = moment.trace.node_count() == 0 && moment.phase == Phase::Over;
        if !self.style.shows_tree || has_no_nodes {
            let size = dvec2(room.width().min(WIDEST_ALONE), room.height());
            self.draw_column(picture, Rect::centred(room.centre(), size));
            return None;
        }

        let is_solution = matches!(moment.phase, Phase::Solution(_));
        if self.style.is_stacked {
            let (band, rest) = room.split_top(BAND_HEIGHT * self.style.text);
            let rest = rest.without_top(GAP);
            let words = self.draw_band(picture, band);
            if moment.is_asked {
                self.draw_goal(picture, words);
            } else if is_solution || shows_states(rest) {
                self.draw_reason(picture, words);
            } else {
                self.draw_successors(picture, words);
            }
            return Some(rest);
        }

        // A quiz cannot do without the board and the goal.
        let is_narrow = room.width() < NARROWEST_WITH_BOARD && self.style.quizzing == Quizzing::Off;
        if is_narrow && (is_solution || shows_states(room)) {
            return Some(room);
        }

        let (column, rest) = room.split_left((room.width() * BOARD_SHARE).min(WIDEST_BOARD));
        let rest = rest.without_left(GAP_BEFORE_TREE);
        if is_solution || shows_states(rest) {
            self.draw_column(picture, column);
        } else {
            self.draw_column_with_successors(picture, column);
        }
        Some(rest)
    }

    fn subject(&self) -> Subject {
        let Style { l, theme, .. } = *self.style;
        let moment = self.moment;
        if let Some(Slid { board, moves }) = self.slid {
            let (heading, tone) = if board == moment.task.goal {
                (t!(l, "by-hand-solved", moves = moves), theme.solution)
            } else {
                (t!(l, "by-hand", moves = moves), theme.open)
            };
            return Subject {
                heading,
                tone,
                board,
                costs: None,
            };
        }
        if let Phase::Solution(moves) = moment.phase {
            let boards = moment.solution();
            let heading = t!(
                l,
                "move-of",
                moves = count(moves),
                all = count(boards.len() - 1)
            );
            let costs = Some((
                moves as f64,
                self.estimates.get(moves).copied().unwrap_or(0.0),
            ));
            return Subject {
                heading,
                tone: theme.solution,
                board: boards[moves],
                costs,
            };
        }

        if self.chosen.is_none()
            && let Some(successor) = moment.quizzed.and_then(|id| moment.node(id))
        {
            let Node { state, g, h, .. } = successor.node;
            return Subject {
                heading: t!(l, "successor"),
                tone: theme.open,
                board: state,
                costs: if moment.is_asked { None } else { Some((g, h)) },
            };
        }
        let chosen = self.chosen.and_then(|id| moment.node(id));
        let focus = if moment.phase == Phase::Searching {
            moment.focus()
        } else {
            None
        };
        let Some(node) = chosen.or(focus) else {
            return Subject {
                heading: t!(l, "start"),
                tone: theme.closed,
                board: moment.task.start,
                costs: None,
            };
        };
        let heading = match moment.trace.sequence_number(&node, &moment.tally) {
            Some(number) => t!(l, "node-number", number = count(number)),
            None if chosen.is_some() => t!(l, "chosen-node"),
            None => t!(l, "start"),
        };
        let tone = moment.lit_tone(theme);
        Subject {
            heading,
            tone,
            board: node.node.state,
            costs: Some((node.node.g, node.node.h)),
        }
    }

    /// Draws, from the top: the heading, the board, its f with the reason for its h, and the goal.
    fn draw_column(&self, picture: &mut Picture, column: Rect) {
        let subject = self.subject();
        let rest = self.draw_heading(picture, column, &subject);
        let words_height = WORDS_HEIGHT * self.style.text;
        let goal_height = self.moment.task.card_size(self.style).y + GAP;
        let side = column
            .width()
            .min(rest.height() - words_height - goal_height);
        let (row, rest) = rest.split_top(side);
        let (words, rest) = rest.without_top(GAP).split_top(words_height - GAP);
        let square = Rect::centred(row.centre(), DVec2::splat(row.height()));
        let words = self.draw_subject(picture, square, words, &subject);
        self.draw_reason(picture, words);
        self.draw_goal(picture, rest);
    }

    /// The same with the successors beneath f. The reason stands beside the goal, if both have room.
    fn draw_column_with_successors(&self, picture: &mut Picture, column: Rect) {
        let text = self.style.text;
        let subject = self.subject();
        let rest = self.draw_heading(picture, column, &subject);
        let goal = self.moment.task.card_size(self.style);
        let sum_height = GAP + SUM_SIZE * LINE_HEIGHT * text;
        let successors_height = self.successors().size(1).y;
        let mut spare = rest.height() - sum_height - successors_height;
        let foot_height = GAP + goal.y + LINE_HEIGHT * text;
        let has_foot = spare - foot_height >= LEAST_BOARD * text || self.moment.is_asked;
        if has_foot {
            spare -= foot_height;
        }

        let (row, rest) = rest.split_top(column.width().min(spare));
        let (sum, rest) = rest.split_top(sum_height);
        let (successors, foot) = rest.split_top(successors_height);
        let square = Rect::centred(row.centre(), DVec2::splat(row.height()));
        self.draw_subject(picture, square, sum.without_top(GAP), &subject);
        self.draw_successors(picture, successors);
        if has_foot {
            let (words, beside) = foot
                .without_top(GAP)
                .split_left(foot.width() - goal.x - GAP);
            self.draw_reason(picture, words);
            let place = Rect::new(beside.min + dvec2(GAP, 0.0), goal);
            self.draw_goal_at(picture, place, LabelSide::Below);
        }
    }

    fn successors(&self) -> Successors<'_, PuzzleTask> {
        Successors {
            moment: self.moment,
            style: self.style,
        }
    }

    /// Those of the node on the large board. A quiz puts the successor itself there.
    fn draw_successors(&self, picture: &mut Picture, room: Rect) {
        if self.slid.is_none()
            && self.moment.quizzed.is_none()
            && let Some(node) = self.chosen.or(self.moment.tally.current)
        {
            self.successors().draw(picture, room, node);
        }
    }

    /// The board, with its heading and its f beside it. Returns the room beneath those.
    fn draw_band(&self, picture: &mut Picture, band: Rect) -> Rect {
        let subject = self.subject();
        let (square, words) = band.split_left(band.height());
        let words = self.draw_heading(picture, words.without_left(GAP), &subject);
        self.draw_subject(picture, square, words, &subject)
    }

    /// Returns what is left of `rect`.
    fn draw_heading(&self, picture: &mut Picture, rect: Rect, subject: &Subject) -> Rect {
        let font = (self.style.text * HEADING_SIZE, Weight::Bold);
        let below = picture.paragraph(rect, &subject.heading, font, subject.tone.strong);
        below.without_top(GAP)
    }

    /// Why the subject's h is what it is.
    fn reason(&self, subject: &Subject) -> Option<Reason> {
        let moment = self.moment;
        let (_, h) = subject.costs?;
        if !moment.uses_heuristic() || matches!(moment.phase, Phase::Solution(_)) {
            return None;
        }
        let heuristic = &moment.method.heuristic;
        Some(explain::reason(
            self.style.l,
            moment.task.goal,
            heuristic,
            subject.board,
            h,
        ))
    }

    fn draw_reason(&self, picture: &mut Picture, room: Rect) {
        if let Some(reason) = self.reason(&self.subject()) {
            let font = (self.style.text, Weight::Regular);
            picture.paragraph(room, &reason.sentence, font, self.style.theme.muted);
        }
    }

    /// Draws the board and its f. Returns what is left of `words`.
    fn draw_subject(
        &self,
        picture: &mut Picture,
        square: Rect,
        words: Rect,
        subject: &Subject,
    ) -> Rect {
        let moment = self.moment;
        let board = subject.board;
        let marked = match (moment.phase, self.reason(subject)) {
            // On the solution it is the tile that has just moved.
            (Phase::Solution(moves), _) if self.slid.is_none() && moves > 0 => {
                vec![(board.tile(moment.solution()[moves - 1].blank()), None)]
            }
            (Phase::Searching | Phase::Over, Some(reason)) => reason.tiles,
            _ => Vec::new(),
        };
        board::draw_large(picture, self.style, square, board, &marked, subject.tone);
        add_slides(picture, board);
        self.draw_sum(picture, words, subject.costs)
    }

    /// Returns what is left of `rect`.
    fn draw_sum(&self, picture: &mut Picture, rect: Rect, costs: Option<(f64, f64)>) -> Rect {
        let Style { l, theme, text, .. } = *self.style;
        let moment = self.moment;
        let font = (text * SUM_SIZE, Weight::Bold);
        let Some((g, h)) = costs else {
            if moment.phase == Phase::Over && !moment.task.start.can_reach(moment.task.goal) {
                return picture.paragraph(rect, &t!(l, "unreachable"), font, theme.conflict.strong);
            }
            return rect;
        };
        let weights = moment.method.settings.weights_in_force();
        let sum = if !moment.uses_heuristic() {
            format!("g = {}", count(g as u64))
        } else if weights == Weights::EVEN {
            format!("f = g + h = {}", worked_f(weights, g, h))
        } else {
            let name = moment.method.settings.algorithm.figure_name();
            format!("{name} = {}", worked_f(weights, g, h))
        };
        picture.headline(rect, &sum, text..=font.0, theme.ink)
    }

    /// Draws the goal at the top of `rect`, with its name on its left.
    fn draw_goal(&self, picture: &mut Picture, rect: Rect) {
        let name = text::width(&t!(self.style.l, "goal"), Weight::Regular) * self.style.text;
        let size = self.moment.task.card_size(self.style);
        let centre = dvec2(
            rect.centre().x + name / 2.0,
            rect.min.y + GAP + size.y / 2.0,
        );
        self.draw_goal_at(picture, Rect::centred(centre, size), LabelSide::Left);
    }

    fn draw_goal_at(&self, picture: &mut Picture, place: Rect, name_side: LabelSide) {
        let style = self.style;
        let task = self.moment.task;
        let name = Mark::text(t!(style.l, "goal"), style.text, style.theme.muted);
        let card = Card::new(task.face(task.goal, style, 1.0), style.theme.plain());
        if picture.place(card.mark(place).key("goal")) {
            picture.label(
                name.key("goal name"),
                place.grown(dvec2(GAP, 0.0)),
                &[name_side],
            );
        }
    }
}

/// Makes a target of each tile on the large board that can slide.
fn add_slides(picture: &mut Picture, board: Board) {
    for next in board.slides() {
        let tile = Target::Cell(next.blank());
        if let Some(&(rect, _)) = picture.targets.iter().find(|(_, target)| *target == tile) {
            picture.add_target(rect, Target::Slide(next));
        }
    }
}
