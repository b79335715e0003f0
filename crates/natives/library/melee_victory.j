// The melee rules of victory as triggers, for maps that have a copy of `MeleeInitVictoryDefeat` or call its parts.
// Our own leaves the judging to the skirmish code.

function GravefireIsPlaying takes integer number returns boolean
    return IsPlayerSlotState(Player(number), PLAYER_SLOT_STATE_PLAYING)
endfunction

function GravefireSharesVictory takes integer number returns boolean
    return GetPlayerState(Player(number), PLAYER_STATE_ALLIED_VICTORY) == 1
endfunction

function MeleePlayerIsOpponent takes integer one, integer other returns boolean
    if one == other or bj_meleeDefeated[other] or not GravefireIsPlaying(other) then
        return false
    endif
    return not (PlayersAreCoAllied(Player(one), Player(other)) and GravefireSharesVictory(one) and GravefireSharesVictory(other))
endfunction

function MeleeDoDefeat takes player who returns nothing
    set bj_meleeDefeated[GetPlayerId(who)] = true
    call RemovePlayerPreserveUnitsBJ(who, PLAYER_GAME_RESULT_DEFEAT, false)
endfunction

function MeleeDoLeave takes player who returns nothing
    if GetIntegerGameState(GAME_STATE_DISCONNECTED) != 0 then
        call GameOverDialogBJ(who, true)
    else
        set bj_meleeDefeated[GetPlayerId(who)] = true
        call RemovePlayerPreserveUnitsBJ(who, PLAYER_GAME_RESULT_DEFEAT, true)
    endif
endfunction

function MeleeDoDefeatEnum takes nothing returns nothing
    call CachePlayerHeroData(GetEnumPlayer())
    call MakeUnitsPassiveForTeam(GetEnumPlayer())
    call MeleeDoDefeat(GetEnumPlayer())
endfunction

function MeleeDoVictoryEnum takes nothing returns nothing
    local player who = GetEnumPlayer()
    if not bj_meleeVictoried[GetPlayerId(who)] then
        set bj_meleeVictoried[GetPlayerId(who)] = true
        call CachePlayerHeroData(who)
        call RemovePlayerPreserveUnitsBJ(who, PLAYER_GAME_RESULT_VICTORY, false)
    endif
endfunction

function MeleeDoDrawEnum takes nothing returns nothing
    call CachePlayerHeroData(GetEnumPlayer())
    call RemovePlayerPreserveUnitsBJ(GetEnumPlayer(), PLAYER_GAME_RESULT_TIE, false)
endfunction

function MeleeRemoveObservers takes nothing returns nothing
    local integer number = 0
    loop
        exitwhen number >= bj_MAX_PLAYERS
        if IsPlayerObserver(Player(number)) then
            call RemovePlayerPreserveUnitsBJ(Player(number), PLAYER_GAME_RESULT_NEUTRAL, false)
        endif
        set number = number + 1
    endloop
endfunction

function GravefireHasOpponent takes integer own returns boolean
    local integer number = 0
    loop
        exitwhen number >= bj_MAX_PLAYERS
        if MeleePlayerIsOpponent(own, number) then
            return true
        endif
        set number = number + 1
    endloop
    return false
endfunction

// Everyone who is left, once none of them has an opponent.
function MeleeCheckForVictors takes nothing returns force
    local force left = CreateForce()
    local integer number = 0
    loop
        exitwhen number >= bj_MAX_PLAYERS
        if not bj_meleeDefeated[number] then
            if GravefireHasOpponent(number) then
                call ForceClear(left)
                return left
            endif
            call ForceAddPlayer(left, Player(number))
        endif
        set number = number + 1
    endloop
    set bj_meleeGameOver = CountPlayersInForceBJ(left) > 0
    return left
endfunction

function MeleeCheckForLosersAndVictors takes nothing returns nothing
    local force losers
    local force victors
    local integer number = 0
    if bj_meleeGameOver or GetIntegerGameState(GAME_STATE_DISCONNECTED) != 0 then
        set bj_meleeGameOver = true
        return
    endif
    set losers = CreateForce()
    loop
        exitwhen number >= bj_MAX_PLAYERS
        if not (bj_meleeDefeated[number] or bj_meleeVictoried[number]) and MeleeGetAllyStructureCount(Player(number)) <= 0 then
            set bj_meleeDefeated[number] = true
            call ForceAddPlayer(losers, Player(number))
        endif
        set number = number + 1
    endloop
    set victors = MeleeCheckForVictors()
    call ForForce(losers, function MeleeDoDefeatEnum)
    call ForForce(victors, function MeleeDoVictoryEnum)
    call DestroyForce(losers)
    call DestroyForce(victors)
    if bj_meleeGameOver then
        call MeleeRemoveObservers()
    endif
endfunction

// The text whose key is the stem and the player's race.
function GravefireRaceText takes string stem, player who returns string
    local race own = GetPlayerRace(who)
    if own == RACE_HUMAN then
        return GetLocalizedString(stem + "HUMAN")
    elseif own == RACE_ORC then
        return GetLocalizedString(stem + "ORC")
    elseif own == RACE_UNDEAD then
        return GetLocalizedString(stem + "UNDEAD")
    elseif own == RACE_NIGHTELF then
        return GetLocalizedString(stem + "NIGHTELF")
    endif
    return ""
