//! Draws a search tree, and follows its current node.

use bevy::math::{DVec2, dvec2};
use bevy_egui::egui::{PointerButton, Rect, Response, Sense, Ui};

use super::{
    layouts::{Layouts, MOST_DRAWN},
    source::{Source, TreeNode},
};
use crate::{
    app::{
        scene::{Layer, Lens, Mark, Stage, Viewpoint},
        schedule::Activity,
        theme::{Theme, Tone},
        widgets::{self, ViewContext},
    },
    language::{numbers::count, t},
    picture::{
        Bounds,
        tree_layout::{Layout, ROW},
    },
    search::NodeId,
};

/// A node's box.
pub const SIDE: f64 = 0.82;
/// The size of the text beneath it. At the camera's least scale, that is body text.
const TEXT: f64 = 0.225;
/// The least scale at which a node's text can be read from the back row.
pub const READABLE_SCALE: f64 = 67.0;
const LARGEST_SCALE: f64 = 96.0;
const MOST_MARKS: usize = 1200;

#[derive(Default)]
pub struct TreePane {
    layouts: Layouts,
    lens: Lens,
}

impl TreePane {
    /// Returns whether a layout is being made.
    pub fn poll(&mut self) -> bool {
        self.layouts.poll()
    }

    /// Draws the tree in `rect`, and its buttons in `footer`. Returns a node that was clicked.
    #[expect(clippy::too_many_lines, reason = "it draws one thing, part by part")]
    pub fn show(
        &mut self,
        ui: &mut Ui,
        footer: &mut Ui,
        cx: &mut ViewContext,
        rect: Rect,
        source: &impl Source,
    ) -> Option<NodeId> {
        let layout = self.layouts.get(source);
        if self.layouts.is_pending() {
            cx.outbox.send(Activity::Busy);
        }
        let layout = layout?;
        let root = source.nodes().start;
        let place = |id: NodeId| layout.place(id.checked_sub(root)?);
        let bounds = Bounds {
            min: layout.bounds.min - dvec2(0.75, 0.62),
            max: layout.bounds.max + dvec2(0.75, 0.8),
        };
        let whole = Viewpoint::fitting(bounds, rect);
        let least_y_scale = (f64::from(rect.height()) / bounds.size().y).min(36.0);
        let automatic = match source.focus().map(place) {
            [Some(focus), other] => {
                let near = |at: DVec2| Bounds::around([at]).grown(0.62);
                let mut view = Viewpoint::following(
                    bounds,
                    rect,
                    [source.least_scale(), LARGEST_SCALE],
                    focus,
                );
                // Rows that are still empty are not worth scrolling to.
                let half = f64::from(rect.height()) / 2.0 / view.scale.max(least_y_scale);
                let lowest = layout.depth_of_first(source.nodes().len()) + 0.8 - half;
                view.centre.y = (view.centre.y + ROW * 0.3)
                    .min(lowest)
                    .max(bounds.min.y + half);
                view.least_y_scale = least_y_scale;
                view.including(near(other.unwrap_or(focus)), rect)
            }
            _ => whole,
        };
        let response = ui.allocate_rect(rect, Sense::CLICK | Sense::DRAG);
        let automatic = Viewpoint {
            least_y_scale,
            ..automatic
        };
        if !cx.is_presenting {
            lens_buttons(footer, cx, &mut self.lens, automatic, whole);
        }
        if source.nodes().len() > MOST_DRAWN {
            footer.weak(t!(cx.l, "tree-cut-short", limit = count(MOST_DRAWN)));
        }
        let theme = cx.theme;
        let stage = steered_stage(cx, &response, &mut self.lens, automatic, whole);

        let rows: Vec<&[u32]> = layout
            .rows_within(stage.visible().grown(ROW + 1.0))
            .collect();
        if rows.iter().map(|row| row.len()).sum::<usize>() > MOST_MARKS {
            draw_bands(stage, &layout, &rows, source);
            let line = std::iter::successors(Some(source.focus()[0]), |&id| {
                Some(source.node(id)?.parent).filter(|&parent| parent != id)
            });
            let edge = |id| {
                let node = source.node(id)?;
                Some(
                    Mark::line(place(node.parent)?, place(id)?, 3.0, node.lit?.strong)
                        .on(Layer::Overlay),
                )
            };
            stage.marks.extend(line.take(MOST_MARKS).filter_map(edge));
            let ring = place(source.focus()[0])
                .map(|at| Mark::disc(at, stage.points(14.0), theme.current.soft));
            stage.marks.extend(ring.map(|ring| {
                ring.outlined(3.0, theme.current.strong)
                    .on(Layer::Badge)
                    .key("focus")
            }));
            return None;
        }
        let ids = rows
            .iter()
            .flat_map(|row| row.iter().map(|index| index + root))
            .filter(|id| source.nodes().contains(id));
        let mut ids: Vec<NodeId> = ids.collect();
        // Their edges may cross the view though they lie outside it.
        let parent = source.node(source.focus()[1]).map(|node| node.parent);
        ids.extend(
            source
                .focus()
                .into_iter()
                .chain(parent)
                .filter(|id| !ids.contains(id))
                .collect::<Vec<_>>(),
        );
        for &id in &ids {
            if let Some((node, at)) = source.node(id).zip(place(id)) {
                draw_node(
                    stage,
                    theme,
                    source,
                    (id, at),
                    &node,
                    place(node.parent).filter(|_| node.parent != id),
                );
            }
        }
        let click = stage.click(&response)?;
        let reach = stage.points(8.0).max(SIDE / 2.0);
        let stretch = stage.viewpoint.scales() / stage.viewpoint.scale;
        ids.into_iter().find(|&id| {
            place(id).is_some_and(|at| ((at - click) * stretch).abs().max_element() <= reach)
        })
    }
}

