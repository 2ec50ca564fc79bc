//! The real window under Xvfb: what it costs when still, and what it holds during random input.
//! Linux only.
//!
//! `cargo bench --bench soak -- MINUTES`

#[cfg(target_os = "linux")]
#[expect(dead_code, reason = "the window's tests use the rest")]
#[path = "../../tests/window/desktop.rs"]
mod desktop;
#[cfg(target_os = "linux")]
mod input;
#[cfg(target_os = "linux")]
mod readings;
#[cfg(target_os = "linux")]
mod run;

fn main() {
    // `cargo test --all-targets` runs this too, without the flag.
    #[cfg(target_os = "linux")]
    if std::env::args().any(|argument| argument == "--bench") {
        let minutes = std::env::args().find_map(|argument| argument.parse().ok());
        run::run(minutes.unwrap_or(1));
    }
}
