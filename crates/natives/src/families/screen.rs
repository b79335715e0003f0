//! Puts together what one player is shown, and leaves out what that player cannot see.

use super::display::bit;
use super::eyes::Eyes;
use super::{Object, State};
use crate::prelude::*;
use gravefire_base::Digest;
use gravefire_protocol::screen::*;

/// The most objects of one kind that a screen takes from the handles.
const MAX_SHOWN: usize = 4096;

fn add<T>(list: &mut Vec<T>, make: impl FnOnce() -> Option<T>) {
    if list.len() < MAX_SHOWN {
        list.extend(make());
    }
}

impl State {
    /// It changes with everything of the lane's own that [`Self::screen`] reads.
    pub fn screen_revision(&self) -> u64 {
        let Self { display, messages, events, map, players, handles, .. } = self;
        Digest::of(&(display, messages, &events.hearing, map, players, handles.shown_revision()))
    }

    /// What a player is shown now, and nothing that only another is.
    pub fn screen(&self, eyes: &Eyes<'_>) -> Screen {
        let (display, player) = (&self.display, eyes.player);
        let mut screen = display.seats.get(&player).cloned().unwrap_or_default();
        screen.messages = self.messages.shown_to(eyes);
        screen.hearing = Some(Hearing::clone(&self.events.hearing));
        let (map, session) = (&self.map, &mut screen.session);
        (session.map_name, session.map_description) = (map.name.clone(), map.description.clone());
        (session.speed, session.flags, session.players) = (map.speed, map.flags, self.players.faces());
        screen.minimap.pings.retain(|ping| eyes.is_before(ping.until));
        screen.cinematic.transmission.take_if(|it| !eyes.is_before(it.until));
        screen.camera.follows.take_if(|it| !eyes.see_unit(it.unit));
        screen.controls.selection.retain(|&unit| eyes.see_unit(unit));
        screen.leaderboard = display.leaderboards.get(&player).and_then(|&board| self.handles.get(board)?.shown());
        screen.multiboard = display
            .multiboard
            .filter(|_| !display.hides_multiboards)
            .and_then(|board| Some(self.handles.get(board)?.face.clone()));
        screen.effects = display.effects.shown_to(eyes);
        screen.looks = display.looks.shown_to(eyes);
        let text = |((object, field, index), text): (&(ObjectId, String, u32), &String)| ObjectText {
            object: Some(*object),
            field: field.clone(),
            index: *index,
            text: text.clone(),
        };
        screen.object_texts = display.object_texts.iter().map(text).collect();
        self.add_pooled(&mut screen, eyes);
        self.add_objects(&mut screen, eyes);
        screen
    }

    fn add_pooled(&self, screen: &mut Screen, eyes: &Eyes<'_>) {
        macro_rules! add {
            ($field:ident: $kind:ident, $is_seen:expr) => {
                let is_seen: &dyn Fn(&$kind) -> bool = &$is_seen;
                let seen = self.display.$field.shown_to(eyes.player).filter(|(_, it)| is_seen(it));
                screen.$field = seen.map(|(id, it)| $kind { id, ..it.clone() }).collect();
            };
        }
        add!(text_tags: TextTag, |tag| !tag.text.is_empty() && eyes.see(&tag.place));
        add!(lightning: Lightning, |bolt| bolt.shows_in_fog || bolt.ends.iter().any(|end| eyes.see_point(Vec2::new(end[0], end[1]))));
        add!(images: Image, |image| eyes.see_point(image.at));
        add!(splats: Splat, |splat| eyes.see_point(splat.at));
        add!(deformations: Deformation, |it| eyes.see_point(it.at));
        add!(weather: Weather, |_| true);
    }

    fn add_objects(&self, screen: &mut Screen, eyes: &Eyes<'_>) {
        let (handles, own) = (&self.handles, bit(eyes.player));
        for (Handle(id), object) in handles.shown() {
            match object {
                Object::Dialog(dialog) if dialog.shown_to & own != 0 => {
                    add(&mut screen.dialogs, || Some(dialog.shown(handles)))
                }
                Object::Quest(quest) => add(&mut screen.quests, || quest.shown(handles)),
                Object::DefeatCondition(condition) => add(&mut screen.defeat_conditions, || Some(condition.0.clone())),
                Object::TimerDialog(dialog) if dialog.shown_to & own != 0 => {
                    add(&mut screen.timer_dialogs, || eyes.countdown(Id::new(id)).map(|seconds| dialog.shown(seconds)))
                }
                Object::Trackable(it) if !it.model.is_empty() && eyes.see_point(it.at) => {
                    add(&mut screen.trackables, || Some(Trackable { id, ..(**it).clone() }))
                }
                Object::MinimapIcon(icon) => add(&mut screen.minimap.icons, || icon.shown(id, eyes)),
                Object::ButtonHighlight(it) => add(&mut screen.button_highlights, || Some((**it).clone())),
                Object::Sound(sound) => add(&mut screen.audio.sounds, || sound.heard(id, eyes)),
                Object::UiFrame(node) => screen.frames.push(UiFrame { id, ..node.frame.clone() }),
                _ => {}
            }
        }
    }
}
