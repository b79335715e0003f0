// For abilities/way-gate.toml: an open gate, and where it leads.
function main takes nothing returns nothing
    local unit gate = CreateUnit(Player(15), 'h001', 0, 0, 270)
    call WaygateSetDestination(gate, 5000, 0)
    call WaygateActivate(gate, true)
endfunction
