use super::*;
use crate::check::Severity;
use gravefire_formats::model::{Attachment, Geoset, Layer, Material, Model, Node, Sequence, Track};
use gravefire_formats::source::MemoryFiles;
use gravefire_formats::texture::{RgbaImage, encode_blp};

const BUILDING: [&str; 3] = ["Stand", "Death", "Decay"];
const ALL_SLOTS: [&str; 5] =
    ["Sprite First Ref", "sprite second ", "Sprite Third", "Sprite Fourth Ref", "Sprite Fifth"];

/// One solid vertex with these sequences and attachment points.
fn model(sequences: &[&str], points: &[&str]) -> Model {
    let sequence = |(start, name): (i32, &&str)| Sequence {
        name: name.to_string(),
        start,
        end: start + 900,
        ..Sequence::default()
    };
    let (origin, uv) = (Default::default(), Default::default());
    Model {
        sequences: (0..).step_by(1000).zip(sequences).map(sequence).collect(),
        textures: vec![Texture::default()],
        materials: vec![Material { priority_plane: 0, layers: vec![Layer::default()] }],
        geosets: vec![Geoset {
            positions: vec![origin],
            uvs: vec![uv],
            vertex_groups: vec![0],
            groups: vec![vec![points.len()]],
            ..Geoset::default()
        }],
        nodes: points.iter().chain([&"Root"]).map(|name| Node { name: name.to_string(), ..Node::default() }).collect(),
        attachments: (0..points.len()).map(|node| Attachment { node, ..Attachment::default() }).collect(),
        ..Model::default()
    }
}

fn check_with(model: &Model, data: MemoryFiles, role: Option<Role>) -> Vec<Finding> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("model.mdx");
    std::fs::write(&path, model.to_mdx()).unwrap();
    ModelChecker::new(Arc::new(data), FireOverlays::standard()).model(&path, role)
}

fn check(model: &Model) -> Vec<Finding> {
    check_with(model, MemoryFiles::new("data"), None)
}

/// The codes of the errors and warnings.
fn complaints(findings: &[Finding]) -> Vec<&str> {
    findings.iter().filter(|finding| finding.severity != Severity::Note).map(|finding| finding.code).collect()
}

fn messages(model: &Model, code: &str) -> Vec<String> {
    check(model).into_iter().filter(|finding| finding.code == code).map(|finding| finding.message).collect()
}

#[test]
fn a_sound_building_a_sound_unit_and_a_missile_draw_no_complaint() {
    let unit = model(&["Stand", "Walk", "Death", "decay flesh", "Decay Bones"], &["Origin Ref"]);
    for model in [model(&BUILDING, &ALL_SLOTS), unit, model(&["Stand", "Death"], &[])] {
        assert_eq!(complaints(&check(&model)), [""; 0]);
    }
}

#[test]
fn missing_slots_say_when_fire_begins() {
    assert!(messages(&model(&BUILDING, &ALL_SLOTS[3..]), "late-fire")[0].starts_with("no fire until 50% life"));
    assert!(messages(&model(&BUILDING, &ALL_SLOTS[2..3]), "late-fire")[0].starts_with("no fire until 25% life"));
    assert_eq!(messages(&model(&BUILDING, &ALL_SLOTS[..2]), "missing-slot").len(), 3);
    assert_eq!(complaints(&check(&model(&BUILDING, &ALL_SLOTS[..1]))), [""; 0]);
    assert_eq!(complaints(&check(&model(&BUILDING, &["Sprite Sixth"]))), ["no-fire"]);
}

#[test]
fn a_slot_counts_as_hidden_only_in_a_stand_that_never_shows_it() {
    let mut model = model(&["Stand", "Stand Work", "Death", "Decay"], &["Sprite First", "Sprite Fourth"]);
    model.attachments[0].visibility = Track::step([(0, 0.0), (1000, 0.0), (1500, 1.0), (2000, 0.0)]);
    assert_eq!(messages(&model, "hidden-slot"), ["Sprite First is hidden in \"Stand\", so no fire shows there"]);
    assert_eq!(complaints(&check(&model)), ["hidden-slot", "late-fire"]);
}

#[test]
fn near_misses_name_what_was_meant() {
    let cases = [
        ("sprite thrid ref", "Third"),
        ("SpriteFirst Ref", "First"),
        ("Sprite Forth", "Fourth"),
        ("Sprit Second Ref", "Second"),
        ("Sprite 2 Ref", "Second"),
        ("Fifth Ref", "Fifth"),
        ("Sprite First Left", "First"),
    ];
    for (name, meant) in cases {
        let found = messages(&model(&BUILDING, &[name]), "near-miss-name");
        assert!(found.len() == 1 && found[0].ends_with(&format!("\"Sprite {meant} Ref\"?")), "{name}: {found:?}");
    }
    let sound = ["Sprite RallyPoint Ref", "sprite first Alternate ref", "Sprite Medium", "Hand Left Ref", "Head - Ref"];
    assert_eq!(messages(&model(&["Stand - 2", "Decay Bones", "Spell"], &sound), "near-miss-name"), [""; 0]);
    assert_eq!(messages(&model(&["DecayFlesh", "Decay Bnoe"], &[]), "near-miss-name").len(), 2);
    let mut bone = model(&BUILDING, &["Sprite First Ref"]);
    bone.attachments.clear();
    assert!(messages(&bone, "near-miss-name")[0].contains("is not an attachment point"));
}

