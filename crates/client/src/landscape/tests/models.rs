//! An install's cliff models and bridges, with models that the tests build.

use super::*;
use crate::fixture::Fixture;
use gravefire_data::rules::Movement;
use gravefire_formats::map::{CliffDoodad, DoodadFile};
use gravefire_formats::model::{Geoset, Layer, Material, Model, Node, Texture};

const YELLOW: Vec3 = Vec3::new(0.7, 0.7, 0.0);

/// One quad, whose corners take the image's from the top left, going round by the bottom.
fn quad(corners: [[f32; 3]; 4]) -> Vec<u8> {
    let geoset = Geoset {
        positions: corners.map(Vec3::from).into(),
        normals: vec![Vec3::Z; 4],
        uvs: vec![Vec2::ZERO, Vec2::Y, Vec2::ONE, Vec2::X],
        triangles: vec![[0, 1, 2], [0, 2, 3]],
        vertex_groups: vec![0; 4],
        groups: vec![vec![0]],
        ..Geoset::default()
    };
    let model = Model {
        textures: vec![Texture::replaceable(11)],
        materials: vec![Material { priority_plane: 0, layers: vec![Layer::default()] }],
        nodes: vec![Node::default()],
        geosets: vec![geoset],
        ..Model::default()
    };
    model.to_mdx()
}

/// A flat piece as the game stores it, which covers `tiles` once it is turned, with its image's top to the north.
fn piece([east, north]: [f32; 2], height: f32) -> Vec<u8> {
    quad([[0.0, north], [0.0, 0.0], [east, 0.0], [east, north]].map(|[x, y]| [-y * TILE, x * TILE, height]))
}

/// The cliff image is yellow in its top left corner and purple in its bottom right. Its middle is grey.
fn with_models(models: &[(&str, Vec<u8>)]) -> FileStack {
    let image = RgbaImage::from_fn(64, 64, |x, y| {
        let color = [(0, YELLOW), (3, PURPLE)].into_iter().find(|&(at, _)| (x / 16, y / 16) == (at, at));
        Rgba(color.map_or(GREY, |(_, color)| color).extend(1.0).to_array().map(|part| (part * 255.0) as u8))
    });
    let types = ["cliffID cliffModelDir rampModelDir texDir texFile groundTile", "CLgr Cliffs Trans Art Cliff0 Lgrs"];
    let files = MemoryFiles::new("models")
        .with(r"TerrainArt\CliffTypes.slk", slk(&types))
        .with(r"Art\Cliff0.blp", texture::encode_blp(&image));
    install().with(Arc::new(models.iter().fold(files, |files, (path, bytes)| files.with(path, bytes.clone()))))
}

#[test]
fn a_cliff_tile_takes_the_model_of_its_shape_and_the_nearest_variation() {
    // The wall faces south, on ground that is two levels and a hill of 20 up.
    let corner = |x: i32, y| {
        let (level, cliff_variation) = (2 + u8::from(y > 0), if x == 1 { 5 } else { 0 });
        Corner { cliff_level: level, height: f32::from(level - 2) * TILE + 20.0, cliff_variation, ..Corner::default() }
    };
    let files = with_models(&[
        (r"Doodads\Terrain\Cliffs\CliffsBBAA0.mdx", piece([1.0, 1.0], 12.0)),
        (r"Doodads\Terrain\Cliffs\CliffsBBAA1.mdx", piece([0.5, 1.0], 12.0)),
    ]);
    let studio = Studio::new(&board(corner), &files);
    studio.assert_shows([0.12, 0.88, 0.25], YELLOW);
    studio.assert_shows([0.88, 0.12, 0.25], PURPLE);
    studio.assert_shows([0.5, 0.5, 0.25], GREY);
    studio.assert_shows([1.44, 0.12, 0.25], PURPLE);
    assert_eq!(studio.landscape.warnings, [""; 0]);
}

#[test]
fn a_ramps_side_takes_two_tiles_and_a_missing_piece_is_carved_and_named() {
    let corner = |x: i32, y: i32| Corner { ramp: (-1..=1).contains(&y) && (-1..=0).contains(&x), ..plateau(y > 0) };
    let files = with_models(&[(r"Doodads\Terrain\Trans\TransHBAL0.mdx", piece([1.0, 2.0], 0.0))]);
    let studio = Studio::new(&board(corner), &files);
    studio.assert_shows([0.88, -0.75, 0.0], PURPLE);
    studio.assert_shows([0.12, 0.75, 0.0], YELLOW);
    studio.assert_shows([2.5, 0.5, 0.5], GREY * 0.92);
    let wanted = "the data lacks these pieces of cliff, so the engine shapes them: CliffsBBAA";
    assert_eq!(studio.landscape.warnings, [wanted]);
}

