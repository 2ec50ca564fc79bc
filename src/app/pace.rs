//! How fast the steps between two of a clicker's stops are played.

/// No stretch of a search takes longer than about this, in seconds.
const LONGEST: f32 = 9.0;
/// In moves a second. A solution is never played faster, so that each move can be seen.
const FASTEST_MOVES: f32 = 8.0;

/// The steps a second at `step`. A long stretch begins and ends at the speed `calm`, and is the
/// faster the further it is from both of its ends.
pub fn through_search(calm: f32, stretch: [usize; 2], step: usize) -> f32 {
    let [from, to] = stretch;
    let from_nearer_end = step.saturating_sub(from).min(to.saturating_sub(step + 1));
    calm * (1.0 + gain(calm, to.saturating_sub(from)) * from_nearer_end as f32)
}

/// Solves for the gain at which `steps` take the longest time allowed. It is 0 for a short stretch.
fn gain(calm: f32, steps: usize) -> f32 {
    const ROUNDS: usize = 24;

    let half = steps as f32 / 2.0;
    let calm_steps = calm * LONGEST / 2.0;
    if half <= calm_steps {
        return 0.0;
    }
    let mut gain = 1.0;
    for _ in 0..ROUNDS {
        gain = (gain * half).ln_1p() / calm_steps;
    }
    gain
}

/// The moves a second in a solution of `moves`.
pub fn through_solution(calm: f32, moves: usize) -> f32 {
    (moves as f32 / LONGEST).max(calm).min(FASTEST_MOVES)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn seconds(steps: usize) -> f32 {
        let each = |step| f64::from(through_search(2.0, [0, steps], step)).recip();
        (0..steps).map(each).sum::<f64>() as f32
    }

    #[test]
    fn a_short_stretch_is_calm_and_a_long_one_takes_about_ten_seconds() {
        assert!((seconds(12) - 6.0).abs() < 0.01);
        for steps in [19, 40, 982, 17_869] {
            assert!((8.0..10.5).contains(&seconds(steps)), "{steps}");
        }
    }
}
