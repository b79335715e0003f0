// Players: their slots, resources, research and alliances.

function GetConvertedPlayerId takes player who returns integer
    return GetPlayerId(who) + 1
endfunction

function ConvertedPlayer takes integer number returns player
    return Player(number - 1)
endfunction

function IsPlayerSlotState takes player who, playerslotstate state returns boolean
    return GetPlayerSlotState(who) == state
endfunction

function GetPlayerStartLocationX takes player who returns real
    return GetStartLocationX(GetPlayerStartLocation(who))
endfunction

function GetPlayerStartLocationY takes player who returns real
    return GetStartLocationY(GetPlayerStartLocation(who))
endfunction

function GetPlayerStartLocationLoc takes player who returns location
    return GetStartLocationLoc(GetPlayerStartLocation(who))
endfunction

function SetPlayerOnScoreScreenBJ takes boolean shown, player who returns nothing
    call SetPlayerOnScoreScreen(who, shown)
endfunction

function SetPlayerColorBJEnum takes nothing returns nothing
    call SetUnitColor(GetEnumUnit(), bj_setPlayerTargetColor)
endfunction

function SetPlayerColorBJ takes player who, playercolor colour, boolean repaints returns nothing
    call SetPlayerColor(who, colour)
    if repaints then
        set bj_setPlayerTargetColor = colour
        call GravefireForUnitsOf(who, function SetPlayerColorBJEnum)
    endif
endfunction

function GravefireForUnitsOf takes player who, code action returns nothing
    local group units = GetUnitsOfPlayerAll(who)
    call ForGroup(units, action)
    call DestroyGroup(units)
endfunction

function AdjustPlayerStateSimpleBJ takes player who, playerstate state, integer more returns nothing
    call SetPlayerState(who, state, GetPlayerState(who, state) + more)
endfunction

// What is added to gold or lumber also counts as gathered.
function AdjustPlayerStateBJ takes integer more, player who, playerstate state returns nothing
    if more > 0 and state == PLAYER_STATE_RESOURCE_GOLD then
        call AdjustPlayerStateSimpleBJ(who, PLAYER_STATE_GOLD_GATHERED, more)
    elseif more > 0 and state == PLAYER_STATE_RESOURCE_LUMBER then
        call AdjustPlayerStateSimpleBJ(who, PLAYER_STATE_LUMBER_GATHERED, more)
    endif
    call AdjustPlayerStateSimpleBJ(who, state, more)
endfunction

function SetPlayerStateBJ takes player who, playerstate state, integer value returns nothing
    call AdjustPlayerStateBJ(value - GetPlayerState(who, state), who, state)
endfunction

function SetPlayerFlagBJ takes playerstate flag, boolean holds, player who returns nothing
    call SetPlayerState(who, flag, IntegerTertiaryOp(holds, 1, 0))
endfunction

function IsPlayerFlagSetBJ takes playerstate flag, player who returns boolean
    return GetPlayerState(who, flag) == 1
endfunction

function SetPlayerTaxRateBJ takes integer rate, playerstate resource, player from, player to returns nothing
    call SetPlayerTaxRate(from, to, resource, rate)
endfunction

function GetPlayerTaxRateBJ takes playerstate resource, player from, player to returns integer
    return GetPlayerTaxRate(from, to, resource)
endfunction

function SetPlayerHandicapBJ takes player who, real percent returns nothing
    call SetPlayerHandicap(who, percent * 0.01)
endfunction

function GetPlayerHandicapBJ takes player who returns real
    return GetPlayerHandicap(who) * 100.0
endfunction

function SetPlayerHandicapXPBJ takes player who, real percent returns nothing
    call SetPlayerHandicapXP(who, percent * 0.01)
endfunction

function GetPlayerHandicapXPBJ takes player who returns real
    return GetPlayerHandicapXP(who) * 100.0
endfunction

function SetPlayerHandicapDamageBJ takes player who, real percent returns nothing
    call SetPlayerHandicapDamage(who, percent * 0.01)
endfunction

function GetPlayerHandicapDamageBJ takes player who returns real
    return GetPlayerHandicapDamage(who) * 100.0
endfunction

function SetPlayerHandicapReviveTimeBJ takes player who, real percent returns nothing
    call SetPlayerHandicapReviveTime(who, percent * 0.01)
endfunction

function GetPlayerHandicapReviveTimeBJ takes player who returns real
    return GetPlayerHandicapReviveTime(who) * 100.0
endfunction

function SetPlayerTechResearchedSwap takes integer id, integer level, player who returns nothing
    call SetPlayerTechResearched(who, id, level)
endfunction

function SetPlayerTechMaxAllowedSwap takes integer id, integer most, player who returns nothing
    call SetPlayerTechMaxAllowed(who, id, most)
endfunction

function GetPlayerTechMaxAllowedSwap takes integer id, player who returns integer
    return GetPlayerTechMaxAllowed(who, id)
endfunction

function GetPlayerTechCountSimple takes integer id, player who returns integer
    return GetPlayerTechCount(who, id, true)
endfunction

function SetPlayerMaxHeroesAllowed takes integer most, player who returns nothing
    call SetPlayerTechMaxAllowed(who, 'HERO', most)
endfunction

function SetPlayerUnitAvailableBJ takes integer id, boolean allowed, player who returns nothing
    call SetPlayerTechMaxAllowed(who, id, IntegerTertiaryOp(allowed, -1, 0))
endfunction

function SetPlayerAbilityAvailableBJ takes boolean available, integer id, player who returns nothing
    call SetPlayerAbilityAvailable(who, id, available)
