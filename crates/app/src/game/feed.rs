//! The other end of the game screen.

use super::chat::ChatLine;
use crate::{App, Next};
use anyhow::Result;
use gravefire_client::Client;
use gravefire_protocol::Command;
use gravefire_server::{About, Match, Save};

/// Where views come from and commands go: a match on this machine, a connection, or a replay.
pub trait Feed {
    /// Gives the client what is due after `seconds` of real time, and moves its pace on. The first call gives it a
    /// view if there is one, paused or not. An error ends the game screen, and is shown.
    fn advance(&mut self, client: &mut Client, seconds: f32) -> Result<()>;

    fn submit(&mut self, command: Command);

    /// Asks that views say which corpses these casters would use. A replay cannot.
    fn preview_corpses(&mut self, _casters: &[gravefire_protocol::UnitId]) {}

    /// False for a replay or someone with no seat, where nothing can be done.
    fn takes_commands(&self) -> bool {
        true
    }

    /// What to ask before this screen is left, if that costs anyone anything.
    fn question_on_leaving(&self, is_still_playing: bool) -> Option<&'static str> {
        is_still_playing.then_some(super::menu::GIVE_UP)
    }

    /// Whether the player may pause and change the speed. If so, the match also waits while a menu is open.
    fn obeys_pace(&self) -> bool;

    /// Lays out whatever it adds to the HUD. Clicks in an `egui::Area` and keys in a text box do not reach the units.
    fn overlay(&mut self, _ui: &mut egui::Ui, _app: &mut App, _client: &mut Client) -> Result<Next> {
        Ok(Next::Stay)
    }

    /// The line that [`Self::overlay`] shows, if anyone would hear what is typed.
    fn chat_line(&mut self, _client: &Client) -> Option<&mut ChatLine> {
        None
    }

    /// The match itself, if it runs in this window.
    fn local_match(&mut self) -> Option<&mut Match> {
        None
    }

    fn save(&mut self, _about: &About) -> Result<Save> {
        anyhow::bail!("only a match that runs in this window can be saved here")
    }
}
