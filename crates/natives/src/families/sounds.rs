//! Sounds. No file is read here, so a sound's length is known only if the script gives it, as the editor's scripts do.

use super::display::{Name, Words, anchor_of, ask, at_point, audience, create, from_millis, from_seconds, push_latest};
use super::eyes::Eyes;
use super::{Object, State};
use crate::call::Step;
use crate::prelude::*;
use gravefire_protocol::Target;
use gravefire_protocol::screen;
use std::collections::BTreeMap;

/// How long one of unknown length is taken to play.
const ASSUMED_LENGTH: Millis = Millis(5000);
/// How long one that was stopped is kept, to fade.
const FADE: Millis = Millis(1000);
const MAX_AREAS: usize = 256;

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Sound {
    face: screen::Sound,
    length: Millis,
    /// When it was last started for each person.
    started: BTreeMap<PlayerId, Millis>,
    is_doomed: bool,
    /// One that loops is doomed only once it is stopped.
    ends_when_stopped: bool,
    /// Who speaks it, and the words.
    dialogue: [Text; 2],
}

impl Sound {
    fn assumed_length(&self) -> Millis {
        if self.length == Millis(0) { ASSUMED_LENGTH } else { self.length }
    }

    /// Since when it has played. `is_before` tells whether a time has yet to come.
    fn plays_for(&self, player: PlayerId, is_before: impl Fn(Millis) -> bool) -> Option<Millis> {
        let since = *self.started.get(&player)?;
        let lasts = self.face.is_looping || is_before(since + self.assumed_length() - self.face.offset);
        (lasts && self.face.stopped.is_none_or(|stop| is_before(stop + FADE))).then_some(since)
    }

    /// One that fills areas is the map's ambience, and tells of nothing that happens there.
    pub fn heard(&self, id: u32, eyes: &Eyes<'_>) -> Option<screen::Sound> {
        let is_ambient = !self.face.areas.is_empty();
        let since = self.plays_for(eyes.player, |time| eyes.is_before(time)).or(is_ambient.then_some(Millis(0)))?;
        let place = self.face.place.filter(|_| self.face.is_positional && !is_ambient);
        place.is_none_or(|place| eyes.see(&place)).then(|| screen::Sound { id, since, place, ..self.face.clone() })
    }
}

pub fn destroy_doomed(lane: &mut State, now: Millis) {
    while let Some(&(_, sound)) = lane.display.doomed_sounds.first().filter(|&&(end, _)| end <= now) {
        lane.display.doomed_sounds.pop_first();
        lane.handles.destroy(Id::<Sound>::new(sound.0));
    }
}

/// It is given its whole length from now, whether it plays or not, so that its handle is freed alike in every lane.
fn doom(cx: &mut Call<'_>, id: Id<Sound>) -> Option<()> {
    let sound = cx.get(id).filter(|sound| !sound.is_doomed)?;
    sound.is_doomed = true;
    let end = sound.assumed_length() + FADE + cx.world.time();
    cx.lane.display.doomed_sounds.insert((end, id.handle));
    Some(())
}

fn face<'a>(cx: &'a mut Call<'_>, sound: Id<Sound>) -> Option<&'a mut screen::Sound> {
    Some(&mut cx.get(sound)?.face)
}

fn plain([is_looping, is_positional, stops_out_of_range]: [bool; 3], fades: (i32, i32)) -> screen::Sound {
    screen::Sound { is_looping, is_positional, stops_out_of_range, fades, ..screen::Sound::default() }
}

fn make(cx: &mut Call<'_>, face: screen::Sound) -> Id<Sound> {
    create(cx, Sound { face, ..Sound::default() })
}

