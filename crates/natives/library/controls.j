// Selection, the minimap, and what a player may do.

function SelectUnitAdd takes unit which returns nothing
    call SelectUnit(which, true)
endfunction

function SelectUnitRemove takes unit which returns nothing
    call SelectUnit(which, false)
endfunction

function SelectUnitSingle takes unit which returns nothing
    call ClearSelection()
    call SelectUnit(which, true)
endfunction

function SelectGroupBJEnum takes nothing returns nothing
    call SelectUnit(GetEnumUnit(), true)
endfunction

function SelectGroupBJ takes group units returns nothing
    call ClearSelection()
    call ForGroup(units, function SelectGroupBJEnum)
endfunction

function ClearSelectionForPlayer takes player who returns nothing
    call GravefireShowTo(who)
    call ClearSelection()
    call GravefireShowToAll()
endfunction

function SelectUnitForPlayerSingle takes unit which, player who returns nothing
    call GravefireShowTo(who)
    call SelectUnitSingle(which)
    call GravefireShowToAll()
endfunction

function SelectGroupForPlayerBJ takes group units, player who returns nothing
    call GravefireShowTo(who)
    call SelectGroupBJ(units)
    call GravefireShowToAll()
endfunction

function SelectUnitAddForPlayer takes unit which, player who returns nothing
    call GravefireShowTo(who)
    call SelectUnit(which, true)
    call GravefireShowToAll()
endfunction

function SelectUnitRemoveForPlayer takes unit which, player who returns nothing
    call GravefireShowTo(who)
    call SelectUnit(which, false)
    call GravefireShowToAll()
endfunction

function GetUnitsSelectedAll takes player who returns group
    local group units = CreateGroup()
    call SyncSelections()
    call GroupEnumUnitsSelected(units, who, null)
    return units
endfunction

function ForceUIKeyBJ takes player who, string key returns nothing
    call GravefireShowTo(who)
    call ForceUIKey(key)
    call GravefireShowToAll()
endfunction

function ForceUICancelBJ takes player who returns nothing
    call GravefireShowTo(who)
    call ForceUICancel()
    call GravefireShowToAll()
endfunction

function SetUserControlForceOn takes force players returns nothing
    call GravefireShowToForce(players)
    call EnableUserControl(true)
    call GravefireShowToAll()
endfunction

function SetUserControlForceOff takes force players returns nothing
    call GravefireShowToForce(players)
    call EnableUserControl(false)
    call GravefireShowToAll()
endfunction

function ShowInterfaceForceOn takes force players, real seconds returns nothing
    call GravefireShowToForce(players)
    call ShowInterface(true, seconds)
    call GravefireShowToAll()
endfunction

function ShowInterfaceForceOff takes force players, real seconds returns nothing
    call GravefireShowToForce(players)
    call ShowInterface(false, seconds)
    call GravefireShowToAll()
endfunction

function EnableWorldFogBoundaryBJ takes boolean enabled, force players returns nothing
    call GravefireShowToForce(players)
    call EnableWorldFogBoundary(enabled)
    call GravefireShowToAll()
endfunction

function EnableOcclusionBJ takes boolean enabled, force players returns nothing
    call GravefireShowToForce(players)
    call EnableOcclusion(enabled)
    call GravefireShowToAll()
endfunction

function PingMinimapForForce takes force players, real x, real y, real seconds returns nothing
    call GravefireShowToForce(players)
    call PingMinimap(x, y, seconds)
    call GravefireShowToAll()
endfunction

function PingMinimapLocForForce takes force players, location at, real seconds returns nothing
    call PingMinimapForForce(players, GetLocationX(at), GetLocationY(at), seconds)
endfunction

function PingMinimapForPlayer takes player who, real x, real y, real seconds returns nothing
    call GravefireShowTo(who)
    call PingMinimap(x, y, seconds)
    call GravefireShowToAll()
endfunction

function PingMinimapLocForPlayer takes player who, location at, real seconds returns nothing
    call PingMinimapForPlayer(who, GetLocationX(at), GetLocationY(at), seconds)
endfunction

// Pure red is the ping of an attack, so the other styles stay just short of it.
function PingMinimapForForceEx takes force players, real x, real y, real seconds, integer style, real red, real green, real blue returns nothing
    if style < bj_MINIMAPPINGSTYLE_SIMPLE or style > bj_MINIMAPPINGSTYLE_ATTACK then
        return
    elseif style == bj_MINIMAPPINGSTYLE_ATTACK then
        set red = 100.0
        set green = 0.0
        set blue = 0.0
    elseif green <= 0.0 and blue <= 0.0 then
        set red = RMinBJ(red, 99.7)
    endif
    call GravefireShowToForce(players)
    call PingMinimapEx(x, y, seconds, PercentTo255(red), PercentTo255(green), PercentTo255(blue), style == bj_MINIMAPPINGSTYLE_FLASHY)
    call GravefireShowToAll()
endfunction

function PingMinimapLocForForceEx takes force players, location at, real seconds, integer style, real red, real green, real blue returns nothing
    call PingMinimapForForceEx(players, GetLocationX(at), GetLocationY(at), seconds, style, red, green, blue)
endfunction

function CreateMinimapIconBJ takes real x, real y, integer red, integer green, integer blue, string model, fogstate fog returns minimapicon
    set bj_lastCreatedMinimapIcon = CreateMinimapIcon(x, y, red, green, blue, model, fog)
    return bj_lastCreatedMinimapIcon
