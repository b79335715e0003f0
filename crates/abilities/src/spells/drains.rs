//! Spells that take life or mana, or that punish its use.

use crate::prelude::*;

pub const ALL: &[Registration] = &[
    Registration::spell("AHdr", "Drain", "drain", drain).does("Takes an enemy's life or mana, or gives the caster's to a friend, while the caster channels and is within `Area`.").ours("What the caster has no room for raises its greatest life or mana by up to `DataF` or `DataH` times its own, and wears off by `DataG` or `DataI` a second."),
    Registration::spell("Aabs", "Absorb Mana", "absorb", absorb).does("Takes mana from one of the caster's own units."),
    Registration::spell("Amfl", "Mana Flare", "manaflareon", mana_flare).turned_off_by("manaflareoff").does("While the caster channels, an enemy near it that casts is hurt by the mana that it spends, as are those beside it.").ours("`DataE` is armour for the caster, and `Cast` the least time between two flares."),
];

/// Life and mana, in the order in which a drain's columns give them.
const POOLS: [Stat; 2] = [Stat::Life, Stat::Mana];

/// How much of life or mana a unit has, and the most that it can.
fn pool(store: &Store, id: UnitId, which: usize) -> (f64, f64) {
    let read = |unit: &Unit| [(unit.life(), unit.stats().max_life), (store.mana(unit), unit.stats().max_mana)][which];
    store.living(id).map(read).map_or((0.0, 0.0), |(has, most)| (has, most.into()))
}

fn set_pool(sim: &mut Sim, id: UnitId, which: usize, amount: f64) {
    if which == 0 { sim.set_life(id, amount.max(1.0)) } else { sim.set_mana(id, amount) }
}

/// The buff adds one to the pool, and is scaled up to the bonus. The unit keeps what it has, and not its share.
fn set_bonus(sim: &mut Sim, casting: &Casting<'_>, id: UnitId, (which, buff): (usize, ObjectId), bonus: f64) {
    let (has, _) = pool(sim, id, which);
    let mut scaled = casting.buff_part(buff, which as u8).holding(bonus);
    scaled.faded = 1.0 - bonus.min(f32::MAX.into()) as f32;
    if bonus > 0.0 {
        sim.add_buff(id, scaled, None)
    } else {
        sim.remove_buff(id, buff)
    }
    set_pool(sim, id, which, has);
}

fn drain(row: &mut Loader<'_>) -> Loaded {
    let period = row.period("DataC")?;
    let [taken, given, room, decay] =
        [row.data(b"AB")?, row.data(b"DE")?, row.data(b"FH")?, row.data(b"GI")?].map(|it| it.map(f64::from));
    // The list has three buffs each for the caster, the target and the bonus: of both, of life and of mana.
    let bonus_ids = [row.buff_id(7)?, row.buff_id(8)?];
    let gain = move |sim: &mut Sim, casting: &Casting<'_>, id: UnitId, which: usize, amount: f64| {
        let (has, most) = pool(sim, id, which);
        let bonus = sim.unit(id).and_then(|unit| unit.buff(bonus_ids[which])).map_or(0.0, |buff| buff.amount);
        if has + amount > most && room[which] > 0.0 {
            set_bonus(
                sim,
                casting,
                id,
                (which, bonus_ids[which]),
                (bonus + has + amount - most).min((most - bonus) * room[which]),
            );
        }
        set_pool(sim, id, which, has + amount);
    };
    let pulse = move |sim: &mut Sim, casting: &Casting<'_>, which: usize| {
        let (caster, target) = (casting.caster, casting.subject());
        let is_gift = sim.owner(target).is_some_and(|owner| sim.are_allies(casting.player(), owner));
        let (from, to, wanted) =
            if is_gift { (caster, target, given[which] * period.seconds()) } else { (target, caster, taken[which]) };
        let (has, _) = pool(sim, from, which);
        if wanted > 0.0 {
            if which == 0 && !is_gift {
                hurt(sim, casting, from, wanted)
            } else {
                set_pool(sim, from, which, has - wanted)
            }
            let moved = has - pool(sim, from, which).0;
            gain(sim, casting, to, which, moved.max(0.0));
        }
    };
    let lightning = u8::from(taken[0] <= 0.0) + u8::from(taken[0] <= 0.0 || taken[1] <= 0.0);
    let labels = [row.buff_id(lightning.into())?, row.buff_id(usize::from(lightning) + 3)?];
    let [on_caster, on_target] = labels.map(|id| Some(id).filter(|id| !bonus_ids.contains(id)));
    let [life, mana] = POOLS.map(|stat| innate([(stat, 1.0)]).pulsing(SECOND));
    let drain = Ability { channel: channel(row.numbers.duration.max(row.numbers.hero_duration)), ..at_unit() };
    let drain = drain.with_buff(life).and_buff(mana).check_target(move |store, caster, target| {
        let [life, mana] = if store.is_friend(caster, target) { given } else { taken };
        require(life > 0.0 || (mana > 0.0 && target.stats().max_mana > 0.0), Refusal::BadTarget)
    });
    let drain = drain.on_buff_pulse(move |sim, casting| {
        let which = usize::from(casting.part().min(1));
        let left = borne(sim, casting).map_or(0.0, |buff| buff.amount - decay[which]);
        set_bonus(sim, casting, casting.subject(), (which, casting.buff_id()), left);
    });
    Ok(drain.on_channel(move |sim, casting, tick| {
        if gap_to(sim, casting.subject(), place_of(sim, casting.caster)?) > area(casting).max(casting.numbers.range) {
            return Some(EndReason::TargetLost);
        } else if tick.from == Millis::ZERO || tick.periods(GLANCE) > 0 {
            sim.show_lightning(casting.row(), lightning, [casting.caster, casting.subject()], GLANCE + STEP);
            label(sim, casting.caster, on_caster, GLANCE);
            label(sim, casting.subject(), on_target, GLANCE);
        }
        (0..tick.periods(period)).for_each(|_| (0..POOLS.len()).for_each(|which| pulse(sim, casting, which)));
        (tick.to >= sim.duration_on(casting.subject(), casting)).then_some(EndReason::TimeUp)
    }))
}

