//! The natives that give a trigger its events.

use super::events::{self, Registration, Requirement, Source, listen, register, subscribe, watch};
use super::geometry::Region;
use super::player_states;
use super::timers::{Timer, exact};
use super::triggers::{Test, Trigger, TriggerPart};
use crate::call::Step;
use crate::prelude::*;
use gravefire_base::Nanos;
use gravefire_protocol::Target;
use gravefire_sim::EventKind::{self, *};
use gravefire_sim::{Scope, Subject};

type Registered = Later<Id<TriggerPart>>;

/// Each kind with the numbers of its `playerunitevent` and its `unitevent`, or 0 where there is none.
const UNIT_EVENTS: [(EventKind, i32, i32); 45] = [
    (Attacked, 18, 62),
    (Rescued, 19, 63),
    (Death, 20, 53),
    (Decay, 21, 54),
    (Detected, 22, 55),
    (Hidden, 23, 56),
    (Selected, 24, 57),
    (Deselected, 25, 58),
    (ConstructStart, 26, 0),
    (ConstructCancel, 27, 64),
    (ConstructFinish, 28, 65),
    (UpgradeStart, 29, 66),
    (UpgradeCancel, 30, 67),
    (UpgradeFinish, 31, 68),
    (TrainStart, 32, 69),
    (TrainCancel, 33, 70),
    (TrainFinish, 34, 71),
    (ResearchStart, 35, 72),
    (ResearchCancel, 36, 73),
    (ResearchFinish, 37, 74),
    (OrderIssued, 38, 75),
    (HeroLevel, 41, 78),
    (HeroSkill, 42, 79),
    (HeroRevivable, 43, 80),
    (ReviveStart, 44, 81),
    (ReviveCancel, 45, 82),
    (ReviveFinish, 46, 83),
    (Summoned, 47, 84),
    (ItemDropped, 48, 85),
    (ItemPickedUp, 49, 86),
    (ItemUsed, 50, 87),
    (Loaded, 51, 88),
    (UnitSold, 269, 286),
    (OwnerChanged, 270, 287),
    (ItemSold, 271, 288),
    (SpellChannel, 272, 289),
    (SpellCast, 273, 290),
    (SpellEffect, 274, 291),
    (SpellFinish, 275, 292),
    (SpellEnd, 276, 293),
    (ItemPawned, 277, 294),
    (Damaged, 308, 52),
    (Damaging, 315, 314),
    (ItemStacked, 319, 318),
    (TargetAcquired, 0, 60),
];

fn unit_event(
    cx: &mut Call<'_>,
    trigger: Id<Trigger>,
    id: i32,
    scope: Scope,
    filter: Option<Test>,
) -> Option<Registered> {
    let (kind, requirement) = match id {
        38..=40 => (OrderIssued, Requirement::OrderTarget(id as u8 - 38)),
        75..=77 => (OrderIssued, Requirement::OrderTarget(id as u8 - 75)),
        61 => (TargetInRange, Requirement::None),
        _ => (UNIT_EVENTS.iter().find(|&&(_, one, other)| id != 0 && (id == one || id == other))?.0, Requirement::None),
    };
    Some(subscribe(cx, Registration { trigger, id, filter, requirement }, kind, scope))
}

fn player_event(cx: &mut Call<'_>, trigger: Id<Trigger>, player: PlayerId, id: i32) -> Option<Registered> {
    /// The virtual key codes of left, right, down and up.
    const ARROWS: [u8; 4] = [37, 39, 40, 38];
    let (kind, requirement) = match id {
        12 => (AllianceChanged, Requirement::None),
        13 => (Defeat, Requirement::None),
        14 => (Victory, Requirement::None),
        15 => (Leave, Requirement::None),
        16 => (Chat, Requirement::None),
        17 => (EndCinematic, Requirement::None),
        261..=268 => {
            (Key, Requirement::Key { code: ARROWS[(id as usize - 261) / 2], modifiers: None, is_down: id % 2 == 1 })
        }
        305..=307 => (Mouse, Requirement::Mouse { is_down: (id != 307).then_some(id == 305) }),
        _ => return None,
    };
    Some(subscribe(cx, Registration::new(trigger, id, requirement), kind, Scope::Player(player)))
}

