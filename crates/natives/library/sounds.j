// Sounds and music. Volumes are percentages here, and times are seconds.

function PlaySound takes string file returns nothing
    local sound once = CreateSound(file, false, false, true, 12700, 12700, "")
    call StartSound(once)
    call KillSoundWhenDone(once)
endfunction

function PlaySoundBJ takes sound which returns nothing
    set bj_lastPlayedSound = which
    call StartSound(which)
endfunction

function StopSoundBJ takes sound which, boolean fades returns nothing
    call StopSound(which, false, fades)
endfunction

function StartSoundForPlayerBJ takes player who, sound which returns nothing
    call GravefireShowTo(who)
    call StartSound(which)
    call GravefireShowToAll()
endfunction

function SetSoundVolumeBJ takes sound which, real percent returns nothing
    call SetSoundVolume(which, PercentToInt(percent, 127))
endfunction

function SetSoundOffsetBJ takes real seconds, sound which returns nothing
    call SetSoundPlayPosition(which, R2I(seconds * 1000.0))
endfunction

function SetSoundPositionLocBJ takes sound which, location at, real z returns nothing
    call SetSoundPosition(which, GetLocationX(at), GetLocationY(at), z)
endfunction

function SetSoundConeAnglesBJ takes sound which, real inner, real outer, real percent returns nothing
    call SetSoundConeAngles(which, inner, outer, PercentToInt(percent, 127))
endfunction

function SetSoundDistanceCutoffBJ takes sound which, real distance returns nothing
    call SetSoundDistanceCutoff(which, distance)
endfunction

function SetSoundPitchBJ takes sound which, real pitch returns nothing
    call SetSoundPitch(which, pitch)
endfunction

function AttachSoundToUnitBJ takes sound which, unit source returns nothing
    call AttachSoundToUnit(which, source)
endfunction

function KillSoundWhenDoneBJ takes sound which returns nothing
    call KillSoundWhenDone(which)
endfunction

function GetSoundIsPlayingBJ takes sound which returns boolean
    return GetSoundIsPlaying(which)
endfunction

function PlaySoundAtPointBJ takes sound which, real percent, location at, real z returns nothing
    call SetSoundPositionLocBJ(which, at, z)
    call SetSoundVolumeBJ(which, percent)
    call PlaySoundBJ(which)
endfunction

function PlaySoundOnUnitBJ takes sound which, real percent, unit source returns nothing
    call AttachSoundToUnit(which, source)
    call SetSoundVolumeBJ(which, percent)
    call PlaySoundBJ(which)
endfunction

function PlaySoundFromOffsetBJ takes sound which, real percent, real seconds returns nothing
    call SetSoundVolumeBJ(which, percent)
    call PlaySoundBJ(which)
    call SetSoundOffsetBJ(seconds, which)
endfunction

function GetSoundDurationBJ takes sound which returns real
    if which == null then
        return bj_NOTHING_SOUND_DURATION
    endif
    return GetSoundDuration(which) / 1000.0
endfunction

function GetSoundFileDurationBJ takes string file returns real
    return GetSoundFileDuration(file) / 1000.0
endfunction

function GetLastPlayedSound takes nothing returns sound
    return bj_lastPlayedSound
endfunction

function WaitForSoundBJ takes sound which, real early returns nothing
    call TriggerWaitForSound(which, early)
endfunction

function SetStackedSoundBJ takes boolean adds, sound which, rect area returns nothing
    call SetSoundPosition(which, GetRectCenterX(area), GetRectCenterY(area), 0.0)
    if adds then
        call RegisterStackedSound(which, true, GetRectWidthBJ(area), GetRectHeightBJ(area))
    else
        call UnregisterStackedSound(which, true, GetRectWidthBJ(area), GetRectHeightBJ(area))
    endif
endfunction

function PlayMusicExBJ takes string file, real offset, real fade returns nothing
    set bj_lastPlayedMusic = file
    call PlayMusicEx(file, R2I(offset * 1000.0), R2I(fade * 1000.0))
endfunction

function PlayMusicBJ takes string file returns nothing
    call PlayMusicExBJ(file, 0.0, 0.0)
endfunction

function PlayThematicMusicExBJ takes string file, real offset returns nothing
    call PlayThematicMusicEx(file, R2I(offset * 1000.0))
endfunction

function SetMusicOffsetBJ takes real offset returns nothing
    call SetMusicPlayPosition(R2I(offset * 1000.0))
endfunction

function SetThematicMusicOffsetBJ takes real offset returns nothing
    call SetThematicMusicPlayPosition(R2I(offset * 1000.0))
endfunction

function SetMusicVolumeBJ takes real percent returns nothing
    call SetMusicVolume(PercentToInt(percent, 127))
endfunction

function SetThematicMusicVolumeBJ takes real percent returns nothing
    call SetThematicMusicVolume(PercentToInt(percent, 127))
