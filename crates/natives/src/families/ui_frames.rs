//! A map's own frames. Their definitions are not read here, so a frame that is looked up is taken to exist, and a script
//! reads back only what it has set.

use super::display::{Name, Words, bit, byte, clipped, create, on_screens, push_latest};
use super::events::{Registration, Requirement};
use super::inputs::{object_of, send};
use super::responses::fired;
use super::triggers::{Trigger, TriggerPart};
use super::{State, events};
use crate::prelude::*;
use crate::runtime::{Fired, Frame};
use crate::values::finite;
use gravefire_protocol::screen::{Colour, FramePoint, UiFrame};
use gravefire_sim::{Event, PlayerInput};
use std::collections::BTreeMap;

const MAX_FRAMES: usize = 16384;
const MAX_FILES: usize = 64;
const MAX_TEXT: usize = 16 << 10;
const FRAME_EVENT: i32 = 310;
// Of `frameeventtype`.
pub const CLICK: u8 = 1;
pub const MOUSE_ENTER: u8 = 2;
const TEXT_CHANGED: u8 = 9;
const ITEM_CHANGED: u8 = 10;
const SLID: u8 = 13;
const TEXT_ENTERED: u8 = 16;

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Node {
    pub frame: UiFrame,
    children: Vec<Id<Node>>,
}

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Frames {
    count: usize,
    by_name: BTreeMap<(String, i32), Id<Node>>,
    by_origin: BTreeMap<(i32, i32), Id<Node>>,
}

type Ui = Id<Node>;

/// As in the game, a hidden frame still takes what was done to it.
pub fn is_offered(lane: &State, frame: Ui) -> bool {
    lane.handles.get(frame).is_some_and(|node| node.frame.is_enabled != Some(false))
}

pub fn act(lane: &mut State, id: Ui, (action, value, text): (u8, f32, &str), event: &Event) -> Option<Vec<Frame>> {
    // What a player types or slides is on that player's screen alone.
    let is_own = lane.people == bit(event.player?);
    let frame = &mut lane.handles.get_mut(id)?.frame;
    match action {
        TEXT_CHANGED | TEXT_ENTERED if is_own => frame.text = Some(clipped(text, MAX_TEXT).into()),
        ITEM_CHANGED | SLID if is_own => frame.value = finite(value),
        _ => {}
    }
    let fired = Fired { object: Some(id.handle), ..Fired::new(FRAME_EVENT, event.clone()) };
    Some(events::fire_for_object(lane, id.handle, &fired))
}

fn input<'a>(cx: &Call<'a>) -> Option<(u8, f32, &'a str)> {
    match &fired(cx).filter(|fired| fired.id == FRAME_EVENT)?.event.input {
        Some(PlayerInput::Interface { action, value, text, .. }) => Some((*action, *value, text)),
        _ => None,
    }
}

fn get<'a>(cx: &'a mut Call<'_>, frame: Ui) -> Option<&'a mut UiFrame> {
    Some(&mut cx.get(frame)?.frame)
}

fn make(cx: &mut Call<'_>, parent: Option<Ui>, frame: UiFrame) -> Option<Ui> {
    let frames = &mut cx.lane.display.frames;
    frames.count = Some(frames.count + 1).filter(|&count| count <= MAX_FRAMES)?;
    let key = (frame.name.clone(), frame.context);
    let id = create(cx, Node { frame, children: Vec::new() });
    cx.lane.display.frames.by_name.extend((!key.0.is_empty()).then_some((key, id)));
    set_parent(cx, id, parent);
    Some(id)
}

fn from_template(cx: &mut Call<'_>, name: Name, parent: Option<Ui>, level: Option<i32>, context: i32) -> Option<Ui> {
    make(cx, parent, UiFrame { template: name.0.clone(), name: name.0, level, context, ..UiFrame::default() })
}

fn origin(cx: &mut Call<'_>, key: (i32, i32)) -> Option<Ui> {
    cx.lane.display.frames.by_origin.get(&key).copied().or_else(|| {
        let id = make(cx, None, UiFrame { origin: Some(key), is_found: true, ..UiFrame::default() })?;
        cx.lane.display.frames.by_origin.insert(key, id);
        Some(id)
    })
}

