//! Spells that keep harm off a unit.

use crate::prelude::*;

pub const ALL: &[Registration] = &[
    Registration::spell("AHds", "Divine Shield", "divineshield", divine_shield)
        .does("The caster cannot be harmed for a while."),
    Registration::spell("AIvu", "Invulnerability", "divineshield", |row| {
        let immunity = if row.flag("DataA")? { Statuses::MAGIC_IMMUNE } else { Statuses::empty() };
        Ok(instant().gives(innate([]).with(Statuses::INVULNERABLE | immunity)))
    })
    .does("The user cannot be harmed for a while."),
    Registration::spell("AOvd", "Big Bad Voodoo", "voodoo", voodoo)
        .does("The friends round the caster cannot be harmed while it channels. The caster can."),
    Registration::spell("Apsh", "Phase Shift", "phaseshift", phase_shift)
        .with_autocast()
        .does("The caster leaves the fight for a moment. Its autocast does so when it has taken damage."),
    Registration::spell("Aams", "Anti-magic Shell", "antimagicshell", |row| shell(row, at_unit()))
        .does("Makes a unit immune to magic, or with `DataC` absorbs that much magic damage.")
        .ours("`DataB` is the percentage of what it absorbs that the shell does not pay for."),
    Registration::spell("Aami", "Anti-magic Shell (item)", "antimagicshell", |row| shell(row, instant()))
        .does("Makes the user immune to magic."),
    Registration::spell("ANms", "Mana Shield", "manashieldon", mana_shield)
        .does("Damage takes the caster's mana in place of its life, until it is turned off.")
        .turned_off_by("manashieldoff")
        .ours("`DataA` is the damage that one mana absorbs."),
    Registration::spell("Aspl", "Spirit Link", "spiritlink", spirit_link)
        .does("A few units share the damage that each takes.")
        .ours("A unit shares with those of the same caster within 2,000."),
    Registration::passive("ANss", "Spell Shield", spell_shield)
        .does("Stops an enemy's spell that is aimed at its owner, and then needs `Cool` to recover."),
    Registration::spell("ANse", "Spell Shield (area)", "spellshieldaoe", area_shield)
        .does("Each friend near the caster is shielded from one spell.")
        .ours("With `DataA` the shield returns after that long, for as long as the buff lasts."),
];

/// An ability that is switched on and off, and that is on while its owner has its buff.
pub(crate) fn stance(id: ObjectId, buff: BuffRules) -> Ability {
    let stance = instant().with_buff(buff).toggles(move |unit| unit.has_buff(id));
    let stance = stance.on_turn_off(move |sim, casting| sim.remove_buff(casting.caster, id));
    stance.on_stop(move |sim, casting| sim.remove_buff(casting.caster, id)).on_effect(move |sim, casting| {
        sim.add_buff(casting.caster, casting.buff_named(id), None);
        Vec::new()
    })
}

/// Lets a spell that gives its caster a buff be ended early, if the data allows.
pub(super) fn with_off_switch(row: &Loader<'_>, spell: Ability, is_allowed: bool) -> Loaded {
    let id = row.buff_id(0)?;
    Ok(match is_allowed {
        true => spell.toggles(move |unit| unit.has_buff(id)).on_turn_off(move |sim, it| sim.remove_buff(it.caster, id)),
        false => spell,
    })
}

fn divine_shield(row: &mut Loader<'_>) -> Loaded {
    let is_allowed = row.flag("DataA")? || row.constant("CanDeactivateDivineShield")? != 0.0;
    with_off_switch(row, instant().gives(innate([]).with(Statuses::INVULNERABLE)), is_allowed)
}

fn voodoo(row: &mut Loader<'_>) -> Loaded {
    let spell = untargeted().with_buff(BuffRules { tags: BuffTags::AURA, ..innate([]).with(Statuses::INVULNERABLE) });
    Ok(channelled(spell, (GLANCE, row.numbers.duration), |sim, casting, centre| {
        for id in friends_in(sim, casting, centre, area(casting)) {
            // Two casters must not shield each other.
            if sim.unit(id).is_some_and(|unit| unit.channelling() != Some(casting.row())) {
                sim.add_buff(id, casting.buff(), Some(GLANCE + GLANCE));
            }
        }
    }))
}

fn phase_shift(row: &mut Loader<'_>) -> Loaded {
    let [speed, attack_speed] = row.data(b"AB")?;
    let gone = Statuses::INVULNERABLE | Statuses::UNTARGETABLE | Statuses::DISARMED | Statuses::INVISIBLE;
    let shift = instant().gives(innate(slowing(speed, attack_speed)).with(gone)).on_autocast(|_, _| false);
    let is_due = |sim: &Sim, casting: &Casting<'_>| {
        let row = casting.row();
        sim.living(casting.caster).is_some_and(|unit| unit.autocast == Some(row) && sim.is_ready(unit, row))
    };
    let shift = shift.on_incoming_damage(Holder::Owner, move |sim, casting, _| {
        if is_due(sim, casting) {
            sim.schedule(casting.follow_up(Vec2::ZERO), STEP);
        }
    });
    Ok(shift.on_follow_up(move |sim, casting, _| {
        if is_due(sim, casting) {
            cast_now(sim, casting.caster, casting.row(), None);
        }
        None
    }))
}

