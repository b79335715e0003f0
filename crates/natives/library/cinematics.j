// Transmissions, cinematic mode and fades.

function CancelCineSceneBJ takes nothing returns nothing
    call StopSound(bj_cineSceneLastSound, false, true)
    call EndCinematicScene()
endfunction

function GravefireSkipCineScene takes nothing returns nothing
    call GravefireShowTo(GetTriggerPlayer())
    call EndCinematicScene()
    call GravefireShowToAll()
endfunction

// Escape ends a transmission for whoever presses it.
function TryInitCinematicBehaviorBJ takes nothing returns nothing
    local integer number = 0
    if bj_cineSceneBeingSkipped != null then
        return
    endif
    set bj_cineSceneBeingSkipped = CreateTrigger()
    call TriggerAddAction(bj_cineSceneBeingSkipped, function GravefireSkipCineScene)
    loop
        exitwhen number >= bj_MAX_PLAYERS
        call TriggerRegisterPlayerEvent(bj_cineSceneBeingSkipped, Player(number), EVENT_PLAYER_END_CINEMATIC)
        set number = number + 1
    endloop
endfunction

function SetCinematicSceneBJ takes sound voice, integer portrait, playercolor color, string name, string text, real seconds, real talk returns nothing
    set bj_cineSceneLastSound = voice
    call SetCinematicScene(portrait, color, name, text, seconds, talk)
    call PlaySoundBJ(voice)
endfunction

function GetTransmissionDuration takes sound voice, integer method, real seconds returns real
    if method == bj_TIMETYPE_ADD then
        set seconds = GetSoundDurationBJ(voice) + seconds
    elseif method == bj_TIMETYPE_SUB then
        set seconds = GetSoundDurationBJ(voice) - seconds
    elseif method != bj_TIMETYPE_SET then
        set seconds = GetSoundDurationBJ(voice)
    endif
    return RMaxBJ(seconds, 0.0)
endfunction

function WaitTransmissionDuration takes sound voice, integer method, real seconds returns nothing
    if method == bj_TIMETYPE_SET then
        call TriggerSleepAction(seconds)
    elseif voice == null then
        call TriggerSleepAction(bj_NOTHING_SOUND_DURATION)
    elseif method == bj_TIMETYPE_SUB then
        call TriggerWaitForSound(voice, seconds)
    elseif method == bj_TIMETYPE_ADD then
        call TriggerWaitForSound(voice, 0.0)
        call TriggerSleepAction(seconds)
    endif
endfunction

function GetLastTransmissionDurationBJ takes nothing returns real
    return bj_lastTransmissionDuration
endfunction

function DoTransmissionBasicsXYBJ takes integer portrait, playercolor color, real x, real y, sound voice, string name, string text, real seconds returns nothing
    call SetCinematicSceneBJ(voice, portrait, color, name, text, seconds + bj_TRANSMISSION_PORT_HANGTIME, seconds)
    if portrait != 0 then
        call PingMinimap(x, y, bj_TRANSMISSION_PING_TIME)
    endif
endfunction

// The speaker may be null.
function GravefireTransmit takes force players, unit speaker, player owner, integer portrait, real x, real y, sound voice, string name, string text, integer method, real seconds, boolean waits returns nothing
    call TryInitCinematicBehaviorBJ()
    set seconds = RMaxBJ(seconds, 0.0)
    set bj_lastTransmissionDuration = GetTransmissionDuration(voice, method, seconds)
    call GravefireShowToForce(players)
    call DoTransmissionBasicsXYBJ(portrait, GetPlayerColor(owner), x, y, voice, name, text, bj_lastTransmissionDuration)
    call UnitAddIndicator(speaker, bj_TRANSMISSION_IND_RED, bj_TRANSMISSION_IND_GREEN, bj_TRANSMISSION_IND_BLUE, bj_TRANSMISSION_IND_ALPHA)
    call GravefireShowToAll()
    if waits then
        call WaitTransmissionDuration(voice, method, seconds)
    endif
endfunction

function TransmissionFromUnitWithNameBJ takes force players, unit speaker, string name, sound voice, string text, integer method, real seconds, boolean waits returns nothing
    call GravefireTransmit(players, speaker, GetOwningPlayer(speaker), GetUnitTypeId(speaker), GetUnitX(speaker), GetUnitY(speaker), voice, name, text, method, seconds, waits)
endfunction

