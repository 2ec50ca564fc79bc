//! The ground in the middle of the window.
//!
//! It is copied from a cleared texture, not drawn. Without a graphics card, shading so large an
//! area would take a quarter of the frame.

use bevy::{
    camera::CameraMainTextureUsages,
    core_pipeline::{Core2d, Core2dSystems},
    image::ToExtents,
    prelude::*,
    render::{
        Extract, RenderApp,
        render_resource::{
            LoadOp, Operations, RenderPassColorAttachment, RenderPassDescriptor, StoreOp,
            TextureId, TextureUsages, TextureView,
        },
        renderer::{RenderContext, ViewQuery},
        view::ViewTarget,
    },
};

use super::stage::{Scene, bevy_colour};

pub fn plugin(app: &mut App) {
    app.add_observer(allow_copying);
    app.sub_app_mut(RenderApp)
        .init_resource::<Paper>()
        .add_systems(ExtractSchedule, extract)
        .add_systems(Core2d, lay.in_set(Core2dSystems::Prepass));
}

#[derive(Resource, Default)]
struct Paper {
    pixels: URect,
    colour: LinearRgba,
}

fn allow_copying(added: On<Add, Camera2d>, mut commands: Commands) {
    let usages = CameraMainTextureUsages::default().with(TextureUsages::COPY_DST);
    commands.entity(added.entity).insert(usages);
}

fn extract(scene: Extract<Res<Scene>>, mut paper: ResMut<Paper>) {
    let (rect, colour) = scene.paper;
    let corners = [rect.min, rect.max].map(|at| at.as_vec2() * scene.pixels_per_point);
    let [min, max] = corners.map(|corner| corner.round().as_uvec2());
    paper.pixels = URect { min, max };
    paper.colour = bevy_colour(colour, 1.0).into();
}

fn lay(
    paper: Res<Paper>,
    view: ViewQuery<&ViewTarget>,
    mut context: RenderContext,
    mut filled: Local<Option<(TextureId, LinearRgba)>>,
) {
    let target = view.into_inner();
    let window = target.main_texture();
    let whole = URect::new(0, 0, window.width(), window.height());
    let pixels = paper.pixels.intersect(whole);
    if pixels.is_empty() {
        return;
    }

    // Bevy keeps it for post-processing, of which there is none.
    let spare = target.main_texture_other();
    let wanted = Some((spare.id(), paper.colour));
    if *filled != wanted {
        *filled = wanted;
        let view = target.main_texture_other_view();
        clear(&mut context, filling(view, paper.colour));
    }
    // Left to the next pass, this clearing would come after the copy.
    clear(&mut context, target.get_color_attachment());

    let mut destination = window.as_image_copy();
    destination.origin.x = pixels.min.x;
    destination.origin.y = pixels.min.y;
    context.command_encoder().copy_texture_to_texture(
        spare.as_image_copy(),
        destination,
        pixels.size().to_extents(),
    );
}

fn filling(view: &TextureView, colour: LinearRgba) -> RenderPassColorAttachment<'_> {
    RenderPassColorAttachment {
        view,
        depth_slice: None,
        resolve_target: None,
        ops: Operations {
            load: LoadOp::Clear(colour.into()),
            store: StoreOp::Store,
        },
    }
}

/// A pass that draws nothing.
fn clear(context: &mut RenderContext, attachment: RenderPassColorAttachment) {
    context.begin_tracked_render_pass(RenderPassDescriptor {
        label: Some("paper"),
        color_attachments: &[Some(attachment)],
        ..default()
    });
}
