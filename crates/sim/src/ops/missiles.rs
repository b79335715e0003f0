//! Launching, flying and landing missiles.

use super::attack::weapon_damage;
use super::{Attack, Casting, MAX_OBJECTS, Sim};
use crate::space::Grid;
use crate::store::{Damage, DamageFlags, Fight, Missile, Source, Victim};
use gravefire_base::{STEP, Vec2};
use gravefire_data::rules::{Delivery, Splash, Traits};
use gravefire_protocol::{Target, UnitId};

/// A blank mask allows everything, but a stray shell must not bring down a bridge.
const BREAKABLE: Traits = Traits::TREE.union(Traits::WALL).union(Traits::DEBRIS);

impl Missile {
    /// The same from another point, if one is given.
    pub(super) fn leaving(self, from: Option<Vec2>) -> Self {
        let position = from.unwrap_or(self.position);
        let velocity = (self.aim - position).direction().unwrap_or_default() * self.speed;
        Self { launched_from: position, position, velocity, ..self }
    }
}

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
            art: None,
            struck: Vec::new(),
            is_own: false,
        })
    }

    /// A missile with no speed lands at once.
    pub(super) fn launch_attack(&mut self, id: UnitId, fight: Fight, aim: Vec2, attack: Attack) -> Option<()> {
        let weapon = self.unit(id)?.unit_type().weapon(fight.weapon)?;
        let (speed, homing) = (weapon.missile_speed, weapon.delivery == Delivery::Missile);
        let (weapon, Attack { damage: Damage { flags, amount, .. }, on_hit, orb, .. }) = (fight.weapon, attack);
        let art = orb.filter(|&row| self.rules.abilities.get(row).is_some_and(|row| row.missile.model.is_some()));
        let damage = amount.clamp(f64::MIN, f64::MAX).max(0.0);
        let missile =
            Missile { weapon, homing, damage, flags, on_hit, art, ..self.new_missile(id, fight.victim, aim, speed)? };
        self.send(missile)
    }

    pub(super) fn send(&mut self, missile: Missile) -> Option<()> {
        if missile.speed == 0.0 {
            return self.nested("a missile", |sim| sim.land(&missile))?;
        }
        self.store.state.missiles.push_back(missile);
        Some(())
    }

    /// The spell's effect happens when the missile reaches the victim.
    pub(super) fn launch_spell(&mut self, id: UnitId, source: Source, victim: Victim, speed: f32) -> Option<()> {
        let (aim, _) = self.locate(victim.into())?;
        let missile = Missile { spell: Some(source), ..self.new_missile(id, victim, aim, speed)? };
        self.send(missile)
    }

    /// One of the row's missiles, from the caster or from a point. The ability's missile hook is given `amount` when it
    /// arrives. Past [`MAX_OBJECTS`] in flight, none is launched.
    pub fn launch(&mut self, casting: &Casting<'_>, from: Option<Vec2>, victim: Victim, amount: f64) -> Option<()> {
        self.launch_at_speed(casting, from, (victim, amount), casting.source.data()?.missile_speed)
    }

    /// With a speed of 0 it arrives at once.
    pub fn launch_at_speed(
        &mut self,
        casting: &Casting<'_>,
        from: Option<Vec2>,
        (victim, amount): (Victim, f64),
        speed: f32,
    ) -> Option<()> {
        let (aim, _) = self.locate(victim.into())?;
        let is_sound = aim.is_finite() && amount.is_finite() && (0.0..=f32::MAX).contains(&speed);
        if self.state.missiles.len() >= MAX_OBJECTS || !is_sound {
            return None;
        }
        let missile = self.new_missile(casting.caster, victim, aim, speed)?;
        let missile = Missile { spell: Some(casting.source.clone()), damage: amount, is_own: true, ..missile };
        self.send(missile.leaving(from.filter(|from| from.is_finite())))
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
                Victim::Ground(_) => {}
            }
            let target = Some(missile.victim.into());
            if missile.is_own {
                return source.with_hooks(missile.shooter, target, |hooks, casting| {
                    hooks.on_missile.as_ref().map(|hook| hook(self, &casting, missile.damage))
                });
            }
            self.take_effect(missile.shooter, source, target, &[]);
            return Some(());
        }
        let weapon = self.rules.units.get(missile.shooter_kind)?.weapon(missile.weapon)?;
        let (damage, spread) =
            (weapon_damage(missile.shooter, missile.damage, weapon.attack_type, missile.flags), weapon.spread);
        match weapon.splash {
            Some(splash) => self.splash(missile, damage, &splash),
            None => self.hit(missile.victim, damage, &missile.on_hit),
        }
        self.run_impact_hooks(missile.aim, damage, &missile.on_hit);
        self.spread(missile, damage, spread.filter(|_| !damage.flags.contains(DamageFlags::MISSED))?)
    }

    /// The target itself needs only to be within reach; the others must also suit the splash's mask. The shooter is
    /// spared, but its friends are not unless the mask says so.
    fn splash(&mut self, missile: &Missile, mut damage: Damage, splash: &Splash) {
        if damage.flags & (DamageFlags::MISSED | DamageFlags::NEVER_MISSES) == DamageFlags::MISSED {
            damage.amount *= f64::from(self.rules.constants.missed_splash_share);
            damage.flags |= DamageFlags::SPLASH;
        }
        let hits_all = |source: &&Source| source.data().is_some_and(|level| level.ability.hits_splashed);
        let splashed: Vec<Source> = missile.on_hit.iter().filter(hits_all).cloned().collect();
        let (mut hits, living) = (Vec::new(), &self.index.living);
        living.near(missile.aim, splash.radius(), Grid::ANYONE, |body| {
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
            let on_hit = if is_target { &missile.on_hit } else { &splashed };
            self.hit(victim, Damage { amount: damage.amount * f64::from(share), flags, ..damage }, on_hit);
        }
    }
}

impl From<Victim> for Target {
    fn from(victim: Victim) -> Self {
        match victim {
            Victim::Unit(id) => Self::Unit(id),
            Victim::Prop(id) => Self::Prop(id),
            Victim::Ground(point) => Self::Point(point),
        }
    }
}
