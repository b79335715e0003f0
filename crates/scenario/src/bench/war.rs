//! The `war` workload: two stock armies, and the ground between them.
//!
//! The front is a row of equal stretches, so a larger war is a wider one and each unit has as much to do. A front that
//! would be wider than the largest map is cut into several, one north of another.

use super::{BenchError, SIDES};
use gravefire_base::{ObjectId, PlayerId, Vec2};
use gravefire_data::board::Prop;
use gravefire_data::terrain::{CELLS_PER_TILE, Pathing, TILE};
use gravefire_data::{Board, Rules, Terrain};
use gravefire_sim::Spawn;
use std::f32::consts::FRAC_PI_2;
use std::ops::Range;

/// The size of a stretch, in tiles.
const WIDTH: u32 = 32;
const DEPTH: u32 = 48;
const MAX_STRETCHES_IN_FRONT: usize = 15;
/// How each army stands in a full stretch.
const FILES: usize = 40;
const RANKS: usize = 10;
const SPACING: f32 = 100.0;
/// How many files get one order together.
const FILES_IN_COMPANY: usize = 10;
/// One file in this many has heroes.
const FILES_PER_HERO: usize = 20;
/// From the middle of the front to the first rank, and to where the enemy is sent.
const FIRST_RANK: f32 = 640.0;
const OBJECTIVE: f32 = 1800.0;

/// Tiles from a stretch's south-west corner, eastwards and northwards. The first of each leave chokes between them.
type Patch = (Range<u32>, Range<u32>);
const CLIFFS: [Patch; 2] = [(5..10, 22..26), (20..26, 2..6)];
const WOODS: [Patch; 3] = [(21..27, 23..26), (2..12, 2..6), (12..24, 42..46)];
const TREE: ObjectId = ObjectId::new(b"LTlt");

/// For each army and rank, from the front: the types in the even files and in the odd ones.
const TROOPS: [[[&[u8; 4]; 2]; RANKS]; 2] = [
    [
        [b"hfoo", b"hfoo"],
        [b"hfoo", b"hfoo"],
        [b"hkni", b"hfoo"],
        [b"hrif", b"hrif"],
        [b"hrif", b"hrif"],
        [b"hmpr", b"hsor"],
        [b"hrif", b"hfoo"],
        [b"hgry", b"hdhw"],
        [b"hfoo", b"hkni"],
        [b"hmtm", b"hrif"],
    ],
    [
        [b"ugho", b"ugho"],
        [b"ugho", b"ugho"],
        [b"uabo", b"ugho"],
        [b"ucry", b"ucry"],
        [b"ucry", b"ucry"],
        [b"unec", b"uban"],
        [b"ucry", b"unec"],
        [b"ufro", b"ugar"],
        [b"ugho", b"ugho"],
        [b"umtw", b"ugho"],
    ],
];
/// Its rank, type and aura.
type Hero = (usize, &'static [u8; 4], &'static [u8; 4]);
/// For each army.
const HEROES: [[Hero; 2]; 2] =
    [[(2, b"Hpal", b"AHad"), (6, b"Hamg", b"AHab")], [(2, b"Udre", b"AUav"), (6, b"Udea", b"AUau")]];
const NECROMANCER: ObjectId = ObjectId::new(b"unec");
const RAISE_DEAD: ObjectId = ObjectId::new(b"Arai");

/// Units that attack-move to one point.
pub(super) struct Company {
    pub owner: PlayerId,
    pub spawns: Vec<Spawn>,
    pub objective: Vec2,
}

