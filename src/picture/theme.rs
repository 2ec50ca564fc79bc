//! Colours by their meaning.

pub use ecolor::Color32 as Colour;

/// One meaning: the colour of its outlines and text, and the ground that they stand on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tone {
    pub strong: Colour,
    pub soft: Colour,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Theme {
    pub is_dark: bool,
    pub ink: Colour,
    pub muted: Colour,
    /// Behind the scene.
    pub paper: Colour,
    /// Behind the panels, and the face of a tile.
    pub card: Colour,
    /// The tray of a board.
    pub well: Colour,
    pub rule: Colour,
    pub edge: Colour,
    pub wall: Colour,
    pub costly: Colour,
    pub water: Colour,
    /// The deepest shade of a maze's closed cells.
    pub contour: Colour,
    /// The body of the one who walks a maze.
    pub walker: Colour,
    pub current: Tone,
    pub open: Tone,
    pub closed: Tone,
    pub solution: Tone,
    pub conflict: Tone,
}

const fn rgb(hex: u32) -> Colour {
    Colour::from_rgb((hex >> 16) as u8, (hex >> 8) as u8, hex as u8)
}

const fn tone(strong: u32, soft: u32) -> Tone {
    Tone {
        strong: rgb(strong),
        soft: rgb(soft),
    }
}

#[expect(
    clippy::unreadable_literal,
    reason = "colours are known by their six digits"
)]
impl Theme {
    pub const LIGHT: Self = Self {
        is_dark: false,
        ink: rgb(0x1B2330),
        muted: rgb(0x566070),
        paper: rgb(0xF6F5F1),
        card: rgb(0xFFFFFF),
        well: rgb(0xE3E1D9),
        rule: rgb(0xD9DBDF),
        edge: rgb(0xA3AAB5),
        wall: rgb(0x2C3546),
        costly: rgb(0xC9A66B),
        water: rgb(0x8CCBD4),
        contour: rgb(0xA688D4),
        walker: rgb(0xF5A31A),
        current: tone(0xAD4B05, 0xFFE9CF),
        open: tone(0x0B63B6, 0xDCEBFA),
        closed: tone(0x566070, 0xE7E9ED),
        solution: tone(0x067456, 0xD6F1E7),
        conflict: tone(0xB3261E, 0xFBE3E1),
    };

    pub const DARK: Self = Self {
        is_dark: true,
        ink: rgb(0xEEF1F6),
        muted: rgb(0xAEB7C6),
        paper: rgb(0x141922),
        card: rgb(0x222A38),
        well: rgb(0x0B0F15),
        rule: rgb(0x394356),
        edge: rgb(0x66728A),
        wall: rgb(0x9AA6BB),
        costly: rgb(0x7A5C26),
        water: rgb(0x1C6470),
        contour: rgb(0x7255B0),
        walker: rgb(0xF5A31A),
        current: tone(0xFFB163, 0x4D2F0F),
        open: tone(0x7FBFFF, 0x153655),
        closed: tone(0xB4BDCC, 0x363F4F),
        solution: tone(0x5FDDB0, 0x10412F),
        conflict: tone(0xFF9A91, 0x521E1B),
    };

    /// For an answer key.
    pub const ON_WHITE: Self = Self {
        paper: Colour::WHITE,
        ..Self::LIGHT
    };

    /// For a question, which goes through a photocopier.
    pub const BLACK_AND_WHITE: Self = Self {
        is_dark: false,
        ink: Colour::BLACK,
        muted: Colour::BLACK,
        paper: Colour::WHITE,
        card: Colour::WHITE,
        well: rgb(0xBBBBBB),
        rule: rgb(0x999999),
        edge: rgb(0x333333),
        wall: rgb(0x555555),
        costly: rgb(0xBBBBBB),
        water: rgb(0xDDDDDD),
        contour: rgb(0xBBBBBB),
        walker: Colour::WHITE,
        current: tone(0x000000, 0xFFFFFF),
        open: tone(0x000000, 0xFFFFFF),
        closed: tone(0x000000, 0xFFFFFF),
        solution: tone(0x000000, 0xFFFFFF),
        conflict: tone(0x000000, 0xFFFFFF),
    };

    pub fn of(is_dark: bool) -> &'static Self {
        if is_dark { &Self::DARK } else { &Self::LIGHT }
    }

    /// Returns the tone for what has no meaning yet.
    pub fn plain(&self) -> Tone {
        Tone {
            strong: self.muted,
            soft: self.card,
        }
    }
}
