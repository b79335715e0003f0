-- First Game, which teaches one person the controls, fire and corpses, a lesson at a time.
--
-- A lesson never counts on what an earlier one left: four times a second its `supply` puts back whatever it needs and
-- the pupil has lost. For what no script can foresee, such as a unit that is walled in, the panel has a Skip button.

---@class Place
---@field x number
---@field y number

---@class Mark: Place
---@field label string
---@field radius number
---@field is_waiting boolean? The pupil has done their part.

---@class Lesson
---@field title string
---@field goal string `[words]` are stressed, and `{id}` is the name of a unit type or an ability.
---@field moral string Told once it is done.
---@field actor integer? The type that must be selected. Until one is, it is marked in place of the target.
---@field button integer? The place on the actor's command card to point at, from 0.
---@field begin fun()?
---@field supply fun()?
---@field target fun(): Mark
---@field is_done fun(): boolean
---@field tidy fun()? Called when it is done or skipped.

local TICK_SECONDS, PRAISE_SECONDS, MORAL_SECONDS = 0.25, 2.5, 14

local CULTIST, GNAWER, GRAVECALLER, CART = FourCC("uaco"), FourCC("ugho"), FourCC("unec"), FourCC("umtw")
local BASTION, CATACOMB, BURIAL_GROUND, SPIRE = FourCC("unpl"), FourCC("usep"), FourCC("ugrv"), FourCC("uzig")
local SHIELDMAN, GARRISON, COTTAGE = FourCC("hfoo"), FourCC("hbar"), FourCC("hhou")
local CANNIBALIZE, RAISE_DEAD = FourCC("Acan"), FourCC("Arai")

-- The land is drawn round these, in `first_game.rs`.
local GALLOWS, CAMP, YARD = { x = -2750, y = -420 }, { x = -1000, y = -420 }, { x = -280, y = -400 }
local HALL, MINE, WOOD = { x = 0, y = 256 }, { x = -768, y = 448 }, { x = 250, y = 900 }
local CATACOMB_PLOT, BURIAL_PLOT = { x = 640, y = 192 }, { x = 384, y = -768 }
local MUSTER, OUTPOST, VILLAGE = { x = 600, y = -280 }, { x = 1600, y = -448 }, { x = 2560, y = 1536 }

local ATTACK_BUTTON, FIRST_BUTTON, CORNER_BUTTON = 3, 0, 8
local ESCAPE = 512 -- as the key of a dialog's button

local GOLD, GREEN, GREY = "|cffffcc66", "|cff80e060", "|cffaaa6a0"
-- Whatever shows the way has this one colour.
local GUIDE_RGB = { 0x1c, 0xe6, 0xb9 }
local SWATCHES = { guide = 2, done = 6, waiting = 8 }

-- The state of the match --------------------------------------------------------------------------------------------

local pupil, living, mine, tree, spire, garrison
local foes = {} -- the raiders, and later the village's guards
local seen = {} -- what the pupil has done at any time, by a word or by an ability's id
local number = 0 -- of the present lesson
local praise_left -- in seconds, while a lesson that is done stays on the panel
local mark ---@type Mark

-- Units -------------------------------------------------------------------------------------------------------------

---@param unit userdata?
local function is_alive(unit)
    return unit ~= nil and GetUnitTypeId(unit) ~= 0 and not IsUnitType(unit, UNIT_TYPE_DEAD)
end

---@param widget userdata
---@return Place
local function place_of(widget)
    return { x = GetWidgetX(widget), y = GetWidgetY(widget) }
end

---@param one Place
---@param other Place
local function distance(one, other)
    return math.sqrt((one.x - other.x) ^ 2 + (one.y - other.y) ^ 2)
end

-- Corpses are units too, so they are tested, and so are those in a cart.
---@param test fun(unit: userdata): boolean
---@return userdata[]
local function units_where(test)
    local group, units = CreateGroup(), {}
    for _, player in ipairs({ pupil, living }) do
        GroupEnumUnitsOfPlayer(group, player, nil)
        ForGroup(group, function()
            if test(GetEnumUnit()) then table.insert(units, GetEnumUnit()) end
        end)
    end
    DestroyGroup(group)
    return units
