// Two habits of map makers: passives in a book that cannot be opened, and a change of type by a borrowed form.
function main takes nothing returns nothing
    local unit changed = CreateUnit(Player(0), 'h000', 0, 2000, 0)
    call SetPlayerAbilityAvailable(Player(0), 'A000', false)
    call UnitAddAbility(changed, 'A002')
    call UnitRemoveAbility(changed, 'A002')
endfunction
