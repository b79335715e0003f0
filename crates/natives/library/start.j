// What every map runs as it starts, and the stock of marketplaces.

function CheckInitPlayerSlotAvailability takes nothing returns nothing
    local integer number = 0
    if bj_slotControlReady then
        return
    endif
    set bj_slotControlReady = true
    loop
        exitwhen number >= bj_MAX_PLAYERS
        set bj_slotControlUsed[number] = false
        set bj_slotControl[number] = MAP_CONTROL_USER
        set number = number + 1
    endloop
endfunction

function SetPlayerSlotAvailable takes player who, mapcontrol control returns nothing
    call CheckInitPlayerSlotAvailability()
    set bj_slotControlUsed[GetPlayerId(who)] = true
    set bj_slotControl[GetPlayerId(who)] = control
endfunction

// It deals the available slots out to the teams in turn.
function TeamInitPlayerSlots takes integer teams returns nothing
    local integer number = 0
    local integer dealt = 0
    call SetTeams(teams)
    call CheckInitPlayerSlotAvailability()
    loop
        exitwhen number >= bj_MAX_PLAYERS
        if bj_slotControlUsed[number] then
            call SetPlayerTeam(Player(number), ModuloInteger(dealt, IMaxBJ(teams, 1)))
            set dealt = dealt + 1
        endif
        set number = number + 1
    endloop
endfunction

function MeleeInitPlayerSlots takes nothing returns nothing
    call TeamInitPlayerSlots(bj_MAX_PLAYERS)
endfunction

function FFAInitPlayerSlots takes nothing returns nothing
    call TeamInitPlayerSlots(bj_MAX_PLAYERS)
endfunction

function OneOnOneInitPlayerSlots takes nothing returns nothing
    call SetPlayers(2)
    call TeamInitPlayerSlots(2)
endfunction

function InitGenericPlayerSlots takes nothing returns nothing
    if GetGameTypeSelected() == GAME_TYPE_MELEE then
        call MeleeInitPlayerSlots()
    endif
endfunction

// The victim attacks nobody, though all but the creeps attack it.
function ConfigureNeutralVictim takes nothing returns nothing
    local player victim = Player(bj_PLAYER_NEUTRAL_VICTIM)
    local integer number = 0
    loop
        exitwhen number >= bj_MAX_PLAYERS
        call SetPlayerAlliance(victim, Player(number), ALLIANCE_PASSIVE, true)
        call SetPlayerAlliance(Player(number), victim, ALLIANCE_PASSIVE, false)
        set number = number + 1
    endloop
    call SetPlayerAlliance(victim, Player(PLAYER_NEUTRAL_AGGRESSIVE), ALLIANCE_PASSIVE, true)
    call SetPlayerAlliance(Player(PLAYER_NEUTRAL_AGGRESSIVE), victim, ALLIANCE_PASSIVE, true)
    call SetPlayerState(victim, PLAYER_STATE_GIVES_BOUNTY, 0)
endfunction

function InitBlizzardGlobals takes nothing returns nothing
    local integer number = 0
    local integer people = 0
    set filterEnumDestructablesInCircleBJ = Filter(function EnumDestructablesInCircleBJFilter)
    set filterIssueHauntOrderAtLocBJ = Filter(function IssueHauntOrderAtLocBJFilter)
    set filterGetUnitsInRectOfPlayer = Filter(function GetUnitsInRectOfPlayerFilter)
    set filterGetUnitsOfPlayerAndTypeId = Filter(function GetUnitsOfPlayerAndTypeIdFilter)
    set filterGetUnitsOfTypeIdAll = Filter(function GetUnitsOfTypeIdAllFilter)
    set filterMeleeTrainedUnitIsHeroBJ = Filter(function MeleeTrainedUnitIsHeroBJFilter)
    set filterLivingPlayerUnitsOfTypeId = Filter(function LivingPlayerUnitsOfTypeIdFilter)
    loop
        exitwhen number >= bj_MAX_PLAYER_SLOTS
        set bj_FORCE_PLAYER[number] = GetForceOfPlayer(Player(number))
        if GetPlayerController(Player(number)) == MAP_CONTROL_USER and IsPlayerSlotState(Player(number), PLAYER_SLOT_STATE_PLAYING) then
            set people = people + 1
        endif
        set number = number + 1
    endloop
    set bj_FORCE_ALL_PLAYERS = GetPlayersMatching(null)
    set bj_cineModePriorFogSetting = IsFogEnabled()
    set bj_cineModePriorMaskSetting = IsFogMaskEnabled()
    call DelayedSuspendDecayCreate()
    set bj_isSinglePlayer = people == 1
    set bj_MELEE_MAX_TWINKED_HEROES = bj_MELEE_MAX_TWINKED_HEROES_V1
