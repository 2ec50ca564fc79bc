//! A crowded graph keeps its numbers, each by what it belongs to.

use super::{problems::Case, stages, texts};
use crate::{
    language::numbers::number,
    picture::{
        canvas::{LABEL_GAP, Picture, Target},
        figure,
        rect::Rect,
        style::Style,
    },
    problems::graph::examples::Example,
    replay,
};

fn romania_beside_its_tree(room: Rect) -> Picture {
    let graph = Example::Romania.graph();
    let text = graph.text();
    let case = Case::read(&format!("[graph]\ntext = '''\n{text}'''"));
    let style = Style {
        shows_map_tree: true,
        ..stages()[0].style
    };
    replay::draw(&case.setup, 0, &style, room)
        .unwrap()
        .remove(0)
}

#[test]
fn when_presenting_every_road_keeps_its_cost_beside_the_tree() {
    let shown = texts(&romania_beside_its_tree(figure::room([1280, 720])));
    for edge in &Example::Romania.graph().edges {
        let cost = number(edge.cost);
        assert!(shown.contains(&cost), "no {cost} among {shown:?}");
    }
}

#[test]
fn among_discs_no_estimate_touches_another_city() {
    let picture = romania_beside_its_tree(stages()[0].room);
    let mut estimates = 0;
    for &(label, target) in &picture.targets {
        let Target::Estimate(owner) = target else {
            continue;
        };
        estimates += 1;
        for &(node, target) in &picture.targets {
            if matches!(target, Target::Vertex(other) if other != owner) {
                assert!(!node.overlaps(label.padded(LABEL_GAP)), "{target:?}");
            }
        }
    }
    assert!(estimates > 0);
}