endfunction

function CreateMinimapIconAtLocBJ takes location at, integer red, integer green, integer blue, string model, fogstate fog returns minimapicon
    set bj_lastCreatedMinimapIcon = CreateMinimapIconAtLoc(at, red, green, blue, model, fog)
    return bj_lastCreatedMinimapIcon
endfunction

function CreateMinimapIconOnUnitBJ takes unit which, integer red, integer green, integer blue, string model, fogstate fog returns minimapicon
    set bj_lastCreatedMinimapIcon = CreateMinimapIconOnUnit(which, red, green, blue, model, fog)
    return bj_lastCreatedMinimapIcon
endfunction

function CreateCommandButtonEffectBJ takes integer id, string order returns commandbuttoneffect
    set bj_lastCreatedCommandButtonEffect = CreateCommandButtonEffect(id, order)
    return bj_lastCreatedCommandButtonEffect
endfunction

function CreateCommonCommandButtonEffectBJ takes string order returns commandbuttoneffect
    return CreateCommandButtonEffectBJ(0, order)
endfunction

function CreateTrainCommandButtonEffectBJ takes integer id returns commandbuttoneffect
    return CreateCommandButtonEffectBJ('Aque', UnitId2String(id))
endfunction

function CreateBuildCommandButtonEffectBJ takes integer id returns commandbuttoneffect
    return CreateCommandButtonEffectBJ(GravefireBuildAbility(GetPlayerRace(GetLocalPlayer())), UnitId2String(id))
endfunction

function CreateUpgradeCommandButtonEffectBJ takes integer id returns commandbuttoneffect
    set bj_lastCreatedCommandButtonEffect = CreateUpgradeCommandButtonEffect(id)
    return bj_lastCreatedCommandButtonEffect
endfunction

function CreateLearnCommandButtonEffectBJ takes integer id returns commandbuttoneffect
    set bj_lastCreatedCommandButtonEffect = CreateLearnCommandButtonEffect(id)
    return bj_lastCreatedCommandButtonEffect
endfunction

function GravefireCampaignIconModel takes integer style returns string
    if style < bj_CAMPPINGSTYLE_PRIMARY or style > bj_CAMPPINGSTYLE_CONTROL_ENEMY then
        return ""
    elseif style == bj_CAMPPINGSTYLE_BONUS then
        return SkinManagerGetLocalPath("MinimapQuestObjectiveBonus")
    elseif style == bj_CAMPPINGSTYLE_TURNIN then
        return SkinManagerGetLocalPath("MinimapQuestTurnIn")
    elseif style == bj_CAMPPINGSTYLE_BOSS then
        return SkinManagerGetLocalPath("MinimapQuestBoss")
    elseif style >= bj_CAMPPINGSTYLE_CONTROL_ALLY then
        return SkinManagerGetLocalPath("MinimapQuestControlPoint")
    endif
    return SkinManagerGetLocalPath("MinimapQuestObjectivePrimary")
endfunction

function GravefireCampaignIconColor takes integer style, integer part returns integer
    if style < bj_CAMPPINGSTYLE_PRIMARY or style > bj_CAMPPINGSTYLE_CONTROL_ENEMY then
        return 0
    elseif style == bj_CAMPPINGSTYLE_PRIMARY or style == bj_CAMPPINGSTYLE_PRIMARY_GREEN or style == bj_CAMPPINGSTYLE_CONTROL_ALLY then
        return IntegerTertiaryOp(part == 1, 255, 0)
    elseif style == bj_CAMPPINGSTYLE_PRIMARY_RED or style == bj_CAMPPINGSTYLE_BOSS or style == bj_CAMPPINGSTYLE_CONTROL_ENEMY then
        return IntegerTertiaryOp(part == 0, 255, 0)
    endif
    return IntegerTertiaryOp(part < 2 or style == bj_CAMPPINGSTYLE_CONTROL_NEUTRAL, 255, 0)
endfunction

function CampaignMinimapIconUnitBJ takes unit which, integer style returns nothing
    call CreateMinimapIconOnUnitBJ(which, GravefireCampaignIconColor(style, 0), GravefireCampaignIconColor(style, 1), GravefireCampaignIconColor(style, 2), GravefireCampaignIconModel(style), FOG_OF_WAR_MASKED)
endfunction

function CampaignMinimapIconLocBJ takes location at, integer style returns nothing
    call CreateMinimapIconAtLocBJ(at, GravefireCampaignIconColor(style, 0), GravefireCampaignIconColor(style, 1), GravefireCampaignIconColor(style, 2), GravefireCampaignIconModel(style), FOG_OF_WAR_MASKED)
endfunction

function GetLastCreatedMinimapIcon takes nothing returns minimapicon
    return bj_lastCreatedMinimapIcon
endfunction

function GetLastCreatedCommandButtonEffectBJ takes nothing returns commandbuttoneffect
    return bj_lastCreatedCommandButtonEffect
endfunction

function GravefireBuildAbility takes race own returns integer
    if own == RACE_HUMAN then
        return 'AHbu'
    elseif own == RACE_ORC then
        return 'AObu'
    elseif own == RACE_UNDEAD then
        return 'AUbu'
    elseif own == RACE_NIGHTELF then
        return 'AEbu'
    endif
    return 'ANbu'
endfunction
