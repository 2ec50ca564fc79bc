//! From the boards of a log to a verdict.

use std::sync::Arc;

use super::{
    boards::Found,
    causes,
    claims::{claims_success, denies_solution},
    counts::printed_count,
    maze,
    moves::{Move, directions, find_moves, follow, leads},
    order::{first_objection, without_path},
    review::{Review, Submission, Verdict},
    route::{self, Route},
};
use crate::{
    language::{
        Bilingual, Error, Language, Localize,
        numbers::count,
        results::{move_list, reachability},
        t,
    },
    problems::puzzle::{Board, Direction, Distances, Estimator},
    search::progress::Progress,
    setup::tables,
};

/// Of a longer path, a review holds the beginning.
const MOST_BOARDS_KEPT: usize = 1000;

/// Completes `review`, which says so far what was found.
pub fn judge(
    submission: &Submission,
    boards: &[Found],
    [start, goal]: [Board; 2],
    review: Review,
) -> Result<Review, Error> {
    let mut judge = Judge {
        submission,
        start,
        goal,
        distances: tables::distances(goal),
        h: tables::estimator(goal, &submission.heuristic, &Progress::default())?,
        review,
    };
    if submission.is_order {
        judge.expansions(boards);
    } else {
        judge.answer(boards);
        judge.hear_claims();
    }
    judge.finish()
}

struct Judge<'a> {
    submission: &'a Submission,
    start: Board,
    goal: Board,
    distances: Arc<Distances>,
    h: Estimator,
    review: Review,
}

