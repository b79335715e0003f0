//! What a unit does of its own accord.

use crate::prelude::*;
use std::f32::consts::TAU;

pub const ALL: &[Registration] = &[
    Registration::passive("Awan", "Wander", |_| Ok(every(INTERVAL).on_timer(wander)))
        .does("Now and then an idle, neutral unit strolls a little way."),
    Registration::passive("Atwa", "Tornado Wander", |row| Ok(every(row.numbers.duration).on_timer(drift)))
        .does("Its owner drifts about whenever it is idle."),
    Registration::passive("ACsp", "Creep Sleep", night_sleep).does("As a creep, its owner sleeps at night."),
    Registration::passive("Asla", "Sleep Always", sleep_always)
        .does("Its owner sleeps, by day too, until it is hurt. It sleeps again once idle, unless `DataA` is set."),
    Registration::spell("Aatp", "Prioritize", "prioritize", prioritize)
        .does("A stance in which its owner turns from other targets to those that the row's mask allows."),
];

const INTERVAL: Millis = Millis(2000);
/// It sets off at one pulse in this many, so that a flock does not move as one.
const PULSES_PER_STROLL: u32 = 4;
const DISTANCE: (f32, f32) = (100.0, 300.0);

fn wander(sim: &mut Sim, casting: &Casting<'_>) {
    // A player's unit stays where it was put.
    let is_free = |unit: &Unit| !sim.board().is_seat(unit.owner()) && unit.is_idle() && !unit.is_guard();
    if sim.living(casting.caster).is_some_and(is_free) && sim.random().below(PULSES_PER_STROLL) == 0 {
        drift(sim, casting);
    }
}

fn drift(sim: &mut Sim, casting: &Casting<'_>) {
    let Some(from) = sim.living(casting.caster).filter(|unit| unit.is_idle()).map(|unit| sim.position(unit)) else {
        return;
    };
    let random = sim.random();
    let point = from + Vec2::from_angle(random.between(0.0, TAU)) * random.between(DISTANCE.0, DISTANCE.1);
    // Only a straight walk, which needs no search for a path.
    if sim.living(casting.caster).is_some_and(|unit| sim.has_clear_way(unit, point)) {
        sim.give_task(casting.caster, Task::Move { point, crowd_radius: 0.0 }, false);
    }
}

fn night_sleep(_: &mut Loader<'_>) -> Loaded {
    let set = |sim: &mut Sim, casting: &Casting<'_>, sleeps| {
        sim.change_type(casting.caster, |changes| changes.sleeps = sleeps)
    };
    Ok(passive()
        .on_start(move |sim, casting| set(sim, casting, Some(true)))
        .on_stop(move |sim, casting| set(sim, casting, None)))
}

fn sleep_always(row: &mut Loader<'_>) -> Loaded {
    /// The slot of its state that says whether it has slept.
    const HAS_SLEPT: usize = 0;
    let (only_once, for_anyone) = (row.flag("DataA")?, row.flag("DataB")?);
    let doze = move |sim: &mut Sim, casting: &Casting<'_>| {
        let may = |unit: &Unit| unit.is_idle() && (for_anyone || !sim.board().is_seat(unit.owner()));
        if sim.living(casting.caster).is_some_and(may)
            && !(only_once && sim.ability_state(casting.caster, casting.row(), HAS_SLEPT) > 0.0)
        {
            sim.set_ability_state(casting.caster, casting.row(), HAS_SLEPT, 1.0);
            sim.add_buff(casting.caster, casting.buff(), None);
        }
    };
    let asleep = BuffRules { animation_word: Some("sleep"), ..BuffRules::default().with(Statuses::PAUSED) };
    let ability = every(repeated(INTERVAL, 3)).with_buff(asleep).on_start(doze).on_timer(doze).on_stop(remove_borne);
    Ok(ability.on_incoming_damage(Holder::Bearer, |sim, casting, _| remove_borne(sim, casting)))
}

fn prioritize(row: &mut Loader<'_>) -> Loaded {
    let starts_on = row.flag("DataA")?;
    let stance =
        crate::spells::stance(row.buff_id(0)?, innate([]).pulsing(GLANCE + GLANCE)).on_start(move |sim, casting| {
            if starts_on {
                sim.add_buff(casting.caster, casting.buff(), None);
            }
        });
    Ok(stance.on_buff_pulse(|sim, casting| {
        // A target that it was told to attack stays.
        let Some(unit) = sim.living(casting.caster).filter(|unit| !matches!(unit.task, Task::Attack(_))) else {
            return;
        };
        if unit.opponent().and_then(|id| sim.living(id)).is_some_and(|foe| !allows(sim, casting, foe)) {
            let at = sim.position(unit);
            let mut better = seen(sim, casting, targets_in(sim, casting, at, unit.stats().acquisition_range));
            better.retain(|&id| {
                sim.owner(id).is_some_and(|it| sim.are_enemies(unit.owner(), it))
                    && sim.weapon_against(unit, Victim::Unit(id)).is_some()
            });
            nearest(sim, better, at, 1)
                .into_iter()
                .for_each(|id| sim.interrupt_task(casting.caster, Task::Attack(Victim::Unit(id))));
        }
    }))
}
