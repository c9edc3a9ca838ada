// The material for a GPU and for product pictures: Bevy's physically based lighting in the room of
// `room.rs`, less what the other pieces keep away, and plus what they throw back.

#import bevy_pbr::{
    mesh_functions,
    mesh_view_bindings::view,
    pbr_functions::apply_pbr_lighting,
    pbr_types::pbr_input_new,
    view_transformations::position_world_to_clip,
}
#import pegline::{finish, grain::grain, shade, shade::around}

// Together with the room's light, it shows a level surface in its own colour.
const KEY_LIGHT = vec3(0.76, 0.735, 0.7);
// The main light's share of what falls on the table.
const KEY_ON_THE_TABLE = 0.56;
const GLASS_INDEX = 1.5;

struct Vertex {
    @builtin(instance_index) instance: u32,
    @location(0) position: vec3<f32>,
    @location(1) normal: vec3<f32>,
    // Whether it is one of the toy's balls, and the width of its hole.
    @location(2) uv: vec2<f32>,
}

struct Fragment {
    @builtin(position) clip: vec4<f32>,
    @location(0) at: vec3<f32>,
    @location(1) normal: vec3<f32>,
    @location(2) in_the_trunk: vec3<f32>,
    @location(3) @interpolate(flat) tag: u32,
    // With a ball's radius, or else 0.
    @location(4) @interpolate(flat) centre: vec4<f32>,
    // The direction of a ball's hole, and its radius.
    @location(5) @interpolate(flat) hole: vec4<f32>,
}

@vertex
fn vertex(in: Vertex) -> Fragment {
    let place = mesh_functions::get_world_from_local(in.instance);
    let size = vec3(length(place[0]), length(place[1]), length(place[2]));
    let centre = place[3].xyz - around.origin;
    let is_ball = in.uv.x > 0.0;

    var out: Fragment;
    out.clip = position_world_to_clip((place * vec4(in.position, 1.0)).xyz);
    out.at = centre + (place * vec4(in.position, 0.0)).xyz;
    out.normal = mesh_functions::mesh_normal_local_to_world(in.normal, in.instance);
    out.tag = mesh_functions::get_tag(in.instance);
    out.centre = vec4(centre, in.uv.x * size.x / 2.0);
    out.hole = vec4(place[1].xyz / size.y, in.uv.y * size.x / 2.0);

    // The grain runs along a piece. Where it stands and how it is turned say where it was cut from.
    let own = in.position * size * around.mm_a_unit;
    let along = select(select(own, own.zyx, size.z > 1.5 * size.x), own.yxz, is_ball || size.y > 1.5 * size.x);
    let turn = place[0].xz / size.x;
    // Millimetres along the trunk, and out from its heart.
    let cut = vec3(170.0 * (centre.x + 3.0 * centre.z + turn.y), 58.0 + 9.0 * turn.x, 14.0 + 30.0 * turn.y + 4.0 * centre.x);
    out.in_the_trunk = along + cut;
    return out;
}

#ifdef TABLE
// The table is the backdrop itself, so only its shadows are drawn.
@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    let point = shade::locate(in.at, vec3(0.0, 1.0, 0.0), vec3(1e6));
    let beside = shade::beside_the_base(in.at.xz);
    let room = shade::neighbours(point, in.at, point.normal, 1.0).room_light;
    let falling = mix(beside.x * room, beside.y * shade::key_light(point), KEY_ON_THE_TABLE);
    // A shadow that the picture's edge cut off would show on a page, or beside another board.
    let within = (in.clip.xy - view.viewport.xy) / view.viewport.zw;
    let kept = smoothstep(vec2(0.0), vec2(0.09), min(within, 1.0 - within));
    let light = mix(vec3(1.0), falling, kept.x * kept.y);
    let least = min(light.r, min(light.g, light.b));
    if around.backdrop.a == 0.0 {
        // Whatever shows a see-through picture mixes it in sRGB.
        return vec4(0.0, 0.0, 0.0, 1.0 - pow(dot(light, vec3(0.3, 0.6, 0.1)), 1.0 / 2.2));
    }
    return vec4(around.backdrop.rgb * (light - least), 1.0 - least);
}
#else
// What is seen through glass. A ball is a lens, with its hole as a frosted rod inside.
fn through_glass(in: Fragment, point: shade::Point, to_eye: vec3<f32>, colour: vec3<f32>) -> vec3<f32> {
    let inside = refract(-to_eye, point.normal, 1.0 / GLASS_INDEX);
    let radius = in.centre.w;
    let depth = -dot(inside, point.normal);
    let exit = point.at + 2.0 * radius * depth * inside;
    let lensed = refract(inside, normalize(in.centre.xyz - exit), GLASS_INDEX);
    let onward = select(inside, lensed, radius > 0.0 && dot(lensed, lensed) > 0.5);
    let met = shade::neighbours(point, exit, onward, 0.04).met;
    let room = 0.3 + 0.5 * saturate(onward.y) + 2.5 * smoothstep(0.7, 0.97, dot(onward, around.to_light));
    var seen = 0.03 + met.rgb + (1.0 - met.a) * room;

    // From -1 to 1 across the hole, which has a gleam on one side and bright walls.
    let miss = dot(point.at - in.centre.xyz, normalize(cross(inside, in.hole.xyz) + 1e-6));
    let aside = clamp(miss / max(in.hole.w, 1e-6), -1.0, 1.0);
    let gleam = saturate(1.0 - 1.6 * abs(aside + 0.3));
    let frost = 0.16 + 0.5 * gleam * gleam + 1.1 * pow(abs(aside), 8.0);
    let rod = (1.0 - smoothstep(0.9, 1.0, abs(aside))) * f32(in.hole.w > 0.0);
    seen = mix(seen, vec3(frost), 0.7 * rod);
    // The light gathers opposite to where it enters.
    let gathered = smoothstep(0.25, 0.95, dot(normalize(in.centre.xyz - exit + 1e-6), around.to_light)) * f32(radius > 0.0);
    // A plate or a rod gathers none, and lets more straight through.
    let edge = smoothstep(0.75, 0.86, depth);
    return pow(colour, vec3(0.5 + 0.6 * depth)) * (select(1.7, 0.85, radius > 0.0) * seen + 0.7 * gathered) * (0.22 + 0.78 * edge);
}

