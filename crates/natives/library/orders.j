// Orders, and their names.

function UnitId2OrderIdBJ takes integer kind returns integer
    return kind
endfunction

function String2UnitIdBJ takes string name returns integer
    return UnitId(name)
endfunction

function UnitId2StringBJ takes integer kind returns string
    local string name = UnitId2String(kind)
    if name == null then
        return ""
    endif
    return name
endfunction

// An order to train or build is named by its type.
function String2OrderIdBJ takes string name returns integer
    if OrderId(name) != 0 then
        return OrderId(name)
    endif
    return UnitId(name)
endfunction

function OrderId2StringBJ takes integer order returns string
    if OrderId2String(order) != null then
        return OrderId2String(order)
    endif
    return UnitId2StringBJ(order)
endfunction

function GetIssuedOrderIdBJ takes nothing returns integer
    return GetIssuedOrderId()
endfunction

function IssueImmediateOrderBJ takes unit who, string order returns boolean
    return IssueImmediateOrder(who, order)
endfunction

function IssuePointOrderLocBJ takes unit who, string order, location at returns boolean
    return IssuePointOrderLoc(who, order, at)
endfunction

function IssueTargetOrderBJ takes unit who, string order, widget target returns boolean
    return IssueTargetOrder(who, order, target)
endfunction

function IssueTargetDestructableOrder takes unit who, string order, widget target returns boolean
    return IssueTargetOrder(who, order, target)
endfunction

function IssueTargetItemOrder takes unit who, string order, widget target returns boolean
    return IssueTargetOrder(who, order, target)
endfunction

function IssueTrainOrderByIdBJ takes unit who, integer kind returns boolean
    return IssueImmediateOrderById(who, kind)
endfunction

function IssueUpgradeOrderByIdBJ takes unit who, integer upgrade returns boolean
    return IssueImmediateOrderById(who, upgrade)
endfunction

// An order to haunt finds the mine by itself.
function IssueBuildOrderByIdLocBJ takes unit worker, integer kind, location at returns boolean
    return IssueBuildOrderById(worker, kind, GetLocationX(at), GetLocationY(at))
endfunction

function IssueHauntOrderAtLocBJ takes unit worker, location at returns boolean
    return IssueBuildOrderByIdLocBJ(worker, 'ugol', at)
endfunction

function GroupImmediateOrderBJ takes group units, string order returns boolean
    return GroupImmediateOrder(units, order)
endfunction

function GroupPointOrderLocBJ takes group units, string order, location at returns boolean
    return GroupPointOrderLoc(units, order, at)
endfunction

function GroupTargetOrderBJ takes group units, string order, widget target returns boolean
    return GroupTargetOrder(units, order, target)
endfunction

function GroupTargetDestructableOrder takes group units, string order, widget target returns boolean
    return GroupTargetOrder(units, order, target)
endfunction

function GroupTargetItemOrder takes group units, string order, widget target returns boolean
    return GroupTargetOrder(units, order, target)
endfunction

function GroupTrainOrderByIdBJ takes group units, integer kind returns boolean
    return GroupImmediateOrderById(units, kind)
endfunction

function SetUnitRallyPoint takes unit who, location at returns nothing
    call IssuePointOrderLoc(who, "setrally", at)
endfunction

function SetUnitRallyUnit takes unit who, unit target returns nothing
    call IssueTargetOrder(who, "setrally", target)
endfunction

function SetUnitRallyDestructable takes unit who, destructable target returns nothing
    call IssueTargetOrder(who, "setrally", target)
endfunction
