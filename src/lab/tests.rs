use std::sync::LazyLock;

use strum::VariantArray;

use super::{
    audit::Audit,
    check::Submission,
    compare::{Samples, branching, measure},
    report,
    results::{Entry, Table},
    study::{Piece, Plan, Study},
};
use crate::{
    language::{
        Error,
        Language::{Chinese, English},
        numbers::{count, mean},
    },
    lesson::WriteUp,
    problems::puzzle::{Board, Named},
    search::{
        Algorithm, Order, Settings, Weights, guarantee::Quality, progress::Progress, tests::stopped,
    },
    setup::{Method, PuzzleTask},
};

fn goal() -> Board {
    PuzzleTask::default().goal
}

fn audit(formula: &str) -> Result<Audit, Error> {
    Audit::of(goal(), &formula.parse().unwrap(), &Progress::default())
}

fn study(task: PuzzleTask, formula: &str) -> Study {
    let method = Method::new(Settings::default(), formula.parse().unwrap());
    let plan = Plan {
        task,
        method,
        per_depth: 2,
        seed: 1,
    };
    plan.study(&Progress::default()).unwrap()
}

static DOUBLED: LazyLock<Study> = LazyLock::new(|| study(PuzzleTask::default(), "2 * manhattan"));

#[test]
fn the_audit_bears_out_what_is_claimed_of_each_named_heuristic() {
    for &name in Named::VARIANTS {
        let audit = audit(name.word()).unwrap();
        assert_eq!(audit.boards, 181_440, "{name:?}");
        assert_eq!(audit.quality(), name.quality(), "{name:?}");
    }
}

#[test]
fn the_counterexample_is_the_nearest_and_its_excess_shows() {
    let audit = audit("1.001 * manhattan").unwrap();
    assert_eq!(audit.counterexample.unwrap().true_cost, 1);
    let [admissible, consistent, _] = audit.verdict(English);
    assert!(
        admissible.ends_with("h = 1.001 but h* = 1."),
        "{admissible}"
    );
    assert!(consistent.ends_with("from 1.001 to 0."), "{admissible}");
}

#[test]
fn admissibility_and_consistency_are_judged_apart() {
    let shifted = audit("exact + 1").unwrap();
    assert_eq!(shifted.overestimates, 181_440);
    assert_eq!(shifted.inconsistency, None);
    assert!((shifted.mean - shifted.true_mean - 1.0).abs() < 1e-9);

    // Exact from 5 moves away, and 0 nearer in.
    let cliff = audit("exact * min(1, max(0, exact - 4))").unwrap();
    assert_eq!(cliff.quality(), Quality::Admissible);
    let found = cliff.inconsistency.unwrap();
    assert_eq!((found.h_before, found.h_after), (5.0, 0.0));
}

#[test]
fn rounding_is_no_overestimate() {
    assert_eq!(
        audit("exact * 0.1 * 10 / 3 * 3").unwrap().quality(),
        Quality::Consistent
    );
}

#[test]
fn a_bad_value_is_refused_with_the_nearest_board_that_gives_it() {
    for (formula, cause) in [
        ("manhattan - 1", "−1 on the board 123/8_4/765"),
        ("1 / manhattan", "+∞ on the board 123/8_4/765"),
    ] {
        let error = audit(formula).unwrap_err();
        assert!(error.get(English).contains(cause));
    }
}

#[test]
fn stopped_work_gives_no_result() {
    let mut pieces = 0;
    let result = DOUBLED.plan.carry_out(&stopped(), &mut |_| pieces += 1);
    assert!(result.is_err());
    assert_eq!(pieces, 0);
}

#[test]
fn the_branching_factor_solves_its_equation() {
    for (generated, depth, b) in [
        (14.0, 3.0, 2.0),
        (5.0, 5.0, 1.0),
        (3.0, 1.0, 3.0),
        (1110.0, 3.0, 10.0),
    ] {
        assert!((branching(generated, depth) - b).abs() < 1e-9);
    }
}

#[test]
fn samples_are_seeded_and_lie_at_their_true_depth() {
    let draw = |seed| Samples::draw(goal(), 10, seed).unwrap().layers;
    let layers = draw(1);
    assert_eq!(layers, draw(1));
    assert_ne!(layers, draw(2));
    assert_eq!(layers.len(), 12);
    assert_eq!(layers[0].boards.len(), 8);
    assert_eq!(layers[11].boards.len(), 10);
    let exact = Method::astar(Named::Exact);
    for layer in &layers {
        let means = measure(goal(), &exact, layer, &Progress::default()).unwrap();
        let depth = f64::from(layer.depth);
        assert_eq!(
            (means.cost, means.expanded, means.optimal),
            (depth, depth, 1.0)
        );
    }
}

