use super::*;
use crate::board::Prop;
use crate::rules::Traits;
use crate::terrain::Pathing;
use gravefire_base::PlayerId;

fn with_doodads(files: MemoryFiles, doodads: Vec<DoodadRecord>) -> MemoryFiles {
    files.with("war3map.doo", DoodadFile { doodads, cliff_doodads: Vec::new() }.to_bytes())
}

fn doodad(kind: &str) -> DoodadRecord {
    DoodadRecord::new(id(kind), Vec2::ZERO)
}

fn blocked(prop: &Prop) -> Vec<Vec2> {
    let cells = prop.footprint.iter().flat_map(|footprint| footprint.cells_at(prop.position));
    cells.filter(|(_, cell)| cell.contains(Pathing::NO_WALK)).map(|(point, _)| point).collect()
}

fn unwalkable_cells(map: &LoadedMap) -> usize {
    map.board.terrain.pathing.iter().filter(|cell| cell.contains(Pathing::NO_WALK)).count()
}

#[test]
fn corners_get_world_heights_and_valid_tiles() {
    let mut ground = ground();
    ground.corners[1] = GroundCorner {
        height: 10.0,
        cliff_level: 3,
        ground_tile: 9,
        water: true,
        water_height: 300.0,
        ..ground.corners[1]
    };
    let board = load(blank_map().with("war3map.w3e", ground.to_bytes())).board;
    let corner = board.terrain.corner(1, 0);
    assert_eq!((corner.height, corner.water, corner.ground, corner.cliff), (138.0, Some(210.4), 0, 0));
    assert_eq!(board.name, "Red Fields");
}

#[test]
fn trees_block_stumps_do_not_and_variations_pick_the_model() {
    let doodads = vec![
        DoodadRecord { variation: 4, ..doodad("LTlt") },
        DoodadRecord { life_percent: 0, ..doodad("LTlt") },
        doodad("LRrk"),
    ];
    let map = load(with_doodads(blank_map(), doodads));
    let props = &map.board.props;
    assert_eq!(props.iter().map(|prop| blocked(prop).len()).collect::<Vec<_>>(), [16, 0, 0]);
    assert_eq!(props[0].model, Some(r"Trees\Oak1.mdx".into()));
    assert_eq!(props[0].kind.texture, Some((31, r"Bark\Summer.blp".into())));
    assert_eq!((props[2].model.clone(), props[2].kind.destructable.is_some()), (Some("Rock.mdx".into()), false));
    assert!(matches!(&map.warnings[..], [only] if only.ends_with("guessed from their names: 4x4Default.tga")));
}

#[test]
fn a_pathing_texture_is_read_with_north_up_and_turns_with_its_prop() {
    // Two pixels wide and two high, stored from the bottom: only the north-east one is red.
    let mut texture = vec![0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 2, 0, 2, 0, 24, 0];
    texture.extend([255, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 255]);
    let doodads = vec![doodad("LTg1"), DoodadRecord { facing: 0.0, ..doodad("LTg1") }];
    let map = load(with_doodads(blank_map().with(r"PathTextures\Gate.tga", texture), doodads));
    assert_eq!(
        map.board.props.iter().map(blocked).collect::<Vec<_>>(),
        [[Vec2::new(16.0, 16.0)], [Vec2::new(-16.0, 16.0)]]
    );
    assert_eq!(map.warnings, [""; 0]);
}

#[test]
fn a_bridge_opens_the_water_under_it() {
    let sea = blank_map().with("war3map.wpm", PathingFile { size: [32, 32], cells: vec![0x0A; 1024] }.to_bytes());
    assert_eq!(unwalkable_cells(&load(with_doodads(sea, vec![doodad("LT00")]))), 1024 - 16);
}

#[test]
fn without_a_pathing_file_cliffs_and_doodads_still_block() {
    let mut ground = ground();
    ground.corners[10].cliff_level = 3;
    let map = load(with_doodads(
        blank_map().with("war3map.wpm", "").with("war3map.w3e", ground.to_bytes()),
        vec![doodad("LRrk")],
    ));
    assert_eq!(unwalkable_cells(&map), 4 * 16 + 16);
    assert!(map.warnings[0].contains("worked out from the terrain"));
}

