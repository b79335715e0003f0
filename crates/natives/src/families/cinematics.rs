//! The letterbox, filters over the screen, and transmissions.

use super::controls::request;
use super::display::{Name, Words, ask, audience, from_seconds, glide, on_screens, rgba};
use crate::prelude::*;
use gravefire_protocol::screen::{Cinematic, Transmission};
use gravefire_sim::TraceEvent;

fn set(cx: &mut Call<'_>, change: impl Fn(&mut Cinematic, Millis)) {
    on_screens(cx, |screen, now| change(&mut screen.cinematic, now));
}

natives! {
    lane ShowInterface(cx, is_shown: bool, seconds: f32) {
        set(cx, |it, now| it.letterbox = glide(it.letterbox.at(now), (!is_shown).into(), now, seconds))
    }
    lane BlzHideCinematicPanels(cx, flag: bool) { set(cx, |it, _| it.hides_panels = flag) }
    lane ForceCinematicSubtitles(cx, flag: bool) { set(cx, |it, _| it.forces_subtitles = flag) }
    lane PlayCinematic(cx, name: Name) { request(cx, "movie", &name.0) }
    lane PlayModelCinematic(cx, model: Name) { request(cx, "model movie", &model.0) }

    /// Its words count as text that was shown.
    lane SetCinematicScene(cx, portrait: ObjectId, colour: Enum, speaker: Words, text: Words, seconds: f32, talk: f32) {
        let (since, portrait) = (cx.world.time(), Some(portrait).filter(|id| id.0 != [0; 4]));
        let (talks_until, until) = (since + from_seconds(talk), since + from_seconds(seconds));
        let scene = Transmission {
            portrait,
            player_colour: colour.0,
            speaker: speaker.0,
            text: text.0,
            since,
            talks_until,
            until,
        };
        set(cx, |it, _| it.transmission = Some(scene.clone()));
        for player in audience(cx).filter(|_| !scene.text.is_empty()) {
            cx.spend(50 + scene.text.len());
            cx.report(TraceEvent::Text { player, text: scene.text.clone() });
        }
    }
    lane EndCinematicScene(cx) { set(cx, |it, _| it.transmission = None) }

    lane SetCineFilterTexture(cx, file: Name) { set(cx, |it, _| it.filter.texture.clone_from(&file.0)) }
    lane SetCineFilterBlendMode(cx, mode: Enum) { set(cx, |it, _| it.filter.blend_mode = mode.0) }
    lane SetCineFilterTexMapFlags(cx, flags: Enum) { set(cx, |it, _| it.filter.wrap_flags = flags.0) }
    lane SetCineFilterStartUV(cx, left: f32, top: f32, right: f32, bottom: f32) {
        set(cx, |it, _| it.filter.coordinates[0] = [left, top, right, bottom])
    }
    lane SetCineFilterEndUV(cx, left: f32, top: f32, right: f32, bottom: f32) {
        set(cx, |it, _| it.filter.coordinates[1] = [left, top, right, bottom])
    }
    lane SetCineFilterStartColor(cx, r: i32, g: i32, b: i32, a: i32) {
        set(cx, |it, _| it.filter.colours[0] = rgba(r, g, b, a))
    }
    lane SetCineFilterEndColor(cx, r: i32, g: i32, b: i32, a: i32) {
        set(cx, |it, _| it.filter.colours[1] = rgba(r, g, b, a))
    }
    lane SetCineFilterDuration(cx, seconds: f32) { set(cx, |it, _| it.filter.length = from_seconds(seconds)) }
    lane DisplayCineFilter(cx, is_shown: bool) {
        set(cx, |it, now| (it.filter.is_shown, it.filter.since) = (is_shown, now))
    }
    lane IsCineFilterDisplayed(cx) -> bool { ask(cx, |screen, _| screen.cinematic.filter.is_shown)? }
}
