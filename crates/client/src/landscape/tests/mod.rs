//! Pictures of terrains that the tests build. Most use art in flat colours, so that a pixel says what it shows.

mod models;

use super::stand_ins::StandIns;
use super::*;
use crate::fixture::slk;
use glam::Vec3;
use gravefire_base::ObjectId;
use gravefire_data::Terrain;
use gravefire_data::board::{Destructable, Prop, PropType};
use gravefire_data::map::Map;
use gravefire_data::rules::Traits;
use gravefire_data::terrain::Corner;
use gravefire_formats::source::MemoryFiles;
use gravefire_formats::{GamePath, texture};
use gravefire_render::{Camera, Gpu, Lighting};
use gravefire_starter::Starter;
use image::Rgba;
use std::sync::{Arc, LazyLock};

static GPU: LazyLock<Gpu> = LazyLock::new(|| Gpu::headless().unwrap());

const RED: Vec3 = Vec3::new(0.7, 0.0, 0.0);
const GREEN: Vec3 = Vec3::new(0.0, 0.7, 0.0);
const BLUE: Vec3 = Vec3::new(0.0, 0.0, 0.7);
const PURPLE: Vec3 = Vec3::new(0.7, 0.0, 0.7);
const GREY: Vec3 = Vec3::splat(0.7);

/// Red and green tiles, purple blight and grey cliffs, laid out as an install's are: a covered corner is a quarter.
fn install() -> FileStack {
    let image = |color: Vec3, has_edges: bool| {
        texture::encode_blp(&RgbaImage::from_fn(256, 256, |x, y| {
            let (cell, bit) = (y / 64 * 4 + x / 64, (1 - x / 32 % 2) + 2 * (1 - y / 32 % 2));
            let covered = !has_edges || cell == 0 || cell >> bit & 1 == 1;
            Rgba(color.extend(u8::from(covered).into()).to_array().map(|part| (part * 255.0) as u8))
        }))
    };
    let files = MemoryFiles::new("install")
        .with(r"TerrainArt\Terrain.slk", slk(&["tileID dir file", "Lred Art Red", "Lgrs Art Green"]))
        .with(r"TerrainArt\CliffTypes.slk", slk(&["cliffID texDir texFile groundTile", "CLgr Art Cliff0 Lgrs"]))
        .with(r"TerrainArt\Water.slk", slk(&["waterID Dmax_R Dmax_G Dmax_B Dmax_A", "LSha 0 0 208 255"]))
        .with(r"TerrainArt\Blight\Lords_Blight.blp", image(PURPLE, true))
        .with(r"Art\Red.blp", image(RED, true))
        .with(r"Art\Green.blp", image(GREEN, true))
        .with(r"Art\Cliff0.blp", image(GREY, false));
    FileStack::default().with(Arc::new(files))
}

fn starter() -> FileStack {
    FileStack::default().with(Arc::new(Starter))
}

/// Eight tiles each way. `corner` gets each corner's place in tiles from the middle.
fn board(corner: impl Fn(i32, i32) -> Corner) -> Board {
    let mut terrain = Terrain::flat(8, 8);
    terrain.ground_tiles = [b"Lred", b"Lgrs"].map(ObjectId::new).to_vec();
    terrain.cliff_tiles = vec![ObjectId::new(b"CLgr")];
    terrain.corners = (0..81).map(|index| corner(index % 9 - 4, index / 9 - 4)).collect();
    terrain.raise_ramps();
    Board { terrain, ..Board::open_field() }
}

fn plateau(is_high: bool) -> Corner {
    let cliff_level = u8::from(is_high);
    Corner { cliff_level, height: f32::from(cliff_level) * TILE, ..Corner::default() }
}

