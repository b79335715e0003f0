//! What players do to the things on their screens, and what a lane sends in a player's name.

use super::display::{audience, bit};
use super::triggers::{Trigger, TriggerPart};
use super::{State, dialogs, events, selection, ui_frames};
use crate::prelude::*;
use crate::runtime::{Fired, Frame};
use gravefire_protocol::screen::{Trackable, frame_event};
use gravefire_sim::{Event, PlayerInput};
use std::collections::BTreeMap;

/// For one person in one tick.
const MAX_SENT: usize = 1024;
/// The stock events of a trackable.
pub const HIT: i32 = 7;
pub const TRACKED: i32 = 8;

pub type Sent = BTreeMap<PlayerId, Vec<PlayerInput>>;

/// Every lane hears it when the next tick begins. False if too much has been sent.
pub fn send_as(lane: &mut State, player: PlayerId, input: PlayerInput) -> bool {
    let sent = lane.display.sent.entry(player).or_default();
    let has_room = sent.len() < MAX_SENT;
    sent.extend(has_room.then_some(input));
    has_room
}

/// Once for each of the audience.
pub fn send(cx: &mut Call<'_>, input: &PlayerInput) -> bool {
    audience(cx).filter(|&player| !send_as(cx.lane, player, input.clone())).count() == 0
}

/// A lane that was split in this tick also holds what the other lanes do, and leaves that to them.
pub fn take_sent(lane: &mut State) -> impl Iterator<Item = (PlayerId, PlayerInput)> + use<> {
    let people = lane.people;
    let own = std::mem::take(&mut lane.display.sent).into_iter().filter(move |&(player, _)| people & bit(player) != 0);
    own.flat_map(|(player, inputs)| inputs.into_iter().map(move |input| (player, input)))
}

/// A trackable takes the actions that a frame would.
fn trackable_event(lane: &State, target: u32, action: u8) -> Option<i32> {
    lane.handles.get::<Trackable>(Id::new(target))?;
    match action {
        frame_event::CLICK => Some(HIT),
        frame_event::MOUSE_ENTER => Some(TRACKED),
        _ => None,
    }
}

/// Whether the player, whose lane this is, could have done it.
pub fn is_offered(lane: &State, player: PlayerId, target: u32, input @ (action, ..): (u8, f32, &str)) -> bool {
    let has_model = lane.handles.get::<Trackable>(Id::new(target)).is_some_and(|it| !it.model.is_empty());
    match action {
        0 => dialogs::is_offered(lane, player, Id::new(target)),
        _ => has_model || ui_frames::is_offered(lane, Id::new(target), input),
    }
}

/// The triggers that an input fires.
pub fn on_input(lane: &mut State, event: &Event) -> Option<Vec<Frame>> {
    match *event.input.as_ref()? {
        PlayerInput::Select(unit) => selection::note(lane, event.player?, unit, true),
        PlayerInput::Deselect(unit) => selection::note(lane, event.player?, unit, false),
        PlayerInput::Interface { target, action: 0, .. } => return dialogs::click(lane, Id::new(target), event),
        PlayerInput::Interface { target, action, value, ref text } => {
            return match trackable_event(lane, target, action) {
                Some(id) => Some(events::fire_for_object(
                    lane,
                    Handle(target),
                    &Fired { object: Some(Handle(target)), ..Fired::new(id, event.clone()) },
                )),
                None => ui_frames::act(lane, Id::new(target), (action, value, text), event),
            };
        }
        _ => {}
    }
    None
}

/// The object that the thread's event is about, if it is one of these stock events.
pub fn object_of<T>(cx: &Call<'_>, ids: &[i32]) -> Option<Id<T>> {
    Some(Id::new(super::responses::fired(cx).filter(|fired| ids.contains(&fired.id))?.object?.0))
}

pub fn listen(cx: &mut Call<'_>, trigger: Id<Trigger>, id: i32, object: Handle) -> Option<Id<TriggerPart>> {
    events::listen(cx, events::Registration::new(trigger, id, events::Requirement::Object(object)))
}
