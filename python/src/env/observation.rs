//! A player's view as arrays. It is given nothing but the view, so it cannot hold what the fog hides.

use super::layout::Layout;
use gravefire::{Unit, Vec2, View};

/// Every feature is held within this of zero.
pub const LIMIT: f32 = 100.0;

type Feature = (&'static str, fn(&Unit<'_>, &Layout) -> f32);

fn share(part: f32, whole: f32) -> f32 {
    if whole > 0.0 { part / whole } else { 0.0 }
}

const PRESENT: Feature = ("present", |_, _| 1.0);
const OWN: Feature = ("own", |unit, _| unit.is_own().into());
const X: Feature = ("x", |unit, layout| layout.fraction(unit.position()).x * 2.0 - 1.0);
const Y: Feature = ("y", |unit, layout| layout.fraction(unit.position()).y * 2.0 - 1.0);
const INSIDE: Feature = ("inside", |unit, _| unit.is_inside().into());

pub const UNIT_FEATURES: &[Feature] = &[
    PRESENT,
    OWN,
    ("ally", |unit, _| unit.is_ally().into()),
    ("enemy", |unit, _| unit.is_enemy().into()),
    ("creep", |unit, _| unit.is_creep().into()),
    X,
    Y,
    ("facing_x", |unit, _| Vec2::from_angle(unit.facing()).x),
    ("facing_y", |unit, _| Vec2::from_angle(unit.facing()).y),
    ("life_share", |unit, _| share(unit.life(), unit.max_life())),
    ("life", |unit, _| unit.life() / 1000.0),
    ("mana_share", |unit, _| share(unit.mana(), unit.max_mana())),
    ("mana", |unit, _| unit.mana() / 1000.0),
    ("damage", |unit, _| unit.damage() / 100.0),
    ("armor", |unit, _| unit.armor() / 10.0),
    ("range", |unit, _| unit.range() / 1000.0),
    ("speed", |unit, _| unit.speed() / 1000.0),
    ("hero_level", |unit, _| unit.hero_level().unwrap_or(0) as f32 / 10.0),
    ("fire", |unit, _| f32::from(unit.fire()) / 3.0),
    ("gold_left", |unit, _| unit.gold_left().unwrap_or(0) as f32 / 10_000.0),
    ("building", |unit, _| unit.is_building().into()),
    ("finished", |unit, _| unit.is_finished().into()),
    ("worker", |unit, _| unit.is_worker().into()),
    ("flying", |unit, _| unit.is_flying().into()),
    ("summoned", |unit, _| unit.is_summoned().into()),
    ("remembered", |unit, _| unit.is_remembered().into()),
    INSIDE,
    ("stunned", |unit, _| unit.is_stunned().into()),
    ("invulnerable", |unit, _| unit.is_invulnerable().into()),
    ("casting", |unit, _| unit.casting().is_some().into()),
    ("autocast", |unit, _| unit.autocast().is_some().into()),
    ("idle", |unit, _| (unit.is_own() && unit.order().is_none()).into()),
    ("moving", |unit, _| (unit.order() == Some("move")).into()),
    ("attacking", |unit, _| (unit.order() == Some("attack")).into()),
    ("mining", |unit, _| unit.working_mine().is_some().into()),
    ("queue", |unit, _| unit.queue().count() as f32 / 10.0),
];

pub const CORPSE_FEATURES: &[Feature] = &[
    PRESENT,
    OWN,
    X,
    Y,
    ("decay", |corpse, _| corpse.decay() / 2.0),
    ("reserved", |corpse, _| corpse.is_reserved().into()),
    INSIDE,
];

pub const PLAYER_FEATURES: [&str; 8] =
    ["gold", "lumber", "food_used", "food_made", "seconds", "day", "unlisted_units", "unlisted_corpses"];

pub const PLANES: [&str; 11] =
    ["walkable", "height", "explored", "visible", "blight", "trees", "friends", "foes", "corpses", "fire", "items"];

/// Each array is flat, with its last axis fastest.
#[derive(Clone, Default)]
pub struct Observation {
    pub units: Vec<f32>,
    pub unit_kinds: Vec<i32>,
    pub corpses: Vec<f32>,
    pub corpse_kinds: Vec<i32>,
    pub planes: Vec<u8>,
    pub player: Vec<f32>,
    pub owned: Vec<u8>,
}