fn tree(id: &[u8; 4], model: Option<&str>, texture: Option<&str>) -> Prop {
    let kind = PropType {
        id: ObjectId::new(id),
        name: String::new(),
        destructable: Some(Destructable { max_life: 50.0, class: Traits::TREE, blocks_sight: true }),
        texture: texture.map(|path| (31, path.into())),
        hidden: false,
    };
    Prop {
        kind: Arc::new(kind),
        model: model.map(GamePath::model),
        position: gravefire_base::Vec2::ZERO,
        height: 0.0,
        facing: 0.0,
        scale: [1.0; 3],
        footprint: None,
        life_fraction: 1.0,
    }
}

struct Studio {
    landscape: Landscape,
    renderer: Renderer,
    view: View,
    lighting: Lighting,
    picture: RgbaImage,
}

impl Studio {
    /// Lit evenly from all sides, so that colours come out as they were painted.
    fn new(board: &Board, files: &FileStack) -> Self {
        let library = Library::new(Arc::new(files.clone()));
        let renderer = Renderer::for_pictures(&GPU, &library);
        let mut studio = Self {
            landscape: Landscape::new(board, &Tables::load(files).unwrap(), files, &library, &renderer),
            renderer,
            view: Camera::default().view(UVec2::splat(320)),
            lighting: Lighting { sun: Vec3::ZERO, sky: Vec3::ONE, bounce: Vec3::ONE, ..Lighting::default() },
            picture: RgbaImage::default(),
        };
        studio.shoot(&[], 0.0);
        assert_eq!(library.take_notices(), []);
        studio
    }

    fn shoot(&mut self, destroyed: &[u32], seconds: f32) {
        self.landscape.update(&destroyed.iter().copied().collect(), seconds, &self.view);
        let mut scene = Scene { lighting: self.lighting, ..Scene::new(self.view) };
        self.landscape.add_to(&mut scene);
        self.picture = self.renderer.picture(&scene).unwrap();
    }

    /// At a point that is given in tiles.
    fn color(&self, point: [f32; 3]) -> Vec3 {
        let pixel = self.view.project(Vec3::from(point) * TILE).unwrap().as_uvec2();
        Vec3::from_slice(&self.picture[(pixel.x, pixel.y)].0.map(f32::from)) / 255.0
    }

    #[track_caller]
    fn assert_shows(&self, point: [f32; 3], wanted: Vec3) {
        let found = self.color(point);
        assert!(found.abs_diff_eq(wanted, 0.16), "at {point:?}: {found}, not {wanted}");
    }
}

#[test]
fn tiles_and_blight_cover_their_own_corners() {
    let ground = |x, y| Corner { ground: u8::from((x, y) == (0, 0)), blight: (x, y) == (1, 1), ..Corner::default() };
    let studio = Studio::new(&board(ground), &install());
    for [x, y] in [[0.25, 0.25], [-0.25, 0.25], [0.25, -0.25], [-0.25, -0.25]] {
        studio.assert_shows([x, y, 0.0], GREEN);
        studio.assert_shows([1.0 + x, 1.0 + y, 0.0], PURPLE);
        studio.assert_shows([1.0 + x, y, 0.0], RED);
        studio.assert_shows([x, 1.0 + y, 0.0], RED);
    }
    assert_eq!(studio.landscape.warnings, [""; 0]);
    let [red, green, ..] = studio.landscape.minimap[(4, 3)].0;
    assert!(green > 150 && red < 30);
}

#[test]
fn a_cliff_has_a_rock_face_and_brings_its_own_ground() {
    let studio = Studio::new(&board(|_, y| plateau(y > 0)), &install());
    for x in [-1.5, 0.0, 1.3] {
        studio.assert_shows([x, -1.0, 0.0], RED);
        studio.assert_shows([x, -0.2, 0.0], GREEN);
        studio.assert_shows([x, 0.45, 0.5], GREY * 0.92);
        studio.assert_shows([x, 1.1, 1.0], GREEN);
        studio.assert_shows([x, 2.0, 1.0], RED);
    }
}

#[test]
fn a_cliff_throws_a_shadow() {
    let mut studio = Studio::new(&board(|x, _| plateau(x < 0)), &install());
    studio.lighting = Lighting { toward_sun: Vec3::new(-2.0, 0.0, 1.0), ..Lighting::default() };
    studio.shoot(&[], 0.0);
    assert!(studio.color([0.9, 0.0, 0.0]).x < 0.8 * studio.color([2.5, 0.0, 0.0]).x);
}

