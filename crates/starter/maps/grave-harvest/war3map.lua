-- Grave Harvest, for one to four players. It is also the example for script authors: `gravefire export FOLDER` writes
-- the map out as a folder, which `gravefire run` and `gravefire play` open as you edit this file.
--
-- The dead must burn four villages' workshops before dawn, and keep their Citadel standing. Corpses are their only
-- gold. The game calls `config` and then `main`, both at the end of this file.

---@alias handle userdata

-- The numbers -------------------------------------------------------------------------------------------------------

local NIGHT_SECONDS = 720
local VOTE_SECONDS = 20
local WAVE_SECONDS = 60
local HERO_RETURN_SECONDS = 30

local RENDER_RANGE = 480 -- from the middle of the Citadel
local MEND_PER_CORPSE = 60
local GOLD_PER_SECOND_EARLY = 2

local BURN_DAMAGE, SCORCH_DAMAGE = 10, 7 -- each second, to a burning building and to its neighbours
local SCORCH_RANGE = 240 -- between walls

local HERO, GNAWER, GRAVECALLER, CART = FourCC("Udea"), FourCC("ugho"), FourCC("unec"), FourCC("umtw")
local CITADEL, CATACOMB, BONEYARD = FourCC("unp2"), FourCC("usep"), FourCC("ugrv")
local VILLAGER, SHIELDMAN, MUSKETEER, LANCER = FourCC("hpea"), FourCC("hfoo"), FourCC("hrif"), FourCC("hkni")
local CHAPLAIN, BOMBARD, DAWNWARDEN = FourCC("hmpr"), FourCC("hmtm"), FourCC("Hpal")
local COTTAGE, TOWER = FourCC("hhou"), FourCC("hgtw")

-- Any other corpse, such as a Boneyard's, is worth the least.
local CORPSE_GOLD = {
    [VILLAGER] = 40, [SHIELDMAN] = 70, [CHAPLAIN] = 70, [MUSKETEER] = 90, [BOMBARD] = 90, [LANCER] = 140,
}
local LEAST_CORPSE_GOLD = 20
local RUIN_LUMBER, WORKSHOP_LUMBER = 50, 150

-- `strength` scales every company of the living.
local MODES = {
    { name = "Lesson", hint = "one village", strength = 0.4, villages = 1 },
    { name = "Long night", hint = "four villages", strength = 1.0, villages = 4 },
    { name = "Bitter night", hint = "half again as many foes", strength = 1.5, villages = 4 },
}
local USUAL_MODE = MODES[2]

-- While its workshop stands, a village adds its own troops to every wave, from the wave `from` on.
local VILLAGES = {
    { name = "North", angle = 90, workshop = FourCC("hbla"), troop = MUSKETEER, sends = "Musketeers", from = 2 },
    { name = "East", angle = 0, workshop = FourCC("hars"), troop = CHAPLAIN, sends = "Chaplains", from = 4 },
    { name = "South", angle = 270, workshop = FourCC("hbar"), troop = LANCER, sends = "Lancers", from = 6 },
    { name = "West", angle = 180, workshop = FourCC("harm"), troop = BOMBARD, sends = "Bombards", from = 5 },
}
local VILLAGE_DISTANCE = 4096

local GOLD, GREEN, ORANGE, GREY = "|cffffcc33", "|cff80e060", "|cffff7030", "|cff909090"

-- The state of the match --------------------------------------------------------------------------------------------

local living -- the player who owns the villages
local keepers = {} -- for each person: `player`, and how many corpses they have `rendered`, `raised` and `eaten`
local villages = {} -- those of VILLAGES that are in play, each with its `building`, `label` and quest `goal`
local buildings = {} -- all that can burn
local marchers = {} -- the troops of every wave
local mode, citadel, board, quest
local wave = { number = 0 } -- and its `timer`, its `window`, and the `village` that sends the next
local is_over = false

-- Helpers -----------------------------------------------------------------------------------------------------------

-- Runs `action` on each event that `register(trigger, ...)` asks for, until the match is over.
---@param action fun()
---@param register function
local function on(action, register, ...)
    local trigger = CreateTrigger()
    register(trigger, ...)
    TriggerAddAction(trigger, function()
        if not is_over then action() end
    end)
end

