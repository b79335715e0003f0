//! Making, finding, moving and marking items.

use super::destructables::enumerate;
use super::display::Words;
use super::geometry::Rect;
use super::looks;
use super::players::neutral_passive;
use super::responses::event;
use super::triggers::Test;
use crate::handles::WorldObject;
use crate::prelude::*;
use gravefire_protocol::Target;
use gravefire_sim::ItemPlace;

/// What only a script can tell of an item.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Notes {
    user_data: i32,
    owner: Option<PlayerId>,
    is_invulnerable: bool,
    pub life: Option<f32>,
}

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Items(pub HashedMap<u32, Notes>);

impl Items {
    pub fn forget_removed(&mut self, world: &Store) {
        self.0.retain(|&id, _| world.item(id).is_some());
    }
}

pub fn notes<'a>(cx: &'a mut Call<'_>, item: Item) -> Option<&'a mut Notes> {
    cx.world.item(item.0).map(|_| cx.lane.items.0.entry(item.0).or_default())
}

/// An item that was used up or sold is gone before its event is heard, so the event speaks for it.
pub fn kind_of(cx: &Call<'_>, item: Item) -> Option<ObjectId> {
    let told = || event(cx, &[]).filter(|event| event.item == Some(item.0))?.object;
    cx.world.item(item.0).map(|item| item.kind).or_else(told)
}

pub fn place_of(cx: &Call<'_>, item: Item) -> Option<Vec2> {
    let user = || cx.world.locate(Target::Unit(event(cx, &[]).filter(|event| event.item == Some(item.0))?.unit()?));
    Some(cx.world.locate(Target::Item(item.0)).or_else(user)?.0)
}

pub fn bearer(world: &Store, item: Item) -> Option<UnitId> {
    if let ItemPlace::Carried(unit) = world.item(item.0)?.place { Some(unit) } else { None }
}

pub fn show(sim: &mut Sim, item: Item, is_shown: bool) {
    sim.edit_item_terms(item.0, |terms| terms.is_hidden = !is_shown);
}

natives! {
    write CreateItem(sim, kind: ObjectId, x: f32, y: f32) -> Item { Item(sim.create_item(kind, Vec2::new(x, y))?) }
    lane BlzCreateItemWithSkin(cx, kind: ObjectId, x: f32, y: f32, skin: ObjectId) -> Later<Item> {
        let make = |sim: &mut Sim, (kind, at)| sim.create_item(kind, at);
        cx.write_then((kind, Vec2::new(x, y)), make, move |cx, item| {
            looks::dress(cx, Target::Item(item), kind, skin);
            Some(Item(item))
        })
    }
    /// It names the type of unit that dropped it, for the interface.
    lane SetItemDropID(cx, item: Item, dropper: ObjectId) {
        looks::set_text(cx, Target::Item(item.0), (None, "droppedby", 0), Words(dropper.to_string()))?
    }
    write RemoveItem(sim, item: Item) { sim.remove_item(item.0) }
    lane GetItemTypeId(cx, item: Item) -> ObjectId { kind_of(cx, item)? }
    lane GetItemX(cx, item: Item) -> f32 { place_of(cx, item)?.x }
    lane GetItemY(cx, item: Item) -> f32 { place_of(cx, item)?.y }
    /// As in the game, it also shows one that was hidden, and steps aside from a wall. Maps test the ground by that.
    write SetItemPosition(sim, item: Item, x: f32, y: f32) {
        show(sim, item, true);
        sim.drop_item(item.0, sim.open_ground_near(Vec2::new(x, y)))
    }
    lane GetItemCharges(cx, item: Item) -> i32 { cx.world.item(item.0)?.charges as i32 }
    write SetItemCharges(sim, item: Item, charges: i32) { sim.set_item_charges(item.0, charges.max(0) as u32) }
    lane EnumItemsInRect(cx, rect: Rect, filter: Option<Test>, action: Option<Code>) -> Later<()> {
        let found =
            cx.world.items().filter(|(_, item)| matches!(item.place, ItemPlace::Ground(at) if rect.contains(at)));
        let found = found.map(|(id, _)| WorldObject::Item(id)).collect();
        cx.spend(cx.world.items().size_hint().0 / 2);
        enumerate(cx, found, filter, action)
    }

    write SetItemVisible(sim, item: Item, is_shown: bool) { show(sim, item, is_shown) }
    lane IsItemVisible(cx, item: Item) -> bool {
        !cx.world.item(item.0)?.terms.is_hidden && bearer(cx.world, item).is_none()
    }
    write SetItemDroppable(sim, item: Item, may: bool) {
        sim.edit_item_terms(item.0, |terms| terms.droppable = Some(may))
    }
    write SetItemDropOnDeath(sim, item: Item, falls: bool) {
        sim.edit_item_terms(item.0, |terms| terms.falls = Some(falls))
    }
    write SetItemPawnable(sim, item: Item, may: bool) {
        sim.edit_item_terms(item.0, |terms| terms.pawnable = Some(may))
    }
    lane IsItemOwned(cx, item: Item) -> bool { bearer(cx.world, item).is_some() }

    lane SetItemUserData(cx, item: Item, data: i32) { notes(cx, item)?.user_data = data }
    lane GetItemUserData(cx, item: Item) -> i32 { cx.lane.items.0.get(&item.0)?.user_data }
    lane SetItemPlayer(cx, item: Item, owner: PlayerId, _: bool) { notes(cx, item)?.owner = Some(owner) }
    lane GetItemPlayer(cx, item: Item) -> PlayerId {
        let carrier = bearer(cx.world, item).and_then(|unit| cx.world.owner(unit));
        notes(cx, item)?.owner.or(carrier).unwrap_or(PlayerId(neutral_passive(cx.world) as u8))
    }
    lane SetItemInvulnerable(cx, item: Item, is_invulnerable: bool)
    where partial = "no item can be attacked" { notes(cx, item)?.is_invulnerable = is_invulnerable }
    lane IsItemInvulnerable(cx, item: Item) -> bool { notes(cx, item)?.is_invulnerable }
}
