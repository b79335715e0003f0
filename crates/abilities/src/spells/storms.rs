//! Spells that fall on an area again and again, most for as long as the caster channels.

use crate::prelude::*;
use gravefire_data::rules::{AttackType, Traits};
use gravefire_sim::ChannelTick;
use std::f32::consts::TAU;

pub const ALL: &[Registration] = &[
    Registration::spell("AHbz", "Blizzard", "blizzard", rain).does("Waves of ice hurt friend and foe in an area."),
    Registration::spell("ANrf", "Rain of Fire", "rainoffire", rain)
        .does("Waves of fire hurt friend and foe in an area, and leave them burning."),
    Registration::spell("AEsf", "Starfall", "starfall", |row| downpour(row, untargeted()))
        .does("Falling stars hurt the enemies round the caster."),
    Registration::spell("ANmo", "Monsoon", "monsoon", |row| downpour(row, at_point()))
        .does("Lightning hurts the enemies in an area."),
    Registration::spell("AUdd", "Death and Decay", "deathanddecay", decay)
        .does("Everything in an area loses a share of its greatest life each second, and trees die."),
    Registration::spell("AOeq", "Earthquake", "earthquake", earthquake)
        .does("Hurts the buildings in an area, slows the units and fells the trees.")
        .ours("The radius goes from `Area` to `DataD` as the spell runs."),
    Registration::spell("ANvc", "Volcano", "volcano", volcano)
        .does("A volcano rises, and each eruption hurts and stuns all near it.")
        .ours("The inner half of `Area` takes the full damage."),
    Registration::spell("ANcs", "Cluster Rockets", "clusterrockets", rockets)
        .does("Rockets hurt and stun the enemies in an area.")
        .ours("The damage starts when the rockets arrive, and `DataD` limits each pulse."),
];

/// Shows the row's `EfctID` here and there in its `Area`.
fn scatter(sim: &mut Sim, casting: &Casting<'_>, centre: Vec2, count: u32) {
    for place in 0..count {
        let offset = Vec2::from_angle(sim.random().between(0.0, TAU)) * area(casting);
        let at = centre + offset * ((place as f32 + 0.5) / count as f32).sqrt();
        sim.show_art_at(casting.numbers.effect.unwrap_or(casting.row()), ArtField::Effect, at);
    }
}

/// Lobs missiles that are only for show into the row's `Area`.
pub(super) fn lob(sim: &mut Sim, casting: &Casting<'_>, from: Option<Vec2>, centre: Vec2, count: u32) {
    /// For a row that gives none, as Volcano's does not.
    const USUAL_SPEED: f32 = 400.0;
    let speed = sim.rules().abilities.get(casting.row()).map(|row| row.missile_speed).filter(|&speed| speed > 0.0);
    for _ in 0..count.min(MAX_SHOWN) {
        let at = random_point(sim, centre, area(casting));
        sim.launch_at_speed(casting, from, (Victim::Ground(at), 0.0), speed.unwrap_or(USUAL_SPEED));
    }
}

fn rain(row: &mut Loader<'_>) -> Loaded {
    let ([damage, building_factor, burn, total], shards) = (row.data(b"BDEF")?, row.count("DataC")?.min(MAX_SHOWN));
    // This row's casting time is the time between waves.
    let period = std::mem::take(&mut row.numbers.casting_time).max(STEP);
    let rain = channelled(at_point(), (period, repeated(period, row.count("DataA")?)), move |sim, casting, centre| {
        scatter(sim, casting, centre, shards);
        let victims = victims_in(sim, casting, centre, area(casting));
        hurt_all(sim, casting, &victims, (damage, total), building_factor);
        for id in victims.into_iter().filter(|_| burn > 0.0) {
            sim.add_buff(id, casting.buff(), Some(sim.duration_on(id, casting).max(period)));
        }
    });
    // Its `EfctID` is a shard, and no mark on the ground.
    Ok(rain.on_effect(|_, _| Vec::new()).with_buff(harmful([])).hurts_each(SECOND, burn))
}

fn downpour(row: &mut Loader<'_>, aimed: Ability) -> Loaded {
    let [damage, building_factor] = row.data(b"AC")?;
    Ok(channelled(aimed, (row.period("DataB")?, row.numbers.duration), move |sim, casting, centre| {
        let foes = foes_in(sim, casting, centre, area(casting));
        for &id in foes.iter().take(MAX_SHOWN as usize) {
            if let Some((art, at)) = casting.numbers.buff.zip(place_of(sim, id)) {
                sim.show_art_at(art, ArtField::Target, at);
            }
        }
        hurt_all(sim, casting, &foes, (damage, 0.0), building_factor);
    }))
}

fn decay(row: &mut Loader<'_>) -> Loaded {
    let [share, building_factor] = row.data(b"AB")?;
    Ok(channelled(at_point(), (SECOND, row.numbers.duration), move |sim, casting, centre| {
        scatter(sim, casting, centre, 4);
        for id in victims_in(sim, casting, centre, area(casting)) {
            label(sim, id, casting.numbers.buff, SECOND);
            let life =
                sim.unit(id).map_or(0.0, |unit| unit.stats().max_life) * share * if_building(sim, id, building_factor);
            sim.deal_damage(id, Damage { attack_type: AttackType::Chaos, ..casting.damage(life) });
        }
        for (tree, _) in props_in(sim, Traits::TREE, centre, area(casting)) {
            sim.damage_prop(tree, f64::from(sim.prop_max_life(tree).unwrap_or(0.0) * share).max(0.0));
        }
    }))
}

