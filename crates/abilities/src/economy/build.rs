//! Build: walking to a site and starting a building on it. Every type with a `Builds` list has it.

use super::{gold, with_roles, worker};
use crate::prelude::*;
use gravefire_data::economy::{BuildStyle, Price};
use gravefire_data::rules::{Movement, Traits};
use gravefire_protocol::Plan;
use gravefire_sim::{Job, JobKind, Outline, WORK_REACH};

pub const ALL: &[Registration] = &[
    // The game has a row for each race's way of building, but no type lists one, so this code is our own.
    Registration::passive("Abui", "Build", load)
        .given_to(|unit_type| !unit_type.economy.builds.is_empty())
        .does("Starts the buildings that its type lists, in the way of its race.")
        .ours("The code is our own. Every type with a `Builds` list has it."),
    Registration::passive("AHbu", "Build (Human)", |_| style(BuildStyle::ByHand))
        .does("Its owner builds by hand, whatever its race.")
        .ours("It needs a repair ability to do so, and summons its buildings without one."),
    Registration::passive("AUbu", "Build (Undead)", |_| style(BuildStyle::Summon))
        .does("Its owner summons its buildings, and is free at once."),
    Registration::passive("AObu AGbu ANbu", "Build (Orc, Naga, neutral)", |_| style(BuildStyle::Inside))
        .does("Its owner is inside a building until that is finished.")
        .ours("Naga and neutral builders work as Orcs do."),
    Registration::passive("AEbu", "Build (Night Elf)", |_| style(BuildStyle::Grow))
        .does("Its owner is inside a building until that is finished, and is used up if it is an Ancient."),
    Registration::spell("AIbl", "Tiny Building", ITEM_ORDER, tiny_building)
        .does("Starts a building for nothing, which rises by itself in `Dur`.")
        .ours("`UnitID` lists it for Human, Orc, Undead and Night Elf. Outside a skirmish, a player's race is that of its oldest building, or else of the user."),
];

fn style(style: BuildStyle) -> Loaded {
    Ok(with_roles(Roles { build_style: Some(style), ..Roles::default() }))
}

fn load(_: &mut Loader<'_>) -> Loaded {
    Ok(Ability { work: Some(JobKind::Build), ..passive() }.on_work(|sim, id, job| match job {
        Job::Build { plan, price } => build(sim, id, plan, price),
        Job::HelpBuild { plan, builder } => help(sim, id, plan, builder),
        _ => Err(Refusal::NoAbility),
    }))
}

/// How far from a new building's walls a worker may be and still be moved out if the building shuts it in.
const RESCUE_RANGE: f32 = 512.0;

fn outline_of(store: &Store, plan: Plan) -> Result<Outline, Refusal> {
    let building = store.rules().units.get(plan.kind).ok_or(Refusal::NotOffered)?;
    Ok(Outline::of(plan.at, building.footprint.as_deref(), building.collision))
}

fn build(sim: &mut Sim, id: UnitId, plan: Plan, price: Price) -> Result<(), Refusal> {
    let outline = outline_of(sim, plan)?;
    if !sim.go_to(id, outline, WORK_REACH)? {
        return Ok(());
    }
    let unit = worker(sim, id)?;
    let (owner, style, has_more) = (unit.owner(), sim.build_style(unit), unit.has_queued_orders());
    let by_hand = style == BuildStyle::ByHand;
    let is_own_mine = gold::may_mine(sim, unit, plan.kind, owner).is_ok();
    let at = sim.check_site(None, sim.rules().units.get(plan.kind).ok_or(Refusal::NotOffered)?, plan.at)?;
    let bystanders = bystanders(sim, unit, outline)?;
    let site = sim.start_building(plan.kind, owner, at, price, by_hand)?;
    if by_hand {
        sim.switch_task(id, Task::Work(Job::Repair { target: site, is_autocast: false }));
    } else if style != BuildStyle::Summon {
        let is_ancient = sim.unit(site).is_some_and(|site| site.unit_type().traits.contains(Traits::ANCIENT));
        sim.end_task(id);
        sim.enter_site(id, site, style == BuildStyle::Grow && is_ancient);
    } else if is_own_mine && !has_more {
        sim.switch_task(id, Task::Work(Job::Gold { mine: site, at }));
    } else {
        sim.end_task(id);
    }
    bystanders.into_iter().for_each(|bystander| sim.free_from(bystander, outline));
    Ok(())
}

