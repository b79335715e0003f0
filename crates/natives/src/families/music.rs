//! Music, and the volumes of whole groups of sounds.

use super::display::{Words, from_millis, on_screens};
use super::sounds::volume;
use crate::prelude::*;
use gravefire_protocol::screen::{Audio, Music};

fn set(cx: &mut Call<'_>, change: impl Fn(&mut Audio, Millis)) {
    on_screens(cx, |screen, now| change(&mut screen.audio, now));
}

fn piece(list: &Words, since: Millis, offset: i32, fade_in: i32) -> Music {
    Music { list: list.0.clone(), since, offset: from_millis(offset), fade_in: from_millis(fade_in), ..Music::default() }
}

fn play(cx: &mut Call<'_>, list: &Words, offset: i32, fade_in: i32) {
    set(cx, |it, now| (it.music, it.music_stopped) = (Some(piece(list, now, offset, fade_in)), None));
}

fn seek(music: Option<&mut Music>, now: Millis, offset: i32) {
    music.into_iter().for_each(|music| (music.since, music.offset) = (now, from_millis(offset)));
}

natives! {
    lane SetMapMusic(cx, list: Words, is_shuffled: bool, first: i32) {
        set(cx, |it, now| {
            it.map_music = Some(Music { is_shuffled, first: first.max(0) as u32, ..piece(&list, now, 0, 0) })
        })
    }
    lane ClearMapMusic(cx) { set(cx, |it, _| it.map_music = None) }
    lane PlayMusic(cx, list: Words) { play(cx, &list, 0, 0) }
    lane PlayMusicEx(cx, list: Words, offset: i32, fade_in: i32) { play(cx, &list, offset, fade_in) }
    lane StopMusic(cx, fades: bool) { set(cx, |it, now| _ = it.music_stopped.get_or_insert((now, fades))) }
    lane ResumeMusic(cx) { set(cx, |it, _| it.music_stopped = None) }
    lane SetMusicVolume(cx, level: i32) { set(cx, |it, _| it.music_volume = Some(volume(level))) }
    lane SetMusicPlayPosition(cx, offset: i32) {
        set(cx, |it, now| seek(it.music.as_mut().or(it.map_music.as_mut()), now, offset))
    }
    lane PlayThematicMusic(cx, file: Words) { set(cx, |it, now| it.theme = Some(piece(&file, now, 0, 0))) }
    lane PlayThematicMusicEx(cx, file: Words, offset: i32) {
        set(cx, |it, now| it.theme = Some(piece(&file, now, offset, 0)))
    }
    lane EndThematicMusic(cx) { set(cx, |it, _| it.theme = None) }
    lane SetThematicMusicVolume(cx, level: i32) { set(cx, |it, _| it.theme_volume = Some(volume(level))) }
    lane SetThematicMusicPlayPosition(cx, offset: i32) { set(cx, |it, now| seek(it.theme.as_mut(), now, offset)) }

    lane VolumeGroupSetVolume(cx, group: Enum, share: f32) {
        set(cx, |it, _| {
            it.group_volumes.get_mut(group.0 as usize).into_iter().for_each(|own| *own = Some(share.clamp(0.0, 1.0)))
        })
    }
    lane VolumeGroupReset(cx) { set(cx, |it, _| it.group_volumes = Default::default()) }
    lane NewSoundEnvironment(cx, name: Words) { set(cx, |it, _| it.environment.clone_from(&name.0)) }
    lane SetCinematicAudio(cx, flag: bool) { set(cx, |it, _| it.is_cinematic = flag) }
}
