//! What the families that show and play things share: their state, whom they address, and what their text costs.

use super::State;
use super::forces::Force;
use super::pool::Pool;
use super::{effects, inputs, leaderboards, looks, multiboards, sounds, text_tags, ui_frames};
use crate::prelude::*;
use crate::values::{Argument, Typed};
use gravefire_protocol::screen::{self, Anchor, Colour, Glide};
use gravefire_protocol::{Screen, Target};
use std::collections::BTreeSet;

pub const WHITE: Colour = [255; 4];
/// The most bytes of a file's or an animation's name.
pub const MAX_NAME: usize = 260;
/// What an object is taken to hold beside its text.
const OBJECT_BYTES: usize = 256;

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Display {
    /// A bit for each person whom the natives leave out for now.
    left_out: u32,
    /// The parts of each person's screen that have no handles, such as the camera.
    pub seats: HashedMap<PlayerId, Screen>,
    pub leaderboards: HashedMap<PlayerId, Id<leaderboards::Leaderboard>>,
    pub multiboard: Option<Id<multiboards::Board>>,
    pub hides_multiboards: bool,
    pub text_tags: Pool<screen::TextTag>,
    pub lightning: Pool<screen::Lightning>,
    pub images: Pool<screen::Image>,
    pub splats: Pool<screen::Splat>,
    pub weather: Pool<screen::Weather>,
    pub deformations: Pool<screen::Deformation>,
    pub effects: effects::Effects,
    pub looks: looks::Looks,
    pub frames: ui_frames::Frames,
    /// The sounds that are to be destroyed, by when.
    pub doomed_sounds: Cached<BTreeSet<(Millis, Handle)>>,
    pub object_texts: HashedMap<(ObjectId, String, u32), String>,
    /// What each player has selected, as far as every lane has been told.
    pub selections: HashedMap<PlayerId, Vec<UnitId>>,
    pub sent: inputs::Sent,
    /// Its part of the lane's bytes: what it held when it was last measured, and all that has been added since.
    measured: usize,
    added: usize,
}

impl Display {
    pub fn forget_removed(&mut self, world: &Store) {
        self.effects.forget_removed(world);
        self.looks.forget_removed(world);
    }
}

pub fn begin_tick(lane: &mut State, world: &Store) {
    let (display, now) = (&mut lane.display, world.time());
    // A thread may have failed in the middle of addressing someone.
    display.left_out = 0;
    display.seats.retain(|&player, _| lane.people & bit(player) != 0);
    display.text_tags.retain(|tag| !text_tags::has_expired(tag, now));
    display
        .deformations
        .retain(|it| it.stopped.map_or(it.is_permanent || now < it.since + it.length, |(_, flat)| now < flat));
    display.effects.expire(now);
    sounds::destroy_doomed(lane, now);
}

pub fn bit(player: PlayerId) -> u32 {
    1u32.checked_shl(player.0.into()).unwrap_or(0)
}

/// The lane's people whom a native is for.
pub fn audience(cx: &Call<'_>) -> impl Iterator<Item = PlayerId> + use<> {
    let left_out = cx.lane.display.left_out;
    cx.people().filter(move |&player| left_out & bit(player) == 0)
}

pub fn audience_bits(cx: &Call<'_>) -> u32 {
    cx.lane.people & !cx.lane.display.left_out
}

pub fn set_bits(bits: &mut u32, which: u32, are_set: bool) {
    *bits = if are_set { *bits | which } else { *bits & !which };
}

/// Changes the screen of each of the audience.
pub fn on_screens(cx: &mut Call<'_>, mut change: impl FnMut(&mut Screen, Millis)) {
    let now = cx.world.time();
    audience(cx).for_each(|player| change(cx.lane.display.seats.entry(player).or_default(), now));
}

/// Reads a screen. The lane is split only if its people's answers differ, since every map asks for the camera's bounds.
pub fn ask<T: PartialEq>(cx: &mut Call<'_>, read: impl Fn(&Screen, PlayerId) -> T) -> Option<T> {
    let seats = &cx.lane.display.seats;
    let answer = |player| seats.get(&player).map_or_else(|| read(&Screen::default(), player), |own| read(own, player));
    let mut answers = audience(cx).map(answer);
    let first = answers.next()?;
    if answers.all(|answer| answer == first) { Some(first) } else { cx.split() }
}

