//! How many nodes of a path search are open and closed at each f, at any step.

use std::collections::BTreeMap;

use crate::{
    picture::overview::Level,
    search::{
        Action,
        trace::{Place, Snapshot, Trace},
    },
};

const STEPS_PER_CHECKPOINT: usize = 4096;
/// Values of f share a bin if they agree in this many leading bits, which keeps the bins few.
const SIGNIFICANT_BITS: u32 = 6;

#[derive(Clone, Copy)]
struct Bin {
    /// The least and the greatest f that it has ever held.
    low: f64,
    high: f64,
    closed: i64,
    open: i64,
}

/// The bins, in the order of f.
type Bins = BTreeMap<u64, Bin>;

#[derive(Default)]
pub struct Levels {
    /// The bins before every 4096th step.
    checkpoints: Vec<Bins>,
}

impl Levels {
    /// Looks through the trace as far as `step`, so that any step up to there is quick to find.
    pub fn catch_up<S: Copy>(&mut self, trace: &Trace<S>, step: usize) {
        if self.checkpoints.is_empty() {
            self.checkpoints.push(Bins::new());
        }
        while self.checkpoints.len() * STEPS_PER_CHECKPOINT <= step {
            let last_step = self.checkpoints.len() * STEPS_PER_CHECKPOINT - 1;
            self.checkpoints.push(self.bins_after(trace, last_step));
        }
    }

    /// `current` is N's f. The trace must have been looked through as far as `step`.
    pub fn at<S: Copy>(&self, trace: &Trace<S>, step: usize, current: Option<f64>) -> Vec<Level> {
        let mut levels = Vec::new();
        for (key, bin) in self.bins_after(trace, step) {
            if bin.closed + bin.open > 0 {
                levels.push(Level {
                    low: bin.low,
                    high: bin.high,
                    closed: bin.closed as u64,
                    open: bin.open as u64,
                    is_current: current.map(key_of) == Some(key),
                });
            }
        }
        levels
    }

    fn bins_after<S: Copy>(&self, trace: &Trace<S>, step: usize) -> Bins {
        let checkpoint = step / STEPS_PER_CHECKPOINT;
        let mut bins = self.checkpoints[checkpoint].clone();
        for at in checkpoint * STEPS_PER_CHECKPOINT..=step {
            let Some(now) = trace.step(at) else {
                break;
            };
            if now.action == Action::Round {
                bins.clear();
            }
            let before = at
                .checked_sub(1)
                .and_then(|before| trace.node(now.node, before));
            let after = trace.node(now.node, at);
            if before.as_ref().map(place_and_g) != after.as_ref().map(place_and_g) {
                add(&mut bins, trace, before, -1);
                add(&mut bins, trace, after, 1);
            }
        }
        bins
    }
}

fn place_and_g<S>(node: &Snapshot<S>) -> (Place, u64) {
    (node.place, node.node.g.to_bits())
}

/// No f is negative, so their bits are in the order of their values.
fn key_of(f: f64) -> u64 {
    f.to_bits() >> (f64::MANTISSA_DIGITS - 1 - SIGNIFICANT_BITS)
}

fn add<S: Copy>(bins: &mut Bins, trace: &Trace<S>, node: Option<Snapshot<S>>, change: i64) {
    // A node that is cut off is on neither list.
    let Some(node) = node.filter(|node| node.place != Place::CutOff) else {
        return;
    };
    let f = trace
        .settings()
        .weights_in_force()
        .f(node.node.g, node.node.h);
    let bin = bins.entry(key_of(f)).or_insert(Bin {
        low: f,
        high: f,
        closed: 0,
        open: 0,
    });
    bin.low = bin.low.min(f);
    bin.high = bin.high.max(f);
    if node.place == Place::Open {
        bin.open += change;
    } else {
        bin.closed += change;
    }
}
