//! Spells that lift magic, and hurt summons.

use crate::prelude::*;

pub const ALL: &[Registration] = &[
    Registration::spell("Adis AIdi", "Dispel Magic", "dispel", area_dispel)
        .does("Lifts the magic buffs of everyone in an area, and hurts the summons there.")
        .ours("The summons of the caster's side are not hurt."),
    Registration::spell("Adch", "Disenchant", "disenchant", area_dispel)
        .does("Lifts the magic buffs of the enemies in an area, and hurts their summons."),
    Registration::spell("Aadm", "Abolish Magic", "autodispel", abolish)
        .with_autocast()
        .does("Lifts a friend's curses or an enemy's blessings, and hurts an enemy's summon.")
        .ours("Its autocast serves friends only."),
    Registration::spell("AIdc", "Chain Dispel", ITEM_ORDER, chain_dispel)
        .does("Lifts friends' curses and enemies' blessings from the units nearest to one."),
    Registration::spell("Aprg", "Purge", "purge", |row| Ok(purge(row, at_unit())?.0))
        .does("Lifts a unit's magic buffs. An enemy is slowed, less and less, and a summon is hurt.")
        .ours(
            "With `DataA` of 5 its speed returns in fifths. `DataB` does the same for its attacks, in the same steps.",
        ),
    Registration::spell("Advm", "Devour Magic", "devourmagic", devour_magic)
        .does("Lifts the magic buffs in an area, and the caster gains life and mana for them."),
    Registration::spell("Asps", "Spell Steal", "spellsteal", spell_steal)
        .with_autocast()
        .does("Moves a blessing from an enemy to a friend, or a curse from a friend to an enemy.")
        .ours("The nearest unit to the caster that lacks the buff gets it. Its autocast takes from enemies only."),
];

/// Reads the mana that a unit loses from `DataA`, and the damage to a summon from `DataB`.
#[expect(clippy::type_complexity, reason = "an `impl Fn` cannot have an alias")]
fn lifting(
    row: &Loader<'_>,
) -> Result<impl Fn(&mut Sim, &Casting<'_>, UnitId, fn(&Buff) -> bool) + Copy + use<>, Problem> {
    let [mana_loss, to_summons] = row.data(b"AB")?;
    Ok(move |sim: &mut Sim, casting: &Casting<'_>, id, is_lifted: fn(&Buff) -> bool| {
        sim.show_art(casting.row(), ArtField::Target, id);
        sim.remove_buffs(id, is_lifted);
        sim.add_mana(id, (-mana_loss).into());
        if !is_ally(sim, casting, id) {
            hurt_if_summoned(sim, casting, id, to_summons);
        }
    })
}

fn area_dispel(row: &mut Loader<'_>) -> Loaded {
    let lift = lifting(row)?;
    Ok(at_point().on_effect(move |sim, casting| {
        let Some(centre) = centre_of(sim, casting) else { return Vec::new() };
        sim.show_art_at(casting.row(), ArtField::Special, centre);
        targets_in(sim, casting, centre, area(casting)).into_iter().for_each(|id| lift(sim, casting, id, is_magic));
        Vec::new()
    }))
}

fn is_ally(store: &Store, casting: &Casting<'_>, id: UnitId) -> bool {
    store.owner(id).is_some_and(|owner| store.are_allies(casting.player(), owner))
}

/// Does only what the caster would want of it.
fn abolishing(row: &Loader<'_>) -> Result<impl Fn(&mut Sim, &Casting<'_>, UnitId) + use<>, Problem> {
    let lift = lifting(row)?;
    Ok(
        move |sim: &mut Sim, casting: &Casting<'_>, id| {
            if is_ally(sim, casting, id) {
                _ = sim.remove_buffs(id, is_curse)
            } else {
                lift(sim, casting, id, is_blessing)
            }
        },
    )
}

fn abolish(row: &mut Loader<'_>) -> Loaded {
    let spell = at_unit()
        .urgency(|store, caster, target| target.buffs.iter().any(is_curse).then(|| store.gap(caster, target).into()));
    Ok(spell.on_effect(on_subject(abolishing(row)?)))
}

fn chain_dispel(row: &mut Loader<'_>) -> Loaded {
    let (abolish, most) = (abolishing(row)?, row.count("DataC")?.max(1) as usize);
    Ok(at_unit().on_effect(move |sim, casting| {
        let near =
            centre_of(sim, casting).map(|at| nearest(sim, targets_in(sim, casting, at, area(casting)), at, most));
        near.iter().flatten().for_each(|&id| abolish(sim, casting, id));
        near.unwrap_or_default()
    }))
}

