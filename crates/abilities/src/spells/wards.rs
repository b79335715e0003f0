//! Spells that set a unit down at a point, to act there by itself.

use crate::prelude::*;

pub const ALL: &[Registration] = &[
    Registration::spell("AOwd", "Serpent Ward", "ward", |row| ward(row, Some("DataA")))
        .does("Sets wards down for a while."),
    Registration::spell("Ahwd", "Healing Ward", "healingward", |row| ward(row, None))
        .does("Sets a ward down for a while."),
    Registration::spell("Aeye", "Sentry Ward", "evileye", |row| {
        row.numbers.buff.get_or_insert(row.row);
        Ok(ward(row, None)?.with_buff(BuffRules::default().with(Statuses::INVISIBLE)))
    })
    .does("Sets an invisible ward down for a while."),
    Registration::spell("AIpm", "Place Mine", ITEM_ORDER, |row| ward(row, None)).does("Sets a mine down."),
    Registration::spell("Asta", "Stasis Trap", "stasistrap", stasis_trap)
        .does("Sets down a ward that fades, and that stuns those round it when an enemy comes near. That destroys the other traps there."),
    Registration::spell("AImo", "Monster Lure", ITEM_ORDER, lure)
        .does("Sets down a ward that draws the creeps round it."),
    Registration::spell("ANto", "Tornado", "tornado", tornado)
        .does("Summons a unit for as long as the caster channels."),
    Registration::spell("ANsy", "Pocket Factory", "summonfactory", pocket_factory)
        .does("Sets down a unit that makes others, which die if they stray from it."),
    Registration::passive("ANfy", "Factory", factory)
        .does("Its owner makes units, which die if they stray from it.")
        .ours("A factory of either kind has at most 200 products alive. One that is itself a product of this kind makes none."),
];

/// Each ward has the ability's own buff, so that the buff's hooks are its behaviour.
fn ward(row: &mut Loader<'_>, count: Option<&str>) -> Loaded {
    let brood = Brood::read(row, count, "UnitID")?;
    Ok(at_point().on_effect(move |sim, casting| {
        let made = centre_of(sim, casting)
            .map(|at| brood.summon(sim, casting, at, casting.numbers.duration))
            .unwrap_or_default();
        made.iter().filter(|_| casting.numbers.buff.is_some()).for_each(|&id| sim.add_buff(id, casting.buff(), None));
        made
    }))
}

