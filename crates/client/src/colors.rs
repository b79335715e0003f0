//! The players' colours, and those that tell friend from foe.

use crate::theme;
use crate::world::{Side, World};
use egui::Color32;
use glam::Vec3;
use gravefire_base::PlayerId;
use gravefire_data::Board;
use gravefire_protocol::UnitView;

const SEATS: [u32; 24] = [
    0xff0303, 0x0042ff, 0x1ce6b9, 0x540081, 0xfffc00, 0xfe8a0e, 0x20c000, 0xe55bb0, 0x959697, 0x7ebff1, 0x106246,
    0x4e2a04, 0x9b0000, 0x0000c3, 0x00eaff, 0xbe00fe, 0xebcd87, 0xf8a48b, 0xbfff80, 0xdcb9eb, 0x282828, 0xebf0ff,
    0x00781e, 0xa46f33,
];
const NEUTRAL: u32 = 0x38383c;

/// The first seats, for a player who confuses red and green. They differ in lightness and in blue.
const COLOR_BLIND_SEATS: [u32; 8] = [0xe06000, 0x0050f0, 0x70d0ff, 0x481860, 0xfff030, 0xffffff, 0x009078, 0x602008];

pub fn team_color(index: u8) -> Vec3 {
    from_hex(*SEATS.get(usize::from(index)).unwrap_or(&NEUTRAL))
}

fn from_hex(color: u32) -> Vec3 {
    let [_, red, green, blue] = color.to_be_bytes();
    Vec3::new(red.into(), green.into(), blue.into()) / 255.0
}

/// The four neutral players end with the passive one, whether a map has 12 seats or 24.
pub fn player_color(player: PlayerId, board: &Board) -> Vec3 {
    let neutral = board.passive_players.iter().any(|passive| passive.0.wrapping_sub(player.0) < 4);
    team_color(if neutral { u8::MAX } else { player.0 })
}

/// How the player wants sides told apart.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Palette {
    /// Bars, circles and the minimap's dots are in their owner's colour, and not in those of friend and foe.
    pub team_colors: bool,
    pub color_blind: bool,
}

impl Palette {
    pub(crate) fn side(self, side: Side) -> Color32 {
        let [usual, color_blind] = match side {
            Side::Own => [0x46eb5a, 0x50c0ff],
            Side::Ally => [0x50c8ff, 0xffffff],
            Side::Neutral => [0xd8d0b0, 0x909090],
            Side::Enemy => [0xeb2828, 0xffc020],
        };
        theme::color(from_hex(if self.color_blind { color_blind } else { usual }))
    }

    fn creep(self) -> Color32 {
        if self.color_blind { Color32::from_rgb(220, 70, 0) } else { theme::CREEP }
    }

    /// What is shown in place of a seat's usual colour.
    pub(crate) fn seat(self, usual: Vec3) -> Vec3 {
        let mut pairs = SEATS.into_iter().zip(COLOR_BLIND_SEATS).filter(|_| self.color_blind);
        pairs.find(|&(seat, _)| from_hex(seat) == usual).map_or(usual, |(_, shown)| from_hex(shown))
    }
}

impl World {
    pub(crate) fn set_palette(&mut self, palette: Palette) {
        self.revision += u64::from(std::mem::replace(&mut self.palette, palette) != palette);
    }

    /// The colour of a unit's life bar, its selection circle and its dot on the minimap. Someone who only watches has
    /// no friends or foes, and gets the owner's.
    pub(crate) fn mark_color(&self, unit: &UnitView) -> Color32 {
        /// A darker colour would be lost against the empty part of a bar.
        const DIMMEST: f32 = 0.75;
        match self.side(unit) {
            Side::Neutral => self.palette.side(Side::Neutral),
            Side::Enemy if self.board.is_creep(unit.owner) => self.palette.creep(),
            _ if self.palette.team_colors || self.sees_everyone() => {
                let worn = self.color_of(unit.owner).lerp(Vec3::ONE, 0.1);
                theme::color(worn * (DIMMEST / worn.max_element()).max(1.0))
            }
            side => self.palette.side(side),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::fixture::Fixture;
    use glam::Mat3;

    /// The least distance between two of the colours, to the eyes of a protanope or a deuteranope. The matrices are those
    /// of Viénot, Brettel and Mollon (1999), for linear light.
    fn least_difference(colors: &[Vec3]) -> f32 {
        let protanopia = [[0.1124, 0.1124, 0.004], [0.8876, 0.8876, -0.004], [0.0, 0.0, 1.0]];
        let deuteranopia = [[0.2928, 0.2928, -0.0223], [0.7072, 0.7072, 0.0223], [0.0, 0.0, 1.0]];
        let mut least = f32::MAX;
        for eye in [protanopia, deuteranopia].map(|columns| Mat3::from_cols_array_2d(&columns)) {
            let seen = |color: Vec3| (eye * color.powf(2.2)).max(Vec3::ZERO).powf(1.0 / 2.2);
            for (place, &one) in colors.iter().enumerate() {
                least = colors[..place].iter().fold(least, |least, &other| least.min(seen(one).distance(seen(other))));
            }
        }
        least
    }

    #[test]
    fn the_colour_blind_palette_stays_distinct_without_red_or_green_cones() {
        let least = [false, true].map(|color_blind| {
            let palette = Palette { color_blind, ..Palette::default() };
            let sides = [Side::Own, Side::Ally, Side::Neutral, Side::Enemy].map(|side| palette.side(side));
            let sides = sides.into_iter().chain([palette.creep()]);
            let sides: Vec<_> = sides.map(|it| Vec3::from_slice(&it.to_normalized_gamma_f32())).collect();
            let seats: Vec<_> = (0..8).map(|seat| palette.seat(team_color(seat))).collect();
            least_difference(&sides).min(least_difference(&seats))
        });
        assert!(least[0] < 0.2 && least[1] > 0.3, "{least:?}");
    }

    #[test]
    fn marks_follow_the_side_or_the_owner_as_the_player_chooses() {
        let mut fixture = Fixture::new();
        let units = [0, 1, 2].map(|owner| fixture.spawn("hfoo", owner, 0.0, 0.0));
        let colors = |world: &World| units.map(|id| world.mark_color(world.unit(id).unwrap()));
        assert_eq!(colors(&fixture.world), [Side::Own, Side::Enemy, Side::Enemy].map(|it| Palette::default().side(it)));
        fixture.world.set_palette(Palette { team_colors: true, color_blind: false });
        let [red, blue, teal] = colors(&fixture.world);
        assert!(red.r() > 240 && red.b() < 40 && blue.b() > 240 && blue.r() < 40 && teal.g() > 200);
    }
}