impl Judge<'_> {
    fn note(&mut self, text: impl Fn(Language) -> String) {
        self.review.reading.push(Bilingual::new(text));
    }

    fn remark(&mut self, text: impl Fn(Language) -> String) {
        self.review.remarks.push(Bilingual::new(text));
    }

    /// Adds a likely cause, if there is one.
    fn explain(&mut self, cause: Option<Bilingual>) {
        self.review.remarks.extend(cause);
    }

    fn answer(&mut self, boards: &[Found]) {
        if let Some(route) = route::whole_path(boards, self.start, self.goal) {
            return self.route(&route);
        }
        let moves = find_moves(&self.submission.log, self.start, Some(self.goal));
        let attempt = route::best_attempt(boards, self.start, self.goal);
        let chain = route::longest_chain(boards);
        let has_path_of_boards = chain.len() > 2 || attempt.as_ref().is_some_and(Route::has_a_move);
        let moves_solve = leads(self.start, directions(&moves), self.goal);
        if boards.is_empty() && !moves_solve && maze::has_route(&self.submission.log) {
            return self.remark(|l| t!(l, "cause-maze"));
        }

        if !moves.is_empty() && (moves_solve || !has_path_of_boards) {
            self.moves(&moves);
        } else if let Some(attempt) =
            attempt.filter(|attempt| attempt.has_a_move() || chain.len() < 2)
        {
            self.route(&attempt);
        } else if let [first, .., last] = chain {
            self.review.verdict = Verdict::Unfinished;
            self.review.moves = Some(chain.len() - 1);
            self.judged_lines([first.line, last.line]);
            self.remark(|l| t!(l, "cause-fragment"));
        } else if boards.iter().any(|found| found.board == self.start) {
            self.review.verdict = Verdict::Unfinished;
            self.review.moves = Some(0);
            self.review.path = vec![self.start];
            self.remark(|l| t!(l, "cause-only-ends"));
        }
    }

    /// Where there is no path, the words of the log count.
    fn hear_claims(&mut self) {
        let log = &self.submission.log;
        let has_no_answer = matches!(
            self.review.verdict,
            Verdict::Nothing | Verdict::Order | Verdict::Unfinished
        );
        if has_no_answer && denies_solution(log) {
            if let Some(moves) = self.distances.of(self.start) {
                self.review
                    .remarks
                    .insert(0, Bilingual::new(|l| t!(l, "cause-false-denial", moves)));
            } else if !claims_success(log) {
                self.review.take_as_unreachable();
            }
        }
        if self.review.verdict == Verdict::Nothing && log.has_foreign_bytes() {
            self.remark(|l| t!(l, "cause-encoding"));
        }
    }

    fn judged_lines(&mut self, lines: [u32; 2]) {
        self.review.lines = Some(lines);
        let [first, last] = lines.map(count);
        self.note(|l| {
            if first == last {
                t!(l, "check-line", line = first.as_str())
            } else {
                t!(
                    l,
                    "check-lines",
                    first = first.as_str(),
                    last = last.as_str()
                )
            }
        });
    }

    fn take(&mut self, route: &Route) {
        self.judged_lines(route.lines());
        if route.is_backwards {
            self.note(|l| t!(l, "check-backwards"));
        }
        if route.lacks_start {
            self.note(|l| t!(l, "check-lacks-start"));
        }
        self.review.path = route.boards.iter().map(|found| found.board).collect();
    }

    fn route(&mut self, route: &Route) {
        self.take(route);
        let Some(step) = route.first_jump() else {
            return self.legal_path(|step| route.boards[step].line);
        };
        let [from, to] = [step - 1, step].map(|place| route.boards[place]);
        self.remark(|l| {
            let line = count(to.line);
            let [from, to] = [from, to].map(|found| found.board.rows("/"));
            t!(l, "check-jump", line, from, to)
        });
        if route.is_an_order() {
            self.review.verdict = Verdict::Order;
            self.remark(|l| t!(l, "cause-order"));
            self.explain(causes::of_order(&self.review.path, self.goal));
        } else {
            self.review.verdict = Verdict::Illegal;
            self.review.moves = Some(route.boards.len() - 1);
            self.review.wrong_step = Some(step);
            self.review
                .remarks
                .push(causes::of_jump(from.board, to.board));
        }
        self.review.path.truncate(step + 1);
    }

    fn moves(&mut self, moves: &[Move]) {
        self.note(|l| t!(l, "check-moves", moves = count(moves.len())));
        self.judged_lines([moves[0].line, moves[moves.len() - 1].line]);
        self.review.path = follow(self.start, directions(moves));
        let made = self.review.path.len() - 1;
        if let Some(off_the_board) = moves.get(made) {
            self.review.verdict = Verdict::Illegal;
            self.review.moves = Some(moves.len());
            self.review.wrong_step = Some(made + 1);
            self.remark(|l| t!(l, "check-off-the-board", line = count(off_the_board.line)));
        } else {
            self.legal_path(|step| moves[step - 1].line);
        }
        if leads(self.start, directions(moves), self.goal) {
            return;
        }
        if leads(
            self.start,
            directions(moves).map(Direction::opposite),
            self.goal,
        ) {
            self.remark(|l| t!(l, "cause-tile-moves"));
        } else if leads(self.start, directions(moves).rev(), self.goal) {
            self.remark(|l| t!(l, "cause-moves-reversed"));
        }
    }

    /// `line_of` gives the line of each step.
    fn legal_path(&mut self, line_of: impl Fn(usize) -> u32) {
        let path = std::mem::take(&mut self.review.path);
        let moves = path.len() - 1;
        let kept = self.steps_on_a_shortest_path(&path);
        self.review.moves = Some(moves);
        self.review.path.clone_from(&path);

        if path[moves] != self.goal {
            self.review.verdict = Verdict::Unfinished;
            if let Some(left) = self.distances.of(path[moves]) {
                self.remark(|l| t!(l, "cause-unfinished", left));
            }
        } else if kept == moves {
            self.review.verdict = Verdict::Optimal;
            if !self.submission.is_in_set {
                let printed = printed_count(&self.submission.log);
                self.explain(causes::of_count(self.start, &self.h, printed));
            }
        } else {
            let step = kept + 1;
            self.review.verdict = Verdict::Longer;
            self.review.wrong_step = Some(step);
            self.review.path.truncate(step + 1);
            let shorter = self.distances.path_from(path[kept]);
            self.remark(|l| {
                let line = count(line_of(step));
                let left = shorter.len() - 1;
                let mut sentences = vec![t!(l, "check-wasted", step, line, left)];
                if left > 0 {
                    sentences.push(t!(l, "check-shorter", moves = move_list(l, &shorter)));
                }
                l.paragraph(&sentences)
            });
            self.explain_length(&path);
        }
    }

    fn explain_length(&mut self, path: &[Board]) {
        if let Some(cause) = causes::of_roundabout_path(path) {
            self.review.remarks.push(cause);
        } else if !self.submission.is_in_set {
            let faults = causes::faults_behind(path);
            if let [only] = faults[..] {
                self.review.cause = Some(only);
            }
            self.review.remarks.push(causes::of_faults(&faults));
        }
    }

    fn expansions(&mut self, boards: &[Found]) {
        let heuristic = &self.submission.heuristic;
        self.note(|l| t!(l, "check-by-h", heuristic = heuristic.text(l)));

        // The search is printed before its path.
        let attempts = route::attempts_forwards(boards, self.start, self.goal);
        let first = attempts
            .iter()
            .find(|route| route.has_a_move())
            .or(attempts.first());
        let only_the_ends = route::whole_path(boards, self.start, self.goal);
        let Some(route) = first.or(only_the_ends.as_ref()) else {
            if !boards.is_empty() {
                self.review.verdict = Verdict::Invalid;
                self.review.wrong_step = Some(1);
                self.remark(|l| t!(l, "cause-fragment"));
            }
            return;
        };
        self.take(route);
        let order = without_path(&self.review.path, self.goal).to_vec();
        self.review.path.clone_from(&order);
        let f = |g, board| f64::from(g) + self.h.estimate(board);
        let Some((place, objection)) = first_objection(&order, f) else {
            self.review.verdict = Verdict::Valid;
            if order.last() == Some(&self.goal) {
                let expanded = Some(order.len() as u64 - 1);
                self.explain(causes::of_count(self.start, &self.h, expanded));
            }
            return;
        };
        let wrong = route.boards[place];
        self.review.verdict = Verdict::Invalid;
        self.review.wrong_step = Some(place + 1);
        self.review.path.truncate(place + 1);
        let cause = causes::of_objection(objection, wrong.board == self.goal);
        self.remark(|l| {
            let board = wrong.board.rows("/");
            t!(
                l,
                "check-board-on-line",
                line = count(wrong.line),
                board,
                cause = cause.get(l)
            )
        });
        self.explain(causes::of_order(&order, self.goal));
    }

    fn steps_on_a_shortest_path(&self, path: &[Board]) -> usize {
        let is_closer = |pair: &&[Board]| self.distances.steps_closer(pair[0]).contains(&pair[1]);
        path.windows(2).take_while(is_closer).count()
    }

    fn finish(mut self) -> Result<Review, Error> {
        if let Some(bad_value) = self.h.bad_value() {
            return Err(bad_value.into());
        }
        self.review.path.truncate(MOST_BOARDS_KEPT);
        let [start, goal] = [self.start, self.goal];
        if start.can_reach(goal) {
            let path = &self.review.path;
            let kept = self.steps_on_a_shortest_path(path);
            let rest = self
                .distances
                .path_from(path.get(kept).copied().unwrap_or(start));
            self.review.shortest = [&path[..kept], &rest].concat();
        } else {
            self.remark(|l| l.sentence(reachability(l, start, goal)));
        }
        Ok(self.review)
    }
}
