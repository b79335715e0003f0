//! Whom a shop serves, and which of a player's units it hands things to.

use super::selling::seller;
use super::services::offer;
use crate::prelude::*;
use gravefire_base::PlayerId;
use gravefire_data::economy::Price;
use gravefire_protocol::ShopView;
use gravefire_sim::{Patronage, Patrons};

pub const SELECT: Registration = Registration::spell("Aneu", "Select Buyer", "neutralinteract", load)
    .does("Its owner serves any player at peace with it who has a unit within `DataA`.")
    .ours("`DataB` 1 asks for a unit with an inventory, 2 for any but a building, and anything else for any unit. With `DataC` the player may choose the unit, and with `DataD` it is pointed out.");
pub const SHARING: Registration =
    Registration::spell("Aall", "Shop Sharing", "neutralinteract", load).does("The same for its owner's allies alone.");

/// From here on, the slots of its state hold the serial, plus one, of the unit that each player has chosen. Those
/// before may hold the stock.
const CHOSEN: usize = super::stock::SLOTS;

fn is_served(store: &Store, shop: &Unit, terms: Patronage, player: PlayerId) -> bool {
    let is_neutral = !store.board().is_seat(shop.owner());
    !store.are_enemies(shop.owner(), player)
        && (!terms.allies_only || is_neutral || store.are_allies(shop.owner(), player))
}

fn may_be_patron(store: &Store, shop: &Unit, terms: Patronage, unit: &Unit) -> bool {
    let is_of_kind = match terms.patrons {
        Patrons::WithInventory => unit.inventory_rules().takes,
        Patrons::NoBuildings => !unit.unit_type().building,
        Patrons::Any => true,
    };
    let is_near = store.position(unit).distance(store.position(shop)) - unit.unit_type().collision <= terms.range;
    is_of_kind && is_near && unit.id != shop.id && unit.holder().is_none() && !unit.is_illusion()
}

/// The unit that a shop serves for a player: the one chosen, or else the nearest, with an inventory if any has.
///
/// A shop with no rule for patrons serves only its own player, and is itself the patron.
pub(super) fn patron<'a>(store: &'a Store, shop: &'a Unit, player: PlayerId) -> Result<&'a Unit, Refusal> {
    require(!shop.is_uprooted(), Refusal::NotNow)?;
    let Some((row, terms)) = store.role(shop, |roles| roles.patronage) else {
        return store.controls(player, shop).then_some(shop).ok_or(Refusal::NotOffered);
    };
    require(is_served(store, shop, terms, player), Refusal::NotOffered)?;
    let (at, chosen) = (store.position(shop), store.ability_state(shop.id, row, CHOSEN + player.index()));
    let near = store.own_units_near(player, at, terms.range.max(0.0)).into_iter();
    let rank = |unit: &&Unit| {
        let is_chosen = f64::from(unit.id.serial) + 1.0 == chosen;
        (!is_chosen, !unit.inventory_rules().takes, store.position(unit).distance(at).to_bits(), unit.id)
    };
    near.filter(|unit| may_be_patron(store, shop, terms, unit)).min_by_key(rank).ok_or(Refusal::NoPatron)
}

fn load(row: &mut Loader<'_>) -> Loaded {
    let patrons = match row.count("DataB")? {
        1 => Patrons::WithInventory,
        2 => Patrons::NoBuildings,
        _ => Patrons::Any,
    };
    let (range, allies_only) = (row.amount("DataA")?, &row.code.0 == b"Aall");
    let terms = Patronage { range, patrons, allies_only, points_out_patron: row.flag("DataD")? };
    let (own_row, has_button) = (row.row, row.flag("DataC")?);
    let roles = Roles { patronage: Some(terms), serves_patrons: true, ..Roles::default() };
    let ability = Ability { aim: Aim::Unit, ..seller(roles) }.offers(move |store, shop, player| {
        let patron = patron(store, shop, player).ok()?.id;
        let mut wares = super::selling::wares(store, shop, own_row, player);
        wares.extend(has_button.then(|| offer(store, shop, own_row, Aim::Unit, Price::default())).flatten());
        Some(ShopView { wares, patron: terms.points_out_patron.then_some(patron) })
    });
    Ok(ability.on_request(move |sim, casting, player, order| {
        let shop = sim.living(casting.caster).filter(|shop| has_button && is_served(sim, shop, terms, player));
        let shop = shop.ok_or(Refusal::NotOffered)?;
        let Some(Target::Unit(id)) = order.target else { return Err(Refusal::NeedsTarget) };
        let unit = sim.living(id).filter(|unit| unit.owner() == player).ok_or(Refusal::BadTarget)?;
        require(may_be_patron(sim, shop, terms, unit), Refusal::NoPatron)?;
        sim.set_ability_state(casting.caster, own_row, CHOSEN + player.index(), f64::from(id.serial) + 1.0);
        Ok(())
    }))
}