/// It refuses to put a frame inside itself.
fn set_parent(cx: &mut Call<'_>, id: Ui, parent: Option<Ui>) -> Option<()> {
    let mut above = parent;
    while let Some(ancestor) = above {
        cx.spend(1);
        above = get(cx, Some(ancestor).filter(|&ancestor| ancestor != id)?)?.parent.map(Id::new);
    }
    let old = std::mem::replace(&mut get(cx, id)?.parent, parent.map(|parent| parent.handle.0));
    if let Some(old) = old.and_then(|old| cx.get::<Node>(Id::new(old))) {
        old.children.retain(|&child| child != id);
        let work = old.children.len() / 8;
        cx.spend(work);
    }
    cx.get(parent?)?.children.push(id);
    Some(())
}

/// With all that is inside it.
fn destroy(cx: &mut Call<'_>, id: Ui) {
    set_parent(cx, id, None);
    let mut waiting = vec![id];
    while let Some(id) = waiting.pop() {
        let Some(Node { frame, children }) = cx.get(id).map(std::mem::take) else { continue };
        let (frames, key) = (&mut cx.lane.display.frames, (frame.name, frame.context));
        if frames.by_name.get(&key) == Some(&id) {
            frames.by_name.remove(&key);
        }
        frame.origin.and_then(|origin| frames.by_origin.remove(&origin));
        frames.count = frames.count.saturating_sub(1);
        waiting.extend(children);
        cx.lane.events.forget_object(id.handle);
        cx.destroy(id);
    }
}

fn pin(cx: &mut Call<'_>, frame: Ui, point: Enum, relative_to: Option<(u32, u8)>, offset: Vec2) -> Option<()> {
    let (points, point) = (&mut get(cx, frame)?.points, point_of(point)?);
    points.retain(|own| own.point != point);
    points.push(FramePoint { point, relative_to, offset });
    Some(())
}

fn point_of(point: Enum) -> Option<u8> {
    u8::try_from(point.0).ok().filter(|&point| point < 9)
}

fn unpin(cx: &mut Call<'_>, frame: Ui) -> Option<()> {
    get(cx, frame).map(|it| (it.points, it.is_unpinned) = (Vec::new(), true))
}

/// A change that the script makes fires the event that the player's own would, when the next tick begins.
fn tell_of_change(cx: &mut Call<'_>, id: Ui, action: u8) -> Option<()> {
    let frame = get(cx, id).filter(|frame| frame.events >> action & 1 == 1)?;
    let (value, text) = (frame.value, frame.text.clone().unwrap_or_default());
    cx.spend(50 + text.len() / 16);
    send(cx, &PlayerInput::Interface { target: id.handle.0, action, value, text }).then_some(())
}

fn unpack(colour: i32) -> Option<Colour> {
    Some(colour.rotate_left(8).to_be_bytes())
}

