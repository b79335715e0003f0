// Comes before every other shader, after a line that sets SHADOW_TAPS.

struct Frame {
    to_clip: mat4x4f,
    to_sun: mat4x4f,
    right: vec4f,
    up: vec4f,
    toward_sun: vec4f,
    sun: vec4f,
    sky: vec4f,
    bounce: vec4f,
    // One pixel of the shadow map: x as a fraction of the map, y in world units.
    shadow_texel: vec4f,
    // x is the scene's seconds.
    clock: vec4f,
    haze_color: vec4f,
    // x is the depth at which haze starts, and y how much thicker it gets with each unit more.
    haze: vec4f,
    // From the ground plan to the fog map: times xy, plus zw.
    fog_map: vec4f,
    // x is the sheet cell that blight is painted with.
    blight: vec4f,
    // The map's south-west and north-east corners. These three are zero in a scene with no outskirts.
    map: vec4f,
    // w is one over the distance past the map's edge at which the mist is solid.
    mist: vec4f,
    // w is one over the furthest depth that is drawn.
    zenith: vec4f,
    // xy is the centre, z the radius and w the height. The first with no radius ends the list.
    dents: array<vec4f, 8>,
}

@group(0) @binding(0) var<uniform> frame: Frame;
@group(0) @binding(2) var shadow_map: texture_depth_2d;
@group(0) @binding(3) var shadow_sampler: sampler_comparison;
@group(0) @binding(4) var fog_map_image: texture_2d<f32>;
@group(0) @binding(5) var fog_map_sampler: sampler;

// The light that fog leaves at a place, and how blighted it is, blurred over the points round it. For the vertex stage.
fn fog_map_at(place: vec2f) -> vec2f {
    let at = place * frame.fog_map.xy + frame.fog_map.zw;
    let half = 0.5 / vec2f(textureDimensions(fog_map_image));
    var sum = vec2f(0.0);
    for (var corner = 0; corner < 4; corner++) {
        let way = vec2f(f32(corner & 1), f32(corner >> 1u)) * 2.0 - 1.0;
        sum += textureSampleLevel(fog_map_image, fog_map_sampler, at + way * half, 0.0).xy;
    }
    return sum / 4.0;
}

// Where a point of the ground is drawn.
fn dented(position: vec3f) -> vec3f {
    var rise = 0.0;
    for (var place = 0; place < 8 && frame.dents[place].z > 0.0; place++) {
        let dent = frame.dents[place];
        rise += dent.w * (1.0 - smoothstep(0.0, dent.z, distance(position.xy, dent.xy)));
    }
    return position + vec3f(0.0, 0.0, rise);
}

// Fog darkens, and cools as it does. For the vertex stage.
fn fog_tint(light: f32) -> vec3f {
    return light * mix(vec3f(0.8, 0.88, 1.15), vec3f(1.0), light);
}

fn past_the_edge(place: vec2f) -> f32 {
    return select(0.0, distance(place, clamp(place, frame.map.xy, frame.map.zw)), frame.mist.w > 0.0);
}

// The most light that a place has. The outskirts are dim, so that nobody takes them for the map.
fn outskirts_light(place: vec2f) -> f32 {
    let past = past_the_edge(place);
    return 1.0 - 0.4 * saturate(past / 128.0) - 0.14 * saturate(past / 1200.0);
}

// The colour of the haze and mist before a point, times their thickness, and that thickness. For the vertex stage.
fn haze_at(position: vec3f, clip: vec4f, fog: vec3f) -> vec4f {
    let haze = vec4f(frame.haze_color.rgb * fog, 1.0) * saturate((clip.w - frame.haze.x) * frame.haze.y);
    let outward = smoothstep(0.15, 1.0, past_the_edge(position.xy) * frame.mist.w);
    let mist = max(outward, smoothstep(0.5, 1.0, clip.w * frame.zenith.w));
    return mix(haze, vec4f(frame.mist.rgb, 1.0), mist);
}

// `color` is premultiplied.
fn hazed(color: vec4f, haze: vec4f) -> vec4f {
    return vec4f(color.rgb * (1.0 - haze.a) + haze.rgb * color.a, color.a);
}

// Where a surface is in the shadow map, lifted clear so that it does not shade itself. For the vertex stage.
fn shadow_point(position: vec3f, normal: vec3f) -> vec3f {
    let lifted = position + (normal * 1.2 + frame.toward_sun.xyz * 1.8) * frame.shadow_texel.y;
    let clip = frame.to_sun * vec4f(lifted, 1.0);
    return vec3f(clip.xy * vec2f(0.5, -0.5) + 0.5, clip.z);
}

fn shadow_tap(point: vec3f, offset: vec2f) -> f32 {
    return textureSampleCompareLevel(shadow_map, shadow_sampler, point.xy + offset * frame.shadow_texel.x, point.z);
}

// 1 in full sun and 0 in shadow. Shadows fade out at the edge of the map.
fn sunlight(point: vec3f) -> f32 {
    if SHADOW_TAPS == 0 {
        return 1.0;
    }
    var lit: f32;
    if SHADOW_TAPS == 1 {
        lit = shadow_tap(point, vec2f(0.0));
    } else {
        lit = (shadow_tap(point, vec2f(-0.9, -0.4)) + shadow_tap(point, vec2f(0.4, -0.9))
            + shadow_tap(point, vec2f(0.9, 0.4)) + shadow_tap(point, vec2f(-0.4, 0.9))) / 4.0;
    }
    let out = abs(point.xy - 0.5);
    return max(lit, saturate(max(out.x, out.y) * 40.0 - 19.0));
}

// How much a surface faces the sky, and the sun. For the vertex stage.
fn exposure(normal: vec3f) -> vec2f {
    return vec2f(normal.z * 0.5 + 0.5, saturate(dot(normal, frame.toward_sun.xyz)));
}

// The light on a surface, from its `exposure` and its `shadow_point`.
fn light(facing: vec2f, point: vec3f) -> vec3f {
    return mix(frame.bounce.rgb, frame.sky.rgb, facing.x) + frame.sun.rgb * (facing.y * sunlight(point));
}
