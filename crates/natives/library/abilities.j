// Abilities and buffs, and the fields of abilities and units.

function UnitAddAbilityBJ takes integer row, unit who returns boolean
    return UnitAddAbility(who, row)
endfunction

function UnitRemoveAbilityBJ takes integer row, unit who returns boolean
    return UnitRemoveAbility(who, row)
endfunction

function UnitMakeAbilityPermanentBJ takes boolean permanent, integer row, unit who returns boolean
    return UnitMakeAbilityPermanent(who, permanent, row)
endfunction

function GetUnitAbilityLevelSwapped takes integer row, unit who returns integer
    return GetUnitAbilityLevel(who, row)
endfunction

function SetUnitAbilityLevelSwapped takes integer row, unit who, integer level returns integer
    return SetUnitAbilityLevel(who, row, level)
endfunction

function IncUnitAbilityLevelSwapped takes integer row, unit who returns integer
    return IncUnitAbilityLevel(who, row)
endfunction

function DecUnitAbilityLevelSwapped takes integer row, unit who returns integer
    return DecUnitAbilityLevel(who, row)
endfunction

function GetAbilityName takes integer row returns string
    return GetObjectName(row)
endfunction

function UnitHasBuffBJ takes unit who, integer row returns boolean
    return GetUnitAbilityLevel(who, row) > 0
endfunction

function UnitRemoveBuffBJ takes integer row, unit who returns boolean
    return UnitRemoveAbility(who, row)
endfunction

function UnitApplyTimedLifeBJ takes real seconds, integer row, unit who returns nothing
    call UnitApplyTimedLife(who, row, seconds)
endfunction

function UnitPauseTimedLifeBJ takes boolean pauses, unit who returns nothing
    call UnitPauseTimedLife(who, pauses)
endfunction

function UnitRemoveBuffsBJ takes integer which, unit who returns nothing
    call UnitRemoveBuffsEx(who, which != bj_REMOVEBUFFS_NEGATIVE, which != bj_REMOVEBUFFS_POSITIVE, false, false, which != bj_REMOVEBUFFS_NONTLIFE, true, false)
endfunction

function UnitRemoveBuffsExBJ takes integer polarity, integer kind, unit who, boolean timedLife, boolean auras returns nothing
    call UnitRemoveBuffsEx(who, polarity != bj_BUFF_POLARITY_NEGATIVE, polarity != bj_BUFF_POLARITY_POSITIVE, kind == bj_BUFF_RESIST_MAGIC or kind == bj_BUFF_RESIST_BOTH, kind == bj_BUFF_RESIST_PHYSICAL or kind == bj_BUFF_RESIST_BOTH, timedLife, auras, false)
endfunction

function UnitCountBuffsExBJ takes integer polarity, integer kind, unit who, boolean timedLife, boolean auras returns integer
    return UnitCountBuffsEx(who, polarity != bj_BUFF_POLARITY_NEGATIVE, polarity != bj_BUFF_POLARITY_POSITIVE, kind == bj_BUFF_RESIST_MAGIC or kind == bj_BUFF_RESIST_BOTH, kind == bj_BUFF_RESIST_PHYSICAL or kind == bj_BUFF_RESIST_BOTH, timedLife, auras, false)
endfunction

function BlzSetAbilityBooleanFieldBJ takes ability which, abilitybooleanfield field, boolean value returns nothing
    set bj_lastInstObjFuncSuccessful = BlzSetAbilityBooleanField(which, field, value)
endfunction

function BlzSetAbilityIntegerFieldBJ takes ability which, abilityintegerfield field, integer value returns nothing
    set bj_lastInstObjFuncSuccessful = BlzSetAbilityIntegerField(which, field, value)
endfunction

function BlzSetAbilityRealFieldBJ takes ability which, abilityrealfield field, real value returns nothing
    set bj_lastInstObjFuncSuccessful = BlzSetAbilityRealField(which, field, value)
endfunction

function BlzSetAbilityStringFieldBJ takes ability which, abilitystringfield field, string value returns nothing
    set bj_lastInstObjFuncSuccessful = BlzSetAbilityStringField(which, field, value)
endfunction

function BlzSetAbilityBooleanLevelFieldBJ takes ability which, abilitybooleanlevelfield field, integer level, boolean value returns nothing
    set bj_lastInstObjFuncSuccessful = BlzSetAbilityBooleanLevelField(which, field, level, value)
endfunction

function BlzSetAbilityIntegerLevelFieldBJ takes ability which, abilityintegerlevelfield field, integer level, integer value returns nothing
    set bj_lastInstObjFuncSuccessful = BlzSetAbilityIntegerLevelField(which, field, level, value)
endfunction

function BlzSetAbilityRealLevelFieldBJ takes ability which, abilityreallevelfield field, integer level, real value returns nothing
    set bj_lastInstObjFuncSuccessful = BlzSetAbilityRealLevelField(which, field, level, value)
endfunction

function BlzSetAbilityStringLevelFieldBJ takes ability which, abilitystringlevelfield field, integer level, string value returns nothing
    set bj_lastInstObjFuncSuccessful = BlzSetAbilityStringLevelField(which, field, level, value)
endfunction

function BlzSetAbilityBooleanLevelArrayFieldBJ takes ability which, abilitybooleanlevelarrayfield field, integer level, integer index, boolean value returns nothing
    set bj_lastInstObjFuncSuccessful = BlzSetAbilityBooleanLevelArrayField(which, field, level, index, value)
