// Heroes.

function AddHeroXPSwapped takes integer more, unit hero, boolean shows returns nothing
    call AddHeroXP(hero, more, shows)
endfunction

function SuspendHeroXPBJ takes boolean gains, unit hero returns nothing
    call SuspendHeroXP(hero, not gains)
endfunction

function SetHeroLevelBJ takes unit hero, integer level, boolean shows returns nothing
    if level < GetHeroLevel(hero) then
        call UnitStripHeroLevel(hero, GetHeroLevel(hero) - level)
    else
        call SetHeroLevel(hero, level, shows)
    endif
endfunction

function GetLearnedSkillBJ takes nothing returns integer
    return GetLearnedSkill()
endfunction

function GetHeroStatBJ takes integer stat, unit hero, boolean withBonuses returns integer
    if stat == bj_HEROSTAT_STR then
        return GetHeroStr(hero, withBonuses)
    elseif stat == bj_HEROSTAT_AGI then
        return GetHeroAgi(hero, withBonuses)
    elseif stat == bj_HEROSTAT_INT then
        return GetHeroInt(hero, withBonuses)
    endif
    return 0
endfunction

function SetHeroStat takes unit hero, integer stat, integer value returns nothing
    if value <= 0 then
        return
    elseif stat == bj_HEROSTAT_STR then
        call SetHeroStr(hero, value, true)
    elseif stat == bj_HEROSTAT_AGI then
        call SetHeroAgi(hero, value, true)
    elseif stat == bj_HEROSTAT_INT then
        call SetHeroInt(hero, value, true)
    endif
endfunction

function GravefireModified takes integer old, integer method, integer value returns integer
    if method == bj_MODIFYMETHOD_ADD then
        return old + value
    elseif method == bj_MODIFYMETHOD_SUB then
        return old - value
    elseif method == bj_MODIFYMETHOD_SET then
        return value
    endif
    return old
endfunction

function ModifyHeroStat takes integer stat, unit hero, integer method, integer value returns nothing
    call SetHeroStat(hero, stat, GravefireModified(GetHeroStatBJ(stat, hero, false), method, value))
endfunction

function ModifyHeroSkillPoints takes unit hero, integer method, integer value returns boolean
    local integer had = GetHeroSkillPoints(hero)
    return UnitModifySkillPoints(hero, GravefireModified(had, method, value) - had)
endfunction
