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

/// In points, from one node to its nearest neighbour.
const LARGEST_SCALE: f64 = 150.0;

/// Has the replay drawn, as the wheel and the fingers have moved its tree.
pub fn draw(area: &mut PictureArea, cx: &ViewContext, watch: &mut Watch) {
    draw_through(area, cx, watch, |watch| &mut watch.lens);
}

/// The same for a map, whose tree stands beside it.
pub fn draw_beside_map(area: &mut PictureArea, cx: &ViewContext, watch: &mut Watch) {
    draw_through(area, cx, watch, |watch| &mut watch.lens_beside);
}

fn draw_through(
    area: &mut PictureArea,
    cx: &ViewContext,
    watch: &mut Watch,
    lens: fn(&mut Watch) -> &mut Lens,
) {
    let most = lens(watch).factor_for(LARGEST_SCALE);
    let anchor = lens(watch).steer(area, ALL_BUTTONS, most);
    watch.draw(area, cx);
    if let Some(anchor) = anchor
        && let Some(projection) = lens(watch).projection
    {
        lens(watch).hold(anchor, projection);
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
    buttons(footer, cx, watch);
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

/// The switch for the bars, and the way back from zooming.
fn buttons(footer: &mut Ui, cx: &ViewContext, watch: &mut Watch) {
    let is_on = &mut watch.gaze.shows_bars;
    if cx.shows_tree && (*is_on || !cx.is_presenting) {
        let name = t!(cx.l, "tree-bars");
        let switch = widgets::at_right(footer, |ui| widgets::pill(ui, cx.theme, &name, *is_on));
        if switch.on_hover_text(t!(cx.l, "tree-bars-help")).clicked() {
            *is_on = !*is_on;
            footer.ctx().request_repaint();
        }
    }
    watch.lens.fit_button(footer, cx.appearance());
}
