//! The priority queue's shortcuts change nothing: it agrees with a sorted set.

use std::collections::BTreeSet;

use rand::RngExt;

use super::seeded;
use crate::search::{Ties, queue::Queue, rank::Rank};

#[test]
fn the_queue_always_hands_out_its_least_live_item() {
    for seed in 0..100 {
        let mut rng = seeded(seed);
        let mut queue = Queue::new();
        let mut live = BTreeSet::new();
        for serial in 0..1000 {
            match rng.random_range(0..10) {
                0..5 => {
                    let item = Rank::on_stack(rng.random_range(0..20), serial);
                    queue.push(item);
                    live.insert(item);
                }
                5..9 => assert_eq!(queue.pop(|item| live.contains(&item)), live.pop_first()),
                _ => {
                    let stale = rng.random_range(0..=serial);
                    live.retain(|item| item.serial(Ties::Oldest) != stale);
                }
            }
        }
    }
}