#[test]
fn a_ramp_is_an_even_slope_of_ground_through_the_cliff() {
    let corner =
        |x: i32, y: i32| Corner { ramp: x.abs() <= 1 && y.abs() <= 1, blight: (x, y) == (0, 0), ..plateau(y > 0) };
    let studio = Studio::new(&board(corner), &install());
    studio.assert_shows([0.0, -0.7, 0.15], RED);
    studio.assert_shows([0.0, -0.3, 0.35], PURPLE);
    studio.assert_shows([0.0, 0.3, 0.65], PURPLE);
    // A crest is tinted lighter.
    studio.assert_shows([0.0, 0.7, 0.85], RED * 1.15);
    studio.assert_shows([2.5, 0.45, 0.5], GREY * 0.92);
}

#[test]
fn water_fades_in_from_a_damp_shore_and_deepens() {
    let studio = Studio::new(
        &board(|x, _| Corner { height: -40.0 * x as f32, water: Some(0.0), ..Corner::default() }),
        &install(),
    );
    studio.assert_shows([-1.0, 0.0, 0.31], RED);
    studio.assert_shows([3.2, 0.0, 0.0], BLUE);
    let along_shore = |x: f32| (-10..10).map(|y| studio.color([x, y as f32 / 5.0, 0.0])).sum::<Vec3>() / 20.0;
    let [dry, edge, near, shallows] = [-1.0, 0.0, 0.25, 0.7].map(along_shore);
    assert!(edge.x < dry.x - 0.07 && edge.z < 0.03, "damp, and not yet under water: {edge} against {dry}");
    assert!(near.z > edge.z + 0.02 && shallows.z > near.z, "{edge}, {near}, {shallows}");
    assert!(shallows.x > 0.25 && shallows.z > 0.15, "the bed shows through: {shallows}");
}

#[test]
fn cliffs_ramps_and_water_in_any_jumble_leave_no_holes() {
    let corner = |x, y| {
        let roll = |seed| shading::white_noise(glam::IVec2::new(x, y), seed);
        let cliff_level = (roll(1) * 3.0) as u8;
        let height = f32::from(cliff_level) * TILE + 40.0 * roll(2) - TILE;
        Corner {
            cliff_level,
            height,
            ramp: roll(3) < 0.3,
            water: (roll(4) < 0.2).then_some(-60.0),
            ..Corner::default()
        }
    };
    let mut studio = Studio::new(&board(corner), &install());
    studio.view = Camera { distance: 900.0, pitch: 1.4, ..Camera::default() }.view(studio.view.size);
    studio.shoot(&[], 0.0);
    assert_eq!(studio.picture.pixels().filter(|pixel| pixel.0[..3].iter().all(|&part| part < 50)).count(), 0);
}

#[test]
fn missing_and_broken_art_warns_and_is_drawn_plain() {
    let damage = MemoryFiles::new("damage").with(r"Art\Green.blp", "BLP1").with(r"Art\Cliff0.blp", "");
    let board = board(|_, y| plateau(y > 0));
    for (files, warnings) in [(install().with(Arc::new(damage)), 3), (FileStack::default(), 1)] {
        let studio = Studio::new(&board, &files);
        let found = &studio.landscape.warnings;
        assert!(found.len() == warnings && found[warnings - 1].contains("Lgrs") == (warnings == 3), "{found:?}");
        assert!(found[warnings - 1].contains("cliff CLgr"), "{found:?}");
        studio.assert_shows([0.0, 0.45, 0.5], Vec3::splat(0.44));
    }
}

