// Victory and defeat, and their dialogs.

function RemovePlayerPreserveUnitsBJ takes player who, playergameresult result, boolean left returns nothing
    if not AllowVictoryDefeat(result) then
        return
    endif
    call GravefireNoteEnd(who)
    call RemovePlayer(who, result)
    if result == PLAYER_GAME_RESULT_VICTORY then
        call MeleeVictoryDialogBJ(who, left)
    elseif result == PLAYER_GAME_RESULT_DEFEAT then
        call MeleeDefeatDialogBJ(who, left)
    else
        call GameOverDialogBJ(who, left)
    endif
endfunction

function CustomVictoryBJ takes player who, boolean showsDialog, boolean showsScores returns nothing
    if not AllowVictoryDefeat(PLAYER_GAME_RESULT_VICTORY) then
        return
    endif
    call GravefireNoteEnd(who)
    call RemovePlayer(who, PLAYER_GAME_RESULT_VICTORY)
    if not bj_isSinglePlayer then
        call GravefireTellEnd(who, "PLAYER_VICTORIOUS", false)
    endif
    if GetPlayerController(who) == MAP_CONTROL_USER then
        set bj_changeLevelShowScores = showsScores
        if showsDialog then
            call CustomVictoryDialogBJ(who)
        else
            call CustomVictorySkipBJ(who)
        endif
    endif
endfunction

function CustomVictoryDialogBJ takes player who returns nothing
    local dialog box = GravefireEndDialog("GAMEOVER_VICTORY_MSG")
    call GravefireEndButton(box, "GAMEOVER_CONTINUE", function CustomVictoryOkBJ)
    call GravefireEndButton(box, "GAMEOVER_QUIT_MISSION", function CustomVictoryQuitBJ)
    call GravefireShowEndDialog(who, box, bj_victoryDialogSound)
endfunction

function CustomVictorySkipBJ takes player who returns nothing
    if bj_isSinglePlayer then
        call SetGameDifficulty(GetDefaultDifficulty())
    endif
    call GravefireShowTo(who)
    call GravefireLeaveLevel()
    call GravefireShowToAll()
endfunction

function CustomDefeatBJ takes player who, string message returns nothing
    if not AllowVictoryDefeat(PLAYER_GAME_RESULT_DEFEAT) then
        return
    endif
    call GravefireNoteEnd(who)
    call RemovePlayer(who, PLAYER_GAME_RESULT_DEFEAT)
    if not bj_isSinglePlayer then
        call GravefireTellEnd(who, "PLAYER_DEFEATED", false)
    endif
    if GetPlayerController(who) == MAP_CONTROL_USER then
        call CustomDefeatDialogBJ(who, message)
    endif
endfunction

function CustomDefeatDialogBJ takes player who, string message returns nothing
    local dialog box = DialogCreate()
    call DialogSetMessage(box, message)
    if bj_isSinglePlayer then
        call GravefireEndButton(box, "GAMEOVER_RESTART", function CustomDefeatRestartBJ)
        if GetGameDifficulty() != MAP_DIFFICULTY_EASY then
            call GravefireEndButton(box, "GAMEOVER_REDUCE_DIFFICULTY", function CustomDefeatReduceDifficultyBJ)
        endif
        call GravefireEndButton(box, "GAMEOVER_LOAD", function CustomDefeatLoadBJ)
    endif
    call GravefireEndButton(box, "GAMEOVER_QUIT_MISSION", function CustomDefeatQuitBJ)
    call GravefireShowEndDialog(who, box, bj_defeatDialogSound)
endfunction

function MeleeVictoryDialogBJ takes player who, boolean left returns nothing
    local dialog box = GravefireEndDialog("GAMEOVER_VICTORY_MSG")
    call GravefireTellEnd(who, "PLAYER_VICTORIOUS", left)
    call GravefireEndButton(box, "GAMEOVER_CONTINUE_GAME", null)
    call GravefireQuitButton(box, "GAMEOVER_QUIT_GAME")
    call DialogDisplay(who, box, true)
    call StartSoundForPlayerBJ(who, bj_victoryDialogSound)
endfunction

function MeleeDefeatDialogBJ takes player who, boolean left returns nothing
    local dialog box = GravefireEndDialog("GAMEOVER_DEFEAT_MSG")
    call GravefireTellEnd(who, "PLAYER_DEFEATED", left)
    if IsMapFlagSet(MAP_OBSERVERS_ON_DEATH) and not bj_meleeGameOver then
        call GravefireEndButton(box, "GAMEOVER_CONTINUE_OBSERVING", null)
    endif
    call GravefireQuitButton(box, "GAMEOVER_QUIT_GAME")
    call DialogDisplay(who, box, true)
    call StartSoundForPlayerBJ(who, bj_defeatDialogSound)
endfunction

function GameOverDialogBJ takes player who, boolean left returns nothing
    local dialog box
    if GetIntegerGameState(GAME_STATE_DISCONNECTED) != 0 then
        set box = GravefireEndDialog("GAMEOVER_DISCONNECTED")
    else
        set box = GravefireEndDialog("GAMEOVER_GAME_OVER")
    endif
    call GravefireTellEnd(who, "PLAYER_LEFT_GAME", true)
    call GravefireQuitButton(box, "GAMEOVER_OK")
    call DialogDisplay(who, box, true)
    call StartSoundForPlayerBJ(who, bj_defeatDialogSound)
