//! The commands, as a user runs them. None of these opens a window.

use std::{
    fs::{self, File},
    io::{self, BufRead, BufReader, Read, Seek},
    process::{Command, Stdio},
    thread,
    time::{Duration, Instant},
};

use serde_json::{Value, json};
use tempfile::TempDir;

const TEXTBOOK: &str = "puzzle 283164705 --goal 123804765";
const SHORTCUT: &str = include_str!("../assets/graphs/late-shortcut.txt");

/// Far longer than any of these commands takes, even on a busy machine.
const TIME_LIMIT: Duration = Duration::from_mins(2);
const POLL_INTERVAL: Duration = Duration::from_millis(5);

/// Runs `command`, which must exit with `status` in time, and gives its stderr.
fn run_to_end(mut command: Command, status: i32) -> String {
    let errors = tempfile::tempfile().unwrap();
    command.stdin(Stdio::null());
    command.stderr(errors.try_clone().unwrap());
    let mut child = command.spawn().unwrap();
    let deadline = Instant::now() + TIME_LIMIT;
    while child.try_wait().unwrap().is_none() {
        if Instant::now() > deadline {
            child.kill().unwrap();
            child.wait().unwrap();
            panic!("{command:?} did not end in time");
        }
        thread::sleep(POLL_INTERVAL);
    }
    let errors = contents(errors);
    let found = child.wait().unwrap().code();
    assert_eq!(found, Some(status), "{command:?}\n{errors}");
    errors
}

fn contents(mut file: File) -> String {
    let mut text = String::new();
    file.rewind().unwrap();
    file.read_to_string(&mut text).unwrap();
    text
}

struct Printed {
    out: String,
    errors: String,
}

/// A folder that is both the home and the working folder.
struct Home(TempDir);

impl Home {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn with(self, name: &str, contents: impl AsRef<[u8]>) -> Self {
        fs::write(self.0.path().join(name), contents).unwrap();
        self
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_searchlab"));
        command
            .args(line.split(' '))
            .current_dir(&self.0)
            .env("HOME", self.0.path());
        for name in [
            "XDG_CACHE_HOME",
            "XDG_CONFIG_HOME",
            "XDG_DATA_HOME",
            "DISPLAY",
            "WAYLAND_DISPLAY",
        ] {
            command.env_remove(name);
        }
        if !line.contains("--lang") {
            command.args(["--lang", "en"]);
        }
        command
    }

    fn run(&self, line: &str, status: i32) -> Printed {
        let out = tempfile::tempfile().unwrap();
        let mut command = self.command(line);
        command.stdout(out.try_clone().unwrap());
        let errors = run_to_end(command, status);
        Printed {
            out: contents(out),
            errors,
        }
    }

    fn objects(&self, line: &str, status: i32) -> Vec<Value> {
        let Printed { out, errors } = self.run(&format!("{line} --json"), status);
        assert_eq!(errors, "");
        out.lines()
            .map(|line| serde_json::from_str(line).unwrap())
            .collect()
    }

    #[track_caller]
    fn answers(&self, line: &str, fields: &Value) {
        let [object] = &self.objects(line, 0)[..] else {
            panic!("{line} should print one object")
        };
        for (name, value) in fields.as_object().unwrap() {
            assert_eq!(object.get(name), Some(value), "{name} of {line}");
        }
    }
}

#[test]
fn a_programs_output_is_checked() {
    let home = Home::new().with("out.txt", "up left right up left down right");
    let verdict = json!({"verdict": "longer", "moves": 7, "optimum": 5, "wrong_step": 2});
    home.answers("check out.txt --start 283164705 --goal 123804765", &verdict);
    home.run("check out.txt --start 1230", 2);
}

