//! Spells that move units at once.

use crate::prelude::*;
use gravefire_base::PlayerId;
use std::cmp::Reverse;

pub const ALL: &[Registration] = &[
    Registration::spell("AEbl", "Blink", "blink", blink)
        .does("Moves the caster a short way.")
        .ours("A point that is too far or too near is brought within the range. A unit that is held in place cannot blink."),
    Registration::spell("AHmt", "Mass Teleport", "massteleport", mass_teleport)
        .does("Moves the caster and its owner's units round it to a friend, after a channel."),
    Registration::spell("AItp", "Town Portal", ITEM_ORDER, town_portal)
        .does("Moves the user and its owner's units round it to the friendly hall nearest to a point. The user cannot be harmed or interrupted meanwhile."),
    Registration::spell("AUds", "Dark Summoning", "darksummoning", |row| recall(row, row.time("DataB")?, "DataC"))
        .does("Brings the owner's units in an area to the caster, after a channel."),
    Registration::spell("AIrt", "Recall", ITEM_ORDER, |row| recall(row, Millis::ZERO, "DataB"))
        .does("Brings the owner's units in an area to the user."),
    Registration::spell("ANpr", "Staff of Preservation", "preservation", |row| staff(row, |_, _, _| {}))
        .does("Sends a unit to its owner's best building."),
    Registration::spell("ANsa", "Staff of Sanctuary", "sanctuary", sanctuary)
        .does("Sends a unit to its owner's best building, where it cannot act until it is healed.")
        .ours("`DataD` is the percentage of magic damage that it is spared meanwhile."),
];

fn blink(row: &mut Loader<'_>) -> Loaded {
    let [farthest, shortest] = row.data(b"AB")?;
    let spell = at_point().check_caster(|caster| require(!caster.has(Statuses::ROOTED), Refusal::CannotMove));
    Ok(spell.on_effect(move |sim, casting| {
        if let (Some(from), Some(to), Some(heading)) =
            (place_of(sim, casting.caster), centre_of(sim, casting), heading_of(sim, casting))
        {
            teleport(sim, casting, casting.caster, from + heading * from.distance(to).max(shortest).min(farthest));
        }
        Vec::new()
    }))
}

/// Who goes along, and how they stand when they arrive.
#[derive(Clone, Copy)]
struct Party {
    most: usize,
    /// Close round the point, and not as they stood.
    clusters: bool,
}

impl Party {
    fn read(row: &Loader<'_>, clustering: &str) -> Result<Self, Problem> {
        Ok(Self { most: row.count("DataA")?.max(1) as usize, clusters: row.flag(clustering)? })
    }

    fn travel(self, sim: &mut Sim, casting: &Casting<'_>, (from, to): (Vec2, Vec2), goes: impl Fn(&Unit) -> bool) {
        let near = sim.living_touching(from, area(casting)).into_iter();
        let own = near
            .filter(|it| it.owner() == casting.player() && it.stats().speed > 0.0 && !it.has(Statuses::UNTARGETABLE));
        for id in nearest(sim, own.filter(|unit| goes(unit)).map(|unit| unit.id).collect(), from, self.most) {
            let offset = place_of(sim, id).filter(|_| !self.clusters).map_or(Vec2::ZERO, |at| at - from);
            teleport(sim, casting, id, to + offset);
        }
    }
}

