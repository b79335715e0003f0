// Images that lie on the ground, and take its light, shadows and fog.

override SHADED: bool;

struct Fragment {
    @builtin(position) clip: vec4f,
    @location(0) uv: vec2f,
    @location(1) color: vec4f,
    @location(2) shadow: vec3f,
    @location(3) haze: vec4f,
}

const UP = vec3f(0.0, 0.0, 1.0);

@vertex
fn vertex(@location(0) position: vec3f, @location(1) uv: vec2f, @location(2) color: vec4f) -> Fragment {
    // A splat that multiplies the ground already has the ground's fog.
    let fog = select(fog_tint(fog_map_at(position.xy).x), vec3f(1.0), BLEND == 3u || BLEND == 4u);
    let clip = frame.to_clip * vec4f(dented(position), 1.0);
    return Fragment(clip, uv, color * vec4f(fog, 1.0), shadow_point(position, UP), haze_at(position, clip, fog));
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4f {
    var color = in.color;
    if SHADED {
        color *= vec4f(light(exposure(UP), in.shadow), 1.0);
    }
    return blended_in_haze(textureSample(image, image_sampler, in.uv), color, in.haze);
}