fn start(cx: &mut Call<'_>, sound: Id<Sound>, fades_in: bool) -> Option<()> {
    let (people, now) = (audience(cx), cx.world.time());
    let sound = cx.get(sound)?;
    if sound.face.stopped.take().is_some() {
        sound.started.clear();
    }
    (sound.face.offset, sound.face.skips_fade_in) = (Millis(0), !fades_in);
    sound.started.extend(people.map(|player| (player, now)));
    Some(())
}

fn area(cx: &mut Call<'_>, sound: Id<Sound>, width: f32, height: f32) -> Option<(Vec2, Vec2)> {
    Some((face(cx, sound)?.place.unwrap_or_default().at, Vec2::new(width, height)))
}

pub fn volume(level: i32) -> u8 {
    level.clamp(0, 127) as u8
}

natives! {
    lane CreateSound(
        cx, file: Name, loops: bool, is_3d: bool, stops: bool, fade_in: i32, fade_out: i32, environment: Name,
    ) -> Id<Sound> {
        make(
            cx,
            screen::Sound {
                file: file.0,
                environment: environment.0,
                ..plain([loops, is_3d, stops], (fade_in, fade_out))
            },
        )
    }
    lane CreateSoundFilenameWithLabel(
        cx, file: Name, loops: bool, is_3d: bool, stops: bool, fade_in: i32, fade_out: i32, label: Name,
    ) -> Id<Sound> {
        make(cx, screen::Sound { file: file.0, label: label.0, ..plain([loops, is_3d, stops], (fade_in, fade_out)) })
    }
    lane CreateSoundFromLabel(
        cx, label: Name, loops: bool, is_3d: bool, stops: bool, fade_in: i32, fade_out: i32,
    ) -> Id<Sound> {
        make(cx, screen::Sound { label: label.0, ..plain([loops, is_3d, stops], (fade_in, fade_out)) })
    }
    lane CreateMIDISound(cx, label: Name, fade_in: i32, fade_out: i32) -> Id<Sound> {
        make(cx, screen::Sound { label: label.0, is_midi: true, ..plain([true, false, false], (fade_in, fade_out)) })
    }
    lane SetSoundParamsFromLabel(cx, sound: Id<Sound>, label: Name) { face(cx, sound)?.label = label.0 }
    lane SetSoundChannel(cx, sound: Id<Sound>, channel: i32) { face(cx, sound)?.channel = Some(channel) }
    /// The editor writes -1 for the label's own.
    lane SetSoundVolume(cx, sound: Id<Sound>, level: i32) {
        face(cx, sound)?.volume = (level >= 0).then(|| volume(level))
    }
    lane SetSoundPitch(cx, sound: Id<Sound>, pitch: f32) { face(cx, sound)?.pitch = Some(pitch) }
    lane SetSoundPlayPosition(cx, sound: Id<Sound>, offset: i32) { face(cx, sound)?.offset = from_millis(offset) }
    lane SetSoundDistances(cx, sound: Id<Sound>, near: f32, far: f32) { face(cx, sound)?.distances = Some((near, far)) }
    lane SetSoundDistanceCutoff(cx, sound: Id<Sound>, distance: f32) { face(cx, sound)?.cutoff = Some(distance) }
    lane SetSoundConeAngles(cx, sound: Id<Sound>, inner: f32, outer: f32, level: i32) {
        face(cx, sound)?.cone = Some((inner, outer, volume(level)))
    }
    lane SetSoundConeOrientation(cx, sound: Id<Sound>, x: f32, y: f32, z: f32) {
        face(cx, sound)?.direction = [x, y, z]
    }
    lane SetSoundVelocity(cx, sound: Id<Sound>, x: f32, y: f32, z: f32) { face(cx, sound)?.velocity = [x, y, z] }
    lane SetSoundPosition(cx, sound: Id<Sound>, x: f32, y: f32, z: f32) {
        face(cx, sound)?.place = Some(at_point(x, y, z))
    }
    lane AttachSoundToUnit(cx, sound: Id<Sound>, unit: UnitId) {
        face(cx, sound)?.place = Some(anchor_of(Target::Unit(unit)))
    }
    lane RegisterStackedSound(cx, sound: Id<Sound>, _: bool, width: f32, height: f32) {
        let area = area(cx, sound, width, height)?;
        push_latest(&mut face(cx, sound)?.areas, MAX_AREAS, area)
    }
    lane UnregisterStackedSound(cx, sound: Id<Sound>, _: bool, width: f32, height: f32) {
        let area = area(cx, sound, width, height)?;
        face(cx, sound)?.areas.retain(|&own| own != area)
    }

    lane StartSound(cx, sound: Id<Sound>) { start(cx, sound, true)? }
    lane StartSoundEx(cx, sound: Id<Sound>, fades_in: bool) { start(cx, sound, fades_in)? }
    lane StopSound(cx, sound: Id<Sound>, kills: bool, fades: bool) {
        let now = cx.world.time();
        let own = cx.get(sound)?;
        if fades { _ = own.face.stopped.get_or_insert(now) } else { own.started.clear() }
        (kills || own.ends_when_stopped).then(|| doom(cx, sound))??
    }
    lane KillSoundWhenDone(cx, sound: Id<Sound>) {
        if face(cx, sound)?.is_looping { cx.get(sound)?.ends_when_stopped = true } else { doom(cx, sound)? }
    }
    lane GetSoundFileDuration(cx, file: Name) -> i32
    where partial = "it knows only what `SetSoundDuration` has said of a sound of that file" {
        let length = |(_, object): (_, &Object)| match object {
            Object::Sound(sound) if sound.face.file.eq_ignore_ascii_case(&file.0) => sound.length,
            _ => Millis(0),
        };
        cx.spend(cx.lane.handles.shown().count());
        cx.lane.handles.shown().map(length).max()?.0 as i32
    }
    lane GetSoundIsLoading(_, _: Id<Sound>) -> bool where partial = "no sound is read here, so none is ever loading" {
        false
    }
    lane SetSoundDuration(cx, sound: Id<Sound>, length: i32) { cx.get(sound)?.length = from_millis(length) }
    lane GetSoundDuration(cx, sound: Id<Sound>) -> i32
    where partial = "it knows only what `SetSoundDuration` has said" {
        cx.get(sound)?.length.0 as i32
    }
    lane GetSoundIsPlaying(cx, sound: Id<Sound>) -> bool
    where partial = "one of unknown length plays for five seconds" {
        let (own, now) = (cx.lane.handles.get(sound)?, cx.world.time());
        let hearers: Vec<PlayerId> =
            cx.people().filter(|&player| own.face.stopped.is_none() && own.plays_for(player, |time| now < time).is_some()).collect();
        ask(cx, |_, player| hearers.contains(&player))?
    }
    /// When a sound began may differ from lane to lane, and a wait must not.
    lane TriggerWaitForSound(cx, sound: Option<Id<Sound>>, early: f32) -> Later<()>
    where partial = "it waits as if the sound had just begun" {
        let length = sound.and_then(|sound| cx.get(sound)).map_or(Millis(0), |sound| sound.length);
        cx.later(Step::Sleep((length - from_seconds(early)).seconds_f32()))
    }

    lane SetDialogueSpeakerNameKey(cx, sound: Id<Sound>, key: Name) -> bool {
        cx.get(sound).map(|it| it.dialogue[0] = Text::from(&key.0)).is_some()
    }
    lane SetDialogueTextKey(cx, sound: Id<Sound>, key: Words) -> bool {
        cx.get(sound).map(|it| it.dialogue[1] = Text::from(&key.0)).is_some()
    }
    lane GetDialogueSpeakerNameKey(cx, sound: Id<Sound>) -> Text { cx.get(sound)?.dialogue[0].clone() }
    lane GetDialogueTextKey(cx, sound: Id<Sound>) -> Text { cx.get(sound)?.dialogue[1].clone() }
}
