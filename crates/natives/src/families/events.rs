//! Which triggers wait for what, and which of them an event of the simulation fires.

use super::State;
use super::crossings::Crossings;
use super::geometry::Region;
use super::players::Players;
use super::timers::Timer;
use super::triggers::{Test, Trigger, TriggerPart};
use crate::handles::WorldObject;
use crate::prelude::*;
use crate::runtime::{Fired, Frame, Responses, TriggerRun};
use gravefire_base::{Nanos, STEP};
use gravefire_protocol::Target;
use gravefire_protocol::screen::Hearing;
use gravefire_sim::{Event, EventKind, PlayerInput, Scope, Subject, SubscriptionId, TimerId};
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

// The tokens of what every script listens for.
pub const TICK: u64 = 0;
const MOVED: u64 = 2;
pub const INTERFACE: u64 = 4;
const FIRST_TOKEN: u64 = 3;

pub const TIMER_EXPIRED: i32 = 4;

/// What an event must also meet.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub enum Requirement {
    None,
    /// An order with no target, one at a point, or one at an object: 0, 1 or 2.
    OrderTarget(u8),
    Chat {
        text: Text,
        is_exact: bool,
    },
    Key {
        code: u8,
        modifiers: Option<u8>,
        is_down: bool,
    },
    /// With `None`, the mouse has only moved.
    Mouse {
        is_down: Option<bool>,
    },
    SyncPrefix(String),
    /// `was_met` is for a state that changes all the time, which fires only as it comes to meet the limit.
    Limit {
        state: i32,
        operator: i32,
        value: f32,
        was_met: Option<bool>,
    },
    /// A player's state, which fires each time that it changes to a value within the limit.
    PlayerLimit {
        state: i32,
        operator: i32,
        value: f32,
        last: i32,
    },
    /// A bit for each player who had that kind of alliance when it was last looked at.
    Alliance {
        kind: Enum,
        granted: u32,
    },
    /// The input is the game's event with the registration's number.
    Game,
    Region {
        region: Id<Region>,
        on_entry: bool,
        inside: BTreeSet<UnitId>,
    },
    Range {
        centre: UnitId,
        range: f32,
        inside: BTreeSet<UnitId>,
    },
    /// One of the lane's own objects, such as a timer or a button.
    Object(Handle),
    /// A frame, and the number of a `frameeventtype`.
    FrameAction(Handle, u8),
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Registration {
    pub trigger: Id<Trigger>,
    /// The stock number.
    pub id: i32,
    pub filter: Option<Test>,
    pub requirement: Requirement,
}

/// What the simulation keeps for a registration.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Source {
    Subscription(SubscriptionId),
    Timer(TimerId),
}

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Listeners {
    /// Every token comes with a write, so all lanes count alike.
    tokens: u64,
    subscribed: HashedMap<u64, (Registration, Source)>,
    /// Those of the subscribed that are also considered in every tick, since no event tells of some of their changes.
    watched: BTreeMap<u64, Event>,
    pub timers: HashedMap<u64, Id<Timer>>,
    pub sleepers: HashedMap<u64, Vec<Frame>>,
    /// What runs when the next tick begins.
    pub deferred: Vec<Frame>,
    #[serde(default)]
    pub hearing: Cached<Hearing>,
    // The simulation knows nothing of the rest.
    pub regions: Crossings,
    /// Those that are looked at in every tick.
    polled: Vec<Registration>,
    /// By the object's handle.
    objects: HashedMap<Handle, Vec<Registration>>,
    variables: HashedMap<u32, Vec<Registration>>,
}

/// The timer of such a token is removed once it has expired.
pub fn is_one_shot(token: u64) -> bool {
    token % 2 == 1
}

impl Listeners {
    pub fn new_token(&mut self, is_one_shot: bool) -> u64 {
        self.tokens = self.tokens.wrapping_add(1);
        self.last_token(is_one_shot)
    }

    fn last_token(&self, is_one_shot: bool) -> u64 {
        self.tokens.wrapping_add(FIRST_TOKEN) << 1 | u64::from(is_one_shot)
    }

