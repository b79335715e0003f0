// Hashtables, with their arguments in the order of the editor's sentences.

function InitHashtableBJ takes nothing returns hashtable
    set bj_lastCreatedHashtable = InitHashtable()
    return bj_lastCreatedHashtable
endfunction

function GetLastCreatedHashtableBJ takes nothing returns hashtable
    return bj_lastCreatedHashtable
endfunction

function FlushParentHashtableBJ takes hashtable table returns nothing
    call FlushParentHashtable(table)
endfunction

function FlushChildHashtableBJ takes integer parent, hashtable table returns nothing
    call FlushChildHashtable(table, parent)
endfunction

function HaveSavedValue takes integer child, integer kind, integer parent, hashtable table returns boolean
    if kind == bj_HASHTABLE_BOOLEAN then
        return HaveSavedBoolean(table, parent, child)
    elseif kind == bj_HASHTABLE_INTEGER then
        return HaveSavedInteger(table, parent, child)
    elseif kind == bj_HASHTABLE_REAL then
        return HaveSavedReal(table, parent, child)
    elseif kind == bj_HASHTABLE_STRING then
        return HaveSavedString(table, parent, child)
    elseif kind == bj_HASHTABLE_HANDLE then
        return HaveSavedHandle(table, parent, child)
    endif
    return false
endfunction

function SaveRealBJ takes real value, integer child, integer parent, hashtable table returns nothing
    call SaveReal(table, parent, child, value)
endfunction

function SaveIntegerBJ takes integer value, integer child, integer parent, hashtable table returns nothing
    call SaveInteger(table, parent, child, value)
endfunction

function SaveBooleanBJ takes boolean value, integer child, integer parent, hashtable table returns nothing
    call SaveBoolean(table, parent, child, value)
endfunction

function SaveStringBJ takes string value, integer child, integer parent, hashtable table returns boolean
    return SaveStr(table, parent, child, value)
endfunction

function SavePlayerHandleBJ takes player value, integer child, integer parent, hashtable table returns boolean
    return SavePlayerHandle(table, parent, child, value)
endfunction

function SaveWidgetHandleBJ takes widget value, integer child, integer parent, hashtable table returns boolean
    return SaveWidgetHandle(table, parent, child, value)
endfunction

function SaveDestructableHandleBJ takes destructable value, integer child, integer parent, hashtable table returns boolean
    return SaveDestructableHandle(table, parent, child, value)
endfunction

function SaveItemHandleBJ takes item value, integer child, integer parent, hashtable table returns boolean
    return SaveItemHandle(table, parent, child, value)
endfunction

function SaveUnitHandleBJ takes unit value, integer child, integer parent, hashtable table returns boolean
    return SaveUnitHandle(table, parent, child, value)
endfunction

function SaveAbilityHandleBJ takes ability value, integer child, integer parent, hashtable table returns boolean
    return SaveAbilityHandle(table, parent, child, value)
endfunction

function SaveTimerHandleBJ takes timer value, integer child, integer parent, hashtable table returns boolean
    return SaveTimerHandle(table, parent, child, value)
endfunction

function SaveTriggerHandleBJ takes trigger value, integer child, integer parent, hashtable table returns boolean
    return SaveTriggerHandle(table, parent, child, value)
endfunction

function SaveTriggerConditionHandleBJ takes triggercondition value, integer child, integer parent, hashtable table returns boolean
    return SaveTriggerConditionHandle(table, parent, child, value)
endfunction

function SaveTriggerActionHandleBJ takes triggeraction value, integer child, integer parent, hashtable table returns boolean
    return SaveTriggerActionHandle(table, parent, child, value)
endfunction

function SaveTriggerEventHandleBJ takes event value, integer child, integer parent, hashtable table returns boolean
    return SaveTriggerEventHandle(table, parent, child, value)
endfunction

function SaveForceHandleBJ takes force value, integer child, integer parent, hashtable table returns boolean
    return SaveForceHandle(table, parent, child, value)
endfunction

function SaveGroupHandleBJ takes group value, integer child, integer parent, hashtable table returns boolean
    return SaveGroupHandle(table, parent, child, value)
endfunction

function SaveLocationHandleBJ takes location value, integer child, integer parent, hashtable table returns boolean
    return SaveLocationHandle(table, parent, child, value)
endfunction

function SaveRectHandleBJ takes rect value, integer child, integer parent, hashtable table returns boolean
    return SaveRectHandle(table, parent, child, value)
endfunction

function SaveBooleanExprHandleBJ takes boolexpr value, integer child, integer parent, hashtable table returns boolean
    return SaveBooleanExprHandle(table, parent, child, value)
endfunction

function SaveSoundHandleBJ takes sound value, integer child, integer parent, hashtable table returns boolean
    return SaveSoundHandle(table, parent, child, value)
endfunction

function SaveEffectHandleBJ takes effect value, integer child, integer parent, hashtable table returns boolean
    return SaveEffectHandle(table, parent, child, value)
endfunction

function SaveUnitPoolHandleBJ takes unitpool value, integer child, integer parent, hashtable table returns boolean
    return SaveUnitPoolHandle(table, parent, child, value)
