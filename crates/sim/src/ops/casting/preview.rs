//! Which corpses a spell's button would use if it were pressed now. Asking changes nothing.

use crate::store::{AbilityFlags, Origin, Store};
use gravefire_base::{ObjectId, PlayerId};
use gravefire_protocol::{CorpseChoice, MAX_PREVIEWED_CASTERS, Order, UnitId, View};
use std::collections::{BTreeMap, BTreeSet};

impl Store {
    /// Adds to `player`'s view the corpses that each of `casters` would use. Casters of one type share them out, as they
    /// do when one button orders them all. A unit that takes no orders from the player is left out, and so is a corpse
    /// that the view lacks.
    pub fn preview_corpses(&self, player: PlayerId, casters: &[UnitId], view: &mut View) {
        for (caster, choice) in self.corpse_choices(player, casters) {
            if view.units.contains_key(&choice.corpse)
                && let Some(private) = view.units.get_mut(&caster).and_then(|caster| caster.private.as_mut())
            {
                private.corpse_choices.push(choice);
            }
        }
    }

    /// The same by caster, whether the player sees the corpse or not.
    pub(crate) fn corpse_choices(&self, player: PlayerId, casters: &[UnitId]) -> Vec<(UnitId, CorpseChoice)> {
        let mut choices = Vec::new();
        let untargeted = Order::new("", None);
        let casters: BTreeSet<UnitId> = casters.iter().copied().take(MAX_PREVIEWED_CASTERS).collect();
        let mut groups: BTreeMap<(ObjectId, ObjectId, Option<UnitId>), Vec<_>> = BTreeMap::new();
        for unit in casters.into_iter().filter_map(|id| self.may_take_order(player, id, &untargeted).ok()) {
            for instance in unit.abilities.iter().filter(|it| !it.flags.contains(AbilityFlags::HIDDEN)) {
                let has_button = instance.spell.as_ref().is_some_and(|spell| spell.orders.cast.is_some());
                if let Ok(level) = self.working_level(unit, instance)
                    && let Some(need) = level.ability.corpses.filter(|_| has_button)
                {
                    // An item is used by its bearer alone.
                    let group = (unit.kind(), instance.row, instance.from_item.then_some(unit.id));
                    groups.entry(group).or_default().push((unit, instance, level, need));
                }
            }
        }
        for mut group in groups.into_values() {
            group.sort_by_key(|&(unit, instance, ..)| {
                (self.turn_to_pick(unit, instance, &untargeted).to_bits(), unit.id)
            });
            let (is_group, mut taken) = (group.len() > 1, BTreeSet::new());
            for (unit, instance, level, need) in group {
                if (is_group && unit.outlasts_group_orders()) || self.check_caster(unit, instance).is_err() {
                    continue;
                }
                let query = self.corpse_query(unit, level, need, Origin::Order, &taken);
                let found = self.find_corpses(&query).unwrap_or_default();
                taken.extend(&found);
                choices
                    .extend(found.into_iter().map(|corpse| (unit.id, CorpseChoice { ability: instance.row, corpse })));
            }
        }
        choices
    }
}
