use super::*;
use glam::{Quat, Vec2, Vec3};
use proptest::prelude::*;

/// Has one of everything, with its nodes already in the order that writing gives them.
fn sample() -> Model {
    let node =
        |name: &str, parent| Node { name: name.into(), parent, pivot: Vec3::new(1.0, 2.0, 3.0), ..Node::default() };
    let orange = Vec3::new(1.0, 0.5, 0.0);
    let color = Animated { value: orange, track: Track::linear([(0, orange)]) };
    let mut turn = Track { interpolation: Interpolation::Hermite, ..Track::linear([(0, Quat::IDENTITY)]) };
    turn.keys[0].out_tangent = Quat::from_xyzw(0.0, 0.0, 1.0, 0.0);
    Model {
        name: "Sample".into(),
        sequences: vec![Sequence {
            name: "Stand".into(),
            end: 1000,
            non_looping: true,
            rarity: 2.0,
            ..Sequence::default()
        }],
        global_sequences: vec![500],
        textures: vec![Texture { wrap_height: true, ..Texture::file(r"Art\Skin.blp") }, Texture::replaceable(1)],
        texture_animations: vec![TextureAnimation { translation: Track::linear([(0, Vec3::X)]), ..Default::default() }],
        materials: vec![Material {
            priority_plane: -2,
            layers: vec![Layer {
                filter: FilterMode::AddAlpha,
                flags: LayerFlags::TWO_SIDED,
                texture: Animated { value: 0, track: Track::step([(0, 1)]) },
                texture_animation: Some(0),
                alpha: 0.5.into(),
                ..Layer::default()
            }],
        }],
        geosets: vec![Geoset {
            positions: vec![Vec3::ZERO, Vec3::X, Vec3::Y],
            normals: vec![Vec3::Z; 3],
            uvs: vec![Vec2::ZERO, Vec2::X, Vec2::Y],
            triangles: vec![[0, 1, 2]],
            vertex_groups: vec![0, 0, 1],
            groups: vec![vec![0], vec![0, 1]],
            ..Geoset::default()
        }],
        geoset_animations: vec![GeosetAnimation { color: color.clone(), ..GeosetAnimation::default() }],
        nodes: vec![
            Node { rotation: turn, flags: NodeFlags::DONT_INHERIT_ROTATION, ..node("Child", Some(1)) },
            Node {
                scaling: Track { global_sequence: Some(0), ..Track::linear([(0, Vec3::ONE)]) },
                ..node("Root", None)
            },
            node("Sprite First Ref ", Some(0)),
            node("Bones", None),
            node("Flame", None),
            node("Trail", None),
            node("SNDxDFOO", None),
        ],
        attachments: vec![Attachment { node: 2, path: "Birth.mdl".into(), visibility: Track::step([(0, 0.0)]) }],
        model_emitters: vec![ModelEmitter {
            node: 3,
            path: "Bone.mdl".into(),
            speed: 9.0.into(),
            ..Default::default()
        }],
        emitters: vec![ParticleEmitter {
            node: 4,
            filter: ParticleFilter::Additive,
            colors: [orange; 3],
            length: 3.0.into(),
            width: 4.0.into(),
            tail: true,
            ..ParticleEmitter::default()
        }],
        ribbons: vec![Ribbon { node: 5, color, ..Ribbon::default() }],
        events: vec![Event { node: 6, global_sequence: None, times: vec![10, 20] }],
        cameras: vec![Camera { name: "Portrait".into(), target: Vec3::Z, near: 8.0, far: 900.0, ..Camera::default() }],
        ..Model::default()
    }
}

/// The same model as classic editors write it.
const SAMPLE_MDL: &str = include_str!("sample.mdl");

fn read(bytes: &[u8]) -> (Model, Vec<DefectKind>) {
    let (model, defects) = Model::read(bytes).unwrap();
    (model, defects.iter().map(|defect| defect.kind).collect())
}

fn error(bytes: &[u8]) -> String {
    Model::read(bytes).unwrap_err().to_string()
}