function TransmissionFromUnitTypeWithNameBJ takes force players, player owner, integer portrait, string name, location at, sound voice, string text, integer method, real seconds, boolean waits returns nothing
    call GravefireTransmit(players, null, owner, portrait, GetLocationX(at), GetLocationY(at), voice, name, text, method, seconds, waits)
endfunction

function PlayDialogueFromSpeakerEx takes force players, unit speaker, integer portrait, sound voice, integer method, real seconds, boolean waits returns boolean
    return GravefireSpeak(players, GetOwningPlayer(speaker), portrait, voice, method, seconds, waits)
endfunction

function PlayDialogueFromSpeakerTypeEx takes force players, player owner, integer portrait, location at, sound voice, integer method, real seconds, boolean waits returns boolean
    call GravefireTransmit(players, null, owner, portrait, GetLocationX(at), GetLocationY(at), voice, GetDialogueSpeakerNameKey(voice), GetDialogueTextKey(voice), method, seconds, waits)
    return true
endfunction

function ForceCinematicSubtitlesBJ takes boolean flag returns nothing
    call ForceCinematicSubtitles(flag)
endfunction

function DisplayCineFilterBJ takes boolean shown returns nothing
    call DisplayCineFilter(shown)
endfunction

// As in the game, these hold for all players, whoever watches: the fog is lifted, and chance is fixed so that the scene
// plays alike each time.
function GravefireSetCinematicRules takes boolean on returns nothing
    if on and bj_cineModeAlreadyIn then
        return
    endif
    set bj_cineModeAlreadyIn = on
    if on then
        set bj_cineModePriorFogSetting = IsFogEnabled()
        set bj_cineModePriorMaskSetting = IsFogMaskEnabled()
        set bj_cineModePriorDawnDusk = IsDawnDuskEnabled()
        set bj_cineModeSavedSeed = GetRandomInt(0, 1000000)
        set bj_cineModePriorSpeed = GetGameSpeed()
        call SetGameSpeed(bj_CINEMODE_GAMESPEED)
    else
        call SetGameSpeed(bj_cineModePriorSpeed)
    endif
    call SetMapFlag(MAP_LOCK_SPEED, on)
    call FogEnable(bj_cineModePriorFogSetting and not on)
    call FogMaskEnable(bj_cineModePriorMaskSetting and not on)
    call EnableDawnDusk(bj_cineModePriorDawnDusk and not on)
    call EnableWorldFogBoundary(not on)
    call SetRandomSeed(IntegerTertiaryOp(on, 0, bj_cineModeSavedSeed))
endfunction

function CinematicModeExBJ takes boolean on, force players, real seconds returns nothing
    if not bj_gameStarted then
        set seconds = 0.0
    endif
    call GravefireSetCinematicRules(on)
    call SetCinematicAudio(on)
    call GravefireShowToForce(players)
    call ShowInterface(not on, seconds)
    call EnableUserControl(not on)
    call EnableOcclusion(not on)
    if on then
        call ClearTextMessages()
        call SetCineModeVolumeGroupsBJ()
    else
        call VolumeGroupReset()
        call EndThematicMusic()
        call CameraResetSmoothingFactorBJ()
    endif
    call GravefireShowToAll()
endfunction

function CinematicModeBJ takes boolean on, force players returns nothing
    call CinematicModeExBJ(on, players, bj_CINEMODE_INTERFACEFADE)
endfunction

function GravefireShowFilter takes real seconds, blendmode mode, string texture returns nothing
    call SetCineFilterTexture(texture)
    call SetCineFilterBlendMode(mode)
    call SetCineFilterTexMapFlags(TEXMAP_FLAG_NONE)
    call SetCineFilterStartUV(0.0, 0.0, 1.0, 1.0)
    call SetCineFilterEndUV(0.0, 0.0, 1.0, 1.0)
    call SetCineFilterDuration(seconds)
    call DisplayCineFilter(true)
endfunction

function CinematicFadeCommonBJ takes real red, real green, real blue, real seconds, string texture, real from, real to returns nothing
    if seconds == 0.0 then
        set from = to
    endif
    call SetCineFilterStartColor(PercentTo255(red), PercentTo255(green), PercentTo255(blue), PercentTo255(100.0 - from))
    call SetCineFilterEndColor(PercentTo255(red), PercentTo255(green), PercentTo255(blue), PercentTo255(100.0 - to))
    call GravefireShowFilter(seconds, BLEND_MODE_BLEND, texture)
    call EnableUserUI(false)
