// Dialogs, quests and the windows of timers.

function DialogDisplayBJ takes boolean shown, dialog which, player who returns nothing
    call DialogDisplay(who, which, shown)
endfunction

function DialogAddButtonWithHotkeyBJ takes dialog which, string text, integer hotkey returns button
    set bj_lastCreatedButton = DialogAddButton(which, text, hotkey)
    return bj_lastCreatedButton
endfunction

function DialogAddButtonBJ takes dialog which, string text returns button
    return DialogAddButtonWithHotkeyBJ(which, text, 0)
endfunction

function DialogSetMessageBJ takes dialog which, string text returns nothing
    call DialogSetMessage(which, text)
endfunction

function DialogClearBJ takes dialog which returns nothing
    call DialogClear(which)
endfunction

function GetClickedButtonBJ takes nothing returns button
    return GetClickedButton()
endfunction

function GetClickedDialogBJ takes nothing returns dialog
    return GetClickedDialog()
endfunction

function CreateQuestBJ takes integer kind, string title, string description, string icon returns quest
    set bj_lastCreatedQuest = CreateQuest()
    call QuestSetTitle(bj_lastCreatedQuest, title)
    call QuestSetDescription(bj_lastCreatedQuest, description)
    call QuestSetIconPath(bj_lastCreatedQuest, icon)
    call QuestSetRequired(bj_lastCreatedQuest, kind == bj_QUESTTYPE_REQ_DISCOVERED or kind == bj_QUESTTYPE_REQ_UNDISCOVERED)
    call QuestSetDiscovered(bj_lastCreatedQuest, kind == bj_QUESTTYPE_REQ_DISCOVERED or kind == bj_QUESTTYPE_OPT_DISCOVERED)
    return bj_lastCreatedQuest
endfunction

function QuestSetEnabledBJ takes boolean enabled, quest which returns nothing
    call QuestSetEnabled(which, enabled)
endfunction

function CreateQuestItemBJ takes quest which, string description returns questitem
    set bj_lastCreatedQuestItem = QuestCreateItem(which)
    call QuestItemSetDescription(bj_lastCreatedQuestItem, description)
    return bj_lastCreatedQuestItem
endfunction

function CreateDefeatConditionBJ takes string description returns defeatcondition
    set bj_lastCreatedDefeatCondition = CreateDefeatCondition()
    call DefeatConditionSetDescription(bj_lastCreatedDefeatCondition, description)
    return bj_lastCreatedDefeatCondition
endfunction

function DestroyQuestBJ takes quest which returns nothing
    call DestroyQuest(which)
endfunction

function QuestSetTitleBJ takes quest which, string text returns nothing
    call QuestSetTitle(which, text)
endfunction

function QuestSetDescriptionBJ takes quest which, string text returns nothing
    call QuestSetDescription(which, text)
endfunction

function QuestSetCompletedBJ takes quest which, boolean flag returns nothing
    call QuestSetCompleted(which, flag)
endfunction

function QuestSetFailedBJ takes quest which, boolean flag returns nothing
    call QuestSetFailed(which, flag)
endfunction

function QuestSetDiscoveredBJ takes quest which, boolean flag returns nothing
    call QuestSetDiscovered(which, flag)
endfunction

function QuestItemSetDescriptionBJ takes questitem which, string text returns nothing
    call QuestItemSetDescription(which, text)
endfunction

function QuestItemSetCompletedBJ takes questitem which, boolean flag returns nothing
    call QuestItemSetCompleted(which, flag)
endfunction

function DestroyDefeatConditionBJ takes defeatcondition which returns nothing
    call DestroyDefeatCondition(which)
endfunction

function DefeatConditionSetDescriptionBJ takes defeatcondition which, string text returns nothing
    call DefeatConditionSetDescription(which, text)
endfunction

function FlashQuestDialogButtonBJ takes nothing returns nothing
    call FlashQuestDialogButton()
endfunction

function GravefireQuestMessage takes force players, string text, real seconds, sound chime, boolean flashes returns nothing
    if chime != null then
        call DisplayTimedTextToForce(players, seconds, " ")
    endif
    call DisplayTimedTextToForce(players, seconds, text)
    call GravefireShowToForce(players)
    call StartSound(chime)
    if flashes then
        call FlashQuestDialogButton()
    endif
    call GravefireShowToAll()
endfunction

