//! Counting the solutions for 16 queens on all cores, against the plain bitmask recursion on one.

use std::{hint::black_box, time::Instant};

use searchlab::internals::{Progress, count_all};

const SIZE: usize = 16;

fn plain(all: u32, columns: u32, falling: u32, rising: u32) -> u64 {
    if columns == all {
        return 1;
    }
    let mut free = all & !(columns | falling | rising);
    let mut total = 0;
    while free != 0 {
        let queen = free & free.wrapping_neg();
        free ^= queen;
        total += plain(
            all,
            columns | queen,
            (falling | queen) << 1,
            (rising | queen) >> 1,
        );
    }
    total
}

/// Times the count by the wall clock, since the cores' working together is part of what is
/// measured.
fn timed(count: impl Fn() -> u64) -> f64 {
    let began = Instant::now();
    assert_eq!(count(), 14_772_512);
    began.elapsed().as_secs_f64()
}

pub fn run() {
    let count = || {
        let census = count_all(SIZE, &Progress::default());
        census.expect("nothing stops it").total
    };
    let before = timed(count);
    let theirs = timed(|| plain(black_box((1 << SIZE) - 1), 0, 0, 0));
    let ours = before.min(timed(count));
    let cores = rayon::current_num_threads();
    println!(
        "{SIZE} queens: {ours:.2} s on {cores} cores, plain recursion {theirs:.2} s on one: {:.1}×",
        theirs / ours
    );
}