/// Replaces the board's ground, and gives the armies that fight over it.
pub(super) fn lay_out(units: usize, board: &mut Board, rules: &Rules) -> Result<Vec<Company>, BenchError> {
    let stretches = units.div_ceil(2 * FILES * RANKS).max(1);
    let fronts = stretches.div_ceil(MAX_STRETCHES_IN_FRONT);
    let in_front = stretches.div_ceil(fronts);
    board.terrain = Terrain::flat(in_front as u32 * WIDTH, fronts as u32 * DEPTH);
    let tree = Prop::destructable(&rules.tables, TREE, Vec2::ZERO, 0.0).and_then(Result::ok);
    let tree = tree.ok_or(BenchError::NoTree(TREE))?;
    let mut companies = Vec::new();
    for stretch in 0..stretches {
        let corner = ((stretch % in_front) as u32 * WIDTH, (stretch / in_front) as u32 * DEPTH);
        let origin = board.terrain.origin;
        let point = |x: u32, y: u32| origin + Vec2::new((corner.0 + x) as f32, (corner.1 + y) as f32) * TILE;
        for (columns, rows) in CLIFFS {
            let shifted = |range: Range<u32>, by: u32| range.start + by..range.end + by;
            raise_cliff(&mut board.terrain, (shifted(columns, corner.0), shifted(rows, corner.1)));
        }
        board
            .props
            .extend(WOODS.into_iter().flat_map(tiles).map(|(x, y)| Prop { position: point(x, y), ..tree.clone() }));
        for side in 0..2 {
            let army = 2 * stretch + side;
            let count = units * (army + 1) / (2 * stretches) - units * army / (2 * stretches);
            companies.extend(army_in_stretch(side, count, point(WIDTH / 2, DEPTH / 2), rules));
        }
    }
    Ok(companies)
}

fn tiles((columns, rows): Patch) -> impl Iterator<Item = (u32, u32)> {
    rows.flat_map(move |y| columns.clone().map(move |x| (x, y)))
}

/// High ground with no ramp. Its outermost tiles are the cliff's faces.
fn raise_cliff(terrain: &mut Terrain, (columns, rows): Patch) {
    for (x, y) in tiles((columns.start + 1..columns.end, rows.start + 1..rows.end)) {
        let corner = &mut terrain.corners[(y * (terrain.columns + 1) + x) as usize];
        (corner.cliff_level, corner.height) = (1, TILE);
    }
    let cells = |range: Range<u32>| range.start * CELLS_PER_TILE..range.end * CELLS_PER_TILE;
    for (x, y) in tiles((cells(columns), cells(rows))) {
        terrain.pathing[(y * terrain.columns * CELLS_PER_TILE + x) as usize] |= Pathing::NO_WALK;
    }
}

fn army_in_stretch(side: usize, count: usize, middle: Vec2, rules: &Rules) -> Vec<Company> {
    let (owner, forwards) = (SIDES[side], if side == 0 { 1.0 } else { -1.0 });
    let spawn = |unit: usize| {
        let (file, rank) = (unit / RANKS, unit % RANKS);
        let across = (file as f32 - (count.div_ceil(RANKS) - 1) as f32 / 2.0) * SPACING;
        let at = middle + Vec2::new(across, -forwards * (FIRST_RANK + SPACING * rank as f32));
        let hero = HEROES[side].iter().find(|hero| hero.0 == rank && file % FILES_PER_HERO == FILES_PER_HERO / 2);
        let kind = ObjectId::new(hero.map_or(TROOPS[side][rank][file % 2], |hero| hero.1));
        let unit_type = rules.units.get(kind);
        Spawn {
            facing: forwards * FRAC_PI_2,
            abilities: hero.iter().map(|hero| ObjectId::new(hero.2)).collect(),
            autocast: if kind == NECROMANCER { Some(RAISE_DEAD) } else { unit_type.and_then(|it| it.default_autocast) },
            mana: unit_type.filter(|_| hero.is_none()).map(|it| it.max_mana.into()),
            ..Spawn::new(kind, owner, at)
        }
    };
    let company = |spawns: &[Spawn]| {
        let across = spawns[0].at.x.midpoint(spawns[spawns.len() - 1].at.x);
        Company { owner, spawns: spawns.to_vec(), objective: Vec2::new(across, middle.y + forwards * OBJECTIVE) }
    };
    (0..count).map(spawn).collect::<Vec<_>>().chunks(FILES_IN_COMPANY * RANKS).map(company).collect()
}