/// `arrive` is called if the caster channels to the end.
fn after_channel(
    ability: Ability,
    length: Millis,
    arrive: impl Fn(&mut Sim, &Casting<'_>) -> Option<()> + Send + Sync + 'static,
) -> Ability {
    Ability { channel: channel(length), missile: MissileUse::Own, ..ability }.on_channel(move |sim, casting, tick| {
        if tick.to >= length {
            arrive(sim, casting);
        }
        None
    })
}

fn mass_teleport(row: &mut Loader<'_>) -> Loaded {
    let party = Party::read(row, "DataC")?;
    let spell = at_unit().check_target(|_, caster, target| require(caster.id != target.id, Refusal::BadTarget));
    Ok(after_channel(spell, row.time("DataB")?, move |sim, casting| {
        let way = place_of(sim, casting.caster).zip(centre_of(sim, casting))?;
        party.travel(sim, casting, way, |unit| unit.id != casting.subject() && unit.job().is_none());
        Some(())
    }))
}

fn hall_near(store: &Store, player: PlayerId, point: Vec2) -> Option<&Unit> {
    let halls = store
        .buildings()
        .filter(|it| it.is_working() && it.unit_type().economy.takes_gold && store.are_allies(player, it.owner()));
    halls.min_by_key(|hall| store.position(hall).distance(point).to_bits())
}

fn town_portal(row: &mut Loader<'_>) -> Loaded {
    /// How far from the hall's centre the party may arrive.
    const REACH: f32 = 600.0;
    let (party, length) = (Party::read(row, "DataB")?, std::mem::take(&mut row.numbers.casting_time));
    let spell = Ability { is_uninterruptible: true, ..at_point() }.with_buff(innate([]).with(Statuses::INVULNERABLE));
    let spell = spell
        .check(|store, caster| require(hall_near(store, caster.owner(), Vec2::ZERO).is_some(), Refusal::NoTargets));
    let spell = spell.on_effect(on_subject(move |sim, casting, id| sim.add_buff(id, casting.buff(), Some(length))));
    Ok(after_channel(spell, length, move |sim, casting| {
        let point = centre_of(sim, casting)?;
        let hall = sim.position(hall_near(sim, casting.player(), point)?);
        let to = hall + (point - hall).direction().unwrap_or_default() * point.distance(hall).min(REACH);
        party.travel(sim, casting, (place_of(sim, casting.caster)?, to), |unit| unit.job().is_none());
        Some(())
    }))
}

fn recall(row: &Loader<'_>, delay: Millis, clustering: &str) -> Loaded {
    let party = Party::read(row, clustering)?;
    Ok(after_channel(at_point(), delay, move |sim, casting| {
        let way = centre_of(sim, casting).zip(place_of(sim, casting.caster))?;
        let allowed = targets_in(sim, casting, way.0, area(casting));
        party.travel(sim, casting, way, |unit| unit.id != casting.caster && allowed.binary_search(&unit.id).is_ok());
        Some(())
    }))
}

/// `kinds` has a bit each for halls, mines and depots, buildings that train, and the rest. The first kind is the best,
/// and of one kind the dearest.
fn refuge(store: &Store, player: PlayerId, kinds: u32) -> Option<&Unit> {
    let kind = |unit: &Unit| match &unit.unit_type().economy {
        economy if economy.takes_gold => 0,
        economy if economy.takes_lumber || economy.mine.is_some() => 1,
        economy if !economy.trains.is_empty() => 2,
        _ => 3,
    };
    let own = store.buildings().filter(|it| it.owner() == player && it.is_working() && kinds >> kind(it) & 1 == 1);
    own.min_by_key(|unit| (kind(unit), Reverse(unit.unit_type().economy.price.gold)))
}

fn staff(row: &Loader<'_>, then: impl Fn(&mut Sim, &Casting<'_>, UnitId) + Send + Sync + 'static) -> Loaded {
    let kinds = row.count("DataA")?;
    let spell = at_unit().check_target(move |store, caster, target| {
        require(target.stats().speed > 0.0 && target.id != caster.id, Refusal::BadTarget)?;
        require(refuge(store, caster.owner(), kinds).is_some(), Refusal::NoTargets)
    });
    Ok(spell.on_effect(on_subject(move |sim, casting, id| {
        if let Some(to) = refuge(sim, casting.player(), kinds).map(|building| sim.position(building)) {
            teleport(sim, casting, id, to);
            then(sim, casting, id);
        }
    })))
}

/// What the buff remembers is how many seconds remain before the healing starts.
fn sanctuary(row: &mut Loader<'_>) -> Loaded {
    let [hero_delay, delay, spared, life] = row.data(b"BCDE")?.map(f64::from);
    let spell = staff(row, move |sim, casting, id| {
        sim.add_buff(id, casting.buff().holding(if sim.hero_level(id).is_some() { hero_delay } else { delay }), None);
    })?;
    let spell =
        spell.with_buff(helpful([]).with(Statuses::STUNNED).pulsing(SECOND)).on_buff_pulse(move |sim, casting| {
            if add_to_borne(sim, casting, -1.0).is_some_and(|left| left < 0.0) {
                sim.heal(casting.subject(), life.max(0.0));
                if life <= 0.0 || sim.living(casting.subject()).is_some_and(|unit| unit.check_hurt().is_err()) {
                    remove_borne(sim, casting);
                }
            }
        });
    Ok(super::buffs::resisting(spell, spared as f32 / 100.0))
}