end

-- The living of a type, and the unfinished too. Only one player has each type.
---@param kind integer
local function all(kind)
    return units_where(function(unit) return GetUnitTypeId(unit) == kind and is_alive(unit) end)
end

local function selection()
    return units_where(function(unit) return GetOwningPlayer(unit) == pupil and IsUnitSelected(unit, pupil) end)
end

---@param kind integer
local function selected(kind)
    return units_where(function(unit) return GetUnitTypeId(unit) == kind and IsUnitSelected(unit, pupil) end)
end

-- The one of a type that the pupil has in hand, or else the oldest.
---@param kind integer
local function chosen(kind)
    return selected(kind)[1] or all(kind)[1]
end

---@param unit userdata
local function is_corpse(unit)
    return (GetUnitTypeId(unit) == SHIELDMAN or GetUnitTypeId(unit) == GNAWER) and not is_alive(unit)
end

---@param at Place
---@param range number
local function corpses_near(at, range)
    return units_where(function(unit)
        return is_corpse(unit) and not IsUnitLoaded(unit) and distance(place_of(unit), at) < range
    end)
end

---@param player userdata
---@param kind integer
---@param at Place
local function create(player, kind, at)
    return CreateUnit(player, kind, at.x, at.y, bj_UNIT_FACING)
end

-- Supplies ----------------------------------------------------------------------------------------------------------

-- Makes the pupil's units of a type up to `count`.
---@param kind integer
---@param count integer
---@param at Place
local function supply(kind, count, at)
    for place = #all(kind), count - 1 do
        local unit = create(pupil, kind, { x = at.x + 90 * (place - (count - 1) / 2), y = at.y })
        DestroyEffect(AddSpecialEffectTarget("Gravefire\\Spells\\ShadowBurst.mdl", unit, "origin"))
    end
end

local function supply_cultists()
    supply(CULTIST, 3, { x = MINE.x + 220, y = MINE.y - 380 })
end

local function supply_resources()
    for state, least in pairs({ [PLAYER_STATE_RESOURCE_GOLD] = 250, [PLAYER_STATE_RESOURCE_LUMBER] = 50 }) do
        SetPlayerState(pupil, state, math.max(GetPlayerState(pupil, state), least))
    end
end

local function supply_builders()
    supply_cultists()
    supply_resources()
end

-- One that is destroyed comes back as it would be after the raid.
local function supply_spire()
    if not is_alive(spire) then
        spire = create(pupil, SPIRE, OUTPOST)
        SetUnitLifePercentBJ(spire, 20)
    end
end

-- It falls on the side of the base, where the ground is open.
---@param at Place
local function drop_corpse(at)
    local angle = math.atan(MUSTER.y - at.y, MUSTER.x - at.x)
    local unit = create(living, SHIELDMAN, { x = at.x + 170 * math.cos(angle), y = at.y + 170 * math.sin(angle) })
    KillUnit(unit)
    return unit
end

-- A walker gets none, or it would leave a trail of them.
---@param kind integer
local function supply_corpse_for(kind)
    local unit = chosen(kind)
    if GetUnitCurrentOrder(unit) == 0 and #corpses_near(place_of(unit), 550) == 0 then drop_corpse(place_of(unit)) end
end

-- The panel and the marks -------------------------------------------------------------------------------------------

local panel = { pips = {} } -- and its `title`, `count` and `goal`, and the `outline` for a button
local ring, label, ping_due
local labels_shown = {} -- in this lesson

---@param text string
local function dressed(text)
    return (text:gsub("{(%w+)}", function(id) return GetObjectName(FourCC(id)) end):gsub("%[(.-)%]", GOLD .. "%1|r"))
end

-- `box` is the left, the top, the width and the height within `parent`.
---@param kind string
---@param parent userdata
---@param template string
---@param box number[]
local function add_frame(kind, parent, template, box)
    local frame = BlzCreateFrameByType(kind, "", parent, template, 0)
    BlzFrameSetPoint(frame, FRAMEPOINT_TOPLEFT, parent, FRAMEPOINT_TOPLEFT, box[1], -box[2])
    BlzFrameSetSize(frame, box[3], box[4])
    return frame