/// The friends that a building would cover, and the workers that it might shut in. An enemy under it forbids it.
pub(crate) fn bystanders(store: &Store, builder: &Unit, outline: Outline) -> Result<Vec<UnitId>, Refusal> {
    let gap = |unit: &Unit| outline.gap(store.position(unit));
    let walks = |unit: &Unit| unit.unit_type().speed > 0.0 && unit.unit_type().movement != Movement::Fly;
    let is_under = |unit: &Unit| gap(unit) < unit.unit_type().collision;
    let near = store.living_within(outline.centre, outline.outer_radius() + RESCUE_RANGE).into_iter();
    let near = near.filter(|unit| walks(unit) && gap(unit) <= RESCUE_RANGE);
    let (enemies, friends): (Vec<_>, Vec<_>) = near.partition(|unit| store.are_enemies(builder.owner(), unit.owner()));
    let may_be_caught = |unit: &&Unit| is_under(unit) || store.harvest_of(unit).is_some() || unit.id == builder.id;
    if enemies.into_iter().any(|enemy| is_under(enemy) && !enemy.has(Statuses::YIELDS_TO_BUILDINGS)) {
        return Err(Refusal::Blocked);
    }
    Ok(friends.into_iter().filter(may_be_caught).map(|unit| unit.id).collect())
}

fn help(sim: &mut Sim, id: UnitId, plan: Plan, builder: UnitId) -> Result<(), Refusal> {
    if sim.living(builder).is_some_and(|builder| builder.plans().any(|(other, _)| other == plan)) {
        return sim.go_to(id, outline_of(sim, plan)?, WORK_REACH).map(drop);
    }
    let site = sim.sites().find(|site| sim.position(site) == plan.at).map(|site| site.id);
    match site {
        Some(target) => sim.switch_task(id, Task::Work(Job::Repair { target, is_autocast: false })),
        None => sim.end_task(id),
    }
    Ok(())
}

/// The place of a unit's owner's race in a list for each race.
fn place_of_race(store: &Store, unit: &Unit) -> usize {
    const RACES: [&str; 4] = ["human", "orc", "undead", "nightelf"];
    let own = store.buildings().filter(|building| building.owner() == unit.owner()).chain([unit]);
    let chosen = store.side(unit.owner()).map(|side| &side.race);
    let mut races = chosen.into_iter().chain(own.map(|unit| &unit.unit_type().economy.race));
    races.find_map(|race| RACES.iter().position(|known| known == race)).unwrap_or(0)
}

fn tiny_building(row: &mut Loader<'_>) -> Loaded {
    let kinds = row.ids("UnitID")?;
    if row.listed(ObjectKind::Unit, "UnitID")?.is_empty() {
        row.disable("UnitID", "no unit type is named");
    }
    let survey = move |store: &Store, user: &Unit, at: Vec2| {
        let kind = kinds.get(place_of_race(store, user)).or(kinds.first());
        let building = kind.and_then(|&kind| store.rules().units.get(kind)).ok_or(Refusal::BadData)?;
        // The order is judged by what the player knows, and the cast, which is near, by what is so.
        let is_seen = store.sees(user.owner(), at);
        let plan = Plan { kind: building.id, at: store.check_site((!is_seen).then_some(user.owner()), building, at)? };
        Ok((plan, if is_seen { bystanders(store, user, outline_of(store, plan)?)? } else { Vec::new() }))
    };
    let check = survey.clone();
    Ok(at_point().check_point(move |store, user, at| check(store, user, at).map(drop)).on_effect(
        move |sim, casting| {
            let found = sim.living(casting.caster).zip(centre_of(sim, casting)).map(|(user, at)| survey(sim, user, at));
            let Some(Ok((plan, bystanders))) = found else { return Vec::new() };
            sim.atomically(|sim| {
                let site = sim.start_building(plan.kind, casting.player(), plan.at, Price::default(), false).ok()?;
                sim.set_build_time(site, casting.numbers.duration);
                let outline = outline_of(sim, plan).ok()?;
                bystanders.into_iter().for_each(|bystander| sim.free_from(bystander, outline));
                Some(())
            });
            Vec::new()
        },
    ))
}
