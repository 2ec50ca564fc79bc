//! What a log says in words: that there is no solution, or that one was found.

use super::log::Log;

/// A claim stands at the end of a log, on a short line.
const LAST_LINES: usize = 400;
const LONGEST_LINE: usize = 500;

const DENIALS: [&str; 26] = [
    "no solution",
    "no path",
    "no answer",
    "no way",
    "not solvable",
    "unsolvable",
    "insoluble",
    "not reachable",
    "unreachable",
    "impossible",
    "not possible",
    "cannot",
    "can't",
    "not found",
    "fail",
    "无解",
    "没有解",
    "不可达",
    "不可解",
    "不可到达",
    "无法",
    "不能",
    "未找到",
    "没有找到",
    "找不到",
    "失败",
];
const SUCCESSES: [&str; 5] = ["success", "solved", "found", "成功", "找到"];
/// Beside a word of success, each of these turns it round.
const NEGATIONS: [&str; 8] = [
    "no ",
    "not ",
    "n't ",
    "unsolved",
    "unsuccess",
    "不",
    "未",
    "没",
];

/// With one of these, "no path" says that the start is the goal.
const NOTHING_TO_DO: [&str; 6] = ["already", "need", "same", "已", "需", "相同"];

fn last_lines(log: &Log) -> impl Iterator<Item = String> {
    let lines = log
        .text()
        .rsplit(['\n', '\r'])
        .filter(|line| !line.trim().is_empty());
    lines
        .take(LAST_LINES)
        .filter(|line| line.len() <= LONGEST_LINE)
        .map(str::to_lowercase)
}

fn has_any(line: &str, words: &[&str]) -> bool {
    words.iter().any(|word| line.contains(word))
}

fn is_denial(line: &str) -> bool {
    has_any(line, &DENIALS) || line.trim() == "-1"
}

fn is_success(line: &str) -> bool {
    has_any(line, &SUCCESSES) && !has_any(line, &DENIALS) && !has_any(line, &NEGATIONS)
}

pub fn denies_solution(log: &Log) -> bool {
    last_lines(log).any(|line| is_denial(&line))
}

/// Whether it takes a board that is solved already for one that has no solution.
pub fn denies_solved_board(log: &Log) -> bool {
    last_lines(log).any(|line| is_denial(&line) && !has_any(&line, &NOTHING_TO_DO))
}

pub fn claims_success(log: &Log) -> bool {
    last_lines(log).any(|line| is_success(&line))
}

/// Whether it claims success, and does not take that back. A greeting may speak of success too.
pub fn ends_in_success(log: &Log) -> bool {
    let last_claim = last_lines(log).find(|line| is_success(line) || is_denial(line));
    last_claim.is_some_and(|line| is_success(&line))
}
