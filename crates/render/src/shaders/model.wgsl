// One layer of a geoset, for many copies of a model at once.

override SHADED: bool;

// The top three rows of each bone's matrix.
@group(0) @binding(1) var<storage, read> bones: array<mat3x4f>;

const SPHERE_MAP = 1u;
const SECOND_UVS = 2u;
const WITHERS = 4u;

struct Vertex {
    @location(0) position: vec3f,
    @location(1) normal: vec3f,
    @location(2) uvs: vec4f,
    @location(3) bones: vec4u,
    @location(4) weights: vec4f,
}

struct Instance {
    @location(5) x: vec4f,
    @location(6) y: vec4f,
    @location(7) z: vec4f,
    @location(8) color: vec4f,
    @location(9) uv_axes: vec4f,
    @location(10) uv_offset: vec2f,
    @location(11) first_bone: u32,
    @location(12) flags: u32,
}

struct Fragment {
    // Layers are laid over each other by different pipelines, at exactly the same depth.
    @builtin(position) @invariant clip: vec4f,
    @location(0) uv: vec2f,
    @location(1) exposure: vec2f,
    @location(2) shadow: vec3f,
    @location(3) @interpolate(flat) color: vec4f,
    @location(4) haze: vec4f,
    @location(5) @interpolate(flat) withering: f32,
}

struct Placed {
    position: vec3f,
    normal: vec3f,
    uv: vec2f,
}

fn place(vertex: Vertex, instance: Instance) -> Placed {
    let at = vertex.bones + instance.first_bone;
    var skin = bones[at.x];
    if vertex.weights.y > 0.0 {
        let weights = vertex.weights / dot(vertex.weights, vec4f(1.0));
        skin = skin * weights.x + bones[at.y] * weights.y + bones[at.z] * weights.z + bones[at.w] * weights.w;
    }
    let to_world = mat3x4f(instance.x, instance.y, instance.z);
    let position = vec4f(vec4f(vertex.position, 1.0) * skin, 1.0) * to_world;
    let stretched = vec4f(vec4f(vertex.normal, 0.0) * skin, 0.0) * to_world;
    let normal = stretched / max(length(stretched), 1e-12);
    var uv = select(vertex.uvs.xy, vertex.uvs.zw, (instance.flags & SECOND_UVS) != 0u);
    if (instance.flags & SPHERE_MAP) != 0u {
        uv = vec2f(dot(normal, frame.right.xyz), -dot(normal, frame.up.xyz)) * 0.5 + 0.5;
    }
    return Placed(position, normal, instance.uv_axes.xy * uv.x + instance.uv_axes.zw * uv.y + instance.uv_offset);
}

@vertex
fn vertex(vertex: Vertex, instance: Instance) -> Fragment {
    let placed = place(vertex, instance);
    let clip = frame.to_clip * vec4f(placed.position, 1.0);
    // A model takes the fog of the place where it stands, so one sample serves all of it.
    let foot = vec2f(instance.x.w, instance.y.w);
    let fog_map = textureSampleLevel(fog_map_image, fog_map_sampler, foot * frame.fog_map.xy + frame.fog_map.zw, 0.0);
    let fog = fog_tint(fog_map.x);
    let withering = select(0.0, fog_map.y, (instance.flags & WITHERS) != 0u);
    let shadow = shadow_point(placed.position, placed.normal);
    let color = instance.color * vec4f(fog * outskirts_light(foot), 1.0);
    let haze = haze_at(placed.position, clip, fog);
    return Fragment(clip, placed.uv, exposure(placed.normal), shadow, color, haze, withering);
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4f {
    var color = in.color;
    if SHADED {
        color *= vec4f(light(in.exposure, in.shadow), 1.0);
    }
    let texel = textureSample(image, image_sampler, in.uv);
    // Green turns brown, and stone and wood stay as they are.
    let greenness = saturate((texel.g - max(texel.r * 0.9, texel.b)) * 10.0);
    let withered = mix(texel.rgb, texel.g * vec3f(0.74, 0.6, 0.44), greenness * in.withering);
    return blended_in_haze(vec4f(withered, texel.a), color, in.haze);
}

struct Caster {
    @builtin(position) clip: vec4f,
    @location(0) uv: vec2f,
}

@vertex
fn caster(vertex: Vertex, instance: Instance) -> Caster {
    let placed = place(vertex, instance);
    return Caster(frame.to_sun * vec4f(placed.position, 1.0), placed.uv);
}

@fragment
fn cut_out_caster(in: Caster) {
    if textureSample(image, image_sampler, in.uv).a < CUT_OUT_ALPHA {
        discard;
    }
}
