//! The points at which an ability may change the world. It opts into each by a method of [`Ability`].

use super::Sim;
use crate::store::{
    Ability, Damage, DamageType, FollowUp, HookPoints, ItemId, Job, Level, Source, Statuses, Store, Task, Unit,
};
use crate::trace::{DeathCause, EndReason};
use gravefire_base::{Millis, ObjectId, PlayerId};
use gravefire_data::rules::AbilityLevel;
use gravefire_protocol::{Order, Refusal, Target, UnitId};

/// Whose ability a hook is running for, and on what.
#[derive(Clone, Copy)]
pub struct Casting<'a> {
    /// The ability's owner. By the time that a missile lands or a buff acts, it may be gone.
    pub caster: UnitId,
    pub source: &'a Source,
    pub numbers: &'a AbilityLevel,
    /// What the order named. For a buff's hook it is the bearer, and for a hit's the victim.
    pub target: Option<Target>,
    /// Usable now, best first. Never empty in the effect of an ability that needs corpses.
    pub corpses: &'a [UnitId],
    /// For a buff's hook: the buff's id, and which of the ability's buffs it is.
    pub borne: Option<(ObjectId, u8)>,
    /// The buff that labels what it summons: the row's first, unless the hook picks another.
    pub summon_buff: Option<ObjectId>,
}

impl Casting<'_> {
    pub fn row(&self) -> ObjectId {
        self.source.row
    }

    /// Whose side it is on, even if the caster is gone.
    pub fn player(&self) -> PlayerId {
        self.source.player
    }

    /// Whether it is physical or an ultimate.
    pub fn pierces_immunity(&self) -> bool {
        self.source.data().is_some_and(|level| level.pierces_immunity)
    }

    /// Damage of the kind that this spell does.
    pub fn damage(&self, amount: impl Into<f64>) -> Damage {
        let damage_type = match self.source.data() {
            Some(level) if level.ability.is_physical => DamageType::IgnoresArmor,
            Some(level) if level.pierces_immunity => DamageType::Universal,
            _ => DamageType::Magic,
        };
        Damage { damage_type, ..Damage::spell(self.caster, amount.into()) }
    }

    /// The unit that is the target, or the caster where no unit is.
    pub fn subject(&self) -> UnitId {
        if let Some(Target::Unit(target)) = self.target { target } else { self.caster }
    }
}

/// An attack whose dice have been rolled.
pub struct Attack {
    /// `None` for an attack on the ground or on a destructable.
    pub target: Option<UnitId>,
    pub damage: Damage,
    pub(super) on_hit: Vec<Source>,
    /// The ability that has taken the attack's one place for an orb or an arrow.
    pub(super) orb: Option<ObjectId>,
}

/// An attack that has landed on a unit.
#[derive(Debug, Clone, Copy)]
pub struct Hit {
    /// Before armour.
    pub damage: Damage,
    /// The life that it takes.
    pub dealt: f64,
}

impl Attack {
    /// Has the ability's hit hook run if this attack lands.
    pub fn carry(&mut self, casting: &Casting<'_>) {
        self.on_hit.push(casting.source.clone());
    }

    /// The same for an orb or an arrow, which also lends it the row's missile art. False if it carries one already.
    pub fn carry_orb(&mut self, casting: &Casting<'_>) -> bool {
        let is_first = self.orb.is_none();
        if is_first {
            self.orb = Some(casting.row());
            self.carry(casting);
        }
        is_first
    }
}

/// The part of a channel that one tick covers, counted from its start.
#[derive(Debug, Clone, Copy)]
pub struct ChannelTick {
    pub from: Millis,
    pub to: Millis,
}

impl ChannelTick {
    /// How many whole periods end within it.
    pub fn periods(self, period: Millis) -> u64 {
        self.to.0 / period.0.max(1) - self.from.0 / period.0.max(1)
    }
}

/// Whom a hook watches.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Holder {
    /// The unit that has the ability, or carries its item.
    Owner,
    /// Whoever has its buff.
    Bearer,
}

