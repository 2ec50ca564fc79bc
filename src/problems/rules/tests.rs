//! Reading rules, and working them out.

use strum::VariantArray;

use super::*;
use crate::{
    language::{Language, Localize},
    problems::graph::Route,
    search::{
        Algorithm, Settings,
        guarantee::Quality,
        progress::Progress,
        search,
        tests::{for_all, mistyped},
    },
};

const COUNTER: &str = "state x in 0..9\nstart (0)\ngoal (9)\n";

fn worked_out(text: &str) -> Result<(Rules, Space), Mistake> {
    let rules: Rules = text.parse()?;
    let space = Space::of(&rules, Effort::Full(&Progress::default()))?;
    Ok((rules, space))
}

/// The cost of a cheapest solution, and the names of its moves.
fn solution(text: &str) -> Option<(f64, Vec<String>)> {
    let (rules, space) = worked_out(text).unwrap();
    let outcome = search(
        &Route::new(&space.graph, false),
        &Settings::of(Algorithm::UniformCost),
        &mut (),
    );
    let path = outcome.path()?;
    let name = |pair: &[usize]| space.move_name(&rules, pair[0], pair[1]).unwrap().first;
    Some((path.cost, path.states.windows(2).map(name).collect()))
}

#[test]
fn the_examples_have_their_known_answers_within_a_frame_and_a_sound_h() {
    let answers = [
        (11.0, 15),
        (7.0, 10),
        (7.0, 16),
        (7.0, 27),
        // Four more states lie only beyond the goal, which has no successors.
        (17.0, 26),
        (4.0, 13),
    ];
    for (example, (cost, states)) in Example::VARIANTS.iter().zip(answers) {
        let rules: Rules = example.rules().parse().unwrap();
        let space = Space::of(&rules, Effort::Brief).unwrap();
        assert_eq!(
            (solution(example.rules()).unwrap().0, space.states()),
            (cost, states),
            "{example:?}"
        );
        assert_ne!(
            Route::new(&space.graph, false).flaws().quality(),
            Quality::Overestimates,
            "{example:?}"
        );
    }
    assert_eq!(
        solution(Example::BLANK).unwrap().1,
        ["add", "add", "double", "add"]
    );
}

#[test]
fn another_constant_changes_only_its_value_in_the_text() {
    let river: Rules = Example::Missionaries.rules().parse().unwrap();
    let four = river.text_with(&[("N", "4")]).unwrap();
    assert_eq!(four, river.text().replace("N = 3", "N = 4"));
    assert_eq!(solution(&four), None);
    let boat_for_three = four
        .parse::<Rules>()
        .unwrap()
        .text_with(&[("K", "3")])
        .unwrap();
    assert_eq!(solution(&boat_for_three).unwrap().1.len(), 9);
}

#[test]
fn assignments_are_made_at_once_and_the_cheapest_of_equal_moves_counts() {
    let swap = "state a in 0..9, b in 0..9\nstart (1, 2)\ngoal (2, 1)\nrule swap: a = b, b = a";
    assert_eq!(solution(swap), Some((1.0, vec!["swap".into()])));
    let rivals = "rule slow: x = 9 cost 5\nrule fast: x = 9 cost 2\nrule late: x = 9 cost 2";
    assert_eq!(
        solution(&format!("{COUNTER}{rivals}")),
        Some((2.0, vec!["fast".into()]))
    );
}

#[test]
fn rules_read_alike_however_they_are_typed() {
    let clean = Example::Missionaries.rules();
    let wide = clean
        .replace(',', "，")
        .replace('(', "（")
        .replace(')', "）")
        .replace("<=", "≤")
        .replace(':', "：");
    let mut reversed: Vec<&str> = clean
        .lines()
        .filter(|line| !line.starts_with("rule"))
        .rev()
        .collect();
    reversed.extend(clean.lines().filter(|line| line.starts_with("rule")));
    let loose = clean
        .replace("start (N, N, 1)", "Start: N, N, 1")
        .replace("\nh ", "\nh = ");
    for typed in [
        format!("\u{feff}{}", wide.replace('\n', "\r\n")),
        reversed.join("\n"),
        loose,
    ] {
        assert_eq!(
            worked_out(&typed).unwrap().1,
            worked_out(clean).unwrap().1,
            "{typed}"
        );
    }
}

