//! What a blow does to a unit or a destructable.

use super::Victim;
use crate::World;
use crate::trace::DeathCause;
use gravefire_data::rules::AttackType;
use gravefire_protocol::UnitId;

#[derive(Debug, Clone, Copy)]
pub(crate) struct Blow {
    /// It may be dead or removed.
    pub attacker: UnitId,
    pub attack_type: AttackType,
    /// Before armour.
    pub damage: f64,
}

impl World {
    /// All weapon damage passes through here. The attacker may be gone.
    pub(super) fn strike(&mut self, attacker: UnitId, victim: Victim, attack_type: AttackType, damage: f64) {
        match victim {
            Victim::Prop(prop) => self.damage_prop(prop, damage.max(0.0)),
            Victim::Unit(id) => {
                let blow = self.soften(id, Blow { attacker, attack_type, damage });
                self.hit(id, blow);
            }
        }
    }

    /// A blow that nothing but armour can lessen any more.
    pub(crate) fn hit(&mut self, id: UnitId, blow: Blow) {
        if let Some(unit) = self.state.units.living(id) {
            self.harm(id, blow, unit.stats.armor);
        }
    }

    /// A spell's damage, for which the type of armour counts and its amount does not.
    pub(crate) fn smite(&mut self, caster: UnitId, id: UnitId, damage: f64) {
        let blow = self.soften(id, Blow { attacker: caster, attack_type: AttackType::Spells, damage });
        self.harm(id, blow, 0.0);
    }

    /// Lets each of the target's buffs have its say.
    fn soften(&mut self, id: UnitId, mut blow: Blow) -> Blow {
        let mut place = 0;
        while let Some(&buff) = self.state.units.living(id).and_then(|unit| unit.buffs.get(place)) {
            if let Some(source) = buff.source.filter(|_| !buff.aura) {
                let book = self.setup.spellbook.clone();
                blow.damage = book.level_of(source).map_or(blow.damage, |level| level.ability.soften(self, id, blow));
            }
            place += 1;
        }
        blow
    }

    fn harm(&mut self, id: UnitId, Blow { attacker, attack_type, damage }: Blow, armor: f32) {
        let Some(unit) = self.state.units.living(id).filter(|unit| !unit.invulnerable) else { return };
        let factor = self.setup.rules.constants.damage_factor(attack_type, self.type_of(unit).armor_type, armor);
        let life = unit.life - (damage * f64::from(factor)).max(0.0);
        if unit.guard.is_some() {
            self.provoke(id, attacker);
        } else {
            self.glimpse(unit.owner, attacker);
            self.call_for_help(id, attacker);
        }
        self.note_attack(id, attacker);
        self.set_life_or_die(id, life, DeathCause::Attack { killer: attacker });
    }
}
