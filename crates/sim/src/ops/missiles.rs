//! Launching, flying and landing missiles.

use super::Sim;
use super::attack::weapon_damage;
use crate::space::Grid;
use crate::store::{Damage, DamageFlags, Fight, Missile, Source, Victim};
use gravefire_base::{STEP, Vec2};
use gravefire_data::rules::{Delivery, Splash, Traits};
use gravefire_protocol::{Target, UnitId};

/// A blank mask allows everything, but a stray shell must not bring down a bridge.
const BREAKABLE: Traits = Traits::TREE.union(Traits::WALL).union(Traits::DEBRIS);

impl Sim {
    fn new_missile(&mut self, id: UnitId, victim: Victim, aim: Vec2, speed: f32) -> Option<Missile> {
        self.store.state.last_missile = self.state.last_missile.wrapping_add(1);
        let unit = self.unit(id)?;
        let position = self.position(unit);
        Some(Missile {
            id: self.state.last_missile,
            shooter: id,
            shooter_kind: unit.kind(),
            owner: unit.owner(),
            victim,
            homing: true,
            launched_from: position,
            position,
            velocity: (aim - position).direction().unwrap_or_default() * speed,
            speed,
            aim,
            spell: None,
            weapon: 0,
            damage: 0.0,
            flags: DamageFlags::empty(),
            on_hit: Vec::new(),
        })
    }

    /// A missile with no speed lands at once.
    pub(super) fn launch_attack(
        &mut self,
        id: UnitId,
        fight: Fight,
        aim: Vec2,
        damage: Damage,
        on_hit: Vec<Source>,
    ) -> Option<()> {
        let weapon = self.unit(id)?.unit_type().weapons.get(usize::from(fight.weapon))?;
        let (speed, homing) = (weapon.missile_speed, weapon.delivery == Delivery::Missile);
        let (weapon, flags, damage) = (fight.weapon, damage.flags, damage.amount.clamp(f64::MIN, f64::MAX).max(0.0));
        let missile =
            Missile { weapon, homing, damage, flags, on_hit, ..self.new_missile(id, fight.victim, aim, speed)? };
        if speed == 0.0 {
            return self.land(&missile);
        }
        self.store.state.missiles.push_back(missile);
        Some(())
    }

    /// The spell's effect happens when the missile reaches the victim.
    pub(super) fn launch_spell(&mut self, id: UnitId, source: Source, victim: Victim, speed: f32) -> Option<()> {
        let (aim, _) = self.locate(victim.into())?;
        let missile = Missile { spell: Some(source), ..self.new_missile(id, victim, aim, speed)? };
        self.store.state.missiles.push_back(missile);
        Some(())
    }

    /// One tick of the oldest missile, which then goes to the back of the line unless it has landed.
    #[inline]
    pub(crate) fn fly_next_missile(&mut self) {
        let Some(mut missile) = self.store.state.missiles.pop_front() else { return };
        if let (Victim::Unit(id), true) = (missile.victim, missile.homing)
            && let Some(victim) = self.living(id)
        {
            missile.aim = self.position(victim);
        }
        let way = missile.aim - missile.position;
        if way.length() > missile.speed * STEP.seconds_f32() {
            missile.velocity = way.direction().unwrap_or_default() * missile.speed;
            missile.position += missile.velocity * STEP.seconds_f32();
            self.store.state.missiles.push_back(missile);
        } else {
            self.land(&missile);
        }
    }

    fn land(&mut self, missile: &Missile) -> Option<()> {
        if let Some(source) = &missile.spell {
            match missile.victim {
                Victim::Unit(id) => _ = self.living(id)?,
                Victim::Prop(id) => _ = self.standing_prop(id)?,
            }
            self.take_effect(missile.shooter, source, Some(missile.victim.into()), &[]);
            return Some(());
        }
        let weapon = self.rules.units.get(missile.shooter_kind)?.weapons.get(usize::from(missile.weapon))?;
        let damage = weapon_damage(missile.shooter, missile.damage, weapon.attack_type, missile.flags);
        match weapon.splash {
            Some(splash) => self.splash(missile, damage, &splash),
            None => self.hit(missile.victim, damage, &missile.on_hit),
        }
        Some(())
    }

    /// The target itself needs only to be within reach; the others must also suit the splash's mask. The shooter is
    /// spared, but its friends are not unless the mask says so.
    fn splash(&mut self, missile: &Missile, damage: Damage, splash: &Splash) {
        let (mut hits, living) = (Vec::new(), &self.index.living);
        living.around(missile.aim, splash.radius() + living.largest, Grid::ANYONE, |body| {
            let Some(share) = splash.share(body.position.distance(missile.aim) - body.radius) else { return };
            let is_bystander = missile.victim != Victim::Unit(body.id) && body.id != missile.shooter;
            let is_allowed = |unit| splash.targets.allows(self.traits_for(missile.owner, unit));
            if is_bystander && self.unit(body.id).is_some_and(is_allowed) {
                hits.push((body.id, share));
            }
        });
        hits.sort_unstable_by_key(|&(id, _)| id);
        let props = self.props_near(missile.aim, splash.radius()).filter(|&prop| {
            let class = self.standing_prop(prop).map_or(Traits::empty(), |(_, destructable)| destructable.class);
            missile.victim != Victim::Prop(prop) && class.intersects(BREAKABLE) && splash.targets.allows(class)
        });
        let caught = |victim| {
            let (point, radius) = self.locate_victim(victim)?;
            Some((victim, splash.share(point.distance(missile.aim) - radius)?))
        };
        let units = hits.into_iter().map(|(id, share)| (Victim::Unit(id), share));
        let props = props.map(Victim::Prop).filter_map(caught);
        for (victim, share) in caught(missile.victim).into_iter().chain(units).chain(props).collect::<Vec<_>>() {
            let is_target = victim == missile.victim;
            let flags = if is_target && missile.homing { damage.flags } else { damage.flags | DamageFlags::SPLASH };
            let on_hit = if is_target { missile.on_hit.as_slice() } else { &[] };
            self.hit(victim, Damage { amount: damage.amount * f64::from(share), flags, ..damage }, on_hit);
        }
    }
}

impl From<Victim> for Target {
    fn from(victim: Victim) -> Self {
        match victim {
            Victim::Unit(id) => Self::Unit(id),
            Victim::Prop(id) => Self::Prop(id),
        }
    }
}