/// All that a view holds, in the order of the observation's rows. Some may not fit.
pub struct Rows<'a> {
    pub units: Vec<Unit<'a>>,
    pub corpses: Vec<Unit<'a>>,
    pub trees: Vec<(u32, Vec2)>,
}

pub fn is_foe(unit: &Unit<'_>) -> bool {
    unit.is_enemy() || unit.is_creep()
}

impl<'a> Rows<'a> {
    pub fn of(view: &'a View) -> Self {
        let mut units: Vec<Unit<'a>> = view.units().collect();
        units.sort_by_cached_key(|unit| (!unit.is_own(), !is_foe(unit)));
        Self { units, corpses: view.corpses().collect(), trees: view.trees().collect() }
    }
}

impl Observation {
    pub fn write(&mut self, layout: &Layout, view: &View, rows: &Rows<'_>) {
        let (units, corpses) = ((&mut self.units, &mut self.unit_kinds), (&mut self.corpses, &mut self.corpse_kinds));
        write_table(units, layout, &rows.units, layout.max_units, UNIT_FEATURES);
        write_table(corpses, layout, &rows.corpses, layout.max_corpses, CORPSE_FEATURES);
        self.write_planes(layout, view, rows);

        let player: [f32; PLAYER_FEATURES.len()] = [
            view.gold() as f32 / 1000.0,
            view.lumber() as f32 / 1000.0,
            view.food_used() as f32 / 100.0,
            view.food_made() as f32 / 100.0,
            view.seconds() as f32 / 1000.0,
            view.is_day().into(),
            rows.units.len().saturating_sub(layout.max_units) as f32 / 100.0,
            rows.corpses.len().saturating_sub(layout.max_corpses) as f32 / 100.0,
        ];
        self.player = player.map(|value| value.min(LIMIT)).into();
        let owned = layout.actions.iter().map(|action| action.object().map_or(0, |id| view.owned(id).min(255) as u8));
        self.owned = std::iter::once(0).chain(owned).collect();
    }

    fn write_planes(&mut self, layout: &Layout, view: &View, rows: &Rows<'_>) {
        let (planes, cells) = (&mut self.planes, &layout.cells);
        planes.clear();
        planes.extend(layout.walkable.iter().map(|&is| u8::from(is)));
        planes.extend(&layout.heights);
        planes.extend(cells.iter().map(|&at| u8::from(view.has_explored(at))));
        planes.extend(cells.iter().map(|&at| u8::from(view.sees(at))));
        planes.extend(cells.iter().map(|&at| u8::from(view.is_blighted(at))));
        let mut add_plane = |amounts: &mut dyn Iterator<Item = (Vec2, u8)>| {
            let start = planes.len();
            planes.resize(start + cells.len(), 0);
            for (cell, amount) in amounts.filter_map(|(at, amount)| Some((layout.cell(at)?, amount))) {
                planes[start + cell] = planes[start + cell].saturating_add(amount);
            }
        };
        let units = |amount: fn(&Unit<'_>) -> u8| rows.units.iter().map(move |unit| (unit.position(), amount(unit)));
        add_plane(&mut rows.trees.iter().map(|&(_, at)| (at, 1)));
        add_plane(&mut units(|unit| (unit.is_own() || unit.is_ally()).into()));
        add_plane(&mut units(|unit| is_foe(unit).into()));
        add_plane(&mut rows.corpses.iter().map(|corpse| (corpse.position(), 1)));
        add_plane(&mut units(|unit| unit.fire()));
        add_plane(&mut view.items().map(|(.., at)| (at, 1)));
    }
}

fn write_table(
    (table, kinds): (&mut Vec<f32>, &mut Vec<i32>),
    layout: &Layout,
    units: &[Unit<'_>],
    rows: usize,
    features: &[Feature],
) {
    table.clear();
    kinds.clear();
    for unit in units.iter().take(rows) {
        table.extend(features.iter().map(|(_, read)| read(unit, layout).clamp(-LIMIT, LIMIT)));
        kinds.push(layout.kind_number(unit.kind()));
    }
    table.resize(rows * features.len(), 0.0);
    kinds.resize(rows, 0);
}
