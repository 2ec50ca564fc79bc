//! Variants are fair, and a question gives nothing away.

use std::collections::BTreeSet;

use strum::VariantArray;

use super::{Cover, Recipe, Scale, Sheet, for_practice};
use crate::{
    language::{Error, Language},
    lesson::Lesson,
    problems::puzzle::Direction,
    search::{Action, Algorithm, Event, Settings, Ties, guarantee::Quality, progress::Progress},
    setup::{GraphTask, Method, PathSetup, PathTask, PuzzleTask, Setup},
};

const GRAPH: &str = "[graph]\ntext = \"start S\\ngoal G\\nS -> G\"";
const PUZZLE: &str = "[puzzle]\nstart = '283164705'\ngoal = '123804765'";
const MAZE: &str = "[maze]\nmap = 'S.G'";
const TREE: &str = "[tree]\ntree = '[1, 2]'";

fn lesson(body: &str) -> Lesson {
    format!("format = 2\n{body}").parse().unwrap()
}

fn recipe(count: usize, scale: Scale) -> Recipe {
    Recipe {
        count,
        scale,
        seed: 7,
        forces_reopening: false,
    }
}

fn variants(recipe: Recipe, model: &str) -> Result<Vec<Setup>, Error> {
    recipe.variants(&lesson(model).setup, &Progress::default())
}

fn sheet(setups: &[Setup], cover: Cover) -> Result<Sheet, Error> {
    let lessons: Vec<_> = setups
        .iter()
        .map(|setup| for_practice(setup.clone(), None, 1))
        .collect();
    Sheet::new(&lessons, cover)
}

fn graph(setup: &Setup) -> GraphTask {
    let setup: PathSetup<GraphTask> = setup.clone().try_into().unwrap();
    setup.task
}

/// The events of the search, and the cost of its path.
fn search(task: &GraphTask, algorithm: Algorithm, ties: Ties) -> (Vec<Event<usize>>, u32) {
    let settings = Settings {
        ties,
        ..Settings::of(algorithm)
    };
    let mut events = Vec::new();
    let outcome = task.solve(&Method::with(settings), &mut events).unwrap();
    (events, outcome.path().unwrap().cost as u32)
}

#[test]
fn every_kind_and_scale_has_different_variants_of_equal_work() {
    for model in [GRAPH, PUZZLE, MAZE, TREE] {
        for &scale in Scale::VARIANTS {
            let setups = variants(recipe(3, scale), model).unwrap();
            let sheet = sheet(&setups, Cover::default()).unwrap();
            let figures: BTreeSet<_> = sheet.variants.iter().map(|page| &page.figure).collect();
            assert_eq!(figures.len(), 3, "{model}");
            // A result ends with the nodes expanded, or the leaves read.
            let work = sheet
                .variants
                .iter()
                .map(|page| page.working.result.rsplit(':').next());
            assert_eq!(work.collect::<BTreeSet<_>>().len(), 1, "{model}");
            assert_eq!(Recipe::another_like(&setups[0], 1).scale, scale, "{model}");
        }
    }
}

#[test]
fn a_graph_has_one_right_order_and_misleads_greedy_search() {
    for forces_reopening in [false, true] {
        let recipe = Recipe {
            forces_reopening,
            ..recipe(3, Scale::Medium)
        };
        for setup in variants(recipe, GRAPH).unwrap() {
            let task = graph(&setup);
            for algorithm in [Algorithm::AStar, Algorithm::Greedy, Algorithm::UniformCost] {
                let oldest = search(&task, algorithm, Ties::Oldest);
                assert_eq!(oldest, search(&task, algorithm, Ties::Newest));
            }
            let (events, cost) = search(&task, Algorithm::AStar, Ties::Oldest);
            assert!(search(&task, Algorithm::Greedy, Ties::Oldest).1 > cost);
            assert_eq!(
                events.iter().any(|event| event.action == Action::Reopen),
                forces_reopening
            );
            let quality = if forces_reopening {
                Quality::Admissible
            } else {
                Quality::Consistent
            };
            assert_eq!(task.quality(&()), quality);
            assert_eq!(
                Recipe::another_like(&setup, 1).forces_reopening,
                forces_reopening
            );
        }
    }
}

