// Groups and forces. A function that reads a whole group destroys it afterwards if `bj_wantDestroyGroup` was set.

// It clears the flag, so that a callback cannot destroy another group by it.
function GravefireTakeWantDestroy takes nothing returns boolean
    local boolean wanted = bj_wantDestroyGroup
    set bj_wantDestroyGroup = false
    return wanted
endfunction

function ForGroupBJ takes group units, code action returns nothing
    local boolean destroys = GravefireTakeWantDestroy()
    call ForGroup(units, action)
    if destroys then
        call DestroyGroup(units)
    endif
endfunction

function GroupAddUnitSimple takes unit who, group units returns nothing
    call GroupAddUnit(units, who)
endfunction

function GroupRemoveUnitSimple takes unit who, group units returns nothing
    call GroupRemoveUnit(units, who)
endfunction

function GroupAddGroupEnum takes nothing returns nothing
    call GroupAddUnit(bj_groupAddGroupDest, GetEnumUnit())
endfunction

function GroupAddGroup takes group from, group to returns nothing
    set bj_groupAddGroupDest = to
    call ForGroupBJ(from, function GroupAddGroupEnum)
endfunction

function GroupRemoveGroupEnum takes nothing returns nothing
    call GroupRemoveUnit(bj_groupRemoveGroupDest, GetEnumUnit())
endfunction

function GroupRemoveGroup takes group which, group from returns nothing
    set bj_groupRemoveGroupDest = from
    call ForGroupBJ(which, function GroupRemoveGroupEnum)
endfunction

function CountUnitsInGroupEnum takes nothing returns nothing
    set bj_groupCountUnits = bj_groupCountUnits + 1
endfunction

function CountUnitsInGroup takes group units returns integer
    set bj_groupCountUnits = 0
    call ForGroupBJ(units, function CountUnitsInGroupEnum)
    return bj_groupCountUnits
endfunction

function IsUnitGroupEmptyBJEnum takes nothing returns nothing
    set bj_isUnitGroupEmptyResult = false
endfunction

function IsUnitGroupEmptyBJ takes group units returns boolean
    set bj_isUnitGroupEmptyResult = true
    call ForGroupBJ(units, function IsUnitGroupEmptyBJEnum)
    return bj_isUnitGroupEmptyResult
endfunction

function IsUnitGroupDeadBJEnum takes nothing returns nothing
    set bj_isUnitGroupDeadResult = bj_isUnitGroupDeadResult and GetUnitState(GetEnumUnit(), UNIT_STATE_LIFE) <= 0.0
endfunction

function IsUnitGroupDeadBJ takes group units returns boolean
    set bj_isUnitGroupDeadResult = true
    call ForGroupBJ(units, function IsUnitGroupDeadBJEnum)
    return bj_isUnitGroupDeadResult
endfunction

function IsUnitGroupInRectBJEnum takes nothing returns nothing
    set bj_isUnitGroupInRectResult = bj_isUnitGroupInRectResult and RectContainsUnit(bj_isUnitGroupInRectRect, GetEnumUnit())
endfunction

function IsUnitGroupInRectBJ takes group units, rect area returns boolean
    set bj_isUnitGroupInRectResult = true
    set bj_isUnitGroupInRectRect = area
    call ForGroup(units, function IsUnitGroupInRectBJEnum)
    return bj_isUnitGroupInRectResult
endfunction

// The nth unit takes the place of the one picked so far one time in n, which makes all equally likely.
function GroupPickRandomUnitEnum takes nothing returns nothing
    set bj_groupRandomConsidered = bj_groupRandomConsidered + 1
    if GetRandomInt(1, bj_groupRandomConsidered) == 1 then
        set bj_groupRandomCurrentPick = GetEnumUnit()
    endif
endfunction

function GroupPickRandomUnit takes group units returns unit
    set bj_groupRandomConsidered = 0
    set bj_groupRandomCurrentPick = null
    call ForGroupBJ(units, function GroupPickRandomUnitEnum)
    return bj_groupRandomCurrentPick