end

---@param frame userdata
---@param swatch integer
local function paint(frame, swatch)
    BlzFrameSetTexture(frame, ("ReplaceableTextures\\TeamColor\\TeamColor%02d"):format(swatch), 0, true)
end

-- Runs `action` on each event that `register(trigger, ...)` asks for.
---@param action fun()
---@param register function
local function on(action, register, ...)
    local trigger = CreateTrigger()
    register(trigger, ...)
    TriggerAddAction(trigger, action)
    return trigger
end

-- Four bars, each pinned between two corners of the frame that it gives.
local function create_outline()
    local outline = BlzCreateFrameByType("FRAME", "", BlzGetOriginFrame(ORIGIN_FRAME_GAME_UI, 0), "", 0)
    local thickness = 0.0035
    for _, side in ipairs({
        { FRAMEPOINT_TOPLEFT, FRAMEPOINT_TOPRIGHT }, { FRAMEPOINT_BOTTOMLEFT, FRAMEPOINT_BOTTOMRIGHT },
        { FRAMEPOINT_TOPLEFT, FRAMEPOINT_BOTTOMLEFT }, { FRAMEPOINT_TOPRIGHT, FRAMEPOINT_BOTTOMRIGHT },
    }) do
        local bar = BlzCreateFrameByType("BACKDROP", "", outline, "", 0)
        BlzFrameSetSize(bar, thickness, thickness)
        for _, corner in ipairs(side) do BlzFrameSetPoint(bar, corner, outline, corner, 0, 0) end
        paint(bar, SWATCHES.guide)
    end
    return outline
end

---@param lessons integer
---@param skip fun()
local function create_panel(lessons, skip)
    local width, height, margin = 0.33, 0.142, 0.012
    local inside = width - 2 * margin
    local back = add_frame("BACKDROP", BlzGetOriginFrame(ORIGIN_FRAME_WORLD_FRAME, 0), "EscMenuBackdrop",
        { 0.008, 0.036, width, height })
    panel.title = add_frame("TEXT", back, "EscMenuTitleTextTemplate", { margin, 0.009, inside, 0.02 })
    for place = 1, lessons do
        local step = (inside + 0.003) / lessons
        panel.pips[place] = add_frame("BACKDROP", back, "", { margin + step * (place - 1), 0.031, step - 0.003, 0.004 })
    end
    panel.goal = add_frame("TEXT", back, "", { margin, 0.041, inside, 0.066 })
    BlzFrameSetFont(panel.goal, "MasterFont", 0.0125, 0)
    panel.count = add_frame("TEXT", back, "EscMenuInfoTextTemplate", { margin, height - 0.027, 0.1, 0.016 })
    local function add_button(text, right, action)
        local button = add_frame("GLUETEXTBUTTON", back, "", { width - right - 0.072, height - 0.032, 0.072, 0.023 })
        BlzFrameSetText(button, text)
        on(action, BlzTriggerRegisterFrameEvent, button, FRAMEEVENT_CONTROL_CLICK)
    end
    add_button("Show me", margin + 0.078, function() PanCameraToTimed(mark.x, mark.y, 0.4) end)
    add_button("Skip", margin, skip)
    panel.outline = create_outline()
    label = CreateTextTag()
end

---@param at Place
---@param words string
---@param radius number
---@return Mark
local function marking(at, words, radius)
    return { x = at.x, y = at.y, label = words, radius = radius }
end

