//! Dispel Magic: removes the magic buffs of everyone in an area, and hurts the summons there.

use crate::prelude::*;
use gravefire_protocol::ArtField;
use gravefire_sim::DamageType;

pub const DISPEL_MAGIC: Registration = Registration::spell(&[b"Adis", b"AIdi"], ("dispel", 852057), load);

fn load(row: &mut Loader<'_>) -> Loaded {
    let (mana_loss, summon_damage) = (f64::from(row.amount("DataA")?), f64::from(row.amount("DataB")?));
    Ok(Ability { aim: Aim::Point, ..Ability::default() }.on_effect(move |sim, casting| {
        let Some(centre) = target_point(sim, casting) else { return Vec::new() };
        sim.show_art_at(casting.row(), ArtField::Special, centre);
        for id in targets_in_area(sim, casting, centre) {
            sim.show_art(casting.row(), ArtField::Target, id);
            sim.remove_buffs(id, |buff| buff.all_tags().contains(BuffTags::MAGIC));
            sim.add_mana(id, -mana_loss);
            if sim.living(id).is_some_and(Unit::is_summoned) {
                // It undoes the summoning, so immunity to magic is no help.
                sim.deal_damage(
                    id,
                    Damage { damage_type: DamageType::Universal, ..Damage::spell(casting.caster, summon_damage) },
                );
            }
        }
        Vec::new()
    }))
}