/// The same for one that acts at each pulse, once `delay` has passed.
fn acting_ward(
    row: &mut Loader<'_>,
    count: Option<&str>,
    (delay, period): (Millis, Millis),
    act: impl Fn(&mut Sim, &Casting<'_>, Vec2) + Send + Sync + 'static,
) -> Loaded {
    row.numbers.buff.get_or_insert(row.row);
    Ok(ward(row, count)?.with_buff(BuffRules::default().pulsing(period)).on_buff_pulse(move |sim, casting| {
        let is_ready = add_to_borne(sim, casting, period.seconds()).is_some_and(|age| age >= delay.seconds());
        if let Some(centre) = centre_of(sim, casting).filter(|_| is_ready) {
            act(sim, casting, centre);
        }
    }))
}

fn stasis_trap(row: &mut Loader<'_>) -> Loaded {
    let ([trigger, radius], delay, fuse) = (row.data(b"BC")?, row.time("DataA")?, row.time("DataE")?);
    let length = row.time("DataD")?;
    let trap = acting_ward(row, None, (delay, GLANCE), move |sim, casting, centre| {
        edit_borne(sim, casting, |buff| buff.statuses = Statuses::INVISIBLE);
        let is_enemy = |&id: &UnitId| sim.owner(id).is_some_and(|owner| sim.are_enemies(casting.player(), owner));
        if foes_in(sim, casting, centre, trigger).iter().any(is_enemy) {
            let mut blast = casting.follow_up(centre);
            blast.units.push(casting.subject());
            sim.schedule(blast, fuse);
        }
    })?;
    Ok(trap.on_follow_up(move |sim, casting, blast| {
        let trap = sim.living(*blast.units.first()?)?.id;
        for id in foes_in(sim, casting, blast.at, radius) {
            let resists = sim.hero_level(id).is_some() || sim.unit(id).is_some_and(|it| it.has(Statuses::RESISTANT));
            if let Some(length) = unless_endless(if resists { casting.numbers.hero_duration } else { length }) {
                sim.stun(id, length);
            }
        }
        let near = sim.living_within(blast.at, radius).into_iter().map(|unit| unit.id);
        let traps: Vec<UnitId> =
            near.filter(|&id| id != trap && has_buff_from(sim, id, b"Asta")).chain([trap]).collect();
        traps.into_iter().for_each(|id| sim.kill(id, DeathCause::Sacrificed));
        None
    }))
}

fn lure(row: &mut Loader<'_>) -> Loaded {
    let times = (row.time("DataB")?, row.period("DataC")?);
    acting_ward(row, Some("DataA"), times, |sim, casting, point| {
        for id in targets_in(sim, casting, point, area(casting)) {
            if sim.unit(id).is_some_and(|unit| sim.board().is_creep(unit.owner()) && unit.opponent().is_none()) {
                sim.dismiss_guard(id);
                sim.give_task(id, Task::AttackMove { point, crowd_radius: 0.0 }, false);
            }
        }
    })
}

fn tornado(row: &mut Loader<'_>) -> Loaded {
    let spell = Ability { channel: channel(row.numbers.duration), ..ward(row, None)? };
    Ok(spell.on_channel_end(|sim, casting| sim.enforce_caster_limit(casting.caster, casting.row(), 0)))
}

/// The most that one factory keeps alive.
const MAX_PRODUCTS: usize = 200;

/// What a factory makes. Its products bear the ability's second buff, whose caster is the factory.
#[derive(Clone, Copy)]
struct Assembly {
    product: Brood,
    buff: ObjectId,
    lifetime: Millis,
    offset: f32,
}

impl Assembly {
    fn make(self, sim: &mut Sim, casting: &Casting<'_>, factory: UnitId) {
        let Some(at) = sim.living(factory).map(|unit| sim.position(unit) + Vec2::from_angle(unit.facing) * self.offset)
        else {
            return;
        };
        let mut casting = *casting;
        (casting.caster, casting.summon_buff) = (factory, None);
        if minions(sim, &casting).len() >= MAX_PRODUCTS || has_buff_from(sim, factory, b"ANfy") {
            return;
        }
        for id in self.product.summon(sim, &casting, at, self.lifetime) {
            sim.add_buff(id, casting.buff_part(self.buff, 1), None);
        }
    }
}

fn keep_on_leash(sim: &mut Sim, casting: &Casting<'_>, leash: f32) {
    if sim
        .living(casting.caster)
        .is_some_and(|factory| leash > 0.0 && gap_to(sim, casting.subject(), sim.position(factory)) > leash)
    {
        sim.kill(casting.subject(), DeathCause::TimeRanOut);
    }
}

fn pocket_factory(row: &mut Loader<'_>) -> Loaded {
    let ([offset, leash], own) = (row.data(b"DE")?, *row.numbers.buff.get_or_insert(row.row));
    let buff = Some(row.buff_id(1)?).filter(|&id| id != own).unwrap_or(row.row);
    let assembly = Assembly { product: Brood::read(row, None, "DataB")?, buff, lifetime: row.time("DataC")?, offset };
    let spell = Ability { missile: MissileUse::Always, ..ward(row, None)? }
        .with_buff(BuffRules::default().pulsing(row.period("DataA")?));
    Ok(spell.and_buff(BuffRules::default().pulsing(SECOND)).on_buff_pulse(move |sim, casting| match casting.part() {
        0 => assembly.make(sim, casting, casting.subject()),
        _ => keep_on_leash(sim, casting, leash),
    }))
}

fn factory(row: &mut Loader<'_>) -> Loaded {
    let (leash, offset) = (row.amount("DataB")?, row.numbers.area.unwrap_or(0.0));
    let assembly = Assembly {
        product: Brood::read(row, None, "UnitID")?,
        buff: row.buff_id(0)?,
        lifetime: row.numbers.duration,
        offset,
    };
    let factory = every(row.period("DataA")?).and_buff(BuffRules::default().pulsing(SECOND));
    Ok(factory
        .on_timer(move |sim, it| assembly.make(sim, it, it.caster))
        .on_buff_pulse(move |sim, it| keep_on_leash(sim, it, leash)))
}
