// Items, inventories and shops. The library counts slots from 1.

function CreateItemLoc takes integer id, location at returns item
    set bj_lastCreatedItem = CreateItem(id, GetLocationX(at), GetLocationY(at))
    return bj_lastCreatedItem
endfunction

function GetLastCreatedItem takes nothing returns item
    return bj_lastCreatedItem
endfunction

function GetLastRemovedItem takes nothing returns item
    return bj_lastRemovedItem
endfunction

function GetItemLoc takes item it returns location
    return Location(GetItemX(it), GetItemY(it))
endfunction

function SetItemPositionLoc takes item it, location at returns nothing
    call SetItemPosition(it, GetLocationX(at), GetLocationY(at))
endfunction

function GetItemLifeBJ takes widget it returns real
    return GetWidgetLife(it)
endfunction

function SetItemLifeBJ takes widget it, real life returns nothing
    call SetWidgetLife(it, life)
endfunction

function SetItemInvulnerableBJ takes item it, boolean flag returns nothing
    call SetItemInvulnerable(it, flag)
endfunction

function SetItemDropOnDeathBJ takes item it, boolean flag returns nothing
    call SetItemDropOnDeath(it, flag)
endfunction

function SetItemDroppableBJ takes item it, boolean flag returns nothing
    call SetItemDroppable(it, flag)
endfunction

function SetItemPlayerBJ takes item it, player who, boolean repaints returns nothing
    call SetItemPlayer(it, who, repaints)
endfunction

function SetItemVisibleBJ takes boolean shown, item it returns nothing
    call SetItemVisible(it, shown)
endfunction

function IsItemHiddenBJ takes item it returns boolean
    return not IsItemVisible(it)
endfunction

function CheckItemStatus takes item it, integer status returns boolean
    if status == bj_ITEM_STATUS_HIDDEN then
        return IsItemHiddenBJ(it)
    elseif status == bj_ITEM_STATUS_OWNED then
        return IsItemOwned(it)
    elseif status == bj_ITEM_STATUS_INVULNERABLE then
        return IsItemInvulnerable(it)
    elseif status == bj_ITEM_STATUS_POWERUP then
        return IsItemPowerup(it)
    elseif status == bj_ITEM_STATUS_SELLABLE then
        return IsItemSellable(it)
    elseif status == bj_ITEM_STATUS_PAWNABLE then
        return IsItemPawnable(it)
    endif
    return false
endfunction

function CheckItemcodeStatus takes integer id, integer status returns boolean
    if status == bj_ITEMCODE_STATUS_POWERUP then
        return IsItemIdPowerup(id)
    elseif status == bj_ITEMCODE_STATUS_SELLABLE then
        return IsItemIdSellable(id)
    elseif status == bj_ITEMCODE_STATUS_PAWNABLE then
        return IsItemIdPawnable(id)
    endif
    return false
endfunction

function EnumItemsInRectBJ takes rect area, code action returns nothing
    call EnumItemsInRect(area, null, action)
endfunction

function RandomItemInRectBJEnum takes nothing returns nothing
    set bj_itemRandomConsidered = bj_itemRandomConsidered + 1
    if GetRandomInt(1, bj_itemRandomConsidered) == 1 then
        set bj_itemRandomCurrentPick = GetEnumItem()
    endif
endfunction

function RandomItemInRectBJ takes rect area, boolexpr filter returns item
    set bj_itemRandomConsidered = 0
    set bj_itemRandomCurrentPick = null
    call EnumItemsInRect(area, filter, function RandomItemInRectBJEnum)
    call DestroyBoolExpr(filter)
    return bj_itemRandomCurrentPick
endfunction

function RandomItemInRectSimpleBJ takes rect area returns item
    return RandomItemInRectBJ(area, null)
endfunction

function ChooseRandomItemBJ takes integer level returns integer
    return ChooseRandomItem(level)
endfunction

function ChooseRandomItemExBJ takes integer level, itemtype class returns integer
    return ChooseRandomItemEx(class, level)
endfunction

function ChooseRandomCreepBJ takes integer level returns integer
    return ChooseRandomCreep(level)
endfunction

function ChooseRandomNPBuildingBJ takes nothing returns integer
    return ChooseRandomNPBuilding()
endfunction

// Near a place, so that several do not hide each other. An id of -1 is the chance of nothing.
function GravefireDropItem takes integer id, real x, real y returns item
    if id == -1 then
        return null
    endif
    return CreateItem(id, x + GetRandomReal(-32.0, 32.0), y + GetRandomReal(-32.0, 32.0))
endfunction

function UnitDropItem takes unit who, integer id returns item
    local item dropped = GravefireDropItem(id, GetUnitX(who), GetUnitY(who))
    if id != -1 then
        call SetItemDropID(dropped, GetUnitTypeId(who))
        call UpdateStockAvailability(dropped)
    endif
    return dropped
endfunction

function WidgetDropItem takes widget from, integer id returns item
    return GravefireDropItem(id, GetWidgetX(from), GetWidgetY(from))
