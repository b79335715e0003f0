// One triangle over the whole screen, for a camera that can see the horizon.

struct Fragment {
    @builtin(position) clip: vec4f,
    @location(0) ray: vec3f,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32) -> Fragment {
    let corner = vec2f(f32(index & 1u), f32(index >> 1u)) * 4.0 - 1.0;
    let rows = transpose(frame.to_clip);
    let across = rows[0].xyz * corner.x / dot(rows[0].xyz, rows[0].xyz);
    let up = rows[1].xyz * corner.y / dot(rows[1].xyz, rows[1].xyz);
    return Fragment(vec4f(corner, 1.0, 1.0), rows[3].xyz + across + up);
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4f {
    let ray = normalize(in.ray);
    let height = saturate(ray.z);
    let overhead = ray.xy / (height + 0.15) * 0.045 + frame.clock.x * 0.0006;
    let cloud = smoothstep(0.45, 0.95, textureSample(detail_image, repeating, overhead).b);
    let sky = mix(frame.zenith.rgb, frame.mist.rgb * 1.35, cloud);
    return vec4f(mix(frame.mist.rgb, sky, smoothstep(0.0, 0.3, height)), 1.0);
}
