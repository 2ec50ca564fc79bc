//! What the commands answer.

use serde_json::{Value, json};

use crate::{SHORTCUT, TEXTBOOK, home::Home};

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
fn monte_carlo_says_that_it_takes_a_win_in_one() {
    let home = Home::new();
    for position in ["425313164145316636376351577716", "717273 --playouts 1"] {
        let line = format!("connect4 {position} --algorithm mcts");
        home.run(&format!("{line} --figure last.svg --step end"), 0);
        home.run(&format!("{line} --table moves.md"), 0);
        let table = home.read("moves.md");
        assert!(table.contains("which wins at once"), "{table}");
        assert!(!table.contains("NaN"), "{table}");
    }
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
    assert!(home.read("报告.html").contains("实验 1.2：三数码问题"));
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