endfunction

function EndGameBJ takes nothing returns nothing
    call EndGame(true)
endfunction

function CustomVictoryOkBJ takes nothing returns nothing
    call GravefireResume()
    call GravefireShowToClicker()
    call GravefireLeaveLevel()
    call GravefireShowToAll()
endfunction

function CustomVictoryQuitBJ takes nothing returns nothing
    call GravefireResume()
    call GravefireShowToClicker()
    call EndGame(bj_changeLevelShowScores)
    call GravefireShowToAll()
endfunction

function CustomDefeatRestartBJ takes nothing returns nothing
    call PauseGame(false)
    call RestartGame(true)
endfunction

function CustomDefeatLoadBJ takes nothing returns nothing
    call PauseGame(false)
    call DisplayLoadDialog()
endfunction

function CustomDefeatQuitBJ takes nothing returns nothing
    call GravefireResume()
    call SetGameDifficulty(GetDefaultDifficulty())
    call GravefireShowToClicker()
    call EndGame(true)
    call GravefireShowToAll()
endfunction

function CustomDefeatReduceDifficultyBJ takes nothing returns nothing
    call SetGameDifficulty(ConvertGameDifficulty(IMaxBJ(GetHandleId(GetGameDifficulty()) - 1, 0)))
    call CustomDefeatRestartBJ()
endfunction

function AllowVictoryDefeat takes playergameresult result returns boolean
    if result == PLAYER_GAME_RESULT_VICTORY then
        return not IsNoVictoryCheat()
    elseif result == PLAYER_GAME_RESULT_DEFEAT then
        return not IsNoDefeatCheat()
    endif
    return result != PLAYER_GAME_RESULT_NEUTRAL or not (IsNoVictoryCheat() or IsNoDefeatCheat())
endfunction

function GravefireEndDialog takes string key returns dialog
    local dialog box = DialogCreate()
    call DialogSetMessage(box, GetLocalizedString(key))
    return box
endfunction

// With no action, the button only closes the dialog.
function GravefireEndButton takes dialog box, string key, code action returns nothing
    local trigger clicked = CreateTrigger()
    call TriggerRegisterDialogButtonEvent(clicked, DialogAddButton(box, GetLocalizedString(key), GetLocalizedHotkey(key)))
    call TriggerAddAction(clicked, action)
endfunction

function GravefireQuitButton takes dialog box, string key returns nothing
    call DialogAddQuitButton(box, true, GetLocalizedString(key), GetLocalizedHotkey(key))
endfunction

// Tells everyone how a player has ended.
function GravefireTellEnd takes player who, string key, boolean left returns nothing
    if left then
        set key = "PLAYER_LEFT_GAME"
    endif
    call DisplayTimedTextFromPlayer(who, 0.0, 0.0, 60.0, GetLocalizedString(key))
endfunction

// What a button of these dialogs does is for whoever clicked it.
function GravefireShowToClicker takes nothing returns nothing
    if GetClickedButton() != null then
        call GravefireShowTo(GetTriggerPlayer())
    endif
endfunction

function GravefireShowEndDialog takes player who, dialog box, sound chime returns nothing
    call GravefireShowTo(who)
    call EnableUserControl(true)
    if bj_isSinglePlayer then
        call PauseGame(true)
    endif
    call EnableUserUI(false)
    call GravefireShowToAll()
    call DialogDisplay(who, box, true)
    call VolumeGroupSetVolumeForPlayerBJ(who, SOUND_VOLUMEGROUP_UI, 1.0)
    call StartSoundForPlayerBJ(who, chime)
endfunction

function GravefireResume takes nothing returns nothing
    if bj_isSinglePlayer then
        call PauseGame(false)
        call SetGameDifficulty(GetDefaultDifficulty())
    endif
endfunction

function GravefireLeaveLevel takes nothing returns nothing
    if bj_changeLevelMapName == null then
        call EndGame(bj_changeLevelShowScores)
    else
        call ChangeLevel(bj_changeLevelMapName, bj_changeLevelShowScores)
    endif
endfunction

function GravefireNoteEnd takes player who returns nothing
    set gravefire_hasEndDialog[GetPlayerId(who)] = true
endfunction

// Gives a dialog to a player whom the skirmish code has judged.
function GravefireShowVerdict takes nothing returns nothing
    local player who = GetTriggerPlayer()
    if gravefire_hasEndDialog[GetPlayerId(who)] then
        return
    elseif GetTriggerEventId() == EVENT_PLAYER_VICTORY then
        set bj_meleeVictoried[GetPlayerId(who)] = true
        set bj_meleeGameOver = true
        call MeleeVictoryDialogBJ(who, false)
    else
        set bj_meleeDefeated[GetPlayerId(who)] = true
        call MeleeDefeatDialogBJ(who, false)
    endif
endfunction