/// A stage that the user can pan by dragging, and zoom with the wheel.
pub fn steered_stage<'a>(
    cx: &'a mut ViewContext,
    response: &Response,
    lens: &mut Lens,
    automatic: Viewpoint,
    whole: Viewpoint,
) -> &'a mut Stage {
    let buttons = [
        PointerButton::Primary,
        PointerButton::Middle,
        PointerButton::Secondary,
    ];
    let (viewpoint, is_steered) =
        lens.steer(response, automatic, [whole.scale * 0.7, 260.0], &buttons);
    let stage = cx.scene.stage(response.id, response.rect, viewpoint);
    stage.is_steered = is_steered;
    stage
}

pub fn lens_buttons(
    footer: &mut Ui,
    cx: &ViewContext,
    lens: &mut Lens,
    automatic: Viewpoint,
    whole: Viewpoint,
) {
    widgets::at_right(footer, |ui| {
        if lens.0.is_some() {
            if widgets::pill(ui, cx.theme, &t!(cx.l, "follow"), true).clicked() {
                lens.0 = None;
            }
        } else if whole.scale < automatic.scale
            && widgets::pill(ui, cx.theme, &t!(cx.l, "whole-tree"), false).clicked()
        {
            let centre = whole.centre;
            lens.0 = Some(Viewpoint {
                centre,
                scale: whole.scale,
                ..automatic
            });
        }
    });
}

