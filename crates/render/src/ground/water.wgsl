@group(1) @binding(0) var ripples: texture_2d<f32>;
@group(1) @binding(1) var ripple_sampler: sampler;

struct Fragment {
    @builtin(position) clip: vec4f,
    @location(0) place: vec2f,
    @location(1) depth: f32,
    @location(2) color: vec4f,
    @location(3) shadow: vec3f,
    @location(4) fog: vec3f,
    @location(5) haze: vec4f,
}

@vertex
fn vertex(@location(0) position: vec3f, @location(1) depth: f32, @location(2) color: vec4f) -> Fragment {
    let clip = frame.to_clip * vec4f(position, 1.0);
    let fog = fog_tint(fog_map_at(position.xy).x);
    let shadow = shadow_point(position, vec3f(0.0, 0.0, 1.0));
    return Fragment(clip, position.xy, depth, color, shadow, fog, haze_at(clip, fog));
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4f {
    let seconds = frame.clock.x;
    let first = textureSample(ripples, ripple_sampler, in.place / vec2f(430.0, 300.0) + seconds * vec2f(0.02, 0.012));
    let second = textureSample(ripples, ripple_sampler, in.place.yx / vec2f(470.0, 690.0) - seconds * 0.014);
    let ripple = (first.rgb + second.rgb) / 2.0;
    // Foam goes by the distance to the shore, or a wide shallow would be all foam.
    let slope = length(vec2f(dpdx(in.depth) / length(dpdx(in.place)), dpdy(in.depth) / length(dpdy(in.place))));
    let from_shore = max(in.depth / max(slope, 0.001), in.depth * 0.5);
    let wash = 15.0 + 5.0 * sin(seconds * 1.3 + (in.place.x + in.place.y) * 0.014);
    let foam = 0.42 * (1.0 - smoothstep(wash * 0.4, wash, from_shore));
    let water = vec4f(in.color.rgb * ripple, 1.0) * in.color.a;
    let lit = light(exposure(vec3f(0.0, 0.0, 1.0)), in.shadow) * in.fog;
    let color = mix(water, vec4f(0.9, 0.96, 0.96, 1.0), foam) * vec4f(lit, 1.0) * saturate(from_shore / 3.0);
    return hazed(color, in.haze);
}
