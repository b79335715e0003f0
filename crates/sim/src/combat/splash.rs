//! Blows that hurt everyone round the place where they land.

use super::{Missile, Victim};
use crate::World;
use crate::space::Grid;
use gravefire_data::rules::{AttackType, Splash, Traits};

/// A blank mask allows everything, but a stray shell must not bring down a bridge.
const BREAKABLE: Traits = Traits::TREE.union(Traits::WALL).union(Traits::DEBRIS);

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
        let props = self.destructables.around(missile.aim, splash.radius()).filter(|&place| {
            let class = self.standing_prop(place).map_or(Traits::empty(), |(_, destructable)| destructable.class);
            missile.victim != Victim::Prop(place) && class.intersects(BREAKABLE) && splash.targets.allows(class)
        });
        let caught = |victim| {
            let (point, radius) = self.locate(victim)?;
            Some((victim, splash.share(point.distance(missile.aim) - radius)?))
        };
        let units = hits.into_iter().map(|(id, share)| (Victim::Unit(id), share));
        let props = props.map(Victim::Prop).filter_map(caught);
        for (victim, share) in caught(missile.victim).into_iter().chain(units).chain(props).collect::<Vec<_>>() {
            self.strike(missile.shooter, victim, attack_type, missile.damage * f64::from(share));
        }
    }
}