fn draw_node<S: Source>(
    stage: &mut Stage,
    theme: &Theme,
    source: &S,
    (id, at): (NodeId, DVec2),
    node: &TreeNode,
    parent: Option<DVec2>,
) {
    let is_detailed = stage.viewpoint.scale >= S::DETAILED_SCALE;
    let (mut riders, text, badge) = if is_detailed {
        source.face(id)
    } else {
        Default::default()
    };
    if let Some(parent) = parent {
        let (width, colour) = node
            .lit
            .map_or((if is_detailed { 1.5 } else { 1.0 }, theme.edge), |tone| {
                (3.2, tone.strong)
            });
        let label = if text.is_empty() { 0.0 } else { 0.33 };
        let squeeze = stage.viewpoint.scale / stage.viewpoint.scales().y;
        let [below, above] = if is_detailed {
            [SIDE / 2.0 + label, SIDE / 2.0].map(|gap| gap * squeeze)
        } else {
            [0.0; 2]
        };
        let edge = Mark::line(
            parent + dvec2(0.0, below),
            at - dvec2(0.0, above),
            width,
            colour,
        );
        stage.add(edge.dashed(node.is_dashed).drawn_in().key(("edge", id)));
    }
    let mut mark = Mark::square(at, SIDE.max(stage.points(4.0)), 0.11, node.tone.strong);
    if stage.viewpoint.scale >= 14.0 {
        mark = Mark::square(at, SIDE, 0.11, node.tone.soft)
            .outlined(if node.is_emphasised { 3.0 } else { 1.4 }, node.tone.strong)
            .dashed(node.is_dashed);
    }
    if is_detailed {
        let size = TEXT.min(1.05 / Mark::text_width(&text));
        riders.extend((!text.is_empty()).then(|| {
            Mark::text(dvec2(0.0, SIDE / 2.0 + 0.17), size, text, node.tone.strong).bold()
        }));
        if let Some(badge) = badge {
            let width = (Mark::text_width(&badge) * TEXT + 0.1).max(0.3);
            let centre = dvec2(
                width / 2.0 - SIDE / 2.0 - 0.19,
                -SIDE / 2.0 - if width > 0.3 { 0.13 } else { 0.04 },
            );
            riders.push(
                Mark::rounded(centre, dvec2(width, 0.3), 0.5, node.tone.strong).on(Layer::Badge),
            );
            riders.push(
                Mark::text(centre, TEXT, badge, theme.card)
                    .bold()
                    .on(Layer::Badge),
            );
        }
        mark = mark.carrying(riders);
    }
    stage.add(mark.entering_from(parent.unwrap_or(at)).key(("node", id)));
}

/// From far away a row is a band, in the colours of a sample of its nodes.
fn draw_bands(stage: &mut Stage, layout: &Layout, rows: &[&[u32]], source: &impl Source) {
    const MOST_ROWS: usize = 60;
    let root = source.nodes().start;
    let bin = stage.points(4.0).max(1.0);
    let height = stage.points((stage.viewpoint.scales().y * ROW * 0.55).clamp(3.0, 14.0) as f32);
    for row in rows.iter().step_by(rows.len().div_ceil(MOST_ROWS).max(1)) {
        let place = |index: u32| layout.place(index).unwrap_or_default();
        let mut rest = *row;
        let mut bands = Vec::<(DVec2, f64, Tone)>::new();
        while let Some(&first) = rest.first() {
            let at = place(first);
            let within = rest
                .split_off(..rest.partition_point(|&index| place(index).x < at.x + bin))
                .unwrap_or_default();
            // The oldest is the likeliest to exist already.
            let oldest = within
                .iter()
                .step_by(within.len().div_ceil(4))
                .min()
                .map_or(first, |&index| index)
                + root;
            match (
                source
                    .node(oldest)
                    .filter(|_| source.nodes().contains(&oldest)),
                bands.last_mut(),
            ) {
                (Some(node), Some((_, end, tone)))
                    if *tone == node.tone && at.x - *end < bin / 2.0 =>
                {
                    *end = at.x + bin;
                }
                (Some(node), _) => bands.push((at, at.x + bin, node.tone)),
                (None, _) => {}
            }
        }
        for (at, end, tone) in bands {
            stage.add(Mark::rounded(
                dvec2(at.x.midpoint(end), at.y),
                dvec2(end - at.x, height),
                0.0,
                tone.strong.lerp_to_gamma(tone.soft, 0.25),
            ));
        }
    }
}
