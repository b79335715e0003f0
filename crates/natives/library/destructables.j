// Destructables, gates and elevators.

function CreateDestructableLoc takes integer id, location at, real facing, real scale, integer variation returns destructable
    set bj_lastCreatedDestructable = CreateDestructable(id, GetLocationX(at), GetLocationY(at), facing, scale, variation)
    return bj_lastCreatedDestructable
endfunction

function CreateDeadDestructableLocBJ takes integer id, location at, real facing, real scale, integer variation returns destructable
    set bj_lastCreatedDestructable = CreateDeadDestructable(id, GetLocationX(at), GetLocationY(at), facing, scale, variation)
    return bj_lastCreatedDestructable
endfunction

function GetLastCreatedDestructable takes nothing returns destructable
    return bj_lastCreatedDestructable
endfunction

function GetDyingDestructable takes nothing returns destructable
    return GetTriggerDestructable()
endfunction

function SaveDyingWidget takes nothing returns nothing
    set bj_lastDyingWidget = GetTriggerWidget()
endfunction

function ShowDestructableBJ takes boolean shown, destructable it returns nothing
    call ShowDestructable(it, shown)
endfunction

function SetDestructableInvulnerableBJ takes destructable it, boolean flag returns nothing
    call SetDestructableInvulnerable(it, flag)
endfunction

function IsDestructableInvulnerableBJ takes destructable it returns boolean
    return IsDestructableInvulnerable(it)
endfunction

function GetDestructableLoc takes destructable it returns location
    return Location(GetDestructableX(it), GetDestructableY(it))
endfunction

function IsDestructableDeadBJ takes destructable it returns boolean
    return GetDestructableLife(it) <= 0.0
endfunction

function IsDestructableAliveBJ takes destructable it returns boolean
    return GetDestructableLife(it) > 0.0
endfunction

function SetDestructableLifePercentBJ takes destructable it, real percent returns nothing
    call SetDestructableLife(it, GetDestructableMaxLife(it) * percent * 0.01)
endfunction

function SetDestructableMaxLifeBJ takes destructable it, real most returns nothing
    call SetDestructableMaxLife(it, most)
endfunction

function EnumDestructablesInRectAll takes rect area, code action returns nothing
    call EnumDestructablesInRect(area, null, action)
endfunction

function EnumDestructablesInCircleBJFilter takes nothing returns boolean
    local real x = GetDestructableX(GetFilterDestructable()) - GetLocationX(bj_enumDestructableCenter)
    local real y = GetDestructableY(GetFilterDestructable()) - GetLocationY(bj_enumDestructableCenter)
    return x * x + y * y <= bj_enumDestructableRadius * bj_enumDestructableRadius
endfunction

function EnumDestructablesInCircleBJ takes real radius, location at, code action returns nothing
    local rect area
    if radius < 0.0 then
        return
    endif
    set area = GetRectFromCircleBJ(at, radius)
    set bj_enumDestructableCenter = at
    set bj_enumDestructableRadius = radius
    call EnumDestructablesInRect(area, Filter(function EnumDestructablesInCircleBJFilter), action)
    call RemoveRect(area)
endfunction

function RandomDestructableInRectBJEnum takes nothing returns nothing
    set bj_destRandomConsidered = bj_destRandomConsidered + 1
    if GetRandomInt(1, bj_destRandomConsidered) == 1 then
        set bj_destRandomCurrentPick = GetEnumDestructable()
    endif
endfunction

function RandomDestructableInRectBJ takes rect area, boolexpr filter returns destructable
    set bj_destRandomConsidered = 0
    set bj_destRandomCurrentPick = null
    call EnumDestructablesInRect(area, filter, function RandomDestructableInRectBJEnum)
    call DestroyBoolExpr(filter)
    return bj_destRandomCurrentPick
endfunction

function RandomDestructableInRectSimpleBJ takes rect area returns destructable
    return RandomDestructableInRectBJ(area, null)
endfunction

function RegisterDestDeathInRegionEnum takes nothing returns nothing
    set bj_destInRegionDiesCount = bj_destInRegionDiesCount + 1
    if bj_destInRegionDiesCount <= bj_MAX_DEST_IN_REGION_EVENTS then
        call TriggerRegisterDeathEvent(bj_destInRegionDiesTrig, GetEnumDestructable())
    endif
endfunction

function TriggerRegisterDestDeathInRegionEvent takes trigger listener, rect area returns nothing
    set bj_destInRegionDiesTrig = listener
    set bj_destInRegionDiesCount = 0
    call EnumDestructablesInRectAll(area, function RegisterDestDeathInRegionEnum)
endfunction

function ModifyGateBJ takes integer operation, destructable gate returns nothing
    if operation == bj_GATEOPERATION_CLOSE then
        call DestructableRestoreLife(gate, GetDestructableMaxLife(gate), true)
        call SetDestructableAnimation(gate, "stand")
    elseif operation == bj_GATEOPERATION_OPEN then
        call KillDestructable(gate)
        call SetDestructableAnimation(gate, "death alternate")
    elseif operation == bj_GATEOPERATION_DESTROY then
        call KillDestructable(gate)
        call SetDestructableAnimation(gate, "death")
    endif
