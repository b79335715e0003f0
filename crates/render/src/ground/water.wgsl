struct Fragment {
    @builtin(position) clip: vec4f,
    // xy is in the world, and zw in the detail image.
    @location(0) place: vec4f,
    @location(1) from_shore: f32,
    @location(2) color: vec4f,
    @location(3) shadow: vec3f,
    @location(4) shade: vec3f,
    @location(5) haze: vec4f,
}

@vertex
fn vertex(
    @builtin(instance_index) instance: u32,
    @location(0) on_map: vec3f,
    @location(1) shore_and_daylight: vec2f,
    @location(2) color: vec4f,
) -> Fragment {
    let position = mirrored(on_map, instance);
    let clip = frame.to_clip * vec4f(position, 1.0);
    let fog = fog_tint(fog_map_at(on_map.xy).x);
    let shade = fog * min(shore_and_daylight.y, outskirts_light(position.xy));
    let shadow = shadow_point(position, vec3f(0.0, 0.0, 1.0));
    let places = vec4f(position.xy, detail_place(position));
    return Fragment(clip, places, shore_and_daylight.x, color, shadow, shade, haze_at(position, clip, fog));
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4f {
    let seconds = frame.clock.x;
    let swell = textureSample(detail_image, repeating, in.place.zw * vec2f(0.8, 1.5) + seconds * vec2f(0.004, 0.007));
    let drift = seconds * vec2f(0.02, 0.012) + swell.rg * 0.2;
    let ripple = textureSample(ripples, repeating, in.place.xy / vec2f(430.0, 300.0) + drift).rgb;
    let blotch = textureSample(detail_image, repeating, in.place.zw).b;
    // The mesh ends in straight lines. The water stops short of them by a distance that wanders, and laps to and fro.
    let tide = seconds * 1.1 + (in.place.x + in.place.y) * 0.006;
    let from_shore = in.from_shore - max(blotch * 44.0 - 6.0, 0.0) - 4.0 - 4.0 * sin(tide);
    let lip = smoothstep(0.0, 6.0, from_shore) * (1.0 - smoothstep(6.0, 20.0, from_shore));
    let wave = smoothstep(0.75, 1.0, sin(from_shore * 0.13 + tide)) * saturate(from_shore / 20.0);
    let foam = (0.42 * lip + 0.22 * wave * saturate(1.0 - from_shore / 70.0)) * smoothstep(0.25, 0.7, swell.b);
    let sunward = 0.5 - swell.g;
    let sheen = 0.12 * smoothstep(0.12, 0.4, sunward);
    let body = in.color.rgb * ripple * (1.0 + 0.35 * sunward) + sheen;
    let water = vec4f(body, 1.0) * (in.color.a * smoothstep(-6.0, 46.0, from_shore));
    let lit = light(exposure(vec3f(0.0, 0.0, 1.0)), in.shadow) * in.shade;
    return hazed(mix(water, vec4f(0.9, 0.96, 0.96, 1.0), foam) * vec4f(lit, 1.0), in.haze);
}
