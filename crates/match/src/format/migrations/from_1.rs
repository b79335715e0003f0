//! Format 1 to 2: types are stored by id, items have identities, and what can be worked out is no longer stored.

use super::{Document, Fields, Mismatch, object};
use crate::format::Tag;
use ciborium::Value;
use std::collections::{BTreeMap, BTreeSet};

// The bits of format 2. They are spelt out so that no later change to the simulation can alter this migration.
const STUNNED_STATUS: u8 = 1;
const NEGATIVE_TAG: u8 = 1 << 3;
const AURA_TAG: u8 = 1 << 4;
const RANGED_ATTACK_FLAGS: u8 = 0b11;

pub(super) fn migrate(document: &mut Document) -> Result<(), Mismatch> {
    let setup = document.block(Tag::SETUP).ok_or(Mismatch("setup"))?;
    let types = setup.take("unit_types")?.into_array().map_err(|_| Mismatch("unit_types"))?;
    let Some(state) = document.block(Tag::STATE) else { return Ok(()) };

    for index in ["watchers", "summons", "laden"] {
        state.take(index)?;
    }
    state.field("timers")?.take("queue")?;
    let economy = state.field("economy")?;
    for index in ["buildings", "reanimated", "heroes"] {
        economy.take(index)?;
    }
    let spreading = economy.entries("spreading")?.iter_mut().map(|(id, _)| serial(id)).collect::<Result<_, _>>()?;
    economy.take("spreading")?;
    let mut context = Context { types, spreading, mines: mines_of_workers(economy)?, items: Vec::new(), last_item: 0 };

    context.lying_items(state.field("items")?)?;
    for missile in state.list("missiles")? {
        context.name_type(missile.field("shooter_kind")?)?;
        missile.add("flags", RANGED_ATTACK_FLAGS)?;
    }
    let (slots, mut miners) = (state.field("units")?.list("slots")?, Vec::new());
    for unit in slots.iter_mut().filter(|slot| !slot.is_null()) {
        miners.extend(context.place(unit)?);
        context.unit(unit)?;
    }
    for (mut mine, miner) in miners {
        let slot = number(mine.field("slot")?, "slot")?;
        slots.get_mut(slot as usize).ok_or(Mismatch("mine"))?.list("cargo")?.push(miner);
    }
    let items = state.field("items")?;
    *items.field("last_key")? = context.last_item.into();
    items.add("all", Value::Map(context.items))
}

struct Context {
    /// Format 1 named a type by its place in this list.
    types: Vec<Value>,
    /// The serials of the buildings whose blight had not yet spread in full.
    spreading: BTreeSet<u32>,
    /// By the serial of a worker, the open mine at which it has a post.
    mines: BTreeMap<u32, Value>,
    items: Vec<(Value, Value)>,
    last_item: u32,
}

fn number(value: &Value, name: &'static str) -> Result<u32, Mismatch> {
    value.as_integer().and_then(|number| number.try_into().ok()).ok_or(Mismatch(name))
}

fn serial(id: &mut Value) -> Result<u32, Mismatch> {
    number(id.field("serial")?, "serial")
}

fn mines_of_workers(economy: &mut Value) -> Result<BTreeMap<u32, Value>, Mismatch> {
    let mut mines = BTreeMap::new();
    for (id, worker) in economy.entries("workers")? {
        if let Some(shaft) = worker.field("post")?.variant("Shaft") {
            mines.insert(serial(id)?, shaft.field("mine")?.clone());
        }
    }
    Ok(mines)
}

impl Context {
    fn name_type(&self, kind: &mut Value) -> Result<(), Mismatch> {
        *kind = self.types.get(number(kind, "kind")? as usize).ok_or(Mismatch("kind"))?.clone();
        Ok(())
    }

