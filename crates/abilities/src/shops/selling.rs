//! Selling the items and units that a shop's type lists, and those that a script has added.

use super::patrons::patron;
use super::stock::Stock;
use super::{readable, ware};
use crate::economy::with_roles;
use crate::prelude::*;
use gravefire_base::PlayerId;
use gravefire_data::economy::{Means, Offer, OfferKind, Price};
use gravefire_data::means;
use gravefire_data::tables::Record;
use gravefire_protocol::{ShopView, Span, WareKind, WareView};
use gravefire_sim::{EventKind, Ware, refusal_for};

pub const SELL: Registration = Registration::passive("Asho", "Sell", |row| own_shop(row, Roles::default()))
    .given_to(|unit_type| !unit_type.economy.sells.is_empty())
    .does("Sells its type's `Sellitems`, `Makeitems` and `Sellunits`. Without a rule for patrons it sells only to its own player.")
    .ours("The code is our own. Every type with such a list has it.");
pub const SELL_ITEMS: Registration = Registration::passive("Asid", "Sell Items", |row| {
    own_shop(row, Roles { sells_added_items: true, ..Roles::default() })
})
.does("Its owner also sells the items that a script adds to its stock.");
pub const SELL_UNITS: Registration = Registration::passive("Asud", "Sell Units", |row| {
    own_shop(row, Roles { sells_added_units: true, ..Roles::default() })
})
.does("Its owner also sells the units that a script adds to its stock.");

/// Of a unit's abilities that are made by this, the first does all its selling and keeps its stock.
pub(super) fn seller(roles: Roles) -> Ability {
    with_roles(Roles { sells: true, ..roles }).on_purchase(sell)
}

fn own_shop(row: &mut Loader<'_>, roles: Roles) -> Loaded {
    let own_row = row.row;
    Ok(seller(roles).offers(move |store, shop, player| {
        let is_open = is_seller(store, shop, own_row) && patron(store, shop, player).is_ok();
        is_open.then(|| ShopView { wares: wares(store, shop, own_row, player), patron: None })
    }))
}

fn is_seller(store: &Store, shop: &Unit, row: ObjectId) -> bool {
    store.role(shop, |roles| roles.sells.then_some(())).is_some_and(|(first, ())| first == row)
}

pub(super) fn price_of(item: &Record) -> Result<Price, Refusal> {
    Ok(Price { gold: readable(item.count("goldcost"))?, lumber: readable(item.count("lumbercost"))?, food: 0 })
}

#[derive(Clone, Copy)]
enum Source {
    /// By its place in the type's lists.
    Listed(usize),
    /// By a script.
    Added(Ware),
}

#[derive(Clone, Copy)]
struct Entry {
    table: ObjectKind,
    product: ObjectId,
    source: Source,
}

/// Whether buying it would be of any use. A script may give anything its effect.
fn does_something(store: &Store, entry: Entry) -> bool {
    let (rules, works) = (store.rules(), |&row: &ObjectId| store.implements_row(row));
    let is_of_use = if entry.table == ObjectKind::Item {
        rules.items.get(entry.product).map(|item| item.abilities.iter().all(works))
    } else {
        let skills =
            rules.units.get(entry.product).map(|unit| unit.heroic.as_ref().map_or(&[][..], |hero| &hero.skills));
        skills.map(|skills| skills.is_empty() || skills.iter().any(works))
    };
    is_of_use.is_some_and(|is_of_use| is_of_use || store.contest().is_scripted)
}

fn entries(store: &Store, shop: &Unit) -> Vec<Entry> {
    let is_sold =
        |ware: &Ware| store.has_role(shop, |it| if ware.is_item { it.sells_added_items } else { it.sells_added_units });
    let added = store.wares(shop.id).filter(is_sold).map(|ware| Entry {
        table: if ware.is_item { ObjectKind::Item } else { ObjectKind::Unit },
        product: ware.kind,
        source: Source::Added(ware),
    });
    let mut entries: Vec<Entry> = added.collect();
    for (place, &(table, product)) in shop.unit_type().economy.sells.iter().enumerate() {
        if entries.iter().all(|entry| entry.product != product) {
            entries.push(Entry { table, product, source: Source::Listed(place) });
        }
    }
    entries.retain(|&entry| does_something(store, entry));
    entries
}

/// An entry as a player is offered it. An error means that it is not.
fn quote(
    store: &Store,
    (shop, row): (&Unit, ObjectId),
    player: PlayerId,
    means: Means<'_>,
    entry: Entry,
) -> Result<WareView, Refusal> {
    let record = store.rules().tables.get(entry.table, entry.product).ok_or(Refusal::NotOffered)?;
    store.check_tech_limit(player, entry.product)?;
    let (count, wait) = match entry.source {
        Source::Listed(place) => Stock::read(store, (shop.id, row, place), record).map(|it| (it.count(), it.wait()))?,
        Source::Added(ware) => {
            let length = readable(record.time("stockRegen"))?;
            (
                ware.count,
                (ware.count == 0 && ware.most > 0).then_some(Span::Running { ends: ware.since + length, length }),
            )
        }
    };
    let (kind, price, allowed) = if entry.table == ObjectKind::Item {
        let is_met = readable(record.ids("Requires"))?.iter().all(|&needed| store.tech_count(player, needed) > 0);
        (WareKind::Item, price_of(record)?, require(is_met, Refusal::Requires))
    } else {
        let offer = Offer { kind: OfferKind::Train, id: entry.product, maker: shop.kind() };
        (WareKind::Unit, means.price(offer), means.available(offer).map_err(refusal_for))
    };
    require(allowed != Err(Refusal::NotOffered), Refusal::NotOffered)?;
    let blocked = require(count > 0, Refusal::OutOfStock).and(allowed).err();
    Ok(WareView { stock: Some(count), wait, blocked, ..ware(entry.product, kind, price) })
}

