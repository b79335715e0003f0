// Victory and defeat. The end screen takes the place of the game's dialogs.

function RemovePlayerPreserveUnitsBJ takes player who, playergameresult result, boolean left returns nothing
    call RemovePlayer(who, result)
endfunction

function CustomVictoryBJ takes player who, boolean showsDialog, boolean showsScores returns nothing
    set bj_changeLevelShowScores = showsScores
    call RemovePlayer(who, PLAYER_GAME_RESULT_VICTORY)
endfunction

function CustomVictoryDialogBJ takes player who returns nothing
    call RemovePlayer(who, PLAYER_GAME_RESULT_VICTORY)
endfunction

function CustomVictorySkipBJ takes player who returns nothing
    call RemovePlayer(who, PLAYER_GAME_RESULT_VICTORY)
endfunction

function CustomDefeatBJ takes player who, string message returns nothing
    if StringLength(message) > 0 and IsPlayerSlotState(who, PLAYER_SLOT_STATE_PLAYING) then
        call DisplayTimedTextToPlayer(who, 0.0, 0.0, 60.0, message)
    endif
    call RemovePlayer(who, PLAYER_GAME_RESULT_DEFEAT)
endfunction

function CustomDefeatDialogBJ takes player who, string message returns nothing
    call CustomDefeatBJ(who, message)
endfunction

function MeleeVictoryDialogBJ takes player who, boolean left returns nothing
    call RemovePlayer(who, PLAYER_GAME_RESULT_VICTORY)
endfunction

function MeleeDefeatDialogBJ takes player who, boolean left returns nothing
    call RemovePlayer(who, PLAYER_GAME_RESULT_DEFEAT)
endfunction

function GameOverDialogBJ takes player who, boolean left returns nothing
    call RemovePlayer(who, PLAYER_GAME_RESULT_NEUTRAL)
endfunction

function MeleeDoDefeat takes player who returns nothing
    set bj_meleeDefeated[GetPlayerId(who)] = true
    call RemovePlayer(who, PLAYER_GAME_RESULT_DEFEAT)
endfunction

function MeleeDoLeave takes player who returns nothing
    call MeleeDoDefeat(who)
endfunction

function MeleeDoDefeatEnum takes nothing returns nothing
    call MeleeDoDefeat(GetEnumPlayer())
    call MakeUnitsPassiveForTeam(GetEnumPlayer())
endfunction

function MeleeDoVictoryEnum takes nothing returns nothing
    set bj_meleeVictoried[GetPlayerId(GetEnumPlayer())] = true
    call RemovePlayer(GetEnumPlayer(), PLAYER_GAME_RESULT_VICTORY)
endfunction

function MeleeDoDrawEnum takes nothing returns nothing
    call RemovePlayer(GetEnumPlayer(), PLAYER_GAME_RESULT_TIE)
endfunction

function EndGameBJ takes nothing returns nothing
    call EndGame(true)
endfunction

function CustomVictoryOkBJ takes nothing returns nothing
    if bj_changeLevelMapName == null then
        call EndGame(bj_changeLevelShowScores)
    else
        call ChangeLevel(bj_changeLevelMapName, bj_changeLevelShowScores)
    endif
endfunction

function CustomVictoryQuitBJ takes nothing returns nothing
    call EndGame(bj_changeLevelShowScores)
endfunction

function CustomDefeatRestartBJ takes nothing returns nothing
    call RestartGame(true)
endfunction

function CustomDefeatLoadBJ takes nothing returns nothing
    call DisplayLoadDialog()
endfunction

function CustomDefeatQuitBJ takes nothing returns nothing
    call EndGame(true)
endfunction

function CustomDefeatReduceDifficultyBJ takes nothing returns nothing
    call SetGameDifficulty(ConvertGameDifficulty(IMaxBJ(GetHandleId(GetGameDifficulty()) - 1, 0)))
    call RestartGame(true)
endfunction

// There are no cheats to forbid it.
function AllowVictoryDefeat takes playergameresult result returns boolean
    return true
endfunction
