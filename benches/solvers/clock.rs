//! Timing that other work on the machine disturbs as little as possible.

use std::{fs, sync::LazyLock, time::Instant};

/// This thread's seconds on a core where Linux tells them, and otherwise the wall clock's.
fn now() -> f64 {
    static BEGAN: LazyLock<Instant> = LazyLock::new(Instant::now);
    thread_seconds().unwrap_or_else(|| BEGAN.elapsed().as_secs_f64())
}

fn thread_seconds() -> Option<f64> {
    let statistics = fs::read_to_string("/proc/thread-self/schedstat").ok()?;
    let nanoseconds: f64 = statistics.split(' ').next()?.parse().ok()?;
    if nanoseconds > 0.0 {
        Some(nanoseconds / 1e9)
    } else {
        None
    }
}

/// The seconds that `work` takes. Short work is repeated, since the clock moves only every few
/// milliseconds.
pub fn seconds(mut work: impl FnMut()) -> f64 {
    const LONG_ENOUGH: f64 = 0.2;
    let began = now();
    let mut runs = 0.0;
    loop {
        work();
        runs += 1.0;
        let spent = now() - began;
        if spent >= LONG_ENOUGH {
            return spent / runs;
        }
    }
}

/// Each rival's best time. They take turns, so that a slow spell falls on all alike.
pub fn race<const N: usize>(rounds: usize, mut rivals: [&mut dyn FnMut(); N]) -> [f64; N] {
    let mut best = [f64::INFINITY; N];
    for _ in 0..rounds {
        for (best, rival) in best.iter_mut().zip(&mut rivals) {
            *best = best.min(seconds(rival));
        }
    }
    best
}
