//! The eight directions of a move, and sets of them.

use std::f64::consts::SQRT_2;

/// The steps go left, up, right, down, then diagonally, each clockwise of the step four before it.
const STEPS: [(i16, i16); 8] = [
    (-1, 0),
    (0, -1),
    (1, 0),
    (0, 1),
    (-1, -1),
    (1, -1),
    (1, 1),
    (-1, 1),
];

/// A place in [`STEPS`].
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Direction(usize);

impl Direction {
    pub const COUNT: usize = STEPS.len();
    pub const STRAIGHT: [Self; 4] = [Self(0), Self(1), Self(2), Self(3)];

    pub fn all() -> impl Iterator<Item = Self> {
        (0..STEPS.len()).map(Self)
    }

    /// Returns the direction of a step. `dx` and `dy` are −1, 0 or 1, and not both 0.
    #[inline]
    pub fn of_step((dx, dy): (i16, i16)) -> Self {
        const BY_ROW_AND_COLUMN: [[usize; 3]; 3] = [[4, 1, 5], [0, 0, 2], [7, 3, 6]];
        Self(BY_ROW_AND_COLUMN[(dy + 1) as usize][(dx + 1) as usize])
    }

    #[inline]
    pub fn place(self) -> usize {
        self.0
    }

    /// How one move changes x and y.
    #[inline]
    pub fn step(self) -> (i16, i16) {
        STEPS[self.0]
    }

    #[inline]
    pub fn is_diagonal(self) -> bool {
        self.0 >= 4
    }

    #[inline]
    pub fn length(self) -> f64 {
        const STRAIGHT_AND_DIAGONAL: &[f64] = &[1.0, SQRT_2];
        STRAIGHT_AND_DIAGONAL[self.0 / 4]
    }

    /// Turns clockwise. A straight direction stays straight, and a diagonal one diagonal.
    #[inline]
    fn turned(self, quarter_turns: usize) -> Self {
        let first_of_its_kind = self.0 / 4 * 4;
        Self(first_of_its_kind + (self.0 + quarter_turns) % 4)
    }

    #[inline]
    pub fn right(self) -> Self {
        self.turned(1)
    }

    #[inline]
    pub fn opposite(self) -> Self {
        self.turned(2)
    }

    #[inline]
    pub fn left(self) -> Self {
        self.turned(3)
    }

    /// The diagonal between this straight direction and the one to its right.
    #[inline]
    pub fn half_right(self) -> Self {
        Self(self.0 + 4)
    }

    /// The two straight directions that make up this diagonal one.
    #[inline]
    pub fn parts(self) -> [Self; 2] {
        let first = Self(self.0 - 4);
        [first, first.right()]
    }
}

/// A set with one bit for each direction.
#[derive(Clone, Copy)]
pub(super) struct Directions(u8);

impl Directions {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self(u8::MAX);

    #[inline]
    pub fn pair([a, b]: [Direction; 2]) -> Self {
        Self((1 << a.0) | (1 << b.0))
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub fn contains(self, direction: Direction) -> bool {
        self.0 & (1 << direction.0) != 0
    }

    #[inline]
    pub fn insert(&mut self, direction: Direction) {
        self.0 |= 1 << direction.0;
    }

    #[inline]
    pub fn intersection(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    #[inline]
    pub fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    #[inline]
    pub fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    /// Lists the directions in the order of [`STEPS`].
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Direction> {
        let mut bits = self.0;
        std::iter::from_fn(move || {
            if bits == 0 {
                return None;
            }
            let lowest = Direction(bits.trailing_zeros() as usize);
            // This clears the lowest bit that is set.
            bits &= bits - 1;
            Some(lowest)
        })
    }
}