    fn note_hearing(&mut self, requirement: &Requirement) {
        let hearing = &mut *self.hearing;
        match *requirement {
            Requirement::Key { code, .. } if let Err(place) = hearing.keys.binary_search(&code) => {
                hearing.keys.insert(place, code)
            }
            Requirement::Mouse { is_down: Some(_) } => hearing.mouse_buttons = true,
            Requirement::Mouse { is_down: None } => hearing.mouse_moves = true,
            _ => {}
        }
    }

    fn own(&self) -> impl Iterator<Item = &Registration> {
        let by_key = self.objects.values().chain(self.variables.values()).flatten();
        self.regions.all().iter().chain(&self.polled).chain(by_key)
    }

    pub fn visit_functions(&self, visit: &mut dyn FnMut(u32)) {
        let registrations = self.own().chain(self.subscribed.values().map(|(registration, _)| registration));
        registrations.flat_map(|it| &it.filter).flat_map(Test::functions).for_each(|function| visit(function.0));
        self.sleepers.values().flatten().chain(&self.deferred).for_each(|frame| frame.visit_functions(visit));
    }

    pub fn forget_region(&mut self, gone: Id<Region>) {
        self.regions.remove(|it| matches!(it.requirement, Requirement::Region { region, .. } if region == gone));
    }

    /// To be called when an object that [`listen`] was given is destroyed, since its id may be used again.
    pub fn forget_object(&mut self, object: Handle) {
        self.objects.remove(&object);
    }

    pub fn forget_removed(&mut self, world: &Store) {
        self.regions.forget_removed(world);
    }
}

pub fn subscribe_for_every_script(sim: &mut Sim) {
    start_timer(sim, (TICK, STEP.into(), true));
    sim.subscribe(EventKind::Moved, Scope::All, MOVED);
    for kind in [EventKind::Interface, EventKind::Selected, EventKind::Deselected] {
        sim.subscribe(kind, Scope::All, INTERFACE);
    }
}

pub fn start_timer(sim: &mut Sim, (token, length, is_periodic): (u64, Nanos, bool)) -> Option<TimerId> {
    let timer = sim.create_timer()?;
    sim.subscribe(EventKind::TimerExpired, Scope::Subject(Subject::Timer(timer)), token);
    sim.start_timer(timer, length, is_periodic);
    Some(timer)
}

fn add_part(lane: &mut State, trigger: Id<Trigger>, token: Option<u64>) -> Option<Id<TriggerPart>> {
    let part = lane.handles.create(TriggerPart);
    lane.handles.get_mut(trigger).map(|trigger| trigger.events.push((part, token))).map(|()| part)
}

/// Registers for something that `act` sets up in the simulation, given the token.
pub fn register<A: PartialEq + 'static>(
    cx: &mut Call<'_>,
    registration: Registration,
    is_one_shot: bool,
    arguments: A,
    act: impl FnOnce(&mut Sim, (u64, A)) -> Option<Source> + 'static,
) -> Later<Id<TriggerPart>> {
    let token = cx.lane.events.new_token(is_one_shot);
    cx.write_then((token, arguments), act, move |cx, source| {
        cx.lane.events.note_hearing(&registration.requirement);
        cx.lane.events.subscribed.insert(token, (registration.clone(), source));
        add_part(cx.lane, registration.trigger, Some(token))
    })
}

pub fn subscribe(
    cx: &mut Call<'_>,
    registration: Registration,
    kind: EventKind,
    scope: Scope,
) -> Later<Id<TriggerPart>> {
    register(cx, registration, false, (kind, scope), |sim, (token, (kind, scope))| {
        sim.subscribe(kind, scope, token).map(Source::Subscription)
    })
}