#[cfg(unix)]
#[test]
fn a_program_is_run_within_limits_and_leaves_nothing_running() {
    use std::os::unix::fs::OpenOptionsExt;

    let home = Home::new();
    let verdict_on = |script: &str, seconds: &str| {
        let mut file = File::options();
        let file = file.write(true).create(true).truncate(true).mode(0o700);
        file.open(home.0.path().join("astar")).unwrap();
        fs::write(home.0.path().join("astar"), script).unwrap();
        let line = format!("check --run ./astar --boards 1 --timeout {seconds}");
        home.objects(&line, 0)[0]["verdict"].clone()
    };
    assert_eq!(verdict_on("head -n 1", "60"), "optimal");
    assert_eq!(verdict_on("echo no >&2; exit 3", "60"), "crashed");
    assert_eq!(verdict_on("yes", "60"), "timeout");
    assert_eq!(verdict_on("sleep 600", "0.1"), "timeout");

    // Reading a pipe ends only once every process that holds it open has ended.
    let pipe = home.0.path().join("pipe");
    assert!(
        Command::new("mkfifo")
            .arg(&pipe)
            .status()
            .unwrap()
            .success()
    );
    let reader = thread::spawn(|| fs::read_to_string(pipe).unwrap());
    verdict_on("exec 3>pipe; (sleep 60; echo alive >&3) &", "60");
    assert_eq!(reader.join().unwrap(), "");
}

#[test]
fn a_puzzle_is_answered_with_its_counts_and_order() {
    let home = Home::new();
    let counts = json!({
        "status": "solved",
        "cost": 5,
        "estimate": 5,
        "expanded": 5,
        "generated": 11,
        "peak_open": 7,
    });
    home.answers(TEXTBOOK, &counts);
    home.answers("puzzle ２８３ １６４ ７０５ --goal 123/8_4/765", &counts);
    let traced = &home.objects(&format!("{TEXTBOOK} --trace --weights 1,2"), 0)[0];
    assert_eq!(
        traced["order"][0],
        json!({ "state": [2, 8, 3, 1, 6, 4, 7, 0, 5], "g": 0, "h": 5, "f": 10 })
    );
    assert_eq!(traced["order"][5]["state"], traced["path"][5]);
    assert_eq!(traced["guaranteed_optimal"], json!(false));
}

#[test]
fn unreachable_is_an_answer_and_a_limit_is_not() {
    let home = Home::new();
    home.answers(
        "puzzle 2130",
        &json!({ "status": "unreachable", "cost": null, "path": null, "expanded": 0 }),
    );
    home.answers(
        "puzzle 2130 --exhaust",
        &json!({ "status": "unreachable", "expanded": 12 }),
    );
    let stopped = &home.objects("puzzle 867254301 --max-nodes 10", 3)[0];
    assert_eq!(stopped["status"], json!("limit"));
    assert_eq!(stopped["generated"], json!(10));
    let printed = home.run("queens 30 --max-nodes 10", 3);
    assert!(printed.out.contains("min-conflicts"));
}

#[test]
fn a_batch_is_answered_in_order_whatever_its_sizes() {
    let boards = "867254301\n\n1203\n,,,\n1 2 3 4 5 6 7 8 9 10 11 0 13 14 15 12\n213456780\n";
    let answers = Home::new()
        .with("boards", boards)
        .objects("puzzle --batch boards", 0);
    let costs: Value = answers.iter().map(|one| one["cost"].clone()).collect();
    assert_eq!(costs, json!([31, 1, 1, null]));
}

#[test]
fn mazes_are_read_in_each_format() {
    let home = Home::new()
        .with("plain", "S9G\n...\n")
        .with(
            "thin",
            "o---o---o\n| S | G |\no   o   o\n|       |\no---o---o\n",
        )
        .with("a.map", "type octile\nheight 2\nwidth 2\nmap\n..\n..\n")
        .with("a.scen", "version 1\n0\ta.map\t2\t2\t0\t0\t1\t1\t1.41\n");
    home.answers(
        "maze plain",
        &json!({ "cost": 4, "path": [[0, 0], [0, 1], [1, 1], [2, 1], [2, 0]] }),
    );
    home.answers(
        "maze plain --algorithm bfs",
        &json!({ "cost": 10, "guaranteed_optimal": false }),
    );
    home.answers("maze thin", &json!({ "cost": 3 }));
    home.answers("maze a.map --start 0,0 --goal 1,1", &json!({ "cost": 2 }));
    home.answers(
        "maze a.map --scenarios a.scen --algorithm jps",
        &json!({ "path": [[0, 0], [1, 1]] }),
    );
}

