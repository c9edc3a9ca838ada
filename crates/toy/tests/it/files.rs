use std::io::Cursor;

use glam::{Vec3, Vec3Swizzles};
use pegline_toy::{Format, Length, Preset, Set, Toy};

use super::set;

fn file(set: Set, format: Format) -> Vec<u8> {
    set.file(format, set.usual_clearance()).unwrap()
}

#[test]
fn every_part_lies_on_the_plate_and_touches_no_other() {
    for board in ["4,4", "7x1x6,4", "1x1x8,4", "8x8x1,4", "1x8x8,4", "5x5x4-a1-c3,4"] {
        let set = set(board);
        let model = threemf::read(Cursor::new(file(set, Format::ThreeMf))).unwrap().remove(0);
        let boxes = Vec::from_iter(model.build.item.iter().map(|item| {
            let mesh = model.resources.object[item.objectid - 1].mesh.as_ref().unwrap();
            let [.., x, y, z] = item.transform.unwrap();
            let points = mesh
                .vertices
                .vertex
                .iter()
                .map(|it| Vec3::new((it.x + x) as f32, (it.y + y) as f32, (it.z + z) as f32));
            points.fold([Vec3::MAX, Vec3::MIN], |[least, most], it| [least.min(it), most.max(it)])
        }));
        assert_eq!(boxes.len(), 1 + set.board().peg_count() + set.board().cell_count());
        for (index, [least, most]) in boxes.iter().enumerate() {
            assert!(least.z == 0.0 && most.z <= 20.0, "{board}");
            let is_apart =
                |[from, to]: &[Vec3; 2]| (*least - *to).max(*from - *most).xy().max_element() > 2.9;
            assert!(boxes[..index].iter().all(is_apart), "{board}: part {index}");
        }
    }
}

#[test]
fn the_clearance_widens_the_holes_is_stated_and_has_a_limit() {
    let set = set("3,3");
    let narrowest_hole = |clearance| {
        let bytes = set.file(Format::ThreeMf, Length::mm(clearance)).unwrap();
        let model = threemf::read(Cursor::new(bytes)).unwrap().remove(0);
        let ball = &model.resources.object[2].mesh.as_ref().unwrap().vertices.vertex;
        2.0 * ball.iter().map(|it| (it.x - 10.0).hypot(it.y - 10.0)).fold(f64::MAX, f64::min)
    };
    assert!((narrowest_hole(0.0) - 5.0).abs() < 1e-3 && (narrowest_hole(0.4) - 5.4).abs() < 1e-3);
    assert!(
        file(set, Format::Stl).starts_with(b"Pegline; millimetres; holes and sockets 0.2 mm wider")
    );
    let refusal = set.file(Format::Stl, Length::mm(3.0)).unwrap_err().to_string();
    assert!(refusal.contains("a clearance of 3 mm is too wide"), "{refusal}");
}

#[test]
fn the_scene_has_every_part_in_metres_and_its_material() {
    let toy = Toy { materials: Preset::ALL[5].materials, ..Toy::default() };
    let bytes = file(Set::new(toy, "4,4".parse().unwrap(), None).unwrap(), Format::Gltf);
    let scene = gltf::Gltf::from_slice_without_validation(&bytes).unwrap();
    assert_eq!(scene.nodes().filter(|node| node.mesh().is_some()).count(), 1 + 16 + 64);
    let base = scene.meshes().next().unwrap().primitives().next().unwrap().bounding_box();
    assert!((base.max[0] - base.min[0] - 0.13).abs() < 1e-5);
    let metals = scene.materials().map(|it| it.pbr_metallic_roughness().metallic_factor());
    assert_eq!(Vec::from_iter(metals), [0.0, 1.0, 0.0, 0.0]);
    assert_eq!(Vec::from_iter(scene.extensions_used()), ["KHR_materials_transmission"]);
}

#[test]
fn the_template_is_full_size_with_a_mark_for_each_peg_that_stands() {
    let svg = String::from_utf8(file(set("4x4x4-a1,4"), Format::Drawing)).unwrap();
    assert!(svg.contains(r#"width="210mm" height="297mm" viewBox="0 0 210 297""#));
    let number = |tag: &str, name: &str| -> f64 {
        tag.split_once(&format!("{name}=\"")).unwrap().1.split('"').next().unwrap().parse().unwrap()
    };
    let marks = Vec::from_iter(
        svg.split("<circle").skip(1).map(|tag| [number(tag, "cx"), number(tag, "cy")]),
    );
    let [left, front] = [
        marks.iter().map(|it| it[0]).fold(f64::MAX, f64::min),
        marks.iter().map(|it| it[1]).fold(0.0, f64::max),
    ];
    let mut places = Vec::from_iter(
        marks.iter().map(|[x, y]| [x - left, front - y].map(|mm| (100.0 * mm).round() as usize)),
    );
    let mut pegs = Vec::from_iter(
        set("4x4x4-a1,4").board().pegs().map(|peg| [3000 * peg.x(), 3000 * peg.y()]),
    );
    places.sort();
    pegs.sort();
    assert_eq!(places, pegs);
    for words in ["15 sockets, Ø 4, 8 deep", ">Black ball<", ">30<", "small balls"] {
        assert!(svg.contains(words), "{words}");
    }
}