#[test]
fn a_tree_with_no_art_has_a_stand_in_that_falls_and_leaves_a_stump() {
    let props = vec![tree(b"LTlt", Some(r"Doodads\Terrain\LordaeronTree\LordaeronTree3"), None)];
    let mut studio = Studio::new(
        &Board { props, ..board(|_, _| Corner::default()) },
        &starter().with(install().layers()[0].clone()),
    );
    assert!(matches!(&studio.landscape.warnings[..], [warning] if warning.ends_with("stands in: LTlt")));
    let is_standing = |studio: &Studio| studio.color([0.0, 0.0, 1.3]).y > 0.2;
    assert!(is_standing(&studio));
    studio.shoot(&[0], 0.1);
    assert!(is_standing(&studio), "it takes time to fall");
    for seconds in [5.0, 0.1] {
        studio.shoot(&[0], seconds);
        studio.assert_shows([0.0, 0.0, 1.3], RED);
        assert!(studio.color([0.0, 0.0, 0.18]).y > 0.3, "the stump");
    }
    studio.shoot(&[], 0.1);
    assert!(is_standing(&studio), "it is back when the view goes back");
}

#[test]
fn stand_ins_go_by_texture_then_model_then_tileset_then_id() {
    let stand_ins = StandIns::load(&Starter, &mut Vec::new());
    let doodad = |id, model| {
        let prop = tree(id, model, None);
        Prop { kind: Arc::new(PropType { destructable: None, ..(*prop.kind).clone() }), ..prop }
    };
    for (prop, wanted) in [
        (tree(b"WTst", Some("LordaeronTree2"), Some("LordaeronSnowTree.blp")), "SnowPine0"),
        (tree(b"ZTtw", Some(r"Doodads\RuinsTree7"), None), "Palm0"),
        (tree(b"B000", Some("Birke"), None), "Acacia0"),
        (tree(b"NTxx", None, None), "DeadTree0"),
        (doodad(b"D000", Some(r"Rocks\VillageFence")), "Fence"),
        (doodad(b"ZPf0", None), "Bush0"),
        (doodad(b"D001", Some("Thing")), "Rubble0"),
    ] {
        let model = stand_ins.by_name(&prop, 'B').or_else(|| stand_ins.guess(&prop)).unwrap().model(0);
        assert_eq!(model.file_name(), format!("{wanted}.mdx"));
    }
}

#[test]
fn the_village_draws_on_the_starter_set_with_no_warning() {
    let files = starter();
    let map = Map::find(r"Maps\Gravefire\Village.w3x".as_ref(), &files).unwrap().load(&files).unwrap();
    let mut studio = Studio::new(&map.board, &map.files);
    assert_eq!([&map.warnings[..], &studio.landscape.warnings].concat(), [""; 0]);
    studio.view = frame_whole_map(&map.board.terrain, studio.view.size).view(studio.view.size);
    studio.shoot(&[], 0.0);
    let [pond, road] = [[-2.5, -10.4, 0.0], [0.0; 3]].map(|point| studio.color(point));
    assert!(pond.z > pond.x + 0.1 && road.x > road.z + 0.15, "{pond}, {road}");
}

#[test]
fn a_tree_that_a_script_makes_is_drawn_until_it_is_removed() {
    let (files, board) = (starter().with(install().layers()[0].clone()), board(|_, _| Corner::default()));
    let (mut studio, library) = (Studio::new(&board, &files), Library::new(Arc::new(files)));
    let mut fixture = crate::fixture::Fixture::on(board);
    let mut is_standing_after = |change: &dyn Fn(&mut gravefire_protocol::MapChanges)| {
        change(Arc::make_mut(&mut fixture.view.map_changes));
        fixture.tick();
        studio.landscape.follow(&fixture.world, &library);
        studio.shoot(&[], 0.1);
        studio.color([0.0, 0.0, 1.3]).y > 0.2
    };
    let (kind, at) = (ObjectId::new(b"LTlt"), gravefire_base::Vec2::ZERO);
    let tree = gravefire_protocol::MadePropView { kind, at, facing: 0.0, scale: 1.0, variation: 0 };
    assert!(is_standing_after(&|changes| changes.made_props.push(tree)));
    assert!(!is_standing_after(&|changes| _ = changes.removed_props.insert(0)));
}
