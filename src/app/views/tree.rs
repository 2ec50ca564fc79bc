//! What the pointer does in a search tree: looking round it, and choosing a node.

use bevy_egui::egui::Ui;

use crate::{
    app::{
        playback::StepCommand,
        watch::Watch,
        widgets::{self, ALL_BUTTONS, Lens, PictureArea, ViewContext},
    },
    language::{numbers::count, t},
    picture::Target,
};

/// In points, from one node to its neighbour.
const LARGEST_SCALE: f64 = 260.0;

/// Has the replay drawn, as the wheel and the fingers have moved its tree.
pub fn draw(area: &mut PictureArea, cx: &ViewContext, watch: &mut Watch) {
    let most = watch.lens.factor_for(LARGEST_SCALE);
    let anchor = watch.lens.steer(area, ALL_BUTTONS, most);
    watch.draw(area, cx);
    if let Some(anchor) = anchor
        && let Some(projection) = watch.lens.projection
    {
        watch.lens.hold(anchor, projection);
        watch.draw(area, cx);
    }
}

/// A click on a node of a path search chooses it, unless it answers a question.
pub fn follow_pointer(area: &PictureArea, cx: &mut ViewContext, watch: &mut Watch) {
    area.point_at(|target| matches!(target, Target::Node(_)));
    let Some(Target::Node(node)) = area.clicked() else {
        return watch.follow_pointer(area, cx);
    };
    if cx.is_asking {
        return watch.follow_click(Target::Node(node), cx);
    }
    let gaze = &mut watch.gaze;
    gaze.chosen = if gaze.chosen == Some(node) {
        None
    } else {
        Some(node)
    };
    gaze.chosen_lane = watch.lens.place;
    area.response.ctx.request_repaint();
}

/// Fills the row beneath the tree: the way to the chosen node, or else the legend.
pub fn footer(footer: &mut Ui, area: &PictureArea, cx: &mut ViewContext, watch: &mut Watch) {
    explore_button(footer, cx, watch);
    // In a race a step is an expansion, so no step belongs to a node.
    let Some(chosen) = watch.gaze.chosen.filter(|_| !cx.document.setup().is_race()) else {
        return widgets::legend(footer, cx, area.legend());
    };
    let Some(step) = watch.replay().step_of(Target::StateOf(chosen)) else {
        footer.weak(t!(cx.l, "never-expanded"));
        return;
    };
    if footer
        .button(t!(cx.l, "go-to-expansion", step = count(step)))
        .clicked()
    {
        cx.outbox.send(StepCommand::Seek(step));
    }
}

fn explore_button(footer: &mut Ui, cx: &ViewContext, watch: &mut Watch) {
    let is_on = &mut watch.gaze.explores;
    // Two fingers mean that the user wants to look round.
    *is_on |= footer.ctx().multi_touch().is_some();
    if !cx.shows_tree || (cx.is_presenting && !*is_on) {
        return;
    }
    let name = t!(cx.l, "whole-tree");
    let switch = widgets::at_right(footer, |ui| widgets::pill(ui, cx.theme, &name, *is_on));
    if switch.on_hover_text(t!(cx.l, "whole-tree-help")).clicked() {
        *is_on = !*is_on;
        watch.lens = Lens::default();
        footer.ctx().request_repaint();
    }
    watch.lens.fit_button(footer, cx.appearance());
}
