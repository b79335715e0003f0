// Making, changing and ending units.

function GetLastCreatedUnit takes nothing returns unit
    return bj_lastCreatedUnit
endfunction

function CreateUnitAtLocSaveLast takes player owner, integer kind, location at, real facing returns unit
    if kind == 'ugol' then
        set bj_lastCreatedUnit = CreateBlightedGoldmine(owner, GetLocationX(at), GetLocationY(at), facing)
    else
        set bj_lastCreatedUnit = CreateUnitAtLoc(owner, kind, at, facing)
    endif
    return bj_lastCreatedUnit
endfunction

function CreateNUnitsAtLoc takes integer count, integer kind, player owner, location at, real facing returns group
    local integer made = 0
    call GroupClear(bj_lastCreatedGroup)
    loop
        exitwhen made >= count
        call GroupAddUnit(bj_lastCreatedGroup, CreateUnitAtLocSaveLast(owner, kind, at, facing))
        set made = made + 1
    endloop
    return bj_lastCreatedGroup
endfunction

function CreateNUnitsAtLocFacingLocBJ takes integer count, integer kind, player owner, location at, location towards returns group
    return CreateNUnitsAtLoc(count, kind, owner, at, AngleBetweenPoints(at, towards))
endfunction

function GetKillingUnitBJ takes nothing returns unit
    return GetKillingUnit()
endfunction

function GetAttackedUnitBJ takes nothing returns unit
    return GetTriggerUnit()
endfunction

function SetUnitExplodedBJ takes unit who, boolean explodes returns nothing
    call SetUnitExploded(who, explodes)
endfunction

function ExplodeUnitBJ takes unit who returns nothing
    call SetUnitExploded(who, true)
    call KillUnit(who)
endfunction

// Gives one of a new unit's states the share of its maximum that the old unit had.
function GravefireCopyShare takes unit old, unit new, unitstate state, unitstate most returns nothing
    if GetUnitState(old, most) > 0 then
        call SetUnitState(new, state, GetUnitState(new, most) * GetUnitState(old, state) / GetUnitState(old, most))
    endif
endfunction

function ReplaceUnitBJ takes unit old, integer kind, integer method returns unit
    local boolean wasHidden = IsUnitHidden(old)
    local integer slot = 0
    local item carried
    local unit new
    if old == null then
        set bj_lastReplacedUnit = null
        return null
    endif
    call ShowUnit(old, false)
    set new = CreateUnit(GetOwningPlayer(old), kind, GetUnitX(old), GetUnitY(old), GetUnitFacing(old))
    if method == bj_UNIT_STATE_METHOD_RELATIVE then
        call GravefireCopyShare(old, new, UNIT_STATE_LIFE, UNIT_STATE_MAX_LIFE)
        call GravefireCopyShare(old, new, UNIT_STATE_MANA, UNIT_STATE_MAX_MANA)
    elseif method == bj_UNIT_STATE_METHOD_ABSOLUTE then
        call SetUnitState(new, UNIT_STATE_LIFE, GetUnitState(old, UNIT_STATE_LIFE))
        call SetUnitState(new, UNIT_STATE_MANA, GetUnitState(old, UNIT_STATE_MANA))
    elseif method == bj_UNIT_STATE_METHOD_MAXIMUM then
        call SetUnitState(new, UNIT_STATE_MANA, GetUnitState(new, UNIT_STATE_MAX_MANA))
    endif
    call SetResourceAmount(new, GetResourceAmount(old))
    if IsUnitType(old, UNIT_TYPE_HERO) and IsUnitType(new, UNIT_TYPE_HERO) then
        call SetHeroXP(new, GetHeroXP(old), false)
        loop
            exitwhen slot >= bj_MAX_INVENTORY
            set carried = UnitItemInSlot(old, slot)
            if carried != null then
                call UnitRemoveItem(old, carried)
                call UnitAddItem(new, carried)
            endif
            set slot = slot + 1
        endloop
    endif
    if wasHidden then
        call KillUnit(old)
    endif
    call RemoveUnit(old)
    set bj_lastReplacedUnit = new
    return new
endfunction

function GetLastReplacedUnitBJ takes nothing returns unit
    return bj_lastReplacedUnit
endfunction

// Corpses.

function CreateCorpseLocBJ takes integer kind, player owner, location at returns unit
    set bj_lastCreatedUnit = CreateCorpse(owner, kind, GetLocationX(at), GetLocationY(at), GetRandomReal(0, 360))
    return bj_lastCreatedUnit
endfunction

function UnitSuspendDecayBJ takes boolean suspends, unit who returns nothing
    call UnitSuspendDecay(who, suspends)
endfunction

// A new corpse has no fall to wait for, so its decay stops at once.
function CreatePermanentCorpseLocBJ takes integer style, integer kind, player owner, location at, real facing returns unit
    set bj_lastCreatedUnit = CreateCorpse(owner, kind, GetLocationX(at), GetLocationY(at), facing)
    call UnitSuspendDecay(bj_lastCreatedUnit, true)
    if style != bj_CORPSETYPE_FLESH then
        call SetUnitAnimation(bj_lastCreatedUnit, "decay bone")
    endif
    call SetUnitTimeScale(bj_lastCreatedUnit, 0)
    return bj_lastCreatedUnit
endfunction

// Life and mana.

function GetUnitStateSwap takes unitstate state, unit who returns real
    return GetUnitState(who, state)
endfunction

function GetUnitStatePercent takes unit who, unitstate state, unitstate most returns real
    if GetUnitState(who, most) == 0 then
        return 0.0
    endif
    return GetUnitState(who, state) / GetUnitState(who, most) * 100
