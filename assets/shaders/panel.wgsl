// Stands in for bevy_egui's shader, with the same bindings. That one converts between sRGB and
// linear twice for every pixel, which is a large part of a software renderer's frame. Here the
// vertices are converted, and their square roots interpolated, which is nearly what egui expects.

struct Screen {
    scale: vec2<f32>,
    offset: vec2<f32>,
}

struct Fragment {
    @builtin(position) clip: vec4<f32>,
    @location(0) root_colour: vec4<f32>,
    @location(1) uv: vec2<f32>,
}

@group(0) @binding(0) var<uniform> screen: Screen;
@group(1) @binding(0) var glyphs: texture_2d<f32>;
@group(1) @binding(1) var glyph_sampler: sampler;

@vertex
fn vs_main(@location(0) point: vec2<f32>, @location(1) uv: vec2<f32>, @location(2) srgb: vec4<f32>) -> Fragment {
    let linear = select(pow((srgb.rgb + 0.055) / 1.055, vec3(2.4)), srgb.rgb / 12.92, srgb.rgb < vec3(0.04045));
    return Fragment(vec4(point * screen.scale + screen.offset, 0.0, 1.0), vec4(sqrt(linear), srgb.a), uv);
}

@fragment
fn fs_main(in: Fragment) -> @location(0) vec4<f32> {
    let colour = vec4(in.root_colour.rgb * in.root_colour.rgb, in.root_colour.a);
    return colour * textureSampleLevel(glyphs, glyph_sampler, in.uv, 0.0);
}
