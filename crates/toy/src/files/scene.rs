//! The toy as it stands on a table, as binary glTF, which is in metres.

use std::collections::BTreeMap;

use glam::Vec3;
use gltf_json::accessor::{ComponentType, GenericComponentType, Type};
use gltf_json::buffer::{Target, View};
use gltf_json::extensions::material as extension;
use gltf_json::material::{PbrBaseColorFactor, PbrMetallicRoughness, StrengthFactor};
use gltf_json::mesh::{Mode, Primitive, Semantic};
use gltf_json::validation::Checked::Valid;
use gltf_json::{Accessor, Buffer, Index, Node, Root, Scene};

use super::Encoded;
use crate::{Material, Part, Set, Substance, showpiece};

const METRES_A_MM: f32 = 0.001;

#[derive(Default)]
struct File {
    root: Root,
    bytes: Vec<u8>,
}

pub(super) fn glb(set: Set) -> Encoded {
    let mut file = File::default();
    file.root.asset.generator = Some("Pegline".into());
    let table = Vec3::Y * set.toy().sizes.thickness.as_f32();
    let mut children = Vec::new();
    for (part, places) in set.parts().iter().zip(places(set)) {
        let mesh = file.mesh(part);
        for (number, place) in (1..).zip(places) {
            let name =
                if part.count == 1 { part.name.clone() } else { format!("{} {number}", part.name) };
            let translation = Some(((place + table) * METRES_A_MM).into());
            children.push(file.root.push(Node {
                name: Some(name),
                mesh: Some(mesh),
                translation,
                ..Node::default()
            }));
        }
    }
    let File { mut root, bytes } = file;
    let toy = root.push(Node {
        name: Some(set.board().to_string()),
        children: Some(children),
        ..Node::default()
    });
    root.scene = Some(root.push(Scene {
        nodes: vec![toy],
        name: None,
        extensions: None,
        extras: <_>::default(),
    }));
    root.push(Buffer {
        byte_length: bytes.len().into(),
        name: None,
        uri: None,
        extensions: None,
        extras: <_>::default(),
    });
    // The writer works the length out itself.
    let header = gltf::binary::Header { magic: *b"glTF", version: 2, length: 0 };
    Ok(gltf::Glb { header, json: root.to_vec()?.into(), bin: Some(bytes.into()) }.to_vec()?)
}

/// A game is under way, and each side's other balls wait beside the base.
fn places(set: Set) -> [Vec<Vec3>; 4] {
    let (sizes, board) = (set.toy().sizes, set.board());
    let at = |peg, height: f32| {
        let foot = sizes.foot(board, peg);
        Vec3::new(foot.x, height, foot.y)
    };
    let rise = sizes.rise().as_f32();
    let mut balls = [Vec::new(), Vec::new()];
    for (number, cell) in (1..).zip(showpiece(board).balls()) {
        let side = board.rules().mover_of(number).index();
        if balls[side].len() == usize::from(set.balls()[side]) {
            break;
        }
        balls[side].push(at(cell.peg(), (cell.z() as f32 + 0.5) * rise));
    }
    let ([width, depth], step) =
        (sizes.base(board).map(|it| it.as_f32()), 1.1 * sizes.ball.as_f32());
    let a_file = ((depth / step) as usize).max(4);
    for ((placed, count), way) in balls.iter_mut().zip(set.balls()).zip([-1.0, 1.0]) {
        let waiting = (0..usize::from(count) - placed.len()).map(|index| {
            let (out, along) =
                ((index / a_file + 1) as f32, (index % a_file) as f32 - (a_file - 1) as f32 / 2.0);
            Vec3::new(
                way * (width / 2.0 + out * step),
                rise / 2.0 - sizes.thickness.as_f32(),
                along * step,
            )
        });
        placed.extend(waiting);
    }
    let [black, white] = balls;
    [vec![Vec3::ZERO], board.pegs().map(|peg| at(peg, 0.0)).collect(), black, white]
}