fn region_event(
    cx: &mut Call<'_>,
    trigger: Id<Trigger>,
    region: Id<Region>,
    on_entry: bool,
    filter: Option<Test>,
) -> Option<Id<TriggerPart>> {
    let (world, area) = (cx.world, cx.lane.handles.get(region)?);
    let inside = world.units().filter(|unit| area.contains(world.position(unit))).map(|unit| unit.id).collect();
    cx.spend(world.units().count());
    listen(
        cx,
        Registration {
            trigger,
            id: if on_entry { 5 } else { 6 },
            filter,
            requirement: Requirement::Region { region, on_entry, inside },
        },
    )
}

fn limit(state: Enum, operator: Enum, value: f32, was_met: Option<bool>) -> Requirement {
    Requirement::Limit { state: state.0, operator: operator.0, value, was_met }
}

natives! {
    lane TriggerRegisterPlayerUnitEvent(
        cx, trigger: Id<Trigger>, player: PlayerId, event: Enum, filter: Option<Test>,
    ) -> Registered {
        unit_event(cx, trigger, event.0, Scope::Player(player), filter)?
    }
    lane TriggerRegisterUnitEvent(cx, trigger: Id<Trigger>, unit: UnitId, event: Enum) -> Registered {
        unit_event(cx, trigger, event.0, Scope::Subject(Subject::Unit(unit)), None)?
    }
    lane TriggerRegisterFilterUnitEvent(
        cx, trigger: Id<Trigger>, unit: UnitId, event: Enum, filter: Option<Test>,
    ) -> Registered {
        unit_event(cx, trigger, event.0, Scope::Subject(Subject::Unit(unit)), filter)?
    }
    lane TriggerRegisterDeathEvent(cx, trigger: Id<Trigger>, widget: Widget) -> Registered {
        let subject = match widget.0 {
            Target::Unit(id) => Subject::Unit(id),
            Target::Item(id) => Subject::Item(id),
            Target::Prop(id) => Subject::Prop(id),
            Target::Point(_) => return None,
        };
        subscribe(cx, Registration::new(trigger, 89, Requirement::None), Death, Scope::Subject(subject))
    }
    lane TriggerRegisterUnitStateEvent(
        cx, trigger: Id<Trigger>, unit: UnitId, state: Enum, operator: Enum, value: f32,
    ) -> Registered {
        let subject = Subject::Unit(unit);
        let was_met = events::meets(events::state_of(cx.world, subject, state.0)?, operator.0, value);
        let registration = Registration::new(trigger, 59, limit(state, operator, value, Some(was_met)));
        match state.0 {
            0 => subscribe(cx, registration, LifeChanged, Scope::Subject(subject)),
            1 => watch(cx, registration, LifeChanged, subject),
            _ => watch(cx, registration, ManaChanged, subject),
        }
    }
    lane TriggerRegisterUnitInRange(
        cx, trigger: Id<Trigger>, centre: UnitId, range: f32, filter: Option<Test>,
    ) -> Id<TriggerPart> {
        listen(
            cx,
            Registration {
                trigger,
                id: 61,
                filter,
                requirement: Requirement::Range { centre, range, inside: Default::default() },
            },
        )?
    }
    lane TriggerRegisterEnterRegion(
        cx, trigger: Id<Trigger>, region: Id<Region>, filter: Option<Test>,
    ) -> Id<TriggerPart> {
        region_event(cx, trigger, region, true, filter)?
    }
    lane TriggerRegisterLeaveRegion(
        cx, trigger: Id<Trigger>, region: Id<Region>, filter: Option<Test>,
    ) -> Id<TriggerPart> {
        region_event(cx, trigger, region, false, filter)?
    }

    lane TriggerRegisterPlayerEvent(cx, trigger: Id<Trigger>, player: PlayerId, event: Enum) -> Registered {
        player_event(cx, trigger, player, event.0)?
    }
    lane TriggerRegisterPlayerStateEvent(
        cx, trigger: Id<Trigger>, player: PlayerId, state: Enum, operator: Enum, value: f32,
    ) -> Registered {
        let last = player_states::state(cx.world, &cx.lane.players, player, state.0);
        let requirement = Requirement::PlayerLimit { state: state.0, operator: operator.0, value, last };
        let registration = Registration::new(trigger, 11, requirement);
        if player_states::is_announced(state.0) {
            subscribe(cx, registration, ResourcesChanged, Scope::Player(player))
        } else {
            watch(cx, registration, ResourcesChanged, Subject::Player(player))
        }
    }
    lane TriggerRegisterPlayerChatEvent(
        cx, trigger: Id<Trigger>, player: PlayerId, text: Text, is_exact: bool,
    ) -> Registered {
        subscribe(cx, Registration::new(trigger, 16, Requirement::Chat { text, is_exact }), Chat, Scope::Player(player))
    }
    lane BlzTriggerRegisterPlayerKeyEvent(
        cx, trigger: Id<Trigger>, player: PlayerId, key: Enum, modifiers: i32, is_down: bool,
    ) -> Registered {
        let requirement = Requirement::Key { code: key.0 as u8, modifiers: Some(modifiers as u8), is_down };
        subscribe(cx, Registration::new(trigger, 311, requirement), Key, Scope::Player(player))
    }
    lane BlzTriggerRegisterPlayerSyncEvent(
        cx, trigger: Id<Trigger>, player: PlayerId, prefix: String, _: bool,
    ) -> Registered {
        subscribe(cx, Registration::new(trigger, 309, Requirement::SyncPrefix(prefix)), SyncData, Scope::Player(player))
    }

    /// The game fires a periodic event at most 100 times a second.
    lane TriggerRegisterTimerEvent(cx, trigger: Id<Trigger>, timeout: f32, is_periodic: bool) -> Registered {
        let length = Nanos::from_seconds(exact(timeout).max(if is_periodic { 0.01 } else { 0.0 }));
        let registration = Registration::new(trigger, events::TIMER_EXPIRED, Requirement::None);
        register(cx, registration, !is_periodic, (length, is_periodic), |sim, (token, (length, is_periodic))| {
            events::start_timer(sim, (token, length, is_periodic)).map(Source::Timer)
        })
    }
    lane TriggerRegisterTimerExpireEvent(cx, trigger: Id<Trigger>, timer: Id<Timer>) -> Id<TriggerPart> {
        listen(cx, Registration::new(trigger, events::TIMER_EXPIRED, Requirement::Object(timer.handle)))?
    }
    lane TriggerRegisterGameStateEvent(
        cx, trigger: Id<Trigger>, state: Enum, operator: Enum, value: f32,
    ) -> Id<TriggerPart> {
        listen(cx, Registration::new(trigger, 3, limit(state, operator, value, None)))?
    }
    lane TriggerRegisterVariableEvent(cx, trigger: Id<Trigger>, name: Text, operator: Enum, value: f32) -> Registered {
        cx.later(Step::Watch(name, Box::new(Registration::new(trigger, 2, limit(Enum(0), operator, value, None)))))
    }
    /// These two are for `variables.lua`, which gives each registration a key.
    lane GravefireWatchVariable(cx, trigger: Id<Trigger>, key: i32, operator: Enum, value: f32) -> Id<TriggerPart> {
        let registration = Registration::new(trigger, 2, limit(Enum(0), operator, value, None));
        Id::new(events::watch_variable(cx.lane, key as u32, registration))
    }
    lane GravefireVariableChanged(cx, key: i32, value: f32) -> Later<()> {
        let frame = events::variable_changed(cx.lane, key as u32, value).pop()?;
        cx.later(Step::Run(frame))
    }
}
