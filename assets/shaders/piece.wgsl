// The fast material, and every flat sign. One light and a highlight cost a software renderer a tenth
// of what Bevy's standard material does.

#import bevy_pbr::{
    mesh_functions,
    mesh_view_bindings::view,
}
#import pegline::finish

const UP = vec3(0.0, 1.0, 0.0);

struct Constants {
    accent: vec4<f32>,
    backdrop: vec4<f32>,
    // To the right of the camera, straight up, and back toward it.
    to_light: vec3<f32>,
}

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> constants: Constants;
@group(#{MATERIAL_BIND_GROUP}) @binding(1) var atlas: texture_2d<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(2) var atlas_sampler: sampler;

struct Vertex {
    @builtin(instance_index) instance: u32,
    @location(0) position: vec3<f32>,
    @location(1) normal: vec3<f32>,
    // For INK, the place in the glyph. Else whether it is a ball, and the width of its hole.
    @location(2) uv: vec2<f32>,
}

struct Fragment {
    @builtin(position) clip: vec4<f32>,
    @location(0) @interpolate(flat) colour: vec3<f32>,
#ifdef INK
    @location(1) uv: vec2<f32>,
#else
    @location(1) @interpolate(flat) tag: u32,
    // In the eye's frame. Working z out for each pixel makes any disc a sphere.
    @location(2) normal: vec2<f32>,
    @location(3) light: vec3<f32>,
    // Along the hole, and so long that a normal at its mouth has a product of 1 with it.
    @location(4) @interpolate(flat) hole: vec3<f32>,
#endif
}

@vertex
fn vertex(in: Vertex) -> Fragment {
    let place = mesh_functions::get_world_from_local(in.instance);
    let tag = mesh_functions::get_tag(in.instance);
    var world = place * vec4(in.position, 1.0);

    var out: Fragment;
    out.colour = finish::colour_of(tag);
#ifdef INK
    out.uv = vec2((f32(tag >> 24u) + in.uv.x) / f32(#{GLYPHS}), in.uv.y);
#else
    let is_ball = in.uv.x > 0.0;
    let right = view.world_from_view[0].xyz;
    let seen = select(world.xyz, place[3].xyz, is_ball);
    let eye_frame = finish::eye_frame(normalize(view.world_position - seen), right);
    let normal = mesh_functions::mesh_normal_local_to_world(in.normal, in.instance);
    // A ball has only a front, which is turned to the eye here.
    world = select(world, place[3] + vec4(eye_frame * in.position * length(place[0]), 0.0), is_ball);
    out.normal = select(normal * eye_frame, in.normal, is_ball).xy;
    out.light = (mat3x3(right, UP, cross(right, UP)) * constants.to_light) * eye_frame;
    let has_hole = is_ball && in.uv.y > 0.0;
    out.hole = normalize(place[1].xyz) * eye_frame * select(0.0, inverseSqrt(1.0 - in.uv.y * in.uv.y), has_hole);
    out.tag = tag;
#endif
    out.clip = view.clip_from_world * world;
    return out;
}

#ifdef INK
@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    return vec4(in.colour, textureSample(atlas, atlas_sampler, in.uv).r);
}
#else
@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    let normal = vec3(in.normal, sqrt(saturate(1.0 - dot(in.normal, in.normal))));
    let surface = finish::surface_of(in.tag);
    let marking = finish::marking_of(in.tag);
    let shine = f32(surface >= finish::GLOSSY && surface <= finish::GLASS);
    let diffuse = saturate(dot(normal, in.light));
    // A dark rim keeps light balls from merging; a faint sheen does the same for dark ones.
    let rim = max(shine, f32(any(in.hole != vec3(0.0)))) * (1.0 - normal.z) * (1.0 - normal.z);
    let colour = finish::patterned(in.colour, constants.backdrop.rgb, marking, normal);
    var lit = colour * (0.46 + 0.6 * diffuse) * (1.0 - 0.85 * rim);
    lit += 0.035 * rim + 0.012 * shine * diffuse;

    let mirror = saturate(2.0 * diffuse * normal.z - in.light.z);
    let mirror4 = mirror * mirror * mirror * mirror;
    let mirror16 = mirror4 * mirror4 * mirror4 * mirror4;
    lit += shine * (0.42 * mirror16 * mirror16 + 0.025 * mirror4);
    lit *= 1.0 - 0.82 * saturate((abs(dot(normal, in.hole)) - 1.0) * 120.0 + 0.5);

    lit = select(finish::haloed(lit, constants.accent.rgb, marking, normal), in.colour, surface == finish::FLAT);
#ifdef SEE_THROUGH
    return vec4(lit, finish::opacity(marking, normal));
#else
    return vec4(lit, 1.0);
#endif
}
#endif