#[test]
fn findings_quote_the_measurements() {
    let findings = DOUBLED.findings(English);
    let sweep = &DOUBLED.balances;
    let weights = [0, 5, 10].map(|step| sweep[step].method.settings.weights);
    assert_eq!(
        weights,
        [
            Weights::ONLY_G,
            Weights::new(0.5, 0.5).unwrap(),
            Weights::ONLY_H
        ]
    );
    let own = DOUBLED
        .depths
        .iter()
        .find(|means| means.depth == 24)
        .unwrap();
    let figures = [
        count(DOUBLED.chosen.as_ref().unwrap().outcome.counts.expanded),
        mean(own.expanded),
        mean(sweep[0].expanded),
        mean(sweep[10].expanded),
        mean(sweep[5].expanded),
    ];
    for (finding, figure) in findings.iter().zip(figures) {
        assert!(finding.contains(&format!(" {figure} nodes")), "{finding}");
    }
    assert_eq!(findings.len(), 6);
}

#[test]
fn an_unfinished_sweep_is_not_taken_for_h_alone() {
    let mut study = Study::new(DOUBLED.plan.clone());
    for means in &DOUBLED.balances[..4] {
        study.add(Piece::Balance(means.clone()));
    }
    assert!(study.findings(English).is_empty());
}

#[test]
fn only_an_admissible_h_earns_the_name_a_star() {
    let [trials, ..] = DOUBLED.tables(English);
    let rows = trials.shown_rows();
    let algorithm = |heuristic: &str| &rows.iter().find(|row| row[1] == heuristic).unwrap()[0];
    assert_eq!(
        ["2 * manhattan", "Nilsson’s sequence", "Manhattan"].map(algorithm),
        ["Algorithm A", "Algorithm A", "A*"]
    );
}

#[test]
fn the_report_stands_alone_in_either_language() {
    for (language, verdict) in [(English, "Not admissible"), (Chinese, "不可采纳")] {
        let page = report::first_lab(language, &DOUBLED, &WriteUp::default(), None);
        assert!(page.contains(verdict));
        assert!(page.contains(&format!("lang=\"{}\"", language.tag())));
        assert_eq!(page.matches("<svg").count(), 5);
        assert_eq!(page.matches("<table").count(), 3);
        for unwanted in ["<script", "src=", "href=", "url(", "NaN"] {
            assert!(!page.contains(unwanted), "{unwanted}");
        }
    }
}

#[test]
fn a_report_is_made_of_a_solved_or_an_unreachable_board_too() {
    for (start, sentence) in [("1230", "Solved in 0 moves."), ("2130", "There is no path")] {
        let task = PuzzleTask::new(start.parse().unwrap(), Board::ordered(2));
        let page = report::first_lab(English, &study(task, "zero"), &WriteUp::default(), None);
        assert!(page.contains(sentence));
    }
}

#[test]
fn the_report_marks_its_evidence_and_leaves_the_thinking_to_its_author() {
    let write_up = WriteUp {
        name: "<b>张三</b>".into(),
        analysis: "h < h*\n\nSo it is optimal.".into(),
        ..WriteUp::default()
    };
    let log = "283164705\n283104765\n023184765\n".to_owned().into();
    let submission = Submission::beside(log, PuzzleTask::default(), &DOUBLED.plan.method.heuristic);
    let review = submission.review().unwrap();
    let page = report::first_lab(English, &DOUBLED, &write_up, Some(&review));
    let mut rest = page.as_str();
    for part in [
        "&lt;b&gt;张三",
        "Aim",
        "My design",
        "How does your program search",
        "My data structures",
        "The evaluation function",
        "Made by Searchlab",
        "g = 1, h = 8\nf = 9",
        "expands all 181,440 boards",
        "Step 2 is no move.",
        "Measurements",
        "h &lt; h*</p>",
        "My conclusion",
        "<table",
    ] {
        (_, rest) = rest.split_once(part).expect(part);
    }
    for unwanted in ["Findings", "binary heap", "Time (ms)"] {
        assert!(!page.contains(unwanted), "{unwanted}");
    }
}

