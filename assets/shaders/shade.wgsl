// What stands between a point and the light, or shows in its reflection. Every piece is taken for a
// capsule, whose cover of a cone is known in closed form. So shadows soften with distance, and have
// no noise and no texels. `surroundings.rs` lists the capsules that matter in each cell of a grid.

#define_import_path pegline::shade

#import pegline::finish

struct Capsule {
    centre: vec3<f32>,
    radius: f32,
    // From its centre to one end.
    reach: vec3<f32>,
    tag: u32,
}

// Places are in the board's own space.
struct Surroundings {
    origin: vec3<f32>,
    mm_a_unit: f32,
    to_light: vec3<f32>,
    // The tangent of half the angle that the light fills.
    softness: f32,
    grid_corner: vec3<f32>,
    cell_side: f32,
    grid_size: vec3<u32>,
    rim_count: u32,
    accent: vec3<f32>,
    // From how far a piece shades its neighbours, or shows in them.
    range: f32,
    backdrop: vec4<f32>,
    base_half: vec2<f32>,
    base_thickness: f32,
    base_tag: u32,
    rim: array<vec2<f32>, #{MOST_RIM_POINTS}>,
    capsules: array<Capsule, #{MOST_CAPSULES}>,
    // Each cell has two lists. First comes where each starts, and then the lists.
    lists: array<u32>,
}

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<storage, read> around: Surroundings;

struct Point {
    at: vec3<f32>,
    normal: vec3<f32>,
    // The centre of the piece that it lies on, which does not shade itself.
    own: vec3<f32>,
    // In `lists`: where its neighbours start, where those toward the light do, and their end.
    lists: vec3<u32>,
}

fn locate(at: vec3<f32>, normal: vec3<f32>, own: vec3<f32>) -> Point {
    let size = around.grid_size;
    let place = (at - around.grid_corner) / around.cell_side;
    let cell = min(vec3<u32>(max(place, vec3(0.0))), size - 1u);
    let first = 2u * ((cell.y * size.z + cell.z) * size.x + cell.x);
    let lists = vec3(around.lists[first], around.lists[first + 1u], around.lists[first + 2u]);
    let is_inside = all(place >= vec3(0.0)) && all(place < vec3<f32>(size));
    return Point(at, normal, own, select(vec3(0u), lists, is_inside));
}

fn is_other(point: Point, capsule: Capsule) -> f32 {
    let apart = capsule.centre - point.own;
    return f32(dot(apart, apart) > 1e-4);
}

// Near enough to sRGB, and cheap.
fn rough_colour(tag: u32) -> vec3<f32> {
    let srgb = unpack4x8unorm(tag).rgb;
    return srgb * srgb;
}

// From `start` to the point of the capsule's axis that a ray passes nearest.
fn passed(capsule: Capsule, start: vec3<f32>, ray: vec3<f32>) -> vec3<f32> {
    let to_centre = capsule.centre - start;
    let across = capsule.reach - ray * dot(capsule.reach, ray);
    return to_centre - capsule.reach * clamp(dot(to_centre, across) / (dot(across, across) + 1e-6), -1.0, 1.0);
}

// The share of a cone of radius `cone` that a capsule covers, `miss` from its middle.
fn cover(capsule: Capsule, cone: f32, miss: f32) -> f32 {
    let radius = capsule.radius;
    let most = min(1.0, radius / cone) * min(1.0, (radius + length(capsule.reach)) / cone);
    return most * (1.0 - smoothstep(max(radius - cone, 0.0), radius + cone, miss));
}

// The share of the main light that arrives. Glass lets its own colour through.
fn key_light(point: Point) -> vec3<f32> {
    var light = vec3(1.0);
    for (var index = point.lists.y; index < point.lists.z; index++) {
        let capsule = around.capsules[around.lists[index]];
        let to_axis = passed(capsule, point.at, around.to_light);
        let along = dot(to_axis, around.to_light);
        let miss = length(to_axis - along * around.to_light);
        let covered = cover(capsule, 0.01 + around.softness * max(along, 0.0), miss);
        let is_glass = f32(finish::surface_of(capsule.tag) == finish::GLASS);
        let through = is_glass * rough_colour(capsule.tag) * (1.0 - 0.7 * saturate(miss / capsule.radius));
        light *= mix(vec3(1.0), through, covered * saturate(4.0 * along / capsule.radius) * is_other(point, capsule));
    }
    return light;
}

// The share of the room's light that one neighbour leaves. What it takes, it gives partly back.
fn left_by(point: Point, capsule: Capsule) -> vec3<f32> {
    let to_centre = capsule.centre - point.at;
    let half_length = length(capsule.reach);
    // Of a long one, the part that matters lies out in front of the surface.
    let axis = capsule.reach / (half_length + 1e-6);
    let ahead = point.normal * length(to_centre - axis * dot(to_centre, axis));
    let to_axis = to_centre - axis * clamp(dot(to_centre - ahead, axis), -half_length, half_length);
    let apart = max(length(to_axis), capsule.radius);
    let size = capsule.radius / apart;
    let facing = dot(point.normal, to_axis) / apart;
    let risen = saturate(0.5 + 0.5 * facing / size);
    let covered = max(facing, size * risen * risen) * size * (capsule.radius + half_length) / (apart + half_length);
    let nearness = 1.0 - smoothstep(0.3 * around.range, around.range, apart - capsule.radius);
    return mix(vec3(1.0), 0.26 * rough_colour(capsule.tag), saturate(covered) * nearness * is_other(point, capsule));
}