-- With no `new` mark, the last is hidden. `button` is a place on the command card.
---@param new Mark?
---@param button integer?
local function point_at(new, button)
    -- An image cannot be resized.
    if ring and not (new and new.radius == mark.radius) then
        DestroyImage(ring)
        ring = nil
    end
    SetTextTagVisibility(label, new ~= nil)
    BlzFrameSetVisible(panel.outline, button ~= nil)
    if not new then return end
    -- The camera goes once to each mark that is far from the last. The first is the pupil's to find.
    if mark and not labels_shown[new.label] and distance(mark, new) > 450 then PanCameraToTimed(new.x, new.y, 0.8) end
    mark, labels_shown[new.label] = new, true
    local radius = mark.radius
    ring = ring or CreateImage("ReplaceableTextures\\Selection\\SpellAreaOfEffect.blp",
        2 * radius, 2 * radius, 0, mark.x, mark.y, 0, radius, radius, 0, 1)
    SetImagePosition(ring, mark.x, mark.y, 0)
    SetImageColor(ring, GUIDE_RGB[1], GUIDE_RGB[2], GUIDE_RGB[3], 255)
    SetImageRenderAlways(ring, true)
    -- Floating text starts at its place, so it is moved left by half of its length.
    SetTextTagText(label, mark.label, 0.028)
    SetTextTagPos(label, mark.x - 8 * #mark.label, mark.y - radius - 50, 0)
    ping_due = ping_due - TICK_SECONDS
    if ping_due <= 0 then
        ping_due = 4
        PingMinimapEx(mark.x, mark.y, 3, GUIDE_RGB[1], GUIDE_RGB[2], GUIDE_RGB[3], false)
    end
    if button then
        local frame = BlzGetOriginFrame(ORIGIN_FRAME_COMMAND_BUTTON, button)
        BlzFrameSetPoint(panel.outline, FRAMEPOINT_TOPLEFT, frame, FRAMEPOINT_TOPLEFT, -0.003, 0.003)
        BlzFrameSetPoint(panel.outline, FRAMEPOINT_BOTTOMRIGHT, frame, FRAMEPOINT_BOTTOMRIGHT, 0.003, -0.003)
    end
end

-- The lessons -------------------------------------------------------------------------------------------------------

---@param kind integer
local function corpse_beside(kind)
    local at = place_of(chosen(kind))
    local corpses = corpses_near(at, 550)
    table.sort(corpses, function(one, other) return distance(place_of(one), at) < distance(place_of(other), at) end)
    return marking(corpses[1] and place_of(corpses[1]) or at, "Press the framed button", 100)
end

-- The building once it is begun, and until then its plot.
---@param kind integer
---@param plot Place
local function site_of(kind, plot)
    local site = all(kind)[1]
    local marked = site and marking(place_of(site), "Wait for it", 260) or marking(plot, "Build here", 190)
    marked.is_waiting = site ~= nil
    return marked
end

---@param kind integer
local function has_finished(kind)
    return GetPlayerTechCount(pupil, kind, true) > 0
end

---@param words string
local function gnawers_marked(words)
    local gnawers, middle = all(GNAWER), { x = 0, y = 0 }
    for _, gnawer in ipairs(gnawers) do
        middle.x, middle.y = middle.x + GetUnitX(gnawer) / #gnawers, middle.y + GetUnitY(gnawer) / #gnawers
    end
    return marking(middle, words, 230)
end

local function nearest_tree()
    local best, least = nil, math.huge
    EnumDestructablesInRect(bj_mapInitialPlayableArea, nil, function()
        local other = GetEnumDestructable()
        local gap = distance(place_of(other), WOOD)
        if GetWidgetLife(other) > 0 and gap < least then best, least = other, gap end
    end)
    return best
end

local function living_foe()
    for _, foe in ipairs(foes) do
        if is_alive(foe) then return foe end
    end
end

local function supply_camp()
    supply(GNAWER, 3, CAMP)
end

local pointer_trigger

---@type Lesson[]
local LESSONS = {
    {
        title = "Look around",
        goal = "Your {ugho}s wait down the road to the east. Move the camera with the [arrow keys], or hold the "
            .. "pointer at the [window's edge], and then point at them.",
        moral = "A click on the [minimap] moves the camera too, and the [wheel] zooms. "
            .. "If you lose the marked place, press [Show me].",
        begin = function()
            -- A script is not told where the camera is, but it is told what ground lies under the pointer.
            pointer_trigger = on(function()
                local at = { x = BlzGetTriggerPlayerMouseX(), y = BlzGetTriggerPlayerMouseY() }
                seen.camp = seen.camp or distance(at, mark) < 350
            end, TriggerRegisterPlayerEvent, pupil, EVENT_PLAYER_MOUSE_MOVE)
        end,
        supply = supply_camp,
        target = function() return gnawers_marked("Point here") end,
        is_done = function() return seen.camp or #selection() > 0 end,
        tidy = function() DestroyTrigger(pointer_trigger) end,
    },
    {
        title = "Select",
        goal = "Hold the [left button] and [drag a box] round your {ugho}s, to select them together.",
        moral = "A click selects one unit, and [Shift] adds to the selection.",
        supply = supply_camp,
        target = function() return gnawers_marked("Drag a box round them") end,
        is_done = function() return #selected(GNAWER) >= 2 end,
    },
    {
        title = "Move",
        goal = "With your {ugho}s selected, [right-click] the ring to send them there.",
        moral = "The [left] button selects, and the [right] button gives orders.",
        actor = GNAWER,
        supply = supply_camp,
        target = function() return marking(YARD, "Right-click here", 170) end,
        is_done = function()
            return #units_where(function(unit)
                return GetUnitTypeId(unit) == GNAWER and is_alive(unit) and distance(place_of(unit), YARD) < 220
            end) > 0
        end,
    },
    {
        title = "Gather lumber",
        goal = "{ugho}s cut your lumber. Select one and [right-click a tree].",
        moral = "It will carry each load to your {unpl} and go back for more.",
        actor = GNAWER,
        supply = function()
            supply(GNAWER, 3, YARD)
            if not tree or GetWidgetLife(tree) <= 0 then tree = nearest_tree() end
        end,
        target = function() return marking(place_of(tree), "Right-click a tree", 130) end,
        is_done = function() return seen.tree end,
    },
    {
        title = "Gather gold",
        goal = "{uaco}s are your workers. Select them and [right-click the {ugol}].",
        moral = "Your gold, lumber and food are counted at the top right.",
        actor = CULTIST,
        supply = supply_cultists,
        target = function() return marking(place_of(mine), "Right-click the mine", 260) end,
        is_done = function() return GetPlayerState(pupil, PLAYER_STATE_GOLD_GATHERED) > 0 end,
    },
    {
        title = "Build",
        goal = "Select a {uaco}. Press [Build] (B) at the bottom right, then [{usep}] (C), and click the ring. "
            .. "The dead build only on their own dark ground.",
        moral = "A building of the dead rises by itself, so its {uaco} is free to go back to the mine.",
        actor = CULTIST,
        button = CORNER_BUTTON,
        supply = supply_builders,
        target = function() return site_of(CATACOMB, CATACOMB_PLOT) end,
        is_done = function() return has_finished(CATACOMB) end,
    },
    {
        title = "Train",
        goal = "Click your {usep} and press [Train {ugho}] (G). It costs gold, and takes a few seconds.",
        moral = "[Tech], in the top bar, shows what each building makes and what it requires.",
        actor = CATACOMB,
        button = FIRST_BUTTON,
        supply = function()
            supply(CATACOMB, 1, CATACOMB_PLOT)
            supply_resources()
        end,
        target = function() return marking(place_of(chosen(CATACOMB)), "Press the framed button", 260) end,
        is_done = function() return seen.trained end,
    },
    {
        title = "Attack",
        goal = "Raiders are burning your {uzig} in the east! Select your army ([F4]), press [Attack] (A) and click "
            .. "near them. A right-click on one attacks too.",
        moral = "Units that are sent with [Attack] fight whatever they meet on the way.",
        actor = GNAWER,
        button = ATTACK_BUTTON,
        begin = function()
            -- The key for the army passes over those who are cutting lumber.
            for _, gnawer in ipairs(all(GNAWER)) do IssuePointOrder(gnawer, "move", MUSTER.x, MUSTER.y) end
            supply_spire()
            SetUnitLifePercentBJ(spire, 70)
            for place = 1, 2 do
                foes[place] = create(living, SHIELDMAN, { x = OUTPOST.x - 130 + 90 * place, y = OUTPOST.y - 200 })
            end
        end,
        supply = function()
            supply(GNAWER, 3, MUSTER)
            supply_spire()
            SetUnitLifePercentBJ(spire, math.max(GetUnitLifePercent(spire), 20))
            for _, raider in ipairs(foes) do
                if GetUnitCurrentOrder(raider) == 0 then IssueTargetOrder(raider, "attack", spire) end
            end
        end,
        target = function() return marking(place_of(living_foe() or spire), "Attack here", 170) end,
        is_done = function() return not living_foe() end,
        tidy = function()
            for _, raider in ipairs(foes) do KillUnit(raider) end
            -- Off the corpses, which must be clicked on later.
            for _, gnawer in ipairs(all(GNAWER)) do
                IssuePointOrder(gnawer, "move", OUTPOST.x - 400, OUTPOST.y - 330)
            end
        end,
    },
    {
        title = "Put out the fire",
        goal = "The less life a building has, the more it burns. Select a {uaco} and [right-click the {uzig}] to "
            .. "repair it, and watch the flames shrink.",
        moral = "Fire starts at three quarters of a building's life, and grows at a half and at a quarter. "
            .. "It does no harm itself: it shows you what is about to fall.",
        actor = CULTIST,
        begin = function()
            supply_spire()
            SetUnitLifePercentBJ(spire, math.min(GetUnitLifePercent(spire), 20))
        end,
        supply = function()
            supply_builders()
            supply_spire()
        end,
        target = function() return marking(place_of(spire), "Right-click to repair", 200) end,
        is_done = function() return GetUnitLifePercent(spire) > 80 end,
    },
    {
        title = "Corpses rot",
        goal = "The fallen leave corpses, and the dead live on those. [Click a corpse]: the panel at the bottom shows "
            .. "how long it will last.",
        moral = "Flesh turns to bone, and in a minute and a half nothing is left. Each corpse can be used once.",
        -- A stray click in the fight must not stand for the lesson.
        begin = function() seen.corpse = false end,
        supply = function()
            if #corpses_near(OUTPOST, 700) == 0 then drop_corpse({ x = OUTPOST.x - 100, y = OUTPOST.y - 200 }) end
        end,
        target = function() return marking(place_of(corpses_near(OUTPOST, 700)[1]), "Click the corpse", 100) end,
        is_done = function() return seen.corpse end,
    },
    {
        title = "Eat the dead",
        goal = "Your {ugho}s are hurt. Select one and press [{Acan}] (C). It finds the nearest corpse by itself.",
        moral = "A meal heals quickly, and uses the corpse up.",
        actor = GNAWER,
        button = CORNER_BUTTON,
        supply = function()
            supply(GNAWER, 1, MUSTER)
            for _, gnawer in ipairs(all(GNAWER)) do
                if GetUnitLifePercent(gnawer) > 80 then SetUnitLifePercentBJ(gnawer, 65) end
            end
            supply_corpse_for(GNAWER)
        end,
        target = function() return corpse_beside(GNAWER) end,
        is_done = function() return seen[CANNIBALIZE] end,
    },
    {
        title = "Raise the dead",
        goal = "A {unec} has joined you. Select it and press [{Arai}] (R), to turn a corpse into two {uske}s.",
        moral = "They last forty seconds. [Right-click] the spell's button, and it is cast whenever a corpse is near.",
        actor = GRAVECALLER,
        button = CORNER_BUTTON,
        begin = function()
            -- Those that lie about may be being eaten.
            supply(GRAVECALLER, 1, { x = OUTPOST.x - 420, y = OUTPOST.y + 120 })
            drop_corpse(place_of(chosen(GRAVECALLER)))
        end,
        supply = function()
            supply(GRAVECALLER, 1, MUSTER)
            supply_corpse_for(GRAVECALLER)
        end,
        target = function() return corpse_beside(GRAVECALLER) end,
        is_done = function() return seen[RAISE_DEAD] end,
    },
    {
        title = "Grow your own",
        goal = "You need not wait for a battle. Select a {uaco}, press [Build] (B), then [{ugrv}] (V), and click the "
            .. "ring.",
        moral = "A {ugrv} keeps up to five corpses lying round it.",
        actor = CULTIST,
        supply = supply_builders,
        target = function() return site_of(BURIAL_GROUND, BURIAL_PLOT) end,
        is_done = function()
            for _, ground in ipairs(all(BURIAL_GROUND)) do
                if has_finished(BURIAL_GROUND) and #corpses_near(place_of(ground), 260) > 0 then return true end
            end
            return false
        end,
    },
    {
        title = "Take them along",
        goal = "Select your new {umtw} and press [{Amel}] (C).",
        moral = "A cart holds eight corpses, and they do not rot in it. Your units eat and raise them from there.",
        actor = CART,
        button = CORNER_BUTTON,
        supply = function()
            supply(BURIAL_GROUND, 1, BURIAL_PLOT)
            local ground = place_of(all(BURIAL_GROUND)[1])
            supply(CART, 1, { x = ground.x + 420, y = ground.y + 60 })
            supply_corpse_for(CART)
        end,
        target = function() return corpse_beside(CART) end,
        is_done = function()
            return #units_where(function(unit) return not is_alive(unit) and IsUnitLoaded(unit) end) > 0
        end,
    },
    {
        title = "Burn the village",
        goal = "Select your army ([F4]), press [Attack] (A) and click the ring, or its flash on the [minimap]. "
            .. "Raise those who fall, and destroy the {hbar}.",
        moral = "In a skirmish you win when your enemies have no buildings left.",
        actor = GNAWER,
        button = ATTACK_BUTTON,
        begin = function()
            garrison = create(living, GARRISON, VILLAGE)
            for side = -1, 1, 2 do
                create(living, COTTAGE, { x = VILLAGE.x + 448 * side, y = VILLAGE.y + 192 })
                for rank = 1, 2 do
                    local post = { x = VILLAGE.x + 90 * side * rank, y = VILLAGE.y - 420 }
                    table.insert(foes, create(living, SHIELDMAN, post))
                end
            end
        end,
        supply = function()
            supply(GNAWER, 4, MUSTER)
            supply(GRAVECALLER, 1, MUSTER)
            supply(CART, 1, MUSTER)
        end,
        target = function()
            local gate = { x = VILLAGE.x, y = VILLAGE.y - 300 }
            return living_foe() and marking(gate, "Attack here", 170) or marking(VILLAGE, "Destroy it", 300)
        end,
        is_done = function() return not is_alive(garrison) end,
    },
}

