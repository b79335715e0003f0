// How units, items, destructables and doodads are drawn.

function ResetUnitAnimation takes unit which returns nothing
    call SetUnitAnimation(which, "stand")
endfunction

function SetUnitTimeScalePercent takes unit which, real percent returns nothing
    call SetUnitTimeScale(which, percent * 0.01)
endfunction

function SetUnitScalePercent takes unit which, real x, real y, real z returns nothing
    call SetUnitScale(which, x * 0.01, y * 0.01, z * 0.01)
endfunction

function SetUnitVertexColorBJ takes unit which, real red, real green, real blue, real transparency returns nothing
    call SetUnitVertexColor(which, PercentTo255(red), PercentTo255(green), PercentTo255(blue), PercentTo255(100.0 - transparency))
endfunction

function UnitAddIndicatorBJ takes unit which, real red, real green, real blue, real transparency returns nothing
    call AddIndicator(which, PercentTo255(red), PercentTo255(green), PercentTo255(blue), PercentTo255(100.0 - transparency))
endfunction

function DestructableAddIndicatorBJ takes destructable which, real red, real green, real blue, real transparency returns nothing
    call AddIndicator(which, PercentTo255(red), PercentTo255(green), PercentTo255(blue), PercentTo255(100.0 - transparency))
endfunction

function ItemAddIndicatorBJ takes item which, real red, real green, real blue, real transparency returns nothing
    call AddIndicator(which, PercentTo255(red), PercentTo255(green), PercentTo255(blue), PercentTo255(100.0 - transparency))
endfunction

function AddUnitAnimationPropertiesBJ takes boolean adds, string words, unit which returns nothing
    call AddUnitAnimationProperties(which, words, adds)
endfunction

function UnitSetUsesAltIconBJ takes boolean flag, unit which returns nothing
    call UnitSetUsesAltIcon(which, flag)
endfunction

function SetUnitBlendTimeBJ takes unit which, real seconds returns nothing
    call SetUnitBlendTime(which, seconds)
endfunction

function QueueUnitAnimationBJ takes unit which, string name returns nothing
    call QueueUnitAnimation(which, name)
endfunction

function SetDestructableAnimationBJ takes destructable which, string name returns nothing
    call SetDestructableAnimation(which, name)
endfunction

function QueueDestructableAnimationBJ takes destructable which, string name returns nothing
    call QueueDestructableAnimation(which, name)
endfunction

function SetDestAnimationSpeedPercent takes destructable which, real percent returns nothing
    call SetDestructableAnimationSpeed(which, percent * 0.01)
endfunction

function SetDoodadAnimationBJ takes string name, integer kind, real radius, location at returns nothing
    call SetDoodadAnimation(GetLocationX(at), GetLocationY(at), radius, kind, false, name, false)
endfunction

function SetDoodadAnimationRectBJ takes string name, integer kind, rect area returns nothing
    call SetDoodadAnimationRect(area, kind, name, false)
endfunction
