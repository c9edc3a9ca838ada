// What both materials make of a piece's mesh tag. Its low three bytes are its sRGB colour. Then come
// three bits of surface and five of marking, or for a flat sign its glyph.

#define_import_path pegline::finish

// In the order of `Surface`.
const MATTE = 0u;
const FLAT = 1u;
const GLOSSY = 2u;
const METAL = 3u;
const GLASS = 4u;
const FINE_WOOD = 5u;
const OPEN_WOOD = 6u;
const FIGURED_WOOD = 7u;

// As `Marking` numbers them. From FADED up, the number is an opacity.
const HALO = 1u;
const HATCH = 2u;
const BAND = 3u;
const RING = 4u;
const FADED = 8u;

fn colour_of(tag: u32) -> vec3<f32> {
    return pow((unpack4x8unorm(tag).rgb + 0.055) / 1.055, vec3(2.4));
}

fn surface_of(tag: u32) -> u32 {
    return (tag >> 24u) & 7u;
}

fn marking_of(tag: u32) -> u32 {
    return tag >> 27u;
}

// Right, up, and toward the eye. The normals below are in this frame.
fn eye_frame(to_eye: vec3<f32>, cameras_right: vec3<f32>) -> mat3x3<f32> {
    let up = normalize(cross(to_eye, cameras_right));
    return mat3x3(cross(up, to_eye), up, to_eye);
}

// 1 where `value` is below `edge`, with a soft border.
fn below(edge: f32, value: f32) -> f32 {
    return saturate((edge - value) * 24.0 + 0.5);
}

fn patterned(colour: vec3<f32>, backdrop: vec3<f32>, marking: u32, normal: vec3<f32>) -> vec3<f32> {
    let hatch = below(0.22, abs(fract((normal.x - normal.y) * 1.7) - 0.5));
    let band = below(0.36, abs(normal.y));
    let ring = below(0.15, abs(normal.z - 0.66));
    let white = select(select(0.0, band, marking == BAND), ring, marking == RING);
    return mix(mix(colour, backdrop, select(0.0, hatch, marking == HATCH)), vec3(0.9), white);
}

fn haloed(lit: vec3<f32>, accent: vec3<f32>, marking: u32, normal: vec3<f32>) -> vec3<f32> {
    return mix(lit, accent, select(0.0, below(0.52, normal.z), marking == HALO));
}

// A faded ball is a bubble: its outline stays, and several in line still hide little.
fn opacity(marking: u32, normal: vec3<f32>) -> f32 {
    let share = f32(marking - FADED) / f32(31u - FADED);
    let rim = (1.0 - normal.z) * (1.0 - normal.z);
    return mix(0.015 + 0.22 * rim, 1.0, share * share);
}