fn find(bytes: &[u8], part: &[u8]) -> usize {
    bytes.windows(part.len()).position(|window| window == part).unwrap()
}

fn with_word(mut bytes: Vec<u8>, after: &[u8], offset: usize, word: u32) -> Vec<u8> {
    let at = find(&bytes, after) + offset;
    bytes[at..at + 4].copy_from_slice(&word.to_le_bytes());
    bytes
}

#[test]
fn what_is_written_is_read_back() {
    assert_eq!(read(&sample().to_mdx()), (sample(), vec![]));
}

#[test]
fn writing_puts_bones_first_and_keeps_every_link() {
    let mut model = sample();
    let late = model.add_node(Node { name: "Late".into(), ..Node::default() });
    (model.nodes[2].parent, model.geosets[0].groups[0]) = (Some(late), vec![late]);
    let (model, _) = read(&model.to_mdx());
    assert_eq!(model.nodes[2].name, "Late");
    assert_eq!((model.nodes[model.attachments[0].node].parent, &model.geosets[0].groups[0]), (Some(2), &vec![2]));
}

#[test]
fn fixed_colours_are_stored_red_first_and_keys_blue_first() {
    let bytes = sample().to_mdx();
    let floats = |at: usize| [0, 4, 8].map(|offset| f32::from_le_bytes(*bytes[at + offset..].first_chunk().unwrap()));
    assert_eq!(floats(find(&bytes, b"GEOA") + 20), [1.0, 0.5, 0.0]);
    assert_eq!(floats(find(&bytes, b"KGAC") + 20), [0.0, 0.5, 1.0]);
}

