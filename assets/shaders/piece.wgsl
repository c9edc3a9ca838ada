// Draws every piece of the scene. One light and a highlight cost a software renderer a tenth of
// what Bevy's standard material does, and the same code gives both qualities the same look.
//
// A piece's mesh tag holds its sRGB colour in the low three bytes. The top byte is its finish, or
// for INK its glyph.

#import bevy_pbr::{
    mesh_functions,
    mesh_view_bindings::view,
}
#ifdef SHADOWS
#import bevy_pbr::shadows::fetch_directional_shadow
#endif

// In the order of `Finish`.
const MATTE = 0u;
const FLAT = 1u;
const GLOSSY = 2u;
const HALOED = 3u;
const HATCHED = 4u;
const BANDED = 5u;
const RINGED = 6u;

const UP = vec3(0.0, 1.0, 0.0);

struct Constants {
    accent: vec4<f32>,
    backdrop: vec4<f32>,
    // To the right of the camera, straight up, and back toward it.
    to_sun: vec3<f32>,
}

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> constants: Constants;
@group(#{MATERIAL_BIND_GROUP}) @binding(1) var atlas: texture_2d<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(2) var atlas_sampler: sampler;

struct Vertex {
    @builtin(instance_index) instance: u32,
    @location(0) position: vec3<f32>,
    @location(1) normal: vec3<f32>,
}

struct Fragment {
    @builtin(position) clip: vec4<f32>,
    @location(0) @interpolate(flat) colour: vec3<f32>,
#ifdef INK
    @location(1) uv: vec2<f32>,
#else
    @location(1) @interpolate(flat) finish: u32,
    // In a frame whose z points at the eye. Working z out for each pixel makes any disc a sphere.
    @location(2) normal: vec2<f32>,
    @location(3) light: vec3<f32>,
#ifdef SHADOWS
    @location(4) world_position: vec4<f32>,
    @location(5) world_normal: vec3<f32>,
#endif
#endif
}

@vertex
fn vertex(in: Vertex) -> Fragment {
    let world = mesh_functions::get_world_from_local(in.instance) * vec4(in.position, 1.0);
    let tag = mesh_functions::get_tag(in.instance);
    let srgb = unpack4x8unorm(tag).rgb;

    var out: Fragment;
    out.clip = view.clip_from_world * world;
    out.colour = pow((srgb + 0.055) / 1.055, vec3(2.4));
#ifdef INK
    out.uv = vec2((f32(tag >> 24u) + 0.5 + in.position.x) / f32(#{GLYPHS}), 0.5 - in.position.y);
#else
    let normal = mesh_functions::mesh_normal_local_to_world(in.normal, in.instance);
    let to_eye = normalize(view.world_position - world.xyz);
    let right = view.world_from_view[0].xyz;
    let up = normalize(cross(to_eye, right));
    let turntable = mat3x3(right, UP, cross(right, UP));
    let eye_frame = mat3x3(cross(up, to_eye), up, to_eye);
    out.finish = tag >> 24u;
    out.normal = (normal * eye_frame).xy;
    out.light = (turntable * constants.to_sun) * eye_frame;
#ifdef SHADOWS
    out.world_position = world;
    out.world_normal = normal;
#endif
#endif
    return out;
}

#ifdef INK
@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    return vec4(in.colour, textureSample(atlas, atlas_sampler, in.uv).r);
}
#else
// 1 where `value` is below `edge`, with a soft border.
fn below(edge: f32, value: f32) -> f32 {
    return saturate((edge - value) * 24.0 + 0.5);
}

fn pattern(colour: vec3<f32>, finish: u32, normal: vec3<f32>) -> vec3<f32> {
    let hatch = below(0.22, abs(fract((normal.x - normal.y) * 1.7) - 0.5));
    let band = below(0.36, abs(normal.y));
    let ring = below(0.15, abs(normal.z - 0.66));
    let white = select(select(0.0, band, finish == BANDED), ring, finish == RINGED);
    let hatched = mix(colour, constants.backdrop.rgb, select(0.0, hatch, finish == HATCHED));
    return mix(hatched, vec3(0.9), white);
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    let normal = vec3(in.normal, sqrt(saturate(1.0 - dot(in.normal, in.normal))));
    var sun = 1.0;
#ifdef SHADOWS
    let depth = (view.view_from_world * in.world_position).z;
    sun = fetch_directional_shadow(0u, in.world_position, normalize(in.world_normal), depth, in.clip.xy);
#endif
    let shine = f32(in.finish >= GLOSSY);
    let diffuse = saturate(dot(normal, in.light));
    // A dark rim keeps white balls from merging; a faint sheen does the same for black ones.
    let rim = shine * (1.0 - normal.z) * (1.0 - normal.z);
    var lit = pattern(in.colour, in.finish, normal) * (0.46 + 0.6 * diffuse * sun) * (1.0 - 0.85 * rim);
    lit += 0.035 * rim + 0.012 * shine * diffuse;

    let mirror = saturate(2.0 * diffuse * normal.z - in.light.z);
    let mirror4 = mirror * mirror * mirror * mirror;
    let mirror16 = mirror4 * mirror4 * mirror4 * mirror4;
    lit += shine * sun * (0.42 * mirror16 * mirror16 + 0.025 * mirror4);

    lit = mix(lit, constants.accent.rgb, select(0.0, below(0.52, normal.z), in.finish == HALOED));
    return vec4(select(lit, in.colour, in.finish == FLAT), 1.0);
}
#endif
