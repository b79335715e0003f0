//! Weapons: choosing a target, the swing, the missile and the damage.

mod acquire;
mod damage;
mod fight;
mod missile;
mod splash;

pub(crate) use damage::Blow;
pub(crate) use fight::{Fight, Victim};
pub(crate) use missile::Missile;

use crate::World;
use crate::unit::Unit;
use gravefire_base::PlayerId;
use gravefire_data::rules::Traits;

impl World {
    /// What a target mask sees of `target` when `actor` aims at it (C7).
    pub(crate) fn traits(&self, actor: &Unit, target: &Unit) -> Traits {
        let traits = self.traits_for(actor.owner, target);
        if actor.id == target.id { traits.difference(Traits::OTHER) | Traits::ITSELF } else { traits }
    }

    /// Its own unit or an ally's.
    pub(crate) fn is_friend(&self, actor: &Unit, target: &Unit) -> bool {
        self.traits(actor, target).intersects(Traits::OWN | Traits::ALLY)
    }

    /// The same for a player's missile, whose shooter may be gone.
    fn traits_for(&self, player: PlayerId, target: &Unit) -> Traits {
        let side = if player == target.owner {
            Traits::OWN
        } else if self.are_enemies(player, target.owner) {
            Traits::ENEMY
        } else if self.are_allies(player, target.owner) {
            Traits::ALLY
        } else {
            Traits::NEUTRAL
        };
        self.type_of(target).traits
            | side
            | Traits::OTHER
            | if target.is_alive() { Traits::ALIVE } else { Traits::DEAD }
            | if target.invulnerable { Traits::INVULNERABLE } else { Traits::VULNERABLE }
    }

    /// The first of the attacker's weapons that can harm the victim, by its place in the type's list.
    pub(crate) fn weapon_against(&self, attacker: &Unit, victim: Victim) -> Option<u8> {
        let traits = match victim {
            Victim::Unit(id) => {
                let target = self.state.units.living(id).filter(|target| !target.invulnerable && id != attacker.id)?;
                self.traits(attacker, target)
            }
            Victim::Prop(prop) => self.standing_prop(prop)?.1.class,
        };
        self.type_of(attacker).weapons.iter().position(|weapon| weapon.targets.allows(traits)).map(|place| place as u8)
    }
}
