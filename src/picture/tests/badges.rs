//! A node's number in CLOSED is seen to belong to that node.

use super::{assert_none, problems, stages};
use crate::{
    picture::{
        canvas::{Picture, Target},
        mark::{Layer, Shape},
        rect::Rect,
    },
    replay,
    setup::Setup,
};

const STEPS: [usize; 4] = [8, 14, 20, 32];
/// In points. Anything nearer seems to touch.
const NEAR: f64 = 5.0;

fn badges(picture: &Picture) -> Vec<Rect> {
    let mut badges = Vec::new();
    for mark in &picture.marks {
        let (layer, _) = mark.depth();
        if layer == Layer::Badge && matches!(mark.shape, Shape::Box { .. }) {
            badges.push(mark.bounds());
        }
    }
    badges
}

fn cards_near(picture: &Picture, badge: Rect) -> usize {
    let is_near = |(card, target): &&(Rect, Target)| {
        matches!(target, Target::Node(_)) && card.overlaps(badge.padded(NEAR))
    };
    picture.targets.iter().filter(is_near).count()
}

#[test]
fn a_badge_is_near_one_card_only() {
    let mut cases = problems::lessons();
    cases.retain(|case| matches!(case.setup, Setup::Puzzle(_)));
    let mut faults = Vec::new();
    let mut seen = 0;
    for case in cases {
        for stage in stages() {
            for step in STEPS {
                let pictures = replay::draw(&case.setup, step, &stage.style, stage.room).unwrap();
                for picture in &pictures {
                    for badge in badges(picture) {
                        seen += 1;
                        let cards = cards_near(picture, badge);
                        if cards != 1 {
                            faults.push(format!("{cards} | step {step}, {stage} | {}", case.name));
                        }
                    }
                }
            }
        }
    }
    assert!(seen > 0);
    assert_none(&faults);
}
