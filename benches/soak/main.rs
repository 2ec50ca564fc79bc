//! The real window under Xvfb: what it costs when still, and what it holds during random clicks and keys. Linux only.
//!
//! `cargo bench --bench soak -- MINUTES`

#[cfg(target_os = "linux")]
#[expect(dead_code, reason = "the window's tests use the rest")]
#[path = "../../tests/window/desktop.rs"]
mod desktop;
#[cfg(target_os = "linux")]
mod run;

fn main() {
    // `cargo test --all-targets` runs this too, without the flag.
    #[cfg(target_os = "linux")]
    if std::env::args().any(|argument| argument == "--bench") {
        run::run(
            std::env::args()
                .find_map(|argument| argument.parse().ok())
                .unwrap_or(1),
        );
    }
}
