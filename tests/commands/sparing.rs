//! Commands destroy nothing.

use std::{collections::BTreeMap, fs, path::PathBuf};

use crate::home::{Home, run_to_end};

const EDGES: &str = "from,to,cost\nA,B,1\nB,C,2\n";
const GRAPH: &str = "graph g.csv --start A --goal C";
const LESSON: &str = "format = 1\n[queens]\nsize = 4\n";
const OLD_SHEET: &str = "sheet tree --variants 3 --out w";
const NEW_SHEET: &str = "sheet tree --variants 2 --seed 2 --out w";

impl Home {
    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// The name and the bytes of each entry of a folder. A folder in it has no bytes.
    fn contents(&self, folder: &str) -> BTreeMap<String, Vec<u8>> {
        let mut contents = BTreeMap::new();
        for entry in fs::read_dir(self.path(folder)).unwrap() {
            let entry = entry.unwrap();
            let name = entry.file_name().into_string().unwrap();
            contents.insert(name, fs::read(entry.path()).unwrap_or_default());
        }
        contents
    }

    /// Runs a command that must fail for this cause, and change nothing in `folder`.
    #[track_caller]
    fn spares(&self, folder: &str, line: &str, status: i32, cause: &str) {
        let before = self.contents(folder);
        let errors = self.run(line, status).errors;
        assert!(errors.contains(cause), "{line}\n{errors}");
        assert!(self.contents(folder) == before, "{line}");
    }
}

#[test]
fn no_output_replaces_an_input() {
    let home = Home::new()
        .with("g.csv", EDGES)
        .with("maze.csv", "S,.\n.,G\n")
        .with("board.md", "1203")
        .with("lesson.svg", LESSON)
        .with("lesson.png", LESSON)
        .with("lesson.gif", LESSON)
        .with("step-0001.png", LESSON)
        .with("mine.html", "My analysis")
        .with("report-2.csv", "up left");
    for line in [
        &format!("{GRAPH} --table g.csv"),
        &format!("{GRAPH} --table ./g.csv"),
        "maze maze.csv --table maze.csv",
        "maze maze.csv --scenarios g.csv --table g.csv",
        "puzzle --file board.md --table board.md",
        "puzzle --batch board.md --table board.md",
        "connect4 --batch board.md --table board.md",
        "lesson.svg --figure lesson.svg",
        "lesson.png --screenshot lesson.png",
        "lesson.gif --frames lesson.gif",
        "step-0001.png --frames step.png --replace",
        "link lesson.svg --figure lesson.svg",
        "sheet own lesson.svg --figure lesson.svg",
        "report --analysis mine.html --out mine.html",
        "report --program report-2.csv --csv",
    ] {
        home.spares(".", line, 2, "which this command reads");
    }
}

#[test]
fn a_hard_link_is_the_same_file() {
    let home = Home::new().with("g.csv", EDGES).with("report.html", "");
    fs::hard_link(home.path("g.csv"), home.path("hard.csv")).unwrap();
    home.spares(".", &format!("{GRAPH} --table hard.csv"), 2, "g.csv");
    fs::hard_link(home.path("report.html"), home.path("report-1.csv")).unwrap();
    home.spares(".", "report --csv", 2, "also writes");
}

#[cfg(unix)]
#[test]
fn a_symbolic_link_is_followed() {
    let home = Home::new().with("g.csv", EDGES).with("astar.py", "pass");
    let link = |target, name| std::os::unix::fs::symlink(target, home.path(name)).unwrap();
    link("g.csv", "soft.csv");
    home.spares(".", &format!("{GRAPH} --table soft.csv"), 2, "g.csv");
    link(".", "here");
    home.spares(".", &format!("{GRAPH} --table here/g.csv"), 2, "reads");
    link("astar.py", "page.html");
    home.spares(".", "report --out page.html", 2, "“py”");
    link("report.html", "report-3.csv");
    home.spares(".", "report --csv", 2, "also writes");
}