endfunction

function SaveItemPoolHandleBJ takes itempool value, integer child, integer parent, hashtable table returns boolean
    return SaveItemPoolHandle(table, parent, child, value)
endfunction

function SaveQuestHandleBJ takes quest value, integer child, integer parent, hashtable table returns boolean
    return SaveQuestHandle(table, parent, child, value)
endfunction

function SaveQuestItemHandleBJ takes questitem value, integer child, integer parent, hashtable table returns boolean
    return SaveQuestItemHandle(table, parent, child, value)
endfunction

function SaveDefeatConditionHandleBJ takes defeatcondition value, integer child, integer parent, hashtable table returns boolean
    return SaveDefeatConditionHandle(table, parent, child, value)
endfunction

function SaveTimerDialogHandleBJ takes timerdialog value, integer child, integer parent, hashtable table returns boolean
    return SaveTimerDialogHandle(table, parent, child, value)
endfunction

function SaveLeaderboardHandleBJ takes leaderboard value, integer child, integer parent, hashtable table returns boolean
    return SaveLeaderboardHandle(table, parent, child, value)
endfunction

function SaveMultiboardHandleBJ takes multiboard value, integer child, integer parent, hashtable table returns boolean
    return SaveMultiboardHandle(table, parent, child, value)
endfunction

function SaveMultiboardItemHandleBJ takes multiboarditem value, integer child, integer parent, hashtable table returns boolean
    return SaveMultiboardItemHandle(table, parent, child, value)
endfunction

function SaveTrackableHandleBJ takes trackable value, integer child, integer parent, hashtable table returns boolean
    return SaveTrackableHandle(table, parent, child, value)
endfunction

function SaveDialogHandleBJ takes dialog value, integer child, integer parent, hashtable table returns boolean
    return SaveDialogHandle(table, parent, child, value)
endfunction

function SaveButtonHandleBJ takes button value, integer child, integer parent, hashtable table returns boolean
    return SaveButtonHandle(table, parent, child, value)
endfunction

function SaveTextTagHandleBJ takes texttag value, integer child, integer parent, hashtable table returns boolean
    return SaveTextTagHandle(table, parent, child, value)
endfunction

function SaveLightningHandleBJ takes lightning value, integer child, integer parent, hashtable table returns boolean
    return SaveLightningHandle(table, parent, child, value)
endfunction

function SaveImageHandleBJ takes image value, integer child, integer parent, hashtable table returns boolean
    return SaveImageHandle(table, parent, child, value)
endfunction

function SaveUbersplatHandleBJ takes ubersplat value, integer child, integer parent, hashtable table returns boolean
    return SaveUbersplatHandle(table, parent, child, value)
endfunction

function SaveRegionHandleBJ takes region value, integer child, integer parent, hashtable table returns boolean
    return SaveRegionHandle(table, parent, child, value)
endfunction

function SaveFogStateHandleBJ takes fogstate value, integer child, integer parent, hashtable table returns boolean
    return SaveFogStateHandle(table, parent, child, value)
endfunction

function SaveFogModifierHandleBJ takes fogmodifier value, integer child, integer parent, hashtable table returns boolean
    return SaveFogModifierHandle(table, parent, child, value)
endfunction

function SaveAgentHandleBJ takes agent value, integer child, integer parent, hashtable table returns boolean
    return SaveAgentHandle(table, parent, child, value)
endfunction

function SaveHashtableHandleBJ takes hashtable value, integer child, integer parent, hashtable table returns boolean
    return SaveHashtableHandle(table, parent, child, value)
endfunction

function LoadRealBJ takes integer child, integer parent, hashtable table returns real
    return LoadReal(table, parent, child)
endfunction

function LoadIntegerBJ takes integer child, integer parent, hashtable table returns integer
    return LoadInteger(table, parent, child)
endfunction

function LoadBooleanBJ takes integer child, integer parent, hashtable table returns boolean
    return LoadBoolean(table, parent, child)
endfunction

function LoadStringBJ takes integer child, integer parent, hashtable table returns string
    return GravefireOrEmpty(LoadStr(table, parent, child))
endfunction

function LoadPlayerHandleBJ takes integer child, integer parent, hashtable table returns player
    return LoadPlayerHandle(table, parent, child)
endfunction

function LoadWidgetHandleBJ takes integer child, integer parent, hashtable table returns widget
    return LoadWidgetHandle(table, parent, child)
endfunction

function LoadDestructableHandleBJ takes integer child, integer parent, hashtable table returns destructable
    return LoadDestructableHandle(table, parent, child)
endfunction

function LoadItemHandleBJ takes integer child, integer parent, hashtable table returns item
    return LoadItemHandle(table, parent, child)
endfunction

function LoadUnitHandleBJ takes integer child, integer parent, hashtable table returns unit
    return LoadUnitHandle(table, parent, child)
endfunction

function LoadAbilityHandleBJ takes integer child, integer parent, hashtable table returns ability
    return LoadAbilityHandle(table, parent, child)
endfunction

