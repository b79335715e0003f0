local function frame(name) return BlzGetFrameByName(name, 0) end

local function on(name, event, action)
    local trigger = CreateTrigger()
    BlzTriggerRegisterFrameEvent(trigger, frame(name), event)
    TriggerAddAction(trigger, action)
end

local function log(line) BlzFrameAddText(frame("CryptLog"), line) end

function _G.main()
    local root, armed = BlzGetOriginFrame(ORIGIN_FRAME_GAME_UI, 0), false
    BlzLoadTOCFile("UI\\crypt.toc")
    BlzCreateFrame("Crypt", root, 0, 0)
    BlzFrameSetValue(BlzCreateSimpleFrame("CryptBar", root, 0), 70)
    BlzFrameSetTooltip(frame("CryptOrder"), BlzCreateFrame("CryptTip", root, 0, 0))
    log(("The sexton waits for your order. "):rep(9))
    on("CryptName", FRAMEEVENT_EDITBOX_ENTER, function()
        log("|cffff60ffNAMED " .. BlzGetTriggerFrameText() .. "|r")
    end)
    on("CryptArmed", FRAMEEVENT_CHECKBOX_CHECKED, function() armed = true end)
    on("CryptOrder", FRAMEEVENT_CONTROL_CLICK, function()
        local count, kind = BlzFrameGetValue(frame("CryptCount")), BlzFrameGetValue(frame("CryptKind"))
        if BlzFrameGetText(frame("CryptName")) == "mort" and count == 9 and kind == 1 and armed then
            BlzFrameSetVisible(frame("Crypt"), false)
            error("the order was heard")
        end
    end)
end
