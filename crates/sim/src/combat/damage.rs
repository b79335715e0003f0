//! What a blow does to a unit or a destructable.

use super::Victim;
use crate::World;
use crate::trace::{DeathCause, Event};
use gravefire_data::board::{Destructable, Prop};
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

    fn prop_life(&self, place: u32, prop: &Prop, destructable: &Destructable) -> f64 {
        self.state.prop_life.get(&place).copied().unwrap_or(f64::from(destructable.max_life * prop.life_fraction))
    }

    /// Zero for one that has been destroyed, and for a doodad.
    pub(crate) fn life_of_prop(&self, place: u32) -> f64 {
        self.standing_prop(place).map_or(0.0, |(prop, destructable)| self.prop_life(place, prop, destructable))
    }

    /// A destructable that has not been destroyed.
    pub(crate) fn standing_prop(&self, place: u32) -> Option<(&Prop, &Destructable)> {
        let prop = self.setup.board.props.get(place as usize)?;
        let destructable = prop.kind.destructable.as_ref()?;
        (self.prop_life(place, prop, destructable) > 0.0).then_some((prop, destructable))
    }

    pub(crate) fn damage_prop(&mut self, place: u32, damage: f64) {
        let Some((prop, destructable)) = self.standing_prop(place) else { return };
        let life = (self.prop_life(place, prop, destructable) - damage).max(0.0);
        self.state.prop_life.insert(place, life);
        if life == 0.0 {
            self.index_prop(place, false);
            self.record(|| Event::Felled { prop: place });
        }
    }

    pub(crate) fn index_props(&mut self) {
        for place in 0..self.setup.board.props.len() as u32 {
            if self.setup.board.props[place as usize].kind.destructable.is_none() || self.standing_prop(place).is_some()
            {
                self.index_prop(place, true);
            } else {
                self.state.prop_life.insert(place, 0.0);
            }
        }
    }

    fn index_prop(&mut self, place: u32, present: bool) {
        let prop = &self.setup.board.props[place as usize];
        if let Some(footprint) = &prop.footprint {
            self.ground.stamp(footprint, prop.position, present);
        }
        if let Some(sight) = &mut self.sight
            && prop.kind.destructable.as_ref().is_some_and(|destructable| destructable.blocks_sight)
        {
            sight.set_blocker(prop.position, present);
        }
    }
}
