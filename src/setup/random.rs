//! The one source of random numbers.

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus};

/// The seed where the user gives none.
pub const USUAL_SEED: u64 = 1;

pub type Seeded = Xoshiro256PlusPlus;

/// A named generator, unlike `StdRng`, gives the same numbers in every release, so a saved seed
/// keeps its meaning.
pub fn seeded(seed: u64) -> Seeded {
    Xoshiro256PlusPlus::seed_from_u64(seed)
}
