@group(1) @binding(0) var sheets: texture_2d_array<f32>;
@group(1) @binding(1) var sheet_sampler: sampler;

const NO_LAYER = 0xffffu;
// Marks a layer that spans four cells by four.
const WHOLE_BLOCK = 0x2000u;

struct Fragment {
    @builtin(position) clip: vec4f,
    @location(0) place: vec2f,
    @location(1) exposure: vec2f,
    @location(2) shadow: vec3f,
    @location(3) tint: vec3f,
    @location(4) @interpolate(flat) layers: vec4u,
    @location(5) blight: f32,
    @location(6) haze: vec4f,
}

fn cells_across(layer: u32) -> f32 {
    return select(1.0, 4.0, (layer & WHOLE_BLOCK) != 0u);
}

@vertex
fn vertex(
    @location(0) position: vec3f,
    @location(1) normal: vec4f,
    @location(2) place: vec2f,
    @location(3) tint: vec4f,
    @location(4) layers: vec4u,
) -> Fragment {
    let clip = frame.to_clip * vec4f(dented(position), 1.0);
    let shadow = shadow_point(position, normal.xyz);
    let fog_map = fog_map_at(position.xy);
    let fog = fog_tint(fog_map.x);
    let shade = tint.rgb * 2.0 * fog;
    // Blight does not climb cliffs.
    let blight = fog_map.y * smoothstep(0.5, 0.75, normal.z);
    let in_cells = vec2f(place.x, 1.0 - place.y) * cells_across(layers.x);
    return Fragment(clip, in_cells, exposure(normal.xyz), shadow, shade, layers, blight, haze_at(clip, fog));
}

@vertex
fn caster(@location(0) position: vec3f) -> @builtin(position) vec4f {
    return frame.to_sun * vec4f(position, 1.0);
}

fn paint(layer: u32, place: vec2f, level: f32) -> vec4f {
    let cell = vec2u((layer & 3u) | ((layer >> 2u) & 4u), (layer >> 2u) & 3u);
    let sheet = (layer >> 5u) & 255u;
    return textureSampleLevel(sheets, sheet_sampler, (vec2f(cell) + place) * vec2f(0.125, 0.25), sheet, level);
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4f {
    let texels = f32(textureDimensions(sheets).y / 4u);
    let level = max(log2((length(dpdx(in.place)) + length(dpdy(in.place))) * texels * 0.4), 0.0);
    // Keeps the filter from reaching into the next cell, in the coarser of the two mipmaps that it reads.
    let inset = min(exp2(ceil(level)) / texels, 1.0) * 0.5;
    let place = clamp(in.place, vec2f(inset), vec2f(cells_across(in.layers.x) - inset));
    var color = paint(in.layers.x, place, level).rgb;
    // A loop, since software drivers run both sides of a branch but do leave a loop early.
    for (var rest = in.layers.yzw; rest.x != NO_LAYER; rest = vec3u(rest.yz, NO_LAYER)) {
        let over = paint(rest.x, place, level);
        color = mix(color, over.rgb, over.a);
    }
    for (var blight = in.blight; blight > 0.15; blight = 0.0) {
        let first = u32(frame.blight.x);
        let rot = paint(first | select(0u, in.layers.x & 15u, (first & 16u) != 0u), fract(place), level).rgb;
        // The grain of the two grounds frays the edge between them.
        color = mix(color, rot, smoothstep(0.38, 0.58, blight + (rot.g - color.g) * 3.0 * blight * (1.0 - blight)));
    }
    return hazed(vec4f(color * in.tint * light(in.exposure, in.shadow), 1.0), in.haze);
}
