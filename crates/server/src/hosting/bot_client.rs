//! A computer player at a client's end of a connection.

use crate::{Difficulty, PlayableMap};
use gravefire_base::STEP;
use gravefire_bot::Bot;
use gravefire_net::{Phase, Request, Session, secret_number};
use gravefire_protocol::{DecodeError, Decoder, View, Viewer};

/// It thinks at least once in any stretch of this many ticks.
const LONGEST_WAIT: usize = 100;

pub struct BotClient {
    playable: PlayableMap,
    difficulty: Difficulty,
    bot: Option<Bot>,
    decoder: Decoder,
    is_ready: bool,
}

impl BotClient {
    pub fn new(playable: PlayableMap, difficulty: Difficulty) -> Self {
        Self { playable, difficulty, bot: None, decoder: Decoder::default(), is_ready: false }
    }

    pub fn view(&self) -> &View {
        self.decoder.view()
    }

    /// In a lobby it is ready at once. In a match it takes what has come, and gives its orders if a turn is due.
    pub fn play(&mut self, session: &mut Session) -> Result<(), DecodeError> {
        if session.is_reconnecting() {
            self.is_ready = false;
        } else if session.phase() == Some(Phase::Gathering) && !std::mem::replace(&mut self.is_ready, true) {
            session.request(Request::Ready(true));
        }
        let (Some(update), before) = (session.take_update(), self.view().time) else { return Ok(()) };
        let view = self.decoder.decode(&update)?;
        let Some(Viewer::Player(player)) = session.viewer() else { return Ok(()) };
        let bot = self.bot.get_or_insert_with(|| Bot::new(player, self.difficulty, secret_number()));
        let ticks = std::iter::successors(Some(view.time), |&time| Some(time - STEP)).take(LONGEST_WAIT);
        // A first view may come in several ticks' packets, and the loose parts in none of them.
        if ticks.take_while(|&time| time > before).any(|time| bot.is_due(time)) && view.players.contains_key(&player) {
            bot.think(&self.playable.rules, &self.playable.board, view)
                .into_iter()
                .for_each(|order| session.command(order));
        }
        Ok(())
    }
}