/// Declares the table of hooks, and for each the method of [`Ability`] that sets it.
macro_rules! hooks {
    (
        own { $($(#[$comment:meta])* $name:ident($($argument:ty),*) $(-> $result:ty)?;)* }
        watching { $($(#[$note:meta])* $watch:ident: $point:ident($($extra:ty),*);)* }
    ) => {
        #[derive(Default)]
        #[allow(clippy::type_complexity, reason = "each is spelt out once, in the declaration below")]
        pub(super) struct Hooks {
            $(pub $name: Option<Box<dyn Fn($($argument),*) $(-> $result)? + Send + Sync>>,)*
            $(pub $watch: [Option<Box<dyn Fn(&mut Sim, &Casting<'_> $(, $extra)*) + Send + Sync>>; 2],)*
        }

        impl Ability {
            $(
                $(#[$comment])*
                #[must_use]
                pub fn $name(mut self, hook: impl Fn($($argument),*) $(-> $result)? + Send + Sync + 'static) -> Self {
                    self.table().$name = Some(Box::new(hook));
                    self
                }
            )*
            $(
                $(#[$note])*
                #[must_use]
                pub fn $watch(
                    mut self,
                    holder: Holder,
                    hook: impl Fn(&mut Sim, &Casting<'_> $(, $extra)*) + Send + Sync + 'static,
                ) -> Self {
                    self.table().$watch[holder as usize] = Some(Box::new(hook));
                    self.hooks.points[holder as usize] |= HookPoints::$point;
                    self
                }
            )*
        }
    };
}

hooks! {
    own {
        /// What the spell does once it is paid for. It gives the units on which the row's art is shown. A row with a
        /// `Missilespeed` does it when its missile arrives.
        on_effect(&mut Sim, &Casting<'_>) -> Vec<UnitId>;
        /// See [`Ability::toggles`].
        on_turn_off(&mut Sim, &Casting<'_>);
        /// Each tick of its channel. A reason ends the channel.
        on_channel(&mut Sim, &Casting<'_>, ChannelTick) -> Option<EndReason>;
        /// Exactly once, however the channel ends.
        on_channel_end(&mut Sim, &Casting<'_>);
        /// When it begins to work: its owner is made, finished or revived, or gains it or another level of it.
        on_start(&mut Sim, &Casting<'_>);
        /// When it stops working for a living owner, as when its item is dropped, or it is removed.
        on_stop(&mut Sim, &Casting<'_>);
        /// At each pulse, or when a timer that it has set runs out.
        on_timer(&mut Sim, &Casting<'_>);
        /// When an attack that carries it has landed, and before the victim dies of it.
        on_hit(&mut Sim, &Casting<'_>, Hit);
        /// When an attack that carries it comes down, on anything or on nothing. The target is the point.
        on_impact(&mut Sim, &Casting<'_>, Damage);
        /// When a missile that it has launched itself arrives, with the amount that it was given.
        on_missile(&mut Sim, &Casting<'_>, f64);
        /// When something that it has scheduled is due. It gives the time until the next call.
        on_follow_up(&mut Sim, &Casting<'_>, &mut FollowUp) -> Option<Millis>;
        /// At each pulse of its buff.
        on_buff_pulse(&mut Sim, &Casting<'_>);
        /// When its buff runs out or is removed, unless by death.
        on_buff_end(&mut Sim, &Casting<'_>);
        /// Makes a task of an order to its owner, or gives `None` to leave the order to others.
        on_order(&Store, &Unit, &Order) -> Option<Result<Task, Refusal>>;
        /// Its own way to autocast. It says whether it found something to do.
        on_autocast(&mut Sim, UnitId) -> bool;
        /// One tick of a job. No event is delivered meanwhile. A refusal ends the job.
        on_work(&mut Sim, UnitId, Job) -> Result<(), Refusal>;
        /// For a harvest ability: its owner has finished work on this building.
        on_built(&mut Sim, UnitId, UnitId);
        /// A player asks to buy a product from its owner.
        on_purchase(&mut Sim, &Casting<'_>, PlayerId, ObjectId) -> Result<(), Refusal>;
        /// One of its extra orders, or its own if it serves patrons, from this player. Nothing has been paid.
        on_request(&mut Sim, &Casting<'_>, PlayerId, &Order) -> Result<(), Refusal>;
        /// For each living passenger, who is the target, as its owner dies.
        on_spill(&mut Sim, &Casting<'_>);
        /// A unit has brought its owner an item.
        on_item_offered(&mut Sim, &Casting<'_>, UnitId, ItemId) -> Result<(), Refusal>;
    }
    watching {
        /// After the dice of an attack.
        on_attack: ATTACK(&mut Attack);
        /// After the `Damaging` event, and before armour.
        on_incoming_damage: INCOMING_DAMAGE(&mut Damage);
        /// Just before the effect of any spell that it casts, with the mana that it has paid.
        on_cast: CAST(f32);
        /// Just before the effect of an enemy's spell that is aimed at it. Setting the flag stops the spell.
        on_targeted: TARGETED(&mut bool);
        /// After the `Death` event.
        on_death: DEATH(DeathCause);
    }
}

impl Ability {
    /// For an ability that stays on until the row's `Unorder`, which calls [`Self::on_turn_off`].
    #[must_use]
    pub fn toggles(mut self, is_on: impl Fn(&Unit) -> bool + Send + Sync + 'static) -> Self {
        self.questions.is_on = Some(Box::new(move |_, unit| is_on(unit)));
        self
    }

    /// The same, where that depends on other units.
    #[must_use]
    pub fn toggles_by_others(mut self, is_on: impl Fn(&Store, &Unit) -> bool + Send + Sync + 'static) -> Self {
        self.questions.is_on = Some(Box::new(is_on));
        self.questions.reads_store = true;
        self
    }

    fn table(&mut self) -> &mut Hooks {
        let table = self.hooks.table.get_or_insert_with(|| Box::new(Hooks::default()));
        table.downcast_mut().expect("only this file makes the table")
    }
}

impl Level {
    pub(super) fn hooks(&self) -> &Hooks {
        static NONE: std::sync::LazyLock<Hooks> = std::sync::LazyLock::new(Hooks::default);
        self.ability.hooks.table.as_ref().and_then(|table| table.downcast_ref()).unwrap_or(&NONE)
    }
}

/// A hook that watches a unit, noted before any runs, since one may add or remove others.
#[derive(Clone)]
pub(super) struct Watcher {
    pub holder: Holder,
    pub caster: UnitId,
    pub source: Source,
    pub borne: Option<(ObjectId, u8)>,
}

impl Source {
    /// Calls `run` with the hooks of this level, and the `Casting` to give them.
    pub(super) fn with_hooks<T>(
        &self,
        caster: UnitId,
        target: Option<Target>,
        run: impl FnOnce(&Hooks, Casting<'_>) -> Option<T>,
    ) -> Option<T> {
        let level = self.data()?;
        let (numbers, summon_buff) = (&level.numbers, level.numbers.buff);
        run(level.hooks(), Casting { caster, source: self, numbers, target, corpses: &[], borne: None, summon_buff })
    }
}

impl Sim {
    /// The unit's abilities in their order, then its buffs in theirs.
    #[inline]
    pub(super) fn watchers(&self, id: UnitId, point: HookPoints) -> Vec<Watcher> {
        match self.unit(id) {
            Some(unit) if unit.stats().hook_points.contains(point) => self.list_watchers(unit, point),
            _ => Vec::new(),
        }
    }

    fn list_watchers(&self, unit: &Unit, point: HookPoints) -> Vec<Watcher> {
        let is_barred = unit.is_illusion() || (point == HookPoints::ATTACK && unit.has(Statuses::NO_ATTACK_EFFECTS));
        let own =
            self.working_abilities(unit).filter(|(_, it)| !is_barred && it.ability.hooks.points[0].contains(point));
        let own = own.filter_map(|(instance, _)| self.source_of(unit, instance));
        let own = own.map(|source| Watcher { holder: Holder::Owner, caster: unit.id, source, borne: None });
        let borne = unit.buffs.iter().filter_map(|buff| {
            Some(Watcher {
                holder: Holder::Bearer,
                caster: buff.caster.unwrap_or(unit.id),
                source: buff.source.clone()?,
                borne: Some((buff.id, buff.part)),
            })
        });
        let watches = |watcher: &Watcher| {
            watcher
                .source
                .data()
                .is_some_and(|level| level.ability.hooks.points[watcher.holder as usize].contains(point))
        };
        own.chain(borne).filter(watches).collect()
    }

    /// Runs the hook that `call` picks from each watcher's table.
    #[inline]
    pub(super) fn run_watchers(
        &mut self,
        id: UnitId,
        watchers: &[Watcher],
        mut call: impl FnMut(&mut Self, &Hooks, usize, &Casting<'_>) -> Option<()>,
    ) {
        for watcher in watchers {
            watcher.source.with_hooks(watcher.caster, Some(Target::Unit(id)), |hooks, casting| {
                self.nested(casting.row(), |sim| {
                    call(sim, hooks, watcher.holder as usize, &Casting { borne: watcher.borne, ..casting })
                })
            });
        }
    }

    /// The first of a unit's working abilities that has some hook.
    pub(super) fn source_with(&self, unit: &Unit, has: impl Fn(&Hooks) -> bool) -> Option<Source> {
        self.source_of(unit, self.working_abilities(unit).find(|(_, level)| has(level.hooks()))?.0)
    }
}
