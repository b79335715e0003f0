// Rescuing units.

function SetRescueUnitColorChangeBJ takes boolean changes returns nothing
    set bj_rescueChangeColorUnit = changes
endfunction

function SetRescueBuildingColorChangeBJ takes boolean changes returns nothing
    set bj_rescueChangeColorBldg = changes
endfunction

function RescueUnitBJ takes unit who, player rescuer, boolean changesColor returns nothing
    if IsUnitAliveBJ(who) and GetOwningPlayer(who) != rescuer then
        call StartSound(bj_rescueSound)
        call SetUnitOwner(who, rescuer, changesColor)
        call UnitAddIndicator(who, 0, 255, 0, 255)
        call PingMinimapForPlayer(rescuer, GetUnitX(who), GetUnitY(who), bj_RESCUE_PING_TIME)
    endif
endfunction

function MakeUnitRescuableToForceBJEnum takes nothing returns nothing
    call TryInitRescuableTriggersBJ()
    call SetUnitRescuable(bj_makeUnitRescuableUnit, GetEnumPlayer(), bj_makeUnitRescuableFlag)
endfunction

function MakeUnitRescuableToForceBJ takes unit who, boolean rescuable, force rescuers returns nothing
    set bj_makeUnitRescuableUnit = who
    set bj_makeUnitRescuableFlag = rescuable
    call ForForce(rescuers, function MakeUnitRescuableToForceBJEnum)
endfunction