-- A handle lasts until it is destroyed, so a timer that has done its work destroys itself.
---@param seconds number
---@param action fun()
local function after(seconds, action)
    local timer = CreateTimer()
    TimerStart(timer, seconds, false, function()
        DestroyTimer(timer)
        if not is_over then action() end
    end)
    return timer
end

---@param timer handle
---@param title string
local function timer_window(timer, title)
    local window = CreateTimerDialog(timer)
    TimerDialogSetTitle(window, title)
    TimerDialogDisplay(window, true)
    return window
end

---@param text string
local function tell_all(text)
    DisplayTimedTextToForce(GetPlayersAll(), 12, text)
end

---@param text string
---@param unit handle
local function float_text(text, unit)
    local tag = CreateTextTag()
    SetTextTagText(tag, text, 0.026)
    SetTextTagPosUnit(tag, unit, 60)
    SetTextTagVelocity(tag, 0, 0.03)
    SetTextTagPermanent(tag, false)
    SetTextTagFadepoint(tag, 2)
    SetTextTagLifespan(tag, 3)
end

-- Corpses are units too, so they are listed, and so are those in a cart.
---@param player handle
local function units_of(player)
    local group, units = CreateGroup(), {}
    GroupEnumUnitsOfPlayer(group, player, nil)
    ForGroup(group, function() table.insert(units, GetEnumUnit()) end)
    DestroyGroup(group)
    return units
end

---@param unit handle
local function is_alive(unit)
    return GetUnitTypeId(unit) ~= 0 and not IsUnitType(unit, UNIT_TYPE_DEAD)
end

---@param player handle
local function carts_of(player)
    local carts = {}
    for _, unit in ipairs(units_of(player)) do
        if GetUnitTypeId(unit) == CART and is_alive(unit) then table.insert(carts, unit) end
    end
    return carts
end

---@param player handle
local function keeper_of(player)
    for _, keeper in ipairs(keepers) do
        if keeper.player == player then return keeper end
    end
end

---@param resource handle
---@param amount integer
local function pay_all(resource, amount)
    for _, keeper in ipairs(keepers) do AdjustPlayerStateBJ(amount, keeper.player, resource) end
end

-- The place that lies `out` from the Citadel in the direction `angle`, and then `left` of that line.
---@param angle number
---@param out number
---@param left number
local function place(angle, out, left)
    local cos, sin = CosBJ(angle), SinBJ(angle)
    return out * cos - left * sin, out * sin + left * cos
end

local function standing_villages()
    local standing = {}
    for _, village in ipairs(villages) do
        if is_alive(village.building) then table.insert(standing, village) end
    end
    return standing
end

-- Fire --------------------------------------------------------------------------------------------------------------

-- The engine draws the flames by a building's life, and they harm nothing. Here they do, from their second size on.
---@param building handle
local function is_burning(building)
    return is_alive(building) and GetUnitLifePercent(building) <= 50
end

local function spread_fire()
    for _, building in ipairs(buildings) do
        if is_burning(building) then
            for _, other in ipairs(buildings) do
                if other ~= building and is_alive(other) and IsUnitInRange(building, other, SCORCH_RANGE) then
                    SetWidgetLife(other, GetWidgetLife(other) - SCORCH_DAMAGE)
                end
            end
            SetWidgetLife(building, GetWidgetLife(building) - BURN_DAMAGE)
        end
    end
end

-- Corpses -----------------------------------------------------------------------------------------------------------

