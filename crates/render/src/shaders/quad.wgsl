// Particles, ribbons, circles and bars, whose corners come ready placed.

struct Fragment {
    @builtin(position) clip: vec4f,
    @location(0) uv: vec2f,
    @location(1) @interpolate(flat) color: vec4f,
}

@vertex
fn vertex(@location(0) position: vec3f, @location(1) uv: vec2f, @location(2) color: vec4f) -> Fragment {
    return Fragment(frame.to_clip * vec4f(position, 1.0), uv, color);
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4f {
    return blended(textureSample(image, image_sampler, in.uv), in.color);
}
