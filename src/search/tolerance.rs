//! Comparing costs, whose sums carry rounding errors: 0.1 + 0.2 is not quite 0.3.

/// Costs and estimates of everyday size, from 1 to 100,000, are equal when this close together.
pub(crate) const TOLERANCE: f64 = 1e-9;

/// A float holds about 16 digits, and the last two are lost in a sum of many terms.
const ROUNDING_SHARE: f64 = 1e-14;

/// How far another value may lie from `value` and still count as equal.
///
/// A fixed tolerance would swallow tiny costs whole, and be finer than the rounding of huge ones.
#[inline]
fn tolerance_at(value: f64) -> f64 {
    let size = value.abs();
    if size < 1.0 {
        size * TOLERANCE
    } else if size * ROUNDING_SHARE < TOLERANCE {
        TOLERANCE
    } else {
        size * ROUNDING_SHARE
    }
}

/// Whether `a` is less than `b` by more than rounding could explain.
#[inline]
pub(crate) fn is_less(a: f64, b: f64) -> bool {
    a < b && a + tolerance_at(a) < b
}

/// `value` rounded to steps of about the tolerance, so that sums which differ only by rounding
/// come out the same. Sorting needs this, because "nearly equal" is not transitive.
///
/// `value` is a cost times `factor`, which is positive. The steps are scaled likewise.
#[inline]
pub(super) fn rounded(value: f64, factor: f64) -> f64 {
    let step = power_of_two_at_most(tolerance_at(value / factor)) * factor;
    // Floats as large as this lie about one step apart, so the addition does the rounding.
    let large = step / f64::EPSILON;
    (value + large) - large
}

/// A float is a power of two times a number from 1 to 2. This keeps the power alone.
#[inline]
fn power_of_two_at_most(value: f64) -> f64 {
    const EXPONENT_BITS: u64 = 0x7FF << 52;
    f64::from_bits(value.to_bits() & EXPONENT_BITS)
}
