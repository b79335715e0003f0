//! The players' colours.

use glam::Vec3;
use gravefire_base::PlayerId;
use gravefire_data::Board;

const SEATS: [u32; 24] = [
    0xff0303, 0x0042ff, 0x1ce6b9, 0x540081, 0xfffc00, 0xfe8a0e, 0x20c000, 0xe55bb0, 0x959697, 0x7ebff1, 0x106246,
    0x4e2a04, 0x9b0000, 0x0000c3, 0x00eaff, 0xbe00fe, 0xebcd87, 0xf8a48b, 0xbfff80, 0xdcb9eb, 0x282828, 0xebf0ff,
    0x00781e, 0xa46f33,
];
const NEUTRAL: u32 = 0x38383c;

pub fn team_color(index: u8) -> Vec3 {
    let [_, red, green, blue] = SEATS.get(usize::from(index)).unwrap_or(&NEUTRAL).to_be_bytes();
    Vec3::new(red.into(), green.into(), blue.into()) / 255.0
}

/// The four neutral players end with the passive one, whether a map has 12 seats or 24.
pub fn player_color(player: PlayerId, board: &Board) -> Vec3 {
    let neutral = board.passive_players.iter().any(|passive| passive.0.wrapping_sub(player.0) < 4);
    team_color(if neutral { u8::MAX } else { player.0 })
}
