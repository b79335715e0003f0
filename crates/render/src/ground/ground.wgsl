@group(1) @binding(0) var image: texture_2d<f32>;
@group(1) @binding(1) var image_sampler: sampler;

struct Fragment {
    @builtin(position) clip: vec4f,
    @location(0) uv: vec2f,
    @location(1) exposure: vec2f,
    @location(2) shadow: vec3f,
}

@vertex
fn vertex(@location(0) position: vec3f, @location(1) normal: vec3f) -> Fragment {
    let clip = frame.to_clip * vec4f(position, 1.0);
    return Fragment(clip, position.xy / 1024.0, exposure(normal), shadow_point(position, normal));
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4f {
    return vec4f(textureSample(image, image_sampler, in.uv).rgb * light(in.exposure, in.shadow), 1.0);
}