/// Counts memory that is about to be used. Nothing is taken off as it is freed: all is measured anew once enough has been
/// added to pay for that.
pub fn charge(lane: &mut State, bytes: usize) {
    fn size(value: &impl Serialize) -> usize {
        postcard::serialize_with_flavor(value, postcard::ser_flavors::Size::default()).unwrap_or(0)
    }
    let Display { measured, added, .. } = lane.display;
    if added > measured.max(1 << 20) {
        let held =
            size(&lane.display) + lane.handles.shown().map(|(_, object)| OBJECT_BYTES + size(object)).sum::<usize>();
        lane.bytes = lane.bytes.saturating_sub(measured + added) + held;
        (lane.display.measured, lane.display.added) = (held, 0);
    }
    lane.display.added += bytes;
    lane.bytes += bytes;
}

/// Makes an object that a screen may show.
pub fn create<T: crate::handles::Kind>(cx: &mut Call<'_>, object: T) -> Id<T> {
    charge(cx.lane, OBJECT_BYTES);
    cx.create(object)
}

/// Text for people that the lane keeps, and so is charged for.
pub struct Words(pub String);

/// The same for the name of a file, a row or an animation.
pub struct Name(pub String);

impl Typed for Words {
    const TYPES: &str = "string";
}

impl Typed for Name {
    const TYPES: &str = "string";
}

impl Argument for Words {
    fn read(call: &mut Call<'_>, bits: u32) -> Option<Self> {
        let text = call.words(bits);
        call.spend(text.len() / 16);
        charge(call.lane, text.len());
        Some(Self(text))
    }
}

impl Argument for Name {
    fn read(call: &mut Call<'_>, bits: u32) -> Option<Self> {
        let Words(text) = Words::read(call, bits)?;
        Some(Self(if text.len() > MAX_NAME { clipped(&text, MAX_NAME).into() } else { text }))
    }
}

pub fn clipped(text: &str, bytes: usize) -> &str {
    &text[..text.floor_char_boundary(bytes)]
}

pub fn byte(value: i32) -> u8 {
    value.clamp(0, 255) as u8
}

pub fn rgba(red: i32, green: i32, blue: i32, alpha: i32) -> Colour {
    [red, green, blue, alpha].map(byte)
}

pub fn from_seconds(seconds: f32) -> Millis {
    Millis::from_seconds(seconds.into())
}

pub fn from_millis(count: i32) -> Millis {
    Millis(count.max(0) as u64)
}

pub fn glide(from: f32, to: f32, now: Millis, seconds: f32) -> Glide {
    Glide { from, to, since: now, until: now + from_seconds(seconds) }
}

/// Adds to a list that keeps only its latest.
pub fn push_latest<T>(list: &mut Vec<T>, most: usize, item: T) {
    list.drain(..list.len().saturating_sub(most - 1));
    list.push(item);
}

pub fn at_point(x: f32, y: f32, height: f32) -> Anchor {
    Anchor { at: Vec2::new(x, y), height, ..Anchor::default() }
}

pub fn anchor_of(target: Target) -> Anchor {
    match target {
        Target::Point(at) => Anchor { at, ..Anchor::default() },
        Target::Unit(id) => Anchor { unit: Some(id), ..Anchor::default() },
        Target::Item(id) => Anchor { item: Some(id), ..Anchor::default() },
        Target::Prop(id) => Anchor { prop: Some(id), ..Anchor::default() },
    }
}

/// `None` once what it is on is gone.
pub fn locate(world: &Store, anchor: &Anchor) -> Option<Vec2> {
    if anchor.prop.is_some_and(|prop| world.is_prop_removed(prop)) {
        return None;
    }
    let object = anchor.unit.map(Target::Unit).or(anchor.item.map(Target::Item)).or(anchor.prop.map(Target::Prop));
    Some(world.locate(object.unwrap_or(Target::Point(anchor.at)))?.0)
}

natives! {
    /// These three are the library's own. They do what `if GetLocalPlayer() == player` does, without a lane for each person.
    lane GravefireShowTo(cx, player: Option<PlayerId>) { cx.lane.display.left_out = !player.map_or(0, bit) }
    lane GravefireShowToForce(cx, force: Option<Id<Force>>) {
        cx.lane.display.left_out = !force.and_then(|force| cx.get(force)).map_or(0, |force| force.0)
    }
    lane GravefireShowToAll(cx) { cx.lane.display.left_out = 0 }
}