endfunction

function FinishCinematicFadeBJ takes nothing returns nothing
    call DestroyTimer(bj_cineFadeFinishTimer)
    set bj_cineFadeFinishTimer = null
    call DisplayCineFilter(false)
    call EnableUserUI(true)
endfunction

function FinishCinematicFadeAfterBJ takes real seconds returns nothing
    set bj_cineFadeFinishTimer = CreateTimer()
    call TimerStart(bj_cineFadeFinishTimer, seconds, false, function FinishCinematicFadeBJ)
endfunction

function ContinueCinematicFadeBJ takes nothing returns nothing
    call DestroyTimer(bj_cineFadeContinueTimer)
    set bj_cineFadeContinueTimer = null
    call CinematicFadeCommonBJ(bj_cineFadeContinueRed, bj_cineFadeContinueGreen, bj_cineFadeContinueBlue, bj_cineFadeContinueDuration, bj_cineFadeContinueTex, bj_cineFadeContinueTrans, 100.0)
endfunction

function ContinueCinematicFadeAfterBJ takes real seconds, real red, real green, real blue, real transparency, string texture returns nothing
    set bj_cineFadeContinueRed = red
    set bj_cineFadeContinueGreen = green
    set bj_cineFadeContinueBlue = blue
    set bj_cineFadeContinueTrans = transparency
    set bj_cineFadeContinueDuration = seconds
    set bj_cineFadeContinueTex = texture
    set bj_cineFadeContinueTimer = CreateTimer()
    call TimerStart(bj_cineFadeContinueTimer, seconds, false, function ContinueCinematicFadeBJ)
endfunction

function AbortCinematicFadeBJ takes nothing returns nothing
    call DestroyTimer(bj_cineFadeContinueTimer)
    call DestroyTimer(bj_cineFadeFinishTimer)
    set bj_cineFadeContinueTimer = null
    set bj_cineFadeFinishTimer = null
endfunction

function CinematicFadeBJ takes integer kind, real seconds, string texture, real red, real green, real blue, real transparency returns nothing
    call AbortCinematicFadeBJ()
    if kind == bj_CINEFADETYPE_FADEOUT then
        call CinematicFadeCommonBJ(red, green, blue, seconds, texture, 100.0, transparency)
    elseif kind == bj_CINEFADETYPE_FADEIN then
        call CinematicFadeCommonBJ(red, green, blue, seconds, texture, transparency, 100.0)
        call FinishCinematicFadeAfterBJ(seconds)
    elseif kind == bj_CINEFADETYPE_FADEOUTIN and seconds > 0.0 then
        call CinematicFadeCommonBJ(red, green, blue, seconds * 0.5, texture, 100.0, transparency)
        call ContinueCinematicFadeAfterBJ(seconds * 0.5, red, green, blue, transparency, texture)
        call FinishCinematicFadeAfterBJ(seconds)
    endif
endfunction

function CinematicFilterGenericBJ takes real seconds, blendmode mode, string texture, real red, real green, real blue, real transparency, real red2, real green2, real blue2, real transparency2 returns nothing
    call AbortCinematicFadeBJ()
    call SetCineFilterStartColor(PercentTo255(red), PercentTo255(green), PercentTo255(blue), PercentTo255(100.0 - transparency))
    call SetCineFilterEndColor(PercentTo255(red2), PercentTo255(green2), PercentTo255(blue2), PercentTo255(100.0 - transparency2))
    call GravefireShowFilter(seconds, mode, texture)
endfunction

// A line of dialogue has no ping, and no circle round its speaker.
function GravefireSpeak takes force players, player owner, integer portrait, sound voice, integer method, real seconds, boolean waits returns boolean
    call TryInitCinematicBehaviorBJ()
    set seconds = RMaxBJ(seconds, 0.0)
    set bj_lastTransmissionDuration = GetTransmissionDuration(voice, method, seconds)
    call GravefireShowToForce(players)
    call SetCinematicSceneBJ(voice, portrait, GetPlayerColor(owner), GetLocalizedString(GetDialogueSpeakerNameKey(voice)), GetLocalizedString(GetDialogueTextKey(voice)), bj_lastTransmissionDuration + bj_TRANSMISSION_PORT_HANGTIME, bj_lastTransmissionDuration)
    call GravefireShowToAll()
    if waits then
        call WaitTransmissionDuration(voice, method, seconds)
    endif
    return true
endfunction
