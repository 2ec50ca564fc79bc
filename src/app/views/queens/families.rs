//! Sorting solutions into families, whose members are turns and mirror images of each other.

use std::collections::BTreeMap;

use crate::problems::queens::Placement;

/// Sorting a solution takes eight turns of the board, so a frame does only so many.
const SORTED_PER_FRAME: usize = 2000;

#[derive(Default)]
pub struct Families {
    /// Each family's members by their numbers, in the order of finding.
    members: Vec<Vec<usize>>,
    /// Each family's place in that list.
    places: BTreeMap<Placement, usize>,
    sorted: usize,
}

impl Families {
    /// Returns whether any are left.
    pub fn sort_more(&mut self, found: &[(usize, Placement)]) -> bool {
        for (_, solution) in found[self.sorted..].iter().take(SORTED_PER_FRAME) {
            let next_place = self.members.len();
            let place = *self.places.entry(solution.family()).or_insert(next_place);
            if place == next_place {
                self.members.push(Vec::new());
            }
            self.members[place].push(self.sorted);
            self.sorted += 1;
        }
        self.sorted < found.len()
    }

    pub fn among_first(&self, solutions: usize) -> Vec<Vec<usize>> {
        let mut families = Vec::new();
        for members in &self.members {
            let reached = members.partition_point(|&number| number < solutions);
            if reached == 0 {
                break;
            }
            families.push(members[..reached].to_vec());
        }
        families
    }
}