endfunction

function MeleeGetCrippledWarningMessage takes player who returns string
    return GravefireRaceText("CRIPPLE_WARNING_", who)
endfunction

function MeleeGetCrippledTimerMessage takes player who returns string
    return GravefireRaceText("CRIPPLE_TIMER_", who)
endfunction

function MeleeGetCrippledRevealedMessage takes player who returns string
    return GetLocalizedString("CRIPPLE_REVEALING_PREFIX") + GetPlayerName(who) + GetLocalizedString("CRIPPLE_REVEALING_POSTFIX")
endfunction

function GravefireExposeToRivals takes player who, boolean exposes returns nothing
    local force rivals = CreateForce()
    local integer number = 0
    loop
        exitwhen number >= bj_MAX_PLAYERS
        if not PlayersAreCoAllied(who, Player(number)) then
            call ForceAddPlayer(rivals, Player(number))
        endif
        set number = number + 1
    endloop
    call CripplePlayer(who, rivals, exposes)
    call DestroyForce(rivals)
endfunction

function MeleeExposePlayer takes player who, boolean exposes returns nothing
    set bj_playerIsExposed[GetPlayerId(who)] = exposes
    call GravefireExposeToRivals(who, exposes)
endfunction

function MeleeExposeAllPlayers takes nothing returns nothing
    local integer number = 0
    loop
        exitwhen number >= bj_MAX_PLAYERS
        call GravefireExposeToRivals(Player(number), true)
        set number = number + 1
    endloop
endfunction

function MeleeCrippledPlayerTimeout takes nothing returns nothing
    local integer number = 0
    loop
        exitwhen number >= bj_MAX_PLAYERS
        if bj_crippledTimer[number] == GetExpiredTimer() then
            call TimerDialogDisplayForPlayerBJ(false, bj_crippledTimerWindows[number], Player(number))
            call DisplayTimedTextToForce(bj_FORCE_ALL_PLAYERS, bj_MELEE_CRIPPLE_MSG_DURATION, MeleeGetCrippledRevealedMessage(Player(number)))
            call MeleeExposePlayer(Player(number), true)
            return
        endif
        set number = number + 1
    endloop
endfunction

function GravefireWarnCrippled takes player who, integer number returns nothing
    call TimerStart(bj_crippledTimer[number], bj_MELEE_CRIPPLE_TIMEOUT, false, function MeleeCrippledPlayerTimeout)
    call TimerDialogDisplayForPlayerBJ(true, bj_crippledTimerWindows[number], who)
    call DisplayTimedTextToPlayer(who, 0.0, 0.0, bj_MELEE_CRIPPLE_MSG_DURATION, MeleeGetCrippledWarningMessage(who))
endfunction

function GravefireRelieveCrippled takes player who, integer number returns nothing
    local string key = "CRIPPLE_UNCRIPPLED"
    if bj_playerIsExposed[number] then
        set key = "CRIPPLE_UNREVEALED"
    endif
    call PauseTimer(bj_crippledTimer[number])
    call TimerDialogDisplayForPlayerBJ(false, bj_crippledTimerWindows[number], who)
    if MeleeGetAllyStructureCount(who) > 0 then
        call DisplayTimedTextToPlayer(who, 0.0, 0.0, bj_MELEE_CRIPPLE_MSG_DURATION, GetLocalizedString(key))
    endif
    call MeleeExposePlayer(who, false)
endfunction

function MeleeCheckForCrippledPlayers takes nothing returns nothing
    local boolean was
    local integer number = 0
    if bj_finishSoonAllExposed then
        return
    endif
    loop
        exitwhen number >= bj_MAX_PLAYERS
        set was = bj_playerIsCrippled[number]
        set bj_playerIsCrippled[number] = MeleePlayerIsCrippled(Player(number))
        if bj_playerIsCrippled[number] and not was then
            call GravefireWarnCrippled(Player(number), number)
        elseif was and not bj_playerIsCrippled[number] then
            call GravefireRelieveCrippled(Player(number), number)
        endif
        set number = number + 1
    endloop
endfunction

function MeleeCheckLostUnit takes unit lost returns nothing
    if GetPlayerStructureCount(GetOwningPlayer(lost), true) <= 0 then
        call MeleeCheckForLosersAndVictors()
    endif
    call MeleeCheckForCrippledPlayers()
endfunction

function MeleeCheckAddedUnit takes unit added returns nothing
    if bj_playerIsCrippled[GetPlayerId(GetOwningPlayer(added))] then
        call MeleeCheckForCrippledPlayers()
    endif
endfunction

function MeleeTriggerActionConstructCancel takes nothing returns nothing
    call MeleeCheckLostUnit(GetCancelledStructure())
endfunction

function MeleeTriggerActionUnitDeath takes nothing returns nothing
    if IsUnitType(GetDyingUnit(), UNIT_TYPE_STRUCTURE) then
        call MeleeCheckLostUnit(GetDyingUnit())
    endif
