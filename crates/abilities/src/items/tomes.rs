//! Items that give something for good.

use crate::prelude::*;
use gravefire_sim::{UnitField, WeaponField};

pub const ALL: &[Registration] = &[
    Registration::spell("AIam AIim AIsm AIxm", "Tome of Attributes", "itemstudy", attributes)
        .does("Adds to a hero's agility, intelligence and strength."),
    Registration::spell("AIem", "Tome of Experience", "itemstudy", experience).does("Gives a hero experience."),
    Registration::spell("AIlm", "Tome of Power", "itemstudy", levels).does("Gives a hero levels."),
    Registration::spell("Aret", "Tome of Retraining", "itemstudy", |_| Ok(tome(|sim, id| _ = retrain(sim, id))))
        .does("A hero forgets its skills, and gets their points back."),
    Registration::spell("AImi AImh", "Manual of Health", "itemstudy", health).does("Adds to the user's greatest life."),
    Registration::spell("AIaa", "Damage Gain", "itemstudy", damage).does("Adds to the user's damage."),
    Registration::spell("AIgo", "Gold", ITEM_ORDER, |row| treasure(row.count("DataA")?, 0)).does("Gives gold."),
    Registration::spell("AIlu", "Lumber", ITEM_ORDER, |row| treasure(0, row.count("DataA")?)).does("Gives lumber."),
    Registration::spell("AIgl", "Glyph", ITEM_ORDER, glyph).does("Gives levels of an upgrade."),
];

fn tome(teach: impl Fn(&mut Sim, UnitId) + Send + Sync + 'static) -> Ability {
    let tome = instant().check_caster(|reader| require(reader.hero_level().is_some(), Refusal::NoInventory));
    tome.on_effect(on_subject(move |sim, _, id| teach(sim, id)))
}

fn attributes(row: &mut Loader<'_>) -> Loaded {
    let more = row.data(b"CAB")?;
    Ok(Ability { hides_button: row.flag("DataD")?, ..tome(move |sim, id| sim.add_attributes(id, more)) })
}

fn experience(row: &mut Loader<'_>) -> Loaded {
    let more = row.count("DataA")?;
    Ok(tome(move |sim, id| sim.add_experience(id, more)))
}

fn levels(row: &mut Loader<'_>) -> Loaded {
    let more = row.count("DataA")?;
    Ok(tome(move |sim, id| {
        let table = &sim.rules().constants.experience;
        let needed =
            sim.hero_level(id).and_then(|level| table.needed_for(level.saturating_add(more).min(table.last_level())));
        if let Some((needed, has)) = needed.zip(sim.unit(id).and_then(Unit::experience)) {
            sim.add_experience(id, needed.saturating_sub(has));
        }
    }))
}

fn retrain(sim: &mut Sim, id: UnitId) -> Option<()> {
    for row in sim.living(id)?.unit_type().heroic.as_ref()?.skills.clone() {
        if let Some(level) = sim.living(id)?.ability(row).filter(|known| !known.from_item).map(|known| known.level) {
            sim.remove_ability(id, row);
            sim.add_skill_points(id, level as i32);
        }
    }
    Some(())
}

fn health(row: &mut Loader<'_>) -> Loaded {
    let more = row.amount("DataA")?;
    Ok(instant().on_effect(on_subject(move |sim, _, id| {
        if let Some((most, life)) = sim.living(id).map(|unit| (unit.unit_type().max_life, unit.life())) {
            sim.set_unit_field(id, UnitField::MaxLife, Some(most + more));
            sim.set_life(id, (life + f64::from(more)).max(1.0));
        }
    })))
}

fn damage(row: &mut Loader<'_>) -> Loaded {
    let more = row.amount("DataA")?;
    Ok(instant().on_effect(on_subject(move |sim, _, id| {
        let bases: Vec<f32> =
            sim.living(id).iter().flat_map(|unit| &unit.unit_type().weapons).map(|it| it.base_damage).collect();
        for (place, base) in (0..).zip(bases) {
            sim.set_unit_field(id, UnitField::Weapon(place, WeaponField::BaseDamage), Some(base + more));
        }
    })))
}

fn treasure(gold: u32, lumber: u32) -> Loaded {
    Ok(instant().on_effect(on_subject(move |sim, casting, _| sim.grant(casting.player(), gold, lumber))))
}

fn glyph(row: &mut Loader<'_>) -> Loaded {
    let (levels, upgrades) = (row.count("DataA")?, row.listed(ObjectKind::Upgrade, "UnitID")?);
    Ok(instant().on_effect(on_subject(move |sim, casting, _| {
        for &upgrade in &upgrades {
            sim.set_research_level(
                casting.player(),
                upgrade,
                sim.research_level(casting.player(), upgrade).saturating_add(levels),
            );
        }
    })))
}
