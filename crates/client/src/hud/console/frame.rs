//! The console's wall and ornaments, in the style of the player's race.

use super::{Canvas, Hotspot, Part};
use crate::theme::{self, Skin};
use crate::world::World;
use egui::{Color32, pos2, vec2};
use gravefire_data::ObjectKind;

/// That of the player's side, or where there is none, of the first of its units whose race has a frame.
pub fn skin_for(world: &World) -> Option<&'static Skin> {
    let of_side = world.view().side(world.player).and_then(|side| Skin::of_race(&side.race));
    of_side.or_else(|| {
        // It is asked again in every frame until there is one, so it does not look through a whole army.
        let own = world.view().units.values().filter(|unit| unit.owner == world.player).take(8);
        own.filter_map(|unit| world.rules.tables.get(ObjectKind::Unit, unit.kind)?.word("race")).find_map(Skin::of_race)
    })
}

/// What stands on top of the console. It takes no clicks, and all else is drawn over it.
pub fn draw_skyline(canvas: &Canvas) {
    let (painter, layout, skin) = (canvas.painter, canvas.layout, canvas.skin);
    if canvas.part(Part::InfoPanel).is_none() {
        return;
    }
    skin.trim(painter, layout.console);
    let steps = [(Part::Minimap, layout.console.left_top(), true), (Part::Card, layout.console.right_top(), false)];
    for (part, foot, wall_is_left) in steps {
        if canvas.part(part) == Some(layout.usual(part)) {
            skin.trim(painter, layout.usual(part));
            skin.buttress(painter, foot, wall_is_left);
        }
    }
}

/// The wall, with a dark panel in it for the selection and an emblem at each side where there is room.
pub fn draw(canvas: &mut Canvas) {
    let (painter, console, skin) = (canvas.painter, canvas.layout.console, canvas.skin);
    let panel = canvas.layout.selection.expand2(vec2(14.0, 10.0));
    for side in [console.with_max_x(panel.left() + 2.0), console.with_min_x(panel.right() - 2.0)] {
        skin.wall(painter, side);
        theme::gradient(painter, side, Color32::TRANSPARENT, Color32::from_black_alpha(120));
        skin.beam(painter, side.x_range(), side.top(), 1.0);
        if side.width() >= Skin::EMBLEM_WIDTH - 10.0 {
            skin.emblem(painter, pos2(side.center().x, side.center().y + 4.0));
        }
    }
    skin.panel(painter, panel);
    canvas.hotspot(console, Hotspot::Panel);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::fixture::Fixture;

    #[test]
    fn the_frame_is_that_of_the_players_race() {
        for (worker, race) in [("hpea", "human"), ("opeo", "orc"), ("uaco", "undead"), ("ewsp", "nightelf")] {
            let mut fixture = Fixture::new();
            fixture.spawn("hfoo", 1, 0.0, 0.0);
            fixture.spawn("nshe", 0, 0.0, 0.0);
            assert!(skin_for(&fixture.world).is_none());
            fixture.spawn(worker, 0, 0.0, 0.0);
            assert!(std::ptr::eq(skin_for(&fixture.world).unwrap(), Skin::of_race(race).unwrap()), "{race}");
        }
    }
}
