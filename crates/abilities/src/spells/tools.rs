//! Abilities that are about other abilities, or that are there for a script to give meaning to.

use crate::prelude::*;

pub const ALL: &[Registration] = &[
    Registration::spell("ANcl", "Channel", "channel", blank_spell)
        .does("Does nothing but be cast, under any order string and with any kind of target.")
        .ours("Of a group only one unit casts at a target, as with every spell, whatever the option for that says."),
    Registration::passive("Aspb", "Spell Book", spell_book)
        .does("Gives its owner some or all of a list of abilities, on a page of their own.")
        .ours("Books with the same `DataE` share a page. One that its player may not use only loses its button."),
    Registration::passive("ANeg", "Engineering Upgrade", engineering)
        .does("Adds to its owner's speed and damage, and swaps its skills for better ones."),
];

fn blank_spell(row: &mut Loader<'_>) -> Loaded {
    // The bits of `DataC`.
    const VISIBLE: u32 = 1;
    const SHOWS_AREA: u32 = 1 << 1;
    const PHYSICAL: u32 = 1 << 2;
    const UNIVERSAL: u32 = 1 << 3;
    let (options, art_time) = (row.count("DataC")?, row.time("DataD")?);
    let aims = [Aim::Nothing, Aim::Object, Aim::Point, Aim::UnitOrPoint];
    let Some(&aim) = aims.get(row.count("DataB")? as usize) else {
        return Err(row.fields.record.problem(&row.fields.column("DataB"), "a target type is from 0 to 3"));
    };
    row.order = row.name("DataF").map(str::to_lowercase);
    row.numbers.area = row.numbers.area.filter(|_| options & SHOWS_AREA != 0);
    row.is_ultimate |= options & UNIVERSAL != 0;
    let spell = Ability {
        aim,
        channel: unless_endless(row.time("DataA")?).map(|length| Channel {
            length,
            holds_target: true,
            ..Channel::default()
        }),
        is_uninterruptible: row.flag("DataE")?,
        is_physical: options & PHYSICAL != 0,
        hides_button: options & VISIBLE == 0,
        missile: MissileUse::Own,
        ..untargeted()
    };
    Ok(spell.on_effect(move |sim, casting| {
        if let Some(at) = centre_of(sim, casting) {
            sim.mark_ground(casting, at, art_time);
            sim.show_art_at(casting.row(), ArtField::Effect, at);
        }
        if let Some(Target::Unit(id)) = casting.target {
            sim.show_art(casting.row(), ArtField::Target, id);
        }
        Vec::new()
    }))
}

/// Its state has a slot for each row of the list, which says whether the book has given it.
fn spell_book(row: &mut Loader<'_>) -> Loaded {
    let (contents, shares_cooldown) = (row.listed(ObjectKind::Ability, "DataA")?, row.flag("DataB")?);
    let (least, most) = (row.batch("DataC")?, row.batch("DataD")?);
    let [given, taken, cooled] = [(); 3].map(|()| contents.clone());
    let page = Some(row.name("DataE").unwrap_or("spellbook").to_lowercase());
    let book = Ability { contents, page, ..passive() }.on_start(move |sim, casting| {
        let count = (least + sim.random().below(most.saturating_sub(least) + 1)) as usize;
        let mut places: Vec<usize> = (0..given.len()).collect();
        while places.len() > limit(count as u32) {
            places.remove(sim.random().below(places.len() as u32) as usize);
        }
        for place in places {
            if sim.add_ability(casting.caster, given[place]) {
                sim.set_ability_state(casting.caster, casting.row(), place, 1.0);
            }
        }
    });
    let book = book.on_stop(move |sim, casting| {
        // A book that is removed has no state left to ask, so it takes all that its type and items do not give.
        let is_there = sim.unit(casting.caster).is_some_and(|unit| unit.ability(casting.row()).is_some());
        for (place, &row) in taken.iter().enumerate() {
            let is_own = sim.unit(casting.caster).is_some_and(|unit| unit.unit_type().abilities.contains(&row));
            if if is_there { sim.ability_state(casting.caster, casting.row(), place) > 0.0 } else { !is_own } {
                sim.set_ability_state(casting.caster, casting.row(), place, 0.0);
                sim.remove_ability(casting.caster, row);
            }
        }
    });
    Ok(book.on_cast(Holder::Owner, move |sim, casting, _| {
        let Some(unit) = sim.living(casting.caster).filter(|_| shares_cooldown) else { return };
        let spells: Vec<ObjectId> = cooled.iter().copied().filter(|&row| sim.cast_order(unit, row).is_some()).collect();
        let longest = spells.iter().filter_map(|&row| unit.ability(row)).map(|it| it.ready_at - sim.time()).max();
        spells.iter().for_each(|&row| sim.set_cooldown(casting.caster, row, longest.unwrap_or_default()));
    }))
}

fn engineering(row: &mut Loader<'_>) -> Loaded {
    let [speed, damage] = row.data(b"AB")?;
    let mut swaps = Vec::new();
    for column in ["DataC", "DataD", "DataE", "DataF"] {
        if let [old, new] = row.listed(ObjectKind::Ability, column)?[..] {
            swaps.push((old, new));
        }
    }
    let upgrade = Ability { modifiers: vec![(Stat::SpeedShare, speed), (Stat::Damage, damage)], ..passive() };
    Ok(upgrade.on_start(move |sim, casting| {
        swaps.iter().for_each(|&(old, new)| _ = swap_skill(sim, casting.caster, old, new))
    }))
}

/// The new one has the old one's level and cooldown.
fn swap_skill(sim: &mut Sim, id: UnitId, old: ObjectId, new: ObjectId) -> Option<()> {
    let unit = sim.living(id).filter(|_| old != new)?;
    let known = unit.ability(old).map(|instance| (instance.level, instance.ready_at - sim.time()));
    if let Some(heroic) = unit.unit_type().heroic.as_ref().filter(|heroic| heroic.skills.contains(&old)) {
        let skills = heroic.skills.iter().map(|&skill| if skill == old { new } else { skill }).collect();
        sim.change_type(id, |changes| changes.skills = Some(skills));
    }
    let (level, cooldown) = known?;
    sim.atomically(|sim| {
        sim.remove_ability(id, old);
        sim.add_ability(id, new);
        sim.set_ability_level(id, new, level);
        sim.set_cooldown(id, new, cooldown);
    });
    Some(())
}