impl File {
    fn mesh(&mut self, Part { name, material, mesh, .. }: &Part) -> Index<gltf_json::Mesh> {
        let floats = |vectors: &[Vec3], scale: f32| {
            Vec::from_iter(
                vectors.iter().flat_map(|&it| (it * scale).to_array().map(f32::to_le_bytes)),
            )
        };
        let positions = self.accessor(&floats(&mesh.positions, METRES_A_MM), Type::Vec3);
        let [least, most] =
            mesh.bounds().map(|it| Some((it * METRES_A_MM).to_array().to_vec().into()));
        let accessor = &mut self.root.accessors[positions.value()];
        (accessor.min, accessor.max) = (least, most);
        let normals = self.accessor(&floats(&mesh.normals, 1.0), Type::Vec3);
        let indices =
            Vec::from_iter(mesh.triangles.as_flattened().iter().map(|it| it.to_le_bytes()));
        let primitive = Primitive {
            attributes: BTreeMap::from([
                (Valid(Semantic::Positions), positions),
                (Valid(Semantic::Normals), normals),
            ]),
            indices: Some(self.accessor(&indices, Type::Scalar)),
            material: Some(self.material(*material)),
            mode: Valid(Mode::Triangles),
            targets: None,
            extensions: None,
            extras: <_>::default(),
        };
        let (name, primitives) = (Some(name.clone()), vec![primitive]);
        self.root.push(gltf_json::Mesh {
            name,
            primitives,
            weights: None,
            extensions: None,
            extras: <_>::default(),
        })
    }

    /// Vectors are of floats, and scalars are indices.
    fn accessor(&mut self, numbers: &[[u8; 4]], kind: Type) -> Index<Accessor> {
        let (component, target) = match kind {
            Type::Scalar => (ComponentType::U32, Target::ElementArrayBuffer),
            _ => (ComponentType::F32, Target::ArrayBuffer),
        };
        let view = self.root.push(View {
            buffer: Index::new(0),
            byte_offset: Some(self.bytes.len().into()),
            byte_length: numbers.as_flattened().len().into(),
            target: Some(Valid(target)),
            byte_stride: None,
            name: None,
            extensions: None,
            extras: <_>::default(),
        });
        self.bytes.extend(numbers.as_flattened());
        self.root.push(Accessor {
            buffer_view: Some(view),
            count: (numbers.len() / kind.multiplicity()).into(),
            component_type: Valid(GenericComponentType(component)),
            type_: Valid(kind),
            byte_offset: None,
            min: None,
            max: None,
            normalized: false,
            sparse: None,
            name: None,
            extensions: None,
            extras: <_>::default(),
        })
    }

    fn material(&mut self, material: Material) -> Index<gltf_json::Material> {
        let (colour, substance) = (material.tint.linear(), material.substance);
        let roughness = match substance {
            Substance::Glass => 0.04,
            Substance::GlossPlastic => 0.1,
            Substance::MattPlastic => 0.58,
            _ if substance.is_metal() => 0.2,
            _ => 0.42,
        };
        let extensions = (substance == Substance::Glass).then(|| {
            self.root.extensions_used = vec!["KHR_materials_transmission".into()];
            let transmission_factor = extension::TransmissionFactor(1.0);
            extension::Material {
                transmission: Some(extension::Transmission {
                    transmission_factor,
                    ..<_>::default()
                }),
            }
        });
        self.root.push(gltf_json::Material {
            name: Some(material.in_words()),
            pbr_metallic_roughness: PbrMetallicRoughness {
                base_color_factor: PbrBaseColorFactor([colour.red, colour.green, colour.blue, 1.0]),
                metallic_factor: StrengthFactor(substance.is_metal().into()),
                roughness_factor: StrengthFactor(roughness),
                ..<_>::default()
            },
            extensions,
            ..<_>::default()
        })
    }
}
