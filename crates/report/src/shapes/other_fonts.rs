//! For the characters that the built-in font lacks.

use resvg::usvg::fontdb::{Database, FaceInfo, Style};

/// In the order to try them in: an upright sans of about that weight comes first.
pub fn plainest_first(fonts: &Database, weight: u16) -> Vec<&FaceInfo> {
    let mut faces = Vec::from_iter(fonts.faces());
    faces.sort_by_key(
        |&FaceInfo { style, monospaced, weight: own, post_script_name: name, .. }| {
            (
                *style != Style::Normal,
                monospaced,
                name.contains("Serif"),
                own.0.abs_diff(weight),
                name,
            )
        },
    );
    faces
}

/// What to do about a character that no font has.
pub fn font_advice(missing: char) -> String {
    format!(
        "No font has the character U+{:04X}. Take it out, or install one that has it: for Chinese, \
         Japanese and Korean, Noto Sans CJK (Debian and Ubuntu: apt install fonts-noto-cjk)",
        u32::from(missing)
    )
}
