//! Variants are fair, and a question gives nothing away.

use std::collections::BTreeSet;

use strum::VariantArray;

use super::{Ask, Cover, Recipe, Scale, Sheet, for_practice};
use crate::{
    language::{Error, Language},
    lesson::Lesson,
    problems::{puzzle::Direction, rules::Example},
    replay,
    search::{Action, Algorithm, Event, Settings, Ties, guarantee::Quality, progress::Progress},
    setup::{GraphTask, Method, PathSetup, PathTask, PuzzleTask, RulesTask, Setup},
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
            let figures: BTreeSet<_> = sheet
                .variants
                .iter()
                .map(|page| &page.paper.figure)
                .collect();
            assert_eq!(figures.len(), 3, "{model}");
            // A result ends with the nodes expanded, or the leaves read.
            let work = sheet
                .variants
                .iter()
                .map(|page| page.paper.key.result.rsplit(':').next());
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

fn asked(ask: Ask) -> Cover {
    Cover {
        ask: Some(ask),
        ..Cover::default()
    }
}

#[test]
fn a_table_that_depends_on_the_tie_rule_states_it() {
    let mut depending = 0;
    for course in ["lab", "aima", "cs188"] {
        for algorithm in ["astar", "greedy", "ucs", "bfs", "dfs"] {
            let model =
                format!("course = '{course}'\n{GRAPH}\n[search]\nalgorithm = '{algorithm}'");
            for setup in variants(recipe(2, Scale::Medium), &model).unwrap() {
                let rows_with = |ties| {
                    let settings = setup.settings().unwrap();
                    let mut setup = setup.clone();
                    setup.set_settings(Settings {
                        ties,
                        ties_by_name: false,
                        ..settings
                    });
                    replay::table(Language::English, &setup, None).unwrap().rows
                };
                let questions = sheet(std::slice::from_ref(&setup), asked(Ask::Table))
                    .unwrap()
                    .questions();
                if rows_with(Ties::Oldest) != rows_with(Ties::Newest) {
                    depending += 1;
                    assert!(questions.contains("In a tie"), "{model}");
                }
                let questions = sheet(&[setup], asked(Ask::Tree)).unwrap().questions();
                assert!(!questions.contains("In a tie"), "{model}");
            }
        }
    }
    assert!(depending > 0);
}

#[test]
fn each_move_of_a_game_tree_is_the_best_equally_often() {
    let setups = variants(recipe(12, Scale::Small), TREE).unwrap();
    let sheet = sheet(&setups, Cover::default()).unwrap();
    for node in [" B", " C", " D"] {
        let is_best = |page: &&super::pages::Variant| page.paper.key.result.contains(node);
        assert_eq!(sheet.variants.iter().filter(is_best).count(), 4, "{node}");
    }
}

#[test]
fn a_blind_search_of_the_puzzle_is_asked_as_a_tree_with_room_to_draw() {
    for search in ["'bfs'", "'ucs'", "'dfs'\nmax_depth = 4"] {
        let model = format!("{PUZZLE}\n[search]\nalgorithm = {search}");
        let lesson: Lesson = format!("format = 3\n{model}").parse().unwrap();
        let setups = recipe(4, Scale::Medium)
            .variants(&lesson.setup, &Progress::default())
            .unwrap();
        let questions = sheet(&setups, Cover::default()).unwrap().questions();
        assert_eq!(questions.matches("class=\"room\"").count(), 4, "{search}");
        assert!(!questions.contains("<table"), "{search}");
    }
}

#[test]
fn a_tree_of_27_or_24_leaves_fits_with_a_blank_for_each_value() {
    for branchings in [&[3, 3, 3][..], &[2, 2, 2, 3]] {
        let nest = |inner: String, &count: &usize| format!("[{}]", vec![inner; count].join(", "));
        let tree = branchings.iter().fold("-19".to_owned(), nest);
        let setup = lesson(&format!("[tree]\ntree = '{tree}'")).setup;
        let sheet = sheet(&[setup], Cover::default()).unwrap();
        let paper = &sheet.variants[0].paper;
        assert_eq!(
            paper.figure.matches("19<").count(),
            branchings.iter().product::<usize>()
        );
        assert!(paper.key.figure.matches("19<").count() >= branchings.iter().product::<usize>());
    }
}

#[test]
fn a_problem_in_words_keeps_its_rules_for_the_key() {
    for example in Example::VARIANTS {
        let task = RulesTask::example(example.rules());
        let setups = [PathSetup::new(task, Method::default()).into()];
        let sheet = sheet(&setups, Cover::default()).unwrap();
        assert!(!sheet.questions().contains("rule "), "{example:?}");
        assert!(
            sheet.key().contains("rule ") && sheet.key().contains("A cheapest solution"),
            "{example:?}"
        );
    }
}

#[test]
fn a_heuristic_is_defined_and_not_only_named() {
    let maze = "[maze]\nmap = 'S.G'\n[search]\nheuristic = 'octile'".to_owned();
    let formula = format!("{PUZZLE}\n[search]\nheuristic = 'manhattan + misplaced'");
    for (body, words) in [
        (maze, "max(dx, dy)"),
        (formula, "not where the goal has them"),
    ] {
        let questions = sheet(&[lesson(&body).setup], Cover::default())
            .unwrap()
            .questions();
        assert!(questions.contains(words), "{body}");
    }
}

/// `rand` may change what its methods give, and a teacher keeps a sheet by its seed.
#[test]
fn a_seed_keeps_its_sheet() {
    let results = [GRAPH, PUZZLE, MAZE, TREE].map(|model| {
        let setups = variants(recipe(2, Scale::Medium), model).unwrap();
        sheet(&setups, Cover::default())
            .unwrap()
            .variants
            .remove(1)
            .paper
            .key
            .result
    });
    assert_eq!(
        results,
        [
            "Path: S → A → D → G. Cost: 9. Nodes expanded: 5.",
            "Path: RRDLLURD. Cost: 8. Nodes expanded: 8.",
            "Path: (0,1) → (1,1) → (1,0) → (2,0) → (3,0) → (3,1) → (3,2) → (3,3). Cost: 7. Nodes expanded: 9.",
            "The best backed-up value for MAX is 15, so MAX moves to C. Leaves read: 9."
        ]
    );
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
        assert!(sheet.key().contains(&page.paper.key.result));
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
        has_codes: true,
        ask: None,
    };
    let linked = sheet(&setups, cover("https://example.org/\"><i>")).unwrap();
    for page in [linked.questions(), linked.key()] {
        assert!(!page.contains("<i>") && !page.contains("<script>"));
        assert!(page.contains("&lt;script&gt;") && page.contains("#v1.0."));
    }
    assert!(
        !sheet(&setups, Cover::default())
            .unwrap()
            .key()
            .contains("href")
    );
    let for_exam = sheet(
        &setups,
        Cover {
            has_codes: false,
            ..cover("https://example.org/")
        },
    )
    .unwrap();
    assert!(for_exam.key().contains("href") && !for_exam.questions().contains("href"));
    assert!(sheet(&setups, cover("javascript:alert(1)")).is_err());
}
