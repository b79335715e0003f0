//! Bringing a fallen hero back at once, at a higher price than an altar's.

use super::patrons::patron;
use super::selling::way_out;
use super::ware;
use crate::economy::with_roles;
use crate::prelude::*;
use gravefire_data::economy::Price;
use gravefire_protocol::{ShopView, WareKind};
use gravefire_sim::EventKind;

pub const AWAKEN: Registration = Registration::spell("Aawa", "Revive Hero Instantly", Order::AWAKEN, load)
    .does("Brings a patron's fallen hero back at once. The `Awaken` constants give its price, life and mana.");

/// The share of a hero's price, in one resource.
#[derive(Clone, Copy)]
struct Fee {
    base: f32,
    per_level: f32,
    highest_share: f32,
    most: f32,
}

impl Fee {
    fn of(self, price: u32, level: u32) -> u32 {
        let share = (self.base + self.per_level * (level - 1) as f32).min(self.highest_share);
        ((f64::from(price) * f64::from(share) + 1e-3) as u32).min(self.most as u32)
    }
}

fn load(row: &mut Loader<'_>) -> Loaded {
    let fee = |[base, per_level, most]: [&str; 3]| {
        let (base, per_level, most) = (row.constant(base)?, row.constant(per_level)?, row.constant(most)?);
        Ok::<_, Problem>(Fee { base, per_level, most, highest_share: row.constant("AwakenMaxFactor")? })
    };
    let gold = fee(["AwakenBaseFactor", "AwakenLevelFactor", "HeroMaxAwakenCostGold"])?;
    let lumber = fee(["AwakenBaseLumberFactor", "AwakenLumberLevelFactor", "HeroMaxAwakenCostLumber"])?;
    let price_of = move |hero: &Unit| {
        let (first, level) = (hero.unit_type().economy.price, hero.hero_level().unwrap_or(1).max(1));
        Price { gold: gold.of(first.gold, level), lumber: lumber.of(first.lumber, level), ..first }
    };
    let life_share = f64::from(row.constant("HeroAwakenLifeFactor")?);
    let (of_starting, of_most) = (row.constant("HeroAwakenManaStart")?, row.constant("HeroAwakenManaFactor")?);

    let ability =
        with_roles(Roles { serves_patrons: true, ..Roles::default() }).offers(move |store, tavern, player| {
            let mut heroes = store.waiting_heroes(player).peekable();
            heroes.peek().and_then(|_| patron(store, tavern, player).ok())?;
            let wares = heroes.map(|hero| ware(hero.kind(), WareKind::Revival(hero.id), price_of(hero)));
            Some(ShopView { wares: wares.collect(), patron: None })
        });
    Ok(ability.on_request(move |sim, casting, player, order| {
        let tavern = sim.living(casting.caster).ok_or(Refusal::Dead)?;
        let towards = way_out(sim, tavern, patron(sim, tavern, player)?);
        let hero = sim.waiting_heroes(player).find(|hero| order.target == Some(Target::Unit(hero.id)));
        let hero = hero.ok_or(Refusal::BadTarget)?;
        let (id, price, exit) =
            (hero.id, price_of(hero), sim.exit_point(hero.unit_type(), sim.outline(tavern), towards));
        sim.check_price(player, price)?;
        require(sim.revive_hero_now(id, exit, false), Refusal::BadTarget)?;
        sim.pay(player, price);
        let hero = sim.living(id).ok_or(Refusal::Dead)?;
        let life = f64::from(hero.stats().max_life) * life_share;
        let mana = hero.unit_type().starting_mana * of_starting + hero.stats().max_mana * of_most;
        let kind = hero.kind();
        sim.set_life(id, life.max(1.0));
        sim.set_mana(id, mana.into());
        sim.show_art(casting.row(), ArtField::Target, id);
        sim.notify(EventKind::ReviveFinish, casting.caster, |event| {
            (event.object, event.other) = (Some(kind), Some(id))
        });
        Ok(())
    }))
}
