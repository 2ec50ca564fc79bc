//! The benchmarks behind `docs/performance.md`. Name one, or none for all that need no file:
//!
//! ```text
//! cargo bench --no-default-features --bench solvers -- puzzle
//! cargo bench --no-default-features --bench solvers -- grid maps/8room_000.map.scen
//! ```

mod clock;
mod connect4;
mod grid;
mod puzzle;
mod queens;
mod rules;
mod scaling;
mod trace;

use std::{env, path::Path, process::ExitCode};

const SELF_CONTAINED: [(&str, fn()); 6] = [
    ("puzzle", puzzle::run),
    ("record", trace::record),
    ("seek", trace::seek),
    ("queens", queens::run),
    ("rules", rules::run),
    ("scaling", scaling::run),
];

fn main() -> ExitCode {
    if env::var_os(scaling::AS_PROGRAM).is_some() {
        return scaling::be_the_program();
    }
    // `cargo test --all-targets` runs this too, without the flag.
    if !env::args().any(|argument| argument == "--bench") {
        return ExitCode::SUCCESS;
    }
    let arguments: Vec<String> = env::args()
        .skip(1)
        .filter(|argument| argument != "--bench")
        .collect();
    match &arguments[..] {
        [] => {
            for (_, run) in SELF_CONTAINED {
                run();
            }
        }
        [name] if let Some(run) = self_contained(name) => run(),
        [name, scenarios] if name == "grid" => grid::run(Path::new(scenarios)),
        [name, positions] if name == "connect4" => connect4::run(Path::new(positions)),
        _ => {
            eprintln!(
                "name one of: puzzle, record, seek, queens, rules, scaling, grid FILE.map.scen, connect4 FILE"
            );
            return ExitCode::from(2);
        }
    }
    ExitCode::SUCCESS
}

fn self_contained(name: &str) -> Option<fn()> {
    let (_, run) = SELF_CONTAINED.iter().find(|(known, _)| *known == name)?;
    Some(*run)
}
