//! A map's own frames: what a script sets and reads on them, and what players do to them.

mod tree;

use super::display::{Name, Words, bit, byte};
use super::events::{Registration, Requirement};
use super::inputs::{object_of, send};
use super::responses::fired;
use super::triggers::{Trigger, TriggerPart};
use super::{State, events};
use crate::frame_definitions::Definition;
use crate::prelude::*;
use crate::runtime::{Fired, Frame};
use crate::values::finite;
use gravefire_protocol::screen::frame_event::*;
use gravefire_protocol::screen::{Colour, FrameClass, FramePoint, FrameRole, UiFrame};
use gravefire_sim::{Event, PlayerInput};

const MAX_TEXT: usize = 16 << 10;
const FRAME_EVENT: i32 = 310;

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Node {
    pub frame: UiFrame,
    children: Vec<Id<Node>>,
}

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Frames {
    count: usize,
    /// The names are in lower case.
    by_name: HashedMap<(String, i32), Id<Node>>,
    by_origin: HashedMap<(i32, i32), Id<Node>>,
    /// The files of definitions that the script has loaded, in order.
    #[serde(default)]
    pub loaded: Cached<Vec<String>>,
    #[serde(default)]
    revision: u32,
}

impl Frames {
    fn next_revision(&mut self) -> u32 {
        self.revision = self.revision.wrapping_add(1);
        self.revision
    }
}

type Ui = Id<Node>;

/// Whether the frame's controls could have given this. As in the game, a hidden frame still takes what was done to it.
pub fn is_offered(lane: &State, id: Ui, (action, value, text): (u8, f32, &str)) -> bool {
    let Some(Node { frame, .. }) = lane.handles.get(id) else { return false };
    let (class, (least, most)) = (frame.class(), frame.bounds());
    frame.is_enabled != Some(false)
        && match action {
            // The script's own text may be longer than a player's.
            TEXT_CHANGED | TEXT_ENTERED => {
                class == FrameClass::EditBox
                    && (text.chars().count() <= frame.max_letters() || frame.text.as_deref() == Some(text))
            }
            VALUE_CHANGED => class == FrameClass::Slider && ((least..=most).contains(&value) || value == frame.value),
            ITEM_CHANGED => value.fract() == 0.0 && (0.0..frame.items.len() as f32).contains(&value),
            CHECKED | UNCHECKED => class == FrameClass::CheckBox,
            _ => true,
        }
}