natives! {
    lane BlzLoadTOCFile(cx, file: Name) -> bool where partial = "the file is named to the screen, and not read" {
        on_screens(cx, |screen, _| {
            _ = (!screen.frame_files.contains(&file.0))
                .then(|| push_latest(&mut screen.frame_files, MAX_FILES, file.0.clone()))
        });
        true
    }
    lane BlzCreateFrame(cx, name: Name, parent: Option<Ui>, level: i32, context: i32) -> Ui
    where partial = "its definition is not read" {
        from_template(cx, name, parent, Some(level), context)?
    }
    lane BlzCreateSimpleFrame(cx, name: Name, parent: Option<Ui>, context: i32) -> Ui
    where partial = "its definition is not read" {
        from_template(cx, name, parent, None, context)?
    }
    lane BlzCreateFrameByType(cx, kind: Name, name: Name, parent: Option<Ui>, template: Name, context: i32) -> Ui {
        make(cx, parent, UiFrame { kind: kind.0, name: name.0, template: template.0, context, ..UiFrame::default() })?
    }
    lane BlzDestroyFrame(cx, frame: Ui) { destroy(cx, frame) }
    lane BlzGetOriginFrame(cx, kind: Enum, index: i32) -> Ui { origin(cx, (kind.0, index))? }
    lane BlzGetFrameByName(cx, name: Name, context: i32) -> Ui where partial = "it finds a frame for any name" {
        let known = cx.lane.display.frames.by_name.get(&(name.0.clone(), context)).copied();
        known.or_else(|| {
            (!name.0.is_empty())
                .then(|| make(cx, None, UiFrame { name: name.0, context, is_found: true, ..UiFrame::default() }))?
        })?
    }
    lane BlzFrameGetName(cx, frame: Ui) -> String { get(cx, frame)?.name.clone() }
    lane BlzFrameSetParent(cx, frame: Ui, parent: Option<Ui>) { set_parent(cx, frame, parent)? }
    lane BlzFrameGetParent(cx, frame: Ui) -> Ui where partial = "it knows only what the script has set" {
        Id::new(get(cx, frame)?.parent?)
    }
    lane BlzFrameGetChildrenCount(cx, frame: Ui) -> i32
    where partial = "it counts only those that the script has made or looked up" {
        cx.get(frame)?.children.len() as i32
    }
    lane BlzFrameGetChild(cx, frame: Ui, index: i32) -> Ui
    where partial = "in a frame with a definition, it finds a child for any index" {
        let (node, index) = (cx.lane.handles.get(frame)?, u32::try_from(index).ok()?);
        if !node.frame.is_found && node.frame.template.is_empty() {
            return node.children.get(index as usize).copied();
        }
        let work = node.children.len();
        let known = node
            .children
            .iter()
            .copied()
            .find(|&child| cx.lane.handles.get(child).is_some_and(|it| it.frame.child_index == Some(index)));
        cx.spend(work);
        known.or_else(|| {
            make(cx, Some(frame), UiFrame { child_index: Some(index), is_found: true, ..UiFrame::default() })
        })?
    }

    lane BlzFrameSetAbsPoint(cx, frame: Ui, point: Enum, x: f32, y: f32) {
        pin(cx, frame, point, None, Vec2::new(x, y))?
    }
    lane BlzFrameSetPoint(cx, frame: Ui, point: Enum, other: Ui, its_point: Enum, x: f32, y: f32) {
        pin(cx, frame, point, Some((other.handle.0, point_of(its_point)?)), Vec2::new(x, y))?
    }
    lane BlzFrameClearAllPoints(cx, frame: Ui) { unpin(cx, frame)? }
    lane BlzFrameSetAllPoints(cx, frame: Ui, other: Ui) {
        unpin(cx, frame)?;
        get(cx, frame)?.points = [0, 8]
            .map(|point| FramePoint { point, relative_to: Some((other.handle.0, point)), offset: Vec2::ZERO })
            .into()
    }
    lane BlzFrameSetSize(cx, frame: Ui, width: f32, height: f32) {
        get(cx, frame)?.size = Some(Vec2::new(width, height))
    }
    lane BlzFrameGetWidth(cx, frame: Ui) -> f32 where partial = "it knows only what the script has set" {
        get(cx, frame)?.size?.x
    }
    lane BlzFrameGetHeight(cx, frame: Ui) -> f32 where partial = "it knows only what the script has set" {
        get(cx, frame)?.size?.y
    }
    lane BlzFrameSetScale(cx, frame: Ui, scale: f32) { get(cx, frame)?.scale = Some(scale) }
    lane BlzFrameSetLevel(cx, frame: Ui, level: i32) { get(cx, frame)?.level = Some(level) }
    lane BlzFrameSetVisible(cx, frame: Ui, flag: bool) { get(cx, frame)?.is_visible = Some(flag) }
    lane BlzFrameIsVisible(cx, frame: Ui) -> bool where partial = "it knows only what the script has set" {
        get(cx, frame)?.is_visible.unwrap_or(true)
    }
    lane BlzFrameSetEnable(cx, frame: Ui, flag: bool) { get(cx, frame)?.is_enabled = Some(flag) }
    lane BlzFrameGetEnable(cx, frame: Ui) -> bool { get(cx, frame)?.is_enabled.unwrap_or(true) }
    lane BlzFrameSetAlpha(cx, frame: Ui, alpha: i32) { get(cx, frame)?.alpha = Some(byte(alpha)) }
    lane BlzFrameGetAlpha(cx, frame: Ui) -> i32 { get(cx, frame)?.alpha.unwrap_or(255).into() }
    lane BlzFrameSetFocus(cx, frame: Ui, flag: bool) { get(cx, frame)?.has_focus = flag }
    lane BlzFrameCageMouse(cx, frame: Ui, flag: bool) { get(cx, frame)?.cages_mouse = flag }
    lane BlzFrameSetTooltip(cx, frame: Ui, tooltip: Ui) { get(cx, frame)?.tooltip = Some(tooltip.handle.0) }

    lane BlzFrameSetText(cx, frame: Ui, text: Words) {
        let own = &mut get(cx, frame)?.text;
        let old = own.replace(text.0);
        (old != *own).then(|| tell_of_change(cx, frame, TEXT_CHANGED))??
    }
    lane BlzFrameAddText(cx, frame: Ui, line: Words) {
        let text = get(cx, frame)?.text.get_or_insert_default();
        text.extend((!text.is_empty()).then_some('\n'));
        text.push_str(&line.0);
        text.drain(..text.ceil_char_boundary(text.len().saturating_sub(MAX_TEXT)));
    }
    lane BlzFrameGetText(cx, frame: Ui) -> String { get(cx, frame)?.text.clone().unwrap_or_default() }
    lane BlzFrameSetTextSizeLimit(cx, frame: Ui, length: i32) { get(cx, frame)?.text_limit = length.try_into().ok() }
    lane BlzFrameGetTextSizeLimit(cx, frame: Ui) -> i32 { get(cx, frame)?.text_limit.unwrap_or(256) as i32 }
    lane BlzFrameSetTextColor(cx, frame: Ui, colour: i32) { get(cx, frame)?.text_colour = unpack(colour) }
    lane BlzFrameSetTextAlignment(cx, frame: Ui, vertical: Enum, horizontal: Enum) {
        get(cx, frame)?.alignment = Some((vertical.0, horizontal.0))
    }
    lane BlzFrameSetFont(cx, frame: Ui, file: Name, height: f32, flags: i32) {
        get(cx, frame)?.font = Some((file.0, height, flags))
    }
    lane BlzFrameSetTexture(cx, frame: Ui, file: Name, flags: i32, blends: bool) {
        get(cx, frame)?.texture = Some((file.0, flags, blends))
    }
    lane BlzFrameSetModel(cx, frame: Ui, file: Name, camera: i32) { get(cx, frame)?.model = Some((file.0, camera)) }
    lane BlzFrameSetSpriteAnimate(cx, frame: Ui, animation: i32, flags: i32) {
        get(cx, frame)?.animation = Some((animation, flags))
    }
    lane BlzFrameSetVertexColor(cx, frame: Ui, colour: i32) { get(cx, frame)?.tint = unpack(colour) }
    lane BlzFrameSetValue(cx, frame: Ui, value: f32) {
        let own = get(cx, frame)?;
        let value = own.range.map_or(value, |(low, high)| value.min(high).max(low));
        (std::mem::replace(&mut own.value, value) != value).then(|| tell_of_change(cx, frame, SLID))??
    }
    lane BlzFrameGetValue(cx, frame: Ui) -> f32 { get(cx, frame)?.value }
    lane BlzFrameSetMinMaxValue(cx, frame: Ui, low: f32, high: f32) { get(cx, frame)?.range = Some((low, high)) }
    lane BlzFrameSetStepSize(cx, frame: Ui, step: f32) { get(cx, frame)?.step = Some(step) }
    lane BlzConvertColor(_, a: i32, r: i32, g: i32, b: i32) -> i32 { i32::from_be_bytes([a, r, g, b].map(byte)) }

    lane BlzFrameClick(cx, frame: Ui) {
        _ = send(cx, &PlayerInput::Interface { target: frame.handle.0, action: CLICK, value: 0.0, text: String::new() })
    }
    lane BlzTriggerRegisterFrameEvent(cx, trigger: Id<Trigger>, frame: Ui, action: Enum) -> Id<TriggerPart> {
        // Each person then needs a frame of their own.
        if cx.people().count() > 1 && [TEXT_CHANGED, TEXT_ENTERED, ITEM_CHANGED, SLID].contains(&(action.0 as u8)) {
            return cx.split();
        }
        get(cx, frame)?.events |= 1u32.checked_shl(action.0 as u32)?;
        events::listen(
            cx,
            Registration::new(trigger, FRAME_EVENT, Requirement::FrameAction(frame.handle, action.0 as u8)),
        )?
    }
    lane BlzGetTriggerFrame(cx) -> Ui { object_of(cx, &[FRAME_EVENT])? }
    lane BlzGetTriggerFrameEvent(cx) -> Enum { Enum(input(cx)?.0.into()) }
    lane BlzGetTriggerFrameValue(cx) -> f32 { input(cx)?.1 }
    lane BlzGetTriggerFrameText(cx) -> Text { Text::from(input(cx)?.2) }
}
