// The time of day, the fog and the ground.

function GetTimeOfDay takes nothing returns real
    return GetFloatGameState(GAME_STATE_TIME_OF_DAY)
endfunction

function SetTimeOfDay takes real hour returns nothing
    call SetFloatGameState(GAME_STATE_TIME_OF_DAY, hour)
endfunction

function SetTimeOfDayScalePercentBJ takes real percent returns nothing
    call SetTimeOfDayScale(percent * 0.01)
endfunction

function GetTimeOfDayScalePercentBJ takes nothing returns real
    return GetTimeOfDayScale() * 100.0
endfunction

function UseTimeOfDayBJ takes boolean runs returns nothing
    call SuspendTimeOfDay(not runs)
endfunction

function LockGameSpeedBJ takes nothing returns nothing
    call SetMapFlag(MAP_LOCK_SPEED, true)
endfunction

function UnlockGameSpeedBJ takes nothing returns nothing
    call SetMapFlag(MAP_LOCK_SPEED, false)
endfunction

function FogEnableOn takes nothing returns nothing
    call FogEnable(true)
endfunction

function FogEnableOff takes nothing returns nothing
    call FogEnable(false)
endfunction

function FogMaskEnableOn takes nothing returns nothing
    call FogMaskEnable(true)
endfunction

function FogMaskEnableOff takes nothing returns nothing
    call FogMaskEnable(false)
endfunction

function GravefireNoteFogModifier takes fogmodifier made, boolean starts returns fogmodifier
    set bj_lastCreatedFogModifier = made
    if starts then
        call FogModifierStart(made)
    endif
    return made
endfunction

function CreateFogModifierRectSimple takes player who, fogstate state, rect area, boolean afterUnits returns fogmodifier
    return GravefireNoteFogModifier(CreateFogModifierRect(who, state, area, true, afterUnits), false)
endfunction

function CreateFogModifierRadiusLocSimple takes player who, fogstate state, location at, real radius, boolean afterUnits returns fogmodifier
    return GravefireNoteFogModifier(CreateFogModifierRadiusLoc(who, state, at, radius, true, afterUnits), false)
endfunction

function CreateFogModifierRectBJ takes boolean starts, player who, fogstate state, rect area returns fogmodifier
    return GravefireNoteFogModifier(CreateFogModifierRect(who, state, area, true, false), starts)
endfunction

function CreateFogModifierRadiusLocBJ takes boolean starts, player who, fogstate state, location at, real radius returns fogmodifier
    return GravefireNoteFogModifier(CreateFogModifierRadiusLoc(who, state, at, radius, true, false), starts)
endfunction

function GetLastCreatedFogModifier takes nothing returns fogmodifier
    return bj_lastCreatedFogModifier
endfunction

function GetTerrainCliffLevelBJ takes location at returns integer
    return GetTerrainCliffLevel(GetLocationX(at), GetLocationY(at))
endfunction

function GetTerrainTypeBJ takes location at returns integer
    return GetTerrainType(GetLocationX(at), GetLocationY(at))
endfunction

function GetTerrainVarianceBJ takes location at returns integer
    return GetTerrainVariance(GetLocationX(at), GetLocationY(at))
endfunction

function SetTerrainTypeBJ takes location at, integer tile, integer variation, integer size, integer shape returns nothing
    call SetTerrainType(GetLocationX(at), GetLocationY(at), tile, variation, size, shape)
endfunction

function IsTerrainPathableBJ takes location at, pathingtype kind returns boolean
    return IsTerrainPathable(GetLocationX(at), GetLocationY(at), kind)
endfunction

function SetTerrainPathableBJ takes location at, pathingtype kind, boolean open returns nothing
    call SetTerrainPathable(GetLocationX(at), GetLocationY(at), kind, open)
endfunction

function IsPointBlightedBJ takes location at returns boolean
    return IsPointBlighted(GetLocationX(at), GetLocationY(at))
endfunction

function SetBlightRectBJ takes boolean adds, player who, rect area returns nothing
    call SetBlightRect(who, area, adds)
endfunction

function SetBlightRadiusLocBJ takes boolean adds, player who, location at, real radius returns nothing
    call SetBlightLoc(who, at, radius, adds)
endfunction

function PauseGameOn takes nothing returns nothing
    call PauseGame(true)
endfunction

function PauseGameOff takes nothing returns nothing
    call PauseGame(false)
endfunction