#[test]
fn each_try_says_why_it_gives_no_successor() {
    let river: Rules = Example::Missionaries.rules().parse().unwrap();
    let attempts = river.attempts(&[3, 3, 1], 100).unwrap();
    let result = |name: &str| {
        attempts
            .iter()
            .find(|attempt| attempt.name.first == name)
            .unwrap()
            .result
            .clone()
    };
    assert_eq!(result("go(1,1)"), Ok(vec![2, 2, 0]));
    assert_eq!(
        result("go(1,0)"),
        Err(Refusal::Always("(m == 0 or m >= c)"))
    );
    assert_eq!(
        result("go(2,2)"),
        Err(Refusal::Condition("1 <= i + j <= K"))
    );
    assert_eq!(result("back(0,1)"), Err(Refusal::Condition("b == 0")));
    assert!(river.attempts(&[3, 3, 1], 17).is_none());
}

#[test]
fn a_mistake_has_its_place_and_names_the_likely_word() {
    for (line, columns, words) in [
        (
            "rule up: if xx > 0 then x = 1",
            Some(12..14),
            "Did you mean x?",
        ),
        ("rule up: if x = 0 then x = 1", Some(14..15), "=="),
        ("rule up: if x == 0 x = 1", Some(19..20), "then"),
        ("rule up x = 1", Some(10..11), "“:”"),
        ("rle up: x = 1", Some(0..3), "Did you mean rule?"),
        ("rule up: x = (x + 1", Some(13..14), "bracket"),
        ("rule up for x in 1..2: x = 1", Some(12..13), "“x”"),
        ("rule up: x = x + 0.5", None, "0.5"),
        ("rule up: x = 1 // x", None, "(0)"),
        ("rule up: x = 1 cost 0", None, "cost"),
        ("always x > 0", None, "start"),
    ] {
        let mistake = worked_out(&format!("{COUNTER}{line}")).unwrap_err();
        let message = mistake.fault.text(Language::English);
        assert_eq!(
            (mistake.line, mistake.columns),
            (Some(4), columns),
            "{line}: {message}"
        );
        assert!(message.contains(words), "{line}: {message}");
    }
}

#[test]
fn rules_past_a_limit_are_refused_and_work_can_be_stopped() {
    let fault = |text: &str| worked_out(text).unwrap_err().fault;
    let wide = "state x in 0..999999\nstart 0\ngoal 999999\nrule up: x = x + 1";
    assert_eq!(fault(wide), RulesFault::Beyond(Limit::States));
    assert_eq!(
        fault("state v[65] in 0..1"),
        RulesFault::Beyond(Limit::Values)
    );
    assert_eq!(
        fault("state x in 0..3000000000"),
        RulesFault::Beyond(Limit::Range)
    );
    assert_eq!(
        fault("let N = sum(1 for i in 1..99999999)"),
        RulesFault::Beyond(Limit::Terms)
    );

    let endless: Rules =
        format!("{COUNTER}rule r for i in 1..99999, j in 1..99999: if i < 0 then x = 1")
            .parse()
            .unwrap();
    let stopped = Progress::default();
    stopped.stop();
    assert_eq!(
        Space::of(&endless, Effort::Full(&stopped))
            .unwrap_err()
            .fault,
        RulesFault::Stopped
    );
    assert!(matches!(
        Space::of(&endless, Effort::Brief).unwrap_err().fault,
        RulesFault::Beyond(_)
    ));
}

#[test]
fn mistyped_rules_are_refused_at_a_place_in_the_text_or_are_worked_out() {
    let samples = &[
        include_str!("../../../assets/rules/missionaries.txt"),
        include_str!("../../../assets/rules/hanoi.txt"),
        include_str!("../../../assets/rules/bridge.txt"),
        include_str!("../../../assets/rules/jugs.txt"),
    ];
    let slips = &[
        "(", ")", "[", "]", ",", "..", ".", ":", "=", "|", "-", "/", "0", "9", "k", " for ",
        " or ", "\n", "#", "sum(", "²",
    ];
    for_all(3000, &mistyped(samples, slips), |text| {
        let read = text
            .parse::<Rules>()
            .and_then(|rules| Ok((Space::of(&rules, Effort::Brief)?, rules)));
        match read {
            Ok((space, rules)) => {
                assert_eq!(rules.text().parse().as_ref(), Ok(&rules));
                assert!(
                    space
                        .graph
                        .edges
                        .iter()
                        .all(|edge| space.move_name(&rules, edge.from, edge.to).is_some())
                );
                for (name, value) in rules.numbers() {
                    let same: Rules = rules
                        .text_with(&[(name, &format!("{value}"))])
                        .unwrap()
                        .parse()
                        .unwrap();
                    assert!(same.numbers().eq(rules.numbers()));
                }
            }
            Err(mistake) => assert!(mistake.line.unwrap_or(1) <= text.split(['\n', '\r']).count()),
        }
    });
}