/// Subscribes to a state of a unit or a player, and also looks at it in every tick.
pub fn watch(
    cx: &mut Call<'_>,
    registration: Registration,
    kind: EventKind,
    subject: Subject,
) -> Later<Id<TriggerPart>> {
    let (scope, player) = match subject {
        Subject::Player(player) => (Scope::Player(player), Some(player)),
        Subject::Unit(unit) => (Scope::Subject(subject), cx.world.owner(unit)),
        _ => (Scope::Subject(subject), None),
    };
    let part = subscribe(cx, registration, kind, scope);
    let listeners = &mut cx.lane.events;
    listeners.watched.insert(listeners.last_token(false), Event::new(kind, subject, player));
    part
}

/// Registers for what the lane finds out by itself.
pub fn listen(cx: &mut Call<'_>, registration: Registration) -> Option<Id<TriggerPart>> {
    let (part, listeners) = (add_part(cx.lane, registration.trigger, None)?, &mut cx.lane.events);
    match registration.requirement {
        Requirement::Region { .. } => listeners.regions.add(registration),
        Requirement::Object(object) | Requirement::FrameAction(object, _) => {
            listeners.objects.entry(object).or_default().push(registration)
        }
        _ => listeners.polled.push(registration),
    }
    Some(part)
}

pub fn watch_variable(lane: &mut State, global: u32, registration: Registration) -> u32 {
    let part = add_part(lane, registration.trigger, None);
    lane.events.variables.entry(global).or_default().push(registration);
    part.map_or(0, |part| part.handle.0)
}

/// Takes a trigger's registrations out of a list. Gives the work done.
fn drop_from(list: &mut Vec<Registration>, trigger: Id<Trigger>) -> usize {
    list.len() + list.extract_if(.., |it| it.trigger == trigger).count()
}

fn drop_from_each<K: Ord + Copy + Serialize>(
    lists: &mut HashedMap<K, Vec<Registration>>,
    trigger: Id<Trigger>,
) -> usize {
    let (mut work, mut keys) = (0, Vec::new());
    for (&key, list) in lists.iter() {
        if list.iter().any(|it| it.trigger == trigger) { keys.push(key) } else { work += list.len() }
    }
    work + keys.into_iter().map(|key| drop_from(lists.entry(key).or_default(), trigger)).sum::<usize>()
}

pub fn forget_trigger(cx: &mut Call<'_>, trigger: Id<Trigger>, tokens: &[Option<u64>]) -> Option<Later<()>> {
    let Listeners { subscribed, regions, polled, objects, variables, .. } = &mut cx.lane.events;
    let sources: Vec<Source> = tokens.iter().flatten().filter_map(|token| Some(subscribed.remove(token)?.1)).collect();
    if tokens.contains(&None) {
        let mut work = regions.all().len() + regions.remove(|it| it.trigger == trigger);
        work += drop_from(polled, trigger) + drop_from_each(objects, trigger) + drop_from_each(variables, trigger);
        cx.spend(work / 8);
    }
    let remove = |sim: &mut Sim, source| match source {
        Source::Subscription(id) => sim.unsubscribe(id),
        Source::Timer(id) => sim.remove_timer(id),
    };
    (!sources.is_empty()).then(|| {
        cx.write(sources, move |sim, sources| {
            sources.into_iter().for_each(|it| remove(sim, it));
            Some(())
        })
    })
}

impl Registration {
    pub fn new(trigger: Id<Trigger>, id: i32, requirement: Requirement) -> Self {
        Self { trigger, id, filter: None, requirement }
    }

    pub fn fire(&self, fired: Fired, is_deferred: bool) -> Frame {
        let mut responses = Responses { trigger: Some(self.trigger), ..Responses::default() };
        // The filter of a finished training or of a sale judges the new unit.
        let is_about_new = matches!(fired.event.kind, EventKind::TrainFinish | EventKind::UnitSold);
        let judged = if is_about_new { fired.event.other } else { fired.event.unit() };
        responses.filtered[1] = judged.map(WorldObject::Unit);
        responses.fired = Some(Arc::new(fired));
        let (filter, (evaluates, executes, needs_enabled)) = (self.filter.clone(), (true, true, true));
        Frame::Trigger(Box::new(TriggerRun {
            responses,
            filter,
            is_deferred,
            evaluates,
            executes,
            needs_enabled,
            ..TriggerRun::default()
        }))
    }

