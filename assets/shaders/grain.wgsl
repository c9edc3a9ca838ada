// Wood as a solid, so that its grain runs round every edge and through every ball.

#define_import_path pegline::grain

#import pegline::finish

fn scatter(cell: vec3<i32>) -> f32 {
    let parts = bitcast<vec3<u32>>(cell) * vec3(0x8da6b343u, 0xd8163841u, 0xcb1ab31fu);
    var mixed = parts.x + parts.y + parts.z;
    mixed = (mixed ^ (mixed >> 15u)) * 0x2c1b3c6du;
    return f32((mixed ^ (mixed >> 12u)) & 0xffffu) / 32767.5 - 1.0;
}

// Smooth, from -1 to 1.
fn noise(at: vec3<f32>) -> f32 {
    let cell = vec3<i32>(floor(at));
    let share = smoothstep(vec3(0.0), vec3(1.0), fract(at));
    let near = vec4(scatter(cell), scatter(cell + vec3(1, 0, 0)), scatter(cell + vec3(0, 1, 0)), scatter(cell + vec3(1, 1, 0)));
    let far = vec4(scatter(cell + vec3(0, 0, 1)), scatter(cell + vec3(1, 0, 1)), scatter(cell + vec3(0, 1, 1)), scatter(cell + 1));
    let face = mix(near, far, share.z);
    let edge = mix(face.xy, face.zw, share.y);
    return mix(edge.x, edge.y, share.x);
}

// How much of a detail `size` across can be seen in a pixel, without shimmering.
fn visible(size: f32, pixel: f32) -> f32 {
    return 1.0 - smoothstep(0.35 * size, 1.2 * size, pixel);
}

// What to multiply the wood's colour by. `at` is in millimetres, in a trunk that grows along x.
fn grain(at: vec3<f32>, pixel: f32, surface: u32) -> vec3<f32> {
    // The strength of its rings, its pores and its streaks, and the width of a year.
    var kind = vec4(0.17, 0.2, 0.13, 2.2);
    kind = select(kind, vec4(0.36, 0.5, 0.13, 3.4), surface == finish::OPEN_WOOD);
    kind = select(kind, vec4(0.5, 0.4, 0.42, 3.0), surface == finish::FIGURED_WOOD);

    let sway = 3.6 * noise(at * vec3(0.013, 0.03, 0.03)) + 0.6 * noise(at * vec3(0.035, 0.22, 0.22)) + 0.16 * noise(at * vec3(0.09, 1.1, 1.1));
    let radius = length(at.yz) + 0.045 * at.x + sway;
    let age = radius / kind.w + 1.1 * noise(vec3(0.29 * radius / kind.w, 0.5, 0.5));
    let season = fract(age);
    let late = smoothstep(0.25, 0.85, season) * (1.0 - smoothstep(0.85, 1.0, season));
    let rings = (late - 0.375) * (0.95 + 0.6 * noise(vec3(0.01 * at.x, 0.8 * age, 0.0))) * visible(0.7 * kind.w, pixel);

    let fibres = noise(at * vec3(0.035, 1.3, 1.3)) * visible(0.8, pixel);
    let pores = smoothstep(0.25, 0.85, noise(at * vec3(0.3, 3.6, 3.6))) * (0.5 + late) * visible(0.4, pixel);
    let streaks = noise(vec3(0.006 * at.x, 0.16 * radius, 0.03 * at.z));
    let darkness = kind.x * rings + kind.y * (pores + 0.35 * fibres) + kind.z * streaks;
    return exp(-darkness * vec3(0.85, 1.05, 1.3));
}