#[test]
fn unknown_props_and_tiles_warn_and_an_unknown_tree_is_still_a_tree() {
    let lost = DoodadRecord { position: Vec2::new(f32::NAN, 0.0), ..doodad("LTlt") };
    let files = blank_map().with(r"TerrainArt\Terrain.slk", slk("tileID file\nLgrs Grass"));
    let map = load(with_doodads(files, vec![doodad("QTtw"), doodad("LTrt"), doodad("ZPf0"), lost]));
    let seen = |prop: &Prop| (prop.kind.destructable.as_ref().map(|kind| kind.class), blocked(prop).len());
    let expected = [(Some(Traits::TREE), 16), (Some(Traits::DEBRIS), 16), (None, 0)];
    assert_eq!(map.board.props.iter().map(seen).collect::<Vec<_>>(), expected);
    let endings = ["1 doodads lie off the map and are left out", "plain look: Ldrt", "stand in: LTrt, QTtw, ZPf0"];
    assert_eq!(map.warnings.len(), endings.len());
    assert!(map.warnings.iter().zip(endings).all(|(warning, ending)| warning.ends_with(ending)), "{:?}", map.warnings);
}

#[test]
fn units_items_and_starts_are_placed() {
    let at = |kind, owner, x| UnitRecord::new(id(kind), owner, Vec2::new(x, 64.0));
    let units = vec![
        UnitRecord { life_percent: Some(50), ..at("hfoo", 0, 1.5) },
        UnitRecord { choices: vec![(id("hfoo"), 20), (id("hpea"), 80)], ..at("uDNR", 12, 2.5) },
        at("ngnw", 12, 3.5),
        at("ngme", 15, 128.0),
        at("ratf", 15, 0.0),
        UnitRecord { hero_level: 0, ..at("zzzz", 15, 0.0) },
        at("iDNR", 15, 32.0),
        at("sloc", 1, 256.0),
    ];
    let map = load(blank_map().with("war3mapUnits.doo", UnitFile { units }.to_bytes()));
    assert_eq!(
        map.board.units.iter().map(|unit| unit.kind).collect::<Vec<_>>(),
        ["hfoo", "hpea", "ngnw", "ngme"].map(id)
    );
    assert_eq!(map.board.units[0].life_fraction, Some(0.5));
    let models = ["ngnw", "ngme"].map(|kind| value(&map, ObjectKind::Unit, kind, "file").0);
    assert_eq!(models, [GENERIC_CREEP_MODEL, GENERIC_BUILDING_MODEL]);
    assert_eq!(map.board.starts, [(PlayerId(0), Vec2::new(-300.0, 0.0)), (PlayerId(1), Vec2::new(256.0, 64.0))]);
    let items: Vec<_> = map.board.items.iter().flat_map(|item| item.choices.clone()).collect();
    assert_eq!(items, ["ratf", "zzzz", "YYI1"].map(|kind| (id(kind), 100)));
    let [stand_ins, unknown] = &map.warnings[..] else { panic!("{:?}", map.warnings) };
    assert!(stand_ins.ends_with("stand in: ngme, ngnw") && unknown.ends_with("left out: zzzz"), "{:?}", map.warnings);
}

#[test]
fn the_stand_in_for_a_circle_can_be_walked_on() {
    let units = vec![UnitRecord::new(id("ncop"), 15, Vec2::new(128.0, 64.0))];
    let map = load(blank_map().with("war3mapUnits.doo", UnitFile { units }.to_bytes()));
    assert_eq!(value(&map, ObjectKind::Unit, "ncop", "pathTex").0, r"PathTextures\4x4Unbuildable.tga");
}

#[test]
fn player_fifteen_is_neutral_only_where_it_is_not_a_seat() {
    assert_eq!(load(blank_map()).board.passive_players, [PlayerId(15), PlayerId(27)]);
    let mut info = info();
    info.players[1].number = 15;
    assert_eq!(load(blank_map().with("war3map.w3i", info.to_bytes())).board.passive_players, [PlayerId(27)]);
}
