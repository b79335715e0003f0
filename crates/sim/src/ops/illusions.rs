//! Copies of units that look like the real thing, and leave nothing behind (C10).

use super::{Casting, Sim};
use crate::store::{ItemTerms, SummonTerms};
use gravefire_base::{Millis, Vec2};
use gravefire_protocol::UnitId;

impl Sim {
    /// A copy for the caster's owner, on the free ground nearest to a point, with the ability's buff. It has the
    /// original's levels, items, life and mana, but none of its buffs, and of its abilities only what adds to its numbers.
    pub fn create_illusion(&mut self, casting: &Casting<'_>, original: UnitId, at: Vec2) -> Option<UnitId> {
        let unit = self.living(original)?.clone();
        let (mana, at) = (self.mana(&unit), self.free_ground_near(at, unit.unit_type()));
        let lifetime = Some(casting.numbers.duration).filter(|&length| length > Millis::ZERO);
        self.atomically(|sim| {
            let id = sim.insert_living(unit.kind(), casting.player(), at, unit.facing, &[])?;
            sim.store.write_type(id, unit.type_ref().clone());
            sim.edit(id, |copy| copy.hero.clone_from(&unit.hero));
            sim.add_skill_points(id, i32::MIN);
            sim.bind_summon(id, casting, SummonTerms { lifetime, illusion: true, ..SummonTerms::default() });
            for instance in unit.abilities.iter().filter(|instance| !instance.from_item) {
                sim.insert_ability(id, instance.row, false);
                sim.set_ability_level(id, instance.row, instance.level);
            }
            for (slot, item) in unit.items() {
                let Some(copy) = sim.item(item).map(|item| item.kind).and_then(|kind| sim.create_item(kind, at)) else {
                    continue;
                };
                let kept = ItemTerms { droppable: Some(false), pawnable: Some(false), ..ItemTerms::default() };
                sim.edit_item_terms(copy, |terms| *terms = kept);
                sim.set_item_charges(copy, sim.item(item).map_or(0, |item| item.charges));
                sim.put_in_slot(id, copy, Some(slot));
            }
            sim.add_buff(id, casting.buff(), None);
            sim.set_life(id, unit.life());
            sim.write_mana(id, mana);
            Some(id)
        })
    }
}
