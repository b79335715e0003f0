// The melee set-up. Towns, resources and victory are those of a skirmish.

function MeleeStartingVisibility takes nothing returns nothing
    call SetFloatGameState(GAME_STATE_TIME_OF_DAY, bj_MELEE_STARTING_TOD)
endfunction

function MeleeStartingResources takes nothing returns nothing
    local integer number = 0
    loop
        exitwhen number >= bj_MAX_PLAYERS
        if IsPlayerSlotState(Player(number), PLAYER_SLOT_STATE_PLAYING) then
            call GravefireGiveStartingResources(Player(number))
        endif
        set number = number + 1
    endloop
endfunction

// The rules themselves allow one hero of a type.
function MeleeStartingHeroLimit takes nothing returns nothing
    local integer number = 0
    loop
        exitwhen number >= bj_MAX_PLAYERS
        call SetPlayerMaxHeroesAllowed(bj_MELEE_HERO_LIMIT, Player(number))
        set number = number + 1
    endloop
endfunction

function MeleeTrainedUnitIsHeroBJFilter takes nothing returns boolean
    return IsUnitType(GetFilterUnit(), UNIT_TYPE_HERO)
endfunction

function MeleeGrantItemsToHero takes unit hero returns nothing
    local integer owner = GetPlayerId(GetOwningPlayer(hero))
    if bj_meleeTwinkedHeroes[owner] < bj_MELEE_MAX_TWINKED_HEROES then
        set bj_meleeTwinkedHeroes[owner] = bj_meleeTwinkedHeroes[owner] + 1
        call UnitAddItemById(hero, 'stwp')
    endif
endfunction

function MeleeGrantItemsToTrainedHero takes nothing returns nothing
    call MeleeGrantItemsToHero(GetTrainedUnit())
endfunction

function MeleeGrantItemsToHiredHero takes nothing returns nothing
    call MeleeGrantItemsToHero(GetSoldUnit())
endfunction

function MeleeGrantHeroItems takes nothing returns nothing
    local trigger trained = CreateTrigger()
    local trigger hired = CreateTrigger()
    local integer number = 0
    loop
        exitwhen number >= bj_MAX_PLAYERS
        call TriggerRegisterPlayerUnitEvent(trained, Player(number), EVENT_PLAYER_UNIT_TRAIN_FINISH, filterMeleeTrainedUnitIsHeroBJ)
        set number = number + 1
    endloop
    call TriggerAddAction(trained, function MeleeGrantItemsToTrainedHero)
    call TriggerRegisterPlayerUnitEvent(hired, Player(PLAYER_NEUTRAL_PASSIVE), EVENT_PLAYER_UNIT_SELL, filterMeleeTrainedUnitIsHeroBJ)
    call TriggerAddAction(hired, function MeleeGrantItemsToHiredHero)
    set bj_meleeGrantHeroItems = true
endfunction

function MeleeClearExcessUnit takes nothing returns nothing
    local integer owner = GetPlayerId(GetOwningPlayer(GetEnumUnit()))
    if owner == PLAYER_NEUTRAL_AGGRESSIVE or (owner == PLAYER_NEUTRAL_PASSIVE and not IsUnitType(GetEnumUnit(), UNIT_TYPE_STRUCTURE)) then
        call RemoveUnit(GetEnumUnit())
    endif
endfunction

function MeleeClearNearbyUnits takes real x, real y, real range returns nothing
    local group near = CreateGroup()
    call GroupEnumUnitsInRange(near, x, y, range, null)
    call ForGroup(near, function MeleeClearExcessUnit)
    call DestroyGroup(near)
endfunction

function MeleeClearExcessUnits takes nothing returns nothing
    local integer number = 0
    loop
        exitwhen number >= bj_MAX_PLAYERS
        if IsPlayerSlotState(Player(number), PLAYER_SLOT_STATE_PLAYING) then
            call MeleeClearNearbyUnits(GetPlayerStartLocationX(Player(number)), GetPlayerStartLocationY(Player(number)), bj_MELEE_CLEAR_UNITS_RADIUS)
        endif
        set number = number + 1
    endloop
endfunction

function MeleeEnumFindNearestMine takes nothing returns nothing
    local location at = Location(GetUnitX(GetEnumUnit()), GetUnitY(GetEnumUnit()))
    local real distance = DistanceBetweenPoints(at, bj_meleeNearestMineToLoc)
    call RemoveLocation(at)
    if GetUnitTypeId(GetEnumUnit()) == 'ngol' and (bj_meleeNearestMine == null or distance < bj_meleeNearestMineDist) then
        set bj_meleeNearestMine = GetEnumUnit()
        set bj_meleeNearestMineDist = distance
    endif
endfunction

function MeleeFindNearestMine takes location from, real range returns unit
    local group near = GetUnitsInRangeOfLocAll(range, from)
    set bj_meleeNearestMine = null
    set bj_meleeNearestMineDist = -1
    set bj_meleeNearestMineToLoc = from
    call ForGroup(near, function MeleeEnumFindNearestMine)
    call DestroyGroup(near)
    return bj_meleeNearestMine
endfunction

function MeleeRandomHeroLoc takes player who, integer first, integer second, integer third, integer fourth, location at returns unit
    local integer roll = GetRandomInt(0, 3)
    local integer id = IntegerTertiaryOp(roll < 2, IntegerTertiaryOp(roll == 0, first, second), IntegerTertiaryOp(roll == 2, third, fourth))
    local unit hero = CreateUnit(who, id, GetLocationX(at), GetLocationY(at), bj_UNIT_FACING)
    if bj_meleeGrantHeroItems then
        call MeleeGrantItemsToHero(hero)
    endif
    return hero