-- From one lesson to the next ---------------------------------------------------------------------------------------

local clock

local function graduate()
    DestroyTimer(clock)
    BlzFrameSetText(panel.title, GREEN .. "First Game: done")
    BlzFrameSetText(panel.goal, dressed("In any match, [F12] lists the controls."))
    RemovePlayer(pupil, PLAYER_GAME_RESULT_VICTORY)
    local dialog = DialogCreate()
    DialogSetMessage(dialog, "You are ready. Choose Skirmish in the main menu, and start with an easy computer.")
    DialogAddQuitButton(dialog, false, "Main Menu", ESCAPE)
    DialogDisplay(pupil, dialog, true)
end

local function begin_next()
    number, praise_left, ping_due, labels_shown = number + 1, nil, 0, {}
    local lesson = LESSONS[number]
    BlzFrameSetText(panel.title, GOLD .. lesson.title)
    BlzFrameSetText(panel.goal, dressed(lesson.goal))
    BlzFrameSetText(panel.count, GREY .. "Step " .. number .. " of " .. #LESSONS)
    for place = number, #LESSONS do paint(panel.pips[place], place == number and SWATCHES.guide or SWATCHES.waiting) end
    if lesson.begin then lesson.begin() end
end

-- `words` head the panel for `seconds`.
---@param words string
---@param seconds number
local function end_lesson(words, seconds)
    local lesson = LESSONS[number]
    praise_left = seconds
    if lesson.tidy then lesson.tidy() end
    point_at(nil)
    paint(panel.pips[number], SWATCHES.done)
    BlzFrameSetText(panel.title, GREEN .. lesson.title .. ": " .. words)
    ClearTextMessages()
    DisplayTimedTextToPlayer(pupil, 0, 0, MORAL_SECONDS, dressed(lesson.moral))
end

---@param lesson Lesson
local function guide(lesson)
    local target = lesson.target()
    local in_hand = lesson.actor and #selected(lesson.actor)
    if target.is_waiting or not in_hand then
        point_at(target)
    elseif in_hand == 0 then
        local actor = chosen(lesson.actor)
        local radius = IsUnitType(actor, UNIT_TYPE_STRUCTURE) and 260 or 90
        point_at(marking(place_of(actor), "Select this " .. GetUnitName(actor), radius))
    else
        -- In a mixed group the card may be another type's, and only Attack is on them all.
        local has_card = in_hand == #selection() or lesson.button == ATTACK_BUTTON
        point_at(target, has_card and lesson.button or nil)
    end
end

local function tick()
    if praise_left then
        praise_left = praise_left - TICK_SECONDS
        if praise_left > 0 then return end
        if number == #LESSONS then return graduate() end
        begin_next()
    end
    local lesson = LESSONS[number]
    if lesson.supply then lesson.supply() end
    if lesson.is_done() then end_lesson("done", PRAISE_SECONDS) else guide(lesson) end
end

-- The start ---------------------------------------------------------------------------------------------------------

-- What is done before its lesson counts too.
local function watch_pupil()
    local function note(event, action) on(action, TriggerRegisterPlayerUnitEvent, pupil, event, nil) end
    note(EVENT_PLAYER_UNIT_TRAIN_FINISH, function() seen.trained = true end)
    note(EVENT_PLAYER_UNIT_SPELL_EFFECT, function() seen[GetSpellAbilityId()] = true end)
    note(EVENT_PLAYER_UNIT_ISSUED_TARGET_ORDER, function()
        local is_harvest = GetUnitTypeId(GetTriggerUnit()) == GNAWER and GetIssuedOrderId() ~= OrderId("attack")
        seen.tree = seen.tree or is_harvest and GetOrderTargetDestructable() ~= nil
    end)
    note(EVENT_PLAYER_UNIT_SELECTED, function() seen.corpse = seen.corpse or not is_alive(GetTriggerUnit()) end)
end

-- Describes the seat. Nothing may be made yet.
function config()
    SetPlayers(1)
    SetPlayerController(Player(0), MAP_CONTROL_USER)
    SetPlayerRacePreference(Player(0), RACE_PREF_UNDEAD)
end

function main()
    InitBlizzard()
    FogEnable(false)
    FogMaskEnable(false)
    SetTimeOfDay(12)
    SuspendTimeOfDay(true)

    pupil, living = Player(0), Player(1)
    SetPlayerName(living, "The living")
    SetPlayerState(pupil, PLAYER_STATE_RESOURCE_GOLD, 600)
    SetPlayerState(pupil, PLAYER_STATE_RESOURCE_LUMBER, 150)
    SetPlayerTechResearched(pupil, FourCC("Ruac"), 1)
    SetBlight(pupil, 300, -200, 950, true)
    SetUnitInvulnerable(create(pupil, BASTION, HALL), true)
    mine = CreateBlightedGoldmine(pupil, MINE.x, MINE.y, bj_UNIT_FACING)
    SetUnitInvulnerable(mine, true)
    SetResourceAmount(mine, 1000000)
    spire = create(pupil, SPIRE, OUTPOST)
    supply_cultists()
    SetCameraPosition(GALLOWS.x, GALLOWS.y)

    create_panel(#LESSONS, function()
        if not praise_left then end_lesson("skipped", 0) end
    end)
    watch_pupil()
    begin_next()
    tick()
    clock = CreateTimer()
    TimerStart(clock, TICK_SECONDS, true, tick)
end
