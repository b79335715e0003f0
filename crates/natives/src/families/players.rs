//! Players' slots.

use super::State;
use crate::prelude::*;
use crate::runtime::Seat;

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Players {
    seats: Vec<Seat>,
}

impl Players {
    pub fn is_seated(&self, player: PlayerId) -> bool {
        self.seats.iter().any(|seat| seat.player == player)
    }

    pub fn name(&self, player: PlayerId) -> String {
        let given = self.seats.iter().find(|seat| seat.player == player).and_then(|seat| seat.name.clone());
        given.unwrap_or_else(|| format!("Player {}", player.0 + 1))
    }
}

/// After `config`: a person in the map's first slot for one, and computers in its slots for them.
pub fn default_seats(_: &State) -> Vec<Seat> {
    vec![Seat { player: PlayerId(0), name: None, is_computer: false }]
}

/// Between `config` and `main`, in each lane.
pub fn take_seats(lane: &mut State, seats: &[Seat]) {
    lane.players.seats = seats.to_vec();
}

/// Between `config` and `main`, once.
pub fn begin(sim: &mut Sim, seats: &[Seat]) {
    seats.iter().for_each(|seat| sim.grant(seat.player, 0, 0));
}

natives! {
    lane Player(_, number: i32) -> PlayerId { Some(PlayerId(number.try_into().ok()?)).filter(|player| player.is_valid())? }
    lane GetPlayerId(_, player: PlayerId) -> i32 { player.0.into() }
    local GetLocalPlayer(cx) -> PlayerId { cx.local_player() }
    lane GetPlayerNeutralPassive(cx) -> i32 { neutral_passive(cx.world) }
    lane GetBJPlayerNeutralExtra(cx) -> i32 { neutral_passive(cx.world) - 1 }
    lane GetBJPlayerNeutralVictim(cx) -> i32 { neutral_passive(cx.world) - 2 }
    lane GetPlayerNeutralAggressive(cx) -> i32 { neutral_passive(cx.world) - 3 }
    lane GetBJMaxPlayers(cx) -> i32 { neutral_passive(cx.world) - 3 }
    lane GetBJMaxPlayerSlots(cx) -> i32 { neutral_passive(cx.world) + 1 }
}

/// 15 in a map for 12 players, and 27 in one for 24.
fn neutral_passive(world: &Store) -> i32 {
    world.board().passive_players.iter().max().map_or(27, |player| player.0.into())
}
