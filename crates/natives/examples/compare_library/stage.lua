-- The world in which both libraries are called. It is set up by natives alone. `variables` has the library's.

local pools, names, log, result, is_idle = {}, {}, {}, nil, false

local function keep(kind, ...)
    pools[kind] = {...}
    for place, handle in ipairs(pools[kind]) do
        names[handle] = names[handle] or kind .. place
    end
    return ...
end

function any(kind, number)
    local pool = pools[kind]
    return pool and pool[number % #pool + 1]
end

local describe

local function list(...)
    local words = table.pack(...)
    for place = 1, words.n do
        words[place] = describe(words[place])
    end
    return table.concat(words, ' ')
end

local function members(each, get, collection)
    local found = {}
    each(collection, function() found[#found + 1] = describe(get()) end)
    return '{ ' .. table.concat(found, ' ') .. ' }'
end

-- What tells a handle from another of its type, in place of its id.
local contents = {
    location = function(it) return list(GetLocationX(it), GetLocationY(it)) end,
    rect = function(it) return list(GetRectMinX(it), GetRectMinY(it), GetRectMaxX(it), GetRectMaxY(it)) end,
    group = function(it) return members(ForGroup, GetEnumUnit, it) end,
    force = function(it) return members(ForForce, GetEnumPlayer, it) end,
    player = GetPlayerId,
    unit = function(it) return names[it] and '' or list(GetUnitTypeId(it), GetUnitX(it), GetUnitY(it)) end,
    item = function(it) return list(GetItemTypeId(it), GetItemX(it), GetItemY(it)) end,
    destructable = function(it)
        return list(GetDestructableTypeId(it), GetDestructableX(it), GetDestructableLife(it))
    end,
    timer = function(it) return list(TimerGetTimeout(it), TimerGetRemaining(it)) end,
    handle = GetHandleId,
}

function describe(value)
    if type(value) == 'table' then
        local cells = {}
        for place = 0, 5 do
            cells[place + 1] = describe(value[place])
        end
        return table.concat(cells, ' ')
    elseif type(value) ~= 'userdata' then
        return (tostring(value):gsub('\n', '\\n'))
    end
    local kind = tostring(value):match('^%a+')
    local is_gone = kind == 'handle' and GetHandleId(value) > 0x100000 and GetHandleId(value) < 0x200000
    return (names[value] or kind) .. ' ' .. (contents[kind] and not is_gone and contents[kind](value) or '')
end

local function logger(name, answer)
    return function()
        log[#log + 1] = list(name, GetEnumUnit(), GetEnumPlayer(), GetEnumItem(), GetEnumDestructable())
        return answer()
    end
end

local function yes() return true end

local function is_first_players()
    return GetFilterPlayer() == Player(0) or GetOwningPlayer(GetFilterUnit()) == Player(0)
end

local function trigger(name, condition)
    local made = CreateTrigger()
    TriggerAddCondition(made, Condition(condition))
    TriggerAddAction(made, logger(name, yes))
    return made
end

local function unit(owner, kind, x, y)
    return CreateUnit(Player(owner), FourCC(kind), x, y, 45)
end

local function set_up_world()
    keep('player', Player(0), Player(1), Player(2), Player(3), Player(PLAYER_NEUTRAL_PASSIVE))
    for _, pair in ipairs({{0, 2}, {2, 0}, {0, 1}, {1, 0}}) do
        SetPlayerAlliance(Player(pair[1]), Player(pair[2]), ALLIANCE_PASSIVE, pair[1] + pair[2] == 2)
    end
    SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_GOLD, 900)
    SetPlayerState(Player(0), PLAYER_STATE_RESOURCE_LUMBER, 400)
    local hero, footman, necromancer, dead = keep('unit', unit(0, 'Hpal', 0, 0), unit(0, 'hfoo', 200, 50),
        unit(1, 'unec', 2400, 0), unit(1, 'hfoo', 100, -200), unit(0, 'htow', -700, 0), unit(1, 'hhou', 2400, 500),
        unit(PLAYER_NEUTRAL_PASSIVE, 'ngol', -700, 900))
    KillUnit(dead)
    SetHeroLevel(hero, 3, false)
    SetUnitState(hero, UNIT_STATE_LIFE, 300)
    SetUnitState(necromancer, UNIT_STATE_MANA, 50)
    SetUnitUserData(footman, 7)
    SelectUnit(footman, true)
    local item = keep('item', CreateItem(FourCC('rat6'), 50, 80), UnitAddItemById(hero, FourCC('phea')))
    local tree, stump = keep('destructable', CreateDestructable(FourCC('LTlt'), 320, 320, 0, 1, 0),
        CreateDeadDestructable(FourCC('LTlt'), -64, 448, 0, 1, 0))
    keep('widget', hero, item, tree, stump, necromancer)
    keep('ability', BlzGetUnitAbility(necromancer, FourCC('Arai')))
    local some, others = keep('group', CreateGroup(), CreateGroup(), CreateGroup())
    GroupEnumUnitsInRange(some, 0, 0, 500, nil)
    GroupAddUnit(others, dead)
    GroupAddUnit(others, necromancer)
end

local function set_up_objects()
    keep('location', Location(0, 0), Location(300, 310), Location(-650, 880), Location(2300, -100))
    local area = keep('rect', Rect(-300, -300, 400, 500), Rect(2000, -200, 2600, 700), Rect(900, 900, 1000, 1100))
    RegionAddRect(keep('region', CreateRegion()), area)
    local one, two = keep('force', CreateForce(), CreateForce(), CreateForce())
    ForceAddPlayer(one, Player(0))
    ForceAddPlayer(two, Player(1))
    ForceAddPlayer(two, Player(2))
    pools.code = {logger('callback', yes)}
    keep('boolexpr', Filter(yes), Filter(is_first_players))
    keep('trigger', trigger('passing', yes), trigger('failing', function() return false end))
    local timer = keep('timer', CreateTimer(), CreateTimer())
    TimerStart(timer, 3, false, nil)
    local cache, hashtable = keep('gamecache', InitGameCache('a')), keep('hashtable', InitHashtable())
    StoreInteger(cache, 'a', 'b', 4)
    StoreReal(cache, 'b', 'a', 1.5)
    StoreString(cache, 'a', 'a', 'kept')
    StoreUnit(cache, 'b', 'b', pools.unit[1])
    SaveInteger(hashtable, 0, 1, 5)
    SaveReal(hashtable, 1, 2, 2.5)
    SaveStr(hashtable, 2, 0, 'kept')
    SaveUnitHandle(hashtable, 1, 0, pools.unit[1])
    keep('fogmodifier', CreateFogModifierRect(Player(0), FOG_OF_WAR_VISIBLE, pools.rect[2], true, false))
    keep('agent', timer, area)
    keep('handle', timer, area)
end

local function set_up_screens()
    local dialog = keep('dialog', DialogCreate())
    keep('button', DialogAddButton(dialog, 'Yes', 0))
    DialogDisplay(Player(1), dialog, true)
    keep('questitem', QuestCreateItem(keep('quest', CreateQuest())))
    keep('defeatcondition', CreateDefeatCondition())
    TimerDialogDisplay(keep('timerdialog', CreateTimerDialog(pools.timer[1])), true)
    local leaderboard, multiboard = keep('leaderboard', CreateLeaderboard()), keep('multiboard', CreateMultiboard())
    LeaderboardAddItem(leaderboard, 'Second', 2, Player(1))
    LeaderboardAddItem(leaderboard, 'First', 5, Player(0))
    PlayerSetLeaderboard(Player(0), leaderboard)
    LeaderboardDisplay(leaderboard, true)
    MultiboardSetRowCount(multiboard, 2)
    MultiboardSetColumnCount(multiboard, 2)
    MultiboardDisplay(multiboard, true)
    keep('multiboarditem', MultiboardGetItem(multiboard, 0, 1))
    local tag = keep('texttag', CreateTextTag())
    SetTextTagText(tag, 'Tag', 0.02)
    keep('effect', AddSpecialEffect('a.mdl', 0, 0))
    keep('lightning', AddLightning('CLPB', false, 0, 0, 100, 100))
    SetImageRenderAlways(keep('image', CreateImage('a.blp', 64, 64, 0, 0, 0, 0, 0, 0, 0, 1)), true)
    SetUbersplatRenderAlways(keep('ubersplat', CreateUbersplat(0, 0, 'HMED', 255, 255, 255, 255, false, false)), true)
    EnableWeatherEffect(keep('weathereffect', AddWeatherEffect(pools.rect[1], FourCC('RAhr'))), true)
    keep('terraindeformation', TerrainDeformCrater(0, 0, 100, 50, 1000, true))
    keep('trackable', CreateTrackable('a.mdl', 0, 0, 0))
    keep('minimapicon', CreateMinimapIcon(0, 0, 255, 255, 255, 'a.mdl', FOG_OF_WAR_MASKED))
    CameraSetupSetDestPosition(keep('camerasetup', CreateCameraSetup()), 500, 600, 0)
    local playing, silent = keep('sound', CreateSound('a.wav', false, false, false, 10, 10, ''),
        CreateSound('b.wav', false, false, false, 10, 10, ''))
    SetSoundDuration(playing, 3000)
    SetSoundDuration(silent, 2000)
    StartSound(playing)
end

-- What the natives tell, and no view shows.
local function read_players(lines)
    for number = 0, 3 do
        local who, states = Player(number), {}
        for state = 0, 16 do
            states[#states + 1] = GetPlayerState(who, ConvertPlayerState(state))
        end
        lines[#lines + 1] = 'states' .. number .. '=' .. table.concat(states, ' ')
        lines[#lines + 1] = 'player' .. number .. '=' .. list(GetPlayerTeam(who), GetPlayerHandicap(who),
            GetPlayerHandicapXP(who), GetPlayerHandicapDamage(who), GetPlayerHandicapReviveTime(who),
            GetPlayerTaxRate(who, Player(0), PLAYER_STATE_RESOURCE_GOLD), GetPlayerTechCount(who, FourCC('Rusl'), true))
        for _, kind in ipairs({'hfoo', 'Rusl', 'HERO', 'Hpal'}) do
            lines[#lines + 1] = 'limit' .. number .. kind .. '=' .. GetPlayerTechMaxAllowed(who, FourCC(kind))
        end
    end
    for _, from in ipairs(pools.player) do
        for _, to in ipairs(pools.player) do
            local granted = ''
            for kind = 0, 9 do
                granted = granted .. (GetPlayerAlliance(from, to, ConvertAllianceType(kind)) and 'y' or '-')
            end
            lines[#lines + 1] = 'alliance ' .. names[from] .. ' ' .. names[to] .. '=' .. granted
        end
    end
end

local function read_objects(lines)
    for place, it in ipairs(pools.unit) do
        lines[#lines + 1] = 'unit' .. place .. '=' .. list(IsUnitPaused(it), IsUnitHidden(it), GetUnitUserData(it),
            BlzIsUnitInvulnerable(it), GetUnitCurrentOrder(it), GetUnitAcquireRange(it), GetUnitTurnSpeed(it),
            GetUnitPropWindow(it), UnitCanSleep(it), GetResourceAmount(it), WaygateIsActive(it),
            WaygateGetDestinationX(it), GetUnitAbilityLevel(it, FourCC('Arai')),
            GetUnitAbilityLevel(it, FourCC('AHhb')))
    end
    for _, kind in ipairs({'location', 'rect', 'group', 'force', 'timer', 'item', 'destructable'}) do
        lines[#lines + 1] = kind .. '=' .. list(table.unpack(pools[kind]))
    end
    local hashtable, cache = pools.hashtable[1], pools.gamecache[1]
    for cell = 0, 63 do
        local outer, inner = cell // 8, cell % 8
        for _, read in ipairs({'LoadInteger', 'LoadReal', 'LoadStr', 'LoadBoolean', 'HaveSavedHandle'}) do
            local value = _G[read](hashtable, outer, inner)
            if value and value ~= 0 then
                lines[#lines + 1] = read .. cell .. '=' .. describe(value)
            end
        end
    end
    for _, at in ipairs({{'a', 'a'}, {'a', 'b'}, {'b', 'a'}, {'b', 'b'}}) do
        lines[#lines + 1] = 'cache ' .. at[1] .. at[2] .. '=' .. list(GetStoredInteger(cache, at[1], at[2]),
            GetStoredReal(cache, at[1], at[2]), GetStoredString(cache, at[1], at[2]),
            HaveStoredUnit(cache, at[1], at[2]))
    end
    lines[#lines + 1] = 'game=' .. list(IsFogEnabled(), IsFogMaskEnabled(), GetTimeOfDayScale(),
        GetGameDifficulty(), GetTeams())
end

local function report()
    local lines = {'result=' .. (result and describe(result[1]) or 'unfinished'), 'log=' .. table.concat(log, ' , ')}
    for name, kind in pairs(variables) do
        if is_idle or not kind:find('^constant') then
            lines[#lines + 1] = name .. '=' .. describe(_G[name])
        end
    end
    lines[#lines + 1] = 'dice=' .. GetRandomInt(0, 1000000)
    read_players(lines)
    read_objects(lines)
    for first = 1, #lines, 200 do
        print('@\n' .. table.concat(lines, '\n', first, math.min(first + 199, #lines)))
    end
end

local function on_chat(start, action)
    local heard = CreateTrigger()
    TriggerRegisterPlayerChatEvent(heard, Player(0), start, false)
    TriggerAddAction(heard, function()
        if GetEventPlayerChatString():sub(1, #start) == start then
            action(GetEventPlayerChatString():sub(#start + 1))
        end
    end)
end

function config()
    for number = 0, 2 do
        DefineStartLocation(number, number * 2500 - 2500, -3000)
        SetPlayerStartLocation(Player(number), number)
        SetPlayerRacePreference(Player(number), number == 1 and RACE_PREF_UNDEAD or RACE_PREF_HUMAN)
    end
end

function main()
    SetCameraBounds(-6000, -6000, 6000, 6000, -6000, 6000, 6000, -6000)
    InitBlizzard()
    set_up_world()
    set_up_objects()
    set_up_screens()
    on_chat('report', report)
    on_chat('call ', function(call)
        SetRandomSeed(7)
        is_idle = call == 'nil'
        result = {load('return ' .. call)()}
    end)
end