#[test]
fn the_revisit_policies_differ_on_a_graph() {
    let home = Home::new().with("graph", SHORTCUT);
    for (policy, cost) in [("reopen", 9), ("propagate", 9), ("ignore", 10)] {
        home.answers(
            &format!("graph graph --revisit {policy}"),
            &json!({ "cost": cost, "guaranteed_optimal": cost == 9 }),
        );
    }
}

#[test]
fn queens_and_games_are_answered() {
    let home = Home::new();
    home.answers(
        "queens 8",
        &json!({ "solution": [0, 4, 7, 5, 2, 6, 1, 3], "placed": 113 }),
    );
    home.answers(
        "queens 3",
        &json!({ "status": "unreachable", "solution": null }),
    );
    home.answers("queens 8 --count", &json!({ "total": 92, "distinct": 12 }));
    assert_eq!(home.objects("queens 6 --all", 0).len(), 4);
    let seeded = |seed| {
        home.objects(
            &format!("queens 20 --algorithm min-conflicts --seed {seed}"),
            0,
        )
    };
    assert_eq!(seeded(7), seeded(7));
    assert_ne!(seeded(7), seeded(8));
    home.answers(
        "tictactoe ......... --depth 2",
        &json!({ "move": 4, "value": 1, "leaves": 8 }),
    );
    home.answers(
        "tictactoe xxx oo. ...",
        &json!({ "move": null, "value": "+inf" }),
    );
    home.answers(
        "tree [[3, 12, 8], [2, 4, 6], [14, 5, 2]]",
        &json!({ "value": 3, "move": 0, "evaluated": [0, 1, 2, 3, 6, 7, 8] }),
    );
}

#[test]
fn the_lab_audits_compares_and_reports() {
    let home = Home::new();
    home.answers(
        "heuristic manhattan",
        &json!({ "admissible": true, "consistent": true, "mean": 14, "counterexample": null }),
    );
    let rows = home.objects(
        "compare --heuristic exact --weights 1,1 --weights 1,2 --per-depth 2 --csv rows.csv",
        0,
    );
    assert_eq!(rows.len(), 24);
    assert_eq!(home.read("rows.csv").lines().count(), 25);
    for row in &rows {
        assert_eq!(row["cost"], row["depth"]);
        assert_eq!(row["optimal"], 1);
    }
    let report = "report 12 03 --per-depth 1 --out 报告.html --csv --lang zh";
    assert_eq!(home.objects(report, 0).len(), 4);
    assert!(home.read("报告.html").contains("实验报告：三数码问题"));
    assert!(home.read("报告-1.csv").starts_with("\u{feff}算法,"));
}

#[test]
fn people_read_their_own_language_and_programs_the_same_json() {
    let home = Home::new().with("graph", SHORTCUT).with("maze", "S.\n#G");
    for (line, english, chinese) in [
        (
            TEXTBOOK,
            "The blank moves up, up, left, down, right.",
            "空格依次移动：上、上、左、下、右。",
        ),
        (
            "puzzle 283164705",
            "283/164/7_5 → 123/456/78_\nUnreachable: 11 and 0",
            "不改变奇偶性。",
        ),
        ("maze maze", "S*\n#G", "共 2 步到达目标，代价为 2。"),
        ("graph graph", "S → A → B → C → G", "保证最优"),
        ("queens 2", "There is no solution.", "无解。"),
        ("tictactoe xx.oo....", "X wins in 1 move.", "X 一步获胜。"),
        ("tree [1,2]", "MAX takes child 2", "MAX 选第 2 个子节点"),
    ] {
        let en = format!("{line} --lang en");
        let zh = format!("{line} --lang zh");
        assert!(home.run(&en, 0).out.contains(english), "{line}");
        assert!(home.run(&zh, 0).out.contains(chinese), "{line}");
        assert_eq!(home.objects(&en, 0), home.objects(&zh, 0));
    }
}

