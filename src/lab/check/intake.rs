//! Reads a submission's log, and settles its start and its goal.

use super::{
    boards::{Found, find_boards},
    judge::judge,
    log::Log,
    moves::{directions, find_moves, follow},
    readings::SIDE,
    review::{Review, Submission},
    route,
};
use crate::{
    language::{Bilingual, Error, error_of, numbers::count, t},
    problems::puzzle::{Board, Heuristic},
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

    /// For a log that is probably about this puzzle, and made with this heuristic.
    pub fn beside(log: Log, task: PuzzleTask, heuristic: &Heuristic) -> Self {
        let mut submission = Self {
            log,
            ..Self::default()
        };
        if check_size(task.goal).is_ok() {
            submission.likely_ends = Some([task.start, task.goal]);
            submission.heuristic = heuristic.clone();
        }
        submission
    }

    pub fn review(&self) -> Result<Review, Error> {
        let mut known: Vec<Board> = self.start.into_iter().chain(self.goal).collect();
        known.iter().copied().try_for_each(check_size)?;
        known.extend(self.likely_ends.into_iter().flatten());
        let mut boards = find_boards(&self.log, &known);
        let mut review = Review {
            reading: vec![about_boards(&boards)],
            ..Review::default()
        };
        boards.dedup_by_key(|found| found.board);

        let Some([start, goal]) = self.ends(&boards) else {
            review
                .remarks
                .push(Bilingual::new(|l| t!(l, "check-needs-start")));
            return Ok(review);
        };
        review.ends = Some([start, goal]);
        if self.start.is_none() || self.goal.is_none() {
            let [start, goal] = [start, goal].map(|board| board.rows("/"));
            review.reading.push(Bilingual::new(|l| {
                t!(
                    l,
                    "check-ends",
                    start = start.as_str(),
                    goal = goal.as_str()
                )
            }));
        }
        judge(self, &boards, [start, goal], review)
    }

    fn ends(&self, boards: &[Found]) -> Option<[Board; 2]> {
        let mut start = self.start;
        let mut goal = self.goal;
        let printed = route::ends(boards);
        if let (None, None, Some([likely_start, likely_goal])) = (start, goal, self.likely_ends) {
            let is_an_end = |board| printed.is_none_or(|ends| ends.contains(&board));
            if is_an_end(likely_start) {
                start = Some(likely_start);
            }
            // A path that stops short still counts as one for the goal.
            let has_goal = boards.iter().any(|found| found.board == likely_goal);
            if has_goal || start.is_some() {
                goal = Some(likely_goal);
            }
        }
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
            (None, Some(goal)) => Some([other_end(goal, 0)?, goal]),
            (Some(start), None) => match other_end(start, 1) {
                Some(goal) if goal != start => Some([start, goal]),
                _ => {
                    let moves = find_moves(&self.log, start, None);
                    Some([start, follow(start, directions(&moves)).pop()?])
                }
            },
            (None, None) => printed,
        }
    }
}

fn about_boards(boards: &[Found]) -> Bilingual {
    let guesses = boards.iter().filter(|found| found.is_guess);
    Bilingual::new(|l| {
        if boards.is_empty() {
            return t!(l, "check-no-boards");
        }
        let mut sentences = vec![t!(l, "check-boards", boards = count(boards.len()))];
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