pub fn act(lane: &mut State, id: Ui, (action, value, text): (u8, f32, &str), event: &Event) -> Option<Vec<Frame>> {
    // What a player types or slides is on that player's screen alone.
    let is_own = lane.people == bit(event.player?);
    let frame = &mut lane.handles.get_mut(id)?.frame;
    match action {
        TEXT_CHANGED | TEXT_ENTERED if is_own => frame.text = Some(text.into()),
        ITEM_CHANGED | VALUE_CHANGED if is_own => frame.value = finite(value),
        CHECKED | UNCHECKED if is_own => frame.value = (action == CHECKED).into(),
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

/// The frame that holds this one's text: its label, if it has one.
fn text_holder(cx: &mut Call<'_>, id: Ui) -> Option<Ui> {
    let (handles, children) = (&cx.lane.handles, &cx.lane.handles.get(id)?.children);
    let is_label = |&child: &Ui| handles.get(child).is_some_and(|it| it.frame.role == Some(FrameRole::Label));
    let (label, work) = (children.iter().copied().find(is_label), children.len() / 4);
    cx.spend(work);
    label.or(Some(id))
}

/// Tells the client that what the script has set replaces what the player had there.
fn revise(cx: &mut Call<'_>, id: Ui) -> Option<()> {
    get(cx, id).filter(|frame| frame.class().is_input())?;
    get(cx, id)?.revision = cx.lane.display.frames.next_revision();
    Some(())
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

/// A change that the script makes fires the event that the player's own would, when the next tick begins.
fn tell_of_change(cx: &mut Call<'_>, id: Ui, action: u8) -> Option<()> {
    revise(cx, id);
    let frame = get(cx, id).filter(|frame| frame.is_awaited(action))?;
    let (value, text) = (frame.value, frame.text.clone().unwrap_or_default());
    cx.spend(50 + text.len() / 16);
    send(cx, &PlayerInput::Interface { target: id.handle.0, action, value, text }).then_some(())
}

fn unpack(colour: i32) -> Option<Colour> {
    Some(colour.rotate_left(8).to_be_bytes())
}

natives! {
    lane BlzLoadTOCFile(cx, file: Name) -> bool where partial = "our own templates stand in for the game's files" {
        tree::load(cx, &file.0)
    }
    lane BlzCreateFrame(cx, name: Name, parent: Option<Ui>, level: i32, context: i32) -> Ui
    where partial = "a definition that is not known gives an empty frame" {
        let frame = tree::make_by_name(cx, name.0, parent, context)?;
        get(cx, frame)?.level = Some(level);
        frame
    }
    lane BlzCreateSimpleFrame(cx, name: Name, parent: Option<Ui>, context: i32) -> Ui
    where partial = "a definition that is not known gives an empty frame" {
        tree::make_by_name(cx, name.0, parent, context)?
    }
    lane BlzCreateFrameByType(cx, kind: Name, name: Name, parent: Option<Ui>, base: Name, context: i32) -> Ui
    where partial = "models, sprites and list boxes are not drawn" {
        let base = (!base.0.is_empty()).then_some((base.0, true));
        let definition = Definition { kind: kind.0.to_uppercase(), name: name.0, base, ..Definition::default() };
        tree::make_from(cx, &definition, parent, context)?
    }
    lane BlzDestroyFrame(cx, frame: Ui) { tree::destroy(cx, frame) }
    lane BlzGetOriginFrame(cx, kind: Enum, index: i32) -> Ui
    where partial = "only some parts of our console follow what is done to them" {
        tree::origin(cx, (kind.0, index))?
    }
    lane BlzGetFrameByName(cx, name: Name, context: i32) -> Ui
    where partial = "a name that no definition has is taken to be one of the game's own frames" {
        tree::find(cx, &name.0, context)?
    }
    lane BlzFrameGetName(cx, frame: Ui) -> String { get(cx, frame)?.name.clone() }
    lane BlzFrameSetParent(cx, frame: Ui, parent: Option<Ui>) { tree::set_parent(cx, frame, parent)? }
    lane BlzFrameGetParent(cx, frame: Ui) -> Ui where partial = "few of the game's own frames have one" {
        tree::parent_of(cx, frame)?
    }
    lane BlzFrameGetChildrenCount(cx, frame: Ui) -> i32
    where partial = "the game's own frames and templates have fewer children here" {
        tree::children_of(cx, frame)?.len() as i32
    }
    lane BlzFrameGetChild(cx, frame: Ui, index: i32) -> Ui
    where partial = "in one of the game's own frames, it finds a child for any index" {
        tree::child_of(cx, frame, index.try_into().ok()?)?
    }

    lane BlzFrameSetAbsPoint(cx, frame: Ui, point: Enum, x: f32, y: f32) {
        pin(cx, frame, point, None, Vec2::new(x, y))?
    }
    lane BlzFrameSetPoint(cx, frame: Ui, point: Enum, other: Ui, its_point: Enum, x: f32, y: f32) {
        pin(cx, frame, point, Some((other.handle.0, point_of(its_point)?)), Vec2::new(x, y))?
    }
    lane BlzFrameClearAllPoints(cx, frame: Ui) { get(cx, frame)?.points.clear() }
    lane BlzFrameSetAllPoints(cx, frame: Ui, other: Ui) {
        get(cx, frame)?.points = [0, 8]
            .map(|point| FramePoint { point, relative_to: Some((other.handle.0, point)), offset: Vec2::ZERO })
            .into()
    }
    lane BlzFrameSetSize(cx, frame: Ui, width: f32, height: f32) {
        get(cx, frame)?.size = Some(Vec2::new(width, height))
    }
    lane BlzFrameGetWidth(cx, frame: Ui) -> f32 where partial = "it knows only a size that was set or defined" {
        get(cx, frame)?.size?.x
    }
    lane BlzFrameGetHeight(cx, frame: Ui) -> f32 where partial = "it knows only a size that was set or defined" {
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
    lane BlzFrameSetFocus(cx, frame: Ui, flag: bool) {
        get(cx, frame)?.focus = Some((flag, cx.lane.display.frames.next_revision()))
    }
    lane BlzFrameCageMouse(cx, frame: Ui, flag: bool) where partial = "the mouse stays free" { get(cx, frame)?.cages_mouse = flag }
    lane BlzFrameSetTooltip(cx, frame: Ui, tooltip: Ui) { get(cx, frame)?.tooltip = Some(tooltip.handle.0) }

    lane BlzFrameSetText(cx, frame: Ui, text: Words) {
        let holder = text_holder(cx, frame)?;
        let own = &mut get(cx, holder)?.text;
        let old = own.replace(text.0).unwrap_or_default();
        (Some(old) != *own).then(|| tell_of_change(cx, frame, TEXT_CHANGED))??
    }
    lane BlzFrameAddText(cx, frame: Ui, line: Words) {
        revise(cx, frame);
        let text = get(cx, frame)?.text.get_or_insert_default();
        text.extend((!text.is_empty()).then_some('\n'));
        text.push_str(&line.0);
        text.drain(..text.ceil_char_boundary(text.len().saturating_sub(MAX_TEXT)));
    }
    lane BlzFrameGetText(cx, frame: Ui) -> String {
        let holder = text_holder(cx, frame)?;
        get(cx, holder)?.text.clone().unwrap_or_default()
    }
    lane BlzFrameSetTextSizeLimit(cx, frame: Ui, length: i32) { get(cx, frame)?.text_limit = length.try_into().ok() }
    lane BlzFrameGetTextSizeLimit(cx, frame: Ui) -> i32 { get(cx, frame)?.text_limit.unwrap_or(256) as i32 }
    lane BlzFrameSetTextColor(cx, frame: Ui, colour: i32) {
        let holder = text_holder(cx, frame)?;
        get(cx, holder)?.text_colour = unpack(colour)
    }
    lane BlzFrameSetTextAlignment(cx, frame: Ui, vertical: Enum, horizontal: Enum) {
        get(cx, frame)?.alignment = Some((vertical.0, horizontal.0))
    }
    lane BlzFrameSetFont(cx, frame: Ui, file: Name, height: f32, flags: i32) where partial = "only the height counts" {
        get(cx, frame)?.font = Some((file.0, height, flags))
    }
    lane BlzFrameSetTexture(cx, frame: Ui, file: Name, _: i32, _: bool)
    where partial = "the picture is always stretched and blended" {
        let own = get(cx, frame)?;
        (own.texture, own.border, own.tile_size) = (Some(file.0), None, None)
    }
    lane BlzFrameSetModel(cx, frame: Ui, file: Name, camera: i32) where partial = "it is not drawn" {
        get(cx, frame)?.model = Some((file.0, camera))
    }
    lane BlzFrameSetSpriteAnimate(cx, frame: Ui, animation: i32, flags: i32) where partial = "it is not drawn" {
        get(cx, frame)?.animation = Some((animation, flags))
    }
    lane BlzFrameSetVertexColor(cx, frame: Ui, colour: i32) { get(cx, frame)?.tint = unpack(colour) }
    lane BlzFrameSetValue(cx, frame: Ui, value: f32) {
        let own = get(cx, frame)?;
        let value = own.range.map_or(value, |(low, high)| value.min(high).max(low));
        let action = if own.class() == FrameClass::PopupMenu { ITEM_CHANGED } else { VALUE_CHANGED };
        (std::mem::replace(&mut own.value, value) != value).then(|| tell_of_change(cx, frame, action))??
    }
    lane BlzFrameGetValue(cx, frame: Ui) -> f32 { get(cx, frame)?.value }
    lane BlzFrameSetMinMaxValue(cx, frame: Ui, low: f32, high: f32) { get(cx, frame)?.range = Some((low, high)) }
    lane BlzFrameSetStepSize(cx, frame: Ui, step: f32) { get(cx, frame)?.step = Some(step) }
    lane BlzConvertColor(_, a: i32, r: i32, g: i32, b: i32) -> i32 { i32::from_be_bytes([a, r, g, b].map(byte)) }

    lane BlzFrameClick(cx, frame: Ui) {
        revise(cx, frame);
        let own = get(cx, frame)?;
        let action = match own.class() {
            FrameClass::CheckBox if own.value == 0.0 => CHECKED,
            FrameClass::CheckBox => UNCHECKED,
            _ => CLICK,
        };
        _ = send(cx, &PlayerInput::Interface { target: frame.handle.0, action, value: 0.0, text: String::new() })
    }
    lane BlzTriggerRegisterFrameEvent(cx, trigger: Id<Trigger>, frame: Ui, action: Enum) -> Id<TriggerPart> {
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
