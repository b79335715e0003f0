//! Fire and lightning that stay on the ground or on a unit, and hurt whoever is near.

use crate::prelude::*;

pub const ALL: &[Registration] = &[
    Registration::spell("AHfs", "Flame Strike", "flamestrike", flame_strike)
        .does("Sets an area alight, fiercely for `HeroDur` and then less until `Dur`."),
    Registration::passive("Abof", "Burning Oil", burning_oil)
        .does("Its owner's shells leave the ground burning, as Flame Strike does.")
        .ours("Two fires in one place both burn."),
    Registration::spell("AEim", "Immolation", "immolation", immolation)
        .does("Burns the enemies round the caster, for mana, until it is turned off."),
    Registration::passive("ANpi Apig AIcf", "Permanent Immolation", permanent_immolation)
        .does("Burns the enemies round its owner."),
    Registration::spell("Alsh", "Lightning Shield", "lightningshield", lightning_shield)
        .does("Hurts everyone round a unit, but not that unit."),
    Registration::passive("Apxf", "Phoenix Fire", phoenix_fire)
        .does("Now and then sets an enemy near its owner alight."),
];

/// What a fire remembers is how many seconds it has burned.
fn burning_ground(row: &Loader<'_>, ability: Ability) -> Loaded {
    let ([full, half, building_factor, total], periods) =
        (row.data(b"ACEF")?, [row.period("DataB")?, row.period("DataD")?]);
    Ok(ability.on_follow_up(move |sim, casting, fire| {
        let burned = Millis::from_seconds(fire.amount);
        let (damage, period) =
            if burned < casting.numbers.hero_duration { (full, periods[0]) } else { (half, periods[1]) };
        let victims = victims_in(sim, casting, fire.at, area(casting));
        victims.iter().for_each(|&id| label(sim, id, casting.numbers.buff, period));
        hurt_all(sim, casting, &victims, (damage, total), building_factor);
        hurt_scenery(sim, casting, fire.at, area(casting), damage);
        fire.amount += period.seconds();
        (burned + period < casting.numbers.duration).then_some(period)
    }))
}

fn ignite(sim: &mut Sim, casting: &Casting<'_>) {
    if let Some(at) = centre_of(sim, casting) {
        sim.mark_ground(casting, at, casting.numbers.duration);
        sim.show_art_at(casting.row(), ArtField::Special, at);
        sim.schedule(casting.follow_up(at), STEP);
    }
}

fn flame_strike(row: &mut Loader<'_>) -> Loaded {
    burning_ground(
        row,
        at_point().on_effect(|sim, casting| {
            ignite(sim, casting);
            Vec::new()
        }),
    )
}

fn burning_oil(row: &mut Loader<'_>) -> Loaded {
    let oil = passive().on_attack(Holder::Owner, |_, casting, attack| _ = attack.carry_orb(casting));
    burning_ground(row, oil.on_impact(|sim, casting, _| ignite(sim, casting)))
}

fn is_on_map(unit: &Unit) -> bool {
    unit.holder().is_none() && !unit.has(Statuses::HIDDEN)
}

/// One pulse of flames round the caster. False, and no flames, if it has too little mana.
fn flames(row: &Loader<'_>) -> Result<impl Fn(&mut Sim, &Casting<'_>) -> bool + use<>, Problem> {
    let [damage, drain, reserve] = row.data(b"ABC")?;
    let cost = f64::from(drain) * row.numbers.duration.max(STEP).seconds();
    Ok(move |sim: &mut Sim, casting: &Casting<'_>| {
        let can_pay = |unit: &&Unit| is_on_map(unit) && sim.mana(unit) >= cost.max(reserve.into());
        let Some(centre) = sim.living(casting.caster).filter(can_pay).map(|unit| sim.position(unit)) else {
            return false;
        };
        sim.add_mana(casting.caster, -cost);
        hurt_all(sim, casting, &foes_in(sim, casting, centre, area(casting)), (damage, 0.0), 1.0);
        true
    })
}

fn immolation(row: &mut Loader<'_>) -> Loaded {
    let (flames, buff) = (flames(row)?, innate([]).pulsing(row.numbers.duration));
    Ok(super::shields::stance(row.buff_id(0)?, buff).on_buff_pulse(move |sim, casting| {
        if !flames(sim, casting) {
            remove_borne(sim, casting);
        }
    }))
}

fn permanent_immolation(row: &mut Loader<'_>) -> Loaded {
    let flames = flames(row)?;
    Ok(Ability { is_worn: true, ..every(row.numbers.duration) }.on_timer(move |sim, casting| _ = flames(sim, casting)))
}

fn lightning_shield(row: &mut Loader<'_>) -> Loaded {
    let damage = row.amount("DataA")?;
    Ok(at_unit().gives(harmful([]).pulsing(SECOND)).on_buff_pulse(move |sim, casting| {
        let mut near =
            centre_of(sim, casting).map(|at| victims_in(sim, casting, at, area(casting))).unwrap_or_default();
        near.retain(|&id| id != casting.subject());
        hurt_all(sim, casting, &near, (damage, 0.0), 1.0);
    }))
}

fn phoenix_fire(row: &mut Loader<'_>) -> Loaded {
    let [first, burn] = row.data(b"AB")?;
    let fire =
        every(row.numbers.cooldown).with_buff(harmful([])).hurts_each(SECOND, burn).on_timer(move |sim, casting| {
            let Some(owner) = sim.living(casting.caster).filter(|it| is_on_map(it)) else { return };
            let mut foes = seen(sim, casting, foes_in(sim, casting, sim.position(owner), area(casting)));
            foes.retain(|&id| sim.unit(id).is_some_and(|foe| !foe.has_buff(casting.buff_id()) && !foe.is_asleep()));
            if let Some(id) = one_of(sim, &foes) {
                sim.launch(casting, None, Victim::Unit(id), first.into());
            }
        });
    Ok(fire.on_missile(|sim, casting, damage| {
        sim.add_buff(casting.subject(), casting.buff(), Some(sim.duration_on(casting.subject(), casting)));
        hurt(sim, casting, casting.subject(), damage);
    }))
}