endfunction

function MeleeTriggerActionUnitConstructionStart takes nothing returns nothing
    call MeleeCheckAddedUnit(GetConstructingStructure())
endfunction

// Its allies take over what a player leaves behind. With none, that turns neutral.
function GravefireHandOver takes player who returns nothing
    call CachePlayerHeroData(who)
    if MeleeGetAllyCount(who) > 0 then
        call ShareEverythingWithTeam(who)
    else
        call MakeUnitsPassiveForTeam(who)
    endif
endfunction

function MeleeTriggerActionPlayerDefeated takes nothing returns nothing
    local player who = GetTriggerPlayer()
    call GravefireHandOver(who)
    if not bj_meleeDefeated[GetPlayerId(who)] then
        call MeleeDoDefeat(who)
    endif
    call MeleeCheckForLosersAndVictors()
endfunction

function MeleeTriggerActionPlayerLeft takes nothing returns nothing
    local player who = GetTriggerPlayer()
    if IsPlayerObserver(who) then
        call RemovePlayerPreserveUnitsBJ(who, PLAYER_GAME_RESULT_NEUTRAL, false)
        return
    endif
    call GravefireHandOver(who)
    call MeleeDoLeave(who)
    call MeleeCheckForLosersAndVictors()
endfunction

function MeleeTriggerActionAllianceChange takes nothing returns nothing
    call MeleeCheckForLosersAndVictors()
    call MeleeCheckForCrippledPlayers()
endfunction

function MeleeTriggerTournamentFinishSoon takes nothing returns nothing
    local integer number = 0
    if not bj_finishSoonAllExposed then
        set bj_finishSoonAllExposed = true
        loop
            exitwhen number >= bj_MAX_PLAYERS
            if bj_playerIsCrippled[number] then
                set bj_playerIsCrippled[number] = false
                call PauseTimer(bj_crippledTimer[number])
                call TimerDialogDisplay(bj_crippledTimerWindows[number], false)
            endif
            set number = number + 1
        endloop
        call MeleeExposeAllPlayers()
    endif
    call TimerDialogDisplay(bj_finishSoonTimerDialog, true)
    call TimerDialogSetRealTimeRemaining(bj_finishSoonTimerDialog, GetTournamentFinishSoonTimeRemaining())
endfunction

function GravefireIsTeammate takes integer own, integer other returns boolean
    return MeleeWasUserPlayer(Player(other)) and PlayersAreCoAllied(Player(own), Player(other))
endfunction

// The sum of the scores of a person's team. Each counts as at least 1.
function GravefireTeamScore takes integer own returns integer
    local integer sum = 0
    local integer number = 0
    loop
        exitwhen number >= bj_MAX_PLAYERS
        if GravefireIsTeammate(own, number) then
            set sum = sum + IMaxBJ(GetTournamentScore(Player(number)), 1)
        endif
        set number = number + 1
    endloop
    return sum
endfunction

// The first person whose team has at least so many times the score of each other team, or -1.
function GravefireLeader takes integer factor returns integer
    local integer best = -1
    local integer most = 0
    local integer number = 0
    loop
        exitwhen number >= bj_MAX_PLAYERS
        if MeleeWasUserPlayer(Player(number)) and GravefireTeamScore(number) > most then
            set best = number
            set most = GravefireTeamScore(number)
        endif
        set number = number + 1
    endloop
    set number = 0
    loop
        exitwhen number >= bj_MAX_PLAYERS
        if best >= 0 and MeleeWasUserPlayer(Player(number)) and not GravefireIsTeammate(best, number) and most < factor * GravefireTeamScore(number) then
            return -1
        endif
        set number = number + 1
    endloop
    return best
endfunction

function MeleeTournamentFinishNowRuleA takes integer factor returns nothing
    local integer leader = GravefireLeader(factor)
    local force winners = CreateForce()
    local force others = CreateForce()
    local integer number = 0
    loop
        exitwhen number >= bj_MAX_PLAYERS
        if leader >= 0 and GravefireIsTeammate(leader, number) then
            call ForceAddPlayer(winners, Player(number))
        elseif MeleeWasUserPlayer(Player(number)) then
            call ForceAddPlayer(others, Player(number))
        endif
        set number = number + 1
    endloop
    if leader < 0 then
        call ForForce(others, function MeleeDoDrawEnum)
    else
        call ForForce(others, function MeleeDoDefeatEnum)
        call ForForce(winners, function MeleeDoVictoryEnum)
    endif
    set bj_meleeGameOver = true
    call DestroyForce(winners)
    call DestroyForce(others)
endfunction

function MeleeTriggerTournamentFinishNow takes nothing returns nothing
    if GetIntegerGameState(GAME_STATE_DISCONNECTED) != 0 then
        set bj_meleeGameOver = true
    elseif not bj_meleeGameOver then
        call MeleeTournamentFinishNowRuleA(IntegerTertiaryOp(GetTournamentFinishNowRule() == 1, 1, 3))
        call MeleeRemoveObservers()
    endif
endfunction