/// Empty unless this row does the shop's selling.
pub(super) fn wares(store: &Store, shop: &Unit, row: ObjectId, player: PlayerId) -> Vec<WareView> {
    if !is_seller(store, shop, row) {
        return Vec::new();
    }
    let has = store.player_view(player);
    let means = means!(store.rules(), &has);
    entries(store, shop).into_iter().filter_map(|entry| quote(store, (shop, row), player, means, entry).ok()).collect()
}

fn sell(sim: &mut Sim, casting: &Casting<'_>, player: PlayerId, product: ObjectId) -> Result<(), Refusal> {
    let shop = sim.living(casting.caster).ok_or(Refusal::NotOffered)?;
    let entry = entries(sim, shop).into_iter().find(|entry| entry.product == product).ok_or(Refusal::NotOffered)?;
    let (buyer, rules, has) = (patron(sim, shop, player)?.id, sim.rules().clone(), sim.player_view(player));
    let offered = quote(sim, (shop, casting.row()), player, means!(&rules, &has), entry)?;
    offered.blocked.map_or(Ok(()), Err)?;
    let price = Price { gold: offered.gold, lumber: offered.lumber, food: offered.food };
    sim.check_price(player, price)?;
    let hand_over = if entry.table == ObjectKind::Item { hand_over_item } else { hand_over_unit };
    hand_over(sim, casting.caster, (player, buyer), product)?;
    sim.pay(player, price);
    match entry.source {
        Source::Listed(place) => {
            let (place, record) = ((casting.caster, casting.row(), place), rules.tables.get(entry.table, product));
            Stock::read(sim, place, record.ok_or(Refusal::BadData)?)?.take_one(sim, place);
        }
        Source::Added(ware) => sim.stock_ware(casting.caster, Ware { count: ware.count - 1, ..ware }, usize::MAX),
    }
    sim.record(|| TraceEvent::Sold { unit: casting.caster, player, product });
    Ok(())
}

/// The point towards which what is sold comes out.
pub(super) fn way_out(store: &Store, shop: &Unit, patron: &Unit) -> Vec2 {
    let ahead = || store.position(shop) + Vec2::from_angle(shop.facing) * 1000.0;
    if patron.id == shop.id { ahead() } else { store.position(patron) }
}

/// A shop that is its own patron and has no inventory puts the item on the ground.
fn hand_over_item(sim: &mut Sim, id: UnitId, (_, buyer): (PlayerId, UnitId), product: ObjectId) -> Result<(), Refusal> {
    let (shop, patron) = sim.living(id).zip(sim.living(buyer)).ok_or(Refusal::NoPatron)?;
    let (outline, is_dropped) = (sim.outline(shop), buyer == id && !patron.inventory_rules().takes);
    let at = if is_dropped {
        outline.centre + Vec2::from_angle(shop.facing) * outline.outer_radius()
    } else {
        require(patron.inventory_rules().takes, Refusal::NoPatron)?;
        sim.can_take(patron, product, sim.rules().items.get(product).ok_or(Refusal::BadData)?.charges)?;
        sim.position(patron)
    };
    let item = sim.create_item(product, at).ok_or(Refusal::BadData)?;
    sim.notify_item(EventKind::ItemSold, id, item, Some(buyer));
    if !is_dropped {
        sim.give_item(buyer, item);
    }
    Ok(())
}

fn hand_over_unit(
    sim: &mut Sim,
    id: UnitId,
    (player, buyer): (PlayerId, UnitId),
    product: ObjectId,
) -> Result<(), Refusal> {
    let (shop, patron) = sim.living(id).zip(sim.living(buyer)).ok_or(Refusal::NoPatron)?;
    let (unit_type, outline) = (sim.rules().units.get(product).ok_or(Refusal::BadData)?, sim.outline(shop));
    let (exit, is_hero) = (sim.exit_point(unit_type, outline, way_out(sim, shop, patron)), unit_type.hero);
    let is_own = shop.owner() == player;
    let unit =
        sim.spawn_trained_unit(product, player, exit, (exit - outline.centre).angle()).ok_or(Refusal::TooManyUnits)?;
    if is_hero {
        sim.set_free_heroes(player, sim.player_view(player).free_heroes.saturating_sub(1));
    }
    sim.notify(EventKind::UnitSold, id, |event| (event.other, event.target) = (Some(unit), Some(Target::Unit(buyer))));
    if is_own {
        sim.rally_from(id, unit);
    }
    Ok(())
}