endfunction

// An elevator's height is kept in how it blocks sight.
function GetElevatorHeight takes destructable elevator returns integer
    local integer height = 1 + R2I(GetDestructableOccluderHeight(elevator) / bj_CLIFFHEIGHT)
    return IntegerTertiaryOp(height >= 1 and height <= 3, height, 1)
endfunction

function ChangeElevatorHeight takes destructable elevator, integer height returns nothing
    local integer old = GetElevatorHeight(elevator)
    local string stretch = ""
    set height = IMaxBJ(1, IMinBJ(height, 3))
    call SetDestructableOccluderHeight(elevator, bj_CLIFFHEIGHT * (height - 1))
    if height == old then
        call SetDestructableAnimation(elevator, "stand" + GravefireFloorName(height))
        return
    endif
    if IAbsBJ(height - old) == 2 then
        set stretch = " third"
    elseif height + old == 5 then
        set stretch = " second"
    endif
    if height > old then
        call SetDestructableAnimation(elevator, "death" + stretch)
    else
        call SetDestructableAnimation(elevator, "birth" + stretch)
    endif
    call QueueDestructableAnimation(elevator, "stand" + GravefireFloorName(height))
endfunction

function FindElevatorWallBlockerEnum takes nothing returns nothing
    if GetDestructableTypeId(GetEnumDestructable()) == bj_ELEVATOR_BLOCKER_CODE then
        set bj_elevatorWallBlocker = GetEnumDestructable()
    endif
endfunction

function NearbyElevatorExistsEnum takes nothing returns nothing
    local integer id = GetDestructableTypeId(GetEnumDestructable())
    if id == bj_ELEVATOR_CODE01 or id == bj_ELEVATOR_CODE02 then
        set bj_elevatorNeighbor = GetEnumDestructable()
    endif
endfunction

function GravefireForDestructablesAt takes real x, real y, code action returns nothing
    local rect area = Rect(x - 32.0, y - 32.0, x + 32.0, y + 32.0)
    call EnumDestructablesInRectAll(area, action)
    call RemoveRect(area)
endfunction

function NearbyElevatorExists takes real x, real y returns boolean
    set bj_elevatorNeighbor = null
    call GravefireForDestructablesAt(x, y, function NearbyElevatorExistsEnum)
    return bj_elevatorNeighbor != null
endfunction

function ChangeElevatorWallBlocker takes real x, real y, real facing, boolean open returns nothing
    local destructable blocker
    set bj_elevatorWallBlocker = null
    call GravefireForDestructablesAt(x, y, function FindElevatorWallBlockerEnum)
    set blocker = bj_elevatorWallBlocker
    if blocker == null then
        set blocker = CreateDeadDestructable(bj_ELEVATOR_BLOCKER_CODE, x, y, facing, 1.0, 0)
    endif
    if open then
        call KillDestructable(blocker)
    else
        call DestructableRestoreLife(blocker, GetDestructableMaxLife(blocker), false)
    endif
endfunction

// No wall stands between two elevators.
function GravefireChangeWall takes destructable elevator, boolean open, integer walls, integer wall, real east, real north returns nothing
    local real x = GetDestructableX(elevator)
    local real y = GetDestructableY(elevator)
    if (walls == bj_ELEVATOR_WALL_TYPE_ALL or walls == wall) and not NearbyElevatorExists(x + 256.0 * east, y + 256.0 * north) then
        call ChangeElevatorWallBlocker(x + 192.0 * east, y + 192.0 * north, 90.0 * RAbsBJ(north), open)
    endif
endfunction

function ChangeElevatorWalls takes boolean open, integer walls, destructable elevator returns nothing
    call GravefireChangeWall(elevator, open, walls, bj_ELEVATOR_WALL_TYPE_EAST, 1.0, 0.0)
    call GravefireChangeWall(elevator, open, walls, bj_ELEVATOR_WALL_TYPE_NORTH, 0.0, 1.0)
    call GravefireChangeWall(elevator, open, walls, bj_ELEVATOR_WALL_TYPE_SOUTH, 0.0, -1.0)
    call GravefireChangeWall(elevator, open, walls, bj_ELEVATOR_WALL_TYPE_WEST, -1.0, 0.0)
endfunction

// To be put where it is moves a unit to the nearest free ground.
function NudgeUnitsInRectEnum takes nothing returns nothing
    call SetUnitPosition(GetEnumUnit(), GetUnitX(GetEnumUnit()), GetUnitY(GetEnumUnit()))
endfunction

function NudgeItemsInRectEnum takes nothing returns nothing
    call SetItemPosition(GetEnumItem(), GetItemX(GetEnumItem()), GetItemY(GetEnumItem()))
endfunction

function NudgeObjectsInRect takes rect area returns nothing
    local group units = GetUnitsInRectAll(area)
    call ForGroup(units, function NudgeUnitsInRectEnum)
    call DestroyGroup(units)
    call EnumItemsInRect(area, null, function NudgeItemsInRectEnum)
endfunction

// The word by which an elevator's animations name a height.
function GravefireFloorName takes integer height returns string
    if height == 2 then
        return " second"
    elseif height == 3 then
        return " third"
    endif
    return ""
endfunction
