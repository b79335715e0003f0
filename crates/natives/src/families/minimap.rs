//! Pings, icons and the minimap's switches.

use super::display::{Name, anchor_of, ask, at_point, create, from_seconds, on_screens, push_latest, rgba};
use super::eyes::Eyes;
use crate::prelude::*;
use gravefire_protocol::Target;
use gravefire_protocol::screen::{Anchor, Colour, Minimap, MinimapIcon, Ping};

/// As in the game.
const MAX_PINGS: usize = 16;
const FOG_OF_WAR_VISIBLE: i32 = 4;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Icon {
    face: MinimapIcon,
    /// Otherwise the script means to point out what the player cannot see.
    needs_sight: bool,
    is_hidden: bool,
}

impl Icon {
    pub fn shown(&self, id: u32, eyes: &Eyes<'_>) -> Option<MinimapIcon> {
        let (own, is_seen) = (self.face.place, eyes.see(&self.face.place));
        let at = eyes.locate(&own).filter(|_| !self.is_hidden && (is_seen || !self.needs_sight))?;
        Some(MinimapIcon { id, place: if is_seen { own } else { anchor_of(Target::Point(at)) }, ..self.face.clone() })
    }
}

fn set(cx: &mut Call<'_>, change: impl Fn(&mut Minimap)) {
    on_screens(cx, |screen, _| change(&mut screen.minimap));
}

fn ping(cx: &mut Call<'_>, at: Vec2, seconds: f32, colour: Option<Colour>, is_flashy: bool) {
    on_screens(cx, |screen, since| {
        push_latest(&mut screen.minimap.pings, MAX_PINGS, Ping { at, colour, is_flashy, since, until: since + from_seconds(seconds) });
    });
}

fn add_icon(cx: &mut Call<'_>, place: Anchor, colour: Colour, model: Name, fog: Enum) -> Id<Icon> {
    create(cx, Icon { face: MinimapIcon { id: 0, model: model.0, place, colour }, needs_sight: fog.0 == FOG_OF_WAR_VISIBLE, is_hidden: false })
}

natives! {
    lane PingMinimap(cx, x: f32, y: f32, seconds: f32) { ping(cx, Vec2::new(x, y), seconds, None, false) }
    lane PingMinimapEx(cx, x: f32, y: f32, seconds: f32, r: i32, g: i32, b: i32, is_flashy: bool) {
        ping(cx, Vec2::new(x, y), seconds, Some(rgba(r, g, b, 255)), is_flashy)
    }

    lane CreateMinimapIcon(cx, x: f32, y: f32, r: i32, g: i32, b: i32, model: Name, fog: Enum) -> Id<Icon>
    where partial = "unexplored ground counts as fogged" {
        add_icon(cx, at_point(x, y, 0.0), rgba(r, g, b, 255), model, fog)
    }
    lane CreateMinimapIconAtLoc(cx, at: Vec2, r: i32, g: i32, b: i32, model: Name, fog: Enum) -> Id<Icon>
    where partial = "unexplored ground counts as fogged" {
        add_icon(cx, at_point(at.x, at.y, 0.0), rgba(r, g, b, 255), model, fog)
    }
    lane CreateMinimapIconOnUnit(cx, unit: UnitId, r: i32, g: i32, b: i32, model: Name, fog: Enum) -> Id<Icon>
    where partial = "unexplored ground counts as fogged" {
        add_icon(cx, anchor_of(Target::Unit(unit)), rgba(r, g, b, 255), model, fog)
    }
    lane DestroyMinimapIcon(cx, icon: Id<Icon>) { cx.destroy(icon) }
    lane SetMinimapIconVisible(cx, icon: Id<Icon>, is_shown: bool) { cx.get(icon)?.is_hidden = !is_shown }
    lane SkinManagerGetLocalPath(_, key: Text) -> Text
    where partial = "it gives the key, which a screen then carries in place of the file" {
        key
    }

    lane SetAltMinimapIcon(cx, file: Name) { set(cx, |it| it.other_icon = Some(file.0.clone())) }
    lane BlzChangeMinimapTerrainTex(cx, file: Name) -> bool {
        set(cx, |it| it.texture = Some(file.0.clone()));
        true
    }
    lane EnableMinimapFilterButtons(cx, allies: bool, camps: bool) {
        set(cx, |it| (it.locks_ally_button, it.locks_camp_button) = (!allies, !camps))
    }
    lane SetAllyColorFilterState(cx, mode: i32) { set(cx, |it| it.ally_colour_mode = mode.clamp(0, 2) as u8) }
    lane GetAllyColorFilterState(cx) -> i32 where partial = "it does not know what the player has done" {
        ask(cx, |screen, _| screen.minimap.ally_colour_mode)?.into()
    }
    lane SetCreepCampFilterState(cx, is_shown: bool) { set(cx, |it| it.hides_camps = !is_shown) }
    lane GetCreepCampFilterState(cx) -> bool where partial = "it does not know what the player has done" {
        ask(cx, |screen, _| !screen.minimap.hides_camps)?
    }
}