endfunction

// Each unit has the same chance, until all that are left are needed.
function GetRandomSubGroupEnum takes nothing returns nothing
    if bj_randomSubGroupWant > 0 and (bj_randomSubGroupWant >= bj_randomSubGroupTotal or GetRandomReal(0.0, 1.0) < bj_randomSubGroupChance) then
        call GroupAddUnit(bj_randomSubGroupGroup, GetEnumUnit())
        set bj_randomSubGroupWant = bj_randomSubGroupWant - 1
    endif
    set bj_randomSubGroupTotal = bj_randomSubGroupTotal - 1
endfunction

function GetRandomSubGroup takes integer wanted, group units returns group
    local boolean destroys = GravefireTakeWantDestroy()
    set bj_randomSubGroupGroup = CreateGroup()
    set bj_randomSubGroupWant = wanted
    set bj_randomSubGroupTotal = CountUnitsInGroup(units)
    if wanted > 0 and bj_randomSubGroupTotal > 0 then
        set bj_randomSubGroupChance = I2R(wanted) / bj_randomSubGroupTotal
        call ForGroup(units, function GetRandomSubGroupEnum)
    endif
    if destroys then
        call DestroyGroup(units)
    endif
    return bj_randomSubGroupGroup
endfunction

function GetLastCreatedGroupEnum takes nothing returns nothing
    call GroupAddUnit(bj_groupLastCreatedDest, GetEnumUnit())
endfunction

// It gives a copy.
function GetLastCreatedGroup takes nothing returns group
    set bj_groupLastCreatedDest = CreateGroup()
    call ForGroup(bj_lastCreatedGroup, function GetLastCreatedGroupEnum)
    return bj_groupLastCreatedDest
endfunction

function EnumUnitsSelected takes player viewer, boolexpr filter, code action returns nothing
    local group found = CreateGroup()
    call GroupEnumUnitsSelected(found, viewer, filter)
    call DestroyBoolExpr(filter)
    call ForGroup(found, action)
    call DestroyGroup(found)
endfunction

function GetUnitsInRectMatching takes rect area, boolexpr filter returns group
    local group found = CreateGroup()
    call GroupEnumUnitsInRect(found, area, filter)
    call DestroyBoolExpr(filter)
    return found
endfunction

function GetUnitsInRectAll takes rect area returns group
    return GetUnitsInRectMatching(area, null)
endfunction

function GetUnitsInRectOfPlayerFilter takes nothing returns boolean
    return GetOwningPlayer(GetFilterUnit()) == bj_groupEnumOwningPlayer
endfunction

function GetUnitsInRectOfPlayer takes rect area, player owner returns group
    set bj_groupEnumOwningPlayer = owner
    return GetUnitsInRectMatching(area, Filter(function GetUnitsInRectOfPlayerFilter))
endfunction

function GetUnitsInRangeOfLocMatching takes real radius, location centre, boolexpr filter returns group
    local group found = CreateGroup()
    call GroupEnumUnitsInRangeOfLoc(found, centre, radius, filter)
    call DestroyBoolExpr(filter)
    return found
endfunction

function GetUnitsInRangeOfLocAll takes real radius, location centre returns group
    return GetUnitsInRangeOfLocMatching(radius, centre, null)
endfunction

function GetUnitsOfPlayerMatching takes player owner, boolexpr filter returns group
    local group found = CreateGroup()
    call GroupEnumUnitsOfPlayer(found, owner, filter)
    call DestroyBoolExpr(filter)
    return found
endfunction

function GetUnitsOfPlayerAll takes player owner returns group
    return GetUnitsOfPlayerMatching(owner, null)
endfunction

function GetUnitsOfPlayerAndTypeIdFilter takes nothing returns boolean
    return GetUnitTypeId(GetFilterUnit()) == bj_groupEnumTypeId