endfunction

// The playable area reaches past the bounds of the camera by its margins.
function InitMapRects takes nothing returns nothing
    local real west = GetCameraBoundMinX()
    local real south = GetCameraBoundMinY()
    local real east = GetCameraBoundMaxX()
    local real north = GetCameraBoundMaxY()
    set bj_mapInitialCameraBounds = Rect(west, south, east, north)
    set west = west - GetCameraMargin(CAMERA_MARGIN_LEFT)
    set south = south - GetCameraMargin(CAMERA_MARGIN_BOTTOM)
    set bj_mapInitialPlayableArea = Rect(west, south, east + GetCameraMargin(CAMERA_MARGIN_RIGHT), north + GetCameraMargin(CAMERA_MARGIN_TOP))
endfunction

function InitSummonableCaps takes nothing returns nothing
    local integer number = 0
    loop
        exitwhen number >= bj_MAX_PLAYERS
        call SetPlayerTechMaxAllowed(Player(number), 'uske', bj_MAX_SKELETONS)
        set number = number + 1
    endloop
endfunction

function MarkGameStarted takes nothing returns nothing
    set bj_gameStarted = true
    call DestroyTimer(bj_gameStartedTimer)
endfunction

function DetectGameStarted takes nothing returns nothing
    set bj_gameStartedTimer = CreateTimer()
    call TimerStart(bj_gameStartedTimer, bj_GAME_STARTED_THRESHOLD, false, function MarkGameStarted)
endfunction

function InitBlizzard takes nothing returns nothing
    call ConfigureNeutralVictim()
    call InitBlizzardGlobals()
    call InitQueuedTriggers()
    call GravefireInitChimes()
    call InitRescuableBehaviorBJ()
    call InitDNCSounds()
    call InitMapRects()
    call InitSummonableCaps()
    call InitNeutralBuildings()
    call DetectGameStarted()
endfunction

// Marketplaces sell the classes and levels of item that have been dropped.
function UpdateStockAvailability takes item dropped returns nothing
    local itemtype class = GetItemType(dropped)
    if class == ITEM_TYPE_PERMANENT then
        set bj_stockAllowedPermanent[GetItemLevel(dropped)] = true
    elseif class == ITEM_TYPE_CHARGED then
        set bj_stockAllowedCharged[GetItemLevel(dropped)] = true
    elseif class == ITEM_TYPE_ARTIFACT then
        set bj_stockAllowedArtifact[GetItemLevel(dropped)] = true
    endif
endfunction

function UpdateEachStockBuildingEnum takes nothing returns nothing
    local integer number = 0
    local integer id
    loop
        exitwhen number > bj_STOCK_MAX_ITERATIONS
        set id = ChooseRandomItemEx(bj_stockPickedItemType, bj_stockPickedItemLevel)
        if IsItemIdSellable(id) then
            call AddItemToStock(GetEnumUnit(), id, 1, 1)
            return
        endif
        set number = number + 1
    endloop
endfunction

function UpdateEachStockBuilding takes itemtype class, integer level returns nothing
    local group shops = CreateGroup()
    set bj_stockPickedItemType = class
    set bj_stockPickedItemLevel = level
    call GroupEnumUnitsOfType(shops, "marketplace", null)
    call ForGroup(shops, function UpdateEachStockBuildingEnum)
    call DestroyGroup(shops)
endfunction

function GravefireStockChoice takes boolean allowed, itemtype class, integer level, integer seen returns integer
    if not allowed then
        return seen
    elseif GetRandomInt(0, seen) == 0 then
        set bj_stockPickedItemType = class
        set bj_stockPickedItemLevel = level
    endif
    return seen + 1
endfunction