/// Gives the ability, and its effect on one unit.
#[expect(clippy::type_complexity, reason = "an `impl Fn` cannot have an alias")]
pub(crate) fn purge(
    row: &Loader<'_>,
    ability: Ability,
) -> Result<(Ability, impl Fn(&mut Sim, &Casting<'_>, UnitId) + use<>), Problem> {
    let ([steps, attack_steps, to_summons, mana_loss], pauses) =
        (row.data(b"ABCF")?, [row.time("DataD")?, row.time("DataE")?]);
    let [speed, attack_speed] = [steps, attack_steps].map(|steps| 1.0 - 1.0 / steps.max(1.0));
    let steps = if steps > 1.0 { steps } else { attack_steps }.max(2.0);
    let purge = move |sim: &mut Sim, casting: &Casting<'_>, id: UnitId| {
        sim.remove_buffs(id, is_magic);
        if !is_ally(sim, casting, id) {
            give_buff(sim, casting, id);
            let pause = pauses[usize::from(sim.hero_level(id).is_some())];
            if pause > Millis::ZERO {
                sim.add_buff(
                    id,
                    Buff::new(casting.row()).with(Statuses::ROOTED).tagged(BuffTags::MAGIC | BuffTags::NEGATIVE),
                    Some(pause),
                );
            }
            take_mana(sim, id, mana_loss);
            hurt_if_summoned(sim, casting, id, to_summons);
        }
    };
    let ability =
        ability.with_buff(harmful(slowing(speed, attack_speed)).pulsing(GLANCE)).on_buff_pulse(move |sim, casting| {
            if let Some(passed) = share_passed(sim, casting) {
                edit_borne(sim, casting, |buff| buff.faded = ((passed * steps).floor() / (steps - 1.0)).min(1.0));
            }
        });
    Ok((ability.on_effect(on_subject(purge)), purge))
}

fn devour_magic(row: &mut Loader<'_>) -> Loaded {
    let ([life, mana, life_each, mana_each, to_summons], spares_friends) = (row.data(b"ABCDE")?, row.flag("DataF")?);
    Ok(at_point().on_effect(on_each(targets_in, move |sim, casting, id| {
        let is_friend = is_ally(sim, casting, id);
        let count = sim.remove_buffs(id, if is_friend && spares_friends { is_curse } else { is_magic }) as f32;
        if count > 0.0 {
            sim.heal(casting.caster, (life + life_each * count).max(0.0).into());
            sim.add_mana(casting.caster, (mana + mana_each * count).into());
        }
        hurt_if_summoned(sim, casting, id, if is_friend { 0.0 } else { to_summons });
    })))
}

fn spell_steal(_: &mut Loader<'_>) -> Loaded {
    let loot = |target: &Unit, is_friend: bool| {
        target.buffs.iter().find(|buff| if is_friend { is_curse(buff) } else { is_blessing(buff) }).cloned()
    };
    let spell = Ability { autocasts_on_enemies: true, ..at_unit() }
        .urgency(|store, caster, target| Some(store.gap(caster, target).into()))
        .check_target(move |store, caster, target| {
            require(loot(target, store.is_friend(caster, target)).is_some(), Refusal::BadTarget)
        });
    Ok(spell.on_effect(move |sim, casting| {
        let (from, is_friend) = (casting.subject(), is_ally(sim, casting, casting.subject()));
        let Some((buff, centre)) =
            sim.living(from).and_then(|it| loot(it, is_friend)).zip(place_of(sim, casting.caster))
        else {
            return Vec::new();
        };
        let mut takers = seen(sim, casting, targets_in(sim, casting, centre, area(casting)));
        takers.retain(|&id| {
            let can_take = |it: &Unit| !it.has_buff(buff.id) && (!is_friend || can_harm(sim, casting, it));
            is_ally(sim, casting, id) != is_friend && sim.unit(id).is_some_and(can_take)
        });
        let taker = nearest(sim, takers, centre, 1);
        sim.remove_buff(from, buff.id);
        taker.iter().for_each(|&id| sim.add_buff(id, buff.clone(), buff.remaining(sim.time())));
        [vec![from], taker].concat()
    }))
}