#[test]
fn a_file_named_in_a_programs_command_is_an_input() {
    let home = Home::new().with("b.csv", EDGES).with("my b.csv", EDGES);
    for (program, set) in [
        ("cat b.csv", "b.csv"),
        ("cat <./b.csv;true", "b.csv"),
        ("astar --boards=b.csv", "b.csv"),
        ("sh -c 'cat b.csv'", "b.csv"),
        ("cat <\"my b.csv\"", "my b.csv"),
    ] {
        let mut command = home.command("check --boards 1");
        command.args(["--run", program, "--save-set", set]);
        assert!(run_to_end(command, 2).contains("reads"), "{program}");
        assert_eq!(home.read(set), EDGES);
    }
    home.run("check --boards 1 --run echo --save-set b.csv", 0);
}

#[test]
fn an_ending_that_cannot_be_written_is_refused() {
    let home = Home::new().with("astar.py", "pass");
    for option in [
        "report --out",
        "report --lab 2 --out",
        "compare --csv",
        "check --save-set",
        "queens 4 --table",
        "queens 4 --figure",
        "queens 4 --screenshot",
        "queens 4 --frames",
    ] {
        home.spares(".", &format!("{option} astar.py"), 2, "“py”");
    }
}

#[test]
fn a_sheet_is_replaced_whole_and_only_when_asked() {
    let home = Home::new();
    home.run(OLD_SHEET, 0);
    home.run(OLD_SHEET, 0);
    let home = home.with("w/variant-01-mine.toml", LESSON);
    home.spares("w", NEW_SHEET, 2, "--replace");
    home.spares("w", &format!("{NEW_SHEET} --lang zh"), 2, "--replace");

    home.run(&format!("{NEW_SHEET} --replace"), 0);
    home.run("sheet tree --variants 2 --seed 2 --out fresh", 0);
    let mut expected = home.contents("fresh");
    expected.insert("variant-01-mine.toml".into(), LESSON.into());
    assert!(home.contents("w") == expected);
    home.spares(".", "queens 4 --replace", 2, "goes with sheet");
}

#[test]
fn the_same_sheet_fills_its_gaps_but_orphans_nothing() {
    let home = Home::new();
    home.run(OLD_SHEET, 0);
    let whole = home.contents("w");
    fs::remove_file(home.path("w/questions.html")).unwrap();
    home.run(OLD_SHEET, 0);
    assert!(home.contents("w") == whole);
    let home = home.with("w/variant-09.toml", LESSON);
    home.spares("w", OLD_SHEET, 2, "variant-09.toml");
}

#[test]
fn a_sheet_never_replaces_the_lesson_that_it_is_made_from() {
    let home = Home::new();
    home.run(OLD_SHEET, 0);
    for out in [
        "w",
        "w --replace",
        "./w/../w --replace",
        "w/new/.. --replace",
    ] {
        let line = format!("sheet own w/variant-03.toml --out {out}");
        home.spares("w", &line, 2, "which this command reads");
    }
}

#[test]
fn a_sheet_that_fails_leaves_the_earlier_one_whole() {
    let replacing = format!("{NEW_SHEET} --replace");
    let home = Home::new();
    home.run(OLD_SHEET, 0);
    fs::create_dir_all(home.path("w/variant-04.toml/mine")).unwrap();
    home.spares("w", &replacing, 1, "not an ordinary file");
    fs::remove_dir_all(home.path("w/variant-04.toml")).unwrap();

    let key = home.path("w/key.html");
    let mut permissions = fs::metadata(&key).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&key, permissions).unwrap();
    home.spares("w", &replacing, 1, "read-only");
}

#[cfg(unix)]
#[test]
fn a_private_key_stays_private() {
    use std::os::unix::fs::PermissionsExt;

    let home = Home::new();
    home.run(OLD_SHEET, 0);
    let key = home.path("w/key.html");
    fs::set_permissions(&key, fs::Permissions::from_mode(0o600)).unwrap();
    home.run(&format!("{NEW_SHEET} --replace"), 0);
    let mode = fs::metadata(&key).unwrap().permissions().mode();
    assert_eq!(mode & 0o777, 0o600);
}
