//! What must hold between any two ticks. Tests run this after every one.

use crate::World;
use crate::population::MAX_UNITS;
use crate::spells::{Cast, Phase};
use crate::timers::{Alarm, Timer};
use crate::unit::{Activity, Place, Unit};
use gravefire_protocol::Stage;
use std::collections::BTreeSet;

macro_rules! require {
    ($holds:expr, $what:literal) => {
        if !$holds {
            return Err($what);
        }
    };
}
pub(crate) use require;

impl World {
    /// Names the first broken invariant.
    pub fn audit(&self) -> Result<(), String> {
        let mut running = 0;
        for unit in self.state.units.iter() {
            let audit = self
                .audit_links(unit)
                .and_then(|()| self.audit_work(unit))
                .and_then(|()| self.audit_condition(unit))
                .and_then(|()| self.audit_timers(unit));
            running += audit.map_err(|broken| format!("at {} s, {broken}: {unit:?}", self.state.time.seconds()))?;
        }
        self.audit_totals(running)
            .and_then(|()| self.audit_economy())
            .map_err(|broken| format!("at {} s, {broken}", self.state.time.seconds()))
    }

    fn audit_links(&self, unit: &Unit) -> Result<(), &'static str> {
        let (units, id) = (&self.state.units, unit.id);
        let channelled = |caster: &Unit| match caster.cast() {
            Some(&Cast { phase: Phase::Channel { corpse, .. }, .. }) => Some(corpse),
            _ => None,
        };
        if let Some(reservation) = unit.reservation {
            require!(
                units.living(reservation.by).and_then(channelled) == Some(id),
                "a reservation outlives its channel"
            );
        }
        if let Some(corpse) = channelled(unit) {
            let reserver = units.get(corpse).and_then(|corpse| corpse.reservation).map(|reservation| reservation.by);
            require!(reserver == Some(id) && !unit.is_stunned(), "a channel does not hold its corpse");
        }
        if let Some(holder) = unit.holder() {
            let copies =
                units.living(holder).map(|holder| holder.cargo.iter().filter(|&&carried| carried == id).count());
            require!(copies == Some(1) && !unit.is_alive(), "a carried corpse is not in a living hold, once");
        }
        require!(
            unit.cargo.iter().all(|&corpse| units.get(corpse).and_then(Unit::holder) == Some(id)),
            "a hold lists a stranger"
        );
        require!(unit.cargo.is_empty() != self.state.laden.contains(&id), "the laden set is wrong");
        let capacities = unit.spells.iter().filter_map(|known| {
            let spell = self.setup.spellbook.get(known.row)?;
            (1..=self.spell_level(unit, spell))
                .filter_map(|level| Some(spell.level(level)?.ability.hold_capacity()))
                .max()
        });
        require!(unit.cargo.len() <= capacities.max().unwrap_or(0) as usize, "a hold is over its capacity");
        if let Some(summon) = unit.summon {
            let caster = summon.caster.map(|caster| units.get(caster).filter(|caster| caster.minions.contains(&id)));
            require!(caster.is_none_or(|caster| caster.is_some()), "a summon's caster does not know it");
            let orphaned =
                unit.is_alive() && summon.bond.dies_with_caster && !caster.flatten().is_some_and(Unit::is_alive);
            require!(!orphaned, "a bound summon outlives its caster");
        }
        let serves = |&minion| units.living(minion).and_then(|minion| minion.summon?.caster) == Some(id);
        require!(unit.minions.iter().all(serves), "a caster lists a summon that is not its own");
        require!(
            (unit.is_alive() && unit.summon.is_some()) == self.state.summons.contains(&id),
            "the summons set is wrong"
        );
        Ok(())
    }

    fn audit_condition(&self, unit: &Unit) -> Result<(), &'static str> {
        require!(unit.is_alive() == (unit.life > 0.0) && self.life_fraction(unit) <= 1.0, "life and stage disagree");
        require!((unit.effect, unit.effect_flags) == self.implied_fire(unit), "fire is not what life implies");
        require!(
            self.setup.board.terrain.contains(self.position(unit)) && unit.facing.is_finite(),
            "a unit is off the map"
        );
        let active = !matches!(unit.activity, Activity::None) || unit.journey.is_some();
        require!(!active || self.state.busy.contains(&unit.id), "an active unit is asleep");
        require!(unit.is_alive() || (!active && unit.buffs.is_empty()), "a corpse acts or has buffs");
        require!(!unit.is_alive() || unit.reservation.is_none(), "a living unit is reserved");
        self.audit_progress(unit)
    }

    fn audit_progress(&self, unit: &Unit) -> Result<(), &'static str> {
        require!(!unit.is_alive() || unit.stats == self.derive_stats(unit).0, "stats are not what their sources imply");
        require!((unit.is_alive() && unit.hero.is_some()) == self.heroes.contains(&unit.id), "the heroes set is wrong");
        require!(unit.is_alive() || unit.guard.is_none(), "a corpse keeps guard");
        if let Some(hero) = &unit.hero {
            let needed = |level| self.setup.rules.constants.experience.needed_for(level);
            let is_due = needed(hero.level + 1).is_some_and(|needed| 0 < hero.experience && needed <= hero.experience);
            require!(needed(hero.level).is_some() && !is_due, "a hero's level is not what its experience implies");
            let spent: u32 = unit.spells.iter().map(|known| known.level - 1).sum();
            require!(spent + hero.skill_points <= hero.level, "a hero has more skill than its levels gave");
        }
        let is_known = |row| self.setup.spellbook.get(row).is_none() || unit.known_spell(row).is_some();
        require!(self.rows_of_items(unit).all(is_known), "an item's ability is not lent to its bearer");
        Ok(())
    }

    /// Gives the number of the unit's timers that are running.
    fn audit_timers(&self, unit: &Unit) -> Result<usize, &'static str> {
        let timed = !matches!(unit.stage, Stage::Alive | Stage::Revivable);
        let runs = unit.stage_timer.map(|timer| timer.due().is_some());
        require!(runs == timed.then(|| !unit.decay_is_suspended()), "decay runs when it should not, or the reverse");
        let pulses_rightly =
            |known: &crate::spells::KnownSpell| known.pulse.is_some() == self.pulse_interval(unit, known.row).is_some();
        require!(unit.spells.iter().all(pulses_rightly), "a passive ability's timer is missing or left over");
        let buffs = unit.buffs.iter().map(|buff| (buff.timer, Alarm::BuffEnds(unit.id, buff.id)));
        let pulses = unit.spells.iter().map(|known| (known.pulse, Alarm::Pulse(unit.id, known.row)));
        let guard = (unit.guard.as_ref().map(|guard| guard.timer), Alarm::Guard(unit.id));
        let all = buffs.chain(pulses).chain([guard, (unit.stage_timer, Alarm::StageEnds(unit.id))]);
        let running: Vec<(Timer, Alarm)> =
            all.filter_map(|(timer, alarm)| Some((timer.filter(|t| t.due().is_some())?, alarm))).collect();
        let is_queued = |(timer, alarm): &(Timer, Alarm)| {
            self.state.timers.alarm(timer) == Some(*alarm) && timer.due() > Some(self.state.time)
        };
        require!(running.iter().all(is_queued), "a timer is not in the queue, or is overdue");
        Ok(running.len())
    }

    fn audit_totals(&self, running_timers: usize) -> Result<(), &'static str> {
        let state = &self.state;
        require!(state.units.len() <= MAX_UNITS, "the world is over its limit");
        require!(state.timers.len() == running_timers, "the queue holds a timer that nothing owns");
        let mut members =
            [&state.busy, &state.growing, &state.summons, &state.laden].into_iter().chain(&state.watchers).flatten();
        require!(members.all(|&id| state.units.living(id).is_some()), "an active set holds a dead or removed unit");
        require!(
            state.items.loot.keys().all(|&id| state.units.living(id).is_some()),
            "a dead unit still holds its loot"
        );
        require!(
            state.items.lying.values().all(|lying| self.setup.board.terrain.contains(lying.at)),
            "an item is off the map"
        );
        for (grid, alive) in [(&self.living, true), (&self.fallen, false)] {
            let key = |id, point: gravefire_base::Vec2| (id, point.x.to_bits(), point.y.to_bits());
            let units = state.units.iter().filter(|unit| unit.is_alive() == alive && unit.stage != Stage::Revivable);
            let placed: BTreeSet<_> = units
                .filter_map(|unit| if let Place::Ground(at) = unit.place { Some(key(unit.id, at)) } else { None })
                .collect();
            let indexed: Vec<_> = grid.bodies().map(|body| key(body.id, body.position)).collect();
            require!(
                indexed.len() == placed.len() && indexed.iter().all(|body| placed.contains(body)),
                "a grid is out of step"
            );
        }
        Ok(())
    }
}