#[test]
fn mdl_gives_the_same_model_however_it_is_saved() {
    let utf16: Vec<u8> = format!("\u{feff}{SAMPLE_MDL}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let loose = SAMPLE_MDL.replace("Vertices 3", "Vertices 999999999").replace(",\n", "\n");
    let texts = [
        SAMPLE_MDL.into(),
        format!("\u{feff}{SAMPLE_MDL}").replace('\n', "\r\n"),
        SAMPLE_MDL.replace('\n', "\r"),
        loose,
    ];
    for bytes in texts.map(String::into_bytes).into_iter().chain([utf16]) {
        let (mut model, defects) = read(&bytes);
        // MDL has no fixed value beside a track.
        model.geoset_animations[0].color.value = sample().geoset_animations[0].color.value;
        assert_eq!((model, defects), (sample(), vec![]));
    }
}

#[test]
fn only_the_diffuse_slot_of_an_hd_layer_is_drawn() {
    let start = SAMPLE_MDL.find("TextureID 1 {").unwrap();
    let end = SAMPLE_MDL.find("TVertexAnimId").unwrap();
    let drawn = |slots: &str| {
        let (model, defects) = read([&SAMPLE_MDL[..start], slots, &SAMPLE_MDL[end..]].concat().as_bytes());
        assert_eq!(defects, []);
        let texture = &model.materials[0].layers[0].texture;
        (texture.value, texture.track.keys.len())
    };
    let track = "TextureID 2 { DontInterp, 0: 0, 500: 1, }";
    assert_eq!(drawn(&format!("static TextureID 1 <= 0, static TextureID 0 <= 1, {track}")), (1, 0));
    assert_eq!(drawn("static TextureID 0 <= 2, static TextureID 1 <= 0,"), (1, 0));
    assert_eq!(drawn(&format!("ShaderTypeId 1, static TextureID 1, {track}")), (1, 0));
    assert_eq!(drawn(&format!("{track} static TextureID 1 <= 1,")), (0, 2));
    assert_eq!(drawn(&format!("static TextureID 1, {track}")), (1, 2));
}

#[test]
fn faults_in_mdl_name_their_line() {
    let line = |part: &str| SAMPLE_MDL.lines().position(|line| line.contains(part)).unwrap() + 1;
    let short = error(SAMPLE_MDL.replace("{ 0, 1, 0 }", "{ 0, 1 }").as_bytes());
    assert_eq!(short, format!("line {}: Vertices has 8 numbers, which do not make groups of 3", line("Vertices")));
    assert!(
        error(SAMPLE_MDL.replace("Rarity 2", "Rarity 2x").as_bytes())
            .starts_with(&format!("line {}: `2x`", line("Rarity")))
    );
    assert!(error(&SAMPLE_MDL.as_bytes()[..find(SAMPLE_MDL.as_bytes(), b"Faces")]).contains("truncated"));
    let (_, defects) = Model::read(SAMPLE_MDL.replace("TwoSided", "TwoSdied").as_bytes()).unwrap();
    assert!(defects[0].message.ends_with("did you mean `TwoSided`?"), "{defects:?}");
}

#[test]
fn hd_models_keep_their_skin_and_their_diffuse_layer_alone() {
    let text = SAMPLE_MDL
        .replace("FormatVersion 800", "FormatVersion 1000")
        .replace("PriorityPlane -2,", "Shader \"Shader_HD_DefaultUnit\", Layer { static TextureID 0, }")
        .replace("MaterialID 0, // mesh", "SkinWeights 3 { 1,0,0,0,255,0,0,0, 1,0,0,0,55,200,0,0, 0,0,0,0,255,0,0,0 }");
    let (model, defects) = read(text.as_bytes());
    assert_eq!((model.version, model.materials[0].layers.len(), defects), (1000, 1, vec![]));
    assert_eq!(model.geosets[0].skin[1], SkinWeights { nodes: [1, 0, 0, 0], weights: [55, 200, 0, 0] });
}

#[test]
fn quirks_of_real_files_change_nothing() {
    let mut bytes = sample().to_mdx();
    let after_nul = find(&bytes, b"Stand\0") + 6;
    bytes[after_nul..after_nul + 4].copy_from_slice(b"junk");
    bytes.extend(b"WHAT\x03\0\0\0abc\0\0\0");
    assert_eq!(read(&bytes), (sample(), vec![]));
    let (model, defects) = read(&with_word(bytes, b"PIVT", 0, u32::from_le_bytes(*b"GONE")));
    assert_eq!((model.nodes[0].pivot, defects), (Vec3::ZERO, vec![]));
}

#[test]
fn a_path_with_broken_letters_is_reported() {
    let mut bytes = sample().to_mdx();
    let at = find(&bytes, b"Skin.blp");
    bytes[at..at + 2].copy_from_slice(b"\xbb\xf0");
    let (model, defects) = read(&bytes);
    assert_eq!(model.textures[0].path, "Art\\\u{fffd}\u{fffd}in.blp");
    assert_eq!(defects, [DefectKind::BrokenText]);
}

#[test]
fn a_damaged_chunk_that_is_never_drawn_is_left_out() {
    let bytes = [&sample().to_mdx()[..], b"CLID\x04\0\0\0\x60\0\0\0"].concat();
    assert_eq!(read(&bytes), (sample(), vec![DefectKind::BadValue]));
}

#[test]
fn a_fixed_alpha_beside_a_track_is_ignored() {
    let mut model = sample();
    model.geoset_animations[0].alpha = Animated { value: -0.4, track: Track::step([(5000, 0.0)]) };
    assert_eq!(read(&model.to_mdx()).0.geoset_animations[0].alpha.value, 1.0);
}

#[test]
fn a_version_between_the_known_ones_is_read_as_the_one_before() {
    assert_eq!(read(&with_word(sample().to_mdx(), b"VERS", 8, 850)).0, Model { version: 850, ..sample() });
    assert!(error(&with_word(sample().to_mdx(), b"VERS", 8, 700)).contains("version 700"));
}

#[test]
fn each_fault_is_repaired_and_listed() {
    use DefectKind::*;
    type Fault = fn(&mut Model);
    let faults: [(Fault, DefectKind); 12] = [
        (|model| model.nodes[1].parent = Some(0), ParentCycle),
        (|model| model.nodes[3].parent = Some(3), ParentCycle),
        (|model| model.geosets[0].material = 7, BadIndex),
        (|model| model.geosets[0].triangles[0][1] = 3, BadIndex),
        (|model| model.geosets[0].vertex_groups[0] = 2, BadIndex),
        (|model| model.geoset_animations[0].geoset = 1, BadIndex),
        (|model| model.materials[0].layers[0].texture.track.keys[0].value = 2, BadIndex),
        (|model| model.emitters[0].texture = 2, BadIndex),
        (|model| model.nodes[1].scaling.global_sequence = Some(1), BadIndex),
        (|model| model.nodes[1].scaling.keys[0].value.x = f32::NAN, NotFinite),
        (|model| model.emitters[0].life_span = f32::INFINITY, NotFinite),
        (|model| model.geosets[0].uvs.truncate(1), BadValue),
    ];
    for (number, (spoil, kind)) in faults.into_iter().enumerate() {
        let mut model = sample();
        spoil(&mut model);
        let (repaired, defects) = read(&model.to_mdx());
        assert_eq!(defects, [kind], "fault {number}");
        assert_sound(&repaired);
    }
    assert_eq!(read(&with_word(sample().to_mdx(), b"Child", 84, 99)).1, [BadIndex]);
}

#[test]
fn a_cut_off_file_or_a_false_count_is_refused_with_the_cause() {
    let bytes = sample().to_mdx();
    assert!(error(&bytes[..find(&bytes, b"NRMS")]).starts_with("truncated: the GEOS chunk"));
    for tag in [b"VRTX", b"KGRT", b"LAYS"] {
        assert!(error(&with_word(bytes.clone(), tag, 4, 0x7fff_ffff)).contains("chunk is damaged"));
    }
    assert!(error(b"").contains("empty"));
    let crowded = Model { nodes: vec![Node::default(); 4097], ..Model::default() };
    assert_eq!(error(&crowded.to_mdx()), "has more than the limit of 4096 nodes");
}

fn assert_sound(model: &Model) {
    for start in 0..model.nodes.len() {
        let mut ancestors = std::iter::successors(Some(start), |&node| model.nodes[node].parent);
        assert_eq!(ancestors.nth(model.nodes.len()), None);
    }
    for geoset in &model.geosets {
        let count = geoset.positions.len();
        assert_eq!([geoset.normals.len(), geoset.uvs.len(), geoset.vertex_groups.len()], [count; 3]);
        assert!(geoset.positions.iter().all(|position| position.is_finite()));
        assert!(geoset.triangles.as_flattened().iter().all(|&corner| usize::from(corner) < count));
        assert!(geoset.vertex_groups.iter().all(|&group| usize::from(group) < geoset.groups.len()));
        assert!(geoset.groups.iter().flatten().all(|&node| node < model.nodes.len()));
    }
    let textures = model.layer_textures().into_iter().chain(model.emitters.iter().map(|emitter| emitter.texture));
    assert!(textures.max().is_none_or(|last| last < model.textures.len()));
    assert!(model.geoset_animations.iter().all(|animation| animation.geoset < model.geosets.len()));
}

proptest! {
    #[test]
    fn fuzz_mdx(edits in prop::collection::vec((any::<prop::sample::Index>(), prop_oneof![0..8u32, any::<u32>(), Just(u32::MAX)]), 1..6)) {
        let mut bytes = sample().to_mdx();
        for (place, word) in edits {
            let at = place.index(bytes.len() / 4) * 4;
            bytes[at..at + 4].copy_from_slice(&word.to_le_bytes());
        }
        if let Ok((model, _)) = Model::read(&bytes) {
            assert_sound(&model);
        }
    }

    #[test]
    fn fuzz_mdl(edits in prop::collection::vec((any::<prop::sample::Index>(), 0..6usize, "[-{}\"/9 e.#\u{e9}]{0,3}"), 1..4)) {
        let mut bytes = SAMPLE_MDL.as_bytes().to_vec();
        for (place, length, text) in edits {
            let at = place.index(bytes.len() - length);
            bytes.splice(at..at + length, text.bytes());
        }
        if let Ok((model, _)) = Model::read(&bytes) {
            assert_sound(&model);
        }
    }
}
