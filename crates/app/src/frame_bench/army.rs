//! The benchmark's army: two kinds of walker, one trailing smoke and one flame.

use anyhow::Result;
use glam::{Quat, Vec2, Vec3};
use gravefire_base::Random;
use gravefire_data::FileStack;
use gravefire_data::fire::FireMode;
use gravefire_formats::model::{
    FilterMode, Geoset, Layer, Material, Model, Node, ParticleEmitter, ParticleFilter, ParticleFrames, Sequence,
    Texture, Track,
};
use gravefire_formats::source::MemoryFiles;
use gravefire_scenario::Scenario;
use std::sync::Arc;

/// So many of the army are on the screen. The rest march far to the north.
pub const VISIBLE: usize = 2000;
pub const BONES: usize = 24;
const PARTICLES_EACH: f32 = 10.0;
const SPACING: usize = 64;

pub fn scenario(units: usize, files: &FileStack) -> Result<Scenario> {
    let mut text = String::from("title = 'frame'\nspawn = [\n");
    for unit in 0..units {
        let (place, columns, south) = unit.checked_sub(VISIBLE).map_or((unit, 56, -7500), |place| (place, 200, -2000));
        let (x, y) = ((place % columns * SPACING) as i32 - 7000, (place / columns * SPACING) as i32 + south);
        text += &format!("{{ type = 'h00{}', at = [{x}, {y}] }},\n", unit % 2);
    }
    text += "]\n";
    let mut models = MemoryFiles::new("the benchmark");
    for (kind, filter) in [ParticleFilter::Blend, ParticleFilter::Additive].into_iter().enumerate() {
        text += &format!("[units.h00{kind}]\nbase = 'hfoo'\nfile = 'Walker{kind}'\ncollision = 16\nmodelScale = 1\n");
        models = models.with(&format!("Walker{kind}.mdx"), walker(filter).to_mdx());
    }
    Ok(Scenario::from_text("the frame benchmark", &text, &files.clone().with(Arc::new(models)), FireMode::Standard)?)
}

/// Its bones are a binary tree, and each has linear translation and rotation tracks of 10 keys in each sequence. It is
/// drawn as stock units are, with a skin over the team's colour.
fn walker(filter: ParticleFilter) -> Model {
    let mut random = Random::new(1);
    let mut vector = move || Vec3::from_array([(); 3].map(|()| random.between(-1.0, 1.0)));
    let times = || (0..20).map(|key| key * 100);
    let bone = |bone: usize| Node {
        parent: bone.checked_sub(1).map(|before| before / 2),
        pivot: vector() * 18.0 + Vec3::Z * (20.0 + 3.0 * bone as f32),
        translation: Track::linear(times().map(|time| (time, vector() * 2.0))),
        rotation: Track::linear(times().map(|time| (time, Quat::from_scaled_axis(vector() * 0.15)))),
        ..Node::default()
    };
    let nodes: Vec<Node> = (0..BONES).map(bone).collect();
    let mut body = Geoset::default();
    for (bone, node) in nodes.iter().enumerate() {
        let (first, corners) = (body.positions.len() as u16, [Vec3::X, Vec3::Y, Vec3::Z, Vec3::NEG_ONE.normalize()]);
        body.positions.extend(corners.map(|corner| node.pivot + corner * 16.0));
        body.normals.extend(corners);
        body.uvs.extend([Vec2::ZERO, Vec2::Y, Vec2::ONE, Vec2::X]);
        body.triangles.extend([[0, 1, 2], [0, 3, 1], [1, 3, 2], [2, 3, 0]].map(|face| face.map(|it| first + it)));
        body.vertex_groups.extend([bone as u8; 4]);
        body.groups.push(vec![bone]);
    }
    let sequence =
        |(name, start): (&str, i32)| Sequence { name: name.into(), start, end: start + 900, ..Sequence::default() };
    let skin = Layer { filter: FilterMode::Blend, texture: 1.into(), ..Layer::default() };
    let trail = ParticleEmitter {
        filter,
        texture: 1,
        emission_rate: PARTICLES_EACH.into(),
        life_span: 1.0,
        speed: 60.0.into(),
        latitude: 20.0.into(),
        sizes: [8.0, 14.0, 20.0],
        alphas: [255, 200, 20],
        rows: 8,
        columns: 8,
        head_frames: [(0, 31), (32, 63)].map(|(first, last)| ParticleFrames { first, last, repeat: 1 }),
        ..ParticleEmitter::default()
    };
    Model {
        sequences: [("Stand", 0), ("Walk", 1000)].map(sequence).into(),
        textures: vec![Texture::replaceable(Texture::TEAM_COLOR), Texture::file(r"Textures\Clouds8x8Fire.blp")],
        materials: vec![Material { priority_plane: 0, layers: vec![Layer::default(), skin] }],
        geosets: vec![body],
        emitters: vec![trail],
        nodes,
        ..Model::default()
    }
}