endfunction

function SetMapMusicIndexedBJ takes string list, integer first returns nothing
    call SetMapMusic(list, false, first)
endfunction

function SetMapMusicRandomBJ takes string list returns nothing
    call SetMapMusic(list, true, 0)
endfunction

function GetLastPlayedMusic takes nothing returns string
    return bj_lastPlayedMusic
endfunction

function PlayThematicMusicBJ takes string file returns nothing
    call PlayThematicMusic(file)
endfunction

function EndThematicMusicBJ takes nothing returns nothing
    call EndThematicMusic()
endfunction

function StopMusicBJ takes boolean fades returns nothing
    call StopMusic(fades)
endfunction

function ResumeMusicBJ takes nothing returns nothing
    call ResumeMusic()
endfunction

function ClearMapMusicBJ takes nothing returns nothing
    call ClearMapMusic()
endfunction

function VolumeGroupResetBJ takes nothing returns nothing
    call VolumeGroupReset()
endfunction

function VolumeGroupResetImmediateBJ takes nothing returns nothing
    call VolumeGroupReset()
endfunction

function VolumeGroupSetVolumeBJ takes volumegroup which, real percent returns nothing
    call VolumeGroupSetVolume(which, percent * 0.01)
endfunction

function VolumeGroupSetVolumeForPlayerBJ takes player who, volumegroup which, real share returns nothing
    call GravefireShowTo(who)
    call VolumeGroupSetVolume(which, share)
    call GravefireShowToAll()
endfunction

function SetCineModeVolumeGroupsImmediateBJ takes nothing returns nothing
    call VolumeGroupSetVolume(SOUND_VOLUMEGROUP_UNITMOVEMENT, bj_CINEMODE_VOLUME_UNITMOVEMENT)
    call VolumeGroupSetVolume(SOUND_VOLUMEGROUP_UNITSOUNDS, bj_CINEMODE_VOLUME_UNITSOUNDS)
    call VolumeGroupSetVolume(SOUND_VOLUMEGROUP_COMBAT, bj_CINEMODE_VOLUME_COMBAT)
    call VolumeGroupSetVolume(SOUND_VOLUMEGROUP_SPELLS, bj_CINEMODE_VOLUME_SPELLS)
    call VolumeGroupSetVolume(SOUND_VOLUMEGROUP_UI, bj_CINEMODE_VOLUME_UI)
    call VolumeGroupSetVolume(SOUND_VOLUMEGROUP_MUSIC, bj_CINEMODE_VOLUME_MUSIC)
    call VolumeGroupSetVolume(SOUND_VOLUMEGROUP_AMBIENTSOUNDS, bj_CINEMODE_VOLUME_AMBIENTSOUNDS)
    call VolumeGroupSetVolume(SOUND_VOLUMEGROUP_FIRE, bj_CINEMODE_VOLUME_FIRE)
endfunction

function SetCineModeVolumeGroupsBJ takes nothing returns nothing
    call SetCineModeVolumeGroupsImmediateBJ()
endfunction

function SetSpeechVolumeGroupsImmediateBJ takes nothing returns nothing
    call VolumeGroupSetVolume(SOUND_VOLUMEGROUP_UNITMOVEMENT, bj_SPEECH_VOLUME_UNITMOVEMENT)
    call VolumeGroupSetVolume(SOUND_VOLUMEGROUP_UNITSOUNDS, bj_SPEECH_VOLUME_UNITSOUNDS)
    call VolumeGroupSetVolume(SOUND_VOLUMEGROUP_COMBAT, bj_SPEECH_VOLUME_COMBAT)
    call VolumeGroupSetVolume(SOUND_VOLUMEGROUP_SPELLS, bj_SPEECH_VOLUME_SPELLS)
    call VolumeGroupSetVolume(SOUND_VOLUMEGROUP_UI, bj_SPEECH_VOLUME_UI)
    call VolumeGroupSetVolume(SOUND_VOLUMEGROUP_MUSIC, bj_SPEECH_VOLUME_MUSIC)
    call VolumeGroupSetVolume(SOUND_VOLUMEGROUP_AMBIENTSOUNDS, bj_SPEECH_VOLUME_AMBIENTSOUNDS)
    call VolumeGroupSetVolume(SOUND_VOLUMEGROUP_FIRE, bj_SPEECH_VOLUME_FIRE)
endfunction

function SetSpeechVolumeGroupsBJ takes nothing returns nothing
    call SetSpeechVolumeGroupsImmediateBJ()
endfunction

function EnableDawnDusk takes boolean enabled returns nothing
    set bj_useDawnDuskSounds = enabled
endfunction

function IsDawnDuskEnabled takes nothing returns boolean
    return bj_useDawnDuskSounds
endfunction

function GravefireIsDaytime takes nothing returns boolean
    local real hour = GetFloatGameState(GAME_STATE_TIME_OF_DAY)
    return hour >= bj_TOD_DAWN and hour < bj_TOD_DUSK