fn shell(row: &mut Loader<'_>, ability: Ability) -> Loaded {
    let ([to_summons, free, strength, mana_loss], ids) = (row.data(b"ABCD")?, [row.buff_id(0)?, row.buff_id(1)?]);
    let is_shield = strength > 0.0;
    let buff = innate([]).with(if is_shield { Statuses::empty() } else { Statuses::MAGIC_IMMUNE });
    let shell = ability.with_buff(buff).on_effect(on_subject(move |sim, casting, id| {
        sim.remove_buffs(id, |buff| !is_shield && is_curse(buff));
        give(sim, casting, id, casting.buff_named(ids[usize::from(is_shield)]).holding(strength.into()));
        take_mana(sim, id, mana_loss);
        hurt_if_summoned(sim, casting, id, to_summons);
    }));
    Ok(shell.on_incoming_damage(Holder::Bearer, move |sim, casting, damage| {
        let is_spell = damage.damage_type == DamageType::Magic;
        let Some(left) = borne(sim, casting).filter(|_| is_shield && is_spell).map(|buff| buff.amount) else { return };
        let cost = damage.amount.max(0.0) * f64::from(1.0 - free.clamp(0.0, 100.0) / 100.0);
        if cost < left {
            add_to_borne(sim, casting, -cost);
            damage.amount = 0.0;
        } else {
            remove_borne(sim, casting);
            damage.amount = cost - left;
        }
    }))
}

fn mana_shield(row: &mut Loader<'_>) -> Loaded {
    let [per_mana, share] = row.data(b"AB")?.map(f64::from);
    Ok(stance(row.buff_id(0)?, innate([])).on_incoming_damage(Holder::Bearer, move |sim, casting, damage| {
        if per_mana > 0.0 {
            damage.amount -= take_mana(sim, casting.subject(), damage.amount * share.min(1.0) / per_mana) * per_mana;
        }
        if sim.living(casting.subject()).is_some_and(|unit| sim.mana(unit) <= 0.0) {
            remove_borne(sim, casting);
        }
    }))
}

fn spirit_link(row: &mut Loader<'_>) -> Loaded {
    const REACH: f32 = 2000.0;
    let (share, most) = (f64::from(row.amount("DataA")?.clamp(0.0, 1.0)), row.count("DataB")? as usize);
    let link = at_unit().with_buff(helpful([])).on_effect(move |sim, casting| {
        let Some(centre) = centre_of(sim, casting) else { return Vec::new() };
        let mut others = nearest(sim, friends_in(sim, casting, centre, area(casting)), centre, usize::MAX);
        others.retain(|&id| id != casting.subject());
        others.sort_by_key(|&id| sim.unit(id).is_some_and(|unit| unit.has_buff(casting.buff_id())));
        let linked: Vec<UnitId> = [casting.subject()].into_iter().chain(others).take(most.max(1)).collect();
        linked.iter().for_each(|&id| give_buff(sim, casting, id));
        linked.windows(2).for_each(|pair| sim.show_lightning(casting.row(), 0, [pair[0], pair[1]], SECOND));
        linked
    });
    Ok(link.on_incoming_damage(Holder::Bearer, move |sim, casting, damage| {
        let Some(centre) = centre_of(sim, casting).filter(|_| !damage.flags.contains(DamageFlags::REFLECTED)) else {
            return;
        };
        let is_linked = |unit: &&Unit| {
            unit.id != casting.subject()
                && unit.buff(casting.buff_id()).is_some_and(|it| it.caster == Some(casting.caster))
        };
        let others: Vec<UnitId> =
            sim.living_within(centre, REACH).into_iter().filter(is_linked).map(|it| it.id).collect();
        let each = damage.amount * share / (others.len() + 1) as f64;
        damage.amount -= each * others.len() as f64;
        let passed = Damage { amount: each, flags: DamageFlags::REFLECTED, ..*damage };
        others.into_iter().for_each(|id| sim.deal_damage(id, passed));
    }))
}

fn spell_shield(_: &mut Loader<'_>) -> Loaded {
    Ok(passive().on_targeted(Holder::Owner, |sim, casting, is_blocked| {
        if sim
            .living(casting.caster)
            .and_then(|unit| unit.ability(casting.row()))
            .is_some_and(|it| it.ready_at <= sim.time())
        {
            sim.pay_for(casting);
            sim.show_art(casting.row(), ArtField::Caster, casting.caster);
            *is_blocked = true;
        }
    }))
}

/// What the buff remembers is when it can next stop a spell, in seconds.
fn area_shield(row: &mut Loader<'_>) -> Loaded {
    let recovery = unless_endless(row.time("DataA")?);
    let spell = untargeted().with_buff(innate([])).on_effect(on_each(friends_in, give_buff));
    Ok(spell.on_targeted(Holder::Bearer, move |sim, casting, is_blocked| {
        let now = sim.time();
        *is_blocked = borne(sim, casting).is_some_and(|buff| buff.amount <= now.seconds());
        match recovery {
            _ if !*is_blocked => {}
            Some(recovery) => edit_borne(sim, casting, |buff| buff.amount = (now + recovery).seconds()),
            None => remove_borne(sim, casting),
        }
    }))
}
