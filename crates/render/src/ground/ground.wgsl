const NO_LAYER = 0xffffu;
// Marks a layer that spans four cells by four.
const WHOLE_BLOCK = 0x2000u;
// As `SHORE_RANGE` in `mesh.rs`.
const SHORE_RANGE = 256.0;

struct Fragment {
    @builtin(position) clip: vec4f,
    // xy is in cells of a sheet, and zw in the detail image.
    @location(0) place: vec4f,
    // xy is the exposure, z the blight, and w how far inland it is.
    @location(1) surface: vec4f,
    @location(2) shadow: vec3f,
    @location(3) tint: vec3f,
    @location(4) @interpolate(flat) layers: vec4u,
    @location(5) haze: vec4f,
}

fn cells_across(layer: u32) -> f32 {
    return select(1.0, 4.0, (layer & WHOLE_BLOCK) != 0u);
}

@vertex
fn vertex(
    @builtin(instance_index) instance: u32,
    @location(0) on_map: vec3f,
    @location(1) normal_and_shore: vec4f,
    @location(2) place: vec2f,
    @location(3) tint: vec4f,
    @location(4) layers: vec4u,
) -> Fragment {
    let position = mirrored(on_map, instance);
    let normal = normal_and_shore.xyz * vec3f(mirror_sign(instance), 1.0);
    let clip = frame.to_clip * vec4f(dented(position), 1.0);
    let fog_map = fog_map_at(on_map.xy);
    let fog = fog_tint(fog_map.x);
    let shade = tint.rgb * 2.0 * fog * min(tint.a, outskirts_light(position.xy));
    // Blight does not climb cliffs.
    let blight = fog_map.y * smoothstep(0.5, 0.75, normal.z);
    let places = vec4f(vec2f(place.x, 1.0 - place.y) * cells_across(layers.x), detail_place(position));
    let surface = vec4f(exposure(normal), blight, normal_and_shore.w * SHORE_RANGE);
    return Fragment(clip, places, surface, shadow_point(position, normal), shade, layers, haze_at(position, clip, fog));
}

@vertex
fn caster(@builtin(instance_index) instance: u32, @location(0) on_map: vec3f) -> @builtin(position) vec4f {
    return frame.to_sun * vec4f(mirrored(on_map, instance), 1.0);
}

fn paint(layer: u32, place: vec2f, level: f32) -> vec4f {
    let cell = vec2u((layer & 3u) | ((layer >> 2u) & 4u), (layer >> 2u) & 3u);
    let sheet = (layer >> 5u) & 255u;
    return textureSampleLevel(sheets, sheet_sampler, (vec2f(cell) + place) * vec2f(0.125, 0.25), sheet, level);
}

// Moves the middle of a fade from 0 to 1 by `noise`, and leaves its ends where they are.
fn frayed(share: f32, noise: f32) -> f32 {
    return share + noise * 4.0 * share * (1.0 - share);
}

// What lives round the blight withers to straw, and the earth within is split by cracks that ooze where they are widest.
fn blighted(living: vec3f, rot: vec3f, blight: f32, blotch: f32, from_crack: f32) -> vec3f {
    let reach = frayed(blight, blotch * 0.55);
    let straw = dot(living, vec3f(0.3, 0.55, 0.15)) * vec3f(1.0, 0.84, 0.56);
    let withered = mix(living, straw, smoothstep(0.03, 0.25, reach)) * (1.0 - 0.4 * smoothstep(0.25, 0.5, reach));
    let dead = mix(withered, rot * (1.0 + 0.3 * blotch), smoothstep(0.44, 0.56, reach));
    let width = max(0.1 - blotch * 0.45, 0.001) * smoothstep(0.15, 0.5, reach);
    let crack = saturate((width - from_crack) * 9.0);
    let ooze = saturate((width - from_crack - 0.13) * 9.0);
    return mix(dead * (0.88 + 0.16 * saturate(from_crack * 2.0)) * (1.0 - 0.46 * crack), vec3f(0.26, 0.36, 0.12), ooze);
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4f {
    let detail = textureSample(detail_image, repeating, in.place.zw);
    let blotch = detail.b - 0.5;
    let texels = f32(textureDimensions(sheets).y / 4u);
    let level = max(log2((length(dpdx(in.place.xy)) + length(dpdy(in.place.xy))) * texels * 0.36), 0.0);
    // Keeps the filter from reaching into the next cell, in the coarser of the two mipmaps that it reads.
    let inset = min(exp2(ceil(level)) / texels, 1.0) * 0.5;
    let place = clamp(in.place.xy, vec2f(inset), vec2f(cells_across(in.layers.x) - inset));
    var color = paint(in.layers.x, place, level).rgb;
    // A loop, since software drivers run both sides of a branch but do leave a loop early.
    for (var rest = in.layers.yzw; rest.x != NO_LAYER; rest = vec3u(rest.yz, NO_LAYER)) {
        let over = paint(rest.x, place, level);
        let cover = frayed(over.a, blotch * 0.75);
        // A little shade along its edge makes the upper surface seem to lie on the lower.
        color = mix(color * (1.0 - 0.2 * smoothstep(0.15, 0.5, cover)), over.rgb, smoothstep(0.36, 0.66, cover));
    }
    color *= 1.0 + blotch * vec3f(0.2, 0.16, 0.08);
    for (var blight = in.surface.z; blight > 0.01; blight = 0.0) {
        let first = u32(frame.blight.x);
        let rot = paint(first | select(0u, in.layers.x & 15u, (first & 16u) != 0u), fract(place), level).rgb;
        color = mix(color, blighted(color, rot, blight, blotch, detail.a), saturate(blight * 8.0 - 0.08));
    }
    let damp = 1.0 - smoothstep(-10.0, 60.0, in.surface.w + blotch * 70.0);
    color *= 1.0 - damp * vec3f(0.27, 0.26, 0.22);
    let sunward = dot(0.5 - detail.rg, DETAIL_TURN * frame.toward_sun.xy);
    let facing = vec2f(in.surface.x, in.surface.y * max(1.0 + 1.3 * sunward, 0.0));
    // Snow would burn out to white, and lose its relief.
    color *= in.tint;
    color *= min(1.0, 0.36 + 0.55 / max(max(color.r, color.b), 0.5));
    return hazed(vec4f(color * light(facing, in.shadow), 1.0), in.haze);
}
