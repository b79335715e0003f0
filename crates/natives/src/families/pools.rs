//! Choosing types of item and unit at random, from the tables or from a pool.

use crate::prelude::*;
use gravefire_data::ObjectKind;
use gravefire_data::tables::Record;

const MAX_POOL: usize = 1024;
const ENTRY_BYTES: usize = 8;
const ANY_CLASS: Enum = Enum(8);

/// Each type with its weight.
type Weights = Vec<(ObjectId, f32)>;

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct ItemPool(Weights);

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct UnitPool(Weights);

/// A weight of zero takes the type out. Gives how many bytes the pool has grown or shrunk by.
fn weigh(pool: &mut Weights, kind: ObjectId, weight: f32) -> isize {
    let before = pool.len();
    pool.retain(|&(other, _)| other != kind);
    pool.extend((weight > 0.0 && pool.len() < MAX_POOL).then_some((kind, weight)));
    (pool.len() as isize - before as isize) * ENTRY_BYTES as isize
}

fn account(cx: &mut Call<'_>, change: impl FnOnce(&mut Call<'_>) -> Option<isize>) -> Option<()> {
    change(cx).map(|grown| cx.lane.bytes = cx.lane.bytes.saturating_add_signed(grown))
}

fn empty(pool: &mut Weights) -> isize {
    -((std::mem::take(pool).len() * ENTRY_BYTES) as isize)
}

fn draw(sim: &mut Sim, pool: &[(ObjectId, f32)]) -> Option<ObjectId> {
    let mut roll = f64::from(sim.random().fraction()) * pool.iter().map(|&(_, weight)| f64::from(weight)).sum::<f64>();
    let is_hit = |&&(_, weight): &&(ObjectId, f32)| {
        roll -= f64::from(weight);
        roll < 0.0
    };
    pool.iter().find(is_hit).or(pool.last()).map(|&(kind, _)| kind)
}

/// A level of -1 is any.
fn random_item(sim: &mut Sim, class: Enum, level: i32) -> Option<ObjectId> {
    let letter = if class == ANY_CLASS { b'Y' } else { b'i'.checked_add(class.0.try_into().ok()?)? };
    let request = ObjectId([b'Y', letter, b'I', level.max(-1).checked_add(b'0'.into())?.try_into().ok()?]);
    let fitting = sim.rules().items.all().iter().filter(|item| item.answers(request));
    let fitting: Weights = fitting.map(|item| (item.id, 1.0)).collect();
    draw(sim, &fitting)
}

/// Of those that belong in the map's tileset.
fn random_unit(sim: &mut Sim, wants: impl Fn(&Record) -> bool) -> Option<ObjectId> {
    let tileset = sim.board().terrain.tileset;
    let lives_here = |row: &Record| row.words("tilesets").any(|letter| letter == "*" || letter.starts_with(tileset));
    let fitting = sim.rules().tables.all(ObjectKind::Unit).filter(|(_, row)| wants(row) && lives_here(row));
    let fitting: Weights = fitting.map(|(id, _)| (id, 1.0)).collect();
    draw(sim, &fitting)
}

fn is_creep(row: &Record) -> bool {
    let is_set = |field| row.flag(field) == Ok(true);
    is_set("hostilePal") && !["isbldg", "special", "campaign"].into_iter().any(is_set)
}

natives! {
    write ChooseRandomItem(sim, level: i32) -> ObjectId { random_item(sim, ANY_CLASS, level)? }
    write ChooseRandomItemEx(sim, class: Enum, level: i32) -> ObjectId {
        random_item(sim, class, level)?
    }
    write ChooseRandomCreep(sim, level: i32) -> ObjectId {
        random_unit(sim, |row| is_creep(row) && (level < 0 || row.count("level") == Ok(level as u32)))?
    }
    write ChooseRandomNPBuilding(sim) -> ObjectId { random_unit(sim, |row| row.flag("nbrandom") == Ok(true))? }

    lane CreateItemPool(cx) -> Id<ItemPool> { cx.create(ItemPool::default()) }
    lane DestroyItemPool(cx, pool: Id<ItemPool>) {
        account(cx, |cx| Some(empty(&mut cx.get(pool)?.0))).map(|()| cx.destroy(pool))?
    }
    lane ItemPoolAddItemType(cx, pool: Id<ItemPool>, kind: ObjectId, weight: f32) {
        account(cx, |cx| Some(weigh(&mut cx.get(pool)?.0, kind, weight)))?
    }
    lane ItemPoolRemoveItemType(cx, pool: Id<ItemPool>, kind: ObjectId) {
        account(cx, |cx| Some(weigh(&mut cx.get(pool)?.0, kind, 0.0)))?
    }
    lane PlaceRandomItem(cx, pool: Id<ItemPool>, x: f32, y: f32) -> Later<Item> {
        let weights = cx.get(pool)?.0.clone();
        cx.write((weights, Vec2::new(x, y)), |sim, (weights, at)| {
            draw(sim, &weights).and_then(|kind| sim.create_item(kind, at)).map(Item)
        })
    }

    lane CreateUnitPool(cx) -> Id<UnitPool> { cx.create(UnitPool::default()) }
    lane DestroyUnitPool(cx, pool: Id<UnitPool>) {
        account(cx, |cx| Some(empty(&mut cx.get(pool)?.0))).map(|()| cx.destroy(pool))?
    }
    lane UnitPoolAddUnitType(cx, pool: Id<UnitPool>, kind: ObjectId, weight: f32) {
        account(cx, |cx| Some(weigh(&mut cx.get(pool)?.0, kind, weight)))?
    }
    lane UnitPoolRemoveUnitType(cx, pool: Id<UnitPool>, kind: ObjectId) {
        account(cx, |cx| Some(weigh(&mut cx.get(pool)?.0, kind, 0.0)))?
    }
    lane PlaceRandomUnit(cx, pool: Id<UnitPool>, owner: PlayerId, x: f32, y: f32, degrees: f32) -> Later<UnitId> {
        let weights = cx.get(pool)?.0.clone();
        cx.write((weights, owner, Vec2::new(x, y), degrees), |sim, (weights, owner, at, degrees)| {
            let kind = draw(sim, &weights)?;
            let at = sim.free_ground_near(at, sim.rules().units.get(kind)?);
            sim.spawn_trained_unit(kind, owner, at, degrees.to_radians())
        })
    }
}
