//! Lines of text on a player's screen.

use super::eyes::Eyes;
use crate::prelude::*;
use gravefire_protocol::Message;
use gravefire_sim::TraceEvent;
use std::collections::VecDeque;

/// A screen holds no more. The oldest go first.
const MAX_MESSAGES: usize = 32;
const DEBUG_SECONDS: f32 = 60.0;

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Messages(HashedMap<PlayerId, VecDeque<Message>>);

impl Messages {
    pub fn shown_to(&self, eyes: &Eyes<'_>) -> Vec<Message> {
        self.0.get(&eyes.player).into_iter().flatten().filter(|message| eyes.is_before(message.until)).cloned().collect()
    }
}

/// With no length, it stays as long as it takes to read.
fn show(cx: &mut Call<'_>, player: PlayerId, offset: Vec2, seconds: Option<f32>, text: String) {
    if cx.people().any(|person| person == player) {
        let seconds = seconds.filter(|&seconds| seconds > 0.0).unwrap_or(5.0 + text.len() as f32 / 6.0);
        let (since, lines) = (cx.world.time(), cx.lane.messages.0.entry(player).or_default());
        lines.drain(..lines.len().saturating_sub(MAX_MESSAGES - 1));
        lines.push_back(Message { text: text.clone(), offset, since, until: since + Millis::from_seconds(seconds.into()) });
        cx.spend(50 + text.len());
        cx.report(TraceEvent::Text { player, text });
    }
}

/// For Lua's `print`.
pub fn show_to_all(cx: &mut Call<'_>, string: u32) {
    cx.people().for_each(|player| show(cx, player, Vec2::ZERO, Some(DEBUG_SECONDS), cx.words(string)));
}

natives! {
    lane DisplayTextToPlayer(cx, player: PlayerId, x: f32, y: f32, text: String) {
        show(cx, player, Vec2::new(x, y), None, text)
    }
    lane DisplayTimedTextToPlayer(cx, player: PlayerId, x: f32, y: f32, seconds: f32, text: String) {
        show(cx, player, Vec2::new(x, y), Some(seconds), text)
    }
    /// Everyone is shown it, with the player's name in place of `%s`.
    lane DisplayTimedTextFromPlayer(cx, from: PlayerId, x: f32, y: f32, seconds: f32, text: String) {
        let text = text.replacen("%s", &cx.lane.players.name(from), 1);
        cx.people().for_each(|player| show(cx, player, Vec2::new(x, y), Some(seconds), text.clone()))
    }
    lane ClearTextMessages(cx) {
        super::display::audience(cx).for_each(|player| _ = cx.lane.messages.0.remove(&player))
    }
}
