//! Delivering events: at once, in order of subscription, and within limits of depth and work.

use super::{MAX_OBJECTS, Sim};
use crate::events::{Event, EventKind, Scope, Subject, SubscriptionId};
use crate::store::Damage;
use gravefire_base::{Nanos, PlayerId};
use gravefire_protocol::UnitId;
use std::sync::Arc;

/// An event that would be raised inside this many others is dropped.
pub const MAX_EVENT_DEPTH: u32 = 32;
/// After this many calls of the handler, the rest of a tick's events are dropped.
pub const MAX_EVENTS_PER_TICK: u32 = 200_000;

/// Whoever runs a map's triggers. It may be called again from within itself, so it keeps its state in the world.
pub trait EventHandler: Send + Sync {
    /// `token` is the number that the subscription was made with.
    fn handle(&self, sim: &mut Sim, token: u64, event: &Event);
}

/// A call that waits until the world is whole.
type Deferred = Arc<dyn Fn(&mut Sim) + Send + Sync>;

/// None of it is saved: between ticks there is nothing in it but the handler and the warning.
#[derive(Clone, Default)]
pub(super) struct Dispatch {
    handler: Option<Arc<dyn EventHandler>>,
    /// How many calls of `atomically` are under way.
    holds: u32,
    held: Vec<Deferred>,
    depth: u32,
    /// The damage of each `Damaging` or `Damaged` event that is under way, the innermost last.
    pub damage: Vec<Damage>,
    /// While a script's timer expires, the exact time that it was due.
    pub timer_clock: Option<Nanos>,
    has_warned: bool,
    warning: Option<String>,
}

impl Sim {
    /// A handler is code, so it is not saved. Set it again after loading.
    pub fn set_event_handler(&mut self, handler: Arc<dyn EventHandler>) {
        self.dispatch.handler = Some(handler);
    }

    /// `None` past [`MAX_OBJECTS`]. One made during an event does not hear that event.
    pub fn subscribe(&mut self, kind: EventKind, scope: Scope, token: u64) -> Option<SubscriptionId> {
        if self.state.subscriptions.len() >= MAX_OBJECTS {
            self.warn(format!("there were more than {MAX_OBJECTS} subscriptions"));
            return None;
        }
        Some(self.store.state.subscriptions.add(kind, scope, token))
    }

    pub fn unsubscribe(&mut self, id: SubscriptionId) {
        self.store.state.subscriptions.remove(id);
    }

    /// The one message of a match in which events have passed a limit.
    pub fn take_warning(&mut self) -> Option<String> {
        self.dispatch.warning.take()
    }

    /// Makes several changes with no handler running between them. Their events follow, in order, before this returns.
    /// Damage that is dealt inside is announced too late for a handler to change it.
    #[inline]
    pub fn atomically<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        self.dispatch.holds += 1;
        let result = work(self);
        self.dispatch.holds -= 1;
        if self.dispatch.holds == 0 && !self.dispatch.held.is_empty() {
            self.run_held();
        }
        result
    }

    #[cold]
    fn run_held(&mut self) {
        for call in std::mem::take(&mut self.dispatch.held) {
            call(self);
        }
    }

    /// Runs an ability's hook now, or once the change that is under way is whole.
    pub(super) fn when_whole(&mut self, call: impl Fn(&mut Self) + Send + Sync + 'static) {
        if self.dispatch.holds == 0 {
            self.nested("an ability", call);
        } else {
            self.dispatch.held.push(Arc::new(move |sim| _ = sim.nested("an ability", &call)));
        }
    }

    /// Runs code that may lead to itself again. `None` if a limit forbids it.
    pub(super) fn nested<T>(&mut self, what: impl std::fmt::Debug, call: impl FnOnce(&mut Self) -> T) -> Option<T> {
        if self.dispatch.depth >= MAX_EVENT_DEPTH {
            self.warn(format!("events were nested more than {MAX_EVENT_DEPTH} deep, at {what:?}"));
            return None;
        }
        // The outermost call is bounded by the number of units, so only what it sets off is counted.
        if self.dispatch.depth > 0 && !self.spend_work(what) {
            return None;
        }
        self.dispatch.depth += 1;
        let result = call(self);
        self.dispatch.depth -= 1;
        Some(result)
    }

    fn spend_work(&mut self, what: impl std::fmt::Debug) -> bool {
        let is_allowed = self.state.events_handled < MAX_EVENTS_PER_TICK;
        if is_allowed {
            self.store.state.events_handled += 1;
        } else {
            self.warn(format!("a tick had more than {MAX_EVENTS_PER_TICK} events, at {what:?}"));
        }
        is_allowed
    }

    #[cold]
    pub(super) fn warn(&mut self, cause: String) {
        if !std::mem::replace(&mut self.dispatch.has_warned, true) {
            let seconds = self.state.time.seconds();
            self.dispatch.warning = Some(format!("at {seconds} s {cause}; events past a limit are dropped"));
        }
    }

    #[inline]
    pub(crate) fn hears(&self, kind: EventKind) -> bool {
        self.state.subscriptions.hears(kind)
    }

    /// Announces something about a unit. `fill` runs only if someone listens for the kind.
    #[inline]
    pub fn notify(&mut self, kind: EventKind, id: UnitId, fill: impl FnOnce(&mut Event)) {
        if self.hears(kind) {
            let player = self.unit(id).or_else(|| self.just_removed(id)).map(|unit| unit.owner());
            let mut event = Event::new(kind, Subject::Unit(id), player);
            fill(&mut event);
            self.raise(event);
        }
    }

    pub(super) fn notify_player(&mut self, kind: EventKind, player: PlayerId, other: Option<PlayerId>) {
        if self.hears(kind) {
            self.raise(Event { other_player: other, ..Event::new(kind, Subject::Player(player), Some(player)) });
        }
    }

    /// The same as [`Self::notify`] in the middle of a unit's activity. False if a handler has interrupted the unit.
    #[inline]
    pub(super) fn goes_on_after(&mut self, id: UnitId, notify: impl FnOnce(&mut Self)) -> bool {
        let count = |sim: &Self| sim.living(id).map(|unit| unit.order_count);
        let before = count(self);
        notify(self);
        before.is_some() && count(self) == before
    }

    #[cold]
    pub(super) fn raise(&mut self, event: Event) {
        if self.dispatch.holds == 0 {
            self.deliver(&event);
        } else {
            self.dispatch.held.push(Arc::new(move |sim| sim.deliver(&event)));
        }
    }

    fn deliver(&mut self, event: &Event) {
        let Some(handler) = self.dispatch.handler.clone() else { return };
        for id in self.state.subscriptions.listeners(event) {
            // An earlier handler may have ended the subscription.
            let Some(token) = self.state.subscriptions.token(id) else { continue };
            let has_work = self.dispatch.depth > 0 || self.spend_work(event.kind);
            if !has_work || self.nested(event.kind, |sim| handler.handle(sim, token, event)).is_none() {
                return;
            }
        }
    }
}
