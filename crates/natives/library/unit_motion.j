// Placing and turning units, their sleep, and way gates.

function SetUnitPositionLocFacingBJ takes unit who, location at, real facing returns nothing
    call SetUnitPositionLoc(who, at)
    call SetUnitFacing(who, facing)
endfunction

function SetUnitPositionLocFacingLocBJ takes unit who, location at, location towards returns nothing
    call SetUnitPositionLocFacingBJ(who, at, AngleBetweenPoints(at, towards))
endfunction

function GravefireFacePoint takes unit who, real x, real y, real seconds returns nothing
    call SetUnitFacingTimed(who, Atan2(y - GetUnitY(who), x - GetUnitX(who)) * bj_RADTODEG, seconds)
endfunction

function SetUnitFacingToFaceLocTimed takes unit who, location towards, real seconds returns nothing
    call GravefireFacePoint(who, GetLocationX(towards), GetLocationY(towards), seconds)
endfunction

function SetUnitFacingToFaceUnitTimed takes unit who, unit other, real seconds returns nothing
    call GravefireFacePoint(who, GetUnitX(other), GetUnitY(other), seconds)
endfunction

function SetUnitFlyHeightBJ takes unit who, real height, real rate returns nothing
    call SetUnitFlyHeight(who, height, rate)
endfunction

function SetUnitTurnSpeedBJ takes unit who, real rate returns nothing
    call SetUnitTurnSpeed(who, rate)
endfunction

// It takes degrees, and never roots the unit.
function SetUnitPropWindowBJ takes unit who, real degrees returns nothing
    call SetUnitPropWindow(who, RMaxBJ(1, RMinBJ(degrees, 359)) * bj_DEGTORAD)
endfunction

function GetUnitPropWindowBJ takes unit who returns real
    return GetUnitPropWindow(who) * bj_RADTODEG
endfunction

function GetUnitDefaultPropWindowBJ takes unit who returns real
    return GetUnitDefaultPropWindow(who)
endfunction

function SetUnitAcquireRangeBJ takes unit who, real range returns nothing
    call SetUnitAcquireRange(who, range)
endfunction

function LockGuardPosition takes unit who returns nothing
    call SetUnitCreepGuard(who, true)
endfunction

function UnitSetCanSleepBJ takes unit who, boolean sleeps returns nothing
    call UnitAddSleep(who, sleeps)
endfunction

function UnitCanSleepBJ takes unit who returns boolean
    return UnitCanSleep(who)
endfunction

function UnitWakeUpBJ takes unit who returns nothing
    call UnitWakeUp(who)
endfunction

function UnitIsSleepingBJ takes unit who returns boolean
    return UnitIsSleeping(who)
endfunction

function WakePlayerUnitsEnum takes nothing returns nothing
    call UnitWakeUp(GetEnumUnit())
endfunction

function WakePlayerUnits takes player owner returns nothing
    call GravefireForOwnedUnits(owner, function WakePlayerUnitsEnum)
endfunction

function EnableCreepSleepBJ takes boolean sleeps returns nothing
    if sleeps then
        call SetPlayerState(Player(PLAYER_NEUTRAL_AGGRESSIVE), PLAYER_STATE_NO_CREEP_SLEEP, 0)
    else
        call SetPlayerState(Player(PLAYER_NEUTRAL_AGGRESSIVE), PLAYER_STATE_NO_CREEP_SLEEP, 1)
        call WakePlayerUnits(Player(PLAYER_NEUTRAL_AGGRESSIVE))
    endif
endfunction

function UnitGenerateAlarms takes unit who, boolean warns returns boolean
    return UnitIgnoreAlarm(who, not warns)
endfunction

function DoesUnitGenerateAlarms takes unit who returns boolean
    return not UnitIgnoreAlarmToggled(who)
endfunction

function WaygateActivateBJ takes boolean opens, unit gate returns nothing
    call WaygateActivate(gate, opens)
endfunction

function WaygateIsActiveBJ takes unit gate returns boolean
    return WaygateIsActive(gate)
endfunction

function WaygateSetDestinationLocBJ takes unit gate, location at returns nothing
    call WaygateSetDestination(gate, GetLocationX(at), GetLocationY(at))
endfunction

function WaygateGetDestinationLocBJ takes unit gate returns location
    return Location(WaygateGetDestinationX(gate), WaygateGetDestinationY(gate))
endfunction
