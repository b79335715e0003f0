// Locations and rects. Angles are in degrees.

function AngleBetweenPoints takes location from, location to returns real
    return Atan2BJ(GetLocationY(to) - GetLocationY(from), GetLocationX(to) - GetLocationX(from))
endfunction

function DistanceBetweenPoints takes location from, location to returns real
    local real across = GetLocationX(to) - GetLocationX(from)
    local real up = GetLocationY(to) - GetLocationY(from)
    return SquareRoot(across * across + up * up)
endfunction

function OffsetLocation takes location from, real across, real up returns location
    return Location(GetLocationX(from) + across, GetLocationY(from) + up)
endfunction

function PolarProjectionBJ takes location from, real distance, real angle returns location
    return OffsetLocation(from, distance * CosBJ(angle), distance * SinBJ(angle))
endfunction

function CompareLocationsBJ takes location one, location other returns boolean
    return GetLocationX(one) == GetLocationX(other) and GetLocationY(one) == GetLocationY(other)
endfunction

function GetRandomLocInRect takes rect area returns location
    local real x = GetRandomReal(GetRectMinX(area), GetRectMaxX(area))
    return Location(x, GetRandomReal(GetRectMinY(area), GetRectMaxY(area)))
endfunction

function GetRectCenter takes rect area returns location
    return Location(GetRectCenterX(area), GetRectCenterY(area))
endfunction

function GetRectWidthBJ takes rect area returns real
    return GetRectMaxX(area) - GetRectMinX(area)
endfunction

function GetRectHeightBJ takes rect area returns real
    return GetRectMaxY(area) - GetRectMinY(area)
endfunction

function OffsetRectBJ takes rect area, real across, real up returns rect
    return Rect(GetRectMinX(area) + across, GetRectMinY(area) + up, GetRectMaxX(area) + across, GetRectMaxY(area) + up)
endfunction

function RectFromCenterSizeBJ takes location centre, real width, real height returns rect
    local rect area = Rect(0.0, 0.0, width, height)
    call MoveRectTo(area, GetLocationX(centre), GetLocationY(centre))
    return area
endfunction

function GetRectFromCircleBJ takes location centre, real radius returns rect
    return RectFromCenterSizeBJ(centre, 2.0 * radius, 2.0 * radius)
endfunction

function CompareRectsBJ takes rect one, rect other returns boolean
    local boolean startAlike = GetRectMinX(one) == GetRectMinX(other) and GetRectMinY(one) == GetRectMinY(other)
    return startAlike and GetRectMaxX(one) == GetRectMaxX(other) and GetRectMaxY(one) == GetRectMaxY(other)
endfunction

function RectContainsCoords takes rect area, real x, real y returns boolean
    return x >= GetRectMinX(area) and x <= GetRectMaxX(area) and y >= GetRectMinY(area) and y <= GetRectMaxY(area)
endfunction

function RectContainsLoc takes rect area, location at returns boolean
    return RectContainsCoords(area, GetLocationX(at), GetLocationY(at))
endfunction

function RectContainsUnit takes rect area, unit who returns boolean
    return RectContainsCoords(area, GetUnitX(who), GetUnitY(who))
endfunction

// A carried item is in no rect.
function RectContainsItem takes item what, rect area returns boolean
    return what != null and not IsItemOwned(what) and RectContainsCoords(area, GetItemX(what), GetItemY(what))
endfunction

function GetPlayableMapRect takes nothing returns rect
    return bj_mapInitialPlayableArea
endfunction

function GetEntireMapRect takes nothing returns rect
    return GetWorldBounds()
endfunction
