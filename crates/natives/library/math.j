// Numbers, strings and dice. Angles are in degrees.

function RMinBJ takes real one, real other returns real
    if one < other then
        return one
    endif
    return other
endfunction

function RMaxBJ takes real one, real other returns real
    if one > other then
        return one
    endif
    return other
endfunction

function IMinBJ takes integer one, integer other returns integer
    if one < other then
        return one
    endif
    return other
endfunction

function IMaxBJ takes integer one, integer other returns integer
    if one > other then
        return one
    endif
    return other
endfunction

function RAbsBJ takes real number returns real
    return RMaxBJ(number, -number)
endfunction

function IAbsBJ takes integer number returns integer
    return IMaxBJ(number, -number)
endfunction

// Zero counts as positive, here and in the next.
function RSignBJ takes real number returns real
    return I2R(IntegerTertiaryOp(number < 0.0, -1, 1))
endfunction

function ISignBJ takes integer number returns integer
    return IntegerTertiaryOp(number < 0, -1, 1)
endfunction

function IntegerTertiaryOp takes boolean holds, integer ifSo, integer ifNot returns integer
    if holds then
        return ifSo
    endif
    return ifNot
endfunction

function SinBJ takes real angle returns real
    return Sin(angle * bj_DEGTORAD)
endfunction

function CosBJ takes real angle returns real
    return Cos(angle * bj_DEGTORAD)
endfunction

function TanBJ takes real angle returns real
    return Tan(angle * bj_DEGTORAD)
endfunction

function AsinBJ takes real sine returns real
    return Asin(sine) * bj_RADTODEG
endfunction

function AcosBJ takes real cosine returns real
    return Acos(cosine) * bj_RADTODEG
endfunction

function AtanBJ takes real tangent returns real
    return Atan(tangent) * bj_RADTODEG
endfunction

function Atan2BJ takes real y, real x returns real
    return Atan2(y, x) * bj_RADTODEG
endfunction

// A negative remainder has the divisor added, here and in the next.
function ModuloInteger takes integer number, integer divisor returns integer
    local integer rest = number % divisor
    if rest < 0 then
        return rest + divisor
    endif
    return rest
endfunction

function ModuloReal takes real number, real divisor returns real
    local real rest = number - R2I(number / divisor) * divisor
    if rest < 0.0 then
        return rest + divisor
    endif
    return rest
endfunction

function PercentToInt takes real percent, integer whole returns integer
    return IMinBJ(IMaxBJ(R2I(percent * whole * 0.01 + 0.5), 0), whole)
endfunction

function PercentTo255 takes real percent returns integer
    return PercentToInt(percent, 255)
endfunction

function GetBooleanAnd takes boolean one, boolean other returns boolean
    return one and other
endfunction

function GetBooleanOr takes boolean one, boolean other returns boolean
    return one or other
endfunction

function GetRandomDirectionDeg takes nothing returns real
    return GetRandomReal(0.0, 360.0)
endfunction

function GetRandomPercentageBJ takes nothing returns real
    return GetRandomReal(0.0, 100.0)
endfunction

function RandomDistReset takes nothing returns nothing
    set bj_randDistCount = 0
endfunction

function RandomDistAddItem takes integer id, integer weight returns nothing
    set bj_randDistID[bj_randDistCount] = id
    set bj_randDistChance[bj_randDistCount] = weight
    set bj_randDistCount = bj_randDistCount + 1
endfunction

// Gives -1 when nothing has been added.
function RandomDistChoose takes nothing returns integer
    local integer place = 0
    local integer left = 0
    if bj_randDistCount == 0 then
        return -1
    endif
    loop
        exitwhen place == bj_randDistCount
        set left = left + bj_randDistChance[place]
        set place = place + 1
    endloop
    set left = GetRandomInt(1, left)
    set place = 0
    loop
        set left = left - bj_randDistChance[place]
        if left <= 0 then
            return bj_randDistID[place]
        endif
        set place = place + 1
        exitwhen place == bj_randDistCount
    endloop
    return -1
endfunction

// It counts from 1, and includes its last byte.
function SubStringBJ takes string text, integer first, integer last returns string
    return SubString(text, first - 1, last)
endfunction

function StringHashBJ takes string text returns integer
    return StringHash(text)
endfunction

function StringIdentity takes string text returns string
    return GetLocalizedString(text)
endfunction

function GetHandleIdBJ takes handle object returns integer
    return GetHandleId(object)
endfunction

function GetForLoopIndexA takes nothing returns integer
    return bj_forLoopAIndex
endfunction

function GetForLoopIndexB takes nothing returns integer
    return bj_forLoopBIndex
endfunction

function SetForLoopIndexA takes integer index returns nothing
    set bj_forLoopAIndex = index
endfunction

function SetForLoopIndexB takes integer index returns nothing
    set bj_forLoopBIndex = index
endfunction

function DoNothing takes nothing returns nothing
endfunction

function CommentString takes string text returns nothing
endfunction