endfunction

function MeleeGetProjectedLoc takes location from, location towards, real distance, real radians returns location
    return PolarProjectionBJ(from, distance, AngleBetweenPoints(from, towards) + radians * bj_RADTODEG)
endfunction

function MeleeGetNearestValueWithin takes real value, real least, real most returns real
    return RMaxBJ(least, RMinBJ(value, most))
endfunction

function MeleeGetLocWithinRect takes location at, rect area returns location
    local real x = MeleeGetNearestValueWithin(GetLocationX(at), GetRectMinX(area), GetRectMaxX(area))
    return Location(x, MeleeGetNearestValueWithin(GetLocationY(at), GetRectMinY(area), GetRectMaxY(area)))
endfunction

// A client starts with its camera on its player's town, so that is left to it.
function MeleeStartingUnitsForPlayer takes race which, player who, location at, boolean freeHero returns nothing
    call GravefireGiveStartingTown(who, which, at)
    if not freeHero then
        call SetPlayerState(who, PLAYER_STATE_RESOURCE_HERO_TOKENS, 0)
    endif
endfunction

function MeleeStartingUnitsHuman takes player who, location at, boolean freeHero, boolean camera, boolean preload returns nothing
    call MeleeStartingUnitsForPlayer(RACE_HUMAN, who, at, freeHero)
endfunction

function MeleeStartingUnitsOrc takes player who, location at, boolean freeHero, boolean camera, boolean preload returns nothing
    call MeleeStartingUnitsForPlayer(RACE_ORC, who, at, freeHero)
endfunction

function MeleeStartingUnitsUndead takes player who, location at, boolean freeHero, boolean camera, boolean preload returns nothing
    call MeleeStartingUnitsForPlayer(RACE_UNDEAD, who, at, freeHero)
endfunction

function MeleeStartingUnitsNightElf takes player who, location at, boolean freeHero, boolean camera, boolean preload returns nothing
    call MeleeStartingUnitsForPlayer(RACE_NIGHTELF, who, at, freeHero)
endfunction

function MeleeStartingUnitsUnknownRace takes player who, location at, boolean freeHero, boolean camera, boolean preload returns nothing
    call MeleeStartingUnitsForPlayer(RACE_OTHER, who, at, freeHero)
endfunction

function MeleeStartingUnits takes nothing returns nothing
    local location at
    local integer number = 0
    loop
        exitwhen number >= bj_MAX_PLAYERS
        if IsPlayerSlotState(Player(number), PLAYER_SLOT_STATE_PLAYING) then
            set at = GetPlayerStartLocationLoc(Player(number))
            call MeleeStartingUnitsForPlayer(GetPlayerRace(Player(number)), Player(number), at, true)
            call RemoveLocation(at)
        endif
        set number = number + 1
    endloop
endfunction

function PickMeleeAI takes player who, string first, string second, string third returns nothing
    call StartMeleeAI(who, first)
endfunction

// Our computer player plays each race, whichever of the game's scripts is named.
function MeleeStartingAI takes nothing returns nothing
    local integer number = 0
    loop
        exitwhen number >= bj_MAX_PLAYERS
        if IsPlayerSlotState(Player(number), PLAYER_SLOT_STATE_PLAYING) then
            call StartMeleeAI(Player(number), "human.ai")
        endif
        set number = number + 1
    endloop
endfunction

function MeleeInitVictoryDefeat takes nothing returns nothing
    local trigger judged = CreateTrigger()
    local integer number = 0
    loop
        exitwhen number >= bj_MAX_PLAYERS
        if IsPlayerSlotState(Player(number), PLAYER_SLOT_STATE_PLAYING) then
            call TriggerRegisterPlayerEvent(judged, Player(number), EVENT_PLAYER_VICTORY)
            call TriggerRegisterPlayerEvent(judged, Player(number), EVENT_PLAYER_DEFEAT)
        else
            set bj_meleeDefeated[number] = true
        endif
        set number = number + 1
    endloop
    call TriggerAddAction(judged, function GravefireShowVerdict)
    call GravefireJudgeByBuildings()
endfunction

function MeleeGetAllyStructureCount takes player who returns integer
    local integer number = 0
    local integer sum = 0
    loop
        exitwhen number >= bj_MAX_PLAYERS
        if PlayersAreCoAllied(who, Player(number)) then
            set sum = sum + GetPlayerStructureCount(Player(number), true)
        endif
        set number = number + 1
    endloop
    return sum
endfunction

function MeleeGetAllyKeyStructureCount takes player who returns integer
    local integer number = 0
    local integer sum = 0
    loop
        exitwhen number >= bj_MAX_PLAYERS
        if PlayersAreCoAllied(who, Player(number)) then
            set sum = sum + BlzGetPlayerTownHallCount(Player(number))
        endif
        set number = number + 1
    endloop
    return sum
endfunction

function MeleeGetAllyCount takes player who returns integer
    local integer sum = 0
    local integer number = 0
    loop
        exitwhen number >= bj_MAX_PLAYERS
        if Player(number) != who and not bj_meleeDefeated[number] and PlayersAreCoAllied(who, Player(number)) then
            set sum = sum + 1
        endif
        set number = number + 1
    endloop
    return sum
endfunction

function MeleePlayerIsCrippled takes player who returns boolean
    return GetPlayerStructureCount(who, true) > 0 and BlzGetPlayerTownHallCount(who) == 0
endfunction

function MeleeWasUserPlayer takes player who returns boolean
    return GetPlayerController(who) == MAP_CONTROL_USER and not IsPlayerSlotState(who, PLAYER_SLOT_STATE_EMPTY)
endfunction
