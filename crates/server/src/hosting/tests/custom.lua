-- Two people and a computer. All see one board and forty frames, and each person is shown secrets of their own.

local function on_chat(player, word, action)
    local trigger = CreateTrigger()
    TriggerRegisterPlayerChatEvent(trigger, player, word, true)
    TriggerAddAction(trigger, action)
end

local function show_secrets(player, secret)
    DisplayTimedTextToPlayer(player, 0, 0, 600, secret .. " text")
    local dialog = DialogCreate()
    DialogSetMessage(dialog, secret .. " dialog")
    DialogDisplay(player, dialog, true)
    local own = GetLocalPlayer() == player and secret or ""
    QuestSetTitle(CreateQuest(), own .. " quest")
    AddSpecialEffect(own .. " effect.mdl", 0, 0)
    local screen = BlzGetOriginFrame(ORIGIN_FRAME_GAME_UI, 0)
    BlzFrameSetText(BlzCreateFrameByType("TEXT", "", screen, "", 0), own .. " frame")
end

local function save_code(player, code)
    if GetLocalPlayer() == player then
        PreloadGenClear()
        Preload('" )\ncall DisplayTimedTextToPlayer(GetLocalPlayer(), 0, 0, 600, "loaded ' .. code .. '")\n//')
        PreloadGenEnd("Saves/code.txt")
    end
end

function main()
    Preloader("saves\\code.txt")
    FogEnable(false)
    FogMaskEnable(false)
    local board, frames = CreateMultiboard(), {}
    MultiboardSetRowCount(board, 20)
    MultiboardSetColumnCount(board, 4)
    MultiboardSetItemsValue(board, "a cell of the board")
    MultiboardDisplay(board, true)
    for number = 1, 40 do
        frames[number] = BlzCreateFrameByType("TEXT", "", BlzGetOriginFrame(ORIGIN_FRAME_GAME_UI, 0), "", 0)
        BlzFrameSetText(frames[number], "the words of frame " .. number)
    end
    for number, secret in pairs({ [0] = "crimson", "azure" }) do
        local player = Player(number)
        show_secrets(player, secret)
        on_chat(player, "-who", function() print(GetPlayerName(player)) end)
        on_chat(player, "-frame", function() BlzFrameSetText(frames[20], "changed") end)
        on_chat(player, "-save", function() save_code(player, secret .. " code") end)
        on_chat(player, "-win", function()
            save_code(player, secret .. " victory")
            CustomVictoryBJ(player, false, false)
            CustomDefeatBJ(Player(1 - number), "Lost")
        end)
    end
end