    /// An item on the ground keeps its key as its id, since orders name it by that.
    fn lying_items(&mut self, items: &mut Value) -> Result<(), Mismatch> {
        self.last_item = number(items.field("last_key")?, "last_key")?;
        for (key, mut lying) in items.take("lying")?.into_map().map_err(|_| Mismatch("lying"))? {
            let mut item = lying.take("item")?;
            item.add("place", object([("Ground", lying.take("at")?)]))?;
            self.items.push((key, item));
        }
        for (_, loot) in items.entries("loot")? {
            for item in loot.as_array_mut().ok_or(Mismatch("loot"))? {
                *item = item.take("kind")?;
            }
        }
        Ok(())
    }

    /// For a worker inside a mine, gives the mine's id and its own.
    fn place(&self, unit: &mut Value) -> Result<Option<(Value, Value)>, Mismatch> {
        let (mut id, is_in_mine) = (unit.field("id")?.clone(), unit.take_flag("inside")?);
        let place = unit.field("place")?;
        let inside = |holder, entrance| object([("Inside", object([("holder", holder), ("entrance", entrance)]))]);
        if is_in_mine {
            let mine = self.mines.get(&serial(&mut id)?).ok_or(Mismatch("inside"))?;
            *place = inside(mine.clone(), place.take("Ground")?);
            return Ok(Some((mine.clone(), id)));
        } else if let Some(wagon) = place.variant("Held") {
            *place = inside(wagon.clone(), Value::Null);
        }
        Ok(None)
    }

    fn unit(&mut self, unit: &mut Value) -> Result<(), Mismatch> {
        let mut id = unit.field("id")?.clone();
        let kind = unit.field("kind")?;
        self.name_type(kind)?;
        *kind = object([("id", kind.clone())]);
        for derived in ["stats", "effect", "effect_flags", "invulnerable"] {
            unit.take(derived)?;
        }
        task(unit.field("task")?)?;
        for queued in unit.list("queue")? {
            task(queued)?;
            *queued = object([("task", queued.clone()), ("order", Value::Null)]);
        }
        if let Some(cast) = unit.field("activity")?.variant("Cast") {
            cast_order(cast.field("order")?)?;
            let channel = cast.field("phase")?.variant("Channel");
            if let Some(corpse) = channel.map(|channel| channel.take("corpse")).transpose()? {
                *cast.field("order")?.field("corpse")? = corpse;
            }
        }
        unit.list("buffs")?.iter_mut().try_for_each(buff)?;
        // Blight that was still spreading starts again, over the ground that it has already covered.
        let has_started = !self.spreading.contains(&serial(&mut id)?);
        unit.list("spells")?.iter_mut().try_for_each(|spell| spell.add("has_started", has_started))?;

        let inventory = unit.field("inventory")?;
        if !inventory.is_null() {
            for slot in inventory.list("slots")?.iter_mut().filter(|slot| !slot.is_null()) {
                self.last_item = self.last_item.checked_add(1).ok_or(Mismatch("last_key"))?;
                let mut item = std::mem::replace(slot, self.last_item.into());
                item.add("place", object([("Carried", id.clone())]))?;
                self.items.push((self.last_item.into(), item));
            }
        }
        Ok(())
    }
}

fn task(task: &mut Value) -> Result<(), Mismatch> {
    if let Some(raid) = task.variant("Work").and_then(|job| job.variant("Raid")) {
        *task = object([("AttackRemembered", raid.clone())]);
    }
    task.variant("Cast").map_or(Ok(()), cast_order)
}

fn cast_order(order: &mut Value) -> Result<(), Mismatch> {
    let target = order.field("target")?;
    if !target.is_null() {
        *target = object([("Unit", target.clone())]);
    }
    Ok(())
}

/// A stun was known by its id and its timer.
fn buff(buff: &mut Value) -> Result<(), Mismatch> {
    let stun = Value::Array(b"BPSE".map(Value::from).into());
    let is_stun = *buff.field("id")? == stun && !buff.field("timer")?.is_null();
    let aura = if buff.take_flag("aura")? { AURA_TAG } else { 0 };
    buff.add("statuses", if is_stun { STUNNED_STATUS } else { 0 })?;
    buff.add("tags", if is_stun { aura | NEGATIVE_TAG } else { aura })
}