/// Whether a period starts within a tick. The first starts after `delay`.
fn starts_period(tick: ChannelTick, delay: Millis, period: Millis) -> bool {
    (tick.to - delay).0.div_ceil(period.0) > (tick.from - delay).0.div_ceil(period.0)
}

fn earthquake(row: &mut Loader<'_>) -> Loaded {
    let ([damage, slow, last], delay, length) = (row.data(b"BCD")?, row.time("DataA")?, row.numbers.duration);
    let quake = channelled(at_point(), (SECOND, length), |_, _, _| {}).with_buff(harmful(slowing(slow, 0.0)));
    Ok(quake.on_channel(move |sim, casting, tick| {
        let centre = centre_of(sim, casting).filter(|_| starts_period(tick, delay, SECOND))?;
        let radius = area(casting) + (last - area(casting)) * tick.to.seconds_f32() / length.seconds_f32();
        for id in victims_in(sim, casting, centre, radius) {
            if sim.unit(id).is_some_and(|unit| unit.unit_type().building) {
                hurt(sim, casting, id, damage);
            } else {
                sim.add_buff(id, casting.buff(), Some(SECOND + GLANCE));
            }
        }
        hurt_scenery(sim, casting, centre, radius, damage);
        None
    }))
}

fn volcano(row: &mut Loader<'_>) -> Loaded {
    /// The slot of its state that holds the destructable's number, plus one.
    const MOUNTAIN: usize = 0;
    const ROCKS_IN_A_RING: u32 = 6;
    let ([building_factor, full, outer_share], period) = (row.data(b"DEF")?, row.period("DataC")?);
    let (rocks, mountain) = (row.count("DataA")?.saturating_mul(ROCKS_IN_A_RING), row.ids("UnitID")?.first().copied());
    let erupt = move |sim: &mut Sim, casting: &Casting<'_>, centre: Vec2| {
        lob(sim, casting, Some(centre), centre, rocks);
        for id in victims_in(sim, casting, centre, area(casting)) {
            let share = if gap_to(sim, id, centre) <= area(casting) / 2.0 { 1.0 } else { outer_share };
            hurt(sim, casting, id, full * share * if_building(sim, id, building_factor));
            sim.stun(id, sim.duration_on(id, casting));
        }
        hurt_scenery(sim, casting, centre, area(casting), full);
    };
    // The first wave comes at once, and the last ends the channel.
    let length = row.count("DataB")?.checked_sub(1).map_or(Millis::ZERO, |later| repeated(period, later) + STEP);
    let volcano = Ability { channel: channel(length), ..at_point() }.on_channel(move |sim, casting, tick| {
        let centre = centre_of(sim, casting).filter(|_| starts_period(tick, Millis::ZERO, period))?;
        erupt(sim, casting, centre);
        None
    });
    let volcano = volcano.on_effect(move |sim, casting| {
        if let Some(centre) = centre_of(sim, casting) {
            sim.mark_ground(casting, centre, STEP);
        }
        let made = mountain.zip(centre_of(sim, casting)).and_then(|(kind, at)| sim.create_prop(kind, at, 0.0, 1.0, 0));
        sim.set_ability_state(casting.caster, casting.row(), MOUNTAIN, made.map_or(0.0, |id| f64::from(id) + 1.0));
        Vec::new()
    });
    Ok(volcano.on_channel_end(|sim, casting| {
        if let Some(id) = (sim.ability_state(casting.caster, casting.row(), MOUNTAIN) as u32).checked_sub(1) {
            sim.set_prop_life(id, 0.0);
        }
    }))
}

fn rockets(row: &mut Loader<'_>) -> Loaded {
    let ([damage, total, building_factor], period) = (row.data(b"ADE")?, row.period("DataB")?);
    let (count, salvos) = (row.count("DataC")?, (row.time("DataF")?.0 / period.0).clamp(1, u32::MAX.into()) as u32);
    let speed = row.missile_speed;
    let rockets = at_point().on_effect(move |sim, casting| {
        if let Some((from, centre)) = place_of(sim, casting.caster).zip(centre_of(sim, casting)) {
            lob(sim, casting, None, centre, count);
            let flight = if speed > 0.0 { seconds(from.distance(centre) / speed) } else { Millis::ZERO };
            sim.schedule(casting.follow_up(centre), flight);
        }
        Vec::new()
    });
    Ok(rockets.on_follow_up(move |sim, casting, salvo| {
        let foes = foes_in(sim, casting, salvo.at, area(casting));
        hurt_all(sim, casting, &foes, (damage, total), building_factor);
        foes.into_iter().filter(|_| salvo.step == 0).for_each(|id| stun(sim, casting, id));
        (salvo.step < salvos - 1).then_some(period)
    }))
}