fn absorb(row: &mut Loader<'_>) -> Loaded {
    let most = row.data(b"AB")?.map(f64::from);
    let spell = at_unit().check_target(move |store, caster, target| {
        require(target.id != caster.id && (most[0] > 0.0 || store.mana(target) > 0.0), Refusal::BadTarget)
    });
    Ok(spell.on_effect(on_subject(move |sim, casting, id| {
        for (which, most) in most.into_iter().enumerate() {
            let ((has, room), (theirs, _)) = (pool(sim, casting.caster, which), pool(sim, id, which));
            let wanted = most.min(room - has).max(0.0);
            set_pool(sim, id, which, theirs - wanted);
            set_pool(sim, casting.caster, which, has + theirs - pool(sim, id, which).0);
        }
    })))
}

fn mana_flare(row: &mut Loader<'_>) -> Loaded {
    /// The slot of its state that holds when it can next flare, in seconds.
    const READY: usize = 0;
    let ([per_mana, hero_per_mana, most, hero_most, armor], casters_only) = (row.data(b"ABCDE")?, row.flag("DataF")?);
    let (recovery, splash) = (std::mem::take(&mut row.numbers.casting_time), row.numbers.range);
    let (own, watched) =
        (row.buff_id(0)?, Some(row.buff_id(1)?).filter(|&id| Some(id) != row.numbers.buff).unwrap_or(row.row));
    let id = row.row;
    let flare = untargeted()
        .with_buff(innate([(Stat::Armor, armor)]))
        .and_buff(BuffRules { tags: BuffTags::AURA, ..innate([]) });
    let flare = channelled(flare, (GLANCE, row.numbers.duration), move |sim, casting, centre| {
        sim.add_buff(casting.caster, casting.buff_named(own), Some(GLANCE + GLANCE));
        for id in foes_in(sim, casting, centre, area(casting)) {
            sim.add_buff(id, casting.buff_part(watched, 1), Some(GLANCE + GLANCE));
        }
    });
    let flare = flare.toggles(move |unit| unit.channelling() == Some(id));
    let flare = flare.on_turn_off(|sim, casting| interrupt(sim, casting.caster));
    Ok(flare.on_cast(Holder::Bearer, move |sim, casting, mana| {
        let is_due = casting.part() == 1
            && mana > 0.0
            && sim.ability_state(casting.caster, casting.row(), READY) <= sim.time().seconds();
        let Some(centre) = centre_of(sim, casting).filter(|_| is_due) else { return };
        sim.set_ability_state(casting.caster, casting.row(), READY, (sim.time() + recovery).seconds());
        sim.show_lightning(casting.row(), 0, [casting.caster, casting.subject()], GLANCE);
        for id in foes_in(sim, casting, centre, splash) {
            if !casters_only || id == casting.subject() || pool(sim, id, 1).1 > 0.0 {
                let is_hero = sim.hero_level(id).is_some();
                hurt(
                    sim,
                    casting,
                    id,
                    if is_hero { (mana * hero_per_mana).min(hero_most) } else { (mana * per_mana).min(most) },
                );
            }
        }
    }))
}