endfunction

function GetUnitsOfTypeIdAllFilter takes nothing returns boolean
    return GetUnitsOfPlayerAndTypeIdFilter()
endfunction

function GetUnitsOfPlayerAndTypeId takes player owner, integer kind returns group
    set bj_groupEnumTypeId = kind
    return GetUnitsOfPlayerMatching(owner, Filter(function GetUnitsOfPlayerAndTypeIdFilter))
endfunction

function GetUnitsOfTypeIdAll takes integer kind returns group
    local group found = CreateGroup()
    local group owned
    local integer number = 0
    loop
        exitwhen number >= bj_MAX_PLAYER_SLOTS
        set owned = GetUnitsOfPlayerAndTypeId(Player(number), kind)
        call GroupAddGroup(owned, found)
        call DestroyGroup(owned)
        set number = number + 1
    endloop
    return found
endfunction

function LivingPlayerUnitsOfTypeIdFilter takes nothing returns boolean
    return GetUnitTypeId(GetFilterUnit()) == bj_livingPlayerUnitsTypeId and GetUnitState(GetFilterUnit(), UNIT_STATE_LIFE) > 0.0
endfunction

function CountLivingPlayerUnitsOfTypeId takes integer kind, player owner returns integer
    local group found
    local integer count
    set bj_livingPlayerUnitsTypeId = kind
    set found = GetUnitsOfPlayerMatching(owner, Filter(function LivingPlayerUnitsOfTypeIdFilter))
    set count = CountUnitsInGroup(found)
    call DestroyGroup(found)
    return count
endfunction

function ForceAddPlayerSimple takes player who, force players returns nothing
    call ForceAddPlayer(players, who)
endfunction

function ForceRemovePlayerSimple takes player who, force players returns nothing
    call ForceRemovePlayer(players, who)
endfunction

function ForcePickRandomPlayerEnum takes nothing returns nothing
    set bj_forceRandomConsidered = bj_forceRandomConsidered + 1
    if GetRandomInt(1, bj_forceRandomConsidered) == 1 then
        set bj_forceRandomCurrentPick = GetEnumPlayer()
    endif
endfunction

function ForcePickRandomPlayer takes force players returns player
    set bj_forceRandomConsidered = 0
    set bj_forceRandomCurrentPick = null
    call ForForce(players, function ForcePickRandomPlayerEnum)
    return bj_forceRandomCurrentPick
endfunction

function CountPlayersInForceEnum takes nothing returns nothing
    set bj_forceCountPlayers = bj_forceCountPlayers + 1
endfunction

function CountPlayersInForceBJ takes force players returns integer
    set bj_forceCountPlayers = 0
    call ForForce(players, function CountPlayersInForceEnum)
    return bj_forceCountPlayers
endfunction

function GetPlayersAll takes nothing returns force
    return bj_FORCE_ALL_PLAYERS
endfunction

function GetForceOfPlayer takes player who returns force
    local force found = CreateForce()
    call ForceAddPlayer(found, who)
    return found
endfunction

function GetPlayersByMapControl takes mapcontrol control returns force
    local force found = CreateForce()
    local integer number = 0
    loop
        exitwhen number >= bj_MAX_PLAYER_SLOTS
        if GetPlayerController(Player(number)) == control then
            call ForceAddPlayer(found, Player(number))
        endif
        set number = number + 1
    endloop
    return found
endfunction

function GetPlayersAllies takes player who returns force
    local force found = CreateForce()
    call ForceEnumAllies(found, who, null)
    return found
endfunction

function GetPlayersEnemies takes player who returns force
    local force found = CreateForce()
    call ForceEnumEnemies(found, who, null)
    return found
endfunction

function GetPlayersMatching takes boolexpr filter returns force
    local force found = CreateForce()
    call ForceEnumPlayers(found, filter)
    call DestroyBoolExpr(filter)
    return found
endfunction
