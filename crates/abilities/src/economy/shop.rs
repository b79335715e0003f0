//! Shops: selling the items and units that their type lists, from a stock that grows back, and buying items.

use crate::prelude::*;
use gravefire_base::PlayerId;
use gravefire_data::economy::{Offer, OfferKind, Price};
use gravefire_data::tables::Record;
use gravefire_sim::{EventKind, Ware};

pub const ALL: &[Registration] = &[
    Registration::passive("Aneu Aall", "Shop", shop)
        .does("Sells what its type lists to a player with a unit near it.")
        .lacks("the window cannot buy from it"),
    Registration::passive("Apit", "Buy Items", pawn).does("Pays for the items that it is brought."),
];

fn shop(row: &mut Loader<'_>) -> Loaded {
    let range = row.amount("DataA")?;
    Ok(Ability::default().on_purchase(move |sim, casting, player, product| sell(sim, casting, range, player, product)))
}

fn pawn(row: &mut Loader<'_>) -> Loaded {
    let rate = f64::from(row.constant("PawnItemRate")?);
    Ok(Ability::default().on_item_offered(move |sim, casting, seller, id| {
        let (&item, player) = sim.item(id).zip(sim.owner(seller)).ok_or(Refusal::NoItem)?;
        let record = sim.rules().tables.get(ObjectKind::Item, item.kind).ok_or(Refusal::NoItem)?;
        item.terms.pawnable.unwrap_or(readable(record.flag("pawnable"))?).then_some(()).ok_or(Refusal::NotOffered)?;
        let (price, uses) = (price_of(record)?, readable(record.count("uses"))?);
        sim.notify_item(EventKind::ItemPawned, seller, id, Some(casting.caster));
        sim.remove_item(id);
        sim.refund(player, price, rate * if uses > 0 { f64::from(item.charges) / f64::from(uses) } else { 1.0 });
        Ok(())
    }))
}

const LISTS: [(&str, ObjectKind); 3] =
    [("Sellitems", ObjectKind::Item), ("Makeitems", ObjectKind::Item), ("Sellunits", ObjectKind::Unit)];

#[derive(Clone, Copy)]
enum Stock {
    /// By its place in the type's lists.
    Listed(usize),
    /// By a script.
    Added(Ware),
}

/// `check` names a value that cannot be read.
fn readable<T>(value: Result<T, Problem>) -> Result<T, Refusal> {
    value.map_err(|_| Refusal::BadData)
}

fn price_of(item: &Record) -> Result<Price, Refusal> {
    Ok(Price { gold: readable(item.count("goldcost"))?, lumber: readable(item.count("lumbercost"))?, food: 0 })
}

/// The shop remembers, for each product, when the next one is or was in stock. Gives that time after one more sale.
fn restock_time(store: &Store, casting: &Casting<'_>, slot: usize, product: &Record) -> Result<f64, Refusal> {
    let [most, interval, start] =
        ["stockMax", "stockRegen", "stockStart"].map(|field| readable(product.amount(field)).map(f64::from));
    let (most, interval, now) = (most?, interval?, store.time().seconds());
    let next = store.ability_state(casting.caster, casting.row(), slot).max(start?);
    // A full stock grows no further.
    if most >= 1.0 && next <= now {
        Ok(next.max(now - (most - 1.0) * interval) + interval)
    } else {
        Err(Refusal::OutOfStock)
    }
}

fn sell(sim: &mut Sim, casting: &Casting<'_>, range: f32, player: PlayerId, product: ObjectId) -> Result<(), Refusal> {
    let shop =
        sim.living(casting.caster).filter(|shop| !sim.are_enemies(shop.owner(), player)).ok_or(Refusal::NotOffered)?;
    let (rules, outline) = (sim.rules().clone(), sim.outline(shop));
    let listed = rules.tables.get(ObjectKind::Unit, shop.kind()).into_iter();
    let mut wares = listed
        .flat_map(|it| LISTS.into_iter().flat_map(|(list, kind)| it.words(list).map(move |id| (kind, id))))
        .enumerate();
    let (kind, stock) = match sim.wares(shop.id).find(|ware| ware.kind == product) {
        Some(ware) => (if ware.is_item { ObjectKind::Item } else { ObjectKind::Unit }, Stock::Added(ware)),
        None => {
            let (slot, (kind, _)) = wares.find(|(_, (_, id))| id.parse() == Ok(product)).ok_or(Refusal::NotOffered)?;
            (kind, Stock::Listed(slot))
        }
    };
    let (record, is_item) = (rules.tables.get(kind, product).ok_or(Refusal::NotOffered)?, kind == ObjectKind::Item);

    let is_patron =
        |unit: &&Unit| unit.owner() == player && unit.id != shop.id && (!is_item || unit.inventory_rules().takes);
    let patrons = sim.living_touching(outline.centre, range).into_iter().filter(is_patron);
    let patron =
        patrons.min_by_key(|unit| sim.position(unit).distance(outline.centre).to_bits()).ok_or(Refusal::NoPatron)?;
    let (buyer, at) = (patron.id, sim.position(patron));
    let restock = match stock {
        Stock::Listed(slot) => restock_time(sim, casting, slot, record)?,
        Stock::Added(ware) if ware.count == 0 => return Err(Refusal::OutOfStock),
        Stock::Added(_) => 0.0,
    };
    sim.check_tech_limit(player, product)?;
    if is_item {
        let has = |&needed: &ObjectId| sim.tech_count(player, needed) > 0;
        readable(record.ids("Requires"))?.iter().all(has).then_some(()).ok_or(Refusal::Requires)?;
        let price = price_of(record)?;
        sim.check_price(player, price)?;
        sim.can_take(patron, product, readable(record.count("uses"))?)?;
        let item = sim.create_item(product, at).ok_or(Refusal::BadData)?;
        sim.pay(player, price);
        sim.notify_item(EventKind::ItemSold, casting.caster, item, Some(buyer));
        sim.give_item(buyer, item);
    } else {
        let price = sim.check_offer(player, Offer { kind: OfferKind::Train, id: product, maker: shop.kind() })?;
        let unit_type = rules.units.get(product).ok_or(Refusal::BadData)?;
        let exit = sim.exit_point(unit_type, outline, at);
        let unit = sim
            .spawn_trained_unit(product, player, exit, (exit - outline.centre).angle())
            .ok_or(Refusal::TooManyUnits)?;
        sim.pay(player, price);
        sim.set_free_heroes(player, sim.player_view(player).free_heroes.saturating_sub(unit_type.hero.into()));
        sim.notify(EventKind::UnitSold, casting.caster, |event| {
            (event.other, event.target) = (Some(unit), Some(Target::Unit(buyer)))
        });
    }
    match stock {
        Stock::Listed(slot) => sim.set_ability_state(casting.caster, casting.row(), slot, restock),
        Stock::Added(ware) => sim.stock_ware(casting.caster, Ware { count: ware.count - 1, ..ware }, usize::MAX),
    }
    sim.record(|| TraceEvent::Sold { unit: casting.caster, player, product });
    Ok(())
}