endfunction

function ReducePlayerTechMaxAllowed takes player who, integer id, integer most returns nothing
    local integer now = GetPlayerTechMaxAllowed(who, id)
    if now < 0 or now > most then
        call SetPlayerTechMaxAllowed(who, id, most)
    endif
endfunction

function SetPlayerAllianceBJ takes player from, alliancetype kind, boolean grants, player to returns nothing
    if from != to then
        call SetPlayerAlliance(from, to, kind, grants)
    endif
endfunction

function SetPlayerAllianceStateAllyBJ takes player from, player to, boolean grants returns nothing
    call SetPlayerAlliance(from, to, ALLIANCE_PASSIVE, grants)
    call SetPlayerAlliance(from, to, ALLIANCE_HELP_REQUEST, grants)
    call SetPlayerAlliance(from, to, ALLIANCE_HELP_RESPONSE, grants)
    call SetPlayerAlliance(from, to, ALLIANCE_SHARED_XP, grants)
    call SetPlayerAlliance(from, to, ALLIANCE_SHARED_SPELLS, grants)
endfunction

function SetPlayerAllianceStateVisionBJ takes player from, player to, boolean grants returns nothing
    call SetPlayerAlliance(from, to, ALLIANCE_SHARED_VISION, grants)
endfunction

function SetPlayerAllianceStateControlBJ takes player from, player to, boolean grants returns nothing
    call SetPlayerAlliance(from, to, ALLIANCE_SHARED_CONTROL, grants)
endfunction

function SetPlayerAllianceStateFullControlBJ takes player from, player to, boolean grants returns nothing
    call SetPlayerAlliance(from, to, ALLIANCE_SHARED_ADVANCED_CONTROL, grants)
endfunction

function SetPlayerAllianceStateBJ takes player from, player to, integer state returns nothing
    local boolean allied = state >= bj_ALLIANCE_ALLIED and state <= bj_ALLIANCE_ALLIED_ADVUNITS
    local boolean controls = allied and state >= bj_ALLIANCE_ALLIED_UNITS
    if from == to or state < bj_ALLIANCE_UNALLIED or state > bj_ALLIANCE_NEUTRAL_VISION then
        return
    endif
    call SetPlayerAllianceStateAllyBJ(from, to, allied)
    call SetPlayerAllianceStateVisionBJ(from, to, state != bj_ALLIANCE_UNALLIED and state != bj_ALLIANCE_ALLIED and state != bj_ALLIANCE_NEUTRAL)
    call SetPlayerAllianceStateControlBJ(from, to, controls)
    call SetPlayerAllianceStateFullControlBJ(from, to, state == bj_ALLIANCE_ALLIED_ADVUNITS)
    if state >= bj_ALLIANCE_NEUTRAL then
        call SetPlayerAlliance(from, to, ALLIANCE_PASSIVE, true)
    endif
endfunction

function SetForceAllianceStateBJ takes force givers, force takers, integer state returns nothing
    local integer number = 0
    local player from
    local player to
    loop
        exitwhen number >= bj_MAX_PLAYER_SLOTS * bj_MAX_PLAYER_SLOTS
        set from = Player(number / bj_MAX_PLAYER_SLOTS)
        set to = Player(ModuloInteger(number, bj_MAX_PLAYER_SLOTS))
        if IsPlayerInForce(from, givers) and IsPlayerInForce(to, takers) then
            call SetPlayerAllianceStateBJ(from, to, state)
        endif
        set number = number + 1
    endloop
endfunction

function PlayersAreCoAllied takes player one, player other returns boolean
    return GetPlayerAlliance(one, other, ALLIANCE_PASSIVE) and GetPlayerAlliance(other, one, ALLIANCE_PASSIVE)
endfunction

function GravefireShareWithTeam takes player who, boolean computersOnly returns nothing
    local integer number = 0
    local player ally
    loop
        exitwhen number >= bj_MAX_PLAYERS
        set ally = Player(number)
        if ally != who and PlayersAreCoAllied(who, ally) and (not computersOnly or GetPlayerController(ally) == MAP_CONTROL_COMPUTER) then
            call SetPlayerAllianceStateVisionBJ(who, ally, true)
            call SetPlayerAllianceStateControlBJ(who, ally, true)
            if not computersOnly then
                call SetPlayerAllianceStateControlBJ(ally, who, true)
            endif
            call SetPlayerAllianceStateFullControlBJ(who, ally, true)
        endif
        set number = number + 1
    endloop
endfunction

function ShareEverythingWithTeam takes player who returns nothing
    call GravefireShareWithTeam(who, false)
endfunction

function ShareEverythingWithTeamAI takes player who returns nothing
    call GravefireShareWithTeam(who, true)
endfunction

function MakeUnitsPassiveForPlayerEnum takes nothing returns nothing
    call SetUnitOwner(GetEnumUnit(), Player(bj_PLAYER_NEUTRAL_VICTIM), false)
endfunction

function MakeUnitsPassiveForPlayer takes player who returns nothing
    call CachePlayerHeroData(who)
    call GravefireForUnitsOf(who, function MakeUnitsPassiveForPlayerEnum)
endfunction

function MakeUnitsPassiveForTeam takes player who returns nothing
    local integer number = 0
    loop
        exitwhen number >= bj_MAX_PLAYERS
        if PlayersAreCoAllied(who, Player(number)) then
            call MakeUnitsPassiveForPlayer(Player(number))
        endif
        set number = number + 1
    endloop
endfunction