    /// `None` if the event does not meet the requirement.
    fn consider(&mut self, world: &Sim, players: &Players, event: &Event) -> Option<Frame> {
        let mut fired = Fired::new(self.id, event.clone());
        fired.damage = world.damage_under_way().map_or(0.0, |damage| crate::values::finite(damage.amount as f32));
        let is_met = match (&mut self.requirement, &event.input) {
            (Requirement::OrderTarget(wanted), _) => {
                *wanted == event.target.map_or(0, |it| if let Target::Point(_) = it { 1 } else { 2 })
            }
            (Requirement::Chat { text, is_exact }, Some(PlayerInput::Chat(said))) => {
                fired.matched = Some(text.clone());
                let said = said.as_bytes();
                if *is_exact {
                    said.eq_ignore_ascii_case(text)
                } else {
                    text.is_empty() || said.windows(text.len()).any(|it| it.eq_ignore_ascii_case(text))
                }
            }
            (
                &mut Requirement::Key { code, modifiers, is_down },
                &Some(PlayerInput::Key { code: key, modifiers: held, is_down: down }),
            ) => (code, is_down) == (key, down) && modifiers.is_none_or(|wanted| wanted == held),
            (Requirement::Mouse { is_down }, Some(PlayerInput::Mouse { button, is_down: down, .. })) => {
                *is_down == button.map(|_| *down)
            }
            (Requirement::SyncPrefix(wanted), Some(PlayerInput::SyncData { prefix, .. })) => wanted == prefix,
            (Requirement::Limit { state, operator, value, was_met }, _) => {
                fired.state = *state;
                let is_met = meets(state_of(world, event.subject, *state)?, *operator, *value);
                is_met & !was_met.as_mut().is_some_and(|was_met| std::mem::replace(was_met, is_met))
            }
            (Requirement::PlayerLimit { state, operator, value, last }, _) => {
                fired.state = *state;
                let now = super::player_states::state(world, players, event.player?, *state);
                std::mem::replace(last, now) != now && meets(now as f32, *operator, *value)
            }
            (Requirement::Alliance { kind, granted }, _) => {
                let now = super::alliances::granted(world, players, event.player?, *kind);
                std::mem::replace(granted, now) != now
            }
            (Requirement::Game, Some(PlayerInput::Game(heard))) => super::game_events::number(heard) == self.id,
            (requirement, _) => matches!(requirement, Requirement::None),
        };
        is_met.then(|| self.fire(fired, false))
    }
}

/// By the number of a `limitop`.
pub fn meets(value: f32, operator: i32, limit: f32) -> bool {
    [value < limit, value <= limit, value == limit, value >= limit, value > limit, value != limit]
        .get(operator as usize)
        == Some(&true)
}

/// By the number of a `unitstate`.
pub fn state_of(world: &Store, subject: Subject, state: i32) -> Option<f32> {
    Some(match (subject, state) {
        (Subject::Unit(unit), 0) => world.unit(unit)?.life() as f32,
        (Subject::Unit(unit), 1) => world.unit(unit)?.stats().max_life,
        (Subject::Unit(unit), 2) => world.mana(world.unit(unit)?) as f32,
        (Subject::Unit(unit), 3) => world.unit(unit)?.stats().max_mana,
        _ => return None,
    })
}

