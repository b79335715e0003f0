// Asks a question, and sends a footman for each "-more".
globals
    dialog question = DialogCreate()
    button yes
endglobals

function Send takes nothing returns nothing
    call CreateUnit(GetTriggerPlayer(), 'hfoo', 0, 0, 0)
    call TriggerSleepAction(1)
    call DisplayTextToPlayer(GetTriggerPlayer(), 0, 0, "|cffffcc00Sent|r to " + GetPlayerName(GetLocalPlayer()))
endfunction

function main takes nothing returns nothing
    local trigger asked = CreateTrigger()
    call DialogSetMessage(question, "A footman?")
    set yes = DialogAddButton(question, "Yes, please", 0)
    call DialogDisplay(Player(0), question, true)
    call TriggerRegisterDialogButtonEvent(asked, yes)
    call TriggerRegisterPlayerChatEvent(asked, Player(1), "-more", true)
    call TriggerRegisterPlayerEventEndCinematic(asked, Player(1))
    call TriggerAddAction(asked, function Send)
endfunction
