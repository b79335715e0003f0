// Comes before the shaders of the ground, the water and the sky.

@group(1) @binding(0) var sheets: texture_2d_array<f32>;
@group(1) @binding(1) var sheet_sampler: sampler;
// See `detail.rs`.
@group(1) @binding(2) var detail_image: texture_2d<f32>;
@group(1) @binding(3) var ripples: texture_2d<f32>;
@group(1) @binding(4) var repeating: sampler;

const RINGS = 8;

// How many maps east and north of the map an instance lies.
fn mirror_step(instance: u32) -> vec2i {
    let side = u32(2 * RINGS + 1);
    return vec2i(vec2u(instance % side, instance / side)) - RINGS;
}

// -1 along each axis on which an instance is flipped, and otherwise 1.
fn mirror_sign(instance: u32) -> vec2f {
    return 1.0 - 2.0 * vec2f(mirror_step(instance) & vec2i(1));
}

fn mirrored(position: vec3f, instance: u32) -> vec3f {
    let flip = mirror_sign(instance);
    let flipped = position.xy * flip + (frame.map.xy + frame.map.zw) * (0.5 - 0.5 * flip);
    return vec3f(flipped + vec2f(mirror_step(instance)) * (frame.map.zw - frame.map.xy), position.z);
}

// The detail image is turned by this much, so that its repeats do not line up with the tiles or the screen.
const DETAIL_TURN = mat2x2f(0.92, -0.39, 0.39, 0.92);

fn detail_place(position: vec3f) -> vec2f {
    // Height counts too, or a cliff would have streaks.
    return DETAIL_TURN * (position.xy + position.z * 0.6) / 1500.0;
}
