//! Summons that stand in for their caster, or feed it.

use crate::prelude::*;
use gravefire_sim::SummonTerms;
use std::collections::BTreeMap;
use std::f32::consts::TAU;

pub const ALL: &[Registration] = &[
    Registration::spell("AOmi", "Mirror Image", "mirrorimage", mirror_image)
        .does("The caster vanishes for a moment, and returns among illusions of itself."),
    Registration::spell("AIil", "Illusion", ITEM_ORDER, illusion).does("Makes an illusion of a unit."),
    Registration::spell("ANef", "Storm, Earth and Fire", "elementalfury", split)
        .does("The caster becomes several units for a while, and dies if they all do.")
        .ours("It returns where the oldest that is left stands."),
    Registration::spell("AUls", "Locust Swarm", "locustswarm", locusts)
        .does("A swarm bites the enemies round the caster, and brings it a share of the damage as life."),
];

/// Off the map, and out of harm's way.
const AWAY: Statuses = Statuses::HIDDEN.union(Statuses::INVULNERABLE).union(Statuses::PAUSED);

/// The hooks of an illusion's buff, which is part 0.
fn as_illusion(ability: Ability, [dealt, taken]: [f32; 2]) -> Ability {
    let ability = ability.on_attack(Holder::Bearer, move |_, _, attack| attack.damage.amount *= f64::from(dealt));
    ability.on_incoming_damage(Holder::Bearer, move |_, _, damage| damage.amount *= f64::from(taken))
}

fn mirror_image(row: &mut Loader<'_>) -> Loaded {
    let (count, delay) = (row.batch("DataA")?, row.time("DataD")?);
    let spell =
        untargeted().and_buff(BuffRules::default().with(AWAY)).on_effect(on_subject(move |sim, casting, id| {
            sim.enforce_caster_limit(id, casting.row(), 0);
            sim.remove_buffs(id, is_magic);
            sim.add_buff(id, casting.buff_part(casting.row(), 1), Some(delay));
        }));
    Ok(as_illusion(spell, row.data(b"BC")?).on_buff_end(move |sim, casting| {
        let Some(centre) = place_of(sim, casting.caster).filter(|_| casting.part() == 1) else { return };
        let real = sim.random().below(count + 1);
        let spot =
            |place: u32| centre + Vec2::from_angle(TAU * place as f32 / (count + 1) as f32) * casting.numbers.range;
        sim.place_unit(casting.caster, spot(real));
        (0..=count)
            .filter(|&place| place != real)
            .for_each(|place| _ = sim.create_illusion(casting, casting.caster, spot(place)));
    }))
}

fn illusion(row: &mut Loader<'_>) -> Loaded {
    let spell = at_unit().on_effect(|sim, casting| {
        Vec::from_iter(centre_of(sim, casting).and_then(|at| sim.create_illusion(casting, casting.subject(), at)))
    });
    Ok(as_illusion(spell, row.data(b"AB")?))
}

fn split(row: &mut Loader<'_>) -> Loaded {
    let kinds = row.listed(ObjectKind::Unit, "DataA")?;
    let spell =
        untargeted().with_buff(BuffRules::default().with(AWAY).pulsing(GLANCE)).on_effect(move |sim, casting| {
            let Some(caster) = sim.living(casting.caster) else { return Vec::new() };
            let terms = SummonTerms { dies_with_caster: true, ..SummonTerms::default() };
            let parts = sim.summon(casting, (sim.position(caster), caster.facing), kinds.iter().copied(), terms);
            if !parts.is_empty() {
                sim.remove_buffs(casting.caster, is_magic);
                give_buff(sim, casting, casting.caster);
            }
            parts
        });
    let spell =
        spell.on_buff_pulse(|sim, casting| match minions(sim, casting).first().and_then(|&id| place_of(sim, id)) {
            Some(at) => sim.set_position(casting.caster, at),
            None => remove_borne(sim, casting),
        });
    Ok(spell.on_buff_end(|sim, casting| {
        let parts = minions(sim, casting);
        match parts.first().and_then(|&id| place_of(sim, id)) {
            Some(at) => {
                parts.into_iter().for_each(|id| vanish(sim, id));
                sim.place_unit(casting.caster, at);
            }
            None => sim.kill(casting.caster, DeathCause::NoLife),
        }
    }))
}

/// What a locust's buff remembers is the life that it carries.
fn locusts(row: &mut Loader<'_>) -> Loaded {
    /// How near its caster a locust must come to give up its load.
    const HOME: f32 = 350.0;
    let (brood, period) = (Brood::read(row, Some("DataA"), "UnitID")?, row.period("DataB")?);
    let (crowd, [share, full]) = (limit(row.count("DataC")?), row.data(b"DE")?.map(f64::from));
    let swarm = untargeted().with_buff(BuffRules::default().pulsing(GLANCE + GLANCE)).on_effect(on_subject(
        |sim, casting, _| {
            sim.schedule(casting.follow_up(Vec2::ZERO), STEP);
        },
    ));
    let swarm = swarm.on_follow_up(move |sim, casting, release| {
        let (kind, caster) = (brood.kinds().nth(release.step as usize)?, sim.living(casting.caster)?);
        let lifetime = Some(unless_endless(casting.numbers.duration - repeated(period, release.step))?);
        let terms = SummonTerms { lifetime, dies_with_caster: true, ..SummonTerms::default() };
        for id in sim.summon(casting, (sim.position(caster), caster.facing), [kind], terms) {
            sim.add_buff(id, casting.buff(), None);
        }
        Some(period)
    });
    let swarm =
        swarm.on_attack(Holder::Bearer, |_, casting, attack| attack.carry(casting)).on_hit(move |sim, casting, hit| {
            sim.edit_buff(hit.damage.source, casting.buff_id(), |buff| buff.amount += hit.dealt * share);
        });
    Ok(swarm.on_buff_pulse(move |sim, casting| {
        let (id, load) = (casting.subject(), borne(sim, casting).map_or(0.0, |buff| buff.amount));
        let Some((home, locust)) = place_of(sim, casting.caster).zip(sim.living(id)) else { return };
        let (gap, prey) = (gap_to(sim, id, home), locust.opponent());
        if load > 0.0 && load >= full && gap <= HOME {
            sim.heal(casting.caster, load);
            edit_borne(sim, casting, |buff| buff.amount = 0.0);
        } else if (load > 0.0 && load >= full) || gap > area(casting) {
            sim.give_task(id, Task::Move { point: home, crowd_radius: 0.0 }, false);
        } else if prey.is_none() {
            let mut biting = BTreeMap::<UnitId, usize>::new();
            for bitten in minions(sim, casting).into_iter().filter_map(|other| sim.unit(other)?.opponent()) {
                *biting.entry(bitten).or_default() += 1;
            }
            let mut foes = seen(sim, casting, foes_in(sim, casting, home, area(casting)));
            foes.retain(|foe| biting.get(foe).is_none_or(|&count| count < crowd));
            let task = one_of(sim, &foes).map_or(Task::Follow(casting.caster), |foe| Task::Attack(Victim::Unit(foe)));
            sim.give_task(id, task, false);
        }
    }))
}
