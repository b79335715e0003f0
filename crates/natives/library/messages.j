// Text for several players. It names each in turn, so that lanes need not be told apart.

function BJDebugMsg takes string text returns nothing
    local integer number = 0
    loop
        exitwhen number >= bj_MAX_PLAYERS
        call DisplayTimedTextToPlayer(Player(number), 0.0, 0.0, 60.0, text)
        set number = number + 1
    endloop
endfunction

function DisplayTimedTextToForce takes force readers, real seconds, string text returns nothing
    local integer number = 0
    loop
        exitwhen number >= bj_MAX_PLAYERS
        if IsPlayerInForce(Player(number), readers) then
            call DisplayTimedTextToPlayer(Player(number), 0.0, 0.0, seconds, text)
        endif
        set number = number + 1
    endloop
endfunction

// With no length, a line stays as long as it takes to read.
function DisplayTextToForce takes force readers, string text returns nothing
    call DisplayTimedTextToForce(readers, 0.0, text)
endfunction

function ClearTextMessagesBJ takes force readers returns nothing
    call GravefireShowToForce(readers)
    call ClearTextMessages()
    call GravefireShowToAll()
endfunction
