//! Sorting solutions into families, whose members are turns and mirror images of each other.

use std::collections::BTreeMap;

use crate::problems::queens::Placement;

#[derive(Default)]
pub struct Families {
    /// Each family's members by their numbers, in the order of finding.
    members: Vec<Vec<usize>>,
    /// Each family's place in that list.
    places: BTreeMap<Placement, usize>,
    sorted: usize,
}

impl Families {
    /// Sorts in the solutions that have been found since the last call.
    pub fn catch_up(&mut self, found: &[(usize, Placement)]) {
        for (_, solution) in &found[self.sorted..] {
            let next_place = self.members.len();
            let place = *self.places.entry(solution.family()).or_insert(next_place);
            if place == next_place {
                self.members.push(Vec::new());
            }
            self.members[place].push(self.sorted);
            self.sorted += 1;
        }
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
