// For economy-builder-inside.toml: at 2 s, player 0 cancels its site, and the others' are destroyed.
function EndSite takes nothing returns nothing
    if not IsUnitType(GetEnumUnit(), UNIT_TYPE_STRUCTURE) then
        return
    elseif GetOwningPlayer(GetEnumUnit()) == Player(0) then
        call IssueImmediateOrderById(GetEnumUnit(), 851976)
    else
        call KillUnit(GetEnumUnit())
    endif
endfunction

function EndSites takes nothing returns nothing
    local group all = CreateGroup()
    call GroupEnumUnitsInRange(all, 0, 0, 9000, null)
    call ForGroup(all, function EndSite)
endfunction

function main takes nothing returns nothing
    call TimerStart(CreateTimer(), 2, false, function EndSites)
endfunction
