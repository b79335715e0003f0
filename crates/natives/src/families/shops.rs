//! What a script adds to shops' stock.

use crate::prelude::*;
use gravefire_data::ObjectKind::{self, Item as Items, Unit as Units};
use gravefire_sim::Ware;
use std::collections::BTreeMap;

const SELL_ITEMS: ObjectId = ObjectId::new(b"Asid");
const SELL_UNITS: ObjectId = ObjectId::new(b"Asud");
const USUAL_SLOTS: i32 = 11;

/// How many types a shop may be given, by whether they are items. The entry for no shop is for all others.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Shops(BTreeMap<(Option<UnitId>, bool), i32>);

impl Shops {
    pub fn forget_removed(&mut self, world: &Store) {
        self.0.retain(|(shop, _), _| shop.is_none_or(|shop| world.unit(shop).is_some()));
    }

    fn slots(&self, shop: UnitId, is_item: bool) -> usize {
        self.0.get(&(Some(shop), is_item)).or(self.0.get(&(None, is_item))).unwrap_or(&USUAL_SLOTS).max(&0).unsigned_abs() as usize
    }
}

/// One shop, or with none every unit that has the ability to sell what a script adds.
fn shops(cx: &mut Call<'_>, shop: Option<UnitId>, class: ObjectKind) -> Vec<UnitId> {
    let (world, ability) = (cx.world, if class == Items { SELL_ITEMS } else { SELL_UNITS });
    shop.map(|shop| vec![shop]).unwrap_or_else(|| {
        cx.spend(world.units().count());
        world.units().filter(|unit| unit.ability(ability).is_some()).map(|unit| unit.id).collect()
    })
}

fn add(cx: &mut Call<'_>, shop: Option<UnitId>, class: ObjectKind, kind: ObjectId, count: i32, most: i32) -> Option<Later<()>> {
    cx.world.rules().tables.get(class, kind)?;
    let ware = Ware { kind, is_item: class == Items, count: count.max(0) as u32, since: cx.world.time(), most: most.max(0) as u32 };
    let shops: Vec<_> = shops(cx, shop, class).into_iter().map(|shop| (shop, cx.lane.shops.slots(shop, ware.is_item))).collect();
    Some(cx.write((shops, ware), |sim, (shops, ware)| {
        shops.into_iter().for_each(|(shop, slots)| sim.stock_ware(shop, ware, slots));
        Some(())
    }))
}

fn remove(cx: &mut Call<'_>, shop: Option<UnitId>, class: ObjectKind, kind: ObjectId) -> Later<()> {
    let shops = shops(cx, shop, class);
    cx.write((shops, kind), |sim, (shops, kind)| {
        shops.into_iter().for_each(|shop| sim.remove_ware(shop, kind));
        Some(())
    })
}

natives! {
    lane AddItemToStock(cx, shop: UnitId, kind: ObjectId, count: i32, most: i32) -> Later<()>
    where partial = "it can be bought, but the command card does not list it" {
        add(cx, Some(shop), Items, kind, count, most)?
    }
    lane AddUnitToStock(cx, shop: UnitId, kind: ObjectId, count: i32, most: i32) -> Later<()>
    where partial = "it can be bought, but the command card does not list it" {
        add(cx, Some(shop), Units, kind, count, most)?
    }
    lane AddItemToAllStock(cx, kind: ObjectId, count: i32, most: i32) -> Later<()>
    where partial = "it can be bought, but the command card does not list it" {
        add(cx, None, Items, kind, count, most)?
    }
    lane AddUnitToAllStock(cx, kind: ObjectId, count: i32, most: i32) -> Later<()>
    where partial = "it can be bought, but the command card does not list it" {
        add(cx, None, Units, kind, count, most)?
    }
    lane RemoveItemFromStock(cx, shop: UnitId, kind: ObjectId) -> Later<()> { remove(cx, Some(shop), Items, kind) }
    lane RemoveUnitFromStock(cx, shop: UnitId, kind: ObjectId) -> Later<()> { remove(cx, Some(shop), Units, kind) }
    lane RemoveItemFromAllStock(cx, kind: ObjectId) -> Later<()> { remove(cx, None, Items, kind) }
    lane RemoveUnitFromAllStock(cx, kind: ObjectId) -> Later<()> { remove(cx, None, Units, kind) }
    lane SetItemTypeSlots(cx, shop: UnitId, slots: i32) { _ = cx.lane.shops.0.insert((Some(shop), true), slots) }
    lane SetUnitTypeSlots(cx, shop: UnitId, slots: i32) { _ = cx.lane.shops.0.insert((Some(shop), false), slots) }
    lane SetAllItemTypeSlots(cx, slots: i32) { _ = cx.lane.shops.0.insert((None, true), slots) }
    lane SetAllUnitTypeSlots(cx, slots: i32) { _ = cx.lane.shops.0.insert((None, false), slots) }
}