#[test]
fn every_algorithm_of_every_course_can_be_set_on_a_graph() {
    for course in ["lab", "aima", "cs188"] {
        for algorithm in ["astar", "greedy", "ucs", "bfs", "dfs"] {
            let model =
                format!("course = '{course}'\n{GRAPH}\n[search]\nalgorithm = '{algorithm}'");
            let setups = variants(recipe(1, Scale::Medium), &model).unwrap();
            let questions = sheet(&setups, Cover::default()).unwrap().questions();
            assert!(!questions.contains("In a tie"), "{model}");
        }
    }
}

#[test]
fn what_cannot_be_set_is_refused_with_its_cause() {
    let deepening = format!("{GRAPH}\n[search]\nalgorithm = 'iddfs'");
    let reopening = Recipe {
        forces_reopening: true,
        ..recipe(1, Scale::Small)
    };
    let own = |body: &str| sheet(&[lesson(body).setup], Cover::default()).unwrap_err();
    let wide = format!("[maze]\nmap = 'S{}G'", ".".repeat(60));
    for (error, cause) in [
        (
            variants(recipe(0, Scale::Small), TREE).unwrap_err(),
            "from 1 to 200",
        ),
        (
            variants(recipe(100, Scale::Small), PUZZLE).unwrap_err(),
            "100 are needed",
        ),
        (
            variants(recipe(1, Scale::Small), &deepening).unwrap_err(),
            "Iterative deepening",
        ),
        (variants(reopening, MAZE).unwrap_err(), "A* on a graph"),
        (own("[queens]\nsize = 4"), "needs a graph"),
        (own("[puzzle]\nstart = '867254301'"), "too long"),
        (own(&wide), "cannot be drawn whole"),
    ] {
        assert!(error.get(Language::English).contains(cause), "{error:?}");
    }
}

#[test]
fn a_question_is_grey_and_holds_nothing_of_the_search() {
    let reopening = Recipe {
        forces_reopening: true,
        ..recipe(1, Scale::Medium)
    };
    let mut setups = variants(reopening, GRAPH).unwrap();
    for model in [PUZZLE, MAZE, TREE] {
        setups.extend(variants(recipe(1, Scale::Medium), model).unwrap());
    }
    let sheet = sheet(&setups, Cover::default()).unwrap();
    let questions = sheet.questions();
    for sign in ["dasharray", "href", "→", "α="] {
        assert!(!questions.contains(sign), "{sign}");
    }
    assert_eq!(
        questions.matches("></td>").count(),
        questions.matches("</td>").count()
    );
    for colour in questions.split("=\"#").skip(1) {
        assert!(
            colour[..2] == colour[2..4] && colour[..2] == colour[4..6],
            "{}",
            &colour[..6]
        );
    }
    for page in &sheet.variants {
        assert!(sheet.key().contains(&page.working.result));
    }
}

#[test]
fn a_question_states_the_rules_that_its_answer_depends_on() {
    let tied = "[graph]\ntext = \"start S\\ngoal G\\nS -> B\\nS -> A\\nA -> G\\nh B 2\"\n[search]\nalgorithm = 'ucs'";
    let questions = sheet(&[lesson(tied).setup], Cover::default())
        .unwrap()
        .questions();
    for rule in ["In a tie, take the lower h", "B = 2", "S: B, A"] {
        assert!(questions.contains(rule), "{rule}");
    }

    let centre = PuzzleTask::default().goal;
    let order: Vec<_> = centre
        .slides()
        .into_iter()
        .map(|next| centre.direction_to(next))
        .collect();
    assert_eq!(
        order,
        [
            Direction::Left,
            Direction::Up,
            Direction::Right,
            Direction::Down
        ]
    );
}

#[test]
fn names_and_titles_stay_text_and_only_a_hosted_page_is_linked() {
    let setups = [lesson("[graph]\ntext = \"start <i>\\ngoal G\\n<i> -> G\"").setup];
    let cover = |base: &str| Cover {
        language: Language::Chinese,
        title: "<script>".into(),
        base: Some(base.into()),
    };
    let linked = sheet(&setups, cover("https://example.org/\"><i>")).unwrap();
    for page in [linked.questions(), linked.key()] {
        assert!(!page.contains("<i>") && !page.contains("<script>"));
        assert!(page.contains("&lt;script&gt;") && page.contains("#v1.0."));
    }
    assert!(sheet(&setups, cover("javascript:alert(1)")).is_err());
}
