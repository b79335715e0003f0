// Leaves threads asleep inside calls and triggers, in a copy for each of two people.

globals
    string word = "first"
    string said = ""
    real watched = 0
    integer array squares
    hashtable store = InitHashtable()
endglobals

function Wait takes integer half returns integer
    local integer array kept
    set kept[3] = half
    call TriggerSleepAction(3)
    return kept[3] + squares[4] + LoadInteger(store, 1, 2)
endfunction

function Sleep takes nothing returns nothing
    local string text = "ke" + "pt"
    local integer sum = 1 + Wait(20)
    set said = said + "woke " + I2S(sum) + " " + text + "; "
endfunction

function NextAction takes nothing returns nothing
    set said = said + "next action; "
endfunction

function Expire takes nothing returns nothing
    set watched = 1
endfunction

function Changed takes nothing returns nothing
    set said = said + "timer; "
endfunction

function Count takes nothing returns nothing
    local integer number = 0
    loop
        set squares[number] = number * number
        set number = number + 1
        exitwhen number > 8
    endloop
endfunction

function Report takes nothing returns nothing
    call DisplayTextToPlayer(GetLocalPlayer(), 0, 0, said + word)
endfunction

function OnChat takes string text, code action returns trigger
    local trigger heard = CreateTrigger()
    call TriggerRegisterPlayerChatEvent(heard, Player(0), text, true)
    call TriggerAddAction(heard, action)
    return heard
endfunction

function main takes nothing returns nothing
    local trigger changed = CreateTrigger()
    call CreateUnit(Player(1), 'hhou', 0, 0, 0)
    call CreateUnit(Player(1), 'hfoo', 500, 0, 0)
    call SaveInteger(store, 1, 2, 5)
    if GetLocalPlayer() == Player(1) then
        set word = "second"
    endif
    call DisplayTimedTextToPlayer(GetLocalPlayer(), 0, 0, 60, word)
    call TriggerAddAction(OnChat("-stage", function Sleep), function NextAction)
    call OnChat("-report", function Report)
    call TriggerRegisterVariableEvent(changed, "watched", EQUAL, 1)
    call TriggerAddAction(changed, function Changed)
    call TimerStart(CreateTimer(), 0.5, true, function Count)
    call TimerStart(CreateTimer(), 24, false, function Expire)
endfunction
