// Draws egui's triangles, with the bindings and entry points that bevy_egui expects.

struct Placement {
    scale: vec2<f32>,
    shift: vec2<f32>,
}

struct Corner {
    @builtin(position) position: vec4<f32>,
    @location(0) tint: vec4<f32>,
    @location(1) uv: vec2<f32>,
}

@group(0) @binding(0) var<uniform> placement: Placement;
@group(1) @binding(0) var atlas: texture_2d<f32>;
@group(1) @binding(1) var atlas_sampler: sampler;

// The transfer function of the sRGB standard.
fn linear_light(colour: vec3<f32>) -> vec3<f32> {
    let straight = colour / 12.92;
    let curved = pow((colour + 0.055) / 1.055, vec3(2.4));
    return select(straight, curved, colour > vec3(0.04045));
}

@vertex
fn vs_main(
    @location(0) at: vec2<f32>,
    @location(1) uv: vec2<f32>,
    @location(2) colour: vec4<f32>,
) -> Corner {
    let position = vec4(at * placement.scale + placement.shift, 0.0, 1.0);
    let tint = vec4(linear_light(colour.rgb), colour.a);
    return Corner(position, tint, uv);
}

@fragment
fn fs_main(corner: Corner) -> @location(0) vec4<f32> {
    return corner.tint * textureSample(atlas, atlas_sampler, corner.uv);
}
