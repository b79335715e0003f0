//! Dialogs and their buttons.

use super::display::{Words, audience_bits, bit, create, set_bits};
use super::inputs::{listen, object_of};
use super::triggers::{Trigger, TriggerPart};
use super::{Object, State, events};
use crate::handles::Handles;
use crate::prelude::*;
use crate::runtime::{Fired, Frame, lane_of};
use gravefire_formats::text::without_markup;
use gravefire_protocol::screen::{self, DialogButton};
use gravefire_sim::{Event, PlayerInput, TraceEvent};

/// Far more than fit on a screen.
const MAX_BUTTONS: usize = 64;
const BUTTON_CLICK: i32 = 90;
const DIALOG_CLICK: i32 = 91;

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Dialog {
    title: String,
    buttons: Vec<Id<Button>>,
    /// A bit for each person.
    pub shown_to: u32,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Button {
    dialog: Id<Dialog>,
    face: DialogButton,
}

impl Dialog {
    pub fn shown(&self, handles: &Handles) -> screen::Dialog {
        let face = |&button: &Id<Button>| Some(DialogButton { id: button.handle.0, ..handles.get(button)?.face.clone() });
        screen::Dialog { title: self.title.clone(), buttons: self.buttons.iter().filter_map(face).collect() }
    }
}

/// A click on the button with this text, colour codes aside, that the player is shown. One that only contains the text
/// will do if none is equal to it.
pub fn button_input(sim: &Sim, player: PlayerId, text: &str) -> Option<PlayerInput> {
    let handles = &lane_of(sim, player)?.handles;
    let buttons = handles.shown().flat_map(|(_, object)| match object {
        Object::Dialog(dialog) if dialog.shown_to & bit(player) != 0 => dialog.shown(handles).buttons,
        _ => Vec::new(),
    });
    let matching = buttons.map(|button| (button.id, without_markup(&button.text))).filter(|(_, own)| own.contains(text));
    let (target, _) = matching.min_by_key(|(_, own)| own != text)?;
    Some(PlayerInput::Interface { target, action: 0, value: 0.0, text: String::new() })
}

pub fn is_offered(lane: &State, player: PlayerId, button: Id<Button>) -> bool {
    lane.handles.get(button).and_then(|button| lane.handles.get(button.dialog)).is_some_and(|dialog| dialog.shown_to & bit(player) != 0)
}

/// It closes the dialog for whoever clicked.
pub fn click(lane: &mut State, button: Id<Button>, event: &Event) -> Option<Vec<Frame>> {
    let dialog = lane.handles.get(button)?.dialog;
    lane.handles.get_mut(dialog)?.shown_to &= !bit(event.player?);
    // The dialog goes with the event, since an action may clear it before asking which one was clicked.
    let fired = |id| Fired { object: Some(button.handle), state: dialog.handle.0 as i32, ..Fired::new(id, event.clone()) };
    let fire = |(object, id)| events::fire_for_object(lane, object, &fired(id));
    Some([(button.handle, BUTTON_CLICK), (dialog.handle, DIALOG_CLICK)].into_iter().flat_map(fire).collect())
}

fn add_button(cx: &mut Call<'_>, dialog: Id<Dialog>, face: DialogButton) -> Option<Id<Button>> {
    let button = (cx.get(dialog)?.buttons.len() < MAX_BUTTONS).then(|| create(cx, Button { dialog, face }))?;
    cx.get(dialog)?.buttons.push(button);
    Some(button)
}

fn clear(cx: &mut Call<'_>, dialog: Id<Dialog>) -> Option<()> {
    cx.get(dialog)?.title.clear();
    for button in std::mem::take(&mut cx.get(dialog)?.buttons) {
        cx.destroy(button);
        cx.lane.events.forget_object(button.handle);
    }
    Some(())
}

natives! {
    lane DialogCreate(cx) -> Id<Dialog> { create(cx, Dialog::default()) }
    lane DialogDestroy(cx, dialog: Id<Dialog>) {
        clear(cx, dialog)?;
        cx.destroy(dialog);
        cx.lane.events.forget_object(dialog.handle)
    }
    lane DialogClear(cx, dialog: Id<Dialog>) { clear(cx, dialog)? }
    lane DialogSetMessage(cx, dialog: Id<Dialog>, title: Words) { cx.get(dialog)?.title = title.0 }
    lane DialogAddButton(cx, dialog: Id<Dialog>, text: Words, hotkey: i32) -> Id<Button> {
        add_button(cx, dialog, DialogButton { text: text.0, hotkey: hotkey as u32, ..DialogButton::default() })?
    }
    lane DialogAddQuitButton(cx, dialog: Id<Dialog>, shows_scores: bool, text: Words, hotkey: i32) -> Id<Button> {
        add_button(cx, dialog, DialogButton { id: 0, text: text.0, hotkey: hotkey as u32, quits: true, shows_scores })?
    }
    lane DialogDisplay(cx, player: PlayerId, dialog: Id<Dialog>, is_shown: bool) {
        let people = audience_bits(cx) & bit(player);
        set_bits(&mut cx.get(dialog)?.shown_to, people, is_shown);
        if is_shown && people != 0 {
            let screen::Dialog { title, buttons } = cx.lane.handles.get(dialog)?.shown(&cx.lane.handles);
            let buttons: Vec<String> = buttons.into_iter().map(|button| button.text).collect();
            cx.spend(50 + title.len() + buttons.iter().map(|text| 10 + text.len()).sum::<usize>());
            cx.report(TraceEvent::Dialog { player, title, buttons });
        }
    }

    lane TriggerRegisterDialogEvent(cx, trigger: Id<Trigger>, dialog: Id<Dialog>) -> Id<TriggerPart> {
        listen(cx, trigger, DIALOG_CLICK, dialog.handle)?
    }
    lane TriggerRegisterDialogButtonEvent(cx, trigger: Id<Trigger>, button: Id<Button>) -> Id<TriggerPart> {
        listen(cx, trigger, BUTTON_CLICK, button.handle)?
    }
    lane GetClickedButton(cx) -> Id<Button> { object_of(cx, &[BUTTON_CLICK, DIALOG_CLICK])? }
    lane GetClickedDialog(cx) -> Id<Dialog> {
        Id::new(
            super::responses::fired(cx).filter(|fired| [BUTTON_CLICK, DIALOG_CLICK].contains(&fired.id))?.state as u32,
        )
    }
}
