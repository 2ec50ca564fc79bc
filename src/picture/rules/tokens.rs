//! Which thing is which. A state only counts its things, so they are told apart by following the
//! moves that led to it.

use crate::{
    picture::mark::Situation,
    problems::{
        graph::Vertex,
        rules::{Layout, Rules, Space},
    },
};

/// No more of one kind are drawn in a place.
const MOST_OF_A_KIND: usize = 40;
/// So many states are looked at to find how many of a kind a place can hold.
const SAMPLED_STATES: usize = 64;
/// The things of a longer way are followed only through its last stretch.
const STRETCH: usize = 128;

/// One thing.
pub(super) struct Token {
    pub kind: usize,
    pub id: usize,
    /// Its place, and its spot there. In a pile, that is how many lie beneath it.
    pub at: [usize; 2],
    pub came_from: Option<[usize; 2]>,
    pub has_moved: bool,
}

pub(super) struct Tokens {
    all: Vec<Token>,
    /// For each kind, the most that any place holds.
    most: Vec<usize>,
    next_id: usize,
    /// Things glide only where this way is one move longer or shorter than the last.
    pub situation: Situation,
}

impl Tokens {
    /// The things at the end of a way. `None` if there are too many, or they cannot be counted.
    pub fn along(rules: &Rules, space: &Space, way: &[Vertex]) -> Option<Self> {
        let way = &way[(way.len() - 1) / STRETCH * STRETCH..];
        let layout_of = |vertex| rules.layout(space.state(vertex)).ok();
        let mut tokens = Self {
            all: Vec::new(),
            most: vec![0; layout_of(0)?.things.len()],
            next_id: 0,
            situation: Situation::new(way, [&way[..way.len() - 1]]),
        };
        for vertex in (0..space.states()).step_by(space.states() / SAMPLED_STATES + 1) {
            tokens.make_room_for(&layout_of(vertex)?)?;
        }
        for &vertex in way {
            let layout = layout_of(vertex)?;
            tokens.make_room_for(&layout)?;
            tokens.move_to(&layout);
        }
        if way.len() == 1 {
            tokens
                .all
                .iter_mut()
                .for_each(|token| token.has_moved = false);
        }
        Some(tokens)
    }

    pub fn all(&self) -> &[Token] {
        &self.all
    }

    pub fn most_of(&self, kind: usize) -> usize {
        self.most[kind]
    }

    fn make_room_for(&mut self, layout: &Layout) -> Option<()> {
        for (kind, most) in self.most.iter_mut().enumerate() {
            *most = (0..layout.places.len())
                .map(|place| layout.count(place, kind))
                .fold(*most, usize::max);
            if *most > MOST_OF_A_KIND {
                return None;
            }
        }
        Some(())
    }

    /// Takes things from where there are now fewer to where there are more.
    fn move_to(&mut self, layout: &Layout) {
        let is_piled = |kind: usize| layout.things[kind].number.is_some();
        let is_spare = |token: &mut Token| {
            let held = layout.count(token.at[0], token.kind);
            if is_piled(token.kind) {
                held == 0
            } else {
                token.at[1] >= held
            }
        };
        let mut spare: Vec<Token> = self.all.extract_if(.., is_spare).collect();
        for token in &mut self.all {
            token.came_from = None;
            token.has_moved = false;
        }

        for place in 0..layout.places.len() {
            for kind in 0..layout.things.len() {
                let held = self
                    .all
                    .iter()
                    .filter(|token| token.kind == kind && token.at[0] == place)
                    .count();
                let wanted =
                    layout
                        .count(place, kind)
                        .min(if is_piled(kind) { 1 } else { usize::MAX });
                for spot in held..wanted {
                    let moved = spare
                        .iter()
                        .position(|token| token.kind == kind)
                        .map(|found| spare.remove(found));
                    let id = moved.as_ref().map_or(self.next_id, |token| token.id);
                    self.next_id += 1;
                    self.all.push(Token {
                        kind,
                        id,
                        at: [place, spot],
                        came_from: moved.map(|token| token.at),
                        has_moved: true,
                    });
                }
            }
        }

        // In a pile, the things of higher number lie beneath.
        for token in self.all.iter_mut().filter(|token| is_piled(token.kind)) {
            let larger = (token.kind + 1..layout.things.len()).filter(|&kind| is_piled(kind));
            token.at[1] = larger
                .filter(|&kind| layout.count(token.at[0], kind) > 0)
                .count();
        }
        self.all.sort_by_key(|token| token.id);
    }
}