#[test]
fn each_decay_phase_names_the_sequence_that_it_will_play() {
    let unit = |decays: &[&str]| model(&[&["Stand", "Walk", "Death"], decays].concat(), &[]);
    let lone = messages(&unit(&["Decay"]), "decay-fallback");
    assert!(
        lone[0].starts_with("the flesh phase plays \"Decay\"") && lone[1].starts_with("the bone phase plays \"Decay\"")
    );
    assert!(messages(&unit(&["Decay Flesh"]), "decay-mismatch")[0].starts_with("the bone phase plays \"Decay Flesh\""));
    assert_eq!(messages(&unit(&["Dissipate"]), "decay-sequence"), ["the dissipation phase plays \"Dissipate\""]);
    assert_eq!(complaints(&check(&unit(&[]))), ["no-decay"]);
}

#[test]
fn a_missing_texture_is_an_error_unless_it_may_be_in_an_install_that_was_not_named() {
    let image = encode_blp(&RgbaImage::new(4, 4));
    let cases = [
        ("Mine.blp", MemoryFiles::new("data").with("mine.blp", image.clone()), None),
        ("Mine.blp", MemoryFiles::new("data").with("mine.blp", &image[..170]), Some("damaged-texture")),
        ("Mine.blp", MemoryFiles::new("data"), Some("missing-texture")),
        (r"Textures\Theirs.blp", MemoryFiles::new("data"), Some("missing-stock-texture")),
        (r"Textures\Theirs.blp", MemoryFiles::new("data").with(STOCK_PROBE, image), Some("missing-texture")),
    ];
    for (path, data, code) in cases {
        let textures = vec![Texture::file(path), Texture::file("Unused.blp")];
        assert_eq!(
            complaints(&check_with(&Model { textures, ..model(&BUILDING, &ALL_SLOTS) }, data, None)),
            code.as_slice()
        );
    }
}

#[test]
fn faults_in_the_file_are_errors() {
    let mut model = model(&BUILDING, &ALL_SLOTS);
    (model.nodes[0].parent, model.geosets[0].material) = (Some(0), 9);
    let errors = check(&model).into_iter().filter(|finding| finding.severity == Severity::Error);
    assert_eq!(errors.map(|finding| finding.code).collect::<Vec<_>>(), ["parent-cycle", "bad-index"]);
}

#[test]
fn a_missile_gets_no_warning_for_buildings_unless_it_is_checked_as_one() {
    let missile = model(&["Birth", "Stand", "Death"], &["Origin Ref"]);
    assert_eq!(check(&missile).iter().map(|finding| finding.code).collect::<Vec<_>>(), ["guessed-kind"]);
    let check_as = |model, role| check_with(model, MemoryFiles::new("data"), Some(role));
    assert_eq!(complaints(&check_as(&missile, Role::Building)), ["no-fire", "no-decay"]);
    let hut = model(&BUILDING, &["Origin Ref"]);
    assert_eq!(complaints(&check(&hut)), ["no-fire"]);
    assert_eq!(check_as(&hut, Role::Effect), []);
}

#[test]
fn keys_out_of_order_are_named_with_their_track() {
    let mut model = model(&BUILDING, &ALL_SLOTS);
    model.nodes[5].scaling = Track::linear([0, 500, 500, 900].map(|time| (time, Default::default())));
    assert_eq!(messages(&model, "unordered-keys"), [""; 0]);
    model.nodes[5].scaling.keys.swap(2, 3);
    model.materials[0].layers[0].alpha.track = Track::linear([(800, 1.0), (0, 1.0)]);
    let found = check(&model).into_iter().find(|finding| finding.code == "unordered-keys").unwrap();
    assert_eq!(found.object.unwrap(), "material 0");
    assert!(found.message.contains("alpha track has frame 0 after 800, and 1 more"), "{}", found.message);
    model.materials[0].layers[0].alpha.track.keys.reverse();
    model.nodes[5].scaling.interpolation = gravefire_formats::model::Interpolation::Hermite;
    let found = messages(&model, "unordered-keys");
    assert!(found[0].starts_with("node \"Root\": its scaling track has frame 500 after 900;"), "{found:?}");
}

#[test]
fn sequences_may_coincide_or_touch_but_not_overlap() {
    let overlaps = |intervals: [(i32, i32); 3]| {
        let mut model = model(&BUILDING, &ALL_SLOTS);
        model.sequences.iter_mut().zip(intervals).for_each(|(it, interval)| (it.start, it.end) = interval);
        let found = check(&model).into_iter().filter(|finding| finding.code == "overlapping-sequences");
        found.map(|finding| format!("{} {}", finding.object.unwrap(), finding.value.unwrap())).collect::<Vec<_>>()
    };
    assert_eq!(overlaps([(100, 200), (100, 200), (0, 100)]), [""; 0]);
    assert_eq!(overlaps([(150, 300), (400, 500), (0, 200)]), ["sequence \"Stand\" Decay"]);
    assert_eq!(overlaps([(0, 900), (100, 200), (300, 400)]), ["sequence \"Death\" Stand", "sequence \"Decay\" Stand"]);
}

#[test]
fn a_geoset_may_be_too_large_or_follow_no_bone() {
    let with_vertices = |count: usize, unbound: usize| {
        let mut model = model(&BUILDING, &ALL_SLOTS);
        let geoset = &mut model.geosets[0];
        (geoset.positions, geoset.uvs) = (vec![Default::default(); count], vec![Default::default(); count]);
        geoset.vertex_groups = (0..count).map(|vertex| if vertex < unbound { 255 } else { 0 }).collect();
        model
    };
    assert_eq!(complaints(&check(&with_vertices(7432, 0))), [""; 0]);
    assert_eq!(complaints(&check(&with_vertices(7433, 0))), ["oversized-geoset"]);
    assert!(messages(&with_vertices(70_000, 0), "oversized-geoset")[0].contains("only the first 65536"));
    assert!(messages(&with_vertices(10, 3), "unbound-vertices")[0].starts_with("geoset 0: 3 of its 10 vertices"));
}
