-- Follows the map's script, and plays it with plain sense. It only looks at units and gives orders, as a person can.

local function play(me, turn)
    local function is(unit, id) return GetUnitTypeId(unit) == FourCC(id) end
    local function distance(unit, x, y) return math.sqrt((GetUnitX(unit) - x) ^ 2 + (GetUnitY(unit) - y) ^ 2) end
    local function nearest(units, x, y)
        local best
        for _, unit in ipairs(units) do
            if not best or distance(unit, x, y) < distance(best, x, y) then best = unit end
        end
        return best
    end
    local function filter(units, test)
        local kept = {}
        for _, unit in ipairs(units) do
            if test(unit) then table.insert(kept, unit) end
        end
        return kept
    end
    local function go(unit, order, target)
        IssuePointOrder(unit, order, target and GetUnitX(target) or 0, target and GetUnitY(target) or -330)
    end

    local own, theirs = filter(units_of(me), is_alive), units_of(living)
    local function all(id) return filter(own, function(unit) return is(unit, id) end) end
    local function is_troop(unit) return not IsUnitType(unit, UNIT_TYPE_STRUCTURE) end
    local army = filter(own, function(unit) return is_troop(unit) and not is(unit, "umtw") end)
    local foes = filter(theirs, function(unit) return is_alive(unit) and is_troop(unit) end)

    local gold = GetPlayerState(me, PLAYER_STATE_RESOURCE_GOLD)
    local lumber = GetPlayerState(me, PLAYER_STATE_RESOURCE_LUMBER)
    local function buy(building, id) return IssueImmediateOrderById(all(building)[1], FourCC(id)) end
    -- It waits for each unit to come out before it counts again, unless it is rich.
    if turn % 5 == 0 then
        buy("usep", #all("umtw") < 2 and lumber >= 50 and "umtw" or #all("unec") < 2 and lumber >= 20 and "unec"
            or lumber >= 120 and #all("ugho") >= 5 and "uabo" or "ugho")
    elseif gold >= 330 and not (turn % 5 == 1 and lumber >= 150 and (buy("ugrv", "Rume") or buy("ugrv", "Ruar"))) then
        buy("usep", "ugho")
    end
    for _, hero in ipairs(all("Udea")) do
        for _, skill in ipairs({ "AUan", "AUau", "AUdc" }) do SelectHeroSkill(hero, FourCC(skill)) end
        local foe = nearest(foes, GetUnitX(hero), GetUnitY(hero))
        if foe and distance(foe, GetUnitX(hero), GetUnitY(hero)) < 600 then IssueTargetOrder(hero, "deathcoil", foe) end
    end

    -- Home comes first. A village is attacked once the army is large.
    local goal = nearest(filter(foes, function(foe) return distance(foe, 0, 0) < 2000 end), 0, 0)
    local food = 0
    for _, keeper in ipairs(keepers) do food = food + GetPlayerState(keeper.player, PLAYER_STATE_RESOURCE_FOOD_USED) end
    if not goal and food >= 8 + 24 * #keepers then
        goal = standing_villages()[1].building
    end
    for _, unit in ipairs(army) do
        local foe = nearest(foes, GetUnitX(unit), GetUnitY(unit))
        local is_fighting = foe and distance(foe, GetUnitX(unit), GetUnitY(unit)) < 600
        local is_eating = GetUnitCurrentOrder(unit) == OrderId("cannibalize")
        local is_hungry = GetUnitLifePercent(unit) < 60
        if not (is_fighting or is_eating or is_hungry and IssueImmediateOrder(unit, "cannibalize")) then
            if goal and not is_troop(goal) and distance(unit, GetUnitX(goal), GetUnitY(goal)) < 700 then
                IssueTargetOrder(unit, "attack", goal)
            else
                go(unit, "attack", goal)
            end
        end
    end

    local corpses = filter(theirs, function(unit)
        local foe = not is_alive(unit) and nearest(foes, GetUnitX(unit), GetUnitY(unit))
        local is_safe = foe == nil or foe and distance(foe, GetUnitX(unit), GetUnitY(unit)) > 500
        return is_safe and is_troop(unit) and not IsUnitType(unit, UNIT_TYPE_HERO) and not IsUnitLoaded(unit)
    end)
    for _, cart in ipairs(all("umtw")) do
        local load = #filter(theirs, function(unit) return IsUnitInTransport(unit, cart) end)
        local corpse = load < 7 and nearest(corpses, GetUnitX(cart), GetUnitY(cart)) or nil
        if not (corpse and IssueImmediateOrder(cart, "loadcorpse")) then go(cart, "move", corpse) end
    end
end

local start_map = main

function main()
    start_map()
    local turn = 0
    TimerStart(CreateTimer(), 2, true, function()
        turn = turn + 1
        for _, keeper in ipairs(keepers) do
            if mode and not is_over then play(keeper.player, turn) end
        end
    end)
end
