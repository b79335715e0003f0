//! Abilities that a shop uses for a patron, who pays for each use.

use super::patrons::patron;
use super::ware;
use crate::economy::with_roles;
use crate::prelude::*;
use crate::spells::detection;
use gravefire_base::PlayerId;
use gravefire_data::economy::Price;
use gravefire_protocol::{ShopView, Span, WareKind, WareView};

pub const CHARGE: Registration = Registration::spell("AAns", "Charge Gold and Lumber", "neutralspell", charge)
    .does("Takes `DataA` gold and `DataB` lumber from a patron, for a script to hear of. Its own player pays only with `DataF`.");
pub const REVEAL: Registration = Registration::spell("Andt", "Reveal", "neutraldetectaoe", reveal)
    .does("Shows a patron any part of the map for `Dur`, for `DataA` gold and `DataB` lumber.");
pub const SPIES: Registration = Registration::spell("Ansp", "Spies", "spies", spies)
    .does("Shows a patron every enemy building for `Dur`, for `DataA` gold each and `DataB` lumber in all.")
    .ours("It shows the ground within `Area` of each, or with a blank as far as the building sees by day.");

/// One of a shop's abilities as a ware.
pub(super) fn offer(store: &Store, shop: &Unit, row: ObjectId, aim: Aim, price: Price) -> Option<WareView> {
    let kind = WareKind::Service { order: store.cast_order(shop, row)?.to_owned(), aim };
    Some(ware(row, kind, price))
}

fn service(
    row: &Loader<'_>,
    aim: Aim,
    price_for: impl Fn(&Store, &Unit, PlayerId) -> Price + Copy + Send + Sync + 'static,
    serve: impl Fn(&mut Sim, &Casting<'_>, PlayerId) + Send + Sync + 'static,
) -> Ability {
    let (own_row, length) = (row.row, row.numbers.cooldown);
    let ability = Ability { aim, ..with_roles(Roles { serves_patrons: true, ..Roles::default() }) };
    let ability = ability.offers(move |store, shop, player| {
        patron(store, shop, player).ok()?;
        let ends = Some(shop.ability(own_row)?.ready_at).filter(|&ends| ends > store.time());
        let (wait, blocked) = (ends.map(|ends| Span::Running { ends, length }), ends.map(|_| Refusal::Cooldown));
        let ware = WareView { wait, blocked, ..offer(store, shop, own_row, aim, price_for(store, shop, player))? };
        Some(ShopView { wares: vec![ware], patron: None })
    });
    ability.on_request(move |sim, casting, player, order| {
        let shop = sim.living(casting.caster).ok_or(Refusal::Dead)?;
        patron(sim, shop, player)?;
        match order.target {
            _ if aim == Aim::Nothing => {}
            Some(Target::Point(point)) => require(sim.board().terrain.contains(point), Refusal::OffMap)?,
            // Any other aim would tell where something unseen is.
            Some(Target::Unit(id)) if sim.unit(id).is_some_and(|unit| sim.can_see(player, unit)) => {}
            _ => return Err(Refusal::NeedsTarget),
        }
        let price = price_for(sim, shop, player);
        sim.check_price(player, price)?;
        sim.pay(player, price);
        serve(sim, casting, player);
        Ok(())
    })
}

fn read_price(row: &Loader<'_>) -> Result<Price, Problem> {
    Ok(Price { gold: row.count("DataA")?, lumber: row.count("DataB")?, food: 0 })
}

fn charge(row: &mut Loader<'_>) -> Loaded {
    let (price, charges_owner) = (read_price(row)?, row.flag("DataF")?);
    row.order = row.name("DataE").map(str::to_lowercase);
    let price_for = move |_: &Store, shop: &Unit, player| {
        if charges_owner || shop.owner() != player { price } else { Price::default() }
    };
    Ok(service(row, Aim::Nothing, price_for, |sim, casting, _| {
        sim.show_art(casting.row(), ArtField::Caster, casting.caster)
    }))
}

fn reveal(row: &mut Loader<'_>) -> Loaded {
    let (price, detection) = (read_price(row)?, detection(row, "DataC")?);
    Ok(service(
        row,
        Aim::Point,
        move |_, _, _| price,
        move |sim, casting, player| {
            if let Some(at) = centre_of(sim, casting) {
                sim.reveal_area(player, (at, area(casting)), detection, casting.numbers.duration);
                sim.mark_ground(casting, at, casting.numbers.duration);
            }
        },
    ))
}

fn enemy_buildings(store: &Store, player: PlayerId) -> impl Iterator<Item = &Unit> {
    store.buildings().filter(move |it| store.are_enemies(player, it.owner()) && store.board().is_seat(it.owner()))
}

fn spies(row: &mut Loader<'_>) -> Loaded {
    let (each, detection) = (read_price(row)?, detection(row, "DataC")?);
    let price_for = move |store: &Store, _: &Unit, player| Price {
        gold: each.gold.saturating_mul(enemy_buildings(store, player).count() as u32),
        ..each
    };
    Ok(service(row, Aim::Nothing, price_for, move |sim, casting, player| {
        let disc = |it: &Unit| (sim.position(it), casting.numbers.area.unwrap_or(it.unit_type().day_sight));
        for disc in enemy_buildings(sim, player).map(disc).collect::<Vec<_>>() {
            sim.reveal_area(player, disc, detection, casting.numbers.duration);
        }
    }))
}
