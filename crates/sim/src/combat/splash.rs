//! Blows that hurt everyone round the place where they land.

use super::{Missile, Victim};
use crate::World;
use crate::space::Grid;
use gravefire_data::rules::{AttackType, Splash};

impl World {
    /// The target itself needs only to be within reach; the others must also suit the splash's mask. The shooter is
    /// spared, but its friends are not unless the mask says so.
    pub(super) fn splash(&mut self, missile: &Missile, attack_type: AttackType, splash: &Splash) {
        let mut hits = Vec::new();
        self.living.around(missile.aim, splash.radius() + self.living.largest, Grid::ANYONE, |body| {
            let Some(share) = splash.share(body.position.distance(missile.aim) - body.radius) else { return };
            let is_bystander = missile.victim != Victim::Unit(body.id) && body.id != missile.shooter;
            if is_bystander && splash.targets.allows(self.traits_for(missile.owner, &self.state.units[body.id])) {
                hits.push((body.id, share));
            }
        });
        hits.sort_unstable_by_key(|&(id, _)| id);
        let direct =
            self.locate(missile.victim).and_then(|(point, radius)| splash.share(point.distance(missile.aim) - radius));
        let others = hits.into_iter().map(|(id, share)| (Victim::Unit(id), share));
        for (victim, share) in direct.map(|share| (missile.victim, share)).into_iter().chain(others) {
            self.strike(missile.shooter, victim, attack_type, missile.damage * f64::from(share));
        }
    }
}