#[test]
fn a_cliff_doodad_replaces_the_tiles_of_its_pathing_texture() {
    let placed = |id, tile| CliffDoodad { id: ObjectId::new(id), tile };
    let doodads = vec![placed(b"YCx0", [4, 4]), placed(b"YCx0", [i32::MAX, -1]), placed(b"YCx1", [0, 0])];
    let files = with_models(&[
        ("war3map.doo", DoodadFile { doodads: Vec::new(), cliff_doodads: doodads }.to_bytes()),
        (r"Doodads\Doodads.slk", slk(&["doodID file pathTex fixedRot", "YCx0 Floor Path.blp 180"]).into()),
        ("Path.blp", texture::encode_blp(&RgbaImage::new(8, 8))),
        ("Floor.mdx", quad([[-TILE, TILE, -9.0], [-TILE, -TILE, -9.0], [TILE, -TILE, -9.0], [TILE, TILE, -9.0]])),
    ]);
    let studio = Studio::new(&board(|_, _| Corner::default()), &files);
    studio.assert_shows([1.75, 0.25, 0.0], YELLOW);
    studio.assert_shows([2.25, 0.25, 0.0], RED);
    assert!(studio.landscape.warnings[0].ends_with("doodad YCx0, doodad YCx1"), "{:?}", studio.landscape.warnings);
}

#[test]
fn units_stand_on_a_bridge_until_it_falls_and_ships_pass_under() {
    let table = slk(&["DestructableID walkable", "LT00 1", "LTrc 0"]);
    let slope = quad([[-200.0, 50.0, 0.0], [-200.0, -50.0, 0.0], [200.0, -50.0, 40.0], [200.0, 50.0, 40.0]]);
    let files = with_models(&[
        (r"Units\DestructableData.slk", table.into()),
        ("Deck.mdx", slope),
        (r"ReplaceableTextures\Cliff\Cliff0.blp", texture::encode_blp(&RgbaImage::new(4, 4))),
    ]);
    let mut board = board(|_, _| Corner { height: -100.0, water: Some(-30.0), ..Corner::default() });
    let facing = std::f32::consts::FRAC_PI_2;
    let bridge = Prop { facing, height: 10.0, scale: [1.0, 1.0, 2.0], ..tree(b"LT00", Some("Deck"), None) };
    board.props = vec![tree(b"LTrc", Some("Deck"), None), bridge];
    let decks = Studio::new(&board, &files).landscape.decks();
    let mut fixture = Fixture::on(board);
    fixture.world.decks = decks;
    let heights = |fixture: &Fixture| {
        let on_foot = [(0.0, 0.0), (40.0, 100.0), (100.0, 0.0)].map(|at| (at, Movement::Foot));
        let height =
            |((x, y), movement)| fixture.world.surface_under(gravefire_base::Vec2::new(x, y), movement).z.round();
        on_foot.into_iter().chain([((0.0, 0.0), Movement::Float)]).map(height).collect::<Vec<_>>()
    };
    assert_eq!(heights(&fixture), [50.0, 70.0, -100.0, -30.0]);
    fixture.view.destroyed_props.insert(1);
    fixture.tick();
    assert_eq!(heights(&fixture), [-100.0, -100.0, -100.0, -30.0]);
}

#[test]
fn a_stand_in_bridge_spans_its_river_whichever_way_that_runs() {
    for (model, across) in [("Bridge", [1, 0]), ("DiagonalBridge", [0, 1]), ("Bridge", [1, -1])] {
        let mut board = board(|x, y| plateau((x * across[0] + y * across[1]).abs() > 1));
        board.props = vec![tree(b"LT05", Some(&format!(r"Gravefire\Scenery\{model}")), None)];
        let decks = Studio::new(&board, &starter()).landscape.decks();
        let way = glam::IVec2::from(across).as_vec2().normalize();
        for point in [way * -120.0, Vec2::ZERO, way * 120.0] {
            let height = decks.height_at(point, &BTreeSet::new());
            assert!(height.is_some_and(|height| (TILE..TILE + 20.0).contains(&height)), "{model} {point}: {height:?}");
        }
        assert_eq!(decks.height_at(way.perp() * 200.0, &BTreeSet::new()), None);
    }
}
