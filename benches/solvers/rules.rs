//! Working out a large problem from its rules, and searching it.

use std::fs;

use crate::scaling::measure;

/// `t[k]` is the tile in cell k, and `z` the blank's cell. The goal cannot be reached, so every
/// state is worked out.
const EIGHT_PUZZLE: &str = "\
state t[9] in 0..8, z in 1..9
start (2, 8, 3, 1, 6, 4, 7, 0, 5, 8)
goal (1, 2, 3, 4, 5, 6, 7, 8, 0, 9)
rule left: if z % 3 != 1 then t[z] = t[z - 1], t[z - 1] = 0, z = z - 1
rule up: if z > 3 then t[z] = t[z - 3], t[z - 3] = 0, z = z - 3
rule right: if z % 3 != 0 then t[z] = t[z + 1], t[z + 1] = 0, z = z + 1
rule down: if z < 7 then t[z] = t[z + 3], t[z + 3] = 0, z = z + 3
";

pub fn run() {
    let folder = tempfile::tempdir().expect("there is a temporary folder");
    let problems = [
        (
            "missionaries",
            include_str!("../../assets/rules/missionaries.txt"),
        ),
        ("8-puzzle", EIGHT_PUZZLE),
    ];
    for (name, rules) in problems {
        let path = folder.path().join(name);
        fs::write(&path, rules).expect("the folder can be written to");
        let whole = measure(&["rules".into(), path.display().to_string()]);
        println!(
            "{name} as rules: {:.1} ms, {:.0} MB",
            whole.seconds * 1e3,
            whole.peak_kilobytes / 1024.0
        );
    }
}