endfunction

function GetUnitLifePercent takes unit who returns real
    return GetUnitStatePercent(who, UNIT_STATE_LIFE, UNIT_STATE_MAX_LIFE)
endfunction

function GetUnitManaPercent takes unit who returns real
    return GetUnitStatePercent(who, UNIT_STATE_MANA, UNIT_STATE_MAX_MANA)
endfunction

function SetUnitLifeBJ takes unit who, real life returns nothing
    call SetUnitState(who, UNIT_STATE_LIFE, life)
endfunction

function SetUnitManaBJ takes unit who, real mana returns nothing
    call SetUnitState(who, UNIT_STATE_MANA, mana)
endfunction

function SetUnitLifePercentBJ takes unit who, real percent returns nothing
    call SetUnitLifeBJ(who, GetUnitState(who, UNIT_STATE_MAX_LIFE) * percent / 100)
endfunction

function SetUnitManaPercentBJ takes unit who, real percent returns nothing
    call SetUnitManaBJ(who, GetUnitState(who, UNIT_STATE_MAX_MANA) * percent / 100)
endfunction

function IsUnitDeadBJ takes unit who returns boolean
    return GetUnitState(who, UNIT_STATE_LIFE) <= 0
endfunction

function IsUnitAliveBJ takes unit who returns boolean
    return not IsUnitDeadBJ(who)
endfunction

function UnitDamageTargetBJ takes unit source, unit target, real amount, attacktype attack, damagetype kind returns boolean
    return UnitDamageTarget(source, target, amount, true, false, attack, kind, WEAPON_TYPE_WHOKNOWS)
endfunction

function UnitDamagePointLoc takes unit source, real delay, real radius, location at, real amount, attacktype attack, damagetype kind returns boolean
    return UnitDamagePoint(source, delay, radius, GetLocationX(at), GetLocationY(at), amount, true, false, attack, kind, WEAPON_TYPE_WHOKNOWS)
endfunction

// Hiding and pausing.

function IsUnitHiddenBJ takes unit who returns boolean
    return IsUnitHidden(who)
endfunction

function ShowUnitHide takes unit who returns nothing
    call ShowUnit(who, false)
endfunction

// A dead hero stays out of sight.
function ShowUnitShow takes unit who returns nothing
    if IsUnitAliveBJ(who) or not IsUnitType(who, UNIT_TYPE_HERO) then
        call ShowUnit(who, true)
    endif
endfunction

function PauseUnitBJ takes boolean pauses, unit who returns nothing
    call PauseUnit(who, pauses)
endfunction

function IsUnitPausedBJ takes unit who returns boolean
    return IsUnitPaused(who)
endfunction

function GravefireForOwnedUnits takes player owner, code action returns nothing
    local group units = CreateGroup()
    call GroupEnumUnitsOfPlayer(units, owner, null)
    call ForGroup(units, action)
    call DestroyGroup(units)
endfunction

function PauseAllUnitsBJEnum takes nothing returns nothing
    call PauseUnit(GetEnumUnit(), bj_pauseAllUnitsFlag)
endfunction

function PauseAllUnitsBJ takes boolean pauses returns nothing
    local integer slot = 0
    set bj_pauseAllUnitsFlag = pauses
    loop
        exitwhen slot >= GetBJMaxPlayerSlots()
        call GravefireForOwnedUnits(Player(slot), function PauseAllUnitsBJEnum)
        set slot = slot + 1
    endloop
endfunction

// Classes, and transports.

function UnitAddTypeBJ takes unittype class, unit who returns boolean
    return UnitAddType(who, class)
endfunction

function UnitRemoveTypeBJ takes unittype class, unit who returns boolean
    return UnitRemoveType(who, class)
endfunction

function IsUnitIllusionBJ takes unit who returns boolean
    return IsUnitIllusion(who)
endfunction

function GetTransportUnitBJ takes nothing returns unit
    return GetTransportUnit()
endfunction

function GetLoadedUnitBJ takes nothing returns unit
    return GetLoadedUnit()
endfunction

function IsUnitInTransportBJ takes unit who, unit transport returns boolean
    return IsUnitInTransport(who, transport)
endfunction

function IsUnitLoadedBJ takes unit who returns boolean
    return IsUnitLoaded(who)
endfunction

function SetUnitUseFoodBJ takes boolean eats, unit who returns nothing
    call SetUnitUseFood(who, eats)
endfunction

function UnitShareVisionBJ takes boolean shares, unit who, player other returns nothing
    call UnitShareVision(who, other, shares)
endfunction

// Mines.

function AddResourceAmountBJ takes integer gold, unit mine returns nothing
    call AddResourceAmount(mine, gold)
endfunction

function BlightGoldMineForPlayerBJ takes unit mine, player owner returns unit
    local integer gold = GetResourceAmount(mine)
    local real x = GetUnitX(mine)
    local real y = GetUnitY(mine)
    local unit haunted
    if GetUnitTypeId(mine) != 'ngol' then
        return null
    endif
    call RemoveUnit(mine)
    set haunted = CreateBlightedGoldmine(owner, x, y, bj_UNIT_FACING)
    call SetResourceAmount(haunted, gold)
    return haunted
endfunction

function BlightGoldMineForPlayer takes unit mine, player owner returns unit
    set bj_lastHauntedGoldMine = BlightGoldMineForPlayerBJ(mine, owner)
    return bj_lastHauntedGoldMine
endfunction

function GetLastHauntedGoldMine takes nothing returns unit
    return bj_lastHauntedGoldMine
endfunction