endfunction

function UnitAddItemSwapped takes item it, unit who returns boolean
    return UnitAddItem(who, it)
endfunction

// The item is noted before it is given, so that a trigger which hears of that can ask for it.
function UnitAddItemByIdSwapped takes integer id, unit who returns item
    local item made = CreateItem(id, GetUnitX(who), GetUnitY(who))
    set bj_lastCreatedItem = made
    call UnitAddItem(who, made)
    return made
endfunction

function UnitRemoveItemSwapped takes item it, unit who returns nothing
    set bj_lastRemovedItem = it
    call UnitRemoveItem(who, it)
endfunction

function UnitRemoveItemFromSlotSwapped takes integer slot, unit who returns item
    set bj_lastRemovedItem = UnitRemoveItemFromSlot(who, slot - 1)
    return bj_lastRemovedItem
endfunction

function UnitItemInSlotBJ takes unit who, integer slot returns item
    return UnitItemInSlot(who, slot - 1)
endfunction

function GetInventoryIndexOfItemTypeBJ takes unit who, integer id returns integer
    local integer slot = 0
    loop
        exitwhen slot >= bj_MAX_INVENTORY
        if id != 0 and GetItemTypeId(UnitItemInSlot(who, slot)) == id then
            return slot + 1
        endif
        set slot = slot + 1
    endloop
    return 0
endfunction

function GetItemOfTypeFromUnitBJ takes unit who, integer id returns item
    return UnitItemInSlotBJ(who, GetInventoryIndexOfItemTypeBJ(who, id))
endfunction

function UnitHasItemOfTypeBJ takes unit who, integer id returns boolean
    return GetInventoryIndexOfItemTypeBJ(who, id) > 0
endfunction

function UnitInventoryCount takes unit who returns integer
    local integer slot = 0
    local integer count = 0
    loop
        exitwhen slot >= bj_MAX_INVENTORY
        set count = count + IntegerTertiaryOp(UnitItemInSlot(who, slot) != null, 1, 0)
        set slot = slot + 1
    endloop
    return count
endfunction

function UnitInventorySizeBJ takes unit who returns integer
    return UnitInventorySize(who)
endfunction

function UnitDropItemPointBJ takes unit who, item it, real x, real y returns boolean
    return UnitDropItemPoint(who, it, x, y)
endfunction

function UnitDropItemPointLoc takes unit who, item it, location at returns boolean
    return UnitDropItemPoint(who, it, GetLocationX(at), GetLocationY(at))
endfunction

function UnitDropItemSlotBJ takes unit who, item it, integer slot returns boolean
    return UnitDropItemSlot(who, it, slot - 1)
endfunction

function UnitDropItemTargetBJ takes unit who, item it, widget target returns boolean
    return UnitDropItemTarget(who, it, target)
endfunction

function UnitUseItemDestructable takes unit who, item it, widget target returns boolean
    return UnitUseItemTarget(who, it, target)
endfunction

function UnitUseItemPointLoc takes unit who, item it, location at returns boolean
    return UnitUseItemPoint(who, it, GetLocationX(at), GetLocationY(at))
endfunction

function AddItemToStockBJ takes integer id, unit shop, integer count, integer most returns nothing
    call AddItemToStock(shop, id, count, most)
endfunction

function RemoveItemFromStockBJ takes integer id, unit shop returns nothing
    call RemoveItemFromStock(shop, id)
endfunction

function AddUnitToStockBJ takes integer id, unit shop, integer count, integer most returns nothing
    call AddUnitToStock(shop, id, count, most)
endfunction

function RemoveUnitFromStockBJ takes integer id, unit shop returns nothing
    call RemoveUnitFromStock(shop, id)
endfunction

function BlzItemAddAbilityBJ takes item it, integer id returns nothing
    set bj_lastInstObjFuncSuccessful = BlzItemAddAbility(it, id)
endfunction

function BlzItemRemoveAbilityBJ takes item it, integer id returns nothing
    set bj_lastInstObjFuncSuccessful = BlzItemRemoveAbility(it, id)
endfunction

function BlzSetItemRealFieldBJ takes item it, itemrealfield field, real value returns nothing
    set bj_lastInstObjFuncSuccessful = BlzSetItemRealField(it, field, value)
endfunction

function BlzSetItemIntegerFieldBJ takes item it, itemintegerfield field, integer value returns nothing
    set bj_lastInstObjFuncSuccessful = BlzSetItemIntegerField(it, field, value)
endfunction

function BlzSetItemBooleanFieldBJ takes item it, itembooleanfield field, boolean value returns nothing
    set bj_lastInstObjFuncSuccessful = BlzSetItemBooleanField(it, field, value)
endfunction

function BlzSetItemStringFieldBJ takes item it, itemstringfield field, string value returns nothing
    set bj_lastInstObjFuncSuccessful = BlzSetItemStringField(it, field, value)
endfunction
