//! Programs of each usual kind, on the set of boards.

use std::sync::LazyLock;

use super::{board, goal, printed};
use crate::{
    lab::check::{
        Exam, Examination, Examiner, Exit, Fault, Layout, Limits, Program, Run, Verdict,
        faults::{Faulty, TieBreak},
    },
    language::Error,
    problems::puzzle::{Board, Heuristic},
    search::{Revisit, Ties, progress::Progress},
    setup::tables,
};

static EXAM: LazyLock<Exam> = LazyLock::new(|| Exam::new(goal(), None, 1).unwrap());

/// A student's program, which fails unless its input is in its own layout.
struct Student<F> {
    layout: Layout,
    /// What it prints for input in another layout.
    complaint: String,
    answer: F,
}

impl<F: Fn(Board) -> String> Program for Student<F> {
    fn run(&self, ends: [Board; 2], input: &str, _: Limits) -> Result<Run, Error> {
        let is_read = input == self.layout.input(ends);
        let stdout = if is_read {
            (self.answer)(ends[0])
        } else {
            self.complaint.clone()
        };
        Ok(Run {
            exit: Exit::Status(Some(i32::from(!is_read))),
            stdout: format!("请输入：{stdout}").into(),
            stderr: Vec::new(),
        })
    }
}

fn examine(layout: Layout, answer: impl Fn(Board) -> String) -> Examination {
    examine_program(&Student {
        layout,
        complaint: String::new(),
        answer,
    })
}

fn examine_program(program: &dyn Program) -> Examination {
    let examiner = Examiner {
        exam: &EXAM,
        heuristic: Heuristic::default(),
        time: Limits::USUAL_TIME,
        layout: None,
        patience: usize::MAX,
    };
    examiner.examine(program, &Progress::default()).unwrap()
}

fn solving(start: Board, when_unreachable: &str) -> String {
    match tables::distances(goal()).path_from(start) {
        path if path.is_empty() => format!("\n{when_unreachable}"),
        path => printed(&path),
    }
}

#[test]
fn a_right_program_passes_however_it_reads() {
    for layout in Layout::all() {
        assert_eq!(layout.to_string().parse(), Ok(layout));
        let examination = examine(layout, |start| solving(start, "Stuck"));
        assert_eq!(
            (examination.layout, examination.passed()),
            (Some(layout), EXAM.questions.len())
        );
    }
}

#[test]
fn an_unreachable_goal_needs_words_of_its_own_and_no_success() {
    for words in ["", "搜索成功！共0步", "第0步："] {
        let examination = examine(Layout::default(), |start| solving(start, words));
        assert_eq!(examination.passed(), EXAM.questions.len() - 1, "{words}");
    }
    assert_eq!(examine(Layout::default(), |_| "无解".into()).passed(), 0);
    assert_eq!(examine(Layout::default(), |_| String::new()).passed(), 0);
}

#[test]
fn a_board_in_the_source_passes_nothing() {
    let near = tables::distances(goal()).at_depth(6)[0];
    for fixed in [board("283164705"), near] {
        let examination = examine(Layout::default(), |start| {
            format!("{start}\n\n{}", solving(fixed, ""))
        });
        assert!(
            examination
                .answers
                .iter()
                .all(|answer| answer.review.verdict == Verdict::Fixed && !answer.is_passed)
        );
    }
}

#[test]
fn each_usual_fault_fails_a_board_and_is_the_one_that_is_named() {
    for program in Faulty::all(goal()) {
        let examination = examine(Layout::default(), |start| {
            if start.can_reach(goal()) {
                printed(&program.solve(start, TieBreak::Rule(Ties::Deeper), Revisit::Ignore))
            } else {
                "无解".into()
            }
        });
        assert_eq!(
            examination.cause.map(Fault::name),
            Some(program.fault.name())
        );
    }
}

#[test]
fn what_a_program_says_to_another_layout_is_not_held_against_it() {
    let example = solving(board("283164705"), "");
    for complaint in ["Move up, left, down or right", "No solution", &example] {
        let examination = examine_program(&Student {
            layout: "rows".parse().unwrap(),
            complaint: complaint.into(),
            answer: |start| solving(start, "No solution"),
        });
        assert_eq!(examination.passed(), EXAM.questions.len(), "{complaint}");
    }
}

#[test]
fn a_greeting_claims_and_denies_nothing() {
    for greeting in [
        "本程序用A*算法找到最短路径",
        "空格不能移出棋盘",
        "空格可以上下左右移动",
    ] {
        let answer = |start| format!("{greeting}\n{}", solving(start, "No solution"));
        let examination = examine(Layout::default(), answer);
        assert_eq!(examination.passed(), EXAM.questions.len(), "{greeting}");
    }
}

#[test]
fn an_echo_of_the_input_passes_nothing() {
    let examination = examine(Layout::default(), |start| printed(&[start, goal()]));
    assert_eq!(examination.passed(), 0);

    let examination = examine(Layout::default(), |start| {
        let denial = if start == goal() { "No solution" } else { "" };
        solving(start, "Stuck") + denial
    });
    assert!(!examination.answers[0].is_passed);
    assert_eq!(examination.passed(), EXAM.questions.len() - 1);
}

#[test]
fn a_solved_board_may_be_said_to_need_no_path() {
    let examination = examine(Layout::default(), |start| {
        let remark = if start == goal() {
            "No path is needed."
        } else {
            ""
        };
        solving(start, "Stuck") + remark
    });
    assert_eq!(examination.passed(), EXAM.questions.len());
}