function QuestMessageBJ takes force players, integer kind, string text returns nothing
    if kind == bj_QUESTMESSAGE_DISCOVERED then
        call GravefireQuestMessage(players, text, bj_TEXT_DELAY_QUEST, bj_questDiscoveredSound, true)
    elseif kind == bj_QUESTMESSAGE_UPDATED then
        call GravefireQuestMessage(players, text, bj_TEXT_DELAY_QUESTUPDATE, bj_questUpdatedSound, true)
    elseif kind == bj_QUESTMESSAGE_COMPLETED then
        call GravefireQuestMessage(players, text, bj_TEXT_DELAY_QUESTDONE, bj_questCompletedSound, true)
    elseif kind == bj_QUESTMESSAGE_FAILED then
        call GravefireQuestMessage(players, text, bj_TEXT_DELAY_QUESTFAILED, bj_questFailedSound, true)
    elseif kind == bj_QUESTMESSAGE_REQUIREMENT then
        call GravefireQuestMessage(players, text, bj_TEXT_DELAY_QUESTREQUIREMENT, null, false)
    elseif kind == bj_QUESTMESSAGE_MISSIONFAILED then
        call GravefireQuestMessage(players, text, bj_TEXT_DELAY_MISSIONFAILED, bj_questFailedSound, false)
    elseif kind == bj_QUESTMESSAGE_HINT then
        call GravefireQuestMessage(players, text, bj_TEXT_DELAY_HINT, bj_questHintSound, false)
    elseif kind == bj_QUESTMESSAGE_ALWAYSHINT then
        call GravefireQuestMessage(players, text, bj_TEXT_DELAY_ALWAYSHINT, bj_questHintSound, false)
    elseif kind == bj_QUESTMESSAGE_SECRET then
        call GravefireQuestMessage(players, text, bj_TEXT_DELAY_SECRET, bj_questSecretSound, false)
    elseif kind == bj_QUESTMESSAGE_UNITACQUIRED then
        call GravefireQuestMessage(players, text, bj_TEXT_DELAY_UNITACQUIRED, bj_questHintSound, false)
    elseif kind == bj_QUESTMESSAGE_UNITAVAILABLE then
        call GravefireQuestMessage(players, text, bj_TEXT_DELAY_UNITAVAILABLE, bj_questHintSound, false)
    elseif kind == bj_QUESTMESSAGE_ITEMACQUIRED then
        call GravefireQuestMessage(players, text, bj_TEXT_DELAY_ITEMACQUIRED, bj_questItemAcquiredSound, false)
    elseif kind == bj_QUESTMESSAGE_WARNING then
        call GravefireQuestMessage(players, text, bj_TEXT_DELAY_WARNING, bj_questWarningSound, false)
    endif
endfunction

function CreateTimerDialogBJ takes timer clock, string title returns timerdialog
    set bj_lastCreatedTimerDialog = CreateTimerDialog(clock)
    call TimerDialogSetTitle(bj_lastCreatedTimerDialog, title)
    call TimerDialogDisplay(bj_lastCreatedTimerDialog, true)
    return bj_lastCreatedTimerDialog
endfunction

function DestroyTimerDialogBJ takes timerdialog which returns nothing
    call DestroyTimerDialog(which)
endfunction

function TimerDialogSetTitleBJ takes timerdialog which, string text returns nothing
    call TimerDialogSetTitle(which, text)
endfunction

function TimerDialogSetSpeedBJ takes timerdialog which, real factor returns nothing
    call TimerDialogSetSpeed(which, factor)
endfunction

function TimerDialogSetTitleColorBJ takes timerdialog which, real red, real green, real blue, real transparency returns nothing
    call TimerDialogSetTitleColor(which, PercentTo255(red), PercentTo255(green), PercentTo255(blue), PercentTo255(100.0 - transparency))
endfunction

function TimerDialogSetTimeColorBJ takes timerdialog which, real red, real green, real blue, real transparency returns nothing
    call TimerDialogSetTimeColor(which, PercentTo255(red), PercentTo255(green), PercentTo255(blue), PercentTo255(100.0 - transparency))
endfunction

function TimerDialogDisplayBJ takes boolean shown, timerdialog which returns nothing
    call TimerDialogDisplay(which, shown)
endfunction

function TimerDialogDisplayForPlayerBJ takes boolean shown, timerdialog which, player who returns nothing
    call GravefireShowTo(who)
    call TimerDialogDisplay(which, shown)
    call GravefireShowToAll()
endfunction

function GetLastCreatedButtonBJ takes nothing returns button
    return bj_lastCreatedButton
endfunction

function GetLastCreatedQuestBJ takes nothing returns quest
    return bj_lastCreatedQuest
endfunction

function GetLastCreatedQuestItemBJ takes nothing returns questitem
    return bj_lastCreatedQuestItem
endfunction

function GetLastCreatedDefeatConditionBJ takes nothing returns defeatcondition
    return bj_lastCreatedDefeatCondition
endfunction

function GetLastCreatedTimerDialogBJ takes nothing returns timerdialog
    return bj_lastCreatedTimerDialog
endfunction