/// The frames that an event with this token sets going, the first first.
pub fn hear(lane: &mut State, world: &Sim, token: u64, event: &Event) -> Vec<Frame> {
    let listeners = &mut lane.events;
    match token {
        TICK => {
            let mut frames = std::mem::take(&mut listeners.deferred);
            let states = lane.map.integer_states;
            listeners.polled.iter_mut().for_each(|it| poll(it, world, states, event, &mut frames));
            listeners.watched.retain(|token, event| {
                let Some((registration, _)) = listeners.subscribed.get_mut(token) else { return false };
                event.player = event.unit().map_or(event.player, |unit| world.owner(unit));
                frames.extend(registration.consider(world, &lane.players, event));
                event.player.is_some()
            });
            frames
        }
        MOVED => listeners.regions.hear(&lane.handles, world, event).unwrap_or_default(),
        INTERFACE => super::inputs::on_input(lane, event).unwrap_or_default(),
        _ if listeners.timers.contains_key(&token) => expire(lane, token, event).unwrap_or_default(),
        _ => match listeners.sleepers.remove(&token) {
            Some(frames) => frames.into_iter().rev().collect(),
            None => {
                let registration = listeners.subscribed.get_mut(&token);
                registration.and_then(|(it, _)| it.consider(world, &lane.players, event)).into_iter().collect()
            }
        },
    }
}

/// The triggers that wait for the stock event `fired.id` on the lane's object `object`.
pub fn fire_for_object(lane: &State, object: Handle, fired: &Fired) -> Vec<Frame> {
    let waiting = lane.events.objects.get(&object).into_iter().flatten().filter(|it| it.id == fired.id);
    let waiting = waiting.filter(|it| match (&it.requirement, &fired.event.input) {
        (Requirement::FrameAction(_, wanted), Some(PlayerInput::Interface { action, .. })) => wanted == action,
        _ => true,
    });
    waiting.map(|registration| registration.fire(fired.clone(), false)).collect()
}

fn expire(lane: &State, token: u64, event: &Event) -> Option<Vec<Frame>> {
    let timer = *lane.events.timers.get(&token)?;
    let fired = Fired { object: Some(timer.handle), ..Fired::new(TIMER_EXPIRED, event.clone()) };
    let triggers = fire_for_object(lane, timer.handle, &fired);
    let responses = Responses { fired: Some(Arc::new(fired)), ..Responses::default() };
    let callback =
        lane.handles.get(timer)?.callback.map(|function| Frame::Start { function, responses, may_sleep: false });
    Some(callback.into_iter().chain(triggers).collect())
}

fn poll(registration: &mut Registration, world: &Sim, game_states: [i32; 2], tick: &Event, frames: &mut Vec<Frame>) {
    let id = registration.id;
    match &mut registration.requirement {
        Requirement::Range { centre, range, inside } => {
            let near = world
                .unit(*centre)
                .map(|unit| world.living_touching(world.position(unit), *range + unit.unit_type().collision));
            let near: BTreeSet<UnitId> =
                near.into_iter().flatten().map(|unit| unit.id).filter(|unit| unit != centre).collect();
            let come: Vec<UnitId> = near.difference(inside).copied().collect();
            *inside = near;
            let event = |unit| Event::new(EventKind::Moved, Subject::Unit(unit), world.owner(unit));
            frames.extend(come.into_iter().map(|unit| registration.fire(Fired::new(id, event(unit)), false)));
        }
        // A state of the game. The time of day is never exactly an hour at a tick, so "equal" fires as it passes.
        &mut Requirement::Limit { state, operator, value, ref mut was_met } => {
            const EQUAL: i32 = 2;
            let hour = world.hour() as f32;
            let is_met = match game_states.get(state as usize) {
                Some(&number) => meets(number as f32, operator, value),
                None if operator == EQUAL => (hour - value).rem_euclid(24.0) < 0.1,
                None => meets(hour, operator, value),
            };
            if is_met & (was_met.replace(is_met) == Some(false)) {
                frames.push(registration.fire(Fired { state, ..Fired::new(id, tick.clone()) }, false));
            }
        }
        _ => {}
    }
}

pub fn variable_changed(lane: &State, global: u32, new: f32) -> Vec<Frame> {
    let is_met = |it: &&Registration| matches!(it.requirement, Requirement::Limit { operator, value, .. } if meets(new, operator, value));
    let event = Event::new(EventKind::TimerExpired, Subject::Timer(0), None);
    lane.events
        .variables
        .get(&global)
        .into_iter()
        .flatten()
        .filter(is_met)
        .map(|it| it.fire(Fired::new(it.id, event.clone()), false))
        .collect()
}
