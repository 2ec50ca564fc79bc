//! Format 2: lectures, and each course's conventions.

use strum::VariantArray;

use crate::{
    language::Error,
    lesson::{Lecture, Lesson, Material, Panel, Part, Stride, built_in, link::Link},
    problems::testing::assert_refused_or_read_back,
    search::{
        Algorithm, DropRepeats, GoalTest, Revisit, Settings, Ties, course::Course, game::Cut,
        tests::mistyped,
    },
    setup::{Conventions, GraphTask, PathSetup, Setup, TieRule},
};

const SAVED: &str = include_str!("../../../tests/saved/format-2-lecture.toml");
const GRAPH: &str = "[graph]\ntext = \"start A\\ngoal B\\nA -> B\"";

fn refusal(text: &str) -> String {
    let error: Error = text.parse::<Material>().unwrap_err();
    error.message().english.clone()
}

fn parts(text: &str) -> Vec<Part> {
    text.parse::<Material>().unwrap().into_parts()
}

fn settings_of(lesson: &Lesson) -> Settings {
    let setup: PathSetup<GraphTask> = lesson.setup.clone().try_into().unwrap();
    setup.method.settings
}

#[test]
fn a_saved_lecture_opens_whole() {
    let [Part::Slide(slide), Part::Lesson(graph), Part::Lesson(tree)] = &parts(SAVED)[..] else {
        panic!("other parts than were saved");
    };
    assert_eq!(slide.title.chinese, "热身");
    assert_eq!(slide.text.english, "Read chapter 3 first.");

    assert_eq!(graph.course, Some(Course::Cs188));
    assert_eq!(graph.delivery.stride, Stride::Expansion);
    assert_eq!(
        graph.delivery.panels,
        Some([Panel::Tree, Panel::Paths].into())
    );
    assert!(graph.delivery.has_quiz);
    assert_eq!(graph.notes[&1].english, "S leaves first.");
    let settings = settings_of(graph);
    assert_eq!(settings.algorithm, Algorithm::Dfs);
    assert_eq!(settings.drop_repeats, DropRepeats::Expanded);
    assert_eq!(settings.goal_test, GoalTest::Early);
    assert!(settings.ties_by_name);
    assert!(matches!(&tree.setup, Setup::Tree(tree) if tree.cut == Cut::Strict));
}

#[test]
fn each_lecture_of_the_course_reads_back_from_its_file_and_its_link() {
    for unit in built_in::units() {
        let material = Material::Lecture(unit.lecture());
        assert_eq!(material.to_string().parse(), Ok(material.clone()));
        let link = Link {
            material,
            part: 2,
            step: 5,
        };
        assert_eq!(Link::from_fragment(&link.fragment().unwrap()), Ok(link));
    }
}

#[test]
fn every_convention_reads_back_and_is_saved_in_the_newest_format() {
    let plain: Lesson = format!("format = 1\n{GRAPH}").parse().unwrap();
    for course in [
        None,
        Some(Course::Lab),
        Some(Course::Aima),
        Some(Course::Cs188),
    ] {
        for &algorithm in Algorithm::GENERAL {
            for (&ties, &rule) in TieRule::VARIANTS.iter().zip(DropRepeats::VARIANTS) {
                let conventions = Conventions {
                    ties: Some(ties),
                    drop_repeats: Some(rule),
                    ..Conventions::default()
                };
                let mut setup: PathSetup<GraphTask> = plain.setup.clone().try_into().unwrap();
                let settings = conventions.settings(course, algorithm).in_force();
                setup.method.settings = settings;
                let lesson = Lesson {
                    course,
                    ..Setup::Graph(setup).into()
                };

                let text = lesson.to_string();
                assert_eq!(text.parse(), Ok(lesson));
                assert!(text.starts_with("format = 3"), "{text}");
            }
        }
    }
}

#[test]
fn a_part_follows_the_lecture_and_its_course_except_where_it_says_otherwise() {
    let graph = GRAPH.replace("[graph]", "[parts.graph]");
    let text = format!(
        "format = 2\ncourse = 'aima'\nstride = 'notes'\n[[parts]]\n{graph}\n\
         [[parts]]\ncourse = 'lab'\n{graph}\n[parts.search]\nties = 'newest'"
    );
    let mut found = Vec::new();
    for part in parts(&text) {
        let lesson = part.lesson().unwrap();
        let settings = settings_of(lesson);
        found.push((lesson.delivery.stride, settings.ties, settings.revisit));
    }
    let wanted = [
        (Stride::Notes, Ties::Oldest, Revisit::Reopen),
        (Stride::Notes, Ties::Newest, Revisit::Propagate),
    ];
    assert_eq!(found, wanted);
}

#[test]
fn a_refusal_names_the_part_and_the_cause() {
    let cases = [
        (
            "[[parts]]\ntitle = 'a'\n[[parts]]\n[parts.queens]\nsize = 0",
            "Part 2",
        ),
        (
            "[[parts]]\ntitle = 'a'\n[queens]\nsize = 4",
            "[parts.graph]",
        ),
        ("[[parts]]\n[[parts.parts]]\ntitle = 'a'", "of its own"),
        (
            "[[parts]]\ntext = 'a'\n[parts.queens]\nsize = 4",
            "[[notes]]",
        ),
        (
            "[puzzle]\nstart = '123456708'\n[search]\nties = 'name'",
            "Only a graph",
        ),
        (
            "[puzzle]\nstart = '123456708'\n[search]\ngoal_test = 'early'",
            "bfs and dfs",
        ),
        (&"[[parts]]\n".repeat(Lecture::MOST_PARTS + 1), "200 parts"),
    ];
    for (text, cause) in cases {
        let refusal = refusal(&format!("format = 2\n{text}"));
        assert!(refusal.contains(cause), "{refusal}");
    }
}

#[test]
fn a_mistyped_lecture_is_refused_or_reads_back() {
    let slips = &["[", "]", "\n", "\"", "parts.", "[[parts]]\n", "9", "="];
    assert_refused_or_read_back::<Material>(400, &mistyped(&[SAVED], slips));
}
