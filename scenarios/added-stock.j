// For abilities/added-stock.toml: once the units stand, every shop that can is given two potions and a soldier.
function Stock takes nothing returns nothing
    call AddItemToAllStock('I000', 2, 2)
    call AddUnitToAllStock('h000', 1, 1)
endfunction

function main takes nothing returns nothing
    call TimerStart(CreateTimer(), 0.5, false, function Stock)
endfunction