---@param keeper table
---@param cart handle
local function render_load(keeper, cart)
    local owners, count, gold = { living }, 0, 0
    for _, other in ipairs(keepers) do table.insert(owners, other.player) end
    for _, owner in ipairs(owners) do
        for _, corpse in ipairs(units_of(owner)) do
            if IsUnitInTransport(corpse, cart) then
                count, gold = count + 1, gold + (CORPSE_GOLD[GetUnitTypeId(corpse)] or LEAST_CORPSE_GOLD)
                RemoveUnit(corpse)
            end
        end
    end
    if count > 0 then
        keeper.rendered = keeper.rendered + count
        pay_all(PLAYER_STATE_RESOURCE_GOLD, gold // #keepers) -- so that friends do not race for corpses
        SetWidgetLife(citadel, GetWidgetLife(citadel) + count * MEND_PER_CORPSE)
        float_text(GOLD .. "+" .. gold .. " gold", cart)
        DestroyEffect(AddSpecialEffectTarget("Gravefire\\Spells\\BloodColumn.mdl", cart, "origin"))
    end
end

local function render_corpses()
    for _, keeper in ipairs(keepers) do
        for _, cart in ipairs(carts_of(keeper.player)) do
            if IsUnitInRangeXY(cart, 0, 0, RENDER_RANGE) then render_load(keeper, cart) end
        end
    end
end

local USES = { [FourCC("Arai")] = "raised", [FourCC("Acan")] = "eaten", [FourCC("Acn2")] = "eaten" }

local function count_use()
    local keeper, use = keeper_of(GetTriggerPlayer()), USES[GetSpellAbilityId()]
    if keeper and use then keeper[use] = keeper[use] + 1 end
end

-- The living --------------------------------------------------------------------------------------------------------

-- `count` is for one person on the usual night. Gives the units that it made.
---@param village table
---@param kind integer
---@param count integer
---@param out number
local function muster(village, kind, count, out)
    local units = {}
    for _ = 1, math.floor(count * mode.strength * (0.25 + 0.75 * #keepers) + 0.5) do
        local x, y = place(village.angle, out + GetRandomReal(-80, 80), GetRandomReal(-200, 200))
        table.insert(units, CreateUnit(living, kind, x, y, village.angle + 180))
    end
    return units
end

---@param village table
---@param kind integer
---@param out number
---@param left number
local function add_building(village, kind, out, left)
    local x, y = place(village.angle, VILLAGE_DISTANCE + out, left)
    local building = CreateUnit(living, kind, x, y, bj_UNIT_FACING)
    table.insert(buildings, building)
    return building
end

---@param village table
---@param count integer
local function add_guards(village, count)
    muster(village, SHIELDMAN, count, VILLAGE_DISTANCE - 550)
    muster(village, village.troop, count / 3, VILLAGE_DISTANCE - 400)
end

---@param village table
local function found_village(village)
    village.building = add_building(village, village.workshop, 0, 0)
    add_building(village, COTTAGE, 0, 384)
    add_building(village, COTTAGE, 0, -384)
    add_building(village, COTTAGE, 384, 0)
    if mode.villages > 1 then add_building(village, TOWER, -384, 384) end
    add_guards(village, 5)
    for _, villager in ipairs(muster(village, VILLAGER, 2, VILLAGE_DISTANCE - 280)) do
        IssueImmediateOrder(villager, "repairon")
    end
    village.label = CreateTextTag()
    SetTextTagText(village.label, "Workshop", 0.026)
    SetTextTagPos(village.label, GetUnitX(village.building) - 90, GetUnitY(village.building) - 220, 0)
    village.goal = QuestCreateItem(quest)
    QuestItemSetDescription(village.goal, "Burn the " .. GetUnitName(village.building) .. " in the " .. village.name)
    table.insert(villages, village)
end

---@param village table
local function muster_dawnwarden(village)
    local x, y = place(village.angle, VILLAGE_DISTANCE - 800, 0)
    local hero = CreateUnit(living, DAWNWARDEN, x, y, village.angle + 180)
    SetHeroLevel(hero, 6, false)
    SelectHeroSkill(hero, FourCC("AHre"))
    SetUnitManaPercentBJ(hero, 100)
    return hero
end

-- Whoever has nothing to do goes for the Citadel. A hurt Dawnwarden brings back the fallen that were left lying.
local function march()
    for _, unit in ipairs(marchers) do
        if is_alive(unit) and GetUnitCurrentOrder(unit) == 0 then
            IssuePointOrder(unit, "attack", 0, 0)
        elseif GetUnitTypeId(unit) == DAWNWARDEN and GetUnitLifePercent(unit) < 70
            and GetUnitCurrentOrder(unit) ~= OrderId("resurrection") then
            IssueImmediateOrder(unit, "resurrection")
        end
    end
end

local send_wave

local function schedule_wave()
    TimerStart(wave.timer, WAVE_SECONDS, false, send_wave)
    local standing = standing_villages()
    wave.village = standing[GetRandomInt(1, #standing)]
    TimerDialogSetTitle(wave.window, "Wave " .. wave.number + 1 .. ", " .. wave.village.name)
    PingMinimap(GetUnitX(wave.village.building), GetUnitY(wave.village.building), 4)
end

function send_wave()
    if is_over then return end
    wave.number = wave.number + 1
    local from, number = wave.village, wave.number
    local troops = muster(from, SHIELDMAN, 4 + number * 0.7, VILLAGE_DISTANCE - 1100)
    for _, village in ipairs(standing_villages()) do
        if number >= village.from then
            local own = muster(from, village.troop, 1 + (number - village.from) / 3, VILLAGE_DISTANCE - 900)
            table.move(own, 1, #own, #troops + 1, troops)
        end
    end
    if number >= 7 and number % 2 == 1 then table.insert(troops, muster_dawnwarden(from)) end
    table.move(troops, 1, #troops, #marchers + 1, marchers)
    tell_all(ORANGE .. "Wave " .. number .. ":|r " .. #troops .. " from the " .. from.name .. ".")
    schedule_wave()
end

-- The board ---------------------------------------------------------------------------------------------------------

local COLUMN_WIDTHS = { 0.06, 0.055, 0.04, 0.035 }

---@param row integer
local function set_row(row, ...)
    for column, width in ipairs(COLUMN_WIDTHS) do
        local cell = MultiboardGetItem(board, row - 1, column - 1)
        MultiboardSetItemStyle(cell, true, false)
        MultiboardSetItemWidth(cell, width)
        MultiboardSetItemValue(cell, tostring(select(column, ...) or ""))
        MultiboardReleaseItem(cell)
    end
end

---@param building handle
local function condition(building)
    if not is_alive(building) then return GREY .. "Ashes" end
    return (is_burning(building) and ORANGE or GREEN) .. math.ceil(GetUnitLifePercent(building)) .. "%"
end

-- Only what has changed is sent to the players, so it costs nothing to write every cell again.
local function update_board()
    MultiboardSetRowCount(board, 2 + #villages + #keepers)
    set_row(1, "Citadel", "", condition(citadel))
    for number, village in ipairs(villages) do
        set_row(1 + number, village.name, village.sends, condition(village.building))
    end
    set_row(2 + #villages, GOLD .. "Corpses", GOLD .. "Rendered", GOLD .. "Raised", GOLD .. "Eaten")
    for number, keeper in ipairs(keepers) do
        set_row(2 + #villages + number, GetPlayerName(keeper.player), keeper.rendered, keeper.raised, keeper.eaten)
    end
end

-- Victory and defeat ------------------------------------------------------------------------------------------------

-- With no `defeat` to tell of, it is won.
---@param defeat string?
local function finish(defeat)
    is_over = true
    update_board()
    QuestSetCompleted(quest, not defeat)
    QuestSetFailed(quest, defeat ~= nil)
    for _, keeper in ipairs(keepers) do
        if defeat then CustomDefeatBJ(keeper.player, defeat) else CustomVictoryBJ(keeper.player, true, true) end
    end
end

---@param village table
local function village_fell(village)
    QuestItemSetCompleted(village.goal, true)
    DestroyTextTag(village.label)
    local standing = standing_villages()
    if #standing == 0 then return finish() end
    tell_all(GREEN .. "The " .. village.name .. " is ashes.|r No more " .. village.sends .. " will come, "
        .. "and the next wave is put off. Its people flee to guard the other villages.")
    for _, other in ipairs(standing) do add_guards(other, 3) end
    schedule_wave()
end

local function unit_died()
    local unit = GetTriggerUnit()
    if unit == citadel then
        finish("The Citadel has fallen.")
    elseif GetUnitTypeId(unit) == HERO then
        after(HERO_RETURN_SECONDS, function() ReviveHero(unit, 0, -400, true) end)
    elseif GetOwningPlayer(unit) == living and IsUnitType(unit, UNIT_TYPE_STRUCTURE) then
        local lumber = RUIN_LUMBER
        for _, village in ipairs(villages) do
            if unit == village.building then
                lumber = WORKSHOP_LUMBER
                village_fell(village)
            end
        end
        pay_all(PLAYER_STATE_RESOURCE_LUMBER, lumber)
        float_text(GREEN .. "+" .. lumber .. " lumber", unit)
    end
end

-- Chat commands -----------------------------------------------------------------------------------------------------

local function haul()
    for _, cart in ipairs(carts_of(GetTriggerPlayer())) do
        local x, y = place(Atan2BJ(GetUnitY(cart), GetUnitX(cart)), RENDER_RANGE - 120, 0)
        IssuePointOrder(cart, "move", x, y)
    end
end

local function call_wave_early()
    for _, unit in ipairs(marchers) do
        if is_alive(unit) then return DisplayTextToPlayer(GetTriggerPlayer(), 0, 0, "The last wave still stands.") end
    end
    local gold = math.floor(TimerGetRemaining(wave.timer)) * GOLD_PER_SECOND_EARLY
    pay_all(PLAYER_STATE_RESOURCE_GOLD, gold)
    tell_all(GetPlayerName(GetTriggerPlayer()) .. " calls the wave early, for " .. GOLD .. gold .. " gold|r each.")
    send_wave()
end

-- The start ---------------------------------------------------------------------------------------------------------

-- Carts load, and Gravecallers raise, until they are told not to. They want the same corpses.
local AUTOCASTS = { [CART] = "loadcorpseon", [GRAVECALLER] = "raisedeadon" }

---@param unit handle
local function start_autocast(unit)
    local order = AUTOCASTS[GetUnitTypeId(unit)]
    if order then IssueImmediateOrder(unit, order) end
end

-- The corner of each seat.
local CORNERS = { [0] = { -1, -1 }, { 1, 1 }, { 1, -1 }, { -1, 1 } }

---@param player handle
local function settle(player)
    local east, north = table.unpack(CORNERS[GetPlayerId(player)])
    SetUnitInvulnerable(CreateUnit(player, CATACOMB, 640 * east, 640 * north, bj_UNIT_FACING), true)
    SetUnitInvulnerable(CreateUnit(player, BONEYARD, 1216 * east, 576 * north, bj_UNIT_FACING), true)
    SetPlayerTechResearched(player, FourCC("Ruac"), 1)
    for number, kind in ipairs({ GNAWER, GNAWER, HERO, GNAWER, GNAWER, GRAVECALLER, CART }) do
        local x, y = place(Atan2BJ(north, east) + 13 * (number - 4), 440, 0)
        start_autocast(CreateUnit(player, kind, x, y, 270))
    end
    SetPlayerState(player, PLAYER_STATE_RESOURCE_GOLD, 400)
    SetPlayerState(player, PLAYER_STATE_RESOURCE_LUMBER, 150)
    SetPlayerState(player, PLAYER_STATE_RESOURCE_FOOD_CAP, 60)
    -- Only this person's copy of the script takes the branch, so it may change what is shown and nothing else.
    if GetLocalPlayer() == player then SetCameraPosition(300 * east, 300 * north) end
    table.insert(keepers, { player = player, rendered = 0, raised = 0, eaten = 0 })
end

local function create_quest()
    quest = CreateQuest()
    QuestSetTitle(quest, "Ashes before dawn")
    QuestSetIconPath(quest, "ReplaceableTextures\\CommandButtons\\BTNMeatWagon.blp")
    QuestSetDescription(quest, "A corpse rots in a minute. A Gravecaller can raise it, a Gnawer can eat it, and a cart "
        .. "that brings it to the Citadel earns gold and mends the walls. Ruins give lumber.|n|n"
        .. "A building at half its life burns on and scorches its neighbours, unless Villagers mend it.|n|n"
        .. "Type -haul to send your carts home, and -next to call the next wave early for gold.")
    QuestSetRequired(quest, true)
    QuestSetDiscovered(quest, true)
    DefeatConditionSetDescription(CreateDefeatCondition(), "The Citadel falls, or dawn comes.")
    FlashQuestDialogButton()
end

local HINTS = {
    "Burn each village's " .. GOLD .. "workshop|r before dawn. The board lists them.",
    "A " .. GOLD .. "Corpse Cart|r picks up the dead. Bring it to the Citadel for gold, or type " .. GOLD .. "-haul|r.",
    "Spend gold at your " .. GOLD .. "Catacomb|r. Type " .. GOLD .. "-next|r to call a wave early for more.",
    "A building at half its life " .. ORANGE .. "burns down by itself|r, unless Villagers mend it.",
}

---@param chosen table
local function begin_night(chosen)
    mode = chosen
    create_quest()
    for number = 1, mode.villages do found_village(VILLAGES[number]) end
    for number, hint in ipairs(HINTS) do
        after(8 * (number - 1), function() tell_all(hint) end)
    end

    -- Twelve hours pass in the night, where a whole day usually takes 480 seconds.
    SetTimeOfDayScale(240 / NIGHT_SECONDS)
    SuspendTimeOfDay(false)
    timer_window(after(NIGHT_SECONDS, function() finish("Dawn has come.") end), "Dawn")
    wave.timer = CreateTimer()
    wave.window = timer_window(wave.timer, "")
    schedule_wave()

    board = CreateMultiboard()
    MultiboardSetTitleText(board, "Grave Harvest: " .. mode.name)
    MultiboardSetColumnCount(board, #COLUMN_WIDTHS)
    update_board()
    MultiboardDisplay(board, true)

    on(function()
        march()
        spread_fire()
        render_corpses()
        update_board()
    end, TriggerRegisterTimerEventPeriodic, 1)
    on(unit_died, TriggerRegisterAnyUnitEventBJ, EVENT_PLAYER_UNIT_DEATH)
    on(count_use, TriggerRegisterAnyUnitEventBJ, EVENT_PLAYER_UNIT_SPELL_EFFECT)
    for _, keeper in ipairs(keepers) do
        on(haul, TriggerRegisterPlayerChatEvent, keeper.player, "-haul", true)
        on(call_wave_early, TriggerRegisterPlayerChatEvent, keeper.player, "-next", true)
    end
end

-- It ends when all have voted or the time is up. A tie goes to the easier mode.
local function hold_vote()
    local dialog, timer, votes, voters = DialogCreate(), CreateTimer(), {}, 0
    local window = timer_window(timer, "Vote")
    local function close()
        local winner = voters == 0 and USUAL_MODE or MODES[1]
        for _, option in ipairs(MODES) do
            if votes[option] > votes[winner] then winner = option end
        end
        DialogDestroy(dialog)
        DestroyTimerDialog(window)
        DestroyTimer(timer)
        begin_night(winner)
    end
    DialogSetMessage(dialog, "How long a night?")
    for _, option in ipairs(MODES) do
        votes[option] = 0
        local button = DialogAddButton(dialog, option.name .. GREY .. ": " .. option.hint, 0)
        on(function()
            votes[option], voters = votes[option] + 1, voters + 1
            if voters == #keepers then close() end
        end, TriggerRegisterDialogButtonEvent, button)
    end
    for _, keeper in ipairs(keepers) do DialogDisplay(keeper.player, dialog, true) end
    TimerStart(timer, VOTE_SECONDS, false, close)
end

-- Describes the seats. Nothing may be made yet.
function config()
    SetPlayers(4)
    for number = 0, 3 do
        SetPlayerController(Player(number), MAP_CONTROL_USER)
        SetPlayerRacePreference(Player(number), RACE_PREF_UNDEAD)
        SetPlayerTeam(Player(number), 0)
    end
end

function main()
    InitBlizzard()
    FogEnable(false)
    FogMaskEnable(false)
    SetTimeOfDay(18)
    SuspendTimeOfDay(true)

    living = Player(4)
    SetPlayerName(living, "The living")
    SetPlayerState(living, PLAYER_STATE_RESOURCE_GOLD, 100000) -- for mending
    SetPlayerState(living, PLAYER_STATE_RESOURCE_LUMBER, 100000)

    for number = 0, 3 do
        local player = Player(number)
        local is_seated = GetPlayerSlotState(player) == PLAYER_SLOT_STATE_PLAYING
        if is_seated and GetPlayerController(player) == MAP_CONTROL_USER then settle(player) end
    end
    for _, keeper in ipairs(keepers) do
        for _, other in ipairs(keepers) do
            SetPlayerAllianceStateBJ(keeper.player, other.player, bj_ALLIANCE_ALLIED_VISION)
        end
    end
    citadel = CreateUnit(keepers[1] and keepers[1].player or Player(0), CITADEL, 0, 0, bj_UNIT_FACING)
    table.insert(buildings, citadel)
    on(function() start_autocast(GetTrainedUnit()) end, TriggerRegisterAnyUnitEventBJ, EVENT_PLAYER_UNIT_TRAIN_FINISH)
    hold_vote()
end