endfunction

function BlzSetAbilityIntegerLevelArrayFieldBJ takes ability which, abilityintegerlevelarrayfield field, integer level, integer index, integer value returns nothing
    set bj_lastInstObjFuncSuccessful = BlzSetAbilityIntegerLevelArrayField(which, field, level, index, value)
endfunction

function BlzSetAbilityRealLevelArrayFieldBJ takes ability which, abilityreallevelarrayfield field, integer level, integer index, real value returns nothing
    set bj_lastInstObjFuncSuccessful = BlzSetAbilityRealLevelArrayField(which, field, level, index, value)
endfunction

function BlzSetAbilityStringLevelArrayFieldBJ takes ability which, abilitystringlevelarrayfield field, integer level, integer index, string value returns nothing
    set bj_lastInstObjFuncSuccessful = BlzSetAbilityStringLevelArrayField(which, field, level, index, value)
endfunction

function BlzAddAbilityBooleanLevelArrayFieldBJ takes ability which, abilitybooleanlevelarrayfield field, integer level, boolean value returns nothing
    set bj_lastInstObjFuncSuccessful = BlzAddAbilityBooleanLevelArrayField(which, field, level, value)
endfunction

function BlzAddAbilityIntegerLevelArrayFieldBJ takes ability which, abilityintegerlevelarrayfield field, integer level, integer value returns nothing
    set bj_lastInstObjFuncSuccessful = BlzAddAbilityIntegerLevelArrayField(which, field, level, value)
endfunction

function BlzAddAbilityRealLevelArrayFieldBJ takes ability which, abilityreallevelarrayfield field, integer level, real value returns nothing
    set bj_lastInstObjFuncSuccessful = BlzAddAbilityRealLevelArrayField(which, field, level, value)
endfunction

function BlzAddAbilityStringLevelArrayFieldBJ takes ability which, abilitystringlevelarrayfield field, integer level, string value returns nothing
    set bj_lastInstObjFuncSuccessful = BlzAddAbilityStringLevelArrayField(which, field, level, value)
endfunction

function BlzRemoveAbilityBooleanLevelArrayFieldBJ takes ability which, abilitybooleanlevelarrayfield field, integer level, boolean value returns nothing
    set bj_lastInstObjFuncSuccessful = BlzRemoveAbilityBooleanLevelArrayField(which, field, level, value)
endfunction

function BlzRemoveAbilityIntegerLevelArrayFieldBJ takes ability which, abilityintegerlevelarrayfield field, integer level, integer value returns nothing
    set bj_lastInstObjFuncSuccessful = BlzRemoveAbilityIntegerLevelArrayField(which, field, level, value)
endfunction

function BlzRemoveAbilityRealLevelArrayFieldBJ takes ability which, abilityreallevelarrayfield field, integer level, real value returns nothing
    set bj_lastInstObjFuncSuccessful = BlzRemoveAbilityRealLevelArrayField(which, field, level, value)
endfunction

function BlzRemoveAbilityStringLevelArrayFieldBJ takes ability which, abilitystringlevelarrayfield field, integer level, string value returns nothing
    set bj_lastInstObjFuncSuccessful = BlzRemoveAbilityStringLevelArrayField(which, field, level, value)
endfunction

function BlzSetUnitBooleanFieldBJ takes unit which, unitbooleanfield field, boolean value returns nothing
    set bj_lastInstObjFuncSuccessful = BlzSetUnitBooleanField(which, field, value)
endfunction

function BlzSetUnitIntegerFieldBJ takes unit which, unitintegerfield field, integer value returns nothing
    set bj_lastInstObjFuncSuccessful = BlzSetUnitIntegerField(which, field, value)
endfunction

function BlzSetUnitRealFieldBJ takes unit which, unitrealfield field, real value returns nothing
    set bj_lastInstObjFuncSuccessful = BlzSetUnitRealField(which, field, value)
endfunction

function BlzSetUnitStringFieldBJ takes unit which, unitstringfield field, string value returns nothing
    set bj_lastInstObjFuncSuccessful = BlzSetUnitStringField(which, field, value)
endfunction

function BlzSetUnitWeaponBooleanFieldBJ takes unit which, unitweaponbooleanfield field, integer index, boolean value returns nothing
    set bj_lastInstObjFuncSuccessful = BlzSetUnitWeaponBooleanField(which, field, index, value)
endfunction

function BlzSetUnitWeaponIntegerFieldBJ takes unit which, unitweaponintegerfield field, integer index, integer value returns nothing
    set bj_lastInstObjFuncSuccessful = BlzSetUnitWeaponIntegerField(which, field, index, value)
endfunction

function BlzSetUnitWeaponRealFieldBJ takes unit which, unitweaponrealfield field, integer index, real value returns nothing
    set bj_lastInstObjFuncSuccessful = BlzSetUnitWeaponRealField(which, field, index, value)
endfunction

function BlzSetUnitWeaponStringFieldBJ takes unit which, unitweaponstringfield field, integer index, string value returns nothing
    set bj_lastInstObjFuncSuccessful = BlzSetUnitWeaponStringField(which, field, index, value)
endfunction

function BlzIsLastInstanceObjectFunctionSuccessful takes nothing returns boolean
    return bj_lastInstObjFuncSuccessful
endfunction