#[test]
fn files_are_read_as_windows_saves_them() {
    let text = "\u{feff}\r\nstart 甲\r\ngoal 乙\r\n甲 －＞ 乙 ２\r\n\r\n";
    let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let home = Home::new()
        .with("utf8", text)
        .with("utf16", utf16)
        .with("gbk", b"start \xbc\xd7");
    for file in ["utf8", "utf16"] {
        home.answers(
            &format!("graph {file}"),
            &json!({ "cost": 2, "path": ["甲", "乙"] }),
        );
    }
    let printed = home.run("graph gbk", 2);
    assert!(printed.errors.contains("Save it as UTF-8"));
}

#[test]
fn bad_input_is_refused_with_its_cause_and_nothing_else() {
    let home = Home::new()
        .with("boards", "123456780\n12345678\n")
        .with("maze", "S#G\n")
        .with("graph", "start A\ngoal B\nA -> B -1\n")
        .with("empty", "")
        .with("long", "1\n".repeat(40_000))
        .with("newer.toml", "format = 99\n");
    for (line, cause) in [
        (
            "puzzle 113456780",
            "Tile 1 appears twice, and 2 is missing.",
        ),
        ("puzzle 113456780 --lang zh", "数码 1 重复出现，且缺少 2。"),
        ("puzzle 1230 --weights -1,1", "“-1,1”"),
        (
            "puzzle 1230 --heuristic manhatan",
            "Did you mean manhattan?",
        ),
        ("puzzle 1230 --heuristic pattern_db", "not on 2×2"),
        ("puzzle 1230 --algorithm jps", "does not apply"),
        (
            "puzzle --batch boards --json",
            "boards: Line 2: Found 8 tiles.",
        ),
        (
            "puzzle --batch boards --goal 12",
            "searchlab: --goal: Found 2 tiles.",
        ),
        ("puzzle --file missing", "missing: There is no such file."),
        ("puzzle --file long", "the limit is 64 KB"),
        ("maze maze --start 1,0", "--start: (1, 0) is in a wall."),
        ("maze maze --scenarios empty", "no scenario"),
        ("graph graph", "graph: Line 3: The cost “-1”"),
        ("queens 21 --count", "up to N = 20, not for 21"),
        ("queens 65", "“65”"),
        ("tictactoe xx.......", "take turns"),
        ("tree [[1],[]]", "is empty"),
        ("heuristic manhattan-1", "123/456/78_"),
        ("compare --per-depth 0", "1 or more"),
        ("puzle 1230", "did you mean 'puzzle'?"),
        ("newer.toml", "Line 1: This lesson has format 99"),
        ("newer.toml queens 4", "either the file or a command"),
        ("queens 4 --json --present", "cannot be used with"),
    ] {
        let Printed { out, errors } = home.run(line, 2);
        assert!(out.is_empty(), "{line}\n{errors}");
        assert!(errors.contains(cause), "{line}\n{errors}");
    }
    assert_eq!(home.read("newer.toml"), "format = 99\n");
}

#[test]
fn a_closed_pipe_ends_the_work_quietly() {
    let home = Home::new().with("boards", "1203\n".repeat(20_000));
    for line in ["queens 16 --all --json", "puzzle --batch boards --json"] {
        let (reader, writer) = io::pipe().unwrap();
        // It closes the pipe after the first line.
        let reading = thread::spawn(|| BufReader::new(reader).lines().next());
        let mut command = home.command(line);
        command.stdout(writer);
        assert_eq!(run_to_end(command, 0), "", "{line}");
        // The command has ended and closed its end of the pipe, so this cannot hang.
        let first_line = reading.join().unwrap().unwrap().unwrap();
        assert!(first_line.contains("solved"), "{line}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_reported() {
    let home = Home::new();
    let full = fs::OpenOptions::new()
        .write(true)
        .open("/dev/full")
        .unwrap();
    let mut command = home.command(TEXTBOOK);
    command.stdout(full);
    assert!(run_to_end(command, 1).contains("could not be written"));
    let printed = home.run("report 1203 --out /dev/full", 1);
    assert!(printed.errors.contains("could not be saved"));
}
