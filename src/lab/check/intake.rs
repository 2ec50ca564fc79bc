//! Reads a submission's log, and settles its start and its goal.

use strum::VariantArray;

use super::{
    boards::{Found, find_boards},
    judge::judge,
    log::Log,
    moves::{directions, find_moves, follow},
    readings::SIDE,
    review::{Review, Submission, Verdict},
    route,
};
use crate::{
    language::{Bilingual, Error, error_of, numbers::count, t},
    problems::puzzle::{Board, Heuristic, UsualGoal},
    setup::PuzzleTask,
};

pub fn check_size(board: Board) -> Result<(), Error> {
    if board.side() == SIDE {
        Ok(())
    } else {
        Err(error_of!("check-size"))
    }
}

impl Submission {
    /// Of the only boards that are read.
    pub const SIDE: usize = SIDE;

    /// Makes the submission for a log that should answer this puzzle, with this heuristic.
    pub fn beside(log: Log, task: PuzzleTask, heuristic: &Heuristic) -> Self {
        let mut submission = Self {
            log,
            ..Self::default()
        };
        if check_size(task.goal).is_ok() {
            submission.set_ends = Some([task.start, task.goal]);
            submission.heuristic = heuristic.clone();
        }
        submission
    }

    pub(super) fn in_set(log: Log, [start, goal]: [Board; 2]) -> Self {
        Self {
            log,
            start: Some(start),
            goal: Some(goal),
            is_in_set: true,
            ..Self::default()
        }
    }

    pub fn review(&self) -> Result<Review, Error> {
        let mut known: Vec<Board> = self.start.into_iter().chain(self.goal).collect();
        known.iter().copied().try_for_each(check_size)?;
        known.extend(self.set_ends.into_iter().flatten());
        let (mut boards, all) = find_boards(&self.log, &known);
        // Eight queens' columns look like boards, but none of them is a move from the last.
        if route::longest_chain(&boards).len() < 2
            && boards.len() > 2
            && !boards.iter().any(|found| known.contains(&found.board))
        {
            boards.clear();
        }
        let mut review = Review {
            reading: vec![about_boards(&boards, all)],
            ..Review::default()
        };
        boards.dedup_by_key(|found| found.board);

        if let (Some(set), None, None, Some(own)) =
            (self.set_ends, self.start, self.goal, printed_ends(&boards))
        {
            if !route::is_about(&boards, set, own) {
                review.verdict = Verdict::Elsewhere;
                review.other_ends = Some(own);
                review.remarks.push(elsewhere(set, own));
                return Ok(review);
            }
            if route::whole_path(&boards, set[0], set[1]).is_none()
                && route::whole_path(&boards, own[0], own[1]).is_some()
                && own != set
            {
                review.other_ends = Some(own);
            }
        }

        let Some(ends) = self.ends(&boards) else {
            review
                .remarks
                .push(Bilingual::new(|l| t!(l, "check-needs-start")));
            return Ok(review);
        };
        review.ends = Some(ends);
        if self.set_ends.is_none() && (self.start.is_none() || self.goal.is_none()) {
            let [start, goal] = ends.map(|board| board.rows("/"));
            review.reading.push(Bilingual::new(|l| {
                t!(
                    l,
                    "check-ends",
                    start = start.as_str(),
                    goal = goal.as_str()
                )
            }));
        }
        judge(self, &boards, ends, review)
    }

    fn ends(&self, boards: &[Found]) -> Option<[Board; 2]> {
        let start = self.start.or(self.set_ends.map(|[start, _]| start));
        let goal = self.goal.or(self.set_ends.map(|[_, goal]| goal));
        let printed = route::ends(boards);
        let other_end = |end: Board, usual: usize| {
            let ends = printed?;
            Some(if ends[usual] == end {
                ends[1 - usual]
            } else {
                ends[usual]
            })
        };
        match (start, goal) {
            (Some(start), Some(goal)) => Some([start, goal]),
            // One board alone is an echo, and no path.
            (None, Some(goal)) => Some([other_end(goal, 0).filter(|&start| start != goal)?, goal]),
            (Some(start), None) => match other_end(start, 1) {
                Some(goal) if goal != start => Some([start, goal]),
                _ => {
                    let moves = find_moves(&self.log, start, None);
                    Some([start, follow(start, directions(&moves)).pop()?])
                }
            },
            (None, None) => printed_ends(boards).filter(|[start, goal]| start != goal),
        }
    }
}

/// A path that begins at a usual goal and ends elsewhere is read backwards.
fn printed_ends(boards: &[Found]) -> Option<[Board; 2]> {
    let [first, last] = route::ends(boards)?;
    let is_usual_goal = |board| {
        UsualGoal::VARIANTS
            .iter()
            .any(|goal| goal.board(SIDE) == board)
    };
    Some(if is_usual_goal(first) && !is_usual_goal(last) {
        [last, first]
    } else {
        [first, last]
    })
}

fn elsewhere(set: [Board; 2], own: [Board; 2]) -> Bilingual {
    Bilingual::new(|l| {
        let [start, goal] = set.map(|board| board.rows("/"));
        let [from, to] = own.map(|board| board.rows("/"));
        t!(l, "check-elsewhere", from, to, start, goal)
    })
}

/// `all` counts those that were not kept too.
fn about_boards(boards: &[Found], all: usize) -> Bilingual {
    let guesses = boards.iter().filter(|found| found.is_guess);
    Bilingual::new(|l| {
        if boards.is_empty() {
            return t!(l, "check-no-boards");
        }
        let mut sentences = vec![t!(l, "check-boards", boards = count(all))];
        if all > boards.len() {
            sentences.push(t!(l, "check-thinned"));
        }
        if let Some(first) = guesses.clone().next() {
            sentences.push(t!(
                l,
                "check-guessed",
                boards = count(guesses.clone().count()),
                line = count(first.line),
                board = first.board.rows("/")
            ));
        }
        l.paragraph(&sentences)
    })
}
