// Comes before the shaders of models and quads: their image, and how it meets what lies behind.

// A `Blend`, by its number.
override BLEND: u32;
override CUT_OUT: bool;

@group(1) @binding(0) var image: texture_2d<f32>;
@group(1) @binding(1) var image_sampler: sampler;

const CUT_OUT_ALPHA = 0.75;

fn blended(texel: vec4f, color: vec4f) -> vec4f {
    if CUT_OUT && texel.a < CUT_OUT_ALPHA {
        discard;
    }
    let rgb = saturate(texel.rgb * color.rgb);
    let alpha = texel.a * color.a;
    switch BLEND {
        case 0u: { return vec4f(rgb, 1.0); }
        case 1u: { return vec4f(rgb, 1.0) * color.a; }
        case 2u: { return vec4f(rgb, 1.0) * alpha; }
        case 3u: { return vec4f(mix(vec3f(1.0), rgb, color.a), 1.0); }
        case 4u: { return vec4f(mix(vec3f(0.5), rgb, color.a), 0.5); }
        default: { return vec4f(rgb * alpha, 0.0); }
    }
}

// What multiplies the picture behind it already has that one's haze.
fn blended_in_haze(texel: vec4f, color: vec4f, haze: vec4f) -> vec4f {
    return hazed(blended(texel, color), select(haze, vec4f(0.0), BLEND == 3u || BLEND == 4u));
}
