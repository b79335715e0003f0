//! Abilities that add to their owner's attacks.

mod arrows;
mod chance;
mod orbs;
mod poison;
mod splash;

pub(crate) use arrows::arrow;
pub(crate) use poison::poisonous;

use crate::prelude::*;
use gravefire_sim::Attack;

pub const ALL: &[crate::Family] = &[
    ("Attacks with a chance", chance::ALL),
    ("Arrows", arrows::ALL),
    ("Orbs", orbs::ALL),
    ("Poisons and other lasting harm", poison::ALL),
    ("Attacks on several", splash::ALL),
];

/// The attack's victim, if it is a living unit that the row's mask allows and no friend.
fn victim<'a>(store: &'a Store, casting: &Casting<'_>, attack: &Attack) -> Option<&'a Unit> {
    let victim = store.living(attack.target?)?;
    Some(victim).filter(|victim| allows(store, casting, victim) && !store.are_allies(casting.player(), victim.owner()))
}

/// Its hit hook runs on each attack at such a victim, beside any other ability's.
pub(crate) fn on_each_hit() -> Ability {
    passive().on_attack(Holder::Owner, |sim, casting, attack| {
        if victim(sim, casting, attack).is_some() {
            attack.carry(casting);
        }
    })
}

/// The same for an orb, of which an attack carries only one. It adds to the damage of those that carry it.
pub(crate) fn each_attack(bonus: f32) -> Ability {
    passive().on_attack(Holder::Owner, move |sim, casting, attack| {
        if victim(sim, casting, attack).is_some() && attack.carry_orb(casting) {
            attack.damage.amount += f64::from(bonus);
        }
    })
}