// The base or the table along a ray, and how much of the ray's cone they fill.
fn ground(start: vec3<f32>, ray: vec3<f32>, blur: f32) -> vec4<f32> {
    let along = max(start.y, 0.0) / max(-ray.y, 1e-3);
    let beyond = abs(start.xz + along * ray.xz) - around.base_half;
    let edge = 0.02 + blur * along;
    let on_base = (1.0 - smoothstep(-edge, edge, max(beyond.x, beyond.y))) * f32(start.y > 0.0);
    let table = 0.85 * around.backdrop.rgb;
    let is_glass = finish::surface_of(around.base_tag) == finish::GLASS;
    let colour = mix(table, select(vec3(0.62), table, is_glass) * rough_colour(around.base_tag), on_base);
    return vec4(colour, 1.0 - smoothstep(-0.05 - blur, 0.05 + blur, ray.y));
}

struct Neighbours {
    // The share of the room's light that arrives.
    room_light: vec3<f32>,
    // What the ray meets of the toy and the table, premultiplied by how much of its cone that fills.
    met: vec4<f32>,
}

// Two questions in one walk, since reading the list is most of the work.
fn neighbours(point: Point, start: vec3<f32>, ray: vec3<f32>, blur: f32) -> Neighbours {
    var room_light = vec3(1.0);
    var open = 1.0;
    var met = vec4(0.0, 0.0, 0.0, 1e-9);
    for (var index = point.lists.x; index < point.lists.y; index++) {
        let capsule = around.capsules[around.lists[index]];
        let to_axis = passed(capsule, start, ray);
        let along = dot(to_axis, ray);
        let aside = (along * ray - to_axis) / capsule.radius;
        let nearness = 1.0 - smoothstep(0.5 * around.range, around.range, distance(start + to_axis, point.at) - capsule.radius);
        let covered = cover(capsule, 0.01 + blur * max(along, 0.0), length(aside) * capsule.radius)
            * saturate(4.0 * along / capsule.radius) * nearness * is_other(point, capsule);
        let normal = aside - ray * sqrt(saturate(1.0 - dot(aside, aside)));
        let lit = 0.36 + 0.14 * min(normal.y, 1.0) + 0.45 * saturate(dot(normal, around.to_light));
        // The nearest all but hides the others.
        let squared = 0.01 + along * along;
        met += vec4(lit * rough_colour(capsule.tag), 1.0) * covered / (squared * squared);
        open *= 1.0 - covered;
        room_light *= left_by(point, capsule);
    }
    let below = ground(start, ray, blur);
    // The table is brightest under the lamps, which is what draws the streaks down a metal peg.
    let toward_lamp = dot(normalize(ray.xz + 1e-6), normalize(around.to_light.xz));
    let pool = mix(0.38 + 1.25 * pow(abs(toward_lamp), 4.0), 1.0, ray.y * ray.y);
    return Neighbours(room_light, mix(vec4(met.rgb / met.a, 1.0), vec4(below.rgb * pool, 1.0) * below.a, open));
}

// How far three places on the table are outside the base.
fn from_the_rim(xs: vec3<f32>, zs: vec3<f32>) -> vec3<f32> {
    var least = vec3(1e9);
    var side = vec3(1.0);
    var last = around.rim[around.rim_count - 1u];
    for (var index = 0u; index < around.rim_count; index++) {
        let edge = around.rim[index] - last;
        let x = xs - last.x;
        let z = zs - last.y;
        let share = saturate((x * edge.x + z * edge.y) / dot(edge, edge));
        let across = x - share * edge.x;
        let deep = z - share * edge.y;
        least = min(least, across * across + deep * deep);
        let spans = (z >= vec3(0.0)) != (z >= vec3(edge.y));
        let is_left = (x * edge.y - z * edge.x) * edge.y < vec3(0.0);
        side = select(side, -side, spans & is_left);
        last = around.rim[index];
    }
    return side * sqrt(least);
}

// The shares of the room's light and of the main light that the base leaves a place on the table.
fn beside_the_base(at: vec2<f32>) -> vec2<f32> {
    let height = around.base_thickness;
    let toward = vec3(0.0, 0.4, 1.0) * height / around.to_light.y;
    let apart = from_the_rim(at.x + toward * around.to_light.x, at.y + toward * around.to_light.z);
    let gap = max(apart.x, 0.0);
    let wall = 0.5 * (1.0 - gap / length(vec2(gap, height))) * (1.0 - smoothstep(0.0, 6.0 * height, gap));
    let blur = 1.3 * around.softness * toward.yz;
    let lit = smoothstep(-blur, blur, apart.yz);
    return vec2((1.0 - wall) * (1.0 - 0.75 * exp(-7.0 * gap / height)), min(lit.x, lit.y));
}
