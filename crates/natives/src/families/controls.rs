//! Switches on the game's own interface, and what a script learns of a player's machine.

use super::display::{Name, Words, ask, audience, clipped, on_screens, push_latest};
use super::inputs::send;
use crate::call::Step;
use crate::prelude::*;
use gravefire_protocol::screen::{ChatLine, Controls, Request, Restriction};
use gravefire_sim::{PlayerInput, TraceEvent};

const MAX_REQUESTS: usize = 16;
const MAX_CHAT_LINES: usize = 16;
/// The game's limit on each string of `BlzSendSyncData`.
const MAX_SYNC_BYTES: usize = 255;

fn set(cx: &mut Call<'_>, change: impl Fn(&mut Controls)) {
    on_screens(cx, |screen, _| change(&mut screen.controls));
}

fn restriction(is_allowed: bool, is_marked: bool) -> Restriction {
    Restriction { is_off: !is_allowed, is_unmarked: !is_marked }
}

pub fn request(cx: &mut Call<'_>, action: &str, detail: &str) {
    announced_request(cx, action, detail, false);
}

pub fn announced_request(cx: &mut Call<'_>, action: &str, detail: &str, is_announced: bool) {
    on_screens(cx, |screen, since| {
        let requests = &mut screen.controls.requests;
        let id = requests.last().map_or(1, |last| last.id.wrapping_add(1));
        let request = Request { id, action: action.into(), detail: detail.into(), is_announced, since };
        push_latest(requests, MAX_REQUESTS, request);
    });
}

natives! {
    lane EnableUserControl(cx, flag: bool) { set(cx, |it| it.is_locked = !flag) }
    lane EnableUserUI(cx, flag: bool) { set(cx, |it| it.is_interface_locked = !flag) }
    lane BlzEnableCursor(cx, flag: bool) { set(cx, |it| it.hides_cursor = !flag) }
    lane BlzHideOriginFrames(cx, flag: bool) { set(cx, |it| it.hides_stock_frames = flag) }
    lane BlzEnableUIAutoPosition(cx, flag: bool) { set(cx, |it| it.keeps_frame_positions = !flag) }
    lane SetReservedLocalHeroButtons(cx, count: i32) {
        set(cx, |it| it.reserved_hero_buttons = count.clamp(0, 7) as u8)
    }
    lane EnableSelect(cx, is_allowed: bool, is_marked: bool) {
        set(cx, |it| it.clicking = restriction(is_allowed, is_marked))
    }
    lane EnableDragSelect(cx, is_allowed: bool, is_marked: bool) {
        set(cx, |it| it.dragging = restriction(is_allowed, is_marked))
    }
    lane EnablePreSelect(cx, is_allowed: bool, is_marked: bool) {
        set(cx, |it| it.hovering = restriction(is_allowed, is_marked))
    }
    lane BlzEnableSelections(cx, is_allowed: bool, is_marked: bool) {
        set(cx, |it| [it.clicking, it.dragging] = [restriction(is_allowed, is_marked); 2])
    }
    lane BlzIsSelectionEnabled(cx) -> bool { ask(cx, |screen, _| !screen.controls.clicking.is_off)? }
    lane BlzIsSelectionCircleEnabled(cx) -> bool { ask(cx, |screen, _| !screen.controls.clicking.is_unmarked)? }
    lane BlzEnableTargetIndicator(cx, flag: bool) { set(cx, |it| it.hides_target_indicator = !flag) }
    lane BlzIsTargetIndicatorEnabled(cx) -> bool { ask(cx, |screen, _| !screen.controls.hides_target_indicator)? }

    lane ForceUIKey(cx, key: Name) { request(cx, "key", &key.0) }
    lane ForceUICancel(cx) { request(cx, "cancel", "") }
    lane BlzSetMousePos(cx, x: i32, y: i32) { request(cx, "mouse", &format!("{x} {y}")) }
    lane DisplayLoadDialog(cx) { request(cx, "load dialog", "") }
    lane BlzDisplayChatMessage(cx, from: PlayerId, channel: i32, text: Words) {
        let line = ChatLine { from, channel: (channel as u32).min(3) as u8, text: text.0, since: cx.world.time() };
        on_screens(cx, |screen, _| push_latest(&mut screen.chat, MAX_CHAT_LINES, line.clone()));
        for player in audience(cx) {
            cx.spend(50 + line.text.len());
            cx.report(TraceEvent::Text { player, text: line.text.clone() });
        }
    }

    lane BlzGetLocalClientWidth(_) -> i32 where partial = "it is always 1920" { 1920 }
    lane BlzGetLocalClientHeight(_) -> i32 where partial = "it is always 1080" { 1080 }
    lane BlzIsLocalClientActive(_) -> bool where partial = "it is always true" { true }
    lane BlzGetLocale(_) -> Text where partial = "it is always enUS" { Text::from("enUS") }

    lane BlzSendSyncData(cx, prefix: Text, data: Text) -> bool {
        let [prefix, data] =
            [prefix, data].map(|text| clipped(&gravefire_formats::text::decode(&text), MAX_SYNC_BYTES).to_owned());
        cx.spend(50);
        send(cx, &PlayerInput::SyncData { prefix, data })
    }
    /// What was sent before it has arrived by the end of the shortest wait.
    lane TriggerSyncReady(cx) -> Later<()> { cx.later(Step::Sleep(0.0)) }
}