fn roughness_of(surface: u32) -> f32 {
    switch surface {
        case finish::GLASS: { return 0.04; }
        case finish::GLOSSY: { return 0.1; }
        case finish::METAL: { return 0.2; }
        case finish::MATTE: { return 0.58; }
        default: { return 0.42; }
    }
}

// Leaves colours as they are, and rolls highlights off to white.
fn exposed(light: vec3<f32>) -> vec3<f32> {
    let peak = max(light.r, max(light.g, light.b));
    let over = max(peak - 0.78, 0.0);
    let kept = peak - over + 0.22 * over / (over + 0.22);
    return mix(vec3(kept), light * kept / max(peak, 1e-6), 1.0 / (1.0 + 0.25 * (peak - kept)));
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    let pixel = 0.5 * length(fwidth(in.in_the_trunk.yz));
    let surface = finish::surface_of(in.tag);
    let marking = finish::marking_of(in.tag);
    let normal = normalize(in.normal);
    let to_eye = normalize(view.world_position - around.origin - in.at);
    let seen_normal = normal * finish::eye_frame(to_eye, view.world_from_view[0].xyz);
    let point = shade::locate(in.at, normal, in.centre.xyz);

    var colour = finish::patterned(finish::colour_of(in.tag), around.backdrop.rgb, marking, seen_normal);
    var roughness = roughness_of(surface);
    if surface >= finish::FINE_WOOD {
        let figure = grain(in.in_the_trunk, pixel, surface);
        colour *= figure;
        roughness += 0.15 * (1.0 - figure.g);
    }
    let is_metal = surface == finish::METAL;
    let is_glass = surface == finish::GLASS;
    let body = select(colour, vec3(0.0), is_metal || is_glass);

    // Little light gets down a ball's hole.
    let from_centre = in.at - in.centre.xyz;
    let is_bore = in.centre.w > 0.0 && dot(from_centre, normal) < 0.0;
    let open = select(1.0, 0.08 + 0.6 * smoothstep(0.3, 1.0, abs(dot(from_centre, in.hole.xyz)) / in.centre.w), is_bore);
    let key = shade::key_light(point) * open;
    let underfoot = shade::ground(in.at, normalize(vec3(normal.x, -0.8, normal.z)), 0.9).rgb;
    let near_the_table = mix(0.55, 1.0, smoothstep(0.0, 0.6, 1.0 + in.at.y / around.base_thickness));
    let mirrored = reflect(-to_eye, normal);
    let near = shade::neighbours(point, in.at, mirrored, 0.02 + 1.6 * roughness * roughness);
    let room = near.room_light * mix(vec3(1.0), 0.25 + underfoot, 0.5 - 0.5 * normal.y) * open * near_the_table * 0.8;

    let met = near.met;
    let head_on = select(vec3(0.04), colour, is_metal);
    let grazing = pow(1.0 - saturate(seen_normal.z), 5.0) * (1.0 - roughness) * (1.0 - roughness);
    let mirroring = mix(head_on, vec3(1.0), grazing);
    let toward_light = smoothstep(0.75 - roughness, 0.95, dot(mirrored, around.to_light));
    // A wide light wraps a little way round.
    let facing = dot(normal, around.to_light);
    let wrapped = max(facing, 0.3 * pow(saturate(0.5 + facing / 0.6), 2.0));
    var added = body * KEY_LIGHT * wrapped * key + mirroring * met.rgb * mix(room, vec3(1.0), 0.4);
    if is_glass {
        added += (1.0 - mirroring) * through_glass(in, point, to_eye, colour) * (0.45 + 0.35 * room.g + 0.25 * key.g);
    }

    var pbr = pbr_input_new();
    pbr.material.base_color = vec4(select(colour, vec3(0.0), is_glass), 1.0);
    pbr.material.metallic = f32(is_metal);
    pbr.material.perceptual_roughness = roughness;
    pbr.material.reflectance = vec3(select(0.5, 0.65, is_glass));
    pbr.material.emissive = vec4(added, 0.0);
    pbr.diffuse_occlusion = room;
    pbr.specular_occlusion = (1.0 - met.a) * mix(sqrt(room.g), key.g, toward_light);
    pbr.frag_coord = in.clip;
    pbr.world_position = vec4(around.origin + in.at, 1.0);
    pbr.world_normal = normal;
    pbr.N = normal;
    pbr.V = to_eye;
    let lit = finish::haloed(exposed(apply_pbr_lighting(pbr).rgb), around.accent, marking, seen_normal);
#ifdef SEE_THROUGH
    return vec4(lit, finish::opacity(marking, seen_normal));
#else
    return vec4(lit, 1.0);
#endif
}
#endif