endfunction

function SetAmbientDaySound takes string label returns nothing
    call StopSound(bj_dayAmbientSound, true, true)
    set bj_dayAmbientSound = CreateMIDISound(label, 20, 20)
    if GravefireIsDaytime() then
        call StartSound(bj_dayAmbientSound)
    endif
endfunction

function SetAmbientNightSound takes string label returns nothing
    call StopSound(bj_nightAmbientSound, true, true)
    set bj_nightAmbientSound = CreateMIDISound(label, 20, 20)
    if not GravefireIsDaytime() then
        call StartSound(bj_nightAmbientSound)
    endif
endfunction

function SetDNCSoundsDawn takes nothing returns nothing
    if bj_useDawnDuskSounds then
        call StartSound(bj_dawnSound)
    endif
endfunction

function SetDNCSoundsDusk takes nothing returns nothing
    if bj_useDawnDuskSounds then
        call StartSound(bj_duskSound)
    endif
endfunction

function SetDNCSoundsDay takes nothing returns nothing
    if GravefireIsDaytime() then
        set bj_dncIsDaytime = true
        call StopSound(bj_nightAmbientSound, false, true)
        call StartSound(bj_dayAmbientSound)
    endif
endfunction

function SetDNCSoundsNight takes nothing returns nothing
    if not GravefireIsDaytime() then
        set bj_dncIsDaytime = false
        call StopSound(bj_dayAmbientSound, false, true)
        call StartSound(bj_nightAmbientSound)
    endif
endfunction

function GravefireAtHour takes limitop comparison, real hour, code action returns trigger
    local trigger made = CreateTrigger()
    call TriggerRegisterGameStateEvent(made, GAME_STATE_TIME_OF_DAY, comparison, hour)
    call TriggerAddAction(made, action)
    return made
endfunction

// Day and night each have two events, since a script may set the clock across either end of them.
function InitDNCSounds takes nothing returns nothing
    set bj_dawnSound = CreateSoundFromLabel("RoosterSound", false, false, false, 10000, 10000)
    set bj_duskSound = CreateSoundFromLabel("WolfSound", false, false, false, 10000, 10000)
    set bj_dncSoundsDawn = GravefireAtHour(EQUAL, bj_TOD_DAWN, function SetDNCSoundsDawn)
    set bj_dncSoundsDusk = GravefireAtHour(EQUAL, bj_TOD_DUSK, function SetDNCSoundsDusk)
    set bj_dncSoundsDay = GravefireAtHour(GREATER_THAN_OR_EQUAL, bj_TOD_DAWN, function SetDNCSoundsDay)
    call TriggerRegisterGameStateEvent(bj_dncSoundsDay, GAME_STATE_TIME_OF_DAY, LESS_THAN, bj_TOD_DUSK)
    set bj_dncSoundsNight = GravefireAtHour(GREATER_THAN_OR_EQUAL, bj_TOD_DUSK, function SetDNCSoundsNight)
    call TriggerRegisterGameStateEvent(bj_dncSoundsNight, GAME_STATE_TIME_OF_DAY, LESS_THAN, bj_TOD_DAWN)
endfunction

function GetFadeFromSecondsAsReal takes real seconds returns real
    if seconds == 0.0 then
        return 10000.0
    endif
    return 128.0 / seconds
endfunction

function GetFadeFromSeconds takes real seconds returns integer
    if seconds == 0.0 then
        return 10000
    endif
    return 128 / R2I(seconds)
endfunction

function GravefireInitChimes takes nothing returns nothing
    set bj_rescueSound = CreateSoundFromLabel("Rescue", false, false, false, 10000, 10000)
    set bj_questDiscoveredSound = CreateSoundFromLabel("QuestNew", false, false, false, 10000, 10000)
    set bj_questUpdatedSound = CreateSoundFromLabel("QuestUpdate", false, false, false, 10000, 10000)
    set bj_questCompletedSound = CreateSoundFromLabel("QuestCompleted", false, false, false, 10000, 10000)
    set bj_questFailedSound = CreateSoundFromLabel("QuestFailed", false, false, false, 10000, 10000)
    set bj_questHintSound = CreateSoundFromLabel("Hint", false, false, false, 10000, 10000)
    set bj_questSecretSound = CreateSoundFromLabel("SecretFound", false, false, false, 10000, 10000)
    set bj_questItemAcquiredSound = CreateSoundFromLabel("ItemReward", false, false, false, 10000, 10000)
    set bj_questWarningSound = CreateSoundFromLabel("Warning", false, false, false, 10000, 10000)
    set bj_victoryDialogSound = CreateSoundFromLabel("QuestCompleted", false, false, false, 10000, 10000)
    set bj_defeatDialogSound = CreateSoundFromLabel("QuestFailed", false, false, false, 10000, 10000)
endfunction