#[test]
fn one_search_has_one_time() {
    let chosen = DOUBLED.chosen.as_ref().unwrap();
    assert_eq!(DOUBLED.trials[0].outcome, chosen.outcome);
    assert_eq!(DOUBLED.trials[0].time, chosen.time);
}

#[test]
fn the_second_report_has_the_courses_results_or_the_students_own() {
    let mut problems = report::Problems::default();
    let page = report::second_lab(English, &problems, &WriteUp::default()).unwrap();
    for result in [
        "S0 → S4 → S5 → S8 → S9 → Sg",
        "All solutions</dt><dd>92<",
        "symmetry</dt><dd>12<",
        "centre</dd>",
        "minimax</dt><dd>12<",
        "pruning</dt><dd>8<",
    ] {
        assert!(page.contains(result), "{result}");
    }
    assert_eq!(page.matches("<svg").count(), 4);

    problems.maze.task.maze = std::sync::Arc::new("S.#\n..G".parse().unwrap());
    problems.queens.given = crate::problems::queens::Placement::empty(6).unwrap();
    let page = report::second_lab(English, &problems, &WriteUp::default()).unwrap();
    assert!(page.contains("(2,1)") && page.contains("All solutions</dt><dd>4<"));
}

#[test]
fn a_half_is_rounded_up_in_a_table_as_in_a_sentence() {
    assert_eq!(
        crate::language::numbers::fixed(306.5, 0),
        crate::language::numbers::mean(306.5)
    );
}

fn table_of(entries: Vec<Entry>) -> Table {
    let rows = entries
        .into_iter()
        .map(|entry| (vec![entry], Default::default()))
        .collect();
    Table {
        title: String::new(),
        headers: vec!["启发函数".into()],
        name_columns: 1,
        rows,
    }
}

#[test]
fn typed_text_stays_text_in_the_report() {
    const MARKUP: &str = "<img src=x> & \"so\"";
    let entries = vec![Entry::Text(MARKUP.into()), Entry::Text(String::new())];
    let page = report::parts::table(&table_of(entries), |_| false).into_string();
    assert!(page.contains("&lt;img src=x&gt; &amp; &quot;so&quot;"));
    assert!(!page.contains("<img"));
}

#[test]
fn typed_text_stays_text_in_a_spreadsheet() {
    let table = table_of(vec![
        Entry::Text("-1 + manhattan".into()),
        Entry::Text("=1".into()),
        Entry::Text("max(dx, dy)".into()),
        Entry::Number(1234.5),
        Entry::Share(0.25),
    ]);
    let csv = String::from_utf8(table.to_csv()).unwrap();
    assert_eq!(
        csv,
        "\u{feff}启发函数\n'-1 + manhattan\n'=1\n\"max(dx, dy)\"\n1234.5\n0.25\n"
    );
}

#[test]
fn a_column_has_the_same_decimals_all_the_way_down() {
    let shown = |values: [f64; 2]| {
        table_of(values.map(Entry::Number).into())
            .shown_rows()
            .concat()
    };
    assert_eq!(shown([4.5, 1200.0]), ["4.5", "1,200.0"]);
    assert_eq!(shown([1.2, 1.257]), ["1.20", "1.26"]);
    assert_eq!(shown([5.0, 180.4]), ["5", "180"]);
}

#[test]
fn a_comparison_takes_over_nothing_that_only_the_chosen_algorithm_heeds() {
    let task = PuzzleTask::new("0321".parse().unwrap(), "1230".parse().unwrap());
    let rows = |settings| {
        let method = Method::with(settings);
        let plan = Plan {
            task,
            method,
            per_depth: 2,
            seed: 1,
        };
        let study = plan.study(&Progress::default()).unwrap();
        let mut methods: Vec<_> = study.trials.into_iter().map(|trial| trial.method).collect();
        methods.extend(study.depths.into_iter().map(|means| means.method));
        methods.retain(|method| method.settings.algorithm != Algorithm::Dfs);
        methods
    };
    let usual = rows(Settings::default());
    let bounded = Order {
        max_depth: Some(3),
        ..Algorithm::Dfs.into()
    };
    for order in [
        bounded,
        Algorithm::Beam.into(),
        Algorithm::HillClimbing.into(),
    ] {
        assert_eq!(rows(Settings::of_order(order)), usual, "{order:?}");
    }
}