function LoadTimerHandleBJ takes integer child, integer parent, hashtable table returns timer
    return LoadTimerHandle(table, parent, child)
endfunction

function LoadTriggerHandleBJ takes integer child, integer parent, hashtable table returns trigger
    return LoadTriggerHandle(table, parent, child)
endfunction

function LoadTriggerConditionHandleBJ takes integer child, integer parent, hashtable table returns triggercondition
    return LoadTriggerConditionHandle(table, parent, child)
endfunction

function LoadTriggerActionHandleBJ takes integer child, integer parent, hashtable table returns triggeraction
    return LoadTriggerActionHandle(table, parent, child)
endfunction

function LoadTriggerEventHandleBJ takes integer child, integer parent, hashtable table returns event
    return LoadTriggerEventHandle(table, parent, child)
endfunction

function LoadForceHandleBJ takes integer child, integer parent, hashtable table returns force
    return LoadForceHandle(table, parent, child)
endfunction

function LoadGroupHandleBJ takes integer child, integer parent, hashtable table returns group
    return LoadGroupHandle(table, parent, child)
endfunction

function LoadLocationHandleBJ takes integer child, integer parent, hashtable table returns location
    return LoadLocationHandle(table, parent, child)
endfunction

function LoadRectHandleBJ takes integer child, integer parent, hashtable table returns rect
    return LoadRectHandle(table, parent, child)
endfunction

function LoadBooleanExprHandleBJ takes integer child, integer parent, hashtable table returns boolexpr
    return LoadBooleanExprHandle(table, parent, child)
endfunction

function LoadSoundHandleBJ takes integer child, integer parent, hashtable table returns sound
    return LoadSoundHandle(table, parent, child)
endfunction

function LoadEffectHandleBJ takes integer child, integer parent, hashtable table returns effect
    return LoadEffectHandle(table, parent, child)
endfunction

function LoadUnitPoolHandleBJ takes integer child, integer parent, hashtable table returns unitpool
    return LoadUnitPoolHandle(table, parent, child)
endfunction

function LoadItemPoolHandleBJ takes integer child, integer parent, hashtable table returns itempool
    return LoadItemPoolHandle(table, parent, child)
endfunction

function LoadQuestHandleBJ takes integer child, integer parent, hashtable table returns quest
    return LoadQuestHandle(table, parent, child)
endfunction

function LoadQuestItemHandleBJ takes integer child, integer parent, hashtable table returns questitem
    return LoadQuestItemHandle(table, parent, child)
endfunction

function LoadDefeatConditionHandleBJ takes integer child, integer parent, hashtable table returns defeatcondition
    return LoadDefeatConditionHandle(table, parent, child)
endfunction

function LoadTimerDialogHandleBJ takes integer child, integer parent, hashtable table returns timerdialog
    return LoadTimerDialogHandle(table, parent, child)
endfunction

function LoadLeaderboardHandleBJ takes integer child, integer parent, hashtable table returns leaderboard
    return LoadLeaderboardHandle(table, parent, child)
endfunction

function LoadMultiboardHandleBJ takes integer child, integer parent, hashtable table returns multiboard
    return LoadMultiboardHandle(table, parent, child)
endfunction

function LoadMultiboardItemHandleBJ takes integer child, integer parent, hashtable table returns multiboarditem
    return LoadMultiboardItemHandle(table, parent, child)
endfunction

function LoadTrackableHandleBJ takes integer child, integer parent, hashtable table returns trackable
    return LoadTrackableHandle(table, parent, child)
endfunction

function LoadDialogHandleBJ takes integer child, integer parent, hashtable table returns dialog
    return LoadDialogHandle(table, parent, child)
endfunction

function LoadButtonHandleBJ takes integer child, integer parent, hashtable table returns button
    return LoadButtonHandle(table, parent, child)
endfunction

function LoadTextTagHandleBJ takes integer child, integer parent, hashtable table returns texttag
    return LoadTextTagHandle(table, parent, child)
endfunction

function LoadLightningHandleBJ takes integer child, integer parent, hashtable table returns lightning
    return LoadLightningHandle(table, parent, child)
endfunction

function LoadImageHandleBJ takes integer child, integer parent, hashtable table returns image
    return LoadImageHandle(table, parent, child)
endfunction

function LoadUbersplatHandleBJ takes integer child, integer parent, hashtable table returns ubersplat
    return LoadUbersplatHandle(table, parent, child)
endfunction

function LoadRegionHandleBJ takes integer child, integer parent, hashtable table returns region
    return LoadRegionHandle(table, parent, child)
endfunction

function LoadFogStateHandleBJ takes integer child, integer parent, hashtable table returns fogstate
    return LoadFogStateHandle(table, parent, child)
endfunction

function LoadFogModifierHandleBJ takes integer child, integer parent, hashtable table returns fogmodifier
    return LoadFogModifierHandle(table, parent, child)
endfunction

function LoadHashtableHandleBJ takes integer child, integer parent, hashtable table returns hashtable
    return LoadHashtableHandle(table, parent, child)
endfunction

function GravefireOrEmpty takes string text returns string
    if text == null then
        return ""
    endif
    return text
endfunction