function PerformStockUpdates takes nothing returns nothing
    local integer level = 1
    local integer seen = 0
    loop
        exitwhen level >= bj_MAX_ITEM_LEVEL + 1
        set seen = GravefireStockChoice(bj_stockAllowedPermanent[level], ITEM_TYPE_PERMANENT, level, seen)
        set seen = GravefireStockChoice(bj_stockAllowedCharged[level], ITEM_TYPE_CHARGED, level, seen)
        set seen = GravefireStockChoice(bj_stockAllowedArtifact[level], ITEM_TYPE_ARTIFACT, level, seen)
        set level = level + 1
    endloop
    if seen > 0 then
        call UpdateEachStockBuilding(bj_stockPickedItemType, bj_stockPickedItemLevel)
    endif
endfunction

function StartStockUpdates takes nothing returns nothing
    call PerformStockUpdates()
    call TimerStart(bj_stockUpdateTimer, bj_STOCK_RESTOCK_INTERVAL, true, function PerformStockUpdates)
endfunction

function RemovePurchasedItem takes nothing returns nothing
    call RemoveItemFromStock(GetSellingUnit(), GetItemTypeId(GetSoldItem()))
endfunction

function InitNeutralBuildings takes nothing returns nothing
    call SetAllItemTypeSlots(bj_MAX_STOCK_ITEM_SLOTS)
    call SetAllUnitTypeSlots(bj_MAX_STOCK_UNIT_SLOTS)
    set bj_stockUpdateTimer = CreateTimer()
    call TimerStart(bj_stockUpdateTimer, bj_STOCK_RESTOCK_INITIAL_DELAY, false, function StartStockUpdates)
    set bj_stockItemPurchased = CreateTrigger()
    call TriggerRegisterPlayerUnitEvent(bj_stockItemPurchased, Player(PLAYER_NEUTRAL_PASSIVE), EVENT_PLAYER_UNIT_SELL_ITEM, null)
    call TriggerAddAction(bj_stockItemPurchased, function RemovePurchasedItem)
endfunction

// The rest are for maps whose optimiser has copied `InitBlizzard` into them. The simulation rescues units by itself.
function TriggerActionUnitRescuedBJ takes nothing returns nothing
    call RescueUnitBJ(GetTriggerUnit(), GetOwningPlayer(GetRescuer()), bj_rescueChangeColorUnit)
endfunction

function TryInitRescuableTriggersBJ takes nothing returns nothing
    if bj_rescueUnitBehavior == null then
        set bj_rescueUnitBehavior = CreateTrigger()
        call TriggerRegisterAnyUnitEventBJ(bj_rescueUnitBehavior, EVENT_PLAYER_UNIT_RESCUED)
        call TriggerAddAction(bj_rescueUnitBehavior, function TriggerActionUnitRescuedBJ)
    endif
endfunction

function InitRescuableBehaviorBJ takes nothing returns nothing
    local integer number = 0
    loop
        exitwhen number >= bj_MAX_PLAYERS
        if GetPlayerController(Player(number)) == MAP_CONTROL_RESCUABLE then
            call TryInitRescuableTriggersBJ()
        endif
        set number = number + 1
    endloop
endfunction

function IssueHauntOrderAtLocBJFilter takes nothing returns boolean
    return GetUnitTypeId(GetFilterUnit()) == 'ngol'
endfunction

function DelayedSuspendDecayStopAnimEnum takes nothing returns nothing
    call SetUnitTimeScale(GetEnumUnit(), 0.0)
endfunction

function DelayedSuspendDecayBoneEnum takes nothing returns nothing
    call UnitSuspendDecay(GetEnumUnit(), true)
endfunction

function DelayedSuspendDecayFleshEnum takes nothing returns nothing
    call UnitSuspendDecay(GetEnumUnit(), true)
endfunction

function DelayedSuspendDecay takes nothing returns nothing
    call ForGroup(bj_suspendDecayBoneGroup, function DelayedSuspendDecayBoneEnum)
    call ForGroup(bj_suspendDecayFleshGroup, function DelayedSuspendDecayFleshEnum)
    call GroupClear(bj_suspendDecayBoneGroup)
    call GroupClear(bj_suspendDecayFleshGroup)
endfunction

function DelayedSuspendDecayCreate takes nothing returns nothing
    set bj_delayedSuspendDecayTrig = CreateTrigger()
    call TriggerRegisterTimerExpireEvent(bj_delayedSuspendDecayTrig, bj_delayedSuspendDecayTimer)
    call TriggerAddAction(bj_delayedSuspendDecayTrig, function DelayedSuspendDecay)
endfunction
